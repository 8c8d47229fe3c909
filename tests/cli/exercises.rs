//! `hamster nim`, `binary`, `power` and `knights`.

use crate::Sandbox;

#[test]
fn the_tasks_print_exactly_their_answers() {
    let sandbox = Sandbox::with(&[]);
    let huge = format!("nim best {0}2 {0}0", "9".repeat(60));
    for (command, expected) in [
        ("nim white 1", "1"),
        ("nim white 100 --lang de", "Nein"),
        ("nim one 2 100", "Weiß:2\nSchwarz:Nein"),
        ("nim one 1 1", "Weiß:1\nSchwarz:1"),
        ("nim two 6 3", "Weiß:2\nSchwarz:Nein"),
        ("nim two 4 5", "Weiß:Nein\nSchwarz:2"),
        ("nim best 9 8", "Weiß:3\nSchwarz:1"),
        (&huge, "Weiß:Nein\nSchwarz:Nein"),
        ("binary 23", "10111"),
        ("binary 18446744073709551615", &"1".repeat(64)),
        ("power 2.0 3", "8"),
        ("power 2,0 -3", "0.125"),
        ("power -2,5 2", "6.25"),
        ("power -1 -2147483648", "1"),
        ("power 10 -22", "1e-22"),
    ] {
        let answer = sandbox.hamster(command);
        assert_eq!((answer.status, answer.stdout), (0, format!("{expected}\n")), "{command}");
    }
}

#[test]
fn without_arguments_the_numbers_come_from_standard_input() {
    let sandbox = Sandbox::with(&[]);
    for input in ["6 3", "6\n3\n", "\u{feff}6\r\n\r\n 3 \r\n"] {
        assert_eq!(sandbox.hamster_with_input("nim two", input).stdout, "Weiß:2\nSchwarz:Nein\n", "{input:?}");
    }
    assert_eq!(sandbox.hamster_with_input("binary", "23\n").stdout, "10111\n");
}

#[test]
fn bad_numbers_and_boards_are_refused_with_their_cause() {
    let sandbox = Sandbox::with(&[]);
    for (command, cause) in [
        ("nim white 0", "already over"),
        ("nim one 3 -1", "`-1`"),
        ("nim best many 2", "`many`"),
        ("nim two 6", "Black stones"),
        ("binary", "missing"),
        ("binary -1", "`-1`"),
        ("binary 18446744073709551616", "18446744073709551615"),
        ("power nan 2", "`nan`"),
        ("power 2 0.5", "`0.5`"),
        ("knights --board 3x3", "too small"),
        ("knights --board 20x20", "100 squares"),
        ("knights --output nowhere/game.txt", "folder does not exist"),
    ] {
        let answer = sandbox.hamster(command);
        assert!(
            answer.status == 2 && answer.stdout.is_empty() && answer.stderr.contains(cause),
            "{command}: {answer:?}"
        );
    }
}

#[test]
fn nim_punishes_a_slip_and_loses_to_perfect_play() {
    let sandbox = Sandbox::with(&[]);
    let lost = sandbox.hamster_with_input("nim play 6 3", "w 4\nwhat\n1 white\nb1\n").stdout;
    assert!(lost.ends_with("I take 1 white.\nWhite: 4, black: 3\nI take 2 black.\nI win.\n"), "{lost}");
    assert_eq!(lost.matches("Take 1 to 3").count(), 3);
    assert!(sandbox.hamster_with_input("nim play 6 3", "Weiß:2\nw 3\n").stdout.ends_with("You win.\n"));
    assert_eq!(sandbox.hamster("nim play 6 3").status, 1);
}

#[test]
fn knights_prints_length_and_bound_and_writes_the_game() {
    let sandbox = Sandbox::with(&[]);
    let printed = sandbox.hamster("knights --board 4x3 --seed -5 --output game.txt").stdout;
    assert!(printed.starts_with("Longest game on 4x3: 2475 plies\nProved upper bound: 2475\n"), "{printed}");
    let game = sandbox.read("game.txt");
    assert_eq!(game.lines().count(), 2475);
    assert!(printed.contains(&game.lines().take(12).collect::<Vec<_>>().join(" ")));
}
