// Every question of the workbench has this one form.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, DialogView, NameField, Reply } from "../generated";
import { nameOf } from "../paths";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { literally } from "../ui/fields";
import { Sentence } from "../ui/Prose";
import { actionOf } from "./choices";
import { FileButton } from "./FileTree";
import { useSession } from "./session";

export function QuestionDialog() {
  const dialog = useSession().view("dialog");
  return dialog && <Question dialog={dialog} />;
}

function Question({ dialog: { title, text, kinds, browser, name, objection, buttons } }: { dialog: DialogView }) {
  const session = useSession();
  const reply = (answer: Reply) => session.send({ Reply: answer });
  return (
    <Dialog title={title} onCancel={() => reply("Cancel")}>
      {text && (
        <p>
          <Sentence text={text} />
        </p>
      )}
      <Kinds choices={kinds} />
      {browser && (
        <div class="browser">
          <div class="bar">
            <Button {...actionOf(session, browser.up)} icon="up" />
            <strong>{nameOf(browser.folder)}</strong>
          </div>
          <div class="browser-rows">
            {browser.rows.map((row) => (
              <FileButton key={row.path} row={row} open={() => reply({ Browse: row.path })} />
            ))}
          </div>
        </div>
      )}
      {name && <Name field={name} reply={reply} />}
      <p class="objection" role="status">
        <Sentence text={objection} />
      </p>
      <div class="buttons">
        {buttons.map((choice, index) => (
          <Button {...actionOf(session, choice)} look={index === 0 && buttons.length > 1 ? "primary" : "solid"} />
        ))}
      </div>
    </Dialog>
  );
}

/** Their hints are written out, since a finger cannot point for a tooltip. */
function Kinds({ choices }: { choices: Choice[] }) {
  const session = useSession();
  if (choices.length === 0) return null;
  return (
    <div class="kinds">
      {choices.map(({ label, hint, command, is_on }) => (
        <button type="button" class="button solid" aria-pressed={is_on} onClick={() => session.send(command)}>
          {label} <span class="weak small">{hint}</span>
        </button>
      ))}
    </div>
  );
}

function Options({ choices }: { choices: Choice[] }) {
  const session = useSession();
  return (
    <div class="options">
      {choices.map((choice) => (
        <Button {...actionOf(session, choice)} isOn={choice.is_on} look="solid" />
      ))}
    </div>
  );
}

function Name({ field, reply }: { field: NameField; reply: (answer: Reply) => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // While the user types, the workbench's text lags behind the field's.
    if (input.current && document.activeElement !== input.current) input.current.value = field.text;
  }, [field.text]);
  useLayoutEffect(() => {
    literally(input.current);
    input.current?.select();
  }, []);
  return (
    <div class="name-field">
      <label class="field">
        {field.label}
        <input
          ref={input}
          autofocus
          enterKeyHint="done"
          onInput={(event) => reply({ Name: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            reply("Enter");
          }}
        />
      </label>
      {field.endings.length > 1 ? <Options choices={field.endings} /> : <span>{field.endings[0]?.label}</span>}
    </div>
  );
}
