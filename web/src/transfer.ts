// Files between the page and the user's device.

import { type Bytes, encode } from "./bytes";

/** A file with its path from the folder that was picked or dropped. */
export interface Incoming {
  path: string;
  file: File;
}

/** A dropped folder is not searched beyond this. */
export const MOST_INCOMING_FILES = 10_000;

export function download(name: string, bytes: Bytes): void {
  const link = document.createElement("a");
  // Safari appends `.txt` to the name of anything that it takes for text.
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The largest canvas that an iPad paints. */
const MOST_PIXELS = 4096 * 4096;

/** Twice as fine as the screen, for print. What would be too large to be read is left as SVG. */
export async function downloadAsPng(name: string, svg: string): Promise<void> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = scale < 1 ? null : await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (png) download(name, new Uint8Array(await png.arrayBuffer()));
  else download(name.replace(/\.png$/i, ".svg"), encode(svg));
}

/** Must be called from a click. Gives nothing if the user cancels. */
export function pick(what: "files" | "folder"): Promise<Incoming[]> {
  // No `accept`: with it, an iPad greys out the files whose ending it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  input.webkitdirectory = what === "folder";
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = () => {
      resolve(Array.from(input.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file })));
      input.remove();
    };
    input.addEventListener("change", finish);
    input.addEventListener("cancel", finish);
    input.click();
  });
}

/** Must be called during the `drop` event. */
export async function dropped(transfer: DataTransfer): Promise<Incoming[]> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const sources = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: Incoming[] = [];
  for (const { entry, file } of sources) {
    if (entry?.isDirectory) await search(entry, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}

async function search(entry: FileSystemEntry, found: Incoming[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  while (found.length <= MOST_INCOMING_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const each of batch) await search(each, found);
  }
}
