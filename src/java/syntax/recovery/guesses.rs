//! Small changes near the failure, of which a trial shows the right one.

use super::repair::Repair;
use super::scene::{Scene, ends_statement, is_brace, spell};
use crate::diagnostic::Problem;
use crate::java::syntax::grammar::Cause;
use crate::java::syntax::messages;
use crate::java::syntax::token::{Kind, unfinished_keyword};

/// How many tokens in front of the failure a misspelt word may stand.
const REACH_OF_WORDS: usize = 60;
/// The same for a token that is missing, extra or wrong.
const REACH_OF_SIGNS: usize = 3;

/// Words of other languages, and Java's for them.
const FOREIGN_WORDS: [(&[&str], &[Kind]); 11] = [
    (&["and", "und"], &[Kind::And]),
    (&["or", "oder"], &[Kind::Or]),
    (&["not", "nicht"], &[Kind::Not]),
    (&["mod"], &[Kind::Percent]),
    (&["elif", "elsif", "elseif"], &[Kind::Else, Kind::If]),
    (&["wenn", "falls", "when"], &[Kind::If]),
    (&["sonst", "ansonsten"], &[Kind::Else]),
    (&["solange"], &[Kind::While]),
    (&["foreach"], &[Kind::For]),
    (&["def", "function", "procedure"], &[Kind::Void]),
    (&["in"], &[Kind::Colon]),
];

const INSERTIONS: [&[Kind]; 14] = [
    &[Kind::CloseParen],
    &[Kind::OpenParen],
    &[Kind::CloseBracket],
    &[Kind::OpenParen, Kind::CloseParen],
    &[Kind::CloseParen, Kind::CloseParen],
    &[Kind::CloseParen, Kind::Semicolon],
    &[Kind::Comma],
    &[Kind::Assign],
    &[Kind::Dot],
    &[Kind::New],
    &[Kind::Greater],
    &[Kind::OpenBracket],
    &[Kind::OpenBrace],
    &[Kind::Semicolon],
];

/// Signs that are typed in place of each other.
const CONFUSIONS: [(&[Kind], &[Kind]); 8] = [
    (&[Kind::Comma, Kind::Colon, Kind::Dot], &[Kind::Semicolon]),
    (&[Kind::Semicolon, Kind::Dot], &[Kind::Comma, Kind::Colon]),
    (&[Kind::Comma, Kind::Arrow], &[Kind::Dot]),
    (&[Kind::Comma], &[Kind::And]),
    (&[Kind::Colon], &[Kind::Slash]),
    (&[Kind::Equal], &[Kind::Assign]),
    (&[Kind::OpenParen, Kind::OpenBracket, Kind::OpenBrace, Kind::Colon], &[Kind::OpenParen, Kind::OpenBrace]),
    (
        &[Kind::CloseParen, Kind::CloseBracket, Kind::CloseBrace],
        &[Kind::CloseParen, Kind::CloseBrace, Kind::CloseBracket],
    ),
];

/// Names near the failure that were perhaps meant as keywords or operators.
pub(super) fn misspelt_words(scene: &Scene<'_>) -> Vec<Repair> {
    let start = scene.statement_start().min(scene.line_around(scene.at).start);
    let words = (start.max(scene.at.saturating_sub(REACH_OF_WORDS))..=scene.at).rev();
    words.filter(|each| scene.kind(*each) == Kind::Identifier).flat_map(|word| respellings(scene, word)).collect()
}

fn respellings(scene: &Scene<'_>, index: usize) -> Vec<Repair> {
    let (word, token) = (scene.text(index), index..index + 1);
    let lower = word.to_lowercase();
    if let Some((_, kinds)) = FOREIGN_WORDS.iter().find(|(words, _)| words.contains(&lower.as_str())) {
        let java = kinds.iter().map(|kind| kind.spelling()).collect::<Vec<_>>().join(" ");
        let mut repair = scene.replacing(messages::foreign_word(word, &java), token, &java, kinds);
        if kinds == &[Kind::Not] {
            repair.problem.fixes = vec![(scene.span(index).to(scene.span(index + 1).before()), java)];
        }
        return vec![repair];
    }
    let slips = match lower.len() {
        16.. => 0,
        0..7 => 1,
        _ => 2,
    };
    let is_near = |keyword: &str| {
        let is_half = unfinished_keyword(word).is_some_and(|(whole, _)| whole == keyword);
        is_half
            || (lower.len().abs_diff(keyword.len()) <= slips && strsim::damerau_levenshtein(&lower, keyword) <= slips)
    };
    let keywords = Kind::KEYWORDS
        .iter()
        .filter(|&&keyword| keyword != Kind::Underscore && is_near(keyword.spelling()) && word != "vor");
    let respelt = keywords.map(|keyword| {
        let java = keyword.spelling();
        if lower == java {
            scene.replacing(messages::capitalised_keyword(word, java), token.clone(), java, &[*keyword]).certain()
        } else {
            scene.replacing(messages::misspelt_keyword(word, java), token.clone(), java, &[*keyword])
        }
    });
    respelt.collect()
}

