//! A random picture, and the Java made of it, do what an interpreter of the rules does.

use fastrand::Rng;

use super::samples::{self, ACTIONS, SENSORS, Term, terms};
use super::{MOST_ACTIONS, compile, converted, run};
use crate::territory::{ActionError, Territory};
use crate::visual::names;

const CASES: u64 = 40;
const TERRITORIES: [&str; 3] = [
    "4\n3\n*  *\n >* \n* # \n2\n1\n3\n9\n1\n0\n",
    "3\n3\n***\n*^*\n***\n9\n9\n9\n9\n9\n9\n9\n9\n9\n9\n",
    "2\n1\n> \n0\n30\n",
];
/// The first number of `new Random(7)` comes from this state.
const SEED_STATE: u64 = 7 ^ 0x5DEECE66D;

/// The class of an exception, or a limit.
type Ending<T> = Result<T, &'static str>;

struct World {
    territory: Territory,
    actions: u64,
    idle_steps: u32,
    random: u64,
}

impl World {
    fn tick(&mut self) -> Ending<()> {
        self.idle_steps += 1;
        if self.idle_steps > 300 { Err("limit") } else { Ok(()) }
    }

    fn act(&mut self, name: &str) -> Ending<()> {
        if self.actions == MOST_ACTIONS {
            return Err("limit");
        }
        self.territory.act(0, names::action(name).unwrap()).map_err(|error| match error {
            ActionError::WallInFront(_) => "MauerDaException",
            ActionError::TileEmpty(_) => "KachelLeerException",
            _ => "MaulLeerException",
        })?;
        (self.actions, self.idle_steps) = (self.actions + 1, 0);
        Ok(())
    }

    fn sense(&self, name: &str) -> bool {
        self.territory.sense(0, names::sensor(name).unwrap())
    }

    fn test(&mut self, slot: Option<&Vec<Term>>, methods: &[Term]) -> Ending<bool> {
        let Some(Term { word, lists }) = slot.and_then(|list| list.first()) else { return Ok(true) };
        Ok(match word.as_str() {
            "wahr" | "falsch" => word == "wahr",
            "nicht" => !self.test(lists.first(), methods)?,
            "und" => self.test(lists.first(), methods)? && self.test(lists.get(1), methods)?,
            "oder" => self.test(lists.first(), methods)? || self.test(lists.get(1), methods)?,
            word if SENSORS.contains(&word) => self.sense(word),
            word => self.call_blocks(word, methods)?,
        })
    }

    fn call_blocks(&mut self, name: &str, methods: &[Term]) -> Ending<bool> {
        Ok(self.stack(body_of(name, methods), methods)?.unwrap_or(true))
    }

    /// The value with which it left the method, if it did.
    fn stack(&mut self, stack: &[Term], methods: &[Term]) -> Ending<Option<bool>> {
        for Term { word, lists } in stack {
            let mut left = None;
            match word.as_str() {
                "return" | "returnB" => left = Some(self.test(lists.first(), methods)?),
                "falls" | "fallsSonst" => {
                    let slot = if self.test(lists.first(), methods)? { 1 } else { 2 };
                    left = self.stack(lists.get(slot).map_or(&[], |list| list), methods)?;
                }
                "solange" | "tueSolange" => {
                    let mut skips_test = word == "tueSolange";
                    while left.is_none() && (std::mem::take(&mut skips_test) || self.test(lists.first(), methods)?) {
                        self.tick()?;
                        left = self.stack(&lists[1], methods)?;
                    }
                }
                word if ACTIONS.contains(&word) => self.act(word)?,
                word => _ = self.call_blocks(word, methods)?,
            }
            if left.is_some() {
                return Ok(left);
            }
        }
        Ok(None)
    }

    fn choose<T>(&mut self, mut candidates: Vec<T>, is_deterministic: bool) -> Ending<T> {
        let mut bits = |count: u32| {
            self.random = (self.random.wrapping_mul(0x5DEECE66D) + 0xB) & ((1 << 48) - 1);
            self.random >> (48 - count)
        };
        let index = match candidates.len() {
            1 => 0.0,
            _ if is_deterministic => return Err("IsNondeterministicException"),
            count => ((bits(26) << 27) + bits(27)) as f64 / (1_u64 << 53) as f64 * count as f64,
        };
        Ok(candidates.swap_remove(index as usize))
    }

