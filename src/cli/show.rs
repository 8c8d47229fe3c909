//! `hamster show`: draws a territory.

use std::path::PathBuf;

use super::pictures::save_picture;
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

    #[arg(short, long, value_name = say("DATEI", "FILE"), help = say(
        "Ein Bild schreiben: DATEI.png oder DATEI.svg",
        "Write a picture: FILE.png or FILE.svg",
    ))]
    output: Option<PathBuf>,
}

impl Show {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let (territory, warnings) = Territory::read_from(&self.territory, &Disk)?;
        warnings.iter().for_each(|warning| console.report(warning));
        if let Some(path) = &self.output {
            return save_picture(path, &territory).map(|()| Status::Success);
        }
        let hamster = territory.hamster().description();
        console.print_styled(territory.drawing().coloured());
        console.say(&text!("Der Hamster steht {hamster}.", "The hamster stands {hamster}."; hamster));
        Ok(Status::Success)
    }
}
