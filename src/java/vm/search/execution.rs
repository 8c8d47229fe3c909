//! One run under the search's control. It stops wherever there is more than one way to go on.

use super::super::Machine;
use super::super::heap::Ref;
use super::super::report::{Ending, Stop, ThreadId};
use super::super::schedule::{Choice, Schedule};
use super::super::threads::{State, Thread};
use super::ordering::mix;
use super::sites::{Native, Sites};
use super::tracker::{Race, Trace, Tracker};
use crate::java::bytecode::{Address, Instruction, Program};

/// After so many steps in a row, a thread lets the others run even in the default order. Busy waiting needs that.
const LEAST_TURN: u64 = 1000;
/// A thread for which another was interrupted may have far to go to what they share. Its turn is renewed for this
/// much work, unless it comes to so many places for choices that it seems to be waiting.
const PATIENCE: u64 = 150_000;
const CHOICES_OF_WAITING: u32 = 20;
/// What tracking one instruction costs, and looking at one thread for a decision, in steps' worth.
const STEPS_PER_SITE: u64 = 40;
const STEPS_PER_THREAD: u64 = 20;
/// A run that goes beyond these is given up, to bound the memory.
const MOST_THREADS: usize = 500;
const MOST_LOCATIONS: usize = 1_000_000;
const MOST_NEW_WORDS: usize = 16 << 20;

/// A place at which the run can go on in several ways.
pub(super) struct Decision {
    /// The first is the default.
    pub choices: Vec<Choice>,
    /// Whether every other choice interrupts a thread that could go on.
    pub would_preempt: bool,
    /// The same for runs that are in the same state.
    pub state: u64,
}

pub(super) enum Event {
    Decision(Decision),
    Race(Race),
    /// A thread has been ended by the last of the machine's failures.
    Exception,
    NeedsInput(String),
    OutOfFuel,
    Ended(Ending),
    /// The run has grown too large to follow.
    TooLarge,
}

pub(super) struct Execution {
    pub machine: Machine,
    pub trace: Trace,
    choices: Vec<(u64, Choice)>,
    /// By their numbers in the trace, the threads' objects. Null stands for the main thread.
    pub thread_objects: Vec<Ref>,
    /// Each thread that has been stopped when it could have gone on, with its address in the user's code.
    pub interruptions: Vec<(Ref, Address)>,
    /// The time that it has taken, in steps' worth.
    pub work: u64,
    pub inputs_read: usize,
    first_step: u64,
    turn_ends: u64,
    /// The work up to which the turn is renewed, and how many places for choices it has come to.
    patience_ends: u64,
    choices_in_turn: u32,
    /// The current thread is not to be asked again before its next instruction: who runs, and whom it wakes.
    has_turn: bool,
    has_chosen_waiter: bool,
    known_failures: usize,
    most_words: usize,
}

impl Execution {
    /// `start` has never had a second thread.
    pub fn new(start: &Machine, inputs_read: usize) -> Self {
        let mut machine = start.clone();
        // Objects are known by their addresses, which a collection would give to others. It changes no run.
        machine.heap.allowance = usize::MAX;
        (machine.world.is_observed, machine.reports_commands) = (true, false);
        Self {
            trace: Trace::new(),
            choices: Vec::new(),
            thread_objects: vec![Default::default()],
            interruptions: Vec::new(),
            work: 2000 + start.memory_size() as u64 / 16,
            inputs_read,
            first_step: machine.steps,
            turn_ends: machine.steps + LEAST_TURN,
            patience_ends: 0,
            choices_in_turn: 0,
            has_turn: false,
            has_chosen_waiter: false,
            known_failures: machine.failures.len(),
            most_words: machine.heap.words.len() + MOST_NEW_WORDS,
            machine,
        }
    }

    /// The schedule that leads here.
    pub fn schedule(&self) -> Schedule {
        Schedule { choices: self.choices.clone(), end: self.machine.steps }
    }

    pub fn give_input(&mut self, line: Option<&str>) {
        self.machine.give_input(line);
        self.inputs_read += 1;
        // The line is for the thread that has asked.
        (self.machine.news, self.has_turn) = (None, true);
    }

    /// Runs until there is something to tell, or `work` has reached `limit`.
    pub fn run(&mut self, program: &Program, sites: &mut Sites, limit: u64) -> Event {
        loop {
            if let Some(event) = self.take_event() {
                return event;
            }
            if self.work >= limit {
                return Event::OutOfFuel;
            }
            let decision =
                if self.machine.is_current_running() { self.go_on(program, sites) } else { self.choose_successor() };
            match decision {
                Some(Decision { choices, .. }) if choices.len() == 1 => self.choose(program, sites, choices[0]),
                Some(decision) => return Event::Decision(decision),
                None => {}
            }
        }
    }

