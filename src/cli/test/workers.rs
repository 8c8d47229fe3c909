//! Grades hand-ins in processes of their own, so that one which aborts or stalls hamster costs only its own verdict.
//!
//! A worker reads the job as a line of JSON, and answers with the learners' names. Then it reads an index on each
//! line, and answers with that hand-in's assessment.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::job::Job;
use crate::cli::Status;
use crate::diagnostic::{Text, text};
use crate::grade::{Assessment, HandIn, Sheet};

/// Counted work bounds every hand-in long before this. It is the last resort against a gap in that count.
const LEAST_PATIENCE: Duration = Duration::from_secs(20);
/// What even a slow and busy computer does, with a checker watching.
const SLOWEST_STEPS_PER_SECOND: u64 = 5_000_000;

pub(super) fn serve() -> Status {
    let serve = || {
        let mut lines = io::stdin().lines().map_while(Result::ok);
        let job: Job = serde_json::from_str(&lines.next()?).ok()?;
        let loaded = job.load().ok()?;
        let class = job.class(&loaded).ok()?;
        let answer = |line: String| writeln!(io::stdout(), "{line}").ok();
        answer(roll_call(&class.hand_ins))?;
        let grader = job.grader(&loaded, &class);
        lines.try_for_each(|index| {
            let hand_in = class.hand_ins.get(index.parse::<usize>().ok()?)?;
            answer(serde_json::to_string(&grader.assess(hand_in)).ok()?)
        })
    };
    if serve().is_some() { Status::Success } else { Status::Refused }
}

fn roll_call(hand_ins: &[HandIn]) -> String {
    serde_json::to_string(&Vec::from_iter(hand_ins.iter().map(|it| (&it.name, &it.id)))).expect("names serialise")
}

pub(super) struct Workers {
    command: Box<dyn Fn() -> Command + Sync>,
    job: String,
    roll_call: String,
    hand_ins: usize,
    patience: Duration,
}

struct Worker {
    process: Child,
    input: ChildStdin,
    answers: Receiver<String>,
}

impl Drop for Worker {
    fn drop(&mut self) {
        // It may have ended by itself.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Workers {
    /// None where this program cannot start itself.
    pub fn new(job: &Job, sheet: &Sheet, hand_ins: &[HandIn]) -> Option<Self> {
        let program = std::env::current_exe().ok().filter(|_| job.can_be_shared())?;
        let command = move || {
            let mut command = Command::new(&program);
            command.args(["test", "--worker", "."]);
            command
        };
        let steps = sheet.cases().fold(0_u64, |sum, (_, case)| sum.saturating_add(case.trials[0].max_steps));
        let trials =
            sheet.cases().map(|(_, case)| case.trials.len() as u64 + 30 * u64::from(case.explore)).sum::<u64>();
        Some(Self {
            command: Box::new(command),
            job: serde_json::to_string(job).ok()?,
            roll_call: roll_call(hand_ins),
            hand_ins: hand_ins.len(),
            patience: LEAST_PATIENCE.saturating_add(Duration::from_secs(steps / SLOWEST_STEPS_PER_SECOND + trials)),
        })
    }

    /// None if it cannot be started, and an error if it sees another class.
    fn start(&self) -> Result<Option<Worker>, Text> {
        let Ok(mut process) = (self.command)().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn() else {
            return Ok(None);
        };
        let (input, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut worker = Worker { process, input, answers };
        match writeln!(worker.input, "{}", self.job).ok().and_then(|()| worker.answers.recv().ok()) {
            Some(names) if names == self.roll_call => Ok(Some(worker)),
            Some(_) => Err(text!(
                "Die Abgaben haben sich während der Prüfung geändert. Starte sie noch einmal.",
                "The hand-ins changed during the grading. Start it again."
            )),
            None => Ok(None),
        }
    }

    /// `done` gets each index with what came of it, from any of `count` threads.
    pub fn assess_all(&self, count: usize, done: &(dyn Fn(usize, Outcome) + Sync)) -> Result<(), Text> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut worker = None;
            while let index = next.fetch_add(1, Ordering::Relaxed)
                && index < self.hand_ins
            {
                if worker.is_none() {
                    worker = self.start()?;
                }
                let outcome = match worker.as_mut().map(|worker| self.ask(worker, index)) {
                    Some(Some(assessment)) => Outcome::Assessed(Box::new(assessment)),
                    Some(None) => {
                        worker = None;
                        Outcome::Lost
                    }
                    None => Outcome::NoWorker,
                };
                done(index, outcome);
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..count.min(self.hand_ins)).map(|_| scope.spawn(work)).collect();
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    fn ask(&self, worker: &mut Worker, index: usize) -> Option<Assessment> {
        worker.input.write_all(format!("{index}\n").as_bytes()).ok()?;
        serde_json::from_str(&worker.answers.recv_timeout(self.patience).ok()?).ok()
    }
}

pub(super) enum Outcome {
    Assessed(Box<Assessment>),
    /// The worker died or stalled.
    Lost,
    /// None could be started, as where a school's policy forbids it.
    NoWorker,
}

#[cfg(all(test, unix))]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::grade::Grade;

    /// What comes of four hand-ins if the worker runs `mishap` on the second.
    fn outcomes(program: &'static str, mishap: &str, patience: Duration) -> Vec<&'static str> {
        let (terminal, report, feedback) = Default::default();
        let answer =
            serde_json::to_string(&Assessment { grade: Grade::default(), terminal, report, feedback }).unwrap();
        let script = format!(
            "read job; echo names; while read index; do if [ $index = 1 ]; then {mishap}; fi; echo '{answer}'; done"
        );
        let command = move || {
            let mut command = Command::new(program);
            command.args(["-c", &script]);
            command
        };
        let workers = Workers {
            command: Box::new(command),
            job: String::new(),
            roll_call: "names".into(),
            hand_ins: 4,
            patience,
        };
        let outcomes = Mutex::new(vec![""; 4]);
        let note = |index: usize, outcome| {
            outcomes.lock().unwrap()[index] = match outcome {
                Outcome::Assessed(_) => "assessed",
                Outcome::Lost => "lost",
                Outcome::NoWorker => "no worker",
            }
        };
        workers.assess_all(1, &note).unwrap();
        outcomes.into_inner().unwrap()
    }

    #[test]
    fn a_worker_that_dies_costs_one_hand_in() {
        for mishap in ["kill -9 $$", "echo nonsense"] {
            assert_eq!(outcomes("sh", mishap, Duration::MAX), ["assessed", "lost", "assessed", "assessed"]);
        }
        assert_eq!(outcomes("no such program", "", Duration::MAX), ["no worker"; 4]);
    }

    /// On a busy machine others may be lost too, so only the one that can never answer is certain.
    #[test]
    fn a_worker_that_stalls_is_given_up() {
        assert_eq!(outcomes("sh", "read never", Duration::from_millis(100))[1], "lost");
    }
}
