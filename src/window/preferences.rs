//! Language, light or dark, and zoom: their menu, and their place in the settings.

use egui::{Context, Id, Popup, PopupCloseBehavior, Theme, Ui};

use super::icons::{self, Icon};
use super::native;
use super::theme::Themed;
use crate::Language;
use crate::source::Disk;
use crate::workbench::storage::Settings;

const ZOOMS: [f32; 6] = [0.8, 1.0, 1.25, 1.5, 2.0, 3.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub language: Language,
    pub dark: bool,
    pub zoom: f32,
}

impl Preferences {
    /// The stored choices. A `language` that was asked for beats the stored one, which beats the system's.
    pub fn load(language: Option<Language>) -> Self {
        let stored = native::settings();
        let of_system = || match sys_locale::get_locale() {
            Some(locale) if locale.starts_with("de") => Language::German,
            _ => Language::English,
        };
        let language = language.or(stored.language()).unwrap_or_else(of_system);
        Self { language, dark: stored.dark.unwrap_or(false), zoom: stored.zoom() }
    }

    /// Stores what differs from `before`.
    pub(super) fn save(&self, before: &Self) {
        Settings::update(&Disk, &native::home(), |stored| {
            if self.language != before.language {
                stored.german = Some(self.language == Language::German);
            }
            if self.dark != before.dark {
                stored.dark = Some(self.dark);
            }
            if self.zoom != before.zoom {
                stored.zoom = Some(self.zoom);
            }
        });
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
