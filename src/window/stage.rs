//! The territory in a window: it fits, zooms and pans, and its hamsters glide from tile to tile.

use egui::{
    Align, Color32, ColorImage, CursorIcon, Layout, PointerButton, Pos2, Rect, Response, RichText, Sense,
    TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, emath::GuiRounding, pos2, vec2,
};

use super::icons::{self, Icon};
use super::theme::{self, Themed};
use super::widgets::is_cramped;
use crate::render::{self, Canvas, Mark, Picture, Rgb, Scheme, Stride, Viewport};
use crate::workbench::camera::Camera;
use crate::{Position, Territory};

/// The height of the strip below the territory, in points.
const FOOTER: f32 = 42.0;
const CRAMPED_FOOTER: f32 = 32.0;
const MOST_MOUTHS_LISTED: usize = 10;

/// What a stage shows besides the territory.
#[derive(Clone, Copy, Default)]
pub(crate) struct Props<'a> {
    pub marks: &'a [(Position, Mark)],
    /// With a trail, the stage has a button that shows it.
    pub trail: Option<&'a [Stride]>,
    /// How long a hamster takes for an action; at 0 it jumps.
    pub glide_seconds: f32,
    /// Leaves the primary and secondary buttons to the caller. The middle one still pans.
    pub is_editing: bool,
}

#[derive(Default)]
pub(crate) struct Stage {
    camera: Camera,
    shows_trail: bool,
    is_gliding: bool,
    canvas: Canvas,
    texture: Option<TextureHandle>,
}

/// A stage as it was laid out in this frame.
pub(crate) struct Shown {
    pub response: Response,
    /// The grid in points, including what is out of sight.
    grid: Rect,
    tile: f32,
}

impl Shown {
    /// The tile at a place on the screen.
    pub fn tile_at(&self, point: Pos2) -> Option<Position> {
        let at = (point - self.grid.min) / self.tile;
        let is_inside = self.response.rect.contains(point) && self.grid.shrink(0.01).contains(point);
        is_inside.then(|| Position::new(at.y as i32, at.x as i32))
    }

    /// Where a tile is on the screen.
    pub fn area_of(&self, tile: Position) -> Rect {
        let corner = self.grid.min + vec2(tile.column as f32, tile.row as f32) * self.tile;
        Rect::from_min_size(corner, Vec2::splat(self.tile))
    }
}

impl Stage {
    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut Ui, territory: &Territory, props: Props) -> Shown {
        let (whole, scale) = (ui.available_rect_before_wrap(), ui.pixels_per_point());
        ui.painter().rect_filled(whole, 0.0, ui.palette().backdrop);
        let footer_height = if is_cramped(ui) { CRAMPED_FOOTER } else { FOOTER };
        let area = Rect::from_min_size(whole.min, (whole.size() - vec2(0.0, footer_height)).max(Vec2::splat(8.0)));
        let area = area.round_to_pixels(scale);
        let (response, name) = (ui.allocate_rect(area, Sense::CLICK | Sense::DRAG), ui.say("Territorium", "Territory"));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name));

        self.camera.aim(territory, area.size().into());
        self.steer(ui, &response, props.is_editing);
        self.glide(ui, territory, props.glide_seconds);
        let view = self.camera.viewport(scale);
        self.paint(ui, area, territory, props, view);

        let (extent, tile) = (vec2(territory.columns() as f32, territory.rows() as f32), view.tile / scale);
        let grid = Rect::from_min_size(area.min + Vec2::from(view.origin) / scale, extent * tile);
        let shown = Shown { response, grid, tile };
        let footer = Rect::from_min_max(area.left_bottom(), whole.max).shrink2(vec2(12.0, 0.0));
        let mut footer = ui.new_child(UiBuilder::new().max_rect(footer).layout(Layout::right_to_left(Align::Center)));
        self.buttons(&mut footer, props.trail.is_some());
        footer.with_layout(Layout::left_to_right(Align::Center), |ui| legend(ui, territory, &shown));
        shown
    }

    fn steer(&mut self, ui: &Ui, response: &Response, is_editing: bool) {
        if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
            if factor != 1.0 {
                self.camera.zoom(factor, (pointer - response.rect.min).into());
            }
        }
        if response.dragged_by(PointerButton::Middle) || response.dragged() && !is_editing {
            ui.set_cursor_icon(CursorIcon::Grabbing);
            self.camera.pan(response.drag_delta().into());
        }
    }

    fn glide(&mut self, ui: &Ui, territory: &Territory, seconds: f32) {
        // After a rest, the time since the last frame says nothing about the movement.
        let elapsed = ui.input(|input| if self.is_gliding { input.unstable_dt } else { input.predicted_dt });
        self.is_gliding = self.camera.glide(territory, elapsed, seconds);
        if self.is_gliding {
            ui.request_repaint();
        }
    }

    fn paint(&mut self, ui: &Ui, area: Rect, territory: &Territory, props: Props, view: Viewport) {
        let (trail, scheme) = (if self.shows_trail { props.trail.unwrap_or_default() } else { &[] }, scheme(ui));
        let (poses, marks) = (self.camera.poses().to_vec(), props.marks.to_vec());
        if self.canvas.refresh(Picture { territory, poses, marks, trail, scheme }, view) {
            let pixels = self.canvas.pixels().iter().map(|&colour| colour32(Rgb(colour))).collect();
            let image = ColorImage::new(view.size.map(|side| side as usize), pixels);
            self.texture = Some(ui.load_texture("stage", image, TextureOptions::NEAREST));
        }
        if let Some(texture) = &self.texture {
            ui.painter().image(texture.id(), area, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, has_trail: bool) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let before = (self.camera.viewport(1.0), self.shows_trail);
        if icons::button(ui, Icon::Fit, ui.say("Ganzes Territorium zeigen", "Show the whole territory")).clicked() {
            self.camera.fit();
        }
        if icons::button(ui, Icon::ZoomIn, ui.say("Vergrößern (Mausrad)", "Zoom in (mouse wheel)")).clicked() {
            self.camera.zoom_in();
        }
        if icons::button(ui, Icon::ZoomOut, ui.say("Verkleinern (Mausrad)", "Zoom out (mouse wheel)")).clicked() {
            self.camera.zoom_out();
        }
        if has_trail
            && icons::toggle(ui, Icon::Trail, ui.say("Spur zeigen", "Show the trail"), self.shows_trail).clicked()
        {
            self.shows_trail = !self.shows_trail;
        }
        if before != (self.camera.viewport(1.0), self.shows_trail) {
            ui.request_repaint();
        }
    }
}

