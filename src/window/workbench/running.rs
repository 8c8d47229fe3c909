//! From the Run button to a run on the stage.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Color32, Context, Panel, RichText, Ui};

use super::background::Background;
use super::command::Command;
use super::symbols::Symbol;
use super::widgets::labelled;
use super::workspace::{Tab, Workspace};
use crate::grade::{Failure, Trial};
use crate::render::Mark;
use crate::run::{Options, Program};
use crate::source::SourceFile;
use crate::window::player::{Breakpoints, Player, Speed};
use crate::window::stage::{Props, Stage};
use crate::window::theme::{self, Themed};
use crate::{Diagnostic, Position, Territory};

/// How a run begins.
pub(super) struct Start {
    pub territory: Territory,
    /// What the heading above the stage says.
    pub name: String,
    pub plays: bool,
    options: Options,
    input: String,
    goal: Option<Goal>,
}

/// The result that an exercise expects.
struct Goal {
    territory: Territory,
    differences: Vec<(Position, Mark)>,
    stage: Stage,
}

impl Start {
    /// No limit ends a run that the user watches: there is a Stop button.
    pub fn free(territory: Territory, name: String, plays: bool) -> Self {
        let options = Options { seed: fastrand::i64(0..1_000_000), max_actions: None, max_steps: None };
        Self { territory, name, plays, options, input: String::new(), goal: None }
    }

    /// The very run in which an exercise's check failed.
    pub fn replay(name: String, trial: &Trial, failure: &Failure) -> Self {
        let differences = failure.differences.iter().map(|&tile| (tile, Mark::Selected)).collect();
        let goal =
            trial.expected.territory.clone().map(|territory| Goal { territory, differences, stage: Stage::default() });
        Self {
            territory: trial.start.clone(),
            name,
            plays: true,
            options: trial.options(),
            input: trial.input.clone(),
            goal,
        }
    }
}

pub(super) struct Run {
    pub player: Player,
    name: String,
    goal: Option<Goal>,
    breakpoints: Breakpoints,
    /// The file in which the run last stood still.
    halted_in: Option<Arc<SourceFile>>,
    /// The program has been edited since the run began.
    is_outdated: bool,
}

#[derive(Default)]
pub(super) struct Runner {
    compiling: Background<Result<Program, Vec<Diagnostic>>>,
    start: Option<Start>,
    pub run: Option<Run>,
    /// Carries over from run to run.
    speed: Option<Speed>,
}

impl Runner {
    pub fn start(&mut self, context: &Context, workspace: &Workspace, start: Start) {
        let Some(program) = workspace.program().map(PathBuf::from) else { return };
        let files = workspace.overlay();
        self.start = Some(start);
        self.compiling.start(context, move || Program::compile(&program, &[], &files));
    }

    pub fn is_compiling(&self) -> bool {
        self.compiling.is_busy()
    }

    pub fn leave(&mut self) {
        self.speed = self.run.take().map(|run| run.player.speed).or(self.speed);
        (self.start, self.compiling) = Default::default();
    }

    /// Whether the key that starts a run should rather be left to the one under way.
    pub fn can_go_on(&self) -> bool {
        self.run.as_ref().is_some_and(|run| !run.is_outdated && run.player.report().is_none())
    }

    pub fn step(&mut self) {
        self.run.iter_mut().for_each(|run| run.player.step_into());
    }

    pub fn note_edits(&mut self, was_edited: bool) {
        self.run.iter_mut().for_each(|run| run.is_outdated |= was_edited);
    }

    /// Gives the reasons, once, if the program cannot run.
    pub fn update(&mut self, context: &Context, workspace: &mut Workspace) -> Option<Vec<Diagnostic>> {
        if let Some((compiled, start)) =
            self.compiling.finished().and_then(|compiled| Some((compiled, self.start.take()?)))
        {
            self.leave();
            match compiled {
                Ok(program) => self.run = Some(Run::new(&program, start, self.speed)),
                Err(reasons) => return Some(reasons),
            }
        }
        self.run.iter_mut().for_each(|run| run.update(context, workspace));
        None
    }
}