    fn automaton(&mut self, states: &[Term], is_deterministic: bool) -> Ending<()> {
        let mut state = &states[0];
        loop {
            self.tick()?;
            let mut fitting = Vec::new();
            for arrow in &state.lists[0] {
                let labels: Vec<_> =
                    arrow.lists.chunks(2).filter(|label| self.test(label.first(), &[]).unwrap()).collect();
                fitting.extend((!labels.is_empty()).then_some((arrow, labels)));
            }
            if fitting.is_empty() {
                return if state.word.ends_with('!') { Ok(()) } else { Err("NoTransitionFoundException") };
            }
            let (arrow, labels) = self.choose(fitting, is_deterministic)?;
            self.choose(labels, is_deterministic)?[1].iter().try_for_each(|action| self.act(&action.word))?;
            state = states.iter().find(|each| each.word.starts_with(&arrow.word)).unwrap();
        }
    }

    fn chart(&mut self, name: &str, charts: &[Term], has_caller: bool) -> Ending<()> {
        let boxes = body_of(name, charts);
        let mut current = boxes.first().ok_or("NoStartElementException")?;
        loop {
            self.tick()?;
            let (mut exit, mut may_end) = (0, false);
            match current.word.as_str() {
                "Stop" => return Ok(()),
                "Start" => {}
                word if ACTIONS.contains(&word) => self.act(word)?,
                word if SENSORS.contains(&word) => {
                    (exit, may_end) = (usize::from(!self.sense(word)), !self.sense(word))
                }
                word => may_end = self.chart(word, charts, true).map(|()| true)?,
            }
            match current.lists[exit].first() {
                Some(next) => current = &boxes[next.word.parse::<usize>().unwrap()],
                None if may_end && !has_caller => return Ok(()),
                None => return Err("NoNextElementException"),
            }
        }
    }
}

fn body_of<'a>(name: &str, methods: &'a [Term]) -> &'a [Term] {
    &methods.iter().find(|method| method.word == name).unwrap().lists[0]
}

fn assert_agreement(notation: &str, file: &str, interpret: impl Fn(&mut World, &[Term]) -> Ending<()>) {
    let java = converted(file);
    let programs =
        [file, &java].map(|text| compile(text).unwrap_or_else(|errors| panic!("{notation}\n{java}\n{errors:?}")));
    for territory in TERRITORIES {
        let mut world = World { territory: territory.parse().unwrap(), actions: 0, idle_steps: 0, random: SEED_STATE };
        let ending = interpret(&mut world, &terms(notation)).err().unwrap_or("finished");
        for report in programs.iter().map(|program| run(program, territory)) {
            let outcome = format!("{:?}", report.outcome).to_lowercase();
            let got = (report.exception.map_or(outcome, |it| it.class), report.actions, report.territory.to_string());
            assert_eq!(
                got,
                (ending.into(), world.actions, world.territory.to_string()),
                "{notation}\n{java}\n{territory}"
            );
        }
    }
}

#[test]
fn blocks_follow_the_rules() {
    for notation in (0..CASES).map(|seed| samples::any_blocks(&mut Rng::with_seed(seed))) {
        assert_agreement(&notation, &samples::blocks(&notation), |world, methods| {
            world.call_blocks("main", methods).map(drop)
        });
    }
}

#[test]
fn automata_follow_the_rules() {
    for seed in 0..CASES {
        let (notation, is_deterministic) = (samples::any_automaton(&mut Rng::with_seed(seed)), seed % 3 == 0);
        let file = samples::automaton(&notation, is_deterministic);
        assert_agreement(&notation, &file, |world, states| world.automaton(states, is_deterministic));
    }
}

#[test]
fn flowcharts_follow_the_rules() {
    for notation in (0..2 * CASES).map(|seed| samples::any_flowchart(&mut Rng::with_seed(seed))) {
        assert_agreement(&notation, &samples::flowchart(&notation), |world, charts| world.chart("main", charts, false));
    }
}
