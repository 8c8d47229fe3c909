//! What pops up over the text: completions, the parameters of a call, and the explanation of a name.
//!
//! The editor has only its text while it is shown. It notes its questions, and asks the workbench afterwards.

use egui::text::LayoutJob;
use egui::{Align2, Area, Button, Event, FontId, Frame, Id, Key, Order, Rect, Sense, TextFormat, Ui, pos2, vec2};

use super::Grid;
use crate::window::theme::Themed;
use crate::window::widgets::prose;
use crate::workbench::Workbench;
use crate::workbench::code::Code;
use crate::workbench::help::{Completions, Hover, OfferKind, ParameterHint};

const MOST_COMPLETIONS: usize = 8;
const MOST_FORMS: usize = 4;
const WIDTH: f32 = 460.0;
/// How many seconds the mouse rests on a name before it is explained.
const HOVER_DELAY: f32 = 0.5;

#[derive(Default)]
pub(super) struct Help {
    /// Completions are due, and whether the user has asked for them.
    pub wants_completions: Option<bool>,
    /// While newer ones are due, these stay in sight so that the list does not flicker, but cannot be chosen.
    completions: Option<Completions>,
    chosen: usize,
    /// From an opening bracket until the caret leaves the call.
    pub wants_hint: bool,
    hint: Option<ParameterHint>,
    /// The character on which the mouse rests.
    pointed: Option<usize>,
    /// A key has been pressed since the mouse last moved.
    pub is_typing: bool,
    /// The text has changed in this frame.
    pub is_text_new: bool,
    hover: Option<Hover>,
}

impl Help {
    /// Tells whether another frame is needed.
    pub fn consult(&mut self, bench: &mut Workbench, does_input_wait: bool) -> bool {
        let Some(caret) = bench.code().map(|code| code.buffer.caret()) else { return false };
        // An answer takes a run of the checker. The key is painted first, and a burst of keys asks only at its end.
        if (std::mem::take(&mut self.is_text_new) || does_input_wait) && self.wants_completions != Some(true) {
            return true;
        }
        let is_asked = self.wants_completions.take();
        if let Some(is_asked) = is_asked {
            (self.completions, self.chosen) = (bench.completions(caret, is_asked), 0);
            self.completions.take_if(|completions| completions.entries.is_empty());
        }
        let hint = if self.wants_hint { bench.parameter_hint(caret) } else { None };
        let hover = self.pointed.and_then(|offset| bench.hover(offset));
        let is_new = is_asked.is_some() || (&hint, &hover) != (&self.hint, &self.hover);
        (self.wants_hint, self.hint, self.hover) = (hint.is_some(), hint, hover);
        is_new
    }

    pub fn has_completions(&self) -> bool {
        self.completions.is_some()
    }

    pub fn close_completions(&mut self) {
        (self.completions, self.wants_completions) = (None, None);
    }

    /// Tells whether the key was for something that has popped up.
    pub fn press(&mut self, key: Key, code: &mut Code) -> bool {
        let current = self.completions.as_ref().filter(|_| self.wants_completions.is_none());
        match (current.map(|completions| completions.entries.len()), key) {
            (Some(count), Key::ArrowDown) => self.chosen = (self.chosen + 1) % count,
            (Some(count), Key::ArrowUp) => self.chosen = (self.chosen + count - 1) % count,
            (Some(_), Key::Enter | Key::Tab) => self.accept(self.chosen, code),
            (Some(_), Key::Escape) => self.close_completions(),
            (None, Key::Escape) if self.hint.is_some() => self.wants_hint = false,
            _ => return false,
        }
        true
    }

    fn accept(&mut self, index: usize, code: &mut Code) {
        if let Some(completions) = self.completions.take() {
            code.accept(&completions, index);
            self.wants_hint |= code.buffer.text()[..code.buffer.caret()].ends_with('(');
        }
    }

