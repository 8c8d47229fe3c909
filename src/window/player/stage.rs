//! The territory of a run, or else its output, with the message of an error and the field for input.

use egui::{Align, FontId, Frame, Key, Layout, Margin, RichText, ScrollArea, TextEdit, Ui};

use super::PlayerView;
use super::panes::{Tab, output};
use crate::render::Mark;
use crate::window::code::with_code;
use crate::window::icons;
use crate::window::stage::Props;
use crate::window::symbols::Symbol;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{buttons, card, is_cramped, overlay, tone_colours};
use crate::workbench::playback::Playback;
use crate::workbench::view::{Banner, Prompt, Tone};
use crate::workbench::{Command, Order};

impl PlayerView {
    /// Fills the rest of `ui`. Without `has_banners`, the caller shows the errors elsewhere.
    pub fn stage(&mut self, ui: &mut Ui, playback: &Playback, has_banners: bool, commands: &mut Vec<Command>) {
        let (controls, banners) = (playback.controls(ui.language()), playback.banners(ui.language()));
        if !std::mem::replace(&mut self.was_at_breakpoint, controls.is_at_breakpoint) && controls.is_at_breakpoint {
            self.choose(Tab::Variables);
            ui.request_repaint();
        }
        self.hides_banners &= !banners.is_empty();
        if controls.prompt.is_none() {
            self.asked_at = None;
        }
        // The field may lie over a roomy territory, but not over the output, whose last lines are the ones that matter.
        let is_field_on_top = playback.uses_hamster() && !is_cramped(ui);
        if let (Some(prompt), false) = (&controls.prompt, is_field_on_top) {
            card(ui, "input", Tone::Information).show(ui, |ui| self.ask(ui, prompt, commands));
        }
        if !playback.uses_hamster() {
            return self.console(ui, playback, has_banners);
        }
        let errors = banners.iter().filter_map(|each| Some((each.tile?, Mark::Error)));
        let marks: Vec<_> = errors.chain(playback.chosen_tile().map(|tile| (tile, Mark::Selected))).collect();
        let trail = playback.trail();
        let props =
            Props { marks: &marks, trail: Some(&trail), glide_seconds: controls.glide_seconds, is_editing: false };
        let shown = self.stage.show(ui, playback.territory(), props);
        let area = shown.response.rect;
        if shown.response.clicked()
            && let Some(tile) = shown.response.interact_pointer_pos().and_then(|point| shown.tile_at(point))
        {
            commands.push(Command::Playback(Order::ChooseHamsterOn(tile)));
            if playback.territory().hamsters().iter().any(|hamster| hamster.position == tile) {
                self.choose(Tab::Variables);
            }
        }

        if has_banners
            && !self.hides_banners
            && let Some(first) = banners.first()
        {
            // It keeps to the half in which the trouble is not.
            let tile = first.tile.unwrap_or(playback.territory().hamster().position);
            let is_at_top = shown.area_of(tile).center().y > area.center().y || controls.prompt.is_some();
            overlay(ui, "banners", area, is_at_top, first.tone, |ui| self.banners(ui, &banners, area.height() * 0.42));
        }
        if let (Some(prompt), true) = (&controls.prompt, is_field_on_top) {
            overlay(ui, "input", area, false, Tone::Information, |ui| self.ask(ui, prompt, commands));
        }
    }

    fn console(&mut self, ui: &mut Ui, playback: &Playback, has_banners: bool) {
        if has_banners {
            self.banner_panel(ui, playback);
        }
        Frame::new().fill(ui.palette().pane).inner_margin(12).show(ui, |ui| {
            output(ui, playback.output());
            ui.take_available_space();
        });
    }

    /// The errors, at the bottom of `ui`. Tells whether there are any on show.
    pub fn banner_panel(&mut self, ui: &mut Ui, playback: &Playback) -> bool {
        let banners = playback.banners(ui.language());
        let (Some(first), false) = (banners.first(), self.hides_banners) else { return false };
        let tallest = ui.available_height() * 0.42;
        card(ui, "banners", first.tone).show(ui, |ui| {
            ui.set_max_height(tallest);
            self.banners(ui, &banners, tallest);
        });
        true
    }

    fn banners(&mut self, ui: &mut Ui, banners: &[Banner], tallest: f32) {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            self.hides_banners =
                icons::button(ui, Symbol::Close, ui.say("Meldung ausblenden", "Hide the message")).clicked();
            ui.vertical(|ui| {
                let scroll = ScrollArea::vertical().max_height(tallest).min_scrolled_height(0.0);
                scroll.auto_shrink([false, true]).show(ui, |ui| banners.iter().for_each(|each| explain(ui, each)));
            });
        });
    }

    fn ask(&mut self, ui: &mut Ui, prompt: &Prompt, commands: &mut Vec<Command>) {
        ui.label(RichText::new(&prompt.text).font(theme::bold(15.0)));
        let row = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            buttons(ui, &prompt.end, commands);
            let confirms = ui.button("OK").clicked();
            let field =
                TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(Margin::symmetric(8, 4));
            let field = ui.add(field.background_color(ui.palette().pane)).accessible_name(ui.say("Antwort", "Answer"));
            if confirms || field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                commands.push(Command::Playback(Order::Input(Some(std::mem::take(&mut self.typed)))));
                self.asked_at = None;
            } else if self.asked_at.replace(prompt.time) != Some(prompt.time) {
                field.request_focus();
            }
        });
    }
}

fn explain(ui: &mut Ui, banner: &Banner) {
    if is_cramped(ui) {
        ui.spacing_mut().item_spacing.y = 1.0;
    }
    if let Some(place) = &banner.place {
        ui.label(RichText::new(place).small().color(tone_colours(ui, banner.tone).0));
    }
    let size = if is_cramped(ui) { 12.5 } else { 14.0 };
    let font = match banner.tone {
        Tone::Error if !is_cramped(ui) => theme::bold(15.0),
        _ => FontId::proportional(size),
    };
    ui.label(with_code(ui, &banner.message, font));
    for note in &banner.notes {
        ui.label(with_code(ui, note, FontId::proportional(size)));
    }
}
