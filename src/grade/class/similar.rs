//! Programs that are alike beyond what the task explains. That is a hint for the teacher, and never costs points.
//!
//! A program becomes the set of its phrases: runs of a few words within one method, without punctuation and with
//! all of the learner's own names alike. Phrases of the starter, the model solutions and much of the class are dropped.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Grade;
use crate::grade::entrant::Shape;
use crate::grade::{Exercise, Sheet};
use crate::java::syntax::words::{WordKind, words};
use crate::source::{Files, decode};

const PHRASE_WORDS: usize = 6;
/// Two programs are alike if they share this many phrases, and this part of those of the shorter.
const LEAST_SHARED: usize = 30;
const LEAST_SHARE: f64 = 0.7;
/// A phrase in more different programs than a third of them, kept within these bounds, is just how it is done.
/// In a large class it takes an eighth of them.
const COMMON_FROM: (usize, usize) = (8, 40);

pub(crate) struct Similar {
    pub task: usize,
    /// Two or more, in order.
    pub rows: Vec<usize>,
}

type Phrases = Vec<u64>;

pub(super) fn find_similar(sheet: &Sheet, files: &dyn Files, grades: &[Grade]) -> Vec<Similar> {
    let mut similar = Vec::new();
    for (task, exercise) in sheet.tasks.iter().map(|task| &task.exercise).enumerate().filter(|_| grades.len() > 1) {
        let given = given_phrases(exercise, files);
        // Those with the same phrases count once, so that a large ring of copies does not pass for a habit.
        let mut programs: BTreeMap<Phrases, Vec<usize>> = BTreeMap::new();
        for (row, grade) in grades.iter().enumerate() {
            let own = grade.tasks[task].sources.iter().flat_map(|source| phrases(&source.text));
            let own: BTreeSet<u64> = own.filter(|phrase| !given.contains(phrase)).collect();
            if own.len() >= LEAST_SHARED {
                programs.entry(own.into_iter().collect()).or_default().push(row);
            }
        }
        let mut groups = groups(programs.into_iter().collect());
        groups.sort();
        similar.extend(groups.into_iter().map(|rows| Similar { task, rows }));
    }
    similar
}

fn given_phrases(exercise: &Exercise, files: &dyn Files) -> FxHashSet<u64> {
    let solutions = exercise.solution.iter().chain(&exercise.other_solutions).filter_map(|path| files.read(path).ok());
    let code = solutions.chain(exercise.starter.clone()).map(|bytes| decode(&bytes));
    let told =
        exercise.hints.iter().chain([&exercise.task]).flat_map(|text| [text.german.clone(), text.english.clone()]);
    code.chain(told).flat_map(|text| phrases(&text)).collect()
}

fn groups(programs: Vec<(Phrases, Vec<usize>)>) -> Vec<Vec<usize>> {
    let mut users: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    for (index, (phrases, _)) in programs.iter().enumerate() {
        phrases.iter().for_each(|&phrase| users.entry(phrase).or_default().push(index));
    }
    let common_from = (programs.len() / 3).clamp(COMMON_FROM.0, COMMON_FROM.1).max(programs.len() / 8);
    users.retain(|_, users| users.len() <= common_from);
    let sizes: Vec<usize> =
        programs.iter().map(|(phrases, _)| phrases.iter().filter(|it| users.contains_key(it)).count()).collect();
    let mut leaders: Vec<usize> = (0..programs.len()).collect();
    let leader = |leaders: &[usize], index| {
        std::iter::successors(Some(index), |&at: &usize| Some(leaders[at]).filter(|&next| next != at))
            .last()
            .unwrap_or(index)
    };
    for (index, (phrases, _)) in programs.iter().enumerate() {
        let mut shared = vec![0_usize; index];
        for &other in phrases.iter().filter_map(|phrase| users.get(phrase)).flatten().filter(|&&other| other < index) {
            shared[other] += 1;
        }
        for (other, count) in shared.into_iter().enumerate() {
            if count >= LEAST_SHARED && count as f64 >= LEAST_SHARE * sizes[index].min(sizes[other]) as f64 {
                let (one, another) = (leader(&leaders, index), leader(&leaders, other));
                leaders[one.max(another)] = one.min(another);
            }
        }
    }
    let mut groups: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
    for (index, (_, rows)) in programs.iter().enumerate().filter(|(index, _)| sizes[*index] >= LEAST_SHARED) {
        groups.entry(leader(&leaders, index)).or_default().extend(rows);
    }
    groups.into_values().filter(|rows| rows.len() > 1).map(Vec::from_iter).collect()
}

fn phrases(text: &str) -> Phrases {
    let words = words(text);
    let is_head = |index: usize| {
        index > 0
            && words[index].kind == WordKind::Name
            && Shape::is_type_end(&words[index - 1])
            && words.get(index + 1).is_some_and(|it| it.text == "(")
    };
    let declared: FxHashSet<&str> =
        (0..words.len()).filter(|&index| is_head(index)).map(|index| words[index].text).collect();
    let classes: FxHashSet<&str> = words
        .windows(2)
        .filter(|pair| matches!(pair[0].text, "class" | "interface" | "enum" | "record"))
        .map(|pair| pair[1].text)
        .collect();
    let (mut phrases, mut run) = (Vec::new(), Vec::new());
    // For each open brace, whether it is that of a class.
    let (mut braces, mut is_class_head) = (Vec::new(), false);
    for (index, word) in words.iter().enumerate() {
        match word.text {
            "class" | "interface" | "enum" => is_class_head = true,
            "{" => braces.push(std::mem::take(&mut is_class_head)),
            "}" => drop(braces.pop()),
            _ => {}
        }
        let is_call = words.get(index + 1).is_some_and(|next| next.text == "(");
        let shown = match (word.kind, word.text) {
            (_, "{" | "}" | ";") if braces.last().is_none_or(|&is_class| is_class) => {
                run.clear();
                continue;
            }
            (
                _,
                "{" | "}" | "(" | ")" | ";" | "," | "." | "this" | "final" | "public" | "private" | "protected"
                | "static",
            ) => continue,
            (WordKind::Name, name) if is_call && !declared.contains(name) && !classes.contains(name) => name,
            (WordKind::Name, _) => {
                if is_call {
                    "()"
                } else {
                    "_"
                }
            }
            (WordKind::Text, _) => "\"",
            (_, text) => text,
        };
        run.push(hash(shown.bytes().map(u64::from)));
        phrases.extend(run.len().checked_sub(PHRASE_WORDS).map(|start| hash(run[start..].iter().copied())));
    }
    phrases
}

/// The same on every machine.
fn hash(parts: impl Iterator<Item = u64>) -> u64 {
    parts.fold(0xCBF2_9CE4_8422_2325, |hash, part| (hash.rotate_left(23) ^ part).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_found_in_a_class_so_large_that_no_phrase_is_rare() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut program = |row| (Vec::from_iter((0..1000).filter(|_| rng.u8(..20) == 0)), vec![row]);
        let mut programs: Vec<(Phrases, Vec<usize>)> = (0..1200).map(&mut program).collect();
        programs[7].0 = (0..50).collect();
        programs[900].0 = (5..55).collect();
        assert_eq!(groups(programs), [[7, 900]]);
    }
}
