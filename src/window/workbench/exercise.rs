//! An exercise in the sidebar: its task, the button that checks the program, and a tick for each case.

use egui::{RichText, ScrollArea, Ui};

use crate::window::icons;
use crate::window::symbols::Symbol;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{Row, offer, prose, tone_colours};
use crate::workbench::Command;
use crate::workbench::view::{CaseView, ExerciseView};

pub(super) fn ui(ui: &mut Ui, exercise: &ExerciseView, commands: &mut Vec<Command>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.label(RichText::new(&exercise.title).font(theme::bold(17.0)));
        prose(ui, &exercise.task, ui.palette().text);
        ui.horizontal_wrapped(|ui| {
            offer(ui, &exercise.check, commands, |ui, label| {
                icons::primary(ui, Symbol::Tick, label, ui.palette().accent)
            });
            if exercise.is_busy {
                ui.spinner();
            }
            if let Some((tone, summary)) = &exercise.summary {
                ui.colored_label(tone_colours(ui, *tone).0, summary);
            }
        });
        for each in &exercise.cases {
            case(ui, each, commands);
        }
    });
}

fn case(ui: &mut Ui, case: &CaseView, commands: &mut Vec<Command>) {
    let palette = ui.palette();
    let (symbol, colour) = match case.is_passed {
        None => (Symbol::Territory, palette.weak),
        Some(true) => (Symbol::Tick, palette.success),
        Some(false) => (Symbol::Close, palette.error),
    };
    offer(ui, &case.choice, commands, |ui, label| {
        let row = Row { label, is_selected: case.choice.is_on, ..Row::default() };
        row.show(ui, symbol, if case.is_outdated { palette.weak } else { colour })
    });
    for (words, colour) in [(&case.reason, palette.text), (&case.help, palette.weak)] {
        if let Some(words) = words {
            prose(ui, words, colour);
        }
    }
    if let Some(show) = &case.show {
        offer(ui, show, commands, |ui, label| ui.link(label));
    }
}
