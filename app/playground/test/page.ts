// Uses the built playground as a person does, in headless Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";

import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";

import { launchBrowser, playgroundFolder, serve } from "./browser.js";

export const yard = `include "tiles"
param gate 1
map {
  size_x 9  size_y 5
  relations {
    floor { flags FILL }
    wall  { x 4  y 0  size_x 1  size_y 5 }
    door  { x 4  y $gate }
  }
}
`;
export const broken = yard.replace("y $gate", "y $gate  chance 80%");

export const runaway = `include "tiles"
map { size_x 4000 size_y 4000  attempts 1000000  ensure walkable < 0
      layout cave { floor floor  wall wall } }`;

// In a folder, as a static host may have it.
const server = await serve(
  "node_modules/.bin/vite",
  ["preview", "--base", "/site/"],
  playgroundFolder,
);
export const home = `${server.address}site/`;
const browser = await launchBrowser();
after(async () => {
  server.stop();
  await browser.close();
});

let faults: string[] = [];

async function newBrowser(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(server.address)) faults.push(request.url());
  });
  context.setDefaultTimeout(60_000);
  return context;
}

/** Meanwhile no page may raise an error, or ask another host. */
async function withoutFaults(use: () => Promise<void>): Promise<void> {
  faults = [];
  await use();
  assert.deepEqual(faults, []);
}

/** In a browser with nothing stored. */
export async function withBrowser(
  use: (context: BrowserContext) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const context = await newBrowser(options);
  await withoutFaults(() => use(context)).finally(() => context.close());
}

export async function newTab(context: BrowserContext, address = home): Promise<Page> {
  const page = await context.newPage();
  await page.goto(address);
  await shows(page, "#verdict", /Passes|Fails/);
  return page;
}

export function withNewPage(
  use: (page: Page) => Promise<void>,
  address = home,
  options: BrowserContextOptions = {},
): Promise<void> {
  return withBrowser(async (context) => use(await newTab(context, address)), options);
}

let spare: Page | undefined;

/** Loading takes longer than most tests, so a page that has passed one serves the next. */
export function withPage(use: (page: Page) => Promise<void>): Promise<void> {
  return withoutFaults(async () => {
    const page = spare ?? (await newTab(await newBrowser()));
    spare = undefined;
    await page.keyboard.press("Escape");
    await page.mouse.move(0, 0);
    await choose(page, "This map");
    await page.locator("#seed").fill("1");
    await page.evaluate(() => localStorage.clear());
    const buffer = Buffer.from('blank { glyph "." }  map { stamp { "." } }');
    await page.locator("#file").setInputFiles({ name: "level.struct", mimeType: "", buffer });
    await shows(page, "#details", "blank");
    await use(page);
    spare = page;
  });
}

export function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

export async function write(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function writeYard(page: Page): Promise<void> {
  await write(page, yard);
  await shows(page, "#stroke", /^3 strokes/);
}

/** Once what is due has been painted. */
export function picture(page: Page): Promise<string> {
  return page.locator("#map").evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

export async function pictureChanges(page: Page, act: () => Promise<void>): Promise<void> {
  const before = await picture(page);
  await act();
  await page.waitForFunction(
    (old) => document.querySelector("canvas")?.toDataURL() !== old,
    before,
  );
}

export interface Saved {
  name: string;
  bytes: Buffer;
  text: string;
}

export async function downloaded(page: Page, act: () => Promise<void>): Promise<Saved> {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

export function save(page: Page): Promise<Saved> {
  return downloaded(page, () => page.locator("#save").click());
}

export async function chooseFormat(page: Page, format: string): Promise<void> {
  if (!(await page.locator("#downloads").isVisible())) await press(page, "Download");
  await page.locator("#downloads button", { hasText: format }).first().click();
}

export function downloadAs(page: Page, format: string): Promise<Saved> {
  return downloaded(page, () => chooseFormat(page, format));
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).check();
}

export async function openExample(page: Page, name: string): Promise<void> {
  await press(page, "Examples");
  await page.locator("#examples button", { has: page.getByText(name, { exact: true }) }).click();
}

export async function runAudit(page: Page, seeds: string): Promise<void> {
  await choose(page, "Audit");
  await page.locator("#audit-seeds").fill(seeds);
  await press(page, "Run audit");
  await shows(page, "#audit-report h2", /(fail|pass)$/);
}

export async function editorText(page: Page): Promise<string> {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Waits until all of it can be seen without scrolling: in the window, and not covered or cut off. */
export async function isInSight(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((wanted) => {
    const element = document.querySelector(wanted);
    if (!element) return false;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const seen = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    return seen.every((it) => element.contains(it));
  }, selector);
}
