import { join } from "node:path";
import { z } from "zod";
import { unsupportedModel } from "./faults.js";
import { GraphWriter } from "./graph-writer.js";
import { CONFIG_FILE, type ModelFiles, readModelJson } from "./model-files.js";
import { quantizeLinear, quantizeTable } from "./quantize.js";
import { readSafetensors, type Tensors, type Weights } from "./safetensors.js";
import type { Role } from "./settings.js";

/** Keeps a token of zeros from being divided by zero. */
const LEAST_PEAK = 1e-6;

const count = z.number().int().positive();
const configSchema = z.object({
  model_type: z.enum(["bert", "roberta"], "safetensors must be of a BERT or a RoBERTa; export other kinds to ONNX"),
  pad_token_id: z.number().int().nonnegative().nullish(),
  hidden_act: z.literal("gelu").default("gelu"),
  position_embedding_type: z.literal("absolute").default("absolute"),
  num_hidden_layers: count,
  num_attention_heads: count,
  layer_norm_eps: z.number().positive().default(1e-12),
});

/**
 * Transformers' `BertModel`, `BertForSequenceClassification` for a reranker or `BertForTokenClassification` for names,
 * or the same of RoBERTa, as an int8 ONNX graph. It takes one sequence without padding, so it needs no mask. A change
 * to its outputs needs a new `GRAPH_VERSION`.
 */
export async function buildBertGraph(files: ModelFiles, role: Role): Promise<Uint8Array> {
  const config = await readModelJson(join(files.folder, CONFIG_FILE), configSchema);
  const bert = new BertWriter(await readSafetensors(files.weightsPath), config, files.weightsPath);
  let hidden = bert.embeddings();
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const isFirstTokenEnough = role === "reranker" && layer === config.num_hidden_layers - 1;
    hidden = bert.layer(`encoder.layer.${layer}`, hidden, isFirstTokenEnough);
  }
  if (role === "embedder") return bert.graph.finish("last_hidden_state", hidden);
  return bert.graph.finish("logits", role === "names" ? bert.tokenClassifier(hidden) : bert.classifier(hidden));
}

class BertWriter {
  readonly graph = new GraphWriter();

  constructor(
    private readonly tensors: Tensors,
    private readonly config: z.infer<typeof configSchema>,
    private readonly path: string,
  ) {}

