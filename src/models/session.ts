import { createRequire } from "node:module";
import type * as Runtime from "onnxruntime-common";
import type { Entailment, NameTag } from "../domain/models/encoders.js";
import { readChecksum } from "./checksums.js";
import { entailmentOfLogits } from "./entailment-labels.js";
import { COPY_AGAIN, corruptFile, ModelFault, RUN_PULL, systemCode, unsupportedModel } from "./faults.js";
import { nameOfLogits } from "./name-labels.js";
import { pool, toUnitLength } from "./pooling.js";
import type { RunnableModel } from "./protocol.js";
import { loadTokenizer, type Sequence } from "./tokenizer.js";

export interface Session {
  embed(texts: string[]): Promise<Float32Array[]>;
  score(query: string, passages: string[]): Promise<number[]>;
  tag(texts: string[]): Promise<NameTag[][]>;
  entail(claim: string, premises: string[]): Promise<Entailment[]>;
}

/** As BERT's own tokenizer splits: a Chinese character, a run of letters and digits, or one other mark. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+|[^\s\p{C}]/gu;

/**
 * Loads a model into this process, whose event loop each run blocks. Every text runs alone: activations are
 * quantized with one scale for a whole batch, so in a batch a vector would depend on its neighbours.
 * It is also faster, as one thread in each of several processes is faster than several threads in one.
 */
export async function openSession(model: RunnableModel): Promise<Session> {
  const { graphPath } = model;
  if ((await readChecksum(graphPath)) !== model.graphChecksum) {
    throw corruptFile(graphPath, "its SHA-256 has changed", model.isBuilt ? RUN_PULL : COPY_AGAIN);
  }
  const runtime = loadRuntime();
  const tokenizer = await loadTokenizer(model.folder, model.mostTokens);
  // A graph of our own is fused already, and the runtime's search for more takes a third of the time to load it.
  const graphOptimizationLevel = model.isBuilt ? "disabled" : "all";
  const session = await runtime.InferenceSession.create(graphPath, {
    intraOpNumThreads: 1,
    graphOptimizationLevel,
  }).catch((error: unknown) => Promise.reject(loadFault(graphPath, error)));

  /** The names of inputs and outputs are those of Optimum's exports. */
  async function run({ ids, types }: Sequence, outputName: string) {
    const inputs = { input_ids: ids, token_type_ids: types, attention_mask: ids.map(() => 1) };
    const feeds = Object.entries(inputs)
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, values]) => [
        name,
        new runtime.Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]),
      ]);
    if (!session.outputNames.includes(outputName)) throw unsupportedModel(graphPath, `it has no output ${outputName}`);
    // The runtime's message may quote a token, so it is not passed on.
    const outputs = await session.run(Object.fromEntries(feeds), [outputName]).catch(() => null);
    const output = outputs?.[outputName];
    if (!(output?.data instanceof Float32Array)) {
      throw unsupportedModel(model.folder, "its graph does not turn its tokenizer's ids into floats");
    }
    return { values: output.data, width: output.dims.at(-1) ?? output.data.length };
  }

  async function tagText(text: string): Promise<NameTag[]> {
    const words = [...text.matchAll(WORD)];
    const rows: Float32Array[] = [];
    for (const sequence of tokenizer.words(words.map(([word]) => word))) {
      const { values, width } = await run(sequence, "logits");
      if (width !== model.labels.length || values.length !== width * sequence.ids.length || values.some(Number.isNaN)) {
        throw unsupportedModel(model.folder, "it does not give each token a score for each label");
      }
      // As in BERT's paper, a word's label is that of its first token.
      for (const token of sequence.firstTokens) rows.push(values.subarray(token * width, (token + 1) * width));
    }
    return words.flatMap(({ 0: word, index: start }, position) => {
      const name = nameOfLogits(rows[position] ?? [], model.labels);
      return name ? { ...name, start, end: start + word.length } : [];
    });
  }

  return {
    async tag(texts) {
      const tags: NameTag[][] = [];
      for (const text of texts) tags.push(await tagText(text));
      return tags;
    },
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        const { values, width } = await run(tokenizer.single(text), "last_hidden_state");
        const vector = toUnitLength(pool(values, width, model.pooling));
        if (vector === null) throw unsupportedModel(model.folder, "its output is not a vector of numbers");
        vectors.push(vector);
      }
      return vectors;
    },
    async score(query, passages) {
      const logits: number[] = [];
      for (const pair of tokenizer.pairs(query, passages)) {
        const [logit = Number.NaN, ...others] = (await run(pair, "logits")).values;
        if (others.length > 0 || !Number.isFinite(logit)) {
          throw unsupportedModel(model.folder, "it does not give one score for a pair");
        }
        logits.push(logit);
      }
      return logits;
    },
    async entail(claim, premises) {
      const results: Entailment[] = [];
      // The premise comes first, as in training, and so gives way first where the pair is too long.
      for (const pair of premises.flatMap((premise) => tokenizer.pairs(premise, [claim]))) {
        const { values } = await run(pair, "logits");
        if (values.length !== model.entailmentLabels.length || !values.every(Number.isFinite)) {
          throw unsupportedModel(model.folder, "it does not give a pair a score for each label");
        }
        results.push(entailmentOfLogits([...values], model.entailmentLabels));
      }
      return results;
    },
  };
}

/** `onnxruntime-node` 1.17 ships no types. It exports `onnxruntime-common`, with its native backend registered. */
function loadRuntime(): typeof Runtime {
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (error) {
    const detail = `ONNX Runtime does not load on this machine (${systemCode(error)})`;
    throw new ModelFault("model_unavailable", detail, "Install OncoAgent again");
  }
}

function loadFault(path: string, error: unknown): ModelFault {
  const message = error instanceof Error ? error.message.replace(/\s+/g, " ").trim() : "";
  if (/protobuf parsing failed|does not have a graph/i.test(message))
    return corruptFile(path, "it is not ONNX", COPY_AGAIN);
  return unsupportedModel(path, `ONNX Runtime refuses it (${message})`);
}
