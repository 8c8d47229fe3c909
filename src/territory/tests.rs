//! Reading, writing, drawing and the rules.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::diagnostic::{Diagnostic, Language};
use crate::source::MemoryFiles;

const CLEAN: &str = "5\n3\n#*   \n     \n v * \n7\n0\n12\n4\n";

/// Property tests give the same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn any_territory() -> impl Strategy<Value = Territory> {
    let count = || prop_oneof![4 => Just(0), 3 => 1..4_u32, 1 => MAX_GRAINS - 1..=MAX_GRAINS];
    let tiles = prop::collection::vec(prop::option::weighted(0.8, count()), 64);
    (1..=8_usize, 1..=8_usize, tiles, 0..64_usize, 0..4_usize, count()).prop_map(
        |(rows, columns, tiles, start, direction, mouth)| {
            let mut territory = Territory::empty(rows, columns);
            let start = territory.positions().nth(start % (rows * columns)).unwrap();
            territory.place_hamster(start, Direction::ALL[direction], mouth);
            for (position, tile) in territory.positions().zip(tiles) {
                match tile {
                    Some(grains) => territory.set_grains(position, grains),
                    None => territory.set_wall(position),
                }
            }
            territory
        },
    )
}

pub(crate) fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec(prop::sample::select(&[Action::Vor, Action::LinksUm, Action::Nimm, Action::Gib]), 0..60)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<(Territory, Vec<Diagnostic>), Diagnostic> {
    Territory::read(Path::new("field.ter"), bytes.as_ref())
}

fn read_and_render(bytes: &[u8]) {
    match read(bytes) {
        Ok((territory, _)) => assert_eq!(territory.to_string().parse::<Territory>().unwrap(), territory),
        Err(error) => assert!(error.render(Language::German).contains("field.ter")),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn reading_gives_back_what_was_written(territory in any_territory()) {
        let (read, warnings) = read(territory.to_string()).unwrap();
        prop_assert_eq!(read, territory);
        prop_assert!(warnings.is_empty());
    }

    #[test]
    fn no_action_creates_or_loses_a_grain(mut territory in any_territory(), actions in any_actions()) {
        let total = |territory: &Territory| territory.total_grains() + u64::from(territory.hamster().grains);
        for action in actions {
            let before = territory.clone();
            let has_failed = territory.act(0, action).is_err();
            prop_assert_eq!(territory == before, has_failed);
            prop_assert_eq!(total(&territory), total(&before));
            prop_assert!(!territory.is_wall(territory.hamster().position));
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        read_and_render(&bytes);
    }

    #[test]
    fn damaged_files_never_panic(
        territory in any_territory(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[-+0-9#*vV> \t\n\rä\u{A0}\u{85}\u{2028}\x0B]{0,3}"), 1..4),
    ) {
        let mut bytes = territory.to_string().into_bytes();
        for (place, removed, inserted) in damage {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted.bytes());
        }
        read_and_render(&bytes);
    }
}

#[test]
fn files_as_editors_leave_them_read_as_the_clean_one() {
    let forms = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \t\n"),
        CLEAN.replace('v', "V"),
        CLEAN.replace(' ', "\u{A0}"),
        CLEAN.replace("12", "\t +012 "),
        CLEAN.replace("7\n", "\n\n7\n\n"),
        CLEAN.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"),
        format!("\u{FEFF}{CLEAN}"),
        format!("\n \n{CLEAN}\n\n  "),
        format!("Aufgabe 3\n*****\n\n{CLEAN}"),
    ];
    for form in forms {
        let (territory, warnings) = read(&form).unwrap();
        assert_eq!((territory.to_string().as_str(), warnings.len()), (CLEAN, 0), "{form:?}");
    }
}

#[test]
fn without_a_mark_the_hamster_starts_top_left_and_of_several_the_last_wins() {
    assert_eq!(read("2\n1\n**\n1\n2\n3\n").unwrap().0.to_string(), "2\n1\n>*\n1\n2\n3\n");
    assert_eq!(read("2\n1\n^<\n1\n2\n3\n").unwrap().0.to_string(), "2\n1\n*<\n1\n2\n3\n");
}

#[test]
fn the_largest_territory_reads_and_its_sum_does_not_overflow() {
    let mut territory = Territory::empty(MAX_SIDE, MAX_SIDE);
    territory.positions().step_by(7).for_each(|tile| territory.set_grains(tile, MAX_GRAINS));
    assert_eq!(read(territory.to_string()).unwrap().0.total_grains(), 142_858 * u64::from(MAX_GRAINS));
}

#[test]
fn each_message_with_its_source() {
    let files = [
        String::new(),
        "void main() {}".to_owned(),
        CLEAN.replacen('5', "five", 1),
        CLEAN.replacen("5\n3", "5 x 3", 1),
        CLEAN.replacen('3', "three", 1),
        CLEAN.replacen('3', "1001", 1),
        CLEAN.replacen('3', "4", 1),
        CLEAN.replacen('3', "2", 1),
        CLEAN.replace(" v", "\tv"),
        CLEAN.replace('v', "H"),
        CLEAN.replace('v', "*"),
        CLEAN.replace("12", "-12"),
        CLEAN.replace("12", "1.200"),
        CLEAN.replace("12\n", ""),
        CLEAN.replace(" v * ", " v * #"),
        CLEAN.replace("#*", "#>"),
        format!("{CLEAN}9\n"),
    ];
    let java_objects = b"\xAC\xED\x00\x05sr".as_slice();
    let all = files.iter().map(String::as_bytes).chain([java_objects]);
    let shown: Vec<_> =
        all.flat_map(|file| read(file).map_or_else(|error| vec![error], |(_, warnings)| warnings)).collect();
    insta::assert_snapshot!(snapshot(&shown, messages::NAMES));
}

/// The diagnostics in both languages. Each message of the catalogue must be among them.
fn snapshot(diagnostics: &[Diagnostic], catalogue: &[&str]) -> String {
    for name in catalogue {
        assert!(diagnostics.iter().any(|each| each.code() == name.replace('_', "-")), "no case shows {name}");
    }
    let both = |each: &Diagnostic| format!("{}\n{}\n\n", each.render(Language::German), each.render(Language::English));
    diagnostics.iter().map(both).collect()
}

#[test]
fn the_territory_beside_a_program_is_found_under_the_names_that_windows_gives() {
    let mut files = MemoryFiles::default();
    ["a/Lauf.TER.txt", "a/Berg.ter", "a/BERG.ter"].into_iter().for_each(|name| files.insert(name, ""));
    let beside = |program| Territory::file_beside(Path::new(program), &files);
    assert_eq!(beside("a/lauf.ham.txt"), Some("a/Lauf.TER.txt".into()));
    assert_eq!(beside("a/Berg.ham"), Some("a/Berg.ter".into()));
    assert_eq!(beside("a/Tal.ham"), None);
}

#[test]
fn drawings() {
    let mut small: Territory = CLEAN.parse().unwrap();
    small.add_hamster(Position::new(2, 3), Direction::West, 0, None);
    let mut large = Territory::empty(200, 30);
    large.place_hamster(Position::new(199, 20), Direction::South, 0);
    let drawings = [
        small.drawing().marking(Some(Position::new(0, 0))),
        small.drawing().marking(Some(Position::new(1, 5))),
        large.drawing().marking(Some(Position::new(200, 20))).excerpt(),
    ];
    insta::assert_snapshot!(drawings.map(|drawing| drawing.to_string()).join("\n"));
}
