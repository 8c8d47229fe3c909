//! The code editor as a widget: its scrolling, its mouse and its menu.
//! It also shows the source of a run that is only watched.

mod find;
mod help;
mod keys;
mod sheet;

use std::ops::Range;

use egui::{
    Align2, Color32, CursorIcon, EventFilter, FontId, Id, Pos2, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2,
    ViewportCommand, WidgetInfo, vec2,
};

use crate::window::frames::does_input_wait;
use crate::window::theme::Themed;
use crate::workbench::code::motion::{column_of, offset_at, word_around};
use crate::workbench::code::{Code, Selection};
use crate::workbench::view::RunningLine;
use crate::workbench::{Command, Question, Workbench};
use find::FindBar;
use help::Help;
use sheet::Sheet;

/// What the editor shows besides the text.
pub struct Surroundings {
    pub font_size: f32,
    pub running_line: Option<RunningLine>,
    /// A dialog has the keyboard.
    pub is_covered: bool,
    /// The text cannot be changed, and a click anywhere in a line is for its breakpoint.
    pub is_read_only: bool,
}

pub struct Editor {
    id: Id,
    find: FindBar,
    /// What a dead key or an input method has begun, and not yet made part of the text.
    composition: String,
    help: Help,
    /// What the user has asked of the workbench in this frame.
    commands: Vec<Command>,
    /// The column that the caret tries to keep on its way up and down.
    wanted_column: Option<usize>,
    lines_in_view: usize,
    /// The offset to scroll to.
    reveal: Option<usize>,
    wants_focus: bool,
    /// A drag that began with a press in the text is selecting.
    is_selecting: bool,
    /// With the editor's height, since a message that appears below it may push the line out of sight.
    last_running_line: Option<(u32, u32)>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            id: Id::unique(("editor", fastrand::u64(..))),
            find: FindBar::default(),
            composition: String::new(),
            help: Help::default(),
            commands: Vec::new(),
            wanted_column: None,
            lines_in_view: 1,
            reveal: None,
            wants_focus: false,
            is_selecting: false,
            last_running_line: None,
        }
    }
}

/// The places of lines and columns on screen.
#[derive(Clone)]
struct Grid {
    pub font: FontId,
    pub cell: Vec2,
    /// The top left corner of the first character.
    pub origin: Pos2,
    /// The width of the strip with the line numbers.
    pub gutter: f32,
}

impl Grid {
    fn new(ui: &Ui, font_size: f32, lines: usize) -> Self {
        let font = FontId::monospace(font_size);
        let width = ui.painter().layout_no_wrap("0".repeat(100), font.clone(), Color32::WHITE).size().x / 100.0;
        let digits = lines.max(10).ilog10() + 1;
        let cell = vec2(width, (font_size * 1.45).round());
        Self { font, cell, origin: Pos2::ZERO, gutter: (digits as f32 * width + cell.y + 10.0).round() }
    }

    pub fn cells(&self, line: usize, columns: Range<usize>) -> Rect {
        let corner = self.origin + vec2(columns.start as f32, line as f32) * self.cell;
        Rect::from_min_size(corner, vec2(columns.len() as f32, 1.0) * self.cell)
    }

    pub fn line_at(&self, y: f32) -> usize {
        ((y - self.origin.y) / self.cell.y) as usize
    }

    fn offset_at(&self, code: &Code, point: Pos2) -> usize {
        match self.line_at(point.y) {
            line if line >= code.buffer.line_count() => code.buffer.text().len(),
            line => offset_at(&code.buffer, line, (point.x - self.origin.x) / self.cell.x),
        }
    }

    /// Nothing beside or below the text.
    fn character_at(&self, code: &Code, point: Pos2) -> Option<usize> {
        let offset = self.offset_at(code, point - vec2(self.cell.x / 2.0, 0.0));
        self.cell_of(code, offset).contains(point).then_some(offset)
    }

    pub fn cell_of(&self, code: &Code, offset: usize) -> Rect {
        let column = column_of(&code.buffer, offset);
        self.cells(code.buffer.line_of(offset), column..column + 1)
    }
}

impl Editor {
    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn reveal_caret(&mut self, code: &Code) {
        self.reveal = Some(code.buffer.caret());
        self.help.close_completions();
        self.focus();
    }

