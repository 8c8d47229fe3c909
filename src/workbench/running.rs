//! From the Run button to a run on show.

use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::Pending;
use super::notices::Notice;
use super::playback::{Playback, Setup, Speed};
use super::view::{Choice, RunView, RunningLine};
use super::workspace::{Tab, Workspace};
use super::{Command, DiagramKind, DiagramOrder, Effect, Order, Workbench};
use crate::diagnostic::Severity;
use crate::grade::{Exercise, Failure};
use crate::run::history::{Breakpoints, Step, Subject};
use crate::run::{Options, Program};
use crate::source::SourceFile;
use crate::{Diagnostic, Position, Territory};

/// How a run begins.
pub(super) struct Start {
    territory: Territory,
    /// What the heading above the territory says.
    name: String,
    plays: bool,
    /// None for a free run, which draws its own seeds and has no limit, since there is a Stop button.
    options: Option<Options>,
    input: String,
    goal: Option<Goal>,
    /// The exercise, and the index of its case, whose `call` runs in place of `main`.
    call: Option<(Arc<Exercise>, usize)>,
}

/// The result that an exercise expects.
struct Goal {
    territory: Territory,
    differences: Vec<Position>,
}

impl Start {
    /// The very run in which an exercise's check failed.
    pub fn replay(exercise: &Arc<Exercise>, index: usize, failure: &Failure) -> Option<Self> {
        let case = exercise.cases.get(index).filter(|_| failure.actual.is_some())?;
        let trial = case.trials.get(failure.trial)?;
        let goal = |territory| Goal { territory, differences: failure.differences.clone() };
        Some(Self {
            territory: trial.start.clone(),
            name: case.name.clone(),
            plays: true,
            options: Some(trial.options()),
            input: trial.input.clone(),
            goal: trial.expected.territory.clone().map(goal),
            call: case.call.as_ref().map(|_| (exercise.clone(), index)),
        })
    }
}

struct Run {
    playback: Playback,
    name: String,
    goal: Option<Goal>,
    breakpoints: Breakpoints,
    /// The file in which the run last stood still.
    halted_in: Option<Arc<SourceFile>>,
    /// The program has been edited since the run began.
    is_outdated: bool,
}

pub(super) struct Runner {
    compiling: Pending<Result<Program, Vec<Diagnostic>>>,
    /// The version of the open texts that was compiled.
    text_version: u64,
    start: Option<Start>,
    run: Option<Run>,
    /// Carries over from run to run.
    speed: Speed,
    history_bytes: usize,
}

impl Runner {
    pub fn new(history_bytes: usize) -> Self {
        Self {
            compiling: Pending::default(),
            text_version: 0,
            start: None,
            run: None,
            speed: Speed::default(),
            history_bytes,
        }
    }

    pub fn is_compiling(&self) -> bool {
        self.compiling.is_busy()
    }

    pub fn leave(&mut self) {
        if let Some(run) = self.run.take() {
            self.speed = run.playback.speed;
        }
        (self.start, self.compiling) = Default::default();
    }
}

impl Run {
    /// A breakpoint on a line without code moves down to where it can hold.
    fn take_breakpoints(&mut self, workspace: &mut Workspace) {
        if self.is_outdated || breakpoints(workspace) == self.breakpoints {
            return;
        }
        let history = self.playback.history();
        for Tab { document, .. } in &mut workspace.tabs {
            let path = document.path().to_owned();
            document.content.move_breakpoints(|line| history.next_line_with_code(&path, line));
        }
        self.breakpoints = breakpoints(workspace);
        self.playback.set_breakpoints(&self.breakpoints);
    }

    /// Brings the file in which the run has halted to the front, once.
    fn follow(&mut self, workspace: &mut Workspace) {
        let current = if self.playback.is_playing() { None } else { self.playback.current_line() };
        let halted_in = current.map(|current| current.file);
        if let Some(file) = &halted_in
            && self.halted_in.as_ref().is_none_or(|old| !Arc::ptr_eq(old, file))
        {
            workspace.open(file.path());
        }
        self.halted_in = halted_in;
    }
}

fn breakpoints(workspace: &Workspace) -> Breakpoints {
    let of_tab = |tab: &Tab| {
        let path = tab.document.path().to_owned();
        tab.document.content.breakpoint_lines().into_iter().map(move |line| (path.clone(), line))
    };
    workspace.tabs.iter().flat_map(of_tab).collect()
}

impl Workbench {
    /// A save that fails is reported, and the program runs all the same.
    pub(super) fn run(&mut self, plays: bool) {
        self.workspace.save_all();
        self.shows_start_page = false;
        self.editor.put_tools_away();
        // Without a territory, the program's own was broken. It may have been mended since; if not, this says why.
        if let (Some(program), None) = (self.workspace.program().map(PathBuf::from), self.workspace.territory()) {
            self.workspace.open(&program);
        }
        if let Some(shown) = self.workspace.territory() {
            let (territory, name) = (shown.content.territory().clone(), shown.name());
            self.start_run(Start {
                territory,
                name,
                plays,
                options: None,
                input: String::new(),
                goal: None,
                call: None,
            });
        }
        self.effects.push(Effect::FocusCode);
    }

