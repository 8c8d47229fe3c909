use std::io::Cursor;

use super::artwork::{self, BRICK, GRAIN};
use super::picture::Scheme;
use super::shape::Rgb;
use super::*;
use crate::territory::{Action, Colour, Direction, Position, Territory};

/// A wall, several counts, and a hamster of every colour.
fn showcase() -> Territory {
    let mut territory = Territory::empty(4, 10);
    for (column, count) in (0..).zip([1, 2, 3, 4, 5, 40, 1234, 69_696_969]) {
        territory.set_grains(Position::new(1, column), count);
    }
    (2..6).for_each(|column| territory.set_wall(Position::new(0, column)));
    territory.place_hamster(Position::new(1, 1), Direction::East, 789);
    for column in 1..10 {
        territory.add_hamster(Position::new(2, column), Direction::ALL[column as usize % 4], 0, None);
    }
    for (index, column) in [0, 0, 2, 2, 2, 2, 2, 2].into_iter().enumerate() {
        territory.add_hamster(Position::new(3, column), Direction::South, 0, Some(Colour::ALL[index]));
    }
    territory
}

fn png_pixels(picture: &Picture) -> Vec<[u8; 3]> {
    let mut reader = ::png::Decoder::new(Cursor::new(png(picture).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

/// The number of frames, and what is on the screen after the last.
fn played(file: &[u8]) -> (usize, Vec<u8>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let (mut frames, mut screen) = (0, vec![0; width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames += 1;
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let (y, x) = (index / usize::from(frame.width), index % usize::from(frame.width));
            screen[(usize::from(frame.top) + y) * width + usize::from(frame.left) + x] = pixel[0];
        }
    }
    (frames, screen)
}

#[test]
fn a_png_has_walls_grains_and_all_ten_colours() {
    let pixels = png_pixels(&Picture::of(&showcase()));
    for colour in Colour::ALL.map(artwork::jumper).into_iter().chain([BRICK, GRAIN]) {
        assert!(pixels.contains(&colour.0), "{colour}");
    }
}

#[test]
fn counts_and_facings_that_differ_look_different() {
    let look = |grains, direction| {
        let mut territory = Territory::empty(1, 2);
        territory.set_grains(Position::new(0, 1), grains);
        territory.place_hamster(Position::new(0, 0), direction, 0);
        png_pixels(&Picture::of(&territory))
    };
    assert!(look(12, Direction::East) != look(40, Direction::East));
    assert!(look(12, Direction::East) != look(12, Direction::West));
}

#[test]
fn walls_grains_and_floor_differ_in_grey() {
    let [light, dark] = Scheme::PAPER.floor.map(Rgb::brightness);
    assert!(light - dark > 10.0 && dark - GRAIN.brightness() > 20.0 && GRAIN.brightness() - BRICK.brightness() > 60.0);
}

#[test]
fn an_svg_states_the_true_counts() {
    let svg = svg(&Picture::of(&showcase()));
    for text in [">40<", ">69696969<", ">×789<", ">×6<"] {
        assert!(svg.contains(text), "{text}");
    }
}

#[test]
fn a_large_territory_is_cropped_around_its_mark() {
    let territory = Territory::empty(1000, 1000);
    let svg = svg(&Picture::of(&territory).marked([Position::new(700, 999)]));
    assert!(svg.contains(">700<") && svg.contains(">999<") && !svg.contains(">500<"));
    assert!(svg.len() < 100_000);
}

#[test]
fn extreme_shapes_and_marks_outside_the_grid_can_be_drawn() {
    for (rows, columns) in [(1, 1), (1, 1000), (1000, 1)] {
        let territory = Territory::empty(rows, columns);
        let plain = png_pixels(&Picture::of(&territory));
        assert!(png_pixels(&Picture::of(&territory).marked([Position::new(-1, 0)])) != plain);
    }
}

#[test]
fn a_long_run_gives_a_bounded_gif_that_ends_on_the_last_state() {
    let mut territory = Territory::empty(2, 2);
    let mut recording = Recording::new(&territory);
    for action in [Action::LinksUm, Action::Vor].into_iter().cycle().take(400_001) {
        if territory.act(0, action).is_ok() {
            recording.acted(&territory);
        }
    }
    let (frames, end) = played(&recording.finish(&territory, None).unwrap());
    let (_, still) = played(&Recording::new(&territory).finish(&territory, None).unwrap());
    assert!((200..=402).contains(&frames), "{frames} frames");
    assert!(end.iter().zip(still).all(|(played, still)| played.abs_diff(still) < 96));
}
