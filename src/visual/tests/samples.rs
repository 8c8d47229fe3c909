//! The three kinds of file, from short notations.

use fastrand::Rng;

pub(super) const ACTIONS: [&str; 4] = ["vor", "linksUm", "nimm", "gib"];
pub(super) const SENSORS: [&str; 3] = ["vornFrei", "kornDa", "maulLeer"];

/// A word with lists behind it: `falls(kornDa; nimm vor)` has two, of one and of two terms.
#[derive(Clone, Debug)]
pub(super) struct Term {
    pub word: String,
    pub lists: Vec<Vec<Term>>,
}

pub(super) fn terms(text: &str) -> Vec<Term> {
    let spaced = text.replace('(', " ( ").replace(')', " ) ").replace(';', " ; ");
    lists(&mut spaced.split_whitespace()).remove(0)
}

fn lists<'a>(words: &mut impl Iterator<Item = &'a str>) -> Vec<Vec<Term>> {
    let mut found = vec![Vec::<Term>::new()];
    while let Some(word) = words.next() {
        let list = found.last_mut().unwrap();
        match word {
            ")" => break,
            "(" => list.last_mut().unwrap().lists = lists(words),
            ";" => found.push(Vec::new()),
            _ => list.push(Term { word: word.into(), lists: Vec::new() }),
        }
    }
    found
}

/// `main(vor solange(frei?; vor)) frei?(returnB(vornFrei))`: a function's name ends in `?`.
pub(crate) fn blocks(notation: &str) -> String {
    let method = |method: &Term| {
        let ((name, ty), body) = (name_and_type(method), stack(&method.lists[0]));
        format!(
            r#"<METHOD NAME="{name}" TYPE="{ty}" OPENED="T" SELECTED="F"><ROOTELEMENT>{body}</ROOTELEMENT></METHOD>"#
        )
    };
    format!(
        r#"<?xml version="1.0" ?><SCRATCHPROGRAM>{}</SCRATCHPROGRAM>"#,
        String::from_iter(terms(notation).iter().map(method))
    )
}

fn name_and_type(term: &Term) -> (&str, &str) {
    let word = term.word.as_str();
    let is_condition =
        word.ends_with('?') || SENSORS.contains(&word) || ["wahr", "falsch", "und", "oder", "nicht"].contains(&word);
    (word.trim_end_matches('?'), if is_condition { "BOOLEAN" } else { "VOID" })
}

