// What a run has written and done, and what is in its variables and threads.

import { useEffect, useState } from "preact/hooks";
import type { VariableRow } from "../generated";
import { say } from "../preferences";
import { download } from "../transfer";
import { Button } from "../ui/Button";
import { Growing } from "../ui/Growing";
import { Icon } from "../ui/Icon";
import { Switch } from "../ui/Switch";
import { actionOf } from "./choices";
import { useSession } from "./session";
import { Threads } from "./Threads";
import { TraceTable } from "./TraceTable";

const PAGES = {
  output: { title: () => say("Ausgabe", "Output"), Content: Output },
  log: { title: () => say("Protokoll", "Log"), Content: Log },
  variables: { title: () => say("Variablen", "Variables"), Content: Variables },
  table: { title: () => say("Tabelle", "Table"), Content: TraceTable },
  threads: { title: () => "Threads", Content: Threads },
};

type Page = keyof typeof PAGES;

export function Inspector({ pages }: { pages: [Page, ...Page[]] }) {
  const session = useSession();
  const [wanted, choose] = useState<Page>(pages[0]);
  const page = pages.includes(wanted) ? wanted : pages[0];
  const { title, Content } = PAGES[page];
  const hamster = session.view("chosen_hamster");
  useEffect(() => void (hamster !== null && pages.includes("variables") && choose("variables")), [hamster]);
  const saveTable = page === "table" && session.view("table")?.save;
  const save = async () => {
    const bytes = await session.ask("output", null);
    if (bytes) download(say("Ausgabe.txt", "output.txt"), bytes);
  };
  return (
    <section class="inspector" aria-label={title()}>
      <div class="bar">
        <Switch
          label={title()}
          options={pages.map((each) => [each, PAGES[each].title()])}
          chosen={page}
          choose={choose}
        />
        <span class="spacer" />
        {page === "output" && (
          <Button icon="download" label={say("Ganze Ausgabe herunterladen", "Download all output")} run={save} />
        )}
        {saveTable && <Button {...actionOf(session, saveTable)} icon="download" />}
      </div>
      <Content />
    </section>
  );
}

function Output() {
  const output = useSession().view("output");
  return (
    <Growing label={PAGES.output.title()}>
      {output.length === 0 && (
        <p class="weak">
          {say("Das Programm hat noch nichts geschrieben.", "The program has not written anything yet.")}
        </p>
      )}
      {output.map(({ voice, text }) => (
        <div class={`line ${voice}`}>{text}</div>
      ))}
    </Growing>
  );
}

function Log() {
  const session = useSession();
  const log = session.view("log");
  const hasSeveral = log.some(({ hamster }) => hamster > 0);
  return (
    <Growing label={PAGES.log.title()}>
      {log.map(({ time, number, hamster, command, result }) => (
        <button type="button" class="row" onClick={() => session.send({ Playback: { Seek: time } })}>
          <span class="weak number">{number}</span>
          {hasSeveral && <span class="weak">Hamster {hamster}</span>}
          <span class="code-call">{command}</span>
          {result && <span class={`result tone-${result[0]}`}>{result[1]}</span>}
        </button>
      ))}
    </Growing>
  );
}

function Variables() {
  const session = useSession();
  const [calls, variables] = [session.view("calls"), session.view("variables")];
  return (
    <div class="variables">
      <div class="scrolls listing calls" role="group" aria-label={say("Aufrufe", "Calls")}>
        {calls.map(({ method, line, is_chosen }, index) => (
          <button
            type="button"
            class="row"
            aria-current={is_chosen || undefined}
            onClick={() => session.send({ Playback: { ChooseCall: index } })}
          >
            <span>{method}</span> <span class="weak">{line}</span>
          </button>
        ))}
      </div>
      <div class="scrolls listing">
        {variables.length === 0 && (
          <p class="weak">{say("Hier gibt es keine Variablen.", "There are no variables here.")}</p>
        )}
        {variables.map((variable) => (
          <Variable key={`${variable.path} ${variable.shape === "More"}`} variable={variable} />
        ))}
      </div>
    </div>
  );
}

function Variable({ variable: { path, depth, name, type_name, value, shape } }: { variable: VariableRow }) {
  const session = useSession();
  const row = { class: "row", style: { "--depth": depth }, title: type_name };
  const content = (
    <span>
      {name}
      {name && value && <span class="weak"> = </span>}
      <span class={shape === "Plain" ? "code-number" : "code-type"}>{value}</span>
    </span>
  );
  if (shape === "Plain") {
    return (
      <div {...row}>
        <span class="icon" />
        {content}
      </div>
    );
  }
  const isUnfolded = shape === "Unfolded";
  return (
    <button
      type="button"
      {...row}
      aria-expanded={isUnfolded}
      onClick={() => session.send({ Playback: isUnfolded ? { Fold: path } : { Unfold: path } })}
    >
      <Icon name={shape === "More" ? "plus" : isUnfolded ? "down" : "right"} />
      {content}
    </button>
  );
}
