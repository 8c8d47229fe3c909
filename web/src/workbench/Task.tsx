import { useEffect, useRef } from "preact/hooks";
import type { CaseView, ExerciseView } from "../generated";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Sentence } from "../ui/Prose";
import { actionOf } from "./choices";
import { useSession } from "./session";

export function Task({ exercise: { title, task, summary, cases, is_busy } }: { exercise: ExerciseView }) {
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (summary && !is_busy) result.current?.scrollIntoView({ block: "nearest" });
  }, [summary?.[1], is_busy]);
  return (
    <div class="task" aria-busy={is_busy}>
      <h2>{title}</h2>
      <p class="prose">
        <Sentence text={task} />
      </p>
      <div ref={result}>
        <div role="status">{summary && <p class={`summary tone-${summary[0]}`}>{summary[1]}</p>}</div>
        {cases.map((each) => (
          <Case {...each} />
        ))}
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
