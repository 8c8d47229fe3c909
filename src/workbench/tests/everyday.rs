//! Filing, handing in, examples, and coming back the next week.

use std::io::{Cursor, Read};

use super::code::Kind;
use super::view::Card;
use super::*;

fn card(user: &User, name: &str) -> Card {
    let mut cards = user.bench.start_page().unwrap().sections.into_iter().flat_map(|section| section.cards);
    cards.find(|card| card.name == name).unwrap_or_else(|| panic!("there is no card {name}"))
}

#[test]
fn a_deleted_file_goes_to_the_bin_with_its_unsaved_text_and_comes_back() {
    let desk = Desk::with(&[("alt/A.ham", "alt")]);
    let mut user = desk.open(&["alt/A.ham"]);
    user.types("neu ");
    user.chooses("Delete", user.bench.file_menu(&path("alt")));
    assert_eq!(
        (desk.has("alt"), user.tabs().len(), desk.read("/home/.state/bin/alt/A.ham")),
        (false, 0, "neu alt".into())
    );
    user.answers_notice("Bring it back");
    assert_eq!((desk.read("alt/A.ham").as_str(), user.bench.notices().len()), ("neu alt", 0));
}

#[test]
fn a_program_is_moved_and_copied_with_its_territory_and_replaces_nothing() {
    let desk = Desk::with(&[("A.ham", "a"), ("A.ter", CORRIDOR), ("woche/B.ham", "b")]);
    let mut user = desk.open(&["A.ham"]);
    user.chooses("Move", user.bench.file_menu(&path("A.ham")));
    user.does(Command::Reply(Reply::Browse(path("woche"))));
    user.names("B");
    assert_eq!(user.bench.dialog().unwrap().objection, "This name is taken.");
    user.names("A");
    user.chooses("Copy", user.bench.file_menu(&path("woche/A.ham")));
    user.does(Command::Reply(Reply::Confirm));
    let rows: Vec<_> = user.bench.file_tree().rows.into_iter().map(|row| row.name).collect();
    assert_eq!(rows, ["woche", "A.ham", "A.ter", "A2.ham", "A2.ter", "B.ham"]);

    user.does(Command::Move { from: path("woche"), to: path("woche/innen") });
    assert!(user.is_told("into itself") && desk.has("woche/B.ham"));
}

#[test]
fn a_new_class_goes_into_the_chosen_folder_and_gets_its_package() {
    let files = [("tiere/wild/.keep", ""), ("kapitel/A.ham", ""), ("buch/zoo/Eule.ham", "/*class*/package zoo;")];
    let desk = Desk::with(&files);
    let mut user = desk.open(&["tiere", "buch"]);
    for (folder, head) in
        [("tiere/wild", "package tiere.wild;\n\npublic class"), ("kapitel", "class"), ("buch/zoo", "package zoo;")]
    {
        user.does(Command::Open(path(folder)));
        user.does(user.bench.toolbar().new.command);
        user.does(Command::Reply(Reply::Kind(NewFile::Code(Kind::Class))));
        assert!(user.bench.dialog().unwrap().text.replace('\\', "/").ends_with(&format!("Hamster/{folder}")));
        user.names("Wolf");
        assert!(user.text().starts_with(head) && desk.has(&format!("{folder}/Wolf.ham")), "{}", user.text());
    }
}

#[test]
fn tabs_of_one_name_say_where_they_are() {
    let names = ["k1/bsp/A.ham", "k2/bsp/A.ham", "k2/auf/A.ham", "B.ham"];
    let user = Desk::with(&names.map(|name| (name, ""))).open(&names);
    let folders: Vec<_> = user.bench.tabs().into_iter().map(|tab| tab.folder.replace('\\', "/")).collect();
    assert_eq!(folders, ["k1/bsp", "k2/bsp", "auf", ""]);
}

#[test]
fn a_restart_brings_back_folder_tabs_territory_and_panes() {
    let desk = Desk::with(&[("w/A.ham", ""), ("w/k/K.ham", "/*class*/"), ("w/frei.ter", CORRIDOR), ("v/B.ham", "")]);
    let mut user = desk.open(&[]);
    for command in [Command::Enter(path("v")), Command::Enter(path("w"))] {
        user.does(command);
    }
    for name in ["w/A.ham", "w/frei.ter", "w/k/K.ham"] {
        user.does(Command::Open(path(name)));
    }
    user.bench.obey(Command::Set(Setting::Pane("code".into(), 0.4)));
    user.bench.obey(Command::Quit);

    let mut user = desk.start();
    assert_eq!((user.tabs(), user.shown()), (vec!["A.ham".into(), "K.ham".into()], "frei.ter".into()));
    assert_eq!(
        (user.bench.code_view().unwrap().path, user.bench.program()),
        (path("w/k/K.ham"), Some(&*path("w/A.ham")))
    );
    assert_eq!((user.bench.settings().panes["code"], user.bench.file_tree().rows.len()), (0.4, 4));
    user.does(Command::ToggleStartPage);
    user.does(card(&user, "v").command);
    assert_eq!(user.bench.file_tree().name, "v");
}

