//! Paints egui's triangles into a buffer of pixels, without a graphics card.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::{Primitive, Vertex};
use egui::{ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta};
use rustc_hash::FxHashMap;

/// Pixels as minifb and softbuffer take them: `0x00RRGGBB`, row by row.
pub(in crate::window) struct Frame {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Rasteriser {
    textures: FxHashMap<TextureId, Arc<ColorImage>>,
}

impl Rasteriser {
    pub fn update_textures(&mut self, changes: &mut TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            for delta in deltas {
                let ImageData::Color(image) = delta.image;
                match (delta.pos, self.textures.get_mut(&id)) {
                    (Some(corner), Some(texture)) => patch(Arc::make_mut(texture), corner, &image),
                    _ => drop(self.textures.insert(id, image)),
                }
            }
        }
    }

    pub fn free_textures(&mut self, changes: &mut TexturesDelta) {
        for id in changes.free.drain() {
            self.textures.remove(&id);
        }
    }

    pub fn paint(&self, primitives: &[ClippedPrimitive], [width, height]: [usize; 2], pixels_per_point: f32) -> Frame {
        let mut frame = Frame { width, height, pixels: vec![0; width * height] };
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = *clip_rect * pixels_per_point;
            let columns = covered(clip.min.x, clip.max.x, &(0..width));
            let rows = covered(clip.min.y, clip.max.y, &(0..height));
            let mut brush = Brush { frame: &mut frame, texture, columns, rows };
            let vertex = |index: u32| {
                let vertex = mesh.vertices[index as usize];
                Vertex { pos: vertex.pos * pixels_per_point, ..vertex }
            };
            let mut indices = mesh.indices.as_slice();
            while let [a, b, c, rest @ ..] = indices {
                let corners = [vertex(*a), vertex(*b), vertex(*c)];
                indices = match rest {
                    [c2, b2, d, rest @ ..] if (b2, c2) == (b, c) && is_upright(&corners, &vertex(*d)) => {
                        brush.rectangle(&corners[0], &vertex(*d));
                        rest
                    }
                    _ => {
                        brush.triangle(corners);
                        rest
                    }
                };
            }
        }
        frame
    }
}

fn patch(texture: &mut ColorImage, [left, top]: [usize; 2], part: &ColorImage) {
    let width = texture.width();
    for (row, pixels) in part.pixels().chunks(part.width().max(1)).enumerate() {
        texture.pixels_mut()[(top + row) * width + left..][..pixels.len()].copy_from_slice(pixels);
    }
}

/// Whether two triangles form a rectangle of one colour, as every glyph and image does.
fn is_upright([a, b, c]: &[Vertex; 3], d: &Vertex) -> bool {
    let aligned = |a: Pos2, b: Pos2, c: Pos2, d: Pos2| a.y == b.y && c.y == d.y && a.x == c.x && b.x == d.x;
    aligned(a.pos, b.pos, c.pos, d.pos)
        && aligned(a.uv, b.uv, c.uv, d.uv)
        && (a.pos.x < d.pos.x && a.pos.y < d.pos.y)
        && [b, c, d].iter().all(|other| other.color == a.color)
}

/// The pixels within `bounds` whose centres lie from `from` up to `to`. Neighbouring shapes never share one.
fn covered(from: f32, to: f32, bounds: &Range<usize>) -> Range<usize> {
    let first_centre_after = |edge: f32| ((edge - 0.5).ceil() as usize).clamp(bounds.start, bounds.end);
    let start = first_centre_after(from);
    start..first_centre_after(to).max(start)
}

