//! The bar for finding and replacing.

use std::ops::Range;

use egui::{Align2, Key, Modifiers, Panel, TextEdit, Ui};

use crate::window::icons;
use crate::window::symbols::Symbol;
use crate::window::theme::{self, Themed};
use crate::window::widgets::focus_and_select;
use crate::workbench::code::{Buffer, Query};

#[derive(Default)]
pub struct FindBar {
    is_open: bool,
    wants_focus: bool,
    query: Query,
    replacement: String,
    found: Vec<Range<usize>>,
    /// The query and the revision of the text that `found` is for.
    found_for: (Query, u64),
}

impl FindBar {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn open(&mut self, selected: &str) {
        if !selected.is_empty() && !selected.contains('\n') {
            self.query.text = selected.to_owned();
        }
        (self.is_open, self.wants_focus) = (true, true);
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    /// None while the bar is closed.
    pub fn matches(&mut self, buffer: &Buffer) -> &[Range<usize>] {
        if !self.is_open {
            return &[];
        }
        if (&self.found_for.0, self.found_for.1) != (&self.query, buffer.revision()) {
            self.found = self.query.matches(buffer.text());
            self.found_for = (self.query.clone(), buffer.revision());
        }
        &self.found
    }

    /// Tells whether the keyboard goes back to the text.
    pub fn ui(&mut self, ui: &mut Ui, buffer: &mut Buffer) -> bool {
        if ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::F3)) {
            self.query.select_previous(buffer);
        } else if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F3)) {
            self.query.select_next(buffer);
        }
        if !self.is_open {
            return false;
        }
        Panel::top("find").frame(theme::pane(ui).inner_margin(6)).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 32.0;
            ui.horizontal_wrapped(|ui| self.find_row(ui, buffer));
            ui.horizontal_wrapped(|ui| self.replace_row(ui, buffer));
        });
        !self.is_open
    }

    fn find_row(&mut self, ui: &mut Ui, buffer: &mut Buffer) {
        let hint = ui.say("Suchen", "Find");
        let mut field = field(&mut self.query.text, hint).show(ui);
        if std::mem::take(&mut self.wants_focus) {
            focus_and_select(ui, &mut field, &self.query.text);
        }
        if field.response.changed() {
            self.query.select_from(buffer, buffer.selection().range().start);
        }
        let left_by = |key| field.response.lost_focus() && ui.input(|input| input.key_pressed(key));
        let (entered, escaped, shift) =
            (left_by(Key::Enter), left_by(Key::Escape), ui.input(|input| input.modifiers.shift));
        if entered {
            field.response.request_focus();
        }
        if icons::button(ui, Symbol::Up, ui.say("Voriger Treffer", "Previous match")).clicked() || entered && shift {
            self.query.select_previous(buffer);
        }
        if icons::button(ui, Symbol::Down, ui.say("Nächster Treffer", "Next match")).clicked() || entered && !shift {
            self.query.select_next(buffer);
        }
        let case = ui.say("Groß- und Kleinschreibung beachten", "Match case");
        ui.toggle_value(&mut self.query.match_case, "Aa").on_hover_text(case);
        if icons::button(ui, Symbol::Close, ui.say("Suche schließen", "Close the search")).clicked() || escaped {
            self.close();
        } else if !self.query.text.is_empty() {
            let matches = self.matches(buffer);
            let place = matches.iter().position(|found| *found == buffer.selection().range());
            ui.weak(format!("{} / {}", place.map_or(0, |index| index + 1), matches.len()));
        }
    }

    fn replace_row(&mut self, ui: &mut Ui, buffer: &mut Buffer) {
        let hint = ui.say("Ersetzen durch", "Replace with");
        let field = ui.add(field(&mut self.replacement, hint));
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.close();
        }
        if ui.button(ui.say("Ersetzen", "Replace")).clicked() {
            self.query.replace_selected(buffer, &self.replacement);
        }
        if ui.button(ui.say("Alle ersetzen", "Replace all")).clicked() {
            self.query.replace_all(buffer, &self.replacement);
        }
    }
}

fn field<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(hint).desired_width(150.0).align(Align2::LEFT_CENTER)
}