    pub fn open_find(&mut self, code: &Code) {
        self.find.open(code.buffer.selected());
    }

    pub fn ui(&mut self, ui: &mut Ui, code: &mut Code, around: &Surroundings) {
        let before = (code.buffer.selection(), code.buffer.revision());
        if !around.is_read_only {
            self.wants_focus |= self.find.ui(ui, &mut code.buffer);
        }
        if around.is_covered || around.is_read_only {
            ui.memory_mut(|memory| memory.surrender_focus(self.id));
        } else if self.wants_focus {
            // For one frame after a dialog has gone, egui still takes the focus from what lay behind it.
            self.wants_focus = ui.memory(|memory| memory.top_modal_layer().is_some());
            ui.memory_mut(|memory| memory.request_focus(self.id));
            ui.request_repaint();
        }
        let has_focus = ui.memory(|memory| memory.has_focus(self.id));
        if has_focus && !ui.ctx().any_popup_open() {
            self.hear_keys(ui, code);
        }
        if before != (code.buffer.selection(), code.buffer.revision()) {
            self.reveal = Some(code.buffer.caret());
        }
        self.help.is_text_new = before.1 != code.buffer.revision();
        let running_line = around.running_line.map(|running| (running.line, ui.available_height() as u32));
        if std::mem::replace(&mut self.last_running_line, running_line) != running_line {
            let start_of = |(line, _): (u32, u32)| code.buffer.line_range(line.saturating_sub(1) as usize).start;
            self.reveal = running_line.map(start_of).or(self.reveal);
        }
        code.catch_up();
        let area = ScrollArea::both().id_salt(self.id).auto_shrink(false).animated(false);
        let grid = area.show_viewport(ui, |ui, viewport| self.page(ui, viewport.size(), code, around)).inner;
        self.wants_focus |= self.help.show(ui, self.id, code, &grid, has_focus);
    }

    /// To be called after [`ui`](Self::ui), for the text in front.
    pub fn consult(&mut self, ui: &Ui, bench: &mut Workbench, commands: &mut Vec<Command>) {
        commands.append(&mut self.commands);
        if self.help.consult(bench, does_input_wait(ui.ctx())) {
            ui.request_repaint();
        }
    }

    fn page(&mut self, ui: &mut Ui, view: Vec2, code: &mut Code, around: &Surroundings) -> Grid {
        let mut grid = Grid::new(ui, around.font_size, code.buffer.line_count());
        let margin = vec2(grid.gutter + 6.0, 6.0);
        let text_size =
            vec2(code.structure.widest_line() as f32 + 3.0, code.buffer.line_count() as f32 + 2.0) * grid.cell;
        let (_, page) = ui.allocate_space((margin + text_size).max(view));
        grid.origin = page.min + margin;
        self.lines_in_view = (view.y / grid.cell.y).max(1.0) as usize;

        let visible = ui.clip_rect().intersect(page);
        let (gutter, text_area) = visible.split_left_right_at_x(visible.left() + grid.gutter);
        let gutter = if around.is_read_only { visible } else { gutter };
        let numbers = ui.interact(gutter, self.id.with("gutter"), Sense::CLICK);
        // egui holds its lock while it calls the closure, so the language is looked up before.
        let name = ui.say("Haltepunkte", "Breakpoints");
        numbers.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let pointed_line = numbers.hover_pos().map(|point| grid.line_at(point.y));
        if numbers.clicked()
            && let Some(point) = numbers.interact_pointer_pos()
        {
            code.toggle_breakpoint(grid.line_at(point.y));
            self.focus();
        }

        let has_focus = !around.is_read_only && self.text_area(ui, text_area, code, &grid);
        code.catch_up();

        if let Some(offset) = self.reveal.take() {
            let mut wanted = grid.cell_of(code, offset).expand2(vec2(2.0, 1.0) * grid.cell);
            wanted.min.x -= margin.x;
            ui.scroll_to_rect_animation(wanted, None, egui::style::ScrollAnimation::none());
        }
        let sheet = Sheet { ui, code, grid: &grid, visible, has_focus };
        sheet.paint(around.running_line, self.find.matches(&code.buffer), pointed_line);
        if has_focus {
            self.invite_input_method(ui, visible, grid.cell_of(code, code.buffer.caret()), &grid.font);
        } else {
            self.composition.clear();
        }
        grid
    }

