import type { Drawing } from "./drawing";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The panel's page. It runs no script: its links call `seedCommand` with a seed. */
export function page(
  seed: number,
  { picture, messages }: Drawing,
  isStale: boolean,
  seedCommand: string,
): string {
  const link = (label: string, to: number): string =>
    to < 0
      ? label
      : `<a href="command:${seedCommand}?${encodeURIComponent(`[${to}]`)}">${label}</a>`;
  const image =
    picture && `<img alt="The map" src="data:image/png;base64,${picture.toString("base64")}">`;
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
  nav { display: flex; gap: 1.5em; margin: 1em 0; }
  img { max-width: 100%; max-height: none; image-rendering: pixelated; opacity: ${isStale ? 0.35 : 1}; }
  pre { font-family: var(--vscode-editor-font-family); overflow-x: auto; }
</style>
<nav>${link("Previous", seed - 1)}<b>Seed ${seed}</b>${link("Next", seed + 1)}</nav>
${image ?? ""}
<pre>${escaped(messages)}</pre>`;
}
