import { useEffect, useMemo } from "preact/hooks";
import type { Change } from "../generated";
import { Shelf } from "../storage/shelf";
import { PROGRAMS } from "../workbench/home";
import { Session } from "../workbench/session";
import type { Folder } from "./library";

export const SCRATCH = `${PROGRAMS}/Aufgabe`;

/** A workbench on copies of these files in `SCRATCH`, which are gone with the component. */
export function useScratchSession(files: () => Folder, open: string[]): Session {
  const session = useMemo(() => {
    const shelf = new Shelf();
    const copy = ([path, bytes]: [string, Folder[string]]): Change => ({
      kind: "File",
      path: `${SCRATCH}/${path}`,
      bytes,
    });
    void shelf.apply(Object.entries(files()).map(copy));
    const made = new Session(shelf);
    made.send({ Visit: SCRATCH });
    for (const path of open) made.send({ Open: `${SCRATCH}/${path}` });
    return made;
  }, []);
  useEffect(() => () => session.end(), [session]);
  return session;
}
