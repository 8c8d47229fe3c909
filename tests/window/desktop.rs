//! A virtual screen (Xvfb) on which a test drives the real window with keys and clicks (xdotool).

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

pub const SIZE: (u16, u16) = (1280, 720);
/// Generous, for a debug build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);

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
    _server: Process,
}

/// A running `hamster` whose window fills the screen and has the keyboard. Dropping it kills the process.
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
    /// Nothing if Xvfb or xdotool is missing; it then says that the test is skipped.
    pub fn start() -> Option<Self> {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", &format!("{}x{}x24", SIZE.0, SIZE.1)]);
        let has_xdotool = Command::new("xdotool").arg("version").output().is_ok();
        let Some(Ok(mut server)) = has_xdotool.then(|| server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn())
        else {
            // Written directly, since the test harness hides what a passing test prints.
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            std::io::stderr().write_all(format!("skipped {test}: it needs Xvfb and xdotool\n").as_bytes()).unwrap();
            return None;
        };
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let (display, server) = (format!(":{}", number.trim()), Process(Some(server)));
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        Some(Self { connection, display, home: tempfile::tempdir().unwrap(), _server: server })
    }

    /// A place in the home folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    /// Starts `hamster` in English, and waits until it has drawn its window.
    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hamster"));
        command.args(arguments).current_dir(&self.home).env_clear();
        command.env("DISPLAY", &self.display).env("HOME", self.home.path()).env("LC_ALL", "C.UTF-8");
        let process = Process(Some(command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap()));
        let mut id = None;
        eventually("a window with Hamster in its title opens", || {
            id = self.xdotool(&["search", "--onlyvisible", "--name", "Hamster"]).trim().parse().ok();
            id.is_some()
        });
        let window = Window { desktop: self, id: id.unwrap(), process };
        self.xdotool(&["windowfocus", "--sync", &window.id.to_string()]);
        eventually("the window is drawn", || window.pixels([0, 0, SIZE.0, SIZE.1]).last() != Some(&0));
        window
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(arguments).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

impl Window<'_> {
    /// Presses and releases the left button with no time in between.
    pub fn click(&self, x: u16, y: u16) {
        self.desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }

    pub fn drag(&self, from: (u16, u16), to: (u16, u16)) {
        let words = format!("mousemove {} {} mousedown 1 mousemove {} {} mouseup 1", from.0, from.1, to.0, to.1);
        self.desktop.xdotool(&words.split(' ').collect::<Vec<_>>());
    }

    /// Presses keys as xdotool names them, such as `"ctrl+s F5 Return"`.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    pub fn type_text(&self, text: &str) {
        self.desktop.xdotool(&["type", "--", text]);
    }

    /// The pixels of an area (left, top, width, height) as `0xRRGGBB`, row by row.
    pub fn pixels(&self, [left, top, width, height]: [u16; 4]) -> Vec<u32> {
        let connection = &self.desktop.connection;
        let root = connection.setup().roots[0].root;
        let request = connection.get_image(ImageFormat::Z_PIXMAP, root, left as i16, top as i16, width, height, !0);
        let bytes = request.unwrap().reply().unwrap().data;
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect()
    }

    /// Waits until an area holds a patch of this colour.
    pub fn await_colour(&self, what: &str, area: [u16; 4], colour: u32) {
        eventually(what, || self.pixels(area).iter().filter(|&&pixel| pixel == colour).count() >= 20);
    }

    /// Closes the window as its close button would, and waits for the process to end.
    pub fn close(mut self) -> Output {
        let connection = &self.desktop.connection;
        let atom = |name: &str| connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let message =
            ClientMessageEvent::new(32, self.id, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        connection.send_event(false, self.id, EventMask::NO_EVENT, message).unwrap().check().unwrap();
        self.process.0.take().unwrap().wait_with_output().unwrap()
    }
}
