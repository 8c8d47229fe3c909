//! A run on show: its controls, timeline, stage and panes, as pieces that a window arranges.

mod controls;
mod inspector;
mod pace;
mod panes;
mod source;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::Context;

use super::stage::Stage;
use crate::run::history::{History, Progress, Step, Subject};
use crate::run::{Options, Program, Report};
use crate::source::SourceFile;
use crate::territory::Territory;
use inspector::Inspector;
use pace::Pace;
use panes::Tab;

pub(crate) use crate::run::history::Breakpoints;
pub(crate) use pace::Speed;
pub(super) use panes::{INSPECTING, REPORTING};
pub(super) use source::SourceView;

/// How long a frame may work on the run, so that Stop is always heard at once.
const WORK_PER_FRAME: Duration = Duration::from_millis(12);
/// A step or a jump gets longer, so that the moments on its way are not shown.
const WORK_PER_JUMP: Duration = Duration::from_millis(100);

/// What a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    PlayOrPause,
    Stop,
    Reset,
    Step(Step),
    Seek(u64),
    /// To a share from 0 to 1 of the timeline.
    Scrub(f64),
    SkipToEnd,
    ChangeSpeed(isize),
}

/// The line that a program has reached.
pub(crate) struct CurrentLine {
    pub file: Arc<SourceFile>,
    pub line: u32,
    pub is_error: bool,
}

pub(crate) struct Player {
    pub speed: Speed,
    /// False if the window has a Run button of its own, beside which this one only continues.
    pub has_own_run_button: bool,
    history: History,
    setup: Setup,
    /// Set while playing.
    pace: Option<Pace>,
    /// The speed for which the current journey was begun.
    journey_speed: Speed,
    /// The time of the frame, in seconds.
    clock: f64,
    is_at_breakpoint: bool,
    stage: Stage,
    inspector: Inspector,
    /// The tabs in the order in which they were last chosen, the latest first.
    tabs: Vec<Tab>,
    typed: String,
    /// The time of the request for input that has been given the keyboard's focus.
    asked_at: Option<u64>,
}

/// All that a fresh start needs.
struct Setup {
    subject: Subject,
    territory: Territory,
    options: Options,
    input: Vec<String>,
    breakpoints: Breakpoints,
}

impl Setup {
    fn start(&self) -> History {
        let mut history = History::new(&self.subject, self.territory.clone(), self.options);
        history.set_breakpoints(&self.breakpoints);
        self.input.iter().for_each(|line| history.give_input(Some(line.clone())));
        history
    }
}

impl Player {
    /// Paused at the start.
    pub fn new(program: &Program, territory: Territory, options: Options) -> Self {
        Self::of(Subject::Program(program.clone()), territory, options)
    }

    pub(super) fn of(subject: Subject, territory: Territory, options: Options) -> Self {
        let setup = Setup { subject, territory, options, input: Vec::new(), breakpoints: Breakpoints::new() };
        Self {
            speed: Speed::default(),
            has_own_run_button: true,
            history: setup.start(),
            setup,
            pace: None,
            journey_speed: Speed::default(),
            clock: 0.0,
            is_at_breakpoint: false,
            stage: Stage::default(),
            inspector: Inspector::default(),
            tabs: Vec::new(),
            typed: String::new(),
            asked_at: None,
        }
    }

    /// Lines that the program reads before it asks the user.
    pub fn preload_input(&mut self, input: &str) {
        for line in input.lines() {
            self.setup.input.push(line.to_owned());
            self.history.give_input(Some(line.to_owned()));
        }
    }

    pub fn set_breakpoints(&mut self, breakpoints: &Breakpoints) {
        if self.setup.breakpoints != *breakpoints {
            self.setup.breakpoints.clone_from(breakpoints);
            self.history.set_breakpoints(breakpoints);
        }
    }

    /// Plays on, or from the start if the end is on show.
    pub fn play(&mut self) {
        if self.report().is_some() {
            self.obey(Order::Reset);
        }
        self.pause();
        self.pace = Some(Pace::starting(self.clock));
    }

    fn pause(&mut self) {
        self.history.halt();
        self.pace = None;
        self.is_at_breakpoint = false;
    }

    pub fn stop(&mut self) {
        self.pause();
        self.history.stop();
    }

