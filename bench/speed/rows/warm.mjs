import { using } from "../child.mjs";
import { alternate } from "../figures.mjs";
import { openPeer } from "../peer.mjs";
import { serveWarm } from "../product.mjs";
import { answerableQuestions, WARM_UPS } from "../questions.mjs";

const QUESTIONS = 30;

/** Each row has a new server and a new peer, so neither has met a question before. */
async function againstPeer(workbench, call) {
  const { places } = await workbench.whole();
  return using(openPeer(workbench.part), async ({ retrieve, passages }) => {
    for (const question of WARM_UPS) await retrieve(question);
    const [own, peer] = await using(serveWarm(places), (server) =>
      alternate(answerableQuestions(QUESTIONS), server[call], retrieve),
    );
    const favour = workbench.part.length < workbench.files.length ? ", which favours it" : "";
    return {
      results: own.results,
      figures: { unit: "s", product: own.median, beside: { name: "peer", value: peer.median } },
      samples: { product: own.times, peer: peer.times },
      method: `Medians of ${own.times.length} new questions over HTTP; the means are ${own.mean.toFixed(2)} s and ${peer.mean.toFixed(2)} s. The product has the whole library, and the peer ${passages} passages (${workbench.partName})${favour}.`,
    };
  });
}

export async function search(workbench) {
  const { results, figures, samples, method } = await againstPeer(workbench, "search");
  const found = results.filter((evidence) => evidence.length > 0).length;
  return [{ measure: "Warm search", ...figures, most: 1, samples, note: `${method} It found passages for ${found}.` }];
}

export async function consultation(workbench) {
  const { results, figures, samples, method } = await againstPeer(workbench, "consult");
  const answered = results.filter(({ status }) => status !== "declined").length;
  const note = `${method} Redaction and storing count, and the peer only retrieves. The product answered ${answered}.`;
  return [{ measure: "Warm consultation, quoting", ...figures, most: 1.5, samples, note }];
}
