// The page inside a SCORM 1.2 package. The learning platform keeps the pupil's files, and hears the best score.

import { effect } from "@preact/signals";
import { areEqual, type Bytes } from "./bytes";
import type { Change, Parcel } from "./generated";
import { readFragment, writeFragment } from "./links";
import { say } from "./preferences";
import { Shelf } from "./storage/shelf";
import { PROGRAMS } from "./workbench/home";
import { downloadAll } from "./workbench/Notices";
import { Session } from "./workbench/session";

/** All of these give `"true"` if they work, but for the getter. */
interface Platform {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

const FOLDER = `${PROGRAMS}/Aufgabe`;
const COMMIT_DELAY_MILLISECONDS = 2000;
const MOST_FRAMES = 10;

const worked = (answer: unknown) => String(answer) === "true";

/** In a frame around this one, or around the window that opened it. */
function findPlatform(): Platform | undefined {
  for (const start of [window, window.opener as Window | null]) {
    let frame = start;
    for (let depth = 0; frame && depth < MOST_FRAMES; depth++, frame = frame.parent) {
      try {
        const { API } = frame as Window & { API?: Platform };
        if (API) return API;
      } catch {
        // A frame of another origin may not be looked into.
      }
    }
  }
  return undefined;
}

/** Nothing is kept in the browser, where the next pupil at this computer would find it. */
class PlatformShelf extends Shelf {
  onChange: () => void = () => {};

  override apply(changes: Change[]): Promise<boolean> {
    const applied = super.apply(changes);
    if (changes.some(({ path }) => path.startsWith(`${FOLDER}/`))) this.onChange();
    return applied;
  }
}

class Attempt {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly platform: Platform,
    private readonly exercise: Parcel,
    private readonly session: Session,
  ) {}

  /** Keeps the files that differ from the exercise's, in the form of a link. */
  keep(): void {
    this.queue = this.queue.then(async () => {
      const isOwn = ([path, bytes]: [string, Bytes]) => {
        const given = this.exercise.files[path];
        return !given || !areEqual(given, bytes);
      };
      const own = Object.entries(this.session.shelf.filesIn(FOLDER)).filter(isOwn);
      const parcel = { name: "", open: [], files: Object.fromEntries(own) };
      const data = own.length > 0 ? await writeFragment(parcel).catch(() => null) : "";
      if (data === null || !worked(this.platform.LMSSetValue("cmi.suspend_data", data))) return this.warn();
      this.timer ??= setTimeout(() => this.commit(), COMMIT_DELAY_MILLISECONDS);
    });
  }

  report(share: number): void {
    // Only a full score is 100.
    const [score, best] = [Math.floor(share * 100 + 1e-9), String(this.platform.LMSGetValue("cmi.core.score.raw"))];
    if (best === "" || score > Number(best)) {
      const values = { min: 0, max: 100, raw: score };
      for (const [name, value] of Object.entries(values))
        this.platform.LMSSetValue(`cmi.core.score.${name}`, String(value));
      this.platform.LMSSetValue("cmi.core.lesson_status", score === 100 ? "passed" : "incomplete");
    }
    void this.queue.then(() => this.commit());
  }

  commit(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!worked(this.platform.LMSCommit(""))) this.warn();
  }

  private warn(): void {
    warn(this.session, () =>
      say(
        "Die Lernplattform hat dein Programm nicht gespeichert: Es ist zu lang, oder die Verbindung fehlt. Lade es herunter.",
        "The learning platform has not saved your program: it is too long, or the connection is lost. Download it.",
      ),
    );
  }
}

function warn(session: Session, text: () => string): void {
  session.notify(() => ({ tone: "Warning", text: text(), actions: [downloadAll(session.shelf)] }));
}

/** `null` where no platform answers, so that the page works as any other. */
export async function attendPlatform(fragment: string): Promise<Session | null> {
  const platform = findPlatform();
  if (!platform || !worked(platform.LMSInitialize(""))) return null;
  const exercise = await readFragment(fragment, Infinity);
  const stored = String(platform.LMSGetValue("cmi.suspend_data"));
  const kept = stored ? await readFragment(stored).catch(() => null) : { files: {} };
  const shelf = new PlatformShelf();
  const files = Object.entries({ ...exercise.files, ...kept?.files });
  await shelf.apply(files.map(([path, bytes]) => ({ kind: "File", path: `${FOLDER}/${path}`, bytes })));

  const session = new Session(shelf);
  const attempt = new Attempt(platform, exercise, session);
  session.send({ Visit: FOLDER });
  if (!kept) {
    warn(session, () =>
      say(
        "Dein gespeichertes Programm ließ sich nicht lesen. Du beginnst mit der Vorlage.",
        "Your saved program could not be read. You start from the starter.",
      ),
    );
  }
  if (platform.LMSGetValue("cmi.core.lesson_status") === "not attempted")
    platform.LMSSetValue("cmi.core.lesson_status", "incomplete");
  // Without this, a platform may begin the next visit afresh.
  platform.LMSSetValue("cmi.core.exit", "suspend");
  shelf.onChange = () => attempt.keep();
  effect(() => {
    const exerciseView = session.isReady.value ? session.view("exercise") : null;
    // Only the package's own exercise counts, not one of the course that the pupil has opened beside it.
    if (typeof exerciseView?.score === "number" && session.view("tree").folder === FOLDER)
      attempt.report(exerciseView.score);
  });
  document.addEventListener("visibilitychange", () => document.hidden && attempt.commit());
  addEventListener("pagehide", () => platform.LMSFinish(""), { once: true });
  return session;
}
