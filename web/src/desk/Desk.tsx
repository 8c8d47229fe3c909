// The teacher's desk: the choice of an exercise, and its three steps.

import { useEffect, useState } from "preact/hooks";
import { callOnce } from "../engine/engine";
import { language, oneOf, preference, say } from "../preferences";
import type { ScreenProps } from "../screens";
import { dropped, type Incoming, pick } from "../transfer";
import { type Action, Button } from "../ui/Button";
import { MenuButton } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import { Switch } from "../ui/Switch";
import { settings } from "../workbench/Toolbar";
import { Confirm, NameDialog, NewDialog } from "./dialogs";
import { downloadFolder, explain, readExercise } from "./files";
import { Grade } from "./Grade";
import { Grading } from "./grading";
import { HandOut } from "./HandOut";
import { Library } from "./library";
import { Make } from "./Make";
import { Welcome } from "./Welcome";
import "./desk.css";

type Step = "make" | "handOut" | "grade";

const step = preference<Step>("deskStep", "make", oneOf("make", "handOut", "grade"));
/** Made on the first visit, so that pupils' pages never open the teacher's database. */
let desk: { library: Library; grading: Grading } | undefined;

function openDesk() {
  const library = new Library();
  return { library, grading: new Grading(library) };
}

export function Desk({ close }: ScreenProps) {
  const { library, grading } = (desk ??= openDesk());
  const [dialog, open] = useState<"new" | "name" | "removal" | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [names, name] = [library.names(), library.chosen.value];
  const hasExercise = names.includes(name);

  const attempt = (work: () => Promise<void>) => {
    setProblem(null);
    library.settled.then(work).catch((error: unknown) => setProblem(explain(error)));
  };
  const load = (coming: Promise<Incoming[]>) =>
    attempt(async () => {
      const incoming = await coming;
      if (incoming.length === 0) return;
      const exercise = await readExercise(incoming);
      library.add(exercise.name, exercise.files);
    });
  const create = (template: string | null, title: string) =>
    attempt(async () => {
      library.add(title, await callOnce("desk_new", { template, title, lang: language.peek() }));
      step.value = "make";
    });
  useDrop((coming) => (hasExercise && step.value === "grade" ? grading.receive(coming) : load(coming)));
  useEffect(() => {
    document.title = say("Lehrerpult – Hamster", "Teacher's desk – Hamster");
    // A reload comes back here.
    history.replaceState(history.state, "", "#desk");
    return () => history.replaceState(history.state, "", location.href.replace(/#desk$/, ""));
  }, [language.value]);

  const beginnings: Action[] = [
    { icon: "plus", label: say("Neue Aufgabe …", "New exercise …"), run: () => open("new") },
    { icon: "folder", label: say("Ordner öffnen …", "Open a folder …"), run: () => load(pick("folder")) },
    { icon: "upload", label: say("Zip öffnen …", "Open a zip …"), run: () => load(pick("files")) },
  ];
  const entries = (): Action[][] => [
    names.map((each) => ({ label: each, isOn: each === name, run: () => library.choose(each) })),
    beginnings,
    hasExercise
      ? [
          { icon: "edit", label: say("Umbenennen …", "Rename …"), run: () => open("name") },
          { icon: "close", label: say("Aufgabe löschen …", "Delete the exercise …"), run: () => open("removal") },
        ]
      : [],
  ];
  const steps: [Step, string][] = [
    ["make", say("Erstellen", "Make")],
    ["handOut", say("Austeilen", "Hand out")],
    ["grade", say("Bewerten", "Grade")],
  ];
  const remove = () => {
    void grading.wipeMarks();
    library.replace(name, {});
  };
  return (
    <div class="workbench desk">
      <header class="bar wraps toolbar">
        <Button icon="home" label={say("Zum Simulator", "To the simulator")} run={close} />
        <MenuButton
          look="solid"
          icon="down"
          label={hasExercise ? name : say("Aufgaben", "Exercises")}
          entries={entries}
        />
        {hasExercise && (
          <Switch
            label={say("Schritte", "Steps")}
            options={steps}
            chosen={step.value}
            choose={(next) => (step.value = next)}
          />
        )}
        <span class="spacer" />
        {hasExercise && (
          <Button
            icon="download"
            showsLabel="wide"
            label={say("Mit Lösung sichern", "Save with the solution")}
            run={() => attempt(() => downloadFolder(name, library.files()))}
          />
        )}
        <MenuButton icon="settings" label={say("Einstellungen", "Settings")} entries={settings} />
      </header>
      {library.shelf.trouble.value && (
        <Notice
          tone="Warning"
          text={say(
            "Dieser Browser behält gerade nichts. Sichere Aufgabe und Punkte, bevor du die Seite schließt.",
            "This browser keeps nothing at the moment. Save the exercise and the marks before you close the page.",
          )}
        />
      )}
      {problem && <Notice tone="Error" text={problem} dismiss={() => setProblem(null)} />}
      {!hasExercise && <Welcome actions={beginnings} />}
      {hasExercise && step.value === "make" && <Make library={library} />}
      {hasExercise && step.value === "handOut" && <HandOut library={library} attempt={attempt} />}
      {hasExercise && step.value === "grade" && <Grade grading={grading} />}
      {dialog === "new" && (
        <NewDialog title={say("Neue Aufgabe", "New exercise")} asksForName create={create} close={() => open(null)} />
      )}
      {dialog === "name" && (
        <NameDialog name={name} rename={(wanted) => library.rename(wanted)} close={() => open(null)} />
      )}
      {dialog === "removal" && (
        <Confirm
          question={say(`„${name}“ mit allen Punkten löschen?`, `Delete “${name}” with all its marks?`)}
          run={remove}
          close={() => open(null)}
        />
      )}
    </div>
  );
}

function useDrop(take: (coming: Promise<Incoming[]>) => void): void {
  useEffect(() => {
    const ended = new AbortController();
    const hear = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // The editor would paste the file's text into the program.
      event.stopPropagation();
      if (event.type === "drop" && !document.querySelector("dialog[open]")) take(dropped(event.dataTransfer));
    };
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, hear, { signal: ended.signal, capture: true });
    return () => ended.abort();
  });
}
