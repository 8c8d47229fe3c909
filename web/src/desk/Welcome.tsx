import { say } from "../preferences";
import { type Action, Button } from "../ui/Button";

/** The desk without an exercise. */
export function Welcome({ actions }: { actions: Action[] }) {
  const steps = [
    [
      say("Erstellen", "Make"),
      say(
        "Schreibe Aufgabe und Musterlösung, und zeichne die Territorien. Oder beginne mit einer Aufgabe aus dem Kurs.",
        "Write the task and the model solution, and draw the territories. Or start from an exercise of the course.",
      ),
    ],
    [
      say("Austeilen", "Hand out"),
      say(
        "Als Arbeitsblatt, Link, Datei oder Lernpaket für Moodle. Die Klasse prüft sich damit selbst.",
        "As a worksheet, a link, a file or a package for Moodle. With it, the class checks its own work.",
      ),
    ],
    [
      say("Bewerten", "Grade"),
      say(
        "Ziehe die Abgaben der ganzen Klasse hierher, sieh dir die Fehler an, und gib Punkte und Feedback zurück.",
        "Drop the hand-ins of the whole class here, look at the mistakes, and send back points and feedback.",
      ),
    ],
  ];
  return (
    <main class="sheet desk-welcome">
      <h1>{say("Das Lehrerpult", "The teacher's desk")}</h1>
      <div class="buttons">
        {actions.map((action, index) => (
          <Button {...action} look={index === 0 ? "primary" : "solid"} />
        ))}
      </div>
      <ol>
        {steps.map(([heading, text]) => (
          <li class="desk-card">
            <h2>{heading}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <p class="weak">
        {say(
          "Nichts davon verlässt diesen Computer. Aufgaben, Lösungen und Punkte bleiben in diesem Browser, bis du sie löschst. Wer dasselbe Benutzerkonto hat, kann sie sehen. Sichere, was du behalten willst.",
          "None of it leaves this computer. Exercises, solutions and marks stay in this browser until you delete them. Whoever has the same user account can see them. Save what you want to keep.",
        )}
      </p>
    </main>
  );
}
