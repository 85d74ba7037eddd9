import { TriangleAlert } from "lucide-react";
import { useRead } from "../api/queries.js";
import type { Figures } from "../api/types.js";
import { Callout } from "../ui/callout.js";

export function UnfinishedNotice() {
  if (!useRead<Figures>("/figures").data?.isUnfinished) return null;
  return (
    <Callout tone="warn" icon={TriangleAlert}>
      An addition to the library is unfinished, so every answer is held for review. If it is no longer running,{" "}
      <code>oncoagent library status</code> tells an administrator how to finish it.
    </Callout>
  );
}
