// The picture of the territory, which fingers, the mouse and the keyboard can work on.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Gesture, Position, TerritoryEdit } from "../generated";
import { oneOf, preference, say } from "../preferences";
import { hearGestures, type Point } from "../stage/gestures";
import { Surface } from "../stage/Surface";
import { Button } from "../ui/Button";
import { type Session, useSession } from "./session";

const showsTrail = preference("trail", false, oneOf(true, false));

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS: Record<string, Gesture> = { "+": "ZoomIn", "-": "ZoomOut", "0": "Fit" };

/** The tile at this column and row, or the nearest one. */
function nearest(session: Session, [column, row]: Point): Position {
  const { rows = 1, columns = 1 } = session.frame.peek() ?? {};
  return { row: Math.min(Math.max(row, 0), rows - 1), column: Math.min(Math.max(column, 0), columns - 1) };
}

function tileAt(session: Session, [x, y]: Point): Position | null {
  const frame = session.frame.peek();
  if (!frame) return null;
  const place: Point = [Math.floor((x - frame.origin[0]) / frame.tile), Math.floor((y - frame.origin[1]) / frame.tile)];
  const tile = nearest(session, place);
  return tile.column === place[0] && tile.row === place[1] ? tile : null;
}

function useControl(session: Session, hasTool: boolean) {
  const ground = useRef<HTMLDivElement>(null);
  const state = useRef({ hasTool, cursor: null as Position | null });
  state.current.hasTool = hasTool;
  const edit = (change: TerritoryEdit) => session.send({ Territory: change });
  const chooseHamster = (tile: Position | null) => {
    if (tile && session.view("run")) session.send({ Playback: { ChooseHamsterOn: tile } });
  };
  const move = (gesture: Gesture) => session.input({ Gesture: gesture });
  const point = (cursor: Position | null, marks_cursor: boolean) => {
    if (!marks_cursor && JSON.stringify(cursor) === JSON.stringify(state.current.cursor)) return;
    state.current.cursor = cursor;
    session.look({ cursor, marks_cursor });
  };

  useEffect(() => {
    if (!ground.current) return undefined;
    // A stroke that begins beside the grid starts at the first tile that it reaches.
    let stroke = { erases: false, hasBegun: false };
    const drag = (place: Point) => {
      const tile = tileAt(session, place);
      if (tile) edit(stroke.hasBegun ? { Drag: tile } : { Press: { tile, erases: stroke.erases } });
      stroke.hasBegun ||= tile !== null;
    };
    hearGestures(ground.current, {
      canDraw: () => state.current.hasTool,
      press: (place, erases) => {
        stroke = { erases, hasBegun: false };
        drag(place);
      },
      drag,
      release: () => edit("Release"),
      tap: (place) => chooseHamster(tileAt(session, place)),
      hover: (place) => point(place && tileAt(session, place), false),
      pan: (by) => move({ Pan: by }),
      zoom: (factor, anchor) => move({ Zoom: { factor, anchor } }),
    });
    return () => point(null, false);
  }, [session]);

  const onKeyDown = (event: KeyboardEvent) => {
    const { cursor } = state.current;
    const [arrow, zoom, isCommand] = [ARROWS[event.key], ZOOMS[event.key], event.ctrlKey || event.metaKey];
    if (isCommand && /^[zy]$/i.test(event.key)) {
      edit(event.key === "z" && !event.shiftKey ? "Undo" : "Redo");
    } else if (isCommand) {
      return;
    } else if (arrow) {
      const tile = nearest(session, cursor ? [cursor.column + arrow[0], cursor.row + arrow[1]] : [0, 0]);
      point(tile, true);
      move({ Reveal: tile });
    } else if (zoom) {
      move(zoom);
    } else if (cursor && hasTool && [" ", "Enter", "Delete", "Backspace"].includes(event.key)) {
      edit({ Press: { tile: cursor, erases: event.key === "Delete" || event.key === "Backspace" } });
      edit("Release");
    } else if (cursor && [" ", "Enter"].includes(event.key)) {
      chooseHamster(cursor);
    } else {
      return;
    }
    event.preventDefault();
  };
  return { ref: ground, onKeyDown, onBlur: () => point(null, false) };
}

export function Stage({ hasTool, hasTrail }: { hasTool: boolean; hasTrail: boolean }) {
  const session = useSession();
  const control = useControl(session, hasTool);
  const [showsText, setShowsText] = useState(false);
  useEffect(() => session.look({ shows_trail: showsTrail.value }), [session, showsTrail.value]);
  const label = say(
    "Territorium. Die Pfeiltasten wählen eine Kachel, die Leertaste benutzt dort das Werkzeug.",
    "Territory. The arrow keys choose a tile, and Space uses the tool on it.",
  );
  const zoom = (gesture: Gesture) => () => session.input({ Gesture: gesture });
  return (
    <div class="stage">
      <div
        class={hasTool ? "ground has-tool" : "ground"}
        role="application"
        tabIndex={0}
        aria-label={label}
        {...control}
      >
        <Pixels />
      </div>
      <Description isShown={showsText} />
      <div class="bar legend">
        <Legend />
        <Button
          icon="text"
          label={say("Als Text zeigen", "Show as text")}
          isOn={showsText}
          run={() => setShowsText(!showsText)}
        />
        {hasTrail && (
          <Button
            icon="trail"
            label={say("Spur zeigen", "Show the trail")}
            isOn={showsTrail.value}
            run={() => (showsTrail.value = !showsTrail.value)}
          />
        )}
        <Button icon="minus" label={say("Verkleinern", "Zoom out")} run={zoom("ZoomOut")} />
        <Button icon="plus" label={say("Vergrößern", "Zoom in")} run={zoom("ZoomIn")} />
        <Button icon="fit" label={say("Ganzes Territorium zeigen", "Show the whole territory")} run={zoom("Fit")} />
      </div>
    </div>
  );
}

function Pixels() {
  const session = useSession();
  return <Surface image={session.frame.value?.image ?? null} onRoom={(stage) => session.look({ stage })} />;
}

function Description({ isShown }: { isShown: boolean }) {
  const lines = useSession().view("description");
  return (
    <ul
      class={isShown ? "description scrolls" : "unseen"}
      aria-label={say("Territorium als Text", "Territory as text")}
    >
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}

function Legend() {
  const session = useSession();
  return (
    <span class="facts small">
      <span class="weak">{say("Im Maul", "In the mouth")}</span>
      {session.view("mouths").map(({ colour, grains }) => (
        <strong class="mouth" style={{ "--colour": colour }}>
          {grains}
        </strong>
      ))}
      <span class="weak" aria-live="polite">
        {session.view("tile")}
      </span>
    </span>
  );
}
