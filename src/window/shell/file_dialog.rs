//! The file dialogs of Windows and macOS.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::{Rc, Weak};

use winit::window::Window;

use crate::workbench::storage::names;
use crate::workbench::{FileRequest, Pick};

thread_local! {
    /// A dialog stays in front of its owner, and keeps input away from it.
    static OWNER: RefCell<Weak<Window>> = const { RefCell::new(Weak::new()) };
}

pub(super) fn belong_to(window: &Rc<Window>) {
    OWNER.set(Rc::downgrade(window));
}

/// Returns when the user has chosen or cancelled. The dialog itself asks before a file is replaced.
pub(in crate::window) fn pick(request: &FileRequest) -> Option<PathBuf> {
    let owner = OWNER.with_borrow(Weak::upgrade)?;
    let folder = request.folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&request.folder);
    let mut dialog =
        rfd::FileDialog::new().set_parent(&*owner).set_title(&request.title).set_directory(names::readable(folder));
    if !request.endings.is_empty() {
        let patterns: Vec<String> = request.endings.iter().map(|ending| format!("*.{ending}")).collect();
        dialog = dialog.add_filter(patterns.join(", "), &request.endings);
    }
    match request.pick {
        Pick::File => dialog.pick_file(),
        Pick::Folder => dialog.pick_folder(),
        Pick::FileToSave => dialog.set_file_name(&request.name).save_file(),
    }
}
