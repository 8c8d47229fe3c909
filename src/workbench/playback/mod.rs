//! A run on show: playing, pausing, stepping and rewinding it, and looking into it.

mod controls;
mod inspector;
mod objects;
mod pace;
mod reports;
mod search;
mod table;

use std::sync::Arc;

use super::view::RunningLine;
use super::{Order, Stopwatch};
use crate::run::history::{Breakpoints, DEFAULT_MEMORY_CAP, History, Progress, Step, Subject};
use crate::run::{Code, Options, Program, Report};
use crate::source::SourceFile;
use crate::territory::Territory;
use inspector::Inspector;
use pace::Pace;
pub(crate) use pace::Speed;
pub(crate) use search::SearchView;
use search::{Search, Shown};
pub(crate) use table::TableView;

/// How many seconds a tick may work on the run, so that Stop is always heard at once.
const WORK_PER_TICK: f64 = 0.012;
/// A step or a jump gets longer, so that the moments on its way are not shown.
const WORK_PER_JUMP: f64 = 0.06;
/// The search of schedules leaves time for some twenty pictures a second.
const WORK_PER_SEARCH: f64 = 0.04;

/// The line that a program has reached.
pub(crate) struct CurrentLine {
    pub file: Arc<SourceFile>,
    pub at: RunningLine,
    /// The byte of the file, which tells the statements of one line apart.
    pub offset: usize,
}

/// All that a fresh start needs.
pub(crate) struct Setup {
    pub subject: Subject,
    pub territory: Territory,
    pub options: Options,
    /// Lines that the program reads before it asks the user.
    pub input: Vec<String>,
    /// Gives each new run its seed. Without it, all have that of `options`.
    pub seeds: Option<fastrand::Rng>,
    pub history_bytes: usize,
    /// False beside a Run button, where this one only continues.
    pub has_own_run_button: bool,
    /// Whether there is a workbench around it, which can save files.
    pub can_export: bool,
}

impl Setup {
    pub fn new(subject: Subject, territory: Territory, options: Options) -> Self {
        let history_bytes = DEFAULT_MEMORY_CAP;
        Self {
            subject,
            territory,
            options,
            input: Vec::new(),
            seeds: None,
            history_bytes,
            has_own_run_button: true,
            can_export: false,
        }
    }

    fn draw_seed(&mut self) {
        if let Some(seeds) = &mut self.seeds {
            self.options.seed = seeds.i64(0..1_000_000);
        }
    }

    fn start(&self, breakpoints: &Breakpoints, shown: Option<&Shown>) -> History {
        let (subject, inputs) = match (&self.subject, shown) {
            (Subject::Program(program), Some(Shown { finding, inputs })) => {
                (Subject::Program(program.following(finding.schedule.clone())), inputs.clone())
            }
            (subject, _) => (subject.clone(), self.input.iter().cloned().map(Some).collect()),
        };
        let mut history = History::with_memory_cap(&subject, self.territory.clone(), self.options, self.history_bytes);
        history.set_breakpoints(breakpoints);
        history.pause_at(shown.and_then(|shown| shown.finding.moment));
        inputs.into_iter().for_each(|line| history.give_input(line));
        history
    }
}

pub(crate) struct Playback {
    pub speed: Speed,
    history: History,
    setup: Setup,
    breakpoints: Breakpoints,
    /// What the user has answered in this run.
    typed: Vec<Option<String>>,
    is_playing: bool,
    /// Set from the first tick of playing on.
    pace: Option<Pace>,
    /// The speed for which the current journey was begun.
    journey_speed: Speed,
    is_at_breakpoint: bool,
    /// The speed follows the length of the run, as that becomes known.
    fits_into_minute: bool,
    inspector: Inspector,
    /// The one that the user has clicked on.
    hamster: Option<usize>,
    shows_table: bool,
    search: Option<Search>,
    /// The finding whose schedule this run follows.
    shown: Option<Shown>,
}

impl Playback {
    /// Paused at the start.
    pub fn new(mut setup: Setup) -> Self {
        setup.draw_seed();
        Self {
            speed: Speed::default(),
            history: setup.start(&Breakpoints::new(), None),
            setup,
            breakpoints: Breakpoints::new(),
            typed: Vec::new(),
            is_playing: false,
            pace: None,
            journey_speed: Speed::default(),
            is_at_breakpoint: false,
            fits_into_minute: false,
            inspector: Inspector::default(),
            hamster: None,
            shows_table: false,
            search: None,
            shown: None,
        }
    }

