//! The stage of a run, with the message of an error above it and the field for input below.

use egui::{Align, Color32, FontId, Frame, Key, Layout, Margin, Panel, RichText, ScrollArea, TextEdit, Ui};

use super::{Player, Speed};
use crate::diagnostic::harmless;
use crate::render::{Mark, Stride};
use crate::run::Explanation;
use crate::run::history::{Move, Step};
use crate::window::code::with_code;
use crate::window::stage::Props;
use crate::window::theme::{self, RADIUS, Themed};

const MOST_NOTES: usize = 16;
const LONGEST_SENTENCE: usize = 600;

impl Player {
    /// Fills the rest of `ui`.
    pub fn stage(&mut self, ui: &mut Ui) {
        let explanations = self.history.explanations();
        let marks: Vec<_> = explanations.iter().filter_map(|each| Some((each.tile?, Mark::Error))).collect();
        if !explanations.is_empty() {
            let tallest = ui.available_height() * 0.4;
            card(ui, ui.palette().error_fill, |ui| {
                let scroll =
                    ScrollArea::vertical().max_height(tallest).min_scrolled_height(0.0).auto_shrink([false, true]);
                scroll.id_salt("errors").show(ui, |ui| explanations.iter().for_each(|each| explain(ui, each)));
            });
        }
        for warning in self.report().iter().flat_map(|report| &report.warnings) {
            card(ui, ui.palette().warning_fill, |ui| {
                ui.label(with_code(ui, &shortened(warning.message(ui.language())), FontId::proportional(14.0)));
            });
        }
        if let Some(prompt) = self.history.prompt().map(shortened) {
            let panel = Panel::bottom("input").frame(Frame::NONE).resizable(false).show_separator_line(false);
            panel.show(ui, |ui| card(ui, ui.palette().selection, |ui| self.ask(ui, &prompt)));
        } else {
            self.asked_at = None;
        }

        let (now, speed) = (self.history.now(), if self.is_playing() { self.speed } else { Speed::default() });
        let colour = |hamster: usize| now.territory().hamsters()[hamster].colour;
        let stride = |each: &Move| Stride { from: each.from, to: each.to, colour: colour(each.hamster) };
        let trail: Vec<_> = now.moves().iter().map(stride).collect();
        let props =
            Props { marks: &marks, trail: Some(&trail), glide_seconds: speed.glide_seconds(), is_editing: false };
        self.stage.show(ui, now.territory(), props);
    }

    fn ask(&mut self, ui: &mut Ui, prompt: &str) {
        let waiting = ui.say("Das Programm wartet auf eine Eingabe.", "The program is waiting for input.");
        ui.label(RichText::new(if prompt.trim().is_empty() { waiting } else { prompt }).font(theme::bold(15.0)));
        let row = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            // Only `System.in` has no prompt, and only there can a program notice the end.
            let ends = prompt.is_empty() && ui.button(ui.say("Ende der Eingabe", "End of input")).clicked();
            let confirms = ui.button("OK").clicked();
            let field =
                TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(Margin::symmetric(8, 4));
            let field = ui.add(field.background_color(ui.palette().pane)).accessible_name(ui.say("Antwort", "Answer"));
            let time = self.history.now().time();
            if confirms || ends || field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                self.history.give_input((!ends).then(|| std::mem::take(&mut self.typed)));
                if !self.is_playing() && !self.history.is_travelling() {
                    self.history.step(Step::Into);
                }
                ui.request_repaint();
            } else if self.asked_at.replace(time) != Some(time) {
                field.request_focus();
            }
        });
    }
}

fn card(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 0.0;
    Frame::new().fill(ui.palette().backdrop).inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 5.0;
            contents(ui);
        });
    });
}

fn explain(ui: &mut Ui, explanation: &Explanation) {
    let (diagnostic, language) = (&explanation.diagnostic, ui.language());
    let (file, line) = match explanation.rust_location {
        Some(at) => (at.file().to_owned(), Some(at.line())),
        None => (diagnostic.file(), (!diagnostic.place.file.text().is_empty()).then(|| diagnostic.line())),
    };
    if let Some(line) = line {
        ui.label(
            RichText::new(format!("{file}, {} {line}", ui.say("Zeile", "line"))).small().color(ui.palette().error),
        );
    }
    ui.label(with_code(ui, &shortened(diagnostic.message(language)), theme::bold(15.0)));
    let notes = explanation.notes.iter().map(|note| note.get(language));
    for sentence in notes.take(MOST_NOTES).chain(diagnostic.help(language)) {
        ui.label(with_code(ui, &shortened(sentence), FontId::proportional(14.0)));
    }
}

/// A program's own text may be of any length, and hold anything.
fn shortened(text: &str) -> String {
    let end = text.floor_char_boundary(LONGEST_SENTENCE);
    format!("{}{}", harmless(&text[..end]), if end < text.len() { "…" } else { "" })
}
