// The workbench over the desk, on copies of some files.

import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Command } from "../generated";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { useModal } from "../ui/Dialog";
import { actionOf } from "../workbench/choices";
import { Notices } from "../workbench/Notices";
import { type Session, SessionContext, useSession } from "../workbench/session";
import { Panes } from "../workbench/Workbench";
import type { Folder } from "./library";
import { useScratchSession } from "./scratch";

export interface Showing {
  title: string;
  files: Folder;
  /** The files to open, in this order. */
  open: string[];
  /** `run` starts the program. A number checks it, and then plays that case. */
  begin?: "run" | number;
}

export function Player({ title, files, open, begin, close }: Showing & { close: () => void }) {
  const session = useScratchSession(() => files, open);
  useEffect(() => (begin === undefined ? undefined : start(session, begin)), [session, begin]);
  return (
    <dialog class="desk-overlay" ref={useModal(close, false)} aria-label={title}>
      <SessionContext.Provider value={session}>
        <div class="bar toolbar">
          <h2>{title}</h2>
          {session.isReady.value && <Running />}
          <span class="weak small desk-aside">
            {say("Änderungen hier zählen nicht.", "Changes here do not count.")}
          </span>
          <Button look="solid" label={say("Zurück zum Pult", "Back to the desk")} run={close} />
        </div>
        {session.isReady.value ? [<Notices />, <Panes />] : <p class="waiting">…</p>}
      </SessionContext.Provider>
    </dialog>
  );
}

function Running() {
  const session = useSession();
  const exercise = session.view("exercise");
  return (
    <>
      <Button {...actionOf(session, session.view("toolbar").run)} look="go" />
      {exercise && <Button {...actionOf(session, exercise.check)} look="primary" />}
    </>
  );
}

/** Gives the function that ends the waiting. */
function start(session: Session, begin: "run" | number): () => void {
  const due: Command[] = begin === "run" ? ["Run"] : ["CheckExercise", { ShowCase: begin }];
  return effect(() => {
    const [exercise, next] = [session.isReady.value ? session.view("exercise") : null, due[0]];
    const isTime = next === "Run" || (next === "CheckExercise" ? exercise?.check.is_enabled : exercise?.summary);
    if (!next || !isTime) return;
    due.shift();
    session.send(next);
  });
}
