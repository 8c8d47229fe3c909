//! `hamster nim`: questions about Nim with two colours, and a game of it.

use super::{Console, Failure, Status, help, numbers, say};
use crate::diagnostic::{Text, text};
use crate::exercises::nim::{After, Colour, Move, Piles};

#[derive(clap::Args)]
#[command(
    about = say("Nim mit zwei Farben lösen oder spielen", "Solve or play Nim with two colours"),
    long_about = say(
        "Ein Zug nimmt 1 bis 3 weiße oder 1 bis 2 schwarze Steine. Wer den letzten Stein einer Farbe nimmt, gewinnt.",
        "A move takes 1 to 3 white stones or 1 to 2 black ones. Whoever takes the last stone of a colour wins.",
    ),
    after_help = help::examples(&[
        ("hamster nim two 6 3", "Weiß:2, Schwarz:Nein"),
        ("hamster nim play 11 7", say("gegen den Computer spielen", "play against the computer")),
    ]),
)]
pub(super) struct Nim {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    #[command(about = say("Wie viele weiße Steine gewinnen sofort?", "How many white stones win at once?"))]
    White(WhitePile),
    #[command(about = say("Wie viele Steine jeder Farbe gewinnen sofort?", "How many of each colour win at once?"))]
    One(BothPiles),
    #[command(about = say("Wie viele gewinnen sicher mit dem nächsten Zug?", "How many are sure to win with the next move?"))]
    Two(BothPiles),
    #[command(about = say("Wie viele gewinnen bei perfektem Spiel?", "How many win with perfect play?"))]
    Best(BothPiles),
    #[command(about = say("Gegen einen perfekten Gegner spielen; du beginnst", "Play against perfect play; you begin"))]
    Play(BothPiles),
}

#[derive(clap::Args)]
struct WhitePile {
    #[arg(allow_hyphen_values = true, value_name = say("WEISS", "WHITE"), help = say(
        "Die weißen Steine; ohne Angaben werden die Zahlen eingelesen",
        "The white stones; without arguments, standard input is read",
    ))]
    white: Option<String>,
}

#[derive(clap::Args)]
struct BothPiles {
    #[command(flatten)]
    first: WhitePile,

    #[arg(allow_hyphen_values = true, value_name = say("SCHWARZ", "BLACK"),
        help = say("Die schwarzen Steine", "The black stones"))]
    black: Option<String>,
}

type Parser = fn(&str) -> Result<u128, Text>;

impl BothPiles {
    fn read(self, parse: Parser, console: &Console) -> Result<Piles, Text> {
        let [white, black] = numbers::words([self.first.white, self.black], Colour::BOTH.map(pile_name), console)?;
        Ok(Piles::new(parse(&white)?, parse(&black)?).expect("the parser refuses 0"))
    }
}

impl Nim {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let (piles, question): (_, fn(Piles, Colour) -> Option<u8>) = match self.task {
            Task::White(pile) => {
                let [word] = numbers::words([pile.white], [pile_name(Colour::White)], console)?;
                console.print(answer(Colour::White.take_all(pile_of_any_size(&word)?)));
                return Ok(Status::Success);
            }
            Task::Play(piles) => return play(piles.read(pile, console)?, console),
            Task::One(piles) => (piles, Piles::win_at_once),
            Task::Two(piles) => (piles, Piles::win_in_two),
            Task::Best(piles) => (piles, Piles::win_in_the_end),
        };
        let piles = piles.read(pile_of_any_size, console)?;
        let [white, black] = Colour::BOTH.map(|colour| answer(question(piles, colour)));
        console.print(format_args!("Weiß:{white}\nSchwarz:{black}"));
        Ok(Status::Success)
    }
}

/// The tasks fix these words, in any language.
fn answer(count: Option<u8>) -> String {
    count.map_or("Nein".to_owned(), |count| count.to_string())
}

fn pile_name(colour: Colour) -> Text {
    match colour {
        Colour::White => text!("Weiße Steine", "White stones"),
        Colour::Black => text!("Schwarze Steine", "Black stones"),
    }
}

