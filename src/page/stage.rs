//! A territory as pixels for a canvas, and in words for those who cannot see it.

use super::{Bytes, Routes, answers, requests};
use crate::diagnostic::text;
use crate::render::{Canvas, Mark, Picture, Scheme, Stride, Viewport};
use crate::workbench::camera::Camera;
use crate::{Language, Position, Territory};

/// Of hamsters, and of rows, in the text form.
const MOST_DESCRIBED: usize = 50;
const LONGEST_SIDE_IN_PIXELS: f32 = 2600.0;

requests! {
    /// What an image is made for.
    #[derive(Clone, Copy, PartialEq)]
    pub(super) struct Room {
        /// In CSS pixels, as are all places that the page sends or gets.
        size: [f32; 2],
        /// The device's pixels to one of those.
        scale: f32,
        is_dark: bool,
    }

    pub(super) enum Gesture {
        Zoom { factor: f32, anchor: [f32; 2] },
        Pan([f32; 2]),
        ZoomIn,
        ZoomOut,
        Fit,
        Reveal(Position),
    }

    struct Thumbnail {
        /// The text of a `.ter` file.
        territory: String,
        room: Room,
    }
}

answers! {
    pub(super) struct Image {
        size: [usize; 2],
        scale: f32,
        /// Red, green, blue and alpha, row by row.
        pixels: Bytes,
    }

    pub(super) struct Frame {
        image: Image,
        /// The corner of the first tile.
        origin: [f32; 2],
        tile: f32,
        rows: usize,
        columns: usize,
    }
}

pub(super) fn add(routes: &mut Routes) {
    routes.group(Canvas::default()).add("thumbnail", thumbnail);
}

impl Room {
    fn scale(self) -> f32 {
        self.scale.min(LONGEST_SIDE_IN_PIXELS / self.size[0].max(self.size[1]))
    }
}

/// What is shown besides the territory.
#[derive(Default)]
pub(super) struct Extras<'a> {
    pub marks: Vec<(Position, Mark)>,
    pub trail: &'a [Stride],
    pub glide_seconds: f32,
}

#[derive(Default)]
pub(super) struct Stage {
    camera: Camera,
    canvas: Canvas,
    /// When the hamsters last moved, while they glide.
    pub glided: Option<f64>,
}

impl Stage {
    pub fn obey(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Zoom { factor, anchor } => self.camera.zoom(factor, anchor),
            Gesture::Pan(by) => self.camera.pan(by),
            Gesture::ZoomIn => self.camera.zoom_in(),
            Gesture::ZoomOut => self.camera.zoom_out(),
            Gesture::Fit => self.camera.fit(),
            Gesture::Reveal(tile) => self.camera.bring_into_view([tile.column as f32 + 0.5, tile.row as f32 + 0.5]),
        }
    }

    /// Nothing if the last frame still holds, or if there is nothing to show or no room for it.
    pub fn frame(&mut self, shown: Option<(&Territory, Extras)>, room: Option<Room>, now: f64) -> Option<Frame> {
        let (Some((territory, Extras { marks, trail, glide_seconds })), Some(room)) = (shown, room) else {
            (self.canvas, self.glided) = Default::default();
            return None;
        };
        self.camera.aim(territory, room.size);
        // After a rest, the time since the last frame says nothing about the movement.
        let elapsed = self.glided.map_or(1.0 / 60.0, |then| now - then);
        self.glided = self.camera.glide(territory, elapsed as f32, glide_seconds).then_some(now);

        let (view, scheme) = (self.camera.viewport(room.scale()), Scheme::on_screen(room.is_dark));
        let picture = Picture { territory, poses: self.camera.poses().to_vec(), marks, trail, scheme };
        if !self.canvas.refresh(picture, view) {
            return None;
        }
        Some(Frame {
            image: image(&self.canvas, &view, [0, 0]),
            origin: view.origin.map(|pixels| pixels / view.scale),
            tile: view.tile / view.scale,
            rows: territory.rows(),
            columns: territory.columns(),
        })
    }
}

/// What was painted, from the pixel at `corner` on.
fn image(canvas: &Canvas, view: &Viewport, [left, top]: [usize; 2]) -> Image {
    let [width, height] = view.size.map(|side| side as usize);
    let mut pixels = Vec::with_capacity(width * height);
    for row in canvas.pixels().chunks(width.max(1)).skip(top) {
        pixels.extend(row[left..].iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]));
    }
    Image { size: [width - left, height - top], scale: view.scale, pixels: Bytes(pixels.into_flattened()) }
}

