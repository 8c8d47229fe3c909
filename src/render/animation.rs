//! A run as a GIF. However long the run, the number of frames and the size of the file are bounded.

use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::canvas::Canvas;
use super::picture::{Picture, Pose};
use super::sheet::{Format, Sheet};
use crate::{Position, Territory};

const SCREEN: Format = Format { tile: 48.0, grid: 720.0, scale: 1.0 };
const MOST_STATES: usize = 400;
/// The memory for kept states; a large territory gets fewer of them.
const MOST_STATE_BYTES: usize = 128 << 20;
const MOST_FILE_BYTES: usize = 4 << 20;
/// Runs of up to this many actions show the movement between two states.
const MOST_SMOOTH_ACTIONS: usize = 150;
const FRAMES_PER_SMOOTH_ACTION: u16 = 4;
// In hundredths of a second.
const SMOOTH_DELAY: u16 = 4;
const PLAIN_DELAY: u16 = 8;
const FIRST_DELAY: u16 = 80;
const LAST_DELAY: u16 = 250;
const TRANSPARENT: u8 = 255;

/// Keeps the state after every action at first, and ever fewer of them as the run goes on.
pub(crate) struct Recording {
    states: Vec<Territory>,
    actions: u64,
    actions_per_state: u64,
}

impl Recording {
    pub fn new(start: &Territory) -> Self {
        Self { states: vec![start.clone()], actions: 0, actions_per_state: 1 }
    }

    /// To be called after each successful action.
    pub fn acted(&mut self, territory: &Territory) {
        self.actions += 1;
        if !self.actions.is_multiple_of(self.actions_per_state) {
            return;
        }
        self.states.push(territory.clone());
        let state_bytes = territory.rows() * territory.columns() * size_of::<u32>() + size_of_val(territory.hamsters());
        if self.states.len() > MOST_STATES.min(MOST_STATE_BYTES / state_bytes) {
            self.thin();
        }
    }

    fn thin(&mut self) {
        self.states = std::mem::take(&mut self.states).into_iter().step_by(2).collect();
        self.actions_per_state *= 2;
    }

    /// The GIF file. It ends on `end`, with the tile marked at which the run failed.
    pub fn finish(mut self, end: &Territory, failed_at: Option<Position>) -> io::Result<Vec<u8>> {
        loop {
            let file = self.encode(end, failed_at).map_err(io::Error::other)?;
            if file.len() <= MOST_FILE_BYTES || self.states.len() == 1 {
                return Ok(file);
            }
            self.thin();
        }
    }

    fn encode(&self, end: &Territory, failed_at: Option<Position>) -> Result<Vec<u8>, gif::EncodingError> {
        let mut film = Film::new(Sheet::new(&Picture::of(end), SCREEN))?;
        film.add(&Picture::of(&self.states[0]), FIRST_DELAY)?;
        let is_smooth = self.actions_per_state == 1 && self.states.len() <= MOST_SMOOTH_ACTIONS;
        for [before, after] in self.states.array_windows() {
            if is_smooth {
                for frame in 1..FRAMES_PER_SMOOTH_ACTION {
                    let mut between = Picture::of(before);
                    for (pose, goal) in between.poses.iter_mut().zip(after.hamsters()) {
                        *pose = pose.towards(Pose::of(goal), f32::from(frame) / f32::from(FRAMES_PER_SMOOTH_ACTION));
                    }
                    film.add(&between, SMOOTH_DELAY)?;
                }
            }
            film.add(&Picture::of(after), if is_smooth { SMOOTH_DELAY } else { PLAIN_DELAY })?;
        }
        film.add(&Picture::of(end).marked(failed_at), LAST_DELAY)?;
        film.encoder.into_inner()
    }
}

/// Writes of each frame only what differs from the one before.
struct Film {
    encoder: Encoder<Vec<u8>>,
    sheet: Sheet,
    canvas: Canvas,
    previous: Vec<[u8; 3]>,
}

impl Film {
    fn new(sheet: Sheet) -> Result<Self, gif::EncodingError> {
        let ([width, height], mut canvas) = (sheet.size(), Canvas::default());
        canvas.resize([width as usize, height as usize]);
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, sheet, canvas, previous: Vec::new() })
    }

    fn add(&mut self, picture: &Picture, delay: u16) -> Result<(), gif::EncodingError> {
        self.sheet.draw(picture, &mut self.canvas);
        let (pixels, width) = (self.canvas.pixels(), self.sheet.size()[0] as usize);
        let mut changed = Vec::new();
        for (y, row) in pixels.chunks(width).enumerate() {
            let old = self.previous.get(y * width..(y + 1) * width);
            if old != Some(row) {
                changed.extend((0..width).filter(|&x| old.is_none_or(|old| old[x] != row[x])).map(|x| (x, y, row[x])));
            }
        }
        let (top, bottom) = (changed.first().map_or(0, |first| first.1), changed.last().map_or(0, |last| last.1));
        let columns = changed.iter().map(|&(x, ..)| x);
        let (left, right) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0));
        let (palette, indices) = palette(changed.iter().map(|&(.., colour)| colour));
        let mut buffer = vec![TRANSPARENT; (right - left + 1) * (bottom - top + 1)];
        for (x, y, colour) in changed {
            buffer[(y - top) * (right - left + 1) + x - left] = indices[&colour];
        }
        pixels.clone_into(&mut self.previous);
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            palette: Some(palette.into_flattened()),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }
}

/// The most frequent colours, and for every colour the index of the nearest of them. Plain areas so keep their exact
/// colour from frame to frame, where a general quantiser would make them flicker.
fn palette(pixels: impl Iterator<Item = [u8; 3]>) -> (Vec<[u8; 3]>, FxHashMap<[u8; 3], u8>) {
    let mut counts = FxHashMap::<[u8; 3], usize>::default();
    pixels.for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut colours: Vec<[u8; 3]> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let mut palette = colours[..colours.len().min(TRANSPARENT.into())].to_vec();
    let distance = |a: [u8; 3], b: [u8; 3]| (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum::<u32>();
    let nearest = |colour| (0..palette.len()).min_by_key(|&index| distance(palette[index], colour)).unwrap_or(0) as u8;
    let indices = colours.iter().map(|&colour| (colour, nearest(colour))).collect();
    palette.resize(usize::from(TRANSPARENT) + 1, [0; 3]);
    (palette, indices)
}
