//! The workbench's window: winit for input, softbuffer for pixels. Knows nothing of what the views show.
//!
//! winit allows one event loop in a process, on the main thread. A watched run therefore has [`super::adapter`].

#[cfg(any(windows, target_os = "macos"))]
pub(super) mod file_dialog;
mod keyboard;
mod placement;
#[cfg(any(windows, target_os = "macos"))]
mod screen_reader;

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use egui::ViewportId;
use softbuffer::{SoftBufferError, Surface};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Icon, Window, WindowAttributes, WindowId};

use super::frames::{self, Area, Frame, Frames};
use super::{App, Preferences, WindowError, app_icon, native};
use keyboard::Meaning;
use placement::Placement;

/// By this name a desktop groups the program's windows, and a launcher finds them.
#[cfg(not(target_os = "macos"))]
const CLASS: &str = "hamster";

/// From any thread to the event loop.
enum Message {
    RepaintAt(Instant),
    #[cfg(any(windows, target_os = "macos"))]
    ScreenReader(egui_winit::accesskit_winit::WindowEvent),
}

/// Shows `app` until its window is closed.
pub(super) fn run(title: &str, preferences: Preferences, app: &mut dyn App) -> Result<(), WindowError> {
    let event_loop = event_loop()?;
    let waker = event_loop.create_proxy();
    let frames = Frames::new(preferences, move |time| drop(waker.send_event(Message::RepaintAt(time))));
    let mut shell = Shell {
        title,
        app,
        frames,
        #[cfg(any(windows, target_os = "macos"))]
        proxy: event_loop.create_proxy(),
        open: None,
        failure: None,
    };
    event_loop.run_app(&mut shell).map_err(|error| WindowError::new(error.to_string()))?;
    shell.failure.map_or(Ok(()), Err)
}

fn event_loop() -> Result<EventLoop<Message>, WindowError> {
    // winit panics without these two.
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("DISPLAY").is_some() {
        xkbcommon_dl::xkbcommon_option().ok_or_else(|| WindowError::new("libxkbcommon.so"))?;
        xkbcommon_dl::x11::xkbcommon_x11_option().ok_or_else(|| WindowError::new("libxkbcommon-x11.so"))?;
    }
    let mut builder = EventLoop::with_user_event();
    // The Quit of winit's own menu ends the process without asking, and would take Cmd+Q.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    builder.build().map_err(|error| WindowError::new(reason_of(&error)))
}

/// winit's own text starts with a place in its source, and leaves out which library failed to load.
fn reason_of(error: &winit::error::EventLoopError) -> String {
    let (text, details) = (error.to_string(), format!("{error:?}"));
    if details.contains("LibraryOpenError") {
        return details;
    }
    text.split_once(": ").map_or(text.as_str(), |(_, reason)| reason).to_owned()
}

struct Shell<'a> {
    title: &'a str,
    app: &'a mut dyn App,
    frames: Frames,
    #[cfg(any(windows, target_os = "macos"))]
    proxy: winit::event_loop::EventLoopProxy<Message>,
    open: Option<OpenWindow>,
    failure: Option<WindowError>,
}

struct OpenWindow {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    translator: egui_winit::State,
    modifiers: ModifiersState,
    chosen_scale: Option<f32>,
    /// A minimised window has no size on Windows, and keeps its layout at this one.
    last_size: [usize; 2],
}

impl Shell<'_> {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let chosen_scale = frames::chosen_scale();
        let placement = Placement::on(event_loop, chosen_scale, native::settings().window);
        let window = Rc::new(event_loop.create_window(placement.apply(attributes(self.title)))?);
        let surface = Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?;
        let context = self.frames.context().clone();
        let mut translator = egui_winit::State::new(context, ViewportId::ROOT, &window, None, None, None);
        translator.set_clipboard_shortcuts(false);
        // This must happen while the window is hidden, and maximising shows it.
        #[cfg(any(windows, target_os = "macos"))]
        translator.init_accesskit(event_loop, &window, self.proxy.clone());
        #[cfg(any(windows, target_os = "macos"))]
        file_dialog::belong_to(&window);
        window.set_visible(true);
        if placement.fills_screen {
            window.set_maximized(true);
        }
        let (modifiers, last_size) = (ModifiersState::empty(), placement.size.map(|side| side as usize));
        self.open = Some(OpenWindow { window, surface, translator, modifiers, chosen_scale, last_size });
        Ok(())
    }

    /// Runs frames until the waiting input is used up, and shows the last.
    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        let area = open.area();
        while !event_loop.exiting() {
            let mut outcome = self.frames.run(self.app, area, open.translator.take_egui_input(&open.window));
            if let Some(ime) = &mut outcome.platform.ime {
                ime.cursor_rect = ime.cursor_rect * (area.scale / open.window.scale_factor() as f32);
            }
            open.translator.handle_platform_output(&open.window, outcome.platform);
            if let Some(title) = outcome.title {
                open.window.set_title(&title);
            }
            if outcome.closes {
                event_loop.exit();
            } else if let Some(frame) = outcome.frame {
                return open.show(&frame).unwrap_or_else(|error| log::warn!("a frame was not shown: {error}"));
            }
        }
    }
}

