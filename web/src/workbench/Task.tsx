import { useEffect, useRef } from "preact/hooks";
import type { CaseView, ExerciseView } from "../generated";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Markdown, Sentence } from "../ui/Prose";
import { reveal } from "../ui/reveal";
import { actionOf } from "./choices";
import { useSession } from "./session";

export function Task({ exercise }: { exercise: ExerciseView }) {
  const { title, task_html, summary, cases, is_busy, hints_html, more_hint, lesson, next } = exercise;
  const session = useSession();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.closest(".scrolls")?.scrollTo(0, 0), [title]);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (summary && !is_busy) reveal(result.current);
  }, [summary?.[1], is_busy]);
  return (
    <div class="task" aria-busy={is_busy}>
      <h2 ref={heading}>{title}</h2>
      <Markdown html={task_html} />
      <div ref={result}>
        <div role="status">{summary && <p class={`summary tone-${summary[0]}`}>{summary[1]}</p>}</div>
        {next && <Button {...actionOf(session, next)} look="go" icon="right" />}
        {cases.map((each) => (
          <Case {...each} />
        ))}
      </div>
      <div class="hints" aria-live="polite">
        {hints_html.map((html) => (
          <Markdown html={html} />
        ))}
      </div>
      <div class="buttons">
        {more_hint && <Button {...actionOf(session, more_hint)} look="solid" icon="hint" />}
        {lesson && <Button {...actionOf(session, lesson)} look="solid" icon="book" />}
      </div>
    </div>
  );
}

function Case({ choice, is_passed, is_outdated, reason, help, show }: CaseView) {
  const session = useSession();
  const verdict = is_passed ? say("richtig", "correct") : say("falsch", "wrong");
  return (
    <div class={`case${is_outdated ? " is-outdated" : ""}`}>
      <button
        type="button"
        class="row"
        aria-current={choice.is_on || undefined}
        onClick={() => session.send(choice.command)}
      >
        <Icon name={is_passed === null ? "circle" : is_passed ? "tick" : "close"} />
        <span>{choice.label}</span>
        {is_passed !== null && <span class="unseen">: {verdict}</span>}
      </button>
      {[reason, help].map(
        (text) =>
          text && (
            <p class={text === help ? "weak" : undefined}>
              <Sentence text={text} />
            </p>
          ),
      )}
      {show && <Button {...actionOf(session, show)} look="solid" icon="play" />}
    </div>
  );
}
