//! The program in a text that was typed into Moodle or a word processor.

use std::sync::LazyLock;

use encoding_rs::WINDOWS_1252;
use regex_lite::Regex;

use super::item::Item;
use super::unpack::MAX_SOURCE_BYTES;
use crate::diagnostic::Text;
use crate::grade::markdown::entity;
use crate::source::decode;

/// How far the start of the code is searched for, in bytes: in all, and in one line.
const MAX_PROSE: usize = 16 << 10;
const MAX_HEAD: usize = 300;

/// A line with which code can begin.
static CODE_START: LazyLock<Regex> = LazyLock::new(|| {
    let declaration = r"[\w.<>\[\], ]*[\w>\]]\s+[^\s(){};=:]+\s*(\([^:]*\)[\w\s,]*\{|\([\w\s,<>\[\]]*\)\s*$|=.*;|;)";
    Regex::new(&format!(r"^\s*(/[/*]|(import|package)\s.*;|(\w+\s+)*(class|interface|enum)\s+\S+.*\{{|{declaration})"))
        .expect("the pattern is valid")
});

pub(super) fn is_document(item: &Item) -> bool {
    matches!(&*item.extension(), "docx" | "odt" | "rtf") || item.name().eq_ignore_ascii_case("onlinetext.html")
}

/// The code in a document, without the prose before and behind it. It may use up `budget` bytes.
pub(super) fn code_in(item: &Item, budget: &mut usize) -> Result<String, Text> {
    let extension = item.extension();
    let text = match &*extension {
        "docx" | "odt" => {
            let wanted = if extension == "docx" { &["word", "document.xml"][..] } else { &["content.xml"] };
            let parts = item.open_zip(budget)?;
            let Some(body) = parts.iter().find(|part| part.path[item.path.len()..] == *wanted) else {
                return Ok(String::new());
            };
            of_markup(&decode(&body.read_within(budget)?), false)
        }
        "rtf" => of_rtf(&decode(&item.read_within(budget)?)),
        _ => of_markup(&decode(&item.read_within(budget)?), true),
    };
    // What is too long is refused as any source file is.
    Ok(if text.len() > MAX_SOURCE_BYTES { text } else { without_prose(&as_typed(&text)) })
}

/// Undoes what word processors make of typed characters. A text between plain quotes has escaped them.
fn as_typed(text: &str) -> String {
    let mut typed = String::new();
    for line in text.split_inclusive('\n') {
        let (last_quote, mut is_in_text, mut before) = (line.rfind('"'), false, ' ');
        for (at, character) in line.char_indices() {
            if character == '"' && before != '\\' {
                is_in_text = !is_in_text && last_quote > Some(at);
            }
            let rest = &line[at + character.len_utf8()..];
            typed += match character {
                '\u{A0}' | '\u{202F}' => " ",
                '\u{2028}' | '\u{2029}' | '\u{B}' => "\n",
                '\u{AD}' | '\u{200B}' | '\u{FEFF}' => "",
                _ if is_in_text => &line[at..at + character.len_utf8()],
                '„' | '“' | '”' | '‟' | '«' | '»' | '″' => "\"",
                '‚' | '‘' | '’' | '‹' | '›' => "'",
                '–' if rest.trim_start().starts_with([';', ')', ']']) => "--",
                '–' => "-",
                '—' => "--",
                '…' => "...",
                '→' => "->",
                '≤' => "<=",
                '≥' => ">=",
                '©' => "(c)",
                '®' => "(r)",
                _ => &line[at..at + character.len_utf8()],
            };
            before = character;
        }
    }
    typed
}

fn without_prose(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let is_class_head =
        |index: usize| lines[index].contains("class ") && lines.get(index + 1).is_some_and(|next| next.trim() == "{");
    // A heading such as `Aufgabe 2 (Kim)` looks like a method's head, but no brace follows it.
    let opens = |index: usize| {
        !lines[index].trim_end().ends_with(')')
            || lines[index].contains('/')
            || lines[index + 1..]
                .iter()
                .map(|line| line.trim())
                .find(|line| !line.is_empty())
                .is_some_and(|next| next.starts_with('{'))
    };
    let mut searched = 0;
    let early = (0..lines.len()).take_while(|&index| {
        searched += lines[index].len().min(MAX_HEAD) + 1;
        searched < MAX_PROSE
    });
    let starts = |index: usize| CODE_START.is_match(&lines[index][..lines[index].floor_char_boundary(MAX_HEAD)]);
    let first = { early }.find(|&index| starts(index) && opens(index) || is_class_head(index));
    let first = first.or_else(|| lines.iter().position(|line| line.contains("main"))).unwrap_or(lines.len());
    let last =
        lines.iter().rposition(|line| line.contains('}') || line.trim_end().ends_with(';') || line.contains("*/"));
    let end = last.map_or(lines.len(), |last| last + 1).max(first);
    let code: String = lines[first..end].iter().flat_map(|line| [line, "\n"]).collect();
    // As in `My solution: void main() {`.
    let introduction =
        code.split_once(": void ").map(|(front, _)| front).filter(|it| !it.contains(['\n', '/', '{', '"']));
    code[introduction.map_or(0, |front| front.len() + 2)..].to_owned()
}

