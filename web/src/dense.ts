// Bytes as text for a `<script>` element: seven characters for six bytes, where Base64 takes eight.

import type { Bytes } from "./bytes";

/** ASCII, so that it reads alike in every encoding, but for what HTML, editors or file transfers would change. */
const LEFT_OUT = "\0\x07\b\t\n\v\f\r\x1a\x1b<\x7f";
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => code).filter(
  (code) => !LEFT_OUT.includes(String.fromCharCode(code)),
);
const BASE = DIGITS.length;
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(code));
/** That of the last four digits of a group. */
const LOWER_RANGE = BASE ** 4;

/** The first character says how many bytes fill up the last group. */
export function toDense(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / 6);
  const digits = new Uint8Array(1 + 7 * groups).fill(6 * groups - bytes.length, 0, 1);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = 6 * group; at < 6 * group + 6; at++) value = value * 256 + (bytes[at] ?? 0);
    for (let at = 7 * group + 7; at > 7 * group; at--, value = Math.floor(value / BASE)) digits[at] = value % BASE;
  }
  return new TextDecoder().decode(digits.map((digit) => DIGITS[digit] ?? 0));
}

export function fromDense(text: string): Bytes {
  const codes = new TextEncoder().encode(text);
  const groups = Math.floor(codes.length / 7);
  const bytes = new Uint8Array(6 * groups);
  const view = new DataView(bytes.buffer);
  for (let group = 0; group < groups; group++) {
    const upper = numberAt(codes, 7 * group + 1, 3);
    const lower = numberAt(codes, 7 * group + 4, 4);
    // The page waits for this loop, so all but one product stay within 32 bits.
    view.setUint16(6 * group, (upper * LOWER_RANGE + lower) / 2 ** 32);
    view.setInt32(6 * group + 2, Math.imul(upper, LOWER_RANGE) + lower);
  }
  return bytes.subarray(0, bytes.length - numberAt(codes, 0, 1));
}

function numberAt(codes: Uint8Array, start: number, digits: number): number {
  let value = 0;
  for (let at = start; at < start + digits; at++) value = value * BASE + (VALUES[codes[at] ?? 0] ?? 0);
  return value;
}
