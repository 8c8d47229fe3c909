import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Action, Button, type Look } from "./Button";
import { useModal } from "./Dialog";
import { Icon, type IconName } from "./Icon";

/** Lines stand between the groups. */
export type Entries = Action[][];

const MARGIN = 8;

interface Props extends Look {
  label: string;
  icon?: IconName;
  entries: () => Entries | Promise<Entries>;
}

export function MenuButton({ entries, ...button }: Props) {
  const [shown, show] = useState<Entries | null>(null);
  const anchor = useRef<HTMLSpanElement>(null);
  return (
    <span class="menu-anchor" ref={anchor}>
      <Button {...button} run={async () => show(await entries())} />
      {shown && anchor.current && (
        <Menu label={button.label} entries={shown} anchor={anchor.current} close={() => show(null)} />
      )}
    </span>
  );
}

function Menu(props: { label: string; entries: Entries; anchor: Element; close: () => void }) {
  const dialog = useModal(props.close, true);
  useLayoutEffect(() => {
    if (!dialog.current) return;
    const [button, { offsetWidth, offsetHeight, style }] = [props.anchor.getBoundingClientRect(), dialog.current];
    style.left = `${Math.max(MARGIN, Math.min(button.left, innerWidth - offsetWidth - MARGIN))}px`;
    style.top = `${Math.max(MARGIN, Math.min(button.bottom, innerHeight - offsetHeight - MARGIN))}px`;
  }, [dialog, props.anchor]);
  const choose = (entry: Action) => {
    if (entry.isDisabled) return;
    // At once, so that the entry can move the focus.
    dialog.current?.close();
    props.close();
    entry.run();
  };
  const groups = props.entries.filter((group) => group.length > 0);
  return (
    <dialog class="menu" ref={dialog} aria-label={props.label}>
      <div role="menu" tabIndex={-1} onKeyDown={moveFocus}>
        {groups.flatMap((group, index) => [
          index > 0 && <hr />,
          group.map((entry) => (
            <button
              type="button"
              role={entry.isOn === undefined ? "menuitem" : "menuitemcheckbox"}
              aria-checked={entry.isOn}
              aria-disabled={entry.isDisabled || undefined}
              autofocus={entry === groups[0]?.[0]}
              onClick={() => choose(entry)}
            >
              {entry.isOn ? <Icon name="tick" /> : entry.icon ? <Icon name={entry.icon} /> : <span class="icon" />}
              {entry.label}
            </button>
          )),
        ])}
      </div>
    </dialog>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  buttons.at((buttons.findIndex((button) => button === document.activeElement) + step) % buttons.length)?.focus();
  event.preventDefault();
}
