// Grading a class. The hand-ins are only ever in memory.
//
// One Worker runs learners' programs, and may die of one. Another keeps the results and makes the reports.

import { batch, effect, signal } from "@preact/signals";
import type { Bytes } from "../bytes";
import { Crash, Engine } from "../engine/engine";
import type { ClassRequest, ClassView, Conclusion, LearnerRow } from "../generated";
import { language } from "../preferences";
import type { Incoming } from "../transfer";
import { accepted, explain, read } from "./files";
import type { Folder, Library } from "./library";
import { Marks } from "./marks";

const MOST_MEBIBYTES = 200;
/** Counted steps end every hand-in long before. This is for a Worker that the browser has ended without a word. */
const PATIENCE_MILLISECONDS = 120_000;
/** A Worker's memory never shrinks, so one that has grown past this makes way for a new one. */
const MOST_JUDGE_BYTES = 400 << 20;

/** As `--each` and `--single`. */
export type Split = Pick<ClassRequest, "each" | "is_single">;

const GUESSED: Split = { each: null, is_single: false };

export class Grading {
  readonly view = signal<ClassView | null>(null);
  /** One for each hand-in that has been judged so far. With the conclusion, one for each learner. */
  readonly rows = signal<LearnerRow[]>([]);
  readonly conclusion = signal<Omit<Conclusion, "rows"> | null>(null);
  /** Whether the feedback explains hidden cases. */
  readonly reveals = signal(false);
  readonly problem = signal<string | null>(null);
  readonly isBusy = signal(false);
  readonly download = signal<Folder | null>(null);
  readonly roster = signal<{ name: string; bytes: Bytes } | null>(null);
  readonly split = signal(GUESSED);
  /** The exercise or the language has changed since the class was opened. */
  readonly isStale = signal(false);
  /** Counts them, so that views of marks follow. */
  readonly wipings = signal(0);
  readonly clerk = new Engine();
  private readonly judge = new Engine();
  private request: ClassRequest | undefined;
  /** Counts cancellings, so that a loop knows that it is no longer wanted. */
  private turn = 0;

  constructor(private readonly library: Library) {
    effect(() => {
      void [library.version.value, language.value];
      this.isStale.value = true;
    });
    library.chosen.subscribe(() => this.forget());
  }

  get marks(): Marks {
    return new Marks(this.library.shelf, this.library.chosen.peek());
  }

  async receive(coming: Promise<Incoming[]>): Promise<void> {
    try {
      const files = Object.entries(await read(await coming, MOST_MEBIBYTES));
      if (files.length === 0) return;
      // The worksheet may be dropped together with the download.
      const table = files.find(([path]) => /^[^/]*\.csv$/i.test(path));
      const others = files.filter((file) => file !== table);
      if (table) this.roster.value = { name: table[0], bytes: table[1] };
      if (others.length > 0) [this.download.value, this.split.value] = [Object.fromEntries(others), GUESSED];
      await this.begin();
    } catch (error) {
      this.problem.value = explain(error);
    }
  }

  /** Splits the download anew, and judges all. */
  async begin(): Promise<void> {
    this.clear();
    const [download, turn] = [this.download.value, this.turn];
    if (!download) return;
    this.request = {
      draft: this.library.draft(),
      download,
      roster: this.roster.value?.bytes ?? null,
      reveals: this.reveals.value,
      ...this.split.value,
    };
    [this.isBusy.value, this.isStale.value] = [true, false];
    try {
      const view = accepted(await this.clerk.call("desk_class", this.request));
      if (turn !== this.turn) return;
      this.view.value = view;
      await this.goOn();
    } catch (error) {
      if (turn === this.turn) [this.problem.value, this.isBusy.value] = [explain(error), false];
    }
  }

  /** Judges those who have no verdict yet. */
  async goOn(): Promise<void> {
    const [turn, request, learners] = [this.turn, this.request, this.view.value?.names ?? []];
    if (!request) return;
    this.isBusy.value = true;
    try {
      while (this.rows.value.length < learners.length) {
        const index = this.rows.value.length;
        if (this.judge.memoryBytes === 0) accepted(await this.judge.call("desk_class", request));
        if (turn !== this.turn) return;
        const judged = await this.verdictOf(index);
        if (turn !== this.turn) return;
        const row = await this.clerk.call("desk_note", { index, judged });
        if (turn !== this.turn) return;
        this.rows.value = [...this.rows.value, row];
      }
      const { rows, ...conclusion } = await this.clerk.call("desk_conclude", null);
      const marked = await Promise.all(rows.map((row, index) => this.withMark(row, index)));
      if (turn === this.turn) batch(() => ([this.rows.value, this.conclusion.value] = [marked, conclusion]));
    } catch (error) {
      if (turn === this.turn) this.problem.value = explain(error);
    }
    if (turn === this.turn) this.cancel();
  }

  /** Nothing if it costs the Worker its life. */
  private async verdictOf(index: number): Promise<Bytes | null> {
    const timer = setTimeout(() => this.judge.end(), PATIENCE_MILLISECONDS);
    try {
      const judged = await this.judge.call("desk_judge", index);
      if (this.judge.memoryBytes > MOST_JUDGE_BYTES) this.judge.end();
      return judged;
    } catch (error) {
      if (error instanceof Crash) return null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  cancel(): void {
    this.turn++;
    this.judge.end();
    this.isBusy.value = false;
  }

  async mark(index: number, points: string, comment: string): Promise<void> {
    const row = this.rows.value[index];
    if (!row) return;
    this.marks.set(row.key, { points, comment, fingerprint: row.fingerprint });
    const marked = await this.withMark(row, index);
    this.rows.value = this.rows.value.map((each, at) => (at === index ? marked : each));
  }

  private withMark({ key }: LearnerRow, index: number): Promise<LearnerRow> {
    const { points = "", comment = "" } = this.marks.get(key) ?? {};
    return this.clerk.call("desk_mark", { index, points, comment });
  }

  /** Whether the learner's mark was given for another hand-in than this one. */
  isMarkStale({ key, fingerprint }: LearnerRow): boolean {
    return (this.marks.get(key)?.fingerprint ?? fingerprint) !== fingerprint;
  }

  async wipeMarks(): Promise<void> {
    this.marks.wipe();
    this.wipings.value++;
    if (this.conclusion.value) await Promise.all(this.rows.value.map((_, index) => this.mark(index, "", "")));
  }

  /** Lets go of the hand-ins. The marks stay. */
  forget(): void {
    this.clear();
    [this.download.value, this.roster.value, this.request] = [null, null, undefined];
  }

  private clear(): void {
    this.cancel();
    this.clerk.end();
    batch(
      () => ([this.view.value, this.rows.value, this.conclusion.value, this.problem.value] = [null, [], null, null]),
    );
  }
}
