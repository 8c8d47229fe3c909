// The user's files. The page owns them, since a Worker can end at any time; the Worker works on a copy.

import { signal } from "@preact/signals";
import type { Bytes } from "../bytes";
import type { Change } from "../generated";
import { freePath, isWithin } from "../paths";
import { say } from "../preferences";
import { Database, type Entry } from "./database";

/** Why files are not being kept. */
export type Trouble = "missing" | "full" | "newer";

const RETRY_MILLISECONDS = 5000;

/** Tells this tab's writings from those of others. */
export const TAB = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

function changeOf(path: string, entry: Entry | undefined): Change {
  if (!entry) return { kind: "Removed", path };
  return entry.bytes ? { kind: "File", path, bytes: entry.bytes } : { kind: "Folder", path };
}

/** Files that are only in memory. */
export class Shelf {
  readonly trouble = signal<Trouble | null>(null);
  /** Where the other tab's version of a file went that both had changed. */
  readonly rescued = signal<string[]>([]);
  /** Hears of changes that did not come through `apply`. */
  onOutsideChanges: (changes: Change[]) => void = () => {};
  /** Files whose next version is on its way here. Another tab's is not taken in meanwhile, but rescued. */
  readonly awaited = new Set<string>();
  protected readonly entries = new Map<string, Entry>();
  private writings = 0;

  all(): Change[] {
    return Array.from(this.entries, ([path, entry]) => changeOf(path, entry));
  }

  get(path: string): Entry | undefined {
    return this.entries.get(path);
  }

  /** Without regard to case, as on the disks to which files may go. */
  isTaken(path: string): boolean {
    return [...this.entries.keys()].some((each) => isWithin(each.toLowerCase(), path.toLowerCase()));
  }

  /** The files below a folder, by their paths from there. */
  filesIn(folder: string): Record<string, Bytes> {
    const below = [...this.entries.values()].filter(({ path }) => path.startsWith(`${folder}/`));
    return Object.fromEntries(
      below.flatMap(({ path, bytes }) => (bytes ? [[path.slice(folder.length + 1), bytes]] : [])),
    );
  }

  /** A free place for the version of a file that has to give way to another. */
  placeForOther(path: string): string {
    return freePath(path, say("_andere_Fassung", "_other_version"), (each) => this.isTaken(each));
  }

  /** Resolves when they are stored, or with `false` if that failed. */
  apply(changes: Change[]): Promise<boolean> {
    for (const change of changes) {
      const { path } = change;
      if (change.kind === "Removed") this.entries.delete(path);
      else
        this.entries.set(path, { path, bytes: change.kind === "File" ? change.bytes : null, revision: this.revise() });
    }
    return Promise.resolve(true);
  }

  protected revise(): string {
    return `${TAB}.${++this.writings}`;
  }
}

/** Files that the browser keeps, and that other tabs see. */
export class KeptShelf extends Shelf {
  private readonly database: Database;
  private readonly channel: BroadcastChannel;
  /** The revision in the database of each file, when this tab last looked. */
  private readonly stored = new Map<string, string>();
  private readonly unstored = new Set<string>();
  private queue = Promise.resolve(true);
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `isDispensable` names the files, such as settings, of which the last writing simply wins. */
  constructor(
    name: string,
    private readonly isDispensable: (path: string) => boolean,
  ) {
    super();
    this.database = new Database(name);
    this.channel = new BroadcastChannel(name);
    this.channel.addEventListener("message", ({ data }: MessageEvent<string[]>) => void this.refresh(data));
    // A tab that was frozen has missed messages, and local files get none.
    addEventListener("focus", () => void this.refresh());
    document.addEventListener("visibilitychange", () => void (document.hidden || this.refresh()));
    addEventListener("beforeunload", (event) => {
      if (this.trouble.value && [...this.unstored].some((path) => !isDispensable(path))) event.preventDefault();
    });
  }

  override apply(changes: Change[]): Promise<boolean> {
    // A run steps sixty times a second, which is too often to try again.
    if (changes.length === 0 && this.trouble.peek()) return Promise.resolve(false);
    void super.apply(changes);
    for (const { path } of changes) this.unstored.add(path);
    return this.inTurn(() => this.write());
  }

  /** Takes in what other tabs have stored, at these paths or anywhere. */
  refresh(only?: string[]): Promise<boolean> {
    return this.inTurn(async () => {
      const found = new Map((await this.database.read(only)).map((entry) => [entry.path, entry]));
      const paths = only ?? [...new Set([...found.keys(), ...this.stored.keys()])];
      const changed = paths.filter((path) => found.get(path)?.revision !== this.stored.get(path));
      const untouched = changed.filter((path) => !this.unstored.has(path) && !this.awaited.has(path));
      this.adopt(untouched.map((path) => [path, found.get(path)]));
    });
  }

  private adopt(entries: [string, Entry | undefined][]): void {
    for (const [path, entry] of entries) {
      if (entry) this.entries.set(path, entry);
      else this.entries.delete(path);
      this.noteStored(path, entry);
    }
    if (entries.length > 0) this.onOutsideChanges(entries.map(([path, entry]) => changeOf(path, entry)));
  }

  private noteStored(path: string, entry: Entry | undefined): void {
    if (entry) this.stored.set(path, entry.revision);
    else this.stored.delete(path);
  }

  private async write(): Promise<void> {
    if (this.unstored.size === 0) return;
    const writes = [...this.unstored].map((path) => ({ path, entry: this.get(path), base: this.stored.get(path) }));
    const rescued = await this.database.write(writes, (other) => {
      if (this.isDispensable(other.path)) return undefined;
      // The other tab may have used the same name for an earlier rescue, of which this one does not know yet.
      const path = freePath(this.placeForOther(other.path), `_${TAB.slice(0, 3)}`, (each) => this.isTaken(each));
      return { path, bytes: other.bytes, revision: this.revise() };
    });
    for (const { path, entry } of writes) {
      this.noteStored(path, entry);
      if (this.get(path) === entry) this.unstored.delete(path);
    }
    this.adopt(rescued.map((entry) => [entry.path, entry]));
    if (rescued.length > 0) this.rescued.value = [...this.rescued.value, ...rescued.map(({ path }) => path)];
    this.trouble.value = null;
    this.channel.postMessage([...writes, ...rescued].map(({ path }) => path));
  }

  private async tryAgain(): Promise<void> {
    if ((await this.refresh()) && (await this.inTurn(() => this.write()))) this.trouble.value = null;
  }

  private inTurn(work: () => Promise<void>): Promise<boolean> {
    this.queue = this.queue.then(work).then(
      () => true,
      (error: unknown) => {
        const name = error instanceof DOMException ? error.name : "";
        this.trouble.value = name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "missing";
        clearTimeout(this.retry);
        this.retry = setTimeout(() => void this.tryAgain(), RETRY_MILLISECONDS);
        return false;
      },
    );
    return this.queue;
  }
}
