//! Reading and writing the files, their limits, and what is said of them.

use std::collections::BTreeSet;
use std::path::Path;

use fastrand::Rng;

use super::samples::{self, automaton, blocks, flowchart};
use super::{FILE, compile, converted, run};
use crate::diagnostic::{Diagnostic, Language};
use crate::render::diagram;
use crate::visual::blocks::Blocks;
use crate::visual::xml::{MAX_ELEMENTS, MAX_NESTING};
use crate::visual::{flowchart::MAX_BOXES, messages};

const CORRIDOR: &str = "3\n1\n> #\n0\n0\n";

fn read_blocks(text: &str) -> Blocks {
    Blocks::read(Path::new(FILE), text).unwrap()
}

#[test]
fn a_block_file_is_saved_as_it_was() {
    let loose = concat!(
        r#"</ROOTELEMENT><RENDERSTACK TOP="90" LEFT="-4"><RENDERABLE NAME="gel&#246;scht" TYPE="VOID"></RENDERABLE>"#,
        r#"</RENDERSTACK><RENDERSTACK TOP="1" LEFT="2"><RENDERABLE NAME="und" TYPE="BOOLEAN"></RENDERABLE></RENDERSTACK>"#,
    );
    for seed in 0..20 {
        let file = blocks(&samples::any_blocks(&mut Rng::with_seed(seed)));
        let file = file.replacen("</ROOTELEMENT>", loose, 2).replacen(r#"OPENED="T" SELECTED="F""#, r#"OPENED="F""#, 1);
        assert_eq!(read_blocks(&file).file().unwrap(), file);
        assert_eq!(read_blocks(&file.replace("><", ">\n\t<")).file().unwrap(), file);
    }
}

#[test]
fn blocks_that_form_no_stacks_are_not_saved() {
    for next in [0, 1, 2] {
        let mut program = read_blocks(&blocks("main(vor vor)"));
        program.blocks[1].next = Some(next);
        assert!(program.file().is_err());
    }
}

fn nested(levels: usize) -> String {
    let opened = r#"<RENDERABLE NAME="falls" TYPE="VOID"><CHILD POS="1">"#.repeat(levels);
    let vor = r#"<RENDERABLE NAME="vor" TYPE="VOID"></RENDERABLE>"#;
    blocks("main(vor)").replace(vor, &(opened + vor + &"</CHILD></RENDERABLE>".repeat(levels)))
}

#[test]
fn a_long_stack_is_flat_and_deep_nesting_runs() {
    let long = blocks(&format!("main({})", "linksUm ".repeat(5000)));
    assert_eq!(read_blocks(&long).file().unwrap(), long);
    assert_eq!(run(&compile(&long).unwrap(), CORRIDOR).actions, super::MOST_ACTIONS);
    assert_eq!(run(&compile(&nested(MAX_NESTING)).unwrap(), CORRIDOR).actions, 1);
}

#[test]
fn a_chart_too_deep_to_nest_still_runs() {
    let tests: String = (1..600).step_by(2).map(|at| format!("kornDa(601; {}) linksUm({}) ", at + 1, at + 2)).collect();
    let file = flowchart(&format!("main(Start(1) {tests} Stop)"));
    for text in [&file, &converted(&file)] {
        assert_eq!(run(&compile(text).unwrap(), CORRIDOR).actions, super::MOST_ACTIONS);
    }
}

#[test]
fn a_transition_wins_over_a_link_and_a_link_alone_will_do() {
    let linked = |link: &str| {
        let file = flowchart("main(Start(1) kornDa(; 2) vor(3) Stop linksUm(3))");
        let file = file.replace(r#"y="125"/>"#, &format!(r#"y="125" {link}</element>"#));
        run(&compile(&file).unwrap(), CORRIDOR).territory.to_string()
    };
    assert_eq!(linked(r#"><nextId return="false" value="100004"/>"#), "3\n1\n >#\n0\n0\n");
    assert_eq!(linked(r#"not="true"><nextId return="true" value="100004"/>"#), "3\n1\n^ #\n0\n0\n");
}

/// All that is said of a file, from reading it to the end of its run.
fn said_of(file: &str) -> (Vec<Diagnostic>, [String; 2]) {
    let languages = [Language::German, Language::English];
    let report = compile(file).map(|program| run(&program, CORRIDOR));
    let mut diagnostics = report.as_ref().map_or_else(Vec::clone, |report| report.warnings.clone());
    let explanation = report.as_ref().ok().and_then(|report| report.explanation());
    let texts = languages.map(|language| {
        let before = diagnostics.iter().map(|each| each.render(language));
        before.chain(explanation.map(|why| why.render(language))).collect::<Vec<_>>().join("\n")
    });
    diagnostics.extend(explanation.map(|why| why.diagnostic.clone()));
    (diagnostics, texts)
}

#[test]
fn messages_name_the_part_and_quote_no_xml() {
    let entity = r#"<!DOCTYPE FSM [<!ENTITY secret SYSTEM "secret.txt">]><FSM>&secret;</FSM>"#;
    let files = [
        blocks("main(vor)").replace("</METHOD>", ""),
        blocks("main(vor)").replace(r#"NAME="vor" "#, ""),
        entity.into(),
        format!("<FSM>{}</FSM>", "<comment/>".repeat(MAX_ELEMENTS)),
        nested(MAX_NESTING + 1),
        blocks("start(vor)"),
        blocks("main() main()"),
        blocks("main(rechtsUm)"),
        blocks("main(falls(main?; vor))"),
        blocks("main(kornDa)"),
        blocks("main(linksUm zurueck) zurueck(falls(; linksUm) vor)"),
        automaton("a(b(wahr; vor))", true),
        automaton("a(a(; vor))", true),
        automaton("a(a(wahr; spring))", true),
        automaton("a()", true).replace(r#"startState name="a""#, r#"startState name="""#),
        automaton("a(a(vornFrei; vor))", true),
        automaton("a(a(vornFrei; vor; maulLeer; linksUm))", true),
        automaton("a(b(wahr; nimm)) b()", true),
        automaton(&format!("a(a({}))", vec!["nicht(wahr); vor"; 6000].join("; ")), true),
        flowchart("main(Start(7))"),
        flowchart(&format!("main({})", "Stop ".repeat(MAX_BOXES + 1))),
        flowchart("main(Start(1) vornFrei(2; ) vor)"),
        flowchart("main(Start(1) leer(2) Stop) leer()"),
    ];
    let (diagnostics, texts): (Vec<_>, Vec<_>) = files.iter().map(|file| said_of(file)).unzip();
    let mut codes: BTreeSet<_> = diagnostics.iter().flatten().map(|each| each.code().replace('-', "_")).collect();
    codes.extend(["bad_method_name", "not_a_picture"].map(String::from));
    assert_eq!(messages::NAMES.iter().find(|&&name| !codes.contains(name)), None);
    let all = texts.concat().join("\n\n");
    assert!(!all.contains('<'), "{all}");
    insta::assert_snapshot!(all);
}

#[test]
fn a_new_method_needs_a_name_that_the_original_takes() {
    let program = read_blocks(&blocks("main() ernte()"));
    let code = |name| program.objection_to(name).map(|message| message.code);
    assert_eq!(["ernte", "falls"].map(code), [(); 2].map(|()| Some("name-taken".into())));
    assert_eq!(["", "2mal", "if", "säen", "a b"].map(code), [(); 5].map(|()| Some("bad-method-name".into())));
    assert_eq!(code("saee_2"), None);
}

fn mutate(text: &str, random: &mut Rng) -> String {
    const VALUES: [&str; 12] =
        ["", "0", "1", "-1", "99999999999", "main", "vor", "und", "true", "BOOLEAN", "&#0;", "ä&amp;\\u"];
    let separator = if random.bool() { "\"" } else { "<" };
    let mut pieces: Vec<_> = text.split(separator).collect();
    let [one, other] = [(); 2].map(|()| random.usize(..pieces.len()));
    match random.u8(..10) {
        0 => _ = pieces.remove(one),
        1 => pieces.swap(one, other),
        2 => return text[..text.floor_char_boundary(random.usize(..=text.len()))].to_owned(),
        3 => pieces[one] = pieces[other],
        4 | 5 => *pieces.get_mut(one | 1).unwrap_or(&mut "") = VALUES[random.usize(..VALUES.len())],
        // A value that the same attribute has elsewhere mostly leaves a file that can be read.
        _ => {
            let attribute = |at: usize| pieces[at - 1].rsplit(' ').next();
            let twins: Vec<_> = (1..pieces.len()).filter(|&at| attribute(at) == attribute(one.max(1))).collect();
            if let Some(twin) = random.choice(twins) {
                let value = pieces[twin];
                pieces[one.max(1)] = value;
            }
        }
    }
    pieces.join(separator)
}

#[test]
fn a_changed_file_runs_or_is_refused() {
    let mut runs = 0;
    for seed in 0..400 {
        let random = &mut Rng::with_seed(seed);
        let mut file = match seed % 3 {
            0 => blocks(&samples::any_blocks(random)),
            1 => automaton(&samples::any_automaton(random), false),
            _ => flowchart(&samples::any_flowchart(random)),
        };
        for _ in 0..random.usize(1..3) {
            file = mutate(&file, random);
        }
        let (diagnostics, _) = said_of(&file);
        assert!(
            diagnostics.iter().all(|each| !["internal-error", "picture-too-intricate"].contains(&each.code())),
            "{file}"
        );
        if let Ok(diagram) = diagram::picture(Path::new(FILE), &file, Language::German) {
            assert!(!diagram.svg(false).contains("NaN"), "{file}");
            runs += 1;
        }
    }
    assert!(runs > 20, "only {runs} of the changed files could be read");
}
