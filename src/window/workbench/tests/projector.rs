//! Small screens and large zooms.

use egui::Role;
use egui_kittest::kittest::NodeT;

use super::*;

/// Every button lies on the screen and on no other, and code and territory have at least this share of the screen.
fn assert_tidy(user: &User, least_share: f32, when: &str) {
    let (harness, screen) = (&user.harness, user.harness.ctx.content_rect());
    let labelled =
        harness.query_all_by_role(Role::Button).map(|node| (node.accesskit_node().label().unwrap_or_default(), node));
    // The cross that closes a tab lies on that tab.
    let buttons: Vec<_> =
        labelled.filter(|(label, _)| !label.ends_with("schließen")).map(|(label, node)| (label, node.rect())).collect();
    for (index, (label, area)) in buttons.iter().enumerate() {
        assert!(screen.contains_rect(area.shrink(0.5)), "{when}: {label} leaves the screen");
        for (other, other_area) in &buttons[..index] {
            assert!(!area.shrink(0.5).intersects(other_area.shrink(0.5)), "{when}: {label} lies on {other}");
        }
    }
    let areas = ["Haltepunkte", "Programmtext", "Territorium"].map(|label| harness.get_by_label(label).rect().area());
    let share = areas.iter().sum::<f32>() / screen.area();
    assert!(share >= least_share, "{when}: code and territory have {share} of the screen");
}

#[test]
fn at_any_zoom_nothing_overlaps_and_on_a_projector_code_and_territory_fill_the_screen() {
    for (pixels, zoom, least_share) in [
        ([1024.0, 768.0], 1.0, 0.45),
        ([1366.0, 768.0], 1.0, 0.45),
        ([1024.0, 768.0], 1.5, 0.55),
        ([1024.0, 768.0], 2.0, 0.5),
    ] {
        let mut user = User::editing("void main() { vor(); }");
        user.sits_at(pixels, zoom);
        let area = user.harness.get_by_label("Territorium").rect();
        user.click("Körner");
        assert_eq!(user.harness.get_by_label("Territorium").rect(), area, "a tool moves the territory");
        assert_tidy(&user, least_share, &format!("editing at {pixels:?} and {zoom}"));
        user.click("Start");
        user.sees("Fertig");
        assert_tidy(&user, least_share, &format!("running at {pixels:?} and {zoom}"));
    }
}

#[test]
fn on_a_projector_the_territory_stays_in_place_when_output_and_an_error_bring_more_buttons() {
    let mut user = User::editing("void main() {\nschreib(\"los\");\nlinksUm();\nvor();\n}");
    user.sits_at([1024.0, 740.0], 2.0);
    user.click("Schritt für Schritt");
    user.await_line(2, false);
    let area = user.harness.get_by_label("Territorium").rect();
    user.press(Modifiers::NONE, Key::F5);
    user.await_line(4, true);
    assert_eq!(user.harness.get_by_label("Territorium").rect(), area);
    assert_tidy(&user, 0.3, "after the error");
    user.click("Weitere Schritte");
    user.click("Zur vorigen Ausgabe");
    user.await_line(2, false);
}

#[test]
fn on_a_projector_neither_an_offer_nor_a_question_lies_on_the_territory() {
    let files = [("A.ham", "void main() { vor(); liesZahl(\"Wie weit?\"); }"), ("feld.ter", CORRIDOR)];
    let mut user = User::with(&files, Some("A.ham"));
    user.sits_at([1024.0, 768.0], 2.0);
    let lies_on_territory = |user: &User, words| {
        let territory = user.harness.get_by_label("Territorium").rect();
        user.harness.get_all_by_label_contains(words).any(|node| node.rect().intersects(territory))
    };
    assert!(!lies_on_territory(&user, "Nein"));
    user.click("Start");
    user.sees("Antwort");
    user.settle();
    assert!(!lies_on_territory(&user, "Antwort"));
}

#[test]
fn on_a_projector_the_panes_have_one_row_of_tabs_and_a_menu() {
    let mut user = User::editing("void main() { schreib(\"los\"); }");
    user.sits_at([1024.0, 740.0], 2.0);
    user.click("Start");
    user.sees("Fertig");
    user.click("Weitere …");
    user.click("Protokoll");
    let tops = ["Ausgabe (1)", "Protokoll", "Weitere …"].map(|label| user.harness.get_by_label(label).rect().top());
    assert_eq!(tops, [tops[0]; 3]);
}
