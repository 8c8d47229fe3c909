//! From a file's path to bytecode or messages.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::check::{Checker, ClassFiles, Dialect, Outline, Trees};
use super::root::Root;
use super::syntax::{self, FileKind};
use super::{bytecode, codegen, picture, repairs};
use crate::diagnostic::{Diagnostic, Problem, Severity, catalogue, read_file};

use crate::source::{FileId, Files, Origin, SourceFile, Sources, Span, decode};
use crate::visual;

/// The passes recurse over the syntax tree, whose height the parser limits. Untouched stack costs no memory.
const STACK_BYTES: usize = 128 << 20;
const MOST_MESSAGES: usize = 50;
/// Warnings that do not concern a `.java` file, which the original simulator never runs.
const ABOUT_THE_ORIGINAL: [&str; 5] =
    ["comment-on-last-line", "hamster-needs-marker", "main-has-modifier", "own-start-or-stop", "unusual-space"];

#[derive(Default)]
pub(crate) struct Compilation {
    /// None after an error, and for a class file.
    pub program: Option<Arc<bytecode::Program>>,
    pub diagnostics: Vec<Diagnostic>,
    pub outline: Outline,
    /// As [`bytecode::Program::uses_hamster`], and also known for a program with errors.
    pub uses_hamster: bool,
    /// The user's files that were read for it, its own first.
    pub files: Vec<Arc<SourceFile>>,
}

catalogue! {
    other_kind(kind) {
        "Das ist ein {kind}-Programm. Dieser Simulator führt nur Java-Programme aus.",
        "This is a {kind} program. This simulator only runs Java programs."
    }
    unportable_name(name) {
        "Der Original-Simulator kann eine Datei namens `{name}` nicht ausführen.",
        "The original simulator cannot run a file called `{name}`.";
        help "Hier läuft sie. Dort beginnt ein Name mit einem Buchstaben, hat keine Leer- oder Satzzeichen und endet auf `.ham`.",
            "It runs here. There a name begins with a letter, has no spaces or punctuation, and ends in `.ham`."
    }
    unportable_encoding() {
        "Der Original-Simulator kann diese Datei nicht lesen: Sie ist als UTF-16 oder mit BOM gespeichert.",
        "The original simulator cannot read this file: it is saved as UTF-16 or with a byte-order mark.";
        help "Hier läuft sie. Speichere sie für das Original als ANSI.", "It runs here. For the original, save it as ANSI."
    }
}

/// Compiles a `.ham` or `.java` file with the classes that it uses. Nothing is written.
pub(crate) fn compile(path: &Path, classpath: &[PathBuf], files: &dyn Files) -> Compilation {
    match read_file(path, files) {
        Ok(bytes) => on_large_stack(|| compile_bytes(path, &bytes, ClassFiles::new(path, classpath, files))),
        Err(diagnostic) => Compilation { diagnostics: vec![diagnostic], ..Compilation::default() },
    }
}

pub(super) fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // A browser has no threads. There the whole module is linked with a large stack.
    if cfg!(target_family = "wasm") {
        return work();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            widen_heap();
            work()
        });
        thread.expect("the compiler gets its thread").join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// glibc grows a thread's heap by one page for each system call. After one large block has been freed it takes the
/// next from that heap, which so grows in one step.
fn widen_heap() {
    for _ in 0..2 {
        std::hint::black_box(Vec::<u8>::with_capacity(8 << 20));
    }
}

fn compile_bytes(path: &Path, bytes: &[u8], class_files: ClassFiles) -> Compilation {
    let text = decode(bytes);
    if visual::Kind::of(&text).is_some() {
        return picture::compile(path, &text);
    }
    let root = Root::of(path, &text);
    compile_source(&Arc::new(SourceFile::new(path, text)), &root, bytes, class_files)
}

