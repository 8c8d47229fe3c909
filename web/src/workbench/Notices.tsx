import { hasUpdate } from "../offline";
import { nameOf } from "../paths";
import { say } from "../preferences";
import type { Shelf, Trouble } from "../storage/shelf";
import type { Action } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { actionsOf } from "./choices";
import { downloadPath } from "./exchange";
import { useSession } from "./session";

export function downloadAll(shelf: Shelf): Action {
  return { icon: "download", label: say("Alles herunterladen", "Download everything"), run: () => downloadPath(shelf) };
}

function cause(trouble: Trouble): string {
  return {
    missing: say("Dieser Browser lässt die Seite nichts speichern.", "This browser lets the page store nothing."),
    full: say("Der Speicher des Browsers ist voll.", "The browser's storage is full."),
    newer: say(
      "Die gespeicherten Dateien gehören zu einer neueren Fassung dieser Seite und bleiben unberührt.",
      "The stored files belong to a newer version of this page, and are left alone.",
    ),
  }[trouble];
}

export function Notices() {
  const session = useSession();
  const { shelf, crash, notices } = session;
  const advice = say(
    "Lade deine Arbeit herunter, bevor du die Seite schließt.",
    "Download your work before you close the page.",
  );
  return (
    <div class="notices">
      {shelf.trouble.value && (
        <Notice tone="Warning" text={`${cause(shelf.trouble.value)} ${advice}`} actions={[downloadAll(shelf)]} />
      )}
      {crash.value !== null && (
        <Notice
          tone="Warning"
          text={
            say(
              "Der Simulator musste neu starten. Deine Dateien sind alle noch da.",
              "The simulator had to start again. All your files are still there.",
            ) + (crash.value && ` (${crash.value})`)
          }
          dismiss={() => (crash.value = null)}
        />
      )}
      {session.isOverdue.value && (
        <Notice
          tone="Information"
          text={say("Der Simulator rechnet noch …", "The simulator is still working …")}
          actions={[{ label: say("Arbeit abbrechen", "Break it off"), run: () => session.abort() }]}
        />
      )}
      {shelf.rescued.value.map((path) => (
        <Notice
          tone="Warning"
          text={say(
            `Ein anderer Tab hat dieselbe Datei geändert. Seine Fassung heißt jetzt \`${nameOf(path)}\`.`,
            `Another tab has changed the same file. Its version is now called \`${nameOf(path)}\`.`,
          )}
          dismiss={() => (shelf.rescued.value = shelf.rescued.value.filter((other) => other !== path))}
        />
      ))}
      {hasUpdate.value && !shelf.trouble.value && (
        <Notice
          tone="Information"
          text={say(
            "Es gibt eine neue Fassung der Seite. Deine Dateien bleiben erhalten.",
            "There is a new version of the page. Your files are kept.",
          )}
          actions={[{ label: say("Neu laden", "Reload"), run: () => location.reload() }]}
          dismiss={() => (hasUpdate.value = false)}
        />
      )}
      {notices.value.map((notice) => (
        <Notice {...notice()} dismiss={() => (notices.value = notices.value.filter((other) => other !== notice))} />
      ))}
      {session.view("notices").map(({ tone, text, answers }) => (
        <Notice tone={tone} text={text} actions={actionsOf(session, answers)} />
      ))}
    </div>
  );
}
