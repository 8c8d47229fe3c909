//! The size and place at which the window opens.

use egui::{Vec2, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowAttributes;

use crate::workbench::storage::WindowState;

/// In points, like the next two.
const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);
const LEAST_SIZE: Vec2 = vec2(640.0, 400.0);
/// Room for the frame, the title bar and a task bar, whose sizes winit does not tell.
const SURROUNDINGS: Vec2 = vec2(40.0, 140.0);

#[derive(Debug, PartialEq)]
pub(super) struct Placement {
    /// In pixels. For a window that fills the screen, it is the size to go back to.
    pub size: [u32; 2],
    pub fills_screen: bool,
    least_points: Vec2,
    corner: Option<PhysicalPosition<i32>>,
}

impl Placement {
    /// As it was `last` time, as far as that fits the screen.
    pub fn on(event_loop: &ActiveEventLoop, chosen_scale: Option<f32>, last: Option<WindowState>) -> Self {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 1) else {
            return Self::within(Vec2::INFINITY, chosen_scale.unwrap_or(1.0), None);
        };
        let (origin, screen) = (monitor.position(), monitor.size());
        let scale = chosen_scale.unwrap_or(monitor.scale_factor() as f32);
        let placement = Self::within(vec2(screen.width as f32, screen.height as f32), scale, last);
        let spare = |screen: u32, window: u32| screen.saturating_sub(window) as i32;
        // Above the middle, as task bars are mostly at the bottom.
        let (left, top) = (spare(screen.width, placement.size[0]) / 2, spare(screen.height, placement.size[1]) / 4);
        Self { corner: Some(PhysicalPosition::new(origin.x + left, origin.y + top)), ..placement }
    }

    fn within(screen_pixels: Vec2, scale: f32, last: Option<WindowState>) -> Self {
        let room = (screen_pixels / scale - SURROUNDINGS).max(LEAST_SIZE / 2.0);
        let points = last.map_or(USUAL_SIZE, |last| LEAST_SIZE.max(last.size.into())).min(room);
        Self {
            size: [points.x, points.y].map(|side| (side * scale).round() as u32),
            fills_screen: last.map_or(points != USUAL_SIZE, |last| last.is_maximised),
            least_points: LEAST_SIZE.min(room),
            corner: None,
        }
    }

    pub fn apply(&self, attributes: WindowAttributes) -> WindowAttributes {
        let attributes = attributes
            .with_inner_size(PhysicalSize::<u32>::from(self.size))
            .with_min_inner_size(LogicalSize::new(self.least_points.x, self.least_points.y));
        match self.corner {
            Some(corner) => attributes.with_position(corner),
            None => attributes,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_the_screens_of_school_computers() {
        let on = |width, height, scale| {
            let placement = Placement::within(vec2(width, height), scale, None);
            (placement.size, placement.fills_screen)
        };
        assert_eq!(on(1920.0, 1080.0, 1.0), ([1280, 720], false));
        assert_eq!(on(1920.0, 1080.0, 1.25), ([1600, 900], false));
        assert_eq!(on(1920.0, 1080.0, 1.5), ([1860, 870], true));
        assert_eq!(on(1366.0, 768.0, 1.0), ([1280, 628], true));
        assert_eq!(on(1024.0, 768.0, 1.0), ([984, 628], true));
    }

    #[test]
    fn the_last_size_comes_back_as_far_as_it_makes_sense() {
        let after =
            |size| Placement::within(vec2(1920.0, 1080.0), 1.0, Some(WindowState { size, is_maximised: false }));
        assert_eq!(after([900.0, 500.0]).size, [900, 500]);
        assert_eq!(after([9000.0, f32::NAN]).size, [1880, 400]);
    }
}
