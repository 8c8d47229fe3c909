use std::fs;

use super::*;
use crate::Language::English;
use crate::territory::Position;
use crate::window::workbench::landscape::Paint;

const FIELD: &str = "2\n1\n> \n0\n0\n";

/// A folder that outlives the workspaces opened on it.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(desk.path(name), text).unwrap());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        absolute(&self.0.path().join(name))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn open(&self, names: &[&str]) -> Workspace {
        let mut workspace = Workspace::new(self.0.path(), Drafts::open(&self.path(".state")));
        names.iter().for_each(|name| workspace.open(&self.path(name)));
        workspace
    }
}

fn type_in(workspace: &mut Workspace, text: &str) {
    workspace.front_mut().unwrap().document.content.buffer.insert(text);
    workspace.note_edits();
}

fn build_wall(workspace: &mut Workspace) {
    let plan = &mut workspace.territory_mut().unwrap().content;
    plan.stroke(Position::new(0, 1), Position::new(0, 1), Paint::Wall);
    plan.end_gesture();
    workspace.note_edits();
}

fn shown(workspace: &Workspace) -> String {
    workspace.territory().unwrap().name()
}

#[test]
fn a_program_brings_its_own_territory_or_takes_a_free_one() {
    let desk =
        Desk::with(&[("A.ham", ""), ("A.TER", FIELD), ("B.ham", ""), ("frei.ter", FIELD), ("K.ham", "/*class*/")]);
    assert_eq!(shown(&desk.open(&["frei.ter", "A.ham"])), "A.TER");
    assert_eq!(shown(&desk.open(&["frei.ter", "B.ham"])), "frei.ter");
    assert_eq!(shown(&desk.open(&["A.ham", "B.ham"])), "B.ter");
    assert_eq!(shown(&desk.open(&["A.ham", "frei.ter", "B.ham", "A.ham"])), "frei.ter");
    assert_eq!(desk.open(&["A.ham", "K.ham"]).program(), Some(desk.path("A.ham").as_path()));
}

#[test]
fn saving_untouched_files_writes_nothing() {
    let untidy = "Titel\r\n2\r\n1\r\n>\r\n0\r\n0\r\n7";
    let desk = Desk::with(&[("A.ham", "a\r\nb\n"), ("A.ter", untidy), ("B.ham", "")]);
    assert!(desk.open(&["B.ham", "A.ham"]).save_all(English));
    assert_eq!((desk.read("A.ham").as_str(), desk.read("A.ter").as_str()), ("a\r\nb\n", untidy));
    assert!(!desk.path("B.ter").exists());
}

#[test]
fn unsaved_text_and_territory_come_back_until_they_are_discarded() {
    let desk = Desk::with(&[("A.ham", "/*imperative program*/alt")]);
    let mut first = desk.open(&["A.ham"]);
    type_in(&mut first, "neu ");
    build_wall(&mut first);
    drop(first);

    let mut second = desk.open(&["A.ham"]);
    assert_eq!(second.front().unwrap().document.content.buffer.text(), "neu alt");
    assert!(second.territory().unwrap().content.territory().is_wall(Position::new(0, 1)));
    assert_eq!(second.needing_attention().count(), 2);
    second.revert(&desk.path("A.ham"));
    drop(second);
    assert_eq!(desk.open(&[]).waiting_drafts(), [desk.path("A.ter")]);
}

#[test]
fn a_draft_outlives_its_file() {
    let desk = Desk::with(&[("A.ham", "alt")]);
    type_in(&mut desk.open(&["A.ham"]), "neu ");
    fs::remove_file(desk.path("A.ham")).unwrap();
    assert!(desk.open(&["A.ham"]).save_all(English));
    assert_eq!(desk.read("A.ham"), "neu alt");
}

