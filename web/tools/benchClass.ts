// How long the teacher's desk takes to grade a class.

import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { zip } from "../tests/zip";

export const HAND_INS = 30;

const EXERCISE = "../programs/exercises/field";
const read = (path: string) => readFileSync(path, "utf8");

/** In turn: right, right in another way, wrong, unfinished, not compiling, and never ending. */
const PROGRAMS = [
  read(`${EXERCISE}/solution.ham`),
  read("../tests/course/field/right.ham"),
  read("../tests/course/field/wrong.ham"),
  read(`${EXERCISE}/start.ham`),
  "void main() { vor() }",
  "void main() { while (true) { linksUm(); } }",
];

async function give(page: Page, button: string, files: Record<string, string>): Promise<void> {
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await picker).setFiles({ name: "files.zip", mimeType: "", buffer: zip(files) });
}

/** Milliseconds from choosing Moodle's download until the feedback can be saved. */
export async function timeGrading(page: Page): Promise<number> {
  await page.getByRole("button", { name: "Teacher's desk" }).click();
  await give(
    page,
    "Open a zip",
    Object.fromEntries(readdirSync(EXERCISE).map((name) => [name, read(`${EXERCISE}/${name}`)])),
  );
  await page.getByRole("button", { name: "Grade", exact: true }).click();
  const handIn = (_: unknown, index: number) => [
    `Learner ${index}_${7000 + index}_assignsubmission_file/Field.ham`,
    PROGRAMS[index % PROGRAMS.length],
  ];
  const start = performance.now();
  await give(page, "Choose hand-ins", Object.fromEntries(Array.from({ length: HAND_INS }, handIn)));
  await page.getByRole("button", { name: "Feedback zip" }).waitFor({ timeout: 600_000 });
  return performance.now() - start;
}
