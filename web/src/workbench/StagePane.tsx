// The territory: its editor, or the run on it.

import { useState } from "preact/hooks";
import type { Banner, RunView, TerritoryEdit, TerritoryView, Tool } from "../generated";
import { say } from "../preferences";
import { Surface } from "../stage/Surface";
import { Button } from "../ui/Button";
import { NumberField } from "../ui/fields";
import type { IconName } from "../ui/Icon";
import { MenuButton } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import { Sentence } from "../ui/Prose";
import { actionOf, actionsOf } from "./choices";
import { downloadOf } from "./FileTree";
import { Inspector } from "./Inspector";
import { layout } from "./layout";
import { useSession } from "./session";
import { Stage } from "./Stage";

const TOOL_ICONS: Record<Tool, IconName> = { Wall: "wall", Grains: "grain", Hamster: "hamster", Eraser: "eraser" };
const [LONGEST_SIDE, MOST_GRAINS] = [1000, 2 ** 31 - 1];

export function StagePane() {
  const session = useSession();
  const [run, territory] = [session.view("run"), session.view("territory")];
  const placeholder = session.view("output_placeholder");
  const beforeRun = placeholder ? <p class="waiting">{placeholder}</p> : territory && <Editing territory={territory} />;
  return (
    <section class="stage-pane" aria-label={say("Territorium", "Territory")}>
      {run ? <Running run={run} /> : beforeRun}
    </section>
  );
}

function Running({ run }: { run: RunView }) {
  const session = useSession();
  if (session.view("is_output_only")) {
    return (
      <>
        <Inspector pages={["output"]} />
        {run.remark && <Notice tone="Information" text={run.remark} />}
        <Banners banners={session.view("banners")} />
      </>
    );
  }
  return (
    <>
      <div class="bar">
        <h2>{run.name}</h2>
        <span class="weak small remark">{run.remark}</span>
        <Button {...actionOf(session, run.leave)} showsLabel="always" />
      </div>
      <div class="stages">
        <Stage hasTool={false} hasTrail />
        {session.view("has_goal") && <Goal heading={run.goal_heading} />}
      </div>
      <Banners banners={session.view("banners")} />
      {layout.value !== "tall" && <Inspector pages={["output", "log"]} />}
    </>
  );
}

function Goal({ heading }: { heading: string }) {
  const session = useSession();
  return (
    <div class="stage goal">
      <h2>{heading}</h2>
      <div class="ground" role="img" aria-label={session.view("goal_description").join(" ")}>
        <Surface image={session.goalFrame.value?.image ?? null} onRoom={(goal) => session.look({ goal })} />
      </div>
    </div>
  );
}

function Banners({ banners }: { banners: Banner[] }) {
  return (
    <div class="banners scrolls" role="alert">
      {banners.map(({ tone, place, message, notes }) => (
        <div class={`banner tone-${tone}`}>
          <p>
            {place && <strong>{place} </strong>}
            <Sentence text={message} />
          </p>
          {notes.map((note) => (
            <p class="small">
              <Sentence text={note} />
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

function Editing({ territory }: { territory: TerritoryView }) {
  const session = useSession();
  const [showsMore, setShowsMore] = useState(false);
  const { name, path, tools, undo, redo, menu, remark, steering, is_read_only, unlocking } = territory;
  const tool = is_read_only ? undefined : tools.find(([, choice]) => choice.is_on)?.[0];
  const entries = () => [actionsOf(session, unlocking), actionsOf(session, menu), [downloadOf(session, path)]];
  return (
    <>
      <div class="bar wraps">
        <h2 title={name}>{name}</h2>
        {is_read_only && <span class="weak small">{say("Nur zum Ansehen", "Read-only")}</span>}
        {!is_read_only && (
          <>
            <span class="group">
              {tools.map(([each, choice]) => (
                <Button {...actionOf(session, choice)} icon={TOOL_ICONS[each]} isOn={choice.is_on} showsLabel="wide" />
              ))}
            </span>
            <span class="group">
              <Button {...actionOf(session, undo)} />
              <Button {...actionOf(session, redo)} />
              <Button
                icon="settings"
                label={say("Größe, Maul und Blick", "Size, mouth and facing")}
                isOn={showsMore}
                run={() => setShowsMore(!showsMore)}
              />
            </span>
          </>
        )}
        <MenuButton icon="more" label={say("Mehr zum Territorium", "More for the territory")} entries={entries} />
      </div>
      <div class="stages">
        <Stage hasTool={tool !== undefined} hasTrail={false} />
      </div>
      {remark && <Notice tone={remark.tone} text={remark.text} actions={actionsOf(session, remark.answers)} />}
      {!is_read_only && (showsMore || tool === "Grains") && (
        <Numbers territory={territory} showsAll={showsMore} hasGrains={tool === "Grains"} />
      )}
      <div class="bar wraps steering" role="group" aria-label={say("Selbst steuern", "Steer by hand")}>
        <span class="weak small">{say("Selbst steuern", "Steer by hand")}</span>
        {actionsOf(session, steering).map((action) => (
          <Button {...action} look="solid" />
        ))}
      </div>
    </>
  );
}

function Numbers(props: { territory: TerritoryView; showsAll: boolean; hasGrains: boolean }) {
  const session = useSession();
  const { rows, columns, mouth, grains, facings } = props.territory;
  const edit = (change: TerritoryEdit) => {
    session.send({ Territory: change });
    session.send({ Territory: "Release" });
  };
  const [side, count] = [
    { least: 1, most: LONGEST_SIDE },
    { least: 0, most: MOST_GRAINS },
  ];
  const facing = facings.find(({ is_on }) => is_on)?.label;
  return (
    <div class="bar wraps numbers">
      {props.hasGrains && (
        <NumberField
          label={say("Körner je Kachel", "Grains per tile")}
          {...count}
          least={1}
          value={grains}
          set={(Grains) => edit({ Grains })}
        />
      )}
      {props.showsAll && (
        <>
          <NumberField
            label={say("Reihen", "Rows")}
            {...side}
            value={rows}
            set={(value) => edit({ Resize: { rows: value, columns } })}
          />
          <NumberField
            label={say("Spalten", "Columns")}
            {...side}
            value={columns}
            set={(value) => edit({ Resize: { rows, columns: value } })}
          />
          <NumberField
            label={say("Im Maul", "In the mouth")}
            {...count}
            value={mouth}
            set={(Mouth) => edit({ Mouth })}
          />
          <MenuButton
            look="solid"
            label={`${say("Blick", "Facing")}: ${facing}`}
            entries={() => [actionsOf(session, facings)]}
          />
        </>
      )}
    </div>
  );
}
