//! The tabs beside the stage, and the two that every program has: output and log.

use egui::text::LayoutJob;
use egui::{
    Align2, FontId, Label, Popup, Rect, Response, RichText, Role, ScrollArea, Sense, TextFormat, TextWrapMode, Ui,
    WidgetInfo, vec2,
};

use super::{PlayerView, inspector, table, threads};
use crate::diagnostic::harmless;
use crate::run::history::{Output, Voice};
use crate::window::stage::swatch;
use crate::window::theme::{self, Themed};
use crate::window::widgets::{is_cramped, tone_colours};
use crate::workbench::playback::Playback;
use crate::workbench::view::{LogRow, Tone};
use crate::workbench::{Command, Order};

pub(super) const ROW: f32 = 21.0;
/// Earlier lines are seen by rewinding or copying.
const MOST_OUTPUT_LINES: usize = 500;
/// From this width on, two tabs are shown side by side.
const WIDE: f32 = 820.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::window) enum Tab {
    Output,
    Log,
    Variables,
    Table,
    Threads,
}

/// What a program has done.
pub(in crate::window) const REPORTING: [Tab; 2] = [Tab::Output, Tab::Log];
/// What goes on inside a Java program.
pub(in crate::window) const INSPECTING: [Tab; 3] = [Tab::Variables, Tab::Table, Tab::Threads];

impl PlayerView {
    /// All tabs, in the rest of `ui`.
    pub fn panes(&mut self, ui: &mut Ui, playback: &Playback, commands: &mut Vec<Command>) {
        if !playback.uses_hamster() {
            return self.tabs(ui, &INSPECTING, playback, commands);
        }
        let groups: [&[Tab]; 2] = match playback.history().sources() {
            Some(_) => [&INSPECTING, &REPORTING],
            None => [&[Tab::Output], &[Tab::Log]],
        };
        if ui.available_width() < WIDE {
            let mut all = groups.concat();
            all.sort_by_key(|&tab| tab as u8);
            return self.tabs(ui, &all, playback, commands);
        }
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns(2, |columns| {
            columns.iter_mut().zip(groups).for_each(|(ui, tabs)| self.tabs(ui, tabs, playback, commands))
        });
    }

    pub(super) fn choose(&mut self, tab: Tab) {
        self.tabs.retain(|&other| other != tab);
        self.tabs.insert(0, tab);
    }

    /// Some tabs, with the chosen one in the rest of `ui`.
    pub(in crate::window) fn tabs(
        &mut self,
        ui: &mut Ui,
        tabs: &[Tab],
        playback: &Playback,
        commands: &mut Vec<Command>,
    ) {
        let chosen = self.tabs.iter().copied().find(|tab| tabs.contains(tab)).unwrap_or(tabs[0]);
        ui.spacing_mut().item_spacing = vec2(12.0, 4.0);
        if let Some(tab) = ui.horizontal_wrapped(|ui| headers(ui, tabs, chosen, playback)).inner {
            self.choose(tab);
            ui.request_repaint();
        }
        ui.scope_builder(egui::UiBuilder::new().id_salt(chosen), |ui| {
            let style = ui.style_mut();
            style.wrap_mode = Some(TextWrapMode::Extend);
            style.spacing.item_spacing = vec2(6.0, 0.0);
            style.spacing.interact_size.y = ROW;
            match chosen {
                Tab::Output => output(ui, playback.output()),
                Tab::Log => log(ui, playback, commands),
                Tab::Variables => inspector::variables(ui, playback, commands),
                Tab::Table => table::table(ui, &mut self.table_widths, playback, commands),
                Tab::Threads => threads::threads(ui, playback, commands),
            }
            ui.take_available_space();
        });
    }
}

/// Gives the tab that was clicked. On a projector a second row would take the pane's room, so most go into a menu.
fn headers(ui: &mut Ui, tabs: &[Tab], chosen: Tab, playback: &Playback) -> Option<Tab> {
    let has_room = tabs.len() <= INSPECTING.len() || !is_cramped(ui);
    let (shown, others): (Vec<Tab>, _) = tabs.iter().partition(|&&tab| has_room || tab == tabs[0] || tab == chosen);
    let mut clicked = None;
    for tab in shown {
        if header(ui, &title(ui, tab, playback), tab == chosen, tabs.len() > 1).clicked() {
            clicked = Some(tab);
        }
    }
    if !others.is_empty() {
        Popup::menu(&header(ui, ui.say("Weitere …", "More …"), false, true)).show(|ui| {
            for tab in others {
                if ui.button(title(ui, tab, playback)).clicked() {
                    clicked = Some(tab);
                }
            }
        });
    }
    clicked
}

fn title(ui: &Ui, tab: Tab, playback: &Playback) -> String {
    let (name, count) = match tab {
        Tab::Output => (ui.say("Ausgabe", "Output"), playback.output().line_count()),
        Tab::Log => (ui.say("Protokoll", "Log"), 0),
        Tab::Variables if ui.max_rect().width() < 480.0 => (ui.say("Variablen", "Variables"), 0),
        Tab::Variables => (ui.say("Aufrufe und Variablen", "Calls and variables"), 0),
        Tab::Table => (ui.say("Tabelle", "Table"), 0),
        Tab::Threads => ("Threads", if playback.thread_count() > 1 { playback.thread_count() } else { 0 }),
    };
    if count == 0 { name.to_owned() } else { format!("{name} ({count})") }
}

