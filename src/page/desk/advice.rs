//! Errors and warnings in the desk's words. Where they name an option of the command line, it names its own control.

use crate::diagnostic::{Diagnostic, Language, Message};
use crate::page::answers;

answers! {
    pub(super) struct Advice {
        pub text: String,
        /// The ways to split the download that it speaks of.
        splits: Vec<Split>,
    }

    struct Split {
        label: String,
        /// Without a pattern, all is one learner's.
        each: Option<String>,
    }
}

/// A warning with its help.
pub(super) fn advise(Message { text, help, .. }: &Message, language: Language) -> Advice {
    let sentences = std::iter::once(text).chain(help).map(|text| text.get(language));
    reword(&sentences.collect::<Vec<_>>().join(" "), language)
}

/// The first error, with its place and its help.
pub(super) fn explain(errors: &[Diagnostic], language: Language) -> String {
    let Some(error) = errors.first() else { return String::new() };
    let place = match error.place.file.text() {
        "" => String::new(),
        _ => format!("`{}`, {} {}: ", error.file(), language.pick("Zeile", "line"), error.line()),
    };
    let help = error.help(language).map(|help| format!("\n{help}")).unwrap_or_default();
    reword(&format!("{place}{}{help}", error.message(language)), language).text
}

fn reword(sentences: &str, language: Language) -> Advice {
    let (mut text, mut splits) = (String::new(), Vec::new());
    for (index, part) in sentences.split('`').enumerate() {
        let split = Split::chosen_by(part, language);
        text += &match (part, &split) {
            (_, Some(Split { label, .. })) => language.pick(format!("„{label}“"), format!("“{label}”")),
            ("--each", _) => language.pick("das Muster", "the pattern").to_owned(),
            ("--marks", _) => language.pick("„Eigene Punkte“", "“Your points”").to_owned(),
            _ if index % 2 == 1 => format!("`{part}`"),
            _ => part.to_owned(),
        };
        splits.extend(split);
    }
    Advice { text, splits }
}

impl Split {
    fn chosen_by(option: &str, language: Language) -> Option<Self> {
        if option == "--single" {
            return Some(Self {
                label: language.pick("Alles von einer Person", "All from one learner").into(),
                each: None,
            });
        }
        let pattern = option.strip_prefix("--each ")?.trim_matches('"');
        Some(Self {
            label: format!("{} {pattern}", language.pick("Muster", "Pattern")),
            each: Some(pattern.to_owned()),
        })
    }
}
