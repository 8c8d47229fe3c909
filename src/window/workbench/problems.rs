//! The list of mistakes below the code.

use egui::{Align, Frame, Layout, Margin, RichText, Sense, Ui, UiBuilder};

use crate::window::theme::{self, RADIUS, Themed};
use crate::window::widgets::{prose, tone_colours};
use crate::workbench::Command;
use crate::workbench::view::ProblemView;

pub(super) fn ui(ui: &mut Ui, problems: &[ProblemView], commands: &mut Vec<Command>) {
    for problem in problems {
        let shown = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
            let frame = Frame::new().fill(tone_colours(ui, problem.tone).1).corner_radius(RADIUS);
            frame.inner_margin(Margin::symmetric(10, 6)).show(ui, |ui| card(ui, problem, commands));
        });
        if shown.response.clicked() {
            commands.push(problem.show.clone());
        }
    }
}

fn card(ui: &mut Ui, problem: &ProblemView, commands: &mut Vec<Command>) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        if let Some(repair) = &problem.repair {
            let mended = RichText::new(&repair.hint).monospace().color(ui.palette().success);
            if ui.button(&repair.label).on_hover_text(mended).clicked() {
                commands.push(repair.command.clone());
            }
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(RichText::new(&problem.heading).font(theme::bold(13.0)).color(tone_colours(ui, problem.tone).0));
            prose(ui, &problem.message, ui.palette().text);
            if let Some(help) = &problem.help {
                prose(ui, help, ui.palette().weak);
            }
        });
    });
}
