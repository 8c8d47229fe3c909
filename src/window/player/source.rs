//! A Java program's files, to read: the current line is marked, and a click sets a breakpoint.

use std::ops::Range;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, TextFormat, Ui, WidgetInfo, pos2, vec2};

use super::panes::header;
use super::{Breakpoints, CurrentLine, Player};
use crate::diagnostic::harmless;
use crate::java::syntax::{TokenClass, highlight, marker_range};
use crate::source::{Origin, SourceFile};
use crate::window::code;
use crate::window::icons::{Drawing, Icon};
use crate::window::theme::Themed;

const ROW: f32 = 21.0;
const FONT: FontId = FontId::monospace(14.5);
const GUTTER: f32 = 64.0;
/// The rest of a longer line is not laid out.
const LONGEST_LINE: usize = 1000;

#[derive(Default)]
pub(in crate::window) struct SourceView {
    breakpoints: Breakpoints,
    page: Option<Page>,
    /// The current line when it was last scrolled into view.
    followed: Option<(Arc<SourceFile>, u32)>,
}

struct Page {
    file: Arc<SourceFile>,
    tokens: Vec<(Range<usize>, TokenClass)>,
    /// The comment with the file's kind is hidden, as in the editor.
    marker_end: usize,
    lines: u32,
}

impl SourceView {
    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut Ui, player: &mut Player) {
        let Some(sources) = player.history.sources() else { return };
        let files: Vec<_> = sources.iter().map(|(_, file)| file).filter(|file| file.origin() == Origin::User).collect();
        let current = player.current_line();
        let is_followed = |now: &CurrentLine| {
            self.followed.as_ref().is_some_and(|(file, line)| Arc::ptr_eq(file, &now.file) && *line == now.line)
        };
        let moved = current.as_ref().filter(|now| !is_followed(now));
        let mut wanted = moved
            .map(|now| &now.file)
            .or(self.page.as_ref().map(|page| &page.file))
            .or(files.first().copied())
            .cloned();
        self.followed = current.as_ref().map(|now| (now.file.clone(), now.line));

        egui::Frame::new().inner_margin(vec2(12.0, 6.0)).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(16.0, 0.0);
                for &file in &files {
                    let is_shown = wanted.as_ref().is_some_and(|wanted| Arc::ptr_eq(wanted, file));
                    if header(ui, &harmless(&file.name()), is_shown, files.len() > 1).clicked() {
                        wanted = Some(file.clone());
                    }
                }
                if self.breakpoints.is_empty() && files.len() == 1 {
                    let hint =
                        ui.say("Ein Klick auf eine Zeile setzt einen Haltepunkt.", "Click a line to set a breakpoint.");
                    ui.add(egui::Label::new(egui::RichText::new(hint).small().weak()).truncate());
                }
            });
        });
        let Some(file) = wanted else { return };
        let page = self.page.take_if(|page| Arc::ptr_eq(&page.file, &file)).unwrap_or_else(|| Page::new(file));
        let here = current.as_ref().filter(|now| Arc::ptr_eq(&now.file, &page.file));
        if let Some(line) = page.show(ui, here, moved.is_some(), &self.breakpoints) {
            let breakpoint = (page.file.path().to_owned(), line);
            if !self.breakpoints.remove(&breakpoint) {
                let line = player.history.next_line_with_code(page.file.path(), line);
                self.breakpoints.extend(line.map(|line| (breakpoint.0, line)));
            }
            player.set_breakpoints(&self.breakpoints);
            ui.request_repaint();
        }
        self.page = Some(page);
    }
}

impl Page {
    fn new(file: Arc<SourceFile>) -> Self {
        let text = file.text();
        let marker_end = marker_range(text).filter(|marker| marker.start == 0).map_or(0, |marker| marker.end);
        Self { tokens: highlight(text), marker_end, lines: file.line_of(text.trim_end().len()), file }
    }

