// A teacher's jobs, from nothing to the feedback zip.

import assert from "node:assert/strict";
import { job } from "./pupil";
import { until } from "./site";
import { commandLine, EXERCISE, give, moodleDownload, openDesk, RIGHT, rowOf, save, TOO_FAR } from "./teacher";
import { unzip, zip } from "./zip";

const CLASS = moodleDownload({ "Anna Albers": RIGHT, "Dana Dietz": TOO_FAR, "Hanna Huber": "void main() { vor() }" });
const ROSTER = `Identifier,Full name,Grade,Maximum Grade,Feedback comments
Participant 7001,Anna Albers,,10.00,
Participant 7002,Dana Dietz,,10.00,
Participant 7003,Hanna Huber,,10.00,
Participant 7004,Lea Lang,,10.00,
`;

job("a teacher goes from nothing to the feedback zip", async (teacher) => {
  const { page } = teacher;
  await openDesk(teacher);
  await teacher.press("New exercise …");
  await teacher.answer("Walk");
  await teacher.sees(/empty program/i, ".desk-verdict");
  await page.getByLabel("Task", { exact: true }).fill("Fetch the grain at the wall.");

  const firstCase = page.getByRole("region", { name: "Case 1" });
  await teacher.hit(firstCase.getByRole("button", { name: "Draw" }));
  await teacher.hit(page.locator("dialog[open]").getByRole("button", { name: /^Grain/ }));
  await page.getByRole("button", { name: /^Grain/, pressed: true }).waitFor();
  const { x, y } = await teacher.tile(1, 6);
  await page.mouse.click(x, y);
  await teacher.press("Done");
  await page.getByRole("textbox", { name: "Model solution" }).fill(RIGHT.replace("nimm();", 'nimm(); schreib("1");'));
  await teacher.sees("Numbers in the output", ".desk-verdict");
  await teacher.press("Accept");
  await firstCase.getByText("Output", { exact: true }).waitFor();
  await firstCase.getByLabel("Points").fill("2,5");
  await firstCase.getByText("Variations", { exact: true }).click();
  await firstCase.getByLabel("More columns").fill("9-1");
  await page.keyboard.press("Tab");
  await teacher.sees("is not a range");
  await firstCase.getByLabel("More columns").fill("1-4");
  await page.keyboard.press("Tab");
  await teacher.sees("The solution passes. Points: 2.5");

  await page.reload();
  await teacher.press("Grade");
  const right = RIGHT.replace("nimm();", 'nimm(); schreib("Grains: 1");');
  await give(teacher, "Choose hand-ins …", "7b.zip", moodleDownload({ "Anna Albers": right, "Dana Dietz": RIGHT }));
  const feedback = unzip((await save(teacher, "Feedback zip")).bytes);
  assert.match(feedback["Anna Albers_7001_assignsubmission_file/feedback.html"] ?? "", />2\.5 \/ 2\.5</);
  assert.match(feedback["Dana Dietz_7002_assignsubmission_file/feedback.html"] ?? "", />0 \/ 2\.5</);
});

