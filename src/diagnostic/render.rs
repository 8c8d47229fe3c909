//! A diagnostic as a terminal shows it: the user's line, marked, and the repair.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Patch, Renderer, Snippet};

use super::{Diagnostic, Language, Place, Severity};
use crate::source;

/// A mark over more lines than this shrinks to its first line.
const MOST_MARKED_LINES: usize = 3;
/// A repair in longer lines is not shown, since it would be printed whole.
const LONGEST_REPAIRED_LINE: usize = 200;

/// The text with a visible sign for each character that could steer a terminal. Line ends and tabs stay.
pub(crate) fn harmless(text: &str) -> Cow<'_, str> {
    if !text.contains(steers_terminal) {
        return Cow::Borrowed(text);
    }
    let sign = |character| match character {
        _ if !steers_terminal(character) => character,
        '\0'..' ' => char::from_u32(u32::from('␀') + u32::from(character)).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ => char::REPLACEMENT_CHARACTER,
    };
    Cow::Owned(text.chars().map(sign).collect())
}

pub(crate) fn steers_terminal(character: char) -> bool {
    let turns_direction = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    turns_direction || (character.is_control() && character != '\n' && character != '\t')
}

impl Diagnostic {
    /// The message with its source line, as plain text.
    pub fn render(&self, language: Language) -> String {
        self.render_with(language, &Renderer::plain())
    }

    /// The same in a terminal's colours.
    pub(crate) fn render_styled(&self, language: Language) -> String {
        self.render_with(language, &Renderer::styled())
    }

    pub(crate) fn render_with(&self, language: Language, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR.with_name(language.pick("Fehler", "error")),
            Severity::Unsupported => Level::ERROR.with_name(language.pick("Nicht unterstützt", "unsupported")),
            Severity::Warning => Level::WARNING.with_name(language.pick("Warnung", "warning")),
        };
        let title = level.primary_title(harmless(self.message(language))).id(self.code());
        let mut groups = vec![self.with_marked_lines(Group::with_title(title), language)];
        let help_level = Level::HELP.with_name(language.pick("Tipp", "help"));
        match (self.help(language), self.repair()) {
            (help, Some(repair)) => {
                let help = help.unwrap_or(language.pick("So geht es:", "Like this:"));
                groups.push(help_level.secondary_title(harmless(help)).element(repair));
            }
            (Some(help), None) => {
                groups = groups.into_iter().map(|it| it.element(help_level.clone().message(harmless(help)))).collect()
            }
            (None, None) => {}
        }
        renderer.render(&groups)
    }

    fn with_marked_lines<'a>(&'a self, group: Group<'a>, language: Language) -> Group<'a> {
        // What ends a Rust program has no file to name.
        if self.place.file.name().is_empty() {
            return group;
        }
        if self.place.file.text().is_empty() || self.place.file.translation().is_some() || !is_users(&self.place) {
            return group.element(Origin::path(shown_name(&self.place)));
        }
        let related = self.related.iter().filter(|(place, _)| is_users(place));
        let (here, elsewhere): (Vec<_>, Vec<_>) = related.partition(|(place, _)| self.is_in_file_of(place));
        let context = |excerpt: &Excerpt<'_>, (place, label): &'a (Place, super::Text)| {
            AnnotationKind::Context.span(excerpt.mark(place)).label(harmless(label.get(language)))
        };
        let excerpt = Excerpt::around(&self.place, here.iter().map(|(place, _)| place));
        let primary = AnnotationKind::Primary.span(excerpt.mark(&self.place));
        let marked = excerpt.snippet().annotation(primary).annotations(here.iter().map(|each| context(&excerpt, each)));
        group.element(marked).elements(elsewhere.into_iter().map(|each| {
            let excerpt = Excerpt::around(&each.0, []);
            excerpt.snippet().annotation(context(&excerpt, each))
        }))
    }

    fn is_in_file_of(&self, place: &Place) -> bool {
        Arc::ptr_eq(&self.place.file, &place.file)
    }

    fn repair(&self) -> Option<Snippet<'_, Patch<'_>>> {
        let (first, _) = self.fixes.first()?;
        let is_short = |place: &Place| place.file.line_range(place.line()).len() <= LONGEST_REPAIRED_LINE;
        let can_be_shown = |place| self.is_in_file_of(place) && is_users(place) && is_short(place);
        if first.file.text().is_empty() || !self.fixes.iter().all(|(place, _)| can_be_shown(place)) {
            return None;
        }
        let excerpt = Excerpt::around(first, self.fixes.iter().map(|(place, _)| place));
        let patches = self.fixes.iter().map(|(place, code)| {
            let range = if code.is_empty() { excerpt.range_with_gap(place) } else { excerpt.range(place) };
            Patch::new(range, harmless(code))
        });
        Some(excerpt.snippet().patches(patches))
    }
}

