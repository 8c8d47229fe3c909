//! The keys that mean more on Windows or macOS than egui-winit knows.

use egui::os::OperatingSystem;
use winit::event::KeyEvent;
use winit::keyboard::ModifiersState;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

#[derive(Debug, PartialEq)]
pub(super) enum Meaning {
    Usual,
    Text(String),
    Close,
    Minimise,
}

pub(super) fn meaning(key: &KeyEvent, modifiers: ModifiersState) -> Meaning {
    if !key.state.is_pressed() {
        return Meaning::Usual;
    }
    meaning_on(OperatingSystem::from_target_os(), modifiers, key.logical_key.to_text(), key.text_with_all_modifiers())
}

/// `label` is what the key types without Ctrl, and `typed` what the system makes of it with all that is held.
fn meaning_on(system: OperatingSystem, modifiers: ModifiersState, label: Option<&str>, typed: Option<&str>) -> Meaning {
    match system {
        // Windows takes the left Ctrl and Alt for AltGr, and egui-winit would drop the text as a shortcut's.
        OperatingSystem::Windows if modifiers.control_key() && modifiers.alt_key() => match typed {
            Some(text) if !text.is_empty() && !text.contains(char::is_control) => Meaning::Text(text.to_owned()),
            _ => Meaning::Usual,
        },
        OperatingSystem::Mac if modifiers == ModifiersState::SUPER => match label {
            Some("q" | "Q") => Meaning::Close,
            Some("m" | "M") => Meaning::Minimise,
            _ => Meaning::Usual,
        },
        _ => Meaning::Usual,
    }
}

/// Alt alone types nothing, except on a Mac, where it gives the brackets.
pub(super) fn is_menu_key(modifiers: ModifiersState) -> bool {
    modifiers.alt_key() && !cfg!(target_os = "macos")
}

#[cfg(test)]
mod tests {
    use OperatingSystem::{Mac, Nix, Windows};

    use super::*;

    #[test]
    fn ctrl_and_alt_type_what_alt_gr_does_on_windows_only() {
        let both = ModifiersState::CONTROL | ModifiersState::ALT;
        assert_eq!(meaning_on(Windows, both, Some("7"), Some("{")), Meaning::Text("{".into()));
        assert_eq!(meaning_on(Windows, both, Some("s"), None), Meaning::Usual);
        assert_eq!(meaning_on(Windows, ModifiersState::CONTROL, Some(" "), Some(" ")), Meaning::Usual);
        assert_eq!(meaning_on(Nix, both, Some("7"), Some("7")), Meaning::Usual);
    }

    #[test]
    fn cmd_q_asks_to_close_on_a_mac() {
        assert_eq!(meaning_on(Mac, ModifiersState::SUPER, Some("q"), Some("q")), Meaning::Close);
        assert_eq!(meaning_on(Mac, ModifiersState::ALT, Some("«"), Some("«")), Meaning::Usual);
        assert_eq!(meaning_on(Windows, ModifiersState::SUPER, Some("q"), Some("q")), Meaning::Usual);
    }
}
