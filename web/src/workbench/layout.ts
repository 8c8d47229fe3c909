// How the panes share the screen. `style/layout.css` places them.

import { computed, signal } from "@preact/signals";
import { media, preference } from "../preferences";

const isSmall = media("(max-width: 599px), (max-height: 449px)");
const isUpright = media("(orientation: portrait)");
const isRoomy = media("(min-width: 1250px)");

/** `wide` has the panes side by side, `tall` the code below the others, and `single` shows one at a time. */
export const layout = computed(() => (isSmall.value ? "single" : isUpright.value ? "tall" : "wide"));

export type Pane = "sidebar" | "code" | "stage";

/** The one that a single layout shows. */
export const chosenPane = signal<Pane>("code");

/** Nothing until the user has chosen: then a task is always shown, and files where there is room. */
export const wantsSidebar = signal<boolean | null>(null);

export function showsSidebar(hasTask: boolean): boolean {
  return wantsSidebar.value ?? (hasTask || isRoomy.value);
}

const isShare = (stored: unknown) => typeof stored === "number" && stored >= 0 && stored <= 100;

/** In percent: of the width for the code, and of the height for what stands above it. */
export const codeShare = preference("codeShare", 52, isShare);
export const diagramShare = preference("diagramShare", 50, isShare);
export const topShare = preference("topShare", 46, isShare);

/** A keyboard on the screen takes more than this. */
const LEAST_KEYBOARD_HEIGHT = 150;

/** Keeps the page within the part of the screen that the keyboard leaves, which no CSS unit gives in Safari. */
export function followKeyboard(): void {
  const update = () => {
    if (!visualViewport) return;
    const { height, scale, offsetTop } = visualViewport;
    const root = document.documentElement;
    root.classList.toggle("has-keyboard", root.clientHeight - height * scale > LEAST_KEYBOARD_HEIGHT);
    root.style.setProperty("--seen-height", `${height * scale}px`);
    root.style.setProperty("--seen-top", `${scale > 1.01 ? 0 : offsetTop}px`);
  };
  visualViewport?.addEventListener("resize", update);
  visualViewport?.addEventListener("scroll", update);
}
