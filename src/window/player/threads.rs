//! The pane of a Java program's threads, with the search of their schedules.

use std::ops::Range;

use egui::{Ui, Vec2};

use super::panes::{ROW, list, note, row};
use crate::window::code::with_code;
use crate::window::icons::Icon;
use crate::window::stage::swatch;
use crate::window::symbols::Symbol;
use crate::window::theme::Themed;
use crate::window::widgets::{prose, tone_colours, tool};
use crate::workbench::playback::{Playback, SearchView};
use crate::workbench::{Command, Order};

pub(super) fn threads(ui: &mut Ui, playback: &Playback, commands: &mut Vec<Command>) {
    list().show_viewport(ui, |ui, viewport| {
        let top = ui.cursor().top();
        if let Some(view) = playback.search_view(ui.language()) {
            search(ui, &view, commands);
        }
        let count = playback.thread_count();
        if count == 0 {
            return note(ui, ui.say("Alle Threads sind zu Ende.", "All threads have ended."));
        }
        // There may be thousands, so only those in sight are laid out.
        let above = ui.cursor().top() - top;
        let [first, last] = [viewport.top(), viewport.bottom() + ROW].map(|y| count.min(((y - above) / ROW) as usize));
        ui.add_space(first as f32 * ROW);
        rows(ui, playback, first..last, commands);
        ui.add_space((count - last) as f32 * ROW);
    });
}

fn search(ui: &mut Ui, view: &SearchView, commands: &mut Vec<Command>) {
    ui.horizontal(|ui| {
        match view.button.command {
            Command::Playback(Order::Search) => tool(ui, Symbol::Find, &view.button, true, commands),
            _ => tool(ui, Icon::Stop, &view.button, true, commands),
        }
        if let Some((tone, summary)) = &view.summary {
            prose(ui, summary, tone_colours(ui, *tone).0);
        }
    });
    for finding in &view.findings {
        tool(ui, Icon::Play, &finding.play, true, commands);
        prose(ui, &finding.message, ui.palette().text);
    }
    if view.summary.is_some() {
        ui.separator();
    }
}

fn rows(ui: &mut Ui, playback: &Playback, rows: Range<usize>, commands: &mut Vec<Command>) {
    for thread in playback.threads(ui.language(), rows) {
        let contents = |ui: &mut Ui| {
            match thread.hamster.and_then(|index| playback.territory().hamsters().get(index)) {
                Some(hamster) => swatch(ui, hamster.colour),
                None => drop(ui.allocate_space(Vec2::splat(12.0))),
            }
            ui.monospace(&thread.name);
            ui.label(with_code(ui, &thread.state, egui::FontId::proportional(13.0)));
        };
        if row(ui, thread.is_chosen, contents).on_hover_text(&thread.state).clicked() {
            commands.push(Command::Playback(Order::ChooseThread(thread.id)));
        }
    }
}
