//! A word of `required` or `forbidden`: what it names, and where a program uses it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Code;
use crate::diagnostic::Place;
use crate::java::Outline;
use crate::java::syntax::words::{Word, WordKind, keywords, words};
use crate::source::SourceFile;

/// The hamster's library has most things twice, and a rule means both.
const TRANSLATIONS: [(&str, &str); 24] = [
    ("vor", "move"),
    ("linksUm", "turnLeft"),
    ("nimm", "pickGrain"),
    ("gib", "putGrain"),
    ("vornFrei", "frontIsClear"),
    ("kornDa", "grainAvailable"),
    ("maulLeer", "mouthEmpty"),
    ("schreib", "write"),
    ("liesZahl", "readNumber"),
    ("liesZeichenkette", "readString"),
    ("getReihe", "getRow"),
    ("getSpalte", "getColumn"),
    ("getBlickrichtung", "getDirection"),
    ("getAnzahlKoerner", "getNumberOfGrains"),
    ("getAnzahlHamster", "getNumberOfHamsters"),
    ("getStandardHamster", "getDefaultHamster"),
    ("getAnzahlReihen", "getNumberOfRows"),
    ("getAnzahlSpalten", "getNumberOfColumns"),
    ("mauerDa", "wall"),
    ("getKachel", "getTile"),
    ("Territorium", "Territory"),
    ("MauerDaException", "WallInFrontException"),
    ("KachelLeerException", "TileEmptyException"),
    ("MaulLeerException", "MouthEmptyException"),
];
/// Each begins a statement, which has to run.
const STATEMENTS: [&str; 9] = ["for", "while", "do", "if", "switch", "try", "return", "throw", "assert"];
/// A branch need not be taken, since the cases may never lead there.
const BRANCHES: [&str; 5] = ["else", "catch", "finally", "case", "default"];
/// The lexer takes these for names.
const CONTEXTUAL_KEYWORDS: [&str; 4] = ["var", "record", "yield", "sealed"];
/// A program that uses a word more often is not searched further.
const MAX_USES: usize = 200;

#[derive(Clone)]
pub(in crate::grade) struct Term {
    text: String,
    /// Where `exercise.toml` has it.
    pub place: Place,
}

pub(super) struct Use {
    pub name: String,
    pub place: Place,
    pub extent: Extent,
}

/// The code of which some has to run for a use to count.
pub(super) enum Extent {
    Within(Place),
    /// The innermost expression around a name.
    Around(Place),
    /// The first, or the second if the first has no code of its own, as a field or the `break` of an `if` may not.
    WithinOr(Place, Place),
    /// An interface has no code, so it counts if the program needs it.
    Interface(String),
}

