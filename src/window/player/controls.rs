//! The row of buttons, the speed, and the keys that do the same.

use egui::{Context, Event, Key, Modifiers, Popup, Slider, Ui};

use super::PlayerView;
use crate::run::history::Step;
use crate::window::icons::{self, Icon};
use crate::window::symbols::Symbol;
use crate::window::theme::Themed;
use crate::window::widgets::{is_cramped, menu, offer, tool};
use crate::workbench::view::{Choice, Controls};
use crate::workbench::{Command, Order};

/// With the gap behind it.
const BUTTON_WIDTH: f32 = 34.0;
const SLIDER_WIDTH: f32 = 90.0;
const SPEED_NAME_WIDTH: f32 = 110.0;
/// With its word.
const REPEAT_WIDTH: f32 = 150.0;

/// These work even while text is being typed.
const FUNCTION_KEYS: [(Modifiers, Key, Order); 11] = [
    (Modifiers::NONE, Key::F5, Order::PlayOrPause),
    (Modifiers::SHIFT, Key::F5, Order::Stop),
    (Modifiers::NONE, Key::F6, Order::Reset),
    (Modifiers::NONE, Key::F7, Order::Step(Step::ActionBack)),
    (Modifiers::NONE, Key::F8, Order::Step(Step::Action)),
    (Modifiers::SHIFT, Key::F7, Order::Step(Step::OutputBack)),
    (Modifiers::SHIFT, Key::F8, Order::Step(Step::Output)),
    (Modifiers::NONE, Key::F9, Order::Step(Step::LineBack)),
    (Modifiers::NONE, Key::F10, Order::Step(Step::Over)),
    (Modifiers::NONE, Key::F11, Order::Step(Step::Into)),
    (Modifiers::SHIFT, Key::F11, Order::Step(Step::Out)),
];
const PLAIN_KEYS: [(Modifiers, Key, Order); 9] = [
    (Modifiers::NONE, Key::Space, Order::PlayOrPause),
    (Modifiers::NONE, Key::Escape, Order::Stop),
    (Modifiers::NONE, Key::R, Order::Reset),
    (Modifiers::NONE, Key::ArrowLeft, Order::Step(Step::ActionBack)),
    (Modifiers::NONE, Key::ArrowRight, Order::Step(Step::Action)),
    (Modifiers::NONE, Key::ArrowUp, Order::Step(Step::LineBack)),
    (Modifiers::NONE, Key::ArrowDown, Order::Step(Step::Into)),
    (Modifiers::NONE, Key::Home, Order::Seek(0)),
    (Modifiers::NONE, Key::End, Order::SkipToEnd),
];

pub(in crate::window) fn commands_by_key(context: &Context) -> Vec<Command> {
    // Escape has already taken the focus away when the frame begins, so the last frame's counts.
    let has_focus = context.egui_wants_keyboard_input() || context.any_popup_open();
    let id = egui::Id::unique("player had no keys");
    let had_focus = context.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), has_focus));
    let order = |event: &Event| match event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            let is_taken = has_focus || had_focus && *key == Key::Escape;
            let (function_keys, plain_keys) = (FUNCTION_KEYS.into_iter(), PLAIN_KEYS.into_iter());
            let mut keys = function_keys.chain(plain_keys.take(if is_taken { 0 } else { usize::MAX }));
            keys.find(|(wanted, name, _)| name == key && modifiers.matches_exact(*wanted)).map(|(.., order)| order)
        }
        Event::Text(text) if text == "+" && !has_focus => Some(Order::ChangeSpeed(1)),
        Event::Text(text) if text == "-" && !has_focus => Some(Order::ChangeSpeed(-1)),
        _ => None,
    };
    let mut commands = Vec::new();
    let mut is_taken = |event: &Event| order(event).map(|order| commands.push(Command::Playback(order))).is_some();
    context.input_mut(|input| input.events.retain(|event| !is_taken(event)));
    commands
}

