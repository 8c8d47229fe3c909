//! Text to tokens. It never fails: what is not Java becomes a malformed token, for recovery to explain.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_until, take_while, take_while_m_n, take_while1};
use nom::character::complete::{anychar, char, none_of, one_of};
use nom::combinator::{not, opt, recognize, rest, value};
use nom::multi::many0_count;
use nom::{IResult, Parser};

use super::token::{Kind, Token};

type Lexed<'a, T = Kind> = IResult<&'a str, T, ()>;

pub(super) const CURLY_QUOTES: &str = "„“”‟‚‘’«»‹›´`″";
const TEXT_BLOCK_QUOTES: &str = "\"\"\"";

/// The tokens of a part of a text, comments included.
pub(super) struct Lexer<'a> {
    rest: &'a str,
    end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, range: Range<usize>) -> Self {
        Self { end: range.end, rest: &text[range] }
    }

    fn offset(&self) -> usize {
        self.end - self.rest.len()
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.rest = self.rest.trim_ascii_start().trim_start_matches(is_space);
        let start = self.offset();
        let (rest, kind) = token(self.rest).ok()?;
        self.rest = rest;
        Some(Token::new(kind, start..self.offset()))
    }
}

/// What the grammar reads: no comments, and [`Kind::End`] last.
pub(super) fn tokens(text: &str, range: Range<usize>) -> Vec<Token> {
    let end = Token::new(Kind::End, range.end..range.end);
    Lexer::new(text, range).filter(|token| token.kind != Kind::Comment).chain([end]).collect()
}

/// As [`tokens`], but braces behind a parameter list are one [`Kind::Folded`] token.
pub(super) fn folded_tokens(text: &str) -> Vec<Token> {
    let mut lexer = Lexer::new(text, 0..text.len());
    let mut tokens = Vec::new();
    let mut behind_parameters = false;
    while let Some(mut token) = lexer.next() {
        match token.kind {
            Kind::Comment => continue,
            Kind::OpenBrace if behind_parameters => {
                lexer.rest = skip_to_closing_brace(lexer.rest);
                token = Token::new(Kind::Folded, token.start as usize..lexer.offset());
                behind_parameters = false;
            }
            Kind::CloseParen => behind_parameters = true,
            Kind::Throws | Kind::Identifier | Kind::Comma | Kind::Dot => {}
            _ => behind_parameters = false,
        }
        tokens.push(token);
    }
    tokens.push(Token::new(Kind::End, text.len()..text.len()));
    tokens
}

fn skip_to_closing_brace(mut text: &str) -> &str {
    let mut depth = 1;
    while depth > 0 {
        let Some(at) = text.bytes().position(|byte| matches!(byte, b'{' | b'}' | b'"' | b'\'' | b'/')) else {
            return "";
        };
        let Ok((rest, kind)) = token(&text[at..]) else { return "" };
        depth += i32::from(kind == Kind::OpenBrace) - i32::from(kind == Kind::CloseBrace);
        text = rest;
    }
    text
}

/// Also the no-break and invisible spaces that come along when code is copied from a document.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
}

fn starts_name(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '_' | '$' | '¢'..='¥' | '€')
}

fn continues_name(character: char) -> bool {
    let is_accent = ('\u{300}'..='\u{36F}').contains(&character);
    starts_name(character) || character.is_ascii_digit() || is_accent
}

fn token(input: &str) -> Lexed<'_> {
    match input.as_bytes() {
        [b'/', b'/', ..] => value(Kind::Comment, take_till(|each| each == '\n')).parse(input),
        [b'/', b'*', ..] => block_comment(input),
        [b'"', b'"', b'"', ..] => text_block(input),
        [b'"', ..] => quoted(input, '"', Kind::String),
        [b'\'', ..] => quoted(input, '\'', Kind::Character),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => Ok((skip_number(input), Kind::Number)),
        _ => alt((word, sign, curly_quoted, value(Kind::Stray, anychar))).parse(input),
    }
}

