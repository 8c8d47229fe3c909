// Typed text on its way to the shelf. `localStorage` takes it at once, even while the Worker is busy or has crashed.

import type { Input } from "../generated";
import { localKeys, readLocal, writeLocal } from "../storage/local";
import { type Shelf, TAB } from "../storage/shelf";

const PREFIX = "hamster.1.typed.";

interface Note {
  tab: string;
  path: string;
  text: string;
  /** The file's revision when it was typed. */
  base: string | null;
}

function isNote(stored: unknown): stored is Note {
  const note = stored as Partial<Note> | null;
  return typeof note?.tab === "string" && typeof note.path === "string" && typeof note.text === "string";
}

export class Journal {
  /** By path, the texts that have reached the shelf, but not its storage. */
  private readonly unstored = new Map<string, string>();

  constructor(private readonly shelf: Shelf) {}

  note(path: string, text: string): void {
    const note: Note = { tab: TAB, path, text, base: this.shelf.get(path)?.revision ?? null };
    writeLocal(`${PREFIX}${TAB}.${path}`, note);
  }

  /**
   * Forgets these texts once `storing` has worked, and those whose storing failed earlier: at the next start they
   * would undo what was done since. What was typed meanwhile stays.
   */
  async settle(inputs: Input[], storing: Promise<boolean>): Promise<void> {
    const typed = inputs.flatMap((input) => ("Typed" in input ? [input.Typed] : []));
    if (!(await storing)) {
      for (const { path, text } of typed) this.unstored.set(path, text);
      return;
    }
    if (typed.length + this.unstored.size === 0) return;
    for (const [key, note] of this.notes()) {
      const isStored = typed.some(({ path, text }) => path === note.path && text === note.text);
      if (isStored || this.unstored.get(note.path) === note.text) writeLocal(key, null);
    }
    this.unstored.clear();
  }

  /** What was typed in a tab that ended before it was stored. */
  leftOver(): Input[] {
    return this.notes().map(([, { tab, path, text, base }]) => {
      const revision = this.shelf.get(path)?.revision;
      const is_rival = revision !== undefined && revision !== base && !revision.startsWith(`${tab}.`);
      return { Typed: { path, text, is_rival } };
    });
  }

  private notes(): [string, Note][] {
    return localKeys(PREFIX).flatMap((key): [string, Note][] => {
      const note = readLocal(key);
      return isNote(note) ? [[key, note]] : [];
    });
  }
}
