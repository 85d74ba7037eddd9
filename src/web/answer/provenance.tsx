import { Check, X } from "lucide-react";
import type { Consultation, DraftCheck } from "../api/types.js";
import { tokensOf } from "../api/wording.js";
import { counted, joined, keyed, seconds } from "../ui/format.js";
import { Section } from "../ui/section.js";
import { authorName } from "./names.js";

function Figure({ name, value, isTotal }: { name: string; value: number; isTotal?: boolean }) {
  return (
    <div className={`flex justify-between gap-3 ${isTotal ? "mt-1 border-t pt-1 font-medium text-ink" : ""}`}>
      <dt>{name}</dt>
      <dd className="tabular-nums">{value.toFixed(2)}</dd>
    </div>
  );
}

function Verdict({ check: { author, objections, notes } }: { check: DraftCheck }) {
  const hasPassed = objections.length === 0;
  const details = [...objections.map(({ problem }) => problem), ...notes];
  return (
    <li className="flex gap-1.5">
      {hasPassed ? <Check className="mt-0.5 text-good" /> : <X className="mt-0.5 text-bad" />}
      <div className="min-w-0">
        <p className="font-medium text-ink">
          {hasPassed ? "Passed: well formed, and true to its cited sources" : "Refused"}
        </p>
        <p>{authorName(author)}</p>
        {[...new Set(details)].map((detail) => (
          <p key={detail} className="text-muted">
            {detail}
          </p>
        ))}
      </div>
    </li>
  );
}

/** How the answer came about: why it went to its tier, and what the critic made of each draft. */
export function Provenance({ consultation }: { consultation: Consultation }) {
  const { routing, checks = [], modelCalls = [], milliseconds, evidence } = consultation;
  const tokens = tokensOf(modelCalls);
  return (
    <div className="grid gap-x-8 gap-y-4 border-t p-4 text-xs/5 text-soft @xl:grid-cols-2">
      <Section title={`Routed to Tier ${routing.tier}${routing.override ? ", as asked" : ""}`}>
        <dl>
          {routing.factors.map(({ name, weight }) => (
            <Figure key={name} name={name} value={weight} />
          ))}
          <Figure name="Complexity" value={routing.score} isTotal={routing.factors.length > 0} />
        </dl>
      </Section>
      <Section title="The critic’s verdicts">
        {checks.length === 0 && <p>{consultation.answer ? "None was recorded." : "There was no draft to check."}</p>}
        <ol className="space-y-1.5 empty:hidden">
          {keyed(checks).map(([key, check]) => (
            <Verdict key={key} check={check} />
          ))}
        </ol>
        <p className="text-muted">
          {joined(
            `${counted(evidence.length, "passage")} retrieved`,
            modelCalls.length > 0 && `${counted(modelCalls.length, "model call")}, ${counted(tokens, "token")}`,
            milliseconds !== undefined && seconds(milliseconds / 1000),
          )}
        </p>
      </Section>
    </div>
  );
}
