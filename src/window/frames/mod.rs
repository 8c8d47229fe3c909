//! Turns input into frames of pixels, for both kinds of window. Knows nothing of what the views show.

mod queue;
mod raster;

use std::time::{Duration, Instant};

use egui::{
    Context, Event, Id, OutputCommand, PlatformOutput, Pos2, RawInput, Rect, ViewportCommand, ViewportEvent,
    ViewportId, vec2,
};

use super::{Preferences, theme};
use queue::Queue;
pub(super) use raster::Frame;
use raster::Rasteriser;

/// Animations run at no more than 60 frames a second.
const FRAME_TIME: Duration = Duration::from_micros(16_600);

/// What a window shows.
pub(crate) trait App {
    /// Lays out one frame. It is called only after input, or when a repaint was asked for.
    fn ui(&mut self, ui: &mut egui::Ui);

    /// The window has been closed; there will be no further frame.
    fn closed(&mut self) {}
}

/// The scale that the user has set in place of the screen's.
pub(super) fn chosen_scale() -> Option<f32> {
    std::env::var("HAMSTER_SCALE").ok()?.parse().ok().filter(|scale| (0.5..=4.0).contains(scale))
}

/// A title may hold a file's name, and no system takes a NUL.
pub(super) fn printable_title(title: &str) -> String {
    title.replace(char::is_control, " ")
}

/// Whether more input waits behind this frame's, so that nobody will see the frame.
pub(super) fn does_input_wait(context: &Context) -> bool {
    context.data(|data| data.get_temp(Id::NULL)).is_some_and(|InputWaits(waits)| waits)
}

#[derive(Clone, Copy)]
struct InputWaits(bool);

/// The window's inside.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub pixels: [usize; 2],
    /// Pixels for each point, before the user's zoom.
    pub scale: f32,
}

/// What one frame asks of the window.
pub(super) struct Outcome {
    /// Nothing while more input waits, since nobody would see it.
    pub frame: Option<Frame>,
    pub platform: PlatformOutput,
    pub title: Option<String>,
    pub closes: bool,
}

pub(super) struct Frames {
    context: Context,
    rasteriser: Rasteriser,
    /// Opened on first use, and kept: on X11 copied text lives only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    queue: Queue,
    is_asked_to_close: bool,
    saved: Preferences,
    started: Instant,
    last_frame: Instant,
    repaint: Option<Instant>,
}