    fn take_event(&mut self) -> Option<Event> {
        if let Some(race) = self.trace.races.pop() {
            return Some(Event::Race(race));
        }
        if self.machine.failures.len() > self.known_failures {
            self.known_failures += 1;
            return Some(Event::Exception);
        }
        if let Some(Stop::NeedsInput(request)) = &self.machine.news {
            return Some(Event::NeedsInput(request.prompt.clone().unwrap_or_default()));
        }
        self.machine.news = None;
        let is_too_large = self.trace.ordering.thread_count() > MOST_THREADS
            || self.trace.ordering.location_count() > MOST_LOCATIONS
            || self.machine.heap.words.len() > self.most_words;
        if is_too_large { Some(Event::TooLarge) } else { self.machine.ending.clone().map(Event::Ended) }
    }

    /// Runs the current thread through its next site, unless there is something to decide before.
    fn go_on(&mut self, program: &Program, sites: &mut Sites) -> Option<Decision> {
        let steps = self.machine.steps;
        if steps >= self.turn_ends {
            self.end_turn(program, sites);
            return None;
        }
        let fuel = self.turn_ends - steps;
        let left = self.machine.interpret(program, Some(&sites.code), fuel);
        self.machine.steps += fuel - left;
        if left < fuel {
            self.has_turn = false;
        }
        let site = self.machine.threads.current.address;
        let mut decision = None;
        if left > 0 && !sites.code.pauses_at(site) {
            self.has_turn = false;
            self.machine.step(program);
        } else if left > 0 {
            decision = self.decide_at(program, sites, site);
            if decision.is_none() {
                self.run_site(program, sites, site);
            }
        }
        self.work += STEPS_PER_SITE + (self.machine.steps - steps);
        decision
    }

    fn run_site(&mut self, program: &Program, sites: &mut Sites, site: Address) {
        let (parent, count) = (self.machine.current_thread(), self.machine.threads.count());
        let started = (self.native_at(sites, site) == Some(Native::Start)).then(|| self.first_argument(site));
        Tracker { machine: &self.machine, sites, trace: &mut self.trace, site }.track();
        self.machine.run_one(program);
        if let Some(object) = started.filter(|_| self.machine.threads.count() > count) {
            self.trace.start_thread(parent, self.machine.thread_of(object).expect("it has just been started"));
            self.thread_objects.push(object);
        }
        // Which of the two comes first, an alarm or another thread's step, is only tried in part.
        self.trace.is_covered &= self.machine.threads.sleepers.is_empty();
        (self.has_turn, self.has_chosen_waiter) = (false, false);
    }

    fn native_at(&self, sites: &Sites, site: Address) -> Option<Native> {
        let Instruction::CallNative(.., index) = self.machine.program.code[site as usize] else { return None };
        sites.natives[index as usize]
    }

    fn first_argument(&self, site: Address) -> Ref {
        let Instruction::CallNative(_, operands, _) = self.machine.program.code[site as usize] else {
            return Default::default();
        };
        self.machine.heap.object_in(self.machine.threads.current.get(operands.arguments[0])).unwrap_or_default()
    }

    fn decide_at(&mut self, program: &Program, sites: &Sites, site: Address) -> Option<Decision> {
        let (threads, native) = (&self.machine.threads, self.native_at(sites, site));
        if native == Some(Native::Notify) && !std::mem::replace(&mut self.has_chosen_waiter, true) {
            let choices: Vec<_> = self.machine.monitors.waiters(self.first_argument(site)).map(Choice::Wake).collect();
            return (choices.len() > 1).then(|| Decision {
                choices,
                would_preempt: false,
                state: mix(self.state(), 1),
            });
        }
        let is_choice = match (program.code[site as usize], native) {
            (_, Some(Native::Yield | Native::Exit | Native::Meddling | Native::Interrupt)) => true,
            // The end of the program cuts the daemons off.
            (Instruction::EndThread, _) if threads.user_threads == 1 && !threads.current.is_daemon => true,
            (Instruction::Initialise(class), _) if self.machine.classes.is_ready(class) => false,
            _ => sites.is_choice(site),
        };
        self.choices_in_turn = self.choices_in_turn.saturating_add(is_choice.into());
        if !is_choice || self.has_turn || !self.is_enabled(&threads.current) {
            return None;
        }
        let mut choices = self.other_choices(true);
        if choices.is_empty() {
            return None;
        }
        // A thread that yields comes last.
        let place = if native == Some(Native::Yield) { choices.len() } else { 0 };
        choices.insert(place, Choice::Run(self.machine.current_thread()));
        Some(Decision { choices, would_preempt: true, state: self.state() })
    }

    /// Lets the next thread run, if there is one. This is no choice of the search's, so it offers no others.
    fn end_turn(&mut self, program: &Program, sites: &mut Sites) {
        self.start_turn();
        if self.work < self.patience_ends && self.choices_in_turn < CHOICES_OF_WAITING {
            return;
        }
        let Some(&next) = self.other_choices(true).first() else { return };
        // The thread stands between two sites, where its digest does not say how far it has got.
        self.trace.ordering.note(self.trace.number(self.machine.current_thread()), self.machine.steps);
        self.choose(program, sites, next);
        // If that thread stands before a place for choices, the order in which this one comes first is still to try.
        (self.has_turn, self.patience_ends) = (false, 0);
    }

    fn start_turn(&mut self) {
        // Ever longer turns keep the schedule of a long run short.
        self.turn_ends = self.machine.steps + LEAST_TURN + (self.machine.steps - self.first_step) / 32;
    }

