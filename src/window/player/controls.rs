//! The row of buttons, the speed, and the keys that do the same.

use egui::{Context, Event, Key, Modifiers, Slider, Ui};

use super::{Order, Player, Speed};
use crate::run::history::Step;
use crate::window::icons::{self, Icon};
use crate::window::theme::Themed;

/// These work even while text is being typed.
const FUNCTION_KEYS: [(Modifiers, Key, Order); 9] = [
    (Modifiers::NONE, Key::F5, Order::PlayOrPause),
    (Modifiers::SHIFT, Key::F5, Order::Stop),
    (Modifiers::NONE, Key::F6, Order::Reset),
    (Modifiers::NONE, Key::F7, Order::Step(Step::ActionBack)),
    (Modifiers::NONE, Key::F8, Order::Step(Step::Action)),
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

pub(super) fn orders_by_key(context: &Context) -> Vec<Order> {
    // Escape has already taken the focus away when the frame begins, so the last frame's counts.
    let has_focus = context.egui_wants_keyboard_input() || context.any_popup_open();
    let id = egui::Id::unique("player had no keys");
    let had_focus = context.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), has_focus));
    let order = |event: &Event| match event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            let is_taken = has_focus || had_focus && *key == Key::Escape;
            let mut keys = FUNCTION_KEYS.iter().chain(PLAIN_KEYS.iter().filter(|_| !is_taken));
            keys.find(|(wanted, name, _)| name == key && modifiers.matches_exact(*wanted)).map(|&(.., order)| order)
        }
        Event::Text(text) if text == "+" && !has_focus => Some(Order::ChangeSpeed(1)),
        Event::Text(text) if text == "-" && !has_focus => Some(Order::ChangeSpeed(-1)),
        _ => None,
    };
    let mut orders = Vec::new();
    context.input_mut(|input| input.events.retain(|event| order(event).map(|order| orders.push(order)).is_none()));
    orders
}

impl Player {
    /// One row: run or pause, and all other buttons.
    pub fn controls(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let (icon, name, fill) = if self.is_playing() || self.history.is_travelling() {
                (Icon::Pause, "Pause", ui.palette().accent)
            } else {
                let name = match (self.report(), self.history.now().time()) {
                    (Some(_), _) => ui.say("Nochmal", "Replay"),
                    (None, 0) if self.has_own_run_button => ui.say("Start", "Run"),
                    (None, _) => ui.say("Weiter", "Continue"),
                };
                (Icon::Play, name, if self.has_own_run_button { ui.palette().success } else { ui.palette().accent })
            };
            if icons::primary(ui, icon, name, fill).on_hover_text(ui.say("F5 oder Leertaste", "F5 or Space")).clicked()
            {
                self.order(ui.ctx(), Order::PlayOrPause);
            }
            ui.add_space(4.0);
            self.buttons(ui);
            self.speed_slider(ui);
        });
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let (can_go_on, can_go_back) =
            (self.report().is_none(), self.history.now().point() > self.history.timeline().start);
        let back = |icon, step, name| (icon, Order::Step(step), name, can_go_back);
        let on = |icon, step, name| (icon, Order::Step(step), name, can_go_on);
        let run = [
            (Icon::Stop, Order::Stop, ui.say("Stopp (Umschalt+F5)", "Stop (Shift+F5)"), can_go_on),
            (Icon::Reset, Order::Reset, ui.say("Zurücksetzen (F6)", "Reset (F6)"), true),
        ];
        let actions = [
            back(Icon::ActionBack, Step::ActionBack, ui.say("Eine Aktion zurück (F7)", "One action back (F7)")),
            on(Icon::ActionForward, Step::Action, ui.say("Eine Aktion vor (F8)", "One action forwards (F8)")),
        ];
        let lines = [
            back(Icon::LineBack, Step::LineBack, ui.say("Eine Zeile zurück (F9)", "One line back (F9)")),
            on(Icon::StepOver, Step::Over, ui.say("Nächste Zeile, Aufrufe überspringen (F10)", "Step over (F10)")),
            on(Icon::StepInto, Step::Into, ui.say("Nächste Zeile, in Aufrufe hinein (F11)", "Step into (F11)")),
            on(Icon::StepOut, Step::Out, ui.say("Aus der Methode heraus (Umschalt+F11)", "Step out (Shift+F11)")),
        ];
        let groups = [&run[..], &actions, &lines];
        for group in &groups[..if self.history.sources().is_some() { 3 } else { 2 }] {
            for &(icon, order, name, is_enabled) in *group {
                if ui.add_enabled(is_enabled, |ui: &mut Ui| icons::button(ui, icon, name)).clicked() {
                    self.order(ui.ctx(), order);
                }
            }
            let (_, gap) = ui.allocate_space(egui::vec2(13.0, 20.0));
            ui.painter().vline(gap.center().x, gap.y_range(), (1.0, ui.palette().border));
        }
    }

    fn speed_slider(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 8.0;
        ui.spacing_mut().slider_width = 120.0;
        ui.spacing_mut().interact_size.y = 18.0;
        let accent = ui.palette().accent;
        let visuals = ui.visuals_mut();
        visuals.selection.bg_fill = accent;
        visuals.handle_shape = egui::style::HandleShape::Circle;
        for state in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            state.fg_stroke = egui::Stroke::new(2.0, accent);
        }
        let name = ui.say("Tempo (+ und -)", "Speed (+ and -)");
        let slider = Slider::new(&mut self.speed.0, 0..=Speed::UNTHROTTLED.0).show_value(false);
        if ui.add(slider).accessible_name(name).on_hover_text(name).changed() {
            ui.request_repaint();
        }
        ui.weak(match self.speed.rate() {
            Some(1) => ui.say("1 Aktion/s", "1 action/s").to_owned(),
            Some(rate) => format!("{rate} {}", ui.say("Aktionen/s", "actions/s")),
            None => ui.say("ungebremst", "unthrottled").to_owned(),
        });
    }
}
