// Rust in a Worker, which starts when it is needed, and again after it has ended.

import type { Routes } from "../generated";
import { unpack } from "../packed";
import type { FromWorker, ToWorker } from "./worker";

/** The Worker has ended, and its state is gone. */
export class Crash extends Error {}

interface Waiting {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

let compiled: Promise<WebAssembly.Module> | undefined;
let workerUrl: string | undefined;

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack("wasm"));
}

export class Engine {
  /** The size of the instance's memory at its last answer. */
  memoryBytes = 0;
  private worker: Worker | undefined;
  private readonly waiting: Waiting[] = [];

  /** Rejects with a `Crash` if the Worker ends first. */
  async call<Name extends keyof Routes>(name: Name, request: Routes[Name]["request"]): Promise<Routes[Name]["answer"]> {
    const module = await (compiled ??= compile());
    const worker = (this.worker ??= this.start(module));
    worker.postMessage({ name, request } satisfies ToWorker);
    return new Promise<unknown>((resolve, reject) => this.waiting.push({ resolve, reject })) as Promise<
      Routes[Name]["answer"]
    >;
  }

  /** Ends the Worker whatever it is doing, and frees its memory. */
  end(reason = "ended"): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.memoryBytes = 0;
    for (const each of this.waiting.splice(0)) each.reject(new Crash(reason));
  }

  private start(module: WebAssembly.Module): Worker {
    // A classic Worker from a Blob is the only kind that every browser starts from a local file.
    workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.worker) this.hear(data);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker === this.worker) this.end(event.message || "the Worker could not start");
    });
    worker.postMessage({ module } satisfies ToWorker);
    return worker;
  }

  private hear(message: FromWorker): void {
    if ("crash" in message) {
      this.end(message.crash);
    } else if ("refusal" in message) {
      this.waiting.shift()?.reject(new TypeError(message.refusal));
    } else {
      this.memoryBytes = message.memoryBytes;
      this.waiting.shift()?.resolve(message.answer);
    }
  }
}

/** Does one job in a Worker of its own, whose memory is freed afterwards. */
export async function callOnce<Name extends keyof Routes>(
  name: Name,
  request: Routes[Name]["request"],
): Promise<Routes[Name]["answer"]> {
  const engine = new Engine();
  try {
    return await engine.call(name, request);
  } finally {
    engine.end();
  }
}
