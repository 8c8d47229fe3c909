// The built site on a loopback server, and the browser that visits it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";

export const SINGLE_FILE = pathToFileURL(resolve("dist/hamster.html")).href;
/** Generous, so that a loaded machine fails no test. */
export const PATIENCE = 90_000;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

export interface Site {
  /** It lies in a folder, as on a school's web space. */
  url: string;
  /** Served in place of the built files, or beside them. */
  files: Map<string, string>;
  close(): void;
}

export async function serve(): Promise<Site> {
  const files = new Map<string, string>();
  const server = createServer((request, response) => {
    const name = /^\/school\/([\w.-]*)(\?|$)/.exec(request.url ?? "")?.[1]?.replace(/^$/, "index.html") ?? "missing";
    const content = files.get(name) ?? (existsSync(`dist/${name}`) ? readFileSync(`dist/${name}`) : null);
    response.writeHead(content === null ? 404 : 200, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/school/`, files, close };
}

export function programPath(name: string): string {
  return execFileSync("which", [name], { encoding: "utf8" }).trim();
}

export function launchChromium(): Promise<Browser> {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath: programPath("chromium"), args: ["--disable-gpu", ...quiet] });
}

/** Waits until `holds` gives something true, and gives that. */
export async function until<T>(what: string, holds: () => Promise<T> | T): Promise<NonNullable<T>> {
  for (const end = Date.now() + PATIENCE; Date.now() < end;) {
    const value = await holds();
    if (value) return value;
    await new Promise((wake) => setTimeout(wake, 100));
  }
  throw new Error(`waited in vain until ${what}`);
}
