//! The Rust API, through what is public only.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hamster::{ActionError, Colour, Direction, Hamster, Language, Outcome, Position, Report, Run, Territory};

fn corridor() -> Territory {
    "3\n1\n>* \n0\n2\n0\n".parse().unwrap()
}

fn spin(hamster: &mut Hamster) -> Result<(), ActionError> {
    loop {
        hamster.links_um()?;
    }
}

fn code(report: &Report) -> serde_json::Value {
    serde_json::from_str::<serde_json::Value>(&report.to_json(Language::English)).unwrap()["explanation"]["code"].take()
}

#[test]
fn a_failed_action_is_a_typed_error_and_changes_nothing() {
    let report = Run::on("1\n1\n^\n0\n0\n".parse().unwrap()).rust(|hamster| {
        let before = hamster.territory();
        assert_eq!(hamster.vor(), Err(ActionError::WallInFront(Position::new(-1, 0))));
        assert_eq!(hamster.nimm(), Err(ActionError::TileEmpty(Position::new(0, 0))));
        assert_eq!(hamster.gib(), Err(ActionError::MouthEmpty));
        assert_eq!(hamster.territory(), before);
        Ok(())
    });
    assert_eq!((report.outcome, report.actions), (Outcome::Finished, 0));
}

#[test]
fn a_returned_error_names_the_call() {
    let (report, line) = (Run::on(corridor()).rust(|hamster| hamster.put_grain()), line!());
    assert_eq!(report.outcome, Outcome::Exception);
    let exception = report.exception.unwrap();
    assert_eq!(exception.class, "MaulLeerException");
    assert_eq!((exception.file.as_deref(), exception.line), (Some("api.rs"), Some(line)));
}

#[test]
fn the_english_twins_do_the_same() {
    let report = Run::on(corridor()).input("7\nword\n".as_bytes()).rust(|hamster| {
        assert!(hamster.front_is_clear() && hamster.mouth_empty() && !hamster.grain_available());
        hamster.move_forward()?;
        hamster.pick_grain()?;
        hamster.turn_left()?;
        hamster.write(format_args!("{} {}", hamster.read_number(""), hamster.read_string("")));
        assert_eq!(
            (hamster.position(), hamster.direction(), hamster.grains()),
            (Position::new(0, 1), Direction::North, 1)
        );
        Ok(())
    });
    assert_eq!(report.written, ["7 word"]);
}

#[test]
fn the_trace_names_hamsters_by_their_index() {
    let mut trace = Vec::new();
    let report = Run::on(corridor()).trace(&mut trace).rust(|first| {
        let outside = Position::new(1, 0);
        assert_eq!(first.spawn(outside, Direction::West, 0).unwrap_err(), ActionError::StartOnWall(outside));
        let mut second = first.spawn(Position::new(0, 2), Direction::West, 1)?;
        assert_eq!(second.colour(), Colour::Red);
        second.gib()?;
        first.vor()?;
        second.nimm()?;
        second.nimm()
    });
    assert_eq!(String::from_utf8(trace).unwrap(), "1 gib\n0 vor\n1 nimm\n");
    assert_eq!(report.territory.hamsters().len(), 2);
}

#[test]
fn a_limit_allows_exactly_what_it_says() {
    let report = Run::on(corridor()).max_actions(5).rust(spin);
    assert_eq!((report.outcome, report.actions, code(&report)), (Outcome::Limit, 5, "action-limit".into()));
    assert_eq!(
        Run::on(corridor()).max_actions(1).max_steps(1).rust(|hamster| hamster.vor()).outcome,
        Outcome::Finished
    );

    let report = Run::on(corridor()).max_steps(100).rust(|hamster| {
        while hamster.vorn_frei() {}
        Ok(())
    });
    assert_eq!((report.outcome, report.steps, code(&report)), (Outcome::Limit, 100, "step-limit".into()));
}

#[test]
fn output_and_hamsters_have_fixed_limits() {
    let writer = Run::on(corridor()).rust(|hamster| {
        loop {
            hamster.schreib("x".repeat(1023));
        }
    });
    assert_eq!((writer.written.len(), code(&writer)), (10 * 1024, "output-limit".into()));

    let breeder = Run::on(corridor()).rust(|hamster| {
        loop {
            hamster.spawn(Position::new(0, 0), Direction::East, 0)?;
        }
    });
    assert_eq!((breeder.territory.hamsters().len(), code(&breeder)), (10_001, "hamster-limit".into()));
}

#[test]
fn a_program_cannot_catch_a_limit_and_its_destructors_do_no_harm() {
    struct Tidy<'a, 'run>(&'a mut Hamster<'run>);
    impl Drop for Tidy<'_, '_> {
        fn drop(&mut self) {
            while self.0.vorn_frei() {
                self.0.vor().unwrap();
            }
        }
    }
    let report = Run::on(corridor()).max_actions(4).rust(|hamster| {
        assert!(catch_unwind(AssertUnwindSafe(|| spin(Tidy(hamster).0))).is_err());
        Ok(())
    });
    assert_eq!((report.outcome, report.territory), (Outcome::Limit, corridor()));
}

#[test]
fn a_programs_own_panic_passes_through() {
    let payload = catch_unwind(|| Run::on(corridor()).rust(|_| panic!("mine"))).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&"mine"));
}

#[test]
fn input_is_forgiving_and_its_end_ends_the_run() {
    let mut echo = Vec::new();
    let report = Run::on(corridor()).input(" 12 \r\nzwölf".as_bytes()).echo(&mut echo).rust(|hamster| {
        loop {
            hamster.schreib(hamster.lies_zahl("?"));
        }
    });
    assert_eq!((report.outcome, report.warnings[0].code()), (Outcome::NoInput, "input-is-no-number"));
    assert_eq!(String::from_utf8(echo).unwrap(), "?\n12\n?\n0\n?\n");
}

#[test]
fn a_trace_that_cannot_be_written_stops_the_run() {
    let mut small = [0; 25];
    let report = Run::on(corridor()).trace(small.as_mut_slice()).rust(spin);
    assert_eq!((report.outcome, report.actions), (Outcome::Stopped, 3));
}

#[test]
fn a_saved_territory_loads_and_a_missing_one_names_its_neighbour() {
    let sandbox = crate::Sandbox::with(&[]);
    corridor().save(sandbox.path("corridor.ter")).unwrap();
    assert_eq!(Territory::load(sandbox.path("corridor.ter")).unwrap(), corridor());
    let error = Territory::load(sandbox.path("coridor.ter")).unwrap_err();
    assert!(error.diagnostics()[0].help(Language::English).unwrap().ends_with("corridor.ter`?"));
}
