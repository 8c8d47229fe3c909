// Bytes as text for a `<script>` element: seven characters for six bytes, where Base64 takes eight.

import type { Bytes } from "./bytes";

/** ASCII, so that it reads alike in every encoding, but for what HTML, editors or file transfers would change. */
const LEFT_OUT = "\0\x07\b\t\n\v\f\r\x1a\x1b<\x7f";
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => code).filter(
  (code) => !LEFT_OUT.includes(String.fromCharCode(code)),
);
const BASE = DIGITS.length;
const HALF = 2 ** 24;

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
  const values = new Uint8Array(128);
  DIGITS.forEach((code, digit) => (values[code] = digit));
  const bytes = new Uint8Array(6 * Math.floor(text.length / 7));
  for (let at = 1, end = 0; at < text.length;) {
    let value = 0;
    for (const stop = at + 7; at < stop; at++) value = value * BASE + (values[text.charCodeAt(at)] ?? 0);
    const high = Math.floor(value / HALF);
    const low = value - high * HALF;
    for (let shift = 16; shift >= 0; shift -= 8) bytes[end++] = high >> shift;
    for (let shift = 16; shift >= 0; shift -= 8) bytes[end++] = low >> shift;
  }
  return bytes.subarray(0, bytes.length - (values[text.charCodeAt(0)] ?? 0));
}
