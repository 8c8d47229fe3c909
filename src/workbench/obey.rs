//! What each command does.

use std::path::{Path, PathBuf};

use super::notices::Notice;
use super::storage::names::{self, Category};
use super::{Command, Edit, Effect, NewFile, Order, Question, Workbench};
use crate::diagnostic::{Place, text};
use crate::grade;
use crate::run::history::Step;

impl Workbench {
    /// A tick has to follow, before the views read.
    pub fn obey(&mut self, command: Command) {
        self.workspace.note_edits();
        // Listing folders can be slow, so what happens at every keystroke or movement does without.
        let may_change_files =
            !matches!(command, Command::Edit { .. } | Command::Territory(_) | Command::Playback(_) | Command::Set(_));
        self.carry_out(command);
        if may_change_files {
            self.tree.refresh(self.workspace.folder(), &*self.store);
        }
        self.follow_territory();
    }

    pub(super) fn carry_out(&mut self, command: Command) {
        match command {
            Command::ToggleStartPage => self.shows_start_page = !self.shows_start_page,
            Command::Ask(question) => self.ask(question),
            Command::Reply(reply) => self.reply(reply),
            Command::Enter(folder) => self.enter(&folder),
            Command::Open(path) if self.store.is_folder(&path) => self.tree.toggle(&path),
            Command::Open(path) => self.open(&path),
            Command::Visit(path) => self.visit(&path),
            Command::OpenExample(name) => self.open_example(&name),
            Command::RestoreExample(name) => self.restore_example(&name),
            Command::OpenExercise(name) => self.open_step(&name),
            Command::ShowHint => self.show_hint(),
            Command::Create(kind, path) => self.create(kind, &self.store.resolve(&path)),
            Command::SaveAll => _ = self.workspace.save_all(),
            Command::Save(path) => _ = self.workspace.save(&path),
            Command::SaveAs { from, to } => self.workspace.save_as(&from, &self.store.resolve(&to)),
            Command::Move { from, to } => self.move_file(&from, &self.store.resolve(&to)),
            Command::Copy { from, to } => {
                self.workspace.copy_with_territory(&from, &self.store.resolve(&to));
                self.tree.reveal(&to);
            }
            Command::Delete(path) => {
                self.leave_run_of(&path);
                self.workspace.delete(&path);
            }
            Command::Export(export, path) => self.export(export, &path),
            Command::ShowInFileManager(path) => self.effects.push(Effect::ShowInFileManager(path)),
            Command::Revert(path) => self.workspace.revert(&path),
            Command::Close(path) if self.workspace.is_unsaved(&path) => self.ask(Question::Close(path)),
            Command::Close(path) | Command::Discard(path) => {
                self.leave_run_of(&path);
                self.workspace.discard(&path);
            }
            Command::Quit => {
                self.workspace.watch();
                if self.workspace.unsaved().next().is_some() { self.ask(Question::Quit) } else { self.quit() }
            }
            Command::FilesChanged => self.workspace.watch(),
            Command::Dismiss(id) => self.workspace.notices.dismiss(id),
            Command::NextTab => self.next_tab(),
            Command::Edit { path, edit } => self.edit(&path, &edit),
            Command::GoToDeclaration(offset) => self.go_to_declaration(offset),
            Command::Territory(edit) => self.edit_territory(edit),
            Command::ShowProblem(index) => {
                if let Some(found) = self.problems.diagnostics.get(index) {
                    self.jump(&found.place.clone());
                }
            }
            Command::Repair(index) => self.repair(index),
            Command::Run => self.run(true),
            Command::RunStepwise if self.can_go_on() => self.order(Order::Step(Step::Into)),
            Command::RunStepwise => self.run(false),
            Command::Playback(order) => self.order(order),
            Command::LeaveRun => self.runner.leave(),
            Command::Diagram(order) => self.obey_diagram(order),
            Command::ConvertToJava => self.go_on_in_java(),
            Command::UseBlocks(is_wanted) => self.use_blocks(is_wanted),
            Command::CheckExercise => self.check_exercise(),
            Command::ShowCase(index) => self.show_case(index),
            Command::Set(setting) => self.set(setting),
        }
    }

    pub(super) fn quit(&mut self) {
        self.finish();
        self.effects.push(Effect::Quit);
    }