fn pile(word: &str) -> Result<u128, Text> {
    match word.trim().parse() {
        Ok(0) => Err(text!(
            "Mit 0 Steinen einer Farbe ist das Spiel schon vorbei.",
            "With 0 stones of a colour the game is already over."
        )),
        Ok(stones) => Ok(stones),
        Err(_) if is_digits(word) => Err(text!(
            "Zum Spielen darf eine Zahl höchstens 38 Stellen haben.",
            "For a game, a number may have at most 38 digits."
        )),
        Err(_) => Err(text!("`{word}` ist keine ganze Zahl ab 1.", "`{word}` is not a whole number from 1.")),
    }
}

/// For a large pile every answer repeats after 12 stones, so a smaller one can stand in for it.
fn pile_of_any_size(word: &str) -> Result<u128, Text> {
    if is_digits(word) && word.trim().parse::<u128>().is_err() {
        return Ok(120 + word.trim().bytes().fold(0, |rest, digit| (rest * 10 + u128::from(digit - b'0')) % 12));
    }
    pile(word)
}

fn is_digits(word: &str) -> bool {
    !word.trim().is_empty() && word.trim().bytes().all(|byte| byte.is_ascii_digit())
}

fn play(mut piles: Piles, console: &Console) -> Result<Status, Failure> {
    let rules = text!(
        "Nimm 1 bis 3 weiße Steine (etwa `w 3`) oder 1 bis 2 schwarze (etwa `s 2`), aber nicht mehr, als da sind.",
        "Take 1 to 3 white stones (such as `w 3`) or 1 to 2 black ones (such as `b 2`), but no more than there are."
    );
    console.say(&rules);
    console.say(&text!(
        "Wer den letzten Stein einer Farbe nimmt, gewinnt.",
        "Whoever takes the last stone of a colour wins."
    ));
    loop {
        let [white, black] = Colour::BOTH.map(|colour| piles.stones(colour));
        console.say(&text!("Weiß: {white}, Schwarz: {black}", "White: {white}, black: {black}"));
        let Some(line) = numbers::ask(&text!("Dein Zug", "Your move"), console)? else {
            console.say(&text!("Die Eingabe ist vor dem Spiel zu Ende.", "The input has ended before the game."));
            return Ok(Status::Failed);
        };
        match parse_move(&line).and_then(|chosen| piles.after(chosen)) {
            None => console.say(&rules),
            Some(After::Won) => {
                console.say(&text!("Du hast gewonnen.", "You win."));
                return Ok(Status::Success);
            }
            Some(After::Left(left)) => {
                let reply = left.best_move();
                console.say(&announcement(reply));
                let Some(After::Left(left)) = left.after(reply) else {
                    console.say(&text!("Ich habe gewonnen.", "I win."));
                    return Ok(Status::Success);
                };
                piles = left;
            }
        }
    }
}

fn announcement(Move { colour, count }: Move) -> Text {
    match colour {
        Colour::White => text!("Ich nehme {count} von Weiß.", "I take {count} white."),
        Colour::Black => text!("Ich nehme {count} von Schwarz.", "I take {count} black."),
    }
}

/// A count and the start of a colour's name in either language, in any order: `w 3`, `2 schwarze`, `Weiß:1`.
fn parse_move(line: &str) -> Option<Move> {
    let name: String = line.to_lowercase().chars().filter(|character| character.is_alphabetic()).collect();
    let is_one_of = |names: &[&str]| !name.is_empty() && names.iter().any(|each| each.starts_with(&name));
    let colour = if is_one_of(&["white", "weiße", "weisse", "weißen"]) {
        Colour::White
    } else {
        is_one_of(&["black", "schwarzen"]).then_some(Colour::Black)?
    };
    let count = line.trim_matches(|character: char| !character.is_ascii_digit() && character != '-');
    Some(Move { colour, count: count.parse().ok()? })
}
