//! Two functions without a loop, from D. Boles, *Programmierkurs Java*, 2000.

/// The number's binary digits.
///
/// ```
/// assert_eq!(hamster::exercises::recursion::binary(23), "10111");
/// ```
pub fn binary(number: u64) -> String {
    let mut digits = if number < 2 { String::new() } else { binary(number / 2) };
    digits.push(if number % 2 == 1 { '1' } else { '0' });
    digits
}

/// `base` to the power of `exponent`, in a depth that is logarithmic in the exponent.
///
/// ```
/// assert_eq!(hamster::exercises::recursion::power(2.0, -3), 0.125);
/// ```
pub fn power(base: f64, exponent: i32) -> f64 {
    let times = exponent.unsigned_abs();
    let product = natural_power(base, times);
    if exponent >= 0 {
        product
    } else if product.is_infinite() {
        // The reciprocal of a product that overflows can still be a tiny number, as with 2 to the power of -1074.
        1.0 / natural_power(base, times / 2) / natural_power(base, times - times / 2)
    } else {
        1.0 / product
    }
}

fn natural_power(base: f64, exponent: u32) -> f64 {
    if exponent == 0 {
        return 1.0;
    }
    let root = natural_power(base, exponent / 2);
    if exponent % 2 == 1 { root * root * base } else { root * root }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binary_agrees_with_the_standard_library() {
        let mut rng = fastrand::Rng::with_seed(1);
        for number in (0..300).chain([u64::MAX]).chain((0..64).map(|shift| rng.u64(..) >> shift)) {
            assert_eq!(binary(number), format!("{number:b}"));
        }
    }

    #[test]
    fn power_agrees_with_the_standard_library() {
        for base in [-7.25, -1.0, -0.3, 0.1, 1.0, 1.5, 2.0, 10.0] {
            for exponent in -60..=60 {
                let expected = f64::powf(base, exponent.into());
                assert!((power(base, exponent) / expected - 1.0).abs() < 1e-13, "{base} {exponent}");
            }
        }
    }

    #[test]
    fn power_takes_the_extreme_exponents() {
        assert_eq!(power(-1.0, i32::MIN), 1.0);
        assert_eq!(power(-1.0, i32::MAX), -1.0);
        assert_eq!(power(2.0, i32::MIN), 0.0);
        assert_eq!(power(0.5, i32::MIN), f64::INFINITY);
        assert_eq!(power(2.0, -1074), f64::from_bits(1));
        assert_eq!(power(0.0, 0), 1.0);
    }
}
