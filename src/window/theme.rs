//! Colours, fonts and spacing, light and dark.

use std::sync::Arc;

use egui::epaint::text::{FontTweak, VariationCoords};
use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Shadow, Stroke,
    Style, TextStyle, Theme, Ui, vec2,
};

use super::Preferences;
use crate::Language;

pub(crate) const RADIUS: CornerRadius = CornerRadius::same(7);
const HEADING: &str = "heading";

/// Every colour of the window, named by its use.
pub(crate) struct Palette {
    /// Behind the territory and around the panes.
    pub backdrop: Color32,
    pub pane: Color32,
    pub border: Color32,
    pub control: Color32,
    pub hover: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    /// Text on `accent`, `success` or `error`.
    pub on_accent: Color32,
    pub selection: Color32,
    pub success: Color32,
    pub warning: Color32,
    pub error: Color32,
    pub success_fill: Color32,
    /// Also behind the line that runs next.
    pub warning_fill: Color32,
    /// Also behind the line that failed.
    pub error_fill: Color32,
    pub keyword: Color32,
    pub type_name: Color32,
    /// The hamster's own commands.
    pub command: Color32,
    pub string: Color32,
    pub number: Color32,
    pub comment: Color32,
}

const fn rgb(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

const LIGHT: Palette = Palette {
    backdrop: rgb(0xf5f2ea),
    pane: rgb(0xffffff),
    border: rgb(0xddd8cc),
    control: rgb(0xf0ede5),
    hover: rgb(0xe4e0d5),
    text: rgb(0x24272c),
    weak: rgb(0x6b6c70),
    accent: rgb(0x2563d4),
    on_accent: rgb(0xffffff),
    selection: rgb(0xcfe0fb),
    success: rgb(0x1d7f45),
    warning: rgb(0x9a6400),
    error: rgb(0xc62f2a),
    success_fill: rgb(0xdff3e4),
    warning_fill: rgb(0xfff0b8),
    error_fill: rgb(0xfde0dc),
    keyword: rgb(0x8a2fb3),
    type_name: rgb(0x0b7285),
    command: rgb(0x1a56c4),
    string: rgb(0x23762f),
    number: rgb(0xb34d00),
    comment: rgb(0x74787f),
};

const DARK: Palette = Palette {
    backdrop: rgb(0x17191e),
    pane: rgb(0x20232a),
    border: rgb(0x363a44),
    control: rgb(0x2d313a),
    hover: rgb(0x3b404c),
    text: rgb(0xe6e7ea),
    weak: rgb(0x9ca1ab),
    accent: rgb(0x6ea4ff),
    on_accent: rgb(0x11141a),
    selection: rgb(0x2c4470),
    success: rgb(0x5fcf8a),
    warning: rgb(0xf0bd4f),
    error: rgb(0xff8177),
    success_fill: rgb(0x1d3a2a),
    warning_fill: rgb(0x463c1b),
    error_fill: rgb(0x4b2627),
    keyword: rgb(0xd59bf6),
    type_name: rgb(0x63d0dd),
    command: rgb(0x8ab8ff),
    string: rgb(0x9ad68c),
    number: rgb(0xf6ab6b),
    comment: rgb(0x8d939e),
};

/// The user's choices, at hand wherever there is a `Ui`.
pub(crate) trait Themed {
    fn palette(&self) -> &'static Palette;

    fn language(&self) -> Language;

    /// The German or the English wording.
    fn say<T>(&self, german: T, english: T) -> T {
        self.language().pick(german, english)
    }
}

impl Themed for Ui {
    fn palette(&self) -> &'static Palette {
        if self.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    fn language(&self) -> Language {
        Preferences::of(self.ctx()).language
    }
}

/// The semibold face, for headings and the main button.
pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(HEADING.into()))
}

/// The frame of a toolbar or a pane.
pub(crate) fn pane(ui: &Ui) -> Frame {
    Frame::new().fill(ui.palette().pane).inner_margin(Margin::symmetric(12, 8))
}

/// Gives a context its fonts and styles. They hold from its next frame on.
pub(crate) fn install(context: &Context) {
    context.set_fonts(fonts());
    context.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    Preferences::of(context).apply(context);
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let faces = [
        ("text", inter(430.0)),
        (HEADING, inter(620.0)),
        ("code", FontData::from_static(epaint_default_fonts::HACK_REGULAR)),
    ];
    let families = [
        (FontFamily::Proportional, ["text", "code"]),
        (FontFamily::Monospace, ["code", "text"]),
        (FontFamily::Name(HEADING.into()), [HEADING, "code"]),
    ];
    FontDefinitions {
        font_data: faces.map(|(name, face)| (name.to_owned(), Arc::new(face))).into(),
        families: families.map(|(family, names)| (family, names.map(String::from).into())).into(),
    }
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Monospace, FontId::monospace(14.0)),
        (TextStyle::Heading, bold(20.0)),
    ]
    .into();
    // Fading a dialog in blends the whole window many times, which a slow computer shows as stuttering.
    style.animation_time = 0.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(36.0, 26.0);
    spacing.menu_margin = Margin::same(10);
    spacing.window_margin = Margin::same(14);
    spacing.slider_rail_height = 5.0;
    spacing.icon_width = 16.0;
    spacing.scroll = ScrollStyle { dormant_handle_opacity: 0.35, floating_width: 4.0, ..ScrollStyle::floating() };
    spacing.scroll.kinetic.rubber_band = false;
    spacing.scroll.fade.strength = 0.0;

    let (visuals, border) = (&mut style.visuals, Stroke::new(1.0, palette.border));
    let widget = |fill, bg_stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke,
        corner_radius: RADIUS,
        fg_stroke: Stroke::new(1.5, palette.text),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(palette.pane, border);
    visuals.widgets.inactive = WidgetVisuals { bg_fill: palette.hover, ..widget(palette.control, Stroke::NONE) };
    visuals.widgets.hovered = widget(palette.hover, Stroke::NONE);
    visuals.widgets.active = widget(palette.selection, Stroke::NONE);
    visuals.widgets.open = widget(palette.hover, Stroke::NONE);
    visuals.selection.bg_fill = palette.selection;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.weak_text_color = Some(palette.weak);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.error;
    visuals.panel_fill = palette.pane;
    visuals.window_fill = palette.pane;
    visuals.window_stroke = border;
    visuals.faint_bg_color = palette.control;
    visuals.extreme_bg_color = palette.backdrop;
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.popup_shadow = Shadow { offset: [0, 3], blur: 10, spread: 0, color: Color32::from_black_alpha(40) };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
}

/// Runs views without a display, in this theme.
#[cfg(test)]
pub(crate) fn harness<State>(
    size: egui::Vec2,
    state: State,
    mut show: impl FnMut(&mut Ui, &mut State) + 'static,
) -> egui_kittest::Harness<'static, State> {
    let mut has_fonts = false;
    let frame = move |ui: &mut Ui, state: &mut State| {
        if std::mem::replace(&mut has_fonts, true) { show(ui, state) } else { install(ui.ctx()) }
    };
    let mut harness = egui_kittest::Harness::builder().with_size(size).with_step_dt(0.05).build_ui_state(frame, state);
    harness.run_steps(2);
    harness
}
