//! AccessKit, which describes the views to the screen readers of Windows and macOS.

use egui_winit::accesskit_winit::{Event, WindowEvent};

use super::{Frames, Message};

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::ScreenReader(event.window_event)
    }
}

/// The description costs time in every frame, so it is made only while somebody listens.
pub(super) fn obey(event: WindowEvent, frames: &mut Frames) {
    match event {
        WindowEvent::InitialTreeRequested => {
            frames.context().enable_accesskit();
            frames.context().request_repaint();
        }
        WindowEvent::ActionRequested(request) => frames.push(egui::Event::AccessKitActionRequest(request)),
        WindowEvent::AccessibilityDeactivated => frames.context().disable_accesskit(),
    }
}