/// The grid without the numbers of its rows and columns, which are painted too and then cut off.
fn thumbnail(canvas: &mut Canvas, Thumbnail { territory, room }: Thumbnail) -> Option<Image> {
    let (territory, scale) = (territory.parse::<Territory>().ok()?, room.scale());
    let extent = [territory.columns() as f32, territory.rows() as f32];
    let tile = (room.size[0] / extent[0]).min(room.size[1] / extent[1]) * scale;
    let tile = if tile > 1.0 { tile.floor() } else { tile };
    let origin = Viewport::RULERS.map(|side| (side * scale).ceil());
    let view = Viewport { size: [0, 1].map(|axis| origin[axis] + (extent[axis] * tile).ceil()), origin, tile, scale };
    canvas.paint(&Picture { scheme: Scheme::on_screen(room.is_dark), ..Picture::of(&territory) }, &view);
    Some(image(canvas, &view, origin.map(|side| side as usize)))
}

fn content(territory: &Territory, tile: Position, language: Language) -> String {
    match territory.grains_at(tile) {
        _ if territory.is_wall(tile) => language.pick("Mauer", "wall").to_owned(),
        0 => language.pick("leer", "empty").to_owned(),
        1 => language.pick("1 Korn", "1 grain").to_owned(),
        count => format!("{count} {}", language.pick("Körner", "grains")),
    }
}

pub(super) fn describe_tile(territory: &Territory, tile: Position, language: Language) -> String {
    let (row, column) = language.pick(("Reihe", "Spalte"), ("Row", "column"));
    let has_hamster = territory.hamsters().iter().any(|hamster| hamster.position == tile);
    let hamster = if has_hamster { language.pick(", Hamster", ", hamster") } else { "" };
    format!("{row} {}, {column} {}: {}{hamster}", tile.row, tile.column, content(territory, tile, language))
}

/// Its size, its hamsters, and a line for each row that is not empty.
pub(super) fn describe(territory: &Territory, language: Language) -> Vec<String> {
    let (rows, columns) = (territory.rows(), territory.columns());
    let size = text!("Reihen: {rows}, Spalten: {columns}.", "Rows: {rows}, columns: {columns}.");
    let hamsters = territory.hamsters().iter().take(MOST_DESCRIBED).map(|hamster| {
        let state = hamster.description();
        text!("Ein Hamster steht {state}.", "A hamster stands {state}."; state)
    });
    let mut lines: Vec<String> = [size].into_iter().chain(hamsters).map(|line| line.get(language).to_owned()).collect();
    lines.extend((0..rows.min(MOST_DESCRIBED)).filter_map(|row| describe_row(territory, row as i32, language)));
    if rows.max(columns) > MOST_DESCRIBED {
        let rest = text!(
            "Beschrieben sind die ersten {MOST_DESCRIBED} Reihen und Spalten. Die Pfeiltasten erreichen jede Kachel.",
            "The first {MOST_DESCRIBED} rows and columns are described. The arrow keys reach every tile."
        );
        lines.push(rest.get(language).to_owned());
    }
    lines
}

fn describe_row(territory: &Territory, row: i32, language: Language) -> Option<String> {
    let tiles: Vec<_> = (0..territory.columns().min(MOST_DESCRIBED) as i32).map(|at| Position::new(row, at)).collect();
    let state = |tile: &Position| (territory.is_wall(*tile), territory.grains_at(*tile));
    let alike = tiles.chunk_by(|one, next| state(one) == state(next)).filter(|alike| state(&alike[0]) != (false, 0));
    let stretch = |alike: &[Position]| {
        let (first, last) = (alike[0].column, alike[alike.len() - 1].column);
        let place = match alike.len() {
            1 => text!("in Spalte {first}", "in column {first}"),
            _ => text!("in jeder Spalte von {first} bis {last}", "in each column from {first} to {last}"),
        };
        format!("{} {}", content(territory, alike[0], language), place.get(language))
    };
    let stretches: Vec<_> = alike.map(stretch).collect();
    (!stretches.is_empty()).then(|| format!("{} {row}: {}.", language.pick("Reihe", "Row"), stretches.join("; ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_form_names_all_that_the_picture_shows() {
        let territory = "5\n3\n> *##\n     \n#    \n0\n2\n1\n".parse().unwrap();
        assert_eq!(
            describe(&territory, Language::English),
            [
                "Rows: 3, columns: 5.",
                "A hamster stands on tile (0, 0), facing east, with 1 grain in its mouth.",
                "Row 0: 2 grains in column 2; wall in each column from 3 to 4.",
                "Row 2: wall in column 0.",
            ]
        );
    }

    #[test]
    fn an_unchanged_picture_is_not_sent_again() {
        let (mut stage, territory) = (Stage::default(), Territory::default());
        let room = Some(Room { size: [300.0, 200.0], scale: 2.0, is_dark: false });
        let frame = |stage: &mut Stage| stage.frame(Some((&territory, Extras::default())), room, 0.0);
        let first = frame(&mut stage).unwrap();
        assert_eq!((first.image.size, first.image.pixels.0.len()), ([600, 400], 600 * 400 * 4));
        assert!(frame(&mut stage).is_none());
        stage.obey(Gesture::ZoomIn);
        assert!(frame(&mut stage).unwrap().tile > first.tile);
    }
}
