//! The solitaire and queens programs, in Rust and in Java: their traces are replayed against the rules of the games.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use hamster::{Position, Territory};

use crate::Sandbox;

type Grains = BTreeSet<Position>;

/// What a run did with the grains, and what it wrote.
struct Replay {
    start: Territory,
    /// Each `nimm` (false) and `gib` (true), with its tile.
    handled: Vec<(bool, Position)>,
    written: String,
    printed: Vec<String>,
}

impl Replay {
    /// Runs a built-in program or a file of `programs/`, on the territory given or on its own.
    fn of(program: &str, ter: Option<&str>) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("programs");
        let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
        let name = program.split(['.', '-']).next().unwrap();
        let [ham, own] = ["ham", "ter"].map(|extension| format!("{name}.{extension}"));
        let sandbox = Sandbox::with(&[(&ham, &read(&ham)), (&own, &read(&own)), ("given.ter", ter.unwrap_or(""))]);
        let given = if ter.is_some() { "given.ter" } else { "" };
        let result = sandbox.hamster(&format!("run {program} {given} --json --trace trace.txt")).json();
        assert_eq!(result["outcome"], "finished", "{program}: {result}");

        let start: Territory = ter.map_or_else(|| read(&own), str::to_owned).parse().unwrap();
        let (mut tile, mut direction) = (start.hamster().position, start.hamster().direction);
        let mut handled = Vec::new();
        for line in sandbox.read("trace.txt").lines() {
            match line {
                "0 vor" => tile = tile.neighbour(direction),
                "0 linksUm" => direction = direction.left(),
                "0 nimm" | "0 gib" => handled.push((line == "0 gib", tile)),
                _ => panic!("{line}"),
            }
            assert!(!start.is_wall(tile));
        }
        let written = result["written"].as_array().unwrap().last().unwrap().as_str().unwrap().to_owned();
        let printed = result["stdout"].as_str().unwrap().lines().map(str::to_owned).collect();
        Self { start, handled, written, printed }
    }

    fn first_grains(&self) -> Grains {
        self.start.positions().filter(|&tile| self.start.grains_at(tile) > 0).collect()
    }

    /// Demands that everything is a jump or undoes the last one. Gives the final grains and the jumps undone.
    /// The jumps that remain must have been printed.
    fn as_solitaire(&self) -> (Grains, usize) {
        let (mut grains, mut jumps, mut undone) = (self.first_grains(), Vec::new(), 0);
        for three in self.handled.chunks(3) {
            match *three {
                [(false, from), (false, over), (true, to)] => {
                    assert_eq!(from.row.abs_diff(over.row) + from.column.abs_diff(over.column), 1);
                    assert_eq!(to, Position::new(2 * over.row - from.row, 2 * over.column - from.column));
                    assert!(grains.remove(&from) && grains.remove(&over) && grains.insert(to));
                    jumps.push([from, over, to]);
                }
                [(false, to), (true, over), (true, from)] => {
                    assert_eq!(jumps.pop(), Some([from, over, to]));
                    assert!(grains.remove(&to) && grains.insert(over) && grains.insert(from));
                    undone += 1;
                }
                _ => panic!("{three:?} is no jump"),
            }
        }
        let told = (1..).zip(jumps).map(|(number, [from, _, to])| format!("{number}. {from} -> {to}"));
        assert_eq!(self.printed, told.collect::<Vec<_>>());
        (grains, undone)
    }

    /// Demands that no two queens ever attack each other. Gives the final queens and every full board.
    fn as_queens(&self, size: usize) -> (Grains, Vec<Grains>) {
        let (mut queens, mut solutions) = (Grains::new(), Vec::new());
        for &(is_put, tile) in &self.handled {
            if is_put {
                for queen in &queens {
                    let (down, across) = (queen.row.abs_diff(tile.row), queen.column.abs_diff(tile.column));
                    assert!(down != 0 && across != 0 && down != across, "{queen} attacks {tile}");
                }
                queens.insert(tile);
                solutions.extend((queens.len() == size).then(|| queens.clone()));
            } else {
                assert!(queens.remove(&tile));
            }
        }
        (queens, solutions)
    }
}

/// A territory with one grain on each `*`, and none under the hamster.
fn board(rows: &[&str], mouth: usize) -> String {
    let tiles = rows.concat();
    let counts: String =
        tiles.chars().filter(|tile| "*>".contains(*tile)).map(|tile| if tile == '*' { "1\n" } else { "0\n" }).collect();
    format!("{}\n{}\n{}\n{counts}{mouth}\n", rows[0].len(), rows.len(), rows.join("\n"))
}

fn square(size: usize, mouth: usize) -> String {
    format!("{size}\n{size}\n>{}0\n{mouth}\n", "\n".repeat(size))
}

