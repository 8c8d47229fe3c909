// A teacher at the desk, and a class to grade.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Locator } from "playwright-core";
import type { Pupil } from "./pupil";
import { zip } from "./zip";

export const RIGHT = "void main() {\n    while (vornFrei()) {\n        vor();\n    }\n    nimm();\n}\n";
export const TOO_FAR = "void main() {\n    vor();\n    vor();\n    vor();\n    nimm();\n}\n";

export const EXERCISE = {
  "exercise.toml": `# for 7b
format = 2
title = "The walk"
task = "Fetch **one** grain."
program = "Walk.ham"

[[case]]
territory = "open.ter"

[[case]]
name = "SECRET_CASE"
territory = "SECRET.ter"
hidden = true
`,
  "solution.ham": `// SECRET_SOLUTION\n${RIGHT}`,
  "open.ter": "4\n1\n>  *\n0\n2\n0\n",
  "SECRET.ter": "3\n1\n> *\n0\n4711\n0\n",
};

export function moodleDownload(programs: Record<string, string>): Buffer {
  const entry = ([name, program]: [string, string], index: number) => [
    `${name}_${7001 + index}_assignsubmission_file/Walk.ham`,
    program,
  ];
  return zip(Object.fromEntries(Object.entries(programs).map(entry)));
}

export async function give(teacher: Pupil, button: string, name: string, bytes: string | Buffer): Promise<void> {
  const picker = teacher.page.waitForEvent("filechooser");
  await teacher.press(button);
  await (await picker).setFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
}

export async function openDesk(teacher: Pupil, files?: Record<string, string>): Promise<void> {
  await teacher.press("Teacher's desk");
  if (!files) return;
  await give(teacher, "Open a zip …", "walk.zip", zip(files));
  await teacher.button("Grade").waitFor();
}

export function save(teacher: Pupil, button: string): Promise<{ name: string; bytes: Buffer }> {
  return teacher.download(() => teacher.press(button));
}

export function rowOf(teacher: Pupil, name: string): Locator {
  return teacher.page.getByRole("row").filter({ hasText: name });
}

/** What the command line prints in a folder with these files. */
export function commandLine(files: Record<string, string | Buffer>, ...words: string[]): string {
  const binary = process.env.HAMSTER ?? resolve("../target/debug/hamster");
  const folder = mkdtempSync(join(tmpdir(), "hamster-"));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const { error, stdout } = spawnSync(binary, [...words, "--lang", "en"], { cwd: folder, encoding: "utf8" });
    if (error) throw error;
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
