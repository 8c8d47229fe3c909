//! Sentences in both languages, written side by side.

use std::fmt::Display;

/// The language of messages. What a program can observe never depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `--lang de`
    German,
    /// `--lang en`
    #[default]
    English,
}

impl Language {
    pub(crate) fn pick<T>(self, german: T, english: T) -> T {
        match self {
            Language::German => german,
            Language::English => english,
        }
    }
}

/// One sentence in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Text {
    pub german: String,
    pub english: String,
}

impl Text {
    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.german, &self.english)
    }
}

/// What can fill a gap in a message: a [`Text`], or anything that reads the same in both languages.
pub(crate) trait Localise {
    fn localise(&self, language: Language) -> String;
}

impl Localise for Text {
    fn localise(&self, language: Language) -> String {
        self.get(language).to_owned()
    }
}

impl<T: Display> Localise for T {
    fn localise(&self, _: Language) -> String {
        self.to_string()
    }
}

/// `text!("Zeile {line}", "line {line}")`. Gaps that are themselves a [`Text`] are named
/// behind a semicolon: `text!("in {place}", "in {place}"; place)`.
macro_rules! text {
    ($german:literal, $english:literal $(; $($gap:ident),*)? $(,)?) => {
        $crate::diagnostic::Text {
            german: $crate::diagnostic::text!(@in German $german $($($gap)*)?),
            english: $crate::diagnostic::text!(@in English $english $($($gap)*)?),
        }
    };
    (@in $language:ident $sentence:literal $($gap:ident)*) => {{
        $(
            #[allow(unused_variables)]
            let $gap = $crate::diagnostic::Localise::localise(&$gap, $crate::diagnostic::Language::$language);
        )*
        format!($sentence)
    }};
}
pub(crate) use text;

/// Defines a function for each message. Its name, with `-` for `_`, is the message's stable code.
///
/// ```text
/// catalogue! {
///     missing_brace(line) {
///         "Hier fehlt `}}`.", "A `}}` is missing here.";
///         help "Sie schließt Zeile {line}.", "It closes line {line}."
///     }
/// }
/// ```
///
/// `NAMES` lists the functions, so that a test can demand a snapshot of each.
macro_rules! catalogue {
    ($(
        $(#[$doc:meta])*
        $name:ident($($gap:ident),*) {
            $german:literal, $english:literal $(; help $german_help:literal, $english_help:literal)? $(;)?
        }
    )*) => {
        $(
            $(#[$doc])*
            pub(crate) fn $name($($gap: impl $crate::diagnostic::Localise),*) -> $crate::diagnostic::Message {
                $crate::diagnostic::Message {
                    code: stringify!($name).replace('_', "-"),
                    text: $crate::diagnostic::text!($german, $english; $($gap),*),
                    help: $crate::diagnostic::catalogue!(@help [$($gap),*] $($german_help, $english_help)?),
                }
            }
        )*
        #[cfg(test)]
        #[allow(dead_code)]
        pub(crate) const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
    (@help [$($gap:ident),*]) => { None };
    (@help [$($gap:ident),*] $german:literal, $english:literal) => {
        Some($crate::diagnostic::text!($german, $english; $($gap),*))
    };
}
pub(crate) use catalogue;
