use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use proptest::prelude::*;

use super::*;
use crate::source::MemoryFiles;
use crate::territory::{Action, Direction, Position};
use crate::{ActionError, Hamster};

const FILE: &str = "Test.ham";

/// Threads, input, output, randomness, sleep and a lock.
pub(super) const BUSY: &str = r#"/*object-oriented program*/int total;
class Walker extends Hamster {
    Walker(int row) { super(row, 0, Hamster.OST, 9); }
    public void run() {
        for (int i = 0; i < 6; i++) {
            if (vornFrei()) vor();
            if (Math.random() < 0.5) gib();
            synchronized (Territorium.getKachel(0, 0)) {
                for (int j = 0; j < 900; j++) total += j % 3;
            }
            try { Thread.sleep(5); } catch (InterruptedException e) { }
        }
        System.out.print(total + " ");
    }
}
void main() {
    Hamster first = Hamster.getStandardHamster();
    int walkers = first.liesZahl("How many?");
    for (int row = 0; row < walkers; row++) new Walker(row).start();
    first.vor();
    first.schreib("Hello " + first.liesZeichenkette("Name?"));
}"#;

const COUNTDOWN: &str = "void main() {
    walk(2);
    linksUm();
}
void walk(int n) {
    if (n > 0) {
        vor();
        walk(n - 1);
    }
}";

pub(crate) fn compiled(source: &str) -> Program {
    let mut files = MemoryFiles::default();
    files.insert(FILE, source);
    Program::compile(Path::new(FILE), &[], &files).unwrap()
}

fn java(source: &str) -> History {
    History::new(&Subject::Program(compiled(source)), Territory::default(), Options::default())
}

fn rust(function: impl Fn(&mut Hamster) -> Result<(), ActionError> + Send + Sync + 'static) -> Subject {
    Subject::Function(Arc::new(function))
}

pub(super) fn busy_in_rust(hamster: &mut Hamster) -> Result<(), ActionError> {
    for row in 0..hamster.lies_zahl("How many?") {
        let mut walker = hamster.spawn(Position::new(row, 0), Direction::East, 3)?;
        while walker.vorn_frei() {
            walker.vor()?;
            let _ = walker.gib();
            (0..1000).for_each(|_| assert!(!walker.is_wall(Position::new(0, 0))));
        }
    }
    hamster.schreib(format!("Hello {}", hamster.lies_zeichenkette("Name?")));
    hamster.vor()
}

/// Works until the journey is over or needs input.
pub(crate) fn arrive(history: &mut History) -> Progress {
    loop {
        match history.work() {
            Progress::Underway | Progress::Pending | Progress::Slept(_) => {}
            progress => return progress,
        }
    }
}

fn step(history: &mut History, step: Step) -> Progress {
    history.step(step);
    arrive(history)
}

fn play_out(history: &mut History) -> Progress {
    history.play(u64::MAX);
    arrive(history)
}

fn line(history: &History) -> u32 {
    history.machine().unwrap().location().unwrap().line
}

/// All that the window shows of the moment.
fn shown(history: &History) -> String {
    let inside = history.machine().map(|machine| {
        let variables = |thread: &crate::java::vm::ThreadView| machine.variables(thread.id, 0);
        let threads = machine.threads();
        let variables: Vec<_> = threads.iter().flat_map(variables).map(|each| (each.name, each.text)).collect();
        format!("{threads:?} {variables:?}")
    });
    let now = history.now();
    format!("{} {:?} {:?} {:?} {:?} {inside:?}", now.time(), now.territory(), now.log(), now.moves(), history.output())
}

#[derive(Clone, Debug)]
pub(super) enum Journey {
    Step(Step),
    /// To this share of the timeline.
    Seek(f64),
    Play(u64),
}

impl Journey {
    pub fn begin(&self, history: &mut History) {
        match *self {
            Journey::Step(step) => history.step(step),
            Journey::Seek(share) => history.seek_share(share),
            Journey::Play(actions) => history.play(actions),
        }
    }
}

