// One workbench in its Worker. Inputs go in, and views read signals. If the Worker ends, another takes over.

import { batch, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Crash, Engine } from "../engine/engine";
import type { Command, Frame, Input, Outcome, Routes, Sight, Update, View } from "../generated";
import { language } from "../preferences";
import type { Shelf } from "../storage/shelf";
import type { NoticeProps } from "../ui/Notice";
import type { Journal } from "./journal";

/** A Worker that leaves Stop unanswered is ended once its step has taken this long. A usual one takes 30. */
const PATIENCE_MILLISECONDS = 1500;
/** After this long, the user is offered to end a step, such as the check of an exercise with generous limits. */
const OVERDUE_MILLISECONDS = 3000;
const FRAME_SECONDS = 1 / 60;

/** Its words are made when it is drawn, so that they follow the language. */
export type PageNotice = () => NoticeProps;

export class Session {
  readonly isReady = signal(false);
  /** Why the Worker last ended; empty if the user ended it. */
  readonly crash = signal<string | null>(null);
  /** Starting it again did not help. */
  readonly isBroken = signal(false);
  /** The Worker has not answered for a while. */
  readonly isOverdue = signal(false);
  readonly notices = signal<PageNotice[]>([]);
  /** The text in front, with all that was typed. */
  readonly text = signal<{ path: string; text: string } | null>(null);
  readonly frame = signal<Frame | null>(null);
  readonly goalFrame = signal<Frame | null>(null);
  /** Hear what only the page can do, after the views have been drawn. */
  readonly listeners = new Set<(outcome: Outcome) => void>();

  private readonly engine = new Engine();
  private readonly parts = new Map<keyof View, { json: string; value: Signal<unknown> }>();
  private sight: Sight = { stage: null, goal: null, cursor: null, marks_cursor: false, shows_trail: false };
  private inputs: Input[] = [];
  /** Files that another tab has changed, and that the editor still shows as they were. */
  private readonly unseen = new Set<string>();
  private isOpen = false;
  private isEnded = false;
  private isDue = false;
  private stepping: Promise<void> | undefined;
  private stepStart = 0;
  private stepSeconds = 0;
  private crashesInARow = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly unsubscribe: () => void;

  constructor(
    readonly shelf: Shelf,
    private readonly journal?: Journal,
    /** The file to begin with, in place of the one that was last in front in any tab. */
    private readonly first: string | null = null,
  ) {
    this.inputs = journal?.leftOver() ?? [];
    // The Worker sends no text back that it was given as typed.
    for (const input of this.inputs) if ("Typed" in input) this.text.value = input.Typed;
    shelf.onOutsideChanges = (changes) => {
      for (const { path } of changes) this.unseen.add(path);
      this.enqueue({ Outside: changes });
    };
    this.unsubscribe = language.subscribe(() => this.wake());
  }

  /** A part of the view. A component that reads it is drawn again when that part changes. Only once `isReady`. */
  view<Key extends keyof View>(key: Key): View[Key] {
    return this.parts.get(key)?.value.value as View[Key];
  }

  send(command: Command): void {
    this.input({ Command: command });
  }

  input(input: Input): void {
    this.crashesInARow = 0;
    this.enqueue(input);
  }

  type(path: string, text: string): void {
    this.journal?.note(path, text);
    this.text.value = { path, text };
    const last = this.inputs.at(-1);
    if (last && "Typed" in last && last.Typed.path === path && !last.Typed.is_rival) this.inputs.pop();
    this.shelf.awaited.add(path);
    this.input({ Typed: { path, text, is_rival: this.unseen.delete(path) } });
  }

  /** Stops the run, by force if need be. */
  stop(): void {
    const start = this.stepStart;
    const force = () => this.stepping && this.stepStart === start && this.abort();
    setTimeout(force, start + PATIENCE_MILLISECONDS - performance.now());
    this.send({ Playback: "Stop" });
  }

  /** Ends whatever the Worker is doing. Another takes over. */
  abort(): void {
    this.engine.end("");
  }

  /** Says what is in sight, and so has to be painted. */
  look(change: Partial<Sight>): void {
    this.sight = { ...this.sight, ...change };
    this.wake();
  }

