//! Typing in the real window on a virtual screen, in the middle of a short and of long programs.
//! The times include starting `xdotool`, which `xdotool_alone` measures.

#[cfg(all(feature = "window", target_os = "linux"))]
#[path = "../tests/window/desktop.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod desktop;

fn main() {
    divan::main();
}

#[cfg(all(feature = "window", target_os = "linux"))]
mod typing {
    use std::time::{Duration, Instant};

    use divan::Bencher;

    use super::desktop::{Desktop, Window};

    const LINES: [usize; 3] = [20, 2_000, 20_000];
    /// The first columns only, since reading pixels takes time away from the window.
    const EDITOR: [u16; 4] = [230, 90, 110, 560];
    const PATIENCE: Duration = Duration::from_secs(60);

    fn editing(desktop: &Desktop, lines: usize) -> Window<'_> {
        let method = |each| {
            format!(
                "void step{each}(int n) {{\n    while (vornFrei() && n-- > 0) {{ // on\n        vor();\n    }}\n}}\n"
            )
        };
        let source = format!("void main() {{}} /* middle */\n{}", (0..lines / 10).map(method).collect::<String>());
        let first_half: String = (lines / 10..lines / 5).map(method).collect();
        std::fs::write(desktop.path("Long.ham"), first_half + &source).unwrap();
        let window = desktop.open(&["open", "Long.ham"]);
        window.keys("ctrl+f m i d d l e Escape End Return");
        std::thread::sleep(Duration::from_secs(1));
        window
    }

    fn spin_until(mut condition: impl FnMut() -> bool) {
        let start = Instant::now();
        while !condition() {
            assert!(start.elapsed() < PATIENCE, "the window did not answer");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// From the key to the changed picture.
    #[divan::bench(args = LINES, sample_count = 40, sample_size = 1)]
    fn one_key_until_it_is_seen(bencher: Bencher, lines: usize) {
        let Some(desktop) = Desktop::start() else { return };
        let window = editing(&desktop, lines);
        let mut keys = ["x", "BackSpace"].into_iter().cycle();
        let settled = || {
            std::thread::sleep(Duration::from_millis(100));
            window.pixels(EDITOR)
        };
        bencher.with_inputs(settled).bench_local_refs(|before| {
            desktop.xdotool(&["key", "--delay", "0", keys.next().unwrap()]);
            spin_until(|| window.pixels(EDITOR) != *before);
        });
    }

    /// 300 keys as fast as they can be sent, and Ctrl+S, until all of them are in the file.
    #[divan::bench(args = LINES, sample_count = 5, sample_size = 1)]
    fn a_burst_until_it_is_saved(bencher: Bencher, lines: usize) {
        let Some(desktop) = Desktop::start() else { return };
        let _window = editing(&desktop, lines);
        let (burst, mut rounds) = ("linksUm();nimm();gib();vor();\n".repeat(10), 0);
        bencher.counter(divan::counter::ItemsCount::new(burst.len())).bench_local(|| {
            rounds += 1;
            desktop.xdotool(&["type", "--delay", "0", &burst]);
            desktop.xdotool(&["key", "--delay", "0", "ctrl+s"]);
            let saved = || std::fs::read_to_string(desktop.path("Long.ham")).unwrap();
            spin_until(|| saved().matches("linksUm();nimm();gib();vor();").count() == rounds * 10);
        });
    }

    #[divan::bench(sample_count = 20, sample_size = 1)]
    fn xdotool_alone(bencher: Bencher) {
        let Some(desktop) = Desktop::start() else { return };
        bencher.bench_local(|| desktop.xdotool(&["key", "--delay", "0", "x"]));
    }
}
