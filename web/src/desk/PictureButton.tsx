import { useState } from "preact/hooks";
import { freePath } from "../paths";
import { say } from "../preferences";
import { pick } from "../transfer";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import type { Drafting } from "./drafting";
import { explain, read, Refused } from "./files";

const MOST_MEBIBYTES = 2;

/** Puts pictures into the exercise's folder, and at the end of its task. */
export function PictureButton({ drafting }: { drafting: Drafting }) {
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <>
      <Button
        look="solid"
        icon="plus"
        label={say("Bild anfügen …", "Add a picture …")}
        run={() => addPictures(drafting).then(setProblem, (error: unknown) => setProblem(explain(error)))}
      />
      {problem && <Notice tone="Error" text={problem} />}
    </>
  );
}

async function addPictures(drafting: Drafting): Promise<string | null> {
  const [incoming, { library, folder }] = [await pick("files"), drafting];
  if (incoming.length === 0) return null;
  if (incoming.some(({ path, file }) => !/\.(png|jpe?g|gif|svg)$/i.test(path) || file.size > MOST_MEBIBYTES << 20)) {
    throw new Refused(
      say(
        `Es gehen PNG, JPEG, GIF und SVG bis ${MOST_MEBIBYTES} MiB.`,
        `It takes PNG, JPEG, GIF and SVG of up to ${MOST_MEBIBYTES} MiB.`,
      ),
    );
  }
  let text = drafting.form.value?.sections[0]?.fields.find(({ key }) => key === "task")?.text ?? "";
  for (const [name, bytes] of Object.entries(await read(incoming, Infinity))) {
    const isTaken = (path: string) => Object.hasOwn(library.files(), folder + path.slice(1));
    const free = freePath(`/${name.replace(/[^\w.-]/g, "_").replace(/^\./, "_")}`, "", isTaken).slice(1);
    library.write(folder + free, bytes);
    text += `\n\n![](${free})`;
  }
  return drafting.edit({ Set: { case: null, key: "task", text } });
}
