// Folders on their way to the desk and from it.

import { callOnce } from "../engine/engine";
import { stemOf } from "../paths";
import { language, say } from "../preferences";
import { download, type Incoming, MOST_INCOMING_FILES } from "../transfer";
import type { Folder } from "./library";

/** Its message is for the teacher. */
export class Refused extends Error {}

export function accepted<T>(answer: { Ok: T } | { Err: string }): T {
  if ("Err" in answer) throw new Refused(answer.Err);
  return answer.Ok;
}

export function explain(error: unknown): string {
  if (error instanceof Refused) return error.message;
  return say(`Das hat nicht geklappt (${error}).`, `That did not work (${error}).`);
}

export async function read(incoming: Incoming[], mostMebibytes: number): Promise<Folder> {
  const size = incoming.reduce((sum, { file }) => sum + file.size, 0);
  if (incoming.length > MOST_INCOMING_FILES || size > mostMebibytes * 2 ** 20) {
    throw new Refused(
      say(
        `Das ist zu viel für den Browser: Die Grenze liegt bei 10.000 Dateien und ${mostMebibytes} MiB. \`hamster test\` schafft mehr.`,
        `That is too much for the browser: the limit is 10,000 files and ${mostMebibytes} MiB. \`hamster test\` takes more.`,
      ),
    );
  }
  const entries = incoming.map(async ({ path, file }) => [path, new Uint8Array(await file.arrayBuffer())] as const);
  return Object.fromEntries(await Promise.all(entries));
}

/** From a folder, a zip of one, or its loose files. */
export async function readExercise(incoming: Incoming[]): Promise<{ name: string; files: Folder }> {
  let entries = Object.entries(await read(incoming, 32));
  let name = say("Aufgabe", "Exercise");
  const [first] = entries;
  if (entries.length === 1 && first && /\.zip$/i.test(first[0])) {
    const unpacked = accepted(await callOnce("unzip", { zip: first[1], lang: language.peek() }));
    [name, entries] = [stemOf(first[0]), unpacked.map(({ path, bytes }) => [path.replaceAll("\\", "/"), bytes])];
  }
  entries = entries.filter(([path]) => !/(^|\/)(\.|__MACOSX\/|\/)/.test(path));
  const folder = entries[0]?.[0].split("/")[0];
  if (folder && entries.every(([path]) => path.startsWith(`${folder}/`))) {
    [name, entries] = [folder, entries.map(([path, bytes]) => [path.slice(folder.length + 1), bytes])];
  }
  const files = Object.fromEntries(entries);
  accepted(await callOnce("desk_admit", { name, files, task: 0, lang: language.peek() }));
  return { name, files };
}

export async function downloadZip(name: string, files: Folder): Promise<void> {
  download(name, accepted(await callOnce("zip", files)));
}

/** A zip that unpacks to one folder of this name. */
export function downloadFolder(name: string, files: Folder): Promise<void> {
  const within = Object.entries(files).map(([path, bytes]) => [`${name}/${path}`, bytes] as const);
  return downloadZip(`${name}.zip`, Object.fromEntries(within));
}
