//! Seeded changes to valid inputs.

use std::ops::Range;

use fastrand::Rng;

use crate::java::syntax::token_ranges;

/// Pieces that matter to one of the readers.
const PIECES: [&str; 28] = [
    "{",
    "}",
    "(",
    ")",
    ";",
    "\"",
    "'",
    "\"\"\"\n",
    "/*",
    "*/",
    "\\u",
    "\\",
    "„",
    "ä",
    "\u{A0}",
    "\u{FEFF}",
    "\0",
    "\r",
    "\n",
    "\t",
    "#",
    "*",
    ">",
    "-1",
    "0",
    "2147483648",
    "99999999999999999999",
    "\x1b[2J",
];

pub(super) struct Sample {
    pub text: String,
    tokens: Vec<Range<usize>>,
}

impl Sample {
    pub fn new(text: String) -> Option<Self> {
        let tokens = token_ranges(&text);
        (tokens.len() > 1).then_some(Self { text, tokens })
    }

    fn replaced(&self, range: Range<usize>, code: &str) -> String {
        format!("{} {code} {}", &self.text[..range.start], &self.text[range.end..])
    }

    /// One token deleted, doubled, or swapped with the next.
    pub fn slip(&self, rng: &mut Rng) -> String {
        let index = rng.usize(1..self.tokens.len());
        let (first, second) = (self.tokens[index - 1].clone(), self.tokens[index].clone());
        let (word, next) = (&self.text[first.clone()], &self.text[second.clone()]);
        match rng.u8(..3) {
            0 => self.replaced(second, ""),
            1 => self.replaced(second, &format!("{next} {next}")),
            _ => self.replaced(first.start..second.end, &format!("{next} {word}")),
        }
    }

    /// A name, keyword or literal replaced by another, which mostly keeps the syntax and breaks the meaning.
    pub fn confusion(&self, donor: &Sample, rng: &mut Rng) -> String {
        let target = self.word(rng);
        self.replaced(target, &donor.text[donor.word(rng)])
    }

    fn word(&self, rng: &mut Rng) -> Range<usize> {
        let is_word =
            |token: &Range<usize>| self.text[token.clone()].starts_with(|it: char| it.is_alphanumeric() || it == '"');
        let draws = std::iter::repeat_with(|| self.tokens[rng.usize(..self.tokens.len())].clone());
        draws.take(20).find(is_word).unwrap_or(0..0)
    }

    /// A line replaced by one of the donor's, or joined by it.
    pub fn transplant(&self, donor: &Sample, rng: &mut Rng) -> String {
        let mut lines: Vec<_> = self.text.lines().collect();
        let (at, foreign) = (rng.usize(..lines.len()), rng.choice(donor.text.lines().collect::<Vec<_>>()));
        lines.splice(at..at + rng.usize(..2), foreign);
        lines.join("\n")
    }
}

/// Bytes changed, cut out, repeated or added, with no regard for tokens or encodings.
pub(super) fn damage(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.usize(1..6) {
        let start = rng.usize(..=bytes.len());
        let end = (start + rng.usize(..12)).min(bytes.len());
        let (range, new) = match rng.u8(..16) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..end, bytes[start..end].repeat(rng.usize(..1500))),
            2..5 => (start..end, Vec::new()),
            5..8 => (start..end.min(start + 1), vec![rng.u8(..)]),
            _ => (start..start, PIECES[rng.usize(..PIECES.len())].into()),
        };
        bytes.splice(range, new);
    }
    bytes
}
