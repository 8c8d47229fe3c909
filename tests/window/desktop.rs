//! A virtual screen (Xvfb) with a window manager (Openbox), on which a test drives the real window with keys and
//! clicks (xdotool).

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

/// Generous, for a debug build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// With its usual bindings Openbox holds the pointer at each press, and instant clicks arrive at the wrong place.
const OPENBOX_SETTINGS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
    <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
    <mouse/>
</openbox_config>"#;

/// A process that is killed when the test ends, however it ends.
struct Process(Option<Child>);

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

pub struct Desktop {
    connection: RustConnection,
    display: String,
    /// The home folder, which is also the working folder.
    home: tempfile::TempDir,
    _manager: Process,
    _server: Process,
}

/// A running `hamster` whose window has the keyboard. Places count from its corner. Dropping it kills the process.
pub struct Window<'a> {
    desktop: &'a Desktop,
    id: u32,
    process: Process,
}

/// Waits until the condition holds, and fails the test if it never does.
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    pub fn start() -> Option<Self> {
        Self::of_size(1600, 900)
    }

    /// Nothing if a tool is missing; it then says that the test is skipped.
    pub fn of_size(width: u16, height: u16) -> Option<Self> {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", &format!("{width}x{height}x24")]);
        let has_tools = ["xdotool", "openbox"].iter().all(|tool| Command::new(tool).arg("--version").output().is_ok());
        let Some(Ok(mut server)) = has_tools.then(|| server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn())
        else {
            // Written directly, since the test harness hides what a passing test prints.
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            std::io::stderr()
                .write_all(format!("skipped {test}: it needs Xvfb, Openbox and xdotool\n").as_bytes())
                .unwrap();
            return None;
        };
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let (display, server) = (format!(":{}", number.trim()), Process(Some(server)));
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join(".openbox.xml"), OPENBOX_SETTINGS).unwrap();
        let mut manager = Command::new("openbox");
        manager
            .args(["--sm-disable", "--config-file", ".openbox.xml", "--startup", "touch managed"])
            .current_dir(&home);
        manager.env("DISPLAY", &display).env("HOME", home.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Process(Some(manager.spawn().unwrap()));
        eventually("the window manager runs", || std::fs::remove_file(home.path().join("managed")).is_ok());
        Some(Self { connection, display, home, _manager: manager, _server: server })
    }

    /// A place in the home folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    /// `hamster` on this screen, in English.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hamster"));
        command.args(arguments).current_dir(&self.home).env_clear().stdin(Stdio::null()).stdout(Stdio::piped());
        command.env("DISPLAY", &self.display).env("HOME", self.home.path()).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        self.open_with(&mut self.command(arguments))
    }

    /// Starts the command, and waits until it has drawn its window.
    pub fn open_with(&self, command: &mut Command) -> Window<'_> {
        eventually("the last window is gone", || self.active_hamster().is_none());
        let process = Process(Some(command.spawn().unwrap()));
        let mut id = None;
        eventually("a window with Hamster in its title comes to the front", || {
            id = self.active_hamster();
            id.is_some()
        });
        let window = Window { desktop: self, id: id.unwrap(), process };
        eventually("the window is drawn", || {
            let (width, height) = window.size();
            window.pixels([width - 8, height - 8, 1, 1]) != [0]
        });
        window
    }

    fn active_hamster(&self) -> Option<u32> {
        let id = self.xdotool(&["getactivewindow"]);
        self.xdotool(&["getwindowname", id.trim()]).contains("Hamster").then(|| id.trim().parse().ok())?
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(arguments).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

impl Window<'_> {
    pub fn size(&self) -> (u16, u16) {
        let geometry = self.desktop.connection.get_geometry(self.id).unwrap().reply().unwrap();
        (geometry.width, geometry.height)
    }

    /// Where a place in the window is on the screen.
    pub fn on_screen(&self, (x, y): (u16, u16)) -> (i16, i16) {
        let connection = &self.desktop.connection;
        let request = connection.translate_coordinates(self.id, connection.setup().roots[0].root, x as i16, y as i16);
        let place = request.unwrap().reply().unwrap();
        (place.dst_x, place.dst_y)
    }

    /// The bytes of something that the window tells its manager.
    pub fn property(&self, name: &str) -> Vec<u8> {
        let connection = &self.desktop.connection;
        let atom = connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        connection.get_property(false, self.id, atom, AtomEnum::ANY, 0, 1 << 16).unwrap().reply().unwrap().value
    }

    pub fn resize(&self, width: u16, height: u16) {
        self.perform(&format!("windowsize {} {width} {height}", self.id));
    }

    /// Presses and releases the left button with no time in between.
    pub fn click(&self, x: u16, y: u16) {
        self.click_each([(x, y)]);
    }

    pub fn click_each(&self, places: impl IntoIterator<Item = (u16, u16)>) {
        let click = |place| format!("{} mousedown 1 mouseup 1 ", self.move_to(place));
        self.perform(&places.into_iter().map(click).collect::<String>());
    }

    pub fn drag(&self, from: (u16, u16), to: (u16, u16)) {
        self.perform(&format!("{} mousedown 1 {} mouseup 1", self.move_to(from), self.move_to(to)));
    }

    fn move_to(&self, place: (u16, u16)) -> String {
        let (x, y) = self.on_screen(place);
        format!("mousemove {x} {y}")
    }

    fn perform(&self, script: &str) {
        self.desktop.xdotool(&script.split_whitespace().collect::<Vec<_>>());
    }

    /// Presses keys as xdotool names them, such as `"ctrl+s F5 Return"`.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    pub fn type_text(&self, text: &str) {
        // For a line feed xdotool would press a key that no keyboard has.
        self.desktop.xdotool(&["type", "--", &text.replace('\n', "\r")]);
    }

    /// The pixels of an area (left, top, width, height) as `0xRRGGBB`, row by row.
    pub fn pixels(&self, [left, top, width, height]: [u16; 4]) -> Vec<u32> {
        let connection = &self.desktop.connection;
        let root = connection.setup().roots[0].root;
        let (left, top) = self.on_screen((left, top));
        let request = connection.get_image(ImageFormat::Z_PIXMAP, root, left, top, width, height, !0);
        let bytes = request.unwrap().reply().unwrap().data;
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect()
    }

    /// Waits until an area holds a patch of this colour.
    pub fn await_colour(&self, what: &str, area: [u16; 4], colour: u32) {
        eventually(what, || self.pixels(area).iter().filter(|&&pixel| pixel == colour).count() >= 20);
    }

    /// Has the window manager ask the window to close, as its button does.
    pub fn ask_to_close(&self) {
        self.keys("alt+F4");
    }

    pub fn has_ended(&mut self) -> bool {
        self.process.0.as_mut().unwrap().try_wait().unwrap().is_some()
    }

    pub fn await_end(mut self) -> Output {
        eventually("the process ends", || self.has_ended());
        self.process.0.take().unwrap().wait_with_output().unwrap()
    }

    pub fn close(self) -> Output {
        self.ask_to_close();
        self.await_end()
    }
}
