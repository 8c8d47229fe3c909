//! What a run shows of its inside: endless loops, findings, objects, the trace table, and the way through long runs.

use super::playback::{Playback, Speed};
use super::view::Tone;
use super::*;
use crate::Outcome;
use crate::run::history::Step;

const ENGLISH: Language = Language::English;

fn editing(source: &str) -> (Desk, User) {
    let desk = Desk::with(&[("A.ham", source), ("A.ter", CORRIDOR)]);
    let user = desk.open(&["A.ham"]);
    (desk, user)
}

fn run(source: &str) -> User {
    let (_, mut user) = editing(source);
    user.does(Command::Run);
    user
}

impl User {
    fn playback(&self) -> &Playback {
        self.bench.playback().unwrap()
    }

    fn orders(&mut self, order: Order) {
        self.does(Command::Playback(order));
    }

    fn variables(&self) -> Vec<String> {
        self.playback().variables(ENGLISH).into_iter().map(|row| format!("{}={}", row.name, row.value)).collect()
    }

    fn player_buttons(&self) -> Vec<Choice> {
        self.playback().controls(ENGLISH).groups.concat()
    }

    fn searches(&mut self) {
        self.chooses("Search for faults", [self.playback().search_view(ENGLISH).unwrap().button]);
    }

    fn plays_finding(&mut self, title: &str) {
        self.chooses(title, self.playback().search_view(ENGLISH).unwrap().findings.into_iter().map(|row| row.play));
    }
}

#[test]
fn a_forgotten_step_ends_the_run_and_says_why() {
    let user = run("void main() {\nwhile (vornFrei()) {\nif (kornDa()) nimm();\n}\n}");
    let banners = user.playback().banners(ENGLISH);
    assert!(banners.len() == 1 && banners[0].message.contains("what `vornFrei()` answers"), "{banners:?}");
    assert_eq!(user.bench.code_view().unwrap().running_line.unwrap().line, 2);
}

#[test]
fn a_loop_that_acts_for_ever_gets_a_warning_at_any_speed_and_plays_on() {
    for speed in [Speed::default(), Speed::UNTHROTTLED] {
        let (_, mut user) = editing("void main() { while (!kornDa()) linksUm(); }");
        user.bench.obey(Command::Run);
        for second in 0..10 {
            user.bench.obey(Command::Playback(Order::Speed(speed.0)));
            user.bench.tick(user.now + f64::from(second));
        }
        let tones: Vec<_> = user.playback().banners(ENGLISH).iter().map(|banner| banner.tone).collect();
        assert!(tones == [Tone::Warning] && user.playback().is_playing(), "{speed:?}");
    }
}

