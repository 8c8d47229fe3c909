//! The names in pictures: what they mean, and how they are written in Java.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::territory::{Action, Sensor};

const KEYWORDS: &str = "_ abstract assert boolean break byte case catch char class const continue default do double \
    else enum extends false final finally float for goto if implements import instanceof int interface long native new \
    null package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while";

/// The methods without parameters that an imperative program inherits, but for those named `getX` or `isX`.
const INHERITED: &str = "vor linksUm nimm gib vornFrei kornDa maulLeer move turnLeft pickGrain putGrain frontIsClear \
    grainAvailable mouthEmpty clone finalize hashCode notify notifyAll toString wait activeCount checkAccess \
    countStackFrames currentThread destroy dumpStack interrupt interrupted join onSpinWait resume run start stop \
    suspend threadId yield";

pub(super) fn action(name: &str) -> Option<Action> {
    [Action::Vor, Action::LinksUm, Action::Nimm, Action::Gib].into_iter().find(|action| action.name() == name)
}

pub(super) fn sensor(name: &str) -> Option<Sensor> {
    [Sensor::VornFrei, Sensor::KornDa, Sensor::MaulLeer].into_iter().find(|sensor| sensor.name() == name)
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_$".contains(character)
}

/// Whether the original simulator takes it as the name of a method.
pub(super) fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(is_letter)
        && !KEYWORDS.split(' ').any(|keyword| keyword == name)
}

fn is_inherited(name: &str) -> bool {
    let rest = name.strip_prefix("get").or(name.strip_prefix("is"));
    let is_accessor = rest.is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_uppercase()));
    let is_threads = ["Alive", "Daemon", "Interrupted", "Virtual"].iter().any(|each| name.ends_with(each));
    (is_accessor && (name.starts_with("get") || is_threads)) || INHERITED.split(' ').any(|each| each == name)
}

/// For each method's name one that Java allows, and that no other has. A good name stays as it is.
pub(super) fn in_java<'a>(names: impl Iterator<Item = &'a str>) -> FxHashMap<&'a str, String> {
    let (good, bad): (Vec<_>, Vec<_>) = names.partition(|name| is_identifier(name) && !is_inherited(name));
    let mut taken: FxHashSet<_> = good.iter().map(|&name| name.to_owned()).collect();
    let mut renamed: FxHashMap<_, _> = good.into_iter().map(|name| (name, name.to_owned())).collect();
    for (index, name) in bad.into_iter().enumerate() {
        let mut java = in_ascii(name);
        if java.is_empty() || java.starts_with(|first: char| first.is_ascii_digit()) {
            java.insert(0, '_');
        }
        if !is_identifier(&java) || is_inherited(&java) {
            java.push('_');
        }
        while !taken.insert(java.clone()) {
            java += &(index + 2).to_string();
        }
        renamed.insert(name, java);
    }
    renamed
}

fn in_ascii(name: &str) -> String {
    let spellings = [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('Ä', "Ae"), ('Ö', "Oe"), ('Ü', "Ue"), ('ß', "ss")];
    let spelt = spellings.into_iter().fold(name.to_owned(), |name, (umlaut, letters)| name.replace(umlaut, letters));
    spelt.replace(|character| !is_letter(character), "_")
}

/// The text as a string literal.
pub(super) fn quoted(text: &str) -> String {
    let escaped = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\{:03o}", u32::from(character)),
        _ => character.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
