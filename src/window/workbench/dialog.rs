//! A question of the workbench, as a dialog over the window.

use egui::{Align, Button, Id, Key, Layout, Modal, RichText, ScrollArea, TextEdit, Ui};

use super::browser::Browser;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{buttons, focus_and_select, is_cramped, offer};
use crate::workbench::view::{DialogView, NameField};
use crate::workbench::{Command, Reply};

#[derive(Default)]
pub(super) struct DialogWindow {
    browser: Browser,
    /// The name has been selected, ready to be typed over.
    has_focused: bool,
}

impl DialogWindow {
    pub fn ui(&mut self, ui: &Ui, view: Option<DialogView>, commands: &mut Vec<Command>) {
        let Some(view) = view else {
            *self = Self::default();
            return;
        };
        let (room, margin) = (ui.ctx().content_rect().size(), if is_cramped(ui) { 10 } else { 18 });
        let frame = egui::Frame::popup(ui.style()).inner_margin(margin);
        let modal = Modal::new(Id::unique(("dialog", &view.title))).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width((room.x - 40.0).clamp(100.0, 480.0));
            ui.label(RichText::new(&view.title).font(theme::bold(18.0)));
            if !view.text.is_empty() {
                ScrollArea::vertical().max_height(room.y * 0.25).show(ui, |ui| ui.label(&view.text));
            }
            self.contents(ui, &view, commands);
        });
        if modal.should_close() {
            commands.push(Command::Reply(Reply::Cancel));
        }
    }

    fn contents(&mut self, ui: &mut Ui, view: &DialogView, commands: &mut Vec<Command>) {
        for kind in &view.kinds {
            ui.horizontal(|ui| {
                if ui.radio(kind.is_on, &kind.label).clicked() {
                    commands.push(kind.command.clone());
                    self.has_focused = false;
                }
                ui.weak(&kind.hint);
            });
        }
        if let Some(browser) = &view.browser {
            self.browser.ui(ui, browser, commands);
        }
        if let Some(field) = &view.name {
            ui.horizontal(|ui| self.name(ui, field, commands));
            ui.colored_label(ui.palette().error, &view.objection);
        } else if view.browser.is_none()
            && ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
            commands.push(Command::Reply(Reply::Enter));
        }
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let Some((main, others)) = view.buttons.split_first() else { return };
            offer(ui, main, commands, |ui, label| {
                ui.add(Button::new(RichText::new(label).color(ui.palette().on_accent)).fill(ui.palette().accent))
            });
            buttons(ui, others, commands);
        });
    }

    fn name(&mut self, ui: &mut Ui, name: &NameField, commands: &mut Vec<Command>) {
        let (label, mut text) = (ui.label(&name.label), name.text.clone());
        let mut field = TextEdit::singleline(&mut text).char_limit(100).desired_width(260.0).show(ui);
        // A dialog's first frame only measures it, and cannot hold the focus.
        if !self.has_focused && !ui.is_sizing_pass() {
            self.has_focused = true;
            focus_and_select(ui, &mut field, &text);
        }
        if text != name.text {
            commands.push(Command::Reply(Reply::Name(text)));
        }
        match &name.endings[..] {
            [only] => _ = ui.weak(&only.label),
            several => buttons(ui, several, commands),
        }
        let field = field.response.response.labelled_by(label.id);
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            commands.push(Command::Reply(Reply::Enter));
            // If the name is refused, typing goes on.
            field.request_focus();
        }
    }
}
