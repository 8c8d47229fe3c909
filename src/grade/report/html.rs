//! The small parts of which the HTML pages are made.

use std::fmt::{self, Write};

use super::Escaped;
use crate::diagnostic::{Language, Text};
use crate::grade::Verdict;
use crate::java::syntax::{TokenClass, highlight};
use crate::render::{Picture, svg};
use crate::territory::{Position, Territory};

pub(super) struct Html {
    pub language: Language,
    pub text: String,
}

impl Html {
    pub fn new(language: Language) -> Self {
        Self { language, text: String::new() }
    }

    /// Lets `write!` and `writeln!` add to it, which cannot fail.
    pub fn write_fmt(&mut self, markup: fmt::Arguments) {
        self.text.write_fmt(markup).expect("a string takes any text");
    }

    pub fn say(&self, german: &'static str, english: &'static str) -> &'static str {
        self.language.pick(german, english)
    }

    /// Nothing for an empty text.
    pub fn paragraph(&mut self, class: &str, text: &Text) {
        if !text.get(self.language).is_empty() {
            write!(self, "<p class=\"{class}\">");
            self.prose(text);
            writeln!(self, "</p>");
        }
    }

    /// What stands between backticks becomes code.
    pub fn prose(&mut self, text: &Text) {
        let parts: Vec<&str> = text.get(self.language).split('`').collect();
        for (index, part) in parts.iter().map(|part| Escaped(part)).enumerate() {
            match (index % 2, index + 1 == parts.len()) {
                (0, _) => write!(self, "{part}"),
                (_, false) => write!(self, "<code>{part}</code>"),
                (_, true) => write!(self, "`{part}"),
            }
        }
    }

    pub fn picture(&mut self, title: &str, territory: &Territory, marks: &[Position]) {
        let picture = svg(&Picture::of(territory).marked(marks.iter().copied()));
        writeln!(self, "<figure><figcaption>{}</figcaption>{picture}</figure>", Escaped(title));
    }

    /// Java in colours, with line numbers from `first` on, and with the lines in `blamed` marked.
    pub fn code(&mut self, caption: &str, text: &str, first: u32, blamed: &[u32]) {
        write!(self, "<figure class=\"code\"><figcaption>{}</figcaption><pre>", Escaped(caption));
        let text = text.trim_end();
        let mut colours = highlight(text).into_iter().peekable();
        let mut at = 0;
        for (number, line) in (first..).zip(text.split('\n')) {
            let (end, class) = (at + line.len(), if blamed.contains(&number) { " class=\"blamed\"" } else { "" });
            write!(self, "<span{class} data-line=\"{number}\">");
            while let Some((range, class)) = colours.peek().cloned().filter(|(range, _)| range.start < end) {
                let (from, to) = (range.start.max(at), range.end.clamp(at, end));
                write!(
                    self,
                    "{}<b class=\"{}\">{}</b>",
                    Escaped(&text[at..from]),
                    colour(class),
                    Escaped(&text[from..to])
                );
                at = to;
                if range.end > end {
                    break;
                }
                colours.next();
            }
            write!(self, "{}\n</span>", Escaped(&text[at..end]));
            at = end + 1;
        }
        writeln!(self, "</pre></figure>");
    }
}

fn colour(class: TokenClass) -> &'static str {
    match class {
        TokenClass::Keyword => "keyword",
        TokenClass::Command => "command",
        TokenClass::Number | TokenClass::Text => "literal",
        TokenClass::Comment => "comment",
        TokenClass::Invalid => "invalid",
    }
}

pub(super) fn class_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        _ if verdict.is_undecided() => "undecided",
        _ => "failed",
    }
}
