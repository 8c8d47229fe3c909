//! Where the workbench's views lie in its window.

use egui::{CentralPanel, Frame, Id, Panel, RichText, ScrollArea, Ui, ViewportCommand, vec2};

use super::{Window, bars, exercise, notices, problems};
use crate::render::Mark;
use crate::window::editor::Surroundings;
use crate::window::icons;
use crate::window::player::PlayerView;
use crate::window::stage::Props;
use crate::window::symbols::Symbol;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{card, is_cramped, offer, tool};
use crate::workbench::code::Code;
use crate::workbench::view::{CodeView, ExerciseView, RunView};
use crate::workbench::{Command, Setting};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Top,
    Bottom,
}

/// A pane whose edge can be dragged. Its share of the room is kept, across sizes of the window and across starts.
struct Pane {
    name: &'static str,
    side: Side,
    /// The least, the first and the greatest share.
    shares: [f32; 3],
}

const FILES: Pane = Pane { name: "files", side: Side::Left, shares: [0.1, 0.18, 0.45] };
/// For folders within folders, whose names are long and alike in the books' programs.
const DEEP_FILES: Pane = Pane { name: "deep files", side: Side::Left, shares: [0.1, 0.25, 0.45] };
const TASK: Pane = Pane { name: "task", side: Side::Left, shares: [0.15, 0.24, 0.45] };
const CRAMPED_SIDEBAR: Pane = Pane { name: "cramped sidebar", side: Side::Left, shares: [0.25, 0.4, 0.6] };
const CODE: Pane = Pane { name: "code", side: Side::Left, shares: [0.25, 0.52, 0.7] };
const DIAGRAM: Pane = Pane { name: "diagram", side: Side::Top, shares: [0.2, 0.52, 0.8] };
const REPORTS: Pane = Pane { name: "reports", side: Side::Bottom, shares: [0.15, 0.36, 0.7] };

/// The frame of the row above the code or the run.
fn heading(ui: &Ui, indent: f32) -> Frame {
    theme::pane(ui).inner_margin(vec2(indent, if is_cramped(ui) { 1.0 } else { 4.0 }))
}

impl Window {
    fn pane(&mut self, ui: &mut Ui, pane: &Pane, frame: Frame, contents: impl FnOnce(&mut Self, &mut Ui)) {
        let along = |size: egui::Vec2| if pane.side == Side::Left { size.x } else { size.y };
        let (room, [least, first, greatest]) = (along(ui.available_size()).max(1.0), pane.shares);
        let stored = self.bench.settings().panes.get(pane.name).copied();
        let share = stored.filter(|share| (least..=greatest).contains(share)).unwrap_or(first);
        // egui remembers points, so in another room it has to be another panel.
        let id = Id::unique((pane.name, room as u32));
        let panel = match pane.side {
            Side::Left => Panel::left(id),
            Side::Top => Panel::top(id),
            Side::Bottom => Panel::bottom(id),
        };
        let panel = panel.frame(frame).resizable(true).default_size(room * share);
        let shown = panel.size_range(room * least..=room * greatest).show(ui, |ui| {
            contents(self, ui);
            ui.take_available_space();
        });
        let now = (along(shown.response.rect.size()) / room).clamp(least, greatest);
        if (now - share).abs() * room > 2.0 && ui.input(|input| input.pointer.is_decidedly_dragging()) {
            self.commands.push(Command::Set(Setting::Pane(pane.name.to_owned(), now)));
        }
    }

