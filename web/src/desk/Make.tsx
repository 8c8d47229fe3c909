// Making an exercise: the form, the programs, and what each case expects.

import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "../bytes";
import { CodeEditor } from "../editor/CodeEditor";
import type { Expectation, Form, FormCase, FormFile } from "../generated";
import { nameOf } from "../paths";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Markdown } from "../ui/Prose";
import { Confirm } from "./dialogs";
import { Drafting } from "./drafting";
import { Fields, FoldedFields } from "./Fields";
import type { Library } from "./library";
import { PictureButton } from "./PictureButton";
import { Player, type Showing } from "./Player";
import { Tasks } from "./Tasks";
import { TerritoryDialog } from "./TerritoryDialog";

export function Make({ library }: { library: Library }) {
  const drafting = useMemo(() => new Drafting(library), [library]);
  useEffect(() => () => drafting.end(), [drafting]);
  const form = drafting.form.value;
  if (form?.name !== library.chosen.value) return <p class="waiting">{say("Einen Moment …", "One moment …")}</p>;
  return (
    <>
      <Verdict drafting={drafting} />
      <main class="sheet">
        <Tasks drafting={drafting} form={form} />
        <div class="desk-columns" key={`${form.name}/${form.settings.path}`}>
          <Exercise drafting={drafting} form={form} />
          <div>
            {form.cases.map((each, index) => (
              <Case key={`${index} of ${form.cases.length}`} drafting={drafting} index={index} {...each} />
            ))}
            <Button
              look="solid"
              icon="plus"
              label={say("Weiterer Fall", "Another case")}
              run={() => drafting.edit("AddCase")}
            />
          </div>
        </div>
      </main>
    </>
  );
}

function Verdict({ drafting }: { drafting: Drafting }) {
  const preview = drafting.preview.value;
  const accept = (text: string) => ({
    label: say("Übernehmen", "Accept"),
    run: () => drafting.edit({ Set: { case: null, key: "compare", text } }),
  });
  return (
    <div class="notices desk-verdict" aria-busy={drafting.isPreviewing.value}>
      {!preview && <Notice tone="Neutral" text={say("Die Lösung läuft …", "The solution is running …")} />}
      {preview?.problem && <Notice tone="Error" text={preview.problem} />}
      {preview?.warnings.map((text) => (
        <Notice tone="Warning" text={text} />
      ))}
      {preview?.proposal && (
        <Notice tone="Information" text={preview.proposal.sentence} actions={[accept(preview.proposal.text)]} />
      )}
      {preview?.summary && preview.warnings.length === 0 && <Notice tone="Success" text={preview.summary} />}
    </div>
  );
}

function Exercise({ drafting, form }: { drafting: Drafting; form: Form }) {
  const [[first, ...others], place] = [form.sections, { drafting, index: null }];
  const { library } = drafting;
  return (
    <div>
      {first && (
        <section class="desk-card">
          <h2>{first.heading}</h2>
          <Fields section={first} {...place} />
          <details>
            <summary>{say("Vorschau und Bilder", "Preview and pictures")}</summary>
            <Markdown html={drafting.preview.value?.task_html ?? ""} />
            <PictureButton drafting={drafting} />
          </details>
        </section>
      )}
      {form.programs.map((program) => (
        <section class="desk-card" key={program.path}>
          <h2>
            {program.label} <span class="weak small">{nameOf(program.path)}</span>
          </h2>
          <FileEditor library={library} file={program} isJava />
        </section>
      ))}
      {!form.has_starter && (
        <Button
          look="solid"
          icon="plus"
          label={say("Vorlage für die Klasse", "Starter for the class")}
          run={() => drafting.edit("AddStarter")}
        />
      )}
      <section class="desk-card">
        {others.map((section) => (
          <FoldedFields section={section} {...place} />
        ))}
        <details open={form.problem !== null || undefined}>
          <summary>{form.settings.label}</summary>
          <FileEditor library={library} file={form.settings} isJava={false} />
        </details>
      </section>
    </div>
  );
}

function FileEditor({ library, file, isJava }: { library: Library; file: FormFile; isJava: boolean }) {
  const { path, label, text } = file;
  // The form lags behind the keys, so the editor follows it only while it is not typed in.
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => void (typed === text && setTyped(null)), [typed, text]);
  const write = (next: string) => {
    setTyped(next);
    library.write(path, encode(next));
  };
  return <CodeEditor name={path} label={label} text={typed ?? text} isJava={isJava} onChange={write} />;
}

function Case({ drafting, index, territory, sections }: FormCase & { drafting: Drafting; index: number }) {
  const [dialog, open] = useState<"territory" | "removal" | null>(null);
  const [[first, ...others], place] = [sections, { drafting, index }];
  const [showing, show] = useState<Showing | null>(null);
  const [heading, expectation] = [`${say("Fall", "Case")} ${index + 1}`, drafting.preview.value?.cases[index]];
  const watch = () => {
    const [form, folder] = [drafting.form.value, drafting.folder];
    const within = (path: string) => path.slice(folder.length);
    const files = Object.entries(drafting.library.files()).filter(([path]) => path.startsWith(folder));
    const shown = [form?.programs[0]?.path, territory].flatMap((path) => (path ? [within(path)] : []));
    show({
      title: heading,
      files: Object.fromEntries(files.map(([path, bytes]) => [within(path), bytes])),
      open: shown,
      begin: "run",
    });
  };
  return (
    <section class="desk-card" aria-label={heading}>
      <div class="bar">
        <h2>
          {heading} <span class="weak small">{territory && nameOf(territory)}</span>
        </h2>
        {territory && <Button look="solid" icon="edit" label={say("Zeichnen", "Draw")} run={() => open("territory")} />}
        {territory && <Button look="solid" icon="play" label={say("Abspielen", "Play")} run={watch} />}
        <Button icon="close" label={say("Fall löschen", "Delete the case")} run={() => open("removal")} />
      </div>
      {expectation && <Expected {...expectation} hasTerritory={territory !== null} />}
      {first && <Fields section={first} {...place} />}
      {others.map((section) => (
        <FoldedFields section={section} {...place} />
      ))}
      {showing && <Player {...showing} close={() => show(null)} />}
      {dialog === "territory" && territory && (
        <TerritoryDialog library={drafting.library} path={territory} close={() => open(null)} />
      )}
      {dialog === "removal" && (
        <Confirm
          question={say(
            `${heading} mit seinem Territorium löschen?`,
            `Delete ${heading.toLowerCase()} with its territory?`,
          )}
          run={() => drafting.edit({ RemoveCase: index })}
          close={() => open(null)}
        />
      )}
    </section>
  );
}

function Expected({ before, after, facts, hasTerritory }: Expectation & { hasTerritory: boolean }) {
  // A case about numbers leaves the empty territory as it is.
  const showsPictures = hasTerritory || (after !== null && after !== before);
  const pictures = [
    [say("Vorher", "Before"), before],
    [say("Erwartet", "Expected"), after],
  ] as const;
  return (
    <div class="desk-expected">
      {pictures.map(
        ([caption, svg]) =>
          svg &&
          showsPictures && (
            <figure>
              <figcaption class="weak small">{caption}</figcaption>
              <img alt={caption} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
            </figure>
          ),
      )}
      <dl>{facts.map(([heading, fact]) => [<dt class="weak small">{heading}</dt>, <dd>{fact}</dd>])}</dl>
    </div>
  );
}
