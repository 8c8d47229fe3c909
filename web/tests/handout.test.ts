// What the class gets from the desk, as a pupil uses it; and the course.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { job, Pupil } from "./pupil";
import { type Site, until } from "./site";
import { EXERCISE, openDesk, RIGHT, save, TOO_FAR } from "./teacher";
import { unzip } from "./zip";

/** All that a link or a page with an exercise inside holds, unpacked. */
function parcelIn(text: string): string {
  const packed = /#v1=([\w-]{40,})/.exec(text)?.[1] ?? "";
  return inflateSync(Buffer.from(packed, "base64url")).toString();
}

job("nothing that is handed out holds the solution or a hidden case", async (teacher, site) => {
  await openDesk(teacher, EXERCISE);
  await teacher.sees("SECRET_SOLUTION");
  await teacher.press("Hand out");
  const html = (await save(teacher, "Save the HTML file")).bytes.toString();
  const scorm = JSON.stringify(unzip((await save(teacher, "Save the SCORM package")).bytes));
  const link = await teacher.page.getByRole("textbox", { name: "Link" }).inputValue();
  const pack = JSON.stringify(unzip((await save(teacher, "Save the pack")).bytes));
  const worksheet = (await save(teacher, "Save the worksheet")).bytes.toString();
  for (const content of [pack, worksheet, ...[html, scorm, link].map(parcelIn)]) {
    assert.match(content, /Fetch .*one.* grain/);
    assert.doesNotMatch(content, /SECRET|4711|vornFrei/);
  }
  for (const page of [html, scorm]) assert.ok(!/SECRET_SOLUTION|SECRET_CASE/.test(page));
  await teacher.press("Show the QR code");
  await teacher.page.getByRole("img", { name: "QR code of the link" }).waitFor();

  site.files.set("walk.html", html);
  for (const address of [link, `${site.url}walk.html`]) {
    const pupil = await teacher.newTab(address);
    await pupil.sees("The walk", ".task");
    await pupil.write(RIGHT);
    await pupil.press("Check");
    await pupil.sees("All correct!");
    await pupil.page.close();
  }
});

interface Platform {
  API: { cmi: { suspend_data: string; core: { lesson_status: string; score: { raw: string } } } };
}

/** scorm-again as the learning platform, around the package's page. */
async function visitPlatform(teacher: Pupil, site: Site, kept: unknown): Promise<Pupil> {
  site.files.set("scorm12.js", readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8"));
  site.files.set(
    "platform.html",
    `<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script>
    <script>window.API = new Scorm12API({}); API.loadFromJSON(${JSON.stringify(kept)}, "cmi");</script>
    <iframe src="package.html" width="1300" height="700"></iframe>`,
  );
  const { page } = await teacher.newTab(`${site.url}platform.html`);
  return new Pupil(page, false, page.frameLocator("iframe"));
}

function recorded({ page }: Pupil) {
  return page.evaluate(() => {
    const { suspend_data, core } = (window as unknown as Platform).API.cmi;
    return { suspend_data, core: { lesson_status: core.lesson_status, score: { raw: core.score.raw } } };
  });
}

job("a SCORM package reports the best score, and keeps the program on the platform", async (teacher, site) => {
  await openDesk(teacher, { ...EXERCISE, "exercise.toml": EXERCISE["exercise.toml"].replace("hidden = true", "") });
  await teacher.press("Hand out");
  const files = unzip((await save(teacher, "Save the SCORM package")).bytes);
  assert.match(files["imsmanifest.xml"] ?? "", /<title>The walk<.*adlcp:scormtype="sco" href="index.html"/s);
  site.files.set("package.html", files["index.html"] ?? "");

  const first = await visitPlatform(teacher, site, {});
  await first.sees("The walk", ".task");
  await first.write(TOO_FAR);
  await first.press("Check");
  await until("half is reported", async () => (await recorded(first)).core.score.raw === "50");
  const kept = await recorded(first);
  assert.equal(kept.core.lesson_status, "incomplete");
  await first.page.close();

  const second = await visitPlatform(teacher, site, kept);
  await second.codeHas("vor();\n    vor();");
  await second.write(RIGHT);
  await second.press("Check");
  await second.sees("All correct!");
  await second.write("void main() { }");
  await second.press("Check");
  await second.sees("0 of 2 correct");
  assert.deepEqual((await recorded(second)).core, { lesson_status: "passed", score: { raw: "100" } });

  const other = await visitPlatform(teacher, site, {});
  await other.codeHas("void main() {\n");
  assert.doesNotMatch(await other.code(), /vor/);
});

job("a pupil goes through the course with a hint, and finds the progress again", async (pupil) => {
  await pupil.press(/Start here/, "Next: Breakfast", "Show hint 1 of 2");
  await pupil.sees("Count the tiles");
  await pupil.write(TOO_FAR.replace("nimm();", "nimm(); nimm();"));
  await pupil.press("Check", "Next: The delivery");
  await pupil.sees("The grain belongs in the store");
  await pupil.page.reload();
  await pupil.hit(pupil.page.locator(".toolbar .button:has(.icon-home)"));
  await pupil.sees("1 of 50 solved");
});
