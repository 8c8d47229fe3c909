// The licences of the libraries in the page, which must go wherever it goes.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

function cargo(...words: string[]): string {
  return execFileSync("cargo", [...words, "--locked", "--quiet"], { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Name and folder. */
function crates(): [string, string][] {
  const target = "wasm32-unknown-unknown";
  const tree = cargo("tree", "-phamster-wasm", `--target=${target}`, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${target}`)) as {
    packages: { name: string; version: string; manifest_path: string }[];
  };
  const used = packages.filter(({ name, version }) => linked.has(`${name} v${version}`));
  return used.map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/** `inputs` are the files that the bundler read. A text that several libraries share stands once. */
export function licences(inputs: string[]): string {
  const names = new Set(inputs.flatMap((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const libraries = [...crates(), ...Array.from(names, (name): [string, string] => [name, join("node_modules", name)])];
  const usersOfText = new Map<string, string[]>();
  for (const [name, folder] of libraries) {
    const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
    const all = files.map((file) => file.name).filter((file) => /^(licen[cs]e|copying)/i.test(file));
    // Where MIT is offered beside Apache, it is chosen.
    const chosen = all.some((file) => /mit/i.test(file)) ? all.filter((file) => !/apache/i.test(file)) : all;
    // Blockly's package names its licence, but lacks the text.
    const paths = name === "blockly" ? ["tools/blockly-licence.txt"] : chosen.map((file) => join(folder, file));
    for (const path of paths) {
      const text = readFileSync(path, "utf8").trim();
      usersOfText.set(text, [...(usersOfText.get(text) ?? []), name]);
    }
  }
  return Array.from(usersOfText, ([text, users]) => `== ${users.join(", ")} ==\n\n${text}\n`).join("\n");
}
