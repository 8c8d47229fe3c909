// Accidents end cleanly, and the page goes on.

import assert from "node:assert/strict";
import { AT_THE_LIMIT, doublyNested, nested, RACE } from "./programs";
import { CORRIDOR, job, type Pupil, WALK } from "./pupil";
import { commandLine } from "./teacher";
import { zip } from "./zip";

function run({ page }: Pupil, program: string): Promise<Record<string, unknown>> {
  return page.evaluate((text) => window.hamster.run({ files: { "/a.ham": text }, program: "/a.ham" }), program);
}

job("hamster.run gives the JSON of the command line", async ({ page }) => {
  const files = {
    "/a/Walk.ham": WALK.replace("nimm();", 'schreib("" + liesZahl("?")); gib();'),
    "/a/Walk.ter": CORRIDOR,
  };
  const result = await page.evaluate((texts) => {
    const asBytes = Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]);
    return window.hamster.run({
      files: Object.fromEntries(asBytes),
      program: "/a/Walk.ham",
      input: "42\n",
      lang: "de",
    });
  }, files);
  assert.deepEqual([result.outcome, result.actions, result.written], ["exception", 3, ["42"]]);
  assert.match(JSON.stringify(result.exception), /"class":"MaulLeerException".*Maul.*"line":5/);
  const misuse = page.evaluate(() => window.hamster.run({ files: {}, program: "a", seed: 0.5 }));
  await assert.rejects(misuse, /invalid type: floating point/);
});

// The page has an inner loop of its own. A race ends alike only if both count every step alike.
job("a race ends as on the command line, at any limit on steps", async ({ page }) => {
  const files = { "a.ham": RACE };
  for (const maxSteps of [40_000, 333_333, 100_000_000]) {
    const request = { files: { "/a.ham": RACE }, program: "/a.ham", seed: 7, maxSteps };
    const here = await page.evaluate((sent) => window.hamster.run(sent), request);
    const there = JSON.parse(commandLine(files, "run", "a.ham", "--json", "--seed", "7", `--max-steps=${maxSteps}`));
    assert.match(there.stdout, /\d/);
    assert.deepEqual([here.outcome, here.stdout], [there.outcome, there.stdout]);
  }
});

job("long chains and deep nesting compile, and deeper programs get the usual message", async (pupil) => {
  for (const [name, program] of Object.entries(AT_THE_LIMIT)) {
    const { stdout, errors } = await run(pupil, program);
    assert.deepEqual([name, stdout, errors], [name, "7", []]);
  }
  for (const levels of [240, 330, 490, 5000]) {
    for (const [name, program] of Object.entries({ ...nested(levels), ...doublyNested(levels) })) {
      const { outcome, errors } = await run(pupil, program);
      const isRefused = outcome === "compile-error" && /nest/.test(JSON.stringify(errors));
      assert.ok(isRefused || (outcome === "finished" && levels < 5000), `${levels} ${name}`);
    }
  }
});

job("an endless loop and a flood of output can be stopped", async (pupil) => {
  await pupil.begin("void main() { for (long i = 0; ; i++) { } }");
  for (const body of ["", 'System.out.println("flood " + i);']) {
    await pupil.write(`void main() { for (long i = 0; ; i++) { ${body} } }`);
    await pupil.press("Run");
    await pupil.stateIs("Running");
    if (body) await pupil.sees("flood", ".line");
    await pupil.press(/^Stop/);
    await pupil.stateIs("Stopped");
  }
});

job("a full heap is the program's error, not the page's", async (pupil) => {
  const doubling = 'void main() { String text = "a"; while (true) text += text; }';
  const hoarding = "void main() { var all = new java.util.ArrayList<int[]>(); while (true) all.add(new int[2000]); }";
  await pupil.begin();
  for (const program of [doubling, hoarding]) {
    assert.match(JSON.stringify((await run(pupil, program)).exception), /OutOfMemoryError/);
    await pupil.write(program);
    await pupil.press("Run");
    await pupil.atFullSpeed();
    await pupil.stateIs("Error");
    await pupil.sees(/memory/i, ".banner");
    await pupil.press("Edit the territory");
  }
  assert.equal(await pupil.page.locator(".notice").count(), 0);
});

job("Stop ends a Worker that no longer answers", async (pupil) => {
  await pupil.begin("void main() { while (true) linksUm(); }");
  await pupil.press("Run");
  await pupil.stateIs("Running");
  await pupil.page.workers()[0]?.evaluate(() => void (self.postMessage = () => {}));
  await pupil.press(/^Stop/);
  await pupil.page.locator(".player").waitFor({ state: "detached" });
  await pupil.codeHas("linksUm");
});

job("a check that would take hours can be broken off", async (pupil) => {
  const task = 'format = 1\nprogram = "Slow.ham"\nmax_steps = 900_000_000_000\n';
  await pupil.load({
    "slow.zip": zip({ "exercise.toml": task, "solution.ham": WALK, "Slow.ham": "", "a.ter": CORRIDOR }),
  });
  await pupil.write("void main() { for (long i = 0; ; i++) { } }");
  await pupil.press("Check", "Break it off");
  await pupil.sees("The simulator had to start again");
  await pupil.write(WALK);
  await pupil.press("Check");
  await pupil.sees("All correct!");
});
