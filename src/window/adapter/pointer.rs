//! The mouse as egui's events, with positions in pixels.
//!
//! minifb offers only the mouse's present state, so a click between two looks is lost. On X11 the events are taken
//! from the server instead; elsewhere the window looks often.

use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, Vec2, vec2};
use minifb::{MouseButton, MouseMode, Window};

use super::Screen;

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Primary),
    (MouseButton::Right, PointerButton::Secondary),
    (MouseButton::Middle, PointerButton::Middle),
];
/// What minifb reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };

/// Called on any thread whenever the window gets input.
pub(super) type Waker = Box<dyn Fn() + Send>;

/// A system's own stream of pointer events.
pub(super) trait Listener {
    fn screen(&self) -> Screen;

    /// Starts to listen to the window; false if that is not possible.
    fn attach(&mut self, window: &Window, wake: Waker) -> bool;

    fn events(&mut self, modifiers: Modifiers) -> Vec<Event>;

    /// Whether a part of the window has been uncovered since the last call.
    fn take_exposure(&mut self) -> bool;
}

pub(super) struct Pointer {
    listener: Option<Box<dyn Listener>>,
    position: Option<Pos2>,
    held: [bool; BUTTONS.len()],
}

impl Pointer {
    pub fn new() -> Self {
        #[cfg(all(unix, not(target_os = "macos")))]
        let listener = super::x11::connect();
        #[cfg(not(all(unix, not(target_os = "macos"))))]
        let listener = None;
        Self { listener, position: None, held: Default::default() }
    }

    pub fn screen(&self) -> Option<Screen> {
        self.listener.as_ref().map(|listener| listener.screen())
    }

    pub fn attach(&mut self, window: &Window, wake: Waker) {
        self.listener.take_if(|listener| !listener.attach(window, wake));
    }

    /// Whether the waker is in use.
    pub fn wakes(&self) -> bool {
        self.listener.is_some()
    }

    pub fn take_exposure(&mut self) -> bool {
        self.listener.as_mut().is_some_and(|listener| listener.take_exposure())
    }

    pub fn events(&mut self, window: &Window, modifiers: Modifiers) -> Vec<Event> {
        match &mut self.listener {
            Some(listener) => listener.events(modifiers),
            None => self.poll(window, modifiers),
        }
    }

    fn poll(&mut self, window: &Window, modifiers: Modifiers) -> Vec<Event> {
        let mut events = Vec::new();
        let mode = if self.held.contains(&true) { MouseMode::Pass } else { MouseMode::Discard };
        let position = window.get_unscaled_mouse_pos(mode).map(Pos2::from);
        if position != std::mem::replace(&mut self.position, position) {
            events.push(position.map_or(Event::PointerGone, Event::PointerMoved));
        }
        let Some(pos) = position else { return events };
        for (held, (physical, button)) in self.held.iter_mut().zip(BUTTONS) {
            let pressed = window.get_mouse_down(physical);
            if pressed != std::mem::replace(held, pressed) {
                events.push(Event::PointerButton { pos, button, pressed, modifiers });
            }
        }
        events.extend(window.get_scroll_wheel().map(|(x, y)| wheel(vec2(x, y) / NOTCH, modifiers)));
        events
    }
}

pub(super) fn wheel(notches: Vec2, modifiers: Modifiers) -> Event {
    let (unit, phase, source) = (MouseWheelUnit::Line, TouchPhase::Move, MouseWheelSource::Wheel);
    Event::MouseWheel { unit, delta: notches, phase, source, modifiers }
}
