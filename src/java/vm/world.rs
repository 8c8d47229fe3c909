//! What lies outside the program: the territory with its hamsters, input and output.

use rustc_hash::FxHashMap;

use super::Machine;
use super::fault::{Exception, Fault};
use super::heap::Ref;
use super::report::{Cause, Channel, Command, CommandKind, Limit, Request, Stop};
use super::threads::Claim;
use crate::api::{LEAST_WRITTEN_BYTES, MAX_OUTPUT_BYTES};
use crate::java::bytecode::{HamsterMethod, Program, Thrown};
use crate::territory::{Action, ActionError, Position, Sensor, Territory};

/// What handing a text to the host costs.
const STEPS_PER_OUTPUT: u64 = 50;

#[derive(Clone, Debug)]
pub(super) struct World {
    pub territory: Territory,
    pub actions: u64,
    max_actions: u64,
    /// A debugger or another thread is there, so commands must go through `step`.
    pub is_observed: bool,
    /// Each hamster's `Hamster`. The standard hamster's is null until it is asked for.
    pub hamsters: Vec<Ref>,
    /// What `getKachel` has given out.
    pub tiles: FxHashMap<Position, Ref>,
    /// The host's answer to a request: a line, or none at the end of the input.
    pub input: Option<Option<String>>,
    pub output_bytes: usize,
}

impl World {
    pub fn new(territory: Territory, max_actions: Option<u64>) -> Self {
        Self {
            hamsters: vec![Ref::NULL; territory.hamsters().len()],
            territory,
            actions: 0,
            max_actions: max_actions.unwrap_or(u64::MAX),
            is_observed: false,
            tiles: FxHashMap::default(),
            input: None,
            output_bytes: 0,
        }
    }

    pub fn lift_limits(&mut self) {
        (self.max_actions, self.output_bytes) = (u64::MAX, 0);
    }

    pub fn references(&self) -> impl Iterator<Item = Ref> {
        self.hamsters.iter().chain(self.tiles.values()).copied()
    }

    /// The method's result, if there is nothing to check, report or throw.
    #[inline(always)]
    pub fn perform_unobserved(&mut self, method: HamsterMethod, hamster: u32) -> Option<u32> {
        let hamster = hamster as usize;
        if self.is_observed || hamster >= self.territory.hamsters().len() || self.actions >= self.max_actions {
            return None;
        }
        self.perform(method, hamster).ok()
    }

    #[inline(always)]
    fn perform(&mut self, method: HamsterMethod, hamster: usize) -> Result<u32, (Action, ActionError)> {
        let state = &self.territory.hamsters()[hamster];
        Ok(match method {
            HamsterMethod::Vor => self.act(hamster, Action::Vor)?,
            HamsterMethod::LinksUm => self.act(hamster, Action::LinksUm)?,
            HamsterMethod::Nimm => self.act(hamster, Action::Nimm)?,
            HamsterMethod::Gib => self.act(hamster, Action::Gib)?,
            HamsterMethod::VornFrei => self.territory.front_is_clear(hamster).into(),
            HamsterMethod::KornDa => self.territory.grain_available(hamster).into(),
            HamsterMethod::MaulLeer => self.territory.mouth_empty(hamster).into(),
            HamsterMethod::Row => state.position.row as u32,
            HamsterMethod::Column => state.position.column as u32,
            HamsterMethod::Direction => state.direction as u32,
            HamsterMethod::Grains => state.grains,
        })
    }

    #[inline(always)]
    fn act(&mut self, hamster: usize, action: Action) -> Result<u32, (Action, ActionError)> {
        self.territory.act(hamster, action).map_err(|error| (action, error))?;
        self.actions += 1;
        Ok(0)
    }
}

