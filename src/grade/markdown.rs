//! Markdown as teachers write it for tasks and lessons: as HTML that can do no harm, and as plain blocks for a window.

use base64::Engine;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::diagnostic::harmless;
use crate::source::{Files, MemoryFiles};

const PICTURE_TYPES: [(&str, &str); 6] =
    [("png", "png"), ("jpg", "jpeg"), ("jpeg", "jpeg"), ("gif", "gif"), ("webp", "webp"), ("svg", "svg+xml")];

/// HTML in the text stays text, so that `List<Hamster>` can be read.
fn events(text: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(text, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        other => other,
    })
}

/// The path in the exercise's folder that a picture's address means.
fn picture_path(address: &str) -> String {
    address.trim_start_matches("./").replace("%20", " ").replace('\\', "/")
}

/// The paths of the pictures in a text, as they are written.
pub(crate) fn pictures(text: &str) -> impl Iterator<Item = String> {
    events(text).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some(picture_path(&dest_url)),
        _ => None,
    })
}

/// The part of the media type behind `image/`, if a browser shows such a file.
pub(super) fn picture_type(path: &str) -> Option<&'static str> {
    let extension = path.rsplit_once('.')?.1.to_lowercase();
    PICTURE_TYPES.iter().find(|(known, _)| *known == extension).map(|(_, kind)| *kind)
}

/// It runs no script and loads nothing: the pictures are inside it, and links lead only to the web.
pub(crate) fn html(text: &str, pictures: &MemoryFiles) -> String {
    let data = |address: &str| {
        let path = picture_path(address);
        let bytes = base64::engine::general_purpose::STANDARD.encode(pictures.read(path.as_ref()).ok()?);
        Some(format!("data:image/{};base64,{bytes}", picture_type(&path)?))
    };
    let text = harmless(text);
    let safe = events(&text).map(|event| match event {
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            Event::Start(Tag::Image { link_type, dest_url: data(&dest_url).unwrap_or_default().into(), title, id })
        }
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            let is_on_the_web = ["https://", "http://"].iter().any(|scheme| dest_url.starts_with(scheme));
            Event::Start(Tag::Link {
                link_type,
                dest_url: if is_on_the_web { dest_url } else { "#".into() },
                title,
                id,
            })
        }
        Event::Start(Tag::CodeBlock(_)) => Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, safe);
    html
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub kind: BlockKind,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BlockKind {
    /// Also a row of a table.
    Paragraph,
    Heading,
    /// In this many lists, behind `•` or its number.
    Item {
        depth: usize,
        marker: String,
    },
    Code,
    /// With its path in the exercise's folder. The spans describe it.
    Picture(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_code: bool,
}

/// For a view that draws text itself.
pub(crate) fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut style) = (Vec::<Block>::new(), Span::default());
    // For each open list, its next number.
    let mut lists: Vec<Option<u64>> = Vec::new();
    for event in events(text) {
        let mut begin = |kind| blocks.push(Block { kind, spans: Vec::new() });
        let (text, is_code) = match event {
            Event::Text(text) => (text.into_string(), false),
            Event::Code(text) => (text.into_string(), true),
            Event::SoftBreak => (" ".to_owned(), false),
            Event::HardBreak => ("\n".to_owned(), false),
            Event::End(TagEnd::TableCell) => ("   ".to_owned(), false),
            other => {
                match other {
                    Event::Start(Tag::Paragraph) if !lists.is_empty() => {}
                    Event::Start(Tag::Paragraph | Tag::TableHead | Tag::TableRow) => begin(BlockKind::Paragraph),
                    Event::End(TagEnd::Image | TagEnd::CodeBlock) => begin(BlockKind::Paragraph),
                    Event::Start(Tag::Heading { .. }) => begin(BlockKind::Heading),
                    Event::Start(Tag::CodeBlock(_)) => begin(BlockKind::Code),
                    Event::Start(Tag::Image { dest_url, .. }) => begin(BlockKind::Picture(picture_path(&dest_url))),
                    Event::Start(Tag::List(first)) => lists.push(first),
                    Event::End(TagEnd::List(_)) => lists.truncate(lists.len() - 1),
                    Event::Start(Tag::Item) => {
                        let number =
                            lists.last_mut().and_then(Option::as_mut).map(|next| std::mem::replace(next, *next + 1));
                        let marker = number.map_or("•".to_owned(), |number| format!("{number}."));
                        begin(BlockKind::Item { depth: lists.len(), marker });
                    }
                    Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => style.is_bold ^= true,
                    Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => style.is_italic ^= true,
                    _ => {}
                }
                continue;
            }
        };
        if let Some(block) = blocks.last_mut() {
            block.spans.push(Span { text, is_code: is_code || block.kind == BlockKind::Code, ..style });
        }
    }
    blocks.retain(|block| !block.spans.is_empty() || matches!(block.kind, BlockKind::Picture(_)));
    blocks
}

