// The block editor, with fingers alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { firefox, webkit } from "./drivers";
import { CORRIDOR, job, type Pupil, touchScreen } from "./pupil";
import { SINGLE_FILE, until } from "./site";

type Point = { x: number; y: number };

const TABLET = { device: touchScreen(1180, 820) };

class Builder {
  constructor(private readonly pupil: Pupil) {}

  offered(word: string): Locator {
    return this.pupil.page.locator(".blocklyFlyout text").getByText(word, { exact: true }).first();
  }

  /** The word on a block of the program. */
  placed(word: string, index = 0): Locator {
    return this.pupil.page.locator(".blocklySvg text").getByText(word, { exact: true }).nth(index);
  }

  /** The top left corner of the block that has this word, or a point counted from there. */
  async corner(word: Locator, right = 0, down = 0): Promise<Point> {
    const { x, y } = await word.evaluate((text) => {
      const block = text.closest<SVGGElement>("g[data-id]");
      const { e, f } = block?.getScreenCTM() ?? new DOMMatrix();
      return { x: e, y: f };
    });
    return { x: x + right, y: y + down };
  }

  async slide(...points: Point[]): Promise<void> {
    const device = await this.pupil.page.context().newCDPSession(this.pupil.page);
    for (const [index, point] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
      // A browser merges the moves of one frame.
      await this.pupil.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    // A finger that is lifted in motion flings, and Chromium then swallows the next tap.
    await this.pupil.page.waitForTimeout(200);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** So that the block's corner comes to lie at `to`. */
  async drag(word: Locator, to: Point): Promise<void> {
    const [from, end] = [await this.corner(word, 16, 12), { x: to.x + 16, y: to.y + 12 }];
    await this.slide(from, { x: from.x + 40, y: from.y }, { x: end.x + 5, y: end.y }, end);
  }

  async take(word: string, to: () => Promise<Point>): Promise<void> {
    const palette = await this.pupil.page.locator(".blocklyFlyoutBackground").boundingBox();
    assert.ok(palette);
    const [x, y] = [palette.x + 3, palette.y + palette.height / 2];
    await until(`${word} is in reach`, async () => {
      const distance = (await this.corner(this.offered(word))).y - y;
      if (Math.abs(distance) < palette.height / 2 - 40 || (distance < 0 && distance > -palette.height / 2)) return true;
      await this.slide({ x, y }, { x, y: y - Math.sign(distance) * 30 }, { x, y: y - Math.sign(distance) * 150 });
      return false;
    });
    await this.drag(this.offered(word), await to());
  }

  /** Without its white space. */
  async javaIs(expected: string): Promise<void> {
    await until(
      `the Java is ${expected}`,
      async () => (await this.pupil.code()).replace(/\s+/g, " ").trim() === expected,
    );
  }

  async file(name: string): Promise<string> {
    const download = () => this.pupil.choose("More for the program", "Download");
    const { name: given, bytes } = await this.pupil.download(download);
    assert.equal(given, name);
    return bytes.toString();
  }
}

const block = (name: string, inner = "", type = "VOID") =>
  `<RENDERABLE NAME="${name}" TYPE="${type}">${inner}</RENDERABLE>`;
const stack = (...names: string[]): string =>
  names.reduceRight((below, name) => block(name, below && `<NEXT>${below}</NEXT>`), "");
const method = (name: string, body: string, loose = "", flags = 'TYPE="VOID" OPENED="T" SELECTED="T"') =>
  `<METHOD NAME="${name}" ${flags}><ROOTELEMENT>${body}</ROOTELEMENT>${loose}</METHOD>`;
const file = (...methods: string[]) => `<?xml version="1.0" ?><SCRATCHPROGRAM>${methods.join("")}</SCRATCHPROGRAM>`;

job(
  "a block program is built and run by touch, is there after a reload, and goes on in Java",
  async (pupil) => {
    const builder = new Builder(pupil);
    await pupil.load({ "Walk.ter": CORRIDOR });
    await pupil.territoryHas("2 grains");
    assert.equal(await pupil.page.evaluate(() => "hamsterBlocks" in globalThis), false);
    await pupil.press("New", /^Blocks/);
    await pupil.answer();
    await builder.javaIs("void main() { }");
    await builder.take("nimm", () => builder.corner(builder.placed("main"), 0, 44));
    await builder.javaIs("void main() { nimm(); }");
    await builder.take("while", () => builder.corner(builder.placed("main"), 0, 44));
    await builder.javaIs("void main() { while (true) { } // The blocks after this are never reached. }");
    await builder.take("vornFrei", () => builder.corner(builder.placed("while"), 60, 8));
    await builder.take("vor", () => builder.corner(builder.placed("while"), 16, 50));
    await builder.javaIs("void main() { while (vornFrei()) { vor(); } nimm(); }");

    await pupil.hit(pupil.page.locator(".cm-lineNumbers").getByText("5", { exact: true }));
    await pupil.page.locator(".block-holder .breakpoint").waitFor();
    await builder.take("gib", () => builder.corner(builder.placed("vor"), 0, 44));
    await builder.javaIs("void main() { while (vornFrei()) { vor(); gib(); } nimm(); }");
    await pupil.press("Run");
    await pupil.page.locator(".block-holder .has-failed").getByText("gib").waitFor();
    await builder.drag(builder.placed("gib"), await builder.corner(builder.offered("vor")));
    await builder.javaIs("void main() { while (vornFrei()) { vor(); } nimm(); }");
    await pupil.press("Run");
    await pupil.stateIs("Breakpoint");
    assert.equal(await pupil.page.locator(".block-holder .is-running").textContent(), "nimm");
    await pupil.press("Continue");
    await pupil.territoryHas("on tile (0, 3), facing east, with 1 grain in its mouth");

    await pupil.page.reload();
    await builder.placed("vornFrei").waitFor();
    await pupil.press("Go on in Java");
    await pupil.button("Walk_Java.ham").waitFor();
    await builder.javaIs("void main() { while (vornFrei()) { vor(); } nimm(); }");
  },
  TABLET,
);

job(
  "a file keeps all it held through renaming, deleting and undo",
  async (pupil) => {
    const builder = new Builder(pupil);
    const loose = `<RENDERSTACK TOP="-7" LEFT="90000">${stack("gib", "fehlt")}</RENDERSTACK><RENDERSTACK TOP="61" LEFT="170">${block("nicht", "", "BOOLEAN")}</RENDERSTACK>`;
    const unused = method("leer", "", "", 'TYPE="BOOLEAN" OPENED="F" SELECTED="F"');
    const withName = (name: string, ...more: string[]) =>
      file(method(name, stack("vor"), loose, 'TYPE="VOID" OPENED="F"'), method("main", stack(name)), ...more);
    await pupil.load({ "Walk.ham": withName("gr&#246;sser", unused), "Walk.ter": CORRIDOR });
    await pupil.hit(builder.placed("grösser"));
    await pupil.press("Delete");
    await pupil.sees("It is still in use.");
    await pupil.page.getByRole("textbox", { name: "Name" }).fill("vor");
    await pupil.press("Rename");
    await pupil.sees(/vor/, ".objection");
    await pupil.answer("geh()");
    await pupil.codeHas("void geh()");
    assert.equal(await builder.file("Walk.ham"), withName("geh", unused));

    await pupil.press("Shrink the blocks", "Shrink the blocks", "Shrink the blocks");
    await pupil.hit(builder.placed("leer"));
    await pupil.press("Delete");
    await builder.javaIs("void main() { geh(); } void geh() { vor(); }");
    assert.equal(await builder.file("Walk.ham"), withName("geh"));
    await pupil.press("Undo", "Undo");
    await until("the name is back", async () => !(await pupil.code()).includes("geh"));
    assert.equal(await builder.file("Walk.ham"), withName("gr&#246;sser", unused));
  },
  TABLET,
);

job(
  "an exercise of the course is solved with blocks, and the next one opens with them",
  async (pupil) => {
    const builder = new Builder(pupil);
    await pupil.press(/^Round the corner/, "Blocks");
    await builder.placed("vor", 1).waitFor();
    await pupil.press("New method");
    await pupil.answer("rechtsUm");
    const add = async (word: string, below: Locator, calls: number) => {
      await builder.take(word, () => builder.corner(below, 0, 44));
      await until(`${word} is added`, async () => (await pupil.code()).split("();").length === calls + 1);
    };
    for (const calls of [3, 4, 5]) await add("linksUm", builder.placed("rechtsUm"), calls);
    // Each goes in above those before it.
    for (const [index, word] of ["nimm", "vor", "linksUm", "vor", "vor", "rechtsUm"].entries()) {
      await add(word, builder.placed("vor", 1), 6 + index);
    }
    await pupil.press("Check");
    await pupil.sees("All correct!");
    await pupil.press(/^Next: /);
    await builder.placed("springe").waitFor();
    await pupil.press("Java");
    await pupil.codeHas("// Up, across, down.");
  },
  TABLET,
);

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`in ${name}, the single file unpacks the block editor and saves a new method`, async () => {
    const driver = await launch();
    const sees = (selector: string, text = "") =>
      until(`${selector} shows ${text}`, () =>
        driver.evaluate(`document.querySelector('${selector}')?.textContent.includes('${text}')`),
      );
    const click = (selector: string) => sees(selector).then(() => driver.click(selector));
    try {
      await driver.open(SINGLE_FILE);
      await click(".start-page .primary");
      await click("dialog .kinds button");
      await click("dialog .primary");
      await sees(".blocklyFlyout", "linksUm");
      await click(".block-pane .bar .solid");
      await click("dialog input");
      await driver.type("kehrt");
      await click("dialog .primary");
      await sees(".block-java", "void kehrt()");
    } finally {
      await driver.close();
    }
  });
}
