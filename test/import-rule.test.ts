import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { temporaryFolder } from "./fixtures/models/folders.js";

const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const CRUISER = inRepository("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");

/** Checks a tree whose files, named from `src/`, each import the one given. Types are the easiest imports to miss. */
function cruise(imports: Record<string, string | null>) {
  const files = Object.entries(imports).map(([name, target]) => {
    const body = target ? `import type { Thing as Other } from "../${target}.js";` : "type Other = string;";
    return [`src/${name}.ts`, `${body}\nexport type Thing = Other[];\n`];
  });
  const tsconfig = JSON.stringify({ compilerOptions: { module: "NodeNext" } });
  const cwd = temporaryFolder({ ...Object.fromEntries(files), "tsconfig.json": tsconfig });
  const words = [CRUISER, "src", "--config", inRepository(".dependency-cruiser.cjs")];
  return spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
}

it("lets a folder import from those before it", () => {
  const { status, stdout } = cruise({ "cli/a": "privacy/a", "privacy/a": "cases/a", "cases/a": null });
  expect(stdout).toContain("3 modules, 2 dependencies cruised");
  expect(status).toBe(0);
});

it.each<[string, Record<string, string | null>]>([
  ["row-1-imports-a-later-row", { "domain/a": "cli/a", "cli/a": null }],
  ["cases-imports-a-later-folder", { "cases/a": "privacy/a", "privacy/a": null }],
  ["cycle", { "cases/a": "cases/b", "cases/b": "cases/a" }],
  ["cycle-between-folders", { "cases/a": "privacy/a", "privacy/a": null, "privacy/b": "cases/b", "cases/b": null }],
  ["folder-without-a-row", { "cli/a": "stray/a", "stray/a": null }],
  ["importer-without-a-row", { "stray/a": "cli/a", "cli/a": null }],
])("fails with %s", (rule, imports) => {
  const { status, stdout } = cruise(imports);
  expect(stdout).toContain(`${rule}:`);
  expect(status).toBeGreaterThan(0);
});
