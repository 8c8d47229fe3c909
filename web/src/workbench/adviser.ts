// The workbench's answers about the text in front.

import type { Adviser } from "../editor/help";
import type { Session } from "./session";

export function adviserOf(session: Session): Adviser {
  // A command counts the bytes of UTF-8.
  const bytes = (offset: number) => new TextEncoder().encode(session.text.peek()?.text.slice(0, offset)).length;
  return {
    complete: (caret, is_asked) => session.ask("complete", { caret, is_asked }),
    parameterHint: (caret) => session.ask("parameter_hint", caret),
    hover: (offset) => session.ask("hover", offset),
    goToDeclaration: (offset) => session.send({ GoToDeclaration: bytes(offset) }),
    rename: (offset) => session.send({ Ask: { RenameName: bytes(offset) } }),
  };
}
