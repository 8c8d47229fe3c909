//! Numbers that come as arguments or, where there are none, from standard input.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::Console;
use crate::diagnostic::{Text, text};
use crate::source::decode;

/// Keeps an input without line ends from filling the memory.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// One word for each question: the arguments, or if all are missing, the words of standard input.
pub(super) fn words<const N: usize>(
    arguments: [Option<String>; N],
    questions: [Text; N],
    console: &Console,
) -> Result<[String; N], Text> {
    let mut words: Vec<String> = arguments.into_iter().flatten().collect();
    if words.is_empty() {
        while let Some(line) = questions.get(words.len()).map(|question| ask(question, console)).transpose()?.flatten()
        {
            words.extend(line.split_whitespace().map(str::to_owned));
        }
    }
    words.try_into().map_err(|words: Vec<String>| match (questions.into_iter().nth(words.len()), words.get(N)) {
        (Some(missing), _) => text!("Es fehlt eine Zahl: {missing}.", "A number is missing: {missing}."; missing),
        (None, extra) => {
            let extra = extra.map_or("", String::as_str);
            text!("`{extra}` ist eine Angabe zu viel.", "`{extra}` is one word too many.")
        }
    })
}

/// The next line of standard input, or nothing at its end. Only a person at a terminal sees the question.
pub(super) fn ask(question: &Text, console: &Console) -> Result<Option<String>, Text> {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "{}: ", question.get(console.language)).ok();
    }
    let mut line = Vec::new();
    match io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
        Ok(0) => Ok(None),
        Ok(length) if length as u64 == MAX_LINE_BYTES => Err(text!(
            "Eine Zeile der Eingabe ist länger als die Grenze von 1 MiB.",
            "A line of the input is over the limit of 1 MiB."
        )),
        Ok(_) => Ok(Some(decode(&line))),
        Err(error) => Err(text!("Die Eingabe lässt sich nicht lesen: {error}", "The input cannot be read: {error}")),
    }
}
