// Links that hold files in their fragment, which a browser sends to no server.
//
// `#v1=` is followed by URL-safe Base64 of zlib data: a line of JSON, and then the bytes of all files.

import { type Bytes, concatenate, decode, deflate, encode, fromBase64, inflate, toBase64, TooLarge } from "./bytes";
import type { Parcel } from "./generated";
import { say } from "./preferences";

interface Header {
  name: string;
  open: string[];
  /** Path and length. */
  files: [string, number][];
}

/** Its message is for the user. */
export class BadLink extends Error {}

/** Safari opens no longer address than about 80,000 characters. */
const MOST_CHARACTERS = 64_000;
const MOST_MEBIBYTES = 8;
const MOST_FILES = 500;

function tooLarge(): BadLink {
  return new BadLink(
    say(
      `Das ist zu viel für einen Link: Er fasst 64.000 Zeichen, ${MOST_FILES} Dateien und entpackt ${MOST_MEBIBYTES} MiB. Die Dateien lassen sich als Zip weitergeben.`,
      `That is too much for a link: it holds 64,000 characters, ${MOST_FILES} files and ${MOST_MEBIBYTES} MiB unpacked. The files can be passed on as a zip.`,
    ),
  );
}

export function isLink(fragment: string): boolean {
  return /^#v\d+=/.test(fragment);
}

/** With its `#`. Throws a `BadLink` if it would be longer than `mostCharacters`. */
export async function writeFragment({ name, open, files }: Parcel, mostCharacters = MOST_CHARACTERS): Promise<string> {
  const header: Header = { name, open, files: Object.entries(files).map(([path, bytes]) => [path, bytes.length]) };
  const content = concatenate([encode(`${JSON.stringify(header)}\n`), ...Object.values(files)]);
  if (content.length > MOST_MEBIBYTES << 20 || header.files.length > MOST_FILES) throw tooLarge();
  const base64 = toBase64(await deflate(content));
  const fragment = `#v1=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (fragment.length > mostCharacters) throw tooLarge();
  return fragment;
}

/** Throws a `BadLink`. */
export async function readFragment(fragment: string, mostCharacters = MOST_CHARACTERS): Promise<Parcel> {
  if (!fragment.startsWith("#v1=")) {
    throw new BadLink(
      say(
        "Dieser Link stammt aus einer neueren Fassung von Hamster. Lade die Seite neu, oder nimm die neuere Fassung.",
        "This link comes from a newer version of Hamster. Reload the page, or use the newer version.",
      ),
    );
  }
  if (fragment.length > mostCharacters) throw tooLarge();
  try {
    const packed = fromBase64(fragment.slice(4).replaceAll("-", "+").replaceAll("_", "/"));
    return parcelOf(await inflate(packed, MOST_MEBIBYTES << 20));
  } catch (error) {
    if (error instanceof TooLarge) throw tooLarge();
    throw new BadLink(
      say(
        "Dieser Link ist beschädigt. Vielleicht wurde er beim Kopieren abgeschnitten. Deine Dateien sind unverändert.",
        "This link is damaged. Perhaps it was cut short when it was copied. Your files are unchanged.",
      ),
    );
  }
}

function parcelOf(content: Bytes): Parcel {
  let offset = content.indexOf(0x0a) + 1;
  const { name, open, files } = JSON.parse(decode(content.subarray(0, offset))) as Header;
  if (files.length > MOST_FILES) throw new TooLarge();
  const isSound =
    typeof name === "string" &&
    open.every((path) => typeof path === "string") &&
    files.length > 0 &&
    files.every(([path, length]) => typeof path === "string" && Number.isInteger(length) && length >= 0);
  const read = files.map(([path, length]) => [path, content.slice(offset, (offset += length))] as const);
  if (!isSound || offset !== content.length) throw new SyntaxError("the header does not describe the content");
  return { name, open, files: Object.fromEntries(read) };
}