/// One token or so inserted, deleted or replaced. The likeliest come first.
pub(super) fn single_tokens(scene: &Scene<'_>) -> Vec<Repair> {
    let at = scene.at;
    let near = || (at.saturating_sub(REACH_OF_SIGNS - 1)..=at).rev().filter(|each| !scene.text(*each).is_empty());
    let is_filler = |index: &usize| ["then", "dann"].contains(&scene.text(*index));
    let is_doubled = |index: &usize| *index > 0 && scene.text(*index) == scene.text(index - 1);

    let mut repairs = Vec::from_iter(forgotten_semicolon(scene));
    repairs.extend(
        near()
            .filter(|each| is_filler(each) || is_doubled(each) && !scene.starts_line(*each))
            .map(|each| deletion(scene, each)),
    );
    repairs.extend(near().flat_map(|each| replacements(scene, each)));
    repairs.extend(extra_parentheses(scene));
    repairs.extend(wrong_brackets(scene));
    if !scene.found().is_operand() && !scene.found().is_keyword() && ends_statement(scene.previous()) {
        repairs.push(deletion(scene, at));
    }
    repairs.extend(expected(scene));
    repairs.extend(INSERTIONS.iter().map(|kinds| insertion(scene, at, kinds)));
    if scene.found() == Kind::OpenParen && scene.previous() == Kind::Identifier {
        repairs.push(insertion(scene, at - 1, &[Kind::Dot]));
    }
    repairs.extend(near().filter(|each| !scene.text(each + 1).is_empty()).map(|each| swap(scene, each)));
    repairs.extend(near().map(|each| deletion(scene, each)));
    repairs.extend(near().skip(1).flat_map(|each| INSERTIONS.iter().map(move |kinds| insertion(scene, each, kinds))));

    repairs.retain(|repair| !repair.edits.is_empty());
    repairs
}

fn swap(scene: &Scene<'_>, first: usize) -> Repair {
    let message = messages::wrong_order(scene.quote(first), scene.quote(first + 1));
    let (one, other) = (scene.span(first), scene.span(first + 1));
    let problem = message.at(one.to(other));
    // Two words could run together in their new places.
    let can_be_shown =
        [first, first + 1].iter().all(|each| Kind::of_sign(scene.text(*each)).is_some()) || one.end < other.start;
    let problem =
        if can_be_shown { problem.fix(one, scene.text(first + 1)).fix(other, scene.text(first)) } else { problem };
    let kinds =
        [first + 1, first].map(|each| if scene.kind(each).is_literal() { Kind::Null } else { scene.kind(each) });
    if kinds[1] == Kind::Semicolon && scene.is_in_header() {
        return Repair::new(problem);
    }
    Repair::new(problem).replace(first..first + 2, &kinds).losing_members()
}

/// A `;` that would end its line. The grammar may have read on into the next line before it noticed.
fn forgotten_semicolon(scene: &Scene<'_>) -> Option<Repair> {
    let next = (scene.statement_start() + 1..=scene.at).rfind(|each| scene.starts_line(*each));
    let next = next.or((scene.found() == Kind::CloseBrace).then_some(scene.at))?;
    let repair = insertion(scene, next, &[Kind::Semicolon]);
    let is_lone_word = next == scene.statement_start() + 1 && scene.kind(next - 1) == Kind::Identifier;
    Some(if is_lone_word { repair } else { repair.certain() })
}

/// Whether a `;` in front of this token would cut a header off from its body. That may parse, but is never meant.
fn cuts_off_body(scene: &Scene<'_>, before: usize) -> bool {
    let has_statements =
        || scene.kind(before) != Kind::CloseBrace && scene.grammar.member_length(&scene.tokens[before..]).is_none();
    match scene.kind_before(before, 1) {
        _ if scene.kind(before) == Kind::OpenBrace => true,
        Kind::Else | Kind::Do => true,
        Kind::CloseParen if scene.expects(Kind::OpenBrace) => has_statements(),
        Kind::CloseParen => {
            let keyword = scene.partner(before - 1).map(|opening| scene.kind_before(opening, 1));
            matches!(keyword, Some(Kind::If | Kind::For | Kind::While)) && !scene.expects(Kind::Semicolon)
        }
        _ => false,
    }
}

