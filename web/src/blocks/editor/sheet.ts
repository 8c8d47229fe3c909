// A program on Blockly's workspace: its methods in a column, each with its loose stacks beside it.

import { type BlockSvg, type Connection, Events, renderManagement, utils, type WorkspaceSvg } from "blockly/core";
import type { BlockMethod, Blocks, ListedBlock } from "../../generated";
import { callOf, FUNCTION_CALL, METHOD, NAME, PROCEDURE_CALL, SIGN } from "./forms";

/** Where a method's body starts in the original simulator. The file counts a loose stack's place from its corner. */
const BODY = { left: 167, top: 40 };
const GAP = 28;
/** A loose stack is shown no further than this from its method, so that it can be found. */
const MOST_DISTANCE = 1200;

/** What the file says of a method, besides its name and its blocks. */
export type Head = Pick<BlockMethod, "is_function" | "is_opened" | "is_selected"> & { order: number };

/** A loose stack's place in the file. It holds for as long as the stack lies where it was `shown`. */
interface Place {
  method: string;
  left: number;
  top: number;
  order: number;
  shown?: utils.Coordinate;
}

export function nameOf(block: BlockSvg): string {
  return [METHOD, PROCEDURE_CALL, FUNCTION_CALL].includes(block.type) ? block.getFieldValue(NAME) : block.type;
}

/** It is kept in the block, so that undo brings it back. */
export function headOf(method: BlockSvg): Head {
  return JSON.parse(method.data ?? "") as Head;
}

function unrecorded<T>(work: () => T): T {
  Events.disable();
  try {
    return work();
  } finally {
    Events.enable();
  }
}

export class Sheet {
  /** By the id of each loose stack's first block. */
  private readonly places = new Map<string, Place>();

  constructor(private readonly workspace: WorkspaceSvg) {}

  /** In the order of the file. */
  methods(): BlockSvg[] {
    const all = this.workspace.getTopBlocks(false).filter(({ type }) => type === METHOD);
    all.sort((one, other) => headOf(one).order - headOf(other).order);
    return all;
  }

  /** Gives the ids of the program's blocks, by their indices. */
  load({ methods, blocks }: Blocks, isBuiltIn: (name: string) => boolean): string[] {
    const ids: string[] = [];
    const stack = (first: number | null, above?: Connection | null): void => {
      for (let [index, socket] = [first, above]; index !== null;) {
        const { name, is_condition, slots, next } = blocks[index] as ListedBlock;
        const block = isBuiltIn(name) ? this.create(name) : this.create(callOf(is_condition), name);
        const plug = block.outputConnection ?? block.previousConnection;
        if (plug) socket?.connect(plug);
        slots.forEach((inner, slot) => stack(inner, block.getInput(String(slot))?.connection));
        ids[index] = block.id;
        [index, socket] = [next, block.nextConnection];
      }
    };
    unrecorded(() => {
      this.workspace.clear();
      this.places.clear();
      for (const [order, { name, body, loose, ...flags }] of methods.entries()) {
        const method = this.addMethod(name, { ...flags, order });
        stack(body, method.nextConnection);
        for (const { left, top, first } of loose) {
          stack(first);
          this.places.set(ids[first] ?? "", { method: method.id, left, top, order: this.places.size });
        }
      }
    });
    this.workspace.clearUndo();
    this.arrange();
    return ids;
  }

  addMethod(name: string, head: Head): BlockSvg {
    const method = unrecorded(() => {
      const { bottom } = this.workspace.getBlocksBoundingBox();
      const block = this.create(METHOD, name);
      block.data = JSON.stringify(head);
      block.setFieldValue(head.is_function ? "?" : "", SIGN);
      block.moveBy(0, bottom + 2 * GAP);
      return block;
    });
    if (Events.isEnabled()) Events.fire(new Events.BlockCreate(method));
    return method;
  }

