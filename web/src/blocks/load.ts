// Blockly lies packed in the page, and is unpacked only when the first blocks are opened.

import { runScript } from "../packed";

type Bundle = typeof import("./editor/main");

let loaded: Promise<Bundle> | undefined;

async function unpack(): Promise<Bundle> {
  await runScript("blocks");
  // `tools/bundle.ts` gives it this name.
  return (globalThis as unknown as { hamsterBlocks: Bundle }).hamsterBlocks;
}

export function loadBlockEditor(): Promise<Bundle> {
  return (loaded ??= unpack());
}
