//! minifb's keys and characters as egui's events, on any keyboard layout.
//!
//! minifb names keys by their place on an American keyboard on some systems, so shortcuts with letters are read from
//! the characters that they type. On Windows it does not know Alt, and AltGr looks like Ctrl.

use std::sync::mpsc::{self, Receiver, Sender};

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers};
use minifb::{InputCallback, Key as Physical, Window};

enum Stroke {
    Key(Physical, bool),
    Character(char),
}

struct Listener(Sender<Stroke>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            let _ = self.0.send(Stroke::Character(character));
        }
    }

    fn set_key_state(&mut self, key: Physical, is_down: bool) {
        let _ = self.0.send(Stroke::Key(key, is_down));
    }
}

pub(super) struct Keyboard {
    strokes: Receiver<Stroke>,
    translator: Translator,
    was_active: bool,
}

impl Keyboard {
    pub fn attach(window: &mut Window) -> Self {
        let (sender, strokes) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Self { strokes, translator: Translator::new(OperatingSystem::from_target_os()), was_active: false }
    }

    pub fn modifiers(&self) -> Modifiers {
        self.translator.modifiers()
    }

    pub fn drain(&mut self, is_active: bool, events: &mut Vec<Event>) {
        for stroke in self.strokes.try_iter() {
            self.translator.translate(stroke, events);
        }
        // Keys that are let go in another window, as after Alt+Tab, would stay down here.
        if std::mem::replace(&mut self.was_active, is_active) && !is_active {
            for key in self.translator.held.clone() {
                self.translator.translate(Stroke::Key(key, false), events);
            }
        }
    }
}

struct Translator {
    system: OperatingSystem,
    held: Vec<Physical>,
    /// The key that the next character comes from, if minifb knows it.
    typing: Option<Physical>,
}

impl Translator {
    fn new(system: OperatingSystem) -> Self {
        Self { system, held: Vec::new(), typing: None }
    }

    fn modifiers(&self) -> Modifiers {
        let either = |left, right| self.held.contains(&left) || self.held.contains(&right);
        let ctrl = either(Physical::LeftCtrl, Physical::RightCtrl);
        let mac_cmd = self.system.is_mac() && either(Physical::LeftSuper, Physical::RightSuper);
        let shift = either(Physical::LeftShift, Physical::RightShift);
        Modifiers { alt: false, ctrl, shift, mac_cmd, command: if self.system.is_mac() { mac_cmd } else { ctrl } }
    }

    fn translate(&mut self, stroke: Stroke, events: &mut Vec<Event>) {
        match stroke {
            Stroke::Key(key, is_down) => self.key(key, is_down, events),
            Stroke::Character(character) => self.character(character, events),
        }
    }

    fn key(&mut self, physical: Physical, pressed: bool, events: &mut Vec<Event>) {
        let before = self.modifiers();
        self.held.retain(|&key| key != physical);
        self.held.extend(pressed.then_some(physical));
        let modifiers = self.modifiers();
        if modifiers != before {
            events.push(Event::ModifiersChanged(modifiers));
        }
        let key = self.logical(physical);
        self.typing = (pressed && key.is_some()).then_some(physical);
        let waits_for_its_character = pressed && modifiers.command && is_letter(physical);
        if let Some(key) = key
            && !waits_for_its_character
        {
            events.push(key_event(key, pressed, modifiers));
        }
    }

    fn character(&mut self, character: char, events: &mut Vec<Event>) {
        let (modifiers, source) = (self.modifiers(), self.typing.take());
        let is_mac_function_key = ('\u{f700}'..='\u{f8ff}').contains(&character);
        let is_printable = !character.is_control() && !is_mac_function_key;
        if modifiers.command && is_printable && self.system == OperatingSystem::Windows {
            // Ctrl alone types nothing printable there, so this is AltGr. Its key was no shortcut: `}` is on Ctrl+0.
            events.pop_if(|event| source.is_some() && matches!(event, Event::Key { pressed: true, .. }));
            events.push(Event::Text(character.into()));
        } else if modifiers.command {
            // Ctrl+Backspace types the same character as Ctrl+H, but has been reported as a key already.
            if let Some(key) = key_of(character)
                && source.is_none_or(is_letter)
            {
                events.extend([true, false].map(|pressed| key_event(key, pressed, modifiers)));
            }
        } else if is_printable {
            events.push(Event::Text(character.into()));
        }
    }

