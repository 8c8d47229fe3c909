//! How program text looks, wherever it is shown.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, TextFormat, Ui};

use super::theme::{Palette, Themed};
use crate::java::syntax::TokenClass;
use crate::workbench::code::Code;

pub(crate) fn colour(class: TokenClass, palette: &Palette) -> Color32 {
    match class {
        TokenClass::Keyword => palette.keyword,
        TokenClass::Command => palette.command,
        TokenClass::Number => palette.number,
        TokenClass::Text => palette.string,
        TokenClass::Comment => palette.comment,
        TokenClass::Invalid => palette.error,
    }
}

/// A short piece of Java in its colours.
pub(crate) fn highlighted(ui: &Ui, text: &str, font: FontId) -> LayoutJob {
    let code = Code::new("example.java".as_ref(), text);
    let (text, mut job) = (code.buffer.text(), LayoutJob::default());
    let signs: Vec<_> = text.char_indices().map(|(at, sign)| (code.structure.class_at(at), sign)).collect();
    for run in signs.chunk_by(|one, next| one.0 == next.0) {
        let ink = run[0].0.map_or(ui.palette().text, |class| colour(class, ui.palette()));
        job.append(&String::from_iter(run.iter().map(|(_, sign)| sign)), 0.0, TextFormat::simple(font.clone(), ink));
    }
    job
}

/// A message, in which what stands between backticks is set as code.
pub(crate) fn with_code(ui: &Ui, sentence: &str, font: FontId) -> LayoutJob {
    let prose = TextFormat { valign: Align::Center, ..TextFormat::simple(font.clone(), ui.palette().text) };
    let code = TextFormat { font_id: FontId::monospace(font.size), color: ui.palette().command, ..prose.clone() };
    let mut job = LayoutJob::default();
    for (part, format) in sentence.split('`').zip([prose, code].into_iter().cycle()) {
        job.append(part, 0.0, format);
    }
    job
}
