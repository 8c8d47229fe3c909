import { useState } from "preact/hooks";
import { decode } from "./bytes";
import { unpack } from "./packed";
import { say } from "./preferences";
import type { ScreenProps } from "./screens";
import { Button } from "./ui/Button";

export function storageAdvice(): string {
  return say(
    "Deine Dateien liegen nur in diesem Browser. Safari kann sie nach sieben Tagen ohne Besuch löschen, Schulrechner oft schon beim Abmelden. Lade herunter, was du behalten willst.",
    "Your files are only in this browser. Safari may erase them after seven days without a visit, and school computers often do when you sign out. Download what you want to keep.",
  );
}

function keys(): [string, string][] {
  const [control, shift] = say(["Strg", "Umschalt"], ["Ctrl", "Shift"]);
  return [
    [`F5, ${control}+Enter`, say("Start", "Run")],
    [`${shift}+F5`, say("Stopp", "Stop")],
    [`${control}+${shift}+Enter`, say("Aufgabe prüfen", "Check the exercise")],
    ["F7, F8", say("Eine Aktion zurück, vor", "One action back, forwards")],
    ["F9, F10, F11", say("Eine Zeile zurück, weiter, hinein", "One line back, over, into")],
    [`${control}+B`, say("Haltepunkt (oder auf die Zeilennummer tippen)", "Breakpoint (or tap the line's number)")],
    [`${control}+${say("Leertaste", "Space")}`, say("Vorschläge", "Completion")],
    [
      `${control}+F, ${control}+I, ${control}+K`,
      say("Suchen, einrücken, auskommentieren", "Find, indent, comment out"),
    ],
    ["Esc, Tab", say("Den Programmtext verlassen", "Leave the program's text")],
  ];
}

export function About({ close }: ScreenProps) {
  const [licences, setLicences] = useState("");
  return (
    <main class="sheet about">
      <Button icon="left" look="solid" label={say("Zurück", "Back")} run={close} />
      <h1>Hamster</h1>
      <p>
        {say(
          "Programmieren lernen mit dem Java-Hamster-Modell von Dietrich Boles. Alles läuft auf diesem Gerät: Es gibt kein Konto, und nichts wird gesendet.",
          "Learn to program with Dietrich Boles' Java-Hamster model. Everything runs on this device: there is no account, and nothing is sent.",
        )}
      </p>
      <h2>{say("Deine Dateien", "Your files")}</h2>
      <p>
        {say("Jede Änderung wird sofort gespeichert.", "Every change is stored at once.")} {storageAdvice()}
      </p>
      <p>
        {say(
          "Auf dem iPad hilft „Teilen“ und dann „Zum Home-Bildschirm“. Die App dort hat eigene Dateien, und für sie gelten die sieben Tage nicht.",
          "On an iPad, “Share” and then “Add to Home Screen” helps. The app there has files of its own, and the seven days do not apply to them.",
        )}
      </p>
      <h2>{say("Tasten", "Keys")}</h2>
      <table>
        <tbody>
          {keys().map(([key, effect]) => (
            <tr>
              <th scope="row">{key}</th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <details onToggle={async () => setLicences(decode(await unpack("licences")))}>
        <summary>{say("Lizenzen", "Licences")}</summary>
        <pre lang="en">{licences}</pre>
      </details>
    </main>
  );
}
