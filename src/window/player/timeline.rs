//! The row with the run's state, the timeline to drag, and the count of actions.

use egui::{Align, Align2, FontId, Layout, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::PlayerView;
use super::controls::speed_slider;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{is_cramped, tone_colours};
use crate::workbench::view::Controls;
use crate::workbench::{Command, Order};

const HEIGHT: f32 = 26.0;
const KNOB: f32 = 8.0;
/// Fixed, so that the rail keeps its length while it is dragged.
const STATE_WIDTH: f32 = 112.0;
const COUNT_WIDTH: f32 = 170.0;

impl PlayerView {
    /// One row.
    pub fn timeline(ui: &mut Ui, controls: &Controls, commands: &mut Vec<Command>) {
        ui.horizontal(|ui| {
            state(ui, controls);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_cramped(ui) {
                    ui.add_space(6.0);
                    speed_slider(ui, controls, commands);
                } else {
                    count(ui, &controls.count);
                }
                rail(ui, controls, commands);
            });
        });
    }
}

fn state(ui: &mut Ui, controls: &Controls) {
    let (ink, fill) = tone_colours(ui, controls.tone);
    let (area, response) = ui.allocate_exact_size(vec2(STATE_WIDTH, HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &controls.state));
    ui.painter().rect_filled(area, HEIGHT / 2.0, fill);
    ui.painter().text(area.center(), Align2::CENTER_CENTER, &controls.state, theme::bold(13.5), ink);
}

fn count(ui: &mut Ui, text: &str) {
    let (area, response) = ui.allocate_exact_size(vec2(COUNT_WIDTH, HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui.painter().text(area.left_center(), Align2::LEFT_CENTER, text, FontId::proportional(14.0), ui.palette().text);
}

fn rail(ui: &mut Ui, controls: &Controls, commands: &mut Vec<Command>) {
    let size = vec2(ui.available_width().max(4.0 * KNOB), HEIGHT);
    let (area, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let name = ui.say("Zeitleiste", "Timeline");
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
    let rail = Rect::from_center_size(area.center(), vec2(area.width() - 2.0 * KNOB - 8.0, 6.0));
    let mut share = controls.share as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        share = ((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0);
        if ui.input(|input| input.pointer.any_pressed() || input.pointer.delta().x != 0.0) || response.clicked() {
            commands.push(Command::Playback(Order::Scrub(share.into())));
        }
    }

    let (palette, painter) = (ui.palette(), ui.painter());
    let knob = pos2(rail.left() + share * rail.width(), rail.center().y);
    painter.rect_filled(rail, 3.0, palette.hover);
    painter.rect_filled(rail.with_max_x(knob.x), 3.0, palette.accent);
    if let Some(ending) = controls.ending {
        let post = Rect::from_center_size(rail.right_center(), vec2(4.0, 16.0));
        painter.rect_filled(post, 2.0, tone_colours(ui, ending).0);
    }
    let radius = if response.hovered() || response.dragged() { KNOB + 1.0 } else { KNOB };
    painter.circle(knob, radius, palette.accent, (2.0, palette.pane));
}
