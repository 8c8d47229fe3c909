//! One point of a run: the program's state, and what the window shows of the way there.

use std::collections::VecDeque;

use super::console::Console;
use super::engine::Engine;
use super::timeline::Point;
use crate::java::vm::{Failure, Machine, Watch};
use crate::run::transcript::Extent;
use crate::run::{HamsterCommand, Report, StopReason, Voice};
use crate::territory::{Action, Position, Territory};

const LOGGED_COMMANDS: usize = 500;
const REMEMBERED_MOVES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LogEntry {
    pub time: u64,
    /// The actions up to and including this command.
    pub actions: u64,
    pub hamster: usize,
    pub command: HamsterCommand,
}

/// One `vor`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub hamster: usize,
    pub from: Position,
    pub to: Position,
}

pub(crate) struct Moment {
    pub(super) engine: Box<dyn Engine>,
    /// The engine's steps, which a journey asks for several times at each command.
    time: u64,
    actions: u64,
    pub(super) inputs_read: usize,
    pub(super) output_bytes: usize,
    /// How many outputs there have been that are not blank, and the time of the last.
    pub(super) outputs: u64,
    pub(super) last_output_at: u64,
    /// The time of the last action, output or input.
    last_event_at: u64,
    said: Extent,
    log: VecDeque<LogEntry>,
    moves: VecDeque<Move>,
}

impl Clone for Moment {
    fn clone(&self) -> Self {
        Self { engine: self.engine.fork(), log: self.log.clone(), moves: self.moves.clone(), ..*self }
    }
}

impl Moment {
    pub(super) fn first(engine: Box<dyn Engine>) -> Self {
        Self {
            time: engine.steps(),
            engine,
            actions: 0,
            inputs_read: 0,
            output_bytes: 0,
            outputs: 0,
            last_output_at: 0,
            last_event_at: 0,
            said: Extent::default(),
            log: VecDeque::new(),
            moves: VecDeque::new(),
        }
    }

    pub fn time(&self) -> u64 {
        self.time
    }

    pub fn actions(&self) -> u64 {
        self.actions
    }

    /// The steps since anything was last to be seen of the program.
    pub fn quiet_steps(&self) -> u64 {
        self.time() - self.last_event_at
    }

    pub fn point(&self) -> Point {
        Point { time: self.time(), actions: self.actions }
    }

    pub fn territory(&self) -> &Territory {
        self.engine.territory()
    }

    /// The exceptions that have ended a thread so far.
    pub(super) fn failures(&self) -> &[Failure] {
        self.engine.machine().map_or(&[], Machine::failures)
    }

    /// The latest commands, oldest first.
    pub fn log(&self) -> &VecDeque<LogEntry> {
        &self.log
    }

    /// The latest moves, oldest first.
    pub fn moves(&self) -> &VecDeque<Move> {
        &self.moves
    }

    /// The result of the run up to here.
    pub(super) fn report(&self, console: &Console) -> Report {
        console.transcript.complete(Report { actions: self.actions, ..self.engine.report() }, self.said)
    }

    pub(super) fn memory_size(&self) -> usize {
        self.engine.memory_size() + self.log.len() * size_of::<LogEntry>() + self.moves.len() * size_of::<Move>()
    }

    /// Runs until something happens, and takes note of it. It asks for input only beyond the known `inputs`.
    /// Whoever gets here first passes the `console`.
    pub(super) fn advance(
        &mut self,
        fuel: u64,
        watch: &Watch,
        inputs: &[Option<String>],
        mut console: Option<&mut Console>,
    ) -> StopReason {
        let reason = self.engine.run(fuel, watch);
        self.time = self.engine.steps();
        match &reason {
            StopReason::Command { hamster, command } => self.note_command(*hamster, *command),
            StopReason::Output(voice, text) => {
                self.note_text(*voice, text, &mut console);
                if !text.trim().is_empty() {
                    (self.outputs, self.last_output_at) = (self.outputs + 1, self.time());
                }
            }
            StopReason::NeedsInput(prompt) if self.inputs_read < inputs.len() => {
                let line = inputs[self.inputs_read].as_deref();
                self.inputs_read += 1;
                self.engine.give_input(line);
                if !prompt.is_empty() {
                    self.note_text(Voice::Prompt, prompt, &mut console);
                }
                if let Some(line) = line {
                    self.note_text(Voice::Answer, line, &mut console);
                }
                return StopReason::OutOfFuel;
            }
            _ => {}
        }
        reason
    }

    fn note_text(&mut self, voice: Voice, text: &str, console: &mut Option<&mut Console>) {
        self.last_event_at = self.time();
        self.said.add(voice, text);
        self.output_bytes += text.len() + voice.ending().len();
        if let Some(console) = console {
            console.add(voice, text);
        }
    }

    fn note_command(&mut self, hamster: usize, command: HamsterCommand) {
        if let HamsterCommand::Acted(_) = command {
            (self.actions, self.last_event_at) = (self.actions + 1, self.time());
        }
        let entry = LogEntry { time: self.time(), actions: self.actions, hamster, command };
        push_bounded(&mut self.log, entry, LOGGED_COMMANDS);
        if command == HamsterCommand::Acted(Action::Vor) {
            let state = self.territory().hamsters()[hamster];
            let from = state.position.neighbour(state.direction.left().left());
            push_bounded(&mut self.moves, Move { hamster, from, to: state.position }, REMEMBERED_MOVES);
        }
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    if queue.len() == most {
        queue.pop_front();
    }
    queue.push_back(item);
}