    fn edit(&mut self, path: &Path, edit: &Edit) {
        let Some(tab) = self.workspace.tab_mut(path) else { return };
        tab.document.content.apply(edit);
        if matches!(edit, Edit::Undo | Edit::Redo | Edit::Reindent) {
            self.effects.push(Effect::RevealCaret);
        }
    }

    fn repair(&mut self, index: usize) {
        let Some(fixes) = self.problems.diagnostics.get(index).map(|found| found.fixes.clone()) else { return };
        let Some((first, _)) = fixes.first() else { return };
        self.jump(first);
        if let Some(tab) = self.workspace.tab_mut(first.file.path()) {
            tab.document.content.repair(&fixes);
        }
    }

    fn create(&mut self, kind: NewFile, path: &Path) {
        self.workspace.create(kind, path);
        self.tree.reveal(path);
        if kind == NewFile::Folder {
            self.tree.toggle(path);
        } else {
            self.runner.leave();
            (self.shows_start_page, self.tree.chosen) = (false, None);
        }
    }

    pub(super) fn move_file(&mut self, from: &Path, to: &Path) {
        if self.workspace.move_with_territory(from, to) {
            let unfolded = std::mem::take(&mut self.tree.unfolded).into_iter();
            self.tree.unfolded = unfolded.map(|folder| names::moved(&folder, from, to).unwrap_or(folder)).collect();
            self.tree.reveal(to);
            self.leave_run_of(to);
        }
    }

    pub(super) fn enter(&mut self, folder: &Path) {
        self.runner.leave();
        self.workspace.set_folder(folder);
        let folder = self.workspace.folder().to_owned();
        self.tree.refresh(&folder, &*self.store);
        (self.shows_start_page, self.exercise, self.tree.chosen) = (false, None, None);
        if folder != self.home.bin() && grade::is_exercise(&folder, &*self.store) {
            self.load_exercise(&folder);
        }
        self.remember_folder();
    }

    pub(super) fn visit(&mut self, path: &Path) {
        let path = self.store.resolve(path);
        let folder = names::folder_of(&path);
        if self.store.is_folder(&path) {
            return self.enter(&path);
        }
        if Category::of(&path).is_none() && !self.store.exists(&path) {
            let name = names::readable(&path);
            let gone = text!("{name} ist gerade nicht zu finden.", "{name} cannot be found at the moment.");
            return self.workspace.notify(Notice::error(gone));
        }
        let is_other_exercise = || folder != self.workspace.folder() && grade::is_exercise(folder, &*self.store);
        let is_elsewhere = !folder.starts_with(self.workspace.folder()) || is_other_exercise();
        if is_elsewhere && self.store.is_folder(folder) && Category::of(&path).is_some() {
            self.enter(folder);
        }
        self.open(&path);
    }

    /// Another program or territory ends the run; a class of the running program does not.
    pub(super) fn open(&mut self, path: &Path) {
        let program = self.workspace.program().map(PathBuf::from);
        self.workspace.open(path);
        self.tree.reveal(path);
        (self.shows_start_page, self.tree.chosen) = (false, None);
        if self.workspace.front_path() == Some(path) {
            self.effects.push(Effect::FocusCode);
        }
        if Category::of(path) == Some(Category::Territory) || self.workspace.program() != program.as_deref() {
            self.runner.leave();
        }
    }

    fn leave_run_of(&mut self, path: &Path) {
        if self.workspace.program().is_some_and(|program| program.starts_with(path)) {
            self.runner.leave();
        }
    }

    fn next_tab(&mut self) {
        let paths = self.workspace.tabs.iter().map(|tab| tab.document.path());
        let front = self.workspace.front_path();
        let next = paths.clone().skip_while(|&path| Some(path) != front).skip(1).chain(paths).next();
        if let Some(next) = next.map(PathBuf::from) {
            self.open(&next);
        }
    }

    pub(super) fn jump(&mut self, place: &Place) {
        let path = place.file.path();
        self.jump_to_line(path, place.line());
        if let Some(range) = self.workspace.tab(path).and_then(|tab| tab.document.content.locate(place)) {
            self.workspace.place_caret(path, range.start);
        }
    }

    pub(super) fn jump_to_line(&mut self, path: &Path, line: u32) {
        self.open(path);
        if let Some(code) = self.workspace.tab(path).map(|tab| &tab.document.content).filter(|code| !code.is_picture())
        {
            let index = (line as usize).min(code.buffer.line_count()) - 1;
            self.workspace.place_caret(path, code.buffer.line_range(index).start);
        }
    }
}
