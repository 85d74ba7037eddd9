import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { packagePath, resourcePath } from "./resources.js";
import { sha256 } from "./sha256.js";

/** Parsing the rules would cost each start a third of a second, so the build keeps them as JSON under `dist/`. */
export const PARSED_FILE = "parsed-resources.json";

/** By the checksum of its text, so that a file which was edited since the build is parsed afresh. */
type Parsed = Record<string, unknown>;

let built: Parsed | undefined;

function read(name: string): { checksum: string; text: string } {
  const text = readFileSync(resourcePath(name), "utf8");
  return { checksum: sha256(text), text };
}

/** What a YAML file under `resources/` holds, for a schema to check. */
export function readYamlResource(name: string): unknown {
  const path = packagePath(`dist/${PARSED_FILE}`);
  built ??= existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as Parsed) : {};
  const { checksum, text } = read(name);
  return built[checksum] ?? parse(text);
}

export function parseYamlResources(): Parsed {
  const names = readdirSync(resourcePath(""), { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => name.endsWith(".yaml")).map(read);
  return Object.fromEntries(files.map(({ checksum, text }) => [checksum, parse(text)]));
}
