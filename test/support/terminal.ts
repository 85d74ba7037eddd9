import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { COMMAND, type Home } from "./home.js";

/** The `script` of macOS takes other arguments. */
export const HAS_SCRIPT = spawnSync("script", ["--version"]).status === 0;

export const KEYS = { enter: "\r", down: "\x1b[B", controlC: "\x03", controlD: "\x04" };

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs the built command on a real pseudo-terminal. */
export function onTerminal(home: Home, words: readonly string[]) {
  const command = `stty cols 100 rows 50; exec ${[process.execPath, COMMAND, ...words].map(quoted).join(" ")}`;
  const child = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
    env: { ...home.env, SHELL: "/bin/sh", TERM: "xterm" },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const closed = once(child, "close");
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (piece) => {
    output += piece;
  });
  const screen = (): string => stripVTControlCharacters(output);
  return {
    screen,
    async answer(prompt: string, keys: string): Promise<void> {
      await vi.waitFor(() => expect(screen()).toContain(prompt), { timeout: 120_000 });
      child.stdin.write(keys);
    },
    async status(): Promise<number | null> {
      await closed;
      return child.exitCode;
    },
  };
}
