//! Programs whose shape would cost a careless checker exponential or cubic time. Such a one never ends this test.

use super::messages;

fn first_message(members: &str, statements: &str) -> Option<String> {
    let imports = "import java.util.*; import java.util.function.*;";
    messages(&[("Large.ham", &format!("{imports}\n{members}\nvoid main() {{ {statements} }}"))]).into_iter().next()
}

fn nested(open: impl Fn(usize) -> String, core: &str, depth: usize) -> String {
    format!("{}{core}{}", lines(depth, open), ")".repeat(depth))
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

#[test]
fn each_argument_is_checked_once_however_many_overloads_there_are() {
    let members = "int f(int a) { return a; } long f(long a) { return a; } <T> T f(T a) { return a; }";
    let [number, text] = ["1", "\"a\""].map(|core| nested(|_| "f(".into(), core, 100));
    assert_eq!(first_message(members, &format!("int n = {number}; String s = {text};")), None);
}

#[test]
fn lambdas_nest_inside_overloaded_and_generic_calls() {
    let members =
        "void r(Runnable r) {} <T> T r(Supplier<T> s) { return null; } <T> T f(Function<String, T> f) { return null; }";
    let plain = nested(|_| "r(() -> ".into(), "vor()", 40);
    let generic = nested(|index| format!("f(x{index} -> "), "1", 100);
    assert_eq!(first_message(members, &format!("{plain}; {generic};")), None);
}

#[test]
fn types_that_double_or_expand_for_ever_are_cut_short() {
    let members = "record Pair<A, B>(A a, B b) {} interface N<T> {} class C<X> implements N<N<? super C<C<X>>>> {}";
    let pairs = lines(60, |index| format!("var a{} = new Pair<>(a{index}, a{index});", index + 1));
    assert_eq!(first_message(members, &format!("var a0 = 1; {pairs} N<? super C<String>> n = new C<String>();")), None);
}

#[test]
fn a_lattice_of_interfaces_is_walked_once() {
    let layer = |index: usize| {
        ["A", "B"].map(|name| format!("interface {name}{index} extends A{0}, B{0} {{ void f(); }}", index + 1)).concat()
    };
    assert_eq!(first_message(&format!("{} interface A60 {{}} interface B60 {{}}", lines(60, layer)), ""), None);
}

#[test]
fn an_absurdly_long_line_of_ancestors_is_refused() {
    let classes = lines(300, |index| format!("class C{index} extends C{} {{}}\n", index + 1));
    assert_eq!(
        first_message(&format!("{classes} class C300 {{}}"), "").as_deref(),
        Some("Large.ham: too-many-supertypes")
    );
}

#[test]
fn lambdas_in_overloaded_calls_stay_within_the_budget() {
    let members =
        "int g(Supplier<Integer> f) { return 1; } int g(IntSupplier f) { return 1; } int g(Runnable r) { return 1; }";
    assert_eq!(first_message(members, &format!("{};", nested(|_| "g(() -> ".into(), "1", 200))), None);
}

#[test]
fn what_would_take_too_much_memory_is_refused() {
    let too_large = Some("Large.ham: program-too-large");
    assert_eq!(first_message("", &";".repeat(400_000)).as_deref(), too_large);
    let doubled = lines(15, |index| format!("final String K{} = K{index} + K{index};", index + 1));
    let uses = format!("String s; {}", "s = K15;".repeat(2000));
    assert_eq!(first_message(&format!("final String K0 = \"k\"; {doubled}"), &uses).as_deref(), too_large);
    // Only the code generator copies these names, into the message for each possible null.
    let name = "a".repeat(200_000);
    let members = format!("class {name} {{ void f() {{}} }} {name} x;");
    assert_eq!(first_message(&members, &"x.f();".repeat(1000)).as_deref(), too_large);
}

#[test]
fn an_endless_package_name_is_looked_for_once() {
    let program = format!("import q{}; void main() {{}}", ".b".repeat(50_000));
    assert_eq!(messages(&[("Large.ham", &program)]), ["Large.ham: unknown-package"]);
}
