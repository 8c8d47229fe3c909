//! What the editor knows of a text without parsing it: the colours and the brackets.

use std::ops::Range;

use super::motion::column_after;
use crate::java::syntax::{TokenClass, highlight};

struct Bracket {
    at: usize,
    sign: u8,
    partner: Option<usize>,
    /// How many brackets are open behind this one.
    depth: usize,
}

#[derive(Default)]
pub struct Structure {
    tokens: Vec<(Range<usize>, TokenClass)>,
    /// Those outside comments and quotes, in order.
    brackets: Vec<Bracket>,
    widest_line: usize,
}

impl Structure {
    pub fn of(text: &str, is_java: bool) -> Self {
        let widest_line = text.lines().map(|line| line.chars().fold(0, column_after)).max().unwrap_or(0);
        let tokens = if is_java { highlight(text) } else { Vec::new() };
        Self { brackets: brackets(text, &tokens), tokens, widest_line }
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

/// Braces outrank the other brackets, so that one forgotten `)` does not upset the rest of the file.
fn brackets(text: &str, tokens: &[(Range<usize>, TokenClass)]) -> Vec<Bracket> {
    let mut tokens = tokens.iter().map(|(range, _)| range).peekable();
    let (mut brackets, mut open) = (Vec::<Bracket>::new(), Vec::<usize>::new());
    for (at, sign) in text.bytes().enumerate().filter(|(_, sign)| b"(){}[]".contains(sign)) {
        while tokens.next_if(|token| token.end <= at).is_some() {}
        if tokens.peek().is_some_and(|token| token.start <= at) {
            continue;
        }
        while sign == b'}' && open.pop_if(|index| brackets[*index].sign != b'{').is_some() {}
        let closes = |index: &mut usize| matches!(&[brackets[*index].sign, sign], b"()" | b"[]" | b"{}");
        let opener = open.pop_if(closes).map(|index| &mut brackets[index]);
        let partner = opener.map(|opener| {
            opener.partner = Some(at);
            opener.at
        });
        open.extend(b"({[".contains(&sign).then_some(brackets.len()));
        brackets.push(Bracket { at, sign, partner, depth: open.len() });
    }
    brackets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_pair_up_across_comments_quotes_and_a_forgotten_parenthesis() {
        let text = "{ a('}', \")\"; /* } */ }";
        let structure = Structure::of(text, true);
        assert_eq!(structure.pair_at(0), Some([0, text.len() - 1]));
        assert_eq!(structure.pair_at(text.len()), Some([text.len() - 1, 0]));
        assert_eq!(structure.pair_at(4), None);
    }
}
