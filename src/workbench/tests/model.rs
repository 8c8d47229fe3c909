//! No typed text is lost, whatever happens.
//!
//! Each edit adds a word, or a number of grains, that occurs nowhere else. It is promised once its window has lived
//! through the next tick without warning that drafts fail. Only a user who discards a text, or another program that
//! overwrites it, ends the promise. At the end all windows are killed, and a new one saves all that it offers: then
//! each promised word must stand in a file of the user's or in the bin.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use super::code::Kind;
use super::unreliable::{Computer, State, Unreliable};
use super::*;
use crate::source::Files;

const NAMES: [&str; 7] = ["A.ham", "B.ham", "A.ter", "B.ter", "k/A.ham", "k/A.ter", "A_draft.ham"];
const FIRST_WORD: u32 = 7_000_000;
const MOST_WINDOWS: usize = 3;

fn words(text: &str) -> impl Iterator<Item = u32> {
    text.split(|sign: char| !sign.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .filter(|&word| word >= FIRST_WORD)
}

fn words_below(files: &dyn Files, path: &Path) -> BTreeSet<u32> {
    match files.read(path) {
        Ok(bytes) => words(&decode(&bytes)).collect(),
        Err(_) => files.list(path).iter().flat_map(|entry| words_below(files, &entry.path)).collect(),
    }
}

struct Window {
    id: u64,
    bench: Workbench,
    /// Typed, but not promised yet.
    fresh: BTreeSet<u32>,
}

struct Model {
    random: fastrand::Rng,
    computer: Arc<Computer>,
    windows: Vec<Window>,
    promised: BTreeSet<u32>,
    counter: u32,
    log: Vec<String>,
}

impl Model {
    fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let state = State {
            has_locks: random.u8(0..4) > 0,
            has_two_drives: random.bool(),
            is_full: false,
            failures: random.choice([0, 0, 3, 15]).unwrap(),
            lives: BTreeMap::new(),
            claims: BTreeMap::new(),
            random: random.fork(),
        };
        let computer = Arc::new(Computer { files: MemoryStore::default(), state: Mutex::new(state) });
        for name in ["A.ham", "B.ham", "k/A.ham"] {
            computer.files.write(&path(name), b"").unwrap();
        }
        Self { random, computer, windows: Vec::new(), promised: BTreeSet::new(), counter: FIRST_WORD, log: Vec::new() }
    }

    fn next_word(&mut self) -> u32 {
        self.counter += 1;
        self.counter
    }

    fn any_path(&mut self) -> PathBuf {
        path(self.random.choice(NAMES).unwrap())
    }

    fn open_window(&mut self, start: Option<&Path>) -> Window {
        let id = self.next_word().into();
        self.computer.state.lock().unwrap().lives.insert(id, u32::MAX);
        let store = Arc::new(Unreliable { computer: self.computer.clone(), window: id });
        // Checking the programs would only cost time.
        let platform = Platform { spawn: Some(Box::new(drop)), ..platform(store, id) };
        Window { id, bench: Workbench::new(platform, start), fresh: BTreeSet::new() }
    }

    fn step(&mut self) {
        match self.random.u8(0..40) {
            roll if self.windows.is_empty() || roll < 3 && self.windows.len() < MOST_WINDOWS => {
                let start = self.random.bool().then(|| self.any_path());
                let window = self.open_window(start.as_deref());
                self.log.push(format!("{} starts on {start:?}", window.id));
                self.windows.push(window);
            }
            3..=4 => {
                let (window, changes) =
                    (self.windows[self.random.usize(..self.windows.len())].id, self.random.u32(0..4));
                self.log.push(format!("{window} is killed after {changes} changes"));
                self.computer.state.lock().unwrap().lives.insert(window, changes);
            }
            5..=6 => {
                let is_full = self.random.u8(0..3) == 0;
                self.log.push(format!("the disk is full: {is_full}"));
                self.computer.state.lock().unwrap().is_full = is_full;
            }
            7..=8 => self.change_from_outside(),
            _ => {
                let mut window = self.windows.swap_remove(self.random.usize(..self.windows.len()));
                self.use_window(&mut window);
                if self.computer.is_alive(window.id) {
                    self.windows.push(window);
                }
            }
        }
    }

    fn change_from_outside(&mut self) {
        let (path, word, removes) = (self.any_path(), self.next_word(), self.random.bool());
        self.log.push(format!("outside: {path:?}, {word}, removes: {removes}"));
        self.give_up(&words_below(&self.computer.files, &path));
        let text =
            if path.to_string_lossy().ends_with("ter") { format!("1\n1\n>\n{word}\n0\n") } else { word.to_string() };
        if removes {
            self.computer.files.remove(&path).ok();
        } else {
            self.computer.files.write(&path, text.as_bytes()).unwrap();
            self.promised.insert(word);
        }
    }

    fn give_up(&mut self, words: &BTreeSet<u32>) {
        self.promised.retain(|word| !words.contains(word));
        self.windows.iter_mut().for_each(|window| window.fresh.retain(|word| !words.contains(word)));
    }

    fn use_window(&mut self, window: &mut Window) {
        let (some, other, workspace) = (self.any_path(), self.any_path(), &window.bench.workspace);
        let open: Vec<_> = workspace.documents().map(|document| document.path().to_owned()).collect();
        let from = self.random.choice(open).unwrap_or(some.clone());
        let to = other.with_extension(from.extension().unwrap());
        let text_of = |path: &Path| workspace.document(path).map(|open| open.content.to_text()).unwrap_or_default();
        let mut discarded = BTreeSet::new();
        let commands = match self.random.u8(0..32) {
            0..=11 => self.typing(window),
            12..=14 => self.laying_grains(window),
            15..=18 => vec![Command::Open(some)],
            19..=20 => vec![Command::SaveAll],
            21 => vec![Command::SaveAs { from, to }],
            22 => vec![Command::Move { from, to }],
            23 => vec![Command::Copy { from, to }],
            24 => vec![Command::Delete(if self.random.bool() { path("k") } else { from })],
            25 => vec![Command::Create(NewFile::Code(Kind::Class), some.with_extension("ham"))],
            26 => vec![Command::Enter(path(if self.random.bool() { "k" } else { "" }))],
            27 => vec![Command::Close(from), Command::Reply(Reply::Confirm)],
            28 => {
                vec![Command::Move { from: path("k"), to: path("m") }, Command::Move { from: path("m"), to: path("k") }]
            }
            29 => {
                // What the file holds is saved, and so is not discarded.
                let saved = words_below(&self.computer.files, &from);
                discarded.extend(words(&text_of(&from)).filter(|word| !saved.contains(word)));
                vec![if self.random.bool() { Command::Revert(from) } else { Command::Discard(from) }]
            }
            _ => vec![Command::FilesChanged],
        };
        self.give_up(&discarded);
        window.fresh.retain(|word| !discarded.contains(word));
        for command in commands {
            self.log.push(format!("{}: {command:?}", window.id));
            window.bench.obey(command);
        }
        window.bench.tick(self.log.len() as f64 * 10.0);
        if self.computer.is_alive(window.id) && window.bench.workspace.draft_warning().is_none() {
            self.promised.append(&mut window.fresh);
        }
    }

    fn typing(&mut self, window: &mut Window) -> Vec<Command> {
        let Some(view) = window.bench.code_view() else { return Vec::new() };
        let (word, end) = (self.next_word(), window.bench.code().unwrap().buffer.text().len());
        window.fresh.insert(word);
        let edit = Edit::Replace(vec![Replacement { from: end, to: end, text: format!("\n{word}\n") }]);
        vec![Command::Edit { path: view.path, edit }]
    }

    fn laying_grains(&mut self, window: &mut Window) -> Vec<Command> {
        let free = window.bench.territory().and_then(|all| all.positions().find(|&tile| all.grains_at(tile) == 0));
        let Some(tile) = free else { return Vec::new() };
        let word = self.next_word();
        window.fresh.insert(word);
        let edits = [TerritoryEdit::Grains(word), TerritoryEdit::Press { tile, erases: false }, TerritoryEdit::Release];
        edits.map(Command::Territory).into()
    }

    fn lost_words(&mut self) -> Vec<u32> {
        self.windows.clear();
        {
            let state = &mut *self.computer.state.lock().unwrap();
            (state.is_full, state.failures, state.lives) = (false, 0, BTreeMap::new());
        }
        self.open_window(None).bench.obey(Command::SaveAll);
        let kept =
            [path(""), Home::within("/home".into()).bin()].map(|folder| words_below(&self.computer.files, &folder));
        self.promised.iter().copied().filter(|word| kept.iter().all(|words| !words.contains(word))).collect()
    }
}

#[test]
fn each_text_that_was_typed_and_not_discarded_can_still_be_had() {
    let seeds = std::env::var("HAMSTER_MODEL_SEEDS").map_or(300, |count| count.parse().unwrap());
    let mut promises = 0;
    for seed in 0..seeds {
        let mut model = Model::new(seed);
        for _ in 0..model.random.usize(10..150) {
            model.step();
        }
        let lost = model.lost_words();
        assert!(lost.is_empty(), "seed {seed} lost {lost:?}:\n{}", model.log.join("\n"));
        promises += model.promised.len() as u64;
    }
    assert!(promises > 5 * seeds, "only {promises} words were promised");
}
