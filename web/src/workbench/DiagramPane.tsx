// A diagram as Rust drew it, with the marks of a run over it and a button on each of its parts.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { BlockPane } from "../blocks/BlockPane";
import type { DiagramFrame, DiagramView, DrawnDiagram } from "../generated";
import { isDark, say } from "../preferences";
import { Button } from "../ui/Button";
import { actionOf } from "./choices";
import { useSession } from "./session";

const [LEAST_SCALE, MOST_SCALE, ZOOM_STEP] = [0.25, 3, 1.25];
/** A diagram is made no smaller than this to fit, so that it can be read. The rest is reached by scrolling. */
const LEAST_FITTING_SCALE = 0.75;

/** Blocks that can be edited stand in their editor. */
export function DiagramPane() {
  const session = useSession();
  const [view, code] = [session.view("diagram"), session.view("code")];
  if (!view || !code) return null;
  return view.edits_blocks ? <BlockPane path={code.path} view={view} /> : <Drawing view={view} />;
}

function Drawing({ view }: { view: DiagramView }) {
  const [session, dark] = [useSession(), isDark.value];
  const [drawn, setDrawn] = useState<DrawnDiagram | null>(null);
  const [scale, setScale] = useState<number | null>(null);
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    let isWanted = true;
    void session.ask("diagram", { is_dark: dark }).then((answer) => isWanted && setDrawn(answer));
    return () => void (isWanted = false);
  }, [session, view.serial, dark]);
  const zoom = (factor: number) => {
    const shown = (pane.current?.querySelector(".figure")?.clientWidth ?? 1) / (drawn?.size[0] ?? 1);
    setScale(Math.min(Math.max(shown * factor, LEAST_SCALE), MOST_SCALE));
  };
  return (
    <section class="diagram-pane" ref={pane} aria-label={view.name}>
      <div class="bar">
        <div class="switch">
          {view.kinds.map((kind) => (
            <Button {...actionOf(session, kind)} isOn={kind.is_on} />
          ))}
          {view.to_java && <Button {...actionOf(session, view.to_java)} icon="program" look="solid" />}
        </div>
        <Button
          icon="minus"
          label={say("Diagramm verkleinern", "Shrink the diagram")}
          run={() => zoom(1 / ZOOM_STEP)}
        />
        <Button icon="plus" label={say("Diagramm vergrößern", "Enlarge the diagram")} run={() => zoom(ZOOM_STEP)} />
        <Button {...actionOf(session, view.save)} icon="download" />
      </div>
      {view.remark && <p class="remark">{view.remark}</p>}
      <div class="scrolls">{drawn && <Figure view={view} drawn={drawn} scale={scale} />}</div>
    </section>
  );
}

function placeOf({ left, top, right, bottom }: DiagramFrame, [width, height]: [number, number]) {
  const [across, down] = [(x: number) => `${(100 * x) / width}%`, (y: number) => `${(100 * y) / height}%`];
  return { left: across(left), top: down(top), width: across(right - left), height: down(bottom - top) };
}

/** Without a `scale`, its width is fitted. */
function Figure({ view, drawn, scale }: { view: DiagramView; drawn: DrawnDiagram; scale: number | null }) {
  const session = useSession();
  const [width, height] = drawn.size;
  const focus = useRef<HTMLDivElement>(null);
  useEffect(() => {
    focus.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [drawn, view.focus?.left, view.focus?.top]);
  const parts = useMemo(() => {
    const press = ({ left, top, right, bottom }: DiagramFrame) =>
      session.send({ Diagram: { Press: [(left + right) / 2, (top + bottom) / 2] } });
    return drawn.parts.map(({ frame, label }) => (
      <button
        type="button"
        style={placeOf(frame, drawn.size)}
        aria-label={label}
        title={view.part_hint}
        onClick={() => press(frame)}
      />
    ));
  }, [session, drawn, view.part_hint]);
  const fitted = `clamp(${width * LEAST_FITTING_SCALE}px, 100%, ${width}px)`;
  return (
    <div class="figure" style={{ width: scale === null ? fitted : `${width * scale}px` }}>
      {/* Rust has escaped the user's text in both. */}
      <div dangerouslySetInnerHTML={{ __html: drawn.svg }} />
      <svg
        class="marks"
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: session.view("diagram_marks") }}
      />
      {view.focus && <div class="focus" ref={focus} style={placeOf(view.focus, drawn.size)} />}
      {parts}
    </div>
  );
}