struct Brush<'a> {
    frame: &'a mut Frame,
    texture: &'a ColorImage,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Brush<'_> {
    fn rectangle(&mut self, first: &Vertex, last: &Vertex) {
        let area = Rect::from_min_max(first.pos, last.pos);
        let [width, height] = self.texture.resolution();
        let size = egui::vec2(width as f32, height as f32);
        let (origin, stride) = (first.uv.to_vec2() * size, (last.uv - first.uv) * size / area.size());
        let columns = covered(area.min.x, area.max.x, &self.columns);
        let left = origin.x + (columns.start as f32 + 0.5 - area.min.x) * stride.x;
        let is_plain_copy = first.color == Color32::WHITE && (stride.x - 1.0).abs() * (width as f32) < 0.25;
        for y in covered(area.min.y, area.max.y, &self.rows) {
            let row = ((origin.y + (y as f32 + 0.5 - area.min.y) * stride.y) as usize).min(height - 1);
            let texels = &self.texture.pixels()[row * width..][..width];
            let pixels = &mut self.frame.pixels[y * self.frame.width..][columns.clone()];
            if stride.x == 0.0 {
                fill(pixels, tint(texels[(left as usize).min(width - 1)], first.color));
            } else if is_plain_copy {
                let texels = &texels[(left as usize).min(width)..];
                pixels.iter_mut().zip(texels).for_each(|(pixel, &texel)| *pixel = blend(*pixel, texel));
            } else {
                for (offset, pixel) in pixels.iter_mut().enumerate() {
                    let texel = texels[((left + offset as f32 * stride.x) as usize).min(width - 1)];
                    *pixel = blend(*pixel, tint(texel, first.color));
                }
            }
        }
    }

    fn triangle(&mut self, mut corners: [Vertex; 3]) {
        corners.sort_unstable_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
        let [a, b, c] = corners;
        let (ab, ac) = (b.pos - a.pos, c.pos - a.pos);
        let area = ab.x * ac.y - ab.y * ac.x;
        if area == 0.0 {
            return;
        }
        let flat_texel = (a.uv == b.uv && a.uv == c.uv).then(|| texel(self.texture, a.uv));
        let solid = flat_texel.filter(|_| a.color == b.color && a.color == c.color).map(|texel| tint(texel, a.color));
        let crossing = |from: Pos2, to: Pos2, y: f32| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        for row in covered(a.pos.y, c.pos.y, &self.rows) {
            let y = row as f32 + 0.5;
            let long = crossing(a.pos, c.pos, y);
            let short = if y < b.pos.y { crossing(a.pos, b.pos, y) } else { crossing(b.pos, c.pos, y) };
            let columns = covered(long.min(short), long.max(short), &self.columns);
            let pixels = &mut self.frame.pixels[row * self.frame.width..][columns.clone()];
            if let Some(colour) = solid {
                fill(pixels, colour);
                continue;
            }
            for (pixel, column) in pixels.iter_mut().zip(columns) {
                let to = egui::pos2(column as f32 + 0.5, y) - a.pos;
                let (of_b, of_c) = ((to.x * ac.y - to.y * ac.x) / area, (ab.x * to.y - ab.y * to.x) / area);
                let mix = |channel: usize| {
                    let [a, b, c] = [a.color[channel], b.color[channel], c.color[channel]].map(f32::from);
                    (a + (b - a) * of_b + (c - a) * of_c + 0.5) as u8
                };
                let colour = Color32::from_rgba_premultiplied(mix(0), mix(1), mix(2), mix(3));
                let texel = flat_texel
                    .unwrap_or_else(|| texel(self.texture, a.uv + (b.uv - a.uv) * of_b + (c.uv - a.uv) * of_c));
                *pixel = blend(*pixel, tint(texel, colour));
            }
        }
    }
}

fn texel(texture: &ColorImage, uv: Pos2) -> Color32 {
    let [width, height] = texture.resolution();
    let (x, y) = ((uv.x * width as f32) as usize, (uv.y * height as f32) as usize);
    texture.pixels()[y.min(height - 1) * width + x.min(width - 1)]
}

#[inline(always)]
fn scale(channel: u8, factor: u8) -> u8 {
    ((channel as u32 * factor as u32 + 127) / 255) as u8
}

#[inline(always)]
fn tint(texel: Color32, colour: Color32) -> Color32 {
    let ([r, g, b, a], by) = (texel.to_array(), colour.to_array());
    Color32::from_rgba_premultiplied(scale(r, by[0]), scale(g, by[1]), scale(b, by[2]), scale(a, by[3]))
}

/// Lays a premultiplied colour over a pixel.
#[inline(always)]
fn blend(pixel: u32, colour: Color32) -> u32 {
    let [r, g, b, a] = colour.to_array();
    if a == u8::MAX {
        return (r as u32) << 16 | (g as u32) << 8 | b as u32;
    }
    let over = |top: u8, shift: u32| (top.saturating_add(scale((pixel >> shift) as u8, u8::MAX - a)) as u32) << shift;
    over(r, 16) | over(g, 8) | over(b, 0)
}

fn fill(pixels: &mut [u32], colour: Color32) {
    match colour.a() {
        u8::MAX => pixels.fill(blend(0, colour)),
        _ => pixels.iter_mut().for_each(|pixel| *pixel = blend(*pixel, colour)),
    }
}

#[cfg(test)]
mod tests {
    use egui::{Mesh, TextureOptions, epaint::ImageDelta, pos2};

    use super::*;

    fn painted(mesh: Mesh, clip_rect: Rect, texture: ColorImage) -> Vec<u32> {
        let (mut rasteriser, mut changes) = (Rasteriser::default(), TexturesDelta::default());
        changes.push(mesh.texture_id, ImageDelta::full(texture, TextureOptions::NEAREST));
        rasteriser.update_textures(&mut changes);
        rasteriser.paint(&[ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }], [4, 4], 1.0).pixels
    }

    #[test]
    fn triangles_that_share_an_edge_cover_each_pixel_once() {
        let mut mesh = Mesh::default();
        for corner in [pos2(-9.0, -9.0), pos2(9.0, -9.0), pos2(9.0, 9.0), pos2(-9.0, 9.0)] {
            mesh.colored_vertex(corner, Color32::from_rgba_premultiplied(0, 0, 100, 100));
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(0, 2, 3);
        assert_eq!(painted(mesh, Rect::EVERYTHING, ColorImage::filled([1, 1], Color32::WHITE)), [100; 16]);
    }

    #[test]
    fn an_image_is_copied_pixel_for_pixel_inside_the_clip() {
        let image = ColorImage::new([2, 2], [1, 2, 3, 4].map(|blue| Color32::from_rgb(0, 0, blue)).to_vec());
        let mut mesh = Mesh::default();
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        mesh.add_rect_with_uv(Rect::from_min_max(pos2(1.0, 1.0), pos2(3.0, 3.0)), whole, Color32::WHITE);
        let pixels = painted(mesh, Rect::everything_right_of(2.0), image);
        assert_eq!(pixels, [0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 4, 0, 0, 0, 0, 0]);
    }
}
