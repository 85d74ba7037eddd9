import { limitFor } from "../limit.mjs";
import { describePeak } from "../memory.mjs";
import { indexWithPeer } from "../peer.mjs";
import { addToLibrary, libraryOf } from "../product.mjs";
import { MEMORY_CEILING } from "./serving.mjs";

const SHARE_OF_LIMIT = 0.85;

export async function indexing(workbench) {
  const places = await workbench.coldPlaces();
  const cold = await addToLibrary(places, workbench.part);
  const limit = await limitFor(places.home);
  const peer = await indexWithPeer(workbench.part);
  const { passages } = await libraryOf(places);
  const { adding } = await workbench.whole();
  const whole = adding
    ? `For the whole library through the user's cache, in ${adding.seconds.toFixed(0)} s: ${describePeak(adding.memory)}. `
    : "";
  return [
    {
      measure: "Indexing, against the peer",
      unit: "s",
      product: cold.seconds,
      beside: { name: "peer", value: peer.seconds },
      most: 0.5,
      note: `An empty cache, ${workbench.partName}, from the start of each process. The product stores ${passages} passages. The peer stores ${peer.passages}, since it keeps links and reference lists.`,
    },
    {
      measure: "Indexing, against the limit",
      unit: "s",
      product: cold.seconds,
      beside: { name: "bare encoder", value: limit.seconds },
      most: 1 / SHARE_OF_LIMIT,
      note: `${Math.round((100 * limit.seconds) / cold.seconds)}% of the limit, for a target of ${100 * SHARE_OF_LIMIT}%. The limit is ${limit.tokens} tokens at ${Math.round(limit.rate)} a second, measured on ${limit.sampled} of the ${limit.texts} distinct passages. The product's start and end count, and weigh more on a part.`,
    },
    {
      measure: "Peak memory, indexing",
      unit: "MB",
      product: Math.max(cold.memory.rss, adding?.memory.rss ?? 0),
      beside: MEMORY_CEILING,
      most: 1,
      note: `With an empty cache: ${describePeak(cold.memory)}. ${whole}The peer: ${describePeak(peer.memory)}.`,
    },
  ];
}
