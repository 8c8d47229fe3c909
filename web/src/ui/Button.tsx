import { Icon, type IconName } from "./Icon";

export interface Action {
  label: string;
  run: () => void;
  icon?: IconName;
  /** For a tooltip. */
  hint?: string;
  isDisabled?: boolean;
  /** Set for a button that stays pressed. */
  isOn?: boolean;
}

export interface Look {
  /** `plain` has no plate until it is pointed at. */
  look?: "plain" | "solid" | "primary" | "go";
  /** `never` leaves the label to screen readers and the tooltip; `wide` shows it where there is room. */
  showsLabel?: "always" | "wide" | "never";
}

export function Button({ label, run, icon, hint, isDisabled, isOn, look = "plain", showsLabel }: Action & Look) {
  const shown = showsLabel ?? (icon && look === "plain" ? "never" : "always");
  return (
    <button
      type="button"
      class={`button ${look} label-${shown}`}
      // Unlike `disabled`, this keeps the keyboard's focus on a button that has just done its last step.
      aria-disabled={isDisabled || undefined}
      aria-pressed={isOn}
      aria-label={label}
      title={hint || (shown === "always" ? undefined : label)}
      onClick={() => isDisabled || run()}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{label}</span>
    </button>
  );
}
