//! The short reference that F1 opens. It floats, so that the user can type while reading.

use egui::{Align, Align2, FontId, Frame, Id, RichText, ScrollArea, Ui, vec2};

use crate::window::code::highlighted;
use crate::window::theme::{self, RADIUS, Themed};
use crate::window::widgets::{is_cramped, prose};
use crate::workbench::help::{ReferenceChapter, ReferenceTopic};

#[derive(Default)]
pub(super) struct ReferenceWindow {
    pub is_open: bool,
    chapter: usize,
    /// The topic to scroll to.
    wanted: Option<usize>,
}

impl ReferenceWindow {
    /// Opens at a chapter and topic. Without one, it opens where it was, or closes.
    pub fn turn_to(&mut self, topic: Option<(usize, usize)>) {
        self.is_open = topic.is_some() || !self.is_open;
        if let Some((chapter, topic)) = topic {
            (self.chapter, self.wanted) = (chapter, Some(topic));
        }
    }

    pub fn ui(&mut self, ui: &Ui, chapters: &[ReferenceChapter]) {
        let (room, mut is_open) = (ui.ctx().content_rect(), true);
        let height = room.height() - if is_cramped(ui) { 64.0 } else { 160.0 };
        let size = vec2((room.width() * 0.5).min(460.0), height).max(vec2(120.0, 80.0));
        let title = RichText::new(ui.say("Nachschlagen (F1)", "Reference (F1)")).font(theme::bold(15.0));
        let window = egui::Window::new(title).id(Id::unique("reference")).open(&mut is_open).collapsible(false);
        let window = window.fade_in(false).pivot(Align2::RIGHT_TOP).default_pos(room.right_top() + vec2(-16.0, 56.0));
        window.default_size(size).show(ui.ctx(), |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
                for (index, chapter) in chapters.iter().enumerate() {
                    ui.selectable_value(&mut self.chapter, index, &chapter.title);
                }
            });
            ui.separator();
            let wanted = if ui.is_sizing_pass() { None } else { self.wanted.take() };
            ScrollArea::vertical().id_salt(self.chapter).auto_shrink(false).animated(false).show(ui, |ui| {
                for (index, each) in chapters[self.chapter].topics.iter().enumerate() {
                    topic(ui, each, wanted == Some(index));
                }
            });
        });
        self.is_open = is_open;
    }
}

fn topic(ui: &mut Ui, topic: &ReferenceTopic, is_wanted: bool) {
    let title = ui.label(RichText::new(&topic.title).font(theme::bold(15.0)));
    if is_wanted {
        title.scroll_to_me(Some(Align::Min));
    }
    prose(ui, &topic.explanation, ui.palette().text);
    Frame::new().fill(ui.palette().backdrop).corner_radius(RADIUS).inner_margin(8).show(ui, |ui| {
        ui.take_available_width();
        ui.add(egui::Label::new(highlighted(ui, &topic.example, FontId::monospace(13.5))).selectable(true));
    });
    ui.add_space(8.0);
}