job("the page and the command line give the same JSON, from the folder that the page saves", async (teacher) => {
  await openDesk(teacher, EXERCISE);
  await teacher.page.getByText("Judging").click();
  await teacher.page.getByLabel("Title").fill("The long walk");
  await teacher.page.getByLabel("Grades").fill("A: 90, F: 0");
  // Straight from the field, whose text has not reached the file yet.
  const folder = unzip((await save(teacher, "Save with the solution")).bytes);
  await teacher.press("Grade");
  await give(teacher, "Choose hand-ins …", "7b.zip", CLASS);
  const inPage: unknown = JSON.parse((await save(teacher, "JSON")).bytes.toString());
  assert.match(folder["walk/exercise.toml"] ?? "", /^# for 7b\n.*The long walk.*A = 90/s);
  assert.deepEqual(inPage, JSON.parse(commandLine({ ...folder, "7b.zip": CLASS }, "test", "walk", "7b.zip", "--json")));
});

job("marks are given by keyboard, outlive a reload, reach the worksheet, and can be wiped", async (teacher) => {
  const { page } = teacher;
  await openDesk(teacher, EXERCISE);
  await teacher.press("Grade");
  await give(teacher, "Choose hand-ins …", "7b.zip", CLASS);
  await teacher.button("Feedback zip").waitFor();
  await teacher.press("Anna Albers");
  await page.getByRole("complementary", { name: "Anna Albers" }).getByText("while").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("complementary", { name: "Dana Dietz" }).waitFor();
  await page.keyboard.type("1.5");
  await page.keyboard.press("Tab");
  await page.keyboard.type("<b>Nearly</b>");
  await rowOf(teacher, "Dana Dietz").getByText("1.5").waitFor();
  await page.keyboard.press("PageDown");
  await page.getByRole("complementary", { name: "Hanna Huber" }).getByText("is missing").waitFor();

  await page.reload();
  await give(teacher, "Choose hand-ins …", "7b.zip", CLASS);
  await rowOf(teacher, "Dana Dietz").getByText("<b>Nearly</b>").waitFor();
  await give(teacher, "Choose the grading worksheet …", "roster.csv", ROSTER);
  await rowOf(teacher, "Lea Lang").waitFor();
  const worksheet = (await save(teacher, "Filled-in grading worksheet")).bytes.toString();
  assert.match(worksheet, /Anna Albers,10\.00,.*Dana Dietz,7\.50,.*Nearly.*Lea Lang,,/s);

  await give(teacher, "Choose hand-ins …", "7b.zip", moodleDownload({ "Anna Albers": RIGHT, "Dana Dietz": RIGHT }));
  await rowOf(teacher, "Dana Dietz").getByText("The mark was for another hand-in").waitFor();
  await teacher.press("Wipe the marks …", "Delete");
  await until("the mark is gone", async () => !(await rowOf(teacher, "Dana Dietz").textContent())?.includes("1.5"));
});

job("a hidden case that fails is played, backwards too", async (teacher) => {
  await openDesk(teacher, EXERCISE);
  await teacher.press("Grade");
  await give(teacher, "Choose hand-ins …", "7b.zip", CLASS);
  await teacher.button("Feedback zip").waitFor();
  await teacher.press("Dana Dietz", "Play");
  await teacher.sees(/wall/, "dialog .banners");
  await teacher.territoryHas("(0, 2)");
  await teacher.hit(teacher.page.locator("dialog .button:has(.icon-actionBack)"));
  await teacher.page.locator("dialog .banner").waitFor({ state: "detached" });
  await teacher.press("Back to the desk");
});

job("a wrong split is corrected", async (teacher) => {
  await openDesk(teacher, EXERCISE);
  await teacher.press("Grade");
  await give(teacher, "Choose hand-ins …", "all.zip", zip({ "Anna/Walk.ham": RIGHT, "Dana/Walk.ham": TOO_FAR }));
  await teacher.sees("2 of 2 graded");
  await teacher.page.getByText("Split differently").click();
  await teacher.press("All from one learner");
  await teacher.sees("1 of 1 graded");
});

/** The Worker that is asked for the second verdict reports a crash, and the one for the third waits until released. */
function troubleWorkers(): void {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, message: { name?: string; request?: unknown }) {
    const asked = message.name === "desk_judge" ? message.request : null;
    if (asked === 1) setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "killed" })));
    else if (asked !== 2 || "isReleased" in window) post.call(this, message);
  };
}

job(
  "a hand-in that kills the Worker costs only its own verdict, and grading can be cancelled and continued",
  async (teacher) => {
    await openDesk(teacher, EXERCISE);
    await teacher.press("Grade");
    await give(teacher, "Choose hand-ins …", "7b.zip", moodleDownload({ Albers: RIGHT, Dietz: RIGHT, Huber: RIGHT }));
    await teacher.sees("2 of 3 graded");
    await teacher.press("Cancel");
    await teacher.page.evaluate(() => Object.assign(window, { isReleased: true }));
    await teacher.press("Continue");
    const { submissions } = JSON.parse((await save(teacher, "JSON")).bytes.toString()) as {
      submissions: { cases: { verdict: string }[] }[];
    };
    assert.deepEqual(
      submissions.map(({ cases }) => cases[0]?.verdict),
      ["passed", "internal-error", "passed"],
    );
  },
  { prepare: troubleWorkers },
);
