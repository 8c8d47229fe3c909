//! What the keys do to the text: typing with automatic indentation, deleting, and changes to whole lines.

use std::ops::Range;

use super::Code;
use super::buffer::Selection;
use super::motion::{Motion, column_after, column_of, indentation, word_around};
use crate::java::syntax::TokenClass;

/// Whether a line such as `if (kornDa())` or `} else` awaits its body. `} while (…)` ends a loop instead.
fn is_header(code: &str) -> bool {
    let code = code.strip_prefix('}').map(str::trim_start).filter(|rest| rest.starts_with("else")).unwrap_or(code);
    let is_whole = code.ends_with(')') && code.matches('(').count() == code.matches(')').count();
    ["else", "do"].contains(&code) || is_whole && ["if", "else", "while", "for"].contains(&&code[word_around(code, 0)])
}

impl Code {
    pub fn go(&mut self, motion: Motion, extend: bool) {
        let selection = self.buffer.selection();
        let range = selection.range();
        let caret = match motion {
            Motion::Left if !extend && !range.is_empty() => range.start,
            Motion::Right if !extend && !range.is_empty() => range.end,
            _ => motion.target(&self.buffer),
        };
        self.buffer.select(Selection { anchor: if extend { selection.anchor } else { caret }, caret });
    }

    /// At the start of a line, a `}` moves under the line of its `{`, and a `{` under the header of its block.
    pub fn type_character(&mut self, sign: char) {
        let range = self.buffer.selection().range();
        let line_start = self.buffer.line_around(range.start).start;
        let begins_line = self.buffer.text()[line_start..range.start].trim().is_empty();
        let model = match sign {
            '}' if begins_line => self.structure().open_brace(range.start),
            '{' if begins_line => {
                self.catch_up();
                self.header_above(line_start)
            }
            _ => None,
        };
        match model {
            Some(model) => self.buffer.replace(line_start..range.end, &format!("{}{sign}", self.indentation_at(model))),
            None => self.buffer.insert(sign.encode_utf8(&mut [0; 4])),
        }
    }

    /// A part of one line, without its blanks and a comment at its end.
    fn code_in(&self, range: Range<usize>) -> &str {
        let text = &self.buffer.text()[range.clone()];
        let is_comment = |&at: &usize| self.structure.class_at(range.start + at) == Some(TokenClass::Comment);
        text[..text.match_indices("//").map(|(at, _)| at).find(is_comment).unwrap_or(text.len())].trim()
    }

    /// The start of the line above, if that is the header of a statement whose body is yet to come.
    fn header_above(&self, line_start: usize) -> Option<usize> {
        let line = self.buffer.line_around(line_start.checked_sub(1)?);
        is_header(self.code_in(line.clone())).then_some(line.start)
    }

    /// The outermost of the headers without braces that this line is the body of, or else the line itself.
    fn start_of_statement(&self, mut line_start: usize) -> usize {
        while let Some(header) = self.header_above(line_start) {
            line_start = header;
        }
        line_start
    }

    pub fn paste(&mut self, text: &str) {
        self.buffer.insert(&text.replace("\r\n", "\n").replace('\r', "\n"));
    }

    pub fn break_line(&mut self) {
        let range = self.buffer.selection().range();
        let line_start = self.buffer.line_around(range.start).start;
        let opens_block = self.structure().open_brace(range.start).is_some_and(|brace| brace >= line_start);
        let text = self.buffer.text();
        let (before, after) =
            (&text[line_start..range.start], &text[range.end..self.buffer.line_around(range.end).end]);
        let code = self.code_in(line_start..range.start);
        let opens_block = opens_block || is_header(code) && !after.trim_start().starts_with('{');
        let outer = match self.start_of_statement(line_start) {
            start if start < line_start && code.ends_with(';') && !opens_block => self.indentation_at(start),
            _ => indentation(before),
        };
        let deeper = format!("\n{outer}{}", self.indentation_unit());
        let (inserted, behind_caret) = match (opens_block, after.trim_start().starts_with('}')) {
            (true, true) => (deeper, format!("\n{outer}")),
            (true, false) => (deeper, String::new()),
            (false, _) => (format!("\n{outer}"), String::new()),
        };
        // Neither line is left with blanks at the break.
        let start = line_start + before.trim_end().len();
        let end = range.end + if outer.is_empty() && before.is_empty() { 0 } else { indentation(after).len() };
        self.buffer.replace(start..end, &format!("{inserted}{behind_caret}"));
        self.buffer.select(Selection::at(start + inserted.len()));
    }