pub(super) fn journeys() -> impl Strategy<Value = Vec<Journey>> {
    let steps = &[
        Step::Action,
        Step::ActionBack,
        Step::Into,
        Step::Over,
        Step::Out,
        Step::LineBack,
        Step::Output,
        Step::OutputBack,
    ][..];
    let journey = prop_oneof![
        3 => prop::sample::select(steps).prop_map(Journey::Step),
        1 => (0.0..1.0).prop_map(Journey::Seek),
        1 => (1..20u64).prop_map(Journey::Play),
    ];
    prop::collection::vec(journey, 1..16)
}

/// Travels to and fro, and after each journey holds the moment against a run that has only ever gone forwards.
fn agrees_with_straight_runs(subject: &Subject, seed: i64, journeys: &[Journey]) {
    let options = Options { seed, ..Options::default() };
    let answers = ["3", "Kim"];
    let mut straight = History::new(subject, Territory::default(), options);
    answers.into_iter().for_each(|line| straight.give_input(Some(line.into())));
    // So little memory that the snapshots are thinned.
    let mut wandering = History::with_memory_cap(subject, Territory::default(), options, 1 << 20);
    let mut typed = answers.into_iter();
    let mut finish = |history: &mut History| {
        while arrive(history) == Progress::NeedsInput {
            history.give_input(typed.next().map(String::from));
        }
    };
    let mut seen = Vec::new();
    for journey in journeys {
        journey.begin(&mut wandering);
        finish(&mut wandering);
        // A stop before a line may or may not have switched threads yet; one step later all agree.
        wandering.goal = Some(Goal::Action { number: wandering.now().actions() + 1, heeds_breakpoints: false });
        finish(&mut wandering);
        seen.push((wandering.now().actions(), wandering.report().is_some(), shown(&wandering)));
    }
    wandering.play(u64::MAX);
    finish(&mut wandering);
    seen.push((wandering.now().actions(), true, shown(&wandering)));

    seen.sort();
    for (actions, is_end, expected) in seen {
        while straight.now().actions() < actions || is_end && straight.report().is_none() {
            step(&mut straight, Step::Action);
        }
        assert_eq!(shown(&straight), expected);
    }
    let Subject::Program(program) = subject else { return };
    let headless = crate::Run::on(Territory::default()).seed(seed).input("3\nKim\n".as_bytes()).program(program);
    let report = wandering.report().unwrap();
    assert_eq!(report.outcome, Outcome::Finished);
    assert_eq!(report.to_json(crate::Language::English), headless.to_json(crate::Language::English));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: prop::test_runner::RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn going_back_and_forth_gives_the_straight_run_of_a_threaded_program(seed in 0..1000i64, journeys in journeys()) {
        static PROGRAM: std::sync::LazyLock<Program> = std::sync::LazyLock::new(|| compiled(BUSY));
        agrees_with_straight_runs(&Subject::Program(PROGRAM.clone()), seed, &journeys);
    }

    #[test]
    fn going_back_and_forth_gives_the_straight_run_of_a_rust_program(journeys in journeys()) {
        agrees_with_straight_runs(&Subject::Program(Program::rust(busy_in_rust)), 0, &journeys);
    }
}

#[test]
fn lines_backwards_retrace_the_lines_forwards_across_threads() {
    let mut history = java(&BUSY.replace("900", "2"));
    ["2", "Kim"].into_iter().for_each(|line| history.give_input(Some(line.into())));
    let mut lines = Vec::new();
    while step(&mut history, Step::Into) == Progress::Arrived {
        lines.push((line(&history), shown(&history)));
    }
    assert!(lines.len() > 60);
    for expected in lines.into_iter().rev() {
        step(&mut history, Step::LineBack);
        assert_eq!((line(&history), shown(&history)), expected);
    }
}

