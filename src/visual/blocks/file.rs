//! The file of a block program. The original simulator opens it only without white space between the elements.

use std::fmt::Write;

use super::{Block, Blocks, LooseStack, Method};
use crate::diagnostic::Message;
use crate::visual::PartId;
use crate::visual::messages::{self, shortened};
use crate::visual::xml::{Element, Fault, MAX_NESTING};

impl Blocks {
    pub(in crate::visual) fn of(root: Element) -> Result<Self, Fault> {
        if root.name() != "SCRATCHPROGRAM" {
            return Err(root.unexpected());
        }
        let mut blocks = Vec::new();
        let methods = root.allow(&["METHOD"])?.children().map(|method| read_method(method, &mut blocks));
        Ok(Self { methods: methods.collect::<Result<_, _>>()?, blocks })
    }

    /// Refused unless the blocks form stacks, each block in one place, within the limit on nesting.
    pub fn file(&self) -> Result<String, Message> {
        let text = r#"<?xml version="1.0" ?><SCRATCHPROGRAM>"#.to_owned();
        let mut writer = Writer { text, unwritten: self.blocks.iter().map(Some).collect() };
        let (functions, procedures): (Vec<_>, Vec<_>) = self.methods.iter().partition(|method| method.is_function);
        let written = procedures.into_iter().chain(functions).try_for_each(|method| writer.method(method));
        written.map(|()| writer.text + "</SCRATCHPROGRAM>").ok_or_else(|| messages::picture_too_deep(MAX_NESTING))
    }
}

fn is_boolean(ty: &str) -> Option<bool> {
    ["VOID", "BOOLEAN"].iter().position(|&each| each == ty).map(|index| index == 1)
}

fn type_name(is_boolean: bool) -> &'static str {
    if is_boolean { "BOOLEAN" } else { "VOID" }
}

fn read_method(element: Element, blocks: &mut Vec<Block>) -> Result<Method, Fault> {
    let flag = |name| element.optional(name, |value| ["T", "F"].contains(&value).then(|| value == "T"));
    let name = element.allow(&["ROOTELEMENT", "RENDERSTACK"])?.required("NAME")?;
    let mut reader = Reader { blocks, method: name };
    let mut roots = element.named("ROOTELEMENT");
    let body = roots.next().map(|root| reader.stack(root, Some(false), 0)).transpose()?.flatten();
    if let Some(second) = roots.next() {
        return Err(second.unexpected());
    }
    let mut loose = Vec::new();
    for stack in element.named("RENDERSTACK") {
        let [left, top] = stack.point("LEFT", "TOP")?.unwrap_or_default();
        loose.extend(reader.stack(stack, None, 0)?.map(|first| LooseStack { left, top, first }));
    }
    Ok(Method {
        name: name.to_owned(),
        is_function: element.parsed("TYPE", is_boolean)?,
        is_opened: flag("OPENED")?.unwrap_or(true),
        is_selected: flag("SELECTED")?,
        body,
        loose,
    })
}

struct Reader<'a> {
    blocks: &'a mut Vec<Block>,
    method: &'a str,
}

impl Reader<'_> {
    /// The first block in `holder`. `wants_condition` is None where either kind may lie.
    fn stack(
        &mut self,
        holder: Element,
        mut wants_condition: Option<bool>,
        depth: usize,
    ) -> Result<Option<PartId>, Fault> {
        let (first, mut previous) = (self.blocks.len(), None);
        let mut waiting = holder.sole("RENDERABLE")?;
        while let Some(element) = waiting {
            let id = self.block(element, wants_condition, depth)?;
            if let Some(previous) = previous.replace(id) {
                self.blocks[previous].next = Some(id);
            }
            wants_condition = Some(false);
            let mut nexts = element.named("NEXT");
            waiting = nexts.next().map(|next| next.sole("RENDERABLE")).transpose()?.flatten();
            if let Some(surplus) = nexts.next().or(waiting.filter(|_| self.blocks[id].is_condition)) {
                return Err(surplus.unexpected());
            }
        }
        Ok(previous.map(|_| first))
    }

    fn block(&mut self, element: Element, wants_condition: Option<bool>, depth: usize) -> Result<PartId, Fault> {
        let name = element.allow(&["CHILD", "NEXT"])?.required("NAME")?;
        let is_condition = element.parsed("TYPE", is_boolean)?;
        let block = Block::new(name, is_condition);
        let (id, meaning) = (self.blocks.len(), block.meaning());
        if [wants_condition, meaning.is_condition()].contains(&Some(!is_condition)) {
            return Err(element.fault(messages::misplaced_block(shortened(name), shortened(self.method))));
        }
        self.blocks.push(block);
        for child in element.named("CHILD") {
            let is_free = |&slot: &usize| slot < meaning.slots().len() && self.blocks[id].slots[slot].is_none();
            let slot = child.parsed("POS", |value| value.trim().parse().ok().filter(is_free))?;
            self.blocks[id].slots[slot] = self.stack(child, Some(meaning.slots()[slot]), child.deeper(depth)?)?;
        }
        Ok(id)
    }
}

struct Writer<'a> {
    text: String,
    unwritten: Vec<Option<&'a Block>>,
}

impl Writer<'_> {
    fn method(&mut self, method: &Method) -> Option<()> {
        let letter = |flag| if flag { 'T' } else { 'F' };
        let (name, ty, opened) = (escaped(&method.name), type_name(method.is_function), letter(method.is_opened));
        let selected = method.is_selected.map(|flag| format!(r#" SELECTED="{}""#, letter(flag))).unwrap_or_default();
        write!(self.text, r#"<METHOD NAME="{name}" TYPE="{ty}" OPENED="{opened}"{selected}><ROOTELEMENT>"#).ok()?;
        method.body.into_iter().try_for_each(|first| self.stack(first, 0))?;
        self.text += "</ROOTELEMENT>";
        for &LooseStack { left, top, first } in &method.loose {
            write!(self.text, r#"<RENDERSTACK TOP="{top}" LEFT="{left}">"#).ok()?;
            self.stack(first, 0)?;
            self.text += "</RENDERSTACK>";
        }
        self.text += "</METHOD>";
        Some(())
    }

    fn stack(&mut self, first: PartId, depth: usize) -> Option<()> {
        let (mut id, mut followers) = (first, 0);
        loop {
            let block = self.unwritten.get_mut(id)?.take().filter(|_| depth <= MAX_NESTING)?;
            let (name, ty) = (escaped(&block.name), type_name(block.is_condition));
            write!(self.text, r#"<RENDERABLE NAME="{name}" TYPE="{ty}">"#).ok()?;
            for (slot, child) in block.slots.iter().enumerate().filter_map(|(slot, child)| Some((slot, (*child)?))) {
                write!(self.text, r#"<CHILD POS="{slot}">"#).ok()?;
                self.stack(child, depth + 1)?;
                self.text += "</CHILD>";
            }
            let Some(next) = block.next else { break };
            self.text += "<NEXT>";
            (id, followers) = (next, followers + 1);
        }
        self.text += "</RENDERABLE>";
        self.text += &"</NEXT></RENDERABLE>".repeat(followers);
        Some(())
    }
}

/// In ASCII, since the original reads a file in whatever encoding its computer has.
fn escaped(name: &str) -> String {
    let escape = |character: char| match character {
        ' '..='~' if !"<>&\"".contains(character) => character.into(),
        _ => format!("&#{};", u32::from(character)),
    };
    name.chars().map(escape).collect()
}
