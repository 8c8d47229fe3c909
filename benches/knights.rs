//! The longest game of four knights, with the most memory that the search holds at once ("max alloc").

use hamster::exercises::knights::longest_game;

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::Divan::default().sample_count(1).sample_size(1).config_with_args().main();
}

#[divan::bench(args = ["6x6", "7x7", "8x8"])]
fn longest(board: &str) {
    assert!(longest_game(board.parse().unwrap(), 0, |_| {}).unwrap().is_proved_longest());
}
