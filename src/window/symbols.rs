//! The icons of the workbench and the editor.

use std::f32::consts::{PI, TAU};

use crate::window::icons::{Drawing, Pen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Home,
    Plus,
    Folder,
    Program,
    Territory,
    Note,
    Save,
    Undo,
    Redo,
    Find,
    More,
    Close,
    Tick,
    Up,
    Down,
    Wall,
    Grain,
    Hamster,
    Eraser,
    Pencil,
    HandIn,
    Projector,
    Sidebar,
    Lock,
    Question,
    Diagram,
}

impl Drawing for Symbol {
    fn draw(self, pen: &Pen) {
        let outline = |points: &[(f32, f32)]| {
            points.iter().zip(points.iter().cycle().skip(1)).for_each(|(&a, &b)| pen.line(&[a, b]))
        };
        match self {
            Symbol::Home => outline(&[(10.0, 3.0), (16.5, 9.0), (16.5, 16.5), (3.5, 16.5), (3.5, 9.0)]),
            Symbol::Plus => {
                [[(4.0, 10.0), (16.0, 10.0)], [(10.0, 4.0), (10.0, 16.0)]].iter().for_each(|bar| pen.line(bar))
            }
            Symbol::Folder => outline(&[(2.5, 4.5), (8.0, 4.5), (10.0, 7.0), (17.5, 7.0), (17.5, 16.0), (2.5, 16.0)]),
            Symbol::Program => {
                pen.line(&[(7.5, 5.5), (3.0, 10.0), (7.5, 14.5)]);
                pen.line(&[(12.5, 5.5), (17.0, 10.0), (12.5, 14.5)]);
            }
            Symbol::Territory => {
                for (x, y) in [(3.5, 3.5), (10.8, 3.5), (3.5, 10.8), (10.8, 10.8)] {
                    pen.block((x, y), (x + 5.7, y + 5.7));
                }
            }
            Symbol::Note => [(5.5, 16.0), (10.0, 16.0), (14.5, 11.0)]
                .into_iter()
                .for_each(|(y, end)| pen.line(&[(4.0, y), (end, y)])),
            Symbol::Save => {
                outline(&[(3.5, 3.5), (13.5, 3.5), (16.5, 6.5), (16.5, 16.5), (3.5, 16.5)]);
                pen.block((6.0, 3.0), (12.0, 7.5));
                pen.dot((10.0, 12.0), 2.2);
            }
            Symbol::Undo | Symbol::Redo => {
                let (side, turn) = if self == Symbol::Undo { (1.0, 0.0) } else { (-1.0, PI) };
                let mirrored = |(x, y): (f32, f32)| (10.0 + side * x, y);
                pen.line(&[(-3.0, 3.5), (-6.5, 7.0), (-3.0, 10.5)].map(mirrored));
                pen.line(&[(-6.0, 7.0), (2.0, 7.0)].map(mirrored));
                pen.arc(mirrored((2.0, 11.5)), 4.5, turn - PI / 2.0, turn + PI / 2.0);
                pen.line(&[(2.0, 16.0), (-2.0, 16.0)].map(mirrored));
            }
            Symbol::Find => {
                pen.arc((8.5, 8.5), 5.2, 0.0, TAU);
                pen.line(&[(12.5, 12.5), (17.0, 17.0)]);
            }
            Symbol::More => [4.5, 10.0, 15.5].into_iter().for_each(|x| pen.dot((x, 10.0), 1.7)),
            Symbol::Close => [(5.5, 14.5), (14.5, 5.5)].into_iter().for_each(|(a, b)| pen.line(&[(a, 5.5), (b, 14.5)])),
            Symbol::Tick => pen.line(&[(4.0, 10.5), (8.2, 14.7), (16.0, 5.5)]),
            Symbol::Up | Symbol::Down => {
                let (tip, barbs) = if self == Symbol::Up { (4.0, 9.0) } else { (16.0, 11.0) };
                pen.line(&[(10.0, 4.0), (10.0, 16.0)]);
                pen.line(&[(5.0, barbs), (10.0, tip), (15.0, barbs)]);
            }
            Symbol::Wall => {
                let courses: [(f32, &[f32]); 3] =
                    [(3.0, &[2.0, 10.6, 19.2]), (8.0, &[2.0, 6.3, 14.9, 19.2]), (13.0, &[2.0, 10.6, 19.2])];
                for (y, joints) in courses {
                    joints.windows(2).for_each(|brick| pen.block((brick[0], y), (brick[1] - 1.2, y + 3.9)));
                }
            }
            Symbol::Grain => {
                for (x, y) in [(10.0, 6.0), (5.5, 13.5), (14.5, 13.5)] {
                    pen.dot((x, y + 1.0), 3.0);
                    pen.fill(&[(x - 2.6, y - 0.5), (x, y - 4.5), (x + 2.6, y - 0.5)]);
                }
            }
            Symbol::Hamster => {
                pen.arc((10.0, 11.3), 6.7, 0.0, TAU);
                [((4.5, 5.0), 2.6), ((15.5, 5.0), 2.6), ((7.3, 10.0), 1.1), ((12.7, 10.0), 1.1), ((10.0, 13.3), 1.3)]
                    .into_iter()
                    .for_each(|(centre, radius)| pen.dot(centre, radius));
            }
            Symbol::Eraser => {
                outline(&[(11.5, 3.0), (17.5, 9.0), (10.0, 16.5), (6.0, 16.5), (2.5, 12.5)]);
                pen.fill(&[(11.5, 3.0), (17.5, 9.0), (13.0, 13.5), (7.0, 7.5)]);
            }
            Symbol::HandIn => {
                pen.line(&[(3.5, 11.5), (3.5, 16.5), (16.5, 16.5), (16.5, 11.5)]);
                pen.line(&[(10.0, 12.5), (10.0, 3.5)]);
                pen.line(&[(6.5, 7.0), (10.0, 3.5), (13.5, 7.0)]);
            }
            Symbol::Projector => {
                outline(&[(2.5, 3.5), (17.5, 3.5), (17.5, 13.0), (2.5, 13.0)]);
                pen.line(&[(6.5, 17.0), (10.0, 13.0), (13.5, 17.0)]);
            }
            Symbol::Sidebar => {
                outline(&[(2.5, 4.0), (17.5, 4.0), (17.5, 16.0), (2.5, 16.0)]);
                pen.block((2.5, 4.0), (8.0, 16.0));
            }
            Symbol::Question => {
                pen.arc((10.0, 6.8), 3.8, -PI, 0.4 * PI);
                pen.line(&[(11.2, 10.4), (10.0, 11.2), (10.0, 12.8)]);
                pen.dot((10.0, 16.4), 1.3);
            }
            Symbol::Diagram => {
                outline(&[(3.0, 3.0), (17.0, 3.0), (17.0, 17.0), (3.0, 17.0)]);
                pen.line(&[(3.0, 3.0), (10.0, 10.0), (17.0, 3.0)]);
                pen.line(&[(3.0, 10.0), (17.0, 10.0)]);
                pen.line(&[(10.0, 10.0), (10.0, 17.0)]);
            }
            Symbol::Lock => {
                pen.block((4.5, 9.0), (15.5, 17.0));
                pen.arc((10.0, 8.5), 3.8, PI, TAU);
            }
            Symbol::Pencil => outline(&[(13.5, 3.0), (17.0, 6.5), (7.5, 16.0), (3.2, 16.8), (4.0, 12.5)]),
        }
    }
}
