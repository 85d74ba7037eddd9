import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { placesFrom } from "../../dist/app/settings/settings.js";
import { addToLibrary, runForJson } from "./product.mjs";

/** The library, and the temporary homes and caches that the rows work in. */
export class Workbench {
  #scratch = mkdtempSync(join(tmpdir(), "oncoagent-bench-"));
  #coldCache;
  #whole;

  constructor({ library, every, home, questions, consultations }) {
    Object.assign(this, { library, givenHome: home, questions, consultations });
    // The peer reads text alone.
    const names = readdirSync(library, { recursive: true }).filter((name) => /\.(?:md|txt)$/.test(name));
    this.files = names.sort().map((name) => join(library, name));
    this.part = this.files.filter((_, index) => index % every === 0);
    const share = every === 1 ? "all" : `one in ${every} by name, ${this.part.length} of`;
    this.partName = `${share} ${this.files.length} files`;
    if (this.files.length === 0) throw new Error(`${library} holds no Markdown or text file.`);
  }

  newFolder() {
    return mkdtempSync(join(this.#scratch, "folder-"));
  }

  /** An empty home, and a cache that holds the user's models but no embedding. */
  async coldPlaces() {
    const home = this.newFolder();
    if (!this.#coldCache) {
      const cache = this.newFolder();
      const models = join(placesFrom(process.env).cache, "models");
      mkdirSync(models, { recursive: true });
      symlinkSync(models, join(cache, "models"));
      await runForJson({ home, cache }, ["models", "pull"]);
      this.#coldCache = cache;
    }
    for (const name of readdirSync(this.#coldCache).filter((name) => name.startsWith("embeddings.db"))) {
      rmSync(join(this.#coldCache, name));
    }
    return { home, cache: this.#coldCache };
  }

  copyOf(home) {
    const copy = this.newFolder();
    cpSync(home, copy, { recursive: true });
    // Or else the first checkpoint would wait for the whole copy to reach the disk.
    spawnSync("sync");
    return { home: copy };
  }

  /** A home with the whole library, filled once, through the user's cache. `adding` says how that went. */
  whole() {
    this.#whole ??= this.givenHome ? this.#reuse() : this.#fill();
    return this.#whole;
  }

  async #fill() {
    const places = { home: this.newFolder() };
    return { places, adding: await addToLibrary(places, [this.library]) };
  }

  /** An older home's first search brings it up to date, which no row should pay for. */
  async #reuse() {
    const places = this.copyOf(this.givenHome);
    await runForJson(places, ["search", "colon cancer"]);
    return { places };
  }

  remove() {
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
