//! Writes `.ter` files in exactly the layout that the original reads.

use std::fmt::{self, Write};
use std::io;
use std::path::Path;

use super::{Position, Territory};
use crate::source::write_atomically;

impl Territory {
    /// Writes a `.ter` file, which holds the standard hamster only. An existing file is replaced whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        write_atomically(path.as_ref(), self.to_string().as_bytes())
    }

    fn sign(&self, tile: Position) -> char {
        match tile {
            _ if tile == self.hamster().position => self.hamster().direction.arrow(),
            _ if self.is_wall(tile) => '#',
            _ if self.grains_at(tile) > 0 => '*',
            _ => ' ',
        }
    }
}

impl fmt::Display for Territory {
    /// The text of a `.ter` file, which holds the standard hamster only.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.columns, self.rows)?;
        for tile in self.positions() {
            f.write_char(self.sign(tile))?;
            if tile.column as usize + 1 == self.columns {
                f.write_char('\n')?;
            }
        }
        for tile in self.positions().filter(|&tile| !matches!(self.sign(tile), '#' | ' ')) {
            writeln!(f, "{}", self.grains_at(tile))?;
        }
        writeln!(f, "{}", self.hamster().grains)
    }
}
