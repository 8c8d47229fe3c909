// The page's size, its start, its speed beside the command line, the time that grading and Stop take, and its memory.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { launchChromium, SINGLE_FILE } from "../tests/site";
import { HAND_INS, timeGrading } from "./benchClass";

const ROUNDS = 5;
const TUNED = ["allocation", "arrays", "calls", "collections", "recursion"];
const HELD_OUT = ["calculator", "checkout", "ladder", "life"].map((name) => `library/${name}`);
const ACCIDENTS = {
  "an endless loop": "for (long i = 0; ; i++) { }",
  "a flood of output": 'for (long i = 0; ; i++) if (i % 100 == 0) System.out.println("flood " + i);',
  "a busy heap": "var kept = new int[2500][]; for (int i = 0; ; i++) kept[i % 2500] = new int[2000];",
};
const FULL_HEAP = "var all = new java.util.ArrayList<int[]>(); while (true) all.add(new int[2000]);";

const native = process.argv[2] ?? "../target/release/hamster";

async function median(measure: () => Promise<number> | number): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await measure());
  return Math.round(times.toSorted((one, other) => one - other)[ROUNDS >> 1] ?? NaN);
}

async function inFreshPage<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1366, height: 768 } });
  await page.goto(SINGLE_FILE);
  return work(page).finally(() => page.close());
}

/** Milliseconds: those of the run, and those since the page was opened. */
function timeRun(page: Page, program: string): Promise<{ run: number; sinceOpening: number }> {
  return page.evaluate(async (text) => {
    const start = performance.now();
    const { outcome } = await window.hamster.run({
      files: { "/a.ham": text },
      program: "/a.ham",
      maxSteps: 0,
      seed: 1,
    });
    if (outcome !== "finished") throw new Error(`the outcome is ${outcome}`);
    return { run: performance.now() - start, sinceOpening: performance.now() };
  }, program);
}

function timeNatively(path: string): number {
  const start = performance.now();
  execFileSync(native, ["run", path, "--json", "--max-steps", "0", "--seed", "1"]);
  return performance.now() - start;
}

async function play(page: Page, body: string): Promise<void> {
  await page.getByRole("button", { name: "New program" }).click();
  await page.locator("dialog .primary").click();
  await page.locator(".cm-content").fill(`void main() { ${body} }`);
  await page.locator(".toolbar .go").click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
}

/** From the click until the page says that it has stopped. */
async function timeStop(page: Page, body: string): Promise<number> {
  await play(page, body);
  await page.waitForTimeout(1500);
  return page.getByRole("button", { name: /^Stop/ }).evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    while (document.querySelector(".state")?.textContent !== "Stopped") await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

/** The most that the tab's process has ever held, as Linux tells it. */
async function peakMegabytes(browser: Browser, page: Page, body: string): Promise<number> {
  await play(page, body);
  await page.waitForTimeout(15_000);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  return Math.round((Math.max(...peaks) * 1024) / 1e6);
}

const browser = await launchChromium();
try {
  console.log(`size: ${(statSync("dist/hamster.html").size / 1e6).toFixed(2)} MB`);
  const first = await median(() =>
    inFreshPage(browser, async (page) => (await timeRun(page, "void main() { vor(); }")).sinceOpening),
  );
  console.log(`from opening to a first result: ${first} ms`);
  console.log(`grading ${HAND_INS} hand-ins: ${await median(() => inFreshPage(browser, timeGrading))} ms`);
  for (const name of [...TUNED, ...HELD_OUT]) {
    const path = `../benches/programs/${name}.ham`;
    const inPage = await inFreshPage(browser, (page) =>
      median(async () => (await timeRun(page, readFileSync(path, "utf8"))).run),
    );
    const natively = await median(() => timeNatively(path));
    console.log(`${name}: ${inPage} ms, natively ${natively} ms, ${(inPage / natively).toFixed(1)} times`);
  }
  for (const [name, body] of Object.entries(ACCIDENTS)) {
    console.log(`Stop in ${name}: ${await median(() => inFreshPage(browser, (page) => timeStop(page, body)))} ms`);
  }
  for (const [name, body] of Object.entries({ ...ACCIDENTS, "a full heap": FULL_HEAP })) {
    console.log(`memory in ${name}: ${await inFreshPage(browser, (page) => peakMegabytes(browser, page, body))} MB`);
  }
} finally {
  await browser.close();
}
