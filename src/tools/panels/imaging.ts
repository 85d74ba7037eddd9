import { z } from "zod";
import { OncoAgentError } from "../../domain/errors.js";
import { entropyConfidence } from "../../domain/tools/tool-state.js";
import type { ToolInput } from "../../domain/tools/tools.js";
import { valuesOf } from "../calculators/input-values.js";
import { probabilitiesReply } from "../http/predictions.js";
import { post } from "../http/service.js";
import type { ImagingService } from "../http/settings.js";
import { LOCAL_TIMEOUT_SECONDS } from "../tool.js";
import { readProbabilities } from "./imaging-text.js";
import type { Member, MemberTool } from "./panel.js";
import { FILM_FINDINGS } from "./pneumonia-fields.js";
import { PNEUMONIA_CAUSES } from "./pneumonia-rules.js";

/** As the policy was trained. */
const FIT_OF_POOR_FILM = 0.5;

const SHARED: Pick<MemberTool, "group" | "kind" | "rate"> = {
  group: "pneumonia",
  kind: "classifier",
  rate: (probabilities, inputs) => ({
    confidence: entropyConfidence(probabilities),
    fit: valuesOf(inputs).poorFilm ? FIT_OF_POOR_FILM : 1,
    completeness: 1,
    freshness: 1,
  }),
};

/** It has a record of its own, so that a service's circuit breaker never stops what was typed. */
export function typedImagingMember(inputs: readonly ToolInput[]): Member {
  const given = inputs.find(({ name }) => name === "imaging");
  const read = given && readProbabilities(String(given.value));
  const tool: MemberTool = {
    ...SHARED,
    name: "pneumonia-imaging",
    title: "Imaging model, as typed in",
    source: "The model that the clinician ran",
    place: "local",
    timeoutSeconds: LOCAL_TIMEOUT_SECONDS,
    run: () => read,
    reply: z.object({ probabilities: z.array(z.number()) }).transform(({ probabilities }) => probabilities),
  };
  const member = { seat: "imaging", tool };
  if (!read)
    return { ...member, absent: "no_input", notes: ["No probabilities are given. No image is analysed here."] };
  if ("probabilities" in read) return { ...member, notes: [] };
  if (given.words === undefined)
    throw new OncoAgentError("invalid_argument", `imaging: the probabilities ${read.fault}.`);
  return { ...member, absent: "no_input", notes: [`The probabilities in the case are not used: they ${read.fault}.`] };
}

export function imagingServiceMember(service: ImagingService, inputs: readonly ToolInput[]): Member {
  const findings = valuesOf(inputs.filter(({ name }) => name in FILM_FINDINGS));
  const tool: MemberTool = {
    ...SHARED,
    name: "pneumonia-imaging-service",
    title: "Imaging service",
    source: "A service of this site",
    place: "http",
    timeoutSeconds: service.timeoutSeconds,
    run: (_, signal) => post(service, { inputs: findings }, signal),
    reply: probabilitiesReply(PNEUMONIA_CAUSES),
  };
  const member = { seat: "imaging", tool };
  if (Object.keys(findings).some((name) => name !== "poorFilm"))
    return { ...member, notes: ["It is sent the film's findings as they were reported, and no image."] };
  return { ...member, absent: "no_input", notes: ["It needs a finding of the film, such as an infiltrate."] };
}

/** What is typed in takes the service's place. */
export function imagingMember(service: ImagingService | undefined, inputs: readonly ToolInput[]): Member {
  const isTyped = inputs.some(({ name }) => name === "imaging");
  return service && !isTyped ? imagingServiceMember(service, inputs) : typedImagingMember(inputs);
}
