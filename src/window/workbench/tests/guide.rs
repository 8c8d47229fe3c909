//! The pupils' guide, followed to the letter.

use egui_kittest::kittest::NodeT;

use super::*;

const GUIDE: &str = include_str!("../../../../docs/anleitung.md");

/// Takes the names of buttons and the listings from the guide, in their order.
struct Pupil {
    user: User,
    names: std::vec::IntoIter<&'static str>,
    listings: std::vec::IntoIter<&'static str>,
}

impl Pupil {
    fn at(pixels: [f32; 2]) -> Self {
        let steps = GUIDE.split("## Wenn etwas nicht klappt").next().unwrap();
        let between = |mark| Vec::from_iter(steps.split(mark).skip(1).step_by(2)).into_iter();
        let mut user = User::with(&[], None);
        user.sits_at(pixels, 1.0);
        Self { user, names: between("**"), listings: between("```") }
    }

    /// The middle of what the guide names next, which must be on the screen.
    fn finds(&mut self, name: &str) -> Pos2 {
        assert_eq!(self.names.next().map(|name| name.replace('\n', " ")).as_deref(), Some(name));
        self.user.sees(name);
        let harness = &self.user.harness;
        let node = harness.query_all_by_label(name).last().unwrap_or_else(|| harness.get_by_label_contains(name));
        assert!(
            harness.ctx.content_rect().contains_rect(node.rect()) && !node.accesskit_node().is_disabled(),
            "{name}"
        );
        node.rect().center()
    }

    fn clicks(&mut self, names: &[&str]) {
        for name in names {
            let point = self.finds(name);
            self.user.drag(PointerButton::Primary, point, point);
        }
    }

    /// Gives the listing, which is typed without its indentation.
    fn types_listing(&mut self) -> &'static str {
        let listing = self.listings.next().unwrap().trim_start_matches("java").trim();
        self.user.type_text(&listing.lines().map(str::trim).collect::<Vec<_>>().join("\n"));
        listing
    }

    /// Moves the mouse across the territory until the words below it name the row, and then the column.
    fn tile(&mut self, row: usize, column: usize) -> Pos2 {
        let harness = &mut self.user.harness;
        let area = harness.get_by_label("Territorium").rect();
        let mut point = area.center_top();
        for (words, step) in
            [(format!("Reihe {row}, "), vec2(0.0, 12.0)), (format!("Spalte {column}: "), vec2(12.0, 0.0))]
        {
            point.x = if step.x > 0.0 { area.left() } else { point.x };
            loop {
                point += step;
                assert!(area.contains(point), "{words} is not to be found");
                harness.hover_at(point);
                harness.step();
                if harness.query_by_label_contains(&words).is_some() {
                    break;
                }
            }
        }
        point
    }
}

#[test]
fn a_pupil_who_follows_the_guide_gets_what_it_promises() {
    for pixels in [[1024.0, 700.0], [1366.0, 700.0]] {
        let mut pupil = Pupil::at(pixels);
        pupil.clicks(&["Erste Schritte", "Start"]);
        pupil.user.sees("Fertig");

        pupil.clicks(&["Startseite", "Neues Territorium"]);
        pupil.user.type_text("Garten\n");
        pupil.clicks(&["Mauer"]);
        let (from, to) = (pupil.tile(0, 4), pupil.tile(2, 4));
        pupil.user.drag(PointerButton::Primary, from, to);
        pupil.clicks(&["Körner"]);
        let grain = pupil.tile(0, 3);
        pupil.user.drag(PointerButton::Primary, grain, grain);
        pupil.clicks(&["vor()", "Zurückstellen"]);
        assert!(pupil.user.territory().to_string().starts_with("14\n10\n>  *#         \n    #         \n    #  "));

        pupil.clicks(&["Neu", "Anlegen"]);
        pupil.types_listing();
        pupil.user.sees("Fehler in Zeile 3");
        pupil.clicks(&["Beheben"]);
        pupil.finds("Keine Fehler");
        assert_eq!(pupil.user.text(), format!("void main() {{\n{}    nimm();\n}}\n", "    vor();\n".repeat(4)));

        pupil.clicks(&["Start"]);
        pupil.user.await_line(5, true);
        pupil.user.press(Modifiers::NONE, Key::F7);
        pupil.user.await_line(4, false);

        pupil.user.click("Programmtext");
        pupil.user.press(Modifiers::COMMAND, Key::A);
        let listing = pupil.types_listing();
        assert_eq!(pupil.user.text(), listing);
        let sixth_line =
            pupil.user.harness.get_by_label("Haltepunkte").rect().center_top() + vec2(0.0, 6.0 + 5.5 * 22.0);
        pupil.user.drag(PointerButton::Primary, sixth_line, sixth_line);
        pupil.clicks(&["Start"]);
        pupil.user.await_line(6, false);
        pupil.clicks(&["Weiter"]);
        pupil.user.sees("Fertig");
        assert_eq!(pupil.user.player().unwrap().territory().hamster().grains, 1);
        pupil.clicks(&["Territorium bearbeiten", "Speichern", "Abgeben"]);
        pupil.user.type_text("Kim");
        pupil.clicks(&["Zip-Datei erstellen"]);
        assert!(pupil.user.path("Kim.zip").exists() && pupil.user.file("Garten.ham").ends_with(listing));

        for (name, text) in
            [("loesung.ham", "void main() { vor(); }"), ("a.ter", CORRIDOR), ("Meins.ham", "void main() {}")]
        {
            Disk.write(&pupil.user.path("Blatt1").join(name), text.as_bytes()).unwrap();
        }
        pupil.user.sees("Blatt1");
        pupil.user.harness.get_by_label("Blatt1").click_secondary();
        pupil.user.settle();
        pupil.clicks(&["In diesem Ordner arbeiten"]);
        pupil.user.sees("Tab Meins.ham");
        pupil.clicks(&["Prüfen", "Diesen Lauf ansehen"]);
        pupil.user.sees("So soll es am Ende aussehen");
        assert_eq!((pupil.names.next(), pupil.listings.next()), (None, None));
    }
}
