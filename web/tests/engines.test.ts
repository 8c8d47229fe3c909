// A shorter round in the other two engines.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { type Driver, firefox, webkit } from "./drivers";
import { AT_THE_LIMIT, nested } from "./programs";
import { serve, SINGLE_FILE, until } from "./site";

async function round(driver: Driver, url: string, picture: string): Promise<void> {
  const sees = (selector: string, text = "") =>
    until(`${selector} shows ${text}`, () =>
      driver.evaluate(`document.querySelector('${selector}')?.textContent.includes(${JSON.stringify(text)})`),
    );
  const click = async (selector: string) => {
    await sees(selector);
    await driver.click(selector);
  };
  await driver.open(url);
  await click(".start-page .primary");
  await click("dialog .primary");
  await until("the editor has the focus", () => driver.evaluate("!!document.activeElement.closest('.cm-content')"));
  await driver.type("vor(); gib();");
  await click(".toolbar .go");
  await sees(".banner", "mouth");
  await sees(".stage ul", "on tile (0, 1)");
  writeFileSync(picture, await driver.screenshot());
  // From an error, the first step back is to the last action that worked.
  await click('[aria-label^="One action back"]');
  await sees(".state", "Paused");
  await click('[aria-label^="One action back"]');
  await sees(".stage ul", "on tile (0, 0)");
  await driver.evaluate("(window.isOld = true, setTimeout(() => location.reload()))");
  await until("it has loaded again", () => driver.evaluate("!window.isOld").catch(() => false));
  await sees(".cm-content", "vor(); gib();");
}

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  test(`${name} writes, runs, steps back and keeps a program, from the site and from the file`, async () => {
    const driver = await launch();
    const site = await serve();
    const run = async (text: string) => {
      const request = JSON.stringify({ files: { "/a.ham": text }, program: "/a.ham" });
      return (await driver.evaluate(`hamster.run(${request})`)) as Record<string, unknown>;
    };
    try {
      for (const url of [site.url, SINGLE_FILE]) await round(driver, url, `.build/${name}.png`);
      for (const [kind, program] of Object.entries(AT_THE_LIMIT)) assert.equal((await run(program)).stdout, "7", kind);
      for (const program of Object.values(nested(5000))) assert.equal((await run(program)).outcome, "compile-error");
    } finally {
      site.close();
      await driver.close();
    }
  });
}
