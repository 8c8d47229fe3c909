use super::finding::FindingKind::{self, DataRace, Deadlock, Exception};
use super::*;
use crate::run::history::tests::compiled;
use crate::run::history::{History, Progress, Subject};
use crate::run::{Options, Outcome, Report, execute};

/// `members` with a `main` that starts a thread for each of `threads`, and then does `then`.
fn program(members: &str, threads: &[&str], then: &str) -> Program {
    let start = |(index, body)| {
        format!(
            "Thread t{index} = new Thread(() -> {{ try {{\n{body}\n}} catch (InterruptedException e) {{ }} }}); t{index}.start();\n"
        )
    };
    let starts: String = threads.iter().map(|body| format!("{body} pause(0);")).enumerate().map(start).collect();
    compiled(&format!(
        "/*object-oriented program*/import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;
        {members}
        void pause(int time) throws InterruptedException {{ if (time > 0) Thread.sleep(time); }}
        void main() throws Exception {{\n{starts}{then}\n}}"
    ))
}

fn territory() -> Territory {
    "3\n1\n> *\n0\n1\n0\n".parse().unwrap()
}

fn explored(program: &Program, runs: u64) -> Exploration {
    Explorer::new(program, territory(), 0, SearchBudget::Runs(runs)).unwrap().finish(&mut "2\n".lines())
}

/// Through its text, as a user would.
fn repeated(program: &Program, finding: &Finding) -> Report {
    let schedule = Schedule::read(&finding.schedule.to_string(), program, &territory()).unwrap();
    assert_eq!(schedule, finding.schedule);
    let (program, options) = (program.following(schedule), Options { max_steps: Some(200_000), ..Options::default() });
    let report = execute(&program, territory(), &options, &mut "2\n".lines());
    let mut history = History::new(&Subject::Program(program), territory(), options);
    history.give_input(Some("2".into()));
    history.seek_end();
    while history.work() != Progress::Ended {}
    assert_eq!(history.report().unwrap().to_json(Language::English), report.to_json(Language::English));
    report
}

const PHILOSOPHERS: &str = "Object[] forks = { new Object(), new Object(), new Object(), new Object() };
    void eat(int place) { synchronized (forks[place]) { synchronized (forks[(place + 1) % 4]) { } } }";
const QUEUE: &str = "int next, served;
    synchronized void queue() throws InterruptedException { int own = next++; while (served != own) wait(); }";

fn faulty_programs() -> Vec<(FindingKind, Program)> {
    let eat = "Hamster h = new Hamster(0, 2, Hamster.OST, 0); if (h.kornDa()) h.nimm();";
    let be_served = "queue(); serve();";
    vec![
        (DataRace, program("int count;", &["count++;", "count++;"], "")),
        (DataRace, program("int[] counts = new int[2];", &["counts[1] = 1;"], "int seen = counts[1];")),
        (
            DataRace,
            program("static class Box { static long size; }", &["Box.size = 1;"], "pause(50); long seen = Box.size;"),
        ),
        // Hamsters order nothing.
        (
            DataRace,
            program(
                "boolean done; Hamster paul = Hamster.getStandardHamster();",
                &["done = true; paul.schreib(\"\"); paul.linksUm();"],
                "paul.linksUm(); paul.schreib(\"\"); while (!done) { }",
            ),
        ),
        (Deadlock, program(PHILOSOPHERS, &["eat(0);", "eat(1);", "eat(2);"], "eat(3);")),
        // Only if `notify` wakes another than the longest waiter.
        (
            Deadlock,
            program(&format!("{QUEUE} synchronized void serve() {{ served++; notify(); }}"), &[be_served; 3], ""),
        ),
        (
            Deadlock,
            program(
                "Object bell = new Object();",
                &["synchronized (bell) { bell.wait(); }"],
                "pause(10); synchronized (bell) { bell.notify(); }",
            ),
        ),
        (Exception, program("", &[eat, eat], "")),
        (
            Exception,
            program(
                "List<Integer> list = new ArrayList<>(List.of(1));",
                &["for (int each : list) { }"],
                "list.add(2);",
            ),
        ),
        (Exception, program("volatile int x = 1;", &["x = new Scanner(System.in).nextInt() - 2;"], "int y = 1 / x;")),
        // The thread needs many turns' time before it writes.
        (Exception, program("volatile int x = 1;", &["for (int i = 0; i < 90000; i++) { } x = 0;"], "int y = 1 / x;")),
        (Exception, program("", &[], "int y = 1 / new int[0].length;")),
    ]
}

#[test]
fn each_fault_is_found_and_its_schedule_repeats_it() {
    for (index, (kind, program)) in faulty_programs().into_iter().enumerate() {
        let findings = explored(&program, 300).findings;
        assert!(!findings.is_empty() && findings.iter().all(|each| each.kind == kind), "{index}: {findings:?}");
        for finding in &findings {
            let report = repeated(&program, finding);
            let exception = report.exception.iter().chain(&report.thread_exceptions).next();
            match kind {
                Deadlock => {
                    assert_eq!((report.outcome, report.steps >= finding.schedule.end()), (Outcome::Deadlock, true))
                }
                Exception => assert_eq!(Vec::from_iter(exception.unwrap().line), finding.lines),
                DataRace => assert_eq!(finding.lines.len(), 2),
            }
        }
    }
}

