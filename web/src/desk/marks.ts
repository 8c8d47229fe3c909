// The teacher's own points and comments, which outlive a reload and a second grading.

import { decode, encode } from "../bytes";
import type { Shelf } from "../storage/shelf";

export const MARKS = "/marks";
const VERSION = 1;

export interface Mark {
  /** As typed; empty leaves the computed points. */
  points: string;
  comment: string;
  /** Of the work that it was given for. */
  fingerprint: string;
}

/** A file for each learner, so that two tabs never write over each other's marks. */
export class Marks {
  private readonly folder: string;

  constructor(
    private readonly shelf: Shelf,
    exercise: string,
  ) {
    this.folder = `${MARKS}/${exercise}`;
  }

  get(learner: string): Mark | undefined {
    const bytes = this.shelf.get(this.path(learner))?.bytes;
    const stored = bytes ? (JSON.parse(decode(bytes)) as Mark & { version: number }) : undefined;
    return stored?.version === VERSION ? stored : undefined;
  }

  set(learner: string, mark: Mark): void {
    const [path, isEmpty] = [this.path(learner), mark.points === "" && mark.comment === ""];
    const bytes = encode(JSON.stringify({ ...mark, version: VERSION }));
    void this.shelf.apply([isEmpty ? { kind: "Removed", path } : { kind: "File", path, bytes }]);
  }

  count(): number {
    return Object.keys(this.shelf.filesIn(this.folder)).length;
  }

  wipe(): void {
    const names = Object.keys(this.shelf.filesIn(this.folder));
    void this.shelf.apply(names.map((name) => ({ kind: "Removed", path: `${this.folder}/${name}` })));
  }

  private path(learner: string): string {
    return `${this.folder}/${encodeURIComponent(learner)}.json`;
  }
}
