//! What could stand in place of the word at the caret. The checker meets a marker there, and says what is in reach.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Subject, purposes, reference};
use crate::diagnostic::Text;
use crate::java::check::{MARKER, Provenance, Question, Symbol, SymbolKind};
use crate::java::syntax::words::{self, Word, WordKind};
use crate::source::Sources;

/// Shorter words would open the list at almost every keystroke.
const SHORTEST_UNASKED: usize = 2;
const MOST_OFFERS: usize = 200;

/// What each keyword is completed to. The caret waits at the `|`, and a tab is one level of indentation.
const STATEMENTS: [(&str, &str); 10] = [
    ("if", "if (|) {\n\t\n}"),
    ("else", "else {\n\t|\n}"),
    ("while", "while (|) {\n\t\n}"),
    ("for", "for (int i = 0; i < |; i++) {\n\t\n}"),
    ("do", "do {\n\t|\n} while ();"),
    ("switch", "switch (|) {\n\t\n}"),
    ("try", "try {\n\t|\n} catch (Exception e) {\n\t\n}"),
    ("return", "return|;"),
    ("break", "break;|"),
    ("continue", "continue;|"),
];
const TYPES: [&str; 5] = ["int", "boolean", "double", "char", "long"];
const VALUES: [&str; 6] = ["true", "false", "null", "new", "this", "super"];
const OF_MEMBERS: [&str; 12] = [
    "void",
    "class",
    "extends",
    "implements",
    "interface",
    "import",
    "public",
    "private",
    "protected",
    "static",
    "final",
    "throws",
];
const BEFORE_A_CLASS: [&str; 5] = ["new", "extends", "implements", "throws", "instanceof"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum OfferKind {
    Variable,
    Method,
    Class,
    Keyword,
}

#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub label: String,
    /// The parameters and the type.
    pub detail: String,
    pub purpose: Text,
    pub kind: OfferKind,
    /// Takes the place of the word.
    pub insert: String,
    /// Where in that the caret then stands.
    pub caret: usize,
}

/// What the words around the caret allow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    Statement,
    Value,
    Member,
    Class,
    BetweenMembers,
}

/// The word, and the offers for it with the likeliest first. Unless `is_asked`, nothing is offered where the word is
/// likely to be new or finished.
pub(crate) fn complete(subject: Subject, caret: usize, is_asked: bool) -> Option<(Range<usize>, Vec<Offer>)> {
    let (text, word) = (subject.text, subject.word_around(caret));
    let typed = text.get(word.start..caret)?;
    let earlier = words::words(&text[..word.start]);
    let previous = earlier.last().map_or(";", |word| word.text);
    let is_long_enough = previous == "." || typed.chars().count() >= SHORTEST_UNASKED;
    let is_wanted = is_long_enough
        && word.end == caret
        && !names_something_new(text, &earlier, word.start)
        && !words::keywords().any(|it| it == typed);
    if !(is_asked || is_wanted) || typed.starts_with(char::is_numeric) || previous == "::" || subject.is_prose(caret) {
        return None;
    }
    let rest_of_line = text[word.end..].lines().next().unwrap_or_default().trim();
    let marked =
        [&text[..word.start], MARKER, if rest_of_line.starts_with('(') { "" } else { "()" }, &text[word.end..]]
            .concat();
    let lower = typed.to_lowercase();
    let answer = Subject { text: &marked, ..subject }.ask(Question::Completion(word.start as u32, lower.clone()));
    let position = match previous {
        "." if answer.is_in_code => Position::Member,
        "." => return None,
        _ if BEFORE_A_CLASS.contains(&previous) => Position::Class,
        _ if !answer.is_in_code => Position::BetweenMembers,
        ";" | "{" | "}" | ")" | "else" | "do" | "->" | ":" if !is_in_parentheses(&earlier) => Position::Statement,
        _ => Position::Value,
    };
    let mut symbols = answer.symbols;
    // A lambda's body may be a command too.
    symbols.retain(|symbol| symbol.ty != "void" || position != Position::Value || previous == "->");
    symbols.retain(|symbol| {
        symbol.name != "main" && (position != Position::Class || matches!(symbol.kind, SymbolKind::Class(_)))
    });
    if !is_asked && symbols.iter().any(|symbol| symbol.name == typed && symbol.kind != SymbolKind::Method) {
        return None;
    }
    let ranked = symbols.iter().map(|symbol| (rank(symbol), symbol_offer(symbol, &answer.sources, rest_of_line)));
    let line = &text[text[..word.start].rfind('\n').map_or(0, |end| end + 1)..word.start];
    let keywords = keyword_offers(position, &lower, &line[..line.len() - line.trim_start().len()], rest_of_line);
    let mut offers: Vec<_> = ranked.chain(keywords.map(|offer| (KEYWORD_RANK, offer))).collect();
    offers.sort_by_key(|(rank, offer)| (offer.label != typed, !offer.label.starts_with(typed), *rank));
    let mut seen = FxHashSet::default();
    let offers = offers
        .into_iter()
        .map(|(_, offer)| offer)
        .filter(|offer| seen.insert((offer.label.clone(), offer.detail.clone())));
    let offers: Vec<_> = offers.take(MOST_OFFERS).collect();
    (!offers.is_empty()).then_some((word, offers))
}