fn block_comment(input: &str) -> Lexed<'_> {
    let closed = value(Kind::Comment, (tag("/*"), take_until("*/"), tag("*/")));
    alt((closed, value(Kind::UnclosedComment, rest))).parse(input)
}

fn word(input: &str) -> Lexed<'_> {
    let escape = || recognize((tag("\\u"), take_while_m_n(4, 4, |each: char| each.is_ascii_hexdigit())));
    let first = alt((take_while1(starts_name), escape()));
    let others = many0_count(alt((take_while1(continues_name), escape())));
    recognize((first, others)).map(|word| Kind::of_keyword(word).unwrap_or(Kind::Identifier)).parse(input)
}

fn sign(input: &str) -> Lexed<'_> {
    let joining = input.bytes().skip(1).take(3).take_while(|byte| b"=<>+-&|:.".contains(byte)).count();
    let longest = (1..=joining + 1).rev().find_map(|length| {
        let (sign, rest) = input.split_at_checked(length)?;
        Some((rest, Kind::of_sign(sign)?))
    });
    longest.ok_or(nom::Err::Error(()))
}

/// Takes all that clings to a number, so that `2mal` is one faulty token.
fn skip_number(input: &str) -> &str {
    let is_hex = input.starts_with("0x") || input.starts_with("0X");
    let exponent = if is_hex { ['p', 'P'] } else { ['e', 'E'] };
    let (mut previous, mut has_point) = (' ', false);
    input.trim_start_matches(|character| {
        let belongs = match character {
            '.' => !std::mem::replace(&mut has_point, true),
            '+' | '-' => exponent.contains(&previous),
            _ => continues_name(character),
        };
        previous = character;
        belongs
    })
}

fn quoted(input: &str, quote: char, kind: Kind) -> Lexed<'_> {
    let plain = take_while1(|each| each != quote && each != '\\' && each != '\n');
    let escape = recognize((char('\\'), none_of("\n")));
    let closed = value(kind, (char(quote), many0_count(alt((plain, escape))), char(quote)));
    alt((closed, unclosed_quote)).parse(input)
}

/// Ends where the closing quote most likely belongs, which is before the `);` at the end of the line.
fn unclosed_quote(input: &str) -> Lexed<'_> {
    let (inside, _) = anychar(input)?;
    let (_, line) = take_till(|each| each == '\n').parse(inside)?;
    let code = line.split_once(" //").map_or(line, |(code, _)| code);
    let text = code.trim_end_matches([')', ';', '{', '}', ' ', '\t']);
    let kind = if text.ends_with(|last| CURLY_QUOTES.contains(last)) { Kind::CurlyQuoted } else { Kind::UnclosedQuote };
    Ok((&inside[text.len()..], kind))
}

fn curly_quoted(input: &str) -> Lexed<'_> {
    const LONGEST_TEXT: usize = 500;
    let is_double = input.starts_with(['„', '“', '”', '«', '»']);
    let is_quote = |each| {
        each == '"'
            || if is_double { "„“”«»".contains(each) } else { each == '\'' || CURLY_QUOTES.contains(each) }
    };
    let inside = take_while_m_n(0, LONGEST_TEXT, |each| !is_quote(each) && each != '\n');
    let closing = nom::character::complete::satisfy(is_quote);
    value(Kind::CurlyQuoted, (one_of(CURLY_QUOTES), inside, closing)).parse(input)
}

fn text_block(input: &str) -> Lexed<'_> {
    let quotes = || tag(TEXT_BLOCK_QUOTES);
    let opening = (quotes(), take_while(|each| each == ' ' || each == '\t'), char('\n'));
    let Ok((inside, _)): Lexed<'_, _> = recognize(opening).parse(input) else {
        return quoted(input, '"', Kind::String);
    };
    let content = many0_count((not(quotes()), opt(char('\\')), anychar));
    alt((value(Kind::TextBlock, (content, quotes())), value(Kind::UnclosedTextBlock, rest))).parse(inside)
}
