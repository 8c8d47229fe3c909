//! The block editor's requests. It holds the blocks as a list, and never sees their XML.

use std::path::Path;

use super::{Lang, Routes, answers, requests};
use crate::Language;
use crate::visual::Purpose;
use crate::visual::blocks::{Block, Blocks, Meaning, Piece};

requests! {
    struct BlocksText {
        text: String,
        lang: Lang,
    }

    struct EditedBlocks {
        program: Blocks,
        lang: Lang,
    }

    struct MethodName {
        program: Blocks,
        name: String,
        lang: Lang,
    }
}

answers! {
    struct BlockListing {
        /// To be read beside the blocks. It differs from what runs only within lines.
        java: String,
        /// For each block the line that stands for it in a run, if it has one.
        lines: Vec<Option<u32>>,
    }

    struct ReadBlocks {
        program: Blocks,
        listing: BlockListing,
        palette: Vec<BlockForm>,
        most_blocks: usize,
    }

    struct BlockForm {
        name: String,
        is_condition: bool,
        is_action: bool,
        is_last: bool,
        /// Between two rows lies a stack.
        rows: Vec<Vec<BlockPiece>>,
    }

    enum BlockPiece {
        Word(String),
        Condition(usize),
    }

    enum WrittenBlocks {
        File { text: String, listing: BlockListing },
        Refused(String),
    }
}

pub(super) fn add(routes: &mut Routes) {
    routes.add("read_blocks", |BlocksText { text, lang }| {
        let program = Blocks::read(Path::new(""), &text).ok()?;
        let palette = Block::palette().iter().map(|block| form(block, lang.into())).collect();
        Some(ReadBlocks { listing: listing(&program, lang.into()), program, palette, most_blocks: Blocks::MOST_EDITED })
    });
    routes.add("write_blocks", |EditedBlocks { program, lang }| match program.file() {
        Ok(text) => WrittenBlocks::File { text, listing: listing(&program, lang.into()) },
        Err(message) => WrittenBlocks::Refused(message.text.get(lang.into()).to_owned()),
    });
    routes.add("check_method_name", |MethodName { program, name, lang }| {
        let message = program.objection_to(&name)?;
        let sentences = [message.text].into_iter().chain(message.help).map(|text| text.get(lang.into()).to_owned());
        Some(sentences.collect::<Vec<_>>().join(" "))
    });
}

fn form(block: &Block, language: Language) -> BlockForm {
    let piece = |piece| match piece {
        Piece::Word(word) => BlockPiece::Word(word.to_owned()),
        Piece::Condition(slot) => BlockPiece::Condition(slot),
    };
    BlockForm {
        name: block.name.clone(),
        is_condition: block.is_condition,
        is_action: matches!(block.meaning(), Meaning::Action(_)),
        is_last: block.is_last(),
        rows: block.rows(language).into_iter().map(|row| row.into_iter().map(piece).collect()).collect(),
    }
}

fn listing(program: &Blocks, language: Language) -> BlockListing {
    let running = program.java(Purpose::Running);
    BlockListing {
        java: program.java(Purpose::Reading(language)).text().to_owned(),
        lines: (0..program.blocks.len()).map(|block| running.spot(block)?.line).collect(),
    }
}
