//! Java or blocks: what an exercise or a lesson offers, and the way from one to the other. No work is replaced.

use std::path::{Path, PathBuf};

use super::storage::names::{self, Category};
use super::view::Choice;
use super::{Command, Workbench};
use crate::diagnostic::Language;
use crate::grade::{Editor, Step};
use crate::java::sketch::as_blocks;
use crate::java::syntax::{FileKind, file_kind};
use crate::source::{SourceFile, decode};
use crate::visual::{self, blocks::Blocks};

impl Workbench {
    /// For a platform that has an editor for blocks. Without one they are only shown and run.
    pub fn offer_block_editor(&mut self) {
        self.has_block_editor = true;
    }

    /// The first is the usual one. Empty unless blocks are among them.
    pub(super) fn editors(&self) -> &[Editor] {
        let offered: &[Editor] = match (&self.exercise, self.current_step()) {
            // No file is made in the folder of an exercise's author.
            (Some(open), _) => open.loaded().filter(|exercise| exercise.is_pack).map_or(&[], |it| &it.editors),
            (None, Some(Step::Lesson(chapter))) => chapter.editors(),
            (None, _) => &[],
        };
        if self.has_block_editor && offered.contains(&Editor::Blocks) { offered } else { &[] }
    }

    /// Empty unless there are two.
    pub fn editor_choices(&self) -> Vec<Choice> {
        let front = self.workspace.program().and_then(|path| self.editor_of(path));
        let choice = |&editor: &Editor| {
            let label = if editor == Editor::Blocks { self.say("Blöcke", "Blocks") } else { "Java" };
            Choice::new(label, Command::UseBlocks(editor == Editor::Blocks)).on(front == Some(editor))
        };
        if self.editors().len() > 1 { self.editors().iter().map(choice).collect() } else { Vec::new() }
    }

    /// The choice also holds for the exercises that follow.
    pub(super) fn use_blocks(&mut self, is_wanted: bool) {
        self.change_settings(|settings| settings.prefers_blocks = Some(is_wanted));
        self.open_in(if is_wanted { Editor::Blocks } else { Editor::Java });
    }

    /// Once the starter has been opened: puts the program of the editor that is due in its place.
    pub(super) fn open_in_usual_editor(&mut self) {
        let preferred = self.settings.prefers_blocks.map(|it| if it { Editor::Blocks } else { Editor::Java });
        let editor = preferred.filter(|it| self.editors().contains(it)).or(self.editors().first().copied());
        let (Some(editor), Some(starter)) = (editor, self.workspace.program().map(PathBuf::from)) else { return };
        self.open_in(editor);
        if self.workspace.program() != Some(&starter) && !self.workspace.is_unsaved(&starter) {
            self.workspace.forget(&starter);
        }
    }

    fn open_in(&mut self, editor: Editor) {
        let Some(program) = self.workspace.program().map(PathBuf::from) else { return };
        if self.editor_of(&program) == Some(editor) {
            return self.open(&program);
        }
        let territory = self.workspace.territory_path().map(PathBuf::from);
        let listed = names::listing(self.workspace.folder(), &*self.store).into_iter().map(|entry| entry.path);
        let open = self.workspace.tabs.iter().map(|tab| tab.document.path().to_owned());
        // A copy sorts behind the file that it was made from.
        let begun = listed.chain(open).filter(|path| self.editor_of(path) == Some(editor)).last();
        match (begun, editor) {
            (Some(begun), _) => self.open_with(&begun, territory),
            (None, Editor::Java) => self.convert_to_java(&program),
            (None, Editor::Blocks) => {
                let blocks = as_blocks(&SourceFile::new(&program, self.text_of(&program)));
                let file = blocks.and_then(|blocks| blocks.file().ok()).unwrap_or_else(Blocks::empty_file);
                let copy = self.workspace.unused(&names::labelled(&program, blocks_label(self.language)));
                if self.workspace.write(&copy, file.as_bytes()) {
                    self.open_with(&copy, territory);
                }
            }
        }
    }

    /// None for a file that is not the learner's program.
    fn editor_of(&self, path: &Path) -> Option<Editor> {
        let exercise = self.exercise.as_ref().and_then(|open| open.loaded());
        if Category::of(path) != Some(Category::Program) || exercise.is_some_and(|it| it.is_teachers(path)) {
            return None;
        }
        let text = self.text_of(path);
        match visual::Kind::of(&text) {
            Some(kind) => (kind == visual::Kind::Blocks).then_some(Editor::Blocks),
            None => (file_kind(&text) != FileKind::Class).then_some(Editor::Java),
        }
    }

    pub(super) fn text_of(&self, path: &Path) -> String {
        match self.workspace.tab(path) {
            Some(tab) => tab.document.content.buffer.text().to_owned(),
            None => decode(&self.store.read(path).unwrap_or_default()),
        }
    }
}

pub(super) fn blocks_label(language: Language) -> &'static str {
    language.pick("Bloecke", "Blocks")
}
