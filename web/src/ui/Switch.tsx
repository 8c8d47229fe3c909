import { Button } from "./Button";

interface Props<T> {
  label: string;
  options: [T, string][];
  chosen: T;
  choose: (option: T) => void;
}

/** Chooses which of several panes is shown. */
export function Switch<T>({ label, options, chosen, choose }: Props<T>) {
  return (
    <nav class="switch" aria-label={label}>
      {options.map(([option, name]) => (
        <Button label={name} isOn={option === chosen} run={() => choose(option)} />
      ))}
    </nav>
  );
}
