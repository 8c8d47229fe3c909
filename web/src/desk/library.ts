// The teacher's exercises and marks. They have a database of their own, so that no solution shows in the workbench.

import { batch, signal } from "@preact/signals";
import { areEqual, type Bytes } from "../bytes";
import type { Change, Draft } from "../generated";
import { language, preference } from "../preferences";
import { KeptShelf } from "../storage/shelf";
import { MARKS } from "./marks";

export type Folder = Record<string, Bytes>;

const EXERCISES = "/exercises";
const MOST_NAME_LETTERS = 80;

export class Library {
  readonly shelf = new KeptShelf("hamster-desk", () => false);
  /** Counts the changes to exercises. */
  readonly version = signal(0);
  readonly chosen = preference("deskExercise", "", (stored) => typeof stored === "string");
  /** Of a sheet. */
  readonly task = signal(0);
  /** Resolves when what was typed into the form has reached the files. A click that leaves a field comes before that. */
  settled: Promise<unknown> = Promise.resolve();

  constructor() {
    this.shelf.onOutsideChanges = () => this.version.value++;
    void this.shelf.refresh();
  }

  names(): string[] {
    void this.version.value;
    const names = Object.keys(this.shelf.filesIn(EXERCISES)).map((path) => path.slice(0, path.indexOf("/")));
    return [...new Set(names)].toSorted((one, other) => one.localeCompare(other));
  }

  choose(name: string): void {
    [this.chosen.value, this.task.value] = [name, 0];
  }

  files(name = this.chosen.peek()): Folder {
    return this.shelf.filesIn(`${EXERCISES}/${name}`);
  }

  draft(): Draft {
    return { name: this.chosen.peek(), files: this.files(), task: this.task.peek(), lang: language.peek() };
  }

  /** Makes these all the files of an exercise. */
  replace(name: string, files: Folder): void {
    const [before, path] = [this.files(name), (within: string) => `${EXERCISES}/${name}/${within}`];
    const gone = Object.keys(before).filter((within) => !Object.hasOwn(files, within));
    const changes = gone.map((within): Change => ({ kind: "Removed", path: path(within) }));
    for (const [within, bytes] of Object.entries(files)) {
      const old = Object.hasOwn(before, within) ? before[within] : undefined;
      if (!old || !areEqual(old, bytes)) changes.push({ kind: "File", path: path(within), bytes });
    }
    void this.shelf.apply(changes);
    this.version.value++;
  }

  write(path: string, bytes: Bytes): void {
    this.replace(this.chosen.peek(), { ...this.files(), [path]: bytes });
  }

  /** Never replaces one that is there. The same files again lead to the copy that has them. */
  add(wanted: string, files: Folder): void {
    const name = this.freeName(wanted, (taken) => areSame(this.files(taken), files));
    this.replace(name, files);
    this.choose(name);
  }

  /** Of the chosen exercise. Its marks go along. */
  rename(wanted: string): void {
    const old = this.chosen.peek();
    const name = this.freeName(wanted, (taken) => taken.toLowerCase() === old.toLowerCase());
    if (name === old) return;
    const moves = [EXERCISES, MARKS].flatMap((root) =>
      Object.entries(this.shelf.filesIn(`${root}/${old}`)).flatMap(([path, bytes]): Change[] => [
        { kind: "Removed", path: `${root}/${old}/${path}` },
        { kind: "File", path: `${root}/${name}/${path}`, bytes },
      ]),
    );
    void this.shelf.apply(moves);
    batch(() => {
      this.choose(name);
      this.version.value++;
    });
  }

  /** One that every system allows for a folder. */
  private freeName(wanted: string, mayShare: (taken: string) => boolean): string {
    const name =
      wanted
        .replace(/[\p{Cc}/\\:*?"<>|]/gu, "_")
        .slice(0, MOST_NAME_LETTERS)
        .replace(/^[. ]+|[. ]+$/g, "") || "_";
    let free = name;
    for (let count = 2; this.shelf.isTaken(`${EXERCISES}/${free}`) && !mayShare(free); count++)
      free = `${name}_${count}`;
    return free;
  }
}

function areSame(one: Folder, other: Folder): boolean {
  const isInOther = ([path, bytes]: [string, Bytes]) => other[path] !== undefined && areEqual(bytes, other[path]);
  return Object.keys(one).length === Object.keys(other).length && Object.entries(one).every(isInOther);
}
