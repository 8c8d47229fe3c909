use std::collections::HashSet;

use super::*;

/// The squares of White's knights and of Black's, each pair in order.
type Knights = [[Square; 2]; 2];

/// The rules once more, without the graph. Gives nothing for a capture.
fn after(mut knights: Knights, side: usize, ply: Ply) -> Option<Knights> {
    assert_eq!(ply.from.file.abs_diff(ply.to.file) * ply.from.rank.abs_diff(ply.to.rank), 2, "{ply} is no leap");
    assert!(!knights[side].contains(&ply.to), "{ply} takes a knight of its own side");
    *knights[side].iter_mut().find(|square| **square == ply.from).expect("a knight stands there") = ply.to;
    knights[side].sort();
    (!knights[1 - side].contains(&ply.to)).then_some(knights)
}

fn replay(board: Board, game: &Game) {
    let mut knights = board.start();
    let mut seen = HashSet::from([knights]);
    let mut ending = None;
    for (index, &ply) in game.plies.iter().enumerate() {
        assert_eq!(ending, None, "the game goes on after its end");
        assert!(board.squares().any(|square| square == ply.to));
        match after(knights, index % 2, ply) {
            None => ending = Some(Ending::Capture),
            Some(next) if seen.insert(next) => knights = next,
            Some(_) => ending = Some(Ending::Repetition),
        }
    }
    assert_eq!(ending, Some(game.ending));
}

fn search_exhaustively(board: Board, knights: Knights, game: &mut Vec<Knights>) -> usize {
    let side = game.len() % 2;
    game.push(knights);
    let mut longest = 0;
    for from in knights[side] {
        for to in board.leaps(from).filter(|to| !knights[side].contains(to)) {
            let next = after(knights, side, Ply { from, to }).filter(|next| !game.contains(next));
            longest = longest.max(1 + next.map_or(0, |next| search_exhaustively(board, next, game)));
        }
    }
    game.pop();
    longest
}

fn solve(board: &str, seed: u64) -> Game {
    let board = board.parse().unwrap();
    let game = longest_game(board, seed, |_| {}).unwrap();
    replay(board, &game);
    game
}

#[test]
fn tiny_boards_agree_with_exhaustive_search() {
    for name in ["4x2", "5x2", "7x2", "9x2"] {
        let board: Board = name.parse().unwrap();
        let longest = search_exhaustively(board, board.start(), &mut Vec::new());
        for seed in 0..5 {
            let game = solve(name, seed);
            assert_eq!(game.plies.len(), longest, "{name}, seed {seed}");
            assert!(game.upper_bound >= longest, "{name}, seed {seed}");
        }
    }
}

#[test]
fn small_boards_reach_their_bounds() {
    let two_ranks = [("4x2", 16), ("5x2", 1), ("7x2", 4), ("9x2", 33)];
    let others = [("4x3", 2475), ("5x3", 7121), ("4x4", 9619), ("5x4", 26_249), ("4x5", 26_251), ("5x5", 70_161)];
    for (board, plies) in two_ranks.into_iter().chain(others) {
        let game = solve(board, 0);
        assert_eq!((game.plies.len(), game.upper_bound), (plies, plies), "{board}");
    }
}

#[test]
fn the_seed_fixes_the_game() {
    assert_eq!(solve("4x3", 1), solve("4x3", 1));
    assert_ne!(solve("4x3", 1).plies, solve("4x3", 2).plies);
}

#[test]
fn a_forged_certificate_proves_nothing() {
    let graph = Graph::new(Board::new(4, 3).unwrap()).unwrap();
    let mut assignment = Assignment::new(&graph).unwrap();
    assignment.solve(&mut fastrand::Rng::with_seed(0), &mut |_| {}).unwrap();
    assert_eq!(proof::upper_bound(&graph, |node| assignment.potentials(node)), Some(2475));
    for forged in graph.nodes().step_by(97) {
        let raised = |node| {
            let (row, column) = assignment.potentials(node);
            (row + i64::from(node == forged), column)
        };
        assert_eq!(proof::upper_bound(&graph, raised), None);
    }
}

#[test]
fn boards_that_cannot_be_solved_are_refused() {
    use BoardError::*;
    let huge = "99999999999999999999999x8";
    for (text, error) in [("3x8", TooSmall), ("8x1", TooSmall), ("12x12", TooLarge), (huge, TooLarge)] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
    for (text, error) in [("27x2", TooWide), ("8", Malformed), ("-8x8", Malformed), ("x", Malformed)] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
    assert_eq!(" 8 X 8".parse(), Ok(Board::CHESS));
}
