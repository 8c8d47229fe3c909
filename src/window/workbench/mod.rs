//! The workbench's window. It draws what [`Workbench`] shows, and feeds it commands, ticks and the disk's changes.

mod bars;
mod browser;
mod diagram;
mod dialog;
mod exercise;
mod keys;
mod layout;
mod markdown;
mod notices;
mod problems;
mod reference;
mod start;
mod territory;
#[cfg(test)]
mod tests;
mod tree;
mod watcher;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use egui::{Context, Ui, ViewportCommand};

use super::diagram::DiagramCanvas;
use super::editor::Editor;
use super::player::{PlayerView, wake_after};
use super::stage::Stage;
use super::{App, Preferences, WindowError, native, shell};
use crate::Language;
use crate::workbench::storage::WindowState;
use crate::workbench::{Command, Effect, Home, Reply, Setting, Workbench};
use dialog::DialogWindow;
use reference::ReferenceWindow;
use start::StartView;
use territory::TerritoryPane;
use tree::TreeView;
use watcher::Watcher;

const TITLE: &str = "Hamster";

/// Shows the workbench until its window is closed.
pub(crate) fn open(path: Option<&Path>, language: Option<Language>) -> Result<(), WindowError> {
    let mut app = WorkbenchApp { home: native::home(), path: path.map(PathBuf::from), window: None };
    shell::run(TITLE, Preferences::load(language), &mut app)
}

/// The workbench comes into being with the first frame, so that no file is touched where no window opens.
struct WorkbenchApp {
    home: Home,
    path: Option<PathBuf>,
    window: Option<Window>,
}

impl App for WorkbenchApp {
    fn ui(&mut self, ui: &mut Ui) {
        let start = || Window::new(Workbench::new(native::platform(self.home.clone(), ui.ctx()), self.path.as_deref()));
        self.window.get_or_insert_with(start).ui(ui);
    }

    fn closed(&mut self) {
        if let Some(window) = &mut self.window {
            window.bench.finish();
        }
    }
}

struct Window {
    bench: Workbench,
    commands: Vec<Command>,
    watcher: Watcher,
    title: String,
    /// By the ids of their tabs.
    editors: HashMap<u64, Editor>,
    /// The tab, and the width of the row, for which the row of tabs was last scrolled.
    tab_in_view: Option<(u64, f32)>,
    tree: TreeView,
    start: StartView,
    territory: TerritoryPane,
    player: PlayerView,
    goal: Stage,
    canvas: DiagramCanvas,
    dialog: DialogWindow,
    reference: ReferenceWindow,
    /// The last click was in the territory's half, so undo and the steering keys mean the territory.
    territory_has_keys: bool,
    /// The title of the exercise or lesson in the last frame.
    shown_task: Option<String>,
    /// The sidebar shows the files although there is an exercise.
    shows_files: bool,
    /// Where it is cramped, the sidebar is there only on request.
    wants_sidebar: bool,
    may_close: bool,
}

impl Window {
    fn new(bench: Workbench) -> Self {
        Self {
            bench,
            commands: Vec::new(),
            watcher: Watcher::default(),
            title: TITLE.to_owned(),
            editors: HashMap::new(),
            tab_in_view: None,
            tree: TreeView::default(),
            start: StartView::default(),
            territory: TerritoryPane::default(),
            player: PlayerView::default(),
            goal: Stage::default(),
            canvas: DiagramCanvas::default(),
            dialog: DialogWindow::default(),
            reference: ReferenceWindow::default(),
            territory_has_keys: false,
            shown_task: None,
            shows_files: false,
            wants_sidebar: false,
            may_close: false,
        }
    }

    fn ui(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        // Ctrl with plus or minus is for the code's size. The whole window's is in the settings.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        self.bench.speak(Preferences::of(&context).language);
        self.hear_system(&context);
        self.hear_keys(ui);
        self.obey(&context);
        wake_after(&context, self.bench.tick(context.input(|input| input.time)));
        self.carry_out_effects(&context);

        let revision = |bench: &Workbench| bench.code().map(|code| code.buffer.revision());
        let before = revision(&self.bench);
        self.lay_out(ui);
        if revision(&self.bench) != before {
            context.request_repaint();
        }
        self.obey(&context);
    }

    /// What the commands bring about shows in the next frame, which begins with a tick.
    fn obey(&mut self, context: &Context) {
        for command in std::mem::take(&mut self.commands) {
            self.bench.obey(command);
            context.request_repaint();
        }
    }

    fn hear_system(&mut self, context: &Context) {
        if self.watcher.poll(context, self.bench.watched()) {
            self.commands.push(Command::FilesChanged);
        }
        let (viewport, dropped) = context.input(|input| (input.viewport().clone(), input.raw.dropped_files.clone()));
        self.commands.extend(dropped.iter().map(|file| Command::Visit(file.path().to_owned())));
        if viewport.close_requested() && !self.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.commands.push(Command::Quit);
        }
        let (Some(inner), false) = (viewport.inner_rect, viewport.minimized == Some(true)) else { return };
        let (stored, is_maximised) = (self.bench.settings().window, viewport.maximized == Some(true));
        let size = match stored {
            Some(stored) if is_maximised => stored.size,
            _ => (inner.size() * context.zoom_factor()).round().into(),
        };
        if stored != Some(WindowState { size, is_maximised }) {
            self.commands.push(Command::Set(Setting::Window(WindowState { size, is_maximised })));
        }
    }

    fn carry_out_effects(&mut self, context: &Context) {
        for effect in self.bench.take_effects() {
            match effect {
                Effect::FocusCode => self.focus_editor(),
                Effect::RevealCaret => {
                    if let Some((view, code)) = self.bench.code_view().zip(self.bench.code()) {
                        self.editors.entry(view.id).or_default().reveal_caret(code);
                    }
                }
                Effect::PickFile(request) => {
                    self.commands.push(Command::Reply(native::pick(&request).map_or(Reply::Cancel, Reply::Picked)));
                }
                Effect::Download { name, .. } | Effect::DownloadAsPng { name, .. } => {
                    log::error!("{name} was offered as a download, as in a browser");
                }
                Effect::ShowInFileManager(path) => native::show_in_file_manager(&path),
                Effect::OpenPage(path) => native::open(&path),
                Effect::Quit => {
                    self.may_close = true;
                    context.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
    }

    fn focus_editor(&mut self) {
        if let Some(view) = self.bench.code_view() {
            self.editors.entry(view.id).or_default().focus();
        }
    }
}
