//! Reads `.ter` files, as the original does and as editors leave them.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use pest::Parser;

use super::{Direction, MAX_GRAINS, MAX_SIDE, Position, Territory, WALL, messages};
use crate::diagnostic::{Diagnostic, LoadError, Message, Text, read_file, text};
use crate::source::names::stem_before;
use crate::source::{Disk, Files, SourceFile, decode};

const JAVA_OBJECT_STREAM: [u8; 4] = [0xAC, 0xED, 0x00, 0x05];

#[derive(pest_derive::Parser)]
#[grammar = "territory/territory.pest"]
struct Grammar;

/// A territory with its warnings, or the first error.
type Reading = Result<(Territory, Vec<Diagnostic>), Diagnostic>;

impl Territory {
    /// Reads a `.ter` file, in any common encoding.
    ///
    /// ```
    /// let maze = hamster::Territory::load("territories/maze.ter")?;
    /// assert_eq!(maze.total_grains(), 1);
    /// # Ok::<(), hamster::LoadError>(())
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Ok(Self::read_from(path.as_ref(), &Disk)?.0)
    }

    pub(crate) fn is_file_name(path: &Path) -> bool {
        stem_before(path, ".ter").is_some()
    }

    /// The `.ter` file with the program's name.
    pub(crate) fn file_beside(program: &Path, files: &dyn Files) -> Option<PathBuf> {
        let stem = |path: &Path, ending| Some(stem_before(path, ending)?.to_lowercase());
        let (wanted, exact) = (stem(program, ".ham")?, program.with_extension("ter"));
        let neighbours = files.list(program.parent()?).into_iter().filter(|entry| !entry.is_folder);
        let candidates = neighbours.map(|entry| entry.path).filter(|path| stem(path, ".ter").as_ref() == Some(&wanted));
        candidates.min_by_key(|path| path.file_name() != exact.file_name())
    }

    /// The `.ter` file in the program's folder, if there is just one.
    pub(crate) fn only_file_beside(program: &Path, files: &dyn Files) -> Option<PathBuf> {
        let neighbours = files.list(program.parent()?).into_iter().filter(|entry| !entry.is_folder);
        let mut territories = neighbours.map(|entry| entry.path).filter(|path| Self::is_file_name(path));
        let only = territories.next()?;
        territories.next().is_none().then_some(only)
    }

    pub(crate) fn read_from(path: &Path, files: &dyn Files) -> Reading {
        Self::read(path, &read_file(path, files)?)
    }

    /// `path` only names the file in messages.
    pub(crate) fn read(path: &Path, bytes: &[u8]) -> Reading {
        if bytes.starts_with(&JAVA_OBJECT_STREAM) {
            return Err(messages::territory_of_other_simulator().about(path));
        }
        let file = Arc::new(SourceFile::new(path, decode(bytes)));
        Reader { file: &file, at: 0, warnings: Vec::new() }.territory().map_err(|error| {
            if file.text().contains("main()") { messages::program_is_no_territory().about(path) } else { error }
        })
    }
}

impl FromStr for Territory {
    type Err = LoadError;

    /// Reads the text of a `.ter` file.
    fn from_str(text: &str) -> Result<Self, LoadError> {
        Ok(Self::read(Path::new("territory.ter"), text.as_bytes())?.0)
    }
}

/// How many bytes at the start of `text` match the rule.
fn matched(rule: Rule, text: &str) -> Option<usize> {
    Grammar::parse(rule, text).ok()?.next().map(|pair| pair.as_span().end())
}

fn looks_like_row(line: &str) -> bool {
    !line.trim().is_empty() && matched(Rule::tiles, line) == Some(line.len())
}

/// What the rows say beyond their walls.
#[derive(Default)]
struct Marks {
    /// The tiles that have a count below the grid, in order.
    counted: Vec<Position>,
    /// The last hamster, and where the file draws it.
    hamster: Option<(Position, Direction, Range<usize>)>,
}