impl Machine {
    /// The index of the hamster that this object steers.
    pub(super) fn hamster_of(&self, program: &Program, object: Ref) -> Result<usize, Fault> {
        let index = self.heap.get(object, program.known.hamster_index) as i32;
        usize::try_from(index).map_err(|_| {
            let (class, cause) = (Thrown::NotInitialised, Cause::NotInitialised);
            Fault::Throw(Box::new(Exception { class, message: None, cause, hamster: object }))
        })
    }

    /// Runs a hamster's method. Gives nothing if the thread must first wait, since they are all `synchronized`.
    pub(super) fn steer(
        &mut self,
        program: &Program,
        method: HamsterMethod,
        object: Ref,
    ) -> Result<Option<u32>, Fault> {
        let is_held_by_another = self.monitors.owner(object).is_some_and(|owner| owner != self.threads.current.id);
        if is_held_by_another && !self.try_claim(Claim { object, depth: 0 }) {
            return Ok(None);
        }
        let hamster = self.hamster_of(program, object)?;
        if method.action().is_some() && self.world.actions >= self.world.max_actions {
            return Err(Fault::limit(Limit::Actions));
        }
        if self.threads.count() > 1 {
            self.threads.current.hamster = Some(hamster);
        }
        let result = self.world.perform(method, hamster);
        let result = result.map_err(|(action, error)| self.refusal(object, hamster, action, error))?;
        let sensed = |sensor| Some(CommandKind::Sensor(sensor, result != 0));
        let kind = match method {
            HamsterMethod::VornFrei => sensed(Sensor::VornFrei),
            HamsterMethod::KornDa => sensed(Sensor::KornDa),
            HamsterMethod::MaulLeer => sensed(Sensor::MaulLeer),
            _ => method.action().map(CommandKind::Action),
        };
        if let Some(kind) = kind {
            self.commanded(Command { hamster, kind });
        }
        Ok(Some(result))
    }

    pub(super) fn commanded(&mut self, command: Command) {
        if self.reports_commands {
            self.news = Some(Stop::Command(command));
            self.threads.current.moved_on_at = Some(self.steps + 1);
        }
        self.offer_switch();
    }

    fn refusal(&self, object: Ref, hamster: usize, action: Action, error: ActionError) -> Fault {
        let class = match error {
            ActionError::WallInFront(_) => Thrown::WallInFront,
            ActionError::TileEmpty(_) => Thrown::TileEmpty,
            ActionError::MouthEmpty => Thrown::MouthEmpty,
            _ => Thrown::Arithmetic,
        };
        let cause = Cause::Action { hamster, state: self.territory().hamsters()[hamster], action, error };
        // An imperative program steers the standard hamster without being its `Hamster`.
        let hamster = if self.world.hamsters[hamster] == object { object } else { Ref::NULL };
        Fault::Throw(Box::new(Exception { class, message: None, cause, hamster }))
    }

    pub(super) fn write(&mut self, channel: Channel, string: Ref) -> Result<(), Fault> {
        let is_written = matches!(channel, Channel::Written(_));
        if !string.is_null() && self.heap.string(string).len() > MAX_OUTPUT_BYTES {
            return Err(Fault::limit(Limit::Output));
        }
        let text = self.heap.text(string).unwrap_or_else(|| "null".to_owned());
        self.steps += STEPS_PER_OUTPUT + text.len() as u64;
        self.world.output_bytes += if is_written { text.len().max(LEAST_WRITTEN_BYTES) } else { text.len() };
        if self.world.output_bytes > MAX_OUTPUT_BYTES {
            return Err(Fault::limit(Limit::Output));
        }
        self.news = Some(Stop::Output(channel, text));
        if is_written {
            self.offer_switch();
        }
        Ok(())
    }

    /// The host's answer, which the caller clears once it is sure to succeed. Without one it asks.
    pub(super) fn input(&self, request: Request) -> Result<Option<String>, Fault> {
        self.world.input.clone().ok_or_else(|| Fault::Stop(Box::new(Stop::NeedsInput(request))))
    }
}
