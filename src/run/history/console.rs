//! A run's output and input, in order and in lines. Any moment of the run has seen a prefix of it.

/// Longer lines are broken, so that showing one stays cheap.
const LONGEST_LINE_BYTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// `schreib`
    Hamster,
    Out,
    Err,
    Prompt,
    /// What was typed.
    Answer,
}

impl Voice {
    /// What follows each of its texts.
    pub(super) fn ending(self) -> &'static str {
        if matches!(self, Voice::Out | Voice::Err) { "" } else { "\n" }
    }
}

#[derive(Default)]
pub(super) struct Console {
    text: String,
    /// Where each line starts, and whose it is.
    lines: Vec<(u32, Voice)>,
}

impl Console {
    pub fn add(&mut self, voice: Voice, text: &str) {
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
