//! Java that stands for a picture program. Its user has never seen it, so messages name parts instead of lines.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::{SourceFile, Sources};

#[derive(Debug, Default)]
pub(crate) struct Translation {
    /// The text of the picture's own file.
    pub original: String,
    /// By line.
    pub part_names: BTreeMap<u32, PartName>,
}

/// Such as "State `z1`".
#[derive(Clone, Debug)]
pub(crate) struct PartName {
    pub german: String,
    pub english: String,
}

impl SourceFile {
    pub fn translated(path: &Path, text: &str, translation: Translation) -> Self {
        Self { translation: Some(translation), ..Self::new(path, text) }
    }

    pub fn translation(&self) -> Option<&Translation> {
        self.translation.as_ref()
    }

    /// The block, state or box that the byte at `offset` stands for.
    pub fn part_name(&self, offset: usize) -> Option<&PartName> {
        self.translation.as_ref()?.part_names.get(&self.line_of(offset))
    }
}

impl From<Arc<SourceFile>> for Sources {
    fn from(file: Arc<SourceFile>) -> Self {
        Self(vec![file])
    }
}
