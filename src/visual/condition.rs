//! The conditions of all three kinds of picture.

use crate::territory::Sensor;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Constant(bool),
    Sensor(Sensor),
    /// Of a function, by its name in Java.
    Call(String),
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
}

/// The words for true, false, a call, not, and, or.
struct Notation([&'static str; 6]);

const JAVA: Notation = Notation(["true", "false", "()", "!", " && ", " || "]);
const LABEL: Notation = Notation(["ε", "nicht ε", "", "nicht ", " und ", " oder "]);

impl Condition {
    pub(super) fn and(self, right: Self) -> Self {
        Self::And(Box::new([self, right]))
    }

    pub(super) fn or(self, right: Self) -> Self {
        Self::Or(Box::new([self, right]))
    }

    /// The opposite, with `!` only before single tests.
    pub(super) fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            Self::And(both) => Self::Or(Box::new(both.map(Self::negated))),
            Self::Or(both) => Self::And(Box::new(both.map(Self::negated))),
            single => Self::Not(Box::new(single)),
        }
    }

    /// Its value if Java counts it as a constant expression, which decides what Java calls unreachable.
    pub(super) fn constant(&self) -> Option<bool> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Sensor(_) | Self::Call(_) => None,
            Self::Not(inner) => inner.constant().map(|value| !value),
            Self::And(both) => Some(both[0].constant()? & both[1].constant()?),
            Self::Or(both) => Some(both[0].constant()? | both[1].constant()?),
        }
    }

    /// A bit for each of the eight ways in which the sensors can answer, set where it may hold.
    pub(super) fn truth_table(&self) -> u8 {
        match self {
            Self::Constant(false) => 0,
            Self::Constant(true) | Self::Call(_) => u8::MAX,
            Self::Sensor(Sensor::VornFrei) => 0b1010_1010,
            Self::Sensor(Sensor::KornDa) => 0b1100_1100,
            Self::Sensor(Sensor::MaulLeer) => 0b1111_0000,
            Self::Not(inner) => !inner.truth_table(),
            Self::And(both) => both[0].truth_table() & both[1].truth_table(),
            Self::Or(both) => both[0].truth_table() | both[1].truth_table(),
        }
    }

    pub(super) fn java(&self) -> String {
        self.written(&JAVA)
    }

    /// As it stands at an automaton's arrow.
    pub fn label(&self) -> String {
        self.written(&LABEL)
    }

    /// `and` inside `or` gets brackets too, which a learner reads more easily.
    fn written(&self, notation: &Notation) -> String {
        let [yes, no, call, not, and, or] = notation.0;
        let operand = |inner: &Self| match (self, inner) {
            (Self::And(_), Self::And(_)) | (Self::Or(_), Self::Or(_)) => inner.written(notation),
            (_, Self::And(_) | Self::Or(_)) => format!("({})", inner.written(notation)),
            _ => inner.written(notation),
        };
        match self {
            Self::Constant(value) => if *value { yes } else { no }.to_owned(),
            Self::Sensor(sensor) => format!("{}{call}", sensor.name()),
            Self::Call(name) => format!("{name}{call}"),
            Self::Not(inner) => format!("{not}{}", operand(inner)),
            Self::And(both) => operand(&both[0]) + and + &operand(&both[1]),
            Self::Or(both) => operand(&both[0]) + or + &operand(&both[1]),
        }
    }
}
