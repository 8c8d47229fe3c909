//! Nim with two colours.
//!
//! A move takes 1 to 3 white stones or 1 to 2 black ones. Whoever takes the last stone of either colour wins.
//!
//! ```
//! use hamster::exercises::nim::{Colour, Piles};
//!
//! let piles = Piles::new(6, 3).unwrap();
//! assert_eq!(piles.win_at_once(Colour::White), None);
//! assert_eq!(piles.win_in_two(Colour::White), Some(2));
//! ```

/// The colour of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// A move takes 1 to 3 of these.
    White,
    /// A move takes 1 or 2 of these.
    Black,
}

impl Colour {
    /// White first.
    pub const BOTH: [Colour; 2] = [Colour::White, Colour::Black];

    /// The most stones of this colour that one move takes.
    pub fn most(self) -> u8 {
        match self {
            Colour::White => 3,
            Colour::Black => 2,
        }
    }

    /// How many stones empty a pile of this colour, if one move can take them.
    pub fn take_all(self, stones: u128) -> Option<u8> {
        u8::try_from(stones).ok().filter(|count| (1..=self.most()).contains(count))
    }
}

/// Taking `count` stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The pile.
    pub colour: Colour,
    /// How many are taken.
    pub count: u8,
}

/// What a legal move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    /// It took the last stone of a colour.
    Won,
    /// The opponent faces these piles.
    Left(Piles),
}

/// A game that is not over: both piles have stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piles([u128; 2]);

impl Piles {
    /// Nothing if a pile is empty.
    pub fn new(white: u128, black: u128) -> Option<Self> {
        (white > 0 && black > 0).then_some(Self([white, black]))
    }

    /// How many that pile has.
    pub fn stones(self, colour: Colour) -> u128 {
        self.0[colour as usize]
    }

    /// Nothing if the move is against the rules.
    pub fn after(self, Move { colour, count }: Move) -> Option<After> {
        let mut left = self.0;
        left[colour as usize] = self.stones(colour).checked_sub(count.into())?;
        let after = Self::new(left[0], left[1]).map_or(After::Won, After::Left);
        (1..=colour.most()).contains(&count).then_some(after)
    }

    /// How many stones of this colour win at once.
    pub fn win_at_once(self, colour: Colour) -> Option<u8> {
        colour.take_all(self.stones(colour))
    }

    /// How many stones of this colour leave the opponent no win at once, and a win with the next move after any reply.
    ///
    /// That is so only where each pile is left with one stone more than a move can take: 4 white and 3 black.
    pub fn win_in_two(self, colour: Colour) -> Option<u8> {
        let trap = Self(Colour::BOTH.map(|colour| u128::from(colour.most()) + 1));
        self.count_that(colour, |after| after == After::Left(trap))
    }

    /// How many stones of this colour win with perfect play. No more than one count does.
    pub fn win_in_the_end(self, colour: Colour) -> Option<u8> {
        let leaves_a_loss = |after| matches!(after, After::Left(piles) if piles.is_lost());
        self.win_at_once(colour).or_else(|| self.count_that(colour, leaves_a_loss))
    }

    /// Whether the player to move loses against perfect play.
    ///
    /// Whoever brings a pile within reach of one move loses. So the players really play ordinary Nim on the stones
    /// above that, and a pile's Grundy number is its size modulo one more than a move can take.
    pub fn is_lost(self) -> bool {
        let [white, black] = Colour::BOTH.map(|colour| self.stones(colour) % (u128::from(colour.most()) + 1));
        white == black && Colour::BOTH.iter().all(|&colour| self.win_at_once(colour).is_none())
    }

