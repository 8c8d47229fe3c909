// The screens beside the workbench. The settings menu lists them, and `#name` in the address opens one.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { About } from "./About";
import { Desk } from "./desk/Desk";
import { say } from "./preferences";
import type { Session } from "./workbench/session";

export interface ScreenProps {
  /** The pupil's own workbench, with its `shelf` of stored files. */
  session: Session;
  /** Goes back to it. */
  close: () => void;
}

interface Screen {
  name: string;
  title: () => string;
  View: ComponentType<ScreenProps>;
}

export const SCREENS: Screen[] = [
  { name: "desk", title: () => say("Lehrerpult", "Teacher's desk"), View: Desk },
  { name: "about", title: () => say("Hilfe und Lizenzen", "Help and licences"), View: About },
];

/** The name of the screen that is shown, or `null` for the workbench. */
export const screen = signal<string | null>(null);