const SOLITAIRES: [&str; 2] = ["solitaire", "solitaire.ham"];
const QUEENS: [&str; 2] = ["queens", "queens.ham"];

#[test]
fn solitaire_leaves_one_grain_by_jumps_and_backtracking() {
    let other_hole = board(&["##***##", "##*>*##", "*******", "*******", "*******", "##***##", "##***##"], 3);
    for ter in [None, Some(other_hole.as_str())] {
        let [rust, java] = SOLITAIRES.map(|program| Replay::of(program, ter));
        let (grains, undone) = rust.as_solitaire();
        assert!(grains.len() == 1 && undone > 0 && rust.written.contains("Solved"));
        assert!(rust.handled == java.handled && rust.written == java.written, "the two programs search alike");
    }
}

#[test]
fn solitaire_walks_around_walls() {
    let ter = board(&[">#** *", " # ###", "   ###"], 0);
    for program in SOLITAIRES {
        assert_eq!(Replay::of(program, Some(&ter)).as_solitaire().0, Grains::from([Position::new(0, 3)]));
    }
}

#[test]
fn solitaire_without_a_solution_leaves_the_grains_as_they_were() {
    let dead_end = board(&[">**  *  *"], 0);
    let out_of_reach = board(&[">** #*"], 0);
    let french = board(&["##***##", "#*****#", "*******", "***>***", "*******", "#*****#", "##***##"], 0);
    for program in SOLITAIRES {
        for ter in [&dead_end, &out_of_reach, &french, &board(&[">**   *"], 0)] {
            let replay = Replay::of(program, Some(ter));
            assert_eq!(replay.as_solitaire().0, replay.first_grains());
            assert!(replay.written.contains("no solution"), "{program} on {ter}");
        }
        assert!(Replay::of(program, Some(&dead_end)).as_solitaire().1 > 0);
    }
}

#[test]
fn queens_are_placed_on_any_square_that_has_a_solution() {
    let framed = board(&["######", "#    #", "#  > #", "#    #", "#    #", "######"], 9);
    for program in QUEENS {
        assert_eq!(Replay::of(program, None).as_queens(8).0.len(), 8);
        assert_eq!(Replay::of(program, Some(&framed)).as_queens(4).0.len(), 4);
        for size in 1..=6 {
            let replay = Replay::of(program, Some(&square(size, size)));
            let is_solvable = !matches!(size, 2 | 3);
            assert_eq!(replay.as_queens(size).0.len(), if is_solvable { size } else { 0 });
            assert!(replay.written.contains(if is_solvable { "Solved" } else { "no solution" }));
            assert!(replay.printed.is_empty());
        }
    }
}

#[test]
fn queens_all_lays_out_each_solution_once() {
    for (size, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352]) {
        let replay = Replay::of("queens-all", (size != 8).then(|| square(size, size)).as_deref());
        let (_, solutions) = replay.as_queens(size);
        assert_eq!((solutions.len(), HashSet::<&Grains>::from_iter(&solutions).len()), (count, count));
        assert_eq!(replay.written, count.to_string());
        let told = |(number, queens): (u32, &Grains)| {
            format!("{number}. {}", queens.iter().map(Position::to_string).collect::<Vec<_>>().join(" "))
        };
        assert_eq!(replay.printed, (1..).zip(&solutions).map(told).collect::<Vec<_>>());
    }
}

#[test]
fn a_territory_that_does_not_fit_is_left_alone() {
    let for_queens = [square(5, 4), board(&[">  ", "   "], 9), board(&["> ", " *"], 9), board(&["#> ", "  #"], 9)];
    let for_solitaire = [square(3, 0), "3\n1\n>*\n0\n2\n0\n".to_owned()];
    for (programs, territories) in [(QUEENS, &for_queens[..]), (SOLITAIRES, &for_solitaire[..])] {
        for (program, ter) in programs.iter().flat_map(|program| territories.iter().map(move |ter| (program, ter))) {
            let replay = Replay::of(program, Some(ter));
            assert!(replay.handled.is_empty() && replay.written.contains("does not fit"), "{program} on {ter}");
        }
    }
}

#[test]
fn the_recursive_programs_write_their_results() {
    let [binary, power] = [include_str!("../../programs/binary.ham"), include_str!("../../programs/power.ham")];
    let sandbox = Sandbox::with(&[("binary.ham", binary), ("power.ham", power)]);
    for (program, input, expected) in [
        ("binary", "23", "10111"),
        ("binary", "0", "0"),
        ("power", "2,0\n-3", "0.125"),
        ("power", "-1\n-2147483648", "1.0"),
    ] {
        let result = sandbox.hamster_with_input(&format!("run {program}.ham --json"), input).json();
        assert_eq!(result["written"][0], expected);
    }
}
