// Runs the peer in a process of its own, for bench/speed/peer.mjs.
import { readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { addFiles, createRetriever, createStore } from "./pipeline.mjs";

const store = createStore();
let retriever;

const REQUESTS = {
  download: () => store.embeddings.embedQuery("The first text downloads the model."),
  async index(files) {
    await addFiles(store, files);
    return store.memoryVectors.length;
  },
  save: (path) => writeFileSync(path, serialize(store.memoryVectors)),
  async open({ path, rerankerGraph }) {
    store.memoryVectors = deserialize(readFileSync(path));
    retriever = await createRetriever(store, rerankerGraph);
    return store.memoryVectors.length;
  },
  retrieve: (question) => retriever.invoke(question),
};

process.on("message", async ({ kind, request }) => process.send({ reply: await REQUESTS[kind](request) }));
process.on("disconnect", () => process.exit());
