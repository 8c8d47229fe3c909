// Handing an exercise out. Rust makes the pack, and all forms here only wrap that.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { encode } from "../bytes";
import { callOnce } from "../engine/engine";
import { BadLink, writeFragment } from "../links";
import { language, preference, say } from "../preferences";
import { download } from "../transfer";
import { Button } from "../ui/Button";
import { useModal } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { CopyField } from "../workbench/ShareDialog";
import { pageWith } from "./enclose";
import { accepted, downloadFolder, downloadZip, explain } from "./files";
import type { Folder, Library } from "./library";
import { Player } from "./Player";
import { print } from "./print";

/** What the largest QR code holds. */
const MOST_QR_BYTES = 2953;

/** Where the class finds the page, if this one is a file. */
const site = preference("deskSite", "", (stored) => typeof stored === "string");

interface Wrapped {
  title: string;
  files: Folder;
  manifest: string;
  fragment: string;
  /** Why the fragment is too much for a link. */
  objection: string | null;
}

async function wrap(library: Library): Promise<Wrapped> {
  const { title, files, manifest } = accepted(await callOnce("desk_handout", library.draft()));
  const parcel = { name: title, files, open: [] };
  const objection = await writeFragment(parcel).then(
    () => null,
    (error: unknown) => (error instanceof BadLink ? error.message : explain(error)),
  );
  return { title, files, manifest, objection, fragment: await writeFragment(parcel, Infinity) };
}

export function HandOut({ library, attempt }: { library: Library; attempt: (work: () => Promise<void>) => void }) {
  const [wrapped, setWrapped] = useState<Wrapped | string | null>(null);
  const [tasks, setTasks] = useState<string[]>([]);
  const [isTrying, setTrying] = useState(false);
  const [name, task] = [library.chosen.value, library.task.value];
  useEffect(() => {
    let isWanted = true;
    setWrapped(null);
    void callOnce("desk_form", library.draft()).then((form) => isWanted && setTasks(form.tasks));
    void wrap(library)
      .catch(explain)
      .then((result) => isWanted && setWrapped(result));
    return () => void (isWanted = false);
  }, [library, name, task, library.version.value, language.value]);

  const button = (label: string, work: () => Promise<void>) => (
    <Button look="solid" label={label} run={() => attempt(work)} />
  );
  const worksheet = async () => accepted(await callOnce("desk_worksheet", library.draft()));
  const stem = tasks.length > 1 ? `${name}-${task + 1}` : name;
  return (
    <main class="sheet">
      <p>
        {say(
          "Nichts hiervon enthält die Lösung oder einen verdeckten Fall.",
          "None of these holds the solution or a hidden case.",
        )}
      </p>
      <div class="desk-columns">
        <Way
          heading={say("Arbeitsblatt", "Worksheet")}
          text={say("Die Aufgabe mit Bildern von vorher und nachher.", "The task with pictures of before and after.")}
        >
          {button(say("Drucken", "Print"), async () => print(await worksheet()))}
          {button(say("Arbeitsblatt speichern", "Save the worksheet"), async () =>
            download(`${name}-${say("Arbeitsblatt", "worksheet")}.html`, encode(await worksheet())),
          )}
        </Way>
        <Way
          heading={say("Paket", "Pack")}
          text={say(
            "Ein Zip für alle, die hamster schon haben: im Browser oder als Programm.",
            "A zip for those who have hamster already, in the browser or installed.",
          )}
        >
          {button(say("Paket speichern", "Save the pack"), async () =>
            downloadFolder(`${name}-${say("Paket", "pack")}`, accepted(await callOnce("desk_pack", library.draft()))),
          )}
        </Way>
      </div>
      {tasks.length > 1 && (
        <div class="buttons">
          {tasks.map((title, index) => (
            <Button look="solid" label={title} isOn={index === task} run={() => (library.task.value = index)} />
          ))}
          <p class="weak">
            {say(
              "Link, HTML-Datei und SCORM enthalten je eine Aufgabe.",
              "Link, HTML file and SCORM hold one task each.",
            )}
          </p>
        </div>
      )}
      {typeof wrapped === "string" && <Notice tone="Error" text={wrapped} />}
      {wrapped && typeof wrapped === "object" && (
        <div class="desk-columns">
          <Way
            heading={say("Eine HTML-Datei", "One HTML file")}
            text={say(
              "Der ganze Simulator mit der Aufgabe, zum Doppelklicken. iPads öffnen keine solchen Dateien: Nimm dort Link oder SCORM.",
              "The whole simulator with the exercise, for a double click. iPads open no such files: use the link or SCORM there.",
            )}
          >
            {button(say("HTML-Datei speichern", "Save the HTML file"), async () =>
              download(`${stem}.html`, pageWith(wrapped.fragment, wrapped.title, false)),
            )}
          </Way>
          <Way
            heading={say("SCORM 1.2 für Moodle", "SCORM 1.2 for Moodle")}
            text={say(
              "Als „Lernpaket“ hochladen. Es meldet die Punkte und behält das Programm. Solche Punkte taugen zum Üben, nicht für Noten: Sie lassen sich fälschen.",
              "Upload it as a “SCORM package”. It reports the score and keeps the program. Such scores suit practice, not grades: they can be forged.",
            )}
          >
            {button(say("SCORM-Paket speichern", "Save the SCORM package"), () =>
              downloadZip(`${stem}-scorm.zip`, {
                "imsmanifest.xml": encode(wrapped.manifest),
                "index.html": pageWith(wrapped.fragment, wrapped.title, true),
              }),
            )}
          </Way>
          <Link {...wrapped} />
          <Way
            heading={say("Vorher ausprobieren", "Try it first")}
            text={say("Löse die Aufgabe so, wie die Klasse sie bekommt.", "Solve the exercise as the class gets it.")}
          >
            <Button look="solid" icon="play" label={say("Ausprobieren", "Try it")} run={() => setTrying(true)} />
          </Way>
          {isTrying && <Player title={wrapped.title} files={wrapped.files} open={[]} close={() => setTrying(false)} />}
        </div>
      )}
    </main>
  );
}

