//! Grades a class, one learner at a time. What is kept of each is plain data, so that another process or a
//! browser's Worker can do the work, and so that its end costs only that learner's verdict.

mod assignment;
mod choice;
mod grade;
mod marks;
mod matching;
mod results;
mod roster;
mod similar;
mod table;

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

use serde::{Deserialize, Serialize};

pub(super) use choice::Work;
pub(crate) use grade::{Grade, Mark, TaskGrade};
pub(crate) use marks::{GivenMark, Marks};
pub(crate) use results::{Results, Row};
pub(crate) use roster::Roster;
pub(crate) use table::number as read_number;

use super::report::{self, Audience};
use super::{Failure, HandIn, Sheet, Verdict};
use crate::diagnostic::{Language, Text, text};
use crate::run::Outcome;
use crate::source::Files;

/// Which explanations to prepare. They need the runs' territories, which a [`Grade`] does not keep.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Wanted {
    pub terminal: bool,
    pub report: bool,
    pub feedback: bool,
    /// The feedback explains hidden cases too.
    pub reveal: bool,
}

/// All that comes of one hand-in. An explanation that is not wanted is empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Assessment {
    pub grade: Grade,
    /// Every failure, as text with ANSI styles.
    pub terminal: String,
    /// This learner's part of the teacher's report, as HTML.
    pub report: String,
    /// The same for the learner's own page.
    pub feedback: String,
}

pub(crate) struct Grader<'a> {
    pub sheet: &'a Sheet,
    /// Where the sheet came from, which is where its model solutions are read.
    pub files: &'a dyn Files,
    pub language: Language,
    pub wanted: Wanted,
}

impl Grader<'_> {
    pub fn assess(&self, hand_in: &HandIn) -> Assessment {
        // A bug that one hand-in brings out must not cost the class its results.
        let assess = || self.conclude(hand_in, &Work::of(self.sheet, hand_in, self.files));
        panic::catch_unwind(AssertUnwindSafe(assess)).unwrap_or_else(|_| self.give_up(hand_in))
    }

    /// The verdict "not judged", for a hand-in during which the process or Worker died or stalled.
    pub fn give_up(&self, hand_in: &HandIn) -> Assessment {
        let reason = text!(
            "hamster ist mit dieser Abgabe nicht fertig geworden.",
            "hamster did not get to the end of this hand-in."
        );
        self.conclude(hand_in, &Work::undecided(self.sheet, reason))
    }

    /// One after the other. `progress` gets each with its index, and `Break` cancels the rest.
    pub fn assess_all<B>(
        &self,
        hand_ins: &[HandIn],
        mut progress: impl FnMut(usize, Assessment) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        hand_ins.iter().enumerate().try_for_each(|(index, hand_in)| progress(index, self.assess(hand_in)))
    }

    fn conclude(&self, hand_in: &HandIn, work: &Work) -> Assessment {
        let (sheet, language, wanted) = (self.sheet, self.language, self.wanted);
        let html = |is_wanted: bool, audience| {
            if is_wanted { report::explanation(sheet, work, language, audience) } else { String::new() }
        };
        Assessment {
            grade: Grade::of(sheet, hand_in, work),
            terminal: if wanted.terminal { report::details(sheet, work, language) } else { String::new() },
            report: html(wanted.report, Audience::Teacher),
            feedback: html(wanted.feedback, Audience::Learner { reveal: wanted.reveal }),
        }
    }
}

fn undecided(reason: Text) -> (Verdict, Failure) {
    (Verdict::Stopped(Outcome::InternalError), Failure::because("not-judged", reason))
}
