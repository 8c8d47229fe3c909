//! Bytes to text, in the encodings that editors produce.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

const BYTE_ORDER_MARK: char = '\u{FEFF}';
/// DOS editors end a file with this character.
const END_OF_FILE: char = '\u{1A}';

/// The text of a file, without byte-order marks and with every line end as `\n`.
///
/// Bytes that are not UTF-8 are read as Windows-1252, since real files mix the two.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => decode_utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => decode_utf32(bytes, u32::from_be_bytes),
        _ => match utf16_order(bytes) {
            Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
            None => decode_mixed(bytes),
        },
    };
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches([END_OF_FILE, '\0']);
    // `\r\r\n` is one line end that was converted for Windows twice.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The byte order, if the bytes are UTF-16. Without a mark, the zero halves of ASCII characters give it away.
fn utf16_order(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes.as_chunks::<2>().0;
    let sample = &units[..units.len().min(1024)];
    let mostly =
        |is_ascii: fn(&[u8; 2]) -> bool| sample.iter().filter(|unit| is_ascii(unit)).count() * 2 > sample.len();
    match bytes {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if mostly(|unit| matches!(unit, [1..=255, 0])) => Some(UTF_16LE),
        _ if mostly(|unit| matches!(unit, [0, 1..=255])) => Some(UTF_16BE),
        _ => None,
    }
}

fn decode_utf32(bytes: &[u8], code_point: fn([u8; 4]) -> u32) -> String {
    let code_points = bytes.as_chunks::<4>().0.iter().map(|&unit| code_point(unit));
    code_points.map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn decode_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "void körner() {\n  // 5 €\n}\n";

    #[test]
    fn utf16_reads_in_both_orders_with_and_without_a_mark() {
        for text in [TEXT.to_owned(), format!("\u{FEFF}{TEXT}")] {
            for unit_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(&text.encode_utf16().flat_map(unit_bytes).collect::<Vec<_>>()), TEXT);
            }
        }
    }

    #[test]
    fn utf32_reads_in_both_orders() {
        for unit_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes: Vec<_> = format!("\u{FEFF}{TEXT}").chars().map(u32::from).flat_map(unit_bytes).collect();
            assert_eq!(decode(&bytes), TEXT);
        }
    }

    #[test]
    fn windows_1252_and_utf8_can_share_a_file() {
        assert_eq!(decode(b"K\xF6rner K\xC3\xB6rner gr\xF6\xDFer \x80"), "Körner Körner größer €");
    }

    #[test]
    fn line_ends_and_marks_are_normalised() {
        assert_eq!(decode(b"\xEF\xBB\xBF\xEF\xBB\xBFa\r\nb\rc\r\r\nd\r\re\n\x1A"), "a\nb\nc\nd\n\ne\n");
    }
}
