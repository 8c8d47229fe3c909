//! The one bridge between egui and a minifb window. Knows nothing of what the views show.
//!
//! The calling thread owns the window and only gathers input and shows finished frames. The views run on a thread of
//! their own, so that a slow frame loses no input.

mod keyboard;
mod pointer;
mod raster;
mod views;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use egui::{CursorIcon, Vec2};
use minifb::{CursorStyle, ScaleMode, UseGPU, Window, WindowOptions};

use super::Preferences;
use keyboard::Keyboard;
use pointer::Pointer;
use raster::Frame;

/// The size at which a window opens, in points.
const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// How long the window counts as in use after the last input.
const ATTENTION: Duration = Duration::from_secs(3);
const POLL_IN_USE: Duration = Duration::from_millis(2);
const POLL_IDLE: Duration = Duration::from_millis(16);
/// Where input wakes the window, only its closing has to be looked for.
const POLL_IDLE_IF_WOKEN: Duration = Duration::from_millis(100);
const VIEWS_STACK_BYTES: usize = 16 << 20;

/// What a window shows.
pub(crate) trait App: Send {
    /// Lays out one frame. It is called only after input, or when a repaint was asked for.
    fn ui(&mut self, ui: &mut egui::Ui);

    /// The window has been closed; there will be no further frame.
    fn closed(&mut self) {}
}

/// No window could be opened, for the reason that the system gave.
#[derive(Debug)]
pub(crate) struct NoDisplay(pub String);

/// From the window to the views. Positions are in pixels.
enum Input {
    Event(egui::Event),
    Resized([usize; 2]),
    /// Paste was asked for; the views' thread holds the clipboard.
    Paste,
    /// Another thread, or the last frame, wants a repaint by then.
    RepaintAt(Instant),
    Closed,
}

/// From the views to the window.
enum Output {
    Frame(Frame, CursorIcon),
    Title(String),
    /// Not from the views, but from the system: there is input.
    Wake,
}

/// The screen, as far as it can be known before a window exists.
struct Screen {
    /// Pixels for each point.
    scale: f32,
    size: Vec2,
}

/// Shows `app` until its window is closed. On macOS this must be called on the main thread.
pub(crate) fn run(title: &str, preferences: Preferences, app: &mut dyn App) -> Result<(), NoDisplay> {
    let mut pointer = Pointer::new();
    let screen = pointer.screen().unwrap_or(Screen { scale: 1.0, size: Vec2::INFINITY });
    let chosen_scale = std::env::var("HAMSTER_SCALE").ok().and_then(|scale| scale.parse().ok());
    let scale = chosen_scale.filter(|scale| (0.5..=4.0).contains(scale)).unwrap_or(screen.scale);
    let size = (SIZE * scale).min(screen.size);
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..Default::default()
    };
    let mut window = Window::new(&without_controls(title), size.x as usize, size.y as usize, options)
        .map_err(|error| NoDisplay(format!("{error:?}")))?;
    window.set_target_fps(0);
    #[cfg(target_os = "linux")]
    set_icon(&mut window);

    let (inputs, inbox) = mpsc::channel();
    let (outbox, outputs) = mpsc::sync_channel(1);
    let waker = outbox.clone();
    pointer.attach(&window, Box::new(move || drop(waker.try_send(Output::Wake))));
    let mailbox = views::Mailbox { inbox, wake: inputs.clone(), outbox };
    std::thread::scope(|scope| {
        let views = std::thread::Builder::new()
            .name("views".into())
            .stack_size(VIEWS_STACK_BYTES)
            .spawn_scoped(scope, move || views::run(app, preferences, scale, mailbox))
            .map_err(|error| NoDisplay(error.to_string()))?;
        pump(window, pointer, &inputs, outputs, || views.is_finished());
        let _ = inputs.send(Input::Closed);
        Ok(())
    })
}

/// Carries input to the views and their frames to the screen, until either side ends.
fn pump(
    mut window: Window,
    mut pointer: Pointer,
    inputs: &Sender<Input>,
    outputs: Receiver<Output>,
    views_ended: impl Fn() -> bool,
) {
    let mut keyboard = Keyboard::attach(&mut window);
    // On Windows minifb repaints from this buffer at any time, so it lives until the next one has been handed over.
    let mut shown: Option<Frame> = None;
    let mut size = [0, 0];
    let mut last_input = Instant::now();
    let poll_idle = if pointer.wakes() { POLL_IDLE_IF_WOKEN } else { POLL_IDLE };
    while window.is_open() && !views_ended() {
        let patience = if last_input.elapsed() < ATTENTION { POLL_IN_USE } else { poll_idle };
        let mut fresh = None;
        match outputs.recv_timeout(patience) {
            Ok(Output::Frame(frame, cursor)) => {
                window.set_cursor_style(cursor_style(cursor));
                fresh = Some(frame);
            }
            Ok(Output::Title(title)) => window.set_title(&without_controls(&title)),
            Ok(Output::Wake) => last_input = Instant::now(),
            Err(_) => {}
        }
        match fresh.as_ref().or(shown.as_ref().filter(|_| pointer.take_exposure())) {
            Some(frame) => {
                if let Err(error) = window.update_with_buffer(&frame.pixels, frame.width, frame.height) {
                    log::warn!("a frame was not shown: {error:?}");
                }
            }
            None => window.update(),
        }
        shown = fresh.or(shown);

        let mut news = Vec::new();
        let now: [usize; 2] = window.get_size().into();
        if now != size && !now.contains(&0) {
            size = now;
            news.push(Input::Resized(size));
        }
        news.extend(pointer.events(&window, keyboard.modifiers()).into_iter().map(Input::Event));
        keyboard.drain(window.is_active(), &mut news);
        for input in news {
            last_input = Instant::now();
            let _ = inputs.send(input);
        }
    }
    drop(window);
}

/// Other systems take the icon from the program's file.
#[cfg(target_os = "linux")]
fn set_icon(window: &mut Window) {
    let (side, pixels) = crate::render::icon();
    let argb = pixels.into_iter().map(|[red, green, blue, alpha]| u32::from_be_bytes([alpha, red, green, blue]).into());
    let words: Vec<u64> = [side as u64; 2].into_iter().chain(argb).collect();
    if let Ok(icon) = minifb::Icon::try_from(&words[..]) {
        window.set_icon(icon);
    }
}

/// A title may hold a file's name, and minifb refuses a NUL.
fn without_controls(title: &str) -> String {
    title.replace(char::is_control, " ")
}

fn cursor_style(cursor: CursorIcon) -> CursorStyle {
    use CursorIcon::*;
    match cursor {
        Text => CursorStyle::Ibeam,
        Crosshair | Cell => CursorStyle::Crosshair,
        Grabbing | Move | AllScroll => CursorStyle::ResizeAll,
        ResizeHorizontal | ResizeColumn | ResizeEast | ResizeWest => CursorStyle::ResizeLeftRight,
        ResizeVertical | ResizeRow | ResizeNorth | ResizeSouth => CursorStyle::ResizeUpDown,
        _ => CursorStyle::Arrow,
    }
}
