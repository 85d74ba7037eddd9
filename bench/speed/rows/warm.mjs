import { using } from "../child.mjs";
import { alternate } from "../figures.mjs";
import { openPeer } from "../peer.mjs";
import { serveWarm } from "../product.mjs";
import { answerableQuestions, WARM_UPS } from "../questions.mjs";

/** Each measure has a new server and a new peer, so neither has met a question before. */
async function againstPeer(workbench, { measure, most, call, outcome }) {
  const { places } = await workbench.whole();
  return using(openPeer(workbench.part), async ({ retrieve, passages }) => {
    for (const question of WARM_UPS) await retrieve(question);
    const [own, peer] = await using(serveWarm(places), (server) =>
      alternate(answerableQuestions(workbench.questions), server[call], retrieve),
    );
    const rowOf = (average) => ({
      measure: `${measure}, ${average}`,
      unit: "s",
      product: own[average],
      beside: { name: "peer", value: peer[average] },
      most,
    });
    const favour = workbench.part.length < workbench.files.length ? ", which favours it" : "";
    const note = `${own.times.length} new questions over HTTP. The product has the whole library, and the peer ${passages} passages (${workbench.partName})${favour}. ${outcome(own.results)}`;
    return [{ ...rowOf("median"), note, samples: { product: own.times, peer: peer.times } }, rowOf("mean")];
  });
}

export function search(workbench) {
  return againstPeer(workbench, {
    measure: "Warm search",
    most: 1,
    call: "search",
    outcome: (results) => `The product found passages for ${results.filter(({ length }) => length > 0).length}.`,
  });
}

export function consultation(workbench) {
  return againstPeer(workbench, {
    measure: "Warm quoting consultation",
    most: 1.5,
    call: "consult",
    outcome: (results) =>
      `The product answered ${results.filter(({ answer }) => answer).length}, with redaction and storing. The peer only retrieves.`,
  });
}
