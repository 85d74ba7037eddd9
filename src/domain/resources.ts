import { fileURLToPath } from "node:url";

/** The path of a file or folder under the package's `resources/`. */
export function resourcePath(name: string): string {
  return fileURLToPath(new URL(`../../resources/${name}`, import.meta.url));
}
