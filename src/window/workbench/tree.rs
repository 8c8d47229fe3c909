//! The files of the open folder, in the sidebar.

use std::path::PathBuf;

use egui::{Popup, Rect, Response, ScrollArea, Ui, vec2};

use crate::window::icons::Icon;
use crate::window::symbols::Symbol;
use crate::window::theme::Themed;
use crate::window::widgets::{ROW_HEIGHT, Row, menu};
use crate::workbench::storage::names::{self, Category};
use crate::workbench::view::FileRow;
use crate::workbench::{Command, Workbench};

#[derive(Default)]
pub(super) struct TreeView {
    /// Set while the last thing that the user did was to click on a row: to its path, until that has been deleted.
    pub clicked: Option<Option<PathBuf>>,
    /// The file in front when it was last scrolled into view.
    in_view: Option<PathBuf>,
}

impl TreeView {
    pub fn ui(&mut self, ui: &mut Ui, bench: &Workbench, commands: &mut Vec<Command>) {
        let tree = bench.file_tree();
        let heading = Row { label: &tree.name, ..Row::default() }.show(ui, Symbol::Folder, ui.palette().warning);
        let heading = heading.on_hover_text(names::readable(&tree.folder));
        Popup::menu(&heading).show(|ui| menu(ui, &tree.menu, commands));
        if tree.rows.is_empty() {
            ui.weak(
                ui.say(
                    "Hier erscheinen deine Programme und Territorien.",
                    "Your programs and territories appear here.",
                ),
            );
        }
        let front = bench.code_view().map(|view| view.path);
        let has_moved = std::mem::replace(&mut self.in_view, front.clone()) != front;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(
            ui,
            ROW_HEIGHT,
            tree.rows.len(),
            |ui, rows| {
                if has_moved && let Some(index) = tree.rows.iter().position(|row| Some(&row.path) == front.as_ref()) {
                    let corner = ui.max_rect().min + vec2(0.0, (index as f32 - rows.start as f32) * ROW_HEIGHT);
                    ui.scroll_to_rect(Rect::from_min_size(corner, vec2(1.0, ROW_HEIGHT)), None);
                }
                for row in &tree.rows[rows] {
                    let response = ui.push_id(&row.path, |ui| file_row(ui, row, true)).inner;
                    response.context_menu(|ui| menu(ui, &bench.file_menu(&row.path), commands));
                    if response.clicked() {
                        commands.push(Command::Open(row.path.clone()));
                        self.clicked = Some(Some(row.path.clone()));
                    }
                }
            },
        );
    }
}

/// `folds` says that a folder unfolds in place.
pub(super) fn file_row(ui: &mut Ui, file: &FileRow, folds: bool) -> Response {
    let row = Row { label: &file.name, depth: file.depth, is_selected: file.is_selected, is_unsaved: file.is_unsaved };
    let palette = ui.palette();
    match file.category {
        None if folds => row.show(ui, if file.is_unfolded { Icon::Unfolded } else { Icon::Folded }, palette.weak),
        None => row.show(ui, Symbol::Folder, palette.warning),
        Some(Category::Program) => row.show(ui, Symbol::Program, palette.accent),
        Some(Category::Territory) => row.show(ui, Symbol::Territory, palette.success),
        Some(Category::Note) => row.show(ui, Symbol::Note, palette.weak),
    }
}
