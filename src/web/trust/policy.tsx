import type { PolicySummary } from "../api/types.js";
import { trainingText } from "../api/wording.js";
import { Badge } from "../ui/badge.js";

export function Policy({ policy: { version, trainedOn, simulatedOnly } }: { policy: PolicySummary }) {
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[0.8125rem]/5 text-soft">
      <span className="font-mono text-xs font-semibold text-ink">{version}</span>
      {trainedOn.length > 0 ? `Trained on ${trainingText(trainedOn)}.` : "Neutral, and not trained."}
      {simulatedOnly && <Badge tone="warn">Simulation only</Badge>}
    </p>
  );
}