    /// Deletes the selection, or else as far as the motion goes. Backspace takes a whole level of indentation.
    pub fn delete(&mut self, motion: Motion) {
        let mut range = self.buffer.selection().range();
        if range.is_empty() {
            let caret = range.start;
            let before = &self.buffer.text()[self.buffer.line_around(caret).start..caret];
            let target = match motion {
                Motion::Left if !before.is_empty() && before.bytes().all(|byte| byte == b' ') => {
                    caret - 1 - (before.len() - 1) % self.level_width()
                }
                _ => motion.target(&self.buffer),
            };
            range = Selection { anchor: caret, caret: target }.range();
        }
        self.buffer.replace(range, "");
    }

    pub fn indent(&mut self) {
        let unit = self.indentation_unit();
        if self.buffer.selected().contains('\n') {
            let starts: Vec<_> = self.selected_lines().filter(|line| !line.is_empty()).map(|line| line.start).collect();
            self.buffer.replace_each(starts.into_iter().map(|start| (start..start, unit)));
        } else {
            let column = column_of(&self.buffer, self.buffer.selection().range().start);
            self.buffer.insert(&unit[column % unit.len()..]);
        }
    }

    pub fn outdent(&mut self) {
        let width = self.level_width();
        let first_level = |line: Range<usize>| {
            let blanks = indentation(&self.buffer.text()[line.clone()]);
            let length = blanks.find('\t').map_or(blanks.len(), |tab| tab + 1).min(width);
            (line.start..line.start + length, "")
        };
        let edits: Vec<_> = self.selected_lines().map(first_level).collect();
        self.buffer.replace_each(edits);
    }

    /// Puts `//` before the selected lines, or takes it away if they all have it.
    pub fn toggle_comment(&mut self) {
        let text = self.buffer.text();
        let lines = self.selected_lines().map(|line| (line.end, text[line].trim_start()));
        let lines: Vec<_> =
            lines.filter(|(_, code)| !code.is_empty()).map(|(end, code)| (end - code.len(), code)).collect();
        let are_comments = lines.iter().all(|(_, code)| code.starts_with("//"));
        let toggle = |&(start, code): &(usize, &str)| match are_comments {
            true => (start..start + if code.starts_with("// ") { 3 } else { 2 }, ""),
            false => (start..start, "// "),
        };
        let edits: Vec<_> = lines.iter().map(toggle).collect();
        self.buffer.replace_each(edits);
    }

    /// Indents every line by its brackets. Lines within a comment or a text block stay as they are.
    pub fn reindent(&mut self) {
        self.catch_up();
        let (text, unit) = (self.buffer.text(), self.indentation_unit());
        let mut edits = Vec::new();
        let mut after_label = None;
        // The headers without braces that the next line is the body of.
        let mut headers = 0;
        for line in (0..self.buffer.line_count()).map(|line| self.buffer.line_range(line)) {
            let blanks = line.start..line.start + indentation(&text[line.clone()]).len();
            let code = text[blanks.end..line.end].trim_end();
            if self.structure.is_inside_token(line.start) {
                continue;
            }
            let depth = self.structure.depth(blanks.end + usize::from(code.starts_with(['}', ')', ']'])));
            after_label = after_label.filter(|&switch_depth| depth >= switch_depth);
            let is_label = (code.starts_with("case ") || code.starts_with("default")) && code.ends_with(':');
            let in_bodies = if code.starts_with('{') { 0 } else { headers };
            let extra = usize::from(after_label.is_some() && !is_label) + in_bodies;
            after_label = if is_label { Some(depth) } else { after_label };
            headers = if is_header(self.code_in(line.clone())) { headers + 1 } else { 0 };
            edits.push((blanks, unit.repeat(if code.is_empty() { 0 } else { depth + extra })));
        }
        self.buffer.replace_each(edits.iter().map(|(blanks, wanted)| (blanks.clone(), wanted.as_str())));
    }

    /// A selection that ends at the very start of a line does not include that line.
    fn selected_lines(&self) -> impl Iterator<Item = Range<usize>> {
        let range = self.buffer.selection().range();
        let last = self.buffer.line_of(range.end.saturating_sub(1).max(range.start));
        (self.buffer.line_of(range.start)..=last).map(|line| self.buffer.line_range(line))
    }

    fn indentation_at(&self, offset: usize) -> &str {
        indentation(&self.buffer.text()[self.buffer.line_around(offset)])
    }

