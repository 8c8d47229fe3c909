//! A territory as text for a terminal.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::{HamsterState, Position, Territory};
use crate::diagnostic::{Text, text};

/// The rows and columns of an excerpt, which fit a terminal.
const EXCERPT: (usize, usize) = (24, 24);
const MOST_ARROWS: usize = 3;

const FAINT: Style = Style::new().dimmed();
const WALL: Style = AnsiColor::Red.on_default();
const GRAINS: Style = AnsiColor::Yellow.on_default();
const HAMSTER: Style = AnsiColor::Cyan.on_default().bold();
const MARK: Style = AnsiColor::Magenta.on_default().bold();

/// Prints as a grid with numbered rows and columns: `#` wall, a number for grains, `^ > v <` hamsters.
pub(crate) struct Drawing<'a> {
    territory: &'a Territory,
    rows: Range<i32>,
    columns: Range<i32>,
    /// Drawn in brackets. It may lie in the wall around the grid.
    mark: Option<Position>,
    is_coloured: bool,
}

impl Territory {
    pub(crate) fn drawing(&self) -> Drawing<'_> {
        let (rows, columns) = (0..self.rows as i32, 0..self.columns as i32);
        Drawing { territory: self, rows, columns, mark: None, is_coloured: false }
    }
}

impl HamsterState {
    /// "on tile (1, 2), facing east, with 3 grains in its mouth"
    pub(crate) fn description(&self) -> Text {
        let (tile, direction) = (self.position, self.direction.name());
        let mouth = match self.grains {
            0 => text!("leerem Maul", "an empty mouth"),
            1 => text!("1 Korn im Maul", "1 grain in its mouth"),
            grains => text!("{grains} Körnern im Maul", "{grains} grains in its mouth"),
        };
        text!(
            "auf Kachel {tile}, mit Blick nach {direction} und {mouth}",
            "on tile {tile}, facing {direction}, with {mouth}";
            direction, mouth
        )
    }
}

impl Drawing<'_> {
    /// With ANSI colours.
    pub fn coloured(self) -> Self {
        Self { is_coloured: true, ..self }
    }

    pub fn marking(self, mark: Option<Position>) -> Self {
        Self { mark, ..self }
    }

    /// Of a large territory, only the part around the mark or the standard hamster.
    pub fn excerpt(self) -> Self {
        let centre = self.mark.unwrap_or(self.territory.hamster().position);
        let around = |centre: i32, size: usize, most: usize| {
            let (size, length) = (size as i32, size.min(most) as i32);
            let start = centre.saturating_sub(length / 2).clamp(0, size - length);
            start..start + length
        };
        let rows = around(centre.row, self.territory.rows, EXCERPT.0);
        Self { rows, columns: around(centre.column, self.territory.columns, EXCERPT.1), ..self }
    }

    fn paint(&self, style: Style, text: impl fmt::Display) -> String {
        if self.is_coloured { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// What a floor tile shows: its hamsters, then its grains.
    fn label(&self, tile: Position, arrows: &HashMap<Position, String>) -> (String, Style) {
        match (arrows.get(&tile), self.territory.grains_at(tile)) {
            (None, 0) => (".".to_owned(), FAINT),
            (None, grains) => (grains.to_string(), GRAINS),
            (Some(arrows), 0) => (arrows.clone(), HAMSTER),
            (Some(arrows), grains) => (format!("{arrows}{grains}"), HAMSTER),
        }
    }

    fn cell(&self, tile: Position, width: usize, arrows: &HashMap<Position, String>) -> String {
        let is_wall = self.territory.is_wall(tile);
        let (label, style) = if is_wall { ("#".repeat(width), WALL) } else { self.label(tile, arrows) };
        match tile {
            _ if self.mark == Some(tile) => self.paint(MARK, format_args!("[{label:^width$}]")),
            _ if is_wall => self.paint(style, format_args!("#{label}#")),
            _ => self.paint(style, format_args!(" {label:^width$} ")),
        }
    }

    /// A piece of the frame: solid along the outer wall, `cut` where the territory goes on.
    fn frame(&self, beyond: Position, solid: &str, cut: &str, width: usize) -> String {
        match self.territory.index(beyond) {
            _ if self.mark == Some(beyond) => self.paint(MARK, "X".repeat(width)),
            None => self.paint(FAINT, solid.repeat(width)),
            Some(_) => self.paint(FAINT, cut.repeat(width)),
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut arrows = HashMap::<_, String>::new();
        for hamster in self.territory.hamsters() {
            let shown = arrows.entry(hamster.position).or_default();
            if shown.len() < MOST_ARROWS {
                shown.push(hamster.direction.arrow());
            }
        }
        let width_of = |column: i32| {
            let labels = self.rows.clone().map(|row| self.label(Position::new(row, column), &arrows).0.len());
            labels.fold(column.to_string().len().saturating_sub(1), usize::max)
        };
        let columns: Vec<_> = self.columns.clone().map(|column| (column, width_of(column))).collect();
        let margin = (self.rows.end - 1).to_string().len();
        let edge = |row: i32, left: char, right: char| {
            let pieces =
                columns.iter().map(|&(column, width)| self.frame(Position::new(row, column), "─", "┄", width + 2));
            format!(
                "{:margin$} {}{}{}",
                "",
                self.paint(FAINT, left),
                pieces.collect::<String>(),
                self.paint(FAINT, right)
            )
        };

        let numbers: String = columns.iter().map(|&(column, width)| format!(" {column:^0$}", width + 1)).collect();
        writeln!(f, "{:margin$}  {}", "", self.paint(FAINT, numbers.trim_end()))?;
        writeln!(f, "{}", edge(self.rows.start - 1, '┌', '┐'))?;
        for row in self.rows.clone() {
            let side = |column| self.frame(Position::new(row, column), "│", "┆", 1);
            write!(f, "{} {}", self.paint(FAINT, format_args!("{row:>margin$}")), side(self.columns.start - 1))?;
            for &(column, width) in &columns {
                f.write_str(&self.cell(Position::new(row, column), width, &arrows))?;
            }
            writeln!(f, "{}", side(self.columns.end))?;
        }
        write!(f, "{}", edge(self.rows.end, '└', '┘'))
    }
}