impl Run {
    fn new(program: &Program, start: Start, speed: Option<Speed>) -> Self {
        let mut player = Player::new(program, start.territory, start.options);
        player.speed = speed.unwrap_or(player.speed);
        player.has_own_run_button = false;
        player.preload_input(&start.input);
        if start.plays {
            player.play();
        } else {
            player.step_into();
        }
        Self {
            player,
            name: start.name,
            goal: start.goal,
            breakpoints: Breakpoints::new(),
            halted_in: None,
            is_outdated: false,
        }
    }

    /// A breakpoint on a line without code moves down to where it can hold.
    fn take_breakpoints(&mut self, workspace: &mut Workspace) {
        if self.is_outdated || breakpoints(workspace) == self.breakpoints {
            return;
        }
        let history = &*self.player.history();
        for Tab { document, .. } in &mut workspace.tabs {
            let path = document.path().to_owned();
            document.content.move_breakpoints(|line| history.next_line_with_code(&path, line));
        }
        self.breakpoints = breakpoints(workspace);
        self.player.set_breakpoints(&self.breakpoints);
    }

    fn update(&mut self, context: &Context, workspace: &mut Workspace) {
        self.take_breakpoints(workspace);
        self.player.advance(context);
        let halted_in = self.player.current_line().map(|current| current.file).filter(|_| !self.player.is_playing());
        if let Some(file) =
            halted_in.as_ref().filter(|file| self.halted_in.as_ref().is_none_or(|old| !Arc::ptr_eq(old, file)))
        {
            workspace.open(file.path());
        }
        self.halted_in = halted_in;
    }

    /// The line to light up in this tab. In a text that has been edited since, the number would mislead.
    pub fn line_in(&self, ui: &Ui, tab: &Tab) -> Option<(u32, Color32)> {
        let current = self.player.current_line()?;
        let is_here = current.file.path() == tab.document.path() && tab.document.content.reads(current.file.text());
        is_here
            .then(|| (current.line, if current.is_error { ui.palette().error_fill } else { ui.palette().warning_fill }))
    }

    /// Once the program has been edited, playing on would show the old one, so that starts the new one instead.
    pub fn controls(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let was_playing = self.player.is_playing();
        self.player.timeline(ui);
        self.player.controls(ui);
        commands.extend((self.is_outdated && !was_playing && self.player.is_playing()).then_some(Command::Run));
    }

    pub fn stage(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        Panel::top("run heading").frame(theme::pane(ui).inner_margin(egui::vec2(10.0, 4.0))).show(ui, |ui| {
            let title = |ui: &mut Ui| {
                ui.label(RichText::new(&self.name).font(theme::bold(14.0)));
                if self.is_outdated {
                    ui.weak(ui.say("Programm geändert: Drücke Start.", "Program changed: press Run."));
                }
            };
            let leave = |ui: &mut Ui| {
                labelled(ui, Symbol::Pencil, ui.say("Territorium bearbeiten", "Edit the territory"), false)
            };
            let (_, leave) = egui::Sides::new().height(32.0).shrink_left().truncate().show(ui, title, leave);
            commands.extend(leave.clicked().then_some(Command::LeaveRun));
        });
        if let Some(goal) = &mut self.goal {
            let panel = Panel::bottom("goal").exact_size(ui.available_height() * 0.45);
            panel.frame(egui::Frame::new().fill(ui.palette().pane)).show(ui, |ui| {
                theme::pane(ui).show(ui, |ui| {
                    ui.label(
                        RichText::new(ui.say("So soll es am Ende aussehen", "This is the expected result"))
                            .font(theme::bold(14.0)),
                    )
                });
                goal.stage.show(ui, &goal.territory, Props { marks: &goal.differences, ..Props::default() });
            });
        }
        self.player.stage(ui);
    }
}

fn breakpoints(workspace: &Workspace) -> Breakpoints {
    let of_tab = |tab: &Tab| {
        let path = tab.document.path().to_owned();
        tab.document.content.breakpoint_lines().into_iter().map(move |line| (path.clone(), line))
    };
    workspace.tabs.iter().flat_map(of_tab).collect()
}
