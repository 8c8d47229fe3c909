// Diagrams beside Java, and picture programs in place of their text.

import assert from "node:assert/strict";
import { CORRIDOR, job, type Pupil } from "./pupil";

const marks = ({ page }: Pupil) => page.locator(".figure .marks rect");

job("the Struktogramm takes a breakpoint, marks the running block, and is saved", async (pupil) => {
  await pupil.begin('void main() {\n    vor();\n    schreib("<img src=x>");\n}\n');
  await pupil.press("Diagram", 'schreib("<img src=x>")');
  await marks(pupil).waitFor();
  await pupil.press("Run");
  await pupil.stateIs("Breakpoint");
  await marks(pupil).nth(1).waitFor();
  const [part, mark] = [pupil.button('schreib("<img src=x>")'), pupil.page.locator(".figure .focus")];
  assert.deepEqual(await mark.boundingBox(), await part.boundingBox());
  assert.equal(await pupil.page.locator(".figure img").count(), 0);

  await pupil.press("Classes");
  await pupil.sees("main(): void", ".figure");
  await pupil.hit(pupil.page.locator(".diagram-pane").getByRole("button", { name: "Save as a picture …" }));
  const { name, bytes } = await pupil.download(() => pupil.answer());
  assert.deepEqual([name, bytes.subarray(1, 4).toString()], ["Walk.png", "PNG"]);
});

job("an automaton is shown and run as a picture, and a broken one shows no XML", async (pupil) => {
  const label = `<input><booleanObject name="vornFrei" positioning="0"/></input><output><voidObject name="vor"/></output>`;
  const automaton = `<?xml version="1.0"?><FSM><startState name="z0"/><numberingOfStates int="1"/><typeOfFsm>false</typeOfFsm>
    <state name="z0" initial="true" final="true" x="90" y="90"><transition fromState="z0" toState="z0">
    <descriptions><description>${label}</description></descriptions></transition></state></FSM>`;
  await pupil.load({ "Walk.ham": automaton, "Walk.ter": CORRIDOR });
  await pupil.press("vornFrei / vor", "Run");
  await pupil.stateIs("Breakpoint");
  await pupil.press("vornFrei / vor", "Continue");
  await pupil.territoryHas("on tile (0, 3)");

  await pupil.load({ "Cut.ham": automaton.slice(0, 200) });
  await pupil.sees("This program cannot be drawn.");
  assert.doesNotMatch(await pupil.page.locator("#app").innerText(), /<FSM|startState/);
});