    pub fn set_breakpoints(&mut self, breakpoints: &Breakpoints) {
        self.breakpoints.clone_from(breakpoints);
        self.history.set_breakpoints(breakpoints);
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Without a hamster, the output takes the territory's place.
    pub fn uses_hamster(&self) -> bool {
        match &self.setup.subject {
            Subject::Program(Program { code: Code::Java(code), .. }) => code.uses_hamster,
            _ => true,
        }
    }

    fn is_moving(&self) -> bool {
        self.is_playing || self.history.is_travelling()
    }

    /// The result, while the end is on show.
    pub fn report(&self) -> Option<&Report> {
        self.history.report()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// For whoever ends the run for good.
    pub fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    /// The line of the chosen call, or the one that an error is blamed on. Rust programs have none.
    pub fn current_line(&self) -> Option<CurrentLine> {
        let blamed = self.report().and_then(Report::explanation).map(|explanation| &explanation.diagnostic.place);
        if let Some(place) = blamed.filter(|place| !place.file.text().is_empty() && !self.inspector.has_choice()) {
            return Some(CurrentLine {
                file: place.file.clone(),
                at: RunningLine { line: place.line(), is_error: true },
                offset: place.range.start,
            });
        }
        let machine = self.history.machine().filter(|_| self.history.last_variables().is_none())?;
        let site = self.inspector.site(machine)?;
        let file = self.history.sources()?.get(site.span.file).clone();
        Some(CurrentLine {
            file,
            at: RunningLine { line: site.line, is_error: false },
            offset: site.span.start as usize,
        })
    }

    /// It takes effect with the next tick.
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::PlayOrPause if self.is_moving() => self.pause(),
            Order::PlayOrPause => {
                if self.report().is_some() {
                    self.setup.draw_seed();
                    self.shown.take_if(|_| self.setup.seeds.is_some());
                    self.reset();
                }
                self.pause();
                self.is_playing = true;
            }
            Order::Repeat => {
                let typed = std::mem::take(&mut self.typed);
                self.reset();
                for line in &typed {
                    self.history.give_input(line.clone());
                }
                (self.typed, self.is_playing) = (typed, true);
            }
            Order::Reset => self.reset(),
            Order::Stop => self.paused().stop(),
            Order::Step(step) => self.paused().step(step),
            Order::Seek(time) => self.paused().seek(time),
            Order::Scrub(share) => self.paused().seek_share(share),
            Order::SkipToEnd => self.paused().seek_end(),
            Order::Speed(place) => self.set_speed(Speed(place).min(Speed::UNTHROTTLED)),
            Order::ChangeSpeed(places) => self.set_speed(self.speed.changed_by(places)),
            Order::FitIntoMinute if self.fits_into_minute => self.set_speed(Speed::default()),
            Order::FitIntoMinute => self.fits_into_minute = true,
            Order::Input(_) if self.history.prompt().is_none() => {}
            Order::Input(line) => {
                self.typed.push(line.clone());
                self.history.give_input(line);
                if !self.is_moving() {
                    self.history.step(Step::Into);
                }
            }
            Order::ChooseCall(index) => self.inspector.choose_call(index),
            Order::ChooseThread(id) => self.inspector.choose_thread(id),
            Order::Unfold(path) => self.inspector.unfold(path),
            Order::Fold(path) => self.inspector.fold(&path),
            Order::ChooseHamsterOn(tile) => self.choose_hamster_on(tile),
            Order::ShowTable(is_shown) => self.shows_table = is_shown,
            Order::Search => self.start_search(),
            Order::EndSearch => self.end_search(),
            Order::PlayFinding(index) => self.play_finding(index),
        }
    }

    fn set_speed(&mut self, speed: Speed) {
        (self.speed, self.fits_into_minute) = (speed, false);
    }

    fn pause(&mut self) {
        self.history.halt();
        (self.is_playing, self.pace, self.is_at_breakpoint) = (false, None, false);
    }

    fn paused(&mut self) -> &mut History {
        self.pause();
        &mut self.history
    }

    fn reset(&mut self) {
        self.pause();
        self.history = self.setup.start(&self.breakpoints, self.shown.as_ref());
        self.typed.clear();
        self.inspector = Inspector::default();
    }

    /// Moves the run on, and gives the seconds until there will be more to do.
    pub fn tick(&mut self, now: f64, stopwatch: Stopwatch) -> Option<f64> {
        let started = stopwatch();
        let elapsed = || stopwatch() - started;
        if self.fits_into_minute {
            self.history.scout_further();
            let actions = self.history.known_actions();
            self.speed = actions.map_or(self.speed, Speed::for_a_minute).max(Speed::default());
        }
        let wait = self.travel(now, elapsed);
        while self.shows_table && self.history.extend_table() && elapsed() < WORK_PER_JUMP {}
        let mut is_busy = true;
        while is_busy && elapsed() < WORK_PER_TICK {
            is_busy = self.history.scout();
        }
        is_busy |= self.search.as_mut().is_some_and(|search| search.work(|| elapsed() >= WORK_PER_SEARCH));
        self.inspector.follow(&self.history);
        if is_busy { Some(0.0) } else { wait }
    }

    fn travel(&mut self, now: f64, elapsed: impl Fn() -> f64) -> Option<f64> {
        let budget = if self.is_playing { WORK_PER_TICK } else { WORK_PER_JUMP };
        if self.is_playing {
            self.pace.get_or_insert(Pace::starting(now));
            if self.journey_speed != self.speed {
                self.history.halt();
            }
        }
        self.journey_speed = self.speed;
        loop {
            let is_travelling = self.history.is_travelling();
            match &mut self.pace {
                Some(pace) => match pace.wait(now, self.speed, !is_travelling) {
                    wait if !wait.is_zero() => return Some(wait.as_secs_f64()),
                    _ if is_travelling => {}
                    _ => self.history.play(pace.take_due(now, self.speed)),
                },
                None if !is_travelling => return None,
                None => {}
            }
            match self.history.work() {
                Progress::Underway | Progress::Pending | Progress::Arrived => {}
                Progress::NeedsInput => return None,
                Progress::Slept(duration) => {
                    if let Some(pace) = &mut self.pace {
                        pace.sleep(now, duration, self.speed);
                    }
                }
                Progress::Breakpoint => {
                    self.pause();
                    self.is_at_breakpoint = !self.is_at_finding();
                }
                Progress::Ended => self.pause(),
            }
            if elapsed() >= budget {
                return Some(0.0);
            }
        }
    }
}
