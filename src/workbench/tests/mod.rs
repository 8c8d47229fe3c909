//! The workbench without any toolkit, on a store in memory.

mod course;
mod diagrams;
mod editors;
mod everyday;
mod files;
mod help;
mod inside;
mod model;
mod running;
mod unreliable;

use std::cell::Cell;

use super::view::Choice;
use super::*;
use crate::source::{MemoryStore, decode};
use crate::territory::{Position, Territory};

/// Three tiles in a row, with a grain on the last.
const CORRIDOR: &str = "3\n1\n> *\n0\n1\n0\n";

/// Each reading is a little later than the last, so that a tick ends after the same work on any machine.
fn stopwatch() -> f64 {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    READINGS.set(READINGS.get() + 1);
    f64::from(READINGS.get()) * 0.001
}

fn platform(store: Arc<dyn Store>, seed: u64) -> Platform {
    Platform {
        store,
        home: Home::within("/home".into()),
        stopwatch,
        spawn: None,
        seed,
        language: Language::English,
        file_dialogs: FileDialogs::Own,
        history_bytes: 1 << 24,
        prefers_windows_1252: false,
    }
}

/// A file in the user's own folder.
fn path(name: &str) -> PathBuf {
    Path::new("/home/Hamster").join(name)
}

/// A computer, whose files outlive the windows opened on it.
struct Desk {
    store: Arc<MemoryStore>,
    windows: Cell<u64>,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self { store: Arc::default(), windows: Cell::new(0) };
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        self.store.write(&path(name), text.as_bytes()).unwrap();
    }

    fn read(&self, name: &str) -> String {
        decode(&crate::source::Files::read(&*self.store, &path(name)).unwrap())
    }

    fn has(&self, name: &str) -> bool {
        self.store.exists(&path(name))
    }

    fn platform(&self) -> Platform {
        self.windows.set(self.windows.get() + 1);
        platform(self.store.clone(), self.windows.get())
    }

    /// As after a double click on the program.
    fn start(&self) -> User {
        User::of(Workbench::new(self.platform(), None))
    }

    /// Opens the user's folder, and these files in turn.
    fn open(&self, names: &[&str]) -> User {
        self.store.create_folder(&path("")).unwrap();
        let mut user = User::of(Workbench::new(self.platform(), Some(&path(""))));
        names.iter().for_each(|name| user.does(Command::Open(path(name))));
        user
    }
}

struct User {
    bench: Workbench,
    now: f64,
}

impl User {
    fn of(bench: Workbench) -> Self {
        let mut user = Self { bench, now: 0.0 };
        user.waits();
        user
    }

    /// Lets time pass until there is nothing left to do.
    fn waits(&mut self) {
        for _ in 0..10_000 {
            match self.bench.tick(self.now) {
                Some(seconds) => self.now += seconds + 0.001,
                None => return,
            }
        }
        panic!("the workbench never comes to rest");
    }

    fn does(&mut self, command: Command) {
        self.bench.obey(command);
        self.waits();
    }

    fn chooses(&mut self, label: &str, choices: impl IntoIterator<Item = Choice>) {
        let choice = choices.into_iter().find(|choice| choice.label.starts_with(label) && choice.is_enabled);
        self.does(choice.unwrap_or_else(|| panic!("{label} is not offered")).command);
    }

    fn answers_notice(&mut self, label: &str) {
        self.chooses(label, self.bench.notices().into_iter().flat_map(|notice| notice.answers));
    }

    fn names(&mut self, name: &str) {
        self.does(Command::Reply(Reply::Name(name.to_owned())));
        self.does(Command::Reply(Reply::Enter));
    }

    /// At the start of the text in front.
    fn types(&mut self, text: &str) {
        let edit = Edit::Replace(vec![Replacement { from: 0, to: 0, text: text.to_owned() }]);
        self.does(Command::Edit { path: self.bench.code_view().unwrap().path, edit });
    }

    fn presses(&mut self, row: i32, column: i32) {
        self.does(Command::Territory(TerritoryEdit::Press { tile: Position::new(row, column), erases: false }));
        self.does(Command::Territory(TerritoryEdit::Release));
    }

    fn builds_wall(&mut self) {
        self.does(Command::Territory(TerritoryEdit::Tool(Some(Tool::Wall))));
        self.presses(0, 1);
    }

    fn text(&self) -> &str {
        self.bench.code().unwrap().buffer.text()
    }

    fn territory(&self) -> &Territory {
        self.bench.territory().unwrap()
    }

    fn shown(&self) -> String {
        self.bench.territory_view().unwrap().name
    }

    fn tabs(&self) -> Vec<String> {
        self.bench.tabs().into_iter().map(|tab| tab.name).collect()
    }

    fn is_told(&self, words: &str) -> bool {
        self.bench.notices().iter().any(|notice| notice.text.contains(words))
    }
}
