// Help while writing. The signs in front of the code take more bytes than UTF-16 units.

import assert from "node:assert/strict";
import { job, type Pupil, touchScreen } from "./pupil";
import { until } from "./site";

const CAT = "/*class*/class Katze {\n    // Macht <b>Krach</b>.\n    void miaue(int mal, String ton) { }\n}\n";
const HEAD = "void main() {\n    // 🐹 grüßt\n    Katze mieze = new Katze();\n";

async function begin(pupil: Pupil, rest: string): Promise<void> {
  await pupil.load({ "Katze.ham": CAT });
  await pupil.codeHas("class Katze");
  await pupil.begin(`/*object-oriented program*/${HEAD}${rest}`);
  await pupil.codeHas("mieze");
}

function word(pupil: Pupil, text: string) {
  return pupil.editor.getByText(text, { exact: true }).first();
}

job("completion goes by type, and a hint follows the arguments", async (pupil) => {
  const { keyboard } = pupil.page;
  const option = (name: RegExp) => pupil.page.getByRole("option", { name }).first();
  await begin(pupil, "    ");
  await pupil.editor.press("Control+End");
  await keyboard.type("mieze.");
  await option(/^miaue.*Macht <b>Krach<\/b>/).waitFor();
  assert.equal(await option(/^vor\b/).count(), 0);
  await option(/^miaue/).click();
  await pupil.sees("int mal", ".advice strong");
  await keyboard.type("2, ");
  await pupil.sees("String ton", ".advice strong");
  await keyboard.type('""');
  await keyboard.press("End");
  await pupil.page.getByRole("tooltip").waitFor({ state: "detached" });
  await keyboard.type("\nwh");
  await option(/^while/).click();
  await keyboard.type("1 < 2");
  await pupil.codeHas('mieze.miaue(2, "");\n    while (1 < 2) {\n        \n    }');
});

job("a name is explained, and leads to its declaration", async (pupil) => {
  await begin(pupil, '    mieze.miaue(1, "");\n}\n');
  await word(pupil, "miaue").hover();
  await pupil.sees("void miaue(int mal, String ton)", ".advice");
  await pupil.sees("Macht <b>Krach</b>.", ".advice");
  await word(pupil, "miaue").click({ modifiers: ["Control"] });
  await pupil.codeHas("class Katze");
  await until("the caret is at the declaration", () =>
    pupil.page.evaluate(() =>
      getSelection()?.focusNode?.parentElement?.closest(".cm-line")?.textContent?.includes("void miaue"),
    ),
  );
});

job("F2 renames a class together with its file", async (pupil) => {
  await begin(pupil, "}\n");
  await word(pupil, "Katze").click();
  await pupil.page.keyboard.press("F2");
  await pupil.answer("Kätzchen");
  await pupil.codeHas("Kätzchen mieze = new Kätzchen();");
  await pupil.sees("No mistakes");
  await pupil.press("Kätzchen.ham");
  await pupil.codeHas("class Kätzchen {");
});

job("F1 opens the reference at the word, in either language", async (pupil) => {
  await begin(pupil, "    do { } while (false);\n}\n");
  await word(pupil, "do").click();
  await pupil.page.keyboard.press("F1");
  await pupil.sees("So it runs at least once.", ".reference");
  await pupil.choose("Settings", "Deutsch");
  await pupil.sees("Er läuft also mindestens einmal.", ".reference");
  await pupil.press("Befehle");
  await pupil.sees("Vierteldrehung", ".reference");
  await pupil.page.keyboard.press("F1");
  await pupil.page.locator(".reference").waitFor({ state: "detached" });
});

job(
  "a tablet reaches the same without keys",
  async (pupil) => {
    await begin(pupil, '    mieze.miaue(1, "");\n}\n');
    await word(pupil, "miaue").tap();
    await pupil.choose("More for the program", "Rename everywhere (F2)");
    await pupil.answer("rufe");
    await pupil.codeHas("mieze.rufe(");
    await word(pupil, "rufe").tap();
    await pupil.choose("More for the program", "Go to the declaration (F12)");
    await pupil.codeHas("void rufe(");
    await pupil.press("Reference (F1)");
    await pupil.sees("quarter turn", ".reference");
  },
  { device: touchScreen(820, 1180) },
);