impl Term {
    pub fn new(text: &str, place: Place) -> Self {
        Self { text: text.split_whitespace().collect::<Vec<_>>().join(" ").trim_end_matches("()").to_owned(), place }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn is_thread(&self) -> bool {
        matches!(&*self.text, "Thread" | "java.lang.Thread")
    }

    /// Whether it can be told only in format 2.
    pub fn is_syntax(&self) -> bool {
        self.text.starts_with("new ") || keywords().chain(CONTEXTUAL_KEYWORDS).any(|keyword| keyword == self.text)
    }

    pub(super) fn uses(&self, code: &Code, is_format_1: bool) -> Vec<Use> {
        let mut uses = Vec::new();
        let mut add = |name: &str, place: &Place| {
            uses.push(Use { name: name.to_owned(), place: place.clone(), extent: Extent::Around(place.clone()) });
        };
        let rule = if is_format_1 { self.text.clone() } else { in_german(&self.text) };
        for method in code.methods() {
            if let Some(class) = rule.strip_prefix("new ").filter(|_| !is_format_1) {
                let class = simple(class);
                let creations = method.creations.iter().filter(|(classes, _)| classes.iter().any(|it| it == class));
                // A constructor's `super(…)` creates nothing more.
                creations.filter(|(_, place)| !is_delegation(place)).for_each(|(_, place)| add(&self.text, place));
                continue;
            }
            let user_calls = if is_format_1 { &[][..] } else { &method.user_calls };
            for (name, place) in method.library_calls.iter().chain(user_calls) {
                let is_the_hamsters = ["Hamster.", "Territory."].iter().any(|class| name.starts_with(class));
                if is_part_of(&self.text, name)
                    || !is_format_1 && is_the_hamsters && is_part_of(&rule, &in_german(name))
                {
                    add(name, place);
                }
            }
        }
        if !is_format_1 && (self.is_syntax() && !self.text.contains(' ') || self.text.contains('.') || self.is_class())
        {
            let mut files: Vec<&Place> = code.compiled.outline.classes.iter().map(|(_, place)| place).collect();
            files.sort_by_key(|place| place.file.path());
            files.dedup_by_key(|place| place.file.path());
            files.iter().for_each(|place| self.find_in_text(&place.file, code, &mut uses));
        }
        uses.truncate(MAX_USES);
        uses
    }

    fn is_class(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    /// Finds keywords, and what is named without a call: `Math.PI`, or `Runnable` behind `implements`.
    fn find_in_text(&self, file: &Arc<SourceFile>, code: &Code, uses: &mut Vec<Use>) {
        let (all, wanted) = (words(file.text()), words(&self.text));
        let place = |range| Place { file: file.clone(), range };
        let mut is_import = false;
        for (index, word) in all.iter().enumerate() {
            is_import = word.text == "import" || is_import && word.text != ";";
            let is_match = all[index..].iter().map(|it| it.text).take(wanted.len()).eq(wanted.iter().map(|it| it.text));
            if !is_match || is_import && word.text != "import" || !code.entrant.is_learners(&place(word.range())) {
                continue;
            }
            let (own, block) = (place(word.start..statement_end(&all, index)), place(block_around(&all, index)));
            let header = header_around(&all, index);
            // A class may have no code of its own, so creating one of its objects counts too.
            let creations = code.methods().flat_map(|method| &method.creations);
            for (_, at) in creations
                .filter(|(classes, _)| header.is_some_and(|(_, name)| classes.iter().any(|it| it == name.text)))
            {
                uses.push(Use {
                    name: self.text.clone(),
                    place: place(word.range()),
                    extent: Extent::Around(at.clone()),
                });
            }
            let extent = match word.text {
                _ if let Some((keyword, name)) = header => match keyword.text {
                    "interface" => Extent::Interface(name.text.to_owned()),
                    _ => Extent::Within(place(own.range.start.min(keyword.start)..own.range.end)),
                },
                keyword if STATEMENTS.contains(&keyword) => Extent::Within(own),
                keyword if BRANCHES.contains(&keyword) => Extent::Within(block),
                _ if file.text()[own.range.clone()].ends_with('}') => Extent::Within(own),
                _ => Extent::WithinOr(own, block),
            };
            uses.push(Use { name: self.text.clone(), place: place(word.range()), extent });
            if uses.len() >= MAX_USES {
                return;
            }
        }
    }

    /// `Err` if it names nothing, with the likeliest word that was meant. `own` are the names in the teacher's files.
    pub fn verify(&self, own: &BTreeSet<String>) -> Result<(), Option<String>> {
        let (prefix, name) = self.text.strip_prefix("new ").map_or(("", &*self.text), |class| ("new ", class));
        let parts: Vec<&str> =
            name.split('.').skip_while(|part| name.contains('.') && !part.starts_with(char::is_uppercase)).collect();

        let classes = || Outline::library().filter(|(class, _)| !class.starts_with("hamster.internal"));
        let is_class = |name: &str| classes().any(|(class, _)| simple(class) == name);
        let library_and_own = || {
            let mut names: Vec<&str> = own.iter().map(String::as_str).collect();
            for (class, _) in classes() {
                names.push(simple(class));
            }
            names
        };
        let (front, nearest) = match parts[..] {
            _ if self.is_syntax() && prefix.is_empty() => return Ok(()),
            [] => return Err(None),
            [name] if own.contains(name) || is_class(name) => return Ok(()),
            [name] if prefix.is_empty() && name.starts_with(char::is_lowercase) => {
                let sources = || classes().map(|(_, source)| source);
                if sources().any(|source| source.contains(&format!(" {name}("))) {
                    return Ok(());
                }
                let known: Vec<&'static str> = keywords().chain(sources().flat_map(members)).collect();
                (String::new(), nearest(name, [known, library_and_own()].concat()))
            }
            [class, member, ..] if is_class(class) => {
                let is_wanted =
                    |name: &str| name == class || class == "Hamster" && matches!(name, "IHamster" | "Thread");
                let sources = classes().filter(|(name, _)| is_wanted(simple(name)));
                let known: Vec<&str> = sources.flat_map(|(_, source)| members(source)).collect();
                if known.contains(&member) {
                    return Ok(());
                }
                (format!("{class}."), nearest(member, known))
            }
            [class, member, ..] if own.contains(class) && own.contains(member) => return Ok(()),
            [class, member, ..] if own.contains(class) => {
                (format!("{class}."), nearest(member, own.iter().map(String::as_str).collect()))
            }
            [class, ref rest @ ..] => {
                let rest: String = rest.iter().map(|part| format!(".{part}")).collect();
                (
                    String::new(),
                    nearest(class, [library_and_own(), Vec::<&'static str>::from_iter(keywords())].concat())
                        .map(|class| class + &rest),
                )
            }
        };
        Err(nearest.map(|word| format!("{prefix}{front}{word}")))
    }
}

fn simple(class: &str) -> &str {
    class.rsplit('.').next().unwrap_or(class)
}

/// The names that a class of the library declares or calls, roughly.
fn members(source: &str) -> impl Iterator<Item = &str> {
    let words = words(source);
    let is_member =
        |pair: &&[Word]| pair[0].kind == WordKind::Name && matches!(pair[1].text, "(" | "=" | "{" | "<" | ",");
    words
        .windows(2)
        .filter(is_member)
        .map(|pair| pair[0].text)
        .filter(|name| !name.contains('$'))
        .collect::<Vec<_>>()
        .into_iter()
}

fn nearest(word: &str, known: Vec<&str>) -> Option<String> {
    let lower = word.to_lowercase();
    let distances = known.into_iter().map(|other| (strsim::damerau_levenshtein(&lower, &other.to_lowercase()), other));
    distances
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= word.len().div_ceil(3))
        .map(|(_, it)| it.to_owned())
}

fn in_german(name: &str) -> String {
    fn german(part: &str) -> &str {
        TRANSLATIONS.iter().find(|(_, english)| *english == part).map_or(part, |(german, _)| german)
    }
    name.split('.').map(german).collect::<Vec<_>>().join(".")
}

fn is_delegation(place: &Place) -> bool {
    let text = &place.file.text()[place.range.clone()];
    words(text).first().is_some_and(|word| matches!(word.text, "super" | "this"))
}

/// Whether `rule` names the method `Class.method`, its class, or both, with or without a package.
fn is_part_of(rule: &str, call: &str) -> bool {
    let ends_with =
        |long: &str, short: &str| long.strip_suffix(short).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
    let class = call.rsplit_once('.').map_or(call, |(class, _)| class);
    [call, class].into_iter().any(|name| ends_with(name, rule) || ends_with(rule, name))
}

/// The keyword and the name of the class or interface in whose head a word stands.
fn header_around<'w>(words: &[Word<'w>], index: usize) -> Option<(Word<'w>, Word<'w>)> {
    let is_bound = |word: &Word| matches!(word.text, "{" | "}" | ";" | "(");
    let start = words[..index].iter().rposition(is_bound).map_or(0, |bound| bound + 1);
    let end = words[index..].iter().position(is_bound).map_or(words.len(), |bound| index + bound);
    let declares = |pair: &&[Word]| matches!(pair[0].text, "class" | "interface") && pair[1].kind == WordKind::Name;
    words[start..end].windows(2).find(declares).map(|pair| (pair[0], pair[1]))
}

/// The end of the statement or declaration in which a word stands.
fn statement_end(words: &[Word], index: usize) -> usize {
    let (mut braces, mut parentheses) = (0, 0);
    let ends = |word: &&Word| {
        braces += i32::from(word.text == "{") - i32::from(word.text == "}");
        parentheses = (parentheses + i32::from(word.text == "(") - i32::from(word.text == ")")).max(0);
        braces <= 0 && parentheses == 0 && matches!(word.text, ";" | "}")
    };
    words[index..].iter().find(ends).unwrap_or(&words[words.len() - 1]).range().end
}

/// From the brace before a word to its partner, or the whole text.
fn block_around(words: &[Word], index: usize) -> std::ops::Range<usize> {
    let unmatched = |opens: &'static str, closes: &'static str| {
        let mut depth = 0;
        move |word: &&Word| {
            depth += i32::from(word.text == opens) - i32::from(word.text == closes);
            depth > 0
        }
    };
    let start = words[..index].iter().rev().find(unmatched("{", "}")).map_or(0, |word| word.start);
    start..words[index..].iter().find(unmatched("}", "{")).unwrap_or(&words[words.len() - 1]).range().end
}
