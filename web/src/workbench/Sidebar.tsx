import { useEffect, useState } from "preact/hooks";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Switch";
import { actionOf } from "./choices";
import { FileTree } from "./FileTree";
import { useSession } from "./session";
import { Task } from "./Task";

export function Sidebar() {
  const exercise = useSession().view("exercise");
  const [showsFiles, setShowsFiles] = useState(false);
  useEffect(() => setShowsFiles(false), [exercise?.title, exercise?.summary?.[1]]);
  const options: [boolean, string][] = [
    [false, say("Aufgabe", "Task")],
    [true, say("Dateien", "Files")],
  ];
  const label = say("Seitenleiste", "Sidebar");
  return (
    <aside class={exercise ? "sidebar has-task" : "sidebar"} aria-label={label}>
      {exercise && <Switch label={label} options={options} chosen={showsFiles} choose={setShowsFiles} />}
      <div class="scrolls">
        {exercise && !showsFiles && <Editors />}
        {exercise && !showsFiles ? <Task exercise={exercise} /> : <FileTree />}
      </div>
    </aside>
  );
}

/** Java or blocks, where an exercise offers both. */
function Editors() {
  const session = useSession();
  const choices = session.view("editors");
  return choices.length === 0 ? null : (
    <div class="editors" role="group" aria-label={say("Lösen mit", "Solve with")}>
      {choices.map((choice) => (
        <Button {...actionOf(session, choice)} isOn={choice.is_on} look="solid" />
      ))}
    </div>
  );
}
