// The block editor with its buttons, and the Java that stands beside it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CodeEditor } from "../editor/CodeEditor";
import type { DiagramView } from "../generated";
import { language, say } from "../preferences";
import { Button } from "../ui/Button";
import { actionOf } from "../workbench/choices";
import { useSession } from "../workbench/session";
import { BlockDocument, openBlocks } from "./document";
import { MethodDialog } from "./MethodDialog";
import "../style/blocks.css";

export function BlockPane({ path, view }: { path: string; view: DiagramView }) {
  const session = useSession();
  const holder = useRef<HTMLDivElement>(null);
  const [isAdding, setAdding] = useState(false);
  useLayoutEffect(() => {
    const opened = holder.current && new BlockDocument(session, path, holder.current);
    openBlocks.value = opened;
    return () => {
      opened?.end();
      if (openBlocks.peek() === opened) openBlocks.value = null;
    };
  }, [session, path, language.value]);

  const blocks = openBlocks.value;
  useEffect(() => blocks?.follow(), [blocks, session.text.value]);
  const [{ breakpoints }, { running }] = [session.view("lines"), view];
  useEffect(() => {
    const id = running && blocks?.blockAt(running.line);
    blocks?.editor?.mark({
      breakpoints: breakpoints.flatMap((line) => blocks.blockAt(line) ?? []),
      running: id ? { id, isError: running.is_error } : null,
    });
  }, [blocks, blocks?.lines.value, breakpoints.join(), running?.line, running?.is_error]);

  const [count, pressed, editor] = [blocks?.blockCount.value ?? null, blocks?.pressed.value ?? null, blocks?.editor];
  const close = () => {
    setAdding(false);
    if (blocks) blocks.pressed.value = null;
  };
  return (
    <section class="block-pane" aria-label={say("Blöcke", "Blocks")}>
      <div class="bar">
        <Button label={say("Neue Methode", "New method")} look="solid" run={() => setAdding(true)} />
        <span class="spacer" />
        <Button icon="undo" label={say("Rückgängig", "Undo")} run={() => editor?.undo()} />
        <Button icon="redo" label={say("Wiederholen", "Redo")} run={() => editor?.redo()} />
        <Button icon="minus" label={say("Blöcke verkleinern", "Shrink the blocks")} run={() => editor?.zoom(-1)} />
        <Button icon="plus" label={say("Blöcke vergrößern", "Enlarge the blocks")} run={() => editor?.zoom(1)} />
      </div>
      <div class="block-ground">
        <div class="block-holder" ref={holder} />
        {count !== null && count < 3 && <p class="block-hint weak small">{hint()}</p>}
      </div>
      {editor && (isAdding || pressed !== null) && <MethodDialog editor={editor} name={pressed} close={close} />}
    </section>
  );
}

function hint(): string {
  return say(
    "Zieh Blöcke unter „main“. Zum Löschen zieh sie zurück. Langes Drücken zeigt mehr.",
    "Drag blocks below “main”. To delete them, drag them back. A long press shows more.",
  );
}

export function BlockJava({ view }: { view: DiagramView }) {
  const [session, blocks] = [useSession(), openBlocks.value];
  const label = say("Deine Blöcke in Java", "Your blocks in Java");
  return (
    <section class="diagram-pane block-java" aria-label={label}>
      <div class="bar">
        {view.to_java ? <Button {...actionOf(session, view.to_java)} icon="program" look="solid" /> : <h2>{label}</h2>}
        <span class="spacer" />
        <Button {...actionOf(session, view.save)} icon="download" />
      </div>
      <CodeEditor
        name={label}
        label={label}
        text={blocks?.java.value ?? ""}
        isJava
        isReadOnly
        lines={{ breakpoints: session.view("lines").breakpoints, running: view.running }}
        toggleBreakpoint={(line) => blocks?.toggleBreakpoint(line)}
      />
    </section>
  );
}
