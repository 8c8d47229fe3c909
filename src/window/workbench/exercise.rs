//! An exercise or a lesson in the sidebar: its text and hints, the button that checks, and a tick for each case.

use egui::{Button, Frame, RichText, ScrollArea, Ui};

use super::markdown::markdown;
use crate::source::MemoryFiles;
use crate::window::icons;
use crate::window::symbols::Symbol;
use crate::window::theme::{self, RADIUS, Themed};
use crate::window::widgets::{Row, offer, prose, tone_colours};
use crate::workbench::Command;
use crate::workbench::view::{CaseView, ExerciseView};

pub(super) fn ui(ui: &mut Ui, exercise: &ExerciseView, pictures: Option<&MemoryFiles>, commands: &mut Vec<Command>) {
    // Each exercise begins at its top.
    ScrollArea::vertical().id_salt(&exercise.title).auto_shrink(false).show(ui, |ui| {
        ui.label(RichText::new(&exercise.title).font(theme::bold(17.0)));
        markdown(ui, &exercise.task, pictures);
        ui.horizontal_wrapped(|ui| {
            offer(ui, &exercise.check, commands, |ui, label| match exercise.check.command {
                Command::Run => icons::primary(ui, icons::Icon::Play, label, ui.palette().accent),
                _ => icons::primary(ui, Symbol::Tick, label, ui.palette().accent),
            });
            if exercise.is_busy {
                ui.spinner();
            }
            if let Some((tone, summary)) = &exercise.summary {
                ui.colored_label(tone_colours(ui, *tone).0, summary);
            }
        });
        if let Some(next) = &exercise.next {
            offer(ui, next, commands, |ui, label| {
                ui.add(Button::new(RichText::new(label).font(theme::bold(14.0))).fill(ui.palette().success_fill).wrap())
            });
        }
        for each in &exercise.cases {
            case(ui, each, commands);
        }
        for hint in &exercise.hints {
            Frame::new().fill(ui.palette().warning_fill).corner_radius(RADIUS).inner_margin(8).show(ui, |ui| {
                ui.set_width(ui.available_width());
                markdown(ui, hint, pictures);
            });
        }
        if let Some(more) = &exercise.more_hint {
            offer(ui, more, commands, |ui, label| ui.button(label));
        }
        if let Some(lesson) = &exercise.lesson {
            offer(ui, lesson, commands, |ui, label| ui.link(label));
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