function Way({ heading, text, children }: { heading: string; text: string; children: ComponentChildren }) {
  return (
    <section class="desk-card">
      <h2>{heading}</h2>
      <p>{text}</p>
      <div class="buttons">{children}</div>
    </section>
  );
}

function Link({ fragment, objection, title }: Wrapped) {
  const [showsCode, showCode] = useState(false);
  const isFile = location.protocol === "file:";
  const address = (isFile ? site.value.trim().replace(/^(?!$|\w+:)/, "https://") : location.href).replace(/#.*/, "");
  const link = address + fragment;
  const fits = encode(link).length <= MOST_QR_BYTES;
  return (
    <section class="desk-card">
      <h2>Link</h2>
      <p>
        {say(
          "Die Aufgabe steckt ganz im Link. Nichts wird hochgeladen.",
          "The whole exercise is inside the link. Nothing is uploaded.",
        )}
      </p>
      {objection && <Notice tone="Warning" text={objection} />}
      {isFile && !objection && (
        <label class="field is-stacked">
          {say("Adresse der Hamster-Seite deiner Schule", "The address of your school's Hamster page")}
          <input
            type="url"
            placeholder="https://"
            value={site.value}
            onInput={(event) => (site.value = event.currentTarget.value)}
          />
          <span class="weak small">
            {say(
              "Ein Link braucht diese Seite auf einem Webspace. Ohne ihn nimm die HTML-Datei.",
              "A link needs this page on a web space. Without one, use the HTML file.",
            )}
          </span>
        </label>
      )}
      {address && !objection && (
        <>
          <CopyField label="Link" text={link} />
          {fits ? (
            <Button look="solid" label={say("QR-Code zeigen", "Show the QR code")} run={() => showCode(true)} />
          ) : (
            <p class="weak">
              {say("Für einen QR-Code ist dieser Link zu lang.", "This link is too long for a QR code.")}
            </p>
          )}
        </>
      )}
      {showsCode && <Code link={link} title={title} close={() => showCode(false)} />}
    </section>
  );
}

function Code({ link, title, close }: { link: string; title: string; close: () => void }) {
  const svg = renderSVG(link, { ecc: "L", border: 4 }).replace("<svg", '<svg shape-rendering="crispEdges"');
  return (
    <dialog class="desk-overlay" ref={useModal(close, false)} aria-label={title}>
      <div class="bar">
        <h2>{title}</h2>
        <Button look="solid" label={say("Schließen", "Close")} run={close} />
      </div>
      <img
        class="desk-code"
        alt={say("QR-Code des Links", "QR code of the link")}
        src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
      />
    </dialog>
  );
}
