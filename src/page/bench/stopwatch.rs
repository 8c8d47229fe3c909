//! WebAssembly has no clock. The workbench reads its stopwatch after equal portions of work, so counting the readings
//! tells the time, once the page has said how long the last ones took on this device.

use std::cell::Cell;

/// The seconds that a reading stands for on a fast device, and on a very slow one.
const PORTION: [f64; 2] = [0.0002, 0.005];
/// With fewer, a step's time has mostly gone into other things.
const LEAST_READINGS: u32 = 4;

#[derive(Clone, Copy)]
struct Count {
    seconds: f64,
    portion: f64,
    readings: u32,
}

thread_local! {
    static COUNT: Cell<Count> = const { Cell::new(Count { seconds: 0.0, portion: PORTION[0], readings: 0 }) };
}

pub(super) fn read() -> f64 {
    COUNT.with(|count| {
        count.update(|old| Count { seconds: old.seconds + old.portion, readings: old.readings + 1, ..old })
    });
    COUNT.get().seconds
}

/// `seconds` have passed during the readings since the last call.
pub(super) fn calibrate(seconds: f64) {
    let mut count = COUNT.get();
    if count.readings >= LEAST_READINGS {
        let measured = (seconds / f64::from(count.readings)).clamp(PORTION[0], PORTION[1]);
        count.portion = f64::midpoint(count.portion, measured);
    }
    COUNT.set(Count { readings: 0, ..count });
}
