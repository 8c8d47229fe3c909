//! What leaves the workbench: a picture, a page to print, and the zip file to hand in.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::notices::Notice;
use super::storage::names::{self, Category};
use super::{Command, Effect, Export, FileDialogs, Workbench};
use crate::diagnostic::{text, write_failure};
use crate::render::{self, Picture};

const PAGE_STYLE: &str = "body{font:11pt sans-serif;margin:2em;color:#000;background:#fff}h1{font-size:15pt}\
    h2{font-size:12pt}ol{font:10pt/1.4 monospace;padding-left:3.5em}li{white-space:pre-wrap;tab-size:4}\
    li::marker{color:#777}figure{margin:0;break-inside:avoid}svg{max-width:100%;height:auto}\
    figure svg{max-height:11cm}";

impl Workbench {
    /// What the file is called unless the user says otherwise. None if there is nothing to export.
    pub(super) fn export_name(&self, export: Export) -> Option<PathBuf> {
        let workspace = &self.workspace;
        Some(match export {
            Export::Picture => names::with_ending(workspace.territory_path()?, "png"),
            Export::Diagram => names::with_ending(self.diagram().and(workspace.front_path())?, "png"),
            Export::Table => names::with_ending(self.playback().and(self.program())?, "csv"),
            Export::Page => names::with_ending(workspace.front_path()?, "html"),
            Export::HandIn => names::with_ending(self.main_file()?, "zip"),
        })
    }

    fn main_file(&self) -> Option<&Path> {
        self.program().or(self.workspace.front_path()).or(self.workspace.territory_path())
    }

    /// The program, all classes of the user's that it needs, and its territory. Of an exercise, only what the user
    /// has written, since the teacher has the rest.
    pub fn work(&self) -> Vec<PathBuf> {
        let Some(main) = self.main_file() else { return Vec::new() };
        let mut files = vec![main.to_owned()];
        if Category::of(main) == Some(Category::Program) {
            let compilation = crate::java::compile(main, &[], &self.workspace.overlay());
            match &compilation.program {
                Some(program) => {
                    let sources = program.sources.iter().map(|(_, file)| file);
                    let own = sources.filter(|file| file.origin() == crate::source::Origin::User);
                    files.extend(own.map(|file| file.path().to_owned()));
                }
                // What a program with mistakes needs is not known, so every class near it comes along.
                None => self.add_classes(names::folder_of(main), 3, &mut files),
            }
        }
        let exercise = self.exercise.as_ref();
        let territory = self.workspace.territory_path().filter(|path| self.workspace.is_taken(path));
        let own_territory = territory.filter(|path| exercise.and_then(|open| open.hands_out(path)) != Some(true));
        files.extend(own_territory.map(PathBuf::from));
        let exercise = exercise.and_then(|open| open.loaded());
        files.retain(|file| file == main || exercise.is_none_or(|exercise| !exercise.is_teachers(file)));
        files.sort();
        files.dedup();
        files
    }

    fn add_classes(&self, folder: &Path, levels: usize, files: &mut Vec<PathBuf>) {
        use crate::java::syntax::{FileKind, file_kind};
        for entry in names::listing(folder, &*self.store) {
            let text = || crate::source::decode(&self.store.read(&entry.path).unwrap_or_default());
            if entry.is_folder && levels > 0 {
                self.add_classes(&entry.path, levels - 1, files);
            } else if Category::of(&entry.path) == Some(Category::Program)
                && (names::ending(&entry.path) == ".java" || matches!(file_kind(&text()), FileKind::Class))
            {
                files.push(entry.path);
            }
        }
    }

    pub(super) fn export(&mut self, export: Export, path: &Path) {
        let as_svg = names::ending(path).eq_ignore_ascii_case(".svg");
        let made = match export {
            Export::Picture => self.picture(as_svg),
            Export::Diagram => match self.diagram() {
                Some(diagram) if as_svg => Ok(diagram.svg(false).into_bytes()),
                #[cfg(not(target_family = "wasm"))]
                Some(diagram) if self.file_dialogs != FileDialogs::Downloads => match diagram.png() {
                    Ok(bytes) => Ok(bytes),
                    Err(reason) => return self.workspace.notify(Notice::error(reason)),
                },
                Some(diagram) => {
                    let download = Effect::DownloadAsPng { name: names::file_name(path), svg: diagram.svg(false) };
                    return self.effects.push(download);
                }
                None => return,
            },
            Export::Table => match self.playback() {
                Some(playback) => playback.table_as_csv(self.language),
                None => return,
            },
            Export::Page => Ok(self.page().into_bytes()),
            // An old text must never be handed in.
            Export::HandIn if !self.workspace.save_all() => return,
            Export::HandIn => self.zip(),
        };
        let bytes = match made {
            Ok(bytes) => bytes,
            Err(error) => return self.workspace.notify(Notice::of(&write_failure(path, &error))),
        };
        if self.file_dialogs == FileDialogs::Downloads {
            return self.effects.push(Effect::Download { name: names::file_name(path), bytes });
        }
        if !self.workspace.write(path, &bytes) {
            return;
        }
        let (name, folder) = (names::file_name(path), names::readable(names::folder_of(path)));
        let notice = Notice::information(text!("{name} liegt in {folder}.", "{name} is in {folder}."));
        let show = Command::ShowInFileManager(path.to_owned());
        self.workspace.notify(notice.offering(text!("Zeigen", "Show it"), show));
        if export == Export::Page {
            self.effects.push(Effect::OpenPage(path.to_owned()));
        }
    }

    fn picture(&self, as_svg: bool) -> io::Result<Vec<u8>> {
        let picture = Picture::of(self.territory().ok_or(io::ErrorKind::NotFound)?);
        if as_svg { Ok(render::svg(&picture).into_bytes()) } else { render::png(&picture) }
    }

    /// The file in front with its lines numbered, its diagram if one is shown, and the territory.
    fn page(&self) -> String {
        let name = escaped(&self.workspace.front_path().map(names::file_name).unwrap_or_default());
        let text = self.code().filter(|code| !code.is_picture()).map_or("", |code| code.buffer.text());
        let diagram = self.diagram().map(|diagram| format!("<div>{}</div>\n", diagram.svg(false))).unwrap_or_default();
        let lines: String = text.lines().map(|line| format!("<li>{} </li>\n", escaped(line))).collect();
        let figure = self.workspace.territory().map(|shown| {
            let (name, svg) = (escaped(&shown.name()), render::svg(&Picture::of(shown.content.territory())));
            format!("<figure><h2>{name}</h2>\n{}</figure>\n", &svg[svg.find("<svg").unwrap_or(0)..])
        });
        let (language, figure) = (self.say("de", "en"), figure.unwrap_or_default());
        format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\"><meta charset=\"utf-8\"><title>{name}</title>\n\
             <style>{PAGE_STYLE}</style>\n<h1>{name}</h1>\n<ol>\n{lines}</ol>\n{diagram}{figure}</html>\n"
        )
    }

    /// The files keep their places below the folder that holds them all, so that packages stay packages.
    fn zip(&self) -> io::Result<Vec<u8>> {
        let files = self.work();
        let mut folders = files.first().into_iter().flat_map(|first| first.ancestors().skip(1));
        let root = folders.find(|folder| files.iter().all(|file| file.starts_with(folder))).unwrap_or(Path::new(""));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for file in &files {
            let parts = file.strip_prefix(root).unwrap_or(file).iter().map(|part| part.to_string_lossy());
            zip.start_file(parts.collect::<Vec<_>>().join("/"), SimpleFileOptions::default())?;
            zip.write_all(&self.store.read(file)?)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
