import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { at, send } from "../api/client.js";
import type { Evidence } from "../api/types.js";
import { Cautions } from "../ui/callout.js";
import { counted } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";

export function SearchResults({ text }: { text: string }) {
  const results = useQuery({
    queryKey: ["/search", text],
    queryFn: () => send<Evidence[]>("POST", "/search", { text }),
    // A search counts as the user's activity, so it never runs again by itself.
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <section aria-label="Passages" className="space-y-2">
      <Loaded query={results}>
        {(passages) => (
          <>
            <p role="status" className="eyebrow">
              {counted(passages.length, "passage")} found
            </p>
            <Cautions texts={passages[0]?.cautions ?? []} />
            <ol className="card divide-y empty:hidden">
              {passages.map(({ id, documentId, title, headings, text: passage }) => (
                <li key={id} className="space-y-1 px-4 py-3">
                  <Link
                    href={at`/library/${documentId}`}
                    state={{ passage }}
                    className="font-medium text-accent hover:underline"
                  >
                    {headings.at(-1) ?? title}
                  </Link>
                  <p className="truncate text-xs text-muted">{[title, ...headings.slice(0, -1)].join(" › ")}</p>
                  <p className="line-clamp-3 text-[0.8125rem]/5 text-soft">{passage}</p>
                </li>
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </section>
  );
}
