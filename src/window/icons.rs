//! Icons drawn as shapes, and the buttons that carry them.

use std::f32::consts::{PI, TAU};

use egui::{
    Color32, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::theme::{self, RADIUS, Themed};

const BUTTON_SIDE: f32 = 32.0;
const ICON_SIDE: f32 = 20.0;

/// Draws on a grid of 20 by 20.
pub(crate) struct Pen<'a> {
    painter: &'a Painter,
    area: Rect,
    colour: Color32,
}

impl Pen<'_> {
    fn unit(&self) -> f32 {
        self.area.width() / ICON_SIDE
    }

    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.area.min + vec2(x, y) * self.unit()
    }

    /// A line with round ends through the points.
    pub fn line(&self, points: &[(f32, f32)]) {
        let width = 1.8 * self.unit();
        self.painter.line(points.iter().map(|&point| self.at(point)).collect(), Stroke::new(width, self.colour));
        for &end in points.first().into_iter().chain(points.last()) {
            self.painter.circle_filled(self.at(end), width / 2.0, self.colour);
        }
    }

    /// A filled convex shape.
    pub fn fill(&self, points: &[(f32, f32)]) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::convex_polygon(points, self.colour, Stroke::NONE));
    }

    /// A filled rectangle with soft corners.
    pub fn block(&self, from: (f32, f32), to: (f32, f32)) {
        self.painter.rect_filled(Rect::from_two_pos(self.at(from), self.at(to)), 1.5 * self.unit(), self.colour);
    }

    pub fn dot(&self, centre: (f32, f32), radius: f32) {
        self.painter.circle_filled(self.at(centre), radius * self.unit(), self.colour);
    }

    /// A part of a circle. Angles run clockwise from the right.
    pub fn arc(&self, (x, y): (f32, f32), radius: f32, from: f32, to: f32) {
        let angles = (0..=24).map(|step| from + (to - from) * step as f32 / 24.0);
        self.line(&angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect::<Vec<_>>());
    }
}

/// Anything that can be drawn as an icon.
pub(crate) trait Drawing: Copy {
    fn draw(self, pen: &Pen);

    fn paint(self, painter: &Painter, area: Rect, colour: Color32) {
        self.draw(&Pen { painter, area, colour });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Play,
    Pause,
    Stop,
    Reset,
    ActionBack,
    ActionForward,
    LineBack,
    StepInto,
    StepOver,
    StepOut,
    OutputBack,
    OutputForward,
    Minute,
    ZoomIn,
    ZoomOut,
    Fit,
    Trail,
    Settings,
    Folded,
    Unfolded,
}

impl Drawing for Icon {
    fn draw(self, pen: &Pen) {
        match self {
            Icon::Play => pen.fill(&[(5.5, 3.0), (17.0, 10.0), (5.5, 17.0)]),
            Icon::Pause => [4.5, 11.5].into_iter().for_each(|x| pen.block((x, 3.5), (x + 4.0, 16.5))),
            Icon::Stop => pen.block((4.0, 4.0), (16.0, 16.0)),
            Icon::Reset => {
                pen.arc((10.0, 10.5), 6.5, -0.8 * PI, 0.85 * PI);
                pen.fill(&[(2.2, 2.6), (8.4, 8.2), (2.2, 9.0)]);
            }
            Icon::ActionBack => {
                pen.fill(&[(12.0, 4.0), (12.0, 16.0), (3.0, 10.0)]);
                pen.block((14.0, 4.0), (16.6, 16.0));
            }
            Icon::ActionForward => {
                pen.fill(&[(8.0, 4.0), (17.0, 10.0), (8.0, 16.0)]);
                pen.block((3.4, 4.0), (6.0, 16.0));
            }
            Icon::LineBack | Icon::StepOver => {
                let x = |x: f32| if self == Icon::StepOver { x } else { ICON_SIDE - x };
                pen.arc((10.0, 11.5), 7.0, -0.95 * PI, -0.05 * PI);
                pen.line(&[(x(17.6), 5.6), (x(17.2), 10.8), (x(12.2), 9.8)]);
                pen.dot((10.0, 15.5), 2.2);
            }
            Icon::StepInto | Icon::StepOut => {
                let (tip, barbs) = if self == Icon::StepInto { (11.5, 7.5) } else { (2.5, 6.5) };
                pen.line(&[(10.0, 2.5), (10.0, 11.5)]);
                pen.line(&[(6.0, barbs), (10.0, tip), (14.0, barbs)]);
                pen.dot((10.0, 16.5), 2.2);
            }
            Icon::OutputBack | Icon::OutputForward => {
                let x = |x: f32| if self == Icon::OutputForward { x } else { ICON_SIDE - x };
                pen.fill(&[(x(2.0), 5.0), (x(9.0), 10.0), (x(2.0), 15.0)]);
                [5.5, 10.0, 14.5].into_iter().for_each(|y| pen.line(&[(x(12.0), y), (x(18.0), y)]));
            }
            Icon::Minute => {
                pen.arc((10.0, 11.5), 6.5, 0.0, TAU);
                pen.line(&[(10.0, 11.5), (12.5, 8.5)]);
                pen.line(&[(8.0, 2.0), (12.0, 2.0)]);
            }
            Icon::ZoomOut => pen.line(&[(4.5, 10.0), (15.5, 10.0)]),
            Icon::ZoomIn => {
                Icon::ZoomOut.draw(pen);
                pen.line(&[(10.0, 4.5), (10.0, 15.5)]);
            }
            Icon::Fit => {
                for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                    pen.line(&[(2.5, 6.0), (6.0, 6.0), (6.0, 2.5)].map(|(dx, dy)| (10.0 + x * dx, 10.0 + y * dy)));
                }
            }
            Icon::Trail => {
                pen.line(&[(4.0, 16.0), (4.0, 10.0), (15.0, 10.0), (15.0, 5.0)]);
                pen.dot((4.0, 16.0), 2.0);
                pen.dot((15.0, 4.5), 2.8);
            }
            Icon::Settings => {
                [3.9, 5.2].into_iter().for_each(|radius| pen.arc((10.0, 10.0), radius, 0.0, TAU));
                for (sin, cos) in (0..8).map(|tooth| (tooth as f32 * TAU / 8.0).sin_cos()) {
                    let corners = [(5.0, -2.0), (8.4, -1.3), (8.4, 1.3), (5.0, 2.0)];
                    pen.fill(
                        &corners.map(|(out, side)| (10.0 + out * cos - side * sin, 10.0 + out * sin + side * cos)),
                    );
                }
            }
            Icon::Folded => pen.line(&[(8.0, 5.0), (13.0, 10.0), (8.0, 15.0)]),
            Icon::Unfolded => pen.line(&[(5.0, 8.0), (10.0, 13.0), (15.0, 8.0)]),
        }
    }
}

