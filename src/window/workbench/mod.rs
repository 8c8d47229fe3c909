//! The window in which programs are written, territories built, and both run.
//!
//! [`workspace`] holds the open files and [`storage`] keeps them safe; neither draws. The other modules are views,
//! which collect [`command`]s for [`obey`]. This one lays them out.

mod background;
mod bars;
mod code;
mod command;
mod dialogs;
mod exercise;
mod landscape;
mod notices;
mod obey;
mod problems;
mod running;
mod storage;
mod symbols;
#[cfg(test)]
mod tests;
mod tree;
mod watcher;
mod welcome;
mod widgets;
mod workspace;

use std::path::{Path, PathBuf};

use egui::{
    CentralPanel, Context, Event, Frame, Key, Modifiers, Panel, RichText, ScrollArea, Ui, ViewportCommand, vec2,
};

use super::theme::{self, Themed};
use super::{App, Preferences, WindowError, shell};
use crate::Language;
use code::Surroundings;
use command::{Command, Novelty};
use dialogs::{Answer, Dialog};
use exercise::ExercisePanel;
use landscape::Builder;
use problems::Problems;
use running::Runner;
use storage::{Drafts, Home, Settings, names};
use symbols::Symbol;
use tree::Tree;
use watcher::Watcher;
use welcome::Welcome;
use workspace::Workspace;

const TITLE: &str = "Hamster";

/// Shows the workbench until its window is closed.
pub(crate) fn open(path: Option<&Path>, language: Option<Language>) -> Result<(), WindowError> {
    shell::run(TITLE, Preferences::load(language), &mut Workbench::new(Home::of_user(), path))
}

struct Workbench {
    home: Home,
    settings: Settings,
    workspace: Workspace,
    watcher: Watcher,
    tree: Tree,
    welcome: Welcome,
    /// The start page lies over the open files.
    shows_welcome: bool,
    builder: Builder,
    /// The last click was in the territory's half, so undo and the steering keys mean the territory.
    territory_has_keys: bool,
    problems: Problems,
    runner: Runner,
    exercise: Option<ExercisePanel>,
    /// The sidebar shows the files although there is an exercise.
    shows_files: bool,
    dialog: Option<Dialog>,
    title: String,
    commands: Vec<Command>,
}

impl Workbench {
    /// Without a path, it goes on in the last folder and brings back all unsaved work.
    fn new(home: Home, path: Option<&Path>) -> Self {
        let settings = Settings::load(&home.state);
        let last_folder = settings.folder.clone().filter(|folder| folder.is_dir());
        let workspace = Workspace::new(&last_folder.unwrap_or(home.programs.clone()), Drafts::open(&home.state));
        let path = path.map(workspace::absolute);
        let folder = path.as_deref().and_then(|path| if path.is_dir() { Some(path) } else { path.parent() });
        let folder = Command::Enter(folder.unwrap_or(workspace.folder()).to_owned());
        let files =
            path.map_or_else(|| workspace.waiting_drafts(), |path| Vec::from_iter((!path.is_dir()).then_some(path)));
        Self {
            home,
            settings,
            workspace,
            watcher: Watcher::default(),
            tree: Tree::default(),
            welcome: Welcome::default(),
            shows_welcome: false,
            builder: Builder::default(),
            territory_has_keys: false,
            problems: Problems::default(),
            runner: Runner::default(),
            exercise: None,
            shows_files: false,
            dialog: None,
            title: TITLE.to_owned(),
            commands: std::iter::once(folder).chain(files.into_iter().map(Command::Open)).collect(),
        }
    }

    /// Obeys the commands that have gathered, and takes in what has happened to the files and in the background.
    fn update(&mut self, context: &Context) {
        for command in std::mem::take(&mut self.commands) {
            self.obey(context, command);
            self.tree.refresh(self.workspace.folder());
            context.request_repaint();
        }
        let open_files = self.workspace.documents().map(|document| document.path());
        let watched = open_files.chain(self.tree.folders()).map(PathBuf::from).collect();
        let disk_changed = self.watcher.poll(context, watched);
        if disk_changed {
            self.workspace.watch();
            self.tree.refresh(self.workspace.folder());
        }
        if self.workspace.note_edits() || disk_changed {
            context.request_repaint();
        }
        let text_changed = self.workspace.take_text_changes();
        self.problems.update(context, &mut self.workspace, text_changed);
        self.exercise.take_if(|exercise| !exercise.update(&mut self.workspace, text_changed));
        self.runner.note_edits(text_changed);
    }

