//! Finding a folder or a file on the computer.

use std::path::{Path, PathBuf};

use egui::{Frame, Key, ScrollArea, TextEdit, Ui};

use crate::source::FolderEntry;
use crate::window::icons;
use crate::window::theme::{RADIUS, Themed};
use crate::window::workbench::storage::names;
use crate::window::workbench::symbols::Symbol;
use crate::window::workbench::tree::{file_row, listing};
use crate::window::workbench::widgets::{ROW_HEIGHT, Row};
use crate::window::workbench::workspace::absolute;

#[derive(Default)]
pub struct Browser {
    folder: PathBuf,
    /// The folder's path, which the user may type over.
    typed: String,
    entries: Vec<FolderEntry>,
    /// Memory sticks and network drives.
    drives: Vec<PathBuf>,
}

impl Browser {
    pub fn at(folder: &Path) -> Self {
        let mut browser = Self { drives: drives(), ..Self::default() };
        browser.enter(folder);
        browser
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = absolute(folder);
        self.typed = names::readable(&self.folder);
        self.entries = listing(&self.folder);
    }

    /// Gives the file that was chosen.
    pub fn ui(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            let known = [
                (ui.say("Eigener Ordner", "Home"), dirs::home_dir()),
                (ui.say("Dokumente", "Documents"), dirs::document_dir()),
                ("Desktop", dirs::desktop_dir()),
                ("Downloads", dirs::download_dir()),
            ];
            let known = known.into_iter().filter_map(|(name, path)| Some((name.to_owned(), path?)));
            for (name, path) in known.chain(self.drives.iter().map(|drive| (names::file_name(drive), drive.clone()))) {
                chosen = ui.button(name).clicked().then_some(path).or(chosen.take());
            }
        });
        ui.horizontal(|ui| {
            if icons::button(ui, Symbol::Up, ui.say("Einen Ordner höher", "Up one folder")).clicked() {
                chosen = self.folder.parent().map(Path::to_owned);
            }
            let field = ui.add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY));
            let field = field.accessible_name(ui.say("Pfad", "Path"));
            let typed = self.folder.join(self.typed.trim().trim_matches('"'));
            if field.lost_focus() && (typed.is_dir() || ui.input(|input| input.key_pressed(Key::Enter))) {
                chosen = Some(typed);
            }
        });
        Frame::new().stroke((1.0, ui.palette().border)).corner_radius(RADIUS).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let height = (ui.ctx().content_rect().height() - 340.0).clamp(2.0 * ROW_HEIGHT, 9.0 * ROW_HEIGHT);
            let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false).min_scrolled_height(height);
            list.max_height(height).show_rows(ui, ROW_HEIGHT, self.entries.len(), |ui, in_view| {
                for entry in &self.entries[in_view] {
                    let row = Row { label: &names::file_name(&entry.path), ..Row::default() };
                    let response = match entry.is_folder {
                        true => row.show(ui, Symbol::Folder, ui.palette().warning),
                        false => file_row(ui, row, &entry.path),
                    };
                    // The second half of a habitual double click would land on an entry of the next folder.
                    if response.clicked() && !response.double_clicked() {
                        chosen = Some(entry.path.clone());
                    }
                }
            });
        });
        if let Some(folder) = chosen.take_if(|path| path.is_dir()) {
            self.enter(&folder);
        }
        chosen
    }
}

fn drives() -> Vec<PathBuf> {
    if cfg!(windows) {
        return ('C'..='Z')
            .map(|letter| PathBuf::from(format!("{letter}:\\")))
            .filter(|drive| drive.exists())
            .collect();
    }
    let user = std::env::var("USER").unwrap_or_default();
    let mounts = ["/Volumes".to_owned(), format!("/media/{user}"), format!("/run/media/{user}")];
    mounts
        .iter()
        .flat_map(|mount| listing(mount.as_ref()))
        .filter(|entry| entry.is_folder)
        .map(|entry| entry.path)
        .collect()
}
