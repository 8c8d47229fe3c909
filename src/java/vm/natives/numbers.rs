//! The natives of `Math`, the boxes and `hamster.internal.Decimals`.
//!
//! No function comes from the platform, so that every machine gives the same bits. Where HotSpot has a routine of its
//! own, that nearly always rounds correctly, as pxfm does; elsewhere it follows fdlibm, as libm does.

use std::str::FromStr;

use super::super::fault::Fault;
use super::{HeapCall, HeapNative, Value};

/// No `double` has more decimal digits.
const MOST_DIGITS: usize = 767;
const STEPS_PER_EXACT_TEXT: u64 = 1000;

macro_rules! of_doubles {
    ($function:expr, $($argument:literal),+) => {
        |call| Ok($function($(call.double($argument)),+).into())
    };
}

pub(super) fn find(method: &str) -> Option<HeapNative> {
    Some(match method {
        "cbrt" => of_doubles!(libm::cbrt, 0),
        "exp" => of_doubles!(pxfm::f_exp, 0),
        "expm1" => of_doubles!(libm::expm1, 0),
        "log" => of_doubles!(pxfm::f_log, 0),
        "log10" => of_doubles!(pxfm::f_log10, 0),
        "log1p" => of_doubles!(libm::log1p, 0),
        "sin" => of_doubles!(pxfm::f_sin, 0),
        "cos" => of_doubles!(pxfm::f_cos, 0),
        "tan" => of_doubles!(pxfm::f_tan, 0),
        "asin" => of_doubles!(libm::asin, 0),
        "acos" => of_doubles!(libm::acos, 0),
        "atan" => of_doubles!(libm::atan, 0),
        "sinh" => of_doubles!(libm::sinh, 0),
        "cosh" => of_doubles!(libm::cosh, 0),
        "tanh" => of_doubles!(libm::tanh, 0),
        "floor" => of_doubles!(f64::floor, 0),
        "ceil" => of_doubles!(f64::ceil, 0),
        "rint" => of_doubles!(f64::round_ties_even, 0),
        "pow" => |call| Ok(pow(pxfm::f_pow, call).into()),
        "atan2" => of_doubles!(libm::atan2, 0, 1),
        "hypot" => of_doubles!(libm::hypot, 0, 1),
        "IEEEremainder" => remainder,
        "bitCount" => |call| Ok((call.long(0).count_ones() as i32).into()),
        "numberOfLeadingZeros" => |call| Ok((call.long(0).leading_zeros() as i32).into()),
        "reverse" => |call| Ok(call.long(0).reverse_bits().into()),
        "reverseBytes" => |call| Ok(call.long(0).swap_bytes().into()),
        "bits$(D)" => |call| Ok((call.double(0).to_bits() as i64).into()),
        "longBitsToDouble" => |call| Ok(f64::from_bits(call.long(0) as u64).into()),
        "bits$(F)" => |call| Ok((call.float(0).to_bits() as i32).into()),
        "intBitsToFloat" => |call| Ok(f32::from_bits(call.int(0) as u32).into()),
        "readDouble" => read::<f64>,
        "readFloat" => read::<f32>,
        "exact" => exact,
        _ => return None,
    })
}

/// Where `StrictMath` differs from `Math`: it always follows fdlibm.
pub(super) fn find_strict(method: &str) -> Option<HeapNative> {
    Some(match method {
        "exp" => of_doubles!(libm::exp, 0),
        "log" => of_doubles!(libm::log, 0),
        "log10" => of_doubles!(libm::log10, 0),
        "sin" => of_doubles!(libm::sin, 0),
        "cos" => of_doubles!(libm::cos, 0),
        "tan" => of_doubles!(libm::tan, 0),
        "pow" => |call| Ok(pow(libm::pow, call).into()),
        _ => return None,
    })
}

fn remainder(call: &mut HeapCall) -> Result<Value, Fault> {
    let (dividend, divisor) = (call.double(0), call.double(1));
    call.paid += steps_of_remainder(dividend, divisor);
    Ok(libm::remainder(dividend, divisor).into())
}

/// The remainder of two `double`s takes a round for each bit by which their sizes differ.
pub(in crate::java::vm) fn steps_of_remainder(dividend: f64, divisor: f64) -> u64 {
    let exponent = |value: f64| value.abs().to_bits() >> 52;
    exponent(dividend).saturating_sub(exponent(divisor))
}

/// Unlike C, Java gives NaN for 1 to the power of NaN or infinity.
fn pow(as_in_c: fn(f64, f64) -> f64, call: &HeapCall) -> f64 {
    let (base, exponent) = (call.double(0), call.double(1));
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { as_in_c(base, exponent) }
}

fn exact(call: &mut HeapCall) -> Result<Value, Fault> {
    let padded = format!("{:.MOST_DIGITS$e}", call.double(0));
    let (mantissa, exponent) = padded.split_once('e').unwrap_or((&padded, "0"));
    call.paid += STEPS_PER_EXACT_TEXT;
    Ok(call.new_text(&format!("{}e{exponent}", mantissa.trim_end_matches('0')))?.into())
}

fn read<T: FromStr + Into<Value>>(call: &mut HeapCall) -> Result<Value, Fault> {
    let text = call.text(0)?;
    call.pay(text.len());
    text.parse::<T>().map(T::into).map_err(|_| Fault::internal("an unchecked number reached its native"))
}
