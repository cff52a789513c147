// The user's work, and the two places where it outlives the page: the browser's storage and a link.

export const looks = ["rounded", "picture", "ascii"] as const;
export type Look = (typeof looks)[number];

export interface Work {
  /** The file's name. */
  name: string;
  text: string;
  seed: string;
  /** These three are as they were typed, and "" or absent where the definition decides. */
  params: Record<string, string>;
  width: string;
  height: string;
  level: number;
  look: Look;
}

/** What a new definition starts with. */
export const noSettings = { params: {}, width: "", height: "", level: 1 } as const;

const storageKey = "mapgen-playground";
const linkPrefix = "#work=";
// That of a definition file.
export const mostBytes = 16 << 20;

/** Throws unless it is the JSON of some work. */
function parseWork(json: string): Work {
  const work = { ...noSettings, look: "rounded", ...(JSON.parse(json) as object) } as Work;
  const { name, text, seed, width, height, params, level, look } = work;
  const texts: unknown[] = [name, text, seed, width, height, ...Object.values(params)];
  const isSound = texts.every((it) => typeof it === "string") && Number.isInteger(level);
  if (!isSound || !looks.includes(look)) throw new Error("this is not the playground's work");
  return { name, text, seed, width, height, params, level, look };
}

/** This tab's work, or in a new tab the work that was edited last. */
export function storedWork(): Work | undefined {
  try {
    const json = sessionStorage.getItem(storageKey) ?? localStorage.getItem(storageKey);
    return json === null ? undefined : parseWork(json);
  } catch {
    return undefined;
  }
}

/** Work that was only looked at must not replace the draft that a new tab opens. May throw. */
export function storeWork(work: Work, isEdited: boolean): void {
  const json = JSON.stringify(work);
  sessionStorage.setItem(storageKey, json);
  if (isEdited) localStorage.setItem(storageKey, json);
}

/** The work is in the fragment, which no server is sent. */
export async function linkTo(work: Work): Promise<string> {
  const packer = new CompressionStream("deflate");
  const packed = new Response(new Blob([JSON.stringify(work)]).stream().pipeThrough(packer));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(linkPrefix + code, location.href).href;
}

/** Undefined if the fragment is no link to work. Throws if it is a damaged one. */
export async function workOfLink(fragment: string): Promise<Work | undefined> {
  if (!fragment.startsWith(linkPrefix)) return undefined;
  const base64 = fragment.slice(linkPrefix.length).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(block, stream) {
      if ((size += block.length) > mostBytes) throw new Error("the link holds too much");
      stream.enqueue(block);
    },
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return parseWork(await new Response(unpacked.pipeThrough(limiter)).text());
}
