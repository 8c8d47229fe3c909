//! Any slicing of fuel, any watching, any restored snapshot and collecting at every allocation give the same run.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

static PROGRAMS: LazyLock<[Arc<Program>; 2]> =
    LazyLock::new(|| [include_str!("programs/garbage.ham"), include_str!("programs/threads.ham")].map(compiled));

/// All that can be seen of a run.
fn observed(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let machine = &session.machine;
    let state = (machine.steps(), machine.actions(), machine.territory().clone(), machine.ending.clone());
    (session.output.clone(), state, machine.failures().to_vec())
}

fn straight(program: &Arc<Program>, seed: i64) -> Session {
    let mut session = Session::new(program, seed);
    assert_eq!(session.finish(), Ending::Finished);
    session
}

fn run_to(session: &mut Session, step: u64) {
    while session.machine.steps() < step && session.machine.ending.is_none() {
        session.advance(step - session.machine.steps(), &Watch::default());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn slicing_and_watching_change_nothing(
        program in 0..2usize,
        seed: i64,
        slices in prop::collection::vec((1..300u64, 0..4usize), 1..20),
    ) {
        let program = &PROGRAMS[program];
        let lines = Watch::default().with_lines(program, |_, _| true);
        let watches = [Watch::default(), Watch::default().with_commands(true), lines.clone(), lines.with_commands(true)];
        let mut session = Session::new(program, seed);
        for &(fuel, watch) in slices.iter().cycle() {
            if let Stop::Ended(_) = session.advance(fuel, &watches[watch]) {
                break;
            }
        }
        prop_assert_eq!(observed(&session), observed(&straight(program, seed)));
    }

    #[test]
    fn a_snapshot_runs_on_as_its_original_did(program in 0..2usize, seed: i64, first in 0.0..1.0, second in 0.0..1.0) {
        let whole = straight(&PROGRAMS[program], seed);
        let step_at = |fraction: f64| (whole.machine.steps() as f64 * fraction) as u64;
        let mut original = Session::new(&PROGRAMS[program], seed);
        run_to(&mut original, step_at(first * second));
        let mut snapshot = original.clone();
        run_to(&mut original, step_at(first));
        run_to(&mut snapshot, original.machine.steps());
        prop_assert_eq!(observed(&snapshot), observed(&original));
        prop_assert_eq!(snapshot.machine.threads(), original.machine.threads());
        snapshot.finish();
        prop_assert_eq!(observed(&snapshot), observed(&whole));
    }

    #[test]
    fn collecting_at_every_allocation_changes_nothing(program in 0..2usize, seed: i64) {
        let mut stressed = Session::new(&PROGRAMS[program], seed);
        (stressed.machine.heap.is_stressed, stressed.machine.heap.allowance) = (true, 0);
        stressed.finish();
        prop_assert!(stressed.machine.heap.live > 0, "nothing was collected");
        prop_assert_eq!(observed(&stressed), observed(&straight(&PROGRAMS[program], seed)));
    }
}

#[test]
fn other_seeds_give_other_runs() {
    for program in &*PROGRAMS {
        assert_ne!(straight(program, 1).output, straight(program, 2).output);
    }
}
