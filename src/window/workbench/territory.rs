//! The territory editor's tools, and the stage that they work on.

use std::ops::RangeInclusive;

use egui::{CursorIcon, DragValue, Key, Modifiers, Panel, Popup, PopupCloseBehavior, Response, RichText, Ui, vec2};

use super::notices::notice;
use crate::render::Mark;
use crate::territory::{MAX_GRAINS, MAX_SIDE, Position, Territory};
use crate::window::icons::{self, Drawing};
use crate::window::stage::{Props, Shown, Stage};
use crate::window::symbols::Symbol;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{buttons, is_cramped, menu, offer, overlay, tool};
use crate::workbench::view::TerritoryView;
use crate::workbench::{Command, TerritoryEdit, Tool};

const GLIDE_SECONDS: f32 = 0.12;
/// In the order of the buttons for steering.
const STEERING_KEYS: [Key; 4] = [Key::ArrowUp, Key::ArrowLeft, Key::N, Key::G];

#[derive(Default)]
pub(super) struct TerritoryPane {
    stage: Stage,
    /// The tile that a stroke has reached.
    stroke: Option<Position>,
    /// A number has been changed, and may still be.
    is_changing_number: bool,
}

impl TerritoryPane {
    /// `has_keys` says that no other view wants the keyboard.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        view: &TerritoryView,
        territory: &Territory,
        has_keys: bool,
        commands: &mut Vec<Command>,
    ) {
        if has_keys {
            hear_keys(ui, view, commands);
        }
        let mut is_busy = false;
        Panel::top("territory tools").frame(theme::pane(ui).inner_margin(vec2(10.0, 4.0))).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
            heading(ui, view, commands);
            ui.horizontal_wrapped(|ui| {
                if view.is_read_only {
                    return buttons(ui, &view.unlocking, commands);
                }
                tools(ui, view, commands);
                if is_cramped(ui) {
                    let button =
                        icons::button(ui, Symbol::Territory, ui.say("Größe, Maul und Blick", "Size, mouth and facing"));
                    let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                    popup.show(|ui| is_busy = self.numbers(ui, view, commands));
                }
            });
        });
        let frame = theme::pane(ui).inner_margin(if is_cramped(ui) { vec2(4.0, 3.0) } else { vec2(10.0, 8.0) });
        Panel::bottom("territory numbers").frame(frame).show(ui, |ui| {
            if !view.is_read_only && !is_cramped(ui) {
                ui.horizontal_wrapped(|ui| is_busy = self.numbers(ui, view, commands));
            }
            ui.horizontal_wrapped(|ui| steering(ui, view, commands));
        });
        if !is_busy && std::mem::take(&mut self.is_changing_number) {
            commands.push(Command::Territory(TerritoryEdit::Release));
        }
        let marks: Vec<_> = view.error_tile.iter().map(|&tile| (tile, Mark::Error)).collect();
        let glide_seconds = if self.stroke.is_some() { 0.0 } else { GLIDE_SECONDS };
        let is_editing = view.tools.iter().any(|(_, choice)| choice.is_on);
        let shown =
            self.stage.show(ui, territory, Props { marks: &marks, is_editing, glide_seconds, ..Props::default() });
        if is_editing {
            self.paint(ui, &shown, commands);
        } else if shown.response.clicked() {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if let (Some(remark), false) = (&view.remark, is_cramped(ui)) {
            let area = shown.response.rect;
            let is_at_top = shown.area_of(territory.hamster().position).center().y > area.center().y;
            overlay(ui, "remark", area, is_at_top, remark.tone, |ui| notice(ui, remark, commands));
        }
    }

    fn paint(&mut self, ui: &Ui, shown: &Shown, commands: &mut Vec<Command>) {
        let pointer = ui.input(|input| input.pointer.clone());
        if let Some(tile) = shown.response.interact_pointer_pos().and_then(|point| shown.tile_at(point)) {
            if pointer.primary_pressed() || pointer.secondary_pressed() {
                ui.memory_mut(|memory| memory.stop_text_input());
                commands.push(Command::Territory(TerritoryEdit::Press { tile, erases: pointer.secondary_pressed() }));
                self.stroke = Some(tile);
            } else if self.stroke.is_some_and(|last| last != tile) {
                commands.push(Command::Territory(TerritoryEdit::Drag(tile)));
                self.stroke = Some(tile);
            }
        }
        if !pointer.any_down() && self.stroke.take().is_some() {
            commands.push(Command::Territory(TerritoryEdit::Release));
        }
        if let Some(tile) = shown.response.hover_pos().and_then(|point| shown.tile_at(point)) {
            ui.set_cursor_icon(CursorIcon::Crosshair);
            let painter = ui.painter_at(shown.response.rect);
            painter.rect_stroke(shown.area_of(tile), 3, (2.0, ui.palette().accent), egui::StrokeKind::Inside);
        }
    }

    /// The size, the mouth and the facing. Tells whether one of the numbers is still being changed.
    fn numbers(&mut self, ui: &mut Ui, view: &TerritoryView, commands: &mut Vec<Command>) -> bool {
        let before = [view.rows as u32, view.columns as u32, view.mouth];
        let ([mut rows, mut columns, mut mouth], sides) = (before, 1..=MAX_SIDE as u32);
        let fields = [
            (ui.say("Reihen", "Rows"), &mut rows, sides.clone()),
            (ui.say("Spalten", "Columns"), &mut columns, sides),
            (ui.say("Im Maul", "In the mouth"), &mut mouth, 0..=MAX_GRAINS),
        ];
        let mut is_busy = false;
        ui.spacing_mut().item_spacing.x = 5.0;
        for (name, value, range) in fields {
            ui.weak(name);
            let field = number(ui, name, value, range);
            is_busy |= field.dragged() || field.has_focus();
        }
        if [rows, columns] != before[..2] {
            commands.push(Command::Territory(TerritoryEdit::Resize { rows: rows as usize, columns: columns as usize }));
        }
        if mouth != before[2] {
            commands.push(Command::Territory(TerritoryEdit::Mouth(mouth)));
        }
        self.is_changing_number |= [rows, columns, mouth] != before;
        if is_cramped(ui) {
            ui.horizontal(|ui| buttons(ui, &view.facings, commands));
        } else {
            let facing = ui.button(view.facing.name().get(ui.language()));
            let facing = facing.on_hover_text(ui.say("Wohin der Hamster schaut", "Where the hamster faces"));
            Popup::menu(&facing).show(|ui| menu(ui, &view.facings, commands));
        }
        is_busy
    }
}

