//! The views' thread: it sleeps until there is input or a repaint is due, runs egui and paints the result.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, OutputCommand, Pos2, RawInput, Rect, ViewportCommand, ViewportId, vec2};

use super::raster::Rasteriser;
use super::{App, Input, Output};
use crate::window::{Preferences, theme};

/// Animations run at no more than 60 frames a second.
const FRAME: Duration = Duration::from_micros(16_600);
/// A dialog needs this many frames to appear and take the focus. Input that was typed ahead waits for them.
const SETTLING_FRAMES: u8 = 3;

pub(super) struct Mailbox {
    pub inbox: Receiver<Input>,
    /// The other end of `inbox`, for egui's requests to repaint.
    pub wake: Sender<Input>,
    pub outbox: SyncSender<Output>,
}

pub(super) fn run(app: &mut dyn App, preferences: Preferences, scale: f32, mailbox: Mailbox) {
    let context = Context::default();
    theme::install(&context);
    preferences.apply(&context);
    let wake = mailbox.wake.clone();
    context.set_request_repaint_callback(move |request| {
        if let Some(time) = Instant::now().checked_add(request.delay) {
            let _ = wake.send(Input::RepaintAt(time));
        }
    });
    let mut views = Views {
        context,
        mailbox,
        rasteriser: Rasteriser::default(),
        clipboard: None,
        events: VecDeque::new(),
        settling: 0,
        size: None,
        scale,
        started: Instant::now(),
        last_frame: Instant::now(),
        due: None,
        is_closing: false,
    };
    let mut saved = preferences;
    // What was typed just before closing still reaches the app, which may have to keep it.
    while !views.is_closing || !views.events.is_empty() {
        views.wait();
        views.frame(app);
        let current = Preferences::of(&views.context);
        if current != saved {
            current.save(&saved);
            saved = current;
        }
    }
    app.closed();
}

struct Views {
    context: Context,
    mailbox: Mailbox,
    rasteriser: Rasteriser,
    /// Opened on first use, and kept: on X11 copied text lives only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    events: VecDeque<Event>,
    /// The frames that are still to run without input.
    settling: u8,
    size: Option<[usize; 2]>,
    scale: f32,
    started: Instant,
    last_frame: Instant,
    due: Option<Instant>,
    is_closing: bool,
}

impl Views {
    /// Returns when there is a reason for a frame.
    fn wait(&mut self) {
        loop {
            let only_moved = self.events.iter().all(|event| matches!(event, Event::PointerMoved(_)));
            let due = if self.is_closing || !only_moved { Some(Instant::now()) } else { self.due };
            let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match self.mailbox.inbox.recv_timeout(patience) {
                Ok(input) => self.receive(input),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn receive(&mut self, input: Input) {
        match input {
            Input::Event(event) => {
                self.events.push_back(event);
                self.repaint_at(Instant::now());
            }
            Input::Resized(size) => {
                self.size = Some(size);
                self.repaint_at(Instant::now());
            }
            // It is filled in when its turn comes, since a Copy may be waiting before it.
            Input::Paste => self.events.push_back(Event::Paste(String::new())),
            Input::RepaintAt(time) => self.repaint_at(time),
            Input::Closed => self.is_closing = true,
        }
    }

    fn repaint_at(&mut self, time: Instant) {
        let time = time.max(self.last_frame + FRAME);
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = arboard::Clipboard::new().inspect_err(|error| log::warn!("no clipboard: {error}")).ok();
        }
        self.clipboard.as_mut()
    }

    fn frame(&mut self, app: &mut dyn App) {
        self.due = None;
        let Some(size) = self.size else { return self.events.clear() };
        self.last_frame = Instant::now();
        let input = self.input(size);
        let mut output = self.context.run_ui(input, |ui| app.ui(ui));
        self.rasteriser.update_textures(&mut output.textures_delta);
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command
                && let Some(Err(error)) = self.clipboard().map(|clipboard| clipboard.set_text(text))
            {
                log::warn!("nothing was copied: {error}");
            }
        }
        for command in output.viewport_output.into_values().flat_map(|viewport| viewport.commands) {
            match command {
                ViewportCommand::Title(title) => self.send(Output::Title(title)),
                ViewportCommand::Close => self.is_closing = true,
                ViewportCommand::RequestCopy => self.events.push_back(Event::Copy),
                ViewportCommand::RequestCut => self.events.push_back(Event::Cut),
                ViewportCommand::RequestPaste => self.receive(Input::Paste),
                _ => {}
            }
        }
        if self.events.is_empty() {
            let meshes = self.context.tessellate(output.shapes, output.pixels_per_point);
            let frame = self.rasteriser.paint(&meshes, size, output.pixels_per_point);
            log::trace!("a frame took {:.1?}", self.last_frame.elapsed());
            self.send(Output::Frame(frame, output.platform_output.cursor_icon));
        }
        self.rasteriser.free_textures(&mut output.textures_delta);
    }

    /// Once the window is gone this fails, but the last keys may still be in the inbox, ahead of [`Input::Closed`].
    fn send(&self, output: Output) {
        let _ = self.mailbox.outbox.send(output);
    }

    fn input(&mut self, [width, height]: [usize; 2]) -> RawInput {
        let pixels_per_point = self.scale * self.context.zoom_factor();
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32) / pixels_per_point)),
            time: Some(self.started.elapsed().as_secs_f64()),
            max_texture_side: Some(16_384),
            ..RawInput::default()
        };
        if self.settling > 0 && !self.events.iter().all(is_passive) {
            self.settling -= 1;
        } else {
            input.events = take_batch(&mut self.events);
            self.settling = if input.events.iter().any(may_open_dialog) {
                SETTLING_FRAMES
            } else {
                self.settling.saturating_sub(1)
            };
        }
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.scale);
        input.events.retain_mut(|event| {
            let Event::Paste(text) = event else { return true };
            let copied = self.clipboard().and_then(|clipboard| clipboard.get_text().ok());
            *text = copied.unwrap_or_default().replace("\r\n", "\n");
            !text.is_empty()
        });
        for event in &mut input.events {
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
                *pos = *pos / pixels_per_point;
            }
        }
        input
    }
}

fn is_passive(event: &Event) -> bool {
    matches!(event, Event::PointerMoved(_) | Event::ModifiersChanged(_) | Event::Key { pressed: false, .. })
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

/// The events for one frame. A click or a shortcut gets a frame of its own, since it may change where later input goes.
fn take_batch(events: &mut VecDeque<Event>) -> Vec<Event> {
    let stands_alone = |event: &Event| match event {
        Event::PointerButton { .. } | Event::Paste(_) | Event::Cut | Event::Copy => true,
        Event::Key { pressed: true, key, modifiers, .. } => {
            modifiers.command || !(Key::Num0..=Key::Z).contains(key) && *key != Key::Space
        }
        _ => false,
    };
    let count = events.iter().position(stands_alone).map_or(events.len(), |index| index.max(1));
    events.drain(..count).collect()
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, PointerButton};

    use super::*;

    #[test]
    fn text_is_batched_but_each_half_of_a_click_has_its_own_frame() {
        let button = |pressed| Event::PointerButton {
            pos: Pos2::ZERO,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let text = |text: &str| Event::Text(text.into());
        let mut events = VecDeque::from([text("a"), text("b"), button(true), button(false), text("c")]);
        let sizes: Vec<usize> = (0..5).map(|_| take_batch(&mut events).len()).collect();
        assert_eq!(sizes, [2, 1, 1, 1, 0]);
    }
}
