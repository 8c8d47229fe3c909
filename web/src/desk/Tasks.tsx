import { useState } from "preact/hooks";
import type { Form } from "../generated";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { Confirm, NewDialog } from "./dialogs";
import type { Drafting } from "./drafting";

/** The tasks of a sheet, and the button that makes a sheet of one exercise. */
export function Tasks({ drafting, form: { tasks, task } }: { drafting: Drafting; form: Form }) {
  const [dialog, open] = useState<"new" | "removal" | null>(null);
  const [isSheet, close] = [tasks.length > 1, () => open(null)];
  const add = async (template: string | null) => {
    await drafting.edit({ AddTask: { template } });
    drafting.library.task.value = tasks.length;
  };
  const label = isSheet ? say("Weitere Aufgabe", "Another task") : say("Zum Blatt erweitern", "Extend to a sheet");
  return (
    <div class="buttons">
      {isSheet &&
        tasks.map((title, index) => (
          <Button look="solid" label={title} isOn={index === task} run={() => (drafting.library.task.value = index)} />
        ))}
      <Button icon="plus" showsLabel="always" label={label} run={() => open("new")} />
      {isSheet && (
        <Button
          icon="close"
          showsLabel="always"
          label={say("Aufgabe entfernen", "Remove the task")}
          run={() => open("removal")}
        />
      )}
      {dialog === "new" && <NewDialog title={label} create={add} close={close} />}
      {dialog === "removal" && (
        <Confirm
          question={say(`„${tasks[task]}“ aus dem Blatt löschen?`, `Delete “${tasks[task]}” from the sheet?`)}
          run={() => drafting.edit("RemoveTask")}
          close={close}
        />
      )}
    </div>
  );
}
