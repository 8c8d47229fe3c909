// The files that come of a grading.

import { useState } from "preact/hooks";
import type { ReportKind } from "../generated";
import { say } from "../preferences";
import { download } from "../transfer";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Tick } from "./Fields";
import { accepted, explain } from "./files";
import type { Grading } from "./grading";

export function SendBack({ grading }: { grading: Grading }) {
  const [problem, setProblem] = useState<string | null>(null);
  const reveal = (isOn: boolean) => {
    grading.reveals.value = isOn;
    void grading.begin();
  };
  const save = async (kind: ReportKind) => {
    try {
      const { name, bytes, warnings } = accepted(await grading.clerk.call("desk_report", kind));
      download(name, bytes);
      setProblem(warnings.join("\n") || null);
    } catch (error) {
      setProblem(explain(error));
    }
  };
  const stale = grading.rows.value.filter((row) => grading.isMarkStale(row)).length;
  const reports: [ReportKind, string][] = [
    ["Feedback", say("Feedback-Zip", "Feedback zip")],
    ["Worksheet", say("Ausgefüllte Bewertungstabelle", "Filled-in grading worksheet")],
    ["Csv", say("CSV für Excel", "CSV for Excel")],
    ["Html", say("Bericht", "Report")],
    ["Json", "JSON"],
  ];
  return (
    <footer class="desk-back">
      {stale > 0 && (
        <Notice
          tone="Warning"
          text={say(
            `Eigene Bewertungen, die einer anderen Abgabe galten und trotzdem zählen: ${stale}. Sieh sie dir an.`,
            `Marks of yours that were given for another hand-in, and still count: ${stale}. Look at them.`,
          )}
        />
      )}
      {problem && <Notice tone="Warning" text={problem} dismiss={() => setProblem(null)} />}
      <div class="bar wraps">
        <strong>{say("Zurückgeben", "Send it back")}</strong>
        {reports.map(([kind, label]) => (
          <Button
            look={kind === "Feedback" ? "primary" : "solid"}
            icon="download"
            label={label}
            run={() => save(kind)}
          />
        ))}
        <Tick
          label={say("Verdeckte Fälle erklären", "Explain hidden cases")}
          hint={say("Sonst nennt das Feedback nur ihr Urteil.", "Otherwise the feedback tells only their verdict.")}
          isOn={grading.reveals.value}
          set={reveal}
        />
      </div>
    </footer>
  );
}
