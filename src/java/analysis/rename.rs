//! Gives a name another spelling wherever it means the same thing, and only if that changes no meaning.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Analysis, Subject};
use crate::diagnostic::{Text, text};
use crate::java::check::{Symbol, SymbolKind};
use crate::java::compile::on_large_stack;
use crate::java::root::Root;
use crate::java::syntax::words::{WordKind, words};
use crate::java::syntax::{self, FileKind};
use crate::source::names::{ending, file_name, stem, stem_before};
use crate::source::{Files, FolderEntry, Span, decode};

/// How many files and folders are looked through for uses of a class and its members.
const MOST_ENTRIES: usize = 5000;

/// A file by its absolute path, and an offset in it.
type Spot = (PathBuf, usize);

#[derive(Debug, Default)]
pub(crate) struct Renaming {
    /// For each file by its absolute path, what is replaced by the new name, in order.
    pub edits: BTreeMap<PathBuf, Vec<Range<usize>>>,
    /// The file of a class that goes with its name.
    pub moved: Option<(PathBuf, PathBuf)>,
}

impl Analysis {
    /// The name at this offset, or why it cannot be renamed.
    pub fn name_to_rename(&self, offset: usize) -> Result<&str, Text> {
        self.renamable(offset).map(|(symbol, _)| symbol.name.as_str())
    }

    fn renamable(&self, offset: usize) -> Result<(&Symbol, Span), Text> {
        let (_, symbol) = self.symbol_at(offset).ok_or_else(|| {
            text!("Setze den Cursor zuerst auf einen bekannten Namen.", "First put the caret on a name that is known.")
        })?;
        Ok((symbol, symbol.declaration.filter(|_| !symbol.is_fixed).ok_or_else(|| is_given(&symbol.name))?))
    }

    fn spot(&self, span: Span, files: &dyn Files) -> Spot {
        (absolute(self.0.sources.get(span.file).path(), files), span.range().start)
    }

    /// Each name's place, the declaration that it leads to, and with how many others that is bound up.
    fn meanings(&self, files: &dyn Files) -> BTreeSet<(Spot, Option<Spot>, usize, bool)> {
        let mut paths = BTreeMap::new();
        let mut spot = |span: Span| {
            (paths.entry(span.file).or_insert_with(|| self.spot(span, files).0).clone(), span.range().start)
        };
        let meanings = self.0.mentions.iter().map(|&(span, index)| {
            let symbol = &self.0.symbols[index];
            (spot(span), symbol.declaration.map(&mut spot), symbol.bound_to.len(), symbol.is_fixed)
        });
        meanings.collect()
    }
}

fn is_given(name: &str) -> Text {
    text!(
        "Der Name `{name}` ist von Java oder vom Hamster vorgegeben.",
        "The name `{name}` is given by Java or by the hamster."
    )
}

/// A file that is not saved yet has no absolute path, but its folder has.
fn absolute(path: &Path, files: &dyn Files) -> PathBuf {
    files.absolute(path.parent().unwrap_or(Path::new(""))).join(path.file_name().unwrap_or_default())
}

/// Renames what the name at `offset` stands for. Other programs that use its class are looked for below `folder`.
pub(crate) fn rename(subject: Subject, offset: usize, new: &str, folder: &Path) -> Result<Renaming, Text> {
    let (own, files) = (Analysis::of(subject), subject.files);
    let (symbol, declared) = own.renamable(offset)?;
    let (old, kind, declared) = (symbol.name.clone(), symbol.kind, own.spot(declared, files));
    if !matches!(words(new)[..], [word] if word.kind == WordKind::Name && word.text == new) {
        return Err(text!(
            "`{new}` kann kein Name sein. Er beginnt mit einem Buchstaben, hat keine Leer- oder Satzzeichen und ist kein Wort von Java.",
            "`{new}` cannot be a name. A name begins with a letter, has no spaces or punctuation, and is none of Java's own words."
        ));
    }
    let own_path = absolute(subject.path, files);
    let is_private = declared.0 == own_path
        && (Root::of(subject.path, subject.text).kind != FileKind::Class
            || matches!(kind, SymbolKind::Label | SymbolKind::TypeVariable));
    let mut texts = if is_private && symbol.bound_to.is_empty() {
        BTreeMap::new()
    } else {
        files_with(&old, &files.absolute(folder), files)
    };
    texts.insert(own_path.clone(), subject.text.to_owned());
    let before = Edited { texts: &texts, files };
    let mut analyses = vec![(own_path.clone(), own)];
    analyses.extend(
        texts
            .iter()
            .filter(|(path, _)| **path != own_path)
            .map(|(path, text)| (path.clone(), Analysis::of(Subject { path, text, files: &before }))),
    );

    let mut renaming = Renaming { edits: uses(&analyses, declared.clone(), &old, files)?, moved: None };
    analyses.retain(|(path, _)| renaming.edits.contains_key(path) || *path == declared.0);
    for path in renaming.edits.keys() {
        let text = before.read(path).map(|bytes| decode(&bytes)).unwrap_or_default();
        if !on_large_stack(|| syntax::parses(&text, Root::of(path, &text).wrapper())) {
            let file = file_name(path);
            return Err(text!(
                "Behebe zuerst den Fehler in `{file}`, damit keine Stelle übersehen wird.",
                "First mend the error in `{file}`, so that no place is missed."
            ));
        }
    }
    if !keeps_meaning(&analyses, &renaming, &before, new, old.len()) {
        return Err(text!(
            "Der Name `{new}` hat dort schon eine andere Bedeutung.",
            "The name `{new}` already means something else there."
        ));
    }
    if matches!(kind, SymbolKind::Class(_)) && stem(&declared.0) == old && old != new {
        let target = declared.0.with_file_name(format!("{new}{}", ending(&declared.0)));
        if !old.eq_ignore_ascii_case(new) && files.read(&target).is_ok() {
            let file = file_name(&target);
            return Err(text!("Eine Datei `{file}` gibt es schon.", "There already is a file `{file}`."));
        }
        renaming.moved = Some((declared.0, target));
    }
    Ok(renaming)
}

