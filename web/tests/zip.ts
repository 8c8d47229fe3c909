// Zips made and read without the page's own code.

import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";

function numbers(...fields: [bytes: number, value: number][]): Buffer {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

export function zip(files: Record<string, string | Buffer>): Buffer {
  const [entries, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    const sizes = numbers([4, crc32(plain)], [4, packed.length], [4, plain.length], [2, name.length], [2, 0]);
    const header = Buffer.concat([numbers([2, 20], [2, 0], [2, 8], [2, 0], [2, 33]), sizes]);
    const entry = Buffer.concat([numbers([4, 0x04034b50]), header, name, packed]);
    directory.push(numbers([4, 0x02014b50], [2, 20]), header, numbers([6, 0], [4, 0], [4, offset]), name);
    entries.push(entry);
    offset += entry.length;
  }
  const list = Buffer.concat(directory);
  const counts = numbers([2, entries.length], [2, entries.length], [4, list.length], [4, offset], [2, 0]);
  return Buffer.concat([...entries, list, numbers([4, 0x06054b50], [4, 0]), counts]);
}

/** By its directory, since a zip that was written as a stream has no sizes before its files. */
export function unzip(bytes: Buffer): Record<string, string> {
  const files: Record<string, string> = {};
  for (let at = bytes.readUInt32LE(bytes.length - 6); bytes.readUInt32LE(at) === 0x02014b50;) {
    const [nameEnd, header] = [at + 46 + bytes.readUInt16LE(at + 28), bytes.readUInt32LE(at + 42)];
    const start = header + 30 + bytes.readUInt16LE(header + 26) + bytes.readUInt16LE(header + 28);
    const packed = bytes.subarray(start, start + bytes.readUInt32LE(at + 20));
    files[bytes.toString("utf8", at + 46, nameEnd)] = inflateRawSync(packed).toString();
    at = nameEnd + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
  }
  return files;
}
