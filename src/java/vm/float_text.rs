//! A `double` or `float` as JDK 17 writes it.
//!
//! That is mostly the shortest text that reads back as the same number. The JDK gives more digits for large whole
//! numbers and for powers of two, and never a text that lies exactly halfway between two numbers.

pub(super) fn double_text(value: f64) -> String {
    let size = value.abs();
    text(value, size - size.next_down(), size.next_up() - size, || format!("{size:e}"))
}

pub(super) fn float_text(value: f32) -> String {
    let size = value.abs();
    text(value.into(), (size - size.next_down()).into(), (size.next_up() - size).into(), || format!("{size:e}"))
}

/// Digits without zeros at the end, and the power of ten of the first.
struct Decimal {
    digits: String,
    exponent: i32,
}

impl Decimal {
    /// Reads Rust's `1.25e-3`.
    fn from_scientific(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        Self { digits: mantissa.replace('.', "").trim_end_matches('0').into(), exponent: exponent.parse().unwrap_or(0) }
    }

    fn from_whole(whole: u128) -> Self {
        Self::from_scientific(&format!("{whole:e}"))
    }

    fn layout(&self) -> String {
        let is_plain = (-3..7).contains(&self.exponent);
        if is_plain && self.exponent < 0 {
            return format!("0.{}{}", "0".repeat(self.exponent.unsigned_abs() as usize - 1), self.digits);
        }
        let point = if is_plain { self.exponent as usize + 1 } else { 1 };
        let padded = format!("{:0<1$}", self.digits, point + 1);
        let (whole, fraction) = padded.split_at(point);
        if is_plain { format!("{whole}.{fraction}") } else { format!("{whole}.{fraction}E{}", self.exponent) }
    }
}

/// Takes the distances from the value's size to its two neighbours.
fn text(value: f64, gap_below: f64, gap_above: f64, shortest: impl Fn() -> String) -> String {
    if value.is_nan() {
        return "NaN".into();
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    let size = value.abs();
    if size.is_infinite() {
        return format!("{sign}Infinity");
    }
    let gap = if gap_above.is_finite() { gap_above } else { gap_below };
    let gaps = (size / gap) as u64;
    let decimal = if size.fract() == 0.0 && size < i64::MAX as f64 {
        let unit = 10u128.pow(((gap / 4.0) as u64).max(1).ilog10());
        Decimal::from_whole((size as u128 + unit / 2) / unit * unit)
    } else if gaps.is_power_of_two() {
        shortest_within(size, 4 * gaps)
    } else if size.fract() == 0.0 || gaps < 100 {
        shortest_within(size, 2 * gaps)
    } else {
        with_even_tie(size, Decimal::from_scientific(&shortest()))
    };
    format!("{sign}{}", decimal.layout())
}

/// The fewest digits, but at least two, that miss the size by less than one of so many parts of it.
fn shortest_within(size: f64, parts: u64) -> Decimal {
    const PLACES: usize = 35;
    let exact = Decimal::from_scientific(&format!("{size:.PLACES$e}"));
    let scaled: u128 = format!("{:0<1$}", exact.digits, PLACES + 1).parse().unwrap_or(0);
    let nearest = |unit: u128| (scaled + unit / 2 - (scaled / unit + 1) % 2) / unit * unit;
    let mut candidates = (1..PLACES as u32).rev().map(|power| nearest(10u128.pow(power)));
    let found = candidates.find(|candidate| candidate.abs_diff(scaled) < scaled / u128::from(parts));
    let rounded = Decimal::from_whole(found.unwrap_or(scaled));
    Decimal { exponent: exact.exponent + rounded.exponent - PLACES as i32, ..rounded }
}

/// Of two equally near texts, Rust's shortest is the larger, and the JDK's the even one.
fn with_even_tie(size: f64, shortest: Decimal) -> Decimal {
    if shortest.digits.len() < 7 || shortest.digits.ends_with(['2', '4', '6', '8']) {
        return shortest;
    }
    Decimal::from_scientific(&format!("{size:.*e}", shortest.digits.len() - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubles_read_as_in_the_jdk() {
        let texts = "0.0 -0.0 1.0 100.0 0.001 9.0E-4 9999999.0 1.0E7 0.30000000000000004 22.645706176757812 \
            4.6116860184273879E18 5.6843418860808015E-14 1.9999999999999998E23 4.9E-324 1.7976931348623157E308 \
            NaN -Infinity";
        for text in texts.split(' ') {
            assert_eq!(double_text(text.parse().unwrap()), text);
        }
    }

    #[test]
    fn floats_read_as_in_the_jdk() {
        for text in "0.1 1.0E10 1.23456792E8 35.101562 1.4E-45 3.4028235E38".split(' ') {
            assert_eq!(float_text(text.parse().unwrap()), text);
        }
    }
}
