//! Coloured strips that tell the user what happened to their files.

use egui::{Align, Frame, Layout, Margin, Panel, Ui};

use crate::window::theme::Themed;
use crate::window::widgets::{buttons, is_cramped, prose, tone_colours};
use crate::workbench::Command;
use crate::workbench::view::NoticeView;

pub(super) fn ui(ui: &mut Ui, notices: &[NoticeView], commands: &mut Vec<Command>) {
    // More would push the editor out of the window. The rest follow as these are answered.
    let most = if is_cramped(ui) { 1 } else { 3 };
    for (index, each) in notices.iter().take(most).enumerate() {
        let frame = Frame::new().fill(tone_colours(ui, each.tone).1).inner_margin(Margin::symmetric(12, 6));
        Panel::top(("notice", index)).frame(frame).show(ui, |ui| notice(ui, each, commands));
    }
}

/// Its words, and its buttons beside them, or below where it is narrow.
pub(super) fn notice(ui: &mut Ui, notice: &NoticeView, commands: &mut Vec<Command>) {
    if ui.available_width() < 300.0 {
        prose(ui, &notice.text, ui.palette().text);
        ui.horizontal_wrapped(|ui| buttons(ui, &notice.answers, commands));
        return;
    }
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        buttons(ui, notice.answers.iter().rev(), commands);
        ui.vertical(|ui| {
            ui.add_space(4.0);
            prose(ui, &notice.text, ui.palette().text);
        });
    });
}
