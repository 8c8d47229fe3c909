//! The methods that an exercise asks for.

use crate::java::OutlinedMethod;

const MODIFIERS: [&str; 7] = ["public", "protected", "private", "static", "final", "synchronized", "abstract"];

/// The head of a method, as far as the teacher gives it: `int sum(int[] numbers)`, `sum(int[])` or `sum`.
pub(in crate::grade) struct Signature {
    pub text: String,
    result: Option<String>,
    pub name: String,
    parameters: Option<Vec<String>>,
}

impl Signature {
    pub fn parse(text: &str) -> Option<Self> {
        let erased = erase(text);
        let (front, parameters) = match erased.split_once('(') {
            Some((front, rest)) => (front, Some(rest.trim().trim_end_matches(';').strip_suffix(')')?)),
            None => (&*erased, None),
        };
        let (result, name) = match words(front)[..] {
            [name] => (None, name),
            [result, name] => (Some(result.to_owned()), name),
            _ => return None,
        };
        let types = |list: &str| list.split(',').filter_map(|each| Some((*words(each).first()?).to_owned())).collect();
        let is_name = name.chars().all(|character| character.is_alphanumeric() || matches!(character, '_' | '$'));
        is_name.then(|| Self {
            text: text.trim().to_owned(),
            result,
            name: name.to_owned(),
            parameters: parameters.map(types),
        })
    }

    /// Whether it is such a method, whatever its name.
    pub fn fits(&self, method: &OutlinedMethod) -> bool {
        let simple = |name: &String| erase(name).trim().rsplit('.').next().unwrap_or_default().to_owned();
        let has_parameters = |wanted: &Vec<String>| wanted.iter().map(simple).eq(method.parameters.iter().map(simple));
        method.is_declared
            && self.result.as_ref().is_none_or(|result| simple(result) == simple(&method.result))
            && self.parameters.as_ref().is_none_or(has_parameters)
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().filter(|word| !MODIFIERS.contains(word)).collect()
}

/// Without type arguments, and with arrays in one spelling.
fn erase(text: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |character: &char| {
        let was = depth;
        depth = (depth + usize::from(*character == '<')).saturating_sub(usize::from(*character == '>'));
        was == 0 && depth == 0
    };
    text.chars().filter(is_outside).collect::<String>().replace("...", "[] ").replace(" [", "[")
}