fn log(ui: &mut Ui, playback: &Playback, commands: &mut Vec<Command>) {
    let (length, now, hamsters) = (playback.log_length(), playback.history().now(), playback.territory().hamsters());
    if length == 0 {
        return note(
            ui,
            ui.say("Hier erscheint jeder Befehl des Hamsters.", "Each of the hamster's commands appears here."),
        );
    }
    let digits = now.actions().max(10).ilog10() as usize + 1;
    tailing(ui, length as f32 * ROW, now.time()).show_rows(ui, ROW, length, |ui, rows| {
        for entry in playback.log(ui.language(), rows) {
            let contents = |ui: &mut Ui| {
                let number = entry.number.map(|number| number.to_string()).unwrap_or_default();
                ui.label(RichText::new(format!("{number:>digits$}")).monospace().weak());
                if hamsters.len() > 1 {
                    swatch(ui, hamsters[entry.hamster].colour);
                }
                command(ui, &entry);
            };
            if row(ui, false, contents).on_hover_text(ui.say("Hierher zurückspulen", "Rewind to here")).clicked() {
                commands.push(Command::Playback(Order::Seek(entry.time)));
            }
        }
    });
}

fn command(ui: &mut Ui, entry: &LogRow) {
    let ink = match entry.result {
        Some((Tone::Error, _)) => ui.palette().error,
        Some(_) => ui.palette().text,
        None => ui.palette().command,
    };
    ui.label(RichText::new(&entry.command).monospace().color(ink));
    if let Some((tone, result)) = &entry.result {
        ui.weak("→");
        ui.label(RichText::new(result).monospace().color(tone_colours(ui, *tone).0));
    }
}

pub(super) fn output(ui: &mut Ui, output: Output) {
    if output.line_count() == 0 {
        return note(
            ui,
            ui.say("Das Programm hat noch nichts geschrieben.", "The program has not written anything yet."),
        );
    }
    let (palette, first) = (ui.palette(), output.line_count().saturating_sub(MOST_OUTPUT_LINES));
    let mut job = LayoutJob::default();
    let mut add = |text: String, ink| {
        let format = TextFormat { line_height: Some(ROW - 2.0), ..TextFormat::simple(FontId::monospace(14.0), ink) };
        job.append(&if job.is_empty() { text } else { format!("\n{text}") }, 0.0, format);
    };
    if first > 0 {
        add(format!("… {first} {}", ui.say("frühere Zeilen", "earlier lines")), palette.weak);
    }
    for (voice, text) in (first..output.line_count()).map(|index| output.line(index)) {
        let (lead, ink) = match voice {
            Voice::Hamster | Voice::Out => ("", palette.text),
            Voice::Err => ("", palette.error),
            Voice::Prompt => ("", palette.weak),
            Voice::Answer => ("> ", palette.accent),
        };
        add(format!("{lead}{}", harmless(text)), ink);
    }
    job.wrap.max_width = ui.available_width() - 8.0;
    let galley = ui.painter().layout_job(job);
    tailing(ui, galley.size().y, output.text().len() as u64).show(ui, |ui| {
        ui.add(Label::new(galley).selectable(true)).context_menu(|ui| {
            if ui.button(ui.say("Alles kopieren", "Copy all")).clicked() {
                ui.copy_text(output.text().to_owned());
            }
        });
    });
}

pub(super) fn list() -> ScrollArea {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false)
}

/// A list that shows its end whenever `version` has changed, and can be scrolled in between.
pub(super) fn tailing(ui: &Ui, height: f32, version: u64) -> ScrollArea {
    let id = ui.unique_id().with("version");
    // egui scrolls no further than the last frame's contents reach, so the end is asked for in two frames running.
    let (last, second_last): (u64, u64) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.data_mut(|data| data.insert_temp(id, (version, last)));
    if version != last {
        ui.request_repaint();
    }
    let end = (height - ui.available_height()).max(0.0);
    if [last, second_last] == [version; 2] { list() } else { list().vertical_scroll_offset(end) }
}

/// What an empty pane says.
pub(super) fn note(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.add(Label::new(RichText::new(text).weak()).wrap());
}

/// A line of a list, which can be clicked.
pub(super) fn row(ui: &mut Ui, is_chosen: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(area, 4.0, if is_chosen { ui.palette().selection } else { ui.palette().control });
    }
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(area.shrink2(vec2(5.0, 0.0))).layout(layout));
    inside.shrink_clip_rect(area);
    contents(&mut inside);
    response
}

/// The name of a tab.
pub(super) fn header(ui: &mut Ui, name: &str, is_chosen: bool, has_siblings: bool) -> Response {
    let palette = ui.palette();
    let width = ui.painter().layout_no_wrap(name.to_owned(), theme::bold(13.5), palette.text).size().x;
    let (area, response) = ui.allocate_exact_size(vec2(width, 26.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_chosen, name));
    let ink = if is_chosen || response.hovered() || response.has_focus() { palette.text } else { palette.weak };
    ui.painter().text(area.center() - vec2(0.0, 1.0), Align2::CENTER_CENTER, name, theme::bold(13.5), ink);
    if is_chosen && has_siblings {
        ui.painter().rect_filled(
            Rect::from_min_max(area.left_bottom() - vec2(0.0, 2.0), area.max),
            1.0,
            palette.accent,
        );
    }
    response
}