    /// A file that is indented with tabs, or by two spaces, stays so.
    fn indentation_unit(&self) -> &'static str {
        let lines_with = |start| self.buffer.text().matches(start).count();
        match lines_with("\n  ") {
            spaced if lines_with("\n\t") > spaced => "\t",
            spaced if (spaced - lines_with("\n   ")) * 8 > spaced => "  ",
            _ => "    ",
        }
    }

    fn level_width(&self) -> usize {
        self.indentation_unit().chars().fold(0, column_after)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The text after an edit. Before and after, `|` is the caret and `^` the other end of a selection.
    fn edited(marked: &str, edit: impl Fn(&mut Code)) -> String {
        let mut code = Code::marked(marked);
        edit(&mut code);
        let mut text = code.buffer.text().to_owned();
        text.insert(code.buffer.caret(), '|');
        text
    }

    fn type_text(code: &mut Code, text: &str) {
        text.chars().for_each(|sign| if sign == '\n' { code.break_line() } else { code.type_character(sign) });
    }

    #[test]
    fn a_program_typed_without_blanks_comes_out_indented() {
        let typed = edited("|", |code| type_text(code, "void main() {\nif (a) { // {\nb(\"{\");\n\n} else {\n}\n}"));
        assert_eq!(typed, "void main() {\n    if (a) { // {\n        b(\"{\");\n\n    } else {\n    }\n}|");
    }

    #[test]
    fn a_body_without_braces_is_indented_as_it_is_typed() {
        let typed = |text| edited("|", |code| type_text(code, text));
        assert_eq!(typed("if (a()) // b\nc();\nelse\nd();\ne"), "if (a()) // b\n    c();\nelse\n    d();\ne|");
        assert_eq!(typed("while (a)\nif (b)\nc();\nd"), "while (a)\n    if (b)\n        c();\nd|");
        assert_eq!(typed("if (a)\n{\nb();\n}\nif (c) d();\ne"), "if (a)\n{\n    b();\n}\nif (c) d();\ne|");
    }

    #[test]
    fn a_break_between_braces_opens_a_line() {
        assert_eq!(edited("a\n\tb {|}", Code::break_line), "a\n\tb {\n\t\t|\n\t}");
        assert_eq!(edited("a {\n  b {|", Code::break_line), "a {\n  b {\n    |");
        assert_eq!(edited("|  a", Code::break_line), "\n|  a");
    }

    #[test]
    fn tab_and_backspace_go_by_levels() {
        assert_eq!(edited("a|", Code::indent), "a   |");
        assert_eq!(edited("      |a", |code| code.delete(Motion::Left)), "    |a");
        assert_eq!(edited("^a\n\nb\n|c", Code::indent), "    a\n\n    b\n|c");
        assert_eq!(edited("^\ta\n      b|", Code::outdent), "a\n  b|");
    }

    #[test]
    fn a_whole_program_is_indented_anew() {
        let tidy =
            "a {\n    if (b)\n        c;\n    /* d\ne */\n    switch (f) {\n        case 1:\n            g;\n    }\n}|";
        assert_eq!(edited(&tidy.replace("    ", ""), Code::reindent), tidy);
    }

    #[test]
    fn comments_are_toggled() {
        assert_eq!(edited("^a\n  b|", Code::toggle_comment), "// a\n  // b|");
        assert_eq!(edited("^//a\n  // b|", Code::toggle_comment), "a\n  b|");
    }

    #[test]
    fn the_caret_moves_by_words_and_columns() {
        assert_eq!(edited("int größe|", |code| code.delete(Motion::WordLeft)), "int |");
        assert_eq!(edited("a|\n\tbc", |code| code.go(Motion::Lines { down: 1, column: 5 }, false)), "a\n\tb|c");
        assert_eq!(edited("  ab|", |code| code.go(Motion::LineStart, false)), "  |ab");
    }

    proptest! {
        #[test]
        fn any_edits_can_be_undone_and_redone(
            start in "[aä{}/ \t\n\u{a0}\"]{0,20}",
            steps in prop::collection::vec((0..14, 0..30usize, 0..30usize, "[aä{}/ \n]{1,3}"), 0..25),
        ) {
            let mut code = Code::marked(&format!("|{start}"));
            for (kind, anchor, caret, text) in &steps {
                match kind {
                    0 => code.buffer.select(Selection { anchor: *anchor, caret: *caret }),
                    1 => code.delete(Motion::Left),
                    2 => code.delete(Motion::Right),
                    3 => code.delete(Motion::WordLeft),
                    4 => code.go(Motion::WordRight, anchor > caret),
                    5 => code.indent(),
                    6 => code.outdent(),
                    7 => code.toggle_comment(),
                    8 => code.buffer.set_text(text),
                    9 => code.reindent(),
                    _ => type_text(&mut code, text),
                }
            }
            let end = code.buffer.text().to_owned();
            (0..100).for_each(|_| code.buffer.undo());
            prop_assert_eq!(code.buffer.text(), start);
            (0..100).for_each(|_| code.buffer.redo());
            prop_assert_eq!(code.buffer.text(), end);
        }
    }
}
