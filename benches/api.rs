//! Commands a second of the Rust API. An item is one call.

use std::io;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use hamster::{ActionError, Hamster, Outcome, Run, Territory};

const COMMANDS: u64 = 10_000_000;

fn main() {
    divan::main();
}

/// Walks along the wall for ever, moving grains on the way, with all four actions and all three sensors.
fn patrol(hamster: &mut Hamster) -> Result<(), ActionError> {
    loop {
        if hamster.korn_da() {
            hamster.nimm()?;
        } else if !hamster.maul_leer() {
            hamster.gib()?;
        }
        if hamster.vorn_frei() { hamster.vor()? } else { hamster.links_um()? }
    }
}

fn measure(bencher: Bencher, prepare: fn(Run<'static>) -> Run<'static>) {
    let field: Territory = "6\n3\n> * * \n*    *\n * #  \n0\n2\n1\n3\n1\n4\n5\n".parse().unwrap();
    bencher.counter(ItemsCount::new(COMMANDS)).bench(|| {
        let report = prepare(Run::on(black_box(field.clone())).max_steps(COMMANDS)).rust(patrol);
        assert_eq!((report.outcome, report.steps), (Outcome::Limit, COMMANDS));
    });
}

#[divan::bench(sample_count = 20)]
fn nothing_recording(bencher: Bencher) {
    measure(bencher, |run| run);
}

#[divan::bench(sample_count = 20)]
fn with_trace(bencher: Bencher) {
    measure(bencher, |run| run.trace(io::BufWriter::new(io::sink())));
}
