// One instance of the WebAssembly module. `web/wasm/src/lib.rs` is the other side.

interface Exports {
  memory: WebAssembly.Memory;
  add_part(length: number): number;
  answer(): number;
  declare(): void;
  part_count(): number;
  part_address(index: number): number;
  part_length(index: number): number;
  clear_parts(): void;
}

/** The request was malformed. The instance is still sound, which it is not after any other error. */
export class Refusal extends Error {}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Instance {
  private constructor(private readonly exports: Exports) {}

  static async of(module: WebAssembly.Module): Promise<Instance> {
    // The zip crate imports random numbers through wasm-bindgen, for encrypting, which is never done.
    const imports: WebAssembly.Imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (imports[from] ??= {})[name] = () => {
        throw new Error(`${name} is not offered to WebAssembly`);
      };
    }
    return new Instance((await WebAssembly.instantiate(module, imports)).exports as unknown as Exports);
  }

  /** It never shrinks. */
  get memoryBytes(): number {
    return this.exports.memory.buffer.byteLength;
  }

  declarations(): string {
    this.exports.declare();
    return decoder.decode(this.takeParts()[0]);
  }

  /** Gives the answer, and the buffers in it, which can be transferred. */
  call(name: string, request: unknown): { answer: unknown; buffers: ArrayBuffer[] } {
    const runs: Uint8Array[] = [];
    const json = JSON.stringify(request, (_, value: unknown) => {
      if (value instanceof Uint8Array) return { $bytes: runs.push(value) - 1 };
      // Half a surrogate pair, which a text field can hold, would be no JSON to Rust.
      return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    });
    for (const part of [encoder.encode(name), encoder.encode(json), ...runs]) {
      const address = this.exports.add_part(part.length) >>> 0;
      new Uint8Array(this.exports.memory.buffer, address, part.length).set(part);
    }
    let isAnswered: boolean;
    try {
      isAnswered = this.exports.answer() !== 0;
    } catch (error) {
      throw new Error(decoder.decode(this.takeParts()[0]) || String(error), { cause: error });
    }
    const [first, ...beside] = this.takeParts();
    if (!isAnswered) throw new Refusal(decoder.decode(first));
    const revive = (_: string, value: unknown) =>
      typeof value === "object" && value !== null && "$bytes" in value ? beside[Number(value.$bytes)] : value;
    const answer: unknown = JSON.parse(decoder.decode(first), beside.length > 0 ? revive : undefined);
    return { answer, buffers: beside.map((run) => run.buffer) };
  }

  private takeParts(): Uint8Array<ArrayBuffer>[] {
    const { exports } = this;
    const parts = Array.from({ length: exports.part_count() }, (_, index) =>
      new Uint8Array(exports.memory.buffer, exports.part_address(index) >>> 0, exports.part_length(index)).slice(),
    );
    exports.clear_parts();
    return parts;
  }
}
