//! A territory being built: the tools' effects, and their history.

use std::collections::VecDeque;
use std::path::Path;

use super::storage::{Content, Trouble};
use crate::territory::{Direction, Position, Territory};

/// The tiles that the undo history may hold in all, at four bytes each.
const HISTORY_TILES: usize = 16_000_000;
const HISTORY_STEPS: usize = 1000;

/// What a stroke leaves on the tiles that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Wall,
    /// None clears the tile.
    Grains(u32),
    Hamster,
}

pub struct Plan {
    territory: Territory,
    /// The territory before the gesture that is under way. A whole gesture is one step to undo.
    before_gesture: Option<Territory>,
    undo: VecDeque<Territory>,
    redo: Vec<Territory>,
    /// Counts finished gestures.
    revision: u64,
}

impl Plan {
    pub fn new(territory: Territory) -> Self {
        Self { territory, before_gesture: None, undo: VecDeque::new(), redo: Vec::new(), revision: 0 }
    }

    pub fn territory(&self) -> &Territory {
        &self.territory
    }

    fn edit(&mut self) -> &mut Territory {
        self.before_gesture.get_or_insert_with(|| self.territory.clone());
        &mut self.territory
    }

    /// Makes the edits since the last call one step to undo.
    pub fn end_gesture(&mut self) {
        let Some(before) = self.before_gesture.take().filter(|before| *before != self.territory) else { return };
        self.undo.push_back(before);
        self.redo.clear();
        self.revision += 1;
        let tiles = |history: &VecDeque<Territory>| history.iter().map(|old| old.rows() * old.columns()).sum::<usize>();
        while self.undo.len() > HISTORY_STEPS || tiles(&self.undo) > HISTORY_TILES {
            self.undo.pop_front();
        }
    }

    /// Paints every tile on the way, so that a quick drag leaves no gaps.
    pub fn stroke(&mut self, from: Position, to: Position, paint: Paint) {
        let territory = self.edit();
        let hamster = *territory.hamster();
        let steps = (to.row - from.row).abs().max((to.column - from.column).abs()).max(1);
        let along = |start: i32, end: i32, step: i32| {
            start + ((end - start) as f32 * step as f32 / steps as f32).round() as i32
        };
        for tile in
            (0..=steps).map(|step| Position::new(along(from.row, to.row, step), along(from.column, to.column, step)))
        {
            match paint {
                Paint::Wall => territory.set_wall(tile),
                Paint::Grains(count) => territory.set_grains(tile, count),
                Paint::Hamster => territory.place_hamster(tile, hamster.direction, hamster.grains),
            }
        }
    }

    pub fn face(&mut self, direction: Direction) {
        let hamster = *self.territory.hamster();
        self.edit().place_hamster(hamster.position, direction, hamster.grains);
    }

    pub fn fill_mouth(&mut self, grains: u32) {
        let hamster = *self.territory.hamster();
        self.edit().place_hamster(hamster.position, hamster.direction, grains);
    }

    /// Keeps what fits, and moves the hamster inside. Within one gesture, growing again brings back what was cut off.
    pub fn resize(&mut self, rows: usize, columns: usize) {
        let old = self.before_gesture.get_or_insert_with(|| self.territory.clone());
        let mut new = Territory::empty(rows, columns);
        let hamster = old.hamster();
        let inside =
            Position::new(hamster.position.row.min(rows as i32 - 1), hamster.position.column.min(columns as i32 - 1));
        new.place_hamster(inside, hamster.direction, hamster.grains);
        for tile in old.positions() {
            if old.is_wall(tile) {
                new.set_wall(tile);
            } else {
                new.set_grains(tile, old.grains_at(tile));
            }
        }
        self.territory = new;
    }

    pub fn replace(&mut self, territory: Territory) {
        self.end_gesture();
        *self.edit() = territory;
        self.end_gesture();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(earlier) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(&mut self.territory, earlier));
            self.revision += 1;
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(later) = self.redo.pop() {
            self.undo.push_back(std::mem::replace(&mut self.territory, later));
            self.revision += 1;
        }
    }
}

impl Content for Plan {
    fn read(path: &Path, bytes: &[u8]) -> Result<Self, Trouble> {
        Ok(Self::new(Territory::read(path, bytes)?.0))
    }

    fn to_text(&self) -> String {
        self.territory.to_string()
    }

    fn reread(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        self.replace(Territory::read(path, bytes)?.0);
        Ok(())
    }

    fn revision(&self) -> u64 {
        self.revision
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walls(plan: &Plan) -> Vec<(i32, i32)> {
        let territory = plan.territory();
        territory.positions().filter(|&tile| territory.is_wall(tile)).map(|tile| (tile.row, tile.column)).collect()
    }

    #[test]
    fn a_stroke_has_no_gaps_spares_the_hamster_and_is_one_step() {
        let mut plan = Plan::new(Territory::empty(3, 4));
        plan.stroke(Position::new(0, 0), Position::new(0, 3), Paint::Wall);
        plan.stroke(Position::new(0, 3), Position::new(9, 3), Paint::Wall);
        plan.end_gesture();
        assert_eq!(walls(&plan), [(0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]);
        plan.undo();
        assert_eq!((walls(&plan), plan.can_undo()), (vec![], false));
        plan.redo();
        assert_eq!(walls(&plan).len(), 5);
    }

    #[test]
    fn resizing_keeps_the_contents_and_the_hamster() {
        let mut plan = Plan::new(Territory::empty(3, 4));
        let (wall, corner) = (Position::new(1, 1), Position::new(2, 3));
        plan.stroke(wall, wall, Paint::Wall);
        plan.stroke(corner, corner, Paint::Grains(69));
        plan.stroke(corner, corner, Paint::Hamster);
        plan.end_gesture();

        plan.resize(2, 2);
        assert_eq!((plan.territory().hamster().position, walls(&plan)), (wall, vec![]));
        plan.resize(20, 20);
        assert_eq!((plan.territory().hamster().position, walls(&plan)), (corner, vec![(1, 1)]));
        assert_eq!(plan.territory().grains_at(corner), 69);
    }
}
