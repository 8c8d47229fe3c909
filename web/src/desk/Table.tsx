// The class, with a row for each learner. It fills as they are judged.

import { useEffect, useRef } from "preact/hooks";
import type { ClassView, LearnerRow } from "../generated";
import { say } from "../preferences";
import { Sentence } from "../ui/Prose";
import type { Grading } from "./grading";

interface TableProps {
  grading: Grading;
  view: ClassView;
  chosen: number | null;
  choose: (index: number) => void;
}

export function Table({ grading, view, chosen, choose }: TableProps) {
  const rows = grading.rows.value;
  const hasGrades = rows.some(({ grade }) => grade !== null);
  const headings = [
    "Name",
    say("Punkte", "Points"),
    ...(hasGrades ? [say("Note", "Grade")] : []),
    ...view.columns,
    say("Hinweise", "Notes"),
  ];
  const isConcluded = grading.conclusion.value !== null;
  const labels = isConcluded ? rows.map(({ label }) => label) : view.names;
  const results = (row: LearnerRow) => [
    <td>
      <strong>{row.points}</strong>
    </td>,
    hasGrades && <td>{row.grade}</td>,
    row.cells.map(([tone, label]) => <td class={`desk-cell tone-${tone}`}>{label}</td>),
    <td class="small">
      {isConcluded && grading.isMarkStale(row) && (
        <strong class="objection">
          {say("Bewertung galt einer anderen Abgabe. ", "The mark was for another hand-in. ")}
        </strong>
      )}
      {row.objection && <strong class="objection">{say("Punkte ungültig. ", "Points not valid. ")}</strong>}
      <Sentence text={row.remark} />
    </td>,
  ];
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), [chosen]);
  return (
    <div class="desk-table" ref={holder}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, index) => (
            <tr aria-current={index === chosen || undefined}>
              <th scope="row">
                <button
                  type="button"
                  class="row"
                  aria-disabled={!isConcluded || undefined}
                  onClick={() => isConcluded && choose(index)}
                >
                  {label}
                </button>
              </th>
              {rows[index] ? (
                results(rows[index])
              ) : (
                <td class="weak" colSpan={headings.length - 1}>
                  …
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
