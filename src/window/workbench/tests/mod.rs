//! The whole workbench without a display, driven by labels and keys.

mod diagrams;
mod guide;
mod help;
mod projector;

use std::fs;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::*;
use crate::source::{Disk, Store};
use crate::window::theme;
use crate::workbench::code::Kind;
use crate::workbench::playback::Playback;
use crate::{Direction, Position, Territory};

/// Three tiles in a row, with a grain on the last.
const CORRIDOR: &str = "3\n1\n> *\n0\n1\n0\n";

struct User {
    harness: Harness<'static, WorkbenchApp>,
    home: tempfile::TempDir,
}

impl User {
    /// Starts on `opened`, with these files in the user's folder.
    fn with(files: &[(&str, &str)], opened: Option<&str>) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folders = Home::within(home.path().to_owned());
        for (name, text) in files {
            fs::create_dir_all(&folders.programs).unwrap();
            fs::write(folders.programs.join(name), text).unwrap();
        }
        let opened = opened.map(|name| folders.programs.join(name));
        let app = WorkbenchApp { home: folders, path: opened, window: None };
        let harness = theme::harness(vec2(1280.0, 720.0), app, |ui, app| app.ui(ui));
        let mut user = Self { harness, home };
        user.settle();
        user
    }

    fn editing(source: &str) -> Self {
        Self::with(&[("A.ham", source), ("A.ter", CORRIDOR)], Some("A.ham"))
    }

    /// German, on a screen of so many pixels.
    fn sits_at(&mut self, pixels: [f32; 2], zoom: f32) {
        Preferences { language: Language::German, dark: false, zoom: 1.0 }.apply(&self.harness.ctx);
        self.harness.set_size(egui::Vec2::from(pixels) / zoom);
        self.settle();
    }

    fn settle(&mut self) {
        self.harness.run_steps(4);
    }

    fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !condition(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "waited in vain for: {what}");
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
        self.settle();
    }

    fn sees(&mut self, words: &str) {
        self.wait_until(words, |user| user.harness.query_all_by_label_contains(words).next().is_some());
    }

    fn click(&mut self, label: &str) {
        self.sees(label);
        let exact = self.harness.query_all_by_label(label).last();
        exact.unwrap_or_else(|| self.harness.get_by_label_contains(label)).click();
        self.settle();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn type_text(&mut self, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.press(Modifiers::NONE, Key::Enter);
            }
            line.chars().for_each(|sign| self.harness.event(Event::Text(sign.into())));
            self.settle();
        }
    }

    fn drag(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        let event = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        [Event::PointerMoved(from), event(from, true), Event::PointerMoved(to), event(to, false)]
            .into_iter()
            .for_each(|event| self.harness.event(event));
        self.settle();
    }

    /// A point on a tile of [`CORRIDOR`], which the stage shows centred and at its largest size.
    fn corridor_tile(&self, column: i32) -> Pos2 {
        self.harness.get_by_label("Territory").rect().center() + vec2(110.0 * (column - 1) as f32, 0.0)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join("Hamster").join(name)
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn bench(&self) -> &Workbench {
        &self.harness.state().window.as_ref().unwrap().bench
    }

    fn text(&self) -> &str {
        self.bench().code().unwrap().buffer.text()
    }

    fn territory(&self) -> &Territory {
        self.bench().territory().unwrap()
    }

    fn player(&self) -> Option<&Playback> {
        self.bench().playback()
    }

    fn await_line(&mut self, line: u32, is_error: bool) {
        self.wait_until("the run to halt", |user| {
            !user.bench().toolbar().is_compiling && user.player().is_some_and(|player| !player.is_playing())
        });
        let current = self.player().unwrap().current_line().unwrap().at;
        assert_eq!((current.line, current.is_error), (line, is_error));
    }
}

#[test]
fn an_example_is_copied_to_the_users_folder_and_runs() {
    let mut user = User::with(&[], None);
    user.click("First steps");
    assert!(user.file("first_steps.ham").ends_with(user.text()));
    user.click("Run");
    user.wait_until("the end", |user| user.player().is_some_and(|player| player.report().is_some()));
    assert_eq!(user.player().unwrap().report().unwrap().outcome, crate::Outcome::Finished);
    assert_eq!(user.territory().to_string(), user.file("first_steps.ter"), "a run leaves the territory as it was");
}

