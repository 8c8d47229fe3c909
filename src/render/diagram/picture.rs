//! Blocks, automata and flowcharts, drawn as themselves.

use std::path::Path;

use super::scene::{Diagram, Frame, Part};
use super::{automaton, blocks, flowchart};
use crate::diagnostic::{Diagnostic, Language};
use crate::visual::{Listing, PartId, Purpose, Spot, Visual};

/// From the text of the file. Its parts stand for lines of the Java that runs in its place.
pub(crate) fn picture(path: &Path, text: &str, language: Language) -> Result<Diagram, Diagnostic> {
    let visual = Visual::read(path, text)?;
    let context = Context { path, listing: visual.java(Purpose::Running), language };
    Ok(match &visual {
        Visual::Blocks(program) => blocks::draw(program, &context),
        Visual::Automaton(automaton) => automaton::draw(automaton, &context),
        Visual::Flowchart(flowchart) => {
            Diagram::column(flowchart.charts.iter().map(|it| flowchart::draw(it, &context)))
        }
    })
}

pub(super) struct Context<'a> {
    path: &'a Path,
    listing: Listing,
    pub language: Language,
}

impl Context<'_> {
    /// What never runs stays untied.
    pub fn tie(&self, part: PartId, frame: Frame, diagram: &mut Diagram) {
        if let Some(Spot { line: Some(line), bytes }) = self.listing.spot(part) {
            diagram.parts.push(Part { frame, file: self.path.to_owned(), line, bytes });
        }
    }
}
