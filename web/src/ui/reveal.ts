/**
 * Scrolls the list around `element` until that is in view, or its start if it is too tall.
 * `scrollIntoView` would also scroll the page in whose frame the workbench stands.
 */
export function reveal(element: Element | null | undefined, list = element?.closest(".scrolls")): void {
  if (!element || !list) return;
  const [inner, outer] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
  const way = (toStart: number, toEnd: number) => Math.min(toStart, Math.max(toEnd, 0));
  list.scrollBy(
    way(inner.left - outer.left, inner.right - outer.right),
    way(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