/// Whether a type stands in front of the word in its line.
fn names_something_new(text: &str, earlier: &[Word], start: usize) -> bool {
    let Some(previous) = earlier.last().filter(|word| !text[word.start..start].contains('\n')) else { return false };
    let follows_directly = |before: &Word| before.range().end == previous.start;
    match previous.text {
        "]" => earlier.iter().nth_back(1).is_some_and(|before| before.text == "["),
        ">" => earlier
            .iter()
            .nth_back(1)
            .is_some_and(|before| follows_directly(before) && before.text.starts_with(char::is_uppercase)),
        "void" | "class" | "interface" | "enum" | "byte" | "short" | "float" => true,
        other => TYPES.contains(&other) || previous.kind == WordKind::Name,
    }
}

fn is_in_parentheses(earlier: &[Word]) -> bool {
    super::parameters::open_parentheses(earlier).next().is_some()
}

const KEYWORD_RANK: u8 = 2;

fn rank(symbol: &Symbol) -> u8 {
    match (symbol.provenance, symbol.kind) {
        (Provenance::User, SymbolKind::Local | SymbolKind::Field) => 0,
        (Provenance::User, SymbolKind::Method) => 1,
        (Provenance::Hamster, SymbolKind::Method) if purposes::is_english(&symbol.name) => 3,
        (Provenance::Hamster, SymbolKind::Method) => 1,
        (Provenance::User | Provenance::Hamster, _) => 4,
        _ if purposes::of_library(symbol).is_some() => 5,
        (Provenance::Library, _) => 6,
        (Provenance::Commonplace, _) => 7,
    }
}

/// A call is written ready to run. The caret waits between its parentheses if it takes arguments.
fn symbol_offer(symbol: &Symbol, sources: &Sources, rest_of_line: &str) -> Offer {
    let (kind, detail, tail) = match symbol.kind {
        SymbolKind::Method | SymbolKind::Constructor => {
            let tail = match rest_of_line {
                rest if rest.starts_with('(') => "",
                "" | "}" if symbol.ty == "void" => "();",
                _ => "()",
            };
            let result = if symbol.ty == "void" { String::new() } else { format!(": {}", symbol.ty) };
            (OfferKind::Method, format!("({}){result}", symbol.parameters.join(", ")), tail)
        }
        SymbolKind::Class(_) | SymbolKind::TypeVariable => (OfferKind::Class, String::new(), ""),
        SymbolKind::Local | SymbolKind::Field | SymbolKind::Label => {
            (OfferKind::Variable, format!(": {}", symbol.ty), "")
        }
    };
    let caret = symbol.name.len() + if symbol.parameters.is_empty() { tail.len() } else { tail.len().min(1) };
    Offer {
        label: symbol.name.to_string(),
        detail,
        purpose: purposes::of(symbol, sources),
        kind,
        insert: format!("{}{tail}", symbol.name),
        caret,
    }
}

fn keyword_offers(position: Position, typed: &str, margin: &str, rest_of_line: &str) -> impl Iterator<Item = Offer> {
    let plain: &[&[&str]] = match position {
        Position::Statement => &[&TYPES, &VALUES[3..]],
        Position::Value => &[&VALUES, &TYPES],
        Position::BetweenMembers => &[&OF_MEMBERS, &TYPES],
        Position::Class => &[&TYPES],
        Position::Member => &[],
    };
    let statements = STATEMENTS.into_iter().filter(move |_| position == Position::Statement);
    let all = statements.chain(plain.concat().into_iter().map(|keyword| (keyword, keyword)));
    all.filter(move |(keyword, _)| keyword.starts_with(typed)).map(move |(keyword, shape)| {
        let shape = if matches!(rest_of_line, "" | "}") { shape } else { keyword };
        let code = shape.replace('\t', "    ").replace('\n', &format!("\n{margin}"));
        Offer {
            label: keyword.to_owned(),
            detail: if shape.contains('\n') {
                shape[keyword.len()..].replace("\n\t|\n", " … ").replace("\n\t\n", " … ").replace('|', "…")
            } else {
                String::new()
            },
            purpose: reference::topic_of(keyword).map(reference::Topic::summary).unwrap_or_default(),
            kind: OfferKind::Keyword,
            caret: code.find('|').unwrap_or(code.len()),
            insert: code.replace('|', ""),
        }
    })
}