impl Frames {
    /// `wake` is called on any thread, and must lead to [`repaint_at`](Self::repaint_at).
    pub fn new(preferences: Preferences, wake: impl Fn(Instant) + Send + Sync + 'static) -> Self {
        let context = Context::default();
        theme::install(&context);
        preferences.apply(&context);
        context.set_request_repaint_callback(move |request| {
            if let Some(time) = Instant::now().checked_add(request.delay) {
                wake(time);
            }
        });
        let now = Instant::now();
        Self {
            context,
            rasteriser: Rasteriser::default(),
            clipboard: None,
            queue: Queue::default(),
            is_asked_to_close: false,
            saved: preferences,
            started: now,
            last_frame: now,
            repaint: Some(now),
        }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Positions are in pixels, since the zoom may change before the event has its turn.
    pub fn push(&mut self, event: Event) {
        self.queue.push(event);
        self.repaint_at(Instant::now());
    }

    /// The app hears of it after all that was typed before, and may refuse.
    pub fn ask_to_close(&mut self) {
        self.is_asked_to_close = true;
    }

    pub fn repaint_at(&mut self, time: Instant) {
        let time = time.max(self.last_frame + FRAME_TIME);
        self.repaint = Some(self.repaint.map_or(time, |due| due.min(time)));
    }

    /// When the next frame should run.
    pub fn due(&self) -> Option<Instant> {
        if self.is_asked_to_close || self.queue.is_urgent() { Some(self.last_frame) } else { self.repaint }
    }

    /// Runs one frame. `input` has what is not an event, such as the focus and dropped files.
    pub fn run(&mut self, app: &mut dyn App, area: Area, mut input: RawInput) -> Outcome {
        (self.repaint, self.last_frame) = (None, Instant::now());
        let mut closes = self.queue.is_empty() && std::mem::take(&mut self.is_asked_to_close);
        self.fill_in(&mut input, area, closes);
        self.context.data_mut(|data| data.insert_temp(Id::NULL, InputWaits(!self.queue.is_empty())));
        let mut output = self.context.run_ui(input, |ui| app.ui(ui));

        for command in std::mem::take(&mut output.platform_output.commands) {
            if let OutputCommand::CopyText(text) = command
                && let Some(Err(error)) = self.clipboard().map(|clipboard| clipboard.set_text(text))
            {
                log::warn!("nothing was copied: {error}");
            }
        }
        let mut title = None;
        for command in output.viewport_output.into_values().flat_map(|viewport| viewport.commands) {
            match command {
                ViewportCommand::Title(text) => title = Some(printable_title(&text)),
                ViewportCommand::Close => closes = true,
                ViewportCommand::CancelClose => closes = false,
                ViewportCommand::RequestCopy => self.push(Event::Copy),
                ViewportCommand::RequestCut => self.push(Event::Cut),
                ViewportCommand::RequestPaste => self.push(Event::Paste(String::new())),
                _ => {}
            }
        }
        self.save_preferences();

        self.rasteriser.update_textures(&mut output.textures_delta);
        let mut frame = None;
        if self.queue.is_empty() {
            let meshes = self.context.tessellate(output.shapes, output.pixels_per_point);
            frame = Some(self.rasteriser.paint(&meshes, area.pixels, output.pixels_per_point));
            log::trace!("a frame took {:.1?}", self.last_frame.elapsed());
        } else {
            self.repaint = Some(self.last_frame);
        }
        self.rasteriser.free_textures(&mut output.textures_delta);
        Outcome { frame, platform: output.platform_output, title, closes }
    }

    fn fill_in(&mut self, input: &mut RawInput, area: Area, asks_to_close: bool) {
        let pixels_per_point = area.scale * self.context.zoom_factor();
        let size = vec2(area.pixels[0] as f32, area.pixels[1] as f32) / pixels_per_point;
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
        input.time = Some(self.started.elapsed().as_secs_f64());
        input.max_texture_side = Some(16_384);
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(area.scale);
        viewport.inner_rect = input.screen_rect;
        viewport.events = Vec::from_iter(asks_to_close.then_some(ViewportEvent::Close));

        input.events = self.queue.take_batch();
        input.events.retain_mut(|event| {
            scale_position(event, pixels_per_point.recip());
            let Event::Paste(text) = event else { return true };
            let copied = self.clipboard().and_then(|clipboard| clipboard.get_text().ok());
            *text = copied.unwrap_or_default().replace("\r\n", "\n");
            !text.is_empty()
        });
    }

    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = arboard::Clipboard::new().inspect_err(|error| log::warn!("no clipboard: {error}")).ok();
        }
        self.clipboard.as_mut()
    }

    fn save_preferences(&mut self) {
        let current = Preferences::of(&self.context);
        if current != self.saved {
            current.save(&self.saved);
            self.saved = current;
        }
    }
}

pub(super) fn scale_position(event: &mut Event, factor: f32) {
    if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } | Event::Touch { pos, .. } = event {
        *pos *= factor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    /// Refuses to close once anything has been typed.
    #[derive(Default)]
    struct Notepad(String);

    impl App for Notepad {
        fn ui(&mut self, ui: &mut egui::Ui) {
            for event in ui.input(|input| input.events.clone()) {
                if let Event::Text(text) = event {
                    self.0 += &text;
                }
            }
            if ui.input(|input| input.viewport().close_requested()) && !self.0.is_empty() {
                ui.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
    }

    const AREA: Area = Area { pixels: [8, 8], scale: 1.0 };

    fn frames() -> Frames {
        Frames::new(Preferences { language: Language::English, dark: false, zoom: 1.0 }, |_| {})
    }

    fn closes_after(typed: Option<&str>) -> bool {
        let (mut frames, mut app) = (frames(), Notepad::default());
        typed.into_iter().for_each(|text| frames.push(Event::Text(text.into())));
        frames.ask_to_close();
        (0..3).any(|_| frames.run(&mut app, AREA, RawInput::default()).closes)
    }

    #[test]
    fn the_last_key_comes_before_closing_and_the_app_may_refuse() {
        assert!(closes_after(None));
        assert!(!closes_after(Some("x")));
    }

    #[test]
    fn a_frame_knows_whether_more_input_waits() {
        let (mut frames, mut app) = (frames(), Notepad::default());
        [Event::Copy, Event::Text("x".into())].into_iter().for_each(|event| frames.push(event));
        let waits = [(); 2].map(|()| {
            frames.run(&mut app, AREA, RawInput::default());
            does_input_wait(frames.context())
        });
        assert_eq!(waits, [true, false]);
    }
}