/// What the grammar asked for, if one token is enough.
fn expected(scene: &Scene<'_>) -> Option<Repair> {
    let is_product = scene.previous() == Kind::Number && scene.found() == Kind::OpenParen;
    let follows_value = is_product || scene.found().is_operand();
    let invented = |kind| Repair::new(describe(scene)).insert(scene.at, &[kind]);
    Some(match scene.cause {
        Cause::Expected(Kind::Semicolon | Kind::CloseParen) if follows_value && !scene.starts_line(scene.at) => {
            if (scene.statement_start()..scene.at)
                .any(|each| scene.kind(each) == Kind::Less && scene.text(each + 1).starts_with(char::is_uppercase))
            {
                return Some(insertion(scene, scene.at, &[Kind::Greater]));
            }
            let follows_call = scene.previous() == Kind::CloseParen && scene.expects(Kind::Semicolon);
            let is_unclosed = scene.expects(Kind::CloseParen) && scene.partner(scene.open_parenthesis()?).is_none();
            match scene.cause {
                Cause::Expected(kind) if follows_call || is_unclosed => insertion(scene, scene.at, &[*kind]),
                _ if scene.previous() == Kind::Identifier
                    && scene.kind(scene.at + 1) == Kind::Semicolon
                    && scene.kind_before(scene.at, 2) != Kind::Assign =>
                {
                    return None;
                }
                _ => {
                    let message = messages::missing_operator(scene.quote(scene.at - 1), scene.quote(scene.at));
                    Repair::new(message.at(scene.gap(scene.at))).insert(scene.at, &[Kind::Plus])
                }
            }
        }

        Cause::Expected(Kind::Semicolon) if scene.found() == Kind::New && scene.previous() == Kind::Identifier => {
            insertion(scene, scene.at, &[Kind::Assign])
        }
        Cause::Expected(Kind::Identifier) => invented(Kind::Identifier),
        Cause::Expected(kind) => insertion(scene, scene.at, &[*kind]),
        Cause::ExpectedType => invented(Kind::Int),
        Cause::ExpectedExpression if !ends_statement(scene.previous()) => invented(Kind::Null),
        _ => return None,
    })
}

fn insertion(scene: &Scene<'_>, before: usize, kinds: &[Kind]) -> Repair {
    let message = match kinds {
        [Kind::Semicolon] => messages::missing_semicolon(),
        [Kind::OpenBrace] => messages::missing_opening_brace(),
        [Kind::OpenParen, Kind::CloseParen] => messages::missing_parentheses(scene.quote(before.saturating_sub(1))),
        _ => messages::missing_token(spell(kinds)),
    };
    let mut repair = scene.inserting(message, before, kinds);
    let follows_variable = matches!(scene.kind_before(before, 1), Kind::Identifier | Kind::CloseBracket);
    if (kinds == [Kind::Semicolon] && cuts_off_body(scene, before)) || (kinds == [Kind::Assign] && !follows_variable) {
        return Repair::new(repair.problem);
    }
    let is_word = matches!(kinds, [kind] if kind.is_keyword() || *kind == Kind::Assign);
    if is_word {
        repair.problem.fixes = vec![(scene.gap(before), format!(" {}", spell(kinds)))];
    } else if kinds == [Kind::OpenParen] && scene.kind_before(before, 1).is_keyword() {
        repair.problem.fixes = vec![(scene.span(before).before(), spell(kinds))];
    }
    if kinds.iter().any(|kind| is_brace(*kind)) { repair.losing_members() } else { repair }
}

fn deletion(scene: &Scene<'_>, index: usize) -> Repair {
    match scene.kind(index) {
        Kind::CloseBrace => scene.deleting(messages::extra_closing_brace(), index).losing_members(),
        _ => scene.deleting(messages::extra_token(scene.quote(index)), index),
    }
}

fn replacements(scene: &Scene<'_>, index: usize) -> impl Iterator<Item = Repair> {
    let found = scene.kind(index);
    let meant = CONFUSIONS.iter().filter(move |(typed, _)| typed.contains(&found)).flat_map(|(_, meant)| *meant);
    let is_plausible = move |kind: Kind| match kind {
        Kind::Semicolon => !cuts_off_body(scene, index) && !ends_statement(scene.kind_before(index, 1)),
        Kind::Colon => scene.expects(Kind::Colon) || scene.is_in_header(),
        Kind::Dot => scene.span(index).end == scene.span(index + 1).start,
        Kind::And => scene.kind_before(index, 1) == Kind::CloseParen && scene.is_in_header(),
        Kind::Slash => scene.kind(index + 1) == Kind::Number,
        _ => true,
    };
    meant.filter(move |kind| **kind != found && is_plausible(**kind)).map(move |kind| {
        let message = messages::wrong_token(found.spelling(), kind.spelling());
        scene.replacing(message, index..index + 1, kind.spelling(), &[*kind])
    })
}

