// What a run shows of its inside.

import assert from "node:assert/strict";
import { job, touchScreen } from "./pupil";

job("a loop without its step is named at once", async (pupil) => {
  await pupil.begin("void main() {\n    while (vornFrei()) {\n    }\n}\n");
  await pupil.press("Run");
  await pupil.sees(/can never end/, ".banner");
  await pupil.sees("while", ".cm-line.has-failed");
});

job("the search finds a race, which plays by one click", async (pupil) => {
  await pupil.begin(`/*object-oriented program*/int count;
void main() {
    new Thread(() -> count++, "<b>").start();
    count++;
}`);
  await pupil.press("Run", "Threads", "Search for faults", /^Data race in lines/);
  await pupil.stateIs("Paused");
  await pupil.sees(/<b> (reads|writes) in Walk.ham, line 3/, ".banner");
  await pupil.sees("count++", ".cm-line.is-running");
});

job("the trace table leads back and is saved, and outputs are jumped to", async (pupil) => {
  await pupil.begin('void main() {\n    int n = 7;\n    schreib("a");\n    n *= 6;\n    schreib("b");\n}\n');
  await pupil.press("Run", "Table");
  await pupil.sees("42", ".trace");
  await pupil.press("Save as CSV …");
  assert.match((await pupil.download(() => pupil.answer())).bytes.toString(), /4;"n \*= 6;";42/);
  await pupil.hit(pupil.page.getByRole("cell", { name: "int n = 7;" }));
  await pupil.sees("has not written anything");
  await pupil.press(/^To the next output/, "Variables");
  await pupil.sees("a", ".line.said");
  await pupil.sees("n = 7", ".variables");
});

job(
  "a tap on a hamster shows its variables and its object",
  async (pupil) => {
    await pupil.begin(`/*object-oriented program*/void main() {
    Hamster paul = new Hamster(0, 2, Hamster.WEST, 5);
    Hamster alias = paul;
}`);
    await pupil.press("Run");
    await pupil.stateIs("Finished");
    const { x, y } = await pupil.tile(0, 2);
    await pupil.page.touchscreen.tap(x, y);
    await pupil.sees("alias, paul", ".variables");
    await pupil.sees(":Hamster", ".figure");
  },
  { device: touchScreen(1180, 820) },
);