/// What the hamsters have in their mouths, and what lies on the tile under the pointer.
fn legend(ui: &mut Ui, territory: &Territory, shown: &Shown) {
    ui.shrink_clip_rect(ui.available_rect_before_wrap().expand(2.0));
    ui.spacing_mut().item_spacing.x = 4.0;
    let is_wide = ui.available_width() > 330.0;
    ui.weak(if is_wide { ui.say("Körner im Maul", "Grains in the mouth") } else { ui.say("Maul", "Mouth") });
    for hamster in territory.hamsters().iter().take(MOST_MOUTHS_LISTED) {
        ui.add_space(4.0);
        swatch(ui, hamster.colour);
        ui.label(RichText::new(hamster.grains.to_string()).font(theme::bold(15.0)));
    }
    let Some(tile) = shown.response.hover_pos().and_then(|point| shown.tile_at(point)) else { return };
    let content = match territory.grains_at(tile) {
        _ if territory.is_wall(tile) => ui.say("Mauer", "wall").to_owned(),
        1 => ui.say("1 Korn", "1 grain").to_owned(),
        count => format!("{count} {}", ui.say("Körner", "grains")),
    };
    let (row, column) = ui.say(("Reihe", "Spalte"), ("Row", "column"));
    ui.add_space(6.0);
    ui.weak(format!("{row} {}, {column} {}: {content}", tile.row, tile.column));
}

/// A dot in a hamster's colour.
pub(super) fn swatch(ui: &mut Ui, colour: crate::Colour) {
    let (_, area) = ui.allocate_space(Vec2::splat(12.0));
    ui.painter().circle(area.center(), 5.5, colour32(render::jumper(colour)), (1.0, ui.palette().weak));
}

pub(super) fn colour32(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub(super) fn scheme(ui: &Ui) -> Scheme {
    Scheme::on_screen(ui.visuals().dark_mode)
}

#[cfg(test)]
mod tests {
    use egui::Event;
    use egui_kittest::Harness;

    use super::*;

    const POINTER: Pos2 = pos2(300.0, 200.0);

    struct Probe {
        stage: Stage,
        territory: Territory,
        shown: Option<Shown>,
    }

    fn open(side: usize) -> Harness<'static, Probe> {
        let probe = Probe { stage: Stage::default(), territory: Territory::empty(side, side), shown: None };
        theme::harness(vec2(600.0, 500.0), probe, |ui, probe| {
            let props = Props { glide_seconds: 0.5, ..Props::default() };
            probe.shown = Some(probe.stage.show(ui, &probe.territory, props));
        })
    }

    fn under_pointer(screen: &Harness<Probe>) -> (Position, f32) {
        let shown = screen.state().shown.as_ref().unwrap();
        (shown.tile_at(POINTER).unwrap(), shown.tile)
    }

    #[test]
    fn the_largest_territory_fits_and_zooms_around_the_pointer() {
        let mut screen = open(1000);
        let shown = screen.state().shown.as_ref().unwrap();
        assert!(shown.response.rect.contains_rect(shown.grid));
        let (before, _) = under_pointer(&screen);
        screen.hover_at(POINTER);
        screen.event(Event::Zoom(100.0));
        screen.run_steps(2);
        let (after, side) = under_pointer(&screen);
        assert!(side > 30.0 && after.row.abs_diff(before.row) <= 3 && after.column.abs_diff(before.column) <= 3);
    }

    #[test]
    fn a_hamster_glides_to_the_next_tile_but_jumps_to_a_far_one() {
        let mut screen = open(10);
        screen.state_mut().territory.act(0, crate::territory::Action::Vor).unwrap();
        screen.run_steps(2);
        assert!((0.1..0.9).contains(&screen.state().stage.camera.poses()[0].column));
        screen.state_mut().territory.place_hamster(Position::new(8, 8), crate::Direction::East, 0);
        screen.step();
        assert_eq!(screen.state().stage.camera.poses()[0].column, 8.0);
    }
}
