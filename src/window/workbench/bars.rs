//! The toolbar above everything, and the bars above and below the code.

use egui::{Align, Button, FontId, Layout, Popup, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::code::Kind;
use super::command::{Command, Novelty};
use super::problems::Problems;
use super::symbols::Symbol;
use super::widgets::{face, labelled};
use super::workspace::{Tab, Workspace};
use crate::window::Preferences;
use crate::window::icons::{self, Drawing, Icon};
use crate::window::theme::{RADIUS, Themed};

/// A shortcut as this system's keyboard labels it.
fn keys(ui: &Ui, key: &str) -> String {
    format!("{}+{key}", if cfg!(target_os = "macos") { "Cmd" } else { ui.say("Strg", "Ctrl") })
}

pub(super) fn toolbar(ui: &mut Ui, workspace: &Workspace, is_compiling: bool, commands: &mut Vec<Command>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let files = [
            (Symbol::Home, ui.say("Beispiele", "Examples"), None, Command::Welcome),
            (Symbol::Plus, ui.say("Neu", "New"), Some("N"), Command::AskNew(Novelty::Code(Kind::Imperative))),
            (Symbol::Folder, ui.say("Öffnen", "Open"), Some("O"), Command::AskOpen),
            (Symbol::Save, ui.say("Speichern", "Save"), Some("S"), Command::SaveAll),
        ];
        for (symbol, name, key, command) in files {
            let button = labelled(ui, symbol, name, false);
            commands.extend(button.clicked().then_some(command));
            key.map(|key| button.on_hover_text(keys(ui, key)));
        }
        ui.add_space(24.0);
        ui.add_enabled_ui(workspace.program().is_some(), |ui| {
            let run = icons::primary(ui, Icon::Play, ui.say("Start", "Run"), ui.palette().success);
            let hint =
                ui.say("Speichert, prüft und startet von vorn (F5)", "Saves, checks and runs from the start (F5)");
            let lack = ui.say("Öffne zuerst ein Programm.", "Open a program first.");
            commands.extend(run.on_hover_text(hint).on_disabled_hover_text(lack).clicked().then_some(Command::Run));
            let stepwise = labelled(ui, Icon::StepInto, ui.say("Schritt für Schritt", "Step by step"), false);
            commands.extend(stepwise.clicked().then_some(Command::RunStepwise));
        });
        if is_compiling {
            ui.spinner();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), Preferences::menu);
    });
}

pub(super) fn tabs(ui: &mut Ui, workspace: &Workspace, commands: &mut Vec<Command>) {
    let Some(front) = workspace.front().map(|tab| tab.document.path()) else { return };
    ui.spacing_mut().item_spacing.x = 2.0;
    let mut tab_commands = Vec::new();
    let row = |ui: &mut Ui| {
        ScrollArea::horizontal().show(ui, |ui| {
            workspace.tabs.iter().for_each(|tab| tab_button(ui, tab, tab.document.path() == front, &mut tab_commands));
        });
    };
    let buttons = |ui: &mut Ui| {
        let more = icons::button(ui, Symbol::More, ui.say("Mehr zur Datei", "More for the file"));
        Popup::menu(&more).show(|ui| {
            let entries = [
                (
                    ui.say("Speichern unter …", "Save as …"),
                    keys(ui, ui.say("Umschalt+S", "Shift+S")),
                    Command::AskSaveAs(front.into()),
                ),
                (ui.say("Umbenennen …", "Rename …"), "F2".into(), Command::AskRename(front.into())),
                (ui.say("Alles einrücken", "Indent everything"), keys(ui, "I"), Command::Reindent),
                (ui.say("Schließen", "Close"), keys(ui, "W"), Command::Close(front.into())),
            ];
            for (name, keys, command) in entries {
                commands.extend(ui.add(Button::new(name).shortcut_text(keys)).clicked().then_some(command));
            }
        });
        let icons = [
            (Symbol::Find, ui.say("Suchen", "Find"), "F", Command::Find),
            (Symbol::Redo, ui.say("Wiederholen", "Redo"), "Y", Command::Redo),
            (Symbol::Undo, ui.say("Rückgängig", "Undo"), "Z", Command::Undo),
        ];
        for (symbol, name, key, command) in icons {
            commands
                .extend(icons::button(ui, symbol, &format!("{name} ({})", keys(ui, key))).clicked().then_some(command));
        }
    };
    egui::Sides::new().height(32.0).shrink_left().show(ui, row, buttons);
    commands.append(&mut tab_commands);
}

fn tab_button(ui: &mut Ui, tab: &Tab, is_front: bool, commands: &mut Vec<Command>) {
    let (name, path, palette) = (tab.document.name(), tab.document.path(), ui.palette());
    let galley = ui.painter().layout_no_wrap(name.clone(), FontId::proportional(14.0), palette.text);
    let (area, response) = face(ui, vec2(galley.size().x + 42.0, 30.0), &format!("Tab {name}"), is_front);
    ui.painter().galley(area.left_center() + vec2(10.0, -galley.size().y / 2.0), galley, palette.text);
    let corner = Rect::from_center_size(area.right_center() - vec2(16.0, 0.0), Vec2::splat(20.0));
    let close = ui.interact(corner, response.id.with("close"), Sense::CLICK);
    let purpose = ui.say(format!("{name} schließen"), format!("Close {name}"));
    close.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &purpose));
    if close.hovered() {
        ui.painter().rect_filled(corner, RADIUS, palette.hover);
    }
    if tab.document.is_modified() && !close.hovered() {
        ui.painter().circle_filled(corner.center(), 4.0, palette.accent);
    } else {
        Symbol::Close.paint(ui.painter(), corner.shrink(3.0), palette.weak);
    }
    if close.clicked() || response.middle_clicked() {
        commands.push(Command::Close(path.to_owned()));
    } else if response.clicked() {
        commands.push(Command::Open(path.to_owned()));
    }
}

pub(super) fn status(ui: &mut Ui, tab: &mut Tab, problems: &Problems, commands: &mut Vec<Command>) {
    let code = &mut tab.document.content;
    ui.horizontal(|ui| {
        if let Some(kind) = code.kind() {
            let button = ui.add(Button::new(kind.name(ui.language())).small().frame_when_inactive(false));
            Popup::menu(&button.on_hover_text(ui.say("Die Art der Datei ändern", "Change the kind of file"))).show(
                |ui| {
                    if let Some(other) =
                        Kind::ALL.into_iter().find(|&each| ui.radio(each == kind, each.name(ui.language())).clicked())
                    {
                        code.set_kind(other);
                    }
                },
            );
            if problems.is_empty() && !problems.is_checking() {
                ui.colored_label(ui.palette().success, ui.say("Keine Fehler", "No mistakes"));
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, steps, hint) in [
                ("A+", 1, ui.say("Größere Schrift", "Larger text")),
                ("A−", -1, ui.say("Kleinere Schrift", "Smaller text")),
            ] {
                let button = ui.add(Button::new(label).small().frame_when_inactive(false)).on_hover_text(hint);
                commands.extend(button.clicked().then_some(Command::FontSize(steps)));
            }
            if ui.available_width() > 70.0 {
                ui.weak(format!("{} {}", ui.say("Zeile", "Line"), code.buffer.line_of(code.buffer.caret()) + 1));
            }
        });
    });
}
