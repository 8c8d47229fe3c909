//! The objects of a Java program: their diagram, and the hamster that the user has clicked on.

use super::Playback;
use crate::java::vm::Variable;
use crate::render::diagram::{self, Diagram};
use crate::{Language, Position};

impl Playback {
    /// Of several hamsters on the tile, the one after the chosen one. An empty tile ends the choice.
    pub(super) fn choose_hamster_on(&mut self, tile: Position) {
        let hamsters = self.territory().hamsters();
        let next = self.chosen_hamster().map_or(0, |index| index + 1);
        let found = (next..hamsters.len()).chain(0..next).find(|&index| hamsters[index].position == tile);
        self.hamster = found.filter(|_| self.history.sources().is_some());
    }

    /// None also while the run is rewound to before that hamster was made.
    pub fn chosen_hamster(&self) -> Option<usize> {
        self.hamster.filter(|&index| index < self.territory().hamsters().len())
    }

    /// An imperative program steers the standard hamster without an object.
    pub fn has_chosen_object(&self) -> bool {
        let chosen = self.inspected().zip(self.chosen_hamster());
        chosen.is_some_and(|(machine, index)| machine.hamster_variable(machine.current_thread(), index).is_some())
    }

    pub fn chosen_tile(&self) -> Option<Position> {
        Some(self.territory().hamsters()[self.chosen_hamster()?].position)
    }

    /// The chosen hamster under its names, and then its state and its fields.
    pub(super) fn hamster_variables(&self, language: Language) -> Option<(Variable, Vec<Variable>)> {
        let (index, machine) = (self.chosen_hamster()?, self.inspected()?);
        let plain = |name: &str, type_name: &str, text: String| Variable {
            name: name.to_owned(),
            type_name: type_name.to_owned(),
            text,
            object: None,
        };
        let state = self.territory().hamsters()[index];
        let mut members = vec![
            plain(language.pick("Reihe", "row"), "int", state.position.row.to_string()),
            plain(language.pick("Spalte", "column"), "int", state.position.column.to_string()),
            plain(language.pick("Blick", "facing"), "", state.direction.name().get(language).to_owned()),
            plain(language.pick("Körner", "grains"), "int", state.grains.to_string()),
        ];
        let Some(variable) = machine.hamster_variable(self.inspector.thread(machine), index) else {
            let name = language.pick("Standard-Hamster", "standard hamster");
            return Some((plain(name, "Hamster", "Hamster".to_owned()), members));
        };
        members.extend(variable.object.into_iter().flat_map(|object| machine.members(object, usize::MAX)));
        Some((Variable { text: variable.type_name.clone(), object: None, ..variable }, members))
    }

    /// What the chosen thread's variables lead to. None if there are none.
    pub fn object_diagram(&self, language: Language) -> Option<Diagram> {
        let (machine, hamster) = (self.inspected()?, self.chosen_hamster());
        let graph = machine.object_graph(self.inspector.thread(machine), hamster);
        (graph != Default::default()).then(|| diagram::objects(&graph, self.territory(), hamster, language))
    }
}
