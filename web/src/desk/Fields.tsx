// The form's fields. Rust names them, and reads what is typed.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FieldSection, FormField } from "../generated";
import { literally } from "../ui/fields";
import { Sentence } from "../ui/Prose";
import type { Drafting } from "./drafting";

interface Place {
  drafting: Drafting;
  /** `null` for the whole exercise. */
  index: number | null;
}

export function Fields({ section, ...place }: Place & { section: FieldSection }) {
  return (
    <div class="desk-fields">
      {section.fields.map((field) => (
        <Field key={field.key} field={field} {...place} />
      ))}
    </div>
  );
}

/** Unfolded from the start if one of its fields is in use. */
export function FoldedFields(props: Place & { section: FieldSection }) {
  const [isInUse] = useState(() => props.section.fields.some(({ control, text }) => text && control !== "Aspects"));
  return (
    <details open={isInUse}>
      <summary>{props.section.heading}</summary>
      <Fields {...props} />
    </details>
  );
}

function Field({ field, drafting, index }: Place & { field: FormField }) {
  const { key, control, label, hint, text } = field;
  const [id, [objection, object]] = [useId(), useState<string | null>(null)];
  const set = async (value: string) => object(await drafting.edit({ Set: { case: index, key, text: value } }));
  if (control === "Aspects") {
    const chosen = text.split("\n");
    const toggle = (name: string, isOn: boolean) => [...chosen.filter((each) => each !== name), isOn ? name : ""];
    return (
      <fieldset>
        <legend>{label}</legend>
        {drafting.form.value?.aspects.map(([name, words]) => (
          <Tick label={words} isOn={chosen.includes(name)} set={(isOn) => set(toggle(name, isOn).join("\n"))} />
        ))}
      </fieldset>
    );
  }
  if (control === "Flag" || control === "Blocks") {
    return <Tick label={label} hint={hint} isOn={text !== ""} set={(isOn) => set(isOn ? "true" : "")} />;
  }
  return (
    <div class={`field is-stacked control-${control}`}>
      <label for={id}>{label}</label>
      <Entry id={id} field={field} isRefused={objection !== null} set={set} />
      <span
        id={`${id}-hint`}
        class={objection ? "small objection" : "small weak"}
        role={objection ? "alert" : undefined}
      >
        <Sentence text={objection ?? hint} />
      </span>
    </div>
  );
}

function Entry(props: { id: string; field: FormField; isRefused: boolean; set: (text: string) => void }) {
  const { control, text } = props.field;
  const element = useRef<HTMLInputElement | HTMLTextAreaElement | null>(null);
  // While it is typed in, the file lags behind.
  useLayoutEffect(() => {
    if (element.current && element.current !== document.activeElement) element.current.value = text;
  }, [text]);
  const commit = () => element.current && props.set(element.current.value);
  const shared = {
    id: props.id,
    "aria-describedby": `${props.id}-hint`,
    "aria-invalid": props.isRefused,
    ref: (node: HTMLInputElement | HTMLTextAreaElement | null) => {
      element.current = node;
      if (control !== "Prose") literally(node);
    },
    // Half a range or half a scale of grades would be refused.
    ...(control === "Range" || control === "Grades" || control === "Number"
      ? { onChange: commit }
      : { onInput: commit }),
  };
  if (control === "Prose" || control === "Lines") return <textarea {...shared} rows={control === "Prose" ? 4 : 2} />;
  return <input {...shared} inputMode={control === "Number" ? "decimal" : "text"} />;
}

export function Tick(props: { label: string; hint?: string; isOn: boolean; set: (isOn: boolean) => void }) {
  const box = useRef<HTMLInputElement>(null);
  // Set by hand, so that drawing again before the answer has come does not take the tick back.
  useLayoutEffect(() => void (box.current && (box.current.checked = props.isOn)), [props.isOn]);
  return (
    <label class="tick" title={props.hint}>
      <input ref={box} type="checkbox" onChange={(event) => props.set(event.currentTarget.checked)} />
      {props.label}
    </label>
  );
}
