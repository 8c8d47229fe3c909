//! Watches runs until they have shown what the rules require. It pauses only at the code in question, and stops
//! as soon as all is shown, so that a right program costs little.

use std::path::Path;

use super::term::Extent;
use crate::diagnostic::Place;
use crate::grade::entrant::Compiled;
use crate::grade::{Failure, Trial};
use crate::java::bytecode::{Address, Program};
use crate::java::vm::{Command, CommandKind, Machine, Stop, ThreadId, Watch};
use crate::run;
use crate::source::{Origin, Span};

/// How many calls are looked at in one run's search for a recursion.
const MAX_FRAMES: usize = 20_000_000;

/// What is still to be shown.
#[derive(Default)]
pub(in crate::grade) struct Demands(pub(super) Vec<Demand>);

pub(super) struct Demand {
    pub proof: Proof,
    /// What to say if no run shows it.
    pub failure: Box<Failure>,
}

pub(super) enum Proof {
    /// Code in any of these runs.
    Runs(Vec<Extent>),
    /// One of these methods is called while it is running.
    Recursion(Vec<Place>),
    /// A thread but the first steers a hamster, or runs one of these methods where no hamster acts at all.
    SecondThread(Vec<Place>),
}

impl Demands {
    pub fn unmet(self) -> Option<Box<Failure>> {
        self.0.into_iter().next().map(|demand| demand.failure)
    }

    /// Runs the trial once more, and drops what it shows. `has_actions` tells whether any hamster acts in it.
    pub fn watch(&mut self, compiled: &Compiled, trial: &Trial, has_actions: bool) {
        if self.0.is_empty() {
            return;
        }
        let (program, index) = (&*compiled.code, CodeIndex::of(&compiled.code));
        self.0.retain(|demand| !demand.proof.needs_no_run(program));
        let is_of_actions = |proof: &Proof| has_actions && matches!(proof, Proof::SecondThread(_));
        let places = |proof: &Proof| if is_of_actions(proof) { Vec::new() } else { proof.addresses(&index) };
        let mut addresses: Vec<Vec<Address>> = self.0.iter().map(|demand| places(&demand.proof)).collect();
        let mut machine = run::java::start(&compiled.code, trial.start.clone(), &trial.options());
        let (mut input, mut frames) = (trial.input.lines(), 0);
        loop {
            let watches_commands = self.0.iter().any(|demand| is_of_actions(&demand.proof));
            if !watches_commands && addresses.iter().all(Vec::is_empty) {
                return;
            }
            let watch = Watch::default().with_commands(watches_commands).with_addresses(program, addresses.concat());
            let shown = loop {
                let stop = machine.run(u64::MAX, &watch);
                let is_second = machine.current_thread() != ThreadId::default();
                let shows = |(demand, addresses): (&Demand, &Vec<Address>)| match (&stop, &demand.proof) {
                    (Stop::Command(Command { kind: CommandKind::Action(_), .. }), Proof::SecondThread(_)) => is_second,
                    (Stop::Line, _)
                        if machine.addresses().next().is_none_or(|at| addresses.binary_search(&at).is_err()) =>
                    {
                        false
                    }
                    (Stop::Line, Proof::Runs(_)) => true,
                    (Stop::Line, Proof::SecondThread(_)) => is_second,
                    (Stop::Line, Proof::Recursion(_)) => is_recursing(&machine, program, &mut frames),
                    _ => false,
                };
                let shown: Vec<bool> = self.0.iter().zip(&addresses).map(shows).collect();
                match stop {
                    _ if shown.contains(&true) => break shown,
                    Stop::NeedsInput(_) => machine.give_input(input.next()),
                    Stop::Ended(_) => return,
                    _ => {}
                }
            };
            for index in (0..shown.len()).rev().filter(|&index| shown[index]) {
                self.0.remove(index);
                addresses.remove(index);
            }
        }
    }
}

/// At the first instruction of a method: whether one of its callers is that method too.
fn is_recursing(machine: &Machine, program: &Program, frames: &mut usize) -> bool {
    let mut methods = machine.addresses().map(|address| program.method_at(address).entry);
    let own = methods.next();
    methods.take(MAX_FRAMES - *frames).inspect(|_| *frames += 1).any(|caller| Some(caller) == own)
}

impl Proof {
    fn needs_no_run(&self, program: &Program) -> bool {
        let Proof::Runs(extents) = self else { return false };
        let is_needed =
            |name: &str| program.classes.iter().any(|it| it.origin == Origin::User && it.simple_name == name);
        extents.iter().any(|extent| matches!(extent, Extent::Interface(name) if is_needed(name)))
    }

    /// Sorted.
    fn addresses(&self, index: &CodeIndex) -> Vec<Address> {
        let mut addresses: Vec<Address> = match self {
            Proof::Runs(extents) => extents.iter().flat_map(|extent| index.of_extent(extent)).collect(),
            Proof::Recursion(methods) | Proof::SecondThread(methods) => {
                let inside = methods.iter().flat_map(|method| index.within(method));
                inside
                    .map(|address| index.program.method_at(address))
                    .filter(|it| it.is_visible)
                    .map(|it| it.entry)
                    .collect()
            }
        };
        addresses.sort_unstable();
        addresses.dedup();
        addresses
    }
}

/// The instructions of the user's code by their place in the text.
pub(super) struct CodeIndex<'a> {
    program: &'a Program,
    /// Sorted.
    instructions: Vec<(&'a Path, Span, Address)>,
}

impl<'a> CodeIndex<'a> {
    pub fn of(program: &'a Program) -> Self {
        let all = program.spans.iter().zip(0..).map(|(&span, address)| (program.sources.get(span.file), span, address));
        let own = all.filter(|(file, span, _)| file.origin() == Origin::User && span.end > 0);
        let mut instructions: Vec<_> = own.map(|(file, span, address)| (file.path(), span, address)).collect();
        instructions.sort_unstable_by_key(|&(path, span, address)| (path, span.start, address));
        Self { program, instructions }
    }

    fn starting_in(&self, place: &Place, from: usize) -> &[(&'a Path, Span, Address)] {
        let before = |offset: usize| {
            self.instructions
                .partition_point(|&(path, span, _)| (path, span.start as usize) < (place.file.path(), offset))
        };
        &self.instructions[before(from)..before(place.range.end)]
    }

    pub fn within(&self, place: &Place) -> impl Iterator<Item = Address> {
        self.starting_in(place, place.range.start).iter().map(|&(.., address)| address)
    }

    fn of_extent(&self, extent: &Extent) -> Vec<Address> {
        match extent {
            Extent::WithinOr(own, block) if self.within(own).next().is_none() => self.within(block).collect(),
            Extent::Within(place) | Extent::WithinOr(place, _) => self.within(place).collect(),
            Extent::Around(name) => {
                let around =
                    self.starting_in(name, 0).iter().filter(|(_, span, _)| span.end as usize > name.range.start);
                let length = |span: &Span| span.end - span.start;
                let least = around.clone().map(|(_, span, _)| length(span)).min();
                around.filter(|(_, span, _)| Some(length(span)) == least).map(|&(.., address)| address).collect()
            }
            Extent::Interface(_) => Vec::new(),
        }
    }
}
