//! An automaton as Java: a loop around a `switch` on the state's name.
//!
//! Three sensors answer in only eight ways, so it is known beforehand whether two labels can hold at once. Only such
//! states count or draw; the others are a plain chain of `if`.

use std::collections::BTreeSet;

use super::{Arrow, Automaton, Label, State, arrow_name};
use crate::diagnostic::text;
use crate::visual::listing::Tie;
use crate::visual::messages::{NO_TRANSITION, NONDETERMINISTIC, shortened};
use crate::visual::names::quoted;
use crate::visual::{Condition, Listing, Purpose};

/// What the program must declare behind `main`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Choose,
    Count,
    Exception(&'static str),
}

impl Automaton {
    pub(in crate::visual) fn java(&self, purpose: Purpose) -> Listing {
        let (mut listing, mut needs) = (Listing::new(purpose), BTreeSet::new());
        self.comments.iter().for_each(|(_, comment)| listing.comment(comment));
        listing.plain("void main() {");
        if let Some(start) = self.start {
            let (variable, first) = (listing.pick("zustand", "state"), &self.states[start]);
            listing.plain(&format!(
                "String {variable} = {};\nwhile (true) {{\nswitch ({variable}) {{",
                quoted(&first.name)
            ));
            for state in &self.states {
                listing.open_case(Tie::Within(state.part), &quoted(&state.name));
                Writer { automaton: self, state, variable, listing: &mut listing, needs: &mut needs }.state();
                listing.close_case();
            }
            listing.plain("}\n}");
        }
        listing.plain("}");
        needs.into_iter().for_each(|need| declare(need, &mut listing));
        listing
    }
}

struct Writer<'a> {
    automaton: &'a Automaton,
    state: &'a State,
    variable: &'static str,
    listing: &'a mut Listing,
    needs: &'a mut BTreeSet<Need>,
}

impl Writer<'_> {
    fn state(&mut self) {
        let (state, name) = (self.state, shortened(&self.state.name));
        self.listing.name(state.part, text!("Zustand `{name}`", "State `{name}`"));
        if self.listing.purpose == Purpose::Running {
            // Changes nothing, but gives the debugger a place to stop in every state.
            self.listing.line(Tie::Step(state.part), &format!("{} = {};", self.variable, quoted(&state.name)));
        }
        let labels: Vec<_> =
            state.arrows.iter().flat_map(|arrow| arrow.labels.iter().map(move |it| (arrow, it))).collect();
        if labels.is_empty() {
            return self.end();
        }
        let tables = || labels.iter().map(|(_, label)| label.condition.truth_table());
        let is_complete = tables().fold(0, |all, table| all | table) == u8::MAX;
        if !overlap(tables()) {
            self.chain(&labels, is_complete);
        } else if self.automaton.is_deterministic {
            self.needs.extend([Need::Count, Need::Exception(NONDETERMINISTIC)]);
            let (count, all) =
                (self.listing.pick("zaehle", "count"), list(labels.iter().map(|(_, label)| *label), ", "));
            self.within(&format!("if ({count}({all}) > 1) {{"));
            self.within(&format!("throw new {NONDETERMINISTIC}({});", self.variable));
            self.within("}");
            self.chain(&labels, is_complete);
        } else {
            self.draw(is_complete);
        }
        self.within("break;");
    }

    fn within(&mut self, code: &str) {
        self.listing.line(Tie::Within(self.state.part), code);
    }

    fn chain(&mut self, labels: &[(&Arrow, &Label)], is_complete: bool) {
        let test = |index: usize| labels[index].1.condition.java();
        self.branches(labels.len(), is_complete, test, |writer, index| writer.follow(labels[index].0, labels[index].1));
    }

    /// First among the arrows that fit, and then among that arrow's labels.
    fn draw(&mut self, is_complete: bool) {
        self.needs.insert(Need::Choose);
        let arrows: Vec<_> = self.state.arrows.iter().filter(|arrow| !arrow.labels.is_empty()).collect();
        let (choose, number) = (self.listing.pick("waehle", "choose"), self.state_number());
        let (which_arrow, which_label) = (self.listing.pick("pfeil", "arrow"), self.listing.pick("fall", "label"));
        let fits: Vec<_> = arrows.iter().map(|arrow| fit_of(arrow)).collect();
        self.within(&format!("int {which_arrow}{number} = {choose}({});", fits.join(", ")));
        let test = |index| format!("{which_arrow}{number} == {index}");
        self.branches(arrows.len(), is_complete, test, |writer, index| {
            let (arrow, labels) = (arrows[index], &arrows[index].labels);
            if labels.len() > 1 {
                writer.within(&format!("int {which_label}{number} = {choose}({});", list(labels.iter(), ", ")));
            }
            let test = |index| format!("{which_label}{number} == {index}");
            writer.branches(labels.len(), true, test, |writer, index| writer.follow(arrow, &labels[index]));
        });
    }

    /// The cases of a `switch` share one scope, so each state's variables need names of their own.
    fn state_number(&self) -> usize {
        self.automaton.states.partition_point(|state| state.part <= self.state.part)
    }

    /// A chain of `if`. Where one of the tests must hold, the last needs no asking.
    fn branches(
        &mut self,
        count: usize,
        is_complete: bool,
        test: impl Fn(usize) -> String,
        body: impl Fn(&mut Self, usize),
    ) {
        if count == 1 && is_complete {
            return body(self, 0);
        }
        for index in 0..count {
            match index {
                0 => self.within(&format!("if ({}) {{", test(index))),
                _ if is_complete && index + 1 == count => self.within("} else {"),
                _ => self.within(&format!("}} else if ({}) {{", test(index))),
            }
            body(self, index);
        }
        if !is_complete {
            self.within("} else {");
            self.end();
        }
        self.within("}");
    }

    fn follow(&mut self, arrow: &Arrow, label: &Label) {
        let (goal, step) = (&self.automaton.states[arrow.to], Tie::Step(label.part));
        self.listing.name(label.part, arrow_name(&self.state.name, &goal.name));
        label.actions.iter().for_each(|action| self.listing.line(step, &format!("{}();", action.name())));
        if goal.part != self.state.part || label.actions.is_empty() {
            let tie = if label.actions.is_empty() { step } else { Tie::Within(label.part) };
            self.listing.line(tie, &format!("{} = {};", self.variable, quoted(&goal.name)));
        }
    }

    /// No arrow fits.
    fn end(&mut self) {
        if self.state.is_final {
            return self.within("return;");
        }
        self.needs.insert(Need::Exception(NO_TRANSITION));
        self.within(&format!("throw new {NO_TRANSITION}({});", self.variable));
    }
}

