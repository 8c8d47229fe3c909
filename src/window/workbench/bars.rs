//! The toolbar above everything, and the bars above and below the code.

use std::sync::Arc;

use egui::{Align, Button, FontId, Galley, Layout, Popup, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use crate::window::Preferences;
use crate::window::icons::{self, Drawing, Icon};
use crate::window::symbols::Symbol;
use crate::window::theme::{RADIUS, Themed};
use crate::window::widgets::{face, is_cramped, menu, offer, tool};
use crate::workbench::code::Code;
use crate::workbench::storage::names;
use crate::workbench::view::{Choice, CodeView, TabView, Toolbar};
use crate::workbench::{Command, Edit, Setting};

const PROJECTOR_ZOOM: f32 = 1.5;
/// The width from which on the toolbar has room for its words.
const WORDY: f32 = 900.0;
/// Of all the buttons beside the tabs. Undo, redo and find give way to the tabs.
const WIDTH_OF_ICONS: f32 = 172.0;

/// A shortcut as this system's keyboard labels it.
fn keys(ui: &Ui, key: &str) -> String {
    format!("{}+{key}", if cfg!(target_os = "macos") { "Cmd" } else { ui.say("Strg", "Ctrl") })
}

pub(super) fn toolbar(
    ui: &mut Ui,
    bar: &Toolbar,
    wants_sidebar: &mut bool,
    wants_reference: &mut bool,
    commands: &mut Vec<Command>,
) {
    let has_words = ui.available_width() >= WORDY;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let sidebar = ui.say("Dateien und Aufgabe", "Files and task");
        if is_cramped(ui) && icons::toggle(ui, Symbol::Sidebar, sidebar, *wants_sidebar).clicked() {
            *wants_sidebar = !*wants_sidebar;
        }
        tool(ui, Symbol::Home, &bar.start_page, has_words, commands);
        for (symbol, choice, key) in
            [(Symbol::Plus, &bar.new, "N"), (Symbol::Folder, &bar.open, "O"), (Symbol::Save, &bar.save, "S")]
        {
            tool(ui, symbol, &choice.clone().hint(keys(ui, key)), has_words, commands);
        }
        tool(ui, Symbol::HandIn, &bar.hand_in, has_words, commands);
        ui.add_space(if has_words { 20.0 } else { 8.0 });
        offer(ui, &bar.run, commands, |ui, label| icons::primary(ui, Icon::Play, label, ui.palette().success));
        tool(ui, Icon::StepInto, &bar.step, ui.available_width() > 260.0, commands);
        if bar.is_compiling {
            ui.spinner();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            Preferences::menu(ui);
            projector(ui, wants_sidebar);
            let reference = ui.say("Nachschlagen (F1)", "Reference (F1)");
            if ui.available_width() >= 32.0
                && icons::toggle(ui, Symbol::Question, reference, *wants_reference).clicked()
            {
                *wants_reference = !*wants_reference;
            }
        });
    });
}

fn projector(ui: &mut Ui, wants_sidebar: &mut bool) {
    let preferences = Preferences::of(ui.ctx());
    let is_on = preferences.zoom >= PROJECTOR_ZOOM;
    if icons::toggle(ui, Symbol::Projector, ui.say("Groß für den Beamer", "Large, for a projector"), is_on).clicked()
    {
        Preferences { zoom: if is_on { 1.0 } else { PROJECTOR_ZOOM }, ..preferences }.apply(ui.ctx());
        *wants_sidebar = false;
    }
}