#[test]
fn each_kind_of_new_file_is_free_of_mistakes_and_ready_for_typing() {
    let mut user = User::with(&[], None);
    for (kind, name) in Kind::ALL.into_iter().zip(["Eins", "Zwei", "Grün"]) {
        user.press(Modifiers::COMMAND, Key::N);
        user.click(kind.name(Language::English));
        user.type_text(&format!("{name}\n// hier"));
        user.press(Modifiers::COMMAND, Key::S);
        user.sees("No mistakes");
        let saved = user.file(&format!("{name}.ham"));
        assert!(saved.starts_with(kind.marker()) && saved.ends_with("\n    // hier\n}\n"), "{saved}");
    }
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let mut user = User::editing("alt");
    user.press(Modifiers::COMMAND, Key::N);
    user.type_text("A\n");
    user.sees("This name is taken.");
    user.press(Modifiers::NONE, Key::Escape);
    user.type_text("x ");
    assert_eq!((user.file("A.ham").as_str(), user.text()), ("alt", "x alt"));
}

#[test]
fn a_mistake_is_listed_and_can_be_mended_with_a_click() {
    let mut user = User::editing("/*imperative program*/void main() { vor() }");
    user.sees("Error in line 1");
    user.click("Mend it");
    user.sees("No mistakes");
    assert_eq!(user.text(), "void main() { vor(); }");
}

#[test]
fn run_saves_and_leads_to_a_mistake_in_another_file() {
    let class = "/*class*/class Helfer {\n    void tu() { int n = true; }\n}";
    let mut user = User::with(&[("A.ham", "void main() { new Helfer().tu(); }"), ("Helfer.ham", class)], Some("A.ham"));
    user.type_text("// neu\n");
    user.press(Modifiers::NONE, Key::F5);
    user.sees("Error in line 2");
    assert!(user.text().starts_with("class Helfer") && user.file("A.ham").starts_with("// neu\n"));
    assert!(user.player().is_none());
}

#[test]
fn a_run_halts_at_a_breakpoint_goes_on_to_the_wall_and_steps_back() {
    let mut user = User::editing("void main() {\n// weit\nvor();\nvor();\nvor();\n}");
    user.press(Modifiers::NONE, Key::ArrowDown);
    user.press(Modifiers::COMMAND, Key::B);
    user.press(Modifiers::NONE, Key::F5);
    user.await_line(3, false);
    user.press(Modifiers::NONE, Key::F5);
    user.await_line(5, true);
    user.press(Modifiers::NONE, Key::F7);
    assert!(!user.player().unwrap().current_line().unwrap().at.is_error);
}

#[test]
fn step_by_step_goes_on_with_each_click_and_an_edit_starts_anew() {
    let mut user = User::editing("void main() {\nvor();\nlinksUm();\nnimm();\n}");
    for line in [2, 3, 4] {
        user.click("Step by step");
        user.await_line(line, false);
    }
    user.click("Tab A.ham");
    user.type_text("\n");
    user.click("Continue");
    user.await_line(5, true);
}

#[test]
fn loading_the_other_version_is_checked_like_an_edit() {
    let mut user = User::editing("void main() {}");
    user.type_text("?");
    user.sees("Error in line 1");
    fs::write(user.path("A.ham"), "void main() { }").unwrap();
    user.click("Load the other");
    user.sees("No mistakes");
}

#[test]
fn dragging_selects_text() {
    let mut user = User::editing("eins\nzwei\ndrei");
    let corner = user.harness.get_by_label("Program text").rect().left_top();
    user.drag(PointerButton::Primary, corner + vec2(3.0, 15.0), corner + vec2(300.0, 37.0));
    user.type_text("?");
    assert_eq!(user.text(), "?\ndrei");
}

#[test]
fn find_selects_and_hands_the_keyboard_back() {
    let mut user = User::editing("vor(); nimm(); Nimm();");
    user.press(Modifiers::COMMAND, Key::F);
    user.type_text("nimm\n");
    user.sees("2 / 2");
    user.press(Modifiers::NONE, Key::Escape);
    user.harness.event(Event::Paste("gib\r\n".into()));
    user.settle();
    assert_eq!(user.text(), "vor(); nimm(); gib\n();");
}

