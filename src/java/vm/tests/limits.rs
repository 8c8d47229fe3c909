//! Limits, the collector and the causes of exceptions.

use super::*;
use crate::source::Span;

fn failure_of(source: &str) -> (Failure, Arc<Program>) {
    let (_, session) = ended(source);
    (session.machine.failures().first().expect("it throws").clone(), session.machine.program)
}

fn text(program: &Program, span: Option<Span>) -> &str {
    span.map_or("", |span| program.sources.text(span))
}

#[test]
fn a_null_an_index_and_a_divisor_name_their_expression() {
    for (statement, blamed) in [
        ("int n = names[0].length();", "names[0]"),
        ("names[2] = \"\";", "names"),
        ("long n = 1L % (names.length - 2);", "(names.length - 2)"),
    ] {
        let (failure, program) = failure_of(&format!("void main() {{ String[] names = new String[2]; {statement} }}"));
        let (Cause::Null { subject } | Cause::Index { subject, .. } | Cause::DivisionByZero { subject }) =
            failure.cause
        else {
            panic!("{failure:?}")
        };
        assert!(blamed.contains(text(&program, subject)) && subject.is_some(), "{statement}");
    }
}

#[test]
fn endless_recursion_overflows_with_its_calls_folded() {
    let (failure, _) = failure_of("void main() {\n down();\n}\nvoid down() {\n down();\n}");
    let [down, main] = &failure.calls[..] else { panic!("{:?}", failure.calls) };
    assert_eq!((&*failure.class, down.line, main.line, main.repeats), ("StackOverflowError", 5, 2, 1));
    assert!(down.repeats > 60_000);
}

#[test]
fn an_exception_knows_the_step_before_it() {
    let program = compiled("void main() {\n int n = 0;\n while (true) { vor(); n++; }\n}");
    let mut session = Session::new(&program, 0);
    session.finish();
    let mut replay = started(&program, 0);
    assert_eq!(replay.run(session.machine.failures()[0].step, &Watch::default()), Stop::OutOfFuel);
    assert_eq!(replay.variables(ThreadId(0), 0)[0].text, "13");
}

#[test]
fn garbage_does_not_grow_the_heap() {
    let (_, session) = ended(
        "int[][] kept = new int[50][];
        void main() { for (int i = 0; i < 30000; i++) kept[i % 50] = new int[i * 7 % 3000]; }",
    );
    assert_eq!(session.machine.failures(), []);
    assert!(session.machine.memory_size() < 4 << 20, "{}", session.machine.memory_size());
}