#[test]
fn a_failed_save_says_so_and_keeps_the_text() {
    let desk = Desk::with(&[("A.ham", "alt")]);
    let mut workspace = desk.open(&["A.ham"]);
    type_in(&mut workspace, "neu ");
    fs::remove_file(desk.path("A.ham")).unwrap();
    fs::create_dir(desk.path("A.ham")).unwrap();
    assert!(!workspace.save_all(English));
    assert!(workspace.notices[0].concerns(&desk.path("A.ham")));

    workspace.save_as(&desk.path("A.ham"), &desk.path("B.ham"));
    assert_eq!((desk.read("B.ham").as_str(), workspace.notices.len()), ("neu alt", 0));
}

#[test]
fn renaming_a_program_takes_its_territory_and_its_draft_along() {
    let desk = Desk::with(&[("A.ham", "alt"), ("A.ter", FIELD)]);
    let mut workspace = desk.open(&["A.ham"]);
    type_in(&mut workspace, "neu ");
    workspace.rename(&desk.path("A.ham"), &desk.path("Ä.ham"));
    workspace.rename(&desk.path("Ä.ham"), &desk.path("Ä.ham"));
    assert_eq!((shown(&workspace).as_str(), desk.read("Ä.ter").as_str()), ("Ä.ter", FIELD));
    drop(workspace);
    assert_eq!(desk.open(&[]).waiting_drafts(), [desk.path("Ä.ham")]);
}

#[test]
fn save_as_leaves_the_old_files_and_copies_the_territory() {
    let desk = Desk::with(&[("A.ham", "alt"), ("A.ter", FIELD)]);
    let mut workspace = desk.open(&["A.ham"]);
    type_in(&mut workspace, "neu ");
    build_wall(&mut workspace);
    workspace.save_as(&desk.path("A.ham"), &desk.path("B.ham"));
    let files = ["A.ham", "A.ter", "B.ham", "B.ter"].map(|name| desk.read(name));
    assert_eq!(files, ["alt", FIELD, "neu alt", "2\n1\n>#\n0\n0\n"]);
}

#[test]
fn a_broken_territory_opens_as_text_and_as_a_territory_once_mended() {
    let desk = Desk::with(&[("A.ter", "\n1\n> \n0\n0\n")]);
    let mut workspace = desk.open(&["A.ter"]);
    assert!(workspace.territory().is_none());
    type_in(&mut workspace, "2");
    drop(workspace);

    let mut workspace = desk.open(&["A.ter"]);
    workspace.save_all(English);
    workspace.open(&desk.path("A.ter"));
    assert_eq!((shown(&workspace).as_str(), workspace.tabs.len()), ("A.ter", 0));
}

#[test]
fn a_program_with_a_broken_territory_stays_in_front() {
    let desk = Desk::with(&[("A.ham", ""), ("A.ter", "kaputt"), ("frei.ter", FIELD)]);
    let mut workspace = desk.open(&["frei.ter", "A.ham", "A.ter"]);
    workspace.discard(&desk.path("A.ter"));
    assert_eq!((workspace.tabs.len(), workspace.front().unwrap().document.name().as_str()), (1, "A.ham"));
    assert_eq!((workspace.territory().is_none(), workspace.notices.len()), (true, 1));
}

#[test]
fn discarding_a_territory_that_never_had_a_file_leaves_an_empty_one() {
    let desk = Desk::with(&[("A.ham", "")]);
    let mut workspace = desk.open(&["A.ham"]);
    build_wall(&mut workspace);
    workspace.revert(&desk.path("A.ter"));
    assert_eq!(workspace.territory().unwrap().content.territory(), &Territory::default());
}

#[test]
fn unpacking_an_example_again_keeps_the_users_changes() {
    let desk = Desk::with(&[("A.ham", "meins")]);
    assert!(desk.open(&[]).unpack(desk.0.path(), [(Path::new("A.ham"), &b"neu"[..]), (Path::new("A.ter"), b"neu")]));
    assert_eq!([desk.read("A.ham"), desk.read("A.ter")], ["meins", "neu"]);
}
