// The peer: retrieval as LangChain.js's tutorials build it, on the same two models as OncoAgent.
// - Each file is read whole as text, reference lists included, and split at 1,000 characters with 100 of overlap.
// - LangChain's HuggingFaceTransformersEmbeddings runs Xenova/all-MiniLM-L6-v2 in q8, into a MemoryVectorStore.
// - 15 passages are recalled, ms-marco-MiniLM-L6-v2 scores them, and 5 are kept. LangChain.js has no local cross-encoder,
//   so a small compressor runs the int8 graph that OncoAgent builds from the publisher's weights, one pair at a time.
//   That graph finishes its last layer for the first token alone, which favours the peer over a stock export.
// - Both models may use every core. The one other default that is changed is the size of a batch.
// Transformers.js stays at 3, which LangChain asks for, and whose ONNX Runtime (1.21) installs without a download.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { AutoTokenizer } from "@huggingface/transformers";
import { ContextualCompressionRetriever } from "@langchain/classic/retrievers/contextual_compression";
import { BaseDocumentCompressor } from "@langchain/classic/retrievers/document_compressors";
import { MemoryVectorStore } from "@langchain/classic/vectorstores/memory";
import { HuggingFaceTransformersEmbeddings } from "@langchain/community/embeddings/huggingface_transformers";
import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import { InferenceSession, Tensor } from "onnxruntime-node";

const RECALLED = 15;
const KEPT = 5;
/** Sentence Transformers' default. At LangChain's 512, one layer's attention alone can take 6 GB. */
const BATCH = 32;

const everyCore = () => ({ intraOpNumThreads: availableParallelism() });

class CrossEncoder extends BaseDocumentCompressor {
  constructor(tokenizer, session) {
    super();
    Object.assign(this, { tokenizer, session });
  }

  async score(query, passage) {
    const encoded = this.tokenizer(query, { text_pair: passage, truncation: true });
    const feeds = this.session.inputNames.map((name) => [
      name,
      new Tensor("int64", encoded[name].data, encoded[name].dims),
    ]);
    const { logits } = await this.session.run(Object.fromEntries(feeds));
    return logits.data[0];
  }

  async compressDocuments(documents, query) {
    const scored = [];
    for (const document of documents) scored.push({ document, score: await this.score(query, document.pageContent) });
    scored.sort((one, other) => other.score - one.score);
    return scored.slice(0, KEPT).map(({ document }) => document);
  }
}

export function createStore() {
  const embeddings = new HuggingFaceTransformersEmbeddings({
    model: "Xenova/all-MiniLM-L6-v2",
    pretrainedOptions: { dtype: "q8", session_options: everyCore() },
  });
  embeddings.batchSize = BATCH;
  return new MemoryVectorStore(embeddings);
}

export async function addFiles(store, files) {
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 1000, chunkOverlap: 100 });
  for (const source of files) {
    await store.addDocuments(await splitter.createDocuments([await readFile(source, "utf8")], [{ source }]));
  }
}

export async function createRetriever(store, rerankerGraph) {
  const tokenizer = await AutoTokenizer.from_pretrained("cross-encoder/ms-marco-MiniLM-L6-v2");
  const session = await InferenceSession.create(rerankerGraph, everyCore());
  return new ContextualCompressionRetriever({
    baseRetriever: store.asRetriever(RECALLED),
    baseCompressor: new CrossEncoder(tokenizer, session),
  });
}