fn heading(ui: &mut Ui, view: &TerritoryView, commands: &mut Vec<Command>) {
    let title = |ui: &mut Ui| {
        if view.is_read_only {
            let (area, response) = ui.allocate_exact_size(vec2(18.0, 18.0), egui::Sense::hover());
            Symbol::Lock.paint(ui.painter(), area, ui.palette().weak);
            response.on_hover_text(ui.say(
                "Es gehört zur Aufgabe und bleibt, wie es ist.",
                "It belongs to the exercise, and stays as it is.",
            ));
        }
        let mark = if view.is_unsaved { " •" } else { "" };
        ui.label(RichText::new(format!("{}{mark}", view.name)).font(theme::bold(14.0)));
    };
    egui::Sides::new().height(32.0).shrink_left().truncate().show(ui, title, |ui| {
        let more = icons::button(ui, Symbol::More, ui.say("Mehr zum Territorium", "More for the territory"));
        Popup::menu(&more).show(|ui| menu(ui, &view.menu, commands));
        if !view.is_read_only {
            tool(ui, Symbol::Redo, &view.redo, false, commands);
            tool(ui, Symbol::Undo, &view.undo, false, commands);
        }
    });
}

fn tools(ui: &mut Ui, view: &TerritoryView, commands: &mut Vec<Command>) {
    // These widths leave room for the count of grains, since a row that wrapped would move the territory.
    let room = if is_cramped(ui) { 0.0 } else { ui.available_width() };
    ui.spacing_mut().item_spacing.x = 0.0;
    for (each, choice) in &view.tools {
        let symbol = match each {
            Tool::Wall => Symbol::Wall,
            Tool::Grains => Symbol::Grain,
            Tool::Hamster => Symbol::Hamster,
            Tool::Eraser => Symbol::Eraser,
        };
        tool(ui, symbol, choice, room > if *each == Tool::Eraser { 420.0 } else { 345.0 }, commands);
    }
    if view.tools.iter().any(|(each, choice)| *each == Tool::Grains && choice.is_on) {
        let (name, mut grains) = (ui.say("Körner je Kachel", "Grains per tile"), view.grains);
        if number(ui, name, &mut grains, 0..=MAX_GRAINS).on_hover_text(name).changed() {
            commands.push(Command::Territory(TerritoryEdit::Grains(grains)));
        }
    }
}

fn steering(ui: &mut Ui, view: &TerritoryView, commands: &mut Vec<Command>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 5.0;
    if ui.available_width() > 370.0 {
        ui.weak(ui.say("Ausprobieren ", "Try it out "));
    }
    let size = if ui.available_width() > 270.0 { 14.0 } else { 11.5 };
    for (choice, key) in view.steering.iter().zip(STEERING_KEYS) {
        let key = match key {
            Key::ArrowUp => ui.say("Pfeil nach oben", "Up"),
            Key::ArrowLeft => ui.say("Pfeil nach links", "Left"),
            letter => letter.name(),
        };
        offer(ui, &choice.clone().hint(format!("{} {key}", ui.say("Taste", "Key"))), commands, |ui, label| {
            ui.button(RichText::new(label).monospace().size(size).color(ui.palette().command))
        });
    }
}

fn hear_keys(ui: &Ui, view: &TerritoryView, commands: &mut Vec<Command>) {
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
        commands.push(view.redo.command.clone());
    } else if pressed(Modifiers::COMMAND, Key::Z) {
        commands.push(view.undo.command.clone());
    } else if pressed(Modifiers::NONE, Key::Escape) {
        commands.push(Command::Territory(TerritoryEdit::Tool(None)));
    }
    for (choice, key) in view.steering.iter().zip(STEERING_KEYS) {
        if pressed(Modifiers::NONE, key) {
            commands.push(choice.command.clone());
        }
    }
}

fn number(ui: &mut Ui, name: &str, value: &mut u32, range: RangeInclusive<u32>) -> Response {
    ui.add(DragValue::new(value).range(range).speed(0.1)).accessible_name(name)
}
