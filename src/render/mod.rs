//! Pictures of a territory: one scene, drawn as pixels (PNG, GIF and the window) or as SVG. Programs are drawn by
//! [`diagram`]. Knows nothing of files or windows.

mod animation;
mod artwork;
mod canvas;
pub(crate) mod diagram;
mod picture;
mod scene;
mod shape;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use animation::Recording;
pub(crate) use artwork::{Mark, jumper};
pub(crate) use canvas::{Canvas, png};
pub(crate) use picture::{Picture, Pose, Scheme, Stride, Viewport};
pub(crate) use shape::Rgb;
pub(crate) use svg::svg;
