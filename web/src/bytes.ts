export type Bytes = Uint8Array<ArrayBuffer>;

export class TooLarge extends Error {}

export function encode(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function decode(bytes: Bytes): string {
  return new TextDecoder().decode(bytes);
}

export function areEqual(one: Bytes, other: Bytes): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

export function fromBase64(text: string): Bytes {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: Bytes): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** In zlib's format, whose checksum shows damage. */
export function deflate(bytes: Bytes): Promise<Bytes> {
  return transform(bytes, new CompressionStream("deflate"), Infinity);
}

/** Throws `TooLarge` as soon as there are more than `most` bytes. */
export function inflate(bytes: Bytes, most: number): Promise<Bytes> {
  return transform(bytes, new DecompressionStream("deflate"), most);
}

async function transform(bytes: Bytes, stream: CompressionStream | DecompressionStream, most: number): Promise<Bytes> {
  // In pieces, since a browser unpacks all that it is given at once, to a thousand times the size.
  const piece = most === Infinity ? bytes.length : 4096;
  let offset = 0;
  const source = new ReadableStream<Bytes>({
    pull: (output) => (offset < bytes.length ? output.enqueue(bytes.slice(offset, (offset += piece))) : output.close()),
  });
  const reader = source.pipeThrough(stream).getReader();
  const chunks: Bytes[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    if (length > most) {
      await reader.cancel();
      throw new TooLarge();
    }
  }
  return concatenate(chunks);
}

export function concatenate(chunks: Bytes[]): Bytes {
  const all = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    all.set(chunk, offset);
    offset += chunk.length;
  }
  return all;
}
