// Fingers and the mouse on a territory. One finger draws if a tool is chosen, and else pans; two pinch and pan.

export type Point = [number, number];

export interface Gestures {
  canDraw(): boolean;
  press(point: Point, erases: boolean): void;
  drag(point: Point): void;
  release(): void;
  /** A click or a tap while there is nothing to draw with. */
  tap(point: Point): void;
  hover(point: Point | null): void;
  pan(by: Point): void;
  zoom(factor: number, anchor: Point): void;
}

/** A finger draws only once it has moved this far or is lifted, since a second one may follow for a pinch. */
const LEAST_STROKE = 10;

function distance([x, y]: Point, other: Point): number {
  return Math.hypot(x - other[0], y - other[1]);
}

export function hearGestures(element: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Point>();
  let mode: "waiting" | "drawing" | "moving" = "moving";
  /** Where a single pointer went down, until it moves away. */
  let tapped: Point | null = null;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = element.getBoundingClientRect();
    return [clientX - x, clientY - y];
  };
  const span = () => {
    const [first = [0, 0], second = first] = [...pointers.values()];
    const middle: Point = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
    return { middle, length: distance(first, second) };
  };
  const beginStroke = (point: Point, erases: boolean) => {
    mode = "drawing";
    gestures.press(point, erases);
  };
  const endStroke = () => {
    if (mode === "drawing") gestures.release();
    mode = "moving";
  };

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    gestures.hover(pointOf(event));
    tapped = pointers.size === 1 && event.button === 0 && !gestures.canDraw() ? pointOf(event) : null;
    if (pointers.size > 1 || event.button === 1 || !gestures.canDraw()) endStroke();
    else if (event.pointerType === "touch") mode = "waiting";
    else beginStroke(pointOf(event), event.button === 2);
  });

  element.addEventListener("pointermove", (event) => {
    const [last, point] = [pointers.get(event.pointerId), pointOf(event)];
    if (!last) return gestures.hover(point);
    if (tapped && distance(tapped, point) >= LEAST_STROKE) tapped = null;
    if (mode === "waiting") {
      if (distance(last, point) < LEAST_STROKE) return undefined;
      beginStroke(last, false);
    }
    const before = span();
    pointers.set(event.pointerId, point);
    if (mode === "drawing") return gestures.drag(point);
    const { middle, length } = span();
    if (before.length > 0 && length > 0) gestures.zoom(length / before.length, before.middle);
    return gestures.pan([middle[0] - before.middle[0], middle[1] - before.middle[1]]);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, ({ pointerId }) => {
      const last = pointers.get(pointerId);
      if (last && mode === "waiting" && type === "pointerup") beginStroke(last, false);
      if (tapped && type === "pointerup") gestures.tap(tapped);
      tapped = null;
      pointers.delete(pointerId);
      endStroke();
    });
  }

  // Otherwise Chromium takes a quick stroke for a fling, and the next tap anywhere only stops that.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && gestures.hover(null));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  const turnWheel = (event: WheelEvent) => {
    event.preventDefault();
    // A pinch on a touchpad comes as the wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    gestures.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pointOf(event));
  };
  element.addEventListener("wheel", turnWheel, { passive: false });
}
