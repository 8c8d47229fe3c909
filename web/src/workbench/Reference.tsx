// The short reference that F1 opens. It is no dialog, so that the user can type while reading.

import { javaLanguage } from "@codemirror/lang-java";
import type { EditorView } from "@codemirror/view";
import { highlightCode } from "@lezer/highlight";
import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { colours } from "../editor/extensions";
import type { ReferenceBook } from "../generated";
import { language, say } from "../preferences";
import { type Action, Button } from "../ui/Button";
import { Sentence } from "../ui/Prose";
import { Switch } from "../ui/Switch";
import { useSession } from "./session";

type Editor = Signal<EditorView | null>;

const isOpen = signal(false);

const title = () => say("Nachschlagen (F1)", "Reference (F1)");

export function referenceAction(): Action {
  return { icon: "book", label: title(), isOn: isOpen.value, run: () => (isOpen.value = !isOpen.value) };
}

function hearKey(event: KeyboardEvent): void {
  if (event.key !== "F1" || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  isOpen.value = !isOpen.value;
}

export function Reference({ editor }: { editor: Editor }) {
  useEffect(() => {
    addEventListener("keydown", hearKey);
    return () => removeEventListener("keydown", hearKey);
  }, []);
  return isOpen.value ? <Book editor={editor} /> : null;
}

/** Opens at the topic for the word at the caret. */
function Book({ editor }: { editor: Editor }) {
  const session = useSession();
  const [book, setBook] = useState<ReferenceBook | null>(null);
  const [[chapter, topic], turnTo] = useState<[number, number]>([0, 0]);
  const pages = useRef<HTMLDivElement>(null);
  const lang = language.value;
  useEffect(() => {
    const caret = book ? null : (editor.peek()?.state.selection.main.head ?? null);
    void session.ask("reference", { caret, lang }).then((found) => {
      setBook(found);
      if (found?.place) turnTo(found.place);
    });
  }, [session, lang]);
  useLayoutEffect(() => {
    const wanted = pages.current?.children[topic];
    if (wanted instanceof HTMLElement) pages.current?.scrollTo(0, wanted.offsetTop);
  }, [book, chapter, topic]);
  if (!book) return null;
  return (
    <aside class="reference" aria-label={title()}>
      <div class="bar">
        <h2>{title()}</h2>
        <span class="spacer" />
        <Button icon="close" label={say("Schließen", "Close")} run={() => (isOpen.value = false)} />
      </div>
      <Switch
        label={say("Kapitel", "Chapters")}
        options={book.chapters.map((each, index): [number, string] => [index, each.title])}
        chosen={chapter}
        choose={(index) => turnTo([index, 0])}
      />
      <div class="scrolls" ref={pages}>
        {book.chapters[chapter]?.topics.map((each) => (
          <section>
            <h3>{each.title}</h3>
            <p>
              <Sentence text={each.explanation} />
            </p>
            <Example code={each.example} />
          </section>
        ))}
      </div>
    </aside>
  );
}

function Example({ code }: { code: string }) {
  const pieces: ComponentChildren[] = [];
  const add = (text: string, classes: string) => pieces.push(<span class={classes}>{text}</span>);
  highlightCode(code, javaLanguage.parser.parse(code), colours, add, () => pieces.push("\n"));
  return <pre>{pieces}</pre>;
}
