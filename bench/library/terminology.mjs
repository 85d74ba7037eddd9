// Imports a generated UMLS, then times linking and start-up. Usage: node bench/library/terminology.mjs [ROWS]
// Five million rows take about 3 GB of the temporary folder while it runs.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openOncoAgent } from "../../dist/index.js";

const ROWS = Number(process.argv[2] ?? 5_000_000);
const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const SAMPLES = fileURLToPath(new URL("../../resources/sample-library", import.meta.url));
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

const SOURCES = ["MSH", "NCI", "SNOMEDCT_US", "RXNORM", "MDR", "MEDCIN", "ICD10CM", "LNC"];
const LANGUAGES = ["ENG", "ENG", "ENG", "ENG", "SPA", "FRE"];
const TYPES = ["T191", "T047", "T121", "T061", "T028", "T033", "T080", "T023"];
const SYLLABLES = "ba ce di fo gu ha ke li mo nu pa re si to vu xa ze bré cla dro fli gno pso stra tri".split(" ");

let seed = 1;
/** Park and Miller's generator, so that each run has the same rows. */
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}
const pick = (items) => items[Math.floor(random() * items.length)];
const cui = (number) => `C${String(number).padStart(7, "0")}`;

const prose = readdirSync(SAMPLES).flatMap((name) => readFileSync(join(SAMPLES, name), "utf8").split(/\s+/));
const words = prose.filter((word) => /^[a-z]+$/.test(word));
const lexicon = [...new Set(words)];
const invented = () => Array.from({ length: 3 + Math.floor(random() * 2) }, () => pick(SYLLABLES)).join("");

/** As in UMLS, almost every word of a note is a name or begins one, and so are many of its phrases. */
function name() {
  const draw = random();
  if (draw < 0.001) return pick(lexicon);
  const at = Math.floor(random() * words.length);
  if (draw < 0.003) return words.slice(at, at + 2 + Math.floor(random() * 3)).join(" ");
  const rest = Array.from({ length: 1 + Math.floor(random() * 4) }, () =>
    random() < 0.5 ? pick(lexicon) : invented(),
  );
  return [random() < 0.5 ? words[at] : invented(), ...rest].join(" ");
}

function writer(path) {
  const file = openSync(path, "w");
  let rows = [];
  const flush = () => {
    writeSync(file, rows.join(""));
    rows = [];
  };
  return {
    add: (row) => rows.push(`${row}|\n`) > 10_000 && flush(),
    close: () => flush() || closeSync(file),
  };
}

function generate(folder) {
  const [names, types, relations] = ["MRCONSO", "MRSTY", "MRREL"].map((table) => writer(join(folder, `${table}.RRF`)));
  let concepts = 0;
  for (let row = 0; row < ROWS; ) {
    const id = cui(++concepts);
    for (let atom = 0, atoms = 1 + Math.floor(random() * 7); atom < atoms && row < ROWS; atom += 1, row += 1) {
      const source = pick(SOURCES);
      const code = source === "NCI" ? `C${concepts + 300_000}` : `D${concepts}`;
      const [language, status] = atom === 0 ? ["ENG", "P"] : [pick(LANGUAGES), "S"];
      names.add(`${id}|${language}|${status}|L${row}|PF|S${row}|Y|A${row}||||${source}|PT|${code}|${name()}|0|N|256`);
    }
    types.add(`${id}|${pick(TYPES)}|A1|Type|AT${concepts}|256`);
    for (let parents = random() < 0.3 ? 2 : 1; parents > 0 && concepts > 20; parents -= 1) {
      const parent = cui(1 + Math.floor((random() * concepts) / 3));
      relations.add(`${id}|A1|SCUI|PAR|${parent}|A2|SCUI|inverse_isa|R${concepts}||NCI|NCI|||N|`);
    }
  }
  for (const file of [names, types, relations]) file.close();
  return concepts;
}

function run(home, ...call) {
  const started = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, ["--import", REPORT_USAGE, COMMAND, ...call], {
    env: { ...process.env, ONCOAGENT_HOME: home },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(String(stderr));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return {
    seconds: Math.round(performance.now() - started) / 1000,
    cpuSeconds: Math.round((userCPUTime + systemCPUTime) / 1000) / 1000,
    peakMegabytes: Math.round(maxRSS / 1024),
  };
}

function median(values) {
  return Number(values.toSorted((one, other) => one - other)[values.length >> 1].toFixed(2));
}

/** Each note is new to a freshly opened home, so that no concept is remembered from an earlier one. */
async function timeLinking(home) {
  const times = [];
  const cpuTimes = [];
  const mentions = [];
  for (let note = 0; note < 21; note += 1) {
    const agent = await openOncoAgent({ home });
    await agent.terminology.link("Loads the vocabulary and the rules.");
    const from = Math.floor((note * (prose.length - 500)) / 20);
    const [started, used] = [performance.now(), process.cpuUsage()];
    const linked = await agent.terminology.link(prose.slice(from, from + 500).join(" "));
    times.push(performance.now() - started);
    const { user, system } = process.cpuUsage(used);
    cpuTimes.push((user + system) / 1000);
    mentions.push(linked.mentions.length);
    await agent.close();
  }
  return {
    medianMs: median(times),
    slowestMs: Math.round(Math.max(...times)),
    medianCpuMs: median(cpuTimes),
    medianMentions: median(mentions),
  };
}

/** In turns, so that a busy machine slows both alike. */
function timeStartUp(homes) {
  const rounds = Array.from({ length: 7 }, () => homes.map((home) => run(home, "terminology", "link", "lung cancer")));
  return homes.map((_, place) =>
    Object.fromEntries(
      Object.keys(rounds[0][0]).map((figure) => [figure, median(rounds.map((round) => round[place][figure]))]),
    ),
  );
}

const folder = mkdtempSync(join(tmpdir(), "oncoagent-bench-"));
const show = (label, figures) => console.log(label.padEnd(28), JSON.stringify(figures));
const megabytes = (...path) => Math.round(statSync(join(...path)).size / 2 ** 20);
try {
  const [home, empty] = [join(folder, "home"), join(folder, "empty")];
  show("Generated", { rows: ROWS, concepts: generate(folder), megabytes: megabytes(folder, "MRCONSO.RRF") });
  show("Import MRCONSO", run(home, "terminology", "import", join(folder, "MRCONSO.RRF")));
  show("Link 500 words", await timeLinking(home));
  show(
    "Import MRSTY and MRREL",
    run(home, "terminology", "import", join(folder, "MRSTY.RRF"), join(folder, "MRREL.RRF")),
  );
  show("Store", { megabytes: megabytes(home, "terminology.db") });
  show("Link, with their ancestors", await timeLinking(home));
  show("Link, nothing imported", await timeLinking(empty));
  const [full, bare] = timeStartUp([home, empty]);
  show("Start-up", full);
  show("Start-up, nothing imported", bare);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