/// `vor()();`, `vor();();`, `class Lauf() {` and `if ((kornDa()) {`.
fn extra_parentheses(scene: &Scene<'_>) -> Option<Repair> {
    let at = scene.at;
    let pair = (at.saturating_sub(1)..=at)
        .find(|each| scene.kind(*each) == Kind::OpenParen && scene.kind(each + 1) == Kind::CloseParen);
    if let Some(opening) = pair {
        let is_statement = ends_statement(scene.kind_before(opening, 1)) && scene.kind(opening + 2) == Kind::Semicolon;
        let is_extra =
            opening == at && (scene.previous() == Kind::CloseParen || scene.kind_before(at, 2) == Kind::Class);
        let (code, length) = if is_statement { ("();", 3) } else { ("()", 2) };
        return (is_statement || is_extra)
            .then(|| scene.replacing(messages::extra_token(code), opening..opening + length, "", &[]));
    }
    let inner = scene.open_parenthesis().filter(|_| scene.expects(Kind::CloseParen))? + 1;
    let is_doubled = scene.kind(inner) == Kind::OpenParen && scene.partner(inner)? + 1 == at;
    is_doubled.then(|| deletion(scene, inner))
}

/// A pair of brackets of the wrong shape, such as `vor[];` or a block in parentheses.
fn wrong_brackets(scene: &Scene<'_>) -> Vec<Repair> {
    const SHAPES: [[Kind; 2]; 3] = [
        [Kind::OpenParen, Kind::CloseParen],
        [Kind::OpenBracket, Kind::CloseBracket],
        [Kind::OpenBrace, Kind::CloseBrace],
    ];
    let openings = [scene.open_parenthesis(), scene.at.checked_sub(1), Some(scene.at)];
    let pairs = openings.into_iter().flatten().filter_map(|opening| Some((opening, scene.partner(opening)?)));
    let reshaped = pairs.filter(|(opening, closing)| opening < closing).flat_map(|(opening, closing)| {
        let fits = move |open: Kind| match open {
            _ if open == scene.kind(opening) => false,
            Kind::OpenParen => scene.line(opening) == scene.line(closing),
            Kind::OpenBracket => scene.expects(open),
            _ => closing > opening + 1 || scene.expects(open),
        };
        SHAPES.iter().filter(move |[open, _]| fits(*open)).map(move |[open, close]| {
            let written = format!("{} {}", scene.text(opening), scene.text(closing));
            let message = messages::wrong_token(written, format!("{} {}", open.spelling(), close.spelling()));
            let mut repair = scene.replacing(message, opening..opening + 1, open.spelling(), &[*open]);
            repair.problem = repair.problem.fix(scene.span(closing), close.spelling());
            repair.replace(closing..closing + 1, &[*close])
        })
    });
    reshaped.collect()
}

/// What the grammar asked for, for a failure that no repair explains.
pub(super) fn describe(scene: &Scene<'_>) -> Problem {
    let is_mid_statement = scene.at > 0 && !ends_statement(scene.previous());
    let place = if is_mid_statement && scene.starts_line(scene.at) { scene.gap(scene.at) } else { scene.here() };
    let previous = scene.quote(scene.at.saturating_sub(1));
    match scene.cause {
        Cause::Expected(Kind::Identifier) if is_mid_statement => messages::missing_name(previous).at(place),
        Cause::ExpectedType => messages::missing_type().at(place),
        Cause::ExpectedExpression if is_mid_statement => messages::missing_value(previous).at(place),
        Cause::Expected(Kind::Semicolon) if scene.starts_line(scene.at) => messages::missing_semicolon().at(place),
        Cause::Expected(Kind::OpenBrace) if scene.starts_line(scene.at) => messages::missing_opening_brace().at(place),
        Cause::Expected(Kind::OpenParen) => messages::missing_token("(…)").at(scene.gap(scene.at)),
        Cause::Expected(kind) if scene.starts_line(scene.at) && !kind.spelling().is_empty() => {
            messages::missing_token(kind.spelling()).at(place)
        }
        _ if scene.found() == Kind::End => messages::unexpected_end().at(place),
        _ => messages::unexpected_token(scene.quote(scene.at)).at(scene.here()),
    }
}
