//! What the workbench remembers between starts.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::source::write_atomically;

const VERSION: u32 = 1;
const FILE: &str = "workbench.toml";
const FONT_SIZES: RangeInclusive<u8> = 9..=40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    font_size: u8,
    /// The folder that was open last.
    pub folder: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: VERSION, font_size: 15, folder: None }
    }
}

impl Settings {
    /// A missing or damaged file gives the defaults.
    pub fn load(state_folder: &Path) -> Self {
        fs::read_to_string(state_folder.join(FILE)).ok().and_then(|text| toml::from_str(&text).ok()).unwrap_or_default()
    }

    /// Leaves the file of a later version alone.
    pub fn store(&self, state_folder: &Path) {
        let write = || {
            fs::create_dir_all(state_folder)?;
            write_atomically(&state_folder.join(FILE), toml::to_string(self).map_err(std::io::Error::other)?.as_bytes())
        };
        if let Some(Err(error)) = (self.version <= VERSION).then(write) {
            log::warn!("the settings were not saved: {error}");
        }
    }

    pub fn font_size(&self) -> u8 {
        self.font_size.clamp(*FONT_SIZES.start(), *FONT_SIZES.end())
    }

    pub fn change_font_size(&mut self, steps: i8) {
        self.font_size = self.font_size().saturating_add_signed(steps);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_come_back() {
        let state = tempfile::tempdir().unwrap();
        let mut settings = Settings { folder: Some("Übung".into()), ..Settings::default() };
        settings.change_font_size(2);
        settings.store(state.path());
        assert_eq!(Settings::load(state.path()), settings);
    }

    #[test]
    fn a_later_version_is_read_as_far_as_possible_and_not_overwritten() {
        let state = tempfile::tempdir().unwrap();
        let later = "version = 2\nfont_size = 200\nnovelty = true\n";
        fs::write(state.path().join(FILE), later).unwrap();
        let settings = Settings::load(state.path());
        settings.store(state.path());
        assert_eq!((settings.font_size(), fs::read_to_string(state.path().join(FILE)).unwrap().as_str()), (40, later));
    }
}
