//! `hamster show`: draws a territory.

use std::path::PathBuf;

use super::{Console, Failure, Status, help, say};
use crate::diagnostic::text;
use crate::source::Disk;
use crate::territory::Territory;

#[derive(clap::Args)]
#[command(
    about = say("Ein Territorium zeichnen", "Draw a territory"),
    after_help = help::examples(&[
        ("hamster show feld.ter", say("im Terminal", "in the terminal")),
        ("hamster show feld.ter --output feld.svg", say("als Bild für ein Arbeitsblatt", "as a picture for a worksheet")),
    ]),
)]
pub(super) struct Show {
    #[arg(value_name = say("TERRITORIUM", "TERRITORY"), help = say("Eine .ter-Datei", "A .ter file"))]
    territory: PathBuf,
}

impl Show {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let (territory, warnings) = Territory::read_from(&self.territory, &Disk)?;
        warnings.iter().for_each(|warning| console.report(warning));
        let hamster = territory.hamster().description();
        console.print_styled(territory.drawing().coloured());
        console.say(&text!("Der Hamster steht {hamster}.", "The hamster stands {hamster}."; hamster));
        Ok(Status::Success)
    }
}