fn is_users(place: &Place) -> bool {
    place.file.origin() == source::Origin::User
}

fn shown_name(place: &Place) -> String {
    harmless(&place.file.name()).replace('\n', " ")
}

/// The whole lines that hold some places of one file.
struct Excerpt<'a> {
    place: &'a Place,
    text: &'a str,
    start: usize,
    first_line: u32,
}

impl<'a> Excerpt<'a> {
    fn around(place: &'a Place, others: impl IntoIterator<Item = &'a Place>) -> Self {
        let all = others
            .into_iter()
            .fold(place.range.clone(), |all, other| all.start.min(other.range.start)..all.end.max(other.range.end));
        let file = &place.file;
        let first_line = file.line_of(all.start);
        let (start, end) =
            (file.line_range(first_line).start, file.line_range(file.line_of(all.end.max(all.start))).end);
        Self { place, text: &file.text()[start..end], start, first_line }
    }

    fn snippet<T: Clone>(&self) -> Snippet<'a, T> {
        Snippet::source(harmless(self.text)).line_start(self.first_line as usize).path(shown_name(self.place))
    }

    /// Where the place is in the harmless form of the text.
    fn range(&self, place: &Place) -> Range<usize> {
        let offset =
            |at: usize| harmless(&self.text[..self.text.floor_char_boundary(at.saturating_sub(self.start))]).len();
        offset(place.range.start)..offset(place.range.end.max(place.range.start))
    }

    /// The range with the space behind it, if deleting less would leave a double one.
    fn range_with_gap(&self, place: &Place) -> Range<usize> {
        let (range, text) = (self.range(place), harmless(self.text));
        let follows_space = text[..range.start].chars().next_back().is_none_or(char::is_whitespace);
        range.start..range.end + usize::from(follows_space && text[range.end..].starts_with(' '))
    }

    fn mark(&self, place: &Place) -> Range<usize> {
        let range = self.range(place);
        let text = harmless(self.text);
        let mut lines = text[range.clone()].split('\n');
        let first = lines.next().unwrap_or_default();
        if lines.count() >= MOST_MARKED_LINES { range.start..range.start + first.len() } else { range }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::{Message, Text};
    use crate::source::SourceFile;

    fn rendered(name: &str, source: &str, range: Range<usize>, sentence: &str) -> String {
        let text = Text { german: sentence.into(), english: sentence.into() };
        let message = Message { code: "code".into(), help: Some(text.clone()), text };
        message.in_file(&Arc::new(SourceFile::new(name, source)), range).render(Language::English)
    }

    #[test]
    fn nothing_in_a_message_steers_the_terminal() {
        let shown = rendered("a\x1b[2J.ham", "\x1b[2J\u{9b}\u{202e} vor;", 10..13, "\x1b]0;title\x07");
        assert!(!shown.contains(steers_terminal), "{shown:?}");
        assert!(shown.contains("1 | ␛[2J�� vor;\n  |        ^^^"), "{shown}");
    }

    #[test]
    fn every_place_can_be_shown() {
        let source = "ä\n\n\tb\n";
        for start in 0..source.len() + 2 {
            for end in 0..source.len() + 2 {
                assert!(rendered("a.ham", source, start..end, "wrong").contains("a.ham"));
            }
        }
    }
}