/// `bytes` are those of the file.
pub(super) fn compile_source(
    source: &Arc<SourceFile>,
    root: &Root,
    bytes: &[u8],
    class_files: ClassFiles,
) -> Compilation {
    let (sources, file) = (Sources::from(source.clone()), FileId::default());
    let (start, dialect, kind) = (Span::new(file, 0..0), root.dialect, root.kind);
    if let FileKind::Other(language) = kind {
        let diagnostic = other_kind(language).at(start).unsupported().locate(&sources);
        return Compilation { diagnostics: vec![diagnostic], ..Compilation::default() };
    }
    let parsed = root.parse(file, source.text());
    let syntax_errors: Vec<_> = parsed.problems.iter().map(|problem| problem.span).collect();

    let trees = Trees::default();
    let mut checker = Checker::new(&trees, class_files.clone(), sources, dialect);
    let can_run = checker.check(parsed, kind);
    let uses_hamster = dialect == Dialect::Hamster || checker.names_hamster();
    let generated = can_run.then(|| {
        let room = checker.hand_over_budget();
        codegen::generate(&mut checker, room)
    });
    let is_too_large = matches!(generated, Some(None));
    let program =
        generated.flatten().filter(|_| checker.is_sound()).map(|code| bytecode::Program { uses_hamster, ..code });
    let outline = if program.is_some() { checker.outline() } else { Outline::default() };
    let (mut problems, sources) = checker.into_problems();
    if is_too_large {
        problems = vec![syntax::messages::program_too_large(syntax::MOST_MEBIBYTES).at(start)];
    } else if dialect == Dialect::Java {
        problems.retain(|problem| !ABOUT_THE_ORIGINAL.contains(&problem.message.code.as_str()));
    } else if program.is_some() {
        problems.extend(portability_warnings(&source.name(), bytes, start));
    }
    // Errors first, so that warnings cannot crowd them out.
    problems.sort_by_key(|problem| problem.severity == Severity::Warning);
    repairs::reconsider(&mut problems, &syntax_errors, source, root, &class_files);
    let diagnostics = problems.into_iter().take(MOST_MESSAGES).map(|problem| problem.locate(&sources)).collect();
    let mut files: Vec<Arc<SourceFile>> = Vec::new();
    for (_, file) in sources.iter().filter(|(_, file)| file.origin() == Origin::User) {
        if !files.iter().any(|known| known.path() == file.path()) {
            files.push(file.clone());
        }
    }
    Compilation { program: program.map(Arc::new), diagnostics, outline, uses_hamster, files }
}

/// The original makes a Java class of the file's name and hands the bytes to javac as they are.
fn portability_warnings(file_name: &str, bytes: &[u8], start: Span) -> impl Iterator<Item = Problem> {
    let is_identifier = |name: &str| {
        name.starts_with(|first: char| !first.is_numeric())
            && name.chars().all(|each| each.is_alphanumeric() || "_$".contains(each))
    };
    let name = (!file_name.strip_suffix(".ham").is_some_and(is_identifier)).then(|| unportable_name(file_name));
    let encoding = (bytes.starts_with("\u{feff}".as_bytes()) || bytes.iter().take(4).any(|&byte| byte == 0))
        .then(unportable_encoding);
    name.into_iter().chain(encoding).map(move |message| message.at(start).warning())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::MemoryFiles;

    /// A pass that recursed over the links would need far more than this stack.
    #[test]
    fn flat_chains_need_no_stack() {
        let chains = [
            ["if (n == 0) vor();", " else if (n == 1) vor();", ""],
            ["while (o instanceof String s) if (n == 0) return;", "\nelse\nif (n == 1) return;", ""],
            ["n = n", " + n", ";"],
            ["o = \"\"", " + n", ";"],
            ["while (n > 0", " && n < 9", ") { }"],
            ["new StringBuilder()", ".append(n)", ";"],
            ["o = this", ".next", ";"],
        ];
        for [start, link, end] in chains {
            let text =
                format!("Lauf next; void main() {{ int n = 0; Object o = null; {start}{}{end} }}", link.repeat(3000));
            let (path, files) = (Path::new("Lauf.ham"), MemoryFiles::default());
            let compile = || compile_bytes(path, text.as_bytes(), ClassFiles::new(path, &[], &files));
            let small_stack = std::thread::Builder::new().stack_size(512 << 10);
            let compilation =
                std::thread::scope(|scope| small_stack.spawn_scoped(scope, compile).unwrap().join().unwrap());
            assert!(compilation.program.is_some(), "{link}: {:?}", compilation.diagnostics);
        }
    }
}