    /// Gives the line that was clicked.
    fn show(
        &self,
        ui: &mut Ui,
        current: Option<&CurrentLine>,
        follows: bool,
        breakpoints: &Breakpoints,
    ) -> Option<u32> {
        let (mut clicked, word) = (None, ui.say("Zeile", "Line"));
        let scroll = ScrollArea::both().id_salt(self.file.path()).auto_shrink(false).animated(false);
        scroll.show_viewport(ui, |ui, seen| {
            let origin = ui.max_rect().min;
            let area = |line: u32| {
                Rect::from_min_size(origin + vec2(seen.left(), (line - 1) as f32 * ROW), vec2(seen.width(), ROW))
            };
            if let Some(now) = current.filter(|_| follows) {
                let around = area(now.line).expand2(vec2(-GUTTER, (2.0 * ROW).min(seen.height() / 4.0)));
                if !ui.clip_rect().contains_rect(around) {
                    ui.scroll_to_rect(around, Some(egui::Align::Center));
                }
            }
            let mut width: f32 = 0.0;
            for line in (seen.top() / ROW) as u32 + 1..=((seen.bottom() / ROW) as u32 + 1).min(self.lines) {
                let response = ui.interact(area(line), ui.unique_id().with(line), Sense::CLICK);
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{word} {line}")));
                let row = Row {
                    area: area(line),
                    current: current.filter(|now| now.line == line),
                    has_breakpoint: breakpoints.contains(&(self.file.path().to_owned(), line)),
                    is_hovered: response.hovered(),
                };
                width = width.max(self.paint(ui, line, &row, origin.x));
                clicked = clicked.or(response.clicked().then_some(line));
            }
            ui.allocate_space(vec2(GUTTER + width + 16.0, (self.lines as f32 + 0.5) * ROW));
        });
        clicked
    }

    /// Gives the width of the line's text.
    fn paint(&self, ui: &Ui, line: u32, row: &Row, left: f32) -> f32 {
        let (palette, painter, middle) = (ui.palette(), ui.painter(), row.area.center().y);
        let at = |x: f32| pos2(row.area.left() + x, middle);
        if let Some(now) = row.current {
            let (fill, ink) = if now.is_error {
                (palette.error_fill, palette.error)
            } else {
                (palette.warning_fill, palette.warning)
            };
            painter.rect_filled(row.area, 0.0, fill);
            Icon::Play.paint(painter, Rect::from_center_size(at(GUTTER - 9.0), vec2(12.0, 12.0)), ink);
        }
        if row.has_breakpoint || row.is_hovered {
            painter.circle_filled(
                at(11.0),
                5.5,
                palette.error.gamma_multiply(if row.has_breakpoint { 1.0 } else { 0.3 }),
            );
        }
        painter.text(at(GUTTER - 18.0), Align2::RIGHT_CENTER, line, FontId::monospace(12.0), palette.weak);
        let galley = painter.layout_job(self.coloured(ui, line));
        let (size, text) = (galley.size(), painter.with_clip_rect(row.area.with_min_x(row.area.left() + GUTTER)));
        text.galley(pos2(left + GUTTER, middle - size.y / 2.0), galley, palette.text);
        size.x
    }

    fn coloured(&self, ui: &Ui, line: u32) -> LayoutJob {
        let (text, range) = (self.file.text(), self.file.line_range(line));
        let end = text.floor_char_boundary(range.end.min(range.start + LONGEST_LINE));
        let (mut job, mut done) = (LayoutJob::default(), range.start.max(self.marker_end).min(end));
        let mut append_until = |until: usize, colour| {
            let until = until.clamp(done, end);
            job.append(&harmless(&text[done..until]), 0.0, TextFormat::simple(FONT, colour));
            done = until;
        };
        let first = self.tokens.partition_point(|(token, _)| token.end <= range.start);
        for (token, class) in self.tokens[first..].iter().take_while(|(token, _)| token.start < end) {
            append_until(token.start, ui.palette().text);
            append_until(token.end, code::colour(*class, ui.palette()));
        }
        append_until(end, ui.palette().text);
        job
    }
}

struct Row<'a> {
    area: Rect,
    current: Option<&'a CurrentLine>,
    has_breakpoint: bool,
    is_hovered: bool,
}
