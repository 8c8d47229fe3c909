//! What stands on a block, for the picture and for the editor.

use super::{Block, Meaning};
use crate::diagnostic::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Piece<'a> {
    Word(&'a str),
    /// The number of the slot.
    Condition(usize),
}

impl Block {
    /// Every block that is no call, in the order in which a learner needs them.
    pub fn palette() -> Vec<Self> {
        let names = "vor linksUm nimm gib falls fallsSonst solange tueSolange \
            vornFrei kornDa maulLeer nicht und oder wahr falsch returnB return";
        names.split(' ').map(|name| Self::new(name, Meaning::of(name).is_condition() == Some(true))).collect()
    }

    /// What messages call it.
    pub fn first_word(&self, language: Language) -> &str {
        let mut pieces = self.rows(language).into_iter().flatten();
        pieces.find_map(|piece| if let Piece::Word(word) = piece { Some(word) } else { None }).unwrap_or(&self.name)
    }

    /// Between two rows lies a stack: that of slot 1, and then that of slot 2.
    pub fn rows(&self, language: Language) -> Vec<Vec<Piece<'_>>> {
        let word = |german, english| Piece::Word(language.pick(german, english));
        let [first, second] = [0, 1].map(Piece::Condition);
        match self.meaning() {
            Meaning::If => vec![vec![word("falls", "if"), first], vec![]],
            Meaning::IfElse => vec![vec![word("falls", "if"), first], vec![word("sonst", "else")], vec![]],
            Meaning::While => vec![vec![word("solange", "while"), first], vec![]],
            Meaning::DoWhile => vec![vec![word("wiederhole", "repeat")], vec![word("solange", "while"), first]],
            Meaning::Return => vec![vec![word("verlasse", "leave")]],
            Meaning::ReturnValue => vec![vec![word("liefere", "return"), first]],
            Meaning::And => vec![vec![first, word("und", "and"), second]],
            Meaning::Or => vec![vec![first, word("oder", "or"), second]],
            Meaning::Not => vec![vec![word("nicht", "not"), first]],
            Meaning::Constant(true) => vec![vec![word("wahr", "true")]],
            Meaning::Constant(false) => vec![vec![word("falsch", "false")]],
            Meaning::Action(_) | Meaning::Sensor(_) | Meaning::Call => vec![vec![Piece::Word(&self.name)]],
        }
    }
}
