// What pops up over the text: completions, the parameters of a call, and the explanation of a name.

import { autocompletion, type Completion, type CompletionSource, pickedCompletion } from "@codemirror/autocomplete";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip, type ViewUpdate } from "@codemirror/view";
import { type ComponentChildren, render } from "preact";
import type { Completions, Hover, ParameterHint } from "../generated";
import { Sentence } from "../ui/Prose";

/** Knows the text as it was last reported. Offsets count UTF-16 units. */
export interface Adviser {
  complete: (caret: number, isAsked: boolean) => Promise<Completions | null>;
  parameterHint: (caret: number) => Promise<ParameterHint | null>;
  hover: (offset: number) => Promise<Hover | null>;
  goToDeclaration: (offset: number) => void;
  rename: (offset: number) => void;
}

const MOST_FORMS = 4;

function element(className: string, children: ComponentChildren, tag = "div"): HTMLElement {
  const dom = Object.assign(document.createElement(tag), { className });
  render(children, dom);
  return dom;
}

function advice(code: ComponentChildren[], purpose: string) {
  const dom = element("advice", [
    code.map((line) => <code>{line}</code>),
    <p class="weak">
      <Sentence text={purpose} />
    </p>,
  ]);
  dom.setAttribute("role", "tooltip");
  return { dom };
}

function completions(adviser: Adviser): Extension {
  const source: CompletionSource = async (context) => {
    // Without this, a key typed while an empty answer is on its way never gets its own question.
    context.addEventListener("abort", () => {}, { onDocChange: true });
    const found = await adviser.complete(context.pos, context.explicit);
    if (!found) return null;
    const options = found.entries.map(({ label, detail, purpose, insert, caret }) => ({
      label,
      detail,
      purpose,
      apply: (view: EditorView, entry: Completion, from: number, to: number) =>
        view.dispatch({
          changes: { from, to, insert },
          selection: { anchor: from + caret },
          annotations: pickedCompletion.of(entry),
          userEvent: "input.complete",
        }),
    }));
    return { from: found.from, to: found.to, options, filter: false };
  };
  const purposeOf = ({ purpose = "" }: Completion & { purpose?: string }) =>
    element("completion-purpose", <Sentence text={purpose} />, "span");
  return autocompletion({ override: [source], icons: false, addToOptions: [{ render: purposeOf, position: 90 }] });
}

const setHint = StateEffect.define<Tooltip | null>();

const shownHint = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, changes }) {
    const set = effects.find((effect) => effect.is(setHint));
    return set ? set.value : shown && { ...shown, pos: changes.mapPos(shown.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

function hintAt(pos: number, { forms, purpose }: ParameterHint): Tooltip {
  const lines = forms
    .slice(0, MOST_FORMS)
    .map(({ before, current, after }) => [before, <strong>{current}</strong>, after]);
  return { pos, above: true, create: () => advice(lines, purpose) };
}

/** A hint comes with a `(` or a `,`, and stays until the caret leaves the call. */
function hints(adviser: Adviser): Extension {
  let [isWanted, questions] = [false, 0];
  const close = (view: EditorView) => {
    const isShown = view.state.field(shownHint, false);
    [isWanted, questions] = [false, questions + 1];
    if (isShown) view.dispatch({ effects: setHint.of(null) });
    return Boolean(isShown);
  };
  const follow = async ({ view, state, docChanged, selectionSet }: ViewUpdate) => {
    const { head } = state.selection.main;
    isWanted ||= docChanged && view.hasFocus && /[(,]/.test(state.sliceDoc(head - 1, head));
    if (!isWanted || !(docChanged || selectionSet)) return;
    const question = ++questions;
    const hint = await adviser.parameterHint(head);
    if (question !== questions || view.state.doc !== state.doc) return;
    if (hint) view.dispatch({ effects: setHint.of(hintAt(head, hint)) });
    else close(view);
  };
  return [
    shownHint,
    EditorView.updateListener.of((update) => void follow(update)),
    // The editor may be in the middle of an update when it loses the focus.
    EditorView.domEventObservers({ blur: (_, view) => queueMicrotask(() => close(view)) }),
    Prec.high(keymap.of([{ key: "Escape", run: close }])),
  ];
}

function explanations(adviser: Adviser): Extension {
  const explain = async (view: EditorView, offset: number): Promise<Tooltip | null> => {
    const { doc } = view.state;
    const hover = await adviser.hover(offset);
    if (!hover || view.state.doc !== doc) return null;
    return { pos: hover.from, end: hover.to, create: () => advice([hover.code], hover.purpose) };
  };
  return hoverTooltip(explain, { hideOnChange: true });
}

function names(adviser: Adviser): Extension {
  const atCaret = (work: (offset: number) => void) => (view: EditorView) => {
    work(view.state.selection.main.head);
    return true;
  };
  const mousedown = (event: MouseEvent, view: EditorView) => {
    const offset = event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null;
    if (offset !== null) adviser.goToDeclaration(offset);
    return offset !== null;
  };
  return [
    keymap.of([
      { key: "F12", run: atCaret(adviser.goToDeclaration) },
      { key: "F2", run: atCaret(adviser.rename) },
    ]),
    EditorView.domEventHandlers({ mousedown }),
  ];
}

export function help(adviser: Adviser): Extension {
  return [completions(adviser), hints(adviser), explanations(adviser), names(adviser)];
}
