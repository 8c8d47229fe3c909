//! The window of `hamster run --window` and of the Rust API: one run, and nothing to edit.

use std::sync::Arc;

use egui::{Align, CentralPanel, Frame, Layout, Panel, Ui};

use super::player::{INSPECTING, Player, REPORTING, SourceView};
use super::theme::{self, Themed};
use super::{App, Preferences, WindowError, adapter};
use crate::run::history::{Replay, Subject};
use crate::{ActionError, Hamster, Language, Program, Report, Run};

/// With less, the panes' least sizes would exceed their greatest.
const LEAST_ROOM: egui::Vec2 = egui::vec2(280.0, 120.0);

impl Run<'_> {
    /// Plays a Rust function in a window, where it can be paused, stepped and rewound. The report comes when the
    /// window is closed; its outcome is [`Outcome::Stopped`](crate::Outcome::Stopped) if the run had not ended by then.
    ///
    /// ```no_run
    /// use hamster::{ActionError, Hamster, Run, Territory};
    ///
    /// fn walk(hamster: &mut Hamster) -> Result<(), ActionError> {
    ///     while hamster.vorn_frei() {
    ///         hamster.vor()?;
    ///     }
    ///     Ok(())
    /// }
    ///
    /// Run::on(Territory::default()).window(walk)?;
    /// # Ok::<(), hamster::WindowError>(())
    /// ```
    ///
    /// The function runs on a thread of its own, and anew after each Reset. Stop ends it at its next call of the API.
    /// Input and output are in the window, so [`input`](Self::input), [`echo`](Self::echo) and [`trace`](Self::trace)
    /// have no effect. On macOS this must be called on the main thread.
    pub fn window(
        self,
        program: impl Fn(&mut Hamster) -> Result<(), ActionError> + Send + Sync + 'static,
    ) -> Result<Report, WindowError> {
        let player = Player::of(Subject::Function(Arc::new(program)), self.territory, self.options);
        Ok(watch("Hamster", player, None)?.report)
    }

    /// The same as [`window`](Self::window) for a `.ham` program, with its source, breakpoints and variables.
    pub fn window_program(self, program: &Program) -> Result<Report, WindowError> {
        Ok(watch("Hamster", Player::new(program, self.territory, self.options), None)?.report)
    }
}

/// A run whose window has been closed.
pub(crate) struct Watched {
    pub report: Report,
    pub replay: Replay,
}

/// Plays until the window is closed. Without a `language`, the user's preference holds.
pub(crate) fn watch(title: &str, mut player: Player, language: Option<Language>) -> Result<Watched, WindowError> {
    player.play();
    let mut app = Watching::new(player);
    adapter::run(title, Preferences::load(language), &mut app)?;
    let history = app.player.history();
    Ok(Watched { report: history.conclude(), replay: history.replay() })
}

pub(super) struct Watching {
    pub player: Player,
    source: SourceView,
}

impl Watching {
    pub fn new(player: Player) -> Self {
        Self { player, source: SourceView::default() }
    }

    /// The source over its variables, and the output below the stage.
    fn beside_java(&mut self, ui: &mut Ui) {
        let (size, player) = (ui.available_size().max(LEAST_ROOM), &mut self.player);
        let heights = 60.0..=size.y * 0.6;
        let side = Panel::left("program").frame(Frame::new().fill(ui.palette().pane));
        side.default_size(size.x * 0.42).size_range(160.0..=size.x * 0.6).show(ui, |ui| {
            let inspector = Panel::bottom("inspector").frame(theme::pane(ui)).resizable(true);
            inspector
                .default_size(size.y * 0.3)
                .size_range(heights.clone())
                .show(ui, |ui| player.tabs(ui, &INSPECTING));
            self.source.show(ui, player);
        });
        if !player.uses_hamster() {
            return;
        }
        let reports = Panel::bottom("reports").frame(theme::pane(ui)).resizable(true);
        reports.default_size(size.y * 0.2).size_range(heights).show(ui, |ui| {
            if ui.available_width() < 520.0 {
                return player.tabs(ui, &REPORTING);
            }
            let log =
                Panel::right("log").frame(Frame::new().inner_margin(egui::Margin { left: 12, ..Default::default() }));
            log.default_size(250.0).show(ui, |ui| player.tabs(ui, &REPORTING[1..]));
            player.tabs(ui, &REPORTING[..1]);
        });
    }

    /// The log over the output.
    fn beside_rust(&mut self, ui: &mut Ui) {
        let (size, player) = (ui.available_size().max(LEAST_ROOM), &mut self.player);
        let side = Panel::right("reports").frame(Frame::new().fill(ui.palette().pane));
        side.default_size(size.x * 0.3).size_range(120.0..=size.x * 0.6).show(ui, |ui| {
            let output = Panel::bottom("output").frame(theme::pane(ui)).resizable(true);
            output
                .default_size(size.y * 0.3)
                .size_range(60.0..=size.y * 0.8)
                .show(ui, |ui| player.tabs(ui, &REPORTING[..1]));
            theme::pane(ui).show(ui, |ui| player.tabs(ui, &REPORTING[1..]));
        });
    }
}

impl App for Watching {
    fn ui(&mut self, ui: &mut Ui) {
        self.player.advance(ui.ctx());
        Panel::top("controls").frame(theme::pane(ui)).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                Preferences::menu(ui);
                ui.vertical(|ui| self.player.controls(ui));
            });
        });
        Panel::bottom("timeline").frame(theme::pane(ui)).show(ui, |ui| self.player.timeline(ui));
        if self.player.history().sources().is_some() {
            self.beside_java(ui);
        } else {
            self.beside_rust(ui);
        }
        CentralPanel::no_frame().show(ui, |ui| self.player.stage(ui));
    }
}
