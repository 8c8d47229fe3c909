//! The territory editor: its tools, and the stage that they work on.

mod plan;

use std::ops::RangeInclusive;

use egui::{Align, CursorIcon, DragValue, Key, Layout, Modifiers, Panel, Popup, Response, RichText, Ui};

use super::command::Command;
use super::storage::Document;
use super::symbols::Symbol;
use super::widgets::{labelled, prose};
use crate::render::Mark;
use crate::run::ActionFailure;
use crate::territory::{Action, Direction, MAX_GRAINS, MAX_SIDE, Position};
use crate::window::icons;
use crate::window::stage::{Props, Shown, Stage};
use crate::window::theme::{self, Themed};
pub(super) use plan::{Paint, Plan};

const GLIDE_SECONDS: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Wall,
    Grains,
    Hamster,
    Eraser,
}

/// A drag across the stage.
struct Stroke {
    paint: Paint,
    last: Position,
    /// It began on the hamster and has not left that tile, so letting go turns the hamster.
    turns: bool,
}

pub(super) struct Builder {
    stage: Stage,
    tool: Tool,
    grains: u32,
    stroke: Option<Stroke>,
    /// Why the last command given by hand failed.
    mishap: Option<ActionFailure>,
}

impl Default for Builder {
    fn default() -> Self {
        Self { stage: Stage::default(), tool: Tool::Wall, grains: 1, stroke: None, mishap: None }
    }
}

