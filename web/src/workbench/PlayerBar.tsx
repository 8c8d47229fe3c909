import { useLayoutEffect, useRef } from "preact/hooks";
import type { Prompt, Tone } from "../generated";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { literally } from "../ui/fields";
import { actionOf, actionsOf } from "./choices";
import { useSession } from "./session";

const TIMELINE_STEPS = 1000;

export function PlayerBar() {
  const session = useSession();
  const controls = session.view("controls");
  if (!controls) return null;
  const { main, repeat, groups, is_playing, tone, state, share, count, speed, fastest, speed_name, prompt } = controls;
  const [isAtEnd, timeline] = [repeat !== null, say("Zeitleiste", "Timeline")];
  return (
    <>
      {prompt && <Answer key={prompt.time} prompt={prompt} />}
      <section class="player" aria-label={say("Lauf", "Run")}>
        <div class="bar steps">
          <Button {...actionOf(session, main)} icon={is_playing ? "pause" : isAtEnd ? "reset" : "play"} look="go" />
          {repeat && <Button {...actionOf(session, repeat)} />}
          {groups.map((group) => (
            <span class="group">
              {actionsOf(session, group).map((action) => (
                <Button {...action} />
              ))}
            </span>
          ))}
          <label class="speed">
            <Slider
              label={say("Tempo", "Speed")}
              value={speed}
              most={fastest}
              told={speed_name}
              set={(place) => session.send({ Playback: { Speed: place } })}
            />
            <span class="weak">{speed_name}</span>
          </label>
        </div>
        <div class="bar timeline">
          <span class={`state tone-${tone}`} role="status">
            {state}
          </span>
          <Slider
            label={timeline}
            value={Math.round(share * TIMELINE_STEPS)}
            most={TIMELINE_STEPS}
            told={count}
            ending={controls.ending}
            set={(place) => session.send({ Playback: { Scrub: place / TIMELINE_STEPS } })}
            step={(by) => session.send({ Playback: { Step: by < 0 ? "ActionBack" : "Action" } })}
          />
          <span class="count">{count}</span>
        </div>
      </section>
    </>
  );
}

interface SliderProps {
  label: string;
  value: number;
  most: number;
  /** The value in words. */
  told: string;
  set: (value: number) => void;
  /** Marks the far end in this colour. */
  ending?: Tone | null;
  /** Takes over the arrow keys. */
  step?: (by: number) => void;
}

function Slider({ label, value, most, told, ending, set, step }: SliderProps) {
  const input = useRef<HTMLInputElement>(null);
  const isHeld = useRef(false);
  // The workbench's answers lag behind a finger, and would pull the knob back.
  useLayoutEffect(() => {
    if (input.current && !isHeld.current) input.current.valueAsNumber = value;
  });
  const letGo = () => (isHeld.current = false);
  return (
    <input
      ref={input}
      type="range"
      class={ending ? `has-ending tone-${ending}` : undefined}
      style={{ "--filled": value / most }}
      min={0}
      max={most}
      aria-label={label}
      aria-valuetext={told}
      onInput={(event) => set(event.currentTarget.valueAsNumber)}
      onPointerDown={() => (isHeld.current = true)}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onKeyDown={(event) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (!by || !step) return;
        event.preventDefault();
        step(by);
      }}
    />
  );
}

function Answer({ prompt }: { prompt: Prompt }) {
  const session = useSession();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    literally(input.current);
    input.current?.focus();
  }, []);
  const send = () => session.send({ Playback: { Input: input.current?.value ?? "" } });
  return (
    <div class="bar answer">
      <label class="field">
        {prompt.text || say("Eingabe", "Input")}
        <input ref={input} enterKeyHint="send" onKeyDown={(event) => event.key === "Enter" && send()} />
      </label>
      <Button look="primary" label="OK" run={send} />
      {prompt.end && <Button {...actionOf(session, prompt.end)} look="solid" />}
    </div>
  );
}
