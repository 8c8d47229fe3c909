//! The natives of `Math`, the boxes and `hamster.internal.Decimals`.
//!
//! No function comes from the platform, so that every machine gives the same bits. Where HotSpot has a routine of its
//! own, that nearly always rounds correctly, as pxfm does; elsewhere it follows fdlibm, as libm does.

use std::str::FromStr;

use super::super::fault::Fault;
use super::{Call, Native, Value};

/// No `double` has more decimal digits.
const MOST_DIGITS: usize = 767;

macro_rules! of_doubles {
    ($function:expr, $($argument:literal),+) => {
        |call| Ok($function($(call.double($argument)),+).into())
    };
}

pub(super) fn find(method: &str) -> Option<Native> {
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
        "pow" => of_doubles!(pow, 0, 1),
        "atan2" => of_doubles!(libm::atan2, 0, 1),
        "hypot" => of_doubles!(libm::hypot, 0, 1),
        "IEEEremainder" => of_doubles!(libm::remainder, 0, 1),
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

/// Unlike C, Java gives NaN for 1 to the power of NaN or infinity.
fn pow(base: f64, exponent: f64) -> f64 {
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { pxfm::f_pow(base, exponent) }
}

fn exact(call: &mut Call) -> Result<Value, Fault> {
    let padded = format!("{:.MOST_DIGITS$e}", call.double(0));
    let (mantissa, exponent) = padded.split_once('e').unwrap_or((&padded, "0"));
    call.pay(padded.len());
    Ok(call.new_text(&format!("{}e{exponent}", mantissa.trim_end_matches('0')))?.into())
}

fn read<T: FromStr + Into<Value>>(call: &mut Call) -> Result<Value, Fault> {
    let text = call.text(0)?;
    call.pay(text.len());
    text.parse::<T>().map(T::into).map_err(|_| Fault::internal("an unchecked number reached its native"))
}
