//! Jumps between outputs, the trace table, the notice of an endless loop, and the variables at the end.

use super::tests::{arrive, compiled};
use super::*;
use crate::diagnostic::Language;
use crate::run::execute_with_table;
use crate::run::java::call_with_arguments;
use crate::run::table::TraceTable;

const SUM: &str = "int calls;
void main() {
    int sum = 0;
    for (int i = 1; i <= 2; i++) {
        int part = twice(i);
        sum += part; vor();
    }
    schreib(\"=\" + -sum);
}
int twice(int n) {
    calls++;
    return 2 * n;
}";

fn java(source: &str) -> History {
    History::new(&Subject::Program(compiled(source)), Territory::default(), Options::default())
}

fn step(history: &mut History, step: Step) {
    history.step(step);
    arrive(history);
}

fn lines(table: &TraceTable, count: usize) -> Vec<String> {
    let layout = table.layout(count);
    let rows = table.rows[..count].iter().map(|row| layout.cells(row, Language::English));
    [layout.headings(Language::English)].into_iter().chain(rows).map(|cells| cells.join("|")).collect()
}

fn batch_table(source: &str, most_rows: usize) -> TraceTable {
    execute_with_table(&compiled(source), Territory::default(), &Options::default(), &mut "".lines(), most_rows)
        .1
        .unwrap()
}

#[test]
fn the_trace_table_has_each_line_with_the_variables_after_it() {
    let table = batch_table(SUM, 100);
    insta::assert_snapshot!(lines(&table, table.rows.len()).join("\n"));
    let cut = batch_table(SUM, 3);
    assert_eq!((cut.rows.len(), cut.is_cut, table.is_cut), (3, true, false));
}

#[test]
fn the_table_of_a_watched_run_follows_the_moment_on_show() {
    let (mut history, whole) = (java(SUM), batch_table(SUM, 100));
    let shown = |history: &mut History| {
        while history.extend_table() {}
        history.table().map(|(table, count)| lines(table, count)).unwrap()
    };
    [Step::Into; 2].into_iter().for_each(|each| step(&mut history, each));
    assert_eq!(shown(&mut history), lines(&whole, 1));
    history.seek_end();
    arrive(&mut history);
    assert_eq!(shown(&mut history), lines(&whole, whole.rows.len()));
    assert_eq!(lines(&history.replay().table(100).unwrap(), whole.rows.len()), lines(&whole, whole.rows.len()));
    history.seek(0);
    arrive(&mut history);
    assert_eq!(shown(&mut history).len(), 1);
}

#[test]
fn calls_show_their_arguments_and_the_variables_stay_after_the_end() {
    let mut history = java(SUM);
    [Step::Into; 4].into_iter().for_each(|each| step(&mut history, each));
    let machine = history.machine().unwrap();
    let (calls, arguments) =
        (machine.calls(machine.current_thread()), machine.arguments(machine.current_thread(), 0..2));
    let named: Vec<_> =
        calls.iter().zip(&arguments).map(|(site, values)| call_with_arguments(site, values).english).collect();
    assert_eq!(named, ["twice(1)", "main()"]);
    assert!(history.last_variables().is_none());
    history.seek_end();
    arrive(&mut history);
    let machine = history.last_variables().unwrap();
    let variables =
        machine.variables(machine.current_thread(), 0).into_iter().map(|it| format!("{}={}", it.name, it.text));
    assert_eq!(variables.collect::<Vec<_>>(), ["sum=6", "calls=2"]);
}

#[test]
fn steps_go_from_one_output_to_the_next_and_back() {
    let in_java =
        "void main() { for (int i = 0; i < 3; i++) { vor(); vor(); System.out.println(i); System.out.println(); } }";
    let in_rust =
        Program::rust(|hamster| (0..3).try_for_each(|i| hamster.vor().and(hamster.vor()).map(|()| hamster.println(i))));
    for program in [compiled(in_java), in_rust] {
        let mut history = History::new(&Subject::Program(program), Territory::default(), Options::default());
        let steps = [Step::Output, Step::Output, Step::Action, Step::OutputBack, Step::OutputBack, Step::OutputBack];
        assert_eq!(steps.map(|each| (step(&mut history, each), history.now().actions()).1), [2, 4, 5, 4, 2, 0]);
    }
}

#[test]
fn an_endless_loop_is_told_of_as_soon_as_the_moment_on_show_is_in_it() {
    let mut history = java(
        "void turn(int times) { while (times != 0) { linksUm(); times -= times % 2; } }
        void main() { vor(); turn(1); turn(2); }",
    );
    (0..20).for_each(|_| assert!(history.scout()));
    let told = [(); 3].map(|()| (step(&mut history, Step::Action), history.endless_loop().is_some()).1);
    assert_eq!(told, [false, false, true]);
}

#[test]
fn actions_and_output_end_a_quiet_stretch_but_sensors_do_not() {
    for (last, is_quiet) in [("kornDa()", true), ("vor()", false), ("schreib(\"a\")", false)] {
        let mut history = java(&format!("void main() {{ for (int i = 0; i < 5000; i++) {{ }} {last}; }}"));
        history.seek_end();
        arrive(&mut history);
        assert_eq!(history.now().quiet_steps() > 5000, is_quiet, "{last}");
    }
}