/// What a name such as `auml` or `#223` stands for in HTML. Markdown has the same table.
pub(super) fn entity(name: &str) -> Option<String> {
    let is_name = name.chars().all(|each| each.is_ascii_alphanumeric() || each == '#');
    let written = Some(format!("&{name};")).filter(|_| is_name)?;
    let text = |event| if let Event::Text(text) = event { Some(text.into_string()) } else { None };
    Parser::new(&written).find_map(text).filter(|text| !text.starts_with('&') || text.len() == 1)
}

/// A text of format 1 as Markdown that looks the same: its lines stay, and only backticks mean anything.
pub(super) fn of_plain(text: &str) -> String {
    let escaped = |part: &str| {
        let escape = |each: char| each.is_ascii_punctuation().then_some('\\').into_iter().chain([each]);
        part.chars().flat_map(escape).collect::<String>()
    };
    let line = |line: &str| {
        let parts: Vec<&str> = line.trim().split('`').collect();
        let part = |(index, part): (usize, &&str)| match (index % 2, index + 1 == parts.len()) {
            (0, _) => escaped(part),
            (_, false) => format!("`{part}`"),
            (_, true) => escaped(&format!("`{part}")),
        };
        let indent = "\u{A0}".repeat(line.len() - line.trim_start().len());
        indent + &parts.iter().enumerate().map(part).collect::<String>()
    };
    text.lines().map(line).collect::<Vec<_>>().join("  \n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn html_has_its_pictures_inside_and_nothing_that_runs_or_loads() {
        let mut files = MemoryFiles::default();
        files.insert("a b.png", "x");
        let text = "**So** List<T> ![a](./a%20b.png) ![b](https://example.org/b.png) [c](javascript:go())\n\n<script>go()</script>";
        let page = html(text, &files);
        assert!(page.contains("<strong>So</strong> List&lt;T&gt; <img src=\"data:image/png;base64,eA==\""), "{page}");
        assert!(["<script", "javascript:", "example.org"].iter().all(|harm| !page.contains(harm)), "{page}");
    }

    #[test]
    fn blocks_keep_lists_code_and_pictures_apart() {
        let blocks = blocks("# A\n\n3. `b`\n   - *c*\n4. d\n\n![e](e.png)\n\n    f();");
        let item = |depth, marker: &str| BlockKind::Item { depth, marker: marker.to_owned() };
        let kinds = [
            BlockKind::Heading,
            item(1, "3."),
            item(2, "•"),
            item(1, "4."),
            BlockKind::Picture("e.png".into()),
            BlockKind::Code,
        ];
        assert_eq!(Vec::from_iter(blocks.iter().map(|block| block.kind.clone())), kinds);
        assert!(blocks[1].spans[0].is_code && blocks[2].spans[0].is_italic && !blocks[3].spans[0].is_italic);
    }

    #[test]
    fn a_plain_text_stays_as_it_was_written() {
        let page = html(&of_plain("# 2 * 3 * 4\n1. `a*b` `"), &MemoryFiles::default());
        assert_eq!(page, "<p># 2 * 3 * 4<br />\n1. <code>a*b</code> `</p>\n");
    }
}
