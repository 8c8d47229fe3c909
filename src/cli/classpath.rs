//! The option `--classpath`, which several commands share.

use std::path::PathBuf;

use super::{Failure, say};
use crate::diagnostic::text;

#[derive(clap::Args)]
pub(super) struct Classpath {
    #[arg(long = "classpath", value_name = say("ORDNER", "DIR"), help = say(
        "Auch hier Klassen und Pakete suchen",
        "Look for classes and packages here too",
    ))]
    pub folders: Vec<PathBuf>,
}

impl Classpath {
    /// A misspelt folder would otherwise show up as an unknown class.
    pub fn verify(&self) -> Result<(), Failure> {
        let Some(missing) = self.folders.iter().find(|folder| !folder.is_dir()) else { return Ok(()) };
        let missing = missing.display();
        Err(text!(
            "`--classpath {missing}`: Diesen Ordner gibt es nicht.",
            "`--classpath {missing}`: there is no such folder."
        )
        .into())
    }
}
