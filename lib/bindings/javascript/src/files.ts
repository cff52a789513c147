import { MapgenError } from "./error.js";

// Node's modules are asked for and not imported, so that a bundler sees none of them.
function node(): NodeJS.Process {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  if (process?.getBuiltinModule) return process as NodeJS.Process;
  throw new MapgenError("there are no files here: fetch the definition, and pass it to loadText");
}

/** A path as the library takes it, whose only separator is a slash. */
export function pathOf(location: string | URL): string {
  const path =
    typeof location === "string"
      ? location
      : node().getBuiltinModule("node:url").fileURLToPath(location);
  const isWindows = path.includes("\\") && node().platform === "win32";
  return isWindows ? path.replaceAll("\\", "/") : path;
}

/** The files of one load. Each is read once, so that a later save changes no loaded definition. */
export class Files {
  readonly #contents = new Map<string, Uint8Array | undefined>();

  constructor(private readonly isBundled: boolean) {}

  /** Undefined if there is no such file. A bundled definition has none beside it. */
  read(path: string): Uint8Array | undefined {
    if (!this.isBundled && !this.#contents.has(path)) {
      const fs = node().getBuiltinModule("node:fs");
      const isFile = fs.existsSync(path) && fs.statSync(path).isFile();
      this.#contents.set(path, isFile ? fs.readFileSync(path) : undefined);
    }
    return this.#contents.get(path);
  }
}
