//! Blocks, automata and flowcharts: their files, and the Java that they stand for.
//!
//! A picture runs as Java that is written here, with a line for each of its parts. So the machine, its limits and the
//! debugger need not know of pictures. This module knows nothing of how Java is compiled, or of drawing.

pub(crate) mod automaton;
pub(crate) mod blocks;
mod condition;
pub(crate) mod flowchart;
mod listing;
pub(crate) mod messages;
mod names;
#[cfg(test)]
pub(crate) mod tests;
mod xml;

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Language, Message};
use crate::source::{SourceFile, Translation};
use automaton::Automaton;
use blocks::Blocks;
pub(crate) use condition::Condition;
use flowchart::Flowchart;
pub(crate) use listing::{Listing, PartId, Purpose, Spot};
use xml::{Document, Fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Blocks,
    Automaton,
    Flowchart,
}

impl Kind {
    /// By the root element that comes first, since a comment may quote another.
    pub fn of(text: &str) -> Option<Kind> {
        if !text.trim_start().starts_with('<') {
            return None;
        }
        let roots = [("<SCRATCHPROGRAM", Kind::Blocks), ("<FSM", Kind::Automaton), ("<FLOWCHART", Kind::Flowchart)];
        let found = roots.into_iter().filter_map(|(root, kind)| Some((text.find(root)?, kind)));
        found.min_by_key(|&(at, _)| at).map(|(_, kind)| kind)
    }
}

#[derive(Debug)]
pub(crate) enum Visual {
    Blocks(Blocks),
    Automaton(Automaton),
    Flowchart(Flowchart),
}

impl Visual {
    /// A picture that can run, or the first reason why it cannot.
    pub fn read(path: &Path, text: &str) -> Result<Self, Diagnostic> {
        Document::parse(text).and_then(|document| Self::of(&document)).map_err(|fault| fault.in_file(path, text))
    }

    fn of(document: &Document) -> Result<Self, Fault> {
        let root = document.root();
        match root.name() {
            "SCRATCHPROGRAM" => {
                let blocks = Blocks::of(root)?;
                blocks.check().map_err(|message| root.fault(message))?;
                Ok(Self::Blocks(blocks))
            }
            "FSM" => Automaton::of(root).map(Self::Automaton),
            "FLOWCHART" => Flowchart::of(root).map(Self::Flowchart),
            _ => Err(root.unexpected()),
        }
    }

    pub fn java(&self, purpose: Purpose) -> Listing {
        match self {
            Self::Blocks(blocks) => blocks.java(purpose),
            Self::Automaton(automaton) => automaton.java(purpose),
            Self::Flowchart(flowchart) => flowchart.java(purpose),
        }
    }

    /// What is unfinished, and where.
    fn warnings(&self) -> Vec<(Option<PartId>, Message)> {
        match self {
            Self::Blocks(_) => Vec::new(),
            Self::Automaton(automaton) => automaton.warnings(),
            Self::Flowchart(flowchart) => flowchart.warnings(),
        }
    }
}

/// A picture as the compiler gets it.
pub(crate) struct Translated {
    /// The Java, under the picture's own path.
    pub file: Arc<SourceFile>,
    pub listing: Listing,
    pub warnings: Vec<Diagnostic>,
}

pub(crate) fn translate(path: &Path, text: &str) -> Result<Translated, Diagnostic> {
    let visual = Visual::read(path, text)?;
    let listing = visual.java(Purpose::Running);
    let translation = Translation { original: text.to_owned(), part_names: listing.part_names() };
    let file = Arc::new(SourceFile::translated(path, listing.text(), translation));
    let warning = |(part, message): (Option<PartId>, Message)| {
        let bytes = part.and_then(|part| listing.spot(part)).map_or(0..0, |spot| spot.bytes);
        message.in_file(&file, bytes).warning()
    };
    let warnings = visual.warnings().into_iter().map(warning).collect();
    Ok(Translated { file, listing, warnings })
}

/// The text of a `.ham` file with Java that does what the picture does.
pub(crate) fn convert(path: &Path, text: &str, language: Language) -> Result<String, Diagnostic> {
    Ok(format!("/*imperative program*/{}", Visual::read(path, text)?.java(Purpose::Reading(language)).text()))
}
