//! Text back to bytes, in the encoding and with the line ends that its file already has.

use std::collections::{HashMap, VecDeque};

use encoding_rs::WINDOWS_1252;

use crate::source::decode;

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";
/// Longest first.
const LINE_ENDS: [&str; 4] = ["\r\r\n", "\r\n", "\r", "\n"];

/// What to write, so that `decode` gives `text` again.
pub(super) struct Encoded {
    pub bytes: Vec<u8>,
    /// The file's own encoding could not hold the text.
    pub became_utf8: bool,
}

/// Encodes `text` as `original` is encoded. Unchanged lines keep their very bytes, even in a file that mixes
/// encodings or line ends. With `prefers_windows_1252`, a file that is not UTF-8 already gets that encoding if it fits.
pub(super) fn encode_like(original: &[u8], text: &str, prefers_windows_1252: bool) -> Encoded {
    if decode(original) == text {
        return Encoded { bytes: original.to_vec(), became_utf8: false };
    }
    if let Some(bytes) = wide_like(original, text) {
        let (_, _, has_gaps) = WINDOWS_1252.encode(text);
        if prefers_windows_1252 && !has_gaps {
            return encode_like(wide_line_end(original).as_bytes(), text, true);
        }
        return Encoded { bytes, became_utf8: false };
    }
    let (mark, body) = original.split_at(if original.starts_with(UTF8_MARK) { UTF8_MARK.len() } else { 0 });
    let is_utf8 = str::from_utf8(body).is_ok() && !(prefers_windows_1252 && original.is_ascii());
    match line_by_line(body, text, is_utf8).map(|body| [mark, &body].concat()).filter(|bytes| decode(bytes) == text) {
        Some(bytes) => Encoded { bytes, became_utf8: false },
        None => Encoded {
            bytes: [mark, text.replace('\n', usual_line_end(body)).as_bytes()].concat(),
            became_utf8: str::from_utf8(body).is_err(),
        },
    }
}

/// `None` if a new line has a character that the file's encoding lacks.
fn line_by_line(original: &[u8], text: &str, is_utf8: bool) -> Option<Vec<u8>> {
    let usual_end = usual_line_end(original).as_bytes();
    let mut known: HashMap<String, VecDeque<Line>> = HashMap::new();
    for (line, end) in lines(original) {
        known.entry(decode(line)).or_default().push_back((line, end));
    }
    let mut bytes = Vec::with_capacity(text.len());
    for piece in text.split_inclusive('\n') {
        let line = piece.strip_suffix('\n').unwrap_or(piece);
        let old = known.get_mut(line).and_then(VecDeque::pop_front);
        match old {
            Some((old_line, _)) => bytes.extend(old_line),
            None if is_utf8 => bytes.extend(line.as_bytes()),
            None => match WINDOWS_1252.encode(line) {
                (encoded, _, false) => bytes.extend(encoded.iter()),
                (_, _, true) => return None,
            },
        }
        if piece.ends_with('\n') {
            bytes.extend(old.map(|(_, end)| end).filter(|end| !end.is_empty()).unwrap_or(usual_end));
        }
    }
    Some(bytes)
}

/// A line's bytes and its end, which is empty for the last.
type Line<'a> = (&'a [u8], &'a [u8]);

fn lines(mut rest: &[u8]) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, tail) = rest.split_at(rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len()));
        let (end, tail) =
            tail.split_at(LINE_ENDS.iter().find(|end| tail.starts_with(end.as_bytes())).map_or(0, |end| end.len()));
        rest = tail;
        Some((line, end))
    })
}

fn usual_line_end(bytes: &[u8]) -> &'static str {
    let uses = |wanted: &&str| lines(bytes).filter(|(_, end)| *end == wanted.as_bytes()).count();
    // The last wins a tie, so a file without any line end gets `\n`.
    LINE_ENDS.into_iter().max_by_key(uses).unwrap_or("\n")
}