#[test]
fn a_line_back_is_found_beyond_a_long_call_of_the_library() {
    for count in [10, 500, 50_000] {
        let fill = format!("java.util.Collections.shuffle(java.util.Arrays.asList(new Object[{count}]));");
        let mut history = java(&format!("void main() {{\n    vor();\n    {fill}\n    linksUm();\n}}"));
        let steps = [Step::Into, Step::Over, Step::Over, Step::LineBack, Step::LineBack];
        assert_eq!(steps.map(|each| (step(&mut history, each), line(&history)).1), [2, 3, 4, 3, 2], "{count}");
    }
}

#[test]
fn a_run_that_waits_for_input_can_be_rewound_and_asks_again() {
    let mut history = java("void main() {\n    vor();\n    liesZahl(\"How far?\");\n}");
    assert_eq!(play_out(&mut history), Progress::NeedsInput);
    let lines = [Step::LineBack; 2].map(|back| (step(&mut history, back), line(&history)));
    assert_eq!((lines, history.prompt()), ([(Progress::Arrived, 3), (Progress::Arrived, 2)], None));
    play_out(&mut history);
    assert_eq!(history.prompt(), Some("How far?"));
}

#[test]
fn actions_get_most_of_the_timeline_even_after_a_long_computation() {
    let mut history =
        java("void main() { for (int i = 0; i < 100000; i++) { } for (int i = 0; i < 90; i++) linksUm(); }");
    history.seek_end();
    arrive(&mut history);
    let mut actions_at = |share| (history.seek_share(share), arrive(&mut history), history.now().actions()).2;
    assert_eq!([0.505, 0.05, 1.0, 0.0].map(&mut actions_at), [41, 0, 90, 0]);
}

#[test]
fn steps_go_into_over_and_out_of_calls() {
    let lines_after = |steps: &[Step]| {
        let mut history = java(COUNTDOWN);
        steps.iter().map(|&each| (step(&mut history, each), line(&history)).1).collect::<Vec<_>>()
    };
    assert_eq!(lines_after(&[Step::Into; 5]), [2, 6, 7, 8, 6]);
    assert_eq!(lines_after(&[Step::Action, Step::Over, Step::LineBack]), [7, 8, 7]);
    assert_eq!(lines_after(&[Step::Over; 2]), [2, 3]);
    assert_eq!(lines_after(&[Step::Into, Step::Into, Step::Out]), [2, 6, 3]);
    assert_eq!(lines_after(&[Step::Action, Step::Action, Step::Action, Step::ActionBack]), [7, 7, 3, 7]);
}

#[test]
fn a_breakpoint_holds_at_each_level_of_a_recursion_and_within_a_step_over() {
    let mut history = java(COUNTDOWN);
    assert_eq!(history.next_line_with_code(Path::new(FILE), 5), Some(6));
    history.set_breakpoints(&[(FILE.into(), 7)].into());
    step(&mut history, Step::Over);
    assert_eq!(step(&mut history, Step::Over), Progress::Breakpoint);
    assert_eq!(play_out(&mut history), Progress::Breakpoint);
    let machine = history.machine().unwrap();
    assert_eq!(machine.calls(machine.current_thread()).len(), 3);
    assert_eq!(machine.variables(machine.current_thread(), 0)[0].text, "1");
    assert_eq!(play_out(&mut history), Progress::Ended);
}

#[test]
fn after_a_crash_the_calls_are_those_of_the_crash() {
    let mut history = java(&COUNTDOWN.replace("walk(2)", "walk(99)"));
    play_out(&mut history);
    assert_eq!(history.report().unwrap().outcome, Outcome::Exception);
    let machine = history.machine().unwrap();
    assert_eq!((line(&history), machine.calls(machine.current_thread()).len()), (7, 15));
    step(&mut history, Step::ActionBack);
    assert!(history.report().is_none() && history.now().actions() == 13);
}

