//! The workbench in the real window, with only mouse and keys.

use std::fs;
use std::path::Path;

use crate::desktop::{Desktop, Window, eventually};

const RED_FILL: u32 = 0xfde0dc;
const YELLOW_FILL: u32 = 0xfff0b8;
const GREEN_FILL: u32 = 0xdff3e4;
const BLUE_FILL: u32 = 0xcfe0fb;
const ACCENT: u32 = 0x2563d4;
const WHITE: u32 = 0xffffff;

const NEW_TERRITORY: (u16, u16) = (475, 139);
const NEW_PROGRAM_FOR_TERRITORY: (u16, u16) = (502, 348);
const WALL_TOOL: (u16, u16) = (820, 99);
const GRAIN_TOOL: (u16, u16) = (895, 99);
const MEND_IT: (u16, u16) = (722, 630);
const RUN: (u16, u16) = (514, 22);
const CANCEL: (u16, u16) = (620, 385);
const DO_NOT_SAVE: (u16, u16) = (706, 385);
const SAVE_AND_CLOSE: (u16, u16) = (818, 385);

const MESSAGE: [u16; 4] = [400, 615, 200, 40];
const RUN_STATE: [u16; 4] = [238, 645, 110, 30];
const TOOLS_END: [u16; 4] = [1200, 90, 40, 20];
const MAIN_ANSWER: [u16; 4] = [760, 374, 115, 22];
const NOTICE: [u16; 4] = [700, 50, 200, 20];

/// A strip of a line of the editor, to the right of its text.
fn line(number: u16) -> [u16; 4] {
    [700, 76 + 22 * number, 40, 10]
}

/// The middle of a tile of the standard territory.
fn tile(row: u16, column: u16) -> (u16, u16) {
    (831 + 32 * column, 230 + 32 * row)
}

fn click(window: &Window, (x, y): (u16, u16)) {
    window.click(x, y);
}

fn take_wall_tool(window: &Window) {
    window.await_colour("the tools are laid out", TOOLS_END, WHITE);
    click(window, WALL_TOOL);
}

fn ask_to_close(window: &Window) {
    window.ask_to_close();
    window.await_colour("the question on closing is asked", MAIN_ANSWER, ACCENT);
}

fn await_title(desktop: &Desktop, title: &str) {
    eventually(title, || desktop.xdotool(&["getwindowfocus", "getwindowname"]).trim() == title);
}

fn await_file(path: &Path, wanted: &[u8]) {
    let mut last_seen = Vec::new();
    eventually(&format!("the file reads {}", wanted.escape_ascii()), || {
        let bytes = fs::read(path).unwrap_or_default();
        if std::mem::replace(&mut last_seen, bytes.clone()) != bytes {
            println!("the file reads {}", bytes.escape_ascii());
        }
        bytes == wanted
    });
}

/// Whether any file below the folder has these words.
fn is_written_below(folder: &Path, words: &str) -> bool {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).any(|path| {
        path.extension().is_some_and(|ending| ending == "json")
            && fs::read_to_string(&path).is_ok_and(|text| text.contains(words))
            || is_written_below(&path, words)
    })
}

#[test]
fn a_new_user_builds_writes_mends_steps_back_and_loses_nothing() {
    let Some(desktop) = Desktop::start() else { return };
    let (program, territory) = (desktop.path("Hamster/Garden.ham"), desktop.path("Hamster/Garden.ter"));
    let window = desktop.open(&[]);

    click(&window, NEW_TERRITORY);
    window.type_text("Garden\n");
    await_title(&desktop, "Garden.ter - Hamster");
    take_wall_tool(&window);
    window.drag(tile(0, 4), tile(2, 4));
    click(&window, GRAIN_TOOL);
    click(&window, tile(0, 3));

    click(&window, NEW_PROGRAM_FOR_TERRITORY);
    window.keys("Return");
    await_title(&desktop, "*Garden.ham - Hamster");
    window.type_text("vor();\nvor()\nvor();\nvor();\nnimm();");
    eventually("all is typed", || is_written_below(&desktop.path(".local"), "nimm();"));
    window.await_colour("the mistake is listed", MESSAGE, RED_FILL);
    let source =
        |steps| format!("/*imperative program*/void main() {{\n{}    nimm();\n}}\n", "    vor();\n".repeat(steps));
    // A message about the half-typed text may still be on show, and its repair does nothing.
    eventually("the mistake is mended", || {
        click(&window, MEND_IT);
        window.keys("ctrl+s");
        fs::read_to_string(&program).unwrap() == source(4)
    });
    eventually("the territory is saved too", || {
        fs::read_to_string(&territory).unwrap().starts_with("14\n10\n>  *#         \n    #         \n    #  ")
    });

    click(&window, RUN);
    window.await_colour("the step into the wall is marked", line(5), RED_FILL);
    window.keys("F7");
    window.await_colour("the step before it is marked", line(4), YELLOW_FILL);

    window.keys("ctrl+Home Down End shift+Down Delete ctrl+s");
    await_file(&program, source(3).as_bytes());
    window.keys("F5");
    window.await_colour("the run has finished", RUN_STATE, GREEN_FILL);

    window.keys("ctrl+End");
    window.type_text("// not saved");
    eventually("there is a draft", || is_written_below(&desktop.path(".local"), "// not saved"));
    drop(window);
    assert_eq!(fs::read_to_string(&program).unwrap(), source(3));

    let window = desktop.open(&[]);
    window.await_colour("the text is offered again", NOTICE, BLUE_FILL);
    window.keys("ctrl+s");
    await_file(&program, (source(3) + "// not saved").as_bytes());
}