impl Builder {
    /// `has_keys` says that no other view wants the keyboard.
    pub fn ui(&mut self, ui: &mut Ui, document: &mut Document<Plan>, has_keys: bool, commands: &mut Vec<Command>) {
        let mut is_busy = false;
        if ui.input(|input| input.pointer.any_pressed()) {
            self.mishap = None;
        }
        if has_keys {
            self.hear_keys(ui, &mut document.content);
        }
        Panel::top("territory tools").frame(theme::pane(ui).inner_margin(egui::vec2(10.0, 4.0))).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(3.0, 2.0);
            heading(ui, document, commands);
            ui.horizontal_wrapped(|ui| self.tools(ui));
        });
        let plan = &mut document.content;
        Panel::bottom("territory numbers").frame(theme::pane(ui)).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| is_busy = numbers(ui, plan));
            ui.horizontal_wrapped(|ui| self.steering(ui, plan));
        });
        let marks: Vec<_> = self.mishap.iter().map(|mishap| (mishap.tile, Mark::Error)).collect();
        let glide_seconds = if self.stroke.is_some() { 0.0 } else { GLIDE_SECONDS };
        let props = Props { marks: &marks, is_editing: true, glide_seconds, ..Props::default() };
        let shown = self.stage.show(ui, plan.territory(), props);
        self.paint(ui, &shown, plan);
        self.explain(ui, &shown);
        if !is_busy && self.stroke.is_none() {
            plan.end_gesture();
        }
    }

    fn tools(&mut self, ui: &mut Ui) {
        let tools = [
            (Tool::Wall, Symbol::Wall, ui.say("Mauer", "Wall")),
            (Tool::Grains, Symbol::Grain, ui.say("Körner", "Grains")),
            (Tool::Hamster, Symbol::Hamster, "Hamster"),
            (Tool::Eraser, Symbol::Eraser, ui.say("Radierer", "Eraser")),
        ];
        for (tool, symbol, name) in tools {
            let hint = match tool {
                Tool::Hamster => ui.say(
                    "Klicke auf eine Kachel. Ein Klick auf den Hamster dreht ihn.",
                    "Click on a tile. A click on the hamster turns it.",
                ),
                _ => ui.say(
                    "Klicke oder ziehe. Die rechte Maustaste radiert.",
                    "Click or drag. The right mouse button erases.",
                ),
            };
            if labelled(ui, symbol, name, self.tool == tool).on_hover_text(hint).clicked() {
                self.tool = tool;
            }
            if tool == Tool::Grains {
                let name = ui.say("Körner je Kachel", "Grains per tile");
                if number(ui, name, &mut self.grains, 0..=MAX_GRAINS).on_hover_text(name).changed() {
                    self.tool = tool;
                }
            }
        }
    }

    fn steering(&mut self, ui: &mut Ui, plan: &mut Plan) {
        ui.weak(ui.say("Selbst steuern", "Steer by hand"));
        for (action, key) in STEERING {
            let button =
                ui.button(RichText::new(format!("{}()", action.name())).monospace().color(ui.palette().command));
            if button.on_hover_text(format!("{} {}", ui.say("Taste", "Key"), key_name(ui, key))).clicked() {
                self.steer(plan, action);
            }
        }
    }

    fn steer(&mut self, plan: &mut Plan, action: Action) {
        self.mishap = plan.act(action).err().map(|error| ActionFailure::new(error, 0, plan.territory().hamster()));
    }

    fn hear_keys(&mut self, ui: &Ui, plan: &mut Plan) {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
            plan.redo();
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            plan.undo();
        }
        for (action, _) in STEERING.into_iter().filter(|&(_, key)| pressed(Modifiers::NONE, key)) {
            self.steer(plan, action);
        }
    }

    fn paint(&mut self, ui: &Ui, shown: &Shown, plan: &mut Plan) {
        let pointer = ui.input(|input| input.pointer.clone());
        let tile = shown.response.interact_pointer_pos().and_then(|point| shown.tile_at(point));
        if let Some(tile) = tile.filter(|_| pointer.primary_pressed() || pointer.secondary_pressed()) {
            ui.memory_mut(|memory| memory.stop_text_input());
            let is_on_hamster = tile == plan.territory().hamster().position;
            let paint = match self.tool {
                _ if pointer.secondary_pressed() => Paint::Grains(0),
                Tool::Wall => Paint::Wall,
                Tool::Grains => Paint::Grains(self.grains),
                Tool::Hamster => Paint::Hamster,
                Tool::Eraser => Paint::Grains(0),
            };
            self.stroke = Some(Stroke { paint, last: tile, turns: is_on_hamster && paint == Paint::Hamster });
        }
        if let (Some(stroke), Some(tile)) = (&mut self.stroke, tile) {
            stroke.turns &= tile == stroke.last;
            plan.stroke(std::mem::replace(&mut stroke.last, tile), tile, stroke.paint);
        }
        if self.stroke.take_if(|_| !pointer.any_down()).is_some_and(|stroke| stroke.turns) {
            plan.face(plan.territory().hamster().direction.left());
        }
        if let Some(tile) = shown.response.hover_pos().and_then(|point| shown.tile_at(point)) {
            ui.set_cursor_icon(CursorIcon::Crosshair);
            let painter = ui.painter_at(shown.response.rect);
            painter.rect_stroke(shown.area_of(tile), 3, (2.0, ui.palette().accent), egui::StrokeKind::Inside);
        }
    }

    /// Lies over the stage, so that nothing shifts under the mouse.
    fn explain(&self, ui: &mut Ui, shown: &Shown) {
        let Some(mishap) = &self.mishap else { return };
        let area =
            egui::UiBuilder::new().max_rect(shown.response.rect.shrink(8.0)).layout(Layout::bottom_up(Align::Center));
        let frame = egui::Frame::new().fill(ui.palette().error_fill).corner_radius(theme::RADIUS).inner_margin(8);
        frame.show(&mut ui.new_child(area), |ui| prose(ui, mishap.message.text.get(ui.language()), ui.palette().text));
    }
}

const STEERING: [(Action, Key); 4] =
    [(Action::Vor, Key::ArrowUp), (Action::LinksUm, Key::ArrowLeft), (Action::Nimm, Key::N), (Action::Gib, Key::G)];

