//! `hamster binary` and `hamster power`.

use super::{Console, Failure, Status, help, numbers, say};
use crate::diagnostic::{Text, text};
use crate::exercises::recursion::{binary, power};

#[derive(clap::Args)]
#[command(
    about = say("Eine Zahl rekursiv ins Dualsystem umrechnen", "Write a number in binary, by recursion"),
    after_help = help::examples(&[("hamster binary 23", "10111")]),
)]
pub(super) struct Binary {
    #[arg(allow_hyphen_values = true, value_name = say("ZAHL", "NUMBER"), help = say(
        "Eine ganze Zahl ab 0; fehlt sie, wird sie eingelesen",
        "A whole number from 0; without it, standard input is read",
    ))]
    number: Option<String>,
}

impl Binary {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let [word] = numbers::words([self.number], [text!("Zahl", "Number")], console)?;
        console.print(binary(word.trim().parse().map_err(|_| no_whole_number(&word, 0, u64::MAX))?));
        Ok(Status::Success)
    }
}

#[derive(clap::Args)]
#[command(
    about = say("Eine Potenz rekursiv berechnen", "Compute a power, by recursion"),
    after_help = help::examples(&[("hamster power 2.0 3", "8"), ("hamster power 2,0 -3", "0.125")]),
)]
pub(super) struct Power {
    #[arg(allow_hyphen_values = true, value_name = say("BASIS", "BASE"), help = say(
        "Eine Zahl mit Komma oder Punkt; fehlen beide Zahlen, werden sie eingelesen",
        "A number with a decimal point or comma; without the two numbers, standard input is read",
    ))]
    base: Option<String>,

    #[arg(allow_hyphen_values = true, help = say("Eine ganze Zahl", "A whole number"))]
    exponent: Option<String>,
}

impl Power {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let questions = [text!("Basis", "Base"), text!("Exponent", "Exponent")];
        let [base, exponent] = numbers::words([self.base, self.exponent], questions, console)?;
        let number = base.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
        let base = number.ok_or_else(|| {
            text!("`{base}` ist keine Zahl wie 2,5 oder -3.", "`{base}` is not a number such as 2.5 or -3.")
        })?;
        let exponent = exponent.trim().parse().map_err(|_| no_whole_number(&exponent, i32::MIN, i32::MAX as u64))?;
        console.print(readable(power(base, exponent)));
        Ok(Status::Success)
    }
}

fn no_whole_number(word: &str, least: i32, most: u64) -> Text {
    text!(
        "`{word}` ist keine ganze Zahl von {least} bis {most}.",
        "`{word}` is not a whole number from {least} to {most}."
    )
}

/// Plain digits, unless those would be a long row of zeros.
fn readable(number: f64) -> String {
    if number == 0.0 || (1e-10..1e21).contains(&number.abs()) { number.to_string() } else { format!("{number:e}") }
}
