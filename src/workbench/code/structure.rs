//! What the editor knows of a text without parsing it: the colours and the brackets.

use std::ops::Range;

use super::Buffer;
use super::motion::{TAB_WIDTH, column_after};
use crate::java::syntax::{TokenClass, highlight_from};

#[derive(Debug, PartialEq)]
struct Bracket {
    at: usize,
    sign: u8,
    partner: Option<usize>,
    /// How many brackets are open behind this one.
    depth: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Structure {
    /// That of the text which it describes.
    length: usize,
    tokens: Vec<(Range<usize>, TokenClass)>,
    /// Those outside comments and quotes, in order.
    brackets: Vec<Bracket>,
    widest_line: usize,
}

impl Structure {
    pub fn of(buffer: &Buffer, is_java: bool) -> Self {
        let mut structure = Self::default();
        structure.update(buffer, 0..buffer.text().len(), is_java);
        structure
    }

    /// Reads again only the surroundings of the `changed` part of the new text, so that a key is cheap in a long file.
    pub fn update(&mut self, buffer: &Buffer, changed: Range<usize>, is_java: bool) {
        let text = buffer.text();
        let (start, length) = (self.restart_before(buffer, changed.start), self.length);
        let (old, new) = (|offset| offset + length - text.len(), |offset| offset + text.len() - length);

        // From a token on that starts where one started before, all the rest is as it was.
        let is_known = |at| at >= changed.end && self.token_at(old(at)).is_some_and(|token| token.0.start == old(at));
        let mut found = highlight_from(if is_java { text } else { &text[..start] }, start).peekable();
        let tokens: Vec<_> = std::iter::from_fn(|| found.next_if(|(range, _)| !is_known(range.start))).collect();
        let end = found.peek().map_or(text.len(), |(range, _)| range.start);

        let stale = self.brackets_before(start).len()..self.brackets_before(old(end)).len();
        self.brackets[stale.end..].iter_mut().for_each(|bracket| bracket.at = new(bracket.at));
        self.brackets.splice(stale, brackets(text, start..end, &tokens));
        pair_up(&mut self.brackets);

        let tokens_before = |offset| self.tokens.partition_point(|(range, _)| range.start < offset);
        let stale = tokens_before(start)..tokens_before(old(end));
        self.tokens[stale.end..].iter_mut().for_each(|(range, _)| *range = new(range.start)..new(range.end));
        self.tokens.splice(stale, tokens);

        (self.length, self.widest_line) = (text.len(), widest_line(buffer));
    }

    /// The start of a line that no token reaches into. Only such a token depends on what follows its line.
    fn restart_before(&self, buffer: &Buffer, offset: usize) -> usize {
        let mut start = buffer.line_around(offset).start;
        while let Some((token, _)) = start.checked_sub(1).and_then(|line_end| self.token_at(line_end)) {
            start = buffer.line_around(token.start).start;
        }
        start
    }

    pub fn widest_line(&self) -> usize {
        self.widest_line
    }

    fn token_at(&self, offset: usize) -> Option<&(Range<usize>, TokenClass)> {
        let index = self.tokens.partition_point(|(range, _)| range.end <= offset);
        self.tokens.get(index).filter(|(range, _)| range.start <= offset)
    }

    pub fn class_at(&self, offset: usize) -> Option<TokenClass> {
        self.token_at(offset).map(|&(_, class)| class)
    }

    pub fn is_inside_token(&self, offset: usize) -> bool {
        self.token_at(offset).is_some_and(|(range, _)| range.start < offset)
    }

    fn brackets_before(&self, offset: usize) -> &[Bracket] {
        &self.brackets[..self.brackets.partition_point(|bracket| bracket.at < offset)]
    }

    pub fn partner(&self, offset: usize) -> Option<usize> {
        self.brackets_before(offset + 1).last().filter(|bracket| bracket.at == offset)?.partner
    }

    /// The bracket beside the caret, and its partner.
    pub fn pair_at(&self, caret: usize) -> Option<[usize; 2]> {
        caret.checked_sub(1).into_iter().chain([caret]).find_map(|at| Some([at, self.partner(at)?]))
    }

