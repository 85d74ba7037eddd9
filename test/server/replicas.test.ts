import { readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Diagnosis } from "../../src/app/doctor.js";
import type { ConsultationView, DocumentView, Intake, Thread } from "../../src/app/types/views.js";
import type { LibraryDocument } from "../../src/domain/library/document.js";
import type { Job } from "../../src/server/api-types.js";
import { Cluster, eventually } from "../support/cluster.js";
import { heldCopies } from "../support/held-copies.js";
import { expectFault, Home, SAMPLE_LIBRARY } from "../support/home.js";
import { COLON, IDENTIFIED, IDENTIFIER, LUNG, PANCREAS } from "../support/invented-patients.js";
import { inventedPages, startMirror } from "../support/mirror.js";
import { lacksPostgres, scratchPostgres } from "../support/postgres.js";
import { Client } from "../support/server-client.js";

test("a worker without a database says why it cannot run", async () => {
  const run = await new Home().run(["worker"], { env: { ONCOAGENT_DATABASE_URL: "" } });
  expectFault(run, 1, /ONCOAGENT_DATABASE_URL is not set/);
});

// The tests share one site, in order. Those that replace the sample library come last.
describe.skipIf(lacksPostgres)("two replicas and two workers on one database", { timeout: 900_000 }, () => {
  let site: Cluster;
  let one: Client;
  let other: Client;

  beforeAll(async () => {
    site = await Cluster.create({ server: { drainSeconds: 200 } });
    await Promise.all([...site.replicas, ...site.workers].map((process) => process.start()));
    one = await (await Client.of(site.replicas[0])).addAccount("ada", "admin", "clinician", "reviewer");
    other = (await Client.of(site.replicas[1])).with(one.headers);
  });
  afterAll(() => site?.remove());

  const ask = (client: Client, text: string) =>
    client.succeed<ConsultationView>("POST /api/v1/consultations", { text });
  const start = (client: Client, text: string, patient?: string | null) =>
    client.succeed<Job>("POST /api/v1/jobs", { text, patient });
  const upload = (client: Client, name: string, advice: string) =>
    client.succeed<Job>(
      `POST /api/v1/documents?name=${name}`,
      Buffer.from(
        `# The invented guideline ${name}\n\n## Treatment\n\nFor this invented tumour, ${advice} is offered.`,
      ),
    );
  const documentsNamed = async (name: string) =>
    (await other.succeed<LibraryDocument[]>("GET /api/v1/documents")).filter(({ path }) => path === name);
  const workerOf = (job: Job) =>
    eventually(() => site.workers.find((worker) => worker.indexersOf(job.id).length > 0) ?? expect.unreachable());
  const startsOf = (job: Job) => site.workers.flatMap((worker) => worker.indexersOf(job.id));

  async function expectNothingHalfDone(): Promise<void> {
    const leftovers = [
      "named_values WHERE kind = 'live/job'",
      "files WHERE path LIKE 'waiting/%'",
      "patients WHERE id NOT IN (SELECT patient_id FROM consultations)",
      "langgraph.checkpoints WHERE thread_id NOT IN (SELECT patient_id || '/' || id FROM consultations)",
      "langgraph.checkpoint_writes WHERE thread_id NOT IN (SELECT patient_id || '/' || id FROM consultations)",
    ];
    for (const from of leftovers) await eventually(async () => expect(await site.count(from), from).toBe(0));
  }

  test("started together, they add the sample library once", async () => {
    expect(await site.count("audit WHERE action = 'library.added'")).toBe(await site.count("documents"));
    expect(await site.count("documents")).toBe(readdirSync(SAMPLE_LIBRARY).length);
  });

  test("a case that is held on one is followed and approved on the other", async () => {
    const job = await other.ended(await start(one, PANCREAS));
    expect(job.steps.map(({ name }) => name)).toContain("reviewGate");
    expect(await other.succeed("GET /api/v1/jobs")).toEqual([job]);
    expect(await other.succeed("GET /api/v1/reviews")).toMatchObject([{ id: job.consultation }]);
    await other.succeed(`POST /api/v1/reviews/${job.consultation}/approve`, {});
    for (const client of [one, other, one])
      expect(await client.succeed(`GET /api/v1/consultations/${job.consultation}`)).toMatchObject({
        status: "answered",
      });
    expect(await site.count("audit WHERE action = 'consultation.seen'")).toBe(1);
    await one.succeed(`DELETE /api/v1/patients/${job.patient}`);
    expect(await other.outcome(`GET /api/v1/jobs/${job.id}`)).toBe("404 unknown_job");
  });

  test("approve and reject race 100 times, with one decision each time", async () => {
    const stores = await scratchPostgres(site.url);
    const [claimed = "", ...raced] = await heldCopies(stores, (await ask(one, PANCREAS)).id, 101);
    const race = async (id: string, approver: Client, rejecter: Client) => {
      const outcomes = await Promise.all([
        approver.outcome(`POST /api/v1/reviews/${id}/approve`, { comment: "agreed" }),
        rejecter.outcome(`POST /api/v1/reviews/${id}/reject`, { reason: "not agreed" }),
      ]);
      expect(outcomes.toSorted()).toEqual(["200", "409 already_decided"]);
      expect((await stores.consultations.get(id))?.status).toBe(outcomes[0] === "200" ? "answered" : "declined");
    };
    for (const [index, id] of raced.entries()) await (index % 2 ? race(id, one, other) : race(id, other, one));
    const decisions = await site.query<{ subject: string }>(
      "SELECT subject FROM audit WHERE action LIKE 'review.%' AND patient LIKE 'PT-COPY%' ORDER BY sequence",
    );
    expect(decisions.map(({ subject }) => subject)).toEqual(raced);

    // As a replica leaves it that dies between the claim and the graph.
    const decision = {
      verdict: "approved",
      reviewer: "ada",
      comment: null,
      decidedAt: new Date().toISOString(),
    } as const;
    await stores.consultations.claim(claimed, decision);
    const read = (client: Client) => client.succeed<ConsultationView>(`GET /api/v1/consultations/${claimed}`);
    const [first, second] = await Promise.all([read(one), read(other)]);
    expect(first).toMatchObject({ status: "answered", review: { decision } });
    expect(second).toEqual(first);
  });

  test("a thread's turns run in order across replicas, and either cancels a job of the other", async () => {
    const { patient } = await ask(one, COLON);
    const checkpoints = await site.block("langgraph.checkpoint_writes");
    const jobs = [await start(one, "Now has liver metastases.", patient), await start(other, "What now?", patient)];
    const unwanted = await start(one, "Never mind.", patient);
    await checkpoints.reached();
    await other.succeed(`DELETE /api/v1/jobs/${unwanted.id}`);
    expect((await other.ended(unwanted)).state).toBe("cancelled");
    expect(await one.succeed(`GET /api/v1/jobs/${jobs[1]?.id}`)).toMatchObject({ state: "queued" });
    await checkpoints.release();
    const ended = await Promise.all(jobs.map((job) => one.ended(job)));
    const { consultations } = await other.succeed<Thread>(`GET /api/v1/patients/${patient}`);
    expect(consultations.slice(1).map(({ id }) => id)).toEqual(ended.map(({ consultation }) => consultation));
    expect(consultations[2]?.case.metastatic).toBe(true);
    await expectNothingHalfDone();
  });

  test("a case that is cancelled while it writes a checkpoint leaves nothing", async () => {
    const checkpoints = await site.block("langgraph.checkpoint_writes");
    const job = await start(one, LUNG);
    await checkpoints.reached();
    await one.succeed(`DELETE /api/v1/jobs/${job.id}`);
    await checkpoints.release();
    expect((await other.ended(job)).state).toBe("cancelled");
    await expectNothingHalfDone();
  });

  test("a replica that was frozen, and taken for dead, stores no second answer", async () => {
    const asked = await site.count("consultations");
    const checkpoints = await site.block("langgraph.checkpoint_writes");
    const job = await start(one, PANCREAS);
    await checkpoints.reached();
    // Its engine is a process of its own, and goes on.
    process.kill(site.replicas[0].pid, "SIGSTOP");
    const twice = `named_values WHERE kind = 'live/turn' AND key = '${job.id}' AND json_array_length(value::json -> 'attempts') = 2`;
    await eventually(async () => expect(await site.count(twice)).toBe(1));
    await checkpoints.release();
    const { consultation } = await other.ended(job);
    process.kill(site.replicas[0].pid, "SIGCONT");
    expect(await one.succeed(`POST /api/v1/reviews/${consultation}/approve`, {})).toMatchObject({ status: "answered" });
    await expectNothingHalfDone();
    expect(await site.count("consultations")).toBe(asked + 1);
    expect(await one.ended(job)).toMatchObject({ state: "done", consultation });
  });

  test("after kill -9 of a replica, the other answers what was acknowledged, and clears away what was not", async () => {
    const asked = await site.count("consultations");
    const checkpoints = await site.block("langgraph.checkpoint_writes");
    const job = await start(one, `${IDENTIFIED} ${LUNG}`);
    const unanswered = ask(one, COLON).catch(() => "hung up");
    const unfinished =
      "langgraph.checkpoints WHERE thread_id NOT IN (SELECT patient_id || '/' || id FROM consultations)";
    await eventually(async () =>
      expect(await site.count(`(SELECT DISTINCT thread_id FROM ${unfinished}) AS runs`)).toBe(2),
    );
    const stored = JSON.stringify(await site.query("SELECT value FROM named_values"));
    expect(stored).toContain("EGFR exon 19");
    expect(stored).not.toMatch(IDENTIFIER);
    await site.replicas[0].stop("SIGKILL");
    await checkpoints.release();

    const [{ state, consultation }] = await Promise.all([other.ended(job), site.replicas[0].start()]);
    expect([state, await unanswered]).toEqual(["done", "hung up"]);
    expect(await one.succeed(`GET /api/v1/consultations/${consultation}`)).toMatchObject({ status: "answered" });
    await expectNothingHalfDone();
    expect(await site.count("consultations")).toBe(asked + 1);
  });

  test("a crash and restart of PostgreSQL loses neither a case nor a file, and shows in /readyz", async () => {
    const checkpoints = await site.block("langgraph.checkpoint_writes");
    const consulting = await start(one, PANCREAS);
    await checkpoints.reached();
    const chunks = await site.block("chunks");
    const adding = await upload(other, "restart.md", "velotinib");
    await chunks.reached();

    await site.postgres.stop({ crash: true });
    for (const client of [one, other])
      expect([await client.outcome("GET /readyz"), await client.outcome("GET /healthz")]).toEqual([
        "503 database_unavailable",
        "200",
      ]);
    expect(await one.outcome("POST /api/v1/jobs", { text: LUNG })).toBe("503 database_unavailable");
    await site.postgres.start();

    expect([await one.outcome("GET /readyz"), await other.outcome("GET /readyz")]).toEqual(["200", "200"]);
    expect(await other.ended(consulting)).toMatchObject({ state: "done" });
    expect(await one.ended(adding)).toMatchObject({ state: "done", added: { outcome: "added" } });
    await expectNothingHalfDone();
  });

  test("a slow job stays with its worker, and after kill -9 the other takes it over", async () => {
    const chunks = await site.block("chunks");
    const job = await upload(one, "killed.md", "oldamycin");
    await chunks.reached();
    const worker = await workerOf(job);
    expect(await other.outcome(`DELETE /api/v1/jobs/${job.id}`)).toBe("409 not_cancellable");
    const beats = async () => {
      const rows = await site.query<{ key: string; value: string }>(
        "SELECT key, value FROM named_values WHERE kind = 'live/process'",
      );
      return new Map(rows.map(({ key, value }) => [key, Number(JSON.parse(value).count)]));
    };
    // Eight silent beats would free the job.
    const before = await beats();
    await eventually(async () =>
      expect([...(await beats())].filter(([id, count]) => count >= (before.get(id) ?? 0) + 10)).toHaveLength(4),
    );
    expect(startsOf(job)).toHaveLength(1);

    await worker.stop("SIGKILL");
    await chunks.release();
    expect(await other.ended(job)).toMatchObject({ state: "done", added: { outcome: "added" } });
    expect(site.workers.map((each) => each.indexersOf(job.id).length)).toEqual([1, 1]);
    const [document, ...copies] = await documentsNamed("killed.md");
    expect(copies).toEqual([]);
    const { sections } = await one.succeed<DocumentView>(`GET /api/v1/documents/${document?.id}`);
    expect(JSON.stringify(sections)).toContain("oldamycin");
    await expectNothingHalfDone();
    await worker.start();
  });

  test("a file that kills its indexer three times fails with that reason, and the next goes in", async () => {
    const chunks = await site.block("chunks");
    const job = await upload(one, "poison.md", "nothing");
    const killed = new Set<number>();
    while (killed.size < 3) {
      const indexer = await eventually(() => startsOf(job).find((pid) => !killed.has(pid)) ?? expect.unreachable());
      process.kill(indexer, "SIGKILL");
      killed.add(indexer);
    }
    const error = { code: "engine_stopped", message: expect.stringContaining("stopped 3 times") };
    expect(await other.ended(job)).toMatchObject({ state: "failed", error });
    await chunks.release();
    expect(await one.ended(await upload(other, "broken.pdf", "nothing"))).toMatchObject({
      added: { outcome: "failed", note: expect.stringContaining("PDF") },
    });
    expect(await site.count("files WHERE path ~ 'poison|broken'")).toBe(0);
    await expectNothingHalfDone();
  });

  test("a worker finishes its file before it stops", async () => {
    const chunks = await site.block("chunks");
    const last = await upload(one, "versions.md", "surgery");
    await chunks.reached();
    const stopped = Promise.all(site.workers.map((worker) => worker.stop()));
    await eventually(() => expect(site.workers.every(({ log }) => log.includes('"stopping"'))).toBe(true));
    await chunks.release();
    expect(await stopped).toEqual([0, 0]);
    expect(await other.succeed(`GET /api/v1/jobs/${last.id}`)).toMatchObject({ state: "done" });
  });

  test("with no worker, jobs say so as doctor does, and are done in order once there is one", async () => {
    const mirror = await startMirror(inventedPages());
    const jobs = [
      await upload(one, "versions.md", "radiotherapy"),
      await upload(other, "versions.md", "velotinib"),
      await one.succeed<Job>("POST /api/v1/library/fetch", {}),
    ];
    expect(await other.succeed("POST /api/v1/library/fetch", {})).toMatchObject({ id: jobs[2]?.id });
    const unwanted = await upload(one, "unwanted.md", "nothing");
    await other.succeed(`DELETE /api/v1/jobs/${unwanted.id}`);
    expect((await one.ended(unwanted)).state).toBe("cancelled");
    const warning = expect.stringContaining("No worker is running");
    await eventually(async () =>
      expect(await other.succeed(`GET /api/v1/jobs/${jobs[0]?.id}`)).toMatchObject({ progress: { label: warning } }),
    );
    const diagnoses: Diagnosis[] = JSON.parse((await site.operator.run(["doctor", "--json"])).stdout);
    expect(diagnoses).toContainEqual({ subject: "workers", status: "warning", detail: warning });

    for (const { home } of site.workers) home.env.ONCOAGENT_FETCH_BASE_URL = mirror.address;
    await Promise.all(site.workers.map((worker) => worker.start()));
    expect(await Promise.all(jobs.map((job) => other.ended(job)))).toMatchObject([
      { added: { outcome: "updated" } },
      { added: { outcome: "updated" } },
      { fetched: { complete: true, pages: Array(3).fill({ outcome: "added" }) } },
    ]);
    const [document] = await documentsNamed("versions.md");
    expect(JSON.stringify(await one.succeed(`GET /api/v1/documents/${document?.id}`))).toContain("velotinib");
    expect((await one.succeed<Intake>("GET /api/v1/library/intake")).nci.isFetched).toBe(true);
    const downloads = mirror.sent.length;
    await site.operator.succeed(["library", "update"]);
    expect(mirror.sent).toHaveLength(downloads);
    await expectNothingHalfDone();
  });

  test("the command line reads the uploaded and fetched files in the database", async () => {
    const files = await site.operator.json(["library", "add", "/database/documents"]);
    expect(files).toMatchObject(
      Array(await site.count("files WHERE path ~ '[.](md|html)$'")).fill({ outcome: "unchanged" }),
    );
    expect(files).toContainEqual(expect.objectContaining({ path: "/database/documents/versions.md" }));
  });

  test("after all that, audit verify passes, and no home holds anything but its settings", async () => {
    await site.operator.succeed(["audit", "verify"]);
    for (const { home } of [...site.replicas, ...site.workers])
      expect(readdirSync(home.folder)).toEqual(["settings.json"]);
  });
});
