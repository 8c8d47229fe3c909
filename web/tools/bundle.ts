// Makes `dist` from `src` and the compiled WebAssembly, and writes the types of Rust's requests.

import { build, type BuildOptions } from "esbuild";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { toDense } from "../src/dense";
import { Instance } from "../src/engine/instance";
import type { Part } from "../src/packed";
import { licences } from "./licences";

const wasm = readFileSync(".build/hamster.wasm");
const instance = await Instance.of(await WebAssembly.compile(wasm));
writeFileSync("src/generated.ts", `// Written by web/build from the types in src/page.\n\n${instance.declarations()}`);

async function bundle(entry: string, constants: Record<string, unknown> = {}, globalName?: string) {
  const options = {
    entryPoints: [entry],
    bundle: true,
    globalName,
    minify: true,
    target: ["safari16.4", "chrome103", "firefox115"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    loader: { ".svg": "dataurl", ".png": "dataurl" },
    legalComments: "none",
    outdir: ".build",
    write: false,
    metafile: true,
  } satisfies BuildOptions;
  const { outputFiles, metafile } = await build(options);
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), style: output(".css"), inputs: Object.keys(metafile.inputs) };
}

/** Packing the module takes seconds, so each part is kept for as long as it stays the same. */
function packed(part: Part, content: string | Uint8Array): string {
  const [file, hash] = [`.build/packed-${part}.txt`, digest(content)];
  if (!existsSync(file) || !readFileSync(file, "utf8").startsWith(hash)) {
    writeFileSync(file, hash + toDense(deflateSync(content, { level: 9 })));
  }
  return `<script type="text/plain" id="hamster-${part}">${readFileSync(file, "utf8").slice(hash.length)}</script>`;
}

function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

function icon(side: number): Buffer {
  return readFileSync(`../assets/icon-${side}.png`);
}

const worker = await bundle("src/engine/worker.ts");
const blocks = await bundle("src/blocks/editor/main.ts", {}, "hamsterBlocks");
const app = await bundle("src/main.tsx", { WORKER_SOURCE: worker.script });
const body = [
  packed("wasm", wasm),
  packed("app", app.script),
  packed("blocks", blocks.script),
  packed("licences", licences([...app.inputs, ...blocks.inputs])),
  `<script id="hamster-script">${(await bundle("src/loader.ts")).script}</script>`,
];

function page(links: string): string {
  const favicon = `<link rel="icon" href="data:image/png;base64,${icon(48).toString("base64")}" />`;
  return readFileSync("src/index.html", "utf8")
    .replace("<!-- BODY -->", () => body.join("\n"))
    .replace("<!-- HEAD -->", () => `${favicon}${links}<style id="hamster-style">${app.style}</style>`);
}

const manifest = {
  name: "Hamster",
  start_url: "./",
  display: "standalone",
  background_color: "#f5f2ea",
  icons: [{ src: "icon.png", sizes: "256x256", type: "image/png" }],
};
const index = page(`<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon.png" />`);
const beside = {
  "manifest.json": JSON.stringify(manifest),
  "icon.png": icon(256),
};
const serviceWorker = await bundle("src/service-worker.ts", {
  VERSION: digest(index),
  SITE_FILES: ["./", ...Object.keys(beside)],
});

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const single = page("");
const files = { ...beside, "index.html": index, "service-worker.js": serviceWorker.script, "hamster.html": single };
for (const [name, content] of Object.entries(files)) writeFileSync(`dist/${name}`, content);
console.log(`web/dist/hamster.html: ${(Buffer.byteLength(single) / 1e6).toFixed(2)} MB`);
