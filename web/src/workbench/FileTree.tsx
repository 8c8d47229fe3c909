import type { FileRow } from "../generated";
import { say } from "../preferences";
import type { Action } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { MenuButton } from "../ui/Menu";
import { actionsOf } from "./choices";
import { downloadPath } from "./exchange";
import { chosenPane } from "./layout";
import { type Session, useSession } from "./session";

const ICONS: Record<string, IconName> = { Program: "program", Territory: "territory" };

export function downloadOf(session: Session, path: string): Action {
  return {
    icon: "download",
    label: say("Herunterladen", "Download"),
    isDisabled: !session.shelf.get(path),
    run: () => downloadPath(session.shelf, path),
  };
}

export function FileButton({ row, open }: { row: FileRow; open: () => void }) {
  return (
    <button
      type="button"
      class="row file"
      style={{ "--depth": row.depth }}
      title={row.name}
      aria-current={row.is_selected || undefined}
      aria-expanded={row.category === null ? row.is_unfolded : undefined}
      onClick={open}
    >
      <Icon name={row.category === null ? "folder" : (ICONS[row.category] ?? "file")} />
      <span>{row.name}</span>
    </button>
  );
}

export function FileTree() {
  const session = useSession();
  const tree = session.view("tree");
  const more = (name: string) => say(`Mehr zu ${name}`, `More for ${name}`);
  const open = ({ path, category }: FileRow) => {
    session.send({ Open: path });
    if (category) chosenPane.value = category === "Territory" ? "stage" : "code";
  };
  const menuOf = async (path: string) => [
    actionsOf(session, (await session.ask("file_menu", path)) ?? []),
    [downloadOf(session, path)],
  ];
  return (
    <div class="file-tree">
      <div class="with-menu">
        <h2>{tree.name}</h2>
        <MenuButton
          icon="more"
          label={more(tree.name)}
          entries={() => [actionsOf(session, tree.menu), [downloadOf(session, tree.folder)]]}
        />
      </div>
      {tree.rows.map((row) => (
        <div class="with-menu" key={row.path}>
          <FileButton row={row} open={() => open(row)} />
          <MenuButton icon="more" label={more(row.name)} entries={() => menuOf(row.path)} />
        </div>
      ))}
    </div>
  );
}
