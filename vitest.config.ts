import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** As in `vi.mock(…)` or `vi.useFakeTimers()`. */
const CHANGES_ITS_PROCESS = /\bvi\s*\.(?:mock|doMock|stub|useFakeTimers|setSystemTime|spyOn)/;

const needIsolation = readdirSync(join(import.meta.dirname, "src"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `src/${name}`)
  .filter((path) => CHANGES_ITS_PROCESS.test(readFileSync(join(import.meta.dirname, path), "utf8")));

const everywhere = {
  // No test may reach a site's own database.
  env: { ONCOAGENT_DATABASE_URL: "" },
  // The first test to need an encoder downloads and converts it.
  testTimeout: 300_000,
  hookTimeout: 600_000,
};

export default defineConfig({
  test: {
    globalSetup: "test/support/postgres-setup.ts",
    // One more than the cores, since an end-to-end test often waits. More than four would only fight with their own models.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    // Projects start in the order of their names, so the short files come last and keep every core busy to the end.
    projects: [
      { test: { ...everywhere, name: "isolated", include: ["test/**/*.test.ts", ...needIsolation] } },
      // Most of these would spend longer on loading the modules, the vocabulary and the rules than on their tests.
      {
        test: { ...everywhere, name: "shared", include: ["src/**/*.test.ts"], exclude: needIsolation, isolate: false },
      },
    ],
  },
});
