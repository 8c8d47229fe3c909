// How CodeMirror looks and behaves. Its colours are in `style/editor.css`.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, toggleComment } from "@codemirror/commands";
import { javaLanguage } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { say } from "../preferences";
import { LITERAL } from "../ui/fields";
import { afterForgottenSemicolon } from "./indentation";

export const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null, tags.standard(tags.typeName)], class: "code-keyword" },
  { tag: tags.typeName, class: "code-type" },
  { tag: tags.function(tags.variableName), class: "code-call" },
  { tag: [tags.string, tags.character], class: "code-string" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.comment, class: "code-comment" },
]);

const GERMAN = {
  Find: "Suchen",
  Replace: "Ersetzen",
  next: "Weiter",
  previous: "Zurück",
  all: "Alle",
  "match case": "Groß/klein",
  regexp: "Muster",
  "by word": "Ganzes Wort",
  replace: "Ersetzen",
  "replace all": "Alle ersetzen",
  close: "Schließen",
  "Go to line": "Gehe zu Zeile",
  go: "Los",
  "current match": "Treffer",
  "on line": "in Zeile",
  "replaced $ matches": "$ Treffer ersetzt",
  "replaced match on line $": "Treffer in Zeile $ ersetzt",
  Completions: "Vorschläge",
  "Control character": "Steuerzeichen",
  "Selection deleted": "Auswahl gelöscht",
};

/** What depends on the language. */
export function wording(label: string): Extension {
  const hint = say("Mit Escape und dann Tab verlässt du den Text.", "Escape and then Tab leaves the text.");
  return [
    EditorState.phrases.of(say<Record<string, string>>(GERMAN, {})),
    EditorView.contentAttributes.of({ "aria-label": label, "aria-description": hint }),
  ];
}

/** A file that is indented with tabs or by two spaces stays so. */
function unitOf(text: string): string {
  return /^(\t| {2}(?=[^\s*]))/m.exec(text)?.[0] ?? "    ";
}

function indentOrInsert(view: EditorView): boolean {
  const { state } = view;
  if (!state.selection.main.empty) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { userEvent: "input", scrollIntoView: true });
  return true;
}

/** Some keyboards put in typographic quotes although they were told not to. */
const straightQuotes = EditorView.inputHandler.of((view, from, to, text) => {
  const insert = /^[„“”]$/.test(text) ? '"' : /^[‚‘’]$/.test(text) ? "'" : null;
  if (insert)
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + 1 }, userEvent: "input.type" });
  return insert !== null;
});

export function basics(text: string, isJava: boolean): Extension {
  // These two keys run the program and indent the file.
  const usualKeys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter" && key !== "Mod-i");
  return [
    isJava ? [javaLanguage, syntaxHighlighting(colours), indentOnInput(), bracketMatching(), straightQuotes] : [],
    isJava ? afterForgottenSemicolon : EditorView.lineWrapping,
    indentUnit.of(unitOf(text)),
    history(),
    search({ top: true }),
    highlightSpecialChars(),
    EditorView.contentAttributes.of(LITERAL),
    keymap.of([
      { key: "Tab", run: (view) => acceptCompletion(view) || indentOrInsert(view), shift: indentLess },
      { key: "Mod-k", run: toggleComment },
      ...usualKeys,
      ...historyKeymap,
      ...searchKeymap,
    ]),
  ];
}
