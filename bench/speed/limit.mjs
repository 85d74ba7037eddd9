// The limit for indexing: the bare embedder on the tokens that the product embeds, in one process for each core.
import { availableParallelism } from "node:os";
import { withHeadings } from "../../dist/domain/library/document.js";
import { loadTokenizer } from "../../dist/models/tokenizer.js";
import { openStores } from "../../dist/storage/open-stores.js";
import { startChild } from "./child.mjs";
import { spreadOver, sum } from "./figures.mjs";
import { standardModel } from "./models.mjs";

/** The embedder runs on so many passages, and its time is scaled by tokens. */
const SAMPLE = 1200;

const tokensIn = (sequences) => sum(sequences.map(({ ids }) => ids.length));

/** Each once, since the product embeds a repeated text once. */
async function embeddedTexts(home) {
  const { library, close } = await openStores({ home, databaseUrl: null });
  const titles = new Map((await library.documents()).map(({ id, title }) => [id, title]));
  const sections = await library.sections([...titles.keys()]);
  const chunks = await library.chunksOf(sections.map(({ id }) => id));
  await close();
  return [...new Set(chunks.map((chunk) => withHeadings(titles.get(chunk.documentId), chunk)))];
}

async function tokensASecond(graphPath, sample) {
  const cores = Math.min(availableParallelism(), sample.length);
  const shares = Array.from({ length: cores }, (_, core) => ({
    child: startChild(new URL("bare-encoder.mjs", import.meta.url)),
    sequences: sample.filter((_, index) => index % cores === core),
  }));
  try {
    await Promise.all(shares.map(({ child, sequences }) => child.ask("load", { graphPath, sequences })));
    const rateOf = async ({ child, sequences }) => tokensIn(sequences) / (await child.ask("run"));
    return sum(await Promise.all(shares.map(rateOf)));
  } finally {
    await Promise.all(shares.map(({ child }) => child.stop()));
  }
}

export async function limitFor(home) {
  const { graphPath, folder, mostTokens } = await standardModel("embedder");
  const tokenizer = await loadTokenizer(folder, mostTokens);
  const sequences = (await embeddedTexts(home)).map((text) => tokenizer.single(text));
  const sample = spreadOver(sequences, SAMPLE);
  const rate = await tokensASecond(graphPath, sample);
  const tokens = tokensIn(sequences);
  return { seconds: tokens / rate, tokens, rate, texts: sequences.length, sampled: sample.length };
}
