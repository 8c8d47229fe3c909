//! What each command does.

use std::path::{Path, PathBuf};

use egui::Context;

use super::Workbench;
use super::code::Code;
use super::command::{Command, Novelty};
use super::dialogs::Dialog;
use super::exercise::ExercisePanel;
use super::notices::Notice;
use super::running::Start;
use super::storage::names::{self, Category};
use super::workspace::absolute;
use crate::diagnostic::{Place, Severity, write_failure};
use crate::grade::{self, Exercise, SHIPPED, Shipped};
use crate::render::{self, Picture};
use crate::run::EXAMPLES;
use crate::source::Disk;
use crate::window::Preferences;
use crate::{Diagnostic, Language, diagnostic::text};

impl Workbench {
    pub(super) fn obey(&mut self, context: &Context, command: Command) {
        let language = Preferences::of(context).language;
        match command {
            Command::Welcome => self.shows_welcome = !self.shows_welcome,
            Command::AskNew(novelty) => self.ask_new(novelty, language),
            Command::AskOpen => self.dialog = Some(Dialog::open(self.workspace.folder())),
            Command::AskSaveAs(path) => self.dialog = Some(Dialog::save_as(path)),
            Command::AskRename(path) => self.dialog = Some(Dialog::rename(path)),
            Command::AskExport => self.dialog = self.workspace.territory().map(|shown| Dialog::export(shown.path())),
            Command::Create(novelty, path) => self.create(novelty, &path),
            Command::Enter(folder) => self.enter(context, &folder),
            Command::Open(path) => self.open(&path),
            Command::Visit(path) => self.visit(context, &path),
            Command::OpenExample(index) => self.open_example(context, index),
            Command::OpenExercise(index) => self.open_exercise(context, &SHIPPED[index]),
            Command::SaveAll => _ = self.workspace.save_all(language),
            Command::Save(path) => _ = self.workspace.save(&path, language),
            Command::SaveAs { from, to } => self.workspace.save_as(&from, &to),
            Command::SaveAndClose(path) if self.workspace.save(&path, language) => self.close(&path),
            Command::SaveAndClose(_) => {}
            Command::Rename { from, to } => self.workspace.rename(&from, &to),
            Command::Export(path) => self.export(&path),
            Command::Revert(path) => self.workspace.revert(&path),
            Command::Close(path) if self.workspace.document(&path).is_some_and(|open| open.is_modified()) => {
                self.dialog = Some(Dialog::close(path));
            }
            Command::Close(path) | Command::Discard(path) => self.close(&path),
            Command::Dismiss(notice) => self.workspace.notices.retain(|other| *other != notice),
            Command::NextTab => self.next_tab(),
            Command::Undo => self.edit(|code| code.buffer.undo()),
            Command::Redo => self.edit(|code| code.buffer.redo()),
            Command::Reindent => self.edit(Code::reindent),
            Command::Find => {
                self.workspace.front_mut().into_iter().for_each(|tab| tab.editor.open_find(&tab.document.content))
            }
            Command::FontSize(steps) => {
                self.settings.change_font_size(steps);
                self.settings.store(&self.home.state);
                self.focus_editor();
            }
            Command::Jump(place) => self.jump(&place),
            Command::Repair(fixes) => {
                fixes.iter().take(1).for_each(|(place, _)| self.jump(place));
                self.edit(|code| code.repair(&fixes));
            }
            Command::Run => self.run(context, language, true),
            Command::RunStepwise if self.runner.can_go_on() => self.runner.step(),
            Command::RunStepwise => self.run(context, language, false),
            Command::LeaveRun => self.runner.leave(),
            Command::CheckExercise => self.check_exercise(context, language),
            Command::ShowCase(index) => self.show_case(context, index),
        }
    }

    /// Changes the code in front, and hands the keyboard back to it.
    fn edit(&mut self, change: impl FnOnce(&mut Code)) {
        if let Some(tab) = self.workspace.front_mut() {
            change(&mut tab.document.content);
            tab.editor.reveal_caret(&tab.document.content);
        }
    }

    /// A program for a territory that has none is offered that territory's name, so that the two stay together.
    fn ask_new(&mut self, novelty: Novelty, language: Language) {
        let folder = self.workspace.folder();
        let shown = self.workspace.territory().map(|shown| names::with_ending(shown.path(), "ham"));
        let suggestion = match (novelty, shown.filter(|program| !program.exists())) {
            (Novelty::Code(_), Some(program)) => program,
            (Novelty::Territory, _) => folder.join(language.pick("Territorium.ter", "Territory.ter")),
            _ => folder.join(language.pick("Programm.ham", "Program.ham")),
        };
        let beside = self.workspace.front().and_then(|tab| tab.document.path().parent());
        self.dialog =
            Some(Dialog::new_file(novelty, beside.unwrap_or(folder), names::stem(&names::unused(&suggestion))));
    }

    fn create(&mut self, novelty: Novelty, path: &Path) {
        self.runner.leave();
        self.shows_welcome = false;
        match novelty {
            Novelty::Code(kind) => self.workspace.create_program(path, kind),
            Novelty::Territory => self.workspace.create_territory(path),
            Novelty::Folder => self.workspace.create_folder(path),
        }
    }

    fn enter(&mut self, context: &Context, folder: &Path) {
        self.runner.leave();
        self.workspace.set_folder(folder);
        let folder = self.workspace.folder();
        self.exercise = grade::is_exercise(folder, &Disk).then(|| ExercisePanel::load(context, folder));
        (self.shows_welcome, self.shows_files) = (false, false);
        if self.settings.folder.replace(folder.to_owned()).as_deref() != Some(folder) {
            self.settings.store(&self.home.state);
        }
    }

