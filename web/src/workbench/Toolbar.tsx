import { useEffect, useState } from "preact/hooks";
import { FONT_SIZES, fontSize, language, say, showsKeyRow, theme } from "../preferences";
import { SCREENS, screen } from "../screens";
import { pick } from "../transfer";
import { type Action, Button } from "../ui/Button";
import { type Entries, MenuButton } from "../ui/Menu";
import { actionOf } from "./choices";
import { takeIn } from "./exchange";
import { chosenPane, layout, showsSidebar, wantsSidebar } from "./layout";
import { downloadAll } from "./Notices";
import { type Session, useSession } from "./session";
import { ShareDialog } from "./ShareDialog";

export function uploads(session: Session): Action[] {
  return [
    {
      icon: "upload",
      label: say("Dateien oder Zip laden …", "Load files or a zip …"),
      run: () => takeIn(session, pick("files")),
    },
    { icon: "folder", label: say("Ordner laden …", "Load a folder …"), run: () => takeIn(session, pick("folder")) },
  ];
}

export function settings(): Entries {
  const option = <T,>(label: string, setting: { value: T }, value: T): Action => ({
    label,
    isOn: setting.value === value,
    run: () => (setting.value = value),
  });
  const resize = (label: string, by: 1 | -1): Action => {
    const size = FONT_SIZES[FONT_SIZES.indexOf(fontSize.value) + by];
    return { label, icon: by > 0 ? "plus" : "minus", isDisabled: !size, run: () => size && (fontSize.value = size) };
  };
  return [
    [option("Deutsch", language, "de"), option("English", language, "en")],
    [
      option(say("Hell", "Light"), theme, "light"),
      option(say("Dunkel", "Dark"), theme, "dark"),
      option(say("Wie das Gerät", "As the device"), theme, "system"),
    ],
    [
      resize(say("Größere Schrift", "Larger text"), 1),
      resize(say("Kleinere Schrift", "Smaller text"), -1),
      {
        label: say("Tastenreihe", "Key row"),
        isOn: showsKeyRow.value,
        run: () => (showsKeyRow.value = !showsKeyRow.value),
      },
    ],
    SCREENS.map(({ name, title }) => ({ label: title(), run: () => (screen.value = name) })),
  ];
}

export function Toolbar() {
  const session = useSession();
  const [isSharing, setSharing] = useState(false);
  const [toolbar, exercise, isWorking] = [session.view("toolbar"), session.view("exercise"), !session.view("start")];
  useEffect(() => void (document.title = toolbar.title.replace(/^\*/, "")), [toolbar.title]);

  const hasSidebar = showsSidebar(exercise !== null);
  const handIn: Action = { ...actionOf(session, toolbar.hand_in), icon: "download" };
  const share: Action = {
    icon: "link",
    label: say("Teilen", "Share"),
    isDisabled: !isWorking,
    run: () => setSharing(true),
  };
  const files = (): Entries => [
    [
      { ...actionOf(session, toolbar.new), icon: "plus" },
      { ...actionOf(session, toolbar.open), icon: "folder" },
    ],
    uploads(session),
    [handIn, share, downloadAll(session.shelf)],
  ];
  const leadingTo = (pane: "stage" | "sidebar", action: Action): Action => ({
    ...action,
    run: () => {
      action.run();
      chosenPane.value = pane;
      if (pane === "sidebar") wantsSidebar.value = null;
    },
  });
  const isSingle = layout.value === "single";
  return (
    <header class="bar toolbar">
      <Button {...actionOf(session, toolbar.start_page)} />
      {isWorking && !isSingle && (
        <Button
          icon="sidebar"
          label={say("Seitenleiste", "Sidebar")}
          isOn={hasSidebar}
          run={() => (wantsSidebar.value = !hasSidebar)}
        />
      )}
      <MenuButton icon="file" label={say("Datei", "File")} showsLabel="wide" entries={files} />
      {isWorking && (
        <>
          <Button
            {...leadingTo("stage", actionOf(session, toolbar.run))}
            look="go"
            showsLabel={isSingle && exercise ? "never" : "always"}
          />
          <Button {...actionOf(session, toolbar.step)} showsLabel="wide" />
          {exercise && <Button {...leadingTo("sidebar", actionOf(session, exercise.check))} look="primary" />}
        </>
      )}
      <span class="spacer" />
      {isWorking && !isSingle && [share, handIn].map((action) => <Button {...action} showsLabel="wide" />)}
      <MenuButton icon="settings" label={say("Einstellungen", "Settings")} entries={settings} />
      {isSharing && <ShareDialog close={() => setSharing(false)} />}
    </header>
  );
}
