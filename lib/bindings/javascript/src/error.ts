import type { Diagnostic } from "./types.js";

/** A bad definition, setting or expression, or a seed that gave no map. */
export class MapgenError extends Error {
  override readonly name = "MapgenError";
  /** Where the first error stands, if it is on a line of a definition. */
  readonly file: string | undefined;
  readonly line: number | undefined;

  constructor(
    message: string,
    /** The errors and warnings in the message, one by one. */
    readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    super(message);
    const first = diagnostics.find(({ isError, line }) => isError && line > 0);
    this.file = first?.file;
    this.line = first?.line;
  }
}