#[test]
fn the_territory_is_painted_erased_steered_and_undone() {
    let mut user = User::editing("");
    let [left, middle, right] = [0, 1, 2].map(|column| user.corridor_tile(column));
    user.drag(PointerButton::Primary, left, right);
    assert_eq!(user.territory().to_string(), CORRIDOR, "no tool is in hand at first");
    user.click("Wall");
    user.drag(PointerButton::Primary, left, right);
    assert_eq!(user.territory().to_string(), "3\n1\n>##\n0\n0\n");
    user.click("vor()");
    user.sees("wall");
    user.drag(PointerButton::Secondary, middle, middle);
    user.click("vor()");
    assert_eq!(user.territory().hamster().position, Position::new(0, 1));
    user.click("Put it back");
    user.click("Hamster");
    user.drag(PointerButton::Primary, left, left);
    assert_eq!(user.territory().hamster().direction, Direction::North);
    (0..3).for_each(|_| user.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(user.territory().to_string(), CORRIDOR);
}

#[test]
fn after_a_click_on_a_button_the_keys_still_go_to_the_code() {
    let mut user = User::editing("");
    user.type_text("a");
    user.click("Save");
    user.type_text("b");
    user.press(Modifiers::NONE, Key::ArrowUp);
    assert_eq!((user.text(), user.territory().to_string().as_str()), ("ab", CORRIDOR));
}

#[test]
fn numbers_are_typed_and_resizing_loses_nothing_on_the_way() {
    let mut user = User::editing("");
    user.click("Grains");
    for (field, number) in [("Columns", "12\n"), ("In the mouth", "69696969\n"), ("Grains per tile", "40\n")] {
        user.harness.get_by_role_and_label(egui::Role::SpinButton, field).click();
        user.settle();
        user.type_text(number);
    }
    let centre = user.corridor_tile(1);
    user.drag(PointerButton::Primary, centre, centre);
    let territory = user.territory();
    assert_eq!((territory.columns(), territory.hamster().grains, territory.total_grains()), (12, 69_696_969, 41));
}

#[test]
fn a_picture_is_exported() {
    let mut user = User::editing("");
    user.click("More for the territory");
    user.click("Save as a picture");
    user.click(".svg");
    user.click("Save here");
    assert!(user.file("A.svg").contains("<svg"));
}

#[test]
fn a_change_from_outside_is_reloaded_and_a_conflict_keeps_both() {
    let mut user = User::editing("eins");
    fs::write(user.path("A.ham"), "zwei!").unwrap();
    user.wait_until("the reload", |user| user.text() == "zwei!");
    user.type_text("?");
    fs::write(user.path("A.ham"), "drei").unwrap();
    user.click("Keep both");
    assert_eq!([user.file("A.ham"), user.file("A_other_version.ham")], [user.text(), "drei"]);
}

#[test]
fn closing_an_unsaved_tab_asks_first() {
    let mut user = User::editing("alt");
    user.type_text("x ");
    user.click("Close A.ham");
    user.click("Cancel");
    user.press(Modifiers::COMMAND, Key::W);
    user.click("Save and close");
    user.sees("Welcome");
    assert_eq!(user.file("A.ham"), "x alt");
}

#[test]
fn files_are_renamed_and_another_folder_is_chosen() {
    let mut user = User::editing("alt");
    user.press(Modifiers::NONE, Key::F2);
    user.type_text("Bär\n");
    assert_eq!([user.file("Bär.ham"), user.file("Bär.ter")], ["alt", CORRIDOR]);
    user.click("Open");
    user.click("Up one folder");
    user.click("Open this folder");
    assert_eq!(user.bench().file_tree().folder, Disk.resolve(user.home.path()));
}

#[test]
fn an_exercise_is_checked_and_its_failed_run_is_shown_beside_the_expected_result() {
    let solution = "void main() { while (!kornDa()) vor(); nimm(); }";
    let files = [
        ("solution.ham", solution),
        ("a.ter", CORRIDOR),
        ("b.ter", "2\n1\n>*\n0\n1\n0\n"),
        ("Meins.ham", "void main() { vor(); vor(); nimm(); }"),
    ];
    let mut user = User::with(&files, Some(""));
    user.sees("Tab Meins.ham");
    user.click("Check");
    user.sees("1 of 2 correct");
    user.click("Watch this run");
    user.sees("This is the expected result");
    user.await_line(1, true);
    assert_eq!(user.territory().columns(), 2);

    user.click("Tab Meins.ham");
    user.press(Modifiers::COMMAND, Key::A);
    user.harness.event(Event::Paste(solution.into()));
    user.click("Check");
    user.sees("All correct!");
}

#[test]
fn delete_after_a_click_in_the_sidebar_deletes_the_file_and_edits_no_code() {
    let mut user = User::with(&[("A.ham", "eins"), ("B.ham", "zwei")], Some("A.ham"));
    user.click("B.ham");
    (0..2).for_each(|_| user.press(Modifiers::NONE, Key::Delete));
    assert_eq!((user.text(), user.path("B.ham").exists()), ("eins", false));
    user.click("Bring it back");
    user.click("B.ham");
    user.type_text("?");
    user.press(Modifiers::NONE, Key::Delete);
    assert_eq!((user.text(), user.file("B.ham").as_str()), ("?wei", "zwei"));
}

#[test]
fn escape_closes_menus() {
    let mut user = User::editing("");
    for menu in ["More for the file", "More for the territory", "Settings"] {
        user.click(menu);
        assert!(user.harness.ctx.any_popup_open(), "{menu}");
        user.press(Modifiers::NONE, Key::Escape);
        assert!(!user.harness.ctx.any_popup_open(), "{menu}");
    }
}

#[test]
fn the_territory_stays_in_place_when_an_error_comes_and_goes() {
    let mut user = User::editing("void main() {\nlinksUm();\nvor();\n}");
    user.click("Run");
    user.await_line(3, true);
    let area = user.harness.get_by_label("Territory").rect();
    user.press(Modifiers::NONE, Key::F7);
    assert!(user.harness.query_by_label("A.ham, line 3").is_none());
    assert_eq!(user.harness.get_by_label("Territory").rect(), area);
}

#[test]
fn the_tab_in_front_is_in_view() {
    let names: Vec<_> = (1..=9).map(|number| format!("Beispielprogramm{number}.ham")).collect();
    let mut user = User::with(&Vec::from_iter(names.iter().map(|name| (name.as_str(), ""))), None);
    for name in names.iter().chain(&names[..1]) {
        user.click(name);
        let tab = user.harness.get_by_label(&format!("Tab {name}")).rect();
        let [code, find] = ["Breakpoints", "Undo ("].map(|label| user.harness.get_by_label_contains(label).rect());
        assert!(code.left() <= tab.left() && tab.right() <= find.left(), "{name}");
    }
}

#[test]
fn closing_the_window_with_unsaved_work_is_vetoed_until_it_is_saved() {
    let mut user = User::editing("alt");
    user.type_text("x ");
    user.harness
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    user.harness.step();
    assert!(
        user.harness
            .output()
            .viewport_output
            .values()
            .any(|each| each.commands.contains(&ViewportCommand::CancelClose))
    );
    user.click("Save and close");
    assert!(user.harness.state().window.as_ref().unwrap().may_close && user.file("A.ham") == "x alt");
}

#[test]
fn random_clicks_and_keys_in_windows_of_any_size_leave_the_workbench_usable() {
    use Key::*;
    let keys =
        [A, B, F, I, K, N, S, W, Y, Z, Enter, Tab, Escape, Backspace, Delete, Space, ArrowUp, End, F2, F5, F7, F10];
    let mut random = fastrand::Rng::with_seed(9);
    let mut user = User::editing("void main() {\n\twhile (vornFrei()) vor(); // ä\n}");
    let mut size = vec2(1280.0, 720.0);
    for _ in 0..400 {
        let mut point = || (vec2(random.f32(), random.f32()) * size).to_pos2();
        let (from, to) = (point(), point());
        match random.u8(0..20) {
            0 => {
                size = random.choice([vec2(1280.0, 720.0), vec2(900.0, 500.0), vec2(120.0, 60.0)]).unwrap();
                user.harness.set_size(size);
            }
            1..=5 => user.drag(PointerButton::Primary, from, from),
            6..=7 => user.drag(PointerButton::Primary, from, to),
            8 => user.drag(PointerButton::Secondary, from, from),
            9..=12 => user.type_text(random.choice(["ö", "vo", "}", "{", "\"", "/*", "7"]).unwrap()),
            _ => {
                let modifiers = random.choice([Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND]).unwrap();
                user.press(modifiers, random.choice(keys).unwrap());
            }
        }
        // The test must stay inside its own folder.
        if user.bench().dialog().is_some_and(|dialog| dialog.browser.is_some()) {
            user.harness.state_mut().window.as_mut().unwrap().bench.obey(Command::Reply(Reply::Cancel));
        }
        // Nor may it start the system's file manager.
        if user.harness.query_by_label("Show in the file manager").is_some()
            || user.harness.query_by_label("Show it").is_some()
        {
            user.press(Modifiers::NONE, Key::Escape);
            user.harness.state_mut().window.as_mut().unwrap().commands.extend((0..20).map(Command::Dismiss));
            user.settle();
        }
    }
    user.harness.set_size(vec2(1280.0, 720.0));
    let window = user.harness.state_mut().window.as_mut().unwrap();
    window.commands.extend([Command::Reply(Reply::Cancel), Command::Enter(user.home.path().join("Hamster"))]);
    user.press(Modifiers::NONE, Key::Escape);
    user.press(Modifiers::COMMAND, Key::N);
    user.type_text("Last\n7");
    assert_eq!(user.text(), "void main() {\n    7\n}\n");
}
