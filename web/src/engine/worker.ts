// The Worker. It gets the module, and then answers requests in their order.

import { Instance, Refusal } from "./instance";

export type ToWorker = { module: WebAssembly.Module } | { name: string; request: unknown };
export type FromWorker = { answer: unknown; memoryBytes: number } | { refusal: string } | { crash: string };

let instance: Promise<Instance>;

function reply(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer });
}

self.addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    instance = Instance.of(data.module);
    return;
  }
  try {
    const ready = await instance;
    const { answer, buffers } = ready.call(data.name, data.request);
    reply({ answer, memoryBytes: ready.memoryBytes }, buffers);
  } catch (error) {
    reply(error instanceof Refusal ? { refusal: error.message } : { crash: String(error) });
  }
});
