//! The methods that an exercise asks for.

use crate::java::OutlinedMethod;
use crate::java::syntax::{MethodHead, parse_method_head};

/// The head of a method, as far as the teacher gives it: `int sum(int[] numbers)`, `sum(int[])` or `sum`.
pub(in crate::grade) struct Signature {
    pub text: String,
    result: Option<String>,
    pub name: String,
    parameters: Option<Vec<String>>,
}

impl Signature {
    pub fn parse(text: &str) -> Option<Self> {
        let MethodHead { result, name, parameters } = parse_method_head(text)?;
        Some(Self { text: text.trim().to_owned(), result, name, parameters })
    }

    /// Whether it is such a method, whatever its name.
    pub fn fits(&self, method: &OutlinedMethod) -> bool {
        method.is_declared
            && self.result.as_ref().is_none_or(|result| *result == method.result)
            && self.parameters.as_ref().is_none_or(|parameters| *parameters == method.parameters)
    }
}
