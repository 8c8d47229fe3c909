// CodeMirror owns the caret and the undo. All that it knows of the program comes in through `Props`.

import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Lines, TextMark } from "../generated";
import { language } from "../preferences";
import { basics, wording } from "./extensions";
import { type Adviser, help } from "./help";
import { lineMarks, setLines } from "./lines";

/** Offsets count UTF-16 units. */
interface Props {
  /** Each name has its own caret and undo. */
  name: string;
  label: string;
  text: string;
  isJava: boolean;
  isReadOnly?: boolean;
  marks?: TextMark[];
  lines?: Lines;
  onChange?: (text: string) => void;
  toggleBreakpoint?: (line: number) => void;
  adviser?: Adviser;
  /** Hears of the view when it comes, and of `null` when it goes. */
  onView?: (view: EditorView | null) => void;
}

const MOST_STATES = 40;

const fromOutside = Annotation.define<boolean>();
const changeable = new Compartment();

/** The one replacement that makes `wanted` of `text`. */
function difference(text: string, wanted: string) {
  let [from, to, end] = [0, text.length, wanted.length];
  while (from < to && from < end && text[from] === wanted[from]) from++;
  while (to > from && end > from && text[to - 1] === wanted[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: wanted.slice(from, end) };
}

function stateFor(props: { current: Props }): EditorState {
  const extensions: Extension = [
    lineMarks((line) => props.current.toggleBreakpoint?.(line)),
    basics(props.current.text, props.current.isJava),
    changeable.of([]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) {
        props.current.onChange?.(state.doc.toString());
      }
    }),
    // Behind the listener above, so that the adviser knows the new text when it is asked.
    props.current.isJava && props.current.adviser ? help(props.current.adviser) : [],
  ];
  return EditorState.create({ doc: props.current.text, extensions });
}

export function CodeEditor(given: Props) {
  const { name, label, text, isJava, isReadOnly = false, marks, lines } = given;
  const props = useRef(given);
  props.current = given;
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const left = useRef(new Map<string, { state: EditorState; scroll: ReturnType<EditorView["scrollSnapshot"]> }>());

  useLayoutEffect(() => {
    const view = new EditorView({ parent: holder.current ?? undefined });
    editor.current = view;
    props.current.onView?.(view);
    return () => {
      props.current.onView?.(null);
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const [view, states, key] = [editor.current, left.current, `${isJava} ${name}`];
    if (!view) return undefined;
    const earlier = states.get(key);
    states.delete(key);
    view.setState(earlier?.state ?? stateFor(props));
    view.dispatch({ effects: earlier?.scroll ?? EditorView.scrollIntoView(0) });
    return () => {
      states.set(key, { state: view.state, scroll: view.scrollSnapshot() });
      for (const oldest of [...states.keys()].slice(0, -MOST_STATES)) states.delete(oldest);
    };
  }, [name, isJava]);

  useLayoutEffect(() => {
    editor.current?.dispatch({
      effects: changeable.reconfigure([wording(label), EditorState.readOnly.of(isReadOnly)]),
    });
  }, [name, isJava, label, isReadOnly, language.value]);

  useLayoutEffect(() => {
    const shown = editor.current?.state.doc.toString() ?? text;
    if (shown !== text)
      editor.current?.dispatch({ changes: difference(shown, text), annotations: fromOutside.of(true) });
  }, [name, text]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const within = (offset: number) => Math.min(offset, view.state.doc.length);
    const diagnostics = (marks ?? []).map(({ from, to, is_warning, message }) => ({
      from: within(from),
      to: within(to),
      severity: is_warning ? ("warning" as const) : ("error" as const),
      message,
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [name, marks]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !lines) return;
    view.dispatch({ effects: setLines.of(lines) });
    if (!lines.running) return;
    const { from } = view.state.doc.line(Math.min(Math.max(lines.running.line, 1), view.state.doc.lines));
    view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 48 }) });
  }, [name, lines]);

  return <div class="code-editor" ref={holder} />;
}
