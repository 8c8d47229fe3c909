// A pupil at the page in Chromium, who finds things by their labels.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import type { Browser, BrowserContextOptions, FrameLocator, Locator, Page } from "playwright-core";
import { launchChromium, PATIENCE, serve, type Site, until } from "./site";

export const LAPTOP: BrowserContextOptions = { viewport: { width: 1366, height: 768 } };

export function touchScreen(width: number, height: number): BrowserContextOptions {
  return { viewport: { width, height }, hasTouch: true, isMobile: true };
}

/** Four tiles in a row, with two grains on the last. */
export const CORRIDOR = "4\n1\n>  *\n0\n2\n0\n";
export const WALK = "void main() {\n    while (vornFrei()) {\n        vor();\n    }\n    nimm();\n}\n";

export class Pupil {
  constructor(
    readonly page: Page,
    readonly hasTouch = false,
    readonly root: Page | FrameLocator = page,
  ) {}

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true }).first();
  }

  async hit(target: Locator): Promise<void> {
    await (this.hasTouch ? target.tap() : target.click());
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      // Behind an open dialog, a button of the same name cannot be reached.
      const inDialog = this.root.locator("dialog[open]").getByRole("button", { name, exact: true });
      await this.hit((await inDialog.count()) > 0 ? inDialog.first() : this.button(name));
    }
  }

  /** A tool is armed only once the Worker has answered. */
  async takeTool(name: string): Promise<void> {
    await this.press(name);
    await this.root.getByRole("button", { name, exact: true, pressed: true }).waitFor();
  }

  async choose(menu: string, entry: string): Promise<void> {
    await this.press(menu);
    await this.hit(this.root.getByRole("menu").getByText(entry, { exact: true }));
  }

  /** Gives the dialog's name field this text, or leaves it, and confirms. */
  async answer(name?: string): Promise<void> {
    const dialog = this.root.locator("dialog.dialog");
    if (name !== undefined) await dialog.getByRole("textbox").fill(name);
    await this.hit(dialog.locator(".primary"));
    await dialog.waitFor({ state: "detached" });
  }

  async sees(text: string | RegExp, within = "body"): Promise<void> {
    await this.root.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** In the territory's text form. */
  async territoryHas(text: string): Promise<void> {
    await this.root.getByRole("listitem").filter({ hasText: text }).first().waitFor({ state: "attached" });
  }

  get editor(): Locator {
    return this.root.locator(".cm-content");
  }

  async code(): Promise<string> {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async codeHas(text: string): Promise<void> {
    await until(`the editor has ${text}`, async () => (await this.code()).includes(text));
  }

  async write(text: string): Promise<void> {
    await this.editor.focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  /** Through the file picker. */
  async load(files: Record<string, string | Buffer>): Promise<void> {
    const picker = this.page.waitForEvent("filechooser");
    await this.choose("File", "Load files or a zip …");
    const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) }));
    await (await picker).setFiles(chosen);
  }

  /** Opens this program as `Walk.ham`. */
  async begin(program = WALK, territory = CORRIDOR): Promise<void> {
    await this.load({ "Walk.ham": program, "Walk.ter": territory });
    await this.editor.waitFor();
  }

  async atFullSpeed(): Promise<void> {
    await this.root.getByRole("slider", { name: "Speed" }).press("End");
  }

  async stateIs(state: string): Promise<void> {
    await this.sees(state, ".state");
  }

  async download(cause: () => Promise<void>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** The same page in a new tab, which shares this one's storage. */
  async newTab(url = this.page.url()): Promise<Pupil> {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Pupil(page, this.hasTouch);
  }

  /** Where a tile is on the screen, in a territory that is shown whole. */
  async tile(row: number, column: number): Promise<{ x: number; y: number }> {
    const find = (canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, width || 1, height || 1).data ?? [];
      // The colour of the grid's edge.
      const edge = Array.from({ length: width * height }, (_, at) => at).filter(
        (at) => pixels[at * 4] === 0x6f && pixels[at * 4 + 1] === 0x3a && pixels[at * 4 + 2] === 0x2b,
      );
      const [first, last, { x, y }] = [edge[0], edge.at(-1), canvas.getBoundingClientRect()];
      if (first === undefined || last === undefined) return null;
      return { left: x + (first % width), top: y + first / width, width: (last % width) - (first % width) };
    };
    const { left, top, width } = await until("it is painted", () => this.root.locator(".ground canvas").evaluate(find));
    const columns = Number(/columns: (\d+)/.exec((await this.root.getByText(/^Rows: /).textContent()) ?? "")?.[1]);
    return { x: left + ((column + 0.5) * width) / columns, y: top + ((row + 0.5) * width) / columns };
  }
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

interface Setting {
  device?: BrowserContextOptions;
  /** Runs in each page before its own script. */
  prepare?: () => void;
}

/** A test with a site and a browser profile of its own. It fails on an uncaught error, or a request to elsewhere. */
export function job(name: string, work: (pupil: Pupil, site: Site) => Promise<void>, setting: Setting = {}): void {
  test(name, async () => {
    const { device = LAPTOP, prepare } = setting;
    const site = await serve();
    const context = await (await (browser ??= launchChromium())).newContext({ locale: "en-GB", ...device });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? PATIENCE));
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      const url = request.url();
      if (/^(https?|wss?):/.test(url) && !url.startsWith(site.url)) faults.push(`a request to ${url}`);
    });
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    try {
      await page.goto(site.url);
      await work(new Pupil(page, device.hasTouch), site);
      assert.deepEqual(faults, []);
    } catch (error) {
      await context
        .pages()
        .at(-1)
        ?.screenshot({ path: `.build/failed/${name.replace(/\W+/g, "-")}.png` });
      throw faults.length > 0 ? new Error(faults.join("\n"), { cause: error }) : error;
    } finally {
      await context.close();
      site.close();
    }
  });
}
