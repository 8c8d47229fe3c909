// `hamster.run`, which scripts in the page can call.

import { type Bytes, decode, encode } from "./bytes";
import { Engine } from "./engine/engine";
import type { Lang } from "./generated";
import { language } from "./preferences";

type Content = string | ArrayBuffer | ArrayBufferView;

export interface RunRequest {
  files: Record<string, Content>;
  program: string;
  territory?: string;
  input?: Content;
  seed?: number;
  maxActions?: number;
  /** 0 for no limit. */
  maxSteps?: number;
  lang?: Lang;
}

declare global {
  interface Window {
    hamster: { run(request: RunRequest): Promise<Record<string, unknown>> };
  }
}

/** An instance that has grown beyond this is not kept for the next run. */
const MOST_IDLE_BYTES = 64 << 20;

const engine = new Engine();
let queue: Promise<unknown> = Promise.resolve();

function bytesOf(content: Content): Bytes {
  if (typeof content === "string") return encode(content);
  if (!ArrayBuffer.isView(content)) return new Uint8Array(content);
  return new Uint8Array(content.buffer, content.byteOffset, content.byteLength).slice();
}

async function perform(request: RunRequest): Promise<Record<string, unknown>> {
  const json = await engine.call("run", {
    files: Object.fromEntries(Object.entries(request.files).map(([path, content]) => [path, bytesOf(content)])),
    program: request.program,
    territory: request.territory ?? null,
    input: bytesOf(request.input ?? ""),
    seed: request.seed ?? Math.floor(Math.random() * 1_000_000),
    max_actions: request.maxActions ?? null,
    max_steps: request.maxSteps ?? null,
    lang: request.lang ?? language.value,
  });
  if (engine.memoryBytes > MOST_IDLE_BYTES) engine.end();
  return JSON.parse(decode(json)) as Record<string, unknown>;
}

/** Gives the JSON of `hamster run`. Runs take turns, so that one that ends the Worker takes no other with it. */
export function run(request: RunRequest): Promise<Record<string, unknown>> {
  const result = queue.then(() => perform(request));
  queue = result.catch(() => undefined);
  return result;
}
