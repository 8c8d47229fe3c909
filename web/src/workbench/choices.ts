// The workbench offers commands with their words. This gives them icons, and sends them back.

import type { Choice, Command } from "../generated";
import type { Action } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import type { Session } from "./session";

/** By the names on the way down a command: `{Playback: {Step: "Into"}}` is `Playback.Step.Into`. */
const ICONS: Record<string, IconName> = {
  "Playback.Stop": "stop",
  "Playback.Reset": "reset",
  "Playback.Repeat": "repeat",
  "Playback.Step.Action": "action",
  "Playback.Step.ActionBack": "actionBack",
  "Playback.Step.LineBack": "lineBack",
  "Playback.Step.Over": "over",
  "Playback.Step.Into": "into",
  "Playback.Step.Out": "out",
  "Playback.Step.Output": "output",
  "Playback.Step.OutputBack": "outputBack",
  "Playback.FitIntoMinute": "minute",
  "Playback.Search": "search",
  "Playback.EndSearch": "stop",
  "Territory.Undo": "undo",
  "Territory.Redo": "redo",
  CheckExercise: "tick",
  LeaveRun: "edit",
  Run: "play",
  RunStepwise: "into",
  ToggleStartPage: "home",
};

export function nameOfCommand(command: unknown): string {
  if (typeof command !== "object" || command === null) return String(command);
  const [name, inner] = Object.entries(command)[0] ?? [];
  return `${name}.${nameOfCommand(inner)}`;
}

export function actionOf(session: Session, choice: Choice): Action {
  const name = nameOfCommand(choice.command);
  return {
    label: choice.label,
    hint: choice.hint,
    icon: ICONS[name],
    isDisabled: !choice.is_enabled,
    isOn: choice.is_on || undefined,
    run: () => (name === "Playback.Stop" ? session.stop() : session.send(choice.command)),
  };
}

/** The page saves every edit at once, so it has no use for these. */
function isAboutSaving(command: Command): boolean {
  return /^(Save\.|SaveAll|Revert\.)/.test(nameOfCommand(command));
}

export function actionsOf(session: Session, choices: Choice[]): Action[] {
  return choices.filter(({ command }) => !isAboutSaving(command)).map((choice) => actionOf(session, choice));
}
