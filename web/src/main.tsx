import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { isLink } from "./links";
import { keepForOffline } from "./offline";
import { attendPlatform } from "./scorm";
import { SCREENS, screen } from "./screens";
import { run } from "./script";
import { KeptShelf } from "./storage/shelf";
import { openLink } from "./workbench/exchange";
import { isDispensable } from "./workbench/home";
import { Journal } from "./workbench/journal";
import { followKeyboard } from "./workbench/layout";
import { Session } from "./workbench/session";
import { Workbench } from "./workbench/Workbench";
import "./style/base.css";
import "./style/controls.css";
import "./style/layout.css";
import "./style/panes.css";
import "./style/inside.css";
import "./style/editor.css";
import "./style/diagram.css";

/** Storage that does not answer must not keep the page from starting. Its files arrive as another tab's would. */
const MOST_LOADING_MILLISECONDS = 5000;

interface Place {
  front?: string;
}

function App({ session }: { session: Session }) {
  const Screen = SCREENS.find(({ name }) => name === screen.value)?.View;
  return Screen ? <Screen session={session} close={() => (screen.value = null)} /> : <Workbench session={session} />;
}

async function followAddress(session: Session): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  screen.value = isLink(fragment) ? null : fragment.slice(1);
  if (isLink(fragment)) await openLink(session, fragment);
  // Without storage, the link is all that a reload could bring back.
  if (!session.shelf.trouble.value) history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
}

async function openStored(): Promise<Session> {
  const shelf = new KeptShelf("hamster", isDispensable);
  await Promise.race([shelf.refresh(), new Promise((resolve) => setTimeout(resolve, MOST_LOADING_MILLISECONDS))]);
  return new Session(shelf, new Journal(shelf), (history.state as Place | null)?.front);
}

async function start(root: HTMLElement): Promise<void> {
  // A page that was handed out with an exercise has its link inside.
  const parcel = document.getElementById("hamster-parcel");
  const enclosed = parcel?.textContent.trim();
  const onPlatform = enclosed && parcel?.hasAttribute("data-scorm") ? await attendPlatform(enclosed) : null;
  const session = onPlatform ?? (await openStored());
  // The browser keeps this for each tab, through a reload too.
  const front = computed(() => session.text.value?.path);
  effect(() => void (session.isReady.value && history.replaceState({ front: front.value } satisfies Place, "")));
  addEventListener("hashchange", () => void followAddress(session));
  root.replaceChildren();
  render(<App session={session} />, root);
  if (enclosed && !onPlatform) await openLink(session, enclosed, Infinity);
  await followAddress(session);
}

window.hamster = { run };
followKeyboard();
void keepForOffline();
void start(document.getElementById("app") ?? document.body);
