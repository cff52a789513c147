export const background = "#14141c";

function channels(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/** `share` of `above` over `below`. Colours are "#rrggbb". */
export function mix(below: string, above: string, share: number): string {
  const base = channels(below);
  const mixed = channels(above).map((it, index) => it * share + (base[index] ?? 0) * (1 - share));
  return `#${mixed.map((it) => Math.round(it).toString(16).padStart(2, "0")).join("")}`;
}

/** From 0 to 1. */
export function lightness(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** As one word of an ImageData. */
export function pixel(color: string, opacity = 1): number {
  const bytes = Uint8ClampedArray.of(...channels(color), 255 * opacity);
  return new Uint32Array(bytes.buffer)[0] ?? 0;
}
