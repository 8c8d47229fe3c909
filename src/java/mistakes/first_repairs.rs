//! How often the first repair undoes one slip of the keyboard in an example. `docs/messages.md` has the method.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fastrand::Rng;

use crate::diagnostic::{Diagnostic, Language, Severity};
use crate::java::compile;
use crate::java::repairs::keyboard::other_sign;
use crate::java::syntax::token_ranges;
use crate::source::{Disk, Files, MemoryFiles, decode};

/// The text with one slip at a character of its code, and the slip's name.
fn slip(text: &str, rng: &mut Rng) -> Option<(String, &'static str)> {
    let places: Vec<_> = token_ranges(text).into_iter().flatten().filter(|&at| text.is_char_boundary(at)).collect();
    let (before, rest) = text.split_at(rng.choice(places)?);
    let mut rest = rest.chars();
    let sign = rest.next()?;
    let (typed, name) = match rng.u8(..6) {
        0 => (String::new(), "left out"),
        1 => (format!("{sign}{sign}"), "doubled"),
        2 => (format!("{}{sign}", rest.next().filter(|&next| next != '\n')?), "swapped"),
        3 => (other_sign(sign, if rng.bool() { 1 } else { -1 }, |level| level)?.into(), "next key"),
        4 => (other_sign(sign, 0, |level| usize::from(level == 0))?.into(), "wrong shift"),
        _ => (format!(" {sign}"), "stray space"),
    };
    Some((format!("{before}{typed}{}", rest.as_str()), name))
}

fn first_error(text: &str) -> Option<Diagnostic> {
    let mut files = MemoryFiles::default();
    files.insert("Lauf.ham", text);
    compile(Path::new("Lauf.ham"), &[], &files).diagnostics.into_iter().find(|each| each.severity != Severity::Warning)
}

fn repaired(text: &str, error: &Diagnostic) -> String {
    let (mut text, mut fixes) = (text.to_owned(), error.fixes.clone());
    fixes.sort_by_key(|(place, _)| place.range.start);
    fixes.into_iter().rev().for_each(|(place, code)| text.replace_range(place.range, &code));
    text
}

fn tokens(text: &str) -> Vec<&str> {
    token_ranges(text).into_iter().map(|range| &text[range]).collect()
}

fn examples() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("programs");
    let paths = Disk.list(&folder).into_iter().map(|entry| entry.path);
    let is_program = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "ham");
    paths.filter(is_program).map(|path| decode(&Disk.read(&path).unwrap())).collect()
}

#[test]
fn the_first_repair_mostly_brings_the_program_back() {
    let setting = |name: &str, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (wanted, mut rng) = (setting("HAMSTER_SLIPS", 100), Rng::with_seed(setting("HAMSTER_SLIPS_SEED", 1)));
    let examples = examples();
    let mut counts: BTreeMap<&str, u64> = BTreeMap::new();
    while counts.values().sum::<u64>() < wanted {
        let original = &examples[rng.usize(..examples.len())];
        let Some((text, name)) = slip(original, &mut rng).filter(|(text, _)| tokens(text) != tokens(original)) else {
            continue;
        };
        let Some(error) = first_error(&text) else { continue };
        let result = match repaired(&text, &error) {
            repaired if tokens(&repaired) == tokens(original) => "the original",
            _ if error.fixes.is_empty() => "no repair",
            _ => "another program",
        };
        *counts.entry(result).or_default() += 1;
        if result != "the original" {
            let (_, line) = original.lines().zip(text.lines()).find(|(old, new)| old != new).unwrap_or_default();
            let fixes: Vec<_> = error.fixes.iter().map(|(place, code)| (&text[place.range.clone()], code)).collect();
            println!("{result}, {name}: {} | {} {fixes:?}", line.trim(), error.message(Language::English));
        }
    }
    println!("{counts:?}");
    assert!(counts["the original"] * 100 >= wanted * 80, "{counts:?}");
}