#[test]
fn a_solved_exercise_keeps_its_tick() {
    let desk =
        Desk::with(&[("auf/solution.ham", "void main() { vor(); }"), ("auf/a.ter", CORRIDOR), ("auf/Meins.ham", "")]);
    let is_ticked = || {
        let user = desk.open(&[]);
        card(&user, "auf").is_solved
    };
    for (program, is_right) in [("void main() {}", false), ("void main() { vor(); }", true)] {
        desk.write("auf/Meins.ham", program);
        let mut user = desk.open(&[]);
        user.does(Command::Enter(path("auf")));
        user.does(Command::CheckExercise);
        assert_eq!(is_ticked(), is_right);
    }
}

#[test]
fn handing_in_packs_the_saved_program_its_classes_and_its_territory() {
    let class = "/*class*/package zoo; public class Eule {}";
    let desk = Desk::with(&[("A.ter", CORRIDOR), ("zoo/Eule.ham", class), ("Anderes.ham", "void main() {}")]);
    for program in ["void main() { new zoo.Eule(); }", "void main() { new zoo.Eule() }"] {
        desk.write("A.ham", "");
        let mut user = desk.open(&["A.ham"]);
        user.types(program);
        user.does(user.bench.toolbar().hand_in.command);
        user.does(Command::Reply(Reply::Name("Kim Müller".into())));
        user.does(Command::Reply(Reply::Confirm));
        let bytes = crate::source::Files::read(&*desk.store, &path("Kim Müller.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        assert_eq!(zip.len(), 3);
        for (name, text) in [("A.ham", program), ("A.ter", CORRIDOR), ("zoo/Eule.ham", class)] {
            let mut found = String::new();
            zip.by_name(name).unwrap().read_to_string(&mut found).unwrap();
            assert_eq!(found, text);
        }
    }
}

#[test]
fn a_page_to_print_has_program_and_territory_and_keeps_text_as_text() {
    let desk = Desk::with(&[("A.ham", "// <script>&\nvor();"), ("A.ter", CORRIDOR)]);
    let mut user = desk.open(&["A.ham"]);
    user.chooses("As a page", user.bench.code_view().unwrap().menu);
    user.does(Command::Reply(Reply::Enter));
    let page = desk.read("A.html");
    assert!(page.contains("<li>// &lt;script&gt;&amp;") && page.contains("<svg") && !page.contains("<script"));
    assert!(user.bench.take_effects().contains(&Effect::OpenPage(path("A.html"))));
}

#[test]
fn an_example_is_german_keeps_changes_opens_on_its_own_territory_and_can_be_restored() {
    let desk = Desk::with(&[("frei.ter", CORRIDOR)]);
    let mut user = desk.start();
    user.bench.speak(Language::German);
    let example = card(&user, "Erste Schritte").command;
    user.does(example.clone());
    let (text, territory) = (user.text().to_owned(), user.territory().clone());
    user.types("// meins\n");
    user.does(Command::Territory(TerritoryEdit::Clear));
    user.does(Command::SaveAll);
    user.does(Command::Open(path("frei.ter")));

    user.bench.speak(Language::English);
    user.does(example);
    assert!(
        user.text().starts_with("// meins") && user.shown() == "ErsteSchritte.ter" && *user.territory() != territory
    );
    user.chooses("Restore", user.bench.code_view().unwrap().menu);
    assert_eq!((user.text(), user.territory()), (&*text, &territory));
    assert!(desk.read("/home/.state/bin/ErsteSchritte.ham").contains("// meins"));
}

#[test]
fn the_only_territory_in_a_folder_is_offered() {
    let desk = Desk::with(&[("A.ham", ""), ("feld.ter", CORRIDOR)]);
    let mut user = desk.open(&["A.ham"]);
    user.chooses("Use it", user.bench.territory_view().unwrap().remark.unwrap().answers);
    assert_eq!(user.shown(), "feld.ter");
    let mut user = desk.open(&["A.ham"]);
    user.chooses("No", user.bench.territory_view().unwrap().remark.unwrap().answers);
    assert!(user.shown() == "A.ter" && user.bench.territory_view().unwrap().remark.is_none());

    desk.write("anderswo/garten.ter", CORRIDOR);
    assert!(desk.open(&["anderswo/garten.ter", "A.ham"]).bench.territory_view().unwrap().remark.is_some());
    desk.write("wiese.ter", CORRIDOR);
    assert!(desk.open(&["A.ham"]).bench.territory_view().unwrap().remark.is_none());
}

#[test]
fn pupils_hear_nothing_of_the_original_simulators_quirks() {
    let desk =
        Desk::with(&[("Aufgabe 3 (1).ham", "\u{FEFF}public void main() { Hamster h; start(); } void start() {}")]);
    let mut user = desk.open(&["Aufgabe 3 (1).ham"]);
    user.does(Command::Run);
    let warnings = &user.bench.playback().unwrap().report().unwrap().warnings;
    assert!(warnings.iter().filter(|warning| warning.message(Language::German).contains("Original")).count() >= 4);
    let mut said: Vec<_> = user.bench.problems().into_iter().map(|problem| problem.message).collect();
    said.extend(user.bench.playback().unwrap().banners(Language::English).into_iter().map(|banner| banner.message));
    assert!(said.iter().all(|message| !message.contains("original")), "{said:?}");
}
