import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of a file or folder of the package. It is the same from `src/`, from `dist/` and from the bundle. */
export function packagePath(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("oncoagent/package.json")), name);
}

/** The path of a file or folder under the package's `resources/`. */
export function resourcePath(name: string): string {
  return packagePath(join("resources", name));
}
