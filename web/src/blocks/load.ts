// Blockly lies packed in the page, and is unpacked only when the first blocks are opened.

import { decode, fromBase64, inflate } from "../bytes";

type Bundle = typeof import("./editor/main");

let loaded: Promise<Bundle> | undefined;

async function unpack(): Promise<Bundle> {
  const packed = fromBase64(document.getElementById("hamster-blocks")?.textContent ?? "");
  const script = Object.assign(document.createElement("script"), { text: decode(await inflate(packed, Infinity)) });
  document.head.append(script);
  script.remove();
  // `tools/bundle.ts` gives it this name.
  return (globalThis as unknown as { hamsterBlocks: Bundle }).hamsterBlocks;
}

export function loadBlockEditor(): Promise<Bundle> {
  return (loaded ??= unpack());
}
