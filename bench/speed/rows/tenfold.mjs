import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { multiply } from "../../stores/multiply.mjs";
import { using } from "../child.mjs";
import { alternate } from "../figures.mjs";
import { addToLibrary, libraryOf, serveWarm } from "../product.mjs";
import { answerableQuestions } from "../questions.mjs";

const TIMES = 10;
const MOST_FILES_ADDED = 32;
const TOO_SMALL = "The part is too small to time an addition.";

async function searching(workbench, small, large) {
  const [once, tenfold] = await using(serveWarm(small), (smallServer) =>
    using(serveWarm(large), (largeServer) =>
      alternate(answerableQuestions(workbench.questions), smallServer.search, largeServer.search),
    ),
  );
  const { passages } = await libraryOf(large);
  return {
    measure: "Search at 10 times the library",
    unit: "s",
    product: tenfold.median,
    beside: { name: "at 1 time", value: once.median },
    most: 1.5,
    samples: { once: once.times, tenfold: tenfold.times },
    note: `Medians of ${once.times.length} new questions over HTTP; the means are ${tenfold.mean.toFixed(2)} s and ${once.mean.toFixed(2)} s. The stored rows are copied, slightly reworded and with perturbed vectors, to ${passages} passages.`,
  };
}

/** With other bytes, a file is a new document. With the same words, its vectors are in the cache. */
function newFiles(workbench) {
  const folder = workbench.newFolder();
  return workbench.part.slice(0, MOST_FILES_ADDED).map((file) => {
    const copy = join(folder, relative(workbench.library, file));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, `${readFileSync(file, "utf8")}\n`);
    return copy;
  });
}

/** An addition of one file is taken from one of many, which leaves out what a command spends only once. */
async function costOfPassage(places, [untimed, single, ...others]) {
  await addToLibrary(places, [untimed]);
  const additions = [];
  for (const files of [[single], others]) {
    const before = await libraryOf(places);
    const { seconds } = await addToLibrary(places, files);
    additions.push({ seconds, passages: (await libraryOf(places)).passages - before.passages });
  }
  const [one, many] = additions;
  if (many.passages <= one.passages || many.seconds <= one.seconds) throw new Error(TOO_SMALL);
  return { one, many, milliseconds: (1000 * (many.seconds - one.seconds)) / (many.passages - one.passages) };
}

async function adding(workbench, small, large) {
  const files = newFiles(workbench);
  if (files.length < 3) throw new Error(TOO_SMALL);
  // A given home may have been indexed through another cache.
  if (workbench.givenHome) await addToLibrary({ home: workbench.newFolder() }, files);
  const once = await costOfPassage(small, files);
  const tenfold = await costOfPassage(large, files);
  const times = ({ one, many }) => `${many.seconds.toFixed(1)} s less ${one.seconds.toFixed(1)} s`;
  return {
    measure: "Indexing a passage at 10 times",
    unit: "ms",
    product: tenfold.milliseconds,
    beside: { name: "at 1 time", value: once.milliseconds },
    most: 1.5,
    note: `With a warm cache, so all but the embedder: \`library add\` of ${once.many.passages} new passages less that of ${once.one.passages}, which is ${times(tenfold)} against ${times(once)}. Linear is taken as within 1.5 times, where quadratic would be 10.`,
  };
}

export async function tenfold(workbench) {
  const { places } = await workbench.whole();
  const [small, large] = [workbench.copyOf(places.home), workbench.copyOf(places.home)];
  multiply(large, TIMES);
  spawnSync("sync");
  return [await searching(workbench, small, large), await adding(workbench, small, large)];
}
