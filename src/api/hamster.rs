//! The commands of a hamster, in German and English.

use std::cell::RefCell;
use std::fmt;
use std::panic::Location;

use super::world::SharedHost;
use super::{Event, FailedCall, Halt, LEAST_WRITTEN_BYTES, Stream, World};
use crate::territory::{
    Action, ActionError, Colour, Direction, HamsterState, MAX_HAMSTERS, Position, Sensor, Territory,
};

/// A hamster that a Rust program steers. [`Run::rust`](crate::Run::rust) hands the program the standard hamster.
///
/// An action that cannot be done gives an [`ActionError`] and changes nothing.
///
/// ```
/// use hamster::{ActionError, Position, Run, Territory};
///
/// let report = Run::on(Territory::default()).rust(|hamster| {
///     assert_eq!(hamster.gib(), Err(ActionError::MouthEmpty));
///     while hamster.vorn_frei() {
///         hamster.vor()?;
///     }
///     Ok(())
/// });
/// assert_eq!(report.territory.hamster().position, Position::new(0, 13));
/// ```
///
/// Each call is one step. A limit, the end of the input or the window's Stop button ends the program at its next
/// call, by unwinding to the runner. So a loop that makes no call cannot be ended, and a build with
/// `panic = "abort"` aborts instead.
pub struct Hamster<'run> {
    world: &'run RefCell<World>,
    host: &'run dyn SharedHost,
    index: usize,
}

/// The four actions and the three sensors.
impl Hamster<'_> {
    /// Moves one tile forward, or gives [`ActionError::WallInFront`].
    #[inline]
    #[track_caller]
    pub fn vor(&mut self) -> Result<(), ActionError> {
        self.act(Action::Vor)
    }

    /// Turns left by 90 degrees. It never fails, but is written with `?` like the other actions.
    #[inline]
    #[track_caller]
    pub fn links_um(&mut self) -> Result<(), ActionError> {
        self.act(Action::LinksUm)
    }

    /// Picks up one grain, or gives [`ActionError::TileEmpty`].
    #[inline]
    #[track_caller]
    pub fn nimm(&mut self) -> Result<(), ActionError> {
        self.act(Action::Nimm)
    }

    /// Puts down one grain, or gives [`ActionError::MouthEmpty`].
    #[inline]
    #[track_caller]
    pub fn gib(&mut self) -> Result<(), ActionError> {
        self.act(Action::Gib)
    }

    /// Whether the tile in front is free of walls.
    #[inline]
    #[must_use]
    pub fn vorn_frei(&self) -> bool {
        self.sense(Sensor::VornFrei)
    }

    /// Whether a grain lies on the hamster's tile.
    #[inline]
    #[must_use]
    pub fn korn_da(&self) -> bool {
        self.sense(Sensor::KornDa)
    }

    /// Whether the mouth is empty.
    #[inline]
    #[must_use]
    pub fn maul_leer(&self) -> bool {
        self.sense(Sensor::MaulLeer)
    }
}

/// Output and input.
impl Hamster<'_> {
    /// Adds an entry to [`Report::written`](crate::Report::written).
    pub fn schreib(&self, text: impl fmt::Display) {
        let text = text.to_string();
        let world = &mut *self.world.borrow_mut();
        if world.admit_output((text.len() + 1).max(LEAST_WRITTEN_BYTES)) {
            world.written.push(text.clone());
            self.host.tell(Event::Wrote { text: &text }, world);
        }
    }

    /// Adds a line to [`Report::stdout`](crate::Report::stdout), as `System.out.println` does in Java.
    pub fn println(&self, text: impl fmt::Display) {
        let text = format!("{text}\n");
        let world = &mut *self.world.borrow_mut();
        if world.admit_output(text.len()) {
            world.stdout.push_str(&text);
            self.host.tell(Event::Printed { stream: Stream::Out, text: &text }, world);
        }
    }

    /// Reads a line of input as a number. A line that holds none gives 0 and a warning.
    ///
    /// ```
    /// # use hamster::{Run, Territory};
    /// let report = Run::on(Territory::default()).input("21\n".as_bytes()).rust(|hamster| {
    ///     hamster.schreib(2 * hamster.lies_zahl("Which number?"));
    ///     Ok(())
    /// });
    /// assert_eq!(report.written, ["42"]);
    /// ```
    pub fn lies_zahl(&self, prompt: &str) -> i32 {
        let line = self.lies_zeichenkette(prompt);
        line.trim().parse().unwrap_or_else(|_| {
            let world = &mut *self.world.borrow_mut();
            if world.misread_number.is_none() {
                world.misread_number = Some(line.clone());
                self.announce(Event::NotANumber { line: &line }, world);
            }
            0
        })
    }

    /// Reads a line of input. Past the last line the run ends with [`Outcome::NoInput`](crate::Outcome::NoInput).
    pub fn lies_zeichenkette(&self, prompt: &str) -> String {
        let world = &mut *self.world.borrow_mut();
        let line = if world.step() { self.host.read_line(prompt) } else { None };
        line.unwrap_or_else(|| {
            world.halt(Halt::NoInput);
            String::new()
        })
    }
}

