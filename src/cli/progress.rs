//! A line of progress on standard error, which appears only on a terminal and leaves no trace.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// For a job of unknown length.
pub(super) fn spinner() -> ProgressBar {
    start(ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}")
}

pub(super) fn bar(length: usize) -> ProgressBar {
    start(ProgressBar::new(length as u64), "{spinner} {pos}/{len} {wide_bar}")
}

fn start(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are valid").tick_chars("|/-\\ ");
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
