import { z } from "zod";
import type { Alert } from "../../domain/case/alerts.js";
import type { Charted } from "../../domain/case/chart.js";
import type { Vocabulary } from "../../domain/library/vocabulary.js";
import { findEmergencies } from "../emergencies/emergencies.js";
import { alertShape } from "../shapes.js";
import { LOCAL_TIMEOUT_SECONDS, type Tool } from "../tool.js";
import { caseFor, type Entry, failedCheck, listingOf, resultOf } from "./entry.js";

const NONE_READ =
  "The case's words show none of the five emergencies that are looked for. That rules none of them out.";

export function emergencyEntry(vocabulary: () => Vocabulary): Entry {
  const tool: Tool<Charted, Alert[]> = {
    name: "emergencies",
    title: "Oncological emergencies",
    source: "Each alert names its own",
    group: "emergencies",
    kind: "classifier",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    neverPaused: true,
    run: (patient) => findEmergencies(patient, vocabulary()),
    reply: z.array(alertShape),
    // Rules give a yes or a no, which has no entropy.
    rate: () => ({ confidence: 1, fit: 1, completeness: 1, freshness: 1 }),
  };
  return {
    listing: listingOf(tool),
    async report(request) {
      const outcome = await request.runner.call(tool, caseFor(tool, request), request.signal);
      const result = resultOf(tool, outcome);
      if (outcome.fault) return failedCheck(result);
      const alerts = outcome.output;
      const summary = alerts.length > 0 ? `Found: ${alerts.map(({ title }) => title).join("; ")}.` : NONE_READ;
      return { result: { ...result, summary }, alerts, flags: [] };
    },
  };
}
