import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps a tablet from changing what is typed. `spellcheck` also governs its smart quotes. */
export const LITERAL = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };

/** A ref for an `<input>`. As properties, some of these would read "off" as true. */
export function literally(input: HTMLElement | null): void {
  for (const [name, value] of Object.entries(LITERAL)) input?.setAttribute(name, value);
}

interface NumberProps {
  label: string;
  value: number;
  least: number;
  most: number;
  set: (value: number) => void;
}

/** It tells a number once it is complete, so that typing 20 does not pass through 2. */
export function NumberField({ label, value, least, most, set }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);
  const commit = (field: HTMLInputElement) => {
    const typed = Math.round(field.valueAsNumber);
    field.valueAsNumber = Number.isNaN(typed) ? value : Math.min(Math.max(typed, least), most);
    if (field.valueAsNumber !== value) set(field.valueAsNumber);
  };
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => commit(event.currentTarget)}
      />
    </label>
  );
}
