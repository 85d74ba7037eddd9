import { createHmac, randomBytes } from "node:crypto";
import type { IdentifierType, RememberedWord, ThreadMemory } from "../domain/case/redacted-text.js";

export type Title = "female" | "male";

/** A thread's identifiers, which it can recognise but not spell. */
export class Memory {
  readonly #salt: string;
  readonly #key: Buffer;
  readonly #entries = new Map<string, RememberedWord[]>();
  readonly #hashes = new Map<string, string>();
  /** The hashes of each person's words, by the number in the placeholder. Titles are not among them. */
  readonly #people = new Map<number, Set<string>>();

  constructor(secret: Uint8Array, earlier?: ThreadMemory) {
    this.#salt = earlier?.salt ?? randomBytes(16).toString("hex");
    this.#key = createHmac("sha256", secret).update(this.#salt).digest();
    for (const word of earlier?.words ?? []) this.#add(word);
  }

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  typeOf(word: string): IdentifierType | undefined {
    return this.#entries.get(this.#hash(word))?.[0]?.type;
  }

  remember(word: string, type: IdentifierType): void {
    this.#add({ hash: this.#hash(word), type, person: 0 });
  }

  /**
   * The number of the person with this name. "Okafor" is the first person called so, while "Adaeze Okafor" is not
   * "Chidi Okafor", and "Mrs. Okafor" not "Mr. Okafor".
   */
  personCalled(words: readonly string[], title?: Title): number {
    const hashes = new Set(words.map((word) => this.#hash(word)));
    const namesakes = [...hashes].flatMap((hash) => this.#entries.get(hash) ?? []).map(({ person }) => person);
    const otherTitle = title && this.#entries.get(this.#titleHash(title === "male" ? "female" : "male"));
    const known = namesakes.find((person) => {
      const theirs = this.#people.get(person);
      if (!theirs) return false;
      const shared = [...hashes].filter((hash) => theirs.has(hash)).length;
      return shared === Math.min(hashes.size, theirs.size) && !otherTitle?.some((entry) => entry.person === person);
    });
    const person = known ?? this.#people.size + 1;
    for (const hash of hashes) this.#add({ hash, type: "name", person });
    if (title) this.#add({ hash: this.#titleHash(title), type: "name", person });
    return person;
  }

  stored(): ThreadMemory {
    return { salt: this.#salt, words: [...this.#entries.values()].flat() };
  }

  #add(word: RememberedWord): void {
    const { hash, person } = word;
    const entries = this.#entries.get(hash) ?? [];
    if (entries.some((entry) => entry.person === person)) return;
    entries.push(word);
    this.#entries.set(hash, entries);
    const isTitle = hash === this.#titleHash("female") || hash === this.#titleHash("male");
    if (person > 0 && !isTitle) this.#people.set(person, (this.#people.get(person) ?? new Set<string>()).add(hash));
  }

  /** No word holds a space. */
  #titleHash(title: Title): string {
    return this.#hash(`title ${title}`);
  }

  #hash(word: string): string {
    const hash = this.#hashes.get(word) ?? createHmac("sha256", this.#key).update(word).digest("hex");
    this.#hashes.set(word, hash);
    return hash;
  }
}
