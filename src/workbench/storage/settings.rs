//! What is remembered between starts, in one file.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Language;
use crate::source::Store;
use crate::workbench::Home;

const VERSION: u32 = 1;
const FILE: &str = "settings.toml";
/// Earlier releases kept the font size and the folder in this, under the same keys.
const OLD_FILE: &str = "workbench.toml";
const FONT_SIZES: RangeInclusive<u8> = 9..=40;

/// Language, colours and zoom are stored only once they are chosen, so that they keep following the system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub german: Option<bool>,
    pub dark: Option<bool>,
    pub zoom: Option<f32>,
    font_size: u8,
    /// The folder that was open last.
    pub folder: Option<PathBuf>,
    /// The latest first.
    pub recent_folders: Vec<PathBuf>,
    /// The folders of the exercises that were solved. Within the user's own folder they are relative to it, so a
    /// built-in exercise stands here by its name.
    pub solved: BTreeSet<PathBuf>,
    /// Where an exercise offers both blocks and Java.
    pub prefers_blocks: Option<bool>,
    pub session: Session,
    /// Sizes and shares, under names that the views choose.
    pub panes: BTreeMap<String, f32>,
    pub window: Option<WindowState>,
}

/// What was open in the last folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub tabs: Vec<PathBuf>,
    pub program: Option<PathBuf>,
    pub front: Option<PathBuf>,
    pub territory: Option<PathBuf>,
    pub unfolded: BTreeSet<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub struct WindowState {
    /// In the system's logical pixels, when it is not maximised.
    pub size: [f32; 2],
    pub is_maximised: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            german: None,
            dark: None,
            zoom: None,
            font_size: 15,
            folder: None,
            recent_folders: Vec::new(),
            solved: BTreeSet::new(),
            prefers_blocks: None,
            session: Session::default(),
            panes: BTreeMap::new(),
            window: None,
        }
    }
}

impl Settings {
    /// Without the file, the two of earlier releases are read. What is damaged gives the defaults.
    pub fn load(store: &dyn Store, home: &Home) -> Self {
        let read = |file: &Path| toml::from_slice::<Self>(&store.read(file).ok()?).ok();
        read(&home.state.join(FILE)).unwrap_or_else(|| {
            let Self { german, dark, zoom, .. } = home.old_preferences.as_deref().and_then(read).unwrap_or_default();
            Self { version: VERSION, german, dark, zoom, ..read(&home.state.join(OLD_FILE)).unwrap_or_default() }
        })
    }

    /// Changes the file as it is now, since another window may have changed it too.
    /// The file of a later version is left alone, and so is one that cannot be read at the moment.
    pub fn update(store: &dyn Store, home: &Home, change: impl FnOnce(&mut Self)) {
        let (before, file) = (Self::load(store, home), home.state.join(FILE));
        let mut settings = before.clone();
        change(&mut settings);
        if settings == before || store.exists(&file) && !store.read(&file).is_ok_and(|old| may_replace(&old)) {
            return;
        }
        let text = toml::to_string(&settings).map_err(std::io::Error::other);
        if let Err(error) = text.and_then(|text| store.write_quickly(&file, text.as_bytes())) {
            log::warn!("the settings were not saved: {error}");
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.german.map(|german| if german { Language::German } else { Language::English })
    }

    pub fn zoom(&self) -> f32 {
        self.zoom.filter(|zoom| (0.5..=4.0).contains(zoom)).unwrap_or(1.0)
    }

    pub fn font_size(&self) -> u8 {
        self.font_size.clamp(*FONT_SIZES.start(), *FONT_SIZES.end())
    }

    pub fn set_font_size(&mut self, size: u8) {
        self.font_size = size;
    }
}

/// The version is read alone, since a later one may have changed what the other keys hold.
fn may_replace(file: &[u8]) -> bool {
    let version = toml::from_slice::<toml::Table>(file).ok().and_then(|all| all.get("version")?.as_integer());
    version.is_none_or(|version| version <= i64::from(VERSION))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Files, MemoryStore};

    fn home() -> Home {
        Home { old_preferences: Some("/config/window.toml".into()), ..Home::within("/home".into()) }
    }

    fn store(files: &[(&str, &str)]) -> MemoryStore {
        let store = MemoryStore::default();
        files.iter().for_each(|(path, text)| store.write(path.as_ref(), text.as_bytes()).unwrap());
        store
    }

    #[test]
    fn the_two_files_of_the_first_release_become_one() {
        let store = store(&[
            ("/config/window.toml", "version = 1\ngerman = true\ndark = true\nzoom = 1.5\n"),
            ("/home/.state/workbench.toml", "version = 1\nfont_size = 18\nfolder = 'Übung'\n"),
        ]);
        Settings::update(&store, &home(), |settings| settings.dark = Some(false));
        store.remove("/config".as_ref()).unwrap();
        store.remove("/home/.state/workbench.toml".as_ref()).unwrap();
        let settings = Settings::load(&store, &home());
        assert_eq!((settings.german, settings.dark, settings.zoom()), (Some(true), Some(false), 1.5));
        assert_eq!((settings.font_size(), settings.folder), (18, Some("Übung".into())));
    }

    #[test]
    fn a_later_version_is_read_as_far_as_possible_and_not_overwritten() {
        let (file, later) = ("/home/.state/settings.toml", "version = 2\nfont_size = 200\nnovelty = true\n");
        let store = store(&[(file, later)]);
        Settings::update(&store, &home(), |settings| settings.dark = Some(true));
        assert_eq!(
            (Settings::load(&store, &home()).font_size(), store.read(file.as_ref()).unwrap()),
            (40, later.into())
        );
    }

    #[test]
    fn a_later_version_that_cannot_be_read_is_not_overwritten_either() {
        let (file, later) = ("/home/.state/settings.toml", "version = 2\nzoom = 'large'\n");
        let store = store(&[(file, later)]);
        Settings::update(&store, &home(), |settings| settings.dark = Some(true));
        assert_eq!(store.read(file.as_ref()).unwrap(), later.as_bytes());
    }

    #[test]
    fn a_damaged_file_gives_the_defaults() {
        for text in ["zoom = nan", "zoom = 900", "dark = ", "zoom = 'big'"] {
            let settings = Settings::load(&store(&[("/home/.state/settings.toml", text)]), &home());
            assert_eq!((settings.zoom(), settings.dark), (1.0, None), "{text}");
        }
    }
}
