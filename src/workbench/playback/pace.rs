//! How many actions are due, at which time. Only this knows of speed, so speed cannot change a run's result.

use std::time::Duration;

/// Actions a second. After the last comes "unthrottled".
const RATES: [u32; 13] = [1, 2, 3, 5, 10, 20, 50, 100, 300, 1000, 3000, 10_000, 30_000];
/// A window that has fallen behind by more than this does not try to catch up.
const LONGEST_BACKLOG: f64 = 0.05;
const LONGEST_SLEEP: f64 = 3.0;

/// A place on the speed slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Speed(pub usize);

impl Default for Speed {
    /// A pace that the eye can follow.
    fn default() -> Self {
        Speed(3)
    }
}

impl Speed {
    pub const UNTHROTTLED: Speed = Speed(RATES.len());

    /// The slowest at which so many actions take a minute at most.
    pub(super) fn for_a_minute(actions: u64) -> Self {
        Speed(RATES.partition_point(|&rate| u64::from(rate) * 60 < actions))
    }

    /// Actions a second; nothing if unthrottled.
    pub(super) fn rate(self) -> Option<u32> {
        RATES.get(self.0).copied()
    }

    pub(super) fn changed_by(self, places: isize) -> Self {
        Speed(self.0.saturating_add_signed(places)).min(Self::UNTHROTTLED)
    }

    /// How long a hamster takes from tile to tile; 0 if that would be too short to see.
    pub(super) fn glide_seconds(self) -> f32 {
        self.rate().filter(|&rate| rate <= 20).map_or(0.0, |rate| (0.9 / rate as f32).min(0.45))
    }
}

/// Times are in seconds.
#[derive(Default)]
pub(super) struct Pace {
    /// When the last action was due.
    last: f64,
    /// Until when the program's threads sleep.
    asleep_until: f64,
}

impl Pace {
    /// The first action follows after a moment, in which the start can be seen.
    pub fn starting(now: f64) -> Self {
        Self { last: now, asleep_until: 0.0 }
    }

    /// How long until the program may go on.
    pub fn wait(&self, now: f64, speed: Speed, is_between_actions: bool) -> Duration {
        let Some(rate) = speed.rate() else { return Duration::ZERO };
        let next = if is_between_actions { self.last + 1.0 / f64::from(rate) } else { now };
        Duration::from_secs_f64((next.max(self.asleep_until) - now).max(0.0))
    }

    /// The actions that are due now; at least one.
    pub fn take_due(&mut self, now: f64, speed: Speed) -> u64 {
        let Some(rate) = speed.rate().map(f64::from) else { return u64::MAX };
        self.last = self.last.max(now - 1.0 / rate - LONGEST_BACKLOG);
        let due = ((now - self.last) * rate).floor().max(1.0);
        self.last += due / rate;
        due as u64
    }

    /// At the usual speed a program's sleep takes as long as it says.
    pub fn sleep(&mut self, now: f64, duration: Duration, speed: Speed) {
        if let (Some(usual), Some(rate)) = (Speed::default().rate(), speed.rate()) {
            let seconds = duration.as_secs_f64().min(LONGEST_SLEEP) * f64::from(usual) / f64::from(rate.max(usual));
            self.asleep_until = self.asleep_until.max(now - LONGEST_BACKLOG) + seconds;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_speed_keeps_its_rate_at_sixty_frames_a_second() {
        for (place, rate) in RATES.into_iter().enumerate() {
            let (mut pace, mut actions) = (Pace::starting(0.0), 0);
            for now in (0..=600).map(|frame| f64::from(frame) / 60.0) {
                if pace.wait(now, Speed(place), true).is_zero() {
                    actions += pace.take_due(now, Speed(place));
                }
            }
            assert!(actions.abs_diff(10 * u64::from(rate)) <= 1 + u64::from(rate) / 5, "{actions} at {rate}");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up_for() {
        assert_eq!(Pace::starting(0.0).take_due(60.0, Speed::default()), 1);
    }
}
