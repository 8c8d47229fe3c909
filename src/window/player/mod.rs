//! The views of a run: its controls, timeline, stage and panes, as pieces that a window arranges.

mod controls;
mod inspector;
mod panes;
mod source;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod timeline;

use std::time::Duration;

use egui::{Context, Ui};

use super::native::stopwatch;
use super::stage::Stage;
use super::theme::Themed;
use crate::run::history::{History, Subject};
use crate::run::{Options, Program};
use crate::territory::Territory;
use crate::workbench::playback::{Playback, Setup};
use crate::workbench::{Command, Order};
use panes::Tab;

pub(super) use controls::commands_by_key;
pub(super) use panes::{INSPECTING, REPORTING};
pub(super) use source::SourceView;

/// What the views of a run remember from frame to frame.
#[derive(Default)]
pub(super) struct PlayerView {
    stage: Stage,
    /// The tabs in the order in which they were last chosen, the latest first.
    tabs: Vec<Tab>,
    was_at_breakpoint: bool,
    table_widths: table::Widths,
    /// The user has put the banners away, to see what lies below them.
    hides_banners: bool,
    typed: String,
    /// The time of the request for input that has been given the keyboard's focus.
    asked_at: Option<u64>,
}

/// Asks for a frame when a tick is due.
pub(super) fn wake_after(context: &Context, seconds: Option<f64>) {
    if let Some(seconds) = seconds {
        // egui wakes a frame early, by the length that it expects the frame to have.
        let early = if seconds > 0.0 { context.input(|input| input.predicted_dt) } else { 0.0 };
        context.request_repaint_after(Duration::from_secs_f64(seconds + f64::from(early)));
    }
}

/// A run that is only watched, with its views.
pub(crate) struct Player {
    playback: Playback,
    view: PlayerView,
}

impl Player {
    /// Paused at the start.
    pub fn new(program: &Program, territory: Territory, options: Options) -> Self {
        Self::of(Subject::Program(program.clone()), territory, options)
    }

    pub(super) fn of(subject: Subject, territory: Territory, options: Options) -> Self {
        Self { playback: Playback::new(Setup::new(subject, territory, options)), view: PlayerView::default() }
    }

    pub fn play(&mut self) {
        self.playback.obey(Order::PlayOrPause);
    }

    pub(super) fn uses_hamster(&self) -> bool {
        self.playback.uses_hamster()
    }

    pub(super) fn history(&mut self) -> &mut History {
        self.playback.history_mut()
    }

    /// Reads the keys and moves the run on. To be called once in each frame, before any piece is shown.
    pub fn advance(&mut self, context: &Context) {
        self.obey(context, commands_by_key(context));
        wake_after(context, self.playback.tick(context.input(|input| input.time), stopwatch));
    }

    fn obey(&mut self, context: &Context, commands: Vec<Command>) {
        for command in commands {
            if let Command::Playback(order) = command {
                self.playback.obey(order);
                context.request_repaint();
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, piece: impl FnOnce(&mut Ui, &mut PlayerView, &Playback, &mut Vec<Command>)) {
        let mut commands = Vec::new();
        piece(ui, &mut self.view, &self.playback, &mut commands);
        self.obey(ui.ctx(), commands);
    }

    pub(super) fn controls(&mut self, ui: &mut Ui) {
        self.show(ui, |ui, _, run, commands| PlayerView::controls(ui, &run.controls(ui.language()), true, commands));
    }

    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        self.show(ui, |ui, _, run, commands| PlayerView::timeline(ui, &run.controls(ui.language()), commands));
    }

    pub(super) fn tabs(&mut self, ui: &mut Ui, tabs: &[Tab]) {
        self.show(ui, |ui, view, run, commands| view.tabs(ui, tabs, run, commands));
    }

    pub(super) fn stage(&mut self, ui: &mut Ui) {
        self.show(ui, |ui, view, run, commands| view.stage(ui, run, true, commands));
    }
}
