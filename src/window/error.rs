//! Why no window could be opened.

use std::fmt;

use crate::Language;
use crate::diagnostic::{Text, text};

/// The libraries that a window loads on Linux, with their packages on Debian and on Fedora.
const LIBRARIES: [[&str; 3]; 11] = [
    ["libX11.so", "libx11-6", "libX11"],
    ["libX11-xcb.so", "libx11-xcb1", "libX11-xcb"],
    ["libXcursor.so", "libxcursor1", "libXcursor"],
    ["libXext.so", "libxext6", "libXext"],
    ["libXfixes.so", "libxfixes3", "libXfixes"],
    ["libXi.so", "libxi6", "libXi"],
    ["libXrender.so", "libxrender1", "libXrender"],
    ["libxcb.so", "libxcb1", "libxcb"],
    ["libxcb-xkb.so", "libxcb-xkb1", "libxcb"],
    ["libxkbcommon.so", "libxkbcommon0", "libxkbcommon"],
    ["libxkbcommon-x11.so", "libxkbcommon-x11-0", "libxkbcommon-x11"],
];

/// No window could be opened, as on a machine without a display.
#[derive(Debug)]
pub struct WindowError {
    /// In the words of the system. They name the file of a library that failed to load.
    reason: String,
}

impl WindowError {
    pub(super) fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into() }
    }

    /// Names the way to do without a window.
    pub(crate) fn text(&self, instead: &str) -> Text {
        let reason = &self.reason;
        // The loader names the missing file first, also where another library needs it.
        let named = LIBRARIES.iter().filter_map(|library| Some((reason.find(library[0])?, library)));
        match named.min() {
            Some((_, [library, debian, fedora])) => text!(
                "Es lässt sich kein Fenster öffnen, da die Bibliothek {library} fehlt. Installiere das Paket \
                 `{debian}` (Debian, Ubuntu) oder `{fedora}` (Fedora).\nOhne Fenster geht es so: {instead}",
                "No window can be opened, since the library {library} is missing. Install the package \
                 `{debian}` (Debian, Ubuntu) or `{fedora}` (Fedora).\nThis runs without a window: {instead}"
            ),
            None => text!(
                "Es lässt sich kein Fenster öffnen, da kein Bildschirm (Display) erreichbar ist. \
                 Ohne Fenster geht es so: {instead}\nDas System meldet: {reason}",
                "No window can be opened, since there is no display. This runs without one: {instead}\n\
                 The system says: {reason}"
            ),
        }
    }
}

impl fmt::Display for WindowError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text("`Run::rust` or `Run::program`").get(Language::English))
    }
}

impl std::error::Error for WindowError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_library_that_the_loader_names_is_the_missing_one() {
        let error = WindowError::new("libXrender.so.1: cannot open shared object file; libXcursor.so: the same");
        assert!(error.to_string().contains("`libxrender1` (Debian, Ubuntu) or `libXrender` (Fedora)"), "{error}");
    }
}
