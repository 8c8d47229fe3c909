//! All that the page draws of the workbench. Most of it is the workbench's own view, passed on.

use std::ops::Range;

use super::text::units;
use super::{Bench, Sight};
use crate::diagnostic::Severity;
use crate::page::stage::{self, Extras, Frame};
use crate::page::{Bytes, answers};
use crate::render::{Mark, jumper};
use crate::run::history::Voice;
use crate::workbench::DiagramView;
use crate::workbench::playback::{Playback, SearchView, TableView};
use crate::workbench::view::*;
use crate::{Position, Territory};

const MOST_OUTPUT_LINES: usize = 300;
const MOST_LOG_ROWS: usize = 100;
const MOST_TABLE_ROWS: usize = 200;
const MOST_CALLS: usize = 100;
const MOST_THREADS: usize = 200;
const MOST_MOUTHS: usize = 6;

answers! {
    pub(super) struct View {
        toolbar: Toolbar,
        start: Option<StartPage>,
        tree: FileTree,
        tabs: Vec<TabView>,
        code: Option<CodeView>,
        marks: Vec<TextMark>,
        lines: Lines,
        diagram_toggle: Option<Choice>,
        diagram: Option<DiagramView>,
        /// As SVG.
        diagram_marks: String,
        problems: Vec<ProblemView>,
        notices: Vec<NoticeView>,
        dialog: Option<DialogView>,
        territory: Option<TerritoryView>,
        exercise: Option<ExerciseView>,
        editors: Vec<Choice>,
        run: Option<RunView>,
        has_goal: bool,
        /// The running program has no hamster, so its output takes the territory's place.
        is_output_only: bool,
        /// Stands there before such a run.
        output_placeholder: Option<&'static str>,
        controls: Option<Controls>,
        banners: Vec<Banner>,
        log: Vec<LogRow>,
        output: Vec<OutputLine>,
        calls: Vec<CallRow>,
        variables: Vec<VariableRow>,
        chosen_hamster: Option<usize>,
        table: Option<TableView>,
        threads: Vec<ThreadRow>,
        search: Option<SearchView>,
        mouths: Vec<Mouth>,
        /// What is on the tile under the cursor.
        tile: Option<String>,
        /// The territory in words.
        description: Vec<String>,
        goal_description: Vec<String>,
    }

    /// A message at its place in the text, in UTF-16 units.
    struct TextMark {
        from: usize,
        to: usize,
        is_warning: bool,
        message: String,
    }

    struct Lines {
        breakpoints: Vec<u32>,
        running: Option<RunningLine>,
    }

    struct OutputLine {
        /// A class of the style sheet.
        voice: &'static str,
        text: String,
    }

    struct Mouth {
        colour: String,
        grains: u32,
    }
}

impl Bench {
    /// During a run, the run's.
    fn territory(workbench: &crate::workbench::Workbench) -> Option<&Territory> {
        workbench.playback().map(Playback::territory).or(workbench.territory())
    }

    pub(super) fn frames(&mut self, sight: &Sight, now: f64) -> (Option<Frame>, Option<Frame>) {
        let (workbench, language) = (&self.workbench, self.workbench.language());
        let playback = workbench.playback();
        let failed: Vec<Position> = match playback {
            Some(playback) => playback.banners(language).into_iter().filter_map(|banner| banner.tile).collect(),
            None => Vec::from_iter(workbench.territory_view().and_then(|view| view.error_tile)),
        };
        let as_errors = |tiles: &[Position]| tiles.iter().map(|&tile| (tile, Mark::Error)).collect::<Vec<_>>();
        let mut marks = as_errors(&failed);
        marks.extend(sight.cursor.filter(|_| sight.marks_cursor).map(|tile| (tile, Mark::Selected)));
        marks.extend(playback.and_then(Playback::chosen_tile).map(|tile| (tile, Mark::Selected)));
        let trail = playback.filter(|_| sight.shows_trail).map(Playback::trail).unwrap_or_default();
        let glide_seconds = playback.map_or(0.0, |playback| playback.controls(language).glide_seconds);
        let shown =
            Self::territory(workbench).map(|territory| (territory, Extras { marks, trail: &trail, glide_seconds }));
        let goal =
            workbench.goal().map(|(goal, wrong)| (goal, Extras { marks: as_errors(wrong), ..Extras::default() }));
        (self.stage.frame(shown, sight.stage, now), self.goal.frame(goal, sight.goal, now))
    }

