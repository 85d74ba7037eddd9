// One core's share of the limit: the embedder's graph on ready tensors, with nothing else in the loop.
import runtime from "onnxruntime-node";

let session;
let inputs;

function feedsOf({ ids, types }) {
  const values = { input_ids: ids, token_type_ids: types, attention_mask: ids.map(() => 1) };
  const tensorOf = (name) => new runtime.Tensor("int64", BigInt64Array.from(values[name], BigInt), [1, ids.length]);
  return Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(name)]));
}

const REQUESTS = {
  async load({ graphPath, sequences }) {
    session = await runtime.InferenceSession.create(graphPath, { intraOpNumThreads: 1 });
    inputs = sequences.map(feedsOf);
    await session.run(inputs[0]);
  },
  async run() {
    const start = performance.now();
    for (const feeds of inputs) await session.run(feeds);
    return (performance.now() - start) / 1000;
  },
};

process.on("message", async ({ kind, request }) => process.send({ reply: await REQUESTS[kind](request) }));
