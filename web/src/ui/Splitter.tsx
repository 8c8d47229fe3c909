import type { Signal } from "@preact/signals";

const [LEAST, MOST, KEY_STEP] = [15, 85, 3];

/** Lies between two panes, and sets the percentage of its parent that the first one takes. */
export function Splitter({ label, share, axis }: { label: string; share: Signal<number>; axis: "x" | "y" }) {
  const set = (percent: number) => (share.value = Math.round(Math.min(Math.max(percent, LEAST), MOST)));
  const drag = (event: PointerEvent) => {
    const handle = event.currentTarget as HTMLElement;
    const whole = handle.parentElement?.getBoundingClientRect();
    if (!whole || !handle.hasPointerCapture(event.pointerId)) return;
    set(100 * (axis === "x" ? (event.clientX - whole.x) / whole.width : (event.clientY - whole.y) / whole.height));
  };
  return (
    <div
      class={`splitter along-${axis}`}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={axis === "x" ? "vertical" : "horizontal"}
      aria-valuenow={share.value}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={(event) => {
        const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
        if (step) set(share.value + step * KEY_STEP);
      }}
    />
  );
}
