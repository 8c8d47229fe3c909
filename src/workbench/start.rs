//! The start page: ways to begin, recent folders, the built-in examples, and the course.

use std::path::{Path, PathBuf};

use super::code::Kind;
use super::notices::Notice;
use super::storage::names;
use super::view::{Card, Choice, Section, StartPage};
use super::{Command, NewFile, Question, Workbench};
use crate::Language;
use crate::diagnostic::text;
use crate::run::{EXAMPLES, Example};

impl Workbench {
    /// None while files are on show.
    pub fn start_page(&self) -> Option<StartPage> {
        let has_files = self.workspace.front().is_some() || self.workspace.territory().is_some();
        if has_files && !self.shows_start_page {
            return None;
        }
        let new =
            |german, english, kind| self.choice(german, english, Command::Ask(Question::New { kind, folder: None }));
        let section = |german: &str, english, cards| Section { heading: self.say(german, english).to_owned(), cards };
        let mut sections = vec![
            section("Zuletzt geöffnet", "Recent folders", self.recent_cards()),
            section("Beispiele", "Examples", self.example_cards()),
        ];
        sections.retain(|section| !section.cards.is_empty());
        sections.insert(0, self.course_section());
        sections.extend(self.chapter_sections());
        let advice = self.say(
            "Mach den Kurs, starte ein Beispiel, oder fang mit etwas Eigenem an.",
            "Take the course, run an example, or begin with something of your own.",
        );
        Some(StartPage {
            heading: self.say("Willkommen beim Hamster!", "Welcome to the hamster!").to_owned(),
            advice: advice.to_owned(),
            new_program: new("Neues Programm", "New program", NewFile::Code(Kind::Imperative)),
            new_territory: new("Neues Territorium", "New territory", NewFile::Territory),
            sections,
        })
    }

    fn recent_cards(&self) -> Vec<Card> {
        let others = self.settings.recent_folders.iter().filter(|folder| *folder != self.workspace.folder());
        let card = |folder: &PathBuf| Card {
            name: names::file_name(folder),
            topic: format!("in {}", names::file_name(names::folder_of(folder))),
            picture: None,
            is_solved: self.is_solved(folder),
            command: Command::Visit(folder.clone()),
        };
        others.map(card).collect()
    }

    fn example_cards(&self) -> Vec<Card> {
        let card = |example: &Example| {
            let title = (example.title)();
            let title = title.get(self.language);
            let (name, topic) = title.split_once(": ").unwrap_or((title, ""));
            Card {
                name: name.to_owned(),
                topic: topic.to_owned(),
                picture: Some(example.ter.to_owned()),
                is_solved: false,
                command: Command::OpenExample(example.name.to_owned()),
            }
        };
        EXAMPLES.iter().map(card).collect()
    }

    /// The example whose copy has this name in the user's folder, and the language of that name.
    fn example_named(name: &str) -> Option<(&'static Example, Language)> {
        let mut all = EXAMPLES.iter().flat_map(|example| [(example, Language::English), (example, Language::German)]);
        all.find(|(example, language)| example.file(*language).0 == name)
    }

    fn example_files(&self, example: &Example, language: Language) -> [(PathBuf, &'static str); 2] {
        let (name, program) = example.file(language);
        let path = |ending| self.home.programs.join(name).with_extension(ending);
        [(path("ham"), program), (path("ter"), example.ter)]
    }

    /// Examples are copied to the user's own folder, where they can be changed at will. A copy that is there under
    /// the other language's name is the user's work, and is opened instead.
    pub(super) fn open_example(&mut self, name: &str) {
        let Some((example, _)) = Self::example_named(name) else { return };
        let other = self.language.pick(Language::English, Language::German);
        let mut versions = [self.language, other].map(|language| self.example_files(example, language));
        versions.sort_by_key(|[(program, _), _]| !self.store.exists(program));
        let [files, _] = versions;
        let contents = files.iter().map(|(path, text)| (path.as_path(), text.as_bytes()));
        if self.workspace.unpack(&self.home.programs, contents) {
            self.open_pair(files);
        }
    }

    /// Whatever territory the program was last shown with, it gets its own.
    fn open_pair(&mut self, [(program, _), (territory, _)]: [(PathBuf, &str); 2]) {
        self.visit(&program);
        self.open(&territory);
    }

    /// The entry that restores the example which this file is a copy of.
    pub(super) fn restoring(&self, path: &Path) -> Option<Choice> {
        let name = names::stem(path);
        (path.parent() == Some(&self.home.programs) && Self::example_named(&name).is_some())
            .then(|| self.choice("Beispiel wiederherstellen", "Restore the example", Command::RestoreExample(name)))
    }

    pub(super) fn restore_example(&mut self, name: &str) {
        let Some((example, language)) = Self::example_named(name) else { return };
        let files = self.example_files(example, language);
        if files.iter().all(|(path, text)| self.workspace.restore(path, text)) {
            self.open_pair(files);
            self.workspace.notify(Notice::information(text!(
                "Das Beispiel ist wieder wie am Anfang. Was du geändert hattest, liegt im Papierkorb.",
                "The example is as it was at first. What you had changed is in the bin."
            )));
        }
    }
}