    /// A winning move if there is one, and otherwise one that keeps the game going.
    pub fn best_move(self) -> Move {
        let first = |answer: fn(Self, Colour) -> Option<u8>| {
            Colour::BOTH.into_iter().find_map(|colour| Some(Move { colour, count: answer(self, colour)? }))
        };
        let spare = |colour: Colour| self.stones(colour).saturating_sub(colour.most().into());
        let roomier = if spare(Colour::White) >= spare(Colour::Black) { Colour::White } else { Colour::Black };
        first(Self::win_at_once).or_else(|| first(Self::win_in_the_end)).unwrap_or(Move { colour: roomier, count: 1 })
    }

    fn count_that(self, colour: Colour, is_wanted: impl Fn(After) -> bool) -> Option<u8> {
        (1..=colour.most()).find(|&count| self.after(Move { colour, count }).is_some_and(&is_wanted))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    type Stones = (u128, u128);

    /// The rules once more, so that the search shares nothing with the closed forms.
    fn moves((white, black): Stones) -> Vec<(Colour, u8, Stones)> {
        let whites = (1..=white.min(3)).map(|count| (Colour::White, count as u8, (white - count, black)));
        whites.chain((1..=black.min(2)).map(|count| (Colour::Black, count as u8, (white, black - count)))).collect()
    }

    fn is_over((white, black): Stones) -> bool {
        white == 0 || black == 0
    }

    fn can_end(stones: Stones) -> bool {
        moves(stones).iter().any(|&(.., left)| is_over(left))
    }

    fn mover_wins(stones: Stones, known: &mut HashMap<Stones, bool>) -> bool {
        if let Some(&wins) = known.get(&stones) {
            return wins;
        }
        let wins = !is_over(stones) && moves(stones).iter().any(|&(.., left)| !mover_wins(left, known));
        known.insert(stones, wins);
        wins
    }

    fn counts(stones: Stones, colour: Colour, mut is_wanted: impl FnMut(Stones) -> bool) -> Vec<u8> {
        let wanted = moves(stones).into_iter().filter(|&(of, _, left)| of == colour && is_wanted(left));
        wanted.map(|(_, count, _)| count).collect()
    }

    fn small_games() -> impl Iterator<Item = (Stones, Piles)> {
        (1..=40).flat_map(|white| (1..=40).map(move |black| ((white, black), Piles::new(white, black).unwrap())))
    }

    #[test]
    fn every_closed_form_agrees_with_the_game_tree() {
        let mut known = HashMap::new();
        let is_trap = |left| !is_over(left) && moves(left).iter().all(|&(.., next)| !is_over(next) && can_end(next));
        for (stones, piles) in small_games() {
            assert_eq!(piles.is_lost(), !mover_wins(stones, &mut known), "{stones:?}");
            for colour in Colour::BOTH {
                assert_eq!(Vec::from_iter(piles.win_at_once(colour)), counts(stones, colour, is_over), "{stones:?}");
                assert_eq!(Vec::from_iter(piles.win_in_two(colour)), counts(stones, colour, is_trap), "{stones:?}");
                let winning = counts(stones, colour, |left| !mover_wins(left, &mut known));
                assert_eq!(Vec::from_iter(piles.win_in_the_end(colour)), winning, "{stones:?}");
            }
        }
    }

    #[test]
    fn the_best_move_is_legal_and_never_gives_a_win_away() {
        let mut known = HashMap::new();
        for (stones, piles) in small_games() {
            let Move { colour, count } = piles.best_move();
            let (.., left) = moves(stones).into_iter().find(|&(of, taken, _)| (of, taken) == (colour, count)).unwrap();
            assert_eq!(mover_wins(left, &mut known), !mover_wins(stones, &mut known), "{stones:?}");
            assert_eq!(is_over(left), can_end(stones), "{stones:?}");
        }
    }

    #[test]
    fn moves_against_the_rules_are_refused() {
        let piles = Piles::new(2, 9).unwrap();
        for (colour, count) in [(Colour::White, 0), (Colour::White, 3), (Colour::Black, 3)] {
            assert_eq!(piles.after(Move { colour, count }), None);
        }
        assert_eq!(Piles::new(0, 4), None);
    }
}
