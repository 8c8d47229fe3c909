// Ties the editor's blocks to their file, and to the lines of Java that stand for them in a run.

import { signal } from "@preact/signals";
import type { BlockListing, Blocks } from "../generated";
import { language, say } from "../preferences";
import type { Session } from "../workbench/session";
import type { BlockEditor, Host } from "./editor/main";
import { loadBlockEditor } from "./load";

/** The one in the editor. */
export const openBlocks = signal<BlockDocument | null>(null);

export class BlockDocument {
  readonly java = signal("");
  /** By the blocks' ids. A block that never runs has none. */
  readonly lines = signal(new Map<string, number>());
  readonly blockCount = signal<number | null>(null);
  /** The name of the method whose head was pressed. */
  readonly pressed = signal<string | null>(null);
  editor: BlockEditor | undefined;
  /** The text that the editor's blocks stand for. */
  private text: string | undefined;
  private isEnded = false;
  private work = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly path: string,
    private readonly holder: HTMLElement,
  ) {}

  end(): void {
    this.isEnded = true;
    this.editor?.dispose();
  }

  /** Takes in the file's text, unless that came from here. */
  follow(): void {
    this.inTurn(async () => {
      const file = this.session.text.peek();
      if (file?.path !== this.path || file.text === this.text) return;
      const request = { text: file.text, lang: language.peek() };
      const [bundle, read] = await Promise.all([loadBlockEditor(), this.session.ask("read_blocks", request)]);
      if (!read || this.isEnded) return;
      this.editor ??= new bundle.BlockEditor(this.holder, read, this.host());
      this.text = file.text;
      this.show(read.listing, this.editor.load(read.program));
    });
  }

  blockAt(line: number): string | undefined {
    return [...this.lines.value].find(([, own]) => own === line)?.[0];
  }

  toggleBreakpoint(line: number | undefined): void {
    if (line && this.blockAt(line)) this.session.send({ Edit: { path: this.path, edit: { ToggleBreakpoint: line } } });
  }

  /** Reading and writing wait for the Worker, and must not overtake each other. */
  private inTurn(job: () => Promise<void>): void {
    this.work = this.work.then(job).catch(reportError);
  }

  private host(): Host {
    return {
      words: {
        label: say("Blöcke", "Blocks"),
        duplicate: say("Verdoppeln", "Duplicate"),
        remove: say("Löschen", "Delete"),
        breakpoint: say("Haltepunkt an oder aus", "Breakpoint on or off"),
      },
      onChange: (program, ids) => this.inTurn(() => this.write(program, ids)),
      onMethodPressed: (name) => (this.pressed.value = name),
      canStop: (id) => this.lines.peek().has(id),
      toggleBreakpoint: (id) => this.toggleBreakpoint(this.lines.peek().get(id)),
    };
  }

  private async write(program: Blocks, ids: string[]): Promise<void> {
    const { session, path } = this;
    const ask = () => session.ask("write_blocks", { program, lang: language.peek() });
    // A Worker that has ended meanwhile starts again.
    const written = (await ask()) ?? (await ask());
    if (!written) return;
    if ("Refused" in written) {
      session.notify(() => ({ tone: "Warning", text: written.Refused }));
      return this.editor?.undo();
    }
    const stops = session.view("lines").breakpoints.map((line) => this.blockAt(line) ?? "");
    this.text = written.File.text;
    this.show(written.File.listing, ids);
    session.type(path, this.text);
    const SetBreakpoints = stops.flatMap((id) => this.lines.peek().get(id) ?? []);
    if (stops.length > 0) session.send({ Edit: { path, edit: { SetBreakpoints } } });
  }

  private show({ java, lines }: BlockListing, ids: string[]): void {
    this.java.value = java;
    this.lines.value = new Map(ids.flatMap((id, index) => (lines[index] ? [[id, lines[index]]] : [])));
    this.blockCount.value = ids.length;
  }
}
