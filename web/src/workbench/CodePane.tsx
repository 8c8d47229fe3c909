import { redo, toggleComment, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import { EditorView } from "@codemirror/view";
import type { Signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { CodeEditor } from "../editor/CodeEditor";
import type { CodeView, Outcome, ProblemView, TabView } from "../generated";
import { nameOf } from "../paths";
import { isTouch, say } from "../preferences";
import { type Action, Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { type Entries, MenuButton } from "../ui/Menu";
import { Sentence } from "../ui/Prose";
import { reveal } from "../ui/reveal";
import { adviserOf } from "./adviser";
import { actionOf, actionsOf, nameOfCommand } from "./choices";
import { Companion, showsCompanion } from "./Companion";
import { DiagramPane } from "./DiagramPane";
import { downloadOf } from "./FileTree";
import { Inspector } from "./Inspector";
import { chosenPane, layout } from "./layout";
import { Reference, referenceAction } from "./Reference";
import { type Session, useSession } from "./session";

type Editor = Signal<EditorView | null>;

export function CodePane({ editor, isHidden }: { editor: Editor; isHidden: boolean }) {
  const session = useSession();
  const [code, problems] = [session.view("code"), session.view("problems")];
  const isRunning = session.view("run") !== null && !problems.some(({ tone }) => tone === "Error");
  const hasOutput = layout.value === "tall" && !session.view("is_output_only");
  return (
    <section class="code-pane" hidden={isHidden} aria-label={say("Programm", "Program")}>
      {code ? (
        <>
          <div class="bar">
            <Tabs />
            <EditorButtons code={code} editor={editor} />
          </div>
          <div class="texts">
            {code.is_picture ? <DiagramPane /> : <Text editor={editor} />}
            {layout.value !== "wide" && showsCompanion(session) && <Companion />}
          </div>
          {!isRunning && <Problems problems={problems} verdict={code.verdict} />}
        </>
      ) : (
        <div class="invitation">
          <h2>{say("Was soll der Hamster tun?", "What should the hamster do?")}</h2>
          <p class="weak">
            {say("Öffne ein Programm, oder schreib ein neues.", "Open a program, or write a new one.")}
          </p>
          <Button {...actionOf(session, session.view("toolbar").new)} icon="program" look="primary" />
        </div>
      )}
      {isRunning && (
        <Inspector
          pages={hasOutput ? ["output", "variables", "table", "threads", "log"] : ["variables", "table", "threads"]}
        />
      )}
      <Reference editor={editor} />
    </section>
  );
}

function Tabs() {
  const session = useSession();
  const tabs = session.view("tabs");
  const row = useRef<HTMLElement>(null);
  const front = tabs.find(({ is_front }) => is_front)?.path;
  useEffect(() => {
    reveal(row.current?.querySelector(".is-front"), row.current);
  }, [front]);
  const tab = ({ path, name, folder, is_front }: TabView) => (
    <span class={is_front ? "tab is-front" : "tab"} key={path}>
      <button type="button" aria-current={is_front || undefined} onClick={() => session.send({ Open: path })}>
        {name} {folder && <span class="weak">{folder}</span>}
      </button>
      <Button
        icon="close"
        label={say(`${name} schließen`, `Close ${name}`)}
        run={() => session.send({ Close: path })}
      />
    </span>
  );
  return (
    <nav class="tabs" ref={row} aria-label={say("Offene Dateien", "Open files")}>
      {tabs.map(tab)}
    </nav>
  );
}

function EditorButtons({ code, editor }: { code: CodeView; editor: Editor }) {
  const session = useSession();
  const inEditor = (label: string, work: (view: EditorView) => unknown): Action => ({
    label,
    run: () => editor.value && work(editor.value),
  });
  const atCaret = (label: string, work: (offset: number) => void) =>
    inEditor(label, (view) => work(view.state.selection.main.head));
  const { goToDeclaration, rename } = adviserOf(session);
  const aboutName = [
    atCaret(say("Zur Deklaration (F12)", "Go to the declaration (F12)"), goToDeclaration),
    atCaret(say("Überall umbenennen (F2)", "Rename everywhere (F2)"), rename),
  ];
  // The editor owns the selection and the undo, so these are its own.
  const others = code.menu.filter(({ command }) => !nameOfCommand(command).startsWith("Edit."));
  const filing = () => [...actionsOf(session, others), downloadOf(session, code.path)];
  const [more, diagram] = [say("Mehr zum Programm", "More for the program"), session.view("diagram_toggle")];
  if (code.is_picture) return <MenuButton icon="more" label={more} entries={() => [filing()]} />;
  const entries = (): Entries => [
    [
      { ...inEditor(say("Suchen und ersetzen", "Find and replace"), openSearchPanel), icon: "search" },
      inEditor(say("Zeilen auskommentieren", "Comment lines out or in"), toggleComment),
      {
        label: say("Alles einrücken", "Indent everything"),
        run: () => session.send({ Edit: { path: code.path, edit: "Reindent" } }),
      },
    ],
    code.kind === null ? [] : aboutName,
    code.kinds.map((kind) => ({ ...actionOf(session, kind), isOn: kind.is_on })),
    filing(),
  ];
  return (
    <>
      <Button {...inEditor(say("Rückgängig", "Undo"), undo)} icon="undo" />
      <Button {...inEditor(say("Wiederholen", "Redo"), redo)} icon="redo" />
      {diagram && <Button {...actionOf(session, diagram)} icon="diagram" isOn={diagram.is_on} />}
      <Button {...referenceAction()} />
      <MenuButton icon="more" label={more} entries={entries} />
    </>
  );
}

function obey(outcome: Outcome, view: EditorView | null): void {
  const isSelection = typeof outcome === "object" && "Select" in outcome;
  if (!view || !(isSelection || outcome === "FocusCode")) return;
  if (isSelection) {
    const within = (offset: number) => Math.min(offset, view.state.doc.length);
    const [anchor, head] = [within(outcome.Select.anchor), within(outcome.Select.caret)];
    chosenPane.value = "code";
    view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(head, { yMargin: 48 }) });
  }
  // On a tablet the focus would bring up a keyboard that covers half of the screen.
  // In a frame it would be taken from the page around it.
  if (!isTouch.value && (window.top === window || document.hasFocus())) view.focus();
}

function useOutcomes(session: Session, editor: Editor): void {
  // A plain effect waits for a frame, and would miss the outcomes of the step that brought the editor.
  useLayoutEffect(() => {
    const hear = (outcome: Outcome) => obey(outcome, editor.peek());
    session.listeners.add(hear);
    return () => session.listeners.delete(hear);
  }, [session, editor]);
}

function Text({ editor }: { editor: Editor }) {
  const session = useSession();
  useOutcomes(session, editor);
  if (!session.text.value) return null;
  const { path, text } = session.text.value;
  return (
    <CodeEditor
      name={path}
      label={nameOf(path)}
      text={text}
      isJava={session.view("code")?.kind !== null}
      marks={session.view("marks")}
      lines={session.view("lines")}
      onChange={(typed) => session.type(path, typed)}
      toggleBreakpoint={(line) => session.send({ Edit: { path, edit: { ToggleBreakpoint: line } } })}
      adviser={adviserOf(session)}
      onView={(view) => (editor.value = view)}
    />
  );
}

function Problems({ problems, verdict }: { problems: ProblemView[]; verdict: string | null }) {
  const session = useSession();
  return (
    <div class="problems scrolls" role="log" aria-label={say("Meldungen", "Messages")}>
      {problems.length === 0 && (
        <p class="verdict">
          {verdict && <Icon name="tick" />}
          {verdict}
        </p>
      )}
      {problems.map(({ tone, heading, message, help, show, repair }) => (
        <div class={`problem tone-${tone}`}>
          <button type="button" onClick={() => session.send(show)}>
            <strong>{heading}</strong> <Sentence text={message} />
            {help && (
              <span class="weak">
                <Sentence text={help} />
              </span>
            )}
          </button>
          {repair && <Button {...actionOf(session, repair)} look="solid" />}
        </div>
      ))}
    </div>
  );
}
