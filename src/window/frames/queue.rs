//! Input that waits for its frame.
//!
//! egui looks at a frame's events all at once, by the layout of the frame before. On a slow computer a click and the
//! typing after it can arrive together, so the queue deals them out to several frames.

use std::collections::VecDeque;

use egui::{Event, Key};

/// A dialog needs this many frames to appear and take the focus. Input that was typed ahead waits for them.
const SETTLING_FRAMES: u8 = 3;

#[derive(Default)]
pub(super) struct Queue {
    events: VecDeque<Event>,
    /// The frames that are still to run without input.
    settling: u8,
}

impl Queue {
    /// A paste stays empty until its turn, since a copy may be waiting before it.
    pub fn push(&mut self, event: Event) {
        self.events.push_back(clipboard_command(&event).unwrap_or(event));
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Whether there is more than movement, which can wait for the next regular frame.
    pub fn is_urgent(&self) -> bool {
        self.events.iter().any(|event| !matches!(event, Event::PointerMoved(_) | Event::Touch { .. }))
    }

    /// The events for one frame.
    pub fn take_batch(&mut self) -> Vec<Event> {
        if self.settling > 0 && !self.events.iter().all(is_passive) {
            self.settling -= 1;
            return Vec::new();
        }
        let count = self.events.iter().position(stands_alone).map_or(self.events.len(), |index| index.max(1));
        let batch: Vec<Event> = self.events.drain(..count).collect();
        self.settling =
            if batch.iter().any(may_open_dialog) { SETTLING_FRAMES } else { self.settling.saturating_sub(1) };
        batch
    }
}

fn clipboard_command(event: &Event) -> Option<Event> {
    let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    let is_shortcut = modifiers.command && !modifiers.alt;
    match key {
        Key::C | Key::Insert if is_shortcut => Some(Event::Copy),
        Key::X if is_shortcut => Some(Event::Cut),
        Key::V if is_shortcut => Some(Event::Paste(String::new())),
        Key::Insert if modifiers.shift => Some(Event::Paste(String::new())),
        _ => None,
    }
}

fn is_passive(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerMoved(_) | Event::PointerGone | Event::ModifiersChanged(_) | Event::Key { pressed: false, .. }
    )
}

fn may_open_dialog(event: &Event) -> bool {
    match event {
        Event::PointerButton { pressed, .. } => !pressed,
        Event::Key { pressed: true, key, modifiers, .. } => {
            modifiers.command || matches!(key, Key::Enter | Key::Escape) || (Key::F1..=Key::F12).contains(key)
        }
        _ => false,
    }
}

/// A click or a shortcut gets a frame of its own, since it may change where later input goes.
fn stands_alone(event: &Event) -> bool {
    match event {
        Event::PointerButton { .. } | Event::Paste(_) | Event::Cut | Event::Copy => true,
        Event::Key { pressed: true, key, modifiers, .. } => modifiers.command || !only_types(*key),
        _ => false,
    }
}

/// The signs, digits and letters, and the keys that go with them.
fn only_types(key: Key) -> bool {
    (Key::Colon..=Key::Z).contains(&key) || matches!(key, Key::Space | Key::ShiftLeft | Key::ShiftRight)
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, PointerButton, Pos2};

    use super::*;

    fn queue_of(events: impl IntoIterator<Item = Event>) -> Queue {
        let mut queue = Queue::default();
        events.into_iter().for_each(|event| queue.push(event));
        queue
    }

    #[test]
    fn each_half_of_a_click_has_its_own_frame_and_typing_waits_for_a_dialog() {
        let button = |pressed| Event::PointerButton {
            pos: Pos2::ZERO,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let text = |text: &str| Event::Text(text.into());
        let mut queue = queue_of([text("a"), text("b"), button(true), button(false), text("c")]);
        let sizes: Vec<usize> = (0..8).map(|_| queue.take_batch().len()).collect();
        assert_eq!(sizes, [2, 1, 1, 0, 0, 0, 1, 0]);
    }

    fn press(key: Key, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    }

    #[test]
    fn a_line_of_code_takes_one_frame_and_the_key_that_ends_it_another() {
        let keys = [Key::A, Key::Period, Key::ShiftLeft, Key::Num8, Key::Space, Key::Semicolon, Key::Enter];
        let mut queue = queue_of(keys.map(|key| press(key, Modifiers::NONE)));
        assert_eq!([queue.take_batch().len(), queue.take_batch().len()], [6, 1]);
    }

    #[test]
    fn the_clipboard_has_its_keys_but_not_with_alt_gr() {
        let heard = |event| queue_of([event]).take_batch();
        assert_eq!(heard(press(Key::C, Modifiers::COMMAND)), [Event::Copy]);
        assert_eq!(heard(press(Key::Insert, Modifiers::SHIFT)), [Event::Paste(String::new())]);
        let alt_gr = press(Key::V, Modifiers::COMMAND | Modifiers::ALT);
        assert_eq!(heard(alt_gr.clone()), [alt_gr]);
    }
}
