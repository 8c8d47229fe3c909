//! Paints the part of the text that is in view, so that a long file costs no more than a short one.

use std::ops::Range;

use egui::text::TextWrapping;
use egui::{Align2, Color32, FontId, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::Grid;
use crate::diagnostic::Severity;
use crate::window::code::colour;
use crate::window::theme::Themed;
use crate::window::widgets::{sentence, tone_colours};
use crate::workbench::code::motion::{column_after, column_of};
use crate::workbench::code::{Code, Mark};
use crate::workbench::view::{RunningLine, Tone};

pub(super) struct Sheet<'a> {
    pub ui: &'a Ui,
    pub code: &'a Code,
    pub grid: &'a Grid,
    pub visible: Rect,
    pub has_focus: bool,
}

impl Sheet<'_> {
    pub fn paint(&self, running_line: Option<RunningLine>, matches: &[Range<usize>], pointed_line: Option<usize>) {
        let (buffer, palette, painter) = (&self.code.buffer, self.ui.palette(), self.ui.painter());
        if self.has_focus && buffer.selected().is_empty() {
            painter.rect_filled(self.band(buffer.line_of(buffer.caret())), 0, palette.backdrop.gamma_multiply(0.6));
        }
        if let Some(RunningLine { line, is_error }) = running_line {
            let colour = if is_error { palette.error_fill } else { palette.warning_fill };
            painter.rect_filled(self.band(line.saturating_sub(1) as usize), 0, colour);
        }
        for area in matches.iter().flat_map(|found| self.areas(found.clone())) {
            painter.rect(area, 2, palette.warning_fill, Stroke::new(1.0, palette.warning), StrokeKind::Inside);
        }
        for area in self.areas(buffer.selection().range()) {
            painter.rect_filled(area, 2, palette.selection);
        }
        let brackets = if self.has_focus { self.code.structure.pair_at(buffer.caret()) } else { None };
        for bracket in brackets.into_iter().flatten() {
            let area = self.grid.cell_of(self.code, bracket);
            painter.rect(area, 2, palette.control, Stroke::new(1.0, palette.weak), StrokeKind::Inside);
        }
        self.lines().for_each(|line| self.text(line));
        self.marks();
        if self.has_focus {
            let cell = self.grid.cell_of(self.code, buffer.caret());
            painter.vline(cell.left(), cell.y_range(), Stroke::new(2.0, palette.accent));
        }
        self.gutter(pointed_line);
    }

    fn lines(&self) -> Range<usize> {
        let end = (self.grid.line_at(self.visible.bottom()) + 1).min(self.code.buffer.line_count());
        self.grid.line_at(self.visible.top()).min(end)..end
    }

    fn band(&self, line: usize) -> Rect {
        Rect::from_x_y_ranges(self.visible.x_range(), self.grid.cells(line, 0..0).y_range())
    }

    /// What a range covers in each line in view. A line's end counts as one column.
    fn areas(&self, range: Range<usize>) -> impl Iterator<Item = Rect> {
        let (buffer, lines) = (&self.code.buffer, self.lines());
        let touched = buffer.line_of(range.start).max(lines.start)..(buffer.line_of(range.end) + 1).min(lines.end);
        touched.filter_map(move |line| {
            let whole = buffer.line_range(line);
            let start = column_of(buffer, range.start.max(whole.start));
            let end = column_of(buffer, range.end.min(whole.end)) + usize::from(range.end > whole.end);
            (start < end).then(|| self.grid.cells(line, start..end))
        })
    }

    /// Each run of one colour is set at its own column, so that tabs and foreign letters cannot shift the rest.
    fn text(&self, line: usize) {
        let (buffer, range) = (&self.code.buffer, self.code.buffer.line_range(line));
        let mut runs: Vec<(Range<usize>, Color32, String)> = Vec::new();
        let mut column = 0;
        for (at, sign) in buffer.text()[range.clone()].char_indices() {
            let columns = column..column_after(column, sign);
            column = columns.end;
            let cell = self.grid.cells(line, columns.clone());
            if cell.left() > self.visible.right() {
                break;
            }
            if sign.is_whitespace() || cell.right() < self.visible.left() {
                continue;
            }
            let (class, palette) = (self.code.structure.class_at(range.start + at), self.ui.palette());
            let colour = class.map_or(palette.text, |class| colour(class, palette));
            match runs.last_mut() {
                Some((span, ink, text)) if span.end == columns.start && *ink == colour && sign.is_ascii() => {
                    span.end = columns.end;
                    text.push(sign);
                }
                _ => runs.push((columns, colour, sign.into())),
            }
        }
        for (columns, colour, text) in runs {
            let start = self.grid.cells(line, columns).left_center();
            self.ui.painter().text(start, Align2::LEFT_CENTER, text, self.grid.font.clone(), colour);
        }
    }

    fn marks(&self) {
        let mut captioned = Vec::new();
        for mark in &self.code.marks {
            let line = self.code.buffer.line_of(mark.range.start);
            if !self.lines().contains(&line) {
                continue;
            }
            let first = self.areas(mark.range.clone()).next();
            let area = first.unwrap_or_else(|| self.grid.cell_of(self.code, mark.range.start)).intersect(self.visible);
            let point = |step: usize| pos2(area.left() + step as f32 * 2.5, area.bottom() - (step % 2) as f32 * 2.5);
            let wave = (0..=(area.width() / 2.5).ceil() as usize).map(point).collect();
            self.ui.painter().line(wave, Stroke::new(1.3, severity_colours(self.ui, mark.severity).0));
            if !captioned.contains(&line) {
                captioned.push(line);
                self.caption(line, mark);
            }
        }
    }

    /// The message behind its line, as far as there is room.
    fn caption(&self, line: usize, mark: &Mark) {
        let end = self.grid.cell_of(self.code, self.code.buffer.line_range(line).end);
        let start = end.left_center() + vec2(3.0 * self.grid.cell.x, 0.0);
        let room = self.visible.right() - start.x - 18.0;
        if room < 60.0 {
            return;
        }
        let (ink, fill) = severity_colours(self.ui, mark.severity);
        let font = FontId::proportional(self.grid.font.size * 0.85);
        let mut job = sentence(self.ui, mark.message.get(self.ui.language()), font, ink);
        job.wrap = TextWrapping::truncate_at_width(room);
        let galley = self.ui.painter().layout_job(job);
        let area = Align2::LEFT_CENTER.anchor_size(start, galley.size());
        self.ui.painter().rect_filled(area.expand2(vec2(6.0, 1.5)), 5, fill);
        self.ui.painter().galley(area.min, galley, ink);
    }

    fn gutter(&self, pointed_line: Option<usize>) {
        let (buffer, palette, painter) = (&self.code.buffer, self.ui.palette(), self.ui.painter());
        let strip = self.visible.with_max_x(self.visible.left() + self.grid.gutter);
        painter.rect_filled(strip, 0, palette.pane);
        let breakpoints = self.code.breakpoint_lines();
        for line in self.lines() {
            let y = self.band(line).center().y;
            let mark = self.code.marks.iter().find(|mark| buffer.line_of(mark.range.start) == line);
            let ink = mark.map_or(palette.weak, |mark| severity_colours(self.ui, mark.severity).0);
            painter.text(pos2(strip.right() - 6.0, y), Align2::RIGHT_CENTER, line + 1, self.grid.font.clone(), ink);
            let is_set = breakpoints.contains(&(line as u32 + 1));
            if is_set || pointed_line == Some(line) {
                let fill = if is_set { palette.error } else { palette.error_fill };
                painter.circle_filled(pos2(strip.left() + self.grid.cell.y * 0.55, y), self.grid.cell.y * 0.27, fill);
            }
        }
    }
}

fn severity_colours(ui: &Ui, severity: Severity) -> (Color32, Color32) {
    tone_colours(ui, if severity == Severity::Error { Tone::Error } else { Tone::Warning })
}
