//! `hamster run --window`.

use std::process::Command;

use crate::desktop::Desktop;

// Places and colours of the light theme at 1280 x 720.
const STATE: [u16; 4] = [12, 684, 112, 30];
const STEP_BACK: (u16, u16) = (235, 24);
const FINISHED: u32 = 0xdff3e4;
const AT_BREAKPOINT: u32 = 0xfff0b8;
const AT_REST: u32 = 0xf0ede5;

fn source_line(line: u16) -> u16 {
    83 + 21 * line
}

#[test]
fn a_run_is_driven_with_keys_and_instant_clicks() {
    let Some(desktop) = Desktop::start() else { return };
    let program = "void main() {
        String word = liesZeichenkette(\"Word?\");
        vor(); vor(); vor();
        schreib(word);
    }";
    std::fs::write(desktop.path("Echo.ham"), program).unwrap();
    let window = desktop.open(&["run", "Echo.ham", "--window", "--json"]);
    window.await_colour("input is asked for", [600, 440, 600, 100], 0xcfe0fb);
    window.type_text("Hi {1}");
    window.keys("Return");
    window.await_colour("the run has finished", STATE, FINISHED);

    window.click(STEP_BACK.0, STEP_BACK.1);
    window.await_colour("a step back has paused it", STATE, AT_REST);
    window.click(300, source_line(4));
    window.keys("Home space");
    window.await_colour("the breakpoint holds", STATE, AT_BREAKPOINT);
    window.drag((400, 699), (1200, 699));
    window.await_colour("the timeline is at its end", STATE, FINISHED);

    let output = window.close();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&result["outcome"], &result["actions"]), (&"finished".into(), &3.into()));
    assert_eq!(result["written"][0], "Hi {1}");
}

#[test]
fn an_endless_loop_is_stopped_and_reported_as_stopped() {
    let Some(desktop) = Desktop::start() else { return };
    std::fs::write(desktop.path("Loop.ham"), "void main() { for (long i = 0; ; i++) { } }").unwrap();
    let window = desktop.open(&["run", "Loop.ham", "--window", "--json", "--max-steps", "0"]);
    window.keys("Escape");
    window.await_colour("the run has stopped", STATE, AT_REST);
    let output = window.close();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&result["outcome"], output.status.code()), (&"stopped".into(), Some(1)));
}

#[test]
fn without_a_display_the_headless_command_is_named() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamster"));
    let output = command.args(["run", "queens", "--window"]).env_clear().output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("no display") && message.contains("`hamster run queens`"), "{message}");
    assert_eq!(output.status.code(), Some(2));
}
