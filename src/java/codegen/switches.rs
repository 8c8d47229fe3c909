//! `switch` statements and expressions, through a table.

use super::emitter::{Emitter, Label};
use super::statements::{Exit, Target};
use crate::java::bytecode::{Cases, Instruction, Register, SwitchTable};
use crate::java::check::typed::{Constant, Switch};
use crate::source::Span;

/// A table with a place for every number may be this many times longer than the list of cases.
const MAX_SPARSENESS: i64 = 8;

fn cases(switch: &Switch, arms: &[Label], otherwise: Label) -> Cases {
    let (mut numbers, mut strings) = (Vec::new(), Vec::new());
    for (arm, &target) in switch.arms.iter().zip(arms) {
        for label in &arm.labels {
            match label {
                Constant::Int(number) => numbers.push((*number, target)),
                Constant::String(text) => strings.push((text.to_vec(), target)),
                other => unreachable!("{other:?} labels a case"),
            }
        }
    }
    if switch.selector.ty.primitive().is_none() {
        strings.sort();
        return Cases::Strings(strings);
    }
    numbers.sort();
    let (Some(&(first, _)), Some(&(last, _))) = (numbers.first(), numbers.last()) else {
        return Cases::Sparse(numbers);
    };
    if i64::from(last) - i64::from(first) > MAX_SPARSENESS * numbers.len() as i64 {
        return Cases::Sparse(numbers);
    }
    let mut targets = vec![otherwise; (last - first) as usize + 1];
    numbers.into_iter().for_each(|(number, target)| targets[(number - first) as usize] = target);
    Cases::Dense { first, targets }
}

impl Emitter<'_, '_> {
    /// A switch expression leaves its value in `result`.
    pub fn switch(&mut self, switch: &Switch, result: Register, span: Span) {
        let end = self.label();
        let arms: Vec<Label> = switch.arms.iter().map(|_| self.label()).collect();
        let otherwise = switch.arms.iter().position(|arm| arm.labels.is_empty()).map_or(end, |index| arms[index]);
        self.scope(|it| {
            let selector = it.value(&switch.selector);
            let tables = &mut it.generator.program.switches;
            tables.push(SwitchTable { cases: cases(switch, &arms, otherwise), otherwise });
            let table = tables.len() as u32 - 1;
            it.blame(switch.selector.span, None);
            let is_on_string = switch.selector.ty.primitive().is_none();
            let jump = if is_on_string { Instruction::SwitchOnString } else { Instruction::Switch };
            it.emit(jump(selector, table), span);
        });
        let exit = Exit::Target(Target { name: switch.target, end, next: end, result });
        self.scope(|it| {
            for (arm, label) in switch.arms.iter().zip(arms) {
                it.bind(label);
                it.within(exit, |it| arm.body.iter().for_each(|statement| it.statement(statement)));
                if !arm.falls_through {
                    it.emit(Instruction::Jump(end), arm.span);
                }
            }
        });
        self.bind(end);
    }
}
