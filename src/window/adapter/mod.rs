//! The minifb window in which a run is watched. A Rust program may open it again and again, which winit forbids.
//!
//! The calling thread owns the window and only gathers input and shows finished frames. The views run on a thread of
//! their own, so that a slow frame loses no click.

mod keyboard;
mod pointer;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::{Duration, Instant};

use egui::{RawInput, Vec2};
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};

use super::frames::{self, Area, Frame, Frames};
use super::{App, Preferences, WindowError};
use keyboard::Keyboard;
use pointer::Pointer;

/// The size at which a window opens, in points.
const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// How long the window counts as in use after the last input.
const ATTENTION: Duration = Duration::from_secs(3);
const POLL_IN_USE: Duration = Duration::from_millis(2);
const POLL_IDLE: Duration = Duration::from_millis(16);
/// Where input wakes the window, only its closing has to be looked for.
const POLL_IDLE_IF_WOKEN: Duration = Duration::from_millis(100);
const VIEWS_STACK_BYTES: usize = 16 << 20;

/// From the window to the views. Positions are in pixels.
enum Input {
    Event(egui::Event),
    Resized([usize; 2]),
    /// Another thread, or the last frame, wants a repaint by then.
    RepaintAt(Instant),
    Closed,
}

/// From the views to the window.
enum Output {
    Frame(Frame),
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
pub(crate) fn run(title: &str, preferences: Preferences, app: &mut (dyn App + Send)) -> Result<(), WindowError> {
    let mut pointer = Pointer::new();
    let screen = pointer.screen().unwrap_or(Screen { scale: 1.0, size: Vec2::INFINITY });
    let scale = frames::chosen_scale().unwrap_or(screen.scale);
    let size = (SIZE * scale).min(screen.size);
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..Default::default()
    };
    let mut window = Window::new(&frames::printable_title(title), size.x as usize, size.y as usize, options)
        .map_err(|error| WindowError::new(format!("{error:?}")))?;
    window.set_target_fps(0);
    #[cfg(target_os = "linux")]
    set_icon(&mut window);

    let (inputs, inbox) = mpsc::channel();
    let (outbox, outputs) = mpsc::sync_channel(1);
    let waker = outbox.clone();
    pointer.attach(&window, Box::new(move || drop(waker.try_send(Output::Wake))));
    let repaints = inputs.clone();
    let views = move || {
        let frames = Frames::new(preferences, move |time| drop(repaints.send(Input::RepaintAt(time))));
        run_views(app, frames, Area { pixels: [size.x as usize, size.y as usize], scale }, &inbox, &outbox);
    };
    std::thread::scope(|scope| {
        let views = std::thread::Builder::new()
            .name("views".into())
            .stack_size(VIEWS_STACK_BYTES)
            .spawn_scoped(scope, views)
            .map_err(|error| WindowError::new(error.to_string()))?;
        pump(window, pointer, &inputs, outputs, || views.is_finished());
        let _ = inputs.send(Input::Closed);
        Ok(())
    })
}

/// Sleeps until there is input or a repaint is due, and runs a frame.
fn run_views(
    app: &mut dyn App,
    mut frames: Frames,
    mut area: Area,
    inbox: &Receiver<Input>,
    outbox: &SyncSender<Output>,
) {
    loop {
        let patience = frames.due().map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        match inbox.recv_timeout(patience) {
            Ok(Input::Event(event)) => frames.push(event),
            Ok(Input::Resized(pixels)) => {
                area.pixels = pixels;
                frames.repaint_at(Instant::now());
            }
            Ok(Input::RepaintAt(time)) => frames.repaint_at(time),
            Ok(Input::Closed) => return app.closed(),
            Err(_) => {
                if let Some(frame) = frames.run(app, area, RawInput::default()).frame {
                    let _ = outbox.send(Output::Frame(frame));
                }
            }
        }
    }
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
            Ok(Output::Frame(frame)) => fresh = Some(frame),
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
        let mut events = pointer.events(&window, keyboard.modifiers());
        keyboard.drain(window.is_active(), &mut events);
        news.extend(events.into_iter().map(Input::Event));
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
    use super::app_icon::{SIDE, pixels};

    let Some(pixels) = pixels() else { return };
    let argb =
        pixels.as_chunks().0.iter().map(|&[red, green, blue, alpha]| u32::from_be_bytes([alpha, red, green, blue]));
    let words: Vec<u64> = [SIDE; 2].into_iter().chain(argb).map(u64::from).collect();
    if let Ok(icon) = minifb::Icon::try_from(&words[..]) {
        window.set_icon(icon);
    }
}
