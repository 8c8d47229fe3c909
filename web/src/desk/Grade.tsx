// Grading: the download, how it was split, and the progress.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassView } from "../generated";
import { say } from "../preferences";
import { pick } from "../transfer";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Sentence } from "../ui/Prose";
import { Confirm } from "./dialogs";
import type { Grading, Split } from "./grading";
import { Learner } from "./Learner";
import { SendBack } from "./SendBack";
import { Table } from "./Table";

export function Grade({ grading }: { grading: Grading }) {
  const [chosen, choose] = useState<number | null>(null);
  const [view, rows, problem] = [grading.view.value, grading.rows.value, grading.problem.value];
  const conclusion = grading.conclusion.value;
  useEffect(() => void (grading.isStale.value && grading.begin()), [grading, grading.isStale.value]);
  useEffect(() => choose(null), [view]);
  return (
    <>
      <div class="panes desk-grade">
        <main class="sheet">
          <Arrival grading={grading}>
            <Progress grading={grading} view={view} />
          </Arrival>
          {problem && <Notice tone="Error" text={problem} />}
          {grading.download.value && <Splitting grading={grading} view={view} />}
          {conclusion?.warnings.map((text) => (
            <Notice tone="Warning" text={text} />
          ))}
          {view && <Table grading={grading} view={view} chosen={chosen} choose={choose} />}
          {conclusion?.similar.map((text) => (
            <Notice tone="Information" text={text} />
          ))}
          <Wiping grading={grading} />
        </main>
        {chosen !== null && rows[chosen] && (
          <Learner grading={grading} index={chosen} row={rows[chosen]} choose={choose} />
        )}
      </div>
      {conclusion && <SendBack grading={grading} />}
    </>
  );
}

function Arrival({ grading, children }: { grading: Grading; children: ComponentChildren }) {
  const [roster, isFirst] = [grading.roster.value, grading.download.value === null];
  const dropRoster = () => {
    grading.roster.value = null;
    void grading.begin();
  };
  return (
    <section class={isFirst ? "desk-drop" : undefined}>
      {isFirst && (
        <p>
          {say(
            "Ziehe den Download aus Moodle, ILIAS oder Teams hierher, ohne ihn zu entpacken. Ein Ordner geht auch. Die Abgaben bleiben auf diesem Computer.",
            "Drop the download from Moodle, ILIAS or Teams here, without unpacking it. A folder works too. The hand-ins stay on this computer.",
          )}
        </p>
      )}
      <div class="buttons">
        <Button
          look={isFirst ? "primary" : "solid"}
          icon="upload"
          label={say("Abgaben wählen …", "Choose hand-ins …")}
          run={() => grading.receive(pick("files"))}
        />
        <Button
          look="solid"
          icon="folder"
          label={say("Ordner wählen …", "Choose a folder …")}
          run={() => grading.receive(pick("folder"))}
        />
        {roster ? (
          <Button
            look="solid"
            icon="close"
            label={say(`Ohne ${roster.name}`, `Without ${roster.name}`)}
            run={dropRoster}
          />
        ) : (
          <Button
            look="solid"
            icon="file"
            label={say("Bewertungstabelle wählen …", "Choose the grading worksheet …")}
            hint={say("Moodles CSV-Datei, oder eine Namensliste", "Moodle's CSV file, or a list of names")}
            run={() => grading.receive(pick("files"))}
          />
        )}
        {children}
      </div>
    </section>
  );
}

function Splitting({ grading, view }: { grading: Grading; view: ClassView | null }) {
  const split = grading.split.value;
  const [pattern, setPattern] = useState(split.each ?? "");
  const apply = (next: Split) => {
    grading.split.value = next;
    setPattern(next.each ?? "");
    void grading.begin();
  };
  const option = (label: string, each: string | null, is_single = false) => (
    <Button
      look="solid"
      label={label}
      isOn={split.each === each && split.is_single === is_single}
      run={() => apply({ each, is_single })}
    />
  );
  return (
    <>
      <details>
        <summary>
          <Sentence text={view?.explanation ?? ""} />{" "}
          <span class="weak">{say("Anders aufteilen", "Split differently")}</span>
        </summary>
        <div class="buttons">
          {option(say("Selbst erkennen", "Work it out"), null)}
          {option(say("Jeder Eintrag ist eine Person", "Each entry is one learner"), "*")}
          {option(say("Ein Ordner je Klasse", "A folder for each class"), "*/*")}
          {option(say("Alles von einer Person", "All from one learner"), null, true)}
          <label class="field">
            {say("Muster", "Pattern")}
            <input value={pattern} placeholder="7*/*" onInput={(event) => setPattern(event.currentTarget.value)} />
          </label>
          <Button
            look="solid"
            label={say("Anwenden", "Apply")}
            isDisabled={!pattern}
            run={() => apply({ each: pattern, is_single: false })}
          />
        </div>
      </details>
      {view?.warnings.map(({ text, splits }) => (
        <Notice
          tone="Warning"
          text={text}
          actions={splits.map(({ label, each }) => ({ label, run: () => apply({ each, is_single: each === null }) }))}
        />
      ))}
    </>
  );
}

function Progress({ grading, view }: { grading: Grading; view: ClassView | null }) {
  const [done, all] = [
    grading.rows.value.length,
    grading.conclusion.value ? grading.rows.value.length : view?.names.length,
  ];
  const isBusy = grading.isBusy.value;
  if (all === undefined && !isBusy) return null;
  const words =
    all === undefined ? say("Öffne …", "Opening …") : say(`${done} von ${all} bewertet`, `${done} of ${all} graded`);
  return (
    <div class="desk-progress">
      <span role="status">{words}</span>
      {isBusy && <progress aria-label={words} max={all} value={all === undefined ? undefined : done} />}
      {isBusy && <Button look="solid" label={say("Abbrechen", "Cancel")} run={() => grading.cancel()} />}
      {!isBusy && !grading.conclusion.value && (
        <Button look="solid" label={say("Fortsetzen", "Continue")} run={() => grading.goOn()} />
      )}
    </div>
  );
}

function Wiping({ grading }: { grading: Grading }) {
  const [isAsked, ask] = useState(false);
  void grading.wipings.value;
  const count = grading.marks.count();
  const others = count - grading.rows.value.filter(({ key }) => grading.marks.get(key)).length;
  if (count === 0) return null;
  return (
    <div class="bar wraps">
      <span class="weak">
        {say(`Eigene Bewertungen in diesem Browser: ${count}`, `Your own marks in this browser: ${count}`)}
        {others > 0 &&
          grading.conclusion.value &&
          say(`, davon für niemanden in dieser Tabelle: ${others}`, `, of which for nobody in this table: ${others}`)}
      </span>
      <Button look="solid" label={say("Bewertungen löschen …", "Wipe the marks …")} run={() => ask(true)} />
      {isAsked && (
        <Confirm
          question={say(
            "Alle eigenen Punkte und Kommentare zu dieser Aufgabe löschen?",
            "Wipe all your own points and comments for this exercise?",
          )}
          run={() => grading.wipeMarks()}
          close={() => ask(false)}
        />
      )}
    </div>
  );
}