    fn hear_keys(&mut self, ui: &Ui) {
        let front = self.workspace.front().map(|tab| tab.document.path());
        let meant = front.or(self.workspace.territory().map(|shown| shown.path())).map(PathBuf::from);
        self.commands.extend(command::from_keys(ui, meant));
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if !self.runner.can_go_on() && pressed(Key::F5) {
            self.commands.push(Command::Run);
        }
        if self.runner.run.is_none() && (pressed(Key::F10) || pressed(Key::F11)) {
            self.commands.push(Command::RunStepwise);
        }
    }

    fn sidebar(&mut self, ui: &mut Ui) {
        if let Some(exercise) = &self.exercise {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.shows_files, false, ui.say("Aufgabe", "Task"));
                ui.selectable_value(&mut self.shows_files, true, ui.say("Dateien", "Files"));
            });
            if !self.shows_files {
                return exercise.ui(ui, self.workspace.program().is_some(), &mut self.commands);
            }
        }
        let folder = self.workspace.folder();
        let name = widgets::Row { label: &names::file_name(folder), ..Default::default() };
        let hint = format!(
            "{}\n{}",
            names::readable(folder),
            ui.say("Klicke, um den Ordner zu wechseln.", "Click to choose another folder.")
        );
        self.commands.extend(
            name.show(ui, Symbol::Folder, ui.palette().warning)
                .on_hover_text(hint)
                .clicked()
                .then_some(Command::AskOpen),
        );
        self.tree.ui(ui, &self.workspace, &mut self.commands);
    }

    fn centre(&mut self, ui: &mut Ui) {
        let (has_code, has_territory) = (self.workspace.front().is_some(), self.workspace.territory().is_some());
        if self.shows_welcome || !has_code && !has_territory {
            return self.welcome.ui(ui, &mut self.commands);
        }
        if let Some(run) = &mut self.runner.run {
            Panel::bottom("controls").frame(theme::pane(ui)).show(ui, |ui| {
                run.controls(ui, &mut self.commands);
            });
        }
        let width = ui.available_width();
        let code = Frame::new().fill(ui.palette().pane);
        if has_territory || self.runner.run.is_some() {
            let panel =
                Panel::left(("code", self.exercise.is_some())).frame(code).resizable(true).default_size(width * 0.54);
            panel.size_range(width * 0.25..=width * 0.7).show(ui, |ui| self.code(ui));
            CentralPanel::no_frame().show(ui, |ui| self.territory(ui));
        } else {
            CentralPanel::no_frame().frame(code).show(ui, |ui| self.code(ui));
        }
    }

    fn keys_are_free(&self, ui: &Ui) -> bool {
        self.dialog.is_none() && !ui.ctx().any_popup_open() && ui.memory(|memory| memory.focused().is_none())
    }

    fn territory(&mut self, ui: &mut Ui) {
        if ui.input(|input| input.pointer.any_pressed()) && !ui.ctx().any_popup_open() {
            self.territory_has_keys = ui.rect_contains_pointer(ui.max_rect());
        }
        let has_keys = self.keys_are_free(ui) && (self.territory_has_keys || self.workspace.front().is_none());
        match (&mut self.runner.run, self.workspace.territory_mut()) {
            (Some(run), _) => run.stage(ui, &mut self.commands),
            (None, Some(document)) => self.builder.ui(ui, document, has_keys, &mut self.commands),
            (None, None) => {}
        }
    }

    fn code(&mut self, ui: &mut Ui) {
        if self.workspace.front().is_none() {
            return self.invitation(ui);
        }
        // After a click on a button, typing goes on. During a run, free keys are the player's.
        if self.keys_are_free(ui) && !self.territory_has_keys && self.runner.run.is_none() {
            self.focus_editor();
        }
        let bar = theme::pane(ui).inner_margin(vec2(6.0, 4.0));
        Panel::top("tabs").frame(bar).show(ui, |ui| bars::tabs(ui, &self.workspace, &mut self.commands));
        let is_typing =
            ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Text(_) | Event::Key { .. })));
        let methods = if is_typing { self.workspace.methods_of_classes() } else { Vec::new() };
        let Some(tab) = self.workspace.front_mut() else { return };
        let height = ui.available_height();
        match &mut self.runner.run {
            Some(run) if !self.problems.has_errors() => {
                let panel = Panel::bottom("panes").resizable(true).default_size(height * 0.36).max_size(height * 0.7);
                panel.frame(theme::pane(ui)).show(ui, |ui| run.player.panes(ui));
            }
            _ => {
                Panel::bottom("status")
                    .frame(bar)
                    .show(ui, |ui| bars::status(ui, tab, &self.problems, &mut self.commands));
                if !self.problems.is_empty() {
                    Panel::bottom("problems").frame(theme::pane(ui).inner_margin(8)).show(ui, |ui| {
                        let list = ScrollArea::vertical().min_scrolled_height(height * 0.33).max_height(height * 0.33);
                        list.show(ui, |ui| self.problems.ui(ui, &mut self.commands));
                    });
                }
            }
        }
        let around = Surroundings {
            font_size: self.settings.font_size().into(),
            running_line: self.runner.run.as_ref().and_then(|run| run.line_in(ui, tab)),
            methods: &methods,
            is_covered: self.dialog.is_some(),
        };
        CentralPanel::no_frame().show(ui, |ui| tab.editor.ui(ui, &mut tab.document.content, &around));
    }

    /// Stands in for the editor while only a territory is open.
    fn invitation(&mut self, ui: &mut Ui) {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.35);
            ui.label(
                RichText::new(ui.say("Was soll der Hamster hier tun?", "What should the hamster do here?"))
                    .font(theme::bold(18.0)),
            );
            ui.weak(ui.say(
                "Öffne links ein Programm, oder schreib ein neues.",
                "Open a program on the left, or write a new one.",
            ));
            if super::icons::primary(ui, Symbol::Program, ui.say("Neues Programm", "New program"), ui.palette().accent)
                .clicked()
            {
                self.commands.push(Command::AskNew(Novelty::Code(code::Kind::Imperative)));
            }
        });
        ui.take_available_space();
    }

    fn ask(&mut self, ui: &Ui) {
        match self.dialog.as_mut().map(|dialog| dialog.ui(ui, &self.workspace)) {
            None | Some(Answer::Pending) => return,
            Some(Answer::Cancelled) => {}
            Some(Answer::Given(command)) => self.commands.push(command),
        }
        self.dialog = None;
        self.focus_editor();
    }

    fn focus_editor(&mut self) {
        if let Some(tab) = self.workspace.front_mut() {
            tab.editor.focus();
        }
    }

    fn retitle(&mut self, context: &Context) {
        let front = self.workspace.front().map(|tab| tab.document.name());
        let unsaved = if self.workspace.documents().any(|document| document.is_modified()) { "*" } else { "" };
        let name = front.or(self.workspace.territory().map(|shown| shown.name()));
        let title = name.map_or(TITLE.to_owned(), |name| format!("{unsaved}{name} - {TITLE}"));
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

impl App for Workbench {
    fn ui(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        // Ctrl with plus or minus is for the code's size. The whole window's is in the settings.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        if self.dialog.is_none() {
            self.hear_keys(ui);
        }
        self.update(&context);
        if let Some(reasons) = self.runner.update(&context, &mut self.workspace) {
            self.refuse_to_run(reasons);
        }

        Panel::top("toolbar").frame(theme::pane(ui).inner_margin(vec2(8.0, 6.0))).show(ui, |ui| {
            bars::toolbar(ui, &self.workspace, self.runner.is_compiling(), &mut self.commands);
        });
        let (name, share) = if self.exercise.is_some() { ("task", 0.22) } else { ("files", 0.145) };
        let (width, frame) = (ui.available_width(), theme::pane(ui).inner_margin(8));
        let sidebar = Panel::left(name).frame(frame).resizable(true).default_size(width * share);
        sidebar.size_range(90.0..=(width * 0.4).max(90.0)).show(ui, |ui| self.sidebar(ui));
        CentralPanel::no_frame().frame(Frame::new().fill(ui.palette().backdrop)).show(ui, |ui| {
            notices::ui(ui, &self.workspace, &mut self.commands);
            self.centre(ui);
        });
        self.ask(ui);

        self.update(&context);
        self.retitle(&context);
    }
}