    /// Without this a Mac has no dead keys.
    fn invite_input_method(&self, ui: &Ui, rect: Rect, cursor_rect: Rect, font: &FontId) {
        let purpose = egui::IMEPurpose::Normal;
        let place = egui::output::IMEOutput { purpose, rect, cursor_rect, should_interrupt_composition: false };
        ui.output_mut(|output| output.ime = Some(place));
        if !self.composition.is_empty() {
            let galley = ui.painter().layout_no_wrap(self.composition.clone(), font.clone(), ui.palette().text);
            let area = Align2::LEFT_CENTER.anchor_size(cursor_rect.left_center(), galley.size());
            ui.painter().rect_filled(area, 2, ui.palette().selection);
            ui.painter().galley(area.min, galley, ui.palette().text);
        }
    }

    /// Tells whether it has the keyboard.
    fn text_area(&mut self, ui: &Ui, area: Rect, code: &mut Code, grid: &Grid) -> bool {
        let response = ui.interact(area, self.id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Text);
        let name = ui.say("Programmtext", "Program text");
        response.widget_info(|| WidgetInfo::labeled(Role::MultilineTextInput, true, name));
        let keep_all = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id, keep_all));
        self.hear_pointer(ui, &response, code, grid);
        let pointed = if self.is_selecting || ui.ctx().any_popup_open() { None } else { response.hover_pos() };
        self.help.point_at(ui, pointed.and_then(|point| grid.character_at(code, point)));
        self.context_menu(&response, code);
        response.has_focus()
    }

    fn hear_pointer(&mut self, ui: &Ui, response: &Response, code: &mut Code, grid: &Grid) {
        let (pressed, down, shift) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_down(), input.modifiers.shift));
        let Some(point) = response.interact_pointer_pos() else {
            self.is_selecting = false;
            return;
        };
        let offset = grid.offset_at(code, point);
        let anchor = if pressed && !shift { offset } else { code.buffer.selection().anchor };
        response.request_focus();
        self.wanted_column = None;
        self.help.close_completions();
        self.is_selecting |= pressed;
        if response.clicked() && ui.input(|input| input.modifiers.command) {
            self.commands.push(Command::GoToDeclaration(offset));
        } else if response.secondary_clicked() && !code.buffer.selection().range().contains(&offset) {
            code.buffer.select(Selection::at(offset));
        } else if response.triple_clicked() {
            let line = code.buffer.line_around(offset);
            code.buffer.select(Selection::of(line.start..line.end + 1));
        } else if response.double_clicked() {
            code.buffer.select(Selection::of(word_around(code.buffer.text(), offset)));
        } else if self.is_selecting {
            code.buffer.select(Selection { anchor, caret: offset });
            if down && !response.rect.contains(point) {
                self.reveal = Some(offset);
                ui.request_repaint();
            }
        }
    }

    fn context_menu(&mut self, response: &Response, code: &mut Code) {
        response.context_menu(|ui| {
            let mut chosen = |german, english| {
                let label = ui.say(german, english);
                let clicked = ui.button(label).clicked();
                self.wants_focus |= clicked;
                clicked
            };
            let clipboard = [
                ("Ausschneiden", "Cut", ViewportCommand::RequestCut),
                ("Kopieren", "Copy", ViewportCommand::RequestCopy),
                ("Einfügen", "Paste", ViewportCommand::RequestPaste),
            ];
            for (german, english, command) in clipboard {
                if chosen(german, english) {
                    response.ctx.send_viewport_cmd(command);
                }
            }
            if chosen("Auskommentieren", "Toggle comment") {
                code.toggle_comment();
            }
            if chosen("Alles einrücken", "Indent everything") {
                code.reindent();
            }
            let caret = code.buffer.caret();
            if chosen("Zur Deklaration (F12)", "Go to the declaration (F12)") {
                self.commands.push(Command::GoToDeclaration(caret));
            }
            if chosen("Überall umbenennen … (F2)", "Rename everywhere … (F2)") {
                self.commands.push(Command::Ask(Question::RenameName(caret)));
            }
        });
    }
}
