//! Draws a task, a hint or a lesson.

use std::io::Cursor;

use egui::text::LayoutJob;
use egui::{Align, ColorImage, FontId, Frame, Id, Image, Label, ScrollArea, TextFormat, TextureHandle, Ui};

use crate::grade::markdown::{Block, BlockKind, blocks};
use crate::source::{Files, MemoryFiles};
use crate::window::theme::{self, RADIUS, Themed};

const SIZE: f32 = 14.0;
const INDENT: f32 = 18.0;
const LONGEST_PICTURE_SIDE: u32 = 2048;

pub(super) fn markdown(ui: &mut Ui, text: &str, pictures: Option<&MemoryFiles>) {
    for block in blocks(text) {
        let words = Label::new(layout(ui, &block));
        match &block.kind {
            BlockKind::Code => {
                Frame::new().fill(ui.palette().backdrop).corner_radius(RADIUS).inner_margin(6).show(ui, |ui| {
                    let area = ScrollArea::horizontal().id_salt(&block.spans[0].text).auto_shrink([false, true]);
                    area.show(ui, |ui| ui.add(words.extend()));
                });
            }
            BlockKind::Item { depth, marker } => {
                ui.horizontal_top(|ui| {
                    ui.add_space(INDENT * depth.saturating_sub(1).min(4) as f32);
                    ui.label(marker);
                    ui.add(words.wrap());
                });
            }
            BlockKind::Picture(path) => {
                match pictures.and_then(|all| all.read(path.as_ref()).ok()).and_then(|bytes| texture(ui, &bytes)) {
                    Some(texture) => ui.add(Image::new(&texture).max_width(ui.available_width())),
                    None => ui.weak(format!("[{}: {path}]", ui.say("Bild", "Picture"))),
                };
            }
            BlockKind::Paragraph | BlockKind::Heading => _ = ui.add(words.wrap()),
        }
    }
}

fn layout(ui: &Ui, Block { kind, spans }: &Block) -> LayoutJob {
    let mut job = LayoutJob::default();
    for span in spans {
        let (font, colour, text) = match kind {
            BlockKind::Code => (FontId::monospace(SIZE - 1.0), ui.palette().text, span.text.trim_end_matches('\n')),
            _ if span.is_code => (FontId::monospace(SIZE), ui.palette().command, &*span.text),
            _ if span.is_bold || *kind == BlockKind::Heading => (theme::bold(SIZE), ui.palette().text, &*span.text),
            _ => (FontId::proportional(SIZE), ui.palette().text, &*span.text),
        };
        if *kind == BlockKind::Code && !job.is_empty() {
            job.append("\n", 0.0, TextFormat::simple(font.clone(), colour));
        }
        job.append(
            text,
            0.0,
            TextFormat { valign: Align::Center, italics: span.is_italic, ..TextFormat::simple(font, colour) },
        );
    }
    job
}

/// Each picture is decoded once.
fn texture(ui: &Ui, bytes: &[u8]) -> Option<TextureHandle> {
    let id = Id::unique(bytes);
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let texture = decode(bytes).map(|image| ui.ctx().load_texture("task", image, Default::default()));
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

/// Only PNG, since the window has no other decoder.
fn decode(bytes: &[u8]) -> Option<ColorImage> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let (width, height) = reader.info().size();
    if width.max(height) > LONGEST_PICTURE_SIDE {
        return None;
    }
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    pixels.truncate(frame.buffer_size());
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        pixels = pixels.chunks(2).flat_map(|pixel| [pixel[0], pixel[0], pixel[0], pixel[1]]).collect();
    }
    Some(ColorImage::from_rgba_unmultiplied([frame.width as usize, frame.height as usize], &pixels))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{self, Picture};

    #[test]
    fn a_png_is_decoded_and_anything_else_is_not() {
        let png = render::png(&Picture::of(&crate::Territory::default())).unwrap();
        assert!(decode(&png).is_some_and(|image| image.width() > image.height()));
        assert!(decode(&png[..png.len() / 2]).is_none() && decode(b"GIF89a").is_none());
    }
}
