import { useSignal } from "@preact/signals";
import type { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { KeyRow } from "../editor/KeyRow";
import type { Outcome } from "../generated";
import { say, showsKeyRow } from "../preferences";
import { download, downloadAsPng, dropped } from "../transfer";
import { Notice } from "../ui/Notice";
import { Splitter } from "../ui/Splitter";
import { Switch } from "../ui/Switch";
import { CodePane } from "./CodePane";
import { Companion, showsCompanion } from "./Companion";
import { takeIn, tellLeftOut } from "./exchange";
import { hearKey } from "./keys";
import { chosenPane, codeShare, diagramShare, layout, type Pane, showsSidebar, topShare } from "./layout";
import { downloadAll, Notices } from "./Notices";
import { PlayerBar } from "./PlayerBar";
import { QuestionDialog } from "./QuestionDialog";
import { type Session, SessionContext, useSession } from "./session";
import { Sidebar } from "./Sidebar";
import { StagePane } from "./StagePane";
import { StartPage } from "./StartPage";
import { Toolbar } from "./Toolbar";

/** The whole workbench. `Panes` and `PlayerBar` can also stand alone within a `SessionContext`. */
export function Workbench({ session }: { session: Session }) {
  if (session.isBroken.value) {
    const text = say(
      `Der Simulator startet in diesem Browser nicht (${session.crash.value}). Deine Dateien sind noch da.`,
      `The simulator does not start in this browser (${session.crash.value}). Your files are still there.`,
    );
    return <Notice tone="Error" text={text} actions={[downloadAll(session.shelf)]} />;
  }
  if (!session.isReady.value)
    return <p class="waiting">{say("Der Hamster wacht auf …", "The hamster is waking up …")}</p>;
  return (
    <SessionContext.Provider value={session}>
      <Screen />
    </SessionContext.Provider>
  );
}

function Screen() {
  const session = useSession();
  useLayoutEffect(() => attend(session), [session]);
  const start = session.view("start");
  return (
    <div class="workbench">
      <Toolbar />
      <Notices />
      {start && <StartPage page={start} />}
      <Panes isHidden={start !== null} />
      <QuestionDialog />
    </div>
  );
}

/** Hears keys, dropped files and what the workbench asks of the page. Gives the function that ends that. */
function attend(session: Session): () => void {
  const ended = new AbortController();
  const whileShown = { signal: ended.signal };
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("keydown", (event) => hearKey(session, event), whileShown);
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), whileShown);
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    // The editor would paste the file's text into the program.
    event.stopPropagation();
    void takeIn(session, dropped(event.dataTransfer));
  };
  addEventListener("drop", drop, { ...whileShown, capture: true });
  const hear = (outcome: Outcome) => {
    if (typeof outcome !== "object") return;
    if ("Download" in outcome) download(outcome.Download.name, outcome.Download.bytes);
    if ("DownloadAsPng" in outcome) void downloadAsPng(outcome.DownloadAsPng.name, outcome.DownloadAsPng.svg);
    if ("LeftOut" in outcome) tellLeftOut(session, outcome.LeftOut);
  };
  session.listeners.add(hear);
  return () => {
    ended.abort();
    session.listeners.delete(hear);
  };
}

/** Hidden, they keep the editor's undo. */
export function Panes({ isHidden = false }: { isHidden?: boolean }) {
  const session = useSession();
  const editor = useSignal<EditorView | null>(null);
  const [task, isRunning] = [session.view("exercise")?.title, session.view("run") !== null];
  const hasStage = isRunning || session.view("territory") !== null;
  const front = session.view("code")?.path;

  // On a phone, the pane in which something has just happened comes forward.
  useEffect(() => void (chosenPane.value = front ? "code" : hasStage ? "stage" : "sidebar"), [front]);
  useEffect(() => void (task && (chosenPane.value = "sidebar")), [task]);
  useEffect(() => void (isRunning && (chosenPane.value = "stage")), [isRunning]);

  const isSingle = layout.value === "single";
  const shows = (pane: Pane, usually: boolean) => (isSingle ? chosenPane.value === pane : usually);
  const panes: [Pane, string][] = [
    ["sidebar", task ? say("Aufgabe", "Task") : say("Dateien", "Files")],
    ["code", say("Programm", "Program")],
    ["stage", say("Territorium", "Territory")],
  ];
  const [hasSidebar, hasCode] = [
    shows("sidebar", showsSidebar(task !== undefined) || !(front || hasStage)),
    shows("code", true),
  ];
  const [label, isTall] = [say("Aufteilung", "Division"), layout.value === "tall"];
  const hasCompanion = layout.value === "wide" && showsCompanion(session);
  const hasSplit = !isSingle && (hasStage || hasCompanion || (isTall && hasSidebar));
  return (
    <main class={`work layout-${layout.value}`} hidden={isHidden}>
      {isSingle && (
        <Switch
          label={say("Ansicht", "View")}
          options={panes}
          chosen={chosenPane.value}
          choose={(pane) => (chosenPane.value = pane)}
        />
      )}
      <div class="panes">
        {hasSidebar && !isTall && <Sidebar />}
        <div
          class="split"
          hidden={isSingle && hasSidebar}
          style={{ "--share": `${(isTall ? topShare : codeShare).value}%` }}
        >
          {isTall && hasSplit && (
            <div class="above">
              {hasSidebar && <Sidebar />}
              {hasStage && <StagePane />}
            </div>
          )}
          {isTall && hasSplit && <Splitter label={label} share={topShare} axis="y" />}
          <CodePane editor={editor} isHidden={!hasCode} />
          {!isTall && hasSplit && <Splitter label={label} share={codeShare} axis="x" />}
          {!isTall && (hasCompanion || shows("stage", hasStage)) && (
            <div class="beside" style={{ "--share": `${diagramShare.value}%` }}>
              {hasCompanion && <Companion />}
              {hasCompanion && hasStage && <Splitter label={label} share={diagramShare} axis="y" />}
              {shows("stage", hasStage) && <StagePane />}
            </div>
          )}
        </div>
      </div>
      {showsKeyRow.value && hasCode && editor.value && <KeyRow view={editor.value} />}
      <PlayerBar />
    </main>
  );
}
