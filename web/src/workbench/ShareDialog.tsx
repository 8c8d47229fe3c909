import { useEffect, useRef, useState } from "preact/hooks";
import { BadLink, writeFragment } from "../links";
import { say } from "../preferences";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { type Session, useSession } from "./session";

type Shared = { link: string; names: string[] } | { problem: string };

async function share(session: Session): Promise<Shared | null> {
  const parcel = await session.ask("parcel", null);
  if (!parcel || "Err" in parcel) return parcel && { problem: parcel.Err };
  try {
    return {
      link: location.href.replace(/#.*/, "") + (await writeFragment(parcel.Ok)),
      names: Object.keys(parcel.Ok.files),
    };
  } catch (error) {
    if (error instanceof BadLink) return { problem: error.message };
    throw error;
  }
}

function frameFor(link: string): string {
  const address = link.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return `<iframe src="${address}" title="Hamster" width="100%" height="640" style="border:0"></iframe>`;
}

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Plain HTTP and frames have only the old way.
      setCopied(document.execCommand("copy"));
    }
  };
  return (
    <div class="copy-field">
      <label class="field">
        {label}
        <input ref={field} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button look="solid" label={isCopied ? say("Kopiert", "Copied") : say("Kopieren", "Copy")} run={copy} />
    </div>
  );
}

export function ShareDialog({ close }: { close: () => void }) {
  const session = useSession();
  const [shared, setShared] = useState<Shared | null>(null);
  useEffect(() => void share(session).then(setShared), [session]);
  return (
    <Dialog title={say("Als Link teilen", "Share as a link")} onCancel={close}>
      {shared && "problem" in shared && <Notice tone="Error" text={shared.problem} />}
      {shared && "link" in shared && (
        <>
          <p>
            {say(
              "Der Link enthält diese Dateien, wie sie jetzt sind. Nichts wird hochgeladen.",
              "The link holds these files as they are now. Nothing is uploaded.",
            )}
          </p>
          <p class="weak">{shared.names.join(", ")}</p>
          <CopyField label="Link" text={shared.link} />
          <CopyField label={say("Zum Einbetten in eine Seite", "To embed in a page")} text={frameFor(shared.link)} />
          {location.protocol === "file:" && (
            <Notice
              tone="Warning"
              text={say(
                "Diese Seite ist eine Datei auf deinem Gerät. Für andere muss vor dem `#` die Adresse ihrer Hamster-Seite stehen.",
                "This page is a file on your device. For others, the address of their Hamster page must stand before the `#`.",
              )}
            />
          )}
        </>
      )}
      <div class="buttons">
        <Button look="solid" label={say("Schließen", "Close")} run={close} />
      </div>
    </Dialog>
  );
}
