//! The row with the run's state, the timeline to drag, and the count of actions.

use egui::{Align, Align2, FontId, Layout, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{Order, Player};
use crate::Outcome;
use crate::run::history::Timeline;
use crate::window::theme::{self, Themed};

const HEIGHT: f32 = 26.0;
const KNOB: f32 = 8.0;
/// Fixed, so that the rail keeps its length while it is dragged.
const STATE_WIDTH: f32 = 112.0;
const COUNT_WIDTH: f32 = 170.0;

impl Player {
    /// One row.
    pub fn timeline(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            self.state(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let timeline = self.history.timeline();
                self.count(ui, timeline);
                self.rail(ui, timeline);
            });
        });
    }

    fn state(&self, ui: &mut Ui) {
        let palette = ui.palette();
        let (neutral, busy) = ((palette.weak, palette.control), (palette.accent, palette.selection));
        let (name, (ink, fill)) = match self.report().map(|report| report.outcome) {
            Some(Outcome::Finished) => (ui.say("Fertig", "Finished"), (palette.success, palette.success_fill)),
            Some(Outcome::Stopped) => (ui.say("Gestoppt", "Stopped"), neutral),
            Some(_) => (ui.say("Fehler", "Error"), (palette.error, palette.error_fill)),
            None if self.history.prompt().is_some() => (ui.say("Eingabe", "Input"), busy),
            None if self.is_playing() || self.history.is_travelling() => (ui.say("Läuft", "Running"), busy),
            None if self.is_at_breakpoint => {
                (ui.say("Haltepunkt", "Breakpoint"), (palette.warning, palette.warning_fill))
            }
            None if self.history.now().time() == 0 => (ui.say("Bereit", "Ready"), neutral),
            None => (ui.say("Angehalten", "Paused"), neutral),
        };
        let (area, response) = ui.allocate_exact_size(vec2(STATE_WIDTH, HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
        ui.painter().rect_filled(area, HEIGHT / 2.0, fill);
        ui.painter().text(area.center(), Align2::CENTER_CENTER, name, theme::bold(13.5), ink);
    }

    fn count(&self, ui: &mut Ui, timeline: Timeline) {
        let (action, of) = ui.say(("Aktion", "von"), ("Action", "of"));
        let done = self.history.now().actions();
        let text = match timeline.outcome.map(|_| timeline.end.actions) {
            Some(all) if all < 100_000 => format!("{action} {done} {of} {all}"),
            Some(all) => format!("{done} {of} {all}"),
            None => format!("{action} {done}"),
        };
        let (area, response) = ui.allocate_exact_size(vec2(COUNT_WIDTH, HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
        ui.painter().text(area.left_center(), Align2::LEFT_CENTER, text, FontId::proportional(14.0), ui.palette().text);
    }

    fn rail(&mut self, ui: &mut Ui, timeline: Timeline) {
        let size = vec2(ui.available_width().max(4.0 * KNOB), HEIGHT);
        let (area, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        let name = ui.say("Zeitleiste", "Timeline");
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
        let rail = Rect::from_center_size(area.center(), vec2(area.width() - 2.0 * KNOB - 8.0, 6.0));
        let mut share = timeline.share_of(self.history.now().point()) as f32;
        if let Some(pointer) = response.interact_pointer_pos() {
            share = ((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0);
            if ui.input(|input| input.pointer.any_pressed() || input.pointer.delta().x != 0.0) || response.clicked() {
                self.order(ui.ctx(), Order::Scrub(share.into()));
            }
        }

        let (palette, painter) = (ui.palette(), ui.painter());
        let knob = pos2(rail.left() + share * rail.width(), rail.center().y);
        painter.rect_filled(rail, 3.0, palette.hover);
        painter.rect_filled(rail.with_max_x(knob.x), 3.0, palette.accent);
        let ending = timeline.outcome.map(|outcome| match outcome {
            Outcome::Finished => palette.success,
            Outcome::Stopped => palette.weak,
            _ => palette.error,
        });
        if let Some(colour) = ending {
            painter.rect_filled(Rect::from_center_size(rail.right_center(), vec2(4.0, 16.0)), 2.0, colour);
        }
        let radius = if response.hovered() || response.dragged() { KNOB + 1.0 } else { KNOB };
        painter.circle(knob, radius, palette.accent, (2.0, palette.pane));
    }
}
