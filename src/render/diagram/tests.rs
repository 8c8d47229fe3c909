//! Every kind of diagram keeps its text whole and clear, and its parts lead to the program.

use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;

use super::*;
use crate::diagnostic::Language;
use crate::java::sketch::{Sketch, sketch};
use crate::source::SourceFile;
use crate::visual::tests::samples;

const FILE: &str = "Test.ham";
const EVERY_STATEMENT: &str = r#"void main() {
    int n = /* weg */ 0; schreib("a  <b> & \"c\"");
    while (vornFrei()) if (kornDa() && !maulLeer() || n > 1000000 && liesZahl("Wie viele sollen es sein?") > 3) ernte();
    do { n++; } while (n < 3);
    aussen: for (int i = 0; i < 3; i++) for (int j : new int[] {1}) { if (j == i) continue aussen; else break; }
    switch (n) { case 1: case 2: vor(); case 3: gib(); break; default: nimm(); }
    if (n == 1) vor(); else if (n == 2) gib(); else if (n == 3) nimm(); else if (n == 4) {} else if (n == 5) return;
    try { synchronized (this) { vor(); } } catch (Exception e) { throw e; } finally { linksUm(); }
    Runnable r = () -> { nimm(); };
}
void ernte() { new Object() { public String toString() { return "仓鼠"; } }; }
"#;
const CLASSES: &str = "/*class*/ interface Tier { void friss(int... mengen); }
abstract class Nager extends Hamster implements Tier, Comparable<Nager> { static int anzahl; abstract void nage(); }
class Goldhamster extends Nager { private Stall stall; protected Goldhamster freund; Goldhamster(Stall stall) {} }
class Stall<T> { java.util.List<? extends Tier> tiere; Farbe[] farben; enum Farbe { ROT } }
record Ort(int reihe, Stall<Ort> stall) implements Tier {}";

fn sketch_of(source: &str) -> Sketch {
    sketch(&Arc::new(SourceFile::new(FILE, source))).unwrap()
}

fn structures_of(source: &str) -> Diagram {
    structures(&sketch_of(source).routines, Language::German)
}

fn texts(diagram: &Diagram) -> Vec<(&str, Frame)> {
    diagram.items.iter().filter_map(Item::as_text).collect()
}

fn words(diagram: &Diagram) -> String {
    texts(diagram).into_iter().map(|(text, _)| text).collect::<Vec<_>>().join("\n")
}

/// No text leaves the picture, or meets another text or a line.
fn assert_clear(diagram: &Diagram) {
    let (texts, whole) = (texts(diagram), Frame::at([0.0; 2], diagram.size));
    let lines =
        diagram.items.iter().filter_map(|item| if let Item::Line { points, .. } = item { Some(points) } else { None });
    let on_lines: Vec<_> = (lines.flat_map(|points| points.windows(2)))
        .flat_map(|ends| {
            (0..=64).map(|step| [0, 1].map(|axis| ends[0][axis] + (ends[1][axis] - ends[0][axis]) * step as f32 / 64.0))
        })
        .collect();
    for (index, &(text, frame)) in texts.iter().enumerate() {
        let letters = frame.grown(-2.0);
        assert_eq!(whole.union(frame), whole, "{text}");
        assert_eq!(texts[..index].iter().find(|(_, other)| other.overlaps(letters)), None, "{text}");
        assert!(!on_lines.iter().any(|&point| letters.overlaps(Frame::at(point, [0.0; 2]))), "a line crosses {text}");
    }
}

#[test]
fn every_statement_has_its_form() {
    let diagram = structures_of(EVERY_STATEMENT);
    assert_clear(&diagram);
    insta::assert_snapshot!(words(&diagram));
}

#[test]
fn deep_nesting_and_long_chains_stay_clear() {
    let nested = format!("void main() {{ {} vor(); }}", "while (vornFrei()) if (kornDa()) ".repeat(25));
    let chain = format!("void main() {{ {} vor(); }}", "if (kornDa()) nimm(); else ".repeat(40));
    [nested, chain].iter().for_each(|source| assert_clear(&structures_of(source)));
}

#[test]
fn the_innermost_block_stands_for_a_place() {
    let diagram = structures_of(EVERY_STATEMENT);
    let text_at = |code: &str| {
        let part = diagram.part_of(Path::new(FILE), EVERY_STATEMENT.find(code).unwrap()).unwrap();
        (texts(&diagram).into_iter().find(|(_, frame)| frame.overlaps(part.frame)).unwrap().0, part.line)
    };
    assert_eq!(text_at("vornFrei"), ("solange vornFrei()", 3));
    assert_eq!(text_at("ernte();"), ("ernte()", 3));
    assert_eq!(text_at("n < 3"), ("solange n < 3", 4));
}

#[test]
fn classes_are_written_as_in_uml_and_no_line_crosses_one() {
    let diagram = classes(&sketch_of(CLASSES).classes, Language::English);
    assert_clear(&diagram);
    insta::assert_snapshot!(words(&diagram));
}

#[test]
fn inheritance_in_a_circle_can_be_drawn() {
    let diagram = classes(&sketch_of("/*class*/ class A extends B {} class B extends A {}").classes, Language::English);
    assert_eq!(words(&diagram), "A\nB");
}

#[test]
fn pictures_stay_clear() {
    for seed in 0..8 {
        let random = &mut Rng::with_seed(seed);
        let files = [
            samples::blocks(&samples::any_blocks(random)),
            samples::flowchart(&samples::any_flowchart(random)),
            samples::automaton(
                "a(a(vornFrei; vor) b(kornDa; nimm nimm gib; wahr; )) b!(a(maulLeer; ) c(wahr; vor)) c()",
                true,
            ),
        ];
        files.iter().for_each(|file| assert_clear(&picture(Path::new(FILE), file, Language::German).unwrap()));
    }
}

#[test]
fn users_text_stays_text_in_svg() {
    let svg = structures_of("void main() { schreib(\"</text><script>&\u{1}\u{202e}\"); }").svg(false);
    assert!(svg.contains("&lt;/text&gt;&lt;script&gt;&amp;��"), "{svg}");
}

#[test]
fn a_png_has_twice_the_size_and_a_huge_one_is_refused() {
    let diagram = structures_of("void main() { vor(); }");
    let file = diagram.png().unwrap();
    let info = ::png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap().info().size();
    assert_eq!([info.0, info.1], diagram.size.map(|side| 2 * side as u32));
    assert!(Diagram { size: [9000.0; 2], ..diagram }.png().unwrap_err().english.contains("SVG"));
}
