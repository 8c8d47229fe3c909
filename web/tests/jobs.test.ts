// What pupils do on a laptop.

import assert from "node:assert/strict";
import { CORRIDOR, job, LAPTOP, WALK } from "./pupil";
import { until } from "./site";
import { unzip, zip } from "./zip";

job("an example runs to its end, and steps back", async (pupil) => {
  await pupil.hit(pupil.page.locator(".card:has(.thumbnail)").first());
  await pupil.press("Run");
  await pupil.atFullSpeed();
  await pupil.stateIs("Finished");
  const total = Number(/of (\d+)/.exec((await pupil.page.locator(".count").textContent()) ?? "")?.[1]);
  await pupil.press(/^One action back/);
  await pupil.sees(`Action ${total - 1} of ${total}`);
});

job("a new program is typed with completion, mended and run", async (pupil) => {
  const { keyboard } = pupil.page;
  await pupil.press("New program");
  await pupil.answer("Körner");
  await pupil.codeHas("main");
  await pupil.write("");
  await keyboard.type("void main() {\n// 🐹 grüßt\nvor()\nlinksU");
  await pupil.hit(pupil.page.getByRole("option", { name: /linksUm/ }).first());
  await keyboard.type("\n}");
  await pupil.sees("Error in line 3");
  await pupil.press("Mend it");
  await pupil.sees("No mistakes");
  assert.equal(await pupil.code(), "void main() {\n    // 🐹 grüßt\n    vor();\n    linksUm();\n}");
  await pupil.press("Run");
  await pupil.territoryHas("on tile (0, 1), facing north");
});

job("a breakpoint holds, variables unfold, and a step goes back", async (pupil) => {
  await pupil.begin("void main() {\n    int[] steps = {7, 8};\n    steps[1]++;\n    vor();\n}\n");
  await pupil.page.locator(".cm-lineNumbers").getByText("4", { exact: true }).click();
  await pupil.press("Run");
  await pupil.stateIs("Breakpoint");
  await pupil.sees("vor", ".cm-line.is-running");
  await pupil.press(/^steps/);
  await pupil.sees("[1] = 9");
  await pupil.press(/^One line back/);
  await pupil.sees("[1] = 8");
});

job("input is asked for, and output and errors stay text", async (pupil) => {
  await pupil.begin('void main() {\n    schreib(liesZeichenkette("<b>Name?</b>"));\n    gib();\n}\n');
  await pupil.press("Run");
  await pupil.page.getByLabel("<b>Name?</b>").fill("<img src=x onerror=alert(1)>");
  await pupil.press("OK");
  await pupil.sees("<img src=x onerror=alert(1)>", ".line.said");
  await pupil.sees(/mouth/, ".banner");
  await pupil.sees("gib", ".cm-line.has-failed");
  assert.equal(await pupil.page.locator("#app :is(img, b)").count(), 0);
});

job("threads show what they wait for", async (pupil) => {
  await pupil.begin(`/*object-oriented program*/void main() throws Exception {
    Thread first = Thread.currentThread();
    Thread other = new Thread(() -> { try { first.join(); } catch (InterruptedException e) { } }, "Paula");
    other.start();
    other.join();
}`);
  await pupil.press("Run");
  await pupil.stateIs("Error");
  await pupil.press("Threads");
  await pupil.button(/^Paula.*main/).waitFor();
});

job("a zip with a package comes in, runs, and is handed in", async (pupil) => {
  const files = {
    "Main.ham": "/*object-oriented program*/import tools.Greeter;\nvoid main() { Greeter.greet(); }\n",
    "Main.ter": CORRIDOR,
    "tools/Greeter.ham":
      '/*class*/package tools;\npublic class Greeter { public static void greet() { System.out.println("moin"); } }\n',
  };
  const inFolder = Object.fromEntries(Object.entries(files).map(([path, text]) => [`Blatt 3/${path}`, text]));
  await pupil.load({ "work.zip": zip({ ...inFolder, "Blatt 3/photo.heic": "x", "../../escape.ham": "x" }) });
  await pupil.sees(/Left out:.*escape\.ham.*photo\.heic/);
  await pupil.press("Main.ham", "Run");
  await pupil.sees("moin", ".line");
  await pupil.press("Hand in");
  const { name, bytes } = await pupil.download(() => pupil.answer("Kim"));
  assert.deepEqual([name, unzip(bytes)], ["Kim.zip", files]);
});

