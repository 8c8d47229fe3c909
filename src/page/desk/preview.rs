//! What each case of a draft expects, and what is wrong with it.

use super::{Draft, fields};
use crate::diagnostic::{Language, text};
use crate::grade::{self, Aspect, Case, Exercise};
use crate::page::answers;
use crate::render::{self, Picture};
use crate::source::Files;
use crate::territory::Territory;

const MOST_OUTPUT_LINES: usize = 12;

answers! {
    pub(super) struct Preview {
        /// Why the exercise cannot be used yet.
        problem: Option<String>,
        warnings: Vec<String>,
        proposal: Option<Proposal>,
        /// Such as "3 points".
        summary: String,
        task_html: String,
        cases: Vec<Expectation>,
    }

    struct Proposal {
        sentence: String,
        /// The value for the field `compare`.
        text: String,
    }

    #[derive(Default)]
    pub(super) struct Expectation {
        /// SVG.
        pub before: String,
        pub after: Option<String>,
        /// Each with its heading: the call, the input, the output and so on.
        pub facts: Vec<(String, String)>,
    }
}

pub(super) fn preview(draft: Draft) -> Preview {
    let (language, files) = (draft.language(), draft.in_memory());
    let exercise = match draft.load_task(&files) {
        Ok(exercise) => exercise,
        Err(problem) => return unsolved(draft, &files, problem),
    };
    // The help of these names keys of the file, where the form has fields and a proposal.
    let mut warnings: Vec<_> =
        exercise.warnings().iter().map(|warning| warning.text.get(language).to_owned()).collect();
    let is_idle = exercise.cases.iter().all(|case| case.telling.is_empty() && case.call.is_none());
    if let (Some(last), true) = (warnings.last_mut(), is_idle) {
        *last += language.pick(
            " Die Musterlösung bewirkt noch nichts: Zeichne das Territorium, und schreibe sie.",
            " The model solution does nothing yet: draw the territory, and write it.",
        );
    }
    let points = grade::report::number(exercise.max_points(), language);
    Preview {
        problem: None,
        warnings,
        proposal: proposal(&exercise, language),
        summary: text!("Die Lösung besteht. Punkte: {points}", "The solution passes. Points: {points}")
            .get(language)
            .into(),
        task_html: exercise.task_html(language),
        cases: exercise.cases.iter().map(|case| Expectation::of(case, language)).collect(),
    }
}

/// The territories can be shown even while the solution fails.
fn unsolved(draft: Draft, files: &dyn Files, problem: String) -> Preview {
    let root = std::path::PathBuf::from(&draft.name);
    let start = |path: Option<String>| match path {
        Some(path) => Territory::read_from(&root.join(path), files).ok().map(|(territory, _)| territory),
        None => Some(Territory::default()),
    };
    let case =
        |path| Expectation { before: start(path).as_ref().map(svg).unwrap_or_default(), ..Expectation::default() };
    Preview {
        problem: Some(problem),
        warnings: Vec::new(),
        proposal: None,
        summary: String::new(),
        task_html: String::new(),
        cases: super::form::territories(draft).into_iter().map(case).collect(),
    }
}

fn svg(territory: &Territory) -> String {
    render::svg(&Picture::of(territory))
}

impl Expectation {
    pub fn of(case: &Case, language: Language) -> Self {
        let (trial, mut facts) = (&case.trials[0], Vec::new());
        let mut note = |german: &str, english, fact: String| {
            if !fact.is_empty() {
                facts.push((language.pick(german, english).to_owned(), fact));
            }
        };
        note("Aufruf", "Call", case.call.as_ref().map(|call| call.text.clone()).unwrap_or_default());
        note("Eingabe", "Input", trial.input.trim_end().to_owned());
        let output = trial.expected.output.as_deref().unwrap_or_default();
        let more = (output.len() > MOST_OUTPUT_LINES).then_some("…");
        let lines: Vec<&str> = output.iter().take(MOST_OUTPUT_LINES).map(String::as_str).chain(more).collect();
        note("Ausgabe", "Output", lines.join("\n"));
        match &trial.expected.answer {
            Some(grade::Answer::Value(value)) => note("Wert", "Value", value.clone()),
            Some(grade::Answer::Exception(class)) => note("Exception", "Exception", class.clone()),
            None => {}
        }
        Self { before: svg(&trial.start), after: trial.expected.territory.as_ref().map(svg), facts }
    }
}

/// Adds what the solution changes and no case compares. Its direction and its path count only if nothing else
/// does, since right programs differ in them.
fn proposal(exercise: &Exercise, language: Language) -> Option<Proposal> {
    let is_of_output = |aspect: &Aspect| matches!(aspect, Aspect::Output | Aspect::Words | Aspect::Numbers);
    let is_compared = |aspect: &Aspect| {
        let is_alike = |other: &Aspect| other == aspect || is_of_output(other) && is_of_output(aspect);
        exercise.cases.iter().any(|case| case.compare.iter().any(is_alike))
    };
    let telling: Vec<Aspect> = exercise.cases.iter().flat_map(|case| case.telling.iter().copied()).collect();
    let has_result = telling.iter().any(|aspect| !matches!(aspect, Aspect::Direction | Aspect::Visited));
    let is_wanted = |aspect: &Aspect| match aspect {
        Aspect::Direction | Aspect::Visited => !has_result,
        // Leaving these out is the teacher's choice, since they are compared from the start.
        Aspect::Mouth | Aspect::Position => !telling.iter().any(is_compared),
        _ => true,
    };
    let lacking: Vec<&str> =
        telling.iter().filter(|each| is_wanted(each) && !is_compared(each)).map(|each| each.name()).collect();
    let first = exercise.cases.first().filter(|case| !case.compare.is_empty() && !lacking.is_empty())?;
    let all = fields::aspects();
    let added = all.iter().filter(|(name, _)| lacking.contains(name));
    let labels = added.clone().map(|(_, label)| label.get(language)).collect::<Vec<_>>().join("; ");
    let names = first.compare.iter().map(|aspect| aspect.name()).chain(added.map(|(name, _)| *name));
    let sentence = text!(
        "Die Lösung bewirkt mehr, als verglichen wird. Vorschlag: {labels}.",
        "The solution does more than is compared. Proposal: {labels}."
    );
    Some(Proposal { sentence: sentence.get(language).to_owned(), text: names.collect::<Vec<_>>().join("\n") })
}
