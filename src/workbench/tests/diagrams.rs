//! Diagrams beside Java, and picture programs in place of their text.

use super::*;
use crate::render::diagram::Item;
use crate::run::history::Step;
use crate::visual::tests::samples::{automaton, blocks, flowchart};

impl User {
    fn labels(&self) -> Vec<String> {
        self.bench.diagram().unwrap().labels()
    }

    fn presses_part(&mut self, label: &str) {
        let index = self.labels().iter().position(|each| each == label).unwrap();
        self.does(Command::Diagram(DiagramOrder::Press(self.bench.diagram().unwrap().parts[index].frame.centre())));
    }

    /// The words of the part at which the run stands.
    fn marked(&self) -> Option<String> {
        let focus = self.bench.diagram_view()?.focus?;
        assert_eq!(self.bench.diagram_marks().first().map(Item::bounds), Some(focus));
        let index = self.bench.diagram()?.parts.iter().position(|part| part.frame == focus)?;
        Some(self.labels().swap_remove(index))
    }

    fn marked_steps(&mut self) -> Vec<String> {
        self.does(Command::RunStepwise);
        let mut marked = Vec::new();
        while self.bench.can_go_on() {
            marked.extend(self.marked());
            self.does(Command::Playback(Order::Step(Step::Into)));
        }
        marked
    }
}

fn opened(program: &str) -> (Desk, User) {
    let desk = Desk::with(&[("Lauf.ham", program), ("Lauf.ter", CORRIDOR)]);
    let user = desk.open(&["Lauf.ham"]);
    (desk, user)
}

#[test]
fn the_struktogramm_follows_the_text_and_the_run() {
    let (_desk, mut user) = opened("/*imperative program*/void main() {\nwhile (vornFrei())\nvor();\nnimm();\n}");
    assert!(user.bench.diagram_view().is_none());
    user.chooses("Diagram", user.bench.diagram_toggle());
    user.presses_part("nimm()");
    assert_eq!(Vec::from_iter(user.bench.code().unwrap().breakpoint_lines()), [4]);
    user.does(Command::Run);
    assert_eq!(user.marked().unwrap(), "nimm()");

    user.types("void f() { gib() ");
    assert!(user.bench.diagram_view().unwrap().remark.is_some() && user.labels().contains(&"nimm()".into()));
    user.does(Command::Edit { path: path("Lauf.ham"), edit: Edit::Undo });
    user.types("void f() { gib(); }");
    assert!(user.labels().contains(&"gib()".into()));
    assert_eq!(user.marked(), None);
}

#[test]
fn the_class_diagram_leads_to_a_declaration_and_is_saved() {
    let class = "/*class*/class Nager extends Hamster {\n\nint alter; }";
    let desk =
        Desk::with(&[("Lauf.ham", "/*object-oriented program*/void main() { new Nager(); }"), ("Nager.ham", class)]);
    let mut user = desk.open(&["Lauf.ham"]);
    user.does(Command::Diagram(DiagramOrder::Show(Some(DiagramKind::Classes))));
    user.presses_part("~ alter: int");
    let code = user.bench.code().unwrap();
    assert!(code.buffer.text()[code.buffer.selection().caret..].starts_with("int alter"));
    user.does(Command::Export(Export::Diagram, path("Klassen.svg")));
    assert!(["Nager", "~ main(): void"].iter().all(|words| desk.read("Klassen.svg").contains(words)));
}

#[test]
fn each_kind_of_picture_steps_from_part_to_part() {
    let steps = |file: String| opened(&file).1.marked_steps().join(", ");
    let test = "while vornFrei";
    assert_eq!(
        steps(blocks("main(solange(vornFrei; vor) ernte) ernte(nimm)")),
        format!("{test}, vor, {test}, vor, {test}, ernte, nimm")
    );
    assert_eq!(steps(flowchart("main(Start(1) vor(2) kornDa(3; 1) Stop)")), "vor, kornDa?, vor, kornDa?, Stop");
    assert_eq!(
        steps(automaton("a(a(vornFrei; vor; vornFrei; vor) b(kornDa; )) b!()", false)),
        "a, vornFrei / vor, a, vornFrei / vor, a, kornDa / ε, b"
    );
}

