//! A run's output and input, in order and in lines. Any moment of the run has seen a prefix of it.

use crate::diagnostic::Diagnostic;
use crate::run::{Transcript, Voice};

/// Longer lines are broken, so that showing one stays cheap.
const LONGEST_LINE_BYTES: usize = 400;

pub(super) struct Console {
    /// The same text as a report has it.
    pub transcript: Transcript,
    text: String,
    /// Where each line starts, and whose it is.
    lines: Vec<(u32, Voice)>,
}

impl Console {
    pub fn new(warnings: &[Diagnostic]) -> Self {
        Self { transcript: Transcript::new(warnings), text: String::new(), lines: Vec::new() }
    }

    pub fn add(&mut self, voice: Voice, text: &str) {
        self.transcript.add(voice, text);
        for character in text.chars().chain(voice.ending().chars()) {
            let continues = |&(start, speaker): &(u32, Voice)| {
                let has_room = self.text.len() - (start as usize) < LONGEST_LINE_BYTES || character == '\n';
                speaker == voice && has_room && !self.text.ends_with('\n')
            };
            if !self.lines.last().is_some_and(continues) {
                self.lines.push((self.text.len() as u32, voice));
            }
            self.text.push(character);
        }
    }

    pub fn until(&self, bytes: usize) -> Output<'_> {
        let count = self.lines.partition_point(|&(start, _)| (start as usize) < bytes);
        Output { text: &self.text[..bytes], lines: &self.lines[..count] }
    }
}

/// The console as it was at some moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Output<'a> {
    text: &'a str,
    lines: &'a [(u32, Voice)],
}

impl<'a> Output<'a> {
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The whole text, in pieces of one voice each.
    pub(super) fn passages(&self) -> impl Iterator<Item = (Voice, &'a str)> {
        let (text, mut starts) = (self.text, self.lines.chunk_by(|a, b| a.1 == b.1).map(|lines| lines[0]).peekable());
        std::iter::from_fn(move || {
            let (start, voice) = starts.next()?;
            Some((voice, &text[start as usize..starts.peek().map_or(text.len(), |next| next.0 as usize)]))
        })
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// A line without its end.
    pub fn line(&self, index: usize) -> (Voice, &'a str) {
        let (start, voice) = self.lines[index];
        let end = self.lines.get(index + 1).map_or(self.text.len(), |&(next, _)| next as usize);
        (voice, self.text[start as usize..end].trim_end_matches(['\n', '\r']))
    }
}
