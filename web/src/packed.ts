// The large parts of the page lie in it deflated, each in an element of its own. `tools/bundle.ts` writes them.

import { type Bytes, decode, inflate } from "./bytes";
import { fromDense } from "./dense";

export type Part = "app" | "blocks" | "licences" | "wasm";

export function unpack(part: Part): Promise<Bytes> {
  return inflate(fromDense(document.getElementById(`hamster-${part}`)?.textContent ?? ""), Infinity);
}

export async function runScript(part: Part): Promise<void> {
  const script = Object.assign(document.createElement("script"), { text: decode(await unpack(part)) });
  document.head.append(script);
  script.remove();
}
