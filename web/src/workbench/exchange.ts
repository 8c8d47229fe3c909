// Files and links on their way into a session, and out of it.

import type { Bytes } from "../bytes";
import { callOnce } from "../engine/engine";
import type { Origin, Tone } from "../generated";
import { BadLink, readFragment } from "../links";
import { nameOf, stemOf } from "../paths";
import { language, say } from "../preferences";
import type { Shelf } from "../storage/shelf";
import { download, type Incoming, MOST_INCOMING_FILES } from "../transfer";
import { PROGRAMS } from "./home";
import type { Session } from "./session";

const MOST_MEBIBYTES = 32;
const MOST_NAMES_TOLD = 5;

function tell(session: Session, tone: Tone, text: () => string): void {
  session.notify(() => ({ tone, text: text() }));
}

function arrive(session: Session, name: string, origin: Origin, files: Record<string, Bytes>, open: string[] = []) {
  session.input({ Arrival: { name, origin, files, open } });
}

async function takeInZip(session: Session, name: string, zip: Bytes): Promise<void> {
  const unpacked = await callOnce("unzip", { zip, lang: language.value });
  if ("Err" in unpacked) tell(session, "Error", () => `\`${name}\`: ${unpacked.Err}`);
  else if (unpacked.Ok.length === 0)
    tell(session, "Warning", () => say(`\`${name}\` ist leer.`, `\`${name}\` is empty.`));
  else arrive(session, stemOf(name), "Folder", Object.fromEntries(unpacked.Ok.map((file) => [file.path, file.bytes])));
}

export async function takeIn(session: Session, coming: Promise<Incoming[]>): Promise<void> {
  try {
    const incoming = await coming;
    const size = incoming.reduce((sum, { file }) => sum + file.size, 0);
    if (incoming.length > MOST_INCOMING_FILES || size > MOST_MEBIBYTES << 20) {
      tell(session, "Error", () =>
        say(
          `Das ist zu viel auf einmal: Die Grenze liegt bei 10.000 Dateien und ${MOST_MEBIBYTES} MiB.`,
          `That is too much at once: the limit is 10,000 files and ${MOST_MEBIBYTES} MiB.`,
        ),
      );
      return;
    }
    const files = new Map<string, Bytes>();
    for (const { path, file } of incoming) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (/^[^/]*\.zip$/i.test(path)) await takeInZip(session, path, bytes);
      else files.set(path, bytes);
    }
    const paths = [...files.keys()];
    const isFolder = paths.some((path) => path.includes("/"));
    if (paths[0])
      arrive(session, isFolder ? "Import" : stemOf(paths[0]), isFolder ? "Folder" : "Files", Object.fromEntries(files));
  } catch (error) {
    tell(session, "Error", () =>
      say(`Die Dateien ließen sich nicht lesen (${error}).`, `The files could not be read (${error}).`),
    );
  }
}

export function tellLeftOut(session: Session, paths: string[]): void {
  // Nobody misses what operating systems and the original simulator leave behind.
  const litter = /(^|[/\\])(\.[^.]|__MACOSX)|\.class$|(Thumbs\.db|desktop\.ini)$/;
  const missed = paths.filter((path) => path.startsWith("..") || !litter.test(path));
  if (missed.length === 0) return;
  const names = missed.slice(0, MOST_NAMES_TOLD).map((path) => `\`${nameOf(path).slice(0, 60)}\``);
  const list = names.join(", ") + (missed.length > names.length ? ", …" : "");
  tell(session, "Warning", () =>
    say(
      `Nicht übernommen: ${list}. Die Seite nimmt Programme, Territorien, Aufgaben und Texte.`,
      `Left out: ${list}. The page takes programs, territories, exercises and texts.`,
    ),
  );
}

export async function openLink(session: Session, fragment: string, mostCharacters?: number): Promise<void> {
  try {
    const { name, files, open } = await readFragment(fragment, mostCharacters);
    arrive(session, name, "Link", files, open);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    tell(session, "Error", () => error.message);
  }
}

/** A file as it is, and a folder as a zip. It needs nothing of the workbench, so it works when that does not. */
export async function downloadPath(shelf: Shelf, path = PROGRAMS): Promise<void> {
  const [name, bytes] = [nameOf(path), shelf.get(path)?.bytes];
  if (bytes) return download(name, bytes);
  const files = Object.entries(shelf.filesIn(path)).map(([inner, content]) => [`${name}/${inner}`, content] as const);
  const zip = await callOnce("zip", Object.fromEntries(files));
  if ("Err" in zip) throw new Error(zip.Err);
  return download(`${name}.zip`, zip.Ok);
}
