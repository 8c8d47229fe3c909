//! The diagram as SVG. It is asked for only when it has changed, while its marks come with every step.

use super::Bench;
use crate::page::{answers, requests};
use crate::render::diagram::Frame;

requests! {
    pub(super) struct DiagramRequest {
        is_dark: bool,
    }
}

answers! {
    pub(super) struct DrawnDiagram {
        svg: String,
        size: [f32; 2],
        parts: Vec<DrawnPart>,
    }

    struct DrawnPart {
        frame: Frame,
        /// For screen readers.
        label: String,
    }
}

impl Bench {
    pub(super) fn diagram(&self, DiagramRequest { is_dark }: DiagramRequest) -> Option<DrawnDiagram> {
        let diagram = self.workbench.diagram()?;
        let parts =
            diagram.parts.iter().zip(diagram.labels()).map(|(part, label)| DrawnPart { frame: part.frame, label });
        Some(DrawnDiagram { svg: diagram.svg(is_dark), size: diagram.size, parts: parts.collect() })
    }

    /// Their colours on paper also stand out on a dark ground.
    pub(super) fn diagram_marks(&self) -> String {
        self.workbench.diagram_marks().iter().map(|mark| mark.svg(false)).collect()
    }
}
