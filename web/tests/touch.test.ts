// The same jobs with fingers alone.

import assert from "node:assert/strict";
import { job, type Pupil, touchScreen } from "./pupil";
import { until } from "./site";
import { unzip } from "./zip";

type Point = { x: number; y: number };

/** Each step has a place for each finger. */
async function swipe({ page }: Pupil, ...steps: Point[][]): Promise<void> {
  const device = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of steps.entries()) {
    await device.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Controls that are too small for a finger, have no label, or lie beyond the screen's edge. */
async function assertFitForFingers({ page }: Pupil): Promise<void> {
  const faults = await page.locator("button, input, [role=separator]:not(.splitter)").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height, right } = control.getBoundingClientRect();
      const label = control.ariaLabel ?? control.closest("label")?.textContent ?? control.textContent;
      const isCutOff = right > innerWidth + 1 && !control.closest(".key-row, .tabs, .scrolls");
      return width > 0 && (Math.min(width, height) < 43.5 || !label || isCutOff) ? [control.outerHTML] : [];
    }),
  );
  assert.deepEqual(faults, []);
}

const SCREENS = { "an upright tablet": [768, 1024], "a sideways tablet": [1024, 768], "a phone": [390, 750] } as const;

for (const [name, [width, height]] of Object.entries(SCREENS)) {
  const show = (pupil: Pupil, pane: string) => (name === "a phone" ? pupil.press(pane) : undefined);
  job(
    `on ${name}, a program is written with the key row and run on a painted territory`,
    async (pupil) => {
      await pupil.button("New program").waitFor();
      await assertFitForFingers(pupil);
      await pupil.begin("void main() {\n    \n}\n", "5\n1\n>    \n0\n0\n");
      await pupil.hit(pupil.editor.locator(".cm-line").nth(1));
      await pupil.press("vor();", "nimm();", "while", "!", "maulLeer()");
      await pupil.hit(pupil.editor.locator(".cm-line").nth(4));
      await pupil.press("gib();");
      const expected = "void main() {\n    vor();\n    nimm();\n    while (!maulLeer()) {\n        gib();\n    }\n}\n";
      assert.equal(await pupil.code(), expected);
      const attributes = ["spellcheck", "autocorrect", "autocapitalize"].map((each) => pupil.editor.getAttribute(each));
      assert.deepEqual(await Promise.all(attributes), ["false", "off", "off"]);
      await assertFitForFingers(pupil);

      await show(pupil, "Territory");
      await pupil.takeTool("Grains");
      await pupil.sees("Grains per tile");
      await swipe(pupil, [await pupil.tile(0, 1)], [await pupil.tile(0, 3)]);
      await pupil.territoryHas("1 grain in each column from 1 to 3");
      await assertFitForFingers(pupil);

      await pupil.press("Run");
      await pupil.stateIs("Finished");
      await pupil.press(/^One action back/);
      await pupil.territoryHas("on tile (0, 1), facing east, with 1 grain in its mouth");
      await assertFitForFingers(pupil);
    },
    { device: touchScreen(width, height) },
  );

  job(
    `on ${name}, the course's first exercise is failed, mended, solved and handed in`,
    async (pupil) => {
      await pupil.press(/^Breakfast/, /^Show hint 1/);
      await pupil.sees("Count the tiles");
      await show(pupil, "Program");
      await pupil.press("vor();", "vor();", "nimm();", "Check");
      await pupil.sees("0 of 1");
      await assertFitForFingers(pupil);
      await pupil.press("Watch this run");
      await pupil.sees("This is the expected result");
      await assertFitForFingers(pupil);
      await pupil.press("Edit the territory");

      await show(pupil, "Program");
      await pupil.press("nimm();", "Backspace", "Mend it");
      await pupil.sees("No mistakes");
      await pupil.press("Check");
      await pupil.sees("All correct!");
      await pupil.choose("File", "Hand in");
      await pupil.sees("It will hold: Breakfast.ham");
      await assertFitForFingers(pupil);
      const { bytes } = await pupil.download(() => pupil.answer("Kim"));
      assert.match(unzip(bytes)["Breakfast.ham"] ?? "", /vor\(\);\n {4}nimm\(\);\n {4}nimm\(\);\n\}/);
    },
    { device: touchScreen(width, height) },
  );
}

job(
  "fingers set a breakpoint, answer a question and step on",
  async (pupil) => {
    await pupil.begin('void main() {\n    int count = liesZahl("How many?");\n    vor();\n}\n');
    await pupil.hit(pupil.editor.locator(".cm-line").nth(2));
    await pupil.press("Set or clear a breakpoint", "Run");
    await pupil.page.getByLabel("How many?").fill("12");
    await assertFitForFingers(pupil);
    await pupil.press("OK");
    await pupil.stateIs("Breakpoint");
    await pupil.press("Variables");
    await pupil.sees("count = 12");
    // The key row comes and goes with the focus, and must not move the button from under the finger.
    await pupil.hit(pupil.editor.locator(".cm-line").nth(1));
    await pupil.press(/^One action forwards/);
    await pupil.territoryHas("on tile (0, 1)");
  },
  { device: touchScreen(768, 1024) },
);

job(
  "two fingers pinch and pan, and paint nothing although a tool is chosen",
  async (pupil) => {
    await pupil.begin("void main() { }", `12\n1\n>${" ".repeat(11)}\n0\n0\n`);
    await pupil.takeTool("Wall");
    const [middle, probe] = [await pupil.tile(0, 6), await pupil.tile(0, 10)];
    const fingers = (gap: number, shift = 0) => [-gap, gap].map((by) => ({ x: middle.x + by + shift, y: middle.y }));
    const columnUnderProbe = async () => {
      await pupil.page.mouse.move(probe.x, probe.y + Math.random());
      return Number(/column (\d+)/.exec((await pupil.page.locator(".facts").textContent()) ?? "")?.[1]);
    };
    await swipe(pupil, fingers(20), fingers(40), fingers(80));
    await until("it is four times as large", async () => (await columnUnderProbe()) === 7);
    await swipe(pupil, fingers(20, -80), fingers(20), fingers(20, 80));
    await until("it has moved", async () => (await columnUnderProbe()) < 7);
    assert.equal(await pupil.page.getByText(/^Row 0: /).count(), 0);
  },
  { device: touchScreen(1024, 768) },
);

job("typographic quotes become straight ones", async (pupil) => {
  await pupil.begin("");
  await pupil.editor.focus();
  for (const text of ["„", "a", "“"]) await pupil.page.keyboard.insertText(text);
  await pupil.codeHas('"a"');
});
