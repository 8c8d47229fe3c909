//! The pane of a diagram: beside a Java program, or in the place of a picture program's text.

use egui::{Button, CentralPanel, Panel, Ui, vec2};

use super::Window;
use crate::window::diagram::Figure;
use crate::window::symbols::Symbol;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{offer, tool};
use crate::workbench::{Command, DiagramOrder, DiagramView};

impl Window {
    /// Fills the rest of `ui`.
    pub(super) fn diagram(&mut self, ui: &mut Ui, view: &DiagramView) {
        Panel::top("diagram bar").frame(theme::pane(ui).inner_margin(vec2(6.0, 4.0))).show(ui, |ui| {
            bar(ui, view, &mut self.commands);
            if let Some(remark) = &view.remark {
                ui.colored_label(ui.palette().warning, remark);
            }
        });
        CentralPanel::no_frame().show(ui, |ui| {
            let Some(diagram) = self.bench.diagram() else { return };
            let marks = self.bench.diagram_marks();
            let figure = Figure { name: &view.name, hint: &view.part_hint, diagram, marks: &marks, focus: view.focus };
            if let Some(point) = self.canvas.show(ui, &figure) {
                self.commands.push(Command::Diagram(DiagramOrder::Press(point)));
            }
        });
    }
}

fn bar(ui: &mut Ui, view: &DiagramView, commands: &mut Vec<Command>) {
    let mut chosen = Vec::new();
    let choices = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for kind in &view.kinds {
            offer(ui, kind, &mut chosen, |ui, label| ui.add(Button::selectable(kind.is_on, label).truncate()));
        }
        if let Some(to_java) = &view.to_java {
            tool(ui, Symbol::Program, to_java, true, &mut chosen);
        }
    };
    let save = |ui: &mut Ui| tool(ui, Symbol::Save, &view.save, false, commands);
    egui::Sides::new().height(32.0).shrink_left().show(ui, choices, save);
    commands.append(&mut chosen);
}
