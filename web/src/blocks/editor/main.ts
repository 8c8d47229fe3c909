// The block editor. It is a bundle of its own with Blockly, and knows nothing of the rest of the page.

import * as Blockly from "blockly/core";
import * as english from "blockly/msg/en";
import type { Blocks, ReadBlocks } from "../../generated";
import { callOf, defineForms, METHOD, NAME, toolbox } from "./forms";
import { headOf, nameOf, Sheet } from "./sheet";

export interface Host {
  words: Record<"label" | "duplicate" | "remove" | "breakpoint", string>;
  /** `ids` are those of the program's blocks, by their indices. */
  onChange(program: Blocks, ids: string[]): void;
  onMethodPressed(name: string): void;
  /** Whether a run can stop at this block. */
  canStop(id: string): boolean;
  toggleBreakpoint(id: string): void;
}

export interface Marks {
  breakpoints: string[];
  running: { id: string; isError: boolean } | null;
}

/** At this scale a block is as high as a finger needs. */
const SCALE = 0.92;
const MARGIN = 14;
const THEME = {
  name: "hamster",
  fontStyle: { family: "system-ui, sans-serif", weight: "600", size: 13 },
  // Yellow is for the block that runs.
  componentStyles: { selectedGlowColour: "#9ca1ab" },
};

class Palette extends Blockly.VerticalFlyout {
  /** It must not take the room that zooming in is meant to give. */
  override getFlyoutScale(): number {
    return this.targetWorkspace.getInjectionDiv().clientWidth < 520 ? 0.72 : SCALE;
  }
}

export class BlockEditor {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly sheet: Sheet;
  private readonly resizes: ResizeObserver;
  private readonly palette: ReadBlocks["palette"];
  /** As JSON: what the host last heard of, and what the palette offers. */
  private told = "";
  private offered = "";
  private isDue = false;
  private marks: Marks = { breakpoints: [], running: null };
  private dots: Element[] = [];

  constructor(
    holder: HTMLElement,
    { palette, most_blocks }: ReadBlocks,
    private readonly host: Host,
  ) {
    this.palette = palette;
    Blockly.setLocale({ ...(english as unknown as Record<string, string>), WORKSPACE_ARIA_LABEL: host.words.label });
    defineForms(palette);
    this.defineMenu();
    Blockly.config.snapRadius = Blockly.config.connectingSnapRadius = 48;
    // A finger scrolls by the background.
    Blockly.Scrollbar.scrollbarThickness = 12;
    this.workspace = Blockly.inject(holder, {
      renderer: "zelos",
      theme: THEME,
      toolbox: toolbox(palette, []),
      plugins: { flyoutsVerticalToolbox: Palette },
      maxBlocks: most_blocks,
      move: { scrollbars: true, drag: true, wheel: true },
      zoom: { startScale: SCALE, minScale: 0.35, maxScale: 2, pinch: true },
      // Blockly would fetch its sounds and pictures from its makers' site.
      media: "data:,",
      sounds: false,
      trashcan: false,
    });
    this.sheet = new Sheet(this.workspace);
    this.workspace.addChangeListener((event) => this.hear(event));
    this.resizes = new ResizeObserver(() => this.fit(holder));
    this.resizes.observe(holder);
  }

  dispose(): void {
    this.resizes.disconnect();
    this.workspace.dispose();
  }

  /** Gives the ids of the blocks, by their indices. */
  load(program: Blocks): string[] {
    const ids = this.sheet.load(program, (name) => this.palette.some((form) => form.name === name));
    this.told = JSON.stringify(this.sheet.read().program);
    this.offerCalls();
    this.workspace.scroll(MARGIN, 2 * MARGIN);
    return ids;
  }

  program(): Blocks {
    return this.sheet.read().program;
  }

  /** With one more method or block, the program could only be shown. */
  isFull(): boolean {
    return this.workspace.remainingCapacity() < 1;
  }

  undo(): void {
    this.workspace.undo(false);
  }

  redo(): void {
    this.workspace.undo(true);
  }

  zoom(steps: number): void {
    this.workspace.zoomCenter(steps);
  }

  addMethod(name: string, is_function: boolean): void {
    const order = Math.max(...this.sheet.methods().map((method) => headOf(method).order)) + 1;
    const method = this.sheet.addMethod(name, { is_function, is_opened: true, is_selected: false, order });
    this.sheet.arrange();
    this.reveal(method, 120);
  }

  /** Its calls follow. */
  renameMethod(name: string, newName: string): void {
    this.asOneStep(name, (method) => {
      for (const block of [method, ...this.callsOf(method)]) block.setFieldValue(newName, NAME);
    });
  }

  deleteMethod(name: string): void {
    this.asOneStep(name, (method) => method.dispose(false));
  }

  /** Whether a block outside the method calls it. */
  isCalled(name: string): boolean {
    const method = this.methodNamed(name);
    return method !== undefined && this.callsOf(method).some((call) => call.getRootBlock() !== method);
  }

