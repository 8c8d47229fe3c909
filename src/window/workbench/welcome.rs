//! The page that is shown while no file is open: ways to begin, and the built-in examples and exercises.

use egui::{
    Color32, ColorImage, FontId, Frame, Rect, RichText, ScrollArea, StrokeKind, TextureHandle, TextureOptions, Ui,
    Vec2, pos2, vec2,
};

use super::code::Kind;
use super::command::{Command, Novelty};
use super::symbols::Symbol;
use super::widgets::face;
use crate::Territory;
use crate::diagnostic::{Text, text};
use crate::grade::{SHIPPED, Shipped};
use crate::render::{Canvas, Picture, Rgb, Viewport};
use crate::run::EXAMPLES;
use crate::window::icons;
use crate::window::stage::{colour32, scheme};
use crate::window::theme::{self, RADIUS, Themed};

const PADDING: Vec2 = Vec2::splat(8.0);
const THUMBNAIL: Vec2 = vec2(176.0, 100.0);

#[derive(Default)]
pub(super) struct Welcome {
    exercises: Option<Vec<Text>>,
    thumbnails: Vec<TextureHandle>,
    /// The pixels per point and the darkness that the thumbnails were painted for.
    painted_for: Option<(f32, bool)>,
}

impl Welcome {
    pub fn ui(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let look = Some((ui.pixels_per_point(), ui.visuals().dark_mode));
        if std::mem::replace(&mut self.painted_for, look) != look {
            let territories = EXAMPLES.iter().map(|example| example.ter.parse().unwrap_or_default());
            self.thumbnails = territories.map(|territory| thumbnail(ui, &territory)).collect();
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(vec2(26.0, 16.0)).show(ui, |ui| {
                beginnings(ui, commands);
                ui.spacing_mut().item_spacing = Vec2::splat(10.0);
                heading(ui, ui.say("Beispiele", "Examples"));
                ui.horizontal_wrapped(|ui| {
                    for (index, (example, thumbnail)) in EXAMPLES.iter().zip(&self.thumbnails).enumerate() {
                        let clicked = card(ui, (example.title)().get(ui.language()), Some(thumbnail));
                        commands.extend(clicked.then_some(Command::OpenExample(index)));
                    }
                });
                heading(ui, ui.say("Aufgaben, die sich selbst prüfen", "Exercises that check themselves"));
                ui.horizontal_wrapped(|ui| {
                    for (index, title) in self.exercises.get_or_insert_with(exercise_titles).iter().enumerate() {
                        let clicked = card(ui, title.get(ui.language()), None);
                        commands.extend(clicked.then_some(Command::OpenExercise(index)));
                    }
                });
            });
        });
    }
}

/// Each exercise's title and topic, in the form that an example's title has.
fn exercise_titles() -> Vec<Text> {
    let title = |exercise: &Shipped| {
        // What follows in parentheses is for teachers.
        let topic = |summary: &str| summary.split(" (").next().unwrap_or_default().to_owned();
        let (title, Text { german, english }) = (exercise.title().unwrap_or_default(), (exercise.summary)());
        let topic = Text { german: topic(&german), english: topic(&english) };
        text!("{title}: {topic}", "{title}: {topic}"; title, topic)
    };
    SHIPPED.iter().map(title).collect()
}

fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(words).font(theme::bold(17.0)));
}

fn beginnings(ui: &mut Ui, commands: &mut Vec<Command>) {
    ui.label(RichText::new(ui.say("Willkommen beim Hamster!", "Welcome to the hamster!")).font(theme::bold(26.0)));
    ui.weak(ui.say(
        "Wähle ein Beispiel und drücke auf Start, oder fang mit etwas Eigenem an.",
        "Pick an example and press Run, or begin with something of your own.",
    ));
    ui.horizontal_wrapped(|ui| {
        let (program, territory) = ui.say(("Neues Programm", "Neues Territorium"), ("New program", "New territory"));
        if icons::primary(ui, Symbol::Program, program, ui.palette().accent).clicked() {
            commands.push(Command::AskNew(Novelty::Code(Kind::Imperative)));
        }
        if icons::primary(ui, Symbol::Territory, territory, ui.palette().accent).clicked() {
            commands.push(Command::AskNew(Novelty::Territory));
        }
    });
}

/// A title such as "The stairs: commands of your own" is set as a name with its topic below.
fn card(ui: &mut Ui, title: &str, thumbnail: Option<&TextureHandle>) -> bool {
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
    let (name, topic) = title.split_once(": ").unwrap_or((title, ""));
    let mut corner = picture.left_bottom() + vec2(2.0, if thumbnail.is_some() { 8.0 } else { 2.0 });
    for (words, font, colour) in
        [(name, theme::bold(14.0), palette.text), (topic, FontId::proportional(13.0), palette.weak)]
    {
        painter.galley(corner, painter.layout(words.to_owned(), font, colour, THUMBNAIL.x), colour);
        corner.y += 20.0;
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
