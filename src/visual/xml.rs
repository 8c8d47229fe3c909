//! XML as a flat list of elements, so that no depth of nesting needs a deep stack. A document type is refused, and
//! with it every entity but XML's own five.

use std::path::Path;
use std::sync::Arc;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::messages::{self, shortened};
use crate::diagnostic::{Diagnostic, Message, text};
use crate::source::{SourceFile, Translation};

pub(super) const MAX_MEBIBYTES: usize = 8;
pub(super) const MAX_ELEMENTS: usize = 100_000;
/// Of blocks and conditions in one another. A browser's stack is smaller.
pub(super) const MAX_NESTING: usize = if cfg!(target_family = "wasm") { 200 } else { 250 };
const MAX_ATTRIBUTES: usize = 64;
/// Keeps a picture's size within what can be drawn.
const MAX_COORDINATE: i32 = 1_000_000;

/// What is wrong, and at which byte of the file.
#[derive(Debug)]
pub(super) struct Fault {
    message: Message,
    offset: usize,
}

impl Fault {
    /// The message knows its line and column, but will not quote the XML.
    pub fn in_file(self, path: &Path, text: &str) -> Diagnostic {
        let file = Arc::new(SourceFile::translated(path, text, Translation::default()));
        let (offset, mut message) = (text.floor_char_boundary(self.offset), self.message);
        if message.code == "damaged-picture" {
            let (what, line, column) = (message.text, file.line_of(offset), file.column_of(offset));
            message.text =
                text!("{what} (Zeile {line}, Spalte {column})", "{what} (line {line}, column {column})"; what);
        }
        message.in_file(&file, offset..offset)
    }
}

#[derive(Default)]
struct Node {
    name: String,
    attributes: Vec<(String, String)>,
    children: Vec<usize>,
    text: String,
    offset: usize,
}

/// The root comes first.
pub(super) struct Document(Vec<Node>);

impl Document {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let too_large = || Fault { message: messages::picture_too_large(MAX_MEBIBYTES, MAX_ELEMENTS), offset: 0 };
        if text.len() > MAX_MEBIBYTES << 20 {
            return Err(too_large());
        }
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let (mut nodes, mut open) = (Vec::<Node>::new(), Vec::<usize>::new());
        loop {
            let offset = reader.buffer_position() as usize;
            let damaged = |cause| Fault { message: messages::damaged_picture(cause), offset };
            let malformed = || damaged(text!("Das XML ist hier fehlerhaft", "the XML is faulty here"));
            let content = match reader.read_event().map_err(|_| malformed())? {
                Event::Start(_) if nodes.len() == MAX_ELEMENTS => return Err(too_large()),
                Event::Start(_) if open.is_empty() && !nodes.is_empty() => return Err(malformed()),
                Event::Start(tag) => {
                    let index = nodes.len();
                    nodes.push(Node::of(&tag, offset).ok_or_else(malformed)?);
                    open.last().into_iter().for_each(|&parent| nodes[parent].children.push(index));
                    open.push(index);
                    continue;
                }
                Event::End(_) => {
                    open.pop();
                    continue;
                }
                Event::Text(piece) => piece.decode().ok().map(String::from),
                Event::CData(piece) => piece.decode().ok().map(String::from),
                Event::GeneralRef(reference) => resolve(&reference),
                Event::DocType(_) => {
                    return Err(damaged(text!("`DOCTYPE` ist nicht erlaubt", "`DOCTYPE` is not allowed")));
                }
                Event::Eof if open.is_empty() && !nodes.is_empty() => return Ok(Self(nodes)),
                Event::Eof => return Err(damaged(text!("Sie endet zu früh", "it ends too early"))),
                Event::Empty(_) | Event::Comment(_) | Event::Decl(_) | Event::PI(_) => continue,
            };
            match (content, open.last()) {
                (Some(content), Some(&parent)) => nodes[parent].text += &content,
                (Some(content), None) if content.trim().is_empty() => {}
                _ => return Err(malformed()),
            }
        }
    }

    pub fn root(&self) -> Element<'_> {
        Element { document: self, index: 0 }
    }
}

