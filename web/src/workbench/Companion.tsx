// What stands beside the program: the diagram of Java, or the Java of blocks.

import { BlockJava } from "../blocks/BlockPane";
import { DiagramPane } from "./DiagramPane";
import { type Session, useSession } from "./session";

export function showsCompanion(session: Session): boolean {
  const view = session.view("diagram");
  return view !== null && (view.edits_blocks || !view.replaces_text);
}

export function Companion() {
  const view = useSession().view("diagram");
  return view?.edits_blocks ? <BlockJava view={view} /> : <DiagramPane />;
}
