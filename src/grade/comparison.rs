//! How the end of a run differs from the model solution's.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::output::{
    abridged, difference_in_lines, difference_in_numbers, difference_in_words, is_same_value, lines_of,
};
use crate::diagnostic::{Text, text};
use crate::territory::{HamsterState, Position, Territory};

/// Something that can be compared. Mouth, position and direction are the standard hamster's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Aspect {
    Grains,
    Mouth,
    Position,
    Direction,
    Output,
    /// The further hamsters, in any order.
    Hamsters,
    /// The tiles that are entered.
    Visited,
    /// The output, apart from case and spacing.
    Words,
    /// The numbers in the output.
    Numbers,
}

impl Aspect {
    pub const NAMES: [(&str, Aspect); 9] = [
        ("grains", Aspect::Grains),
        ("mouth", Aspect::Mouth),
        ("position", Aspect::Position),
        ("direction", Aspect::Direction),
        ("output", Aspect::Output),
        ("hamsters", Aspect::Hamsters),
        ("visited", Aspect::Visited),
        ("words", Aspect::Words),
        ("numbers", Aspect::Numbers),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub(super) fn is_in_format_1(self) -> bool {
        self as usize <= Aspect::Output as usize
    }

    fn is_of_output(self) -> bool {
        matches!(self, Aspect::Output | Aspect::Words | Aspect::Numbers)
    }
}

/// How a `call` ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Answer {
    /// Much as Java would write it: `[1, 2.5, "a"]`.
    Value(String),
    /// The simple name of the class.
    Exception(String),
}

/// A model solution's result, as far as it is compared.
#[derive(Default)]
pub(crate) struct Expected {
    pub territory: Option<Territory>,
    pub output: Option<Vec<String>>,
    pub visited: Vec<Position>,
    pub answer: Option<Answer>,
}

#[derive(Default)]
pub(super) struct Differences {
    /// One for each aspect that differs.
    pub sentences: Vec<Text>,
    /// Names the first of them.
    pub code: &'static str,
    pub tiles: Vec<Position>,
}

impl Expected {
    pub(super) fn of(attempt: &Attempt, compare: &[Aspect]) -> Self {
        let is_of_territory = |aspect: &Aspect| !aspect.is_of_output() && *aspect != Aspect::Visited;
        let compares_output = compare.iter().any(|aspect| aspect.is_of_output());
        Self {
            territory: compare.iter().any(is_of_territory).then(|| attempt.report.territory.clone()),
            output: compares_output.then(|| lines_of(&attempt.output).map(str::to_owned).collect()),
            visited: attempt.visited.iter().copied().collect(),
            answer: attempt.answer.clone(),
        }
    }

    pub(super) fn compare(&self, attempt: &Attempt, aspects: &[Aspect], start: &Territory) -> Differences {
        let mut differences = Differences::default();
        let answers = self.answer.as_ref().and_then(|expected| of_answers(expected, attempt.answer.as_ref()));
        differences.add("answer", answers);
        // The territory comes first in the message, whatever the order in `compare`.
        for &aspect in aspects.iter().filter(|aspect| !aspect.is_of_output()) {
            let sentence = match (aspect, &self.territory) {
                (Aspect::Visited, _) => differences.of_paths(&self.visited, attempt, start),
                (Aspect::Hamsters, Some(expected)) => {
                    differences.of_hamsters(expected, &attempt.report.territory, aspects.contains(&Aspect::Direction))
                }
                (_, Some(expected)) => differences.of_territories(aspect, expected, &attempt.report.territory),
                (_, None) => None,
            };
            differences.add(aspect.name(), sentence);
        }
        let of_output = |aspect: &Aspect| match aspect {
            Aspect::Output => difference_in_lines(self.output.as_ref()?, &attempt.output),
            Aspect::Words => difference_in_words(self.output.as_ref()?, &attempt.output),
            Aspect::Numbers => difference_in_numbers(self.output.as_ref()?, &attempt.output),
            _ => None,
        };
        differences.add("output", aspects.iter().find_map(of_output));
        differences.tiles.sort_unstable();
        differences.tiles.dedup();
        differences
    }
}

impl Differences {
    fn add(&mut self, code: &'static str, sentence: Option<Text>) {
        if self.sentences.is_empty() {
            self.code = code;
        }
        self.sentences.extend(sentence);
    }

