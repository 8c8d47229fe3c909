// The signs and commands that are hard to reach on a tablet's keyboard.

import {
  cursorCharLeft,
  cursorCharRight,
  deleteCharBackward,
  indentMore,
  insertNewlineAndIndent,
} from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import type { EditorView } from "@codemirror/view";
import { say } from "../preferences";
import { type Action, Button } from "../ui/Button";
import { toggleBreakpointAtCaret } from "./lines";

const SIGNS = ["{", "}", "(", ")", ";", "!"];
const STATEMENTS = ["vor();", "linksUm();", "nimm();", "gib();"];
const QUESTIONS = ["vornFrei()", "kornDa()", "maulLeer()"];
const BLOCKS = ["if", "while"];
const MORE_SIGNS = ["&&", "||", "=", '"', "<", ">", "+", "-", "[", "]"];

/** In a text that nobody has tapped yet, the caret stands before everything, where no command belongs. */
function goToEndOfMain(view: EditorView): void {
  if (view.hasFocus || view.state.selection.main.head > 0) return;
  const main = /\bmain\s*\([^]*?(?=\n\})/.exec(view.state.doc.toString());
  if (main) view.dispatch({ selection: { anchor: main.index + main[0].length } });
}

function type(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
}

/** Behind another statement or a comment it goes on a new line. */
function typeStatement(view: EditorView, text: string): void {
  goToEndOfMain(view);
  const { from } = view.state.selection.main;
  if (/[;{}]\s*$|\/\//.test(view.state.sliceDoc(view.state.doc.lineAt(from).from, from))) insertNewlineAndIndent(view);
  view.dispatch(view.state.replaceSelection(text), { userEvent: "input", scrollIntoView: true });
}

/** The caret waits for the condition. */
function typeBlock(view: EditorView, keyword: string): void {
  typeStatement(view, `${keyword} (`);
  const { from } = view.state.selection.main;
  const indentation = /^\s*/.exec(view.state.doc.lineAt(from).text)?.[0] ?? "";
  const insert = `) {\n${indentation}${view.state.facet(indentUnit)}\n${indentation}}`;
  view.dispatch({ changes: { from, insert }, userEvent: "input" });
}

export function KeyRow({ view }: { view: EditorView }) {
  const keys = (texts: string[], press: (view: EditorView, text: string) => void): Action[] =>
    texts.map((label) => ({ label, run: () => press(view, label) }));
  const movements: Action[] = [
    { icon: "backspace", label: say("Zeichen löschen", "Backspace"), run: () => deleteCharBackward(view) },
    { icon: "enter", label: say("Neue Zeile", "New line"), run: () => insertNewlineAndIndent(view) },
    { icon: "left", label: say("Nach links", "Left"), run: () => cursorCharLeft(view) },
    { icon: "right", label: say("Nach rechts", "Right"), run: () => cursorCharRight(view) },
    { icon: "indent", label: say("Einrücken", "Indent"), run: () => indentMore(view) },
    {
      icon: "breakpoint",
      label: say("Haltepunkt setzen oder entfernen", "Set or clear a breakpoint"),
      run: () => toggleBreakpointAtCaret(view),
    },
  ];
  const all = [
    keys(SIGNS, type),
    keys(STATEMENTS, typeStatement),
    keys(QUESTIONS, type),
    keys(BLOCKS, typeBlock),
    movements,
    keys(MORE_SIGNS, type),
  ];
  return (
    // Taking the focus would close the keyboard on the screen.
    <div
      class="key-row"
      role="toolbar"
      tabIndex={-1}
      aria-label={say("Zeichen und Befehle", "Signs and commands")}
      onMouseDown={(event) => event.preventDefault()}
    >
      {all.flat().map((key) => (
        <Button {...key} look="solid" showsLabel={key.icon ? "never" : "always"} />
      ))}
    </div>
  );
}
