// The manual as pages of the site, so that it can be read wherever the playground is served.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { loadText, words } from "mapgen";
import { Marked, type Token } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

import { coloredPieces, definitionLanguage } from "../src/editor/language.js";
import { fragmentOf } from "../src/work/links.js";
import { newWork } from "../src/work/work.js";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A link that opens an example, unless it needs other files or gives no map. */
async function tryLink(name: string, text: string): Promise<string> {
  try {
    (await loadText(text, { name })).generate(1);
  } catch {
    return "";
  }
  const fragment = await fragmentOf(newWork(name, `${text}\n`, "art"));
  return `<a class="try" href="../index.html${fragment}">Open in the playground</a>`;
}

async function exampleHtml(info: string, text: string): Promise<string> {
  const name = /title=(\S+)/.exec(info)?.[1] ?? "example.struct";
  const spans = coloredPieces(definitionLanguage(await words()), text).map(([piece, classes]) =>
    classes === "" ? escaped(piece) : `<span class="${classes}">${escaped(piece)}</span>`,
  );
  const caption = `<figcaption>${escaped(name)}${await tryLink(name, text)}</figcaption>`;
  return `<figure>${caption}<pre>${spans.join("")}</pre></figure>`;
}

/** The pages lie in one folder. Other files that they name are put there too, in `files`. */
function htmlOf(root: string, path: string, files: Map<string, string | Buffer>): Promise<string> {
  const walkTokens = async (token: Token): Promise<void> => {
    if (token.type === "code" && /^struct\b/.test(String(token.lang))) {
      const text = await exampleHtml(String(token.lang), String(token.text));
      Object.assign(token, { type: "html", text });
    }
    if ((token.type !== "link" && token.type !== "image") || /^(\w+:|#)/.test(String(token.href)))
      return;
    const [, target = "", anchor = ""] = /^([^#]*)(.*)$/.exec(String(token.href)) ?? [];
    const name = target.replace(/^.*\//, "");
    if (name.endsWith(".md")) token.href = pageOf(name) + anchor;
    // A static host lists no folder.
    else if (!name.includes(".")) token.type = "em";
    else {
      token.href = /\.(png|json)$/.test(name) ? name : `${name}.txt`;
      files.set(String(token.href), readFileSync(join(root, path, "..", target)));
    }
  };
  const marked = new Marked(gfmHeadingId(), { walkTokens });
  return marked.parse(readFileSync(join(root, path), "utf8"), { async: true });
}

function pageOf(markdownName: string): string {
  return markdownName.replace(/^README/, "index").replace(/\.md$/, ".html");
}

/** The README's table of pages gives their order and their names. */
function contentsOf(readme: string): { page: string; title: string }[] {
  const rows = readme.match(/^\| \[.*/gm) ?? [];
  return [...rows.join().matchAll(/\[([^\]]+)\]\(docs\/([\w-]+\.md)\)/g)].map(
    ([, title = "", name = ""]) => ({
      page: pageOf(name),
      title: title.replace(/^./, (it) => it.toUpperCase()),
    }),
  );
}

/** Every file of the manual, by its name. `root` is the checkout. */
export async function manualFiles(root: string): Promise<Map<string, string | Buffer>> {
  const files = new Map<string, string | Buffer>();
  const sheets = ["src/styles/theme.css", "manual/manual.css"];
  files.set(
    "manual.css",
    sheets.map((it) => readFileSync(join(root, "app/playground", it), "utf8")).join(""),
  );
  files.set("icon.svg", readFileSync(join(root, "app/playground/src/icon.svg")));

  const contents = contentsOf(readFileSync(join(root, "README.md"), "utf8"));
  const names = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  for (const name of ["README.md", ...names]) {
    const body = await htmlOf(root, name === "README.md" ? name : `docs/${name}`, files);
    const links = [{ page: "index.html", title: "Overview" }, ...contents].map(
      ({ page, title }) =>
        `<a href="${page}" aria-current="${String(page === pageOf(name))}">${title}</a>`,
    );
    const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1]?.replace(/<.*?>/g, "") ?? name;
    files.set(
      pageOf(name),
      `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${title} · mapgen</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="manual.css">
<nav><a class="home" href="../index.html">‹ The playground</a>${links.join("")}</nav>
<main>${body}</main>
</html>
`,
    );
  }
  return files;
}
