// What stands beside the program.

import { DiagramPane } from "./DiagramPane";
import { type Session, useSession } from "./session";

export function showsCompanion(session: Session): boolean {
  return session.view("diagram")?.replaces_text === false;
}

export function Companion() {
  return showsCompanion(useSession()) ? <DiagramPane /> : null;
}
