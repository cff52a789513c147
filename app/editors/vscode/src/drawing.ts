import { execFile } from "node:child_process";

export interface Drawing {
  /** A PNG. There is none if the text has an error, or the seed gives no map. */
  picture: Buffer | undefined;
  /** The program's errors and warnings. */
  messages: string;
}

export interface Job {
  program: string;
  text: string;
  /** Where its includes are. */
  folder: string | undefined;
  seed: number;
  signal?: AbortSignal;
}

/** Has the program make a map of a text that need not be saved. */
export function draw({ program, text, folder, seed, signal }: Job): Promise<Drawing> {
  const words = ["generate", "-", "--seed", String(seed), "--format", "png"];
  const options = { cwd: folder, encoding: "buffer", maxBuffer: 1 << 28, signal } as const;
  return new Promise((resolve) => {
    const child = execFile(program, words, options, (error, picture, messages) => {
      resolve({
        picture: error ? undefined : picture,
        messages: messages.toString() || (error?.message ?? ""),
      });
    });
    // A program that ends without reading says why through the callback.
    child.stdin?.on("error", () => undefined).end(text);
  });
}
