//! A watched run and a batch run report the same.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use proptest::prelude::*;

use super::tests::{BUSY, arrive, busy_in_rust, compiled, journeys};
use super::*;
use crate::api::{Event, Host};
use crate::diagnostic::Language;
use crate::run::{Streams, execute};
use crate::territory::tests::seeded;

/// Between them they end in every way, with and without warnings and output.
static PROGRAMS: LazyLock<Vec<Program>> = LazyLock::new(|| {
    let sources = [
        BUSY,
        "void main() {
            if (kornDa());
            for (int i = liesZahl(\"How far?\"); i >= 0; i--) {
                System.err.print(i);
                vor();
            }
            schreib(\"two\\nlines\" + \"!\".repeat(500));
            nimm();
        }",
        "void turn() {
            linksUm();
            linksUm();
        }
        void main() {
            while (!kornDa()) turn();
        }",
        "void main() {
            vor();
            while (vornFrei()) { }
        }",
        "/*object-oriented program*/Object a = new Object(), b = new Object();
        void take(Object first, Object second) {
            synchronized (first) {
                Hamster.getStandardHamster().linksUm();
                synchronized (second) { System.out.println(1 / (int) (Math.random() * 2)); }
            }
        }
        void main() {
            new Thread(() -> take(b, a)).start();
            take(a, b);
        }",
    ];
    sources.map(compiled).into_iter().chain([Program::rust(busy_in_rust)]).collect()
});

fn any_options() -> impl Strategy<Value = Options> {
    let steps = prop_oneof![1..60u64, 1..3000u64, Just(200_000)];
    (0..100i64, prop::option::of(0..40u64), steps).prop_map(|(seed, max_actions, steps)| Options {
        seed,
        max_actions,
        max_steps: Some(steps),
    })
}

/// The report as scripts and people see it, what came on the terminal, and the trace.
fn observed(input: &str, run: impl FnOnce(&mut dyn Host) -> Report) -> [String; 4] {
    let (mut echo, mut trace) = (Vec::new(), Vec::new());
    let report = run(&mut Streams {
        input: Some(Box::new(input.as_bytes())),
        echo: Some(Box::new(&mut echo)),
        trace: Some(Box::new(&mut trace)),
        ..Streams::default()
    });
    let [echo, trace] = [echo, trace].map(|bytes| String::from_utf8(bytes).unwrap());
    [report.to_json(Language::English), report.render(Language::German), echo, trace]
}

fn concluded(history: &mut History, host: &mut dyn Host) -> Report {
    let report = history.conclude();
    history.replay().tell(host);
    report
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_watched_run_reports_what_a_batch_run_does(
        program in any::<prop::sample::Index>(),
        options in any_options(),
        input in prop::sample::select(&["2\nKim\n", "two\nKim\n", "1\n", ""][..]),
        journeys in journeys(),
    ) {
        let program = program.get(&PROGRAMS);
        let mut history = History::new(&Subject::Program(program.clone()), Territory::default(), options);
        let mut typed = input.lines().map(String::from);
        let mut finish = |history: &mut History| {
            while arrive(history) == Progress::NeedsInput {
                history.give_input(typed.next());
            }
        };
        for journey in journeys {
            journey.begin(&mut history);
            finish(&mut history);
        }
        history.seek_end();
        finish(&mut history);
        let watched = observed("", |host| concluded(&mut history, host));
        prop_assert_eq!(&watched, &observed(input, |host| execute(program, Territory::default(), &options, host)));
        let unobserved = execute(program, Territory::default(), &options, &mut input.lines());
        prop_assert_eq!(&watched[1], &unobserved.render(Language::German));
    }
}

/// Stops a batch run right after so many actions.
struct Stopping<'a> {
    actions_left: u64,
    host: &'a mut dyn Host,
}

impl Host for Stopping<'_> {
    fn is_watching(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event<'_>, territory: &Territory) -> ControlFlow<()> {
        self.host.observe(event, territory)?;
        self.actions_left -= u64::from(matches!(event, Event::Acted { .. }));
        if self.actions_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn read_line(&mut self, prompt: &str) -> Option<String> {
        self.host.read_line(prompt)
    }
}

#[test]
fn a_stopped_run_reports_only_what_came_before_however_far_it_was_scouted() {
    for (program, input, actions) in [(0, "3\nKim", 9), (1, "two", 1), (1, "5", 3), (5, "2\nKim", 14)] {
        let (program, options) = (&PROGRAMS[program], Options::default());
        let mut history = History::new(&Subject::Program(program.clone()), Territory::default(), options);
        input.lines().for_each(|line| history.give_input(Some(line.into())));
        while history.scout() {}
        history.play(actions);
        arrive(&mut history);
        let batch = observed(input, |host| {
            execute(program, Territory::default(), &options, &mut Stopping { actions_left: actions, host })
        });
        assert!(batch[0].contains("\"stopped\""));
        assert_eq!(observed("", |host| concluded(&mut history, host)), batch);
    }
}
