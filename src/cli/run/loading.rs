//! Finds the program and the territory that a command names.

use std::path::Path;

use crate::cli::Console;
use crate::cli::classpath::Classpath;
use crate::diagnostic::{Diagnostic, harmless, text};
use crate::run::{BuiltIn, Program, Report};
use crate::source::Disk;
use crate::source::names::stem_before;
use crate::territory::Territory;

/// The program, which also carries the territory's warnings, and the territory. Or why the run cannot start.
pub(in crate::cli) fn load(
    program: &Path,
    territory: Option<&Path>,
    classpath: &Classpath,
) -> Result<(Program, Territory), Box<Report>> {
    let built_in = BuiltIn::named(program);
    let (territory, mut warnings) = load_territory(program, territory, built_in).map_err(Report::bad_territory)?;
    let compiled = match (built_in, BuiltIn::misspelt(program)) {
        (Some(built_in), _) => Ok(built_in.program()),
        (None, Some(error)) if !program.exists() => Err(vec![error]),
        _ => Program::compile(program, &classpath.folders, &Disk),
    };
    match compiled {
        Ok(mut program) => {
            program.warnings.append(&mut warnings);
            Ok((program, territory))
        }
        Err(diagnostics) => Err(Report::not_started(territory, [diagnostics, warnings].concat()).into()),
    }
}

fn load_territory(
    program: &Path,
    territory: Option<&Path>,
    built_in: Option<&BuiltIn>,
) -> Result<(Territory, Vec<Diagnostic>), Diagnostic> {
    let beside = || built_in.is_none().then(|| Territory::file_beside(program, &Disk)).flatten();
    match territory.map(Path::to_owned).or_else(beside) {
        Some(path) => {
            log::debug!("territory: {path:?}");
            Territory::read_from(&path, &Disk)
        }
        None => Ok((built_in.map(BuiltIn::territory).unwrap_or_default(), Vec::new())),
    }
}

/// Says which territory a program runs on that was given none.
pub(in crate::cli) fn name_territory(program: &Path, territory: Option<&Path>, console: &Console) {
    if territory.is_some() || BuiltIn::named(program).is_some() {
        return;
    }
    let (name, expected) = (program.display(), program.with_extension("ter"));
    let expected = expected.display();
    let note = match Territory::file_beside(program, &Disk) {
        Some(used) => {
            let used = used.strip_prefix(".").unwrap_or(&used).display();
            text!("Territorium: `{used}`", "Territory: `{used}`")
        }
        // Ordinary Java has no use for one.
        None if stem_before(program, ".java").is_some() => return,
        None => {
            let offer = Territory::only_file_beside(program, &Disk).map(|other| {
                let other = other.strip_prefix(".").unwrap_or(&other).display();
                text!(
                    " Im Ordner liegt `{other}`; nenne es nach `{name}`, um es zu benutzen.",
                    " The folder has `{other}`; name it after `{name}` to use it."
                )
            });
            let offer = offer.unwrap_or_default();
            text!(
                "Territorium: das leere, denn `{expected}` gibt es nicht.{offer}",
                "Territory: the empty one, since there is no `{expected}`.{offer}"; offer
            )
        }
    };
    console.print_styled_error(harmless(note.get(console.language)));
}

/// `hamster run` with these words, as it would be typed.
pub(in crate::cli) fn run_command(words: &[&Path]) -> String {
    let word = |word: &&Path| match word.display().to_string() {
        name if name.contains(' ') => format!("\"{name}\""),
        name => name,
    };
    format!("hamster run {}", words.iter().map(word).collect::<Vec<_>>().join(" "))
}