#[test]
fn a_german_keyboard_edits_a_windows_file_and_closing_saves_the_last_key() {
    let Some(desktop) = Desktop::start() else { return };
    let program = desktop.path("Körner.ham");
    fs::write(&program, b"/*class*/// K\xF6rner\r\n").unwrap();
    desktop.xdotool(&["exec", "--sync", "setxkbmap", "de"]);
    let window = desktop.open(&["open", "Körner.ham"]);
    await_title(&desktop, "Körner.ham - Hamster");

    // By the keys' places: ö, ß, Shift+ü, the swapped z, AltGr+7, and the dead ´ before an e.
    window.keys("ctrl+End 47 20 shift+34 29 ISO_Level3_Shift+16 21 26 Return x ctrl+z ctrl+s");
    await_file(&program, b"/*class*/// K\xF6rner\r\n\xF6\xDF\xDCz{\xE9\r\n    ");

    window.keys("ctrl+Home shift+End ctrl+c ctrl+a ctrl+v exclam");
    ask_to_close(&window);
    window.keys("Return");
    assert!(window.await_end().status.success());
    assert_eq!(fs::read(&program).unwrap(), b"/*class*/// K\xF6rner!");
}

#[test]
fn closing_with_unsaved_work_can_be_cancelled_or_discard_it_or_save_it() {
    let Some(desktop) = Desktop::start() else { return };
    let program = desktop.path("Work.ham");
    fs::write(&program, "void main() {} //").unwrap();
    let open_and_type = |text| {
        let window = desktop.open(&["open", "Work.ham"]);
        await_title(&desktop, "Work.ham - Hamster");
        window.keys("ctrl+End");
        window.type_text(text);
        ask_to_close(&window);
        window
    };

    let mut window = open_and_type("1");
    click(&window, CANCEL);
    window.type_text("2");
    eventually("the typing has gone on", || is_written_below(&desktop.path(".local"), "//12"));
    assert!(!window.has_ended());
    ask_to_close(&window);
    click(&window, DO_NOT_SAVE);
    assert!(window.await_end().status.success());
    assert_eq!(fs::read_to_string(&program).unwrap(), "void main() {} //");

    let window = open_and_type("3");
    click(&window, SAVE_AND_CLOSE);
    assert!(window.await_end().status.success());
    assert_eq!(fs::read_to_string(&program).unwrap(), "void main() {} //3");
}

#[test]
fn clicks_of_no_duration_in_quick_succession_are_all_seen() {
    let Some(desktop) = Desktop::start() else { return };
    let territory = desktop.path("Clicks.ter");
    fs::write(&territory, hamster::Territory::default().to_string()).unwrap();
    let window = desktop.open(&["open", "Clicks.ter"]);
    await_title(&desktop, "Clicks.ter - Hamster");
    take_wall_tool(&window);

    // Every other tile, so that two clicks taken for one drag would show as well.
    let tiles = (1..10).step_by(2).flat_map(|row| (0..14).step_by(2).map(move |column| tile(row, column)));
    window.click_each(tiles);
    await_title(&desktop, "*Clicks.ter - Hamster");
    eventually("each click has built one wall", || {
        window.keys("ctrl+s");
        fs::read_to_string(&territory).unwrap().matches("# # # # # # # \n").count() == 5
    });
}