struct Reader<'a> {
    file: &'a Arc<SourceFile>,
    /// The start of the first line that is not read yet.
    at: usize,
    warnings: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    fn territory(mut self) -> Reading {
        let title = &self.rest()[..matched(Rule::title, self.rest()).unwrap_or(0)];
        self.at = title.len();
        match self.below_title() {
            Ok(territory) => Ok((territory, self.warnings)),
            Err(error) => Err(self.fault_in_title(title).unwrap_or(error)),
        }
    }

    fn below_title(&mut self) -> Result<Territory, Diagnostic> {
        let columns = self.side(text!("Spalten", "columns"))?;
        let rows = self.side(text!("Reihen", "rows"))?;
        let mut territory = Territory::empty(rows, columns);
        let mut marks = Marks::default();
        let grid_start = self.at;
        for row in 0..rows {
            self.row(row, &mut territory, &mut marks)?;
        }
        let mouth = self.counts(&marks.counted, &mut territory)?;
        let (start, direction, _) = marks.hamster.unwrap_or((Position::default(), Direction::East, 0..0));
        if territory.is_wall(start) {
            return Err(self.error(messages::territory_without_hamster(), grid_start..grid_start + 1));
        }
        territory.place_hamster(start, direction, mouth);
        Ok(territory)
    }

    /// A broken header passes for a title, and would be blamed on a later line.
    fn fault_in_title(&self, title: &'a str) -> Option<Diagnostic> {
        let text = self.file.text();
        let Some(last) = title.lines().rfind(|line| !line.trim().is_empty()) else {
            return (title.len() == text.len()).then(|| self.error(messages::territory_empty(), 0..0));
        };
        let row_follows_first_number = text[title.len()..].lines().nth(1).is_some_and(looks_like_row);
        let faulty = if row_follows_first_number {
            last
        } else if title.len() == text.len() || looks_like_row(last) {
            title.lines().find(|line| !line.trim().is_empty())?
        } else {
            return None;
        };
        Some(self.error_on(messages::territory_header(), faulty.trim()))
    }

    fn side(&mut self, what: Text) -> Result<usize, Diagnostic> {
        let line = self.next_line().unwrap_or(self.rest());
        if matched(Rule::side, line).is_none() {
            return Err(self.error_on(messages::territory_header(), line));
        }
        let number = line.trim();
        let size = number.parse().ok().filter(|size| (1..=MAX_SIDE).contains(size));
        size.ok_or_else(|| self.error_on(messages::territory_size(what, MAX_SIDE), number))
    }

    fn row(&mut self, row: usize, territory: &mut Territory, marks: &mut Marks) -> Result<(), Diagnostic> {
        let (rows, columns) = (territory.rows, territory.columns);
        let missing = || messages::territory_rows_missing(row, rows);
        let Some(line) = self.next_line() else { return Err(self.error_at_end(missing())) };
        if matched(Rule::side, line).is_some() {
            return Err(self.error_on(missing(), line.trim()));
        }
        let line = line.trim_end();
        let (inside, beyond) = line.split_at(line.char_indices().nth(columns).map_or(line.len(), |(at, _)| at));
        let (tiles, faulty) = inside.split_at(matched(Rule::tiles, inside).unwrap_or(0));
        if let Some(sign) = faulty.chars().next() {
            let message = match sign {
                '\t' => messages::territory_tab(),
                _ => messages::territory_unknown_tile(sign.escape_debug()),
            };
            return Err(self.error_on(message, &faulty[..sign.len_utf8()]));
        }
        if !beyond.is_empty() {
            self.warn_once(messages::territory_row_too_long(columns), self.range_of(beyond.trim_start()));
        }
        for (column, (at, sign)) in tiles.char_indices().enumerate() {
            let position = Position::new(row as i32, column as i32);
            if sign == '#' {
                territory.tiles[row * columns + column] = WALL;
            } else if !sign.is_whitespace() {
                marks.counted.push(position);
            }
            if let Some(direction) = Direction::ALL.into_iter().find(|each| each.arrow() == sign.to_ascii_lowercase())
                && let Some((_, _, earlier)) =
                    marks.hamster.replace((position, direction, self.range_of(&tiles[at..=at])))
            {
                self.warn_once(messages::territory_several_hamsters(), earlier);
            }
        }
        Ok(())
    }

    /// Lays the grains on the counted tiles, and gives those of the mouth.
    fn counts(&mut self, counted: &[Position], territory: &mut Territory) -> Result<u32, Diagnostic> {
        let rest = self.rest();
        let (numbers, behind) = rest.split_at(matched(Rule::counts, rest).unwrap_or(0));
        let mut numbers = numbers.split_whitespace();
        let rows = territory.rows;
        let mut next_count = |found: usize| match (numbers.next(), behind.lines().next()) {
            (Some(number), _) => self.grains(number),
            (None, Some(line)) if found == 0 && looks_like_row(line) => {
                Err(self.error_on(messages::territory_extra_row(rows), line))
            }
            (None, Some(line)) => Err(self.error_on(messages::territory_count(MAX_GRAINS), line.trim())),
            (None, None) => Err(self.error_at_end(messages::territory_counts_missing(found, counted.len() + 1))),
        };
        for (found, &tile) in counted.iter().enumerate() {
            territory.set_grains(tile, next_count(found)?);
        }
        let mouth = next_count(counted.len())?;
        if let Some(surplus) = numbers.next().or(behind.lines().next()) {
            self.warn_once(messages::territory_surplus(), self.range_of(surplus.trim()));
        }
        Ok(mouth)
    }

    fn grains(&self, number: &str) -> Result<u32, Diagnostic> {
        let count = number.parse::<i32>().ok().and_then(|count| count.try_into().ok());
        count.ok_or_else(|| self.error_on(messages::territory_count(MAX_GRAINS), number))
    }

    fn rest(&self) -> &'a str {
        &self.file.text()[self.at..]
    }

    fn next_line(&mut self) -> Option<&'a str> {
        let line = self.rest().split_inclusive('\n').next()?;
        self.at += line.len();
        Some(line.trim_end_matches('\n'))
    }

    /// Where a slice of the file's text lies.
    fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.file.text().as_ptr().addr();
        start..start + part.len()
    }

    fn error(&self, message: Message, range: Range<usize>) -> Diagnostic {
        message.in_file(self.file, range)
    }

    fn error_on(&self, message: Message, part: &str) -> Diagnostic {
        self.error(message, self.range_of(part))
    }

    fn error_at_end(&self, message: Message) -> Diagnostic {
        let end = self.file.text().trim_end_matches('\n').len();
        self.error(message, end..end)
    }

    fn warn_once(&mut self, message: Message, range: Range<usize>) {
        if self.warnings.iter().all(|earlier| earlier.code() != message.code) {
            self.warnings.push(self.error(message, range).warning());
        }
    }
}