#[test]
fn a_picture_takes_breakpoints_shows_its_fault_and_never_its_text() {
    let file = blocks("main(vor linksUm gib)");
    let (desk, mut user) = opened(&file);
    let view = user.bench.diagram_view().unwrap();
    assert!(view.replaces_text && !view.edits_blocks);
    user.presses_part("linksUm");
    user.does(Command::Run);
    assert_eq!(user.marked().unwrap(), "linksUm");
    user.does(Command::Playback(Order::PlayOrPause));
    assert_eq!(
        (user.marked().unwrap(), user.bench.diagram_view().unwrap().running.unwrap().is_error),
        ("gib".into(), true)
    );
    let banner = user.bench.playback().unwrap().banners(Language::English).remove(0);
    assert!(banner.place.is_none() && banner.message.starts_with("Block 3 (`gib`) in `main`: "), "{banner:?}");

    user.does(Command::Edit { path: path("Lauf.ham"), edit: Edit::Type('x') });
    user.does(Command::Export(Export::Page, path("Lauf.html")));
    assert_eq!(user.text(), file);
    assert!(desk.read("Lauf.html").contains(">linksUm<") && !desk.read("Lauf.html").contains("RENDERABLE"));
}

#[test]
fn the_problems_of_a_picture_have_no_line() {
    for file in [flowchart("main(Start(1) linksUm(2) linksUm(3) vor)"), blocks("main(fehlt)")] {
        let (_desk, mut user) = opened(&file);
        let problem = user.bench.problems().remove(0);
        assert!(["Warning", "Error"].contains(&&*problem.heading), "{problem:?}");
        user.does(problem.show);
    }
}

#[test]
fn going_on_in_java_keeps_the_picture_and_the_territory() {
    let file = blocks("main(vor)");
    let (desk, mut user) = opened(&file);
    user.chooses("Go on in Java", user.bench.diagram_view().unwrap().to_java);
    assert_eq!((user.text(), user.shown()), ("void main() {\n    vor();\n}\n", "Lauf_Java.ter".into()));
    assert_eq!([desk.read("Lauf.ham"), desk.read("Lauf_Java.ter")], [file, CORRIDOR.into()]);
}

#[test]
fn new_blocks_are_offered_only_with_an_editor_for_them() {
    let mut user = Desk::with(&[]).open(&[]);
    user.does(user.bench.toolbar().new.command);
    assert!(user.bench.dialog().unwrap().kinds.iter().all(|kind| kind.label != "Blocks"));
    user.bench.offer_block_editor();
    user.chooses("Blocks", user.bench.dialog().unwrap().kinds);
    user.names("Bau");
    assert!(user.bench.diagram_view().unwrap().edits_blocks && user.bench.problems().is_empty());
}

#[test]
fn a_message_calls_a_block_by_the_word_on_it() {
    let (_desk, mut user) = opened(&blocks("main(solange(wahr; ))"));
    user.does(Command::RunStepwise);
    assert_eq!(user.bench.playback().unwrap().calls(Language::English, 0..1)[0].line, "Block 1 (while) in main");
}

#[test]
fn the_last_run_does_not_move_the_breakpoints_of_the_next() {
    let (_desk, mut user) = opened(&blocks("main(solange(vornFrei; vor linksUm) linksUm)"));
    user.does(Command::Run);
    let replacement = Replacement { from: 0, to: user.text().len(), text: blocks("main(solange(vornFrei; vor) nimm)") };
    user.does(Command::Edit { path: path("Lauf.ham"), edit: Edit::Replace(vec![replacement]) });
    user.presses_part("nimm");
    user.does(Command::Run);
    assert!(user.bench.can_go_on());
    assert_eq!(user.marked().unwrap(), "nimm");
}