    fn visit(&mut self, context: &Context, file: &Path) {
        let file = absolute(file);
        if let Some(folder) =
            file.parent().filter(|folder| folder.is_dir() && !folder.starts_with(self.workspace.folder()))
        {
            self.enter(context, folder);
        }
        self.open(&file);
    }

    /// Another program or territory ends the run; a class of the running program does not.
    fn open(&mut self, path: &Path) {
        let program = self.workspace.program().map(PathBuf::from);
        self.workspace.open(path);
        self.shows_welcome = false;
        if Category::of(path) == Some(Category::Territory) || self.workspace.program() != program.as_deref() {
            self.runner.leave();
        }
    }

    fn close(&mut self, path: &Path) {
        if self.workspace.program() == Some(path) {
            self.runner.leave();
        }
        self.workspace.discard(path);
    }

    fn next_tab(&mut self) {
        let paths = self.workspace.tabs.iter().map(|tab| tab.document.path());
        let front = self.workspace.front().map(|tab| tab.document.path());
        let next = paths.clone().skip_while(|&path| Some(path) != front).skip(1).chain(paths).next();
        next.map(PathBuf::from).inspect(|next| self.open(next));
    }

    /// Examples are copied to the user's own folder, where they can be changed at will.
    fn open_example(&mut self, context: &Context, index: usize) {
        let (example, folder) = (&EXAMPLES[index], absolute(&self.home.programs));
        let name = |ending| Path::new(example.name).with_extension(ending);
        if self
            .workspace
            .unpack(&folder, [(&*name("ham"), example.ham.as_bytes()), (&*name("ter"), example.ter.as_bytes())])
        {
            self.visit(context, &folder.join(name("ham")));
        }
    }

    /// The user gets what a teacher would hand out: no solution and no hidden cases.
    fn open_exercise(&mut self, context: &Context, shipped: &Shipped) {
        let (files, folder) = (shipped.files(), self.home.programs.join(shipped.name));
        let exercise = Exercise::load(Path::new(shipped.name), &files);
        match exercise.and_then(|exercise| grade::pack(&exercise, &files).map_err(|trouble| vec![trouble])) {
            Ok(pack) if self.workspace.unpack(&folder, pack.iter()) => self.enter(context, &folder),
            Ok(_) => {}
            Err(troubles) => troubles.iter().for_each(|trouble| self.workspace.notify(Notice::of(trouble))),
        }
    }

    fn export(&mut self, path: &Path) {
        let Some(shown) = self.workspace.territory() else { return };
        let picture = Picture::of(shown.content.territory());
        let is_svg = names::ending(path) == ".svg";
        match if is_svg { Ok(render::svg(&picture).into_bytes()) } else { render::png(&picture) } {
            Ok(bytes) if self.workspace.write(path, &bytes) => {
                let place = names::readable(path);
                self.workspace
                    .notify(Notice::information(text!("Das Bild liegt in {place}.", "The picture is in {place}.")));
            }
            Ok(_) => {}
            Err(error) => self.workspace.notify(Notice::of(&write_failure(path, &error))),
        }
    }

    fn jump(&mut self, place: &Place) {
        self.open(place.file.path());
        if let Some(tab) = self.workspace.tab_mut(place.file.path()) {
            let code = &mut tab.document.content;
            let start_of_line = code.buffer.line_range(place.line() as usize - 1).start;
            tab.editor.jump_to(code, code.locate(place).map_or(start_of_line, |range| range.start));
        }
    }

    /// A save that fails is reported, and the program runs all the same.
    fn run(&mut self, context: &Context, language: Language, plays: bool) {
        self.workspace.save_all(language);
        self.shows_welcome = false;
        // Without a territory, the program's own was broken. It may have been mended since; if not, this says why.
        if let (Some(program), None) = (self.workspace.program().map(PathBuf::from), self.workspace.territory()) {
            self.workspace.open(&program);
        }
        if let Some(shown) = self.workspace.territory() {
            let start = Start::free(shown.content.territory().clone(), shown.name(), plays);
            self.runner.start(context, &self.workspace, start);
        }
        self.focus_editor();
    }

    /// Leads to the first mistake.
    pub(super) fn refuse_to_run(&mut self, reasons: Vec<Diagnostic>) {
        match reasons.iter().find(|reason| reason.severity != Severity::Warning) {
            Some(first) if first.place.file.text().is_empty() => self.workspace.notify(Notice::of(first)),
            Some(first) => self.jump(&first.place),
            None => {}
        }
        self.problems.show(&mut self.workspace, reasons);
    }

    fn check_exercise(&mut self, context: &Context, language: Language) {
        self.workspace.save_all(language);
        if let (Some(exercise), Some(program)) = (&mut self.exercise, self.workspace.program()) {
            exercise.check(context, program.to_owned(), self.workspace.overlay());
        }
    }

    fn show_case(&mut self, context: &Context, index: usize) {
        let Some(evidence) = self.exercise.as_mut().and_then(|exercise| exercise.select(index)) else { return };
        evidence.territory.inspect(|territory| self.open(territory));
        match (evidence.replay, evidence.place) {
            (Some(replay), _) => self.runner.start(context, &self.workspace, replay),
            (None, Some(place)) => self.jump(&place),
            (None, None) => {}
        }
    }
}
