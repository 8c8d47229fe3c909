// The files in IndexedDB, which all tabs of the page share.

import { areEqual, type Bytes } from "../bytes";

/** A later version must migrate in `upgradeneeded`. An earlier page cannot open it, and so cannot harm it. */
const VERSION = 1;
const FILES = "files";

export interface Entry {
  path: string;
  /** `null` for a folder. */
  bytes: Bytes | null;
  /** Names the writing: the tab, a dot, and a count. */
  revision: string;
}

export interface Write {
  path: string;
  /** Nothing to delete it. */
  entry: Entry | undefined;
  /** The revision that the writer last saw stored. */
  base: string | undefined;
}

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

export class Database {
  private connection: Promise<IDBDatabase> | undefined;

  constructor(private readonly name: string) {}

  /** Without `paths`, all files. */
  async read(paths?: string[]): Promise<Entry[]> {
    const files = (await this.transaction("readonly")).objectStore(FILES);
    const requests = (paths ?? [null]).map((path) => files.getAll(path) as IDBRequest<Entry[]>);
    return (await Promise.all(requests.map(done))).flat();
  }

  /**
   * Does all writes or none. A file that another tab has changed meanwhile is not lost: `rescue` gives it a new
   * place, or nothing if it may go. Gives the rescued files.
   */
  async write(writes: Write[], rescue: (other: Entry) => Entry | undefined): Promise<Entry[]> {
    const transaction = await this.transaction("readwrite");
    const files = transaction.objectStore(FILES);
    const rescued: Entry[] = [];
    let failure: unknown;
    const replace = ({ path, entry, base }: Write, other: Entry | undefined) => {
      const isAtRisk = other?.bytes && other.revision !== base && !(entry?.bytes && areEqual(entry.bytes, other.bytes));
      const copy = isAtRisk ? rescue(other) : undefined;
      if (copy) {
        files.put(copy);
        rescued.push(copy);
      }
      if (entry) files.put(entry);
      else files.delete(path);
    };
    for (const write of writes) {
      const stored = files.get(write.path) as IDBRequest<Entry | undefined>;
      stored.addEventListener("success", () => {
        try {
          replace(write, stored.result);
        } catch (error) {
          failure = error;
          transaction.abort();
        }
      });
    }
    return new Promise((resolve, reject) => {
      transaction.addEventListener("complete", () => resolve(rescued));
      transaction.addEventListener("abort", () => reject(failure ?? transaction.error));
    });
  }

  private async transaction(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const attempt = async () => (await (this.connection ??= this.open())).transaction(FILES, mode);
    // Safari drops the connection of a tab that was in the background.
    return attempt().catch(() => {
      this.connection = undefined;
      return attempt();
    });
  }

  private async open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, VERSION);
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(FILES, { keyPath: "path" }));
    const connection = await done(request);
    connection.addEventListener("versionchange", () => connection.close());
    return connection;
  }
}
