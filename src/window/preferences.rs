//! Language, light or dark, and zoom: their menu, and the file that keeps them.

use std::path::{Path, PathBuf};

use egui::{Context, Id, Popup, PopupCloseBehavior, Theme, Ui};
use serde::{Deserialize, Serialize};

use super::icons::{self, Icon};
use super::theme::Themed;
use crate::Language;
use crate::source::write_atomically;

const VERSION: u32 = 1;
const ZOOMS: [f32; 6] = [0.8, 1.0, 1.25, 1.5, 2.0, 3.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub language: Language,
    pub dark: bool,
    pub zoom: f32,
}

/// Only what the user has chosen is stored, so that the rest keeps following the system.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    german: Option<bool>,
    dark: Option<bool>,
    zoom: Option<f32>,
}

impl Preferences {
    /// The stored choices. A `language` that was asked for beats the stored one, which beats the system's.
    pub fn load(language: Option<Language>) -> Self {
        Self::from_stored(&file().as_deref().map(Stored::read).unwrap_or_default(), language)
    }

    fn from_stored(stored: &Stored, language: Option<Language>) -> Self {
        let german = stored.german.or_else(|| sys_locale::get_locale().map(|locale| locale.starts_with("de")));
        Self {
            language: language.unwrap_or(if german == Some(true) { Language::German } else { Language::English }),
            dark: stored.dark.unwrap_or(false),
            zoom: stored.zoom.filter(|zoom| (0.5..=4.0).contains(zoom)).unwrap_or(1.0),
        }
    }

    /// Stores what differs from `before`.
    pub(super) fn save(&self, before: &Self) {
        if let Some(Err(error)) = file().map(|file| self.save_in(&file, before)) {
            log::warn!("the preferences were not saved: {error}");
        }
    }

    fn save_in(&self, file: &Path, before: &Self) -> std::io::Result<()> {
        let old = Stored::read(file);
        let stored = Stored {
            version: VERSION,
            german: (self.language != before.language).then_some(self.language == Language::German).or(old.german),
            dark: (self.dark != before.dark).then_some(self.dark).or(old.dark),
            zoom: (self.zoom != before.zoom).then_some(self.zoom).or(old.zoom),
        };
        file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        write_atomically(file, toml::to_string(&stored).map_err(std::io::Error::other)?.as_bytes())
    }

    /// What holds in this context now.
    pub fn of(context: &Context) -> Self {
        let (language, dark) = context.data(|data| data.get_temp(Id::NULL)).unwrap_or((Language::English, false));
        Self { language, dark, zoom: context.zoom_factor() }
    }

    pub fn apply(&self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, (self.language, self.dark)));
        context.set_theme(if self.dark { Theme::Dark } else { Theme::Light });
        context.set_zoom_factor(self.zoom);
        context.request_repaint();
    }

    /// The button that opens the settings.
    pub fn menu(ui: &mut Ui) {
        let button = icons::button(ui, Icon::Settings, ui.say("Einstellungen", "Settings"));
        Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            let before = Self::of(ui.ctx());
            let mut chosen = before;
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.weak(ui.say("Sprache", "Language"));
            ui.horizontal(|ui| {
                ui.selectable_value(&mut chosen.language, Language::German, "Deutsch");
                ui.selectable_value(&mut chosen.language, Language::English, "English");
            });
            ui.weak(ui.say("Farben", "Colours"));
            ui.horizontal(|ui| {
                ui.selectable_value(&mut chosen.dark, false, ui.say("Hell", "Light"));
                ui.selectable_value(&mut chosen.dark, true, ui.say("Dunkel", "Dark"));
            });
            ui.weak(ui.say("Größe", "Zoom"));
            ui.horizontal(|ui| {
                for zoom in ZOOMS {
                    ui.selectable_value(&mut chosen.zoom, zoom, format!("{:.0} %", zoom * 100.0));
                }
            });
            if chosen != before {
                chosen.apply(ui.ctx());
            }
        });
    }
}

impl Stored {
    /// A missing or damaged file reads as no choices.
    fn read(file: &Path) -> Self {
        std::fs::read_to_string(file).ok().and_then(|text| toml::from_str(&text).ok()).unwrap_or_default()
    }
}

fn file() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("hamster").join("window.toml"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_come_back_and_a_requested_language_wins() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new/window.toml");
        let before = Preferences { language: Language::English, dark: false, zoom: 1.0 };
        let chosen = Preferences { language: Language::German, dark: true, zoom: 1.5 };
        chosen.save_in(&file, &before).unwrap();
        assert_eq!(Preferences::from_stored(&Stored::read(&file), None), chosen);
        assert_eq!(Preferences::from_stored(&Stored::read(&file), Some(Language::English)).language, Language::English);
    }

    #[test]
    fn a_damaged_file_gives_the_defaults() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for text in ["zoom = nan", "zoom = 900", "dark = ", "zoom = 'big'"] {
            std::fs::write(&file, text).unwrap();
            let preferences = Preferences::from_stored(&Stored::read(file.path()), None);
            assert_eq!((preferences.zoom, preferences.dark), (1.0, false), "{text}");
        }
    }
}
