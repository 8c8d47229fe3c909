//! Pictures of a territory: one scene, drawn as pixels (PNG, GIF and the window) or as SVG.
//! Knows nothing of programs, files or windows.

mod animation;
mod artwork;
mod canvas;
mod picture;
mod scene;
mod shape;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use animation::Recording;
#[cfg(all(feature = "window", target_os = "linux"))]
pub(crate) use canvas::icon;
pub(crate) use canvas::png;
pub(crate) use picture::Picture;
pub(crate) use svg::svg;
#[cfg(feature = "window")]
pub(crate) use {
    artwork::{Mark, jumper},
    canvas::Canvas,
    picture::{Pose, Scheme, Stride, Viewport},
    shape::Rgb,
};
