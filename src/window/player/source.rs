//! The files of a Java program that is only watched, in editors that cannot change them.

use std::sync::Arc;

use egui::{Ui, vec2};

use super::Player;
use super::panes::header;
use crate::diagnostic::harmless;
use crate::render::diagram::{self, Diagram};
use crate::run::history::Breakpoints;
use crate::source::{Origin, SourceFile};
use crate::window::diagram::{DiagramCanvas, Figure};
use crate::window::editor::{Editor, Surroundings};
use crate::window::theme::Themed;
use crate::workbench::code::Code;

#[derive(Default)]
pub(in crate::window) struct SourceView {
    pages: Vec<Page>,
    shown: usize,
    /// The page and the line at which the run stood in the last frame.
    followed: Option<(usize, u32)>,
}

struct Page {
    file: Arc<SourceFile>,
    code: Code,
    editor: Editor,
    /// Stands in the editor's place for a picture program.
    picture: Option<(Diagram, DiagramCanvas)>,
}

impl SourceView {
    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut Ui, player: &mut Player) {
        let (Some(sources), current) = (player.playback.history().sources(), player.playback.current_line()) else {
            return;
        };
        if self.pages.is_empty() {
            let files = sources.iter().map(|(_, file)| file).filter(|file| file.origin() == Origin::User);
            let page = |file: &Arc<SourceFile>| {
                let original = file.translation().map(|translation| &translation.original);
                let picture = original.and_then(|text| diagram::picture(file.path(), text, ui.language()).ok());
                Page {
                    file: file.clone(),
                    code: Code::new(file.path(), file.text()),
                    editor: Editor::default(),
                    picture: picture.map(|diagram| (diagram, DiagramCanvas::default())),
                }
            };
            self.pages = files.map(page).collect();
        }
        let page_of = |file| self.pages.iter().position(|page| Arc::ptr_eq(&page.file, file));
        let running = current.as_ref().and_then(|now| Some((page_of(&now.file)?, now.at)));
        let place = running.map(|(page, at)| (page, at.line));
        if std::mem::replace(&mut self.followed, place) != place {
            self.shown = place.map_or(self.shown, |(page, _)| page);
        }
        self.headers(ui);

        let running_line = running.filter(|&(page, _)| page == self.shown).map(|(_, at)| at);
        let Some(Page { file, code, editor, picture }) = self.pages.get_mut(self.shown) else { return };
        let before = code.breakpoint_lines();
        let around = Surroundings { font_size: 14.5, running_line, is_covered: false, is_read_only: true };
        match picture {
            Some((diagram, canvas)) => {
                let part = current.as_ref().and_then(|now| Some((diagram.part_of(file.path(), now.offset)?, now.at)));
                let mut marks = Vec::from_iter(part.map(|(part, at)| part.mark(at.is_error)));
                marks.extend(diagram.breakpoints(before.clone()));
                let (name, hint) = (&file.name(), ui.say("Haltepunkt an oder aus", "Breakpoint on or off"));
                let figure = Figure { name, hint, diagram, marks: &marks, focus: part.map(|(part, _)| part.frame) };
                if let Some(part) = canvas.show(ui, &figure).and_then(|point| diagram.part_at(point)) {
                    code.toggle_breakpoint(part.line as usize - 1);
                }
            }
            None => editor.ui(ui, code, &around),
        }
        if code.breakpoint_lines() != before {
            code.move_breakpoints(|line| player.playback.history().next_line_with_code(file.path(), line));
            player.playback.set_breakpoints(&self.breakpoints());
            ui.request_repaint();
        }
    }

    fn breakpoints(&self) -> Breakpoints {
        let lines = self.pages.iter().map(|page| (page.file.path(), page.code.breakpoint_lines()));
        lines.flat_map(|(path, lines)| lines.into_iter().map(|line| (path.to_owned(), line))).collect()
    }

    fn headers(&mut self, ui: &mut Ui) {
        egui::Frame::new().inner_margin(vec2(12.0, 6.0)).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(16.0, 0.0);
                for (index, page) in self.pages.iter().enumerate() {
                    if header(ui, &harmless(&page.file.name()), index == self.shown, self.pages.len() > 1).clicked() {
                        self.shown = index;
                    }
                }
                if matches!(self.pages[..], [Page { picture: None, .. }]) && self.breakpoints().is_empty() {
                    let hint =
                        ui.say("Ein Klick auf eine Zeile setzt einen Haltepunkt.", "Click a line to set a breakpoint.");
                    ui.add(egui::Label::new(egui::RichText::new(hint).small().weak()).truncate());
                }
            });
        });
    }
}