/// The text of HTML, or of the XML of Word or LibreOffice.
fn of_markup(markup: &str, is_html: bool) -> String {
    /// What stands in these is not part of the text: deleted words, comments, styles.
    const UNSEEN: [&str; 10] = [
        "head",
        "style",
        "script",
        "w:del",
        "w:instrText",
        "w:pPr",
        "w:moveFrom",
        "mc:Fallback",
        "office:annotation",
        "text:tracked-changes",
    ];
    let (mut text, mut rest, mut unseen) = (String::new(), markup, 0_usize);
    let starts_tag =
        |rest: &str| rest[1..].starts_with(|next: char| next.is_ascii_alphabetic() || "/!?".contains(next));
    while !rest.is_empty() {
        let tag_end = || if rest.starts_with("<!--") { rest.find("-->").map(|at| at + 2) } else { rest.find('>') };
        if !rest.starts_with('<') || !starts_tag(rest) {
            let length = rest.char_indices().skip(1).find(|(_, each)| *each == '<').map_or(rest.len(), |(at, _)| at);
            if unseen == 0 {
                push_unescaped(&rest[..length], &mut text);
            }
            rest = &rest[length..];
            continue;
        }
        let Some(end) = tag_end() else { break };
        let (tag, is_closing) = (&rest[1..end], rest[1..].starts_with('/'));
        let name = tag.trim_start_matches('/').split([' ', '/', '\n', '\t']).next().unwrap_or_default();
        let name = if is_html { name.to_ascii_lowercase() } else { name.to_owned() };
        let is_empty = tag.ends_with('/');
        rest = &rest[end + 1..];
        match &*name {
            name if UNSEEN.contains(&name) && !is_empty => {
                unseen = if is_closing { unseen.saturating_sub(1) } else { unseen + 1 }
            }
            _ if unseen > 0 => {}
            "br" | "w:br" | "w:cr" | "text:line-break" if !is_closing => text.push('\n'),
            "w:p" | "text:p" | "text:h" if is_closing || is_empty => text.push('\n'),
            "p" | "div" | "pre" | "li" | "tr" | "h1" | "h2" | "h3" | "h4" | "h5" if !text.ends_with('\n') => {
                text.push('\n')
            }
            "w:tab" | "text:tab" if !is_closing => text.push('\t'),
            "text:s" if !is_closing => {
                let count = tag.split('"').nth(1).and_then(|count| count.parse().ok());
                text.extend(std::iter::repeat_n(' ', count.unwrap_or(1_usize).min(16)));
            }
            _ => {}
        }
    }
    text
}

fn push_unescaped(escaped: &str, text: &mut String) {
    const LONGEST_ENTITY: usize = 12;
    let mut parts = escaped.split('&');
    text.extend(parts.next());
    for part in parts {
        let named = part.split_once(';').filter(|(name, _)| name.len() <= LONGEST_ENTITY);
        match named.and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((character, rest)) => text.extend([&*character, rest]),
            None => text.extend(["&", part]),
        }
    }
}