    pub(super) fn start_run(&mut self, start: Start) {
        let Some(program) = self.workspace.program().map(PathBuf::from) else { return };
        let (files, call) = (self.workspace.overlay(), start.call.clone());
        (self.runner.start, self.runner.text_version) = (Some(start), self.workspace.text_version());
        self.runner.compiling = self.jobs.start(move || match call {
            Some((exercise, case)) => exercise.program_for_case(&program, &files, &exercise.cases[case]),
            None => Program::compile(&program, &[], &files),
        });
    }

    /// Once the program has been edited, playing on would show the old one, so that starts the new one instead.
    pub(super) fn order(&mut self, order: Order) {
        let Some(run) = &mut self.runner.run else { return };
        if order == Order::PlayOrPause && run.is_outdated && !run.playback.is_playing() {
            self.run(true);
        } else {
            let is_click = matches!(order, Order::ChooseHamsterOn(_));
            run.playback.obey(order);
            if is_click && run.playback.has_chosen_object() {
                self.obey_diagram(DiagramOrder::Show(Some(DiagramKind::Objects)));
            }
        }
    }

    /// Whether the keys that start a run should rather be left to the one under way.
    pub fn can_go_on(&self) -> bool {
        self.runner.run.as_ref().is_some_and(|run| !run.is_outdated && run.playback.report().is_none())
    }

    pub(super) fn update_run(&mut self, now: f64) -> Option<f64> {
        if let Some(compiled) = self.runner.compiling.finished()
            && let Some(start) = self.runner.start.take()
        {
            self.runner.leave();
            match compiled {
                Ok(program) => self.runner.run = Some(self.begin_run(program, start)),
                Err(reasons) => self.refuse_to_run(reasons),
            }
        }
        let run = self.runner.run.as_mut()?;
        // While the next run is being compiled, the version is already that one's.
        if !self.runner.compiling.is_busy() {
            run.is_outdated = self.runner.text_version != self.workspace.text_version();
        }
        run.take_breakpoints(&mut self.workspace);
        let wait = run.playback.tick(now, self.stopwatch);
        run.follow(&mut self.workspace);
        wait
    }

    fn begin_run(&mut self, program: Program, start: Start) -> Run {
        let unlimited = Options { max_steps: None, ..Options::default() };
        let mut playback = Playback::new(Setup {
            input: start.input.lines().map(str::to_owned).collect(),
            seeds: start.options.is_none().then(|| self.random.fork()),
            history_bytes: self.runner.history_bytes,
            has_own_run_button: false,
            can_export: true,
            ..Setup::new(Subject::Program(program), start.territory, start.options.unwrap_or(unlimited))
        });
        playback.speed = self.runner.speed;
        playback.obey(if start.plays { Order::PlayOrPause } else { Order::Step(Step::Into) });
        let Start { name, goal, .. } = start;
        Run { playback, name, goal, breakpoints: Breakpoints::new(), halted_in: None, is_outdated: false }
    }

    /// Leads to the first mistake.
    fn refuse_to_run(&mut self, reasons: Vec<Diagnostic>) {
        match reasons.iter().find(|reason| reason.severity != Severity::Warning) {
            Some(first) if first.place.file.text().is_empty() => self.workspace.notify(Notice::of(first)),
            Some(first) => self.jump(&first.place),
            None => {}
        }
        self.problems.show(&mut self.workspace, reasons);
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.runner.run.as_ref().map(|run| &run.playback)
    }

    /// The territory that the exercise expects at the end of this run, and the tiles that the run gets wrong.
    pub fn goal(&self) -> Option<(&Territory, &[Position])> {
        self.runner.run.as_ref()?.goal.as_ref().map(|goal| (&goal.territory, &goal.differences[..]))
    }

    pub fn run_view(&self) -> Option<RunView> {
        let run = self.runner.run.as_ref()?;
        let changed = self.say("Programm geändert: Drücke Start.", "Program changed: press Run.");
        Some(RunView {
            name: run.name.clone(),
            remark: run.is_outdated.then(|| changed.to_owned()),
            leave: Choice::new(self.say("Territorium bearbeiten", "Edit the territory"), Command::LeaveRun),
            goal_heading: self.say("So soll es am Ende aussehen", "This is the expected result").to_owned(),
        })
    }

    /// The line to light up in this tab. In a text that has been edited since, the number would mislead.
    pub(super) fn running_line(&self, tab: &Tab) -> Option<RunningLine> {
        let current = self.playback()?.current_line()?;
        let is_here = current.file.path() == tab.document.path() && tab.document.content.reads(current.file.text());
        is_here.then_some(current.at)
    }
}
