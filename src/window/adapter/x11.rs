//! What minifb does not pass on under X11: every press and release of a button, uncovered parts, and the screen's DPI.
//!
//! Only one client may listen to a window's buttons, so an invisible child window is laid over minifb's.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use egui::{Event, Modifiers, PointerButton, pos2, vec2};
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask, KeyButMask,
    NotifyMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::Screen;
use super::pointer::{Listener, Waker, wheel};

/// Larger than any window, so that the child never has to be resized.
const COVER_SIDE: u16 = i16::MAX as u16;
const USUAL_DPI: f32 = 96.0;

pub(super) fn connect() -> Option<Box<dyn Listener>> {
    let (connection, screen) = x11rb::connect(None).inspect_err(|error| log::debug!("no X server: {error}")).ok()?;
    Some(Box::new(Server { connection: Arc::new(connection), screen, events: None, is_exposed: false }))
}

struct Server {
    connection: Arc<RustConnection>,
    screen: usize,
    events: Option<Receiver<XEvent>>,
    is_exposed: bool,
}

impl Server {
    fn dpi(&self) -> Option<f32> {
        let root = self.connection.setup().roots[self.screen].root;
        let request =
            self.connection.get_property(false, root, AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING, 0, 1 << 16);
        let resources = request.ok()?.reply().ok()?.value;
        String::from_utf8_lossy(&resources).lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok())
    }

    fn cover(&self, window: u32) -> Result<(), Box<dyn Error>> {
        // Keys and sizes still come through minifb; hearing of them here only wakes the window.
        let news = EventMask::EXPOSURE | EventMask::KEY_PRESS | EventMask::STRUCTURE_NOTIFY;
        self.connection
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(news))?
            .check()?;
        let buttons = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
        let listen = CreateWindowAux::new().event_mask(buttons | EventMask::POINTER_MOTION | EventMask::LEAVE_WINDOW);
        let (cover, class) = (self.connection.generate_id()?, WindowClass::INPUT_ONLY);
        self.connection.create_window(0, cover, window, 0, 0, COVER_SIDE, COVER_SIDE, 0, class, 0, &listen)?.check()?;
        Ok(self.connection.map_window(cover)?.check()?)
    }

    /// Passes the server's events on from a thread that ends with the window.
    fn relay(&mut self, wake: Waker) -> Result<(), Box<dyn Error>> {
        let (connection, (sender, events)) = (self.connection.clone(), mpsc::channel());
        std::thread::Builder::new().name("x11".into()).spawn(move || {
            while let Ok(event) = connection.wait_for_event() {
                if matches!(event, XEvent::DestroyNotify(_)) || sender.send(event).is_err() {
                    break;
                }
                wake();
            }
        })?;
        self.events = Some(events);
        Ok(())
    }
}

impl Listener for Server {
    fn screen(&self) -> Screen {
        let screen = &self.connection.setup().roots[self.screen];
        let scale = self.dpi().filter(|dpi| dpi.is_finite()).map_or(1.0, |dpi| (dpi / USUAL_DPI).clamp(1.0, 4.0));
        Screen { scale, size: vec2(screen.width_in_pixels.into(), screen.height_in_pixels.into()) }
    }

    fn attach(&mut self, window: &minifb::Window, wake: Waker) -> bool {
        let id = window.get_window_handle().addr() as u32;
        self.cover(id)
            .and_then(|()| self.relay(wake))
            .inspect_err(|error| log::debug!("the mouse will be polled: {error}"))
            .is_ok()
    }

    fn events(&mut self, modifiers: Modifiers) -> Vec<Event> {
        let mut events = Vec::new();
        for event in self.events.iter().flat_map(Receiver::try_iter) {
            match event {
                XEvent::MotionNotify(to) => {
                    events.push(Event::PointerMoved(pos2(to.event_x.into(), to.event_y.into())))
                }
                XEvent::ButtonPress(press) => events.extend(button(&press, true, modifiers)),
                XEvent::ButtonRelease(release) => events.extend(button(&release, false, modifiers)),
                XEvent::LeaveNotify(leave) if leave.mode == NotifyMode::NORMAL && !is_dragging(leave.state) => {
                    events.push(Event::PointerGone);
                }
                XEvent::Expose(_) => self.is_exposed = true,
                _ => {}
            }
        }
        events
    }

    fn take_exposure(&mut self) -> bool {
        std::mem::take(&mut self.is_exposed)
    }
}

fn is_dragging(state: KeyButMask) -> bool {
    state.intersects(KeyButMask::BUTTON1 | KeyButMask::BUTTON2 | KeyButMask::BUTTON3)
}

fn button(event: &ButtonPressEvent, pressed: bool, modifiers: Modifiers) -> Vec<Event> {
    let (ctrl, shift) = (event.state.contains(KeyButMask::CONTROL), event.state.contains(KeyButMask::SHIFT));
    let modifiers = Modifiers { ctrl, command: ctrl, shift, ..modifiers };
    let pos = pos2(event.event_x.into(), event.event_y.into());
    let click = |button| Event::PointerButton { pos, button, pressed, modifiers };
    let event = match event.detail {
        1 => click(PointerButton::Primary),
        2 => click(PointerButton::Middle),
        3 => click(PointerButton::Secondary),
        4 if pressed => wheel(vec2(0.0, 1.0), modifiers),
        5 if pressed => wheel(vec2(0.0, -1.0), modifiers),
        6 if pressed => wheel(vec2(1.0, 0.0), modifiers),
        7 if pressed => wheel(vec2(-1.0, 0.0), modifiers),
        _ => return Vec::new(),
    };
    // The pointer may have stood still since before the window opened.
    vec![Event::PointerMoved(pos), event]
}
