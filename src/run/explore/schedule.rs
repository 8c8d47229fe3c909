//! A schedule as text, for `hamster run --schedule`.
//!
//! Version 1 is `1_FINGERPRINT_SEED_CHOICES`. Each choice is the steps since the one before, `R` (run) or `W` (wake),
//! and a thread; `-` joins them, and the steps up to the schedule's end come last. All but the seed is hexadecimal.

use std::fmt;
use std::sync::Arc;

use super::messages;
use crate::diagnostic::Message;
use crate::java::bytecode;
use crate::java::vm::{self, Choice, ThreadId};
use crate::run::{Code, Program};
use crate::source::Origin;
use crate::territory::Territory;

const VERSION: &str = "1";

/// One order of a program's threads, with the seed of its random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Schedule {
    /// Names the program and the territory. Steps count differently in any other.
    pub(super) fingerprint: u32,
    pub(in crate::run) seed: i64,
    pub(in crate::run) order: Arc<vm::Schedule>,
}

/// FNV-1a, which is the same on every machine.
pub(super) fn fingerprint(code: &bytecode::Program, territory: &Territory) -> u32 {
    let sources = code.sources.iter().filter(|(_, file)| file.origin() == Origin::User).map(|(_, file)| file.text());
    let rest = format!("{} {territory}", code.code.len());
    let bytes = sources.chain([&*rest]).flat_map(str::bytes);
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Schedule {
    /// Reads a schedule, and makes sure that it was found for this program on this territory.
    pub fn read(text: &str, program: &Program, territory: &Territory) -> Result<Self, Message> {
        let schedule = Self::parse(text.trim()).ok_or_else(messages::schedule_unreadable)?;
        match &program.code {
            Code::Java(code) if fingerprint(code, territory) == schedule.fingerprint => Ok(schedule),
            _ => Err(messages::schedule_of_other_program()),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let [VERSION, fingerprint, seed, choices] = *text.split('_').collect::<Vec<_>>() else { return None };
        let (mut order, mut items) = (vm::Schedule::default(), choices.split('-'));
        let last = items.next_back()?;
        for item in items {
            let (steps, thread) = item.split_once(['R', 'W'])?;
            let choice = if item.contains('R') { Choice::Run } else { Choice::Wake };
            order.end = order.end.checked_add(u64::from_str_radix(steps, 16).ok()?)?;
            order.choices.push((order.end, choice(ThreadId(u32::from_str_radix(thread, 16).ok()?))));
        }
        order.end = order.end.checked_add(u64::from_str_radix(last, 16).ok()?)?;
        Some(Self {
            fingerprint: u32::from_str_radix(fingerprint, 16).ok()?,
            seed: seed.parse().ok()?,
            order: order.into(),
        })
    }

    /// The count of steps at which its fault has just shown.
    pub fn end(&self) -> u64 {
        self.order.end
    }
}

impl fmt::Display for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}_{:x}_{}_", self.fingerprint, self.seed)?;
        let mut before = 0;
        for &(step, choice) in &self.order.choices {
            let (letter, ThreadId(thread)) = match choice {
                Choice::Run(thread) => ('R', thread),
                Choice::Wake(thread) => ('W', thread),
            };
            write!(f, "{:x}{letter}{thread:x}-", step - std::mem::replace(&mut before, step))?;
        }
        write!(f, "{:x}", self.order.end - before)
    }
}
