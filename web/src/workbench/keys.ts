// The window's keys, as far as a browser leaves them to a page.

import type { Command, Order } from "../generated";
import type { Session } from "./session";

const ORDERS: Record<string, Order> = {
  F6: "Reset",
  F7: { Step: "ActionBack" },
  F8: { Step: "Action" },
  "Shift+F7": { Step: "OutputBack" },
  "Shift+F8": { Step: "Output" },
  F9: { Step: "LineBack" },
  F10: { Step: "Over" },
  F11: { Step: "Into" },
  "Shift+F11": { Step: "Out" },
};

function nameOfKey({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? "Mod+" : ""}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}${key}`;
}

function commandFor(session: Session, key: string): Command | undefined {
  const [controls, order, code] = [session.view("controls"), ORDERS[key], session.view("code")];
  if (controls && order) return { Playback: order };
  switch (key) {
    case "F5":
      return controls && !session.view("run")?.remark ? controls.main.command : "Run";
    case "Mod+Enter":
      return "Run";
    case "Mod+Shift+Enter":
      return "CheckExercise";
    case "F10":
    case "F11":
      return "RunStepwise";
    // All is saved already, and the browser would offer to save the page.
    case "Mod+s":
      return "SaveAll";
    case "Mod+i":
      return code ? { Edit: { path: code.path, edit: "Reindent" } } : undefined;
    default:
      return undefined;
  }
}

export function hearKey(session: Session, event: KeyboardEvent): void {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const key = nameOfKey(event);
  const command = commandFor(session, key);
  if (key === "Shift+F5") session.stop();
  else if (command) session.send(command);
  else return;
  event.preventDefault();
}