    pub(super) fn view(&self, sight: &Sight) -> View {
        let (workbench, language) = (&self.workbench, self.workbench.language());
        let (playback, territory, code) = (workbench.playback(), Self::territory(workbench), workbench.code_view());
        let describe = |territory: Option<_>| territory.map(|each| stage::describe(each, language)).unwrap_or_default();
        let breakpoints = workbench.code().map(|code| Vec::from_iter(code.breakpoint_lines())).unwrap_or_default();
        View {
            toolbar: workbench.toolbar(),
            start: workbench.start_page(),
            tree: workbench.file_tree(),
            tabs: workbench.tabs(),
            marks: self.marks(),
            lines: Lines { breakpoints, running: code.as_ref().and_then(|code| code.running_line) },
            code,
            diagram_toggle: workbench.diagram_toggle(),
            diagram: workbench.diagram_view(),
            diagram_marks: self.diagram_marks(),
            problems: workbench.problems(),
            notices: workbench.notices(),
            dialog: workbench.dialog(),
            territory: workbench.territory_view(),
            exercise: workbench.exercise_view(),
            editors: workbench.editor_choices(),
            run: workbench.run_view(),
            has_goal: workbench.goal().is_some(),
            is_output_only: playback.is_some_and(|playback| !playback.uses_hamster()),
            output_placeholder: workbench.output_placeholder(),
            controls: playback.map(|playback| playback.controls(language)),
            banners: playback.map(|playback| playback.banners(language)).unwrap_or_default(),
            log: playback.map(|run| run.log(language, last(run.log_length(), MOST_LOG_ROWS))).unwrap_or_default(),
            output: playback.map(last_output).unwrap_or_default(),
            calls: playback.map(|run| run.calls(language, 0..run.call_count().min(MOST_CALLS))).unwrap_or_default(),
            variables: playback.map(|playback| playback.variables(language)).unwrap_or_default(),
            threads: playback
                .map(|run| run.threads(language, 0..run.thread_count().min(MOST_THREADS)))
                .unwrap_or_default(),
            chosen_hamster: playback.and_then(Playback::chosen_hamster),
            table: playback.and_then(|run| run.table(language, last(run.table_length(), MOST_TABLE_ROWS))),
            search: playback.and_then(|run| run.search_view(language)),
            mouths: territory.map(mouths).unwrap_or_default(),
            tile: territory.zip(sight.cursor).map(|(territory, tile)| stage::describe_tile(territory, tile, language)),
            description: describe(territory),
            goal_description: describe(workbench.goal().map(|(goal, _)| goal)),
        }
    }

    fn marks(&self) -> Vec<TextMark> {
        let Some(code) = self.workbench.code() else { return Vec::new() };
        let marks = code.marks.iter().map(|mark| TextMark {
            from: units(code.buffer.text(), mark.range.start),
            to: units(code.buffer.text(), mark.range.end),
            is_warning: mark.severity == Severity::Warning,
            message: mark.message.get(self.workbench.language()).replace('`', ""),
        });
        marks.collect()
    }

    pub(super) fn whole_output(&self) -> Option<Bytes> {
        Some(Bytes(self.workbench.playback()?.output().text().into()))
    }
}

fn last(count: usize, most: usize) -> Range<usize> {
    count.saturating_sub(most)..count
}

fn last_output(playback: &Playback) -> Vec<OutputLine> {
    let output = playback.output();
    let line = |(voice, text): (Voice, &str)| {
        let voice = match voice {
            Voice::Hamster | Voice::Out => "said",
            Voice::Err => "error",
            Voice::Prompt => "asked",
            Voice::Answer => "answered",
        };
        OutputLine { voice, text: text.to_owned() }
    };
    last(output.line_count(), MOST_OUTPUT_LINES).map(|at| line(output.line(at))).collect()
}

fn mouths(territory: &Territory) -> Vec<Mouth> {
    let hamsters = territory.hamsters().iter().take(MOST_MOUTHS);
    hamsters.map(|hamster| Mouth { colour: jumper(hamster.colour).to_string(), grains: hamster.grains }).collect()
}
