//! A diagnostic as a terminal shows it: the user's line, marked, and the repair.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Diagnostic, Language, Severity};

impl Diagnostic {
    /// The message with its source line, as plain text.
    pub fn render(&self, language: Language) -> String {
        self.render_with(language, &Renderer::plain())
    }

    pub(crate) fn render_with(&self, language: Language, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR.with_name(language.pick("Fehler", "error")),
            Severity::Unsupported => Level::ERROR.with_name(language.pick("Nicht unterstützt", "unsupported")),
            Severity::Warning => Level::WARNING.with_name(language.pick("Warnung", "warning")),
        };
        let snippet = Snippet::source(self.place.file.text())
            .path(self.file())
            .annotation(AnnotationKind::Primary.span(self.place.range.clone()));
        let help = self.help(language).map(|help| Level::HELP.with_name(language.pick("Tipp", "help")).message(help));
        renderer.render(&[level.primary_title(self.message(language)).id(self.code()).element(snippet).elements(help)])
    }
}