fn attributes(title: &str) -> WindowAttributes {
    let icon = app_icon::pixels().and_then(|pixels| Icon::from_rgba(pixels, app_icon::SIDE, app_icon::SIDE).ok());
    let attributes = Window::default_attributes().with_title(title).with_visible(false).with_window_icon(icon.clone());
    #[cfg(windows)]
    let attributes = {
        use winit::platform::windows::WindowAttributesExtWindows;
        attributes.with_class_name(CLASS).with_taskbar_icon(icon)
    };
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, CLASS, CLASS);
    attributes
}

impl OpenWindow {
    fn area(&mut self) -> Area {
        let size = self.window.inner_size();
        if size.width > 0 && size.height > 0 {
            self.last_size = [size.width as usize, size.height as usize];
        }
        Area { pixels: self.last_size, scale: self.chosen_scale.unwrap_or(self.window.scale_factor() as f32) }
    }

    /// Tells the views what they store for the next start.
    fn note_state(&mut self) {
        let viewport = self.translator.egui_input_mut().viewports.entry(ViewportId::ROOT).or_default();
        (viewport.maximized, viewport.minimized) = (Some(self.window.is_maximized()), self.window.is_minimized());
    }

    fn show(&mut self, frame: &Frame) -> Result<(), SoftBufferError> {
        let side = |pixels: usize| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(frame.width), side(frame.height))?;
        let mut buffer = self.surface.buffer_mut()?;
        buffer.iter_mut().zip(&frame.pixels).for_each(|(shown, pixel)| *shown = *pixel);
        buffer.present()
    }

    /// Hands an event to egui's translator, and what comes of it to `frames`.
    fn translate(&mut self, event: &WindowEvent, frames: &mut Frames) {
        if self.translator.on_window_event(&self.window, event).repaint && *event != WindowEvent::RedrawRequested {
            frames.repaint_at(Instant::now());
        }
        let pixels_per_point = egui_winit::pixels_per_point(frames.context(), &self.window);
        for mut event in self.translator.egui_input_mut().events.drain(..) {
            frames::scale_position(&mut event, pixels_per_point);
            if !matches!(event, egui::Event::Text(_)) || !keyboard::is_menu_key(self.modifiers) {
                frames.push(event);
            }
        }
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none()
            && let Err(error) = self.open_window(event_loop)
        {
            self.failure = Some(WindowError::new(error.to_string()));
            event_loop.exit();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        if let WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. } = &event {
            match keyboard::meaning(key, open.modifiers) {
                Meaning::Text(text) => return self.frames.push(egui::Event::Text(text)),
                Meaning::Close => return self.frames.ask_to_close(),
                Meaning::Minimise => return open.window.set_minimized(true),
                Meaning::Usual => {}
            }
        }
        open.translate(&event, &mut self.frames);
        match event {
            WindowEvent::ModifiersChanged(modifiers) => open.modifiers = modifiers.state(),
            WindowEvent::Resized(_) => open.note_state(),
            WindowEvent::CloseRequested => self.frames.ask_to_close(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.draw(event_loop),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        match message {
            Message::RepaintAt(time) => self.frames.repaint_at(time),
            #[cfg(any(windows, target_os = "macos"))]
            Message::ScreenReader(event) => screen_reader::obey(event, &mut self.frames),
        }
    }

    /// Draws here and not on request, since a minimised window gets no redraw but must still write its drafts.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.frames.due().is_some_and(|due| due <= Instant::now()) {
            self.draw(event_loop);
        }
        event_loop.set_control_flow(self.frames.due().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// On macOS this is also the only notice of a Quit from the Dock, and of logging out.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.closed();
        self.open = None;
    }
}