macro_rules! english_twins {
    ($($english:ident = $german:ident [$($receiver:tt)+] ($($name:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[doc = concat!("The same as [`", stringify!($german), "`](Self::", stringify!($german), ").")]
        #[inline]
        #[track_caller]
        pub fn $english(self: $($receiver)+ Self, $($name: $type),*) $(-> $result)? {
            self.$german($($name),*)
        }
    )*};
}

/// The English twins. Java's `move` is `move_forward`, since `move` is a keyword of Rust.
impl Hamster<'_> {
    english_twins! {
        move_forward = vor [&mut] () -> Result<(), ActionError>;
        turn_left = links_um [&mut] () -> Result<(), ActionError>;
        pick_grain = nimm [&mut] () -> Result<(), ActionError>;
        put_grain = gib [&mut] () -> Result<(), ActionError>;
        front_is_clear = vorn_frei [&] () -> bool;
        grain_available = korn_da [&] () -> bool;
        mouth_empty = maul_leer [&] () -> bool;
        write = schreib [&] (text: impl fmt::Display);
        read_number = lies_zahl [&] (prompt: &str) -> i32;
        read_string = lies_zeichenkette [&] (prompt: &str) -> String;
    }
}

/// Questions about the hamster and its territory.
impl Hamster<'_> {
    /// The tile that the hamster stands on.
    #[inline]
    pub fn position(&self) -> Position {
        self.state().position
    }

    /// Where the hamster looks.
    #[inline]
    pub fn direction(&self) -> Direction {
        self.state().direction
    }

    /// The grains in the mouth.
    #[inline]
    pub fn grains(&self) -> u32 {
        self.state().grains
    }

    /// Blue for the standard hamster; each new one takes the next colour.
    pub fn colour(&self) -> Colour {
        self.state().colour
    }

    /// The height of the territory.
    pub fn rows(&self) -> usize {
        self.ask(Territory::rows)
    }

    /// The width of the territory.
    pub fn columns(&self) -> usize {
        self.ask(Territory::columns)
    }

    /// Whether any tile is a wall. Everything outside the grid is.
    #[inline]
    pub fn is_wall(&self, tile: Position) -> bool {
        self.ask(|territory| territory.is_wall(tile))
    }

    /// The grains on any tile.
    #[inline]
    pub fn grains_at(&self, tile: Position) -> u32 {
        self.ask(|territory| territory.grains_at(tile))
    }

    /// A copy of the territory as it is now, with all hamsters.
    pub fn territory(&self) -> Territory {
        self.ask(Territory::clone)
    }
}

/// Several hamsters.
impl<'run> Hamster<'run> {
    /// Puts a further hamster into the territory, or gives [`ActionError::StartOnWall`]. Hamsters may share a tile.
    ///
    /// ```
    /// # use hamster::{Direction, Position, Run, Territory};
    /// let report = Run::on(Territory::default()).rust(|paul| {
    ///     let mut willi = paul.spawn(Position::new(1, 1), Direction::North, 1)?;
    ///     willi.vor()?;
    ///     willi.gib()?;
    ///     paul.vor()?;
    ///     paul.nimm()
    /// });
    /// assert_eq!(report.territory.hamster().grains, 1);
    /// ```
    #[track_caller]
    pub fn spawn(&self, position: Position, direction: Direction, grains: u32) -> Result<Hamster<'run>, ActionError> {
        let world = &mut *self.world.borrow_mut();
        if world.territory.hamsters().len() > MAX_HAMSTERS {
            world.halt(Halt::Hamsters);
        }
        if !world.step() {
            return Ok(Hamster { ..*self });
        }
        let added = match i32::try_from(grains) {
            Ok(_) => {
                world.territory.add_hamster(position, direction, grains, None).ok_or(ActionError::StartOnWall(position))
            }
            Err(_) => Err(ActionError::TooManyGrains),
        };
        self.note_failure(added.err(), world);
        self.announce(added.map_or(Event::Asked, |hamster| Event::Added { hamster }), world);
        added.map(|index| Hamster { index, ..*self })
    }

    pub(super) fn standard(world: &'run RefCell<World>, host: &'run dyn SharedHost) -> Self {
        Self { world, host, index: 0 }
    }

    #[inline(always)]
    #[track_caller]
    fn act(&mut self, action: Action) -> Result<(), ActionError> {
        let world = &mut *self.world.borrow_mut();
        if world.actions >= world.budget.actions {
            world.halt(Halt::Actions);
        }
        if !world.step() {
            return Ok(());
        }
        let hamster = self.index;
        let result = world.territory.act(hamster, action);
        world.actions += u64::from(result.is_ok());
        self.note_failure(result.err(), world);
        match result {
            Ok(()) => self.announce(Event::Acted { hamster, action }, world),
            Err(error) => self.announce(Event::Failed { hamster, action, error }, world),
        }
        result
    }

    #[inline(always)]
    fn sense(&self, sensor: Sensor) -> bool {
        let world = &mut *self.world.borrow_mut();
        let answer = world.territory.sense(self.index, sensor);
        // An ended program finds a wall, no grain and an empty mouth, so that loops in its destructors end too.
        if !world.step() {
            return sensor == Sensor::MaulLeer;
        }
        self.announce(Event::Sensed { hamster: self.index, sensor, answer }, world);
        answer
    }

    #[inline]
    fn ask<T>(&self, question: impl FnOnce(&Territory) -> T) -> T {
        let world = &mut *self.world.borrow_mut();
        if world.step() {
            self.announce(Event::Asked, world);
        }
        question(&world.territory)
    }

    #[inline]
    fn state(&self) -> HamsterState {
        self.ask(|territory| territory.hamsters()[self.index])
    }

    #[inline(always)]
    fn announce(&self, event: Event<'_>, world: &mut World) {
        if world.is_watched {
            self.host.tell(event, world);
        }
    }

    #[inline(always)]
    #[track_caller]
    fn note_failure(&self, error: Option<ActionError>, world: &mut World) {
        if let Some(error) = error {
            let state = world.territory.hamsters()[self.index];
            world.last_failure = Some(FailedCall { hamster: self.index, state, error, location: Location::caller() });
        }
    }
}

impl fmt::Debug for Hamster<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Hamster").field(&self.world.borrow().territory.hamsters()[self.index]).finish()
    }
}