fn overlap(mut tables: impl Iterator<Item = u8>) -> bool {
    tables.try_fold(0, |seen, table| (seen & table == 0).then_some(seen | table)).is_none()
}

fn fit_of(arrow: &Arrow) -> String {
    let always_fits = arrow.labels.iter().any(|label| label.condition == Condition::Constant(true));
    if always_fits { "true".into() } else { list(arrow.labels.iter(), " || ") }
}

fn list<'a>(labels: impl Iterator<Item = &'a Label>, separator: &str) -> String {
    labels.map(|label| &label.condition).map(Condition::java).collect::<Vec<_>>().join(separator)
}

fn declare(need: Need, listing: &mut Listing) {
    let code = match need {
        Need::Exception(class) => return listing.declare_exception(class),
        Need::Count => listing.pick(
            "// Wie viele der Bedingungen gelten.
            int zaehle(boolean... bedingungen) {
                int anzahl = 0;
                for (boolean gilt : bedingungen) {
                    if (gilt) {
                        anzahl++;
                    }
                }
                return anzahl;
            }",
            "// How many of the conditions hold.
            int count(boolean... conditions) {
                int number = 0;
                for (boolean holds : conditions) {
                    if (holds) {
                        number++;
                    }
                }
                return number;
            }",
        ),
        Need::Choose => listing.pick(
            "// Die Nummer einer Bedingung, die gilt, oder -1. Unter mehreren entscheidet der Zufall.
            int waehle(boolean... bedingungen) {
                int[] geltende = new int[bedingungen.length];
                int anzahl = 0;
                for (int i = 0; i < bedingungen.length; i++) {
                    if (bedingungen[i]) {
                        geltende[anzahl++] = i;
                    }
                }
                if (anzahl == 0) {
                    return -1;
                }
                return geltende[anzahl == 1 ? 0 : (int) (Math.random() * anzahl)];
            }",
            "// The number of a condition that holds, or -1. Among several, chance decides.
            int choose(boolean... conditions) {
                int[] holding = new int[conditions.length];
                int number = 0;
                for (int i = 0; i < conditions.length; i++) {
                    if (conditions[i]) {
                        holding[number++] = i;
                    }
                }
                if (number == 0) {
                    return -1;
                }
                return holding[number == 1 ? 0 : (int) (Math.random() * number)];
            }",
        ),
    };
    listing.gap();
    listing.plain(code);
}