fn key_name(ui: &Ui, key: Key) -> &'static str {
    match key {
        Key::ArrowUp => ui.say("Pfeil nach oben", "Up"),
        Key::ArrowLeft => ui.say("Pfeil nach links", "Left"),
        letter => letter.name(),
    }
}

fn heading(ui: &mut Ui, document: &mut Document<Plan>, commands: &mut Vec<Command>) {
    let title = format!("{}{}", document.name(), if document.is_modified() { " •" } else { "" });
    let sides = egui::Sides::new().height(32.0).shrink_left().truncate();
    sides.show(
        ui,
        |ui| ui.label(RichText::new(title).font(theme::bold(14.0))),
        |ui| {
            let more = icons::button(ui, Symbol::More, ui.say("Mehr zum Territorium", "More for the territory"));
            Popup::menu(&more).show(|ui| {
                let path = || document.path().to_owned();
                let entries = [
                    (ui.say("Speichern unter …", "Save as …"), Command::AskSaveAs(path())),
                    (ui.say("Umbenennen …", "Rename …"), Command::AskRename(path())),
                ];
                commands.extend(
                    entries.into_iter().filter(|(label, _)| ui.button(*label).clicked()).map(|(_, command)| command),
                );
                if ui.button(ui.say("Alles leeren", "Clear everything")).clicked() {
                    let old = document.content.territory();
                    document.content.replace(crate::Territory::empty(old.rows(), old.columns()));
                }
            });
            let picture = icons::button(ui, Symbol::Picture, ui.say("Als Bild speichern", "Save as a picture"));
            commands.extend(picture.clicked().then_some(Command::AskExport));
            let plan = &mut document.content;
            let mut button = |is_enabled, symbol, german, english| {
                let name = ui.say(german, english);
                ui.add_enabled_ui(is_enabled, |ui| icons::button(ui, symbol, name)).inner.clicked()
            };
            if button(plan.can_redo(), Symbol::Redo, "Im Territorium wiederholen", "Redo in the territory") {
                plan.redo();
            }
            if button(plan.can_undo(), Symbol::Undo, "Im Territorium rückgängig", "Undo in the territory") {
                plan.undo();
            }
        },
    );
}

/// The size, the mouth and the facing. Tells whether one of the numbers is still being changed.
fn numbers(ui: &mut Ui, plan: &mut Plan) -> bool {
    let territory = plan.territory();
    let before = [territory.rows() as u32, territory.columns() as u32, territory.hamster().grains];
    let ([mut rows, mut columns, mut mouth], mut facing) = (before, territory.hamster().direction);
    let sides = 1..=MAX_SIDE as u32;
    let fields = [
        (ui.say("Reihen", "Rows"), &mut rows, sides.clone()),
        (ui.say("Spalten", "Columns"), &mut columns, sides),
        (ui.say("Im Maul", "In the mouth"), &mut mouth, 0..=MAX_GRAINS),
    ];
    let mut is_busy = false;
    for (name, value, range) in fields {
        ui.weak(name);
        let field = number(ui, name, value, range);
        is_busy |= field.dragged() || field.has_focus();
    }
    let name = |ui: &Ui, direction: Direction| direction.name().get(ui.language()).to_owned();
    let label = ui.weak(ui.say("Blick", "Facing"));
    let choice = egui::ComboBox::from_id_salt("facing").width(70.0).selected_text(name(ui, facing)).show_ui(ui, |ui| {
        for direction in Direction::ALL {
            ui.selectable_value(&mut facing, direction, name(ui, direction));
        }
    });
    choice.response.labelled_by(label.id);
    if [rows, columns] != before[..2] {
        plan.resize(rows as usize, columns as usize);
    }
    if mouth != before[2] {
        plan.fill_mouth(mouth);
    }
    if facing != plan.territory().hamster().direction {
        plan.face(facing);
    }
    is_busy
}

fn number(ui: &mut Ui, name: &str, value: &mut u32, range: RangeInclusive<u32>) -> Response {
    ui.add(DragValue::new(value).range(range).speed(0.1)).accessible_name(name)
}
