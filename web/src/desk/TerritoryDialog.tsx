import { useEffect } from "preact/hooks";
import { areEqual } from "../bytes";
import { nameOf } from "../paths";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { useModal } from "../ui/Dialog";
import { Notices } from "../workbench/Notices";
import { SessionContext } from "../workbench/session";
import { StagePane } from "../workbench/StagePane";
import type { Library } from "./library";
import { SCRATCH, useScratchSession } from "./scratch";

/** The workbench's territory editor. Each stroke goes into the exercise at once. */
export function TerritoryDialog({ library, path, close }: { library: Library; path: string; close: () => void }) {
  const name = nameOf(path);
  const session = useScratchSession(() => {
    const bytes = library.files()[path];
    return bytes ? { [name]: bytes } : {};
  }, [name]);
  const keep = () => {
    const [drawn, kept] = [session.shelf.get(`${SCRATCH}/${name}`)?.bytes, library.files()[path]];
    if (drawn && !(kept && areEqual(drawn, kept))) library.write(path, drawn);
  };
  useEffect(() => session.frame.subscribe(keep), [session]);
  const finish = async () => {
    // The answer comes after all strokes so far.
    await session.ask("output", null);
    keep();
    close();
  };
  return (
    <dialog class="desk-overlay is-small" ref={useModal(finish, false)} aria-label={name}>
      <SessionContext.Provider value={session}>
        {session.isReady.value ? [<Notices />, <StagePane />] : <p class="waiting">…</p>}
      </SessionContext.Provider>
      <div class="bar">
        <span class="weak small spacer">
          {say(
            "Wähle oben ein Werkzeug, und tippe oder ziehe über die Kacheln.",
            "Choose a tool above, and tap or drag across the tiles.",
          )}
        </span>
        <Button look="primary" label={say("Fertig", "Done")} run={finish} />
      </div>
    </dialog>
  );
}
