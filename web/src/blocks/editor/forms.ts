// The kinds of block, as Blockly knows them. A built-in block's type is its name in the file.

import { type Block, Blocks, FieldLabelSerializable, type utils } from "blockly/core";
import type { BlockForm } from "../../generated";

/** A method's name has no space, so these are no block's name. */
export const [METHOD, PROCEDURE_CALL, FUNCTION_CALL] = ["a method", "a procedure", "a function"];
/** The field that holds a method's name. */
export const NAME = "name";
/** The field behind it, which tells a function from a procedure. */
export const SIGN = "sign";

const COLOURS = { action: "#2563d4", control: "#ad6200", condition: "#1d7f45", call: "#8a2fb3" };
const CONDITION = "Boolean";
/** Longer names would widen the palette. */
const MOST_LETTERS_IN_PALETTE = 14;

function connect(block: Block, isCondition: boolean, isLast = false): void {
  if (isCondition) return block.setOutput(true, CONDITION);
  block.setPreviousStatement(true);
  block.setNextStatement(!isLast);
}

/** Each input is named by the number of its slot. */
function shape(block: Block, { is_condition, is_action, is_last, rows }: BlockForm): void {
  for (const [index, row] of rows.entries()) {
    if (index > 0) block.appendStatementInput(String(index));
    for (const piece of row) {
      if ("Word" in piece) block.appendDummyInput().appendField(piece.Word);
      else block.appendValueInput(String(piece.Condition)).setCheck(CONDITION);
    }
  }
  block.setInputsInline(true);
  block.setColour(is_condition ? COLOURS.condition : is_action ? COLOURS.action : COLOURS.control);
  connect(block, is_condition, is_last);
}

function named(block: Block): void {
  const field = new FieldLabelSerializable("");
  if (block.isInFlyout) field.maxDisplayLength = MOST_LETTERS_IN_PALETTE;
  block.appendDummyInput().appendField(field, NAME);
  block.setColour(COLOURS.call);
}

function define(type: string, init: (block: Block) => void): void {
  Blocks[type] = {
    init(this: Block) {
      init(this);
    },
  };
}

export function defineForms(palette: BlockForm[]): void {
  for (const form of palette) define(form.name, (block) => shape(block, form));
  for (const type of [PROCEDURE_CALL, FUNCTION_CALL]) {
    define(type, (block) => {
      named(block);
      connect(block, type === FUNCTION_CALL);
    });
  }
  define(METHOD, (block) => {
    named(block);
    block.appendDummyInput().appendField(new FieldLabelSerializable(""), SIGN);
    block.setInputsInline(true);
    block.hat = "cap";
    block.setNextStatement(true);
    // Methods keep their places in a column, and are deleted by their dialog.
    block.setMovable(false);
    block.setDeletable(false);
  });
}

export function callOf(isFunction: boolean): string {
  return isFunction ? FUNCTION_CALL : PROCEDURE_CALL;
}

/** The user's own methods stand among the built-in blocks of their kind, and `main` only at the end. */
export function toolbox(palette: BlockForm[], methods: { name: string; is_function: boolean }[]) {
  const entry = (type: string, name?: string) => ({
    kind: "block",
    type,
    gap: 14,
    fields: name ? { [NAME]: name } : {},
  });
  const callsOf = (areFunctions: boolean) =>
    methods
      .filter(({ name, is_function }) => is_function === areFunctions && name !== "main")
      .map(({ name }) => entry(callOf(areFunctions), name));
  const after: Record<string, ReturnType<typeof entry>[]> = { gib: callsOf(false), maulLeer: callsOf(true) };
  const contents = palette.flatMap(({ name }) => [entry(name), ...(after[name] ?? [])]);
  return {
    kind: "flyoutToolbox",
    contents: [...contents, entry(PROCEDURE_CALL, "main")],
  } satisfies utils.toolbox.ToolboxDefinition;
}
