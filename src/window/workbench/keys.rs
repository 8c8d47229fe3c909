//! The keys that work anywhere in the workbench.

use std::path::PathBuf;

use egui::{Event, Key, KeyboardShortcut, Modifiers, Popup, Ui};

use super::Window;
use crate::window::player::commands_by_key;
use crate::workbench::{Command, Question, Setting};

impl Window {
    pub(super) fn hear_keys(&mut self, ui: &Ui) {
        let pressed =
            |modifiers, key| ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)));
        if Popup::is_any_open(ui.ctx()) && pressed(Modifiers::NONE, Key::Escape) {
            Popup::close_all(ui.ctx());
        }
        if self.bench.dialog().is_some() {
            return;
        }
        self.hear_sidebar_keys(ui);
        self.hear_help_keys(ui);
        let front = self.bench.code_view().map(|view| view.path);
        let front = front.or_else(|| self.bench.territory_view().map(|view| view.path));
        let ask = |question: fn(PathBuf) -> Question| front.clone().map(question).map(Command::Ask);
        let (command, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        let has_run = self.bench.playback().is_some();
        let stepwise = (!has_run).then_some(Command::RunStepwise);
        // Shift is ignored where it is not asked for, so those keys that ask come first.
        let keys = [
            (shifted, Key::S, ask(Question::SaveAs)),
            (command, Key::S, Some(Command::SaveAll)),
            (command, Key::N, Some(self.bench.toolbar().new.command)),
            (command, Key::O, Some(Command::Ask(Question::Open))),
            (command, Key::P, Some(Command::Ask(Question::Export(crate::workbench::Export::Page)))),
            (command, Key::W, front.clone().map(Command::Close)),
            (Modifiers::NONE, Key::F2, ask(Question::Rename)),
            (Modifiers::CTRL, Key::Tab, Some(Command::NextTab)),
            (command, Key::Plus, Some(Command::Set(Setting::FontSize(1)))),
            (command, Key::Equals, Some(Command::Set(Setting::FontSize(1)))),
            (command, Key::Minus, Some(Command::Set(Setting::FontSize(-1)))),
            (command, Key::R, Some(Command::Run)),
            (command, Key::Enter, Some(Command::Run)),
            (Modifiers::NONE, Key::F5, (!self.bench.can_go_on()).then_some(Command::Run)),
            (Modifiers::NONE, Key::F10, stepwise.clone()),
            (Modifiers::NONE, Key::F11, stepwise),
        ];
        for (modifiers, key, command) in keys {
            if command.is_some() && pressed(modifiers, key) {
                self.commands.extend(command);
            }
        }
        if pressed(command, Key::F) || pressed(command, Key::H) {
            self.open_find();
        }
        if has_run {
            self.commands.extend(commands_by_key(ui.ctx()));
        }
    }

    /// The keys that ask about the name at the caret. Beside a name, F2 is left for renaming the file.
    fn hear_help_keys(&mut self, ui: &Ui) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let caret = self.bench.code().map(|code| code.buffer.caret());
        if pressed(Key::F1) {
            let topic = if self.reference.is_open { None } else { caret.and_then(|caret| self.bench.topic_at(caret)) };
            self.reference.turn_to(topic);
        }
        let Some(caret) = caret else { return };
        if pressed(Key::F12) {
            self.commands.push(Command::GoToDeclaration(caret));
        }
        if ui.input(|input| input.key_pressed(Key::F2)) && self.bench.hover(caret).is_some() && pressed(Key::F2) {
            self.commands.push(Command::Ask(Question::RenameName(caret)));
        }
    }

    pub(super) fn open_find(&mut self) {
        if let Some((view, code)) = self.bench.code_view().zip(self.bench.code()) {
            self.editors.entry(view.id).or_default().open_find(code);
        }
    }

    /// Straight after a click on a file, Delete and F2 mean that file. Any other key or click ends that.
    fn hear_sidebar_keys(&mut self, ui: &Ui) {
        let Some(clicked) = &mut self.tree.clicked else { return };
        let mut is_over = false;
        let mut is_taken = |event: &Event| {
            match event {
                _ if is_over => return false,
                Event::Key { key: Key::Delete, pressed: true, .. } => {
                    self.commands.extend(clicked.take().map(Command::Delete))
                }
                Event::Key { key: Key::F2, pressed: true, .. } => {
                    self.commands.extend(clicked.take().map(Question::Rename).map(Command::Ask));
                    is_over = true;
                }
                // It is the key that a Mac calls Delete, and deletes a file there together with Cmd.
                Event::Key { key: Key::Backspace, pressed: true, modifiers, .. } => {
                    if modifiers.mac_cmd {
                        self.commands.extend(clicked.take().map(Command::Delete));
                    }
                }
                Event::Key { pressed: true, .. }
                | Event::PointerButton { pressed: true, .. }
                | Event::Text(_)
                | Event::Paste(_) => {
                    is_over = true;
                    return false;
                }
                _ => return false,
            }
            true
        };
        ui.input_mut(|input| input.events.retain(|event| !is_taken(event)));
        if is_over {
            self.tree.clicked = None;
        }
    }
}
