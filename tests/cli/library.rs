//! What the language tests cannot show of the class library: standard input, the seed and the heap's limit.

use serde_json::Value;

use super::Sandbox;

fn run(statements: &str, input: &str) -> Value {
    let program = format!("import java.io.*;\nimport java.util.*;\nvoid main() {{\n{statements}\n}}\n");
    Sandbox::with(&[("Test.ham", &program)]).hamster_with_input("run --json --seed 42 Test.ham", input).json()
}

#[test]
fn scanners_and_the_hamster_take_turns_at_the_input() {
    let statements = r#"
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() + in.nextDouble() + in.nextLine());
        System.out.println(liesZahl("") + new Scanner(System.in).nextLine());
        while (in.hasNext()) System.out.println(in.next());"#;
    let result = run(statements, "1\n 2,5 Körner\r\n7\nZeile\na b");
    assert_eq!(result["stdout"], "3.5 Körner\n7Zeile\na\nb\n");
    assert_eq!(result["outcome"], "finished");
}

#[test]
fn bytes_and_lines_come_from_the_same_input() {
    let statements = r#"
        try {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            System.out.print(System.in.read() + " " + in.readLine() + " " + in.readLine() + " " + System.in.read());
        } catch (IOException e) {}"#;
    assert_eq!(run(statements, "aä\n")["stdout"], "97 ä null -1");
}

#[test]
fn needing_more_than_the_input_has_ends_the_run() {
    for statements in [
        "Scanner in = new Scanner(System.in); while (true) try { in.nextLine(); } catch (Exception e) {}",
        "Scanner in = new Scanner(System.in); while (!in.hasNextInt()) in.next();",
        "try { while (System.in.read() != 'q') {} } catch (IOException e) {}",
    ] {
        assert_eq!(run(statements, "x\n")["outcome"], "no-input", "{statements}");
    }
}

#[test]
fn math_random_follows_the_seed() {
    let statements = "Random own = new Random(42); System.out.print(Math.random() + \" \" + own.nextDouble());";
    assert_eq!(run(statements, "")["stdout"], "0.7275636800328681 0.7275636800328681");
}

#[test]
fn a_text_too_large_for_the_heap_is_refused() {
    for statement in [
        r#""x".repeat(2_000_000_000);"#,
        r#""xy".repeat(2_000_000_000);"#,
        r#"String s = "x".repeat(100_000); s.replace("x", s);"#,
        r#"String s = "x".repeat(100_000); s.replace("", s);"#,
        r#"String.format("%2000000000d", 1);"#,
        r#"String.format("%.2000000000f", 1.0);"#,
        "new StringBuilder().setLength(Integer.MAX_VALUE);",
    ] {
        assert_eq!(run(statement, "")["exception"]["class"], "OutOfMemoryError", "{statement}");
    }
}
