//! minifb's keys and characters as egui's events, on any keyboard layout.
//!
//! minifb names keys by their place on an American keyboard on some systems, so that Y and Z swap on a German one.
//! Shortcuts with letters are therefore read from the characters that they type.

use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Event, Key, Modifiers};
use minifb::{InputCallback, Key as Physical, Window};

use super::Input;

const IS_MAC: bool = cfg!(target_os = "macos");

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
        Self { strokes, translator: Translator::default(), was_active: false }
    }

    pub fn modifiers(&self) -> Modifiers {
        self.translator.modifiers()
    }

    pub fn drain(&mut self, is_active: bool, inputs: &mut Vec<Input>) {
        for stroke in self.strokes.try_iter() {
            self.translator.translate(stroke, inputs);
        }
        // Keys that are let go in another window, as after Alt+Tab, would stay down here.
        if std::mem::replace(&mut self.was_active, is_active) && !is_active {
            for key in self.translator.held.clone() {
                self.translator.translate(Stroke::Key(key, false), inputs);
            }
        }
    }
}

#[derive(Default)]
struct Translator {
    held: Vec<Physical>,
    /// The key that the next character comes from, if minifb knows it.
    typing: Option<Physical>,
}

impl Translator {
    fn modifiers(&self) -> Modifiers {
        let either = |left, right| self.held.contains(&left) || self.held.contains(&right);
        let ctrl = either(Physical::LeftCtrl, Physical::RightCtrl);
        let alt = either(Physical::LeftAlt, Physical::RightAlt);
        // Windows reports AltGr as Ctrl with Alt.
        let (ctrl, alt) = (ctrl && !alt, alt && !ctrl);
        let mac_cmd = IS_MAC && either(Physical::LeftSuper, Physical::RightSuper);
        let shift = either(Physical::LeftShift, Physical::RightShift);
        Modifiers { alt, ctrl, shift, mac_cmd, command: if IS_MAC { mac_cmd } else { ctrl } }
    }

    fn translate(&mut self, stroke: Stroke, inputs: &mut Vec<Input>) {
        match stroke {
            Stroke::Key(key, is_down) => self.key(key, is_down, inputs),
            Stroke::Character(character) => self.character(character, inputs),
        }
    }

    fn key(&mut self, physical: Physical, pressed: bool, inputs: &mut Vec<Input>) {
        let before = self.modifiers();
        self.held.retain(|&key| key != physical);
        self.held.extend(pressed.then_some(physical));
        let modifiers = self.modifiers();
        if modifiers != before {
            inputs.push(Input::Event(Event::ModifiersChanged(modifiers)));
        }
        let key = logical(physical, modifiers);
        self.typing = (pressed && key.is_some()).then_some(physical);
        match key {
            Some(_) if pressed && modifiers.command && is_letter(physical) => {}
            Some(Key::Insert) if pressed && modifiers.shift => inputs.push(Input::Paste),
            Some(Key::Insert) if pressed && modifiers.ctrl => inputs.push(Input::Event(Event::Copy)),
            Some(key) => inputs.push(key_event(key, pressed, modifiers)),
            None => {}
        }
    }

    fn character(&mut self, character: char, inputs: &mut Vec<Input>) {
        let (modifiers, source) = (self.modifiers(), self.typing.take());
        if modifiers.command {
            // Ctrl+Backspace types the same character as Ctrl+H, but has been reported as a key already.
            if source.is_none_or(is_letter) {
                shortcut(character, modifiers, inputs);
            }
            return;
        }
        // Tools that type text for the user may send a line feed, which is on no keyboard.
        if character == '\n' && source.is_none() {
            return inputs.extend([true, false].map(|pressed| key_event(Key::Enter, pressed, modifiers)));
        }
        let is_mac_function_key = ('\u{f700}'..='\u{f8ff}').contains(&character);
        let is_menu_key = !IS_MAC && modifiers.alt && self.held.contains(&Physical::LeftAlt);
        if !character.is_control() && !is_mac_function_key && !is_menu_key {
            inputs.push(Input::Event(Event::Text(character.into())));
        }
    }
}