/// The programs and classes below the folder in which the word occurs.
fn files_with(word: &str, folder: &Path, files: &dyn Files) -> BTreeMap<PathBuf, String> {
    let (mut entries, mut texts) = (files.list(folder), BTreeMap::new());
    for _ in 0..MOST_ENTRIES {
        let Some(FolderEntry { path, is_folder }) = entries.pop() else { break };
        // The original simulator leaves a generated `.java` beside each `.ham` file.
        let is_java = || ending(&path) == ".java" && files.read(&path.with_extension("ham")).is_err();
        if is_folder && !file_name(&path).starts_with('.') {
            entries.splice(0..0, files.list(&path));
        } else if stem_before(&path, ".ham").is_some() || is_java() {
            texts.extend(
                files.read(&path).map(|bytes| (path, decode(&bytes))).ok().filter(|(_, text)| text.contains(word)),
            );
        }
    }
    texts
}

/// Each mention of the declaration, and of all that have to keep the same name.
fn uses(
    analyses: &[(PathBuf, Analysis)],
    declared: Spot,
    name: &str,
    files: &dyn Files,
) -> Result<BTreeMap<PathBuf, Vec<Range<usize>>>, Text> {
    let mut namesakes = Vec::new();
    for (_, analysis) in analyses {
        for &(span, index) in &analysis.0.mentions {
            let symbol = &analysis.0.symbols[index];
            if symbol.name == name {
                let bonds: Vec<_> =
                    symbol.declaration.iter().chain(&symbol.bound_to).map(|&each| analysis.spot(each, files)).collect();
                namesakes.push((analysis.spot(span, files), bonds, symbol.is_fixed));
            }
        }
    }
    let (mut family, mut spots) = (BTreeSet::from([declared]), BTreeSet::new());
    loop {
        let related: Vec<_> =
            namesakes.extract_if(.., |(_, bonds, _)| bonds.iter().any(|bond| family.contains(bond))).collect();
        if related.is_empty() {
            break;
        }
        for (spot, bonds, is_fixed) in related {
            if is_fixed {
                return Err(is_given(name));
            }
            family.extend(bonds);
            spots.insert(spot);
        }
    }
    let mut edits: BTreeMap<_, Vec<_>> = BTreeMap::new();
    spots.into_iter().for_each(|(path, start)| edits.entry(path).or_default().push(start..start + name.len()));
    Ok(edits)
}

/// Whether, with the new name, there is no further error, and every name leads where it led before.
fn keeps_meaning(
    analyses: &[(PathBuf, Analysis)],
    renaming: &Renaming,
    before: &Edited,
    new: &str,
    old_length: usize,
) -> bool {
    let mut texts = before.texts.clone();
    for (path, ranges) in &renaming.edits {
        let text = texts
            .entry(path.clone())
            .or_insert_with(|| before.read(path).map(|bytes| decode(&bytes)).unwrap_or_default());
        ranges.iter().rev().for_each(|range| text.replace_range(range.clone(), new));
    }
    let after = Edited { texts: &texts, ..*before };
    let shifted = |(path, offset): Spot| {
        let earlier =
            renaming.edits.get(&path).map_or(0, |ranges| ranges.partition_point(|range| range.start < offset));
        (path, offset + earlier * new.len() - earlier * old_length)
    };
    analyses.iter().all(|(path, old)| {
        let renamed = Analysis::of(Subject { path, text: &texts[path], files: &after });
        let expected = old
            .meanings(before.files)
            .into_iter()
            .map(|(spot, declared, bonds, is_fixed)| (shifted(spot), declared.map(shifted), bonds, is_fixed));
        renamed.0.errors <= old.0.errors && expected.collect::<BTreeSet<_>>().is_subset(&renamed.meanings(before.files))
    })
}

/// Files of which some have other texts.
#[derive(Clone, Copy)]
struct Edited<'a> {
    texts: &'a BTreeMap<PathBuf, String>,
    files: &'a dyn Files,
}

impl Files for Edited<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.texts.get(path).map_or_else(|| self.files.read(path), |text| Ok(text.clone().into_bytes()))
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        self.files.list(folder)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        self.files.absolute(path)
    }
}
