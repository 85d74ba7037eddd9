import { using } from "../child.mjs";
import { median } from "../figures.mjs";
import { describePeak } from "../memory.mjs";
import { serve } from "../product.mjs";
import { variedQuestions } from "../questions.mjs";

export const MEMORY_CEILING = { name: "ceiling", value: 1500 };

/** Enough that the server starts every process that it will. */
const CLIENTS = 4;

async function consultAll(server, questions) {
  const waiting = questions.values();
  const client = async () => {
    for (const question of waiting) await server.consult(question);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

export async function serving(workbench) {
  const { places } = await workbench.whole();
  const { consultations } = workbench;
  const memory = await using(serve(places), async (server) => {
    await consultAll(server, variedQuestions(consultations));
    return server.watch.stop();
  });
  const { samples } = memory;
  const quarters = [0, 1, 2, 3].map((quarter) =>
    median(samples.slice((quarter * samples.length) / 4, ((quarter + 1) * samples.length) / 4)),
  );
  return [
    {
      measure: "Peak memory, serving",
      unit: "MB",
      product: memory.rss,
      beside: MEMORY_CEILING,
      most: 1,
      note: `${describePeak(memory)}, over ${consultations} distinct consultations, ${CLIENTS} at once over HTTP.`,
    },
    {
      measure: `Memory over ${consultations} consultations`,
      unit: "MB",
      product: quarters[3],
      beside: { name: "second quarter", value: quarters[1] },
      most: 1.05,
      samples: { rss: samples.map(Math.round) },
      note: `The median RSS in each quarter of the run is ${quarters.map(Math.round).join(", ")} MB. Flat is taken as the last within 5% of the second, since the first loads the models.`,
    },
  ];
}
