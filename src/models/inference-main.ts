/** The program of an inference process. It is run, never imported, and is sent one request at a time. */
import { checksumOf } from "./checksums.js";
import { ModelFault, systemCode } from "./faults.js";
import type { Operations, Reply, Request } from "./protocol.js";
import { openSession, type Session } from "./session.js";
import { writeWholeFile } from "./whole-file.js";

const sessions = new Map<string, Session>();

async function build({ files, role, graphPath }: Operations["build"]["request"]): Promise<string> {
  // Needed once in a model's life, so not loaded at every start.
  const { buildBertGraph } = await import("./bert-graph.js");
  const graph = await buildBertGraph(files, role);
  await writeWholeFile(graphPath, graph);
  return checksumOf(graph);
}

async function answer(request: Request): Promise<Reply> {
  try {
    if (request.kind === "build") return { result: await build(request) };
    const session = sessions.get(request.kind) ?? (await openSession(request.model));
    sessions.set(request.kind, session);
    if (request.kind === "embed") return { result: await session.embed(request.texts) };
    if (request.kind === "tag") return { result: await session.tag(request.texts) };
    if (request.kind === "entail") return { result: await session.entail(request.claim, request.premises) };
    return { result: await session.score(request.query, request.passages) };
  } catch (error) {
    const { code, detail, mend } =
      error instanceof ModelFault
        ? error
        : new ModelFault("model_unavailable", `A model failed (${systemCode(error)})`, "Run `oncoagent doctor`");
    return { fault: { code, detail, mend } };
  }
}

process.on("message", async (request: Request) => process.send?.(await answer(request)));
// The channel closes however the parent ends, `kill -9` included.
process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group, and what to stop is for the parent to say.
process.on("SIGINT", () => undefined);
