//! Small widgets that several views share.

use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::widgets::text_edit::TextEditOutput;
use egui::{
    Align2, Button, Color32, FontId, Frame, Galley, Label, Margin, Panel, Rect, Response, Role, ScrollArea, Sense, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::window::code::with_code;
use crate::window::icons::{self, Drawing};
use crate::window::theme::{self, RADIUS, Themed};
use crate::workbench::Command;
use crate::workbench::view::{Choice, Tone};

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
        let start = area.left_center() + vec2(4.0 + 9.0 * self.depth as f32, 0.0);
        icon.paint(ui.painter(), Align2::LEFT_CENTER.anchor_size(start, Vec2::splat(16.0)), colour);
        let room = area.right() - start.x - if self.is_unsaved { 38.0 } else { 26.0 };
        let galley = shortened(ui, self.label, room);
        let is_cut = galley.text() != self.label;
        ui.painter().galley(start + vec2(22.0, -galley.size().y / 2.0), galley, ui.palette().text);
        if self.is_unsaved {
            ui.painter().circle_filled(area.right_center() - vec2(9.0, 0.0), 3.5, ui.palette().accent);
        }
        if is_cut { response.on_hover_text(self.label) } else { response }
    }
}

/// Look-alike names differ at their ends, so what does not fit is left out of the middle.
fn shortened(ui: &Ui, name: &str, room: f32) -> Arc<Galley> {
    let lay_out = |text: String| ui.painter().layout_no_wrap(text, FontId::proportional(14.0), ui.palette().text);
    let (signs, mut galley) = (Vec::from_iter(name.chars()), lay_out(name.to_owned()));
    let mut kept = signs.len().min((signs.len() as f32 * room / galley.size().x) as usize + 1);
    while galley.size().x > room && kept > 0 {
        kept -= 1;
        let (head, tail) = (&signs[..kept / 3], &signs[signs.len() - (kept - kept / 3)..]);
        galley = lay_out(head.iter().chain(&['…']).chain(tail).collect());
    }
    galley
}

/// Whether there is so little room, as on a projector, that only code and territory should show.
pub(super) fn is_cramped(ui: &Ui) -> bool {
    let size = ui.ctx().content_rect().size();
    size.x < 800.0 || size.y < 530.0
}

/// For text and for the area behind it.
pub(super) fn tone_colours(ui: &Ui, tone: Tone) -> (Color32, Color32) {
    let palette = ui.palette();
    match tone {
        Tone::Neutral => (palette.weak, palette.control),
        Tone::Information => (palette.accent, palette.selection),
        Tone::Success => (palette.success, palette.success_fill),
        Tone::Warning => (palette.warning, palette.warning_fill),
        Tone::Error => (palette.error, palette.error_fill),
    }
}

/// Shows a choice as the widget that `show` makes of its label, and takes its command if that is clicked.
pub(super) fn offer(
    ui: &mut Ui,
    choice: &Choice,
    commands: &mut Vec<Command>,
    show: impl FnOnce(&mut Ui, &str) -> Response,
) {
    let mut response = ui.add_enabled(choice.is_enabled, |ui: &mut Ui| show(ui, &choice.label));
    if !choice.hint.is_empty() {
        response = response.on_hover_text(&choice.hint).on_disabled_hover_text(&choice.hint);
    }
    if response.clicked() {
        commands.push(choice.command.clone());
    }
}

/// A plain button for each choice.
pub(super) fn buttons<'a>(ui: &mut Ui, choices: impl IntoIterator<Item = &'a Choice>, commands: &mut Vec<Command>) {
    for choice in choices {
        offer(ui, choice, commands, |ui, label| ui.add(Button::new(label).selected(choice.is_on)));
    }
}

/// A menu, which scrolls where the window is too low for it.
pub(super) fn menu(ui: &mut Ui, choices: &[Choice], commands: &mut Vec<Command>) {
    let height = ui.ctx().content_rect().height() - 110.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().max_height(height).show(ui, |ui| buttons(ui, choices, commands));
}

/// With its word, or only its icon.
pub(super) fn tool(ui: &mut Ui, icon: impl Drawing, choice: &Choice, has_word: bool, commands: &mut Vec<Command>) {
    offer(ui, choice, commands, |ui, label| match has_word {
        true => labelled(ui, icon, label, choice.is_on),
        false => icons::toggle(ui, icon, label, choice.is_on),
    });
}

/// A card at the top or the bottom of `area`, over what is there, so that nothing shifts when it comes and goes.
pub(super) fn overlay(
    ui: &mut Ui,
    name: &str,
    area: Rect,
    is_at_top: bool,
    tone: Tone,
    contents: impl FnOnce(&mut Ui),
) {
    let (id, area) = (ui.unique_id().with(name), area.shrink(6.0));
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let room = if is_at_top { area } else { area.translate(vec2(0.0, (area.height() - height).max(0.0))) };
    let layout = egui::Layout::top_down(egui::Align::Min);
    let mut child =
        ui.new_child(UiBuilder::new().id_salt(name).max_rect(room).layout(layout).sense(Sense::CLICK | Sense::DRAG));
    let frame =
        Frame::new().fill(tone_colours(ui, tone).1).corner_radius(RADIUS).inner_margin(Margin::symmetric(12, 8));
    let card = frame.stroke((1.0, ui.palette().border)).show(&mut child, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui);
    });
    if (card.response.rect.height() - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, card.response.rect.height()));
        ui.request_repaint();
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

/// A coloured strip at the bottom of `ui`.
pub(super) fn card(ui: &Ui, name: &'static str, tone: Tone) -> Panel {
    let frame = theme::pane(ui).fill(tone_colours(ui, tone).1);
    Panel::bottom(name).frame(if is_cramped(ui) { frame.inner_margin(4) } else { frame })
}