fn wide_line_end(bytes: &[u8]) -> &'static str {
    usual_line_end(&bytes.iter().copied().filter(|&byte| byte != 0).collect::<Vec<_>>())
}

/// `None` unless `original` is in UTF-16 or UTF-32.
fn wide_like(original: &[u8], text: &str) -> Option<Vec<u8>> {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let with_line_ends = |text: &str| text.replace('\n', wide_line_end(original));
    let beginning = with_line_ends(&decode(original).chars().take(1).collect::<String>());
    let mut forms = ["\u{FEFF}", ""].into_iter().flat_map(|mark| encodings.map(|encode| (mark, encode)));
    let (mark, encode) = forms.find(|(mark, encode)| {
        let expected = encode(&format!("{mark}{beginning}"));
        !expected.is_empty() && original.starts_with(&expected)
    })?;
    Some(encode(&format!("{mark}{}", with_line_ends(text))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn appended(original: &[u8], more: &str) -> Vec<u8> {
        encode_like(original, &(decode(original) + more), false).bytes
    }

    #[test]
    fn keeps_the_encoding_and_the_line_ends() {
        assert_eq!(appended(b"K\xF6rner\r\n", "für €\n"), b"K\xF6rner\r\nf\xFCr \x80\r\n");
        assert_eq!(appended("Körner\r".as_bytes(), "für\n"), "Körner\rfür\r".as_bytes());
        assert_eq!(appended(b"\xEF\xBB\xBFa", "\nb"), b"\xEF\xBB\xBFa\nb");
        assert_eq!(appended(b"\xFF\xFEa\0\r\0\n\0", "ä\n"), b"\xFF\xFEa\0\r\0\n\0\xE4\0\r\0\n\0");
        assert_eq!(appended(b"\xFE\xFF\0a", "\n"), b"\xFE\xFF\0a\0\n");
        assert_eq!(appended(b"a\0b\0", "c"), b"a\0b\0c\0");
    }

    #[test]
    fn untouched_lines_of_a_mixed_file_keep_their_bytes() {
        assert_eq!(appended(b"\xC3\xA4\n\xE4\r\nb\r\n", "ö\n"), b"\xC3\xA4\n\xE4\r\nb\r\n\xF6\r\n");
    }

    #[test]
    fn only_a_character_that_does_not_fit_changes_the_encoding() {
        let encoded = encode_like(b"\xE4\r\n", "ä\n→\n", false);
        assert_eq!((encoded.bytes.as_slice(), encoded.became_utf8), ("ä\r\n→\r\n".as_bytes(), true));
    }

    #[test]
    fn where_windows_1252_is_preferred_only_a_file_that_is_utf8_or_needs_it_is_written_so() {
        let saved = |original: &str, text| encode_like(original.as_bytes(), text, true).bytes;
        assert_eq!([saved("", "größe"), saved("int\r\n", "ö\n")], [&b"gr\xF6\xDFe"[..], b"\xF6\r\n"]);
        assert_eq!(
            [saved("ä", "äö"), saved("a", "ö→"), saved("\u{FEFF}a", "ö")],
            ["äö", "ö→", "\u{FEFF}ö"].map(str::as_bytes)
        );
    }

    #[test]
    fn where_windows_1252_is_preferred_an_edited_file_in_utf16_gets_it_if_the_text_fits() {
        let saved = |text| encode_like(b"\xFF\xFEa\0\r\0\n\0", text, true).bytes;
        assert_eq!([saved("ö\n"), saved("→")], [&b"\xF6\r\n"[..], b"\xFF\xFE\x92\x21"]);
    }

    proptest! {
        #[test]
        fn any_text_in_any_file_reads_back(original: Vec<u8>, text in "[a-cÃ¤ä€→ \n]{0,30}", narrow: bool) {
            prop_assume!(!original.contains(&0));
            prop_assert_eq!(decode(&encode_like(&original, &text, narrow).bytes), text);
            prop_assert_eq!(encode_like(&original, &decode(&original), narrow).bytes, original);
        }
    }
}
