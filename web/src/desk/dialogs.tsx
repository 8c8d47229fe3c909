import { useEffect, useState } from "preact/hooks";
import { callOnce } from "../engine/engine";
import type { Templates } from "../generated";
import { language, say } from "../preferences";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function Confirm({ question, run, close }: { question: string; run: () => unknown; close: () => void }) {
  const confirm = () => {
    close();
    run();
  };
  return (
    <Dialog title={question} onCancel={close}>
      <p>{say("Das lässt sich nicht rückgängig machen.", "That cannot be undone.")}</p>
      <div class="buttons">
        <Button look="solid" label={say("Abbrechen", "Cancel")} run={close} />
        <Button look="primary" label={say("Löschen", "Delete")} run={confirm} />
      </div>
    </Dialog>
  );
}

export function NameDialog(props: { name: string; rename: (name: string) => void; close: () => void }) {
  const [name, setName] = useState(props.name);
  const confirm = () => {
    props.close();
    if (name.trim()) props.rename(name.trim());
  };
  return (
    <Dialog title={say("Umbenennen", "Rename")} onCancel={props.close}>
      <NameField name={name} setName={setName} confirm={confirm} />
      <div class="buttons">
        <Button look="solid" label={say("Abbrechen", "Cancel")} run={props.close} />
        <Button look="primary" label={say("Umbenennen", "Rename")} run={confirm} />
      </div>
    </Dialog>
  );
}

function NameField(props: { name: string; usual?: string; setName: (name: string) => void; confirm: () => void }) {
  const hear = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // The key would go on to press the button that gets the focus back.
    event.preventDefault();
    props.confirm();
  };
  return (
    <label class="field is-stacked">
      Name
      <input
        value={props.name}
        placeholder={props.usual}
        onInput={(event) => props.setName(event.currentTarget.value)}
        onKeyDown={hear}
      />
    </label>
  );
}

interface NewProps {
  title: string;
  asksForName?: boolean;
  /** The name is the template's title if none was typed. */
  create: (template: string | null, name: string) => unknown;
  close: () => void;
}

export function NewDialog({ title, asksForName, create, close }: NewProps) {
  const [templates, setTemplates] = useState<Templates[]>([]);
  const [[name, setName], [template, setTemplate]] = [useState(""), useState("")];
  useEffect(() => void callOnce("desk_templates", language.peek()).then(setTemplates), []);
  const usualName = templates.flatMap(({ exercises }) => exercises).find(([each]) => each === template)?.[1];
  const confirm = () => {
    close();
    create(template || null, name.trim() || usualName || say("Aufgabe", "Exercise"));
  };
  return (
    <Dialog title={title} onCancel={close}>
      {asksForName && <NameField name={name} usual={usualName} setName={setName} confirm={confirm} />}
      <label class="field is-stacked">
        {say("Beginnen mit", "Start from")}
        <select value={template} onChange={(event) => setTemplate(event.currentTarget.value)}>
          <option value="">{say("einer leeren Aufgabe", "an empty exercise")}</option>
          {templates.map(({ chapter, exercises }) => (
            <optgroup label={chapter}>
              {exercises.map(([value, words]) => (
                <option value={value}>{words}</option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <div class="buttons">
        <Button look="solid" label={say("Abbrechen", "Cancel")} run={close} />
        <Button look="primary" label={say("Anlegen", "Create")} run={confirm} />
      </div>
    </Dialog>
  );
}