    pub fn step_into(&mut self) {
        self.obey(Order::Step(Step::Into));
    }

    pub fn is_playing(&self) -> bool {
        self.pace.is_some()
    }

    /// The result, while the end is on show.
    pub fn report(&self) -> Option<&Report> {
        self.history.report()
    }

    pub(super) fn history(&mut self) -> &mut History {
        &mut self.history
    }

    /// The line of the chosen call, or the one that an error is blamed on. Rust programs have none.
    pub fn current_line(&self) -> Option<CurrentLine> {
        let blamed = self.report().and_then(Report::explanation).map(|explanation| &explanation.diagnostic.place);
        if let Some(place) = blamed.filter(|place| !place.file.text().is_empty() && !self.inspector.has_choice()) {
            return Some(CurrentLine { file: place.file.clone(), line: place.line(), is_error: true });
        }
        let site = self.inspector.site(self.history.machine()?)?;
        Some(CurrentLine {
            file: self.history.sources()?.get(site.span.file).clone(),
            line: site.line,
            is_error: false,
        })
    }

    /// Reads the keys and moves the run on. To be called once in each frame, before any piece is shown.
    pub fn advance(&mut self, context: &Context) {
        let is_first_frame = self.clock == 0.0;
        self.clock = context.input(|input| input.time);
        if is_first_frame && self.is_playing() {
            self.pace = Some(Pace::starting(self.clock));
        }
        for order in controls::orders_by_key(context) {
            self.obey(order);
        }
        let started = Instant::now();
        let wait = self.travel(started);
        let mut is_scouting = true;
        while is_scouting && started.elapsed() < WORK_PER_FRAME {
            is_scouting = self.history.scout();
        }
        if let Some(wait) = if is_scouting { Some(Duration::ZERO) } else { wait } {
            // egui wakes a frame early, by the length that it expects the frame to have.
            let early = Duration::from_secs_f32(context.input(|input| input.predicted_dt));
            context.request_repaint_after(if wait.is_zero() { wait } else { wait + early });
        }
        self.inspector.follow(&self.history);
    }

    /// Works for a frame's time at most, and says when there will be more to do.
    fn travel(&mut self, started: Instant) -> Option<Duration> {
        let budget = if self.is_playing() { WORK_PER_FRAME } else { WORK_PER_JUMP };
        if std::mem::replace(&mut self.journey_speed, self.speed) != self.speed && self.is_playing() {
            self.history.halt();
        }
        while started.elapsed() < budget {
            let is_travelling = self.history.is_travelling();
            match &mut self.pace {
                Some(pace) => match pace.wait(self.clock, self.speed, !is_travelling) {
                    Duration::ZERO if is_travelling => {}
                    Duration::ZERO => self.history.play(pace.take_due(self.clock, self.speed)),
                    wait => return Some(wait),
                },
                None if !is_travelling => return None,
                None => {}
            }
            match self.history.work() {
                Progress::Underway | Progress::Pending | Progress::Arrived => {}
                Progress::NeedsInput => return None,
                Progress::Slept(duration) => {
                    self.pace.iter_mut().for_each(|pace| pace.sleep(self.clock, duration, self.speed));
                }
                Progress::Breakpoint => {
                    self.pause();
                    self.is_at_breakpoint = true;
                    self.choose(Tab::Variables);
                }
                Progress::Ended => self.pause(),
            }
        }
        Some(Duration::ZERO)
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::PlayOrPause if self.is_playing() || self.history.is_travelling() => self.pause(),
            Order::PlayOrPause => self.play(),
            Order::Stop => self.stop(),
            Order::Reset => {
                self.pause();
                self.history = self.setup.start();
                self.inspector = Inspector::default();
                self.asked_at = None;
            }
            Order::Step(step) => {
                self.pause();
                self.history.step(step);
            }
            Order::Seek(time) => {
                self.pause();
                self.history.seek(time);
            }
            Order::Scrub(share) => {
                self.pause();
                self.history.seek_share(share);
            }
            Order::SkipToEnd => {
                self.pause();
                self.history.seek_end();
            }
            Order::ChangeSpeed(places) => self.speed = self.speed.changed_by(places),
        }
    }

    /// An order from a widget, which takes effect in the next frame.
    fn order(&mut self, context: &Context, order: Order) {
        self.obey(order);
        context.request_repaint();
    }
}
