import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Stays at its end as it grows, unless the user has scrolled away. */
export function Growing({ label, children }: { label: string; children: ComponentChildren }) {
  const list = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (list.current && follows.current) list.current.scrollTop = list.current.scrollHeight;
  });
  useEffect(() => {
    const element = list.current;
    // Without the focus, a keyboard could not scroll it.
    element?.setAttribute("tabindex", "0");
    element?.addEventListener("scroll", () => {
      follows.current = element.scrollHeight - element.scrollTop - element.clientHeight < 30;
    });
  }, []);
  return (
    <div class="scrolls listing" ref={list} role="log" aria-label={label}>
      {children}
    </div>
  );
}
