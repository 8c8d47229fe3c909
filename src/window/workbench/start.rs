//! The start page.

mod desk;

use std::collections::HashMap;

use egui::{
    Color32, ColorImage, FontId, Frame, Rect, RichText, ScrollArea, StrokeKind, TextureHandle, TextureOptions, Ui,
    Vec2, pos2, vec2,
};

use crate::Territory;
use crate::render::{Canvas, Picture, Rgb, Viewport};
use crate::window::icons::{self, Drawing};
use crate::window::stage::{colour32, scheme};
use crate::window::symbols::Symbol;
use crate::window::theme::{self, RADIUS, Themed};
use crate::window::widgets::{face, labelled, offer, prose};
use crate::workbench::Command;
use crate::workbench::view::{Card, StartPage};

const PADDING: Vec2 = Vec2::splat(8.0);
const THUMBNAIL: Vec2 = vec2(176.0, 100.0);

#[derive(Default)]
pub(super) struct StartView {
    /// By the text of their territories.
    thumbnails: HashMap<String, TextureHandle>,
    /// The pixels per point and the darkness that the thumbnails were painted for.
    painted_for: Option<(f32, bool)>,
    /// The teacher's desk was asked for, and its page was not found.
    lacks_desk: bool,
}

impl StartView {
    pub fn ui(&mut self, ui: &mut Ui, page: &StartPage, commands: &mut Vec<Command>) {
        let look = Some((ui.pixels_per_point(), ui.visuals().dark_mode));
        if std::mem::replace(&mut self.painted_for, look) != look {
            self.thumbnails.clear();
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(vec2(20.0, 16.0)).show(ui, |ui| {
                self.beginnings(ui, page, commands);
                ui.spacing_mut().item_spacing = Vec2::splat(8.0);
                for section in &page.sections {
                    ui.add_space(4.0);
                    ui.label(RichText::new(&section.heading).font(theme::bold(17.0)));
                    ui.horizontal_wrapped(|ui| self.cards(ui, &section.cards, commands));
                }
            });
        });
    }

    fn beginnings(&mut self, ui: &mut Ui, page: &StartPage, commands: &mut Vec<Command>) {
        ui.label(RichText::new(&page.heading).font(theme::bold(26.0)));
        ui.weak(&page.advice);
        ui.horizontal_wrapped(|ui| {
            for (choice, symbol) in [(&page.new_program, Symbol::Program), (&page.new_territory, Symbol::Territory)] {
                offer(ui, choice, commands, |ui, label| icons::primary(ui, symbol, label, ui.palette().accent));
            }
            let desk = labelled(ui, Symbol::Note, ui.say("Lehrerpult", "Teacher's desk"), false);
            if desk.on_hover_text(ui.say("Öffnet sich im Browser", "Opens in the browser")).clicked() {
                self.lacks_desk = !desk::open();
            }
        });
        if self.lacks_desk {
            let advice = ui.say(
                "Das Lehrerpult ist die Datei `hamster.html` aus dem Download. Lege sie neben dieses Programm, oder öffne sie mit einem Doppelklick.",
                "The teacher's desk is the file `hamster.html` from the download. Put it beside this program, or open it with a double click.",
            );
            prose(ui, advice, ui.palette().text);
        }
    }

    fn cards(&mut self, ui: &mut Ui, cards: &[Card], commands: &mut Vec<Command>) {
        for each in cards {
            let thumbnail = each.picture.as_ref().map(|text| {
                let paint = || thumbnail(ui, &text.parse().unwrap_or_default());
                &*self.thumbnails.entry(text.clone()).or_insert_with(paint)
            });
            if card(ui, each, thumbnail) {
                commands.push(each.command.clone());
            }
        }
    }
}

/// Tells whether it was clicked.
fn card(ui: &mut Ui, card: &Card, thumbnail: Option<&TextureHandle>) -> bool {
    let solved = if card.is_solved { ui.say(" (gelöst)", " (solved)") } else { "" };
    let title = &format!("{}: {}{solved}", card.name, card.topic);
    let picture_size = vec2(THUMBNAIL.x, if thumbnail.is_some() { THUMBNAIL.y } else { 0.0 });
    let caption_height = if thumbnail.is_some() { 48.0 } else { 58.0 };
    let (area, response) = face(ui, picture_size + vec2(0.0, caption_height) + 2.0 * PADDING, title, false);
    let (palette, painter) = (ui.palette(), ui.painter());
    let is_pointed_at = response.hovered() || response.has_focus();
    let outline = if is_pointed_at { (2.0, palette.accent) } else { (1.0, palette.border) };
    painter.rect(area, RADIUS, palette.pane, outline, StrokeKind::Inside);
    let picture = Rect::from_min_size(area.min + PADDING, picture_size);
    if let Some(thumbnail) = thumbnail {
        let fitted = Rect::from_center_size(picture.center(), thumbnail.resolution_vec2() / ui.pixels_per_point());
        painter.image(thumbnail.id(), fitted, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    }
    let mut corner = picture.left_bottom() + vec2(2.0, if thumbnail.is_some() { 8.0 } else { 2.0 });
    let name_width = THUMBNAIL.x - if card.is_solved { 22.0 } else { 2.0 };
    let name_rows = if thumbnail.is_some() { 1 } else { 2 };
    for (words, font, colour, width, rows) in [
        (&card.name, theme::bold(14.0), palette.text, name_width, name_rows),
        (&card.topic, FontId::proportional(13.0), palette.weak, THUMBNAIL.x, 3 - name_rows),
    ] {
        let mut job = egui::text::LayoutJob::simple(words.clone(), font, colour, width);
        job.wrap.max_rows = rows;
        let galley = painter.layout_job(job);
        let height = galley.size().y;
        painter.galley(corner, galley, colour);
        corner.y += height + 3.0;
    }
    if card.is_solved {
        Symbol::Tick.paint(
            painter,
            Rect::from_min_size(area.right_top() + vec2(-28.0, 8.0), Vec2::splat(20.0)),
            palette.success,
        );
    }
    response.clicked()
}

/// The territory without the numbers of its rows and columns, which are painted too and then cut off.
fn thumbnail(ui: &Ui, territory: &Territory) -> TextureHandle {
    let extent = vec2(territory.columns() as f32, territory.rows() as f32);
    let tile = (THUMBNAIL * ui.pixels_per_point() / extent).min_elem().floor();
    let (origin, grid) = (Vec2::from(Viewport::RULERS), extent * tile);
    let mut canvas = Canvas::default();
    let picture = Picture { scheme: scheme(ui), ..Picture::of(territory) };
    canvas.paint(&picture, &Viewport { size: (origin + grid).into(), origin: origin.into(), tile, scale: 1.0 });
    let whole = |size: Vec2| [size.x as usize, size.y as usize];
    let image = ColorImage::new(whole(origin + grid), canvas.pixels().iter().map(|&rgb| colour32(Rgb(rgb))).collect());
    ui.load_texture("example", image.region_by_pixels(whole(origin), whole(grid)), TextureOptions::LINEAR)
}