fn of_rtf(rtf: &str) -> String {
    const UNSEEN: [&str; 9] = ["*", "fonttbl", "colortbl", "stylesheet", "info", "pict", "header", "footer", "deleted"];
    let (mut text, mut rest) = (String::new(), rtf);
    // The depth of groups, and that of the one which hides its text.
    let (mut depth, mut unseen_from) = (0_usize, None);
    // How many characters stand in for each `\u`, and how many of these are still to come.
    let (mut stand_ins, mut to_skip) = (1, 0);
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let mut is_unicode = false;
        let character = match first {
            '{' | '}' => {
                depth = if first == '{' { depth + 1 } else { depth.saturating_sub(1) };
                unseen_from = unseen_from.filter(|&from| from <= depth);
                None
            }
            '\n' => None,
            '\\' => match control_word(&mut rest) {
                ("'", Some(byte)) => WINDOWS_1252.decode_without_bom_handling(&[byte as u8]).0.chars().next(),
                ("u", Some(code)) => {
                    is_unicode = true;
                    char::from_u32(u32::from(code as u16))
                }
                ("uc", Some(count)) => {
                    stand_ins = count;
                    None
                }
                (word, _) if UNSEEN.contains(&word) => {
                    unseen_from.get_or_insert(depth);
                    None
                }
                ("par" | "line" | "\n" | "cell", _) => Some('\n'),
                ("tab", _) => Some('\t'),
                ("~", _) => Some(' '),
                ("endash", _) => Some('–'),
                ("emdash", _) => Some('—'),
                ("ldblquote" | "rdblquote", _) => Some('"'),
                ("lquote" | "rquote", _) => Some('\''),
                (sign @ ("\\" | "{" | "}"), _) => sign.chars().next(),
                _ => None,
            },
            other => Some(other),
        };
        match character {
            Some(_) if to_skip > 0 && !is_unicode => to_skip -= 1,
            _ if unseen_from.is_some() => {}
            character => text.extend(character),
        }
        if is_unicode {
            to_skip = stand_ins;
        }
    }
    text
}

/// Takes what follows a backslash: a word with its number, or one sign.
fn control_word<'a>(rest: &mut &'a str) -> (&'a str, Option<i32>) {
    let all = *rest;
    let letters = all.find(|each: char| !each.is_ascii_alphabetic()).unwrap_or(all.len());
    if letters == 0 {
        let (sign, behind) = all.split_at(all.chars().next().map_or(0, char::len_utf8));
        let byte = behind.get(..2).and_then(|digits| i32::from_str_radix(digits, 16).ok()).filter(|_| sign == "'");
        *rest = if byte.is_some() { &behind[2..] } else { behind };
        return (sign, byte);
    }
    let (word, behind) = all.split_at(letters);
    let digits = behind.strip_prefix('-').unwrap_or(behind).trim_start_matches(|each: char| each.is_ascii_digit());
    *rest = digits.strip_prefix(' ').unwrap_or(digits);
    (word, behind[..behind.len() - digits.len()].parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_gives_its_lines_and_nothing_unseen() {
        let html = "<html><head><title>x</title></head><P>a &lt; b &amp;&amp; c < d<br/>&auml;&#223;&nbsp;&x;</P><!-- <p> --><pre>e\nf</pre>";
        assert_eq!(of_markup(html, true), "\na < b && c < d\näß\u{A0}&x;\ne\nf\n");
        let word = "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:t>v</w:t><w:del><w:delText>x</w:delText></w:del><w:t>or</w:t><w:tab/></w:p><w:p/>";
        assert_eq!(of_markup(word, false), "vor\t\n\n");
        assert_eq!(of_markup("<text:p>a<text:s text:c=\"2\"/>b<text:line-break/>c</text:p>", false), "a  b\nc\n");
    }

    #[test]
    fn rtf_gives_its_text() {
        let rtf = "{\\rtf1{\\fonttbl{\\f0 Arial;}}{\\*\\generator x}\\f0\\fs22 a() \\{\\par\n\\'f6\\u8222\\'84b\\ldblquote\\\n\\uc0\\u8220 c\\}}";
        assert_eq!(of_rtf(rtf), "a() {\nö„b\"\n“c}");
    }

    #[test]
    fn typography_is_undone_outside_plain_quotes() {
        assert_eq!(
            as_typed("f(„a“, \"„b“ – c\", ‚d‘);\nf(\"e“, 2 – 1); i–;"),
            "f(\"a\", \"„b“ – c\", 'd');\nf(\"e\", 2 - 1); i--;"
        );
        assert_eq!(without_prose("Meine Lösung: void main() { }"), "void main() { }\n");
    }

    #[test]
    fn prose_around_a_program_is_dropped() {
        for code in [
            "int n = 0;\nvoid main() {\n}\n",
            "void main()\n{\n}\n",
            "// so\nvoid größe(int a) { }\n",
            "class A\n{\n}\n",
        ] {
            let text = format!("Name: Kim; 7b\nAufgabe 2 (Gang)\nMeine Lösung mit main:\n\n{code}\nViele Grüße");
            assert_eq!(without_prose(&text), code);
        }
    }
}