  /** A request that sees the effect of all inputs so far. Gives `null` if the Worker ends. */
  async ask<Name extends keyof Routes>(name: Name, request: Routes[Name]["request"]) {
    while (this.stepping && (this.inputs.length > 0 || !this.isOpen)) await this.stepping;
    try {
      return this.isOpen ? await this.engine.call(name, request) : null;
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      // A step that was under way has met the same crash.
      if (!this.stepping) this.recover(error);
      this.wake();
      return null;
    }
  }

  notify(notice: PageNotice): void {
    this.notices.value = [...this.notices.value.filter((other) => other().text !== notice().text), notice];
  }

  end(): void {
    this.isEnded = true;
    this.unsubscribe();
    this.engine.end();
  }

  private enqueue(input: Input): void {
    this.inputs.push(input);
    this.wake();
  }

  private wake(): void {
    this.isDue = true;
    if (this.stepping || this.isEnded || this.isBroken.peek()) return;
    clearTimeout(this.timer);
    // After the current event, so that all its inputs go together.
    this.stepping = Promise.resolve()
      .then(() => this.step())
      .finally(() => {
        this.stepping = undefined;
        if (this.isDue) this.wake();
      });
  }

  private async step(): Promise<void> {
    let inputs: Input[] = [];
    let watch: ReturnType<typeof setTimeout> | undefined;
    try {
      if (!this.isOpen) await this.open();
      [inputs, this.inputs, this.isDue, this.stepStart] = [this.inputs, [], false, performance.now()];
      watch = setTimeout(() => (this.isOverdue.value = true), OVERDUE_MILLISECONDS);
      const update = await this.engine.call("step", {
        inputs,
        sight: this.sight,
        lang: language.peek(),
        now: this.stepStart / 1000,
        last_seconds: this.stepSeconds,
        // If the background check of a text crashed twice, it waits until the user has done something.
        works: this.crashesInARow < 2,
      });
      this.stepSeconds = (performance.now() - this.stepStart) / 1000;
      const storing = this.shelf.apply(update.changes);
      void this.journal?.settle(inputs, storing);
      if (!this.inputs.some((input) => "Typed" in input)) this.shelf.awaited.clear();
      if (!this.inputs.some((input) => "Outside" in input)) this.unseen.clear();
      this.show(update);
      this.schedule(update.wait);
    } catch (error) {
      // The new Worker starts from the shelf, which lacks only what was typed.
      this.inputs.unshift(...inputs.filter((input) => "Typed" in input));
      this.recover(error);
    } finally {
      clearTimeout(watch);
      this.isOverdue.value = false;
    }
  }

  private async open(): Promise<void> {
    const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    this.inputs = this.inputs.filter((input) => !("Outside" in input));
    const front = this.text.peek()?.path ?? this.first;
    await this.engine.call("open", { files: this.shelf.all(), seed, lang: language.peek(), front });
    this.isOpen = true;
  }

  private recover(error: unknown): void {
    this.engine.end();
    [this.isOpen, this.isDue] = [false, true];
    this.crash.value = error instanceof Error ? error.message : String(error);
    this.isBroken.value = ++this.crashesInARow > 3;
  }

  private show({ view, text, frame, goal_frame, outcomes }: Update): void {
    const isTyping = this.inputs.some((input) => "Typed" in input);
    batch(() => {
      for (const [key, value] of Object.entries(view) as [keyof View, unknown][]) {
        // Their places are those in a text that the editor has already left behind.
        if (isTyping && (key === "marks" || key === "lines")) continue;
        const [json, part] = [JSON.stringify(value), this.parts.get(key)];
        if (!part) this.parts.set(key, { json, value: signal(value) });
        else if (part.json !== json) [part.json, part.value.value] = [json, value];
      }
      const isOvertaken = isTyping && this.text.peek()?.path === view.code?.path;
      if (view.code && text !== null && !isOvertaken) this.text.value = { path: view.code.path, text };
      if (!view.code) this.text.value = null;
      if (frame) this.frame.value = frame;
      if (goal_frame) this.goalFrame.value = goal_frame;
      this.isReady.value = true;
    });
    for (const outcome of outcomes) setTimeout(() => this.listeners.forEach((hear) => hear(outcome)));
  }

  private schedule(wait: number | null): void {
    if (wait === null) return;
    if (wait === 0) this.isDue = true;
    else if (wait <= FRAME_SECONDS) requestAnimationFrame(() => this.wake());
    else this.timer = setTimeout(() => this.wake(), wait * 1000);
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("this view needs a SessionContext around it");
  return session;
}
