//! Small widgets that several of the workbench's views share.

use egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use egui::widgets::text_edit::TextEditOutput;
use egui::{Align2, Color32, FontId, Label, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::window::code::with_code;
use crate::window::icons::Drawing;
use crate::window::theme::{RADIUS, Themed};

pub(super) const ROW_HEIGHT: f32 = 28.0;
const ICON_SIDE: f32 = 18.0;

/// An entry of a list, as wide as the list.
#[derive(Default)]
pub(super) struct Row<'a> {
    pub label: &'a str,
    pub depth: usize,
    pub is_selected: bool,
    pub is_unsaved: bool,
}

impl Row<'_> {
    pub fn show(&self, ui: &mut Ui, icon: impl Drawing, colour: Color32) -> Response {
        let (area, response) = face(ui, vec2(ui.available_width(), ROW_HEIGHT), self.label, self.is_selected);
        let start = area.left_center() + vec2(6.0 + 14.0 * self.depth as f32, 0.0);
        icon.paint(ui.painter(), Align2::LEFT_CENTER.anchor_size(start, Vec2::splat(16.0)), colour);
        let mut job = LayoutJob::simple_singleline(self.label.into(), FontId::proportional(14.0), ui.palette().text);
        job.wrap = TextWrapping::truncate_at_width(area.right() - start.x - 36.0);
        let galley = ui.painter().layout_job(job);
        let is_cut = galley.elided;
        ui.painter().galley(start + vec2(22.0, -galley.size().y / 2.0), galley, ui.palette().text);
        if self.is_unsaved {
            ui.painter().circle_filled(area.right_center() - vec2(9.0, 0.0), 3.5, ui.palette().accent);
        }
        if is_cut { response.on_hover_text(self.label) } else { response }
    }
}

/// A flat button with an icon and a word, since a beginner should not have to guess.
pub(super) fn labelled(ui: &mut Ui, icon: impl Drawing, label: &str, is_on: bool) -> Response {
    let colour = if is_on { ui.palette().accent } else { ui.palette().text };
    let galley = ui.painter().layout_no_wrap(label.to_owned(), FontId::proportional(14.0), colour);
    let (area, response) = face(ui, vec2(galley.size().x + ICON_SIDE + 21.0, 32.0), label, is_on);
    let icon_area = Align2::LEFT_CENTER.anchor_size(area.left_center() + vec2(7.0, 0.0), Vec2::splat(ICON_SIDE));
    icon.paint(ui.painter(), icon_area, colour);
    ui.painter().galley(icon_area.right_center() + vec2(6.0, -galley.size().y / 2.0), galley, colour);
    response
}

/// The clickable ground of a flat button.
pub(super) fn face(ui: &mut Ui, size: Vec2, name: &str, is_on: bool) -> (Rect, Response) {
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    if is_on || response.is_pointer_button_down_on() {
        ui.painter().rect_filled(area, RADIUS, ui.palette().selection);
    } else if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(area, RADIUS, ui.palette().hover);
    }
    (area, response)
}

/// Gives a field the keyboard, so that typing replaces what it holds.
pub(super) fn focus_and_select(ui: &Ui, field: &mut TextEditOutput, text: &str) {
    field.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    field.state.clone().store(ui.ctx(), field.response.id);
    field.response.request_focus();
}

/// A sentence in one colour, but for the code that stands between backticks.
pub(super) fn sentence(ui: &Ui, words: &str, font: FontId, colour: Color32) -> LayoutJob {
    let mut job = with_code(ui, words, font);
    let plain = job.sections.iter_mut().filter(|section| section.format.color == ui.palette().text);
    plain.for_each(|section| section.format.color = colour);
    job
}

pub(super) fn prose(ui: &mut Ui, words: &str, colour: Color32) {
    ui.add(Label::new(sentence(ui, words, FontId::proportional(14.0), colour)).wrap());
}