/// Tells whether the search was asked for.
pub(super) fn tabs(
    ui: &mut Ui,
    tabs: &[TabView],
    front: &CodeView,
    diagram: Option<Choice>,
    in_view: &mut Option<(u64, f32)>,
    commands: &mut Vec<Command>,
) -> bool {
    ui.spacing_mut().item_spacing.x = 2.0;
    let wanted = Some((front.id, ui.available_width().round()));
    let scrolls = std::mem::replace(in_view, wanted) != wanted;
    let width_of_tabs: f32 = tabs.iter().map(|tab| tab_words(ui, tab).2 + 2.0).sum();
    let has_icons = ui.available_width() - WIDTH_OF_ICONS > width_of_tabs.min(340.0);
    let mut tab_commands = Vec::new();
    let row = |ui: &mut Ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().animated(false).show(ui, |ui| {
            for tab in tabs {
                let area = tab_button(ui, tab, &mut tab_commands);
                if tab.is_front && scrolls {
                    ui.scroll_to_rect(area, None);
                }
            }
        });
    };
    let buttons = |ui: &mut Ui| {
        let more = icons::button(ui, Symbol::More, ui.say("Mehr zur Datei", "More for the file"));
        Popup::menu(&more).show(|ui| menu(ui, &front.menu, commands));
        if let Some(diagram) = &diagram {
            tool(ui, Symbol::Diagram, diagram, false, commands);
        }
        if !has_icons || front.is_picture {
            return false;
        }
        let finds = icons::button(ui, Symbol::Find, &format!("{} ({})", ui.say("Suchen", "Find"), keys(ui, "F")));
        for (symbol, name, key, edit) in [
            (Symbol::Redo, ui.say("Wiederholen", "Redo"), "Y", Edit::Redo),
            (Symbol::Undo, ui.say("Rückgängig", "Undo"), "Z", Edit::Undo),
        ] {
            let choice =
                Choice::new(format!("{name} ({})", keys(ui, key)), Command::Edit { path: front.path.clone(), edit });
            tool(ui, symbol, &choice, false, commands);
        }
        finds.clicked()
    };
    let (_, finds) = egui::Sides::new().height(32.0).shrink_left().show(ui, row, buttons);
    commands.append(&mut tab_commands);
    finds
}

/// The name, the folder below it, and the width of the whole tab.
fn tab_words(ui: &Ui, tab: &TabView) -> (Arc<Galley>, Arc<Galley>, f32) {
    let words = |text: &str, size, ink| ui.painter().layout_no_wrap(text.to_owned(), FontId::proportional(size), ink);
    let (title, folder) = (words(&tab.name, 14.0, ui.palette().text), words(&tab.folder, 11.0, ui.palette().weak));
    let width = title.size().x.max(folder.size().x) + 42.0;
    (title, folder, width)
}

fn tab_button(ui: &mut Ui, tab: &TabView, commands: &mut Vec<Command>) -> Rect {
    let (name, palette) = (&tab.name, ui.palette());
    let (title, folder, width) = tab_words(ui, tab);
    let label = format!("Tab {name} {}", tab.folder);
    let size = vec2(width, 32.0);
    let (area, response) = face(ui, size, label.trim_end(), tab.is_front);
    let response = response.on_hover_text(names::readable(&tab.path));
    let top = if tab.folder.is_empty() { (size.y - title.size().y) / 2.0 } else { 1.0 };
    ui.painter().galley(area.min + vec2(10.0, top), title, palette.text);
    ui.painter().galley(area.min + vec2(10.0, 17.0), folder, palette.weak);
    let corner = Rect::from_center_size(area.right_center() - vec2(16.0, 0.0), Vec2::splat(20.0));
    let close = ui.interact(corner, response.id.with("close"), Sense::CLICK);
    let purpose = ui.say(format!("{name} schließen"), format!("Close {name}"));
    close.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &purpose));
    if close.hovered() {
        ui.painter().rect_filled(corner, RADIUS, palette.hover);
    }
    if tab.is_unsaved && !close.hovered() {
        ui.painter().circle_filled(corner.center(), 4.0, palette.accent);
    } else {
        Symbol::Close.paint(ui.painter(), corner.shrink(3.0), palette.weak);
    }
    if close.clicked() || response.middle_clicked() {
        commands.push(Command::Close(tab.path.clone()));
    } else if response.clicked() {
        commands.push(Command::Open(tab.path.clone()));
    }
    area
}

pub(super) fn status(ui: &mut Ui, view: &CodeView, code: &Code, commands: &mut Vec<Command>) {
    ui.horizontal(|ui| {
        if let Some(kind) = view.kind {
            let button = ui.add(Button::new(kind.name(ui.language())).small().frame_when_inactive(false));
            let button = button.on_hover_text(ui.say("Die Art der Datei ändern", "Change the kind of file"));
            Popup::menu(&button).show(|ui| menu(ui, &view.kinds, commands));
        }
        if let Some(verdict) = &view.verdict {
            ui.colored_label(ui.palette().success, verdict);
        }
        if ui.available_width() < 90.0 {
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, steps, hint) in [
                ("A+", 1, ui.say("Größere Schrift", "Larger text")),
                ("A−", -1, ui.say("Kleinere Schrift", "Smaller text")),
            ] {
                let choice = Choice::new(label, Command::Set(Setting::FontSize(steps))).hint(hint);
                offer(ui, &choice, commands, |ui, label| ui.add(Button::new(label).small().frame_when_inactive(false)));
            }
            if ui.available_width() > 70.0 {
                ui.weak(format!("{} {}", ui.say("Zeile", "Line"), code.buffer.line_of(code.buffer.caret()) + 1));
            }
        });
    });
}
