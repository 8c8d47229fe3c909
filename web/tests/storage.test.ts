// No work is lost.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CORRIDOR, job, type Pupil, WALK } from "./pupil";
import { until } from "./site";
import { unzip, zip } from "./zip";

async function everything(pupil: Pupil): Promise<Record<string, string>> {
  return unzip((await pupil.download(() => pupil.choose("File", "Download everything"))).bytes);
}

/** Reads version 1 of the stored form, as a later page must. */
function stored({ page }: Pupil, path: string): Promise<string | undefined> {
  return page.evaluate(
    (key) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("hamster", 1);
        opening.addEventListener("success", () => {
          const reading = opening.result.transaction("files").objectStore("files").get(key);
          reading.addEventListener("success", () =>
            resolve(reading.result && new TextDecoder().decode(reading.result.bytes)),
          );
          opening.result.close();
        });
      }),
    path,
  );
}

async function begun(pupil: Pupil): Promise<void> {
  await pupil.begin();
  await until("it is stored", async () => (await stored(pupil, "/Hamster/Walk.ham")) === WALK);
}

/** From now on the Worker answers nothing. */
async function hang({ page }: Pupil): Promise<void> {
  await page.workers()[0]?.evaluate(() => void (self.postMessage = () => {}));
}

/** Writing fails as with a full quota. A quota that is really lowered did not take effect in time. */
async function fillStorage({ page }: Pupil): Promise<() => Promise<unknown>> {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    addEventListener("room", () => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  return () => page.evaluate(() => dispatchEvent(new Event("room")));
}

job("an edit survives a reload that follows at once", async (pupil) => {
  await begun(pupil);
  await pupil.write("// just typed");
  await pupil.page.reload();
  await pupil.codeHas("// just typed");
  await pupil.territoryHas("2 grains in column 3");
});

job("an edit that the Worker never answered survives a killed tab", async (pupil) => {
  await begun(pupil);
  await hang(pupil);
  await pupil.write("// only in the journal");
  assert.equal(await stored(pupil, "/Hamster/Walk.ham"), WALK);
  const [context, url] = [pupil.page.context(), pupil.page.url()];
  await pupil.page.close();
  const page = await context.newPage();
  await page.goto(url);
  await page.getByText("// only in the journal").waitFor();
});

job("after a crash of the Worker, typing and running go on", async (pupil) => {
  await begun(pupil);
  await hang(pupil);
  await pupil.write('void main() { schreib("still here"); }');
  await pupil.page.workers()[0]?.evaluate(() => void setTimeout(() => reportError(new Error("out of memory"))));
  await pupil.sees("The simulator had to start again");
  await pupil.press("Run");
  await pupil.sees("still here", ".line");
});

job("a second tab follows the first", async (pupil) => {
  await begun(pupil);
  const other = await pupil.newTab();
  await other.press("Walk.ham");
  await other.codeHas("vornFrei");
  await other.write("// from the second");
  await pupil.codeHas("// from the second");
  assert.deepEqual(Object.keys(await everything(pupil)), ["Hamster/Walk.ham", "Hamster/Walk.ter"]);
});

job(
  "if two tabs that hear nothing of each other change one file, both texts are kept",
  async (pupil) => {
    await begun(pupil);
    const other = await pupil.newTab();
    await other.press("Walk.ham");
    await other.codeHas("vornFrei");
    await other.write("// second");
    await until("it is stored", async () => (await stored(other, "/Hamster/Walk.ham")) === "// second");
    await pupil.write("// first");
    await pupil.sees("Another tab has changed the same file");
    assert.deepEqual(Object.values(await everything(pupil)).toSorted(), ["// first", "// second", CORRIDOR]);
  },
  {
    prepare: () => {
      BroadcastChannel.prototype.postMessage = () => {};
      addEventListener("focus", (event) => event.target === window && event.stopImmediatePropagation());
    },
  },
);

job("full storage is reported, offers a download, and is used again when there is room", async (pupil) => {
  await begun(pupil);
  const [makeRoom, notes] = [await fillStorage(pupil), "for next week"];
  await pupil.load({ "notes.txt": notes });
  await pupil.sees("The browser's storage is full");
  assert.equal(
    unzip((await pupil.download(() => pupil.press("Download everything"))).bytes)["Hamster/notes.txt"],
    notes,
  );
  await makeRoom();
  await until("it is stored", async () => (await stored(pupil, "/Hamster/notes.txt")) === notes);
  await pupil.page.getByText("storage is full").waitFor({ state: "detached" });
});

job("text that was typed while storing failed does not undo a later repair", async (pupil) => {
  await begun(pupil);
  const makeRoom = await fillStorage(pupil);
  await pupil.write("void main() { vor() }");
  await pupil.sees("The browser's storage is full");
  await makeRoom();
  await pupil.page.getByText("storage is full").waitFor({ state: "detached" });
  await pupil.press("Mend it");
  await until("it is stored", async () => (await stored(pupil, "/Hamster/Walk.ham"))?.includes("vor();"));
  await until("the note is gone", () => pupil.page.evaluate(() => !JSON.stringify(localStorage).includes("vor()")));
  await pupil.page.reload();
  await pupil.codeHas("vor();");
});

job("the files of a newer page are left alone", async (pupil) => {
  await begun(pupil);
  await pupil.page.evaluate(
    () => new Promise((resolve) => indexedDB.open("hamster", 2).addEventListener("success", () => resolve(null))),
  );
  await pupil.page.reload();
  await pupil.sees("belong to a newer version");
});

job("files that come in replace none, and keep their bytes", async (pupil) => {
  await begun(pupil);
  const old = Buffer.from("/*imperative program*/void main() {\r\n  // K\xf6rner\r\n}\r\n", "latin1");
  await pupil.load({ "Walk.ham": old });
  await pupil.codeHas("// Körner");
  assert.deepEqual((await pupil.download(() => pupil.choose("More for the program", "Download"))).bytes, old);
  assert.equal((await everything(pupil))["Hamster/Walk.ham"], WALK);
});

job("a folder comes in by the picker, and a file by a drop on the editor", async (pupil) => {
  const folder = mkdtempSync(join(tmpdir(), "hamster-"));
  mkdirSync(join(folder, "Blatt"));
  writeFileSync(join(folder, "Blatt", "Walk.ham"), WALK);
  const picker = pupil.page.waitForEvent("filechooser");
  await pupil.choose("File", "Load a folder …");
  await (await picker).setFiles(join(folder, "Blatt"));
  await pupil.codeHas("vornFrei");
  rmSync(folder, { recursive: true });
  await pupil.editor.evaluate((editor) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["// dropped"], "Drop.ham"));
    editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await pupil.codeHas("// dropped");
  assert.deepEqual(await everything(pupil), { "Hamster/Blatt/Drop.ham": "// dropped", "Hamster/Blatt/Walk.ham": WALK });
});

job("a damaged zip and one that is too large are refused", async (pupil) => {
  await pupil.load({ "cut.zip": zip({ "a.ham": WALK }).subarray(0, 60) });
  await pupil.sees("The zip is damaged");
  await pupil.load({ "bomb.zip": zip({ "a.ham": Buffer.alloc(33 << 20) }) });
  await pupil.sees("it would pass 32 MiB");
});