    /// The innermost `{` that is still open at `offset`.
    pub fn open_brace(&self, offset: usize) -> Option<usize> {
        let is_open = |bracket: &&Bracket| bracket.sign == b'{' && bracket.partner.is_none_or(|end| end >= offset);
        self.brackets_before(offset).iter().rfind(is_open).map(|bracket| bracket.at)
    }

    pub fn depth(&self, offset: usize) -> usize {
        self.brackets_before(offset).last().map_or(0, |bracket| bracket.depth)
    }
}

fn widest_line(buffer: &Buffer) -> usize {
    (0..buffer.line_count()).map(|line| &buffer.text()[buffer.line_range(line)]).fold(0, |widest, line| {
        let could_be_wider = line.len() > widest || line.len() * TAB_WIDTH > widest && line.contains('\t');
        if could_be_wider { line.chars().fold(0, column_after).max(widest) } else { widest }
    })
}

/// Those in a part of the text that lie outside its tokens, not yet paired.
fn brackets(text: &str, part: Range<usize>, tokens: &[(Range<usize>, TokenClass)]) -> impl Iterator<Item = Bracket> {
    let mut tokens = tokens.iter().map(|(range, _)| range).peekable();
    let signs = part.map(|at| (at, text.as_bytes()[at])).filter(|(_, sign)| b"(){}[]".contains(sign));
    signs.filter_map(move |(at, sign)| {
        while tokens.next_if(|token| token.end <= at).is_some() {}
        tokens.peek().is_none_or(|token| token.start > at).then_some(Bracket { at, sign, partner: None, depth: 0 })
    })
}

/// Braces outrank the other brackets, so that one forgotten `)` does not upset the rest of the file.
fn pair_up(brackets: &mut [Bracket]) {
    let mut open = Vec::<usize>::new();
    for index in 0..brackets.len() {
        let Bracket { at, sign, .. } = brackets[index];
        while sign == b'}' && open.pop_if(|opener| brackets[*opener].sign != b'{').is_some() {}
        let closes = |opener: &mut usize| matches!(&[brackets[*opener].sign, sign], b"()" | b"[]" | b"{}");
        let partner = open.pop_if(closes).map(|opener| {
            brackets[opener].partner = Some(at);
            brackets[opener].at
        });
        if matches!(sign, b'(' | b'{' | b'[') {
            open.push(index);
        }
        brackets[index] = Bracket { at, sign, partner, depth: open.len() };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::Code;
    use super::*;

    #[test]
    fn brackets_pair_up_across_comments_quotes_and_a_forgotten_parenthesis() {
        let text = "{ a('}', \")\"; /* } */ }";
        let structure = Structure::of(&Buffer::new(text), true);
        assert_eq!(structure.pair_at(0), Some([0, text.len() - 1]));
        assert_eq!(structure.pair_at(text.len()), Some([text.len() - 1, 0]));
        assert_eq!(structure.pair_at(4), None);
    }

    const PIECES: &str = r#"(if|vor|1|ä|[ \t\n\n(){}"'„/*\\]|/\*|\*/|//|"""\n)"#;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn after_any_edits_it_is_as_if_the_text_were_read_anew(
            start in prop::collection::vec(PIECES, 0..40),
            edits in prop::collection::vec((0..80usize, 0..4usize, prop::option::of(PIECES), 0..6), 1..12),
        ) {
            let mut code = Code::marked(&format!("|{}", start.concat()));
            for (at, removed, inserted, kind) in edits {
                let [from, to] = [at, at + removed].map(|offset| code.buffer.text().floor_char_boundary(offset));
                let inserted = inserted.unwrap_or_default();
                match kind {
                    0 => code.buffer.undo(),
                    1 => code.buffer.replace_each([(0..0, &*inserted), (from..to, "")]),
                    _ => code.buffer.replace(from..to, &inserted),
                }
                if kind % 2 == 0 {
                    let anew = Structure::of(&Buffer::new(code.buffer.text()), true);
                    prop_assert_eq!(code.structure(), &anew);
                    let lines = (0..code.buffer.line_count()).map(|line| &code.buffer.text()[code.buffer.line_range(line)]);
                    prop_assert!(lines.eq(code.buffer.text().split('\n')));
                }
            }
        }
    }
}
