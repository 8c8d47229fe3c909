//! The pane of the trace table.

use std::collections::HashMap;

use egui::text::LayoutJob;
use egui::{Color32, FontId, ScrollArea, TextFormat, Ui};

use super::panes::{ROW, note, row, tailing};
use crate::window::theme::Themed;
use crate::window::widgets::buttons;
use crate::workbench::playback::{Playback, TableView};
use crate::workbench::{Command, Order};

/// In characters. Pointing at a row shows what is cut off.
const WIDEST_COLUMN: usize = 28;
const GAP: usize = 2;
const FONT: FontId = FontId::monospace(13.0);

/// By heading, in characters. They only grow, so that columns stay in place while the table is scrolled.
#[derive(Default)]
pub(super) struct Widths(HashMap<String, usize>);

impl Widths {
    fn fit(&mut self, table: &TableView) -> Vec<usize> {
        let width = |(column, heading): (usize, &String)| {
            let texts = table.rows.iter().map(|row| &row.cells[column].text).chain([heading]);
            let known = self.0.entry(heading.clone()).or_default();
            *known = texts.map(|text| text.chars().count()).fold(*known, usize::max).min(WIDEST_COLUMN);
            *known
        };
        table.headings.iter().enumerate().map(width).collect()
    }
}

fn line<'a>(cells: impl Iterator<Item = (&'a String, Color32)>, widths: &[usize]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for ((text, ink), &width) in cells.zip(widths) {
        let cell = match text.chars().count() > width {
            true => format!("{text:.0$}…{1:GAP$}", width - 1, ""),
            false => format!("{text:0$}", width + GAP),
        };
        job.append(&cell, 0.0, TextFormat::simple(FONT, ink));
    }
    job
}

pub(super) fn table(ui: &mut Ui, known: &mut Widths, playback: &Playback, commands: &mut Vec<Command>) {
    let (language, length, palette) = (ui.language(), playback.table_length(), ui.palette());
    let Some(last) = playback.table(language, length.saturating_sub(1)..length) else {
        *known = Widths::default();
        return commands.push(Command::Playback(Order::ShowTable(true)));
    };
    if length == 0 {
        return note(ui, last.remark.as_deref().unwrap_or_default());
    }
    let widths = known.fit(&last);
    let character = ui.fonts_mut(|fonts| fonts.glyph_width(&FONT, '0'));
    let whole = character * widths.iter().map(|width| width + GAP).sum::<usize>() as f32 + 10.0;
    ScrollArea::horizontal().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_width(whole.max(ui.available_width()));
        let headings = line(last.headings.iter().map(|heading| (heading, palette.accent)), &widths);
        row(ui, false, |ui| drop(ui.label(headings)));
        // The remark and the button come after the last row.
        let count = length + usize::from(last.remark.is_some() || last.save.is_some());
        tailing(ui, count as f32 * ROW, length as u64).show_rows(ui, ROW, count, |ui, rows| {
            let Some(shown) = playback.table(language, rows.clone()) else { return };
            if known.fit(&shown) != widths {
                ui.request_repaint();
            }
            for each in &shown.rows {
                let cells = each.cells.iter().map(|it| (&it.text, if it.is_new { palette.text } else { palette.weak }));
                let response = row(ui, false, |ui| drop(ui.label(line(cells, &widths)))).on_hover_ui(|ui| {
                    for cell in each.cells.iter().filter(|cell| cell.text.chars().count() > WIDEST_COLUMN) {
                        ui.monospace(&cell.text);
                    }
                    ui.label(ui.say("Hierher zurückspulen", "Rewind to here"));
                });
                if response.clicked() {
                    commands.push(Command::Playback(Order::Seek(each.time)));
                }
            }
            if rows.end > length {
                ui.horizontal(|ui| {
                    ui.spacing_mut().button_padding.y = 0.0;
                    buttons(ui, &shown.save, commands);
                    ui.weak(shown.remark.unwrap_or_default());
                });
            }
        });
    });
}