job("a territory is painted only with a tool, resized, and saved as a file and a picture", async (pupil) => {
  await pupil.begin();
  const [second, third] = [await pupil.tile(0, 1), await pupil.tile(0, 2)];
  await pupil.page.mouse.click(second.x, second.y);
  await pupil.takeTool("Wall");
  await pupil.page.mouse.click(third.x, third.y);
  await pupil.territoryHas("Row 0: wall in column 2; 2 grains in column 3.");
  await pupil.press("Size, mouth and facing");
  await pupil.page.getByLabel("Rows", { exact: true }).fill("2");
  await pupil.page.keyboard.press("Enter");
  await pupil.territoryHas("Rows: 2");
  const file = await pupil.download(() => pupil.choose("More for the territory", "Download"));
  assert.deepEqual([file.name, file.bytes.toString()], ["Walk.ter", "4\n2\n> #*\n    \n0\n2\n0\n"]);
  await pupil.choose("More for the territory", "Save as a picture …");
  const picture = await pupil.download(() => pupil.answer());
  assert.deepEqual([picture.name, picture.bytes.toString("latin1", 1, 4)], ["Walk.png", "PNG"]);
});

job("an exercise fails, shows why, and then passes", async (pupil) => {
  const task =
    'format = 1\ntitle = "Harvest"\ntask = "Take one grain. <script>alert(1)</script>"\nprogram = "Harvest.ham"\n';
  await pupil.load({ "harvest.zip": zip({ "exercise.toml": task, "solution.ham": WALK, "a.ter": CORRIDOR }) });
  await pupil.sees("Take one grain.");
  await pupil.press("Share");
  const other = await pupil.newTab(await pupil.page.getByLabel("Link", { exact: true }).inputValue());
  await other.press("Files");
  await other.sees("Harvest.ham", ".file-tree");
  assert.equal(await other.page.getByText("solution.ham").count(), 0);
  await other.write("void main() { vor(); }");
  await other.press("Check");
  await other.sees("0 of 1");
  await other.hit(other.page.locator(".case .row"));
  await other.sees("This is the expected result");
  await other.write(WALK);
  await other.press("Check");
  await other.page.locator(".summary.tone-Success").waitFor();
});

job("a territory that an exercise hands out is edited as a copy", async (pupil) => {
  await pupil.press(/^Breakfast/);
  await pupil.sees("Read-only");
  await pupil.choose("More for the territory", "Edit a copy …");
  await pupil.answer("mine");
  await pupil.sees("mine.ter", ".stage-pane");
  await pupil.button("Wall").waitFor();
});

job("a file is renamed, deleted and brought back", async (pupil) => {
  await pupil.begin();
  await pupil.choose("More for Walk.ham", "Rename …");
  await pupil.answer("Gang");
  await pupil.sees("Gang.ter", ".file-tree");
  await pupil.choose("More for Gang.ham", "Delete");
  await pupil.button("More for Gang.ham").waitFor({ state: "detached" });
  await pupil.hit(pupil.page.locator(".notice button").first());
  await pupil.button("More for Gang.ham").waitFor();
});

job("the keyboard alone builds a wall, runs, and closes menus", async (pupil) => {
  const { keyboard } = pupil.page;
  const tabTo = (label: RegExp) =>
    until(`${label} has the focus`, async () => {
      await keyboard.press("Tab");
      return label.test((await pupil.page.evaluate(() => document.activeElement?.ariaLabel)) ?? "");
    });
  await pupil.begin();
  await pupil.editor.focus();
  await keyboard.press("Escape");
  await tabTo(/^Wall$/);
  await keyboard.press("Enter");
  await pupil.page.locator(".has-tool").waitFor();
  await tabTo(/^More for the territory$/);
  await keyboard.press("Enter");
  await pupil.page.getByRole("menu").waitFor();
  await keyboard.press("Escape");
  await tabTo(/^Territory\. The arrow keys/);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Space"]) await keyboard.press(key);
  await pupil.sees("Row 0, column 2: wall");
  await keyboard.press("F5");
  await pupil.stateIs("Error");
  await keyboard.press("F7");
  await pupil.stateIs("Paused");
  await keyboard.press("F7");
  await pupil.territoryHas("on tile (0, 0)");
});

job(
  "a German device gets German, and the choices are kept",
  async (pupil) => {
    await pupil.sees("Willkommen beim Hamster!");
    await pupil.sees(/Safari kann sie .* löschen/);
    await pupil.choose("Einstellungen", "Dunkel");
    await pupil.choose("Einstellungen", "English");
    await pupil.page.reload();
    await pupil.sees("Welcome to the hamster!");
    assert.equal(await pupil.page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(23, 25, 30)");
  },
  { device: { ...LAPTOP, locale: "de-DE" } },
);
