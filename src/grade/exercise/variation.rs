//! Seeded random variations of a territory, on which a memorised route fails.
//! Only 32-bit numbers are drawn, so that every machine makes the same ones.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::territory::{Direction, MAX_SIDE, Position, Territory};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Variation {
    pub count: u32,
    /// How many more follow, which stay out of the pack.
    pub secret: u32,
    pub seed: u64,
    /// The new count of each tile that has grains.
    pub grains: Option<RangeInclusive<u32>>,
    /// Moves the grains to other tiles that the hamster can reach.
    pub scatter: bool,
    pub mouth: Option<RangeInclusive<u32>>,
    pub position: bool,
    pub direction: bool,
    /// How many copies of random rows are inserted.
    pub more_rows: Option<RangeInclusive<u32>>,
    pub more_columns: Option<RangeInclusive<u32>>,
}

impl Variation {
    pub fn of(&self, original: &Territory) -> impl Iterator<Item = Territory> {
        let mut rng = Rng::with_seed(self.seed);
        (0..self.count + self.secret).map(move |_| self.draw(original, &mut rng))
    }

    fn draw(&self, original: &Territory, rng: &mut Rng) -> Territory {
        let mut territory = self.stretch(original, rng);
        let reachable = reachable(&territory);
        if let Some(range) = &self.grains {
            for tile in territory.positions() {
                if territory.grains_at(tile) > 0 {
                    territory.set_grains(tile, rng.u32(range.clone()));
                }
            }
        }
        if self.scatter {
            for last in 1..reachable.len() {
                let tiles = [reachable[last], pick(&reachable[..=last], rng)];
                let [one, other] = tiles.map(|tile| territory.grains_at(tile));
                territory.set_grains(tiles[0], other);
                territory.set_grains(tiles[1], one);
            }
        }
        let hamster = *territory.hamster();
        let position = if self.position { pick(&reachable, rng) } else { hamster.position };
        let direction = if self.direction { pick(&Direction::ALL, rng) } else { hamster.direction };
        let mouth = self.mouth.clone().map_or(hamster.grains, |range| rng.u32(range));
        territory.place_hamster(position, direction, mouth);
        territory
    }

    fn stretch(&self, original: &Territory, rng: &mut Rng) -> Territory {
        let hamster = original.hamster();
        let (rows, columns) = (original.rows() as i32, original.columns() as i32);
        let is_floor = |row, column| !original.is_wall(Position::new(row, column));
        let row_has_floor = |row| (0..columns).any(|column| is_floor(row, column));
        let column_has_floor = |column| (0..rows).any(|row| is_floor(row, column));
        let rows = with_copies(rows, hamster.position.row, row_has_floor, &self.more_rows, rng);
        let columns = with_copies(columns, hamster.position.column, column_has_floor, &self.more_columns, rng);

        let mut territory = Territory::empty(rows.len(), columns.len());
        let first_copy = |lines: &[i32], line| lines.partition_point(|&each| each < line) as i32;
        let start =
            Position::new(first_copy(&rows, hamster.position.row), first_copy(&columns, hamster.position.column));
        territory.place_hamster(start, hamster.direction, hamster.grains);
        for tile in territory.positions() {
            let source = Position::new(rows[tile.row as usize], columns[tile.column as usize]);
            if original.is_wall(source) {
                territory.set_wall(tile);
            } else {
                territory.set_grains(tile, original.grains_at(source));
            }
        }
        territory
    }
}

/// For each new row or column, the old one that it copies.
/// The hamster's is copied only if no other has floor, so that a hamster in a corner stays there.
fn with_copies(
    count: i32,
    hamsters: i32,
    has_floor: impl Fn(i32) -> bool,
    more: &Option<RangeInclusive<u32>>,
    rng: &mut Rng,
) -> Vec<i32> {
    let mut lines: Vec<i32> = (0..count).collect();
    let mut originals: Vec<i32> = (0..count).filter(|&line| line != hamsters && has_floor(line)).collect();
    if originals.is_empty() {
        originals.push(hamsters);
    }
    let copies = more.clone().map_or(0, |range| rng.u32(range) as usize).min(MAX_SIDE - lines.len());
    lines.extend((0..copies).map(|_| pick(&originals, rng)));
    lines.sort_unstable();
    lines
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}

fn reachable(territory: &Territory) -> Vec<Position> {
    let mut unseen = territory.clone();
    let start = territory.hamster().position;
    let mut tiles = vec![start];
    let mut next = 0;
    while let Some(&tile) = tiles.get(next) {
        for neighbour in Direction::ALL.map(|direction| tile.neighbour(direction)) {
            if neighbour != start && !unseen.is_wall(neighbour) {
                unseen.set_wall(neighbour);
                tiles.push(neighbour);
            }
        }
        next += 1;
    }
    tiles
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A room with two piles, and a third behind a wall.
    fn room() -> Territory {
        "6\n4\n######\n#* #*#\n# *###\n#  <##\n1\n7\n2\n0\n3\n".parse().unwrap()
    }

    #[test]
    fn the_seed_fixes_the_variations() {
        let variation = Variation { count: 8, scatter: true, mouth: Some(0..=99), ..Variation::default() };
        let texts = |variation: &Variation| variation.of(&room()).map(|each| each.to_string()).collect::<Vec<_>>();
        assert_eq!(texts(&variation), texts(&variation));
        assert_eq!(HashSet::<String>::from_iter(texts(&variation)).len(), 8);
        assert_ne!(texts(&variation), texts(&Variation { seed: 2, ..variation.clone() }));
    }

    #[test]
    fn nothing_moves_behind_a_wall_or_gets_lost() {
        let variation = Variation { count: 50, scatter: true, position: true, ..Variation::default() };
        let (original, walled_in) = (room(), Position::new(1, 4));
        for varied in variation.of(&original) {
            assert_eq!((varied.total_grains(), varied.grains_at(walled_in)), (10, 7));
            assert_ne!(varied.hamster().position, walled_in);
            assert!(original.positions().all(|tile| original.is_wall(tile) == varied.is_wall(tile)));
        }
    }

    #[test]
    fn a_stretched_room_keeps_its_frame_and_the_hamster_its_corner() {
        let variation =
            Variation { count: 50, more_rows: Some(1..=3), more_columns: Some(2..=2), ..Variation::default() };
        for varied in variation.of(&room()) {
            assert!((5..=7).contains(&varied.rows()) && varied.columns() == 8);
            assert!(varied.is_wall(Position::new(0, 1)) && !varied.is_wall(Position::new(1, 1)));
            let hamster = varied.hamster().position;
            assert!([Direction::South, Direction::East].iter().all(|&side| varied.is_wall(hamster.neighbour(side))));
        }
    }
}
