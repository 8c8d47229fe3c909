//! Paints a diagram's scene, with scrolling and zoom.

use egui::{Color32, FontId, Painter, Pos2, Rect, Role, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo};
use egui::{CursorIcon, Vec2, pos2, vec2};

use super::icons::{self, Icon};
use super::theme::Themed;
use crate::render::diagram::{Diagram, FONT_SIZE, Frame, Item, Pen, Point, Tint};

/// Few, since each size of text takes room in the fonts' atlas.
const SCALES: [f32; 10] = [0.3, 0.4, 0.5, 0.625, 0.75, 0.875, 1.0, 1.25, 1.5, 2.0];
/// A diagram is made no smaller than this to fit, so that it can be read. The rest is reached by scrolling.
const LEAST_FITTING_SCALE: f32 = 0.75;

/// A diagram with what lies over it.
pub(super) struct Figure<'a> {
    /// For screen readers.
    pub name: &'a str,
    /// What a click on a part does.
    pub hint: &'a str,
    pub diagram: &'a Diagram,
    pub marks: &'a [Item],
    /// Is scrolled into view whenever it changes.
    pub focus: Option<Frame>,
}

#[derive(Default)]
pub(super) struct DiagramCanvas {
    /// A place in [`SCALES`]. Without one, the diagram's width is fitted.
    chosen_scale: Option<usize>,
    followed: Option<Frame>,
}

impl DiagramCanvas {
    /// Fills the rest of `ui`, and gives the point of the diagram that was clicked.
    pub fn show(&mut self, ui: &mut Ui, figure: &Figure) -> Option<Point> {
        let (room, size) = (ui.available_rect_before_wrap(), Vec2::from(figure.diagram.size));
        let fitting = (room.width() / size.x).clamp(LEAST_FITTING_SCALE, 1.0);
        let step = self.chosen_scale.or(SCALES.iter().rposition(|&scale| scale <= fitting)).unwrap_or_default();
        let (scale, is_dark) = (SCALES[step], ui.visuals().dark_mode);
        ui.painter().rect_filled(room, 0, colour(Tint::Paper, is_dark));

        let scroll = ScrollArea::both().id_salt(figure.name).auto_shrink(false).min_scrolled_height(0.0);
        let shown = scroll.animated(false).show(ui, |ui| {
            let (area, response) = ui.allocate_exact_size(size * scale, Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, figure.name));
            let easel = Easel { painter: ui.painter(), origin: area.min, scale, is_dark };
            figure.diagram.items.iter().chain(figure.marks).for_each(|item| easel.paint(item));
            if std::mem::replace(&mut self.followed, figure.focus) != figure.focus
                && let Some(focus) = figure.focus
            {
                // Of a part that is larger than the view, the start matters.
                let part = easel.rect(focus).expand(16.0);
                let start = Rect::from_min_size(part.min, part.size().min(room.size()));
                ui.scroll_to_rect_animation(start, None, egui::style::ScrollAnimation::none());
            }
            let is_on_part = |at: Pos2| figure.diagram.part_at(((at - area.min) / scale).into()).is_some();
            if response.hover_pos().is_some_and(is_on_part) {
                response.clone().on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(figure.hint);
            }
            let point = response.interact_pointer_pos().filter(|_| response.clicked())?;
            Some(((point - area.min) / scale).into())
        });
        self.zoom_buttons(ui, room, step);
        shown.inner
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, room: Rect, step: usize) {
        let corner = Rect::from_min_size(room.right_bottom() - vec2(78.0, 44.0), vec2(64.0, 32.0));
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(corner).layout(layout));
        ui.painter().rect_filled(corner, 6, ui.palette().control);
        ui.spacing_mut().item_spacing.x = 0.0;
        let (smaller, larger) =
            ui.say(("Diagramm verkleinern", "Diagramm vergrößern"), ("Shrink the diagram", "Enlarge the diagram"));
        if icons::button(&mut ui, Icon::ZoomOut, smaller).clicked() {
            self.chosen_scale = Some(step.saturating_sub(1));
        }
        if icons::button(&mut ui, Icon::ZoomIn, larger).clicked() {
            self.chosen_scale = Some((step + 1).min(SCALES.len() - 1));
        }
    }
}

fn colour(tint: Tint, is_dark: bool) -> Color32 {
    let [red, green, blue] = tint.rgb(is_dark).0;
    Color32::from_rgb(red, green, blue)
}

struct Easel<'a> {
    painter: &'a Painter,
    origin: Pos2,
    scale: f32,
    is_dark: bool,
}

impl Easel<'_> {
    fn point(&self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.scale
    }

    fn points(&self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.point(point)).collect()
    }

    fn rect(&self, frame: Frame) -> Rect {
        Rect::from_min_max(self.point([frame.left, frame.top]), self.point([frame.right, frame.bottom]))
    }

    fn stroke(&self, pen: Option<Pen>) -> Stroke {
        pen.map_or(Stroke::NONE, |pen| Stroke::new(pen.width * self.scale, colour(pen.tint, self.is_dark)))
    }

    fn paint(&self, item: &Item) {
        let (painter, area) = (self.painter, self.rect(item.bounds()));
        if !painter.clip_rect().intersects(area.expand(4.0)) {
            return;
        }
        match item {
            Item::Rectangle { radius, fill, edge, .. } => {
                let fill = fill.map_or(Color32::TRANSPARENT, |tint| colour(tint, self.is_dark));
                painter.rect(area, radius * self.scale, fill, self.stroke(*edge), StrokeKind::Middle);
            }
            Item::Polygon { corners, fill, edge } => {
                let fill = colour(*fill, self.is_dark);
                painter.add(Shape::convex_polygon(self.points(corners), fill, self.stroke(*edge)));
            }
            Item::Line { points, pen, is_dashed: false } => {
                painter.line(self.points(points), self.stroke(Some(*pen)));
            }
            Item::Line { points, pen, is_dashed: true } => {
                let stroke = self.stroke(Some(*pen));
                painter.extend(Shape::dashed_line(&self.points(points), stroke, 6.0 * self.scale, 4.0 * self.scale));
            }
            Item::Text { text, ink, is_bold, .. } => {
                let ink = colour(*ink, self.is_dark);
                let galley = painter.layout_no_wrap(text.clone(), FontId::monospace(FONT_SIZE * self.scale), ink);
                let corner = pos2(area.left(), area.center().y - galley.size().y / 2.0);
                // The monospaced font has no bold face, so such text is set twice.
                if *is_bold {
                    painter.galley(corner + vec2(0.6 * self.scale, 0.0), galley.clone(), ink);
                }
                painter.galley(corner, galley, ink);
            }
        }
    }
}
