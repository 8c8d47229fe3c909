import type { Tone } from "../generated";
import { say } from "../preferences";
import { type Action, Button } from "./Button";
import { Sentence } from "./Prose";

export interface NoticeProps {
  tone: Tone;
  text: string;
  actions?: Action[];
  dismiss?: () => void;
}

export function Notice({ tone, text, actions = [], dismiss }: NoticeProps) {
  return (
    <div class={`notice tone-${tone}`} role={tone === "Error" || tone === "Warning" ? "alert" : "status"}>
      <p>
        <Sentence text={text} />
      </p>
      {actions.map((action) => (
        <Button {...action} look="solid" />
      ))}
      {dismiss && <Button icon="close" label={say("Hinweis schließen", "Dismiss")} run={dismiss} />}
    </div>
  );
}
