import { randomBytes } from "node:crypto";
import type { Finding, RedactedText, Redactor } from "../domain/case/redacted-text.js";
import type { Terminology } from "../domain/library/terminology.js";
import type { NameTag, NameTagger } from "../domain/models/encoders.js";
import { sha256 } from "../domain/sha256.js";
import { AGES, findAgesAfterNames, findBirthYears } from "./dates/ages.js";
import { DATES, findDatesAfter, withWeekday } from "./dates/dates.js";
import { safeWordsOf, splitFileName } from "./file-names.js";
import { Memory } from "./memory.js";
import { merge } from "./merge.js";
import { CHINESE_NAMES } from "./names/chinese-names.js";
import { findNames } from "./names/names.js";
import { findTagged } from "./names/tagged-names.js";
import { CONTACTS } from "./numbers/contacts.js";
import { RECORD_NUMBERS } from "./numbers/record-numbers.js";
import { outsidePlaceholders, withPlaceholders } from "./placeholders.js";
import { CHINESE_PLACES } from "./places/chinese-places.js";
import { findListedHospitals, findPlaces } from "./places/places.js";
import { ADDRESSES } from "./places/postal-addresses.js";
import { type Candidate, type Recogniser, recognise } from "./recogniser.js";
import { findPetNames, findRepeats, rememberFound } from "./repeats.js";
import { type PrivacySettings, privacySchema } from "./settings.js";
import { findKeptSurnames, findKeptWords, findSitePatterns } from "./site-rules.js";
import { findSpanish, SPANISH } from "./spanish.js";
import { findInTables } from "./tables.js";
import { type Dictionary, loadDictionary } from "./words/dictionary.js";
import { readNote, withPlainCharacters } from "./words/read-note.js";
import { mayHoldName, recased } from "./words/recasing.js";
import { simplified } from "./words/traditional-characters.js";
import { loadWordLists, type WordLists } from "./words/word-lists.js";
import type { Note } from "./words/words.js";

/** Consultations record it. Raise it when a rule or a word list changes. */
const VERSION = "rules-5";

export const RECOGNISERS: readonly Recogniser[] = [
  ...CONTACTS,
  ...DATES,
  ...RECORD_NUMBERS,
  ...AGES,
  ...ADDRESSES,
  ...SPANISH,
  ...CHINESE_NAMES,
  ...CHINESE_PLACES,
];

export interface RedactorOptions {
  terminology: Pick<Terminology, "core" | "vocabularyFor">;
  /** Opens the model of names. If that fails, so does every redaction. */
  names(): Promise<NameTagger>;
  settings?: PrivacySettings | undefined;
  /** Keys the hashes in a thread's memory. Without it, a memory is good for this redactor alone. */
  secret?: (() => Uint8Array) | undefined;
  today?: (() => Date) | undefined;
}

/** Rules and a model of names, held back by the terminology. It will miss some identifiers: see docs/privacy.md. */
export function createRedactor(options: RedactorOptions): Redactor {
  const { terminology, names, settings = privacySchema.parse({}), today = () => new Date() } = options;
  const ownSecret = randomBytes(32);
  const secret = options.secret ?? (() => ownSecret);
  const lists = loadWordLists();
  let dictionary: Promise<Dictionary> | undefined;

  async function read(written: string): Promise<Note> {
    const plain = withPlainCharacters(written);
    const text = simplified(plain);
    dictionary ??= loadDictionary();
    return readNote(text, {
      core: terminology.core,
      vocabulary: await terminology.vocabularyFor([text]),
      lists,
      dictionary: await dictionary,
      kept: findKeptWords(plain, settings),
    });
  }

  return {
    async version() {
      const { name, version } = (await names()).identity;
      const site = sha256(JSON.stringify(settings)).slice(0, 8);
      return `${VERSION}, ${name} ${version}, settings ${site}`;
    },
    async redact(text, earlier) {
      const tagger = await names();
      const note = await read(text);
      const tags = mayHoldName(note, settings.modelLanguages) ? await tagger.tag(recased(note)) : [];
      const memory = new Memory(secret(), earlier);
      const calendar = { today: today(), order: settings.dateOrder };
      const found = outsidePlaceholders(note.text, [
        ...findIdentifiers(note, tags, settings, lists),
        ...findSitePatterns(withPlainCharacters(text), settings),
        ...findBirthYears(note.text, calendar.today),
      ]);
      rememberFound(note, merge(note.text, found), memory);
      const all = [...found, ...outsidePlaceholders(note.text, findRepeats(note, memory))];
      const merged = merge(note.text, [
        ...all,
        ...findAgesAfterNames(note.text, all),
        ...findDatesAfter(note.text, all),
      ]);
      const findings = withPlaceholders(note, merged, memory, calendar);
      return { text: replace(text, findings), findings, memory: memory.stored() };
    },
    async redactFileName(path, earlier) {
      const { words, extension } = splitFileName(path);
      return (safeWordsOf(await read(words), new Memory(secret(), earlier)) + extension) as RedactedText;
    },
  };
}

function findIdentifiers(
  note: Note,
  tags: readonly NameTag[],
  settings: PrivacySettings,
  lists: WordLists,
): Candidate[] {
  const matched = RECOGNISERS.flatMap((recogniser) => recognise(recogniser, note.text)).map((candidate) =>
    withWeekday(note.text, candidate),
  );
  const named = [
    ...matched,
    ...findInTables(note),
    ...findListedHospitals(note, lists.hospitals),
    ...findSpanish(note),
    ...findNames(note),
    ...findTagged(note, tags, settings.modelLanguages),
  ];
  const found = [...named, ...findPlaces(note, named), ...findPetNames(note, named)];
  // A title overrules a word to keep, as it does the vocabulary.
  const isKept = ({ type, start, end }: Candidate) => type !== "name" && note.kept.subarray(start, end).every(Boolean);
  return [...found.filter((candidate) => !isKept(candidate)), ...findKeptSurnames(note, named)];
}

function replace(text: string, findings: readonly Finding[]): RedactedText {
  let redacted = "";
  let position = 0;
  for (const { start, end, placeholder } of findings) {
    redacted += text.slice(position, start) + placeholder;
    position = end;
  }
  return (redacted + text.slice(position)) as RedactedText;
}
