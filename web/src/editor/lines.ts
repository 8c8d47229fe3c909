// Breakpoints, and the line at which a run stands.

import { type Extension, Facet, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Lines } from "../generated";

export const setLines = StateEffect.define<Lines>();

class LineClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const BREAKPOINT = new LineClass("has-breakpoint");

function startOf(text: Text, line: number): number {
  return text.line(Math.min(Math.max(line, 1), text.lines)).from;
}

function draw(text: Text, { breakpoints, running }: Lines) {
  const numbers = breakpoints.map((line) => BREAKPOINT.range(startOf(text, line)));
  if (!running) return { numbers: RangeSet.of(numbers, true), lines: Decoration.none };
  const [start, name] = [startOf(text, running.line), running.is_error ? "has-failed" : "is-running"];
  return {
    numbers: RangeSet.of([...numbers, new LineClass(name).range(start)], true),
    lines: Decoration.set(Decoration.line({ class: name }).range(start)),
  };
}

const field = StateField.define<ReturnType<typeof draw>>({
  create: ({ doc }) => draw(doc, { breakpoints: [], running: null }),
  update({ numbers, lines }, { effects, changes, newDoc }) {
    const set = effects.find((effect) => effect.is(setLines));
    return set ? draw(newDoc, set.value) : { numbers: numbers.map(changes), lines: lines.map(changes) };
  },
  provide: (drawn) => [
    gutterLineClass.from(drawn, ({ numbers }) => numbers),
    EditorView.decorations.from(drawn, ({ lines }) => lines),
  ],
});

const togglers = Facet.define<(line: number) => void>();

function toggleAt({ state }: EditorView, offset: number): boolean {
  for (const toggle of state.facet(togglers)) toggle(state.doc.lineAt(offset).number);
  return true;
}

export function toggleBreakpointAtCaret(view: EditorView): boolean {
  return toggleAt(view, view.state.selection.main.head);
}

export function lineMarks(toggleBreakpoint: (line: number) => void): Extension {
  return [
    field,
    togglers.of(toggleBreakpoint),
    // It shows where the key row will write, also while the text has no focus and so no caret.
    highlightActiveLineGutter(),
    lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggleAt(view, line.from) } }),
    keymap.of([{ key: "Mod-b", run: toggleBreakpointAtCaret }]),
  ];
}