  /**
   * `EmbedLayerNormalization` takes only a float table of words, which is two thirds of the graph's size.
   * Spelt out, the table can be int8, and each process starts sooner and holds less.
   */
  embeddings(): string {
    const { graph } = this;
    const isRoberta = this.config.model_type === "roberta";
    const whole = (value: number) => graph.constant({ shape: [1], values: BigInt64Array.of(BigInt(value)) });
    const ids = graph.sequenceInput("input_ids");
    const types = isRoberta ? whole(0) : graph.sequenceInput("token_type_ids");
    const lookUp = (table: string, indices: string) => graph.standard("Gather", [table, indices]);

    const table = quantizeTable(this.#weights("embeddings.word_embeddings.weight"));
    const scales = graph.constant({ shape: [table.scales.length, 1], values: table.scales });
    const words = graph.standard("Mul", [graph.toFloat(lookUp(graph.constant(table), ids)), lookUp(scales, ids)]);

    // RoBERTa counts positions from just after its padding token.
    const start = whole(isRoberta ? (this.config.pad_token_id ?? 1) + 1 : 0);
    const length = graph.standard("Shape", [ids], { start: { integer: 1 } });
    const end = isRoberta ? graph.standard("Add", [start, length]) : length;
    const positions = graph.standard("Slice", [this.#constant("embeddings.position_embeddings.weight"), start, end]);
    const segments = lookUp(this.#constant("embeddings.token_type_embeddings.weight"), types);
    return this.#addAndNormalize("embeddings", words, graph.standard("Add", [segments, positions]));
  }

  /** A classifier reads only the first token, so its last layer need not finish the others. That saves a tenth. */
  layer(name: string, input: string, isFirstTokenEnough: boolean): string {
    const needed = (tokens: string) => (isFirstTokenEnough ? this.#firstToken(tokens) : tokens);
    const context = this.#attention(`${name}.attention.self`, input);
    const attended = this.#output(`${name}.attention.output`, needed(context), needed(input));
    const widened = this.#multiply(`${name}.intermediate.dense`, attended);
    const activated = this.graph.fused("BiasGelu", [widened, this.#constant(`${name}.intermediate.dense.bias`)]);
    return this.#output(`${name}.output`, activated, attended);
  }

  /** In floats, since it sees the first token alone. */
  classifier(hidden: string): string {
    const { graph } = this;
    const linear = (name: string, input: string) =>
      graph.standard("Gemm", [input, this.#constant(`${name}.weight`), this.#constant(`${name}.bias`)], {
        transB: { integer: 1 },
      });
    const zero = graph.constant({ shape: [], values: BigInt64Array.of(0n) });
    const firstToken = graph.standard("Gather", [hidden, zero], { axis: { integer: 1 } });
    const isRoberta = this.config.model_type === "roberta";
    const pooled = graph.standard("Tanh", [linear(isRoberta ? "classifier.dense" : "pooler.dense", firstToken)]);
    return linear(isRoberta ? "classifier.out_proj" : "classifier", pooled);
  }

  /** In floats, since it has only a few outputs. */
  tokenClassifier(hidden: string): string {
    const { graph } = this;
    const weights = graph.standard("Transpose", [this.#constant("classifier.weight")]);
    return graph.standard("Add", [graph.standard("MatMul", [hidden, weights]), this.#constant("classifier.bias")]);
  }

  /** As a sequence of one. */
  #firstToken(hidden: string): string {
    const first = this.graph.constant({ shape: [1], values: BigInt64Array.of(0n) });
    return this.graph.standard("Gather", [hidden, first], { axis: { integer: 1 } });
  }

  #attention(name: string, input: string): string {
    const { graph } = this;
    const stacked = (kind: string) =>
      stack(["query", "key", "value"].map((part) => this.#weights(`${name}.${part}.${kind}`)));
    const matrix = quantizeLinear(stacked("weight"));
    const scales = graph.constant({ shape: [matrix.scales.length], values: matrix.scales });
    const { values, scale, zeroPoint } = graph.toUnsignedBytes(input);
    const noMask = "";
    const inputs = [values, graph.constant(matrix), graph.constant(stacked("bias")), scale, scales, noMask, zeroPoint];
    return graph.fused("QAttention", inputs, { num_heads: { integer: this.config.num_attention_heads } });
  }

  #output(name: string, input: string, residual: string): string {
    const projected = this.#multiply(`${name}.dense`, input);
    return this.#addAndNormalize(name, projected, residual, this.#constant(`${name}.dense.bias`));
  }

  /**
   * The runtime quantizes all tokens with one scale, which the outliers of a few of them would set. So each token
   * is divided by its own peak first, and multiplied back after. That lifts BERT-base's cosine with PyTorch from
   * 0.96 to 0.99.
   */
  #multiply(name: string, input: string): string {
    const { graph } = this;
    const matrix = quantizeLinear(this.#weights(`${name}.weight`));
    const scales = graph.constant({ shape: [matrix.scales.length], values: matrix.scales });
    const largest = graph.standard("ReduceMax", [graph.standard("Abs", [input])], { axes: { integers: [2] } });
    const peaks = graph.standard("Max", [largest, graph.constant({ shape: [], values: Float32Array.of(LEAST_PEAK) })]);
    const levelled = graph.standard("Div", [input, peaks]);
    const product = graph.fused("DynamicQuantizeMatMul", [levelled, graph.constant(matrix), scales]);
    return graph.standard("Mul", [product, peaks]);
  }

  #addAndNormalize(name: string, input: string, residual: string, ...bias: string[]): string {
    const gain = this.#constant(`${name}.LayerNorm.weight`);
    const shift = this.#constant(`${name}.LayerNorm.bias`);
    return this.graph.fused("SkipLayerNormalization", [input, residual, gain, shift, ...bias], {
      epsilon: { float: this.config.layer_norm_eps },
    });
  }

  #constant(name: string): string {
    return this.graph.constant(this.#weights(name));
  }

  /** A model saved with a head prefixes its names, and one converted from TensorFlow says gamma and beta. */
  #weights(name: string): Weights {
    const olderName = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta");
    const prefix = this.config.model_type;
    for (const spelling of [name, `${prefix}.${name}`, olderName, `${prefix}.${olderName}`]) {
      const read = this.tensors.get(spelling);
      if (read !== undefined) return read();
    }
    throw unsupportedModel(this.path, `it has no tensor ${name}`);
  }
}

/** Joins tensors along their first axis. */
function stack(parts: Weights[]): Weights {
  const values = new Float32Array(parts.reduce((total, part) => total + part.values.length, 0));
  let offset = 0;
  for (const part of parts) {
    values.set(part.values, offset);
    offset += part.values.length;
  }
  const [rows = 0, ...otherAxes] = parts[0]?.shape ?? [];
  return { shape: [rows * parts.length, ...otherAxes], values };
}
