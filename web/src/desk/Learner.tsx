// One learner: what failed, the program, and the teacher's own mark.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CodeEditor } from "../editor/CodeEditor";
import type { LearnerRow, LearnerWork, Replay } from "../generated";
import { isTouch, say } from "../preferences";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Sentence } from "../ui/Prose";
import type { Grading } from "./grading";
import { Player } from "./Player";

interface Props {
  grading: Grading;
  index: number;
  row: LearnerRow;
  choose: (index: number | null) => void;
}

export function Learner({ grading, index, row, choose }: Props) {
  const [work, setWork] = useState<(LearnerWork & { index: number }) | null>(null);
  const [replay, setReplay] = useState<Replay | null>(null);
  const { label } = row;
  const [hasEarlier, hasLater] = [index > 0, index + 1 < grading.rows.value.length];
  const move = (by: 1 | -1) => (by > 0 ? hasLater : hasEarlier) && choose(index + by);
  useEffect(
    () => void grading.clerk.call("desk_work", index).then((found) => setWork({ ...found, index })),
    [grading, index],
  );
  useEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const by = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
      if (document.querySelector("dialog[open]") || !(by || event.key === "Escape")) return;
      event.preventDefault();
      if (by) move(by);
      else choose(null);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
  const play = async (finding: number) => setReplay(await grading.clerk.call("desk_replay", { index, finding }));
  return (
    <aside class="desk-learner" aria-label={label}>
      <div class="bar">
        <h2>{label}</h2>
        <Button
          icon="up"
          label={say("Vorige Person (Bild ↑)", "Previous learner (Page Up)")}
          isDisabled={!hasEarlier}
          run={() => move(-1)}
        />
        <Button
          icon="down"
          label={say("Nächste Person (Bild ↓)", "Next learner (Page Down)")}
          isDisabled={!hasLater}
          run={() => move(1)}
        />
        <Button icon="close" label={say("Schließen", "Close")} run={() => choose(null)} />
      </div>
      <Marking grading={grading} index={index} row={row} goOn={() => move(1)} />
      {work?.index === index && (
        <div class="scrolls">
          {work.notes.map((text) => (
            <Notice tone="Neutral" text={text} />
          ))}
          {work.findings.map(({ heading, reason, can_play }, finding) => (
            <div class="desk-finding">
              <p>
                <strong>{heading}</strong> <Sentence text={reason} />
              </p>
              {can_play && (
                <Button look="solid" icon="play" label={say("Abspielen", "Play")} run={() => play(finding)} />
              )}
            </div>
          ))}
          {work.programs.map(([name, text]) => (
            <section>
              <h3 class="small weak">{name}</h3>
              <CodeEditor name={`${index}/${name}`} label={name} text={text} isJava isReadOnly />
            </section>
          ))}
        </div>
      )}
      {replay && (
        <Player
          title={label}
          files={replay.files}
          open={[replay.program]}
          begin={replay.case}
          close={() => setReplay(null)}
        />
      )}
    </aside>
  );
}

function Marking({ grading, index, row, goOn }: Omit<Props, "choose"> & { goOn: () => void }) {
  const [points, comment] = [useRef<HTMLInputElement>(null), useRef<HTMLTextAreaElement>(null)];
  useLayoutEffect(() => {
    if (!points.current || !comment.current) return;
    const mark = grading.marks.get(row.key);
    [points.current.value, comment.current.value] = [mark?.points ?? "", mark?.comment ?? ""];
    // On a tablet, the keyboard would cover the program.
    if (document.activeElement !== comment.current && !isTouch.peek()) points.current.select();
  }, [grading, index, grading.wipings.value]);
  const keep = () => grading.mark(index, points.current?.value.trim() ?? "", comment.current?.value ?? "");
  const stale = say("Diese Bewertung galt einer anderen Abgabe.", "This mark was given for another hand-in.");
  return (
    <div class="desk-marking">
      <label class="field is-stacked">
        {say("Eigene Punkte", "Your points")}
        <input
          ref={points}
          inputMode="decimal"
          placeholder={row.computed}
          onInput={keep}
          onKeyDown={(event) => event.key === "Enter" && goOn()}
        />
      </label>
      <label class="field is-stacked">
        {say("Kommentar", "Comment")}
        <textarea ref={comment} rows={2} onInput={keep} />
      </label>
      {!isTouch.value && (
        <p class="weak small">
          {say(
            "Tab: zum Kommentar. Enter oder Bild ↓: zur nächsten Person.",
            "Tab: to the comment. Enter or Page Down: to the next learner.",
          )}
        </p>
      )}
      {row.objection && <Notice tone="Error" text={row.objection} />}
      {grading.isMarkStale(row) && (
        <Notice
          tone="Warning"
          text={stale}
          actions={[{ label: say("Sie gilt weiter", "It still holds"), run: keep }]}
        />
      )}
    </div>
  );
}