#[test]
fn each_finding_plays_by_one_click_with_the_input_that_was_typed() {
    let mut user = run("/*object-oriented program*/int count; Object left = new Object(), right = new Object();
        void take(Object first, Object second) { synchronized (first) { synchronized (second) { } } }
        void main() {
            if (Hamster.getStandardHamster().liesZahl(\"?\") != 7) return;
            new Thread(() -> { count = 1; take(left, right); }).start();
            int seen = count;
            take(right, left);
        }");
    user.searches();
    let summary = user.playback().search_view(ENGLISH).unwrap().summary.unwrap();
    assert!(summary.0 == Tone::Neutral && summary.1.contains("play it on"), "{summary:?}");
    user.orders(Order::Input(Some("7".into())));
    user.searches();

    user.plays_finding("Data race in lines");
    let banner = user.playback().banners(ENGLISH).remove(0).message;
    assert!(banner.contains("line 5") && banner.contains("line 6"), "{banner}");
    let line = user.bench.code_view().unwrap().running_line.unwrap().line;
    assert!([5, 6].contains(&line) && user.playback().controls(ENGLISH).state == "Paused");

    user.plays_finding("Deadlock in line 2");
    assert_eq!(user.playback().report().unwrap().outcome, Outcome::Deadlock);
    let banners = user.playback().banners(ENGLISH);
    assert!(banners.len() == 1 && banners[0].notes.iter().any(|note| note.contains("is interrupted")), "{banners:?}");

    user.chooses("Again", [user.playback().controls(ENGLISH).main]);
    assert!(user.playback().controls(ENGLISH).prompt.is_some());
}

#[test]
fn a_search_that_is_ended_early_claims_no_proof() {
    let mut user = run("/*object-oriented program*/volatile int turns;
        void count() { for (int i = 0; i < 50; i++) turns++; }
        void main() { new Thread(() -> count()).start(); count(); }");
    user.bench.obey(Command::Playback(Order::Search));
    user.bench.tick(user.now);
    user.chooses("End the search", [user.playback().search_view(ENGLISH).unwrap().button]);
    assert!(user.playback().search_view(ENGLISH).unwrap().summary.unwrap().1.contains("no proof"));
}

#[test]
fn calls_show_their_arguments_and_the_variables_stay_at_the_end() {
    let (_, mut user) =
        editing("void main() {\nint n = 2;\nwalk(n, \"far\");\n}\nvoid walk(int n, String how) {\nvor();\n}");
    user.does(Command::Edit { path: path("A.ham"), edit: Edit::ToggleBreakpoint(6) });
    user.does(Command::Run);
    let calls = |user: &User| Vec::from_iter(user.playback().calls(ENGLISH, 0..9).into_iter().map(|row| row.method));
    assert_eq!(calls(&user), ["walk(2, \"far\")", "main()"]);
    user.orders(Order::PlayOrPause);
    assert_eq!((calls(&user), user.variables()), (vec!["main()".to_owned()], vec!["n=2".to_owned()]));
    assert_eq!(user.bench.code_view().unwrap().running_line, None);
}

#[test]
fn a_click_on_a_hamster_shows_its_variables_and_its_object_which_can_be_saved() {
    let (desk, mut user) = editing(
        "/*object-oriented program*/class Walker extends Hamster { int steps = 4; Walker() { super(0, 1, OST, 3); } }
        void main() { Walker paul = new Walker(); Hamster alias = paul; }",
    );
    user.does(Command::Run);
    user.orders(Order::ChooseHamsterOn(Position::new(0, 1)));
    assert_eq!(
        user.variables()[..6],
        ["alias, paul=Walker", "row=0", "column=1", "facing=east", "grains=3", "steps=4"]
    );
    user.does(user.bench.diagram_view().unwrap().save.command);
    user.chooses(".svg", user.bench.dialog().unwrap().name.unwrap().endings);
    user.names("objects");
    assert!([":Walker", "alias", "steps = 4"].iter().all(|text| desk.read("objects.svg").contains(text)));

    user.orders(Order::Seek(0));
    assert!(user.playback().chosen_tile().is_none() && user.bench.diagram().is_none());
    assert!(user.bench.diagram_view().unwrap().remark.is_some());
}

#[test]
fn the_table_follows_the_run_leads_back_and_is_saved() {
    let (desk, mut user) = editing("void main() {\nint a = 1;\nint b = 5;\na = -b;\n}");
    user.does(Command::Run);
    assert!(user.playback().table(ENGLISH, 0..9).is_none());
    user.orders(Order::ShowTable(true));
    let table = user.playback().table(ENGLISH, 1..9).unwrap();
    let news = Vec::from_iter(table.rows[1].cells.iter().filter(|cell| cell.is_new).map(|cell| &*cell.text));
    assert_eq!(news, ["4", "a = -b;", "-5"]);
    user.chooses("Save as CSV", table.save);
    user.names("table");
    assert!(desk.read("table.csv").ends_with("4;\"a = -b;\";-5;5\n"), "{}", desk.read("table.csv"));
    user.orders(Order::Seek(table.rows[0].time));
    assert_eq!((user.playback().table_length(), user.variables()), (2, vec!["a=1".to_owned(), "b=5".to_owned()]));
}

#[test]
fn a_long_run_is_watched_from_output_to_output_or_within_a_minute() {
    let (_, mut user) =
        editing("void main() { for (int i = 1; i <= 900; i++) { linksUm(); if (i % 300 == 0) schreib(\"\" + i); } }");
    user.does(Command::RunStepwise);
    for (label, actions) in [("To the next output", 300), ("To the next output", 600), ("To the previous", 300)] {
        user.chooses(label, user.player_buttons());
        assert_eq!(user.playback().history().now().actions(), actions);
    }
    user.chooses("Whole run in a minute", user.player_buttons());
    user.orders(Order::Step(Step::OutputBack));
    let start = user.now;
    user.orders(Order::PlayOrPause);
    assert!(user.playback().report().is_some() && (20.0..60.0).contains(&(user.now - start)), "{}", user.now - start);

    assert!(run("void main() { vor(); }").player_buttons().iter().all(|it| !it.label.starts_with(['T', 'W'])));
}
