//! The state of a run, its buttons and its timeline, in words.

use super::reports::shortened;
use super::{Playback, Speed};
use crate::run::history::Step;
use crate::workbench::view::{Choice, Controls, Prompt, Tone};
use crate::workbench::{Command, Order};
use crate::{Language, Outcome};

fn choice(label: &str, order: Order) -> Choice {
    Choice::new(label, Command::Playback(order))
}

fn tone_of(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Finished => Tone::Success,
        Outcome::Stopped => Tone::Neutral,
        _ => Tone::Error,
    }
}

impl Playback {
    pub fn controls(&self, language: Language) -> Controls {
        let say = |german, english| language.pick(german, english);
        let (timeline, now) = (self.history.timeline(), self.history.now());
        let (state, tone) = self.state(language);
        let (action, of, done) = (say("Aktion", "Action"), say("von", "of"), now.actions());
        let repeat = choice(say("Denselben Lauf", "Same run"), Order::Repeat)
            .hint(say("Mit denselben Zufallszahlen und Eingaben", "With the same random numbers and input"));
        Controls {
            state: state.to_owned(),
            tone,
            is_playing: self.is_moving(),
            is_at_breakpoint: self.is_at_breakpoint,
            main: self.main_button(language),
            repeat: (self.report().is_some() && self.setup.seeds.is_some()).then_some(repeat),
            groups: self.buttons(language),
            share: timeline.share_of(now.point()),
            ending: timeline.outcome.map(tone_of),
            count: match timeline.outcome.map(|_| timeline.end.actions) {
                Some(all) if all < 100_000 => format!("{action} {done} {of} {all}"),
                Some(all) => format!("{done} {of} {all}"),
                None => format!("{action} {done}"),
            },
            speed: self.speed.0,
            fastest: Speed::UNTHROTTLED.0,
            speed_name: match self.speed.rate() {
                Some(1) => say("1 Aktion/s", "1 action/s").to_owned(),
                Some(rate) => format!("{rate} {}", say("Aktionen/s", "actions/s")),
                None => say("ungebremst", "unthrottled").to_owned(),
            },
            glide_seconds: if self.is_playing { self.speed } else { Speed::default() }.glide_seconds(),
            prompt: self.history.prompt().map(|prompt| Prompt {
                text: match prompt.trim() {
                    "" => say("Das Programm wartet auf eine Eingabe.", "The program is waiting for input.").to_owned(),
                    _ => shortened(prompt),
                },
                time: now.time(),
                // Only `System.in` has no prompt, and only there can a program notice the end.
                end: prompt.is_empty().then(|| choice(say("Ende der Eingabe", "End of input"), Order::Input(None))),
            }),
        }
    }

    fn state(&self, language: Language) -> (&'static str, Tone) {
        let (german, english, tone) = match self.report().map(|report| report.outcome) {
            Some(Outcome::Finished) => ("Fertig", "Finished", Tone::Success),
            Some(Outcome::Stopped) => ("Gestoppt", "Stopped", Tone::Neutral),
            Some(_) => ("Fehler", "Error", Tone::Error),
            None if self.history.prompt().is_some() => ("Eingabe", "Input", Tone::Information),
            None if self.is_moving() => ("Läuft", "Running", Tone::Information),
            None if self.is_at_breakpoint => ("Haltepunkt", "Breakpoint", Tone::Warning),
            None if self.history.now().time() == 0 => ("Bereit", "Ready", Tone::Neutral),
            None => ("Angehalten", "Paused", Tone::Neutral),
        };
        (language.pick(german, english), tone)
    }

    fn main_button(&self, language: Language) -> Choice {
        let keys = language.pick("F5 oder Leertaste", "F5 or Space");
        let (label, hint) = match self.report() {
            _ if self.is_moving() => ("Pause", keys),
            Some(_) if self.setup.seeds.is_some() => {
                language.pick(("Nochmal", "Mit neuen Zufallszahlen (F5)"), ("Again", "With new random numbers (F5)"))
            }
            Some(_) => (language.pick("Wiederholen", "Replay"), keys),
            None if self.history.now().time() == 0 && self.setup.has_own_run_button => {
                (language.pick("Start", "Run"), keys)
            }
            None => (language.pick("Weiter", "Continue"), keys),
        };
        choice(label, Order::PlayOrPause).hint(hint)
    }

    fn buttons(&self, language: Language) -> Vec<Vec<Choice>> {
        let can_go_on = self.report().is_none();
        let can_go_back = self.history.now().point() > self.history.timeline().start;
        let button = |order, german, english| choice(language.pick(german, english), order);
        let back = |step, german, english| button(Order::Step(step), german, english).enabled(can_go_back);
        let on = |step, german, english| button(Order::Step(step), german, english).enabled(can_go_on);
        let mut groups = vec![
            vec![
                button(Order::Stop, "Stopp (Umschalt+F5)", "Stop (Shift+F5)").enabled(can_go_on),
                button(Order::Reset, "Zurücksetzen (F6)", "Reset (F6)"),
            ],
            vec![
                back(Step::ActionBack, "Eine Aktion zurück (F7)", "One action back (F7)"),
                on(Step::Action, "Eine Aktion vor (F8)", "One action forwards (F8)"),
            ],
        ];
        if self.history.sources().is_some() {
            groups.push(vec![
                back(Step::LineBack, "Eine Zeile zurück (F9)", "One line back (F9)"),
                on(Step::Over, "Nächste Zeile, Aufrufe überspringen (F10)", "Step over (F10)"),
                on(Step::Into, "Nächste Zeile, in Aufrufe hinein (F11)", "Step into (F11)"),
                on(Step::Out, "Aus der Methode heraus (Umschalt+F11)", "Step out (Shift+F11)"),
            ]);
        }
        let mut watching = Vec::new();
        if self.history.has_output() {
            watching.extend([
                back(Step::OutputBack, "Zur vorigen Ausgabe (Umschalt+F7)", "To the previous output (Shift+F7)"),
                on(Step::Output, "Zur nächsten Ausgabe (Umschalt+F8)", "To the next output (Shift+F8)"),
            ]);
        }
        if self.history.known_actions().is_some_and(|actions| Speed::for_a_minute(actions) > Speed::default()) {
            let fit = button(Order::FitIntoMinute, "Ganzer Lauf in einer Minute", "Whole run in a minute");
            watching.push(fit.on(self.fits_into_minute));
        }
        groups.extend((!watching.is_empty()).then_some(watching));
        groups
    }
}