fn resolve(reference: &BytesRef) -> Option<String> {
    match reference.resolve_char_ref().ok()? {
        Some(character) => Some(character.into()),
        None => resolve_xml_entity(&reference.decode().ok()?).map(String::from),
    }
}

impl Node {
    fn of(tag: &BytesStart, offset: usize) -> Option<Self> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.ok().filter(|_| attributes.len() < MAX_ATTRIBUTES)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            attributes.push((String::from_utf8_lossy(attribute.key.as_ref()).into(), value.into()));
        }
        Some(Self { name: String::from_utf8_lossy(tag.name().as_ref()).into(), attributes, offset, ..Self::default() })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    document: &'a Document,
    /// Counted in the order of the file.
    pub index: usize,
}

impl<'a> Element<'a> {
    fn node(self) -> &'a Node {
        &self.document.0[self.index]
    }

    pub fn name(self) -> &'a str {
        &self.node().name
    }

    pub fn text(self) -> &'a str {
        &self.node().text
    }

    pub fn children(self) -> impl Iterator<Item = Element<'a>> {
        self.node().children.iter().map(move |&index| Element { index, ..self })
    }

    pub fn named(self, name: &'a str) -> impl Iterator<Item = Element<'a>> {
        self.children().filter(move |child| child.name() == name)
    }

    /// Refuses a child of any other name, whose content would be lost in silence.
    pub fn allow(self, names: &[&str]) -> Result<Self, Fault> {
        self.children().find(|child| !names.contains(&child.name())).map_or(Ok(self), |child| Err(child.unexpected()))
    }

    /// Its only child, if it has one.
    pub fn sole(self, name: &str) -> Result<Option<Element<'a>>, Fault> {
        match self.allow(&[name])?.children().nth(1) {
            Some(second) => Err(second.unexpected()),
            None => Ok(self.children().next()),
        }
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.node().attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn required(self, name: &str) -> Result<&'a str, Fault> {
        self.attribute(name).ok_or_else(|| {
            let element = shortened(self.name());
            self.fault(messages::damaged_picture(text!("In `{element}` fehlt `{name}`", "`{element}` lacks `{name}`")))
        })
    }

    /// The meaning of a required attribute's value.
    pub fn parsed<T>(self, name: &str, meaning: impl FnOnce(&str) -> Option<T>) -> Result<T, Fault> {
        let value = self.required(name)?;
        meaning(value).ok_or_else(|| {
            let value = shortened(value);
            let cause = text!("`{name}` kann nicht `{value}` sein", "`{name}` cannot be `{value}`");
            self.fault(messages::damaged_picture(cause))
        })
    }

    /// The same for an attribute that may be absent.
    pub fn optional<T>(self, name: &str, meaning: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        self.attribute(name).map(|_| self.parsed(name, meaning)).transpose()
    }

    pub fn flag(self, name: &str) -> Result<Option<bool>, Fault> {
        self.optional(name, |value| value.trim().to_ascii_lowercase().parse().ok())
    }

    /// The point in two attributes, if both are there.
    pub fn point(self, x: &str, y: &str) -> Result<Option<[i32; 2]>, Fault> {
        let number =
            |value: &str| value.trim().parse().ok().filter(|it| (-MAX_COORDINATE..=MAX_COORDINATE).contains(it));
        Ok(self.optional(x, number)?.zip(self.optional(y, number)?).map(<[i32; 2]>::from))
    }

    pub fn fault(self, message: Message) -> Fault {
        Fault { message, offset: self.node().offset }
    }

    pub fn unexpected(self) -> Fault {
        let name = shortened(self.name());
        self.fault(messages::damaged_picture(text!("`{name}` gehört nicht hierher", "`{name}` does not belong here")))
    }

    /// The depth of what lies inside it, unless that is past the limit.
    pub fn deeper(self, depth: usize) -> Result<usize, Fault> {
        if depth < MAX_NESTING { Ok(depth + 1) } else { Err(self.fault(messages::picture_too_deep(MAX_NESTING))) }
    }
}
