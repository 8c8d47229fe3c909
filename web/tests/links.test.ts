// Links, frames, and the site without a network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { job, Pupil, WALK } from "./pupil";
import { SINGLE_FILE } from "./site";
import { unzip } from "./zip";

/** Version 1, made without the page's own code. Every later page must open it. */
function fragment(name: string, path: string, content: string): string {
  const header = JSON.stringify({ name, open: [path], files: [[path, Buffer.byteLength(content)]] });
  return `#v1=${deflateSync(`${header}\n${content}`).toString("base64url")}`;
}

/** A page of a learning platform. Without an icon, the browser would ask for one. */
function lesson(body: string): string {
  return `<!doctype html><link rel="icon" href="data:,">${body}`;
}

job("a link brings a program with its territory, and never replaces own work", async (pupil) => {
  await pupil.begin();
  await pupil.press("Share");
  const link = await pupil.page.getByLabel("Link", { exact: true }).inputValue();
  await pupil.press("Close");
  await pupil.write("// my own");
  await pupil.page.goto(link);
  await pupil.codeHas("vornFrei");
  await pupil.territoryHas("2 grains in column 3");
  await pupil.write("// my work on the link");
  await pupil.press("Start page");
  await pupil.page.goto(link);
  await pupil.editor.waitFor();
  await pupil.codeHas("// my work on the link");
  const files = unzip((await pupil.download(() => pupil.choose("File", "Download everything"))).bytes);
  assert.deepEqual(
    [files["Hamster/Walk.ham"], files["Hamster/Walk/Walk.ham"]],
    ["// my own", "// my work on the link"],
  );
});

job("a damaged, oversized or newer link gets a clear message", async (pupil, { url }) => {
  const cases = [
    [fragment("a", "a.ham", WALK).slice(0, -6), "This link is damaged"],
    [`#v1=${deflateSync('{"files": 3}\n').toString("base64url")}`, "This link is damaged"],
    [fragment("a", "a.ham", " ".repeat(20 << 20)), "too much for a link"],
    [`#v1=${"A".repeat(70_000)}`, "too much for a link"],
    ["#v2=abc", "newer version of Hamster"],
    [fragment("..", "../../.state/settings.toml", "x"), "Left out"],
  ] as const;
  for (const [link, message] of cases) {
    await pupil.page.goto(url + link);
    await pupil.sees(message);
    await pupil.press("Dismiss");
  }
});

job("in a frame without storage, a link runs and a notice offers the download", async (pupil, site) => {
  const link = fragment("<i>name", "Hello.ham", 'void main() { schreib("framed"); }');
  const frame = `<iframe sandbox="allow-scripts allow-downloads" width="1200" height="700" src="index.html${link}">`;
  site.files.set("lesson.html", lesson(`${frame}</iframe>`));
  await pupil.page.goto(`${site.url}lesson.html`);
  const framed = new Pupil(pupil.page, false, pupil.page.frameLocator("iframe"));
  await framed.sees("lets the page store nothing");
  await framed.press("Run");
  await framed.sees("framed", ".line");
  const { bytes } = await framed.download(() => framed.press("Download everything"));
  assert.deepEqual(Object.keys(unzip(bytes)), ["Hamster/_i_name/Hello.ham"]);
});

job("an exercise in a frame neither scrolls the page around it nor takes its keyboard", async (pupil, site) => {
  await pupil.press(/^Breakfast/);
  await pupil.codeHas("vor();");
  await pupil.press("Share");
  const frame = await pupil.page.getByLabel("To embed in a page").inputValue();
  // Lest the frame wait until it is in sight, it reaches into the first screen.
  site.files.set("lesson.html", lesson(`<input style="margin-bottom: 700px">${frame}`));
  await pupil.page.goto(`${site.url}lesson.html`);
  await pupil.page.locator("input").focus();
  const framed = new Pupil(pupil.page, false, pupil.page.frameLocator("iframe"));
  await framed.sees("The hamster is hungry");
  await framed.sees("No mistakes");
  assert.deepEqual(await pupil.page.evaluate(() => [scrollY, document.activeElement?.tagName]), [0, "INPUT"]);
});

job("the site can be put on the home screen", async ({ page }) => {
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data ?? "") as { display: string; icons: { src: string }[] };
  const widthOf = async (src = "") => (await createImageBitmap(await (await fetch(src)).blob())).width;
  assert.deepEqual([errors, display, await page.evaluate(widthOf, icons[0]?.src)], [[], "standalone", 256]);
});

job("the site takes an update without losing work, and then needs no server", async (pupil, site) => {
  await pupil.begin();
  await pupil.page.waitForFunction(() => navigator.serviceWorker.controller);
  await pupil.write("// kept");
  site.files.set("index.html", readFileSync("dist/index.html", "utf8").replace("<body>", '<body data-version="next">'));
  site.files.set(
    "service-worker.js",
    readFileSync("dist/service-worker.js", "utf8").replace(/"[\da-f]{16}"/, '"next"'),
  );
  await pupil.page.reload();
  await pupil.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await pupil.sees("There is a new version");
  site.close();
  await pupil.press("Reload");
  await pupil.page.locator("body[data-version=next]").waitFor({ state: "attached" });
  await pupil.codeHas("// kept");
});

job("the single file works offline, and keeps its files", async (pupil) => {
  await pupil.page.context().setOffline(true);
  await pupil.page.goto(SINGLE_FILE);
  await pupil.begin();
  await pupil.press("Run");
  await pupil.stateIs("Finished");
  await pupil.page.reload();
  await pupil.codeHas("vornFrei");
});

job("the single file names its libraries' licences", async (pupil) => {
  await pupil.page.goto(`${SINGLE_FILE}#about`);
  await pupil.hit(pupil.page.getByText("Licences", { exact: true }));
  await pupil.sees(/== .*preact.* ==/);
});