fn icon_of(command: &Command) -> Icon {
    match command {
        Command::Playback(Order::Stop) => Icon::Stop,
        Command::Playback(Order::Step(Step::ActionBack)) => Icon::ActionBack,
        Command::Playback(Order::Step(Step::Action)) => Icon::ActionForward,
        Command::Playback(Order::Step(Step::LineBack)) => Icon::LineBack,
        Command::Playback(Order::Step(Step::Over)) => Icon::StepOver,
        Command::Playback(Order::Step(Step::Into)) => Icon::StepInto,
        Command::Playback(Order::Step(Step::Out)) => Icon::StepOut,
        Command::Playback(Order::Step(Step::OutputBack)) => Icon::OutputBack,
        Command::Playback(Order::Step(Step::Output)) => Icon::OutputForward,
        Command::Playback(Order::FitIntoMinute) => Icon::Minute,
        _ => Icon::Reset,
    }
}

impl PlayerView {
    /// One row: run or pause, and all other buttons. Where it is cramped, the speed is beside the timeline.
    /// It never wraps, since buttons come and go during a run, and the territory would move with them.
    pub fn controls(ui: &mut Ui, controls: &Controls, is_main_button: bool, commands: &mut Vec<Command>) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let icon = if controls.is_playing { Icon::Pause } else { Icon::Play };
            let fill = if is_main_button && !controls.is_playing { ui.palette().success } else { ui.palette().accent };
            offer(ui, &controls.main, commands, |ui, label| icons::primary(ui, icon, label, fill));
            groups(ui, &controls.groups, commands);
            if !is_cramped(ui) {
                ui.add_space(4.0);
                speed_slider(ui, controls, commands);
                if ui.available_width() > SPEED_NAME_WIDTH + REPEAT_WIDTH {
                    ui.weak(&controls.speed_name);
                }
            }
            if let Some(repeat) = &controls.repeat {
                tool(ui, Symbol::Redo, repeat, ui.available_width() > REPEAT_WIDTH, commands);
            }
        });
    }
}

/// As many as leave room for the rest of the row. The others go into a menu.
fn groups(ui: &mut Ui, groups: &[Vec<Choice>], commands: &mut Vec<Command>) {
    let (gap, rest) = if is_cramped(ui) { (1.0, BUTTON_WIDTH) } else { (9.0, BUTTON_WIDTH + SLIDER_WIDTH + 14.0) };
    for (index, group) in groups.iter().enumerate() {
        let room_for_menu = if index + 1 < groups.len() { BUTTON_WIDTH } else { 0.0 };
        if group.len() as f32 * BUTTON_WIDTH + gap + room_for_menu + rest > ui.available_width() {
            let more = icons::button(ui, Symbol::More, ui.say("Weitere Schritte", "More steps"));
            Popup::menu(&more).show(|ui| menu(ui, &groups[index..].concat(), commands));
            return;
        }
        for choice in group {
            tool(ui, icon_of(&choice.command), choice, false, commands);
        }
        let (_, gap) = ui.allocate_space(egui::vec2(gap, 20.0));
        ui.painter().vline(gap.center().x, gap.y_range(), (1.0, ui.palette().border));
    }
}

pub(super) fn speed_slider(ui: &mut Ui, controls: &Controls, commands: &mut Vec<Command>) {
    ui.spacing_mut().item_spacing.x = 8.0;
    ui.spacing_mut().slider_width = SLIDER_WIDTH;
    ui.spacing_mut().interact_size.y = 18.0;
    let accent = ui.palette().accent;
    let visuals = ui.visuals_mut();
    visuals.selection.bg_fill = accent;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    for state in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
        state.fg_stroke = egui::Stroke::new(2.0, accent);
    }
    let (name, mut speed) = (ui.say("Tempo (+ und -)", "Speed (+ and -)"), controls.speed);
    let slider = Slider::new(&mut speed, 0..=controls.fastest).show_value(false);
    if ui.add(slider).accessible_name(name).on_hover_text(format!("{name}: {}", controls.speed_name)).changed() {
        commands.push(Command::Playback(Order::Speed(speed)));
    }
}