    fn logical(&self, key: Physical) -> Option<Key> {
        let is_shortcut_by_place = self.system != OperatingSystem::Nix && self.modifiers().command;
        match key {
            // Where a German keyboard has + and -.
            Physical::RightBracket if is_shortcut_by_place => Some(Key::Plus),
            Physical::Slash if is_shortcut_by_place => Some(Key::Minus),
            Physical::NumPadPlus => Some(Key::Plus),
            Physical::NumPadMinus => Some(Key::Minus),
            Physical::NumPadEnter => Some(Key::Enter),
            Physical::Equal => Some(Key::Equals),
            // minifb and egui agree on the other names.
            _ if key <= Physical::Tab => Key::from_name(format!("{key:?}").trim_start_matches("Key")),
            _ => None,
        }
    }
}

/// Ctrl+A types the character 1, and so on.
fn key_of(character: char) -> Option<Key> {
    let symbol = match character {
        '\u{1}'..='\u{1a}' => char::from(b'A' - 1 + character as u8),
        other => other.to_ascii_uppercase(),
    };
    Key::from_name(symbol.encode_utf8(&mut [0; 4]))
}

fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

fn is_letter(key: Physical) -> bool {
    (Physical::A..=Physical::Z).contains(&key)
}

#[cfg(test)]
mod tests {
    use OperatingSystem::{Nix, Windows};

    use super::Stroke::Character;
    use super::*;

    fn down(key: Physical) -> Stroke {
        Stroke::Key(key, true)
    }

    /// The texts and key presses that the strokes give.
    fn heard(system: OperatingSystem, strokes: impl IntoIterator<Item = Stroke>) -> Vec<String> {
        let (mut translator, mut events) = (Translator::new(system), Vec::new());
        strokes.into_iter().for_each(|stroke| translator.translate(stroke, &mut events));
        let describe = |event| match event {
            Event::Text(text) => Some(format!("'{text}'")),
            Event::Key { key, pressed: true, modifiers, .. } => {
                Some(format!("{}{key:?}", if modifiers.command { "Ctrl+" } else { "" }))
            }
            _ => None,
        };
        events.into_iter().filter_map(describe).collect()
    }

    #[test]
    fn a_shortcut_follows_the_layout_and_not_the_place_of_the_key() {
        assert_eq!(heard(Windows, [down(Physical::LeftCtrl), down(Physical::Y), Character('\u{1a}')]), ["Ctrl+Z"]);
        assert_eq!(heard(Nix, [down(Physical::LeftCtrl), Character('+')]), ["Ctrl+Plus"]);
    }

    #[test]
    fn alt_gr_types_on_windows_although_it_looks_like_ctrl() {
        let strokes =
            [down(Physical::LeftCtrl), down(Physical::Key0), Character('}'), down(Physical::Q), Character('@')];
        assert_eq!(heard(Windows, strokes), ["'}'", "'@'"]);
        assert_eq!(heard(Windows, [down(Physical::LeftCtrl), down(Physical::Key0)]), ["Ctrl+Num0"]);
    }

    #[test]
    fn control_characters_are_never_text_or_a_second_key() {
        assert_eq!(heard(Nix, [down(Physical::Enter), Character('\r'), Character('ü')]), ["Enter", "'ü'"]);
        let strokes = [down(Physical::LeftCtrl), down(Physical::Backspace), Character('\u{8}')];
        assert_eq!(heard(Nix, strokes), ["Ctrl+Backspace"]);
    }

    #[test]
    fn the_keys_for_editing_and_stepping_have_names() {
        use Physical::*;
        for key in [Left, Right, Up, Down, Home, End, PageUp, PageDown, Tab, Escape, Delete, Space, F5, F11, Key0] {
            assert!(Translator::new(Nix).logical(key).is_some(), "{key:?}");
        }
    }
}
