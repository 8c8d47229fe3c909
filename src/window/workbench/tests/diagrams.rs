//! Diagrams beside Java, and picture programs in the editor's place.

use super::*;
use crate::visual::tests::samples::blocks;

impl User {
    fn click_part(&mut self, label: &str) {
        self.wait_until("the diagram", |user| user.bench().diagram().is_some());
        let (diagram, area) = (self.bench().diagram().unwrap(), self.harness.get_by_label("Diagram of A.ham").rect());
        let part = &diagram.parts[diagram.labels().iter().position(|each| each == label).unwrap()];
        let point = area.min + egui::Vec2::from(part.frame.centre()) * area.width() / diagram.size[0];
        self.drag(PointerButton::Primary, point, point);
    }

    fn runs_to_line(&mut self, line: u32) {
        self.click("Run");
        self.wait_until("the breakpoint", |user| {
            let is_held = user.player().is_some_and(|run| run.controls(Language::English).is_at_breakpoint);
            is_held && user.bench().diagram_view().unwrap().running.is_some_and(|at| at.line == line)
        });
    }
}

#[test]
fn a_click_in_the_struktogramm_sets_a_breakpoint() {
    let mut user = User::editing("void main() {\nvor();\nlinksUm();\n}");
    user.click("Diagram");
    user.click_part("linksUm()");
    user.runs_to_line(3);
}

#[test]
fn a_picture_stands_in_the_place_of_the_editor() {
    let mut user = User::editing(&blocks("main(vor linksUm)"));
    user.click_part("linksUm");
    user.runs_to_line(3);
    assert!(user.harness.query_by_label("Program text").is_none());
    user.click("Go on in Java");
    user.sees("Program text");
    assert!(user.text().contains("linksUm();"));
}
