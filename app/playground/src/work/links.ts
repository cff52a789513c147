// Work in a link. It is in the fragment, which no server is sent.

import { mostBytes, parseWork, type Work } from "./work.js";

const prefix = "#work=";

export async function fragmentOf(work: Work): Promise<string> {
  const packer = new CompressionStream("deflate");
  const packed = new Response(new Blob([JSON.stringify(work)]).stream().pipeThrough(packer));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return prefix + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined if the fragment is no link to work. Throws if it is a damaged one. */
export async function workOfFragment(fragment: string): Promise<Work | undefined> {
  if (!fragment.startsWith(prefix)) return undefined;
  const base64 = fragment.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/");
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
