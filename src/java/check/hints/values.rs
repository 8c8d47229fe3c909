//! A value of the wrong type, and the code that would convert it.

use crate::diagnostic::Problem;
use crate::java::check::types::{Primitive, Type};
use crate::java::check::{Checker, messages};
use crate::source::Span;

impl Checker<'_> {
    /// The function that turns a string into a number, or anything into a string.
    pub fn conversion_hint(&mut self, given: &Type, wanted: &Type) -> Option<&'static str> {
        match self.unboxed(wanted).filter(|_| self.is_string(given)) {
            Some(Primitive::Int) => Some("Integer.parseInt"),
            Some(Primitive::Long) => Some("Long.parseLong"),
            Some(Primitive::Double) => Some("Double.parseDouble"),
            _ => (*wanted == Type::string() && self.unboxed(given).is_some()).then_some("String.valueOf"),
        }
    }

    pub fn mismatch(&mut self, given: &Type, wanted: &Type, span: Span) -> Problem {
        let (found, needed, code) = (self.describe(given), self.describe(wanted), self.sources.text(span).to_owned());
        let is_one_operand = !code.contains(|each: char| "+-*/%<>?=&|^".contains(each));
        let cast = if is_one_operand { format!("({needed}) {code}") } else { format!("({needed}) ({code})") };
        let is_letter_in_quotes = code.starts_with('"') && code.ends_with('"') && code.chars().count() == 3;
        if self.numeric(given).is_some() && wanted.primitive().is_some() && self.is_castable(&Type::INT, wanted) {
            messages::lossy_conversion(found, needed).at(span).fix(span, cast)
        } else if *wanted == Type::Primitive(Primitive::Char) && is_letter_in_quotes {
            messages::text_for_char().at(span).fix(span, code.replace('"', "'"))
        } else if let Some(function) = self.conversion_hint(given, wanted) {
            messages::needs_conversion(found, needed, function).at(span).fix(span, format!("{function}({code})"))
        } else if given.class().is_some()
            && wanted.class().is_some()
            && given.class() != wanted.class()
            && self.is_subtype(wanted, given)
        {
            messages::needs_cast(found, needed).at(span).fix(span, cast)
        } else {
            messages::wrong_type(found, needed).at(span)
        }
    }
}
