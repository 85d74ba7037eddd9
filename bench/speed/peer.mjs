// Installs and drives bench/peer. Its pipeline.mjs says what the peer is.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startChild, using } from "./child.mjs";
import { timed } from "./figures.mjs";
import { watchMemory } from "./memory.mjs";
import { standardModel } from "./models.mjs";

const FOLDER = fileURLToPath(new URL("../peer", import.meta.url));
const KEPT = join(FOLDER, "node_modules", ".cache");

/** Names a file that is kept between runs, by the contents that it depends on. */
function keptFor(name, paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(readFileSync(path));
  return join(KEPT, `${name}-${hash.digest("hex").slice(0, 16)}`);
}

/** Without LangChain's variables, none of which may turn its tracing on. */
function startPeer() {
  const variables = Object.entries(process.env).filter(([name]) => !/^LANG(?:SMITH|CHAIN)_/.test(name));
  return startChild(join(FOLDER, "main.mjs"), Object.fromEntries(variables));
}

async function install() {
  const mark = keptFor("installed", [join(FOLDER, "package-lock.json")]);
  if (existsSync(mark)) return;
  // @langchain/community names peers, such as a browser driver, that only its other parts load.
  execFileSync("npm", ["ci", "--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--loglevel=error"], {
    cwd: FOLDER,
    stdio: ["ignore", "ignore", "inherit"],
  });
  await using(startPeer(), (peer) => peer.ask("download"));
  mkdirSync(KEPT, { recursive: true });
  writeFileSync(mark, "");
}

const indexOf = (files) => keptFor("index", [join(FOLDER, "pipeline.mjs"), ...files]);

/** Timed from the start of its process, as the product is. Saving the vectors, for the other rows, is not timed. */
export async function indexWithPeer(files) {
  await install();
  return using(startPeer(), async (peer) => {
    const watch = watchMemory(peer.pid);
    const { seconds, result: passages } = await timed(() => peer.ask("index", files));
    const memory = watch.stop();
    await peer.ask("save", indexOf(files));
    return { seconds, passages, memory };
  });
}

export async function openPeer(files) {
  await install();
  if (!existsSync(indexOf(files))) await indexWithPeer(files);
  const { graphPath } = await standardModel("reranker");
  const peer = startPeer();
  const passages = await peer.ask("open", { path: indexOf(files), rerankerGraph: graphPath });
  return { passages, retrieve: (question) => peer.ask("retrieve", question), stop: peer.stop };
}
