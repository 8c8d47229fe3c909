//! The course as one row of lessons and exercises.

use std::path::Path;

use super::{Chapter, Shipped};
use crate::diagnostic::{Diagnostic, Language, Text};
use crate::grade::{Exercise, pack};
use crate::source::MemoryFiles;

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Lesson(&'static Chapter),
    Exercise(&'static Shipped),
}

impl Chapter {
    pub fn steps(&'static self) -> impl Iterator<Item = Step> {
        std::iter::once(Step::Lesson(self)).chain(self.exercises.iter().map(Step::Exercise))
    }
}

impl Step {
    fn all() -> impl Iterator<Item = Self> {
        Chapter::all().iter().flat_map(Chapter::steps)
    }

    /// A lesson has the name of its chapter.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|step| step.name() == name)
    }

    /// What follows the last solved exercise, so that one who starts in a later chapter is not sent back.
    /// Behind the end, it is the first exercise that was left out.
    pub fn to_go_on(is_solved: impl Fn(&'static Shipped) -> bool) -> Option<Self> {
        let Some(furthest) = Shipped::all().filter(|each| is_solved(each)).last() else { return Self::all().next() };
        Self::Exercise(furthest).next().or_else(|| Shipped::all().find(|each| !is_solved(each)).map(Self::Exercise))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Lesson(chapter) => chapter.name,
            Self::Exercise(shipped) => shipped.name,
        }
    }

    pub fn title(self) -> &'static Text {
        match self {
            Self::Lesson(chapter) => &chapter.title,
            Self::Exercise(shipped) => &shipped.title,
        }
    }

    pub fn chapter(self) -> &'static Chapter {
        let holds = |chapter: &&'static Chapter| chapter.steps().any(|step| step.name() == self.name());
        Chapter::all().iter().find(holds).expect("every step comes from a chapter")
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|step| step.name() != self.name()).nth(1)
    }

    /// The name of the file that the learner works in.
    pub fn program(self, language: Language) -> &'static str {
        match self {
            Self::Lesson(_) => language.pick("Beispiel.ham", "Example.ham"),
            Self::Exercise(shipped) => shipped.program.get(language),
        }
    }

    /// Of an exercise, this is what a teacher would hand out: no solution and no hidden cases.
    pub fn files_for_learners(self, language: Language) -> Result<MemoryFiles, Vec<Diagnostic>> {
        match self {
            Self::Lesson(chapter) => {
                let (program, mut files) = (Path::new(self.program(language)), MemoryFiles::default());
                files.insert(program, chapter.example(language));
                files.insert(program.with_extension("ter"), chapter.territory());
                Ok(files)
            }
            Self::Exercise(shipped) => {
                let files = shipped.files(language);
                let mut exercise = Exercise::load(Path::new(shipped.name), &files)?;
                exercise.prefer(language);
                pack(&exercise, &files).map_err(|error| vec![error])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(solved: &[&str]) -> Option<&'static str> {
        Step::to_go_on(|each| solved.contains(&each.name)).map(Step::name)
    }

    #[test]
    fn the_course_goes_on_behind_the_furthest_solved_exercise() {
        assert_eq!(after(&[]), Some("commands"));
        assert_eq!(after(&["breakfast"]), Some("delivery"));
        assert_eq!(after(&["swap"]), Some("procedures"));
        assert_eq!(after(&["breakfast", "solitaire-full"]), Some("delivery"));
        assert_eq!(after(&Vec::from_iter(Shipped::all().map(|each| each.name))), None);
    }
}