fn stack(terms: &[Term]) -> String {
    let opened = |term: &Term| {
        let slots = term.lists.iter().enumerate().filter(|(_, list)| !list.is_empty());
        let children: String =
            slots.map(|(slot, list)| format!(r#"<CHILD POS="{slot}">{}</CHILD>"#, stack(list))).collect();
        let (name, ty) = name_and_type(term);
        format!(r#"<RENDERABLE NAME="{name}" TYPE="{ty}">{children}"#)
    };
    terms.iter().map(opened).collect::<Vec<_>>().join("<NEXT>") + &vec!["</RENDERABLE>"; terms.len()].join("</NEXT>")
}

/// `a(a(vornFrei; vor) b(nicht(vornFrei); ; kornDa; nimm)) b!()`: states with their arrows, and for each label a
/// condition and its actions. A final state ends in `!`, and the first is the start.
pub(crate) fn automaton(notation: &str, is_deterministic: bool) -> String {
    let states = terms(notation);
    let state = |(index, state): (usize, &Term)| {
        let (name, is_final) = (state.word.trim_end_matches('!'), state.word.ends_with('!'));
        let arrow = |arrow: &Term| {
            let labels: String = arrow.lists.chunks(2).map(label).collect();
            let to = &arrow.word;
            format!(
                r#"<transition fromState="{name}" toState="{to}"><descriptions>{labels}</descriptions></transition>"#
            )
        };
        let (arrows, x, y) =
            (String::from_iter(state.lists[0].iter().map(arrow)), 90 + index % 2 * 200, 90 + index / 2 * 160);
        format!(r#"<state name="{name}" initial="false" final="{is_final}" x="{x}" y="{y}">{arrows}</state>"#)
    };
    let (start, body) = (states[0].word.trim_end_matches('!'), String::from_iter(states.iter().enumerate().map(state)));
    format!(r#"<FSM><startState name="{start}"/><typeOfFsm>{}</typeOfFsm>{body}</FSM>"#, !is_deterministic)
}

fn label(label: &[Vec<Term>]) -> String {
    let input: String = label[0].iter().map(|term| condition(term, 0)).collect();
    let output: String = label[1].iter().map(|action| format!(r#"<voidObject name="{}"/>"#, action.word)).collect();
    format!("<description><input>{input}</input><output>{output}</output></description>")
}

fn condition(term: &Term, place: usize) -> String {
    let operands = term.lists.iter().enumerate().rev().filter_map(|(place, list)| Some((place, list.first()?)));
    let child = |(place, operand)| {
        format!("<child>{}</child>", condition(operand, if term.word == "nicht" { 1 } else { place }))
    };
    let name = if term.word == "wahr" { "epsilonBoolean" } else { &term.word };
    format!(
        r#"<booleanObject name="{name}" positioning="{place}">{}</booleanObject>"#,
        String::from_iter(operands.map(child))
    )
}

/// `main(Start(1) vornFrei(2; 3) vor(1) Stop)`: methods with their boxes, and the numbers of the boxes that follow.
pub(crate) fn flowchart(notation: &str) -> String {
    let (mut methods, mut arrows) = (String::new(), String::new());
    for (index, method) in terms(notation).iter().enumerate() {
        let (first, mut boxes) = (100_000 * (index + 1), String::new());
        for (number, Term { word, lists }) in method.lists[0].iter().enumerate() {
            let ty = match word.as_str() {
                "Start" | "Stop" => "startstop",
                word if ACTIONS.contains(&word) => "command",
                word if SENSORS.contains(&word) => "decision",
                _ => "procedure",
            };
            let (id, y) = (first + number, 25 + 100 * number);
            boxes += &format!(r#"<element id="{id}" string="{word}" perform="{word}" type="{ty}" x="25" y="{y}"/>"#);
            for (exit, to) in lists.iter().enumerate().filter_map(|(exit, list)| Some((exit, list.first()?))) {
                let to = first + to.word.parse::<usize>().unwrap();
                arrows += &format!(r#"<transition sourceId="{id}" destId="{to}" childIs="{}"/>"#, exit == 0);
            }
        }
        let has_start = method.lists[0].first().is_some_and(|each| each.word == "Start");
        let start = if has_start { format!(r#" startId="{first}""#) } else { String::new() };
        methods += &format!(r#"<method name="{}"{start}>{boxes}</method>"#, method.word);
    }
    format!(r#"<?xml version="1.0" ?><FLOWCHART>{methods}{arrows}</FLOWCHART>"#)
}

fn pick(random: &mut Rng, words: &[&str]) -> String {
    words[random.usize(..words.len())].to_owned()
}

fn several(random: &mut Rng, count: std::ops::Range<usize>, mut one: impl FnMut(&mut Rng) -> String) -> String {
    (0..random.usize(count)).map(|_| one(random) + " ").collect()
}

/// Mostly those that seldom fail, so that runs get far.
fn any_action(random: &mut Rng) -> String {
    pick(random, &["linksUm", "linksUm", "linksUm", "vor", "vor", "nimm", "gib"])
}

fn any_condition(random: &mut Rng, leaves: &[&str], depth: usize) -> String {
    let operand =
        |random: &mut Rng| if random.u8(..8) == 0 { String::new() } else { any_condition(random, leaves, depth - 1) };
    match random.u8(..if depth == 0 { 3 } else { 7 }) {
        0 | 1 => pick(random, &SENSORS),
        2 => pick(random, leaves),
        3 | 4 => format!("nicht({})", operand(random)),
        _ => format!("{}({}; {})", pick(random, &["und", "oder"]), operand(random), operand(random)),
    }
}

fn any_stack(random: &mut Rng, depth: usize) -> String {
    several(random, 0..5, |random| {
        let test = any_condition(random, &["wahr", "falsch", "join?", "join?"], 2);
        match random.u8(..if depth == 0 { 8 } else { 14 }) {
            0..6 => any_action(random),
            6 => "start".into(),
            7 => pick(random, &["return", &format!("returnB({test})")]),
            8 | 9 => format!("fallsSonst({test}; {}; {})", any_stack(random, depth - 1), any_stack(random, depth - 1)),
            _ => format!(
                "{}({test}; {})",
                pick(random, &["falls", "solange", "tueSolange"]),
                any_stack(random, depth - 1)
            ),
        }
    })
}

/// Two of its methods have names that the hamster's class has too.
pub(crate) fn any_blocks(random: &mut Rng) -> String {
    format!(
        "main(linksUm {}) start(linksUm {}) join?(linksUm {})",
        any_stack(random, 3),
        any_stack(random, 2),
        any_stack(random, 1)
    )
}

pub(crate) fn any_automaton(random: &mut Rng) -> String {
    let names = ["a", "b", "c"];
    let label =
        |random: &mut Rng| format!("{}; {}", any_condition(random, &["wahr"], 2), several(random, 0..3, any_action));
    let arrow = |random: &mut Rng| {
        let labels: Vec<_> = (0..random.usize(1..3)).map(|_| label(random)).collect();
        format!("{}({})", pick(random, &names), labels.join("; "))
    };
    names.map(|name| format!("{name}{}({})", pick(random, &["", "!"]), several(random, 0..4, arrow))).join(" ")
}

pub(crate) fn any_flowchart(random: &mut Rng) -> String {
    let mut chart = |name: &str| {
        let count = random.usize(3..14);
        let target = |random: &mut Rng, from: usize| match random.u8(..40) {
            0 => String::new(),
            1..22 => (from + 1).to_string(),
            22..32 => random.usize(from + 1..=count).to_string(),
            _ => random.usize(..=count).to_string(),
        };
        let each = |from| match random.u8(..16) {
            0..8 => format!("{}({}; {}) ", pick(random, &SENSORS), target(random, from), target(random, from)),
            8 => format!("{}({}) ", pick(random, &["main", "größer", "größer", "leer"]), target(random, from)),
            _ => format!("{}({}) ", any_action(random), target(random, from)),
        };
        format!("{name}(Start(1) linksUm(2) {} Stop)", String::from_iter((2..count).map(each)))
    };
    format!("{} {} leer()", chart("main"), chart("größer"))
}