    pub(super) fn lay_out(&mut self, ui: &mut Ui) {
        let (toolbar, exercise) = (self.bench.toolbar(), self.bench.exercise_view());
        if toolbar.title != self.title {
            self.title.clone_from(&toolbar.title);
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(toolbar.title.clone()));
        }
        let margin = if is_cramped(ui) { vec2(4.0, 2.0) } else { vec2(8.0, 6.0) };
        Panel::top("toolbar").frame(theme::pane(ui).inner_margin(margin)).show(ui, |ui| {
            bars::toolbar(ui, &toolbar, &mut self.wants_sidebar, &mut self.reference.is_open, &mut self.commands);
        });
        let sidebar = match &exercise {
            _ if is_cramped(ui) => self.wants_sidebar.then_some(&CRAMPED_SIDEBAR),
            Some(_) => Some(&TASK),
            None if self.bench.file_tree().rows.iter().any(|row| row.depth > 1) => Some(&DEEP_FILES),
            None => Some(&FILES),
        };
        // A task that is out of sight would never be read.
        let task = exercise.as_ref().map(|exercise| exercise.title.clone());
        let is_new = std::mem::replace(&mut self.shown_task, task) != self.shown_task && exercise.is_some();
        (self.wants_sidebar, self.shows_files) =
            (self.wants_sidebar || is_new && is_cramped(ui), self.shows_files && !is_new);
        if let Some(sidebar) = sidebar {
            self.pane(ui, sidebar, theme::pane(ui).inner_margin(6), |window, ui| window.sidebar(ui, exercise));
        }
        CentralPanel::no_frame().frame(Frame::new().fill(ui.palette().backdrop)).show(ui, |ui| {
            notices::ui(ui, &self.bench.notices(), &mut self.commands);
            self.centre(ui);
        });
        if self.reference.is_open {
            self.reference.ui(ui, &self.bench.reference());
        }
        self.dialog.ui(ui, self.bench.dialog(), &mut self.commands);
    }

    fn sidebar(&mut self, ui: &mut Ui, exercise: Option<ExerciseView>) {
        if let Some(exercise) = exercise {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.shows_files, false, ui.say("Aufgabe", "Task"));
                ui.selectable_value(&mut self.shows_files, true, ui.say("Dateien", "Files"));
            });
            if !self.shows_files {
                return exercise::ui(ui, &exercise, self.bench.task_pictures(), &mut self.commands);
            }
        }
        self.tree.ui(ui, &self.bench, &mut self.commands);
    }

    fn centre(&mut self, ui: &mut Ui) {
        if let Some(page) = self.bench.start_page() {
            return self.start.ui(ui, &page, &mut self.commands);
        }
        if let Some(playback) = self.bench.playback() {
            let (controls, margin) = (playback.controls(ui.language()), if is_cramped(ui) { 3 } else { 8 });
            Panel::bottom("controls").frame(theme::pane(ui).inner_margin(margin)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = margin.into();
                PlayerView::timeline(ui, &controls, &mut self.commands);
                PlayerView::controls(ui, &controls, false, &mut self.commands);
            });
        }
        let frame = Frame::new().fill(ui.palette().pane);
        let has_room_for_both = self.has_room_for_both(ui);
        let has_territory = self.bench.territory().is_some() || self.bench.playback().is_some();
        let diagram = self.bench.diagram_view().filter(|view| !view.replaces_text);
        if !has_room_for_both && self.bench.playback().is_some() {
            CentralPanel::no_frame().show(ui, |ui| self.territory_half(ui));
        } else if has_room_for_both && (has_territory || diagram.is_some()) {
            self.pane(ui, &CODE, frame, |window, ui| {
                window.remark_below_code(ui);
                window.code_half(ui);
            });
            if let Some(view) = diagram.as_ref().filter(|_| has_territory) {
                self.pane(ui, &DIAGRAM, frame, |window, ui| window.diagram(ui, view));
            }
            CentralPanel::no_frame().show(ui, |ui| match diagram {
                Some(view) if !has_territory => self.diagram(ui, &view),
                _ => self.territory_half(ui),
            });
        } else {
            CentralPanel::no_frame().frame(frame).show(ui, |ui| self.code_half(ui));
        }
    }

    /// For the code and the territory.
    fn has_room_for_both(&self, ui: &Ui) -> bool {
        !(is_cramped(ui) && self.wants_sidebar)
    }

    /// On a projector, the remark would hide much of the territory that it is about.
    fn remark_below_code(&mut self, ui: &mut Ui) {
        if is_cramped(ui)
            && self.bench.playback().is_none()
            && let Some(remark) = self.bench.territory_view().and_then(|view| view.remark)
        {
            card(ui, "remark", remark.tone).show(ui, |ui| notices::notice(ui, &remark, &mut self.commands));
        }
    }

    fn keys_are_free(&self, ui: &Ui) -> bool {
        self.bench.dialog().is_none() && !ui.ctx().any_popup_open() && ui.memory(|memory| memory.focused().is_none())
    }

    fn territory_half(&mut self, ui: &mut Ui) {
        if ui.input(|input| input.pointer.any_pressed()) && !ui.ctx().any_popup_open() {
            self.territory_has_keys = ui.rect_contains_pointer(ui.max_rect());
        }
        let has_keys =
            self.keys_are_free(ui) && (self.territory_has_keys || self.bench.code().is_none_or(Code::is_picture));
        if let Some(run) = self.bench.run_view() {
            self.run(ui, &run);
        } else if let Some(words) = self.bench.output_placeholder() {
            ui.centered_and_justified(|ui| ui.weak(words));
        } else if let Some((view, territory)) = self.bench.territory_view().zip(self.bench.territory()) {
            self.territory.ui(ui, &view, territory, has_keys, &mut self.commands);
        }
    }

    fn run(&mut self, ui: &mut Ui, run: &RunView) {
        let has_words = ui.available_width() > 330.0;
        Panel::top("run heading").frame(heading(ui, 10.0)).show(ui, |ui| {
            let title = |ui: &mut Ui| match &run.remark {
                Some(remark) => ui.colored_label(ui.palette().warning, remark),
                None => ui.label(RichText::new(&run.name).font(theme::bold(14.0))),
            };
            let leave = |ui: &mut Ui| {
                tool(ui, Symbol::Pencil, &run.leave, has_words && run.remark.is_none(), &mut self.commands);
            };
            egui::Sides::new().height(32.0).shrink_left().truncate().show(ui, title, leave);
        });
        if let Some((goal, differences)) = self.bench.goal() {
            let marks: Vec<_> = differences.iter().map(|&tile| (tile, Mark::Selected)).collect();
            let panel = Panel::bottom("goal").exact_size(ui.available_height() * 0.45);
            panel.frame(Frame::new().fill(ui.palette().pane)).show(ui, |ui| {
                theme::pane(ui).show(ui, |ui| ui.label(RichText::new(&run.goal_heading).font(theme::bold(14.0))));
                self.goal.show(ui, goal, Props { marks: &marks, ..Props::default() });
            });
        }
        if let Some(playback) = self.bench.playback() {
            self.player.stage(ui, playback, !self.has_room_for_both(ui), &mut self.commands);
        }
    }

    fn code_half(&mut self, ui: &mut Ui) {
        let Some(view) = self.bench.code_view() else { return self.invitation(ui) };
        // After a click on a button, typing goes on. During a run, free keys are the player's.
        if self.keys_are_free(ui) && !self.territory_has_keys && self.bench.playback().is_none() {
            self.focus_editor();
        }
        let tabs = self.bench.tabs();
        self.editors.retain(|id, _| tabs.iter().any(|tab| tab.id == *id));
        Panel::top("tabs").frame(heading(ui, 6.0)).show(ui, |ui| {
            let toggle = self.bench.diagram_toggle();
            if bars::tabs(ui, &tabs, &view, toggle, &mut self.tab_in_view, &mut self.commands) {
                self.open_find();
            }
        });
        self.below_code(ui, &view);
        if let Some(picture) = self.bench.diagram_view().filter(|view| view.replaces_text) {
            return self.diagram(ui, &picture);
        }
        // At 200% on a projector, the usual size would show only twenty characters of a line.
        let is_narrow = ui.ctx().content_rect().width() < 600.0;
        let around = Surroundings {
            font_size: f32::from(self.bench.settings().font_size()) * if is_narrow { 0.85 } else { 1.0 },
            running_line: view.running_line,
            is_covered: self.bench.dialog().is_some(),
            is_read_only: false,
        };
        let editor = self.editors.entry(view.id).or_default();
        if let Some(code) = self.bench.code_mut() {
            CentralPanel::no_frame().show(ui, |ui| editor.ui(ui, code, &around));
        }
        editor.consult(ui, &mut self.bench, &mut self.commands);
    }

    /// The errors and panes of a run, or else what the check has found.
    fn below_code(&mut self, ui: &mut Ui, view: &CodeView) {
        if let (Some(playback), false) = (self.bench.playback(), self.bench.has_errors()) {
            let has_news = playback.output().line_count() > 0 || playback.controls(ui.language()).is_at_breakpoint;
            let has_banners = self.player.banner_panel(ui, playback);
            let has_room = if has_banners { ui.available_height() > 330.0 } else { has_news || !is_cramped(ui) };
            if has_room {
                self.pane(ui, &REPORTS, theme::pane(ui), |window, ui| {
                    if let Some(playback) = window.bench.playback() {
                        window.player.panes(ui, playback, &mut window.commands);
                    }
                });
            }
            return;
        }
        let (height, problems) = (ui.available_height() * 0.33, self.bench.problems());
        if let (Some(code), false) = (self.bench.code(), is_cramped(ui) || view.is_picture) {
            let frame = theme::pane(ui).inner_margin(vec2(6.0, 4.0));
            Panel::bottom("status").frame(frame).show(ui, |ui| bars::status(ui, view, code, &mut self.commands));
        }
        if !problems.is_empty() {
            Panel::bottom("problems").frame(theme::pane(ui).inner_margin(8)).show(ui, |ui| {
                let list = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
                list.show(ui, |ui| problems::ui(ui, &problems, &mut self.commands));
            });
        }
    }

    /// Stands in for the editor while only a territory is open.
    fn invitation(&mut self, ui: &mut Ui) {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.35);
            let question = ui.say("Was soll der Hamster hier tun?", "What should the hamster do here?");
            ui.label(RichText::new(question).font(theme::bold(18.0)));
            ui.weak(ui.say(
                "Öffne links ein Programm, oder schreib ein neues.",
                "Open a program on the left, or write a new one.",
            ));
            offer(ui, &self.bench.toolbar().new, &mut self.commands, |ui, _| {
                icons::primary(ui, Symbol::Program, ui.say("Neues Programm", "New program"), ui.palette().accent)
            });
        });
    }
}