#[test]
fn each_way_to_order_threads_is_known_and_a_small_search_is_complete() {
    let data = "int data;";
    let programs = [
        program(data, &["synchronized (this) { data++; }"; 2], "t0.join(); t1.join(); data++;"),
        program("int[] data = new int[2];", &["data[0]++;", "data[1]++;"], ""),
        program("int data; volatile boolean ready;", &["data = 1; ready = true;"], "if (ready) data++;"),
        program(
            "int data; AtomicBoolean ready = new AtomicBoolean();",
            &["data = 1; ready.set(true);"],
            "if (ready.get()) data++;",
        ),
        program(data, &["data = 1;"], "if (!t0.isAlive()) data++;"),
        program("int data; Semaphore door = new Semaphore(1);", &["door.acquire(); data++; door.release();"; 2], ""),
        program(
            "int data; CountDownLatch latch = new CountDownLatch(1);",
            &["data++; latch.countDown();"],
            "latch.await(); data++;",
        ),
        program("static class Table { static int[] rows = { 1, 2 }; }", &["int row = Table.rows[1];"; 2], ""),
        program(
            &format!("{QUEUE} synchronized void serve() {{ served++; notifyAll(); }}"),
            &["queue(); serve();"; 2],
            "",
        ),
        program("", &[], "Hamster.getStandardHamster().vor();"),
    ];
    for (index, program) in programs.iter().enumerate() {
        let exploration = explored(program, 3000);
        assert!(exploration.findings.is_empty() && exploration.is_complete, "{index}: {exploration:?}");
    }
}

#[test]
fn a_search_that_has_left_schedules_out_claims_no_proof() {
    let programs = [
        program("volatile boolean go;", &["while (!go) Thread.yield();"], "go = true;"),
        program("", &["pause(5);", "pause(6);"], ""),
        // A generous timeout is no fault.
        program(
            "int data; CountDownLatch latch = new CountDownLatch(1);",
            &["pause(5); data++; latch.countDown();"],
            "latch.await(1, TimeUnit.SECONDS); data++;",
        ),
        program("volatile int turns;", &["for (int i = 0; i < 20; i++) turns++;"; 2], ""),
    ];
    for (index, program) in programs.iter().enumerate() {
        let exploration = explored(program, 40);
        assert!(exploration.findings.is_empty() && !exploration.is_complete, "{index}: {exploration:?}");
        assert!(exploration.summary().english.contains("no proof"));
    }
}

#[test]
fn a_program_that_never_ends_is_searched_within_the_budget() {
    let turning = "while (true) { synchronized (this) { Hamster.getStandardHamster().linksUm(); } if (never) break; }";
    let program = program("final boolean never = Math.abs(1) < 0;", &[turning; 2], "");
    let exploration =
        Explorer::new(&program, territory(), 0, SearchBudget::Work(3_000_000)).unwrap().finish(&mut "".lines());
    assert!(exploration.runs > 3 && !exploration.is_complete && exploration.findings.is_empty(), "{exploration:?}");
}

#[test]
fn the_size_of_the_portions_changes_nothing() {
    let program = program(PHILOSOPHERS, &["eat(0);", "eat(1);", "eat(2);"], "eat(3);");
    let mut explorer = Explorer::new(&program, territory(), 0, SearchBudget::Runs(300)).unwrap();
    while explorer.work_for(37) != SearchProgress::Done {}
    let [small, large] = [explorer.result(), explored(&program, 300)].map(|each| each.to_json(&[], Language::English));
    assert_eq!(small, large);
}

#[test]
fn a_schedule_that_does_not_fit_the_run_gives_way_to_the_seed() {
    let program = program("", &["pause(1);"], "t0.join();");
    let Code::Java(code) = &program.code else { unreachable!() };
    let fingerprint = schedule::fingerprint(code, &territory());
    for choices in ["0R7-0", "0W0-5", "ffffffffffffffff", "1R0-1R0-0R0-fffffR1-1"] {
        let schedule = Schedule::read(&format!("1_{fingerprint:x}_-3_{choices}"), &program, &territory()).unwrap();
        let report = execute(&program.following(schedule), territory(), &Options::default(), &mut "".lines());
        assert_eq!(report.outcome, Outcome::Finished, "{choices}");
    }
}

#[test]
fn each_message_with_its_source() {
    let faulty = faulty_programs();
    let explorations = [1, 4, 7].map(|index| explored(&faulty[index].1, 300));
    let findings = explorations.iter().flat_map(|each| &each.findings).map(|finding| finding.explanation.clone());
    let refusals = ["1_0_0_0", "2_0_0_0"].map(|text| Schedule::read(text, &faulty[0].1, &territory()).unwrap_err());
    let all: Vec<_> =
        findings.chain(refusals.map(|each| crate::run::Explanation::new(each.about("Test.ham")))).collect();
    let both = all.iter().flat_map(|each| [Language::German, Language::English].map(|language| each.render(language)));
    let all = both.collect::<Vec<_>>().join("\n\n");
    for name in messages::NAMES {
        assert!(all.contains(&format!("[{}]", name.replace('_', "-"))), "no case shows {name}");
    }
    insta::assert_snapshot!(all);
}
