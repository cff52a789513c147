/**
 * The number that a line of `before` has in `after`. Undefined if it is gone, or if so much has
 * changed around it that it cannot be told which line it became.
 */
export function movedLine(before: string, after: string, line: number): number | undefined {
  if (before === after) return line;
  const [old, next] = [before.split("\n"), after.split("\n")];
  const shorter = Math.min(old.length, next.length);
  let head = 0;
  while (head < shorter && old[head] === next[head]) ++head;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) ++tail;
  if (line <= head) return line;
  if (line > old.length - tail) return line + next.length - old.length;
  if (old.length === next.length && head + tail + 1 === old.length) return line;

  const text = old[line - 1]?.trim();
  const [was = [], is = []] = [old, next].map((lines) =>
    lines
      .slice(head, lines.length - tail)
      .flatMap((it, index) => (it.trim() === text ? [head + index + 1] : [])),
  );
  return was.length === is.length ? is[was.indexOf(line)] : undefined;
}
