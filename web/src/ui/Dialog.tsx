import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Shows a `<dialog>` for as long as its component exists. The browser traps the focus and gives it back. */
export function useModal(onCancel: () => void, cancelsOutside: boolean) {
  const dialog = useRef<HTMLDialogElement>(null);
  const cancel = useRef(onCancel);
  cancel.current = onCancel;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.addEventListener("cancel", (event) => {
      event.preventDefault();
      cancel.current();
    });
    element?.addEventListener("click", (event) => cancelsOutside && event.target === element && cancel.current());
    element?.showModal();
    return () => element?.close();
  }, [cancelsOutside]);
  return dialog;
}

export function Dialog(props: { title: string; onCancel: () => void; children: ComponentChildren }) {
  return (
    <dialog class="dialog" ref={useModal(props.onCancel, false)} aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </dialog>
  );
}