  mark(marks: Marks): void {
    const [before, now] = [this.marks.running, marks.running];
    const classOf = ({ isError }: { isError: boolean }) => (isError ? "has-failed" : "is-running");
    if (before) this.workspace.getBlockById(before.id)?.removeClass(classOf(before));
    const running = now && this.workspace.getBlockById(now.id);
    if (now) running?.addClass(classOf(now));
    if (running && now.id !== before?.id) this.reveal(running, 40);
    for (const dot of this.dots) dot.remove();
    this.dots = marks.breakpoints.flatMap((id) => {
      const [root, shape] = [
        this.workspace.getBlockById(id)?.getSvgRoot(),
        { cx: -3, cy: 24, r: 8, class: "breakpoint" },
      ];
      return root ? [Blockly.utils.dom.createSvgElement("circle", shape, root)] : [];
    });
    this.marks = marks;
  }

  /** Its top left corner, since the block may be larger than the view. */
  private reveal(block: Blockly.BlockSvg, room: number): void {
    const { x, y } = block.getRelativeToSurfaceXY();
    if (this.workspace.isDragging()) return;
    this.workspace.scrollBoundsIntoView(new Blockly.utils.Rect(y - MARGIN, y + 48 + room, x, x + 120), MARGIN);
  }

  /** A hidden pane has no size, and what is laid out then has to be laid out again. */
  private fit(holder: HTMLElement): void {
    if (holder.clientWidth === 0) return;
    const { scrollX, scrollY } = this.workspace;
    Blockly.svgResize(this.workspace);
    this.workspace.getFlyout()?.reflow();
    this.workspace.scroll(scrollX, scrollY);
  }

  private methodNamed(name: string): Blockly.BlockSvg | undefined {
    return this.sheet.methods().find((method) => nameOf(method) === name);
  }

  private callsOf(method: Blockly.BlockSvg): Blockly.BlockSvg[] {
    const calls = this.workspace.getBlocksByType(callOf(headOf(method).is_function), false) as Blockly.BlockSvg[];
    return calls.filter((call) => nameOf(call) === nameOf(method));
  }

  private asOneStep(name: string, change: (method: Blockly.BlockSvg) => void): void {
    const method = this.methodNamed(name);
    Blockly.Events.setGroup(true);
    if (method) change(method);
    Blockly.Events.setGroup(false);
  }

  private hear(event: Blockly.Events.Abstract): void {
    if (event instanceof Blockly.Events.Click) {
      const block = this.workspace.getBlockById(event.blockId ?? "");
      if (block?.type === METHOD && nameOf(block) !== "main") this.host.onMethodPressed(nameOf(block));
    }
    if (this.isDue || (event.isUiEvent && !(event instanceof Blockly.Events.BlockDrag))) return;
    // One change comes as several events.
    this.isDue = true;
    queueMicrotask(() => this.settle());
  }

  private settle(): void {
    this.isDue = false;
    if (this.workspace.isDragging() || !this.workspace.rendered) return;
    this.sheet.arrange();
    this.offerCalls();
    const { program, ids } = this.sheet.read();
    const json = JSON.stringify(program);
    if (json !== this.told) this.host.onChange(program, ids);
    this.told = json;
  }

  private offerCalls(): void {
    const methods = this.sheet.methods().map((each) => ({ name: nameOf(each), is_function: headOf(each).is_function }));
    const json = JSON.stringify(methods);
    if (json !== this.offered) this.workspace.updateToolbox(toolbox(this.palette, methods));
    this.offered = json;
  }

  /** A long press or a right click opens it. Blockly's own entries could make what the file cannot hold. */
  private defineMenu(): void {
    const { registry, ScopeType } = Blockly.ContextMenuRegistry;
    registry.reset();
    const { words } = this.host;
    type Entry = [string, (block: Blockly.BlockSvg) => boolean, (block: Blockly.BlockSvg) => void];
    const entries: Entry[] = [
      [words.breakpoint, ({ id }) => this.host.canStop(id), ({ id }) => this.host.toggleBreakpoint(id)],
      [words.duplicate, (block) => block.isDuplicatable(), (block) => this.duplicate(block)],
      [words.remove, () => true, (block) => block.checkAndDelete()],
    ];
    for (const [weight, [displayText, applies, run]] of entries.entries()) {
      registry.register({
        id: displayText,
        scopeType: ScopeType.BLOCK,
        weight,
        displayText,
        preconditionFn: ({ block }) =>
          block && !block.isInFlyout && block.type !== METHOD && applies(block) ? "enabled" : "hidden",
        callback: ({ block }) => block && run(block),
      });
    }
  }

  private duplicate(block: Blockly.BlockSvg): void {
    const copy = block.toCopyData();
    if (copy) Blockly.clipboard.paste(copy, this.workspace);
  }
}