    /// `offset` is that of the character under the mouse.
    pub fn point_at(&mut self, ui: &Ui, offset: Option<usize>) {
        let rest = ui.input(|input| input.pointer.time_since_last_movement());
        let has_moved = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))));
        self.is_typing &= !has_moved;
        self.pointed = None;
        let (Some(offset), false) = (offset, self.is_typing) else { return };
        let is_on_shown = self.hover.as_ref().is_some_and(|shown| (shown.from..shown.to).contains(&offset));
        if is_on_shown || rest >= HOVER_DELAY {
            self.pointed = Some(offset);
        } else {
            ui.ctx().request_repaint_after_secs(HOVER_DELAY - rest);
        }
    }

    /// Tells whether a completion was clicked.
    pub fn show(&mut self, ui: &Ui, id: Id, code: &mut Code, grid: &Grid, has_focus: bool) -> bool {
        let (caret, font) = (grid.cell_of(code, code.buffer.caret()), &grid.font);
        let is_low = caret.bottom() + 300.0 > ui.ctx().content_rect().bottom();
        if self.pointed.is_some()
            && let Some(hover) = &self.hover
        {
            let name = grid.cell_of(code, code.buffer.text().floor_char_boundary(hover.from));
            pop_up(ui, Area::new(id.with("hover")).interactable(false), name, false, |ui| {
                ui.label(line_of(ui, font, &[(&hover.code, ui.palette().text)]));
                purpose(ui, &hover.purpose);
            });
        }
        self.wants_hint &= has_focus;
        if let Some(hint) = &self.hint
            && self.wants_hint
            && self.completions.is_none()
            && ui.clip_rect().intersects(caret)
        {
            pop_up(ui, Area::new(id.with("hint")).interactable(false), caret, is_low, |ui| forms(ui, hint, font));
        }
        let Some(completions) = &self.completions else { return false };
        let area = Area::new(id.with("completions"));
        let list = pop_up(ui, area, caret, is_low, |ui| completion_list(ui, completions, self.chosen, font));
        if let (Some(clicked), None) = (list.inner, self.wants_completions) {
            self.accept(clicked, code);
        } else if !has_focus && !list.response.contains_pointer() {
            self.close_completions();
        }
        list.inner.is_some()
    }
}

fn pop_up<T>(
    ui: &Ui,
    area: Area,
    cell: Rect,
    is_above: bool,
    contents: impl FnOnce(&mut Ui) -> T,
) -> egui::InnerResponse<T> {
    let (pivot, y) = if is_above { (Align2::LEFT_BOTTOM, cell.top()) } else { (Align2::LEFT_TOP, cell.bottom()) };
    let area = area.order(Order::Foreground).fade_in(false).pivot(pivot).fixed_pos(pos2(cell.left() - 30.0, y));
    let width = WIDTH.min(ui.ctx().content_rect().width() - 40.0);
    area.show(ui.ctx(), |ui| {
        let card = Frame::menu(ui.style()).show(ui, |ui| {
            ui.set_max_width(width);
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui)
        });
        card.inner
    })
}

fn line_of(ui: &Ui, font: &FontId, parts: &[(&str, egui::Color32)]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for &(text, ink) in parts {
        job.append(text, 0.0, TextFormat::simple(font.clone(), ink));
    }
    job.wrap.max_width = ui.available_width();
    job
}

fn purpose(ui: &mut Ui, sentence: &str) {
    if !sentence.is_empty() {
        prose(ui, sentence, ui.palette().weak);
    }
}

fn forms(ui: &mut Ui, hint: &ParameterHint, font: &FontId) {
    let palette = ui.palette();
    for form in hint.forms.iter().take(MOST_FORMS) {
        let parts = [(&*form.before, palette.weak), (&form.current, palette.accent), (&form.after, palette.weak)];
        ui.label(line_of(ui, font, &parts));
    }
    if hint.forms.len() > MOST_FORMS {
        let more = hint.forms.len() - MOST_FORMS;
        ui.weak(ui.say(format!("und {more} weitere"), format!("and {more} more")));
    }
    purpose(ui, &hint.purpose);
}

/// Gives the entry that was clicked.
fn completion_list(ui: &mut Ui, completions: &Completions, chosen: usize, font: &FontId) -> Option<usize> {
    let (first, palette) = ((chosen + 1).saturating_sub(MOST_COMPLETIONS), ui.palette());
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, entry) in completions.entries.iter().enumerate().skip(first).take(MOST_COMPLETIONS) {
        let ink = match entry.kind {
            OfferKind::Variable => palette.text,
            OfferKind::Method => palette.command,
            OfferKind::Class => palette.type_name,
            OfferKind::Keyword => palette.keyword,
        };
        let line = line_of(ui, font, &[(&entry.label, ink), (&entry.detail, palette.weak)]);
        let button = Button::selectable(index == chosen, line).right_text("").truncate().sense(Sense::CLICK);
        if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked() {
            clicked = Some(index);
        }
    }
    ui.add_space(4.0);
    purpose(ui, &completions.entries[chosen].purpose);
    if completions.entries.len() > MOST_COMPLETIONS {
        ui.weak(format!("{} / {}", chosen + 1, completions.entries.len()));
    }
    clicked
}
