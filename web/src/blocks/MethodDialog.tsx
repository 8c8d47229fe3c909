import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, say } from "../preferences";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { literally } from "../ui/fields";
import { Sentence } from "../ui/Prose";
import { useSession } from "../workbench/session";
import type { BlockEditor } from "./editor/main";

interface Props {
  editor: BlockEditor;
  /** The method to rename or delete. Without one, a new one is made. */
  name: string | null;
  close: () => void;
}

export function MethodDialog({ editor, name, close }: Props) {
  const session = useSession();
  const input = useRef<HTMLInputElement>(null);
  const [isFunction, setFunction] = useState(false);
  const [objection, setObjection] = useState("");
  useLayoutEffect(() => {
    literally(input.current);
    input.current?.select();
  }, []);
  const confirm = async () => {
    // Tasks write a method's name with its brackets.
    const typed = (input.current?.value ?? "").replace(/\(\s*\)\s*;?\s*$/, "").trim();
    if (typed === name) return close();
    if (!typed) return setObjection(say("Gib ihr einen Namen.", "Give it a name."));
    if (name === null && editor.isFull()) {
      return setObjection(say("Mehr Blöcke passen nicht hinein.", "There is no room for more blocks."));
    }
    const request = { program: editor.program(), name: typed, lang: language.peek() };
    const found = await session.ask("check_method_name", request);
    if (found) return setObjection(found);
    // A second tap may have been quicker than the answer.
    if (JSON.stringify(editor.program()) !== JSON.stringify(request.program)) return;
    if (name === null) editor.addMethod(typed, isFunction);
    else editor.renameMethod(name, typed);
    close();
  };
  const remove = (method: string) => {
    if (editor.isCalled(method)) {
      const [german, english] = [`Lösche zuerst die Blöcke \`${method}\`.`, `First delete the blocks \`${method}\`.`];
      return setObjection(say(`Sie wird noch benutzt. ${german}`, `It is still in use. ${english}`));
    }
    editor.deleteMethod(method);
    close();
  };
  const kinds = [say("Befehl (void)", "Command (void)"), say("Bedingung (boolean)", "Condition (boolean)")];
  return (
    <Dialog title={name === null ? say("Neue Methode", "New method") : say("Methode", "Method")} onCancel={close}>
      {name === null && (
        <div class="options">
          {kinds.map((label, index) => (
            <Button label={label} look="solid" isOn={isFunction === index > 0} run={() => setFunction(index > 0)} />
          ))}
        </div>
      )}
      <div class="name-field">
        <label class="field">
          Name
          <input
            ref={input}
            defaultValue={name ?? ""}
            autofocus
            enterKeyHint="done"
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              void confirm();
            }}
          />
        </label>
      </div>
      <p class="objection" role="status">
        <Sentence text={objection} />
      </p>
      <div class="buttons">
        <Button
          label={name === null ? say("Anlegen", "Create") : say("Umbenennen", "Rename")}
          look="primary"
          run={confirm}
        />
        {name !== null && <Button label={say("Löschen", "Delete")} look="solid" run={() => remove(name)} />}
        <Button label={say("Abbrechen", "Cancel")} look="solid" run={close} />
      </div>
    </Dialog>
  );
}
