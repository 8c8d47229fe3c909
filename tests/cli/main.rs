//! Tests of the product as its users meet it. They share one binary, since each is linked anew.

mod api;
mod backtracking;
mod course;
mod exercises;
mod faults;
mod grading;
mod layering;
mod library;
mod pictures;
mod run;
mod terminal;

use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder of its own in which a test runs `hamster`.
struct Sandbox(tempfile::TempDir);

/// What one call of `hamster` gave.
#[derive(Debug)]
struct Answer {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Sandbox {
    fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = sandbox.path(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        sandbox
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `hamster` with the words of `arguments`, in English.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hamster"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env("LC_ALL", "C").env_remove("RUST_LOG");
        command
    }

    fn hamster(&self, arguments: &str) -> Answer {
        Answer::of(&mut self.command(arguments))
    }

    fn hamster_with_input(&self, arguments: &str, input: &str) -> Answer {
        std::fs::write(self.path("input.txt"), input).unwrap();
        Answer::of(self.command(arguments).stdin(std::fs::File::open(self.path("input.txt")).unwrap()))
    }
}

impl Answer {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}
