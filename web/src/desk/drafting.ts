// The chosen exercise as a form, with a preview that follows every change.

import { effect, signal } from "@preact/signals";
import { Crash, Engine } from "../engine/engine";
import type { DraftEdit, Form, Preview } from "../generated";
import { language } from "../preferences";
import { accepted, explain } from "./files";
import type { Library } from "./library";

const PREVIEW_DELAY_MILLISECONDS = 250;

export class Drafting {
  /** With the name of its exercise. */
  readonly form = signal<(Form & { name: string }) | null>(null);
  readonly preview = signal<Preview | null>(null);
  readonly isPreviewing = signal(false);
  private readonly clerk = new Engine();
  /** Runs the solution, which may never end. */
  private readonly runner = new Engine();
  private isRunning = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stop: () => void;

  constructor(readonly library: Library) {
    this.stop = effect(() => {
      void [library.version.value, library.chosen.value, library.task.value, language.value];
      this.isPreviewing.value = true;
      void this.inTurn(() => this.readForm());
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.runSolution(), PREVIEW_DELAY_MILLISECONDS);
    });
  }

  /** What stands before the paths of the task's files: nothing unless it is one of a sheet. */
  get folder(): string {
    return this.form.value?.settings.path.replace(/[^/]*$/, "") ?? "";
  }

  /** Gives the reason if it is refused. */
  edit(edit: DraftEdit): Promise<string | null> {
    const { name, task } = this.library.draft();
    return this.inTurn(async () => {
      const before = this.library.files(name);
      const draft = { name, task, files: before, lang: language.peek() };
      const after = accepted(await this.clerk.call("desk_edit", { draft, edit }));
      // A program may have been typed into meanwhile.
      const typed = Object.entries(this.library.files(name)).filter(([path, bytes]) => before[path] !== bytes);
      this.library.replace(name, { ...after, ...Object.fromEntries(typed) });
    });
  }

  end(): void {
    this.stop();
    clearTimeout(this.timer);
    this.runner.end();
    // The last edit must still be stored.
    void this.library.settled.then(() => this.clerk.end());
  }

  private inTurn(work: () => Promise<void>): Promise<string | null> {
    const done = this.library.settled.then(work).then(() => null, explain);
    this.library.settled = done;
    return done;
  }

  private async readForm(): Promise<void> {
    const draft = this.library.draft();
    const form = await this.clerk.call("desk_form", draft);
    const shown = this.form.peek();
    if (shown?.name !== draft.name || shown.task !== form.task) this.preview.value = null;
    this.form.value = { ...form, name: draft.name };
  }

  private async runSolution(): Promise<void> {
    const overtaken = "overtaken";
    if (this.isRunning) this.runner.end(overtaken);
    this.isRunning = true;
    try {
      this.preview.value = await this.runner.call("desk_preview", this.library.draft());
    } catch (error) {
      if (error instanceof Crash && error.message === overtaken) return;
      const problem = explain(error);
      this.preview.value = { problem, warnings: [], proposal: null, summary: "", task_html: "", cases: [] };
    }
    [this.isRunning, this.isPreviewing.value] = [false, false];
  }
}
