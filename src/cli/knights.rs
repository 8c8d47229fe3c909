//! `hamster knights`: the longest game of four knights.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Console, Failure, Status, help, progress, say};
use crate::diagnostic::{Text, text, write_failure};
use crate::exercises::knights::{Board, BoardError, Ending, Game, Progress, longest_game};
use crate::source::Draft;

const PLIES_SHOWN: usize = 12;

#[derive(clap::Args)]
#[command(
    about = say(
        "Die längste Partie von vier Springern finden und beweisen",
        "Find and prove the longest game of four knights",
    ),
    after_help = help::examples(&[
        ("hamster knights", say("auf dem Schachbrett", "on the chessboard")),
        ("hamster knights --board 5x4 --output game.txt", say("kleiner, mit allen Zügen", "smaller, with every ply")),
    ]),
)]
pub(super) struct Knights {
    #[arg(long, default_value = "8x8", value_name = say("LINIENxREIHEN", "FILESxRANKS"),
        help = say("Die Größe des Bretts", "The size of the board"))]
    board: String,

    #[arg(long, value_name = say("DATEI", "FILE"),
        help = say("Die Partie speichern, einen Halbzug je Zeile", "Save the game, a ply on each line"))]
    output: Option<PathBuf>,

    #[arg(long, default_value_t = 0, value_name = "N", allow_negative_numbers = true,
        help = say("Andere Zahlen ergeben andere längste Partien", "Other numbers give other longest games"))]
    seed: i128,
}

impl Knights {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let board: Board = self.board.parse().map_err(|error| refusal(&self.board, error))?;
        let path = self.output.as_deref();
        // A file that cannot be written shows before the long search, not after it.
        path.map(|path| Draft::create(path).map_err(|error| write_failure(path, &error))).transpose()?;

        let spinner = progress::spinner();
        let show = |progress| spinner.set_message(activity(progress).get(console.language).to_owned());
        let game = longest_game(board, self.seed as u64, show).map_err(|_| {
            text!(
                "Für das Brett {board} reicht der Arbeitsspeicher nicht.",
                "The board {board} does not fit in memory."
            )
        })?;
        spinner.finish_and_clear();

        console.say(&summary(board, &game));
        if let Some(path) = path {
            Draft::create(path).and_then(|draft| write(&game, draft)).map_err(|error| write_failure(path, &error))?;
        }
        Ok(Status::Success)
    }
}

fn write(game: &Game, mut draft: Draft) -> io::Result<()> {
    game.plies.iter().try_for_each(|ply| writeln!(draft, "{ply}"))?;
    draft.finish()
}

fn refusal(board: &str, error: BoardError) -> Text {
    let (squares, files) = (Board::MAX_SQUARES, Board::MAX_FILES);
    match error {
        BoardError::Malformed => text!(
            "`{board}` ist kein Brett. Schreibe Linien x Reihen, etwa `8x8`.",
            "`{board}` is no board. Write files x ranks, such as `8x8`."
        ),
        BoardError::TooSmall => text!(
            "Das Brett {board} ist zu klein: Die Springer brauchen mindestens 4 Linien und 2 Reihen.",
            "The board {board} is too small: the knights need at least 4 files and 2 ranks."
        ),
        BoardError::TooLarge => text!(
            "Das Brett {board} ist zu groß für den Arbeitsspeicher. Die Grenze liegt bei {squares} Feldern.",
            "The board {board} is too large to fit in memory. The limit is {squares} squares."
        ),
        BoardError::TooWide => text!(
            "Das Brett {board} ist zu breit. Die Grenze liegt bei {files} Linien, von a bis z.",
            "The board {board} is too wide. The limit is {files} files, from a to z."
        ),
    }
}

fn activity(progress: Progress) -> Text {
    match progress {
        Progress::Exploring => text!("Stellungen suchen", "Finding the positions"),
        Progress::Assigning { positions_left: left } => {
            text!("Stellungen ohne Nachfolger: {left}", "Positions without a successor: {left}")
        }
        Progress::Joining { cycles_left: left } => {
            text!("Kreise verbinden: noch {left}", "Joining cycles: {left} left")
        }
        Progress::Checking => text!("Partie und Beweis prüfen", "Checking the game and the proof"),
    }
}

fn summary(board: Board, game: &Game) -> Text {
    let (plies, bound) = (game.plies.len(), game.upper_bound);
    let title = if game.is_proved_longest() {
        text!("Längste Partie", "Longest game")
    } else {
        text!("Beste gefundene Partie", "Best game found")
    };
    let ending = match game.ending {
        Ending::Capture => text!("schlägt einen Springer", "captures a knight"),
        Ending::Repetition => text!("wiederholt eine Stellung", "repeats a position"),
    };
    let first = game.plies.iter().take(PLIES_SHOWN).map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let more = if plies > PLIES_SHOWN { " …" } else { "" };
    text!(
        "{title} auf {board}: {plies} Halbzüge\nBewiesene obere Schranke: {bound}\nErste Züge: {first}{more}\nDer letzte Halbzug {ending}.",
        "{title} on {board}: {plies} plies\nProved upper bound: {bound}\nFirst moves: {first}{more}\nThe last ply {ending}.";
        title, ending
    )
}
