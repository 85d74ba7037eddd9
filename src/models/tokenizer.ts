import { existsSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { z } from "zod";
import { COPY_AGAIN, corruptFile, unsupportedModel } from "./faults.js";
import { readModelJson, readModelText, TOKENIZER_CONFIG_FILE, TOKENIZER_FILE, VOCABULARY_FILE } from "./model-files.js";

export interface Sequence {
  ids: number[];
  /** 0 for the first text of a pair, and 1 for the second. */
  types: number[];
}

export interface TextTokenizer {
  single(text: string): Sequence;
  pairs(query: string, passages: readonly string[]): Sequence[];
  /** As many sequences as the words need, each with the position of the first token of each of its words. */
  words(words: readonly string[]): (Sequence & { firstTokens: number[] })[];
}

/** The part of the library that is used. Its own declarations do not resolve under Node's module rules. */
interface LibraryTokenizer {
  tokenize(text: string): string[];
  token_to_id(token: string): number | undefined;
  model: { unk_token_id: number };
  post_processor:
    | ((first: string[], second: string[] | null) => { tokens: string[]; token_type_ids?: number[] })
    | null;
}

/** A long query gives way to the passage, but may always have this share of a pair. */
const QUERY_SHARE = 0.25;
/** WordPiece's longest word. Text beyond this many characters a token is not worth tokenizing. */
const MOST_CHARACTERS_A_TOKEN = 100;

const wordPieceSettingsSchema = z.object({
  do_lower_case: z.boolean().default(true),
  strip_accents: z.boolean().nullable().default(null),
  tokenize_chinese_chars: z.boolean().default(true),
});

/** The library does not truncate, so texts are cut here, before the special tokens go round them. */
export async function loadTokenizer(folder: string, mostTokens: number): Promise<TextTokenizer> {
  const library = await loadLibraryTokenizer(folder);
  const addSpecialTokens = library.post_processor;
  if (addSpecialTokens === null) throw unsupportedModel(folder, "its tokenizer adds no special tokens");

  const split = (text: string) => library.tokenize(text.slice(0, mostTokens * MOST_CHARACTERS_A_TOKEN));
  const assemble = (first: string[], second: string[] | null): Sequence => {
    const { tokens, token_type_ids } = addSpecialTokens(first, second);
    const ids = tokens.map((token) => library.token_to_id(token) ?? library.model.unk_token_id);
    return { ids, types: token_type_ids ?? ids.map(() => 0) };
  };
  const singleRoom = mostTokens - assemble([], null).ids.length;
  const opening = addSpecialTokens([""], null).tokens.indexOf("");
  const pairRoom = mostTokens - assemble([], []).ids.length;

  return {
    single: (text) => assemble(split(text).slice(0, singleRoom), null),
    pairs(query, passages) {
      const queryTokens = split(query);
      return passages.map((passage) => {
        const passageTokens = split(passage);
        const queryRoom = Math.max(Math.floor(mostTokens * QUERY_SHARE), pairRoom - passageTokens.length);
        const first = queryTokens.slice(0, queryRoom);
        return assemble(first, passageTokens.slice(0, pairRoom - first.length));
      });
    },
    words(words) {
      const groups: { tokens: string[]; firstTokens: number[] }[] = [];
      for (const word of words) {
        // The library gives no offsets, so each word is tokenized alone. Byte-level tokenizers need its space.
        const tokens = split(` ${word}`).slice(0, singleRoom);
        let group = groups.at(-1);
        if (!group || group.tokens.length + tokens.length > singleRoom) {
          group = { tokens: [], firstTokens: [] };
          groups.push(group);
        }
        group.firstTokens.push(opening + group.tokens.length);
        group.tokens.push(...tokens);
      }
      return groups.map(({ tokens, firstTokens }) => ({ ...assemble(tokens, null), firstTokens }));
    },
  };
}

async function loadLibraryTokenizer(folder: string): Promise<LibraryTokenizer> {
  const path = join(folder, TOKENIZER_FILE);
  const description = existsSync(path) ? await readModelJson(path, z.looseObject({})) : await describeWordPiece(folder);
  try {
    return new Tokenizer(description, {});
  } catch {
    throw unsupportedModel(path, "its tokenizer is of an unknown kind");
  }
}

/** What `tokenizer.json` would say of a BERT that has only `vocab.txt`, with `BertTokenizer`'s defaults. */
async function describeWordPiece(folder: string): Promise<object> {
  const settingsPath = join(folder, TOKENIZER_CONFIG_FILE);
  const settings = existsSync(settingsPath)
    ? await readModelJson(settingsPath, wordPieceSettingsSchema)
    : wordPieceSettingsSchema.parse({});
  const path = join(folder, VOCABULARY_FILE);
  const words = (await readModelText(path)).replace(/\r?\n$/, "").split(/\r?\n/);
  const required = ["[UNK]", "[CLS]", "[SEP]"];
  if (!required.every((word) => words.includes(word))) throw corruptFile(path, "it lacks a special token", COPY_AGAIN);

  const special = [...required, "[PAD]", "[MASK]"].filter((word) => words.includes(word));
  return {
    added_tokens: special.map((content) => ({ id: words.indexOf(content), content, special: true, normalized: false })),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: settings.tokenize_chinese_chars,
      strip_accents: settings.strip_accents,
      lowercase: settings.do_lower_case,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: Object.fromEntries(words.map((word, id) => [word, id])),
    },
    post_processor: {
      type: "BertProcessing",
      cls: ["[CLS]", words.indexOf("[CLS]")],
      sep: ["[SEP]", words.indexOf("[SEP]")],
    },
    decoder: null,
  };
}