  /** The program as it lies there, and the ids of its blocks. */
  read(): { program: Blocks; ids: string[] } {
    const [blocks, ids]: [ListedBlock[], string[]] = [[], []];
    const stack = (first: BlockSvg | null): number | null => {
      const start = first && blocks.length;
      for (let block = first; block; block = block.getNextBlock()) {
        const [name, is_condition] = [nameOf(block), block.outputConnection !== null];
        const listed: ListedBlock = { name, is_condition, slots: [null, null, null], next: null };
        blocks.push(listed);
        ids.push(block.id);
        for (const slot of [0, 1, 2]) listed.slots[slot] = stack(block.getInputTargetBlock(String(slot)) as BlockSvg);
        if (block.getNextBlock()) listed.next = blocks.length;
      }
      return start;
    };
    const methods = this.methods().map((method): BlockMethod => {
      const { is_function, is_opened, is_selected } = headOf(method);
      const body = stack(method.getNextBlock());
      const loose = this.looseOf(method).map(([block, { left, top }]) => ({ left, top, first: stack(block) ?? 0 }));
      return { name: nameOf(method), is_function, is_opened, is_selected, body, loose };
    });
    return { program: { methods, blocks }, ids };
  }

  /** Gives each stack that has been put down to the method beside it, and moves things until nothing is covered. */
  arrange(): void {
    renderManagement.triggerQueuedRenders(this.workspace);
    const isMain = (method: BlockSvg) => Number(nameOf(method) === "main");
    const column = this.methods();
    column.sort((one, other) => isMain(other) - isMain(one));
    this.notePlaces(column);
    unrecorded(() => {
      let top = 0;
      for (const method of column) {
        method.moveTo(new utils.Coordinate(0, top));
        const body = method.getBoundingRectangle();
        let bottom = body.bottom;
        for (const [block, place] of this.looseOf(method)) {
          const y = top + utils.math.clamp(0, place.top - BODY.top, body.getHeight() + MOST_DISTANCE);
          const least = y < body.bottom ? Math.round(body.right + GAP / 2) : 0;
          const x = utils.math.clamp(least, place.left - BODY.left, least + MOST_DISTANCE);
          block.moveTo((place.shown = new utils.Coordinate(x, y)));
          bottom = Math.max(bottom, block.getBoundingRectangle().bottom);
        }
        top = Math.round(bottom + 2 * GAP);
      }
    });
    this.workspace.resizeContents();
  }

  private notePlaces(column: BlockSvg[]): void {
    for (const block of this.workspace.getTopBlocks(false).filter(({ type }) => type !== METHOD)) {
      const [at, place] = [block.getRelativeToSurfaceXY(), this.places.get(block.id)];
      const isUnmoved = place && (!place.shown || utils.Coordinate.distance(at, place.shown) < 1);
      if (isUnmoved && column.some(({ id }) => id === place.method)) continue;
      const method = column.findLast((each) => each.getRelativeToSurfaceXY().y - GAP <= at.y) ?? column[0];
      if (!method) continue;
      const offset = [at.x, at.y - method.getRelativeToSurfaceXY().y];
      const [x = 0, y = 0] = offset.map((distance) => Math.max(Math.round(distance), 0));
      const order = place?.order ?? this.places.size;
      this.places.set(block.id, { method: method.id, left: BODY.left + x, top: BODY.top + y, order });
    }
  }

  private looseOf(method: BlockSvg): [BlockSvg, Place][] {
    const own = this.workspace.getTopBlocks(false).flatMap((block): [BlockSvg, Place][] => {
      const place = this.places.get(block.id);
      return place?.method === method.id ? [[block, place]] : [];
    });
    own.sort(([, one], [, other]) => one.order - other.order);
    return own;
  }

  private create(type: string, name?: string): BlockSvg {
    const block = this.workspace.newBlock(type);
    if (name !== undefined) block.setFieldValue(name, NAME);
    block.initSvg();
    void block.queueRender();
    return block;
  }
}
