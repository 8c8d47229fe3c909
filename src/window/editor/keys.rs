//! Which key does what in the code editor.

use egui::{Event, ImeEvent, Key, Modifiers, Ui};

use super::Editor;
use crate::workbench::code::motion::{Motion, column_of};
use crate::workbench::code::{Code, Selection};

impl Editor {
    /// Takes the events that the editor understands out of the frame's input.
    pub(super) fn hear_keys(&mut self, ui: &Ui, code: &mut Code) {
        let mut events = ui.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| {
            match event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => {
                    self.composition.clone_from(text);
                    return false;
                }
                Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => {
                    self.composition.clear();
                    text.chars().for_each(|sign| code.type_character(sign));
                    self.help.wants_hint |= text.contains(['(', ',']);
                }
                Event::Paste(text) => code.paste(text),
                Event::Copy | Event::Cut => copy(ui, code, *event == Event::Cut),
                Event::Key { key: Key::Space, pressed: true, modifiers, .. } if modifiers.ctrl => {
                    self.help.wants_hint |= modifiers.shift;
                    self.help.wants_completions = (!modifiers.shift).then_some(true);
                    return false;
                }
                Event::Key { key, pressed: true, modifiers, .. } => {
                    self.help.is_typing = true;
                    let understood =
                        modifiers.is_none() && self.help.press(*key, code) || self.press(code, *key, *modifiers);
                    return !understood;
                }
                _ => return true,
            }
            self.wanted_column = None;
            match event {
                Event::Text(_) | Event::Ime(_) => self.help.wants_completions = Some(false),
                _ => self.help.close_completions(),
            }
            false
        });
        ui.input_mut(|input| input.events = events);
    }

    fn press(&mut self, code: &mut Code, key: Key, modifiers: Modifiers) -> bool {
        let Modifiers { shift, command, mac_cmd, .. } = modifiers;
        let by_words = if cfg!(target_os = "macos") { modifiers.alt } else { modifiers.ctrl };
        let (left, right) = match (mac_cmd, by_words) {
            (true, _) => (Motion::LineStart, Motion::LineEnd),
            (_, true) => (Motion::WordLeft, Motion::WordRight),
            _ => (Motion::Left, Motion::Right),
        };
        let column = self.wanted_column.unwrap_or_else(|| column_of(&code.buffer, code.buffer.caret()));
        let page = self.lines_in_view as isize;
        let motion = match key {
            Key::ArrowLeft => Some(left),
            Key::ArrowRight => Some(right),
            Key::ArrowUp => Some(if mac_cmd { Motion::TextStart } else { Motion::Lines { down: -1, column } }),
            Key::ArrowDown => Some(if mac_cmd { Motion::TextEnd } else { Motion::Lines { down: 1, column } }),
            Key::PageUp => Some(Motion::Lines { down: -page, column }),
            Key::PageDown => Some(Motion::Lines { down: page, column }),
            Key::Home => Some(if command { Motion::TextStart } else { Motion::LineStart }),
            Key::End => Some(if command { Motion::TextEnd } else { Motion::LineEnd }),
            _ => None,
        };
        match (motion, key) {
            (Some(motion), _) => code.go(motion, shift),
            (_, Key::Backspace) => code.delete(left),
            (_, Key::Delete) => code.delete(right),
            (_, Key::Enter) if !command => code.break_line(),
            (_, Key::Tab) if !command && shift => code.outdent(),
            (_, Key::Tab) if !command => code.indent(),
            (_, Key::Escape) if self.find.is_open() => self.find.close(),
            (_, Key::B) if command => code.toggle_breakpoint(code.buffer.line_of(code.buffer.caret())),
            (_, Key::A) if command => code.buffer.select(Selection::of(0..code.buffer.text().len())),
            (_, Key::I) if command => code.reindent(),
            (_, Key::K) if command => code.toggle_comment(),
            (_, Key::Z) if command && !shift => code.buffer.undo(),
            (_, Key::Y | Key::Z) if command => code.buffer.redo(),
            _ => return false,
        }
        self.wanted_column = matches!(motion, Some(Motion::Lines { .. })).then_some(column);
        if key == Key::Backspace && self.help.has_completions() {
            self.help.wants_completions = Some(false);
        } else {
            self.help.close_completions();
        }
        true
    }
}

fn copy(ui: &Ui, code: &mut Code, and_remove: bool) {
    if !code.buffer.selected().is_empty() {
        ui.ctx().copy_text(code.buffer.selected().to_owned());
        if and_remove {
            code.buffer.insert("");
        }
    }
}