    /// The current thread has blocked or ended.
    fn choose_successor(&mut self) -> Option<Decision> {
        let threads = &self.machine.threads;
        // One that has been suspended is taken out of the runnable ones by being chosen.
        let mut choices = match threads.current.state {
            State::Runnable => vec![Choice::Run(threads.current.id)],
            _ => self.other_choices(false),
        };
        let threads = &self.machine.threads;
        if choices.is_empty() {
            // Those that are left must run into their locks, or time must pass.
            let next = threads.runnable.first().or(threads.sleepers.first().map(|(_, id)| id));
            choices.extend(next.copied().map(Choice::Run));
        } else if let Some(sleeper) = self.early_riser().map(Choice::Run).filter(|it| !choices.contains(it)) {
            choices.push(sleeper);
        }
        if choices.is_empty() {
            self.machine.ending = Some(Ending::Deadlock);
            return None;
        }
        Some(Decision { choices, would_preempt: false, state: self.state() })
    }

    /// The threads that can go on beside the current one, in turn after it.
    fn other_choices(&mut self, may_wake: bool) -> Vec<Choice> {
        self.work += STEPS_PER_THREAD * self.machine.threads.count() as u64;
        let current = self.machine.current_thread();
        let is_wanted =
            |thread: &&Thread| self.is_enabled(thread) && (thread.id != current || thread.state != State::Runnable);
        let mut ids: Vec<_> = self.machine.threads.living().filter(is_wanted).map(|thread| thread.id).collect();
        let earlier = ids.partition_point(|&id| id <= current);
        ids.rotate_left(earlier);
        if let Some(sleeper) = self.early_riser().filter(|id| may_wake && !ids.contains(id)) {
            ids.push(sleeper);
        }
        ids.into_iter().map(Choice::Run).collect()
    }

    /// The others may be so slow that the first sleep ends before their next step. But while any thread waits with a
    /// timeout, time passes only as it does in an ordinary run: a generous timeout is no fault.
    fn early_riser(&self) -> Option<ThreadId> {
        let threads = &self.machine.threads;
        let all_sleep = threads.sleepers.iter().all(|&(_, id)| threads.get(id).state == State::Sleeping);
        threads.sleepers.first().filter(|_| all_sleep).map(|&(_, id)| id)
    }

    /// Whether choosing the thread would move it on.
    fn is_enabled(&self, thread: &Thread) -> bool {
        let needed = match (thread.claim, self.machine.program.code[thread.address as usize]) {
            (Some(claim), _) => Some(claim.object),
            (_, Instruction::Lock(object) | Instruction::Hamster(_, _, object)) => {
                self.machine.heap.object_in(thread.get(object))
            }
            _ => None,
        };
        let is_ready = matches!(thread.state, State::Runnable | State::Entering)
            || thread.wakes_at.is_some_and(|time| time <= self.machine.now());
        let holder = needed.and_then(|object| self.machine.monitors.owner(object));
        is_ready && !thread.is_suspended && holder.is_none_or(|holder| holder == thread.id)
    }

    fn state(&self) -> u64 {
        let of_thread = |thread: &Thread| {
            let place =
                u64::from(thread.address) << 1 | u64::from(matches!(thread.state, State::Runnable | State::Entering));
            mix(self.trace.ordering.digest(self.trace.number(thread.id)), place)
        };
        // Threads that have ended count too, since what they wrote may not have been read yet.
        let past = (0..self.trace.ordering.thread_count()).map(|thread| self.trace.ordering.digest(thread));
        self.machine.threads.living().map(of_thread).chain(past).fold(0, u64::wrapping_add)
    }

    pub fn choose(&mut self, program: &Program, sites: &mut Sites, choice: Choice) {
        let (Choice::Run(id) | Choice::Wake(id)) = choice;
        let current = self.machine.current_thread();
        self.has_turn = true;
        if id == current && self.machine.is_current_running() {
            return;
        }
        self.choices.push((self.machine.steps, choice));
        let interrupts = choice == Choice::Run(id) && self.machine.is_current_running();
        if interrupts {
            let thread = &self.machine.threads.current;
            self.interruptions
                .extend(self.machine.visible_calls(thread).next().map(|call| (thread.object, call.address)));
        }
        let claim = self.machine.threads.get(id).claim;
        self.machine.make_choice(program, choice);
        if choice == Choice::Wake(id) {
            return self
                .trace
                .ordering
                .note(self.trace.number(current), self.trace.ordering.digest(self.trace.number(id)));
        }
        self.has_chosen_waiter = false;
        (self.patience_ends, self.choices_in_turn) = (if interrupts { self.work + PATIENCE } else { 0 }, 0);
        self.start_turn();
        if self.machine.is_current_running() {
            let site = self.machine.threads.current.address.saturating_sub(1);
            let mut tracker = Tracker { machine: &self.machine, sites, trace: &mut self.trace, site };
            tracker.track_waking();
            if let Some(claim) = claim.filter(|claim| claim.depth > 0) {
                tracker.track_admission(claim.object);
                self.has_turn = false;
            }
        }
    }
}
