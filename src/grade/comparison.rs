//! How the end of a run differs from the model solution's.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Text, text};
use crate::territory::{Position, Territory};

/// The most characters of a line of output that a message or a report repeats.
const MAX_QUOTED: usize = 200;

/// Something that can be compared. Mouth, position and direction are the standard hamster's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Aspect {
    Grains,
    Mouth,
    Position,
    Direction,
    Output,
}

impl Aspect {
    pub const NAMES: [(&str, Aspect); 5] = [
        ("grains", Aspect::Grains),
        ("mouth", Aspect::Mouth),
        ("position", Aspect::Position),
        ("direction", Aspect::Direction),
        ("output", Aspect::Output),
    ];
}

/// The model solution's result, as far as it is compared.
#[derive(Default)]
pub(crate) struct Expected {
    pub territory: Option<Territory>,
    pub output: Option<Vec<String>>,
}

#[derive(Default)]
pub(super) struct Differences {
    /// One for each aspect that differs.
    pub sentences: Vec<Text>,
    pub tiles: Vec<Position>,
}

impl Expected {
    pub(super) fn of(territory: &Territory, output: &str, compare: &[Aspect]) -> Self {
        Self {
            territory: compare.iter().any(|&aspect| aspect != Aspect::Output).then(|| territory.clone()),
            output: compare.contains(&Aspect::Output).then(|| lines_of(output).map(str::to_owned).collect()),
        }
    }

    pub(super) fn compare(&self, territory: &Territory, output: &str, aspects: &[Aspect]) -> Differences {
        let mut differences = Differences::default();
        if let Some(expected) = &self.territory {
            aspects.iter().for_each(|&aspect| differences.of_territories(aspect, expected, territory));
        }
        differences.sentences.extend(self.output.as_ref().and_then(|expected| of_outputs(expected, output)));
        differences.tiles.sort_unstable();
        differences.tiles.dedup();
        differences
    }
}

impl Differences {
    fn of_territories(&mut self, aspect: Aspect, expected: &Territory, actual: &Territory) {
        let (wanted, found) = (expected.hamster(), actual.hamster());
        match aspect {
            Aspect::Grains => {
                let differs = |tile: &Position| expected.grains_at(*tile) != actual.grains_at(*tile);
                let tiles: Vec<Position> = expected.positions().filter(differs).collect();
                let Some(&tile) = tiles.first() else { return };
                let (is, should) = (grains(actual.grains_at(tile)), expected.grains_at(tile));
                let others = match tiles.len() - 1 {
                    0 => Text::default(),
                    1 => text!(" Eine weitere Kachel weicht ab.", " One more tile differs."),
                    more => text!(" {more} weitere Kacheln weichen ab.", " {more} more tiles differ."),
                };
                self.sentences.push(text!(
                    "Kachel {tile} hat {is} statt {should}.{others}",
                    "Tile {tile} has {is} instead of {should}.{others}";
                    is, others
                ));
                self.tiles.extend(tiles);
            }
            Aspect::Mouth if wanted.grains != found.grains => {
                let (is, should) = (grains(found.grains), wanted.grains);
                self.sentences.push(text!(
                    "Der Hamster hat {is} im Maul statt {should}.",
                    "The hamster has {is} in its mouth instead of {should}.";
                    is
                ));
            }
            Aspect::Position if wanted.position != found.position => {
                let (is, should) = (found.position, wanted.position);
                self.sentences.push(text!(
                    "Der Hamster steht auf Kachel {is} statt auf {should}.",
                    "The hamster stands on tile {is} instead of {should}."
                ));
                self.tiles.extend([is, should]);
            }
            Aspect::Direction if wanted.direction != found.direction => {
                let (is, should) = (found.direction.name(), wanted.direction.name());
                self.sentences.push(text!(
                    "Der Hamster schaut nach {is} statt nach {should}.",
                    "The hamster faces {is} instead of {should}.";
                    is, should
                ));
                self.tiles.push(found.position);
            }
            _ => {}
        }
    }
}

fn grains(count: u32) -> Text {
    if count == 1 { text!("1 Korn", "1 grain") } else { text!("{count} Körner", "{count} grains") }
}

fn of_outputs(expected: &[String], actual: &str) -> Option<Text> {
    let index = expected.iter().zip(lines_of(actual)).take_while(|(one, other)| one == other).count();
    let line = index + 1;
    Some(match (expected.get(index).map(|line| abridged(line)), lines_of(actual).nth(index).map(abridged)) {
        (None, None) => return None,
        (Some(should), Some(is)) => text!(
            "Zeile {line} der Ausgabe ist `{is}` statt `{should}`.",
            "Line {line} of the output is `{is}` instead of `{should}`."
        ),
        (Some(should), None) => {
            text!("In der Ausgabe fehlt Zeile {line}: `{should}`.", "The output lacks line {line}: `{should}`.")
        }
        (None, Some(is)) => {
            text!("Zeile {line} der Ausgabe ist zu viel: `{is}`.", "Line {line} of the output is one too many: `{is}`.")
        }
    })
}

/// Output as it is compared: spaces at the end of a line and empty lines at the very end do not count.
pub(super) fn lines_of(output: &str) -> impl Iterator<Item = &str> + Clone {
    output.trim_end().lines().map(str::trim_end)
}

pub(super) fn abridged(line: &str) -> String {
    cut(line, MAX_QUOTED)
}

pub(super) fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
