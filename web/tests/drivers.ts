// The little that the short round needs of Firefox and WebKit.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import puppeteer from "puppeteer-core";
import { PATIENCE, programPath, until } from "./site";

export interface Driver {
  open(url: string): Promise<unknown>;
  /** `expression` may give a promise. */
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Into what has the focus. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: programPath("firefox-esr"),
    timeout: PATIENCE,
    defaultViewport: { width: 1200, height: 740 },
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
    },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: PATIENCE }),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function end(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, "exit");
}

export async function webkit(): Promise<Driver> {
  const screen = spawn("Xvfb", ["-displayfd", "3", "-nolisten", "tcp"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [number] = (await once(screen.stdio[3] as Readable, "data")) as [Buffer];
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "hamster-"))];
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${number.toString().trim()}`, LANG: "en_US.UTF-8" };
  const server = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const stop = async () => {
    await end(server);
    await end(screen);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const ask = async <T>(method: string, path: string, body?: unknown): Promise<T> => {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(2 * PATIENCE) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await until("WebKit's driver listens", () => ask("GET", "/status").catch(() => null));
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE } } };
    const session = `/session/${(await ask<{ sessionId: string }>("POST", "/session", { capabilities })).sessionId}`;
    const post = <T>(path: string, body: unknown) => ask<T>("POST", session + path, body);
    const keys = (text: string) => [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return {
      open: (url) => post("/url", { url }),
      evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
      click: async (value) => {
        const element = await post<Record<string, string>>("/element", { using: "css selector", value });
        return post(`/element/${Object.values(element)[0]}/click`, {});
      },
      type: (text) => post("/actions", { actions: [{ type: "key", id: "keyboard", actions: keys(text) }] }),
      screenshot: async () => Buffer.from(await ask<string>("GET", `${session}/screenshot`), "base64"),
      close: () => ask("DELETE", session).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
