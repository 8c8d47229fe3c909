//! What the class gets. Every form of it is made from the pack, which has neither solution nor hidden cases.

use std::path::Path;

use super::{Answer, Draft, Folder, explain, folder_of};
use crate::grade::pack;
use crate::grade::report::Escaped;
use crate::page::{Bytes, answers};

answers! {
    /// One exercise for a link, a single HTML file or a SCORM package.
    pub(super) struct Handout {
        title: String,
        files: std::collections::BTreeMap<String, Bytes>,
        /// The `imsmanifest.xml` of a package whose one file is `index.html`.
        manifest: String,
    }
}

/// Of a sheet, with a folder for each task.
pub(super) fn pack_of_all(draft: Draft) -> Answer<Folder> {
    let files = draft.in_memory();
    let pack = draft.load_sheet(&files)?.pack(&files).map_err(|error| explain(&[error], draft.language()))?;
    Ok(folder_of(&pack, Path::new("")))
}

pub(super) fn handout(draft: Draft) -> Answer<Handout> {
    let files = draft.in_memory();
    let exercise = draft.load_task(&files)?;
    let pack = pack(&exercise, &files).map_err(|error| explain(&[error], draft.language()))?;
    let title = exercise.title.get(draft.language()).to_owned();
    Ok(Handout { files: folder_of(&pack, Path::new("")), manifest: manifest(&title), title })
}

fn manifest(title: &str) -> String {
    // The standard allows a title of 200 characters.
    let title: String = title.chars().take(200).collect();
    let title = Escaped(&title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hamster" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="exercise" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
