//! Finding a folder or a file on the computer.

use std::path::PathBuf;

use egui::{Frame, Key, ScrollArea, TextEdit, Ui};

use super::tree::file_row;
use crate::source::Disk;
use crate::window::symbols::Symbol;
use crate::window::theme::{RADIUS, Themed};
use crate::window::widgets::{ROW_HEIGHT, is_cramped, tool};
use crate::workbench::storage::names;
use crate::workbench::view::BrowserView;
use crate::workbench::{Command, Reply};

#[derive(Default)]
pub struct Browser {
    folder: PathBuf,
    /// The folder's path, which the user may type over.
    typed: String,
    /// Memory sticks and network drives.
    drives: Option<Vec<PathBuf>>,
}

impl Browser {
    pub fn ui(&mut self, ui: &mut Ui, view: &BrowserView, commands: &mut Vec<Command>) {
        if self.folder != view.folder {
            (self.folder, self.typed) = (view.folder.clone(), names::readable(&view.folder));
        }
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            let known = [
                (ui.say("Eigener Ordner", "Home"), dirs::home_dir()),
                (ui.say("Dokumente", "Documents"), dirs::document_dir()),
                ("Desktop", dirs::desktop_dir()),
                ("Downloads", dirs::download_dir()),
            ];
            let known = known.into_iter().filter_map(|(name, path)| Some((name.to_owned(), path?)));
            let drives =
                self.drives.get_or_insert_with(drives).iter().map(|drive| (names::file_name(drive), drive.clone()));
            for (name, path) in known.chain(drives) {
                if ui.button(name).clicked() {
                    chosen = Some(path);
                }
            }
        });
        ui.horizontal(|ui| {
            tool(ui, Symbol::Up, &view.up, false, commands);
            let field = ui.add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY));
            let field = field.accessible_name(ui.say("Pfad", "Path"));
            let typed = self.folder.join(self.typed.trim().trim_matches('"'));
            if field.lost_focus() && (typed.is_dir() || ui.input(|input| input.key_pressed(Key::Enter))) {
                chosen = Some(typed);
            }
        });
        Frame::new().stroke((1.0, ui.palette().border)).corner_radius(RADIUS).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let height = (ui.ctx().content_rect().height() - if is_cramped(ui) { 300.0 } else { 340.0 })
                .clamp(2.0 * ROW_HEIGHT, 9.0 * ROW_HEIGHT);
            let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false).min_scrolled_height(height);
            list.max_height(height).show_rows(ui, ROW_HEIGHT, view.rows.len(), |ui, in_view| {
                for entry in &view.rows[in_view] {
                    let response = file_row(ui, entry, false);
                    // The second half of a habitual double click would land on an entry of the next folder.
                    if response.clicked() && !response.double_clicked() {
                        chosen = Some(entry.path.clone());
                    }
                }
            });
        });
        commands.extend(chosen.map(|path| Command::Reply(Reply::Browse(path))));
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
        .flat_map(|mount| names::listing(mount.as_ref(), &Disk))
        .filter(|entry| entry.is_folder)
        .map(|entry| entry.path)
        .collect()
}