#[test]
fn the_error_of_another_thread_is_explained_while_the_run_goes_on() {
    let mut history = java(
        "/*object-oriented program*/void main() {
            new Thread(() -> new Hamster(0, 0, Hamster.NORD, 0).vor()).start();
            while (true) Hamster.getStandardHamster().linksUm();
        }",
    );
    history.play(200);
    arrive(&mut history);
    assert_eq!(history.explanations()[0].tile, Some(Position::new(-1, 0)));
    history.seek(0);
    arrive(&mut history);
    assert!(history.explanations().is_empty());
}

#[test]
fn stop_ends_an_endless_loop_and_keeps_the_way_there() {
    let mut history = java("void main() { vor(); for (long i = 0; ; i++) { } }");
    history.play(u64::MAX);
    (0..20).for_each(|_| assert_eq!(history.work(), Progress::Underway));
    history.stop();
    let end = history.now().time();
    step(&mut history, Step::ActionBack);
    assert_eq!(history.now().actions(), 0);
    assert_eq!(play_out(&mut history), Progress::Ended);
    assert_eq!((history.now().time(), history.report().unwrap().outcome), (end, Outcome::Stopped));
}

#[test]
fn a_users_function_runs_no_further_than_is_shown_and_is_unwound_by_stop() {
    let (calls, (alive, ended)) = (Arc::new(AtomicU64::new(0)), std::sync::mpsc::channel::<()>());
    let counter = calls.clone();
    let subject = rust(move |hamster| {
        let _until_the_function_is_dropped = &alive;
        loop {
            counter.fetch_add(1, Ordering::Relaxed);
            hamster.links_um()?;
        }
    });
    let mut history = History::new(&subject, Territory::default(), Options::default());
    drop(subject);
    assert!(!history.scout());
    history.play(3);
    arrive(&mut history);
    history.stop();
    assert!(ended.recv().is_err());
    assert_eq!((calls.load(Ordering::Relaxed), history.report().unwrap().actions), (3, 3));
}

#[test]
fn a_panic_ends_the_run_with_its_message() {
    let subject = rust(|hamster| hamster.vor().map(|()| panic!("out of ideas")));
    let mut history = History::new(&subject, Territory::default(), Options::default());
    play_out(&mut history);
    assert!(history.report().unwrap().render(crate::Language::English).contains("out of ideas"));
    assert_eq!(history.now().log()[0].command, HamsterCommand::Acted(Action::Vor));
}

#[test]
fn history_stays_under_its_cap_however_long_the_run() {
    const CAP: usize = 1 << 20;
    let in_rust = rust(|hamster| (0..300_000).try_for_each(|_| hamster.links_um()));
    let in_java = Subject::Program(compiled("void main() { for (int i = 0; i < 300000; i++) linksUm(); }"));
    for (subject, keeps_the_start) in [(in_rust, false), (in_java, true)] {
        let mut history = History::with_memory_cap(&subject, Territory::default(), Options::default(), CAP);
        history.play(u64::MAX);
        while history.work() != Progress::Ended {
            assert!(history.record.memory_size() <= CAP);
        }
        history.seek(0);
        arrive(&mut history);
        assert_eq!(history.now().time() == 0, keeps_the_start);
        assert_eq!((play_out(&mut history), history.now().actions()), (Progress::Ended, 300_000));
    }
}

#[test]
fn output_is_split_into_lines_and_shrinks_on_the_way_back() {
    let mut history =
        java(r#"void main() { System.out.print("a"); vor(); System.out.println("b\nc"); schreib("d".repeat(500)); }"#);
    play_out(&mut history);
    let output = history.output();
    assert_eq!([output.line(0), output.line(1)], [(Voice::Out, "ab"), (Voice::Out, "c")]);
    assert_eq!((output.line_count(), output.line(3).1.len()), (4, 100));
    history.seek(history.now().log()[0].time);
    arrive(&mut history);
    assert_eq!((history.output().line_count(), history.output().line(0).1), (1, "a"));
}