fn shortcut(character: char, modifiers: Modifiers, inputs: &mut Vec<Input>) {
    let symbol = match character {
        '\u{1}'..='\u{1a}' => char::from(b'A' - 1 + character as u8),
        other => other.to_ascii_uppercase(),
    };
    match Key::from_name(symbol.encode_utf8(&mut [0; 4])) {
        Some(Key::C) => inputs.push(Input::Event(Event::Copy)),
        Some(Key::X) => inputs.push(Input::Event(Event::Cut)),
        Some(Key::V) => inputs.push(Input::Paste),
        Some(key) => inputs.extend([true, false].map(|pressed| key_event(key, pressed, modifiers))),
        None => {}
    }
}

fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Input {
    Input::Event(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

fn is_letter(key: Physical) -> bool {
    (Physical::A..=Physical::Z).contains(&key)
}

fn logical(key: Physical, modifiers: Modifiers) -> Option<Key> {
    let named_by_place = cfg!(any(windows, target_os = "macos"));
    match key {
        // Where a German keyboard has + and -.
        Physical::RightBracket if named_by_place && modifiers.command => Some(Key::Plus),
        Physical::Slash if named_by_place && modifiers.command => Some(Key::Minus),
        Physical::NumPadPlus => Some(Key::Plus),
        Physical::NumPadMinus => Some(Key::Minus),
        Physical::NumPadEnter => Some(Key::Enter),
        Physical::Equal => Some(Key::Equals),
        // minifb and egui agree on the other names.
        _ if key <= Physical::Tab => Key::from_name(format!("{key:?}").trim_start_matches("Key")),
        _ => None,
    }
}

#[cfg(all(test, not(target_os = "macos")))]
mod tests {
    use super::Stroke::Character;
    use super::*;

    fn down(key: Physical) -> Stroke {
        Stroke::Key(key, true)
    }

    /// The texts and key presses that the strokes give.
    fn heard(strokes: impl IntoIterator<Item = Stroke>) -> Vec<String> {
        let (mut translator, mut inputs) = (Translator::default(), Vec::new());
        strokes.into_iter().for_each(|stroke| translator.translate(stroke, &mut inputs));
        let describe = |input| match input {
            Input::Event(Event::Text(text)) => Some(format!("'{text}'")),
            Input::Event(Event::Key { key, pressed: true, modifiers, .. }) => {
                Some(format!("{}{key:?}", if modifiers.command { "Ctrl+" } else { "" }))
            }
            Input::Paste => Some("paste".into()),
            _ => None,
        };
        inputs.into_iter().filter_map(describe).collect()
    }

    #[test]
    fn a_shortcut_follows_the_layout_and_not_the_place_of_the_key() {
        assert_eq!(heard([down(Physical::LeftCtrl), down(Physical::Y), Character('\u{1a}')]), ["Ctrl+Z"]);
        assert_eq!(heard([down(Physical::LeftCtrl), Character('+')]), ["Ctrl+Plus"]);
        assert_eq!(heard([down(Physical::LeftCtrl), down(Physical::V), Character('\u{16}')]), ["paste"]);
    }

    #[test]
    fn alt_gr_types_braces_and_is_no_shortcut() {
        let strokes = [down(Physical::LeftCtrl), down(Physical::RightAlt), down(Physical::Key7), Character('{')];
        assert_eq!(heard(strokes), ["Num7", "'{'"]);
    }

    #[test]
    fn control_characters_are_never_text_or_a_second_key() {
        assert_eq!(heard([down(Physical::Enter), Character('\r'), Character('ü')]), ["Enter", "'ü'"]);
        let strokes = [down(Physical::LeftCtrl), down(Physical::Backspace), Character('\u{8}')];
        assert_eq!(heard(strokes), ["Ctrl+Backspace"]);
    }

    #[test]
    fn the_keys_for_editing_and_stepping_have_names() {
        use Physical::*;
        for key in [Left, Right, Up, Down, Home, End, PageUp, PageDown, Tab, Escape, Delete, Space, F5, F11, Key0] {
            assert!(logical(key, Modifiers::NONE).is_some(), "{key:?}");
        }
    }
}
