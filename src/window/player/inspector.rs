//! The panes of a Java program's calls and variables.

use egui::{Panel, RichText, Ui, Vec2};

use super::panes::{ROW, list, note, row};
use crate::window::icons::{Drawing, Icon};
use crate::window::theme::Themed;
use crate::workbench::playback::Playback;
use crate::workbench::view::{VariableRow, VariableShape};
use crate::workbench::{Command, Order};

const INDENT: f32 = 14.0;

pub(super) fn variables(ui: &mut Ui, playback: &Playback, commands: &mut Vec<Command>) {
    let variables = playback.variables(ui.language());
    if playback.call_count() == 0 && variables.is_empty() {
        return note(ui, ui.say("Gerade läuft keine Methode.", "No method is running at the moment."));
    }
    let frame = egui::Frame::new().inner_margin(egui::Margin { right: 6, ..Default::default() });
    let panel = Panel::left("calls").frame(frame).resizable(false).exact_size(ui.available_width() * 0.42);
    panel.show(ui, |ui| {
        list().show_rows(ui, ROW, playback.call_count(), |ui, rows| {
            for (index, call) in rows.clone().zip(playback.calls(ui.language(), rows)) {
                let contents = |ui: &mut Ui| {
                    ui.monospace(&call.method);
                    ui.label(RichText::new(&call.line).small().weak());
                };
                if row(ui, call.is_chosen, contents).on_hover_text(format!("{}, {}", call.method, call.line)).clicked()
                {
                    commands.push(Command::Playback(Order::ChooseCall(index)));
                }
            }
        });
    });

    if variables.is_empty() {
        ui.horizontal(|ui| {
            ui.add_space(12.0);
            ui.weak(ui.say("Keine Variablen", "No variables"));
        });
    }
    list().show_rows(ui, ROW, variables.len(), |ui, rows| {
        for each in &variables[rows] {
            variable(ui, each, commands);
        }
    });
}

fn variable(ui: &mut Ui, variable: &VariableRow, commands: &mut Vec<Command>) {
    let (VariableRow { path, name, type_name, value, shape, .. }, palette) = (variable, ui.palette());
    let mut response = row(ui, false, |ui| {
        ui.add_space(variable.depth as f32 * INDENT);
        let (_, arrow) = ui.allocate_space(Vec2::splat(INDENT));
        match shape {
            VariableShape::More => return drop(ui.colored_label(palette.accent, name)),
            VariableShape::Folded => Icon::Folded.paint(ui.painter(), arrow, palette.weak),
            VariableShape::Unfolded => Icon::Unfolded.paint(ui.painter(), arrow, palette.weak),
            VariableShape::Plain => {}
        }
        let ink = match value.chars().next() {
            Some('"' | '\'') => palette.string,
            Some('0'..='9' | '-') => palette.number,
            _ if matches!(value.as_str(), "true" | "false" | "null") => palette.keyword,
            _ => palette.type_name,
        };
        ui.monospace(name);
        ui.weak("=");
        ui.label(RichText::new(value).monospace().color(ink));
    });
    if *shape != VariableShape::More {
        response =
            response.on_hover_text(RichText::new(format!("{type_name} {name} = {value}").trim_start()).monospace());
    }
    if response.clicked() {
        let order = if *shape == VariableShape::Unfolded { Order::Fold } else { Order::Unfold };
        commands.push(Command::Playback(order(path.clone())));
    }
}