    fn of_territories(&mut self, aspect: Aspect, expected: &Territory, actual: &Territory) -> Option<Text> {
        let (wanted, found) = (expected.hamster(), actual.hamster());
        Some(match aspect {
            Aspect::Grains => {
                let differs = |tile: &Position| expected.grains_at(*tile) != actual.grains_at(*tile);
                let tiles: Vec<Position> = expected.positions().filter(differs).collect();
                let tile = *tiles.first()?;
                let (is, should) = (grains(actual.grains_at(tile)), expected.grains_at(tile));
                let others = match tiles.len() - 1 {
                    0 => Text::default(),
                    1 => text!(" Eine weitere Kachel weicht ab.", " One more tile differs."),
                    more => text!(" {more} weitere Kacheln weichen ab.", " {more} more tiles differ."),
                };
                self.tiles.extend(tiles);
                text!(
                    "Kachel {tile} hat {is} statt {should}.{others}",
                    "Tile {tile} has {is} instead of {should}.{others}";
                    is, others
                )
            }
            Aspect::Mouth if wanted.grains != found.grains => {
                let (is, should) = (grains(found.grains), wanted.grains);
                text!(
                    "Der Hamster hat {is} im Maul statt {should}.",
                    "The hamster has {is} in its mouth instead of {should}.";
                    is
                )
            }
            Aspect::Position if wanted.position != found.position => {
                let (is, should) = (found.position, wanted.position);
                self.tiles.extend([is, should]);
                text!(
                    "Der Hamster steht auf Kachel {is} statt auf {should}.",
                    "The hamster stands on tile {is} instead of {should}."
                )
            }
            Aspect::Direction if wanted.direction != found.direction => {
                let (is, should) = (found.direction.name(), wanted.direction.name());
                self.tiles.push(found.position);
                text!(
                    "Der Hamster schaut nach {is} statt nach {should}.",
                    "The hamster faces {is} instead of {should}.";
                    is, should
                )
            }
            _ => return None,
        })
    }

    fn of_hamsters(&mut self, expected: &Territory, actual: &Territory, with_direction: bool) -> Option<Text> {
        let (wanted, found) = (&expected.hamsters()[1..], &actual.hamsters()[1..]);
        if wanted.len() != found.len() {
            let (should, is) = (wanted.len(), found.len());
            return Some(text!("Weitere Hamster: {is} statt {should}.", "Further hamsters: {is} instead of {should}."));
        }
        let key = |each: &HamsterState| (each.position, each.grains, with_direction.then_some(each.direction as u8));
        let mut spare: Vec<_> = found.iter().map(key).collect();
        spare.sort_unstable();
        let lacks = |each: &&HamsterState| spare.binary_search(&key(each)).map(|index| spare.remove(index)).is_err();
        let lacking: Vec<_> = wanted.iter().filter(lacks).collect();
        self.tiles.extend(lacking.iter().map(|each| each.position).chain(spare.iter().map(|&(tile, ..)| tile)));
        let first = lacking.first()?;
        let (tile, count, side) = (first.position, grains(first.grains), first.direction.name());
        let facing =
            if with_direction { text!(" und schaut nach {side}", " and faces {side}"; side) } else { Text::default() };
        Some(text!(
            "Kein weiterer Hamster steht auf Kachel {tile}, hat {count} im Maul{facing}.",
            "No further hamster stands on tile {tile} with {count} in its mouth{facing}.";
            count, facing
        ))
    }

    fn of_paths(&mut self, expected: &[Position], attempt: &Attempt, start: &Territory) -> Option<Text> {
        let is_missed = |tile: &&Position| **tile != start.hamster().position && !attempt.visited.contains(tile);
        let missed: Vec<Position> = expected.iter().filter(is_missed).copied().collect();
        let tile = *missed.first()?;
        let others = match missed.len() - 1 {
            0 => Text::default(),
            1 => text!(" Eine weitere auch nicht.", " Nor is one more."),
            more => text!(" {more} weitere auch nicht.", " Nor are {more} more."),
        };
        self.tiles.extend(missed);
        Some(text!("Kachel {tile} wird nie betreten.{others}", "Tile {tile} is never entered.{others}"; others))
    }
}

fn grains(count: u32) -> Text {
    if count == 1 { text!("1 Korn", "1 grain") } else { text!("{count} Körner", "{count} grains") }
}

fn of_answers(expected: &Answer, actual: Option<&Answer>) -> Option<Text> {
    Some(match (expected, actual) {
        (Answer::Value(should), Some(Answer::Value(is))) if is_same_value(should, is) => return None,
        (Answer::Exception(should), Some(Answer::Exception(is))) if should == is => return None,
        (Answer::Value(should), Some(Answer::Value(is))) => {
            let (should, is) = (abridged(should), abridged(is));
            text!("Der Aufruf ergibt `{is}` statt `{should}`.", "The call gives `{is}` instead of `{should}`.")
        }
        (Answer::Value(should), _) => {
            let should = abridged(should);
            text!("Der Aufruf endet, ohne `{should}` zu ergeben.", "The call ends without giving `{should}`.")
        }
        (Answer::Exception(should), Some(Answer::Exception(is))) => {
            text!("Der Aufruf wirft `{is}` statt `{should}`.", "The call throws `{is}` instead of `{should}`.")
        }
        (Answer::Exception(should), _) => {
            text!(
                "Der Aufruf soll `{should}` werfen, tut es aber nicht.",
                "The call should throw `{should}`, but does not."
            )
        }
    })
}
