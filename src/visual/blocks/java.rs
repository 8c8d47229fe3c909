//! Blocks as Java. Java refuses code that can never run, so that is left out.

use rustc_hash::FxHashMap;

use super::{Blocks, Meaning, Method};
use crate::diagnostic::{Language, text};
use crate::visual::listing::Tie;
use crate::visual::messages::shortened;
use crate::visual::{Condition, Listing, PartId, Purpose, names};

impl Blocks {
    pub fn java(&self, purpose: Purpose) -> Listing {
        let mut listing = Listing::new(purpose);
        let names = names::in_java(self.methods_in_order().into_iter().map(|method| method.name.as_str()));
        for method in self.methods_in_order() {
            Writer { program: self, names: &names, method, listing: &mut listing, count: 0 }.method();
        }
        listing
    }
}

struct Writer<'a> {
    program: &'a Blocks,
    names: &'a FxHashMap<&'a str, String>,
    method: &'a Method,
    listing: &'a mut Listing,
    /// Of the method's statements so far.
    count: usize,
}

impl Writer<'_> {
    fn method(&mut self) {
        let result = if self.method.is_function { "boolean" } else { "void" };
        self.listing.gap();
        self.listing.plain(&format!("{result} {}() {{", self.java_name(&self.method.name)));
        if self.stack(self.method.body) && self.method.is_function {
            self.listing.plain("return true;");
        }
        self.listing.plain("}");
    }

    fn java_name(&self, name: &str) -> String {
        self.names.get(name).map_or(name, String::as_str).to_owned()
    }

    /// Whether Java thinks that the run can get past the stack's end.
    fn stack(&mut self, first: Option<PartId>) -> bool {
        for id in self.program.stack(first) {
            if !self.statement(id, "") {
                if self.program.blocks[id].next.is_some() {
                    let remark = ("Die Blöcke danach werden nie erreicht.", "The blocks after this are never reached.");
                    self.listing.comment(self.listing.pick(remark.0, remark.1));
                }
                return false;
            }
        }
        true
    }

    /// `lead` is what stands before an `if` on its line.
    fn statement(&mut self, id: PartId, lead: &str) -> bool {
        let block = &self.program.blocks[id];
        self.count += 1;
        let (count, name, method) = (self.count, shortened(&block.name), shortened(&self.method.name));
        let [german, english] = [Language::German, Language::English].map(|it| shortened(block.first_word(it)));
        self.listing
            .name(id, text!("Block {count} (`{german}`) in `{method}`", "Block {count} (`{english}`) in `{method}`"));
        let (step, within, [test, body, otherwise]) = (Tie::Step(id), Tie::Within(id), block.slots);
        let condition = self.condition(test);
        let (code, constant) = (condition.java(), condition.constant());
        match block.meaning() {
            Meaning::While if constant != Some(false) => {
                self.listing.line(step, &format!("while ({code}) {{"));
                self.stack(body);
                self.listing.line(within, "}");
                constant.is_none()
            }
            // Java refuses `while (false)`, but not `if (false)`.
            Meaning::If | Meaning::IfElse | Meaning::While => {
                self.listing.line(step, &format!("{lead}if ({code}) {{"));
                self.stack(body) | self.otherwise(id, otherwise)
            }
            Meaning::DoWhile => {
                self.listing.line(within, "do {");
                let reaches_test = self.stack(body);
                self.listing.line(step, &format!("}} while ({code});"));
                reaches_test && constant != Some(true)
            }
            Meaning::Return | Meaning::ReturnValue => {
                self.leave(id, &condition);
                false
            }
            _ => {
                let name = if block.meaning() == Meaning::Call { self.java_name(&block.name) } else { name };
                self.listing.line(step, &format!("{name}();"));
                true
            }
        }
    }

    /// Ends the `if` of the block `owner`.
    fn otherwise(&mut self, owner: PartId, first: Option<PartId>) -> bool {
        let is_lone_if = |&id: &PartId| {
            let block = &self.program.blocks[id];
            block.next.is_none() && matches!(block.meaning(), Meaning::If | Meaning::IfElse)
        };
        if let Some(id) = first.filter(is_lone_if) {
            return self.statement(id, "} else ");
        }
        if first.is_some() {
            self.listing.line(Tie::Within(owner), "} else {");
        }
        let completes = self.stack(first);
        self.listing.line(Tie::Within(owner), "}");
        completes
    }

    /// A procedure drops the value, but must still call the functions in it.
    fn leave(&mut self, id: PartId, value: &Condition) {
        if self.method.is_function {
            return self.listing.line(Tie::Step(id), &format!("return {};", value.java()));
        }
        if value.constant().is_some() {
            return self.listing.line(Tie::Step(id), "return;");
        }
        let unused = self.listing.pick("unbenutzt", "unused");
        self.listing.line(Tie::Step(id), &format!("boolean {unused} = {};", value.java()));
        self.listing.line(Tie::Within(id), "return;");
    }

    /// An empty slot is true.
    fn condition(&self, slot: Option<PartId>) -> Condition {
        let Some(block) = slot.map(|id| &self.program.blocks[id]) else { return Condition::Constant(true) };
        let operand = |index: usize| self.condition(block.slots[index]);
        match block.meaning() {
            Meaning::Sensor(sensor) => Condition::Sensor(sensor),
            Meaning::Constant(value) => Condition::Constant(value),
            Meaning::And => operand(0).and(operand(1)),
            Meaning::Or => operand(0).or(operand(1)),
            Meaning::Not => Condition::Not(Box::new(operand(0))),
            _ => Condition::Call(self.java_name(&block.name)),
        }
    }
}
