use proptest::prelude::*;

use super::tree::*;
use super::*;

const FILE: FileId = FileId(0);

/// As much stack as the compiler has.
fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let builder = std::thread::Builder::new().stack_size(128 << 20);
    std::thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join().unwrap())
}

fn codes(program: &str) -> Vec<String> {
    with_deep_stack(|| parse_program(FILE, program, "Lauf").problems.into_iter().map(|it| it.message.code).collect())
}

fn codes_in_main(body: &str) -> Vec<String> {
    codes(&format!("void main() {{\n{body}\n}}"))
}

fn expression(code: &str) -> Expression {
    let text = format!("Object x = {code};");
    let mut parsed = parse_program(FILE, &text, "Lauf");
    assert_eq!(parsed.problems, [], "{code}");
    let Member::Field(mut field) = parsed.unit.classes.remove(0).members.remove(0) else { panic!("no field") };
    field.declarators.remove(0).value.unwrap()
}

/// The expression with every operation in parentheses, and other nodes by their kind.
fn shape(expression: &Expression) -> String {
    match &expression.kind {
        ExpressionKind::Name(name) => name.to_string(),
        ExpressionKind::Parenthesised(inner) => shape(inner),
        ExpressionKind::Binary { operator, left, right, .. } => {
            format!("({} {} {})", shape(left), operator.symbol(), shape(right))
        }
        ExpressionKind::Assign { target, value, .. } => format!("({} = {})", shape(target), shape(value)),
        ExpressionKind::Conditional { condition, then, otherwise } => {
            format!("({} ? {} : {})", shape(condition), shape(then), shape(otherwise))
        }
        ExpressionKind::Cast { operand, .. } => format!("(cast {})", shape(operand)),
        other => format!("{other:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
    }
}

#[test]
fn operators_bind_as_in_java() {
    for (code, expected) in [
        ("a - b - c * d", "((a - b) - (c * d))"),
        ("a || b && c | d ^ e & f", "(a || (b && (c | (d ^ (e & f)))))"),
        ("a >>> b >> c > d == e", "((((a >>> b) >> c) > d) == e)"),
        ("a ? b : c ? d : e", "(a ? b : (c ? d : e))"),
        ("a = b >>>= c", "(a = (b = c))"),
        ("a + b instanceof C c == d", "(InstanceOf == d)"),
    ] {
        assert_eq!(shape(&expression(code)), expected);
    }
}

#[test]
fn look_ahead_tells_casts_lambdas_and_generics_from_operators() {
    for (code, expected) in [
        ("(a) - b", "(a - b)"),
        ("(int) - b", "(cast Unary)"),
        ("(A) b + c", "((cast b) + c)"),
        ("(a & b) + c", "((a & b) + c)"),
        ("(A & B) () -> c", "(cast Lambda)"),
        ("(List<List<A>>[]) a", "(cast a)"),
        ("(a, b) -> a", "Lambda"),
        ("(final int a, var b) -> { }", "Lambda"),
        ("a ? b -> b : c -> c", "(a ? Lambda : Lambda)"),
        ("a < b == c > d", "((a < b) == (c > d))"),
        ("List<A>::size", "MethodReference"),
        ("int[]::new", "MethodReference"),
        ("a.B[].class", "ClassLiteral"),
        ("A.this", "This"),
        ("A.super.<B>c()", "Call"),
        ("a.new B<>() { }", "New"),
        ("new int[2][].length", "Member"),
    ] {
        assert_eq!(shape(&expression(code)), expected, "{code}");
    }
}

#[test]
fn literals_have_their_values() {
    let text = |text: &str| Literal::String(text.encode_utf16().collect());
    for (code, expected) in [
        ("-2147483648", Literal::Int(i32::MIN)),
        ("-9223372036854775808L", Literal::Long(i64::MIN)),
        ("0xFFFF_FFFF", Literal::Int(-1)),
        ("0b1__01", Literal::Int(5)),
        ("0_17", Literal::Int(15)),
        ("09.5", Literal::Double(9.5)),
        ("1.e-2f", Literal::Float(0.01)),
        ("0x1.8p1", Literal::Double(3.0)),
        ("4.9e-324", Literal::Double(f64::from_bits(1))),
        (r"'\377'", Literal::Char(255)),
        (r#""\uu00e4\s\400😀""#, text("ä  0😀")),
        ("\"\"\"\n    a \\\n      b\\\"\"\" \n\n   \"\"\"", text(" a    b\"\"\"\n\n")),
    ] {
        let ExpressionKind::Literal(literal) = &expression(code).kind else { panic!("{code} is no literal") };
        assert_eq!(*literal, expected, "{code}");
    }
    for code in ["2147483648", "1 - 2147483648", "0x100000000", "1_", "1_.0", "0x", "1e", "1e-999", "''", r"'\u12'"] {
        assert_eq!(codes_in_main(&format!("x = {code};")).len(), 1, "{code}");
    }
}

#[test]
fn contextual_keywords_are_names_elsewhere() {
    let program = "
        sealed interface A permits B { } non-sealed class B implements A { }
        @interface Note { String[] value() default {\"a\",}; }
        enum E { @Note(value = {\"b\"}) X(1) { }, Y(2),; E(int n) { } }
        class Inner { Inner(Lauf Lauf.this) { } void f(@Note Inner this, int n) { } }
        int record, sealed, permits, non, gr\\u00f6sse;
        void main() {
            record R<T>(T t) { R { } }
            record = non-sealed;
            var var = switch (record) { case 1, 2 -> 0; default -> { yield (1) + 2; } };
        }";
    assert_eq!(codes(program), [""; 0]);
}

#[test]
fn library_bodies_wait_until_they_are_asked_for() {
    let text =
        "class A { record R(int n) { } enum E { X(1) { } } Runnable r = new Runnable() { public void run() { } };
        String f() throws B { /* } */ return \"}\" + '{'; } void g() { ? } }";
    let parsed = parse_library(FILE, text);
    let bodies = parsed.unit.classes[0].members.iter().filter_map(|member| match member {
        Member::Method(Method { body: MethodBody::Deferred(span), .. }) => Some(parse_deferred(*span, text)),
        _ => None,
    });
    let lengths: Vec<_> = bodies.map(|body| body.ok().map(|block| block.statements.len())).collect();
    assert_eq!(lengths, [Some(1), None]);
}

#[test]
fn only_what_rests_on_a_guess_is_kept_from_the_checker() {
    let parsed = parse_program(FILE, "void a() { vor()\n } void b() { vor(; } void c() { }", "Lauf");
    let is_broken = |member: &Member| matches!(member, Member::Method(Method { body: MethodBody::Broken, .. }));
    assert_eq!(parsed.unit.classes[0].members.iter().map(is_broken).collect::<Vec<_>>(), [false, true, false]);
    assert!(parsed.members_intact);
    assert!(!parse_program(FILE, "void a(n) { }", "Lauf").members_intact);
}

/// Every way to nest: what stands around it all, and what each level adds in front and behind.
const NESTINGS: [[&str; 5]; 11] = [
    ["x = ", "(1 + ", "1", ")", ";"],
    ["x = ", "f(", "1", ")", ";"],
    ["x = ", "(int) -", "1", "", ";"],
    ["x = ", "a[", "1", "]", ";"],
    ["x = ", "a -> ", "1", "", ";"],
    ["", "x = ", "1", "", ";"],
    ["int[] x = ", "{", "1", "}", ";"],
    ["", "List<", "A", ">", " x;"],
    ["", "if (a) { ", "f();", " }", ""],
    ["", "class A { ", "", " }", ""],
    ["", "new A() { void f() { ", "", " } };", ""],
];

#[test]
fn nesting_works_up_to_the_limit_and_is_refused_beyond() {
    for [start, opening, core, closing, end] in NESTINGS {
        let nested =
            |levels| codes_in_main(&[start, &opening.repeat(levels), core, &closing.repeat(levels), end].concat());
        assert_eq!(nested(250), [""; 0], "{opening}");
        assert_eq!(nested(20_000).len(), 1, "{opening}");
    }
}

#[test]
fn flat_chains_may_be_far_longer_than_nesting_is_deep() {
    for [start, link, end] in [
        ["if (a) f();", "\nelse if (a) f();", ""],
        ["x = 1", " + a.b().c", ";"],
        ["a", ".b()", ";"],
        ["x = ", "a ? 1 : ", "2;"],
    ] {
        let chain = |links| codes_in_main(&[start, &link.repeat(links), end].concat());
        assert_eq!(chain(4000), [""; 0], "{link}");
        assert_eq!(chain(6000), ["chain-too-long"], "{link}");
    }
}

#[test]
fn chains_inside_chains_count_together() {
    let chain = (0..3).fold("1".to_owned(), |inner, _| format!("({inner}{})", " + 1".repeat(2000)));
    assert_eq!(codes_in_main(&format!("x = {chain};")), ["chain-too-long"]);
}

#[test]
fn a_flood_of_slips_gives_a_page_of_messages() {
    assert_eq!(codes_in_main(&"vor()\n".repeat(500)).len(), 20);
}

#[test]
fn the_marker_gives_the_kind() {
    assert_eq!(file_kind("void main() { } /*class*/"), FileKind::Imperative);
    assert_eq!(file_kind(" /*object-oriented program*/void main() { }"), FileKind::ObjectOriented);
    assert_eq!(file_kind("/*python program*/vor()"), FileKind::Other("Python"));
    assert_eq!(file_kind("<?xml version=\"1.0\"?><SCRATCHPROGRAM>"), FileKind::Other("XML"));
    assert_eq!(marker_range("/*class*/class A { }"), Some(0..9));
    assert_eq!(marker_range("/* Aufgabe 1 */"), None);
}

#[test]
fn highlighting_classifies_unfinished_text() {
    let text = "if (x) vor(1, \"a § /* b";
    let classes: Vec<_> = highlight(text).into_iter().map(|(range, class)| (&text[range], class)).collect();
    use TokenClass::*;
    assert_eq!(classes, [("if", Keyword), ("vor", Command), ("1", Number), ("\"a § /* b", Text)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_gives_places_inside_it(text in "([ \n\"'\\\\/*(){};.<>=„“ä0-9a-c]|if|else|void|int|for|\\PC){0,60}") {
        let parsed = [parse_program(FILE, &text, "Lauf"), parse_class_file(FILE, &text)];
        let problems = parsed.iter().flat_map(|parsed| &parsed.problems);
        let spans = problems.flat_map(|problem| problem.fixes.iter().map(|(span, _)| *span).chain([problem.span]));
        for range in spans.map(Span::range).chain(highlight(&text).into_iter().map(|(range, _)| range)) {
            prop_assert!(text.get(range).is_some());
        }
    }
}

#[test]
fn repairs_do_not_undo_each_other() {
    let program =
        "void main() {\n    Object a = new Object() {\n        void f() { }\n    try {\n    vor();\n    f();\n}\n";
    let problems = parse_program(FILE, program, "Lauf").problems;
    assert!((1..=3).contains(&problems.len()), "{problems:#?}");
    assert!(problems.iter().all(|problem| !problem.message.text.english.contains("``")), "{problems:#?}");
}
