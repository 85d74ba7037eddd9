import { readFileSync } from "node:fs";
import { packagePath } from "../domain/resources.js";

export function packageVersion(): string {
  const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as {
    version: string;
  };
  return manifest.version;
}
