// A program's threads, with the search of their schedules.

import type { SearchView } from "../generated";
import { Button } from "../ui/Button";
import { Sentence } from "../ui/Prose";
import { actionOf } from "./choices";
import { useSession } from "./session";

export function Threads() {
  const session = useSession();
  const search = session.view("search");
  return (
    <div class="scrolls">
      {search && <Search search={search} />}
      {session.view("threads").map(({ id, name, state, is_chosen }) => (
        <button
          type="button"
          class="row"
          key={id}
          aria-current={is_chosen || undefined}
          onClick={() => session.send({ Playback: { ChooseThread: id } })}
        >
          <strong>{name}</strong>
          <span class="weak">
            <Sentence text={state} />
          </span>
        </button>
      ))}
    </div>
  );
}

function Search({ search: { button, summary, findings } }: { search: SearchView }) {
  const session = useSession();
  return (
    <div class="schedules">
      <div class="heading">
        <Button {...actionOf(session, button)} look="solid" />
        {summary && (
          // The count of runs changes too often to be read out.
          <span class={`small tone-${summary[0]}`} role="status" aria-busy={summary[0] === "Information"}>
            {summary[1]}
          </span>
        )}
      </div>
      {findings.map(({ play, message }) => (
        <div class="finding">
          <Button {...actionOf(session, play)} icon="play" showsLabel="always" />
          <p class="small">
            <Sentence text={message} />
          </p>
        </div>
      ))}
    </div>
  );
}
