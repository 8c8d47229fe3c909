// The user's choices about the page's look.

import { computed, effect, type Signal, signal } from "@preact/signals";
import type { Lang } from "./generated";
import { readLocal, writeLocal } from "./storage/local";

/** A signal that is kept in the browser. A stored value that is not `isValid` is ignored. */
export function preference<T>(name: string, usual: T, isValid: (stored: unknown) => boolean): Signal<T> {
  const key = `hamster.1.preference.${name}`;
  const stored = readLocal(key);
  const value = signal(isValid(stored) ? (stored as T) : usual);
  let isFirst = true;
  value.subscribe((chosen) => {
    if (!isFirst) writeLocal(key, chosen);
    isFirst = false;
  });
  return value;
}

export function oneOf(...values: unknown[]): (stored: unknown) => boolean {
  return (stored) => values.includes(stored);
}

/** Whether a media query holds. */
export function media(query: string): Signal<boolean> {
  const list = matchMedia(query);
  const holds = signal(list.matches);
  list.addEventListener("change", () => (holds.value = list.matches));
  return holds;
}

export const FONT_SIZES = [12, 13, 14, 16, 18, 20, 24, 28, 34];

export const isTouch = media("(any-pointer: coarse)");
export const language = preference<Lang>(
  "language",
  /^de\b/i.test(navigator.language) ? "de" : "en",
  oneOf("de", "en"),
);
export const theme = preference<"system" | "light" | "dark">("theme", "system", oneOf("system", "light", "dark"));
// Below 16 pixels, Safari on a phone zooms in on the field that is typed in.
export const fontSize = preference("fontSize", 16, oneOf(...FONT_SIZES));
export const showsKeyRow = preference("keyRow", isTouch.value, oneOf(true, false));

const systemIsDark = media("(prefers-color-scheme: dark)");
export const isDark = computed(() => (theme.value === "system" ? systemIsDark.value : theme.value === "dark"));

/** The German or the English wording. A view that calls it is drawn again when the language changes. */
export function say<T>(german: T, english: T): T {
  return language.value === "de" ? german : english;
}

effect(() => {
  const root = document.documentElement;
  root.lang = language.value;
  root.dataset.theme = isDark.value ? "dark" : "light";
  root.style.setProperty("--code-size", `${fontSize.value}px`);
});
