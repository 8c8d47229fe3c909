// A copy of this page with an exercise inside.

import { type Bytes, encode } from "../bytes";

/** Only these are copied, so that nothing of what is on the screen, such as a solution, goes along. */
const PARTS_OF_HEAD = 'meta, link[rel="icon"], #hamster-style';
const PARTS_OF_BODY = "#hamster-script, script[type='text/plain'][id^='hamster-']:not(#hamster-parcel)";

/** With `isScorm`, the copy looks for a learning platform around it. */
export function pageWith(fragment: string, title: string, isScorm: boolean): Bytes {
  const copies = (selector: string) =>
    Array.from(document.querySelectorAll(selector), (each) => each.outerHTML).join("\n");
  const heading = Object.assign(document.createElement("title"), { textContent: title }).outerHTML;
  const waiting =
    "Der Hamster wacht auf. Dazu braucht er JavaScript.<br />The hamster is waking up. It needs JavaScript.";
  return encode(
    [
      `<!doctype html>\n<html><head>${copies(PARTS_OF_HEAD)}${heading}</head><body>`,
      `<div id="app"><p class="waiting">${waiting}</p></div>`,
      `<script type="text/plain" id="hamster-parcel"${isScorm ? " data-scorm" : ""}>${fragment}</script>`,
      `${copies(PARTS_OF_BODY)}</body></html>\n`,
    ].join("\n"),
  );
}
