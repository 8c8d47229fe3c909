//! Stepping, breakpoints and variables.

use super::*;
use crate::java::vm::inspect::values::Variable;

const MAIN: ThreadId = ThreadId(0);

fn line(machine: &Machine) -> u32 {
    machine.location().map_or(0, |call| call.line)
}

fn shown(variables: &[Variable]) -> Vec<String> {
    variables.iter().map(|variable| format!("{} {} = {}", variable.type_name, variable.name, variable.text)).collect()
}

/// A machine that stands before the line that holds `// here`.
fn paused(source: &str) -> Machine {
    let program = compiled(source);
    let wanted = source.lines().position(|line| line.contains("// here")).expect("a marked line") as u32 + 1;
    let mut machine = started(&program, 0);
    assert_eq!(machine.run(u64::MAX, &Watch::default().with_lines(&program, |_, line| line == wanted)), Stop::Line);
    machine
}

#[test]
fn stepping_visits_each_line_and_each_round_of_a_loop() {
    let program = compiled(
        "void main() {
            for (int i = 0; i < 2; i++) {
                turn(); vor();
            }
            while (vornFrei()) vor();
        }
        void turn() {
            for (int i = 0; i < 2; i++) linksUm();
        }",
    );
    let territory = "3\n1\n > \n0\n0\n".parse().unwrap();
    let mut machine = Machine::new(program.clone(), territory, Settings::default());
    let watch = Watch::default().with_lines(&program, |_, _| true);
    let lines: Vec<u32> =
        std::iter::from_fn(|| (machine.run(u64::MAX, &watch) == Stop::Line).then(|| line(&machine))).collect();
    assert_eq!(lines, [2, 3, 8, 8, 8, 9, 2, 3, 8, 8, 8, 9, 2, 5, 5, 6]);
}

#[test]
fn a_command_is_reported_at_its_own_line() {
    let mut machine = started(&compiled("void main() {\n vor();\n kornDa();\n turnLeft();\n}"), 0);
    let watch = Watch::default().with_commands(true);
    let mut commands = Vec::new();
    while let Stop::Command(command) = machine.run(u64::MAX, &watch) {
        commands.push(format!("{} {:?}", line(&machine), command.kind));
    }
    assert_eq!(commands, ["2 Action(Vor)", "3 Sensor(KornDa, false)", "4 Action(LinksUm)"]);
}

#[test]
fn each_call_has_its_variables_and_sees_the_globals() {
    let machine = paused(
        "double share = 0.5;
        static char letter = '\\n';
        void main() { { int gone = 1; } String word = \"a\\\"b\"; down(2); int later = 0; }
        void down(long depth) {
            if (depth > 1) down(depth - 1);
            share++; // here
        }",
    );
    assert_eq!(machine.calls(MAIN).iter().map(|call| call.line).collect::<Vec<_>>(), [6, 5, 3]);
    assert_eq!(shown(&machine.variables(MAIN, 1)), ["long depth = 2", "double share = 0.5"]);
    assert_eq!(shown(&machine.variables(MAIN, 2)), [r#"String word = "a\"b""#, "double share = 0.5"]);
    assert_eq!(shown(&machine.static_variables()), [r"char letter = '\n'"]);
}

#[test]
fn objects_arrays_and_collections_show_their_contents() {
    let machine = paused(
        "/*object-oriented program*/import java.util.*;
        enum Size { SMALL }
        record Point(int x, Size size) {}
        void main() {
            short[][] grid = {{1, -2}, null};
            Point point = new Point(4, Size.SMALL);
            Hamster paul = new Hamster(1, 2, Hamster.WEST, 5);
            Object text = new StringBuilder(\"ab\"), list = new ArrayList<>(List.of(1, 2)), linked = new LinkedList<>(List.of('x'));
            Deque<Integer> deque = new ArrayDeque<>();
            deque.add(1); deque.push(0);
            Object map = new HashMap<>(Map.of(\"a\", true)), tree = new TreeSet<>(List.of(3, 1, 2));
            Object set = new LinkedHashSet<>(List.of(3, 1));
            paul.vor(); // here
        }",
    );
    let variables = machine.variables(MAIN, 0);
    let expected = [
        "short[2][] {short[2], null}",
        "Point {x=4, size=SMALL}",
        "Hamster (1, 2) WEST, 5",
        "\"ab\"",
        "ArrayList[2] {1, 2}",
        "LinkedList[1] {'x'}",
        "ArrayDeque[2] {0, 1}",
        "HashMap[1] {\"a\"=true}",
        "TreeSet[3] {1, 2, 3}",
        "LinkedHashSet[2] {3, 1}",
    ];
    assert_eq!(variables.iter().map(|variable| &variable.text).collect::<Vec<_>>(), expected);
    let rows = machine.members(variables[0].object.unwrap(), 10);
    assert_eq!(shown(&machine.members(rows[0].object.unwrap(), 10)), ["short [0] = 1", "short [1] = -2"]);
    assert_eq!(variables[3].object, None);
}

#[test]
fn the_listing_names_methods_calls_and_variables() {
    let listing = compiled("void main() { int n = twice(2); } int twice(int n) { return n + n; }").to_string();
    for part in ["Test.main (", "; Test.twice", "AddInt(3, 2, 2)", "has n in register 2"] {
        assert!(listing.contains(part), "{part} in {listing}");
    }
}

#[test]
fn a_small_program_parses_little_of_the_library() {
    let program = compiled("void main() { while (vornFrei()) vor(); schreib(\"\" + kornDa()); }");
    let names: Vec<_> = program.sources.iter().map(|(_, file)| file.name()).collect();
    assert!(names.len() <= 45 && program.methods.len() <= 25, "{names:?}");
}
