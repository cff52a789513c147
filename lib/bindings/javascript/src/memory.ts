// Text and structs on their way in and out of the module's memory.
//
// A struct is read by a list of its fields in the order of mapgen.h, from which the offsets follow.
// The header promises that structs grow only at their ends, so a list may stop early.

import { MapgenError } from "./error.js";
import type { Pointer, Wasm } from "./wasm.js";

interface FieldTypes {
  int: number;
  bool: boolean;
  pointer: Pointer;
  text: string;
  int64: bigint;
  uint64: bigint;
  double: number;
}
type Layout = Record<string, keyof FieldTypes>;
export type Struct<Fields extends Layout> = {
  -readonly [Name in keyof Fields]: FieldTypes[Fields[Name]];
};

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Memory {
  #view: DataView;

  constructor(readonly wasm: Wasm) {
    this.#view = new DataView(wasm.HEAPU8.buffer);
  }

  get view(): DataView {
    const { buffer } = this.wasm.HEAPU8;
    if (this.#view.buffer !== buffer) this.#view = new DataView(buffer);
    return this.#view;
  }

  /** The text up to a NUL; "" for NULL. */
  text(at: Pointer): string {
    const heap = this.wasm.HEAPU8;
    return at === 0 ? "" : decoder.decode(heap.subarray(at, heap.indexOf(0, at)));
  }

  copy(at: Pointer, size: number): ArrayBuffer {
    return this.wasm.HEAPU8.buffer.slice(at, at + size);
  }

  struct<Fields extends Layout>(at: Pointer, layout: Fields): Struct<Fields> {
    const struct: Record<string, unknown> = {};
    for (const [name, type] of Object.entries(layout)) {
      const size = type === "int64" || type === "uint64" || type === "double" ? 8 : 4;
      at = Math.ceil(at / size) * size;
      struct[name] = this.#field(at, type);
      at += size;
    }
    return struct as Struct<Fields>;
  }

  /** The structs that `itemAt` points to, up to its first NULL. */
  list<Fields extends Layout>(
    itemAt: (index: number) => Pointer,
    layout: Fields,
  ): Struct<Fields>[] {
    const items: Struct<Fields>[] = [];
    for (let at = itemAt(0); at !== 0; at = itemAt(items.length)) {
      items.push(this.struct(at, layout));
    }
    return items;
  }

  /** Runs `work`, and then frees all that it put in the scratch space. */
  withScratch<Result>(work: (scratch: Scratch) => Result): Result {
    const scratch = new Scratch(this.wasm);
    try {
      return work(scratch);
    } finally {
      scratch.free();
    }
  }

  #field(at: Pointer, type: keyof FieldTypes): FieldTypes[keyof FieldTypes] {
    if (type === "int64") return this.view.getBigInt64(at, true);
    if (type === "uint64") return this.view.getBigUint64(at, true);
    if (type === "double") return this.view.getFloat64(at, true);
    const word = this.view.getInt32(at, true);
    if (type === "text") return this.text(word);
    return type === "bool" ? word !== 0 : word;
  }
}

export class Scratch {
  readonly #blocks: Pointer[] = [];

  constructor(private readonly wasm: Wasm) {}

  space(size: number): Pointer {
    const at = this.wasm._malloc(Math.max(size, 1));
    if (at === 0) throw new MapgenError("out of memory");
    this.#blocks.push(at);
    return at;
  }

  /** As the pair of arguments that C takes. */
  bytes(content: string | Uint8Array): [at: Pointer, size: number] {
    const bytes = typeof content === "string" ? encoder.encode(content) : content;
    const at = this.space(bytes.length);
    this.wasm.HEAPU8.set(bytes, at);
    return [at, bytes.length];
  }

  /** With a NUL at its end. C would silently stop at one inside it. */
  text(text: string): Pointer {
    if (typeof text !== "string") throw new TypeError(`expected text, not ${typeof text}`);
    if (text.includes("\0")) throw new TypeError(`${JSON.stringify(text)} has a NUL character`);
    // UTF-8 takes at most three bytes for each unit of a string.
    const room = 3 * text.length + 1;
    const at = this.space(room);
    encoder.encodeInto(`${text}\0`, this.wasm.HEAPU8.subarray(at, at + room));
    return at;
  }

  free(): void {
    for (const block of this.#blocks.splice(0)) this.wasm._free(block);
  }
}

/** WebAssembly would silently round or wrap any other number. */
export function int(value: number, name: string): number {
  if (value !== (value | 0)) throw new RangeError(`${name} must be a whole number of 32 bits`);
  return value;
}