#[test]
fn a_long_chain_survives_collections() {
    let program = compiled(
        "class Link { Link next; }
        void main() {
            Link chain = null;
            for (int i = 0; i < 300000; i++) { Link link = new Link(); link.next = chain; chain = link; new Link(); }
            int length = 0;
            for (; chain != null; chain = chain.next) length++;
            schreib(\"\" + length);
        }",
    );
    assert_eq!(output_of(&program, 0), "300000\n");
}

#[test]
fn what_cannot_fit_is_refused_before_it_is_allocated() {
    for value in ["new int[2000000000]", "new long[100000][100000]", "new byte[99999][99999][99999][99999][99999]"] {
        let (_, session) = ended(&format!("void main() {{ Object all = {value}; }}"));
        assert_eq!(session.machine.failures()[0].class, "OutOfMemoryError");
        assert!(session.machine.memory_size() < 1 << 20);
    }
}

#[test]
fn catching_out_of_memory_and_letting_go_makes_room() {
    let program = compiled(
        "import java.util.*;
        void main() {
            List<long[]> hoard = new ArrayList<>();
            try { while (true) hoard.add(new long[4_000_000]); } catch (OutOfMemoryError e) { schreib(\"\" + (hoard.size() >= 9)); }
            hoard = null;
            schreib(\"\" + new long[20_000_000].length);
        }",
    );
    assert_eq!(output_of(&program, 0), "true\n20000000\n");
}

#[test]
fn identity_hashes_and_interned_strings_count_as_heap() {
    let live_after = |work: &str| {
        let source = format!(
            "static String[] kept = new String[1000]; void main() {{ for (int i = 0; i < 1000; i++) {work}; System.exit(0); }}"
        );
        let (_, Session { mut machine, .. }) = ended(&source);
        machine.collect(&machine.program.clone());
        machine.heap.live
    };
    let plain = live_after("kept[i] = \"\" + i");
    assert!(live_after("System.identityHashCode(kept[i] = \"\" + i)") > plain + 10_000);
    assert!(live_after("kept[i] = (\"\" + i).intern()") > plain + 10_000);
}

#[test]
fn a_wait_costs_more_among_many_sleeping_threads() {
    let steps_among = |sleepers: u32| {
        let source = format!(
            "void nap(long time) {{ try {{ Thread.sleep(time); }} catch (InterruptedException e) {{}} }}
            void main() {{
                for (int i = 0; i < {sleepers}; i++) new Thread(() -> nap(1 << 30)).start();
                for (int i = 0; i < 20000; i++) nap(1);
                System.exit(0);
            }}"
        );
        ended(&source).1.machine.steps
    };
    assert!(steps_among(512) > 2 * steps_among(1));
}

#[test]
fn a_collection_costs_few_steps_for_arrays_of_numbers() {
    let steps_with = |kept: &str| {
        let (_, Session { mut machine, .. }) =
            ended(&format!("static Object kept = {kept}; void main() {{ System.exit(0); }}"));
        machine.collect(&machine.program.clone())
    };
    assert!(steps_with("new Object[100000]") > 100_000);
    assert!(steps_with("new int[100000]") < 10_000);
}

#[test]
fn limits_cannot_be_caught() {
    for (work, limit) in [
        ("System.out.print(\"x\".repeat(1 << 20));", Limit::Output),
        ("new Hamster(0, 0, 0, 0);", Limit::Hamsters),
        ("new Thread(() -> Thread.currentThread().suspend()).start();", Limit::Threads),
    ] {
        let (ending, _) =
            ended(&format!("{OBJECTS}void main() {{ while (true) try {{ {work} }} catch (Throwable t) {{}} }}"));
        assert_eq!(ending, Ending::Limit(limit));
    }
}

#[test]
fn the_endless_loop_is_blamed_and_not_one_inside_it() {
    let program = compiled(
        "void turn() { for (int i = 0; i < 4; i++) linksUm(); }
        void main() { for (int round = 0; round < 2; round++) { while (vornFrei()) { turn(); } } }",
    );
    for max_steps in 1000..1020 {
        let settings = Settings { max_steps: Some(max_steps), ..Settings::default() };
        let mut machine = Machine::new(program.clone(), Territory::default(), settings);
        assert_eq!(machine.run(u64::MAX, &Watch::default()), Stop::Ended(Ending::Limit(Limit::Steps)));
        assert_eq!(text(&program, machine.running_loop()), "while (vornFrei()) { turn(); }");
    }
}

#[test]
fn a_method_may_have_more_variables_than_a_narrow_frame() {
    let variables: String = (1..600).map(|index| format!("long v{index} = next(v{});", index - 1)).collect();
    let source = format!(
        "long next(long n) {{ return n + 1; }} void main() {{ long v0 = 0; {variables} schreib(v599 + \" \" + v300); }}"
    );
    assert_eq!(output_of(&compiled(&source), 0), "599 300\n");
}

#[test]
fn a_short_schreib_counts_as_more_than_its_text() {
    let mut machine = started(&compiled("void main() { schreib(\"x\"); schreib(\"\"); schreib(\"123456789\"); }"), 0);
    while !matches!(machine.run(u64::MAX, &Watch::default()), Stop::Ended(_)) {}
    assert_eq!(machine.world.output_bytes, 8 + 8 + 9);
}

#[test]
fn long_work_in_one_instruction_costs_steps() {
    let steps = |work: &str| {
        let source = format!(
            "void main() {{ double huge = 1e300; String text = \"a\".repeat(9000), part = \"a\".repeat(900) + \"b\"; {work}; }}"
        );
        ended(&source).1.machine.steps()
    };
    for work in ["huge %= 3", "Math.IEEEremainder(huge, 3)", "text.indexOf(part)", "switch (text) { case \"b\": }"] {
        assert!(steps(work) > steps("") + 500, "{work}");
    }
}
