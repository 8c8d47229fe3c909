//! Peg solitaire, by backtracking. The task is D. Boles's (2000).
//!
//! A grain jumps over its neighbour onto an empty tile, and the hamster eats the neighbour. One grain must remain.
//! The hamster makes every jump that it tries. At a dead end it walks back and undoes the jump.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use hamster::{ActionError, Direction, Hamster, Position};

/// Each jump is one level of recursion.
const MOST_GRAINS: u64 = 1000;
/// The hamster forgets its dead ends when they hold this many grains together.
const MOST_REMEMBERED: usize = 10_000_000;

/// `hamster run solitaire`
pub fn play(hamster: &mut Hamster) -> Result<(), ActionError> {
    let territory = hamster.territory();
    let total = territory.total_grains();
    let grains: BTreeSet<Position> = territory.positions().filter(|&tile| territory.grains_at(tile) == 1).collect();

    if !(1..=MOST_GRAINS).contains(&total) || grains.len() as u64 != total {
        hamster.schreib(format!(
            "Das Territorium passt nicht: Es braucht 1 bis {MOST_GRAINS} einzeln liegende Körner. / \
             The territory does not fit: it needs 1 to {MOST_GRAINS} grains, no two on one tile."
        ));
    } else if total == 1 || (can_reach(hamster, &grains) && colours_allow_one_grain(&grains) && solve(hamster, grains)?)
    {
        hamster.schreib("Geschafft! / Solved!");
    } else {
        hamster.schreib("Es gibt keine Lösung. / There is no solution.");
    }
    Ok(())
}

/// One bad early jump can cost millions of tries. So the hamster gives up in time and starts from another side,
/// with more patience in each round. Patience that is left over means that it has tried everything.
fn solve(hamster: &mut Hamster, grains: BTreeSet<Position>) -> Result<bool, ActionError> {
    let mut game = Game { grains, made: Vec::new(), dead_ends: HashSet::new(), remembered: 0, patience: 0 };
    let mut allowed = 2000;
    loop {
        for side in [Direction::East, Direction::South, Direction::West, Direction::North] {
            game.patience = allowed;
            if game.search(hamster, side)? {
                for (number, [from, to]) in (1..).zip(game.made) {
                    hamster.println(format!("{number}. {from} -> {to}"));
                }
                return Ok(true);
            }
            if game.patience > 0 {
                return Ok(false);
            }
        }
        allowed *= 2;
    }
}

struct Game {
    /// The tiles with a grain.
    grains: BTreeSet<Position>,
    /// The jumps that have led here.
    made: Vec<[Position; 2]>,
    /// Positions from which every jump has been tried in vain.
    dead_ends: HashSet<Vec<Position>>,
    remembered: usize,
    /// How many more positions the present attempt may try.
    patience: u64,
}

impl Game {
    /// Jumps until one grain is left. If that fails, the grains lie as they did before.
    fn search(&mut self, hamster: &mut Hamster, side: Direction) -> Result<bool, ActionError> {
        if self.grains.len() == 1 {
            return Ok(true);
        }
        let position: Vec<Position> = self.grains.iter().copied().collect();
        if self.dead_ends.contains(&position) {
            return Ok(false);
        }
        self.patience -= 1;

        for [from, over, to] in self.jumps(hamster, side) {
            if self.patience == 0 {
                break;
            }
            self.take(hamster, from)?;
            self.take(hamster, over)?;
            self.put(hamster, to)?;
            self.made.push([from, to]);

            if self.search(hamster, side)? {
                return Ok(true);
            }

            self.made.pop();
            self.take(hamster, to)?;
            self.put(hamster, over)?;
            self.put(hamster, from)?;
        }

        if self.patience > 0 {
            self.remember(position);
        }
        Ok(false)
    }

    /// The three tiles of each possible jump. The grains that are nearest to `side` come first.
    fn jumps(&self, hamster: &Hamster, side: Direction) -> Vec<[Position; 3]> {
        let mut jumps = Vec::new();
        for &from in &self.grains {
            for direction in Direction::ALL {
                let over = from.neighbour(direction);
                let to = over.neighbour(direction);
                if hamster.grains_at(over) == 1 && hamster.grains_at(to) == 0 && !hamster.is_wall(to) {
                    jumps.push([from, over, to]);
                }
            }
        }
        jumps.sort_by_key(|&[from, ..]| (distance_from(side, from), distance_from(side.left(), from)));
        jumps
    }

    fn take(&mut self, hamster: &mut Hamster, tile: Position) -> Result<(), ActionError> {
        self.grains.remove(&tile);
        walk_to(hamster, tile)?;
        hamster.nimm()
    }

    fn put(&mut self, hamster: &mut Hamster, tile: Position) -> Result<(), ActionError> {
        self.grains.insert(tile);
        walk_to(hamster, tile)?;
        hamster.gib()
    }

    fn remember(&mut self, dead_end: Vec<Position>) {
        if self.remembered > MOST_REMEMBERED {
            self.dead_ends.clear();
            self.remembered = 0;
        }
        self.remembered += dead_end.len();
        self.dead_ends.insert(dead_end);
    }
}

/// Grows by one with each step away from that side.
fn distance_from(side: Direction, tile: Position) -> i32 {
    match side {
        Direction::North => tile.row,
        Direction::East => -tile.column,
        Direction::South => -tile.row,
        Direction::West => tile.column,
    }
}

/// Paint the diagonals in three colours. A jump touches one tile of each, so every colour's count of grains
/// changes between odd and even. If all three are alike now, they always are, and 1, 0, 0 can never come.
fn colours_allow_one_grain(grains: &BTreeSet<Position>) -> bool {
    [1, 2].into_iter().all(|slope| {
        let parity = |colour| grains.iter().filter(|tile| (tile.row + slope * tile.column) % 3 == colour).count() % 2;
        parity(0) != parity(1) || parity(1) != parity(2)
    })
}

/// A grain out of reach stays for ever, beside the last one within reach.
fn can_reach(hamster: &Hamster, grains: &BTreeSet<Position>) -> bool {
    let reachable = distances(hamster, hamster.position(), None);
    grains.iter().all(|tile| reachable.contains_key(tile))
}

/// Each step leads to a neighbour that is nearer to the goal. The hamster turns until it faces one.
fn walk_to(hamster: &mut Hamster, goal: Position) -> Result<(), ActionError> {
    let distances = distances(hamster, goal, Some(hamster.position()));
    for nearer in (0..distances[&hamster.position()]).rev() {
        while distances.get(&hamster.position().neighbour(hamster.direction())) != Some(&nearer) {
            hamster.links_um()?;
        }
        hamster.vor()?;
    }
    Ok(())
}

/// How many steps each tile is away from `start`, by a breadth-first search that may end early at `last`.
fn distances(hamster: &Hamster, start: Position, last: Option<Position>) -> HashMap<Position, u32> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(tile) = queue.pop_front().filter(|&tile| Some(tile) != last) {
        for neighbour in Direction::ALL.map(|direction| tile.neighbour(direction)) {
            if !hamster.is_wall(neighbour) && !distances.contains_key(&neighbour) {
                distances.insert(neighbour, distances[&tile] + 1);
                queue.push_back(neighbour);
            }
        }
    }
    distances
}
