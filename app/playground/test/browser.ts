import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { type Browser, chromium } from "playwright-core";

// Tests run from test/out.
export const playgroundFolder = fileURLToPath(new URL("../..", import.meta.url));

/** The one that CHROMIUM names, or else the one on the path. */
export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((it) => join(it, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((it) => existsSync(it));
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to a browser's path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export interface Server {
  address: string;
  stop(): void;
}

/** Runs a command that serves pages, until it prints their address. */
export async function serve(command: string, words: string[], cwd: string): Promise<Server> {
  const env = { ...process.env, NO_COLOR: "1" };
  const child = spawn(command, words, { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\/\/localhost:\d+\//.exec(line)?.[0];
    if (!address) continue;
    child.stdout.resume();
    return { address, stop: () => child.kill() };
  }
  throw new Error(`${command} printed no address`);
}