/// A square button. `name` is its tooltip, and what tests and screen readers call it.
pub(crate) fn button(ui: &mut Ui, icon: impl Drawing, name: &str) -> Response {
    toggle(ui, icon, name, false)
}

/// A square button that shows whether it is on.
pub(crate) fn toggle(ui: &mut Ui, icon: impl Drawing, name: &str, is_on: bool) -> Response {
    let (area, response) = allocate(ui, Vec2::splat(BUTTON_SIDE), name);
    let palette = ui.palette();
    if is_on || response.is_pointer_button_down_on() {
        ui.painter().rect_filled(area, RADIUS, palette.selection);
    } else if response.hovered() {
        ui.painter().rect_filled(area, RADIUS, palette.hover);
    }
    let colour = if is_on { palette.accent } else { palette.text };
    icon.paint(ui.painter(), Rect::from_center_size(area.center(), Vec2::splat(ICON_SIDE)), colour);
    response.on_hover_text(name).on_disabled_hover_text(name)
}

/// The filled button for the main thing to do, with its name beside the icon.
pub(crate) fn primary(ui: &mut Ui, icon: impl Drawing, name: &str, fill: Color32) -> Response {
    const LEAST_WIDTH: f32 = 118.0;
    let ink = ui.palette().on_accent;
    let label = ui.painter().layout_no_wrap(name.to_owned(), theme::bold(15.0), ink);
    let content = ICON_SIDE + 4.0 + label.size().x;
    let (area, response) = allocate(ui, vec2((content + 24.0).max(LEAST_WIDTH), BUTTON_SIDE), name);
    let fill = if response.hovered() { fill.lerp_to_gamma(ink, 0.15) } else { fill };
    ui.painter().rect_filled(area, RADIUS, fill);
    let left = area.center() - vec2(content / 2.0, 0.0);
    icon.paint(ui.painter(), Rect::from_center_size(left + vec2(8.0, 0.0), Vec2::splat(17.0)), ink);
    ui.painter().galley(left + vec2(ICON_SIDE + 2.0, -label.size().y / 2.0), label, ink);
    response
}

fn allocate(ui: &mut Ui, size: Vec2, name: &str) -> (Rect, Response) {
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    if response.has_focus() {
        ui.painter().rect_stroke(area, RADIUS, ui.visuals().selection.stroke, StrokeKind::Outside);
    }
    (area, response)
}
