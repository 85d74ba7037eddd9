import { Info, Search } from "lucide-react";
import { useState } from "react";
import { useRole } from "../api/actor.js";
import { useRead } from "../api/queries.js";
import type { Figures, Intake, LibraryDocument } from "../api/types.js";
import { Callout } from "../ui/callout.js";
import { counted } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Page, PageHeading } from "../ui/page.js";
import { SampleWarning } from "../ui/sample-warning.js";
import { DocumentTable } from "./document-table.js";
import { NciFetch } from "./nci-fetch.js";
import { SearchResults } from "./search-results.js";
import { Touched } from "./touched.js";
import { UnfinishedNotice } from "./unfinished-notice.js";
import { Uploads } from "./uploads.js";

const isInUse = ({ status }: LibraryDocument): boolean => status === "current";

function Shelf({ documents }: { documents: LibraryDocument[] }) {
  const [typed, setTyped] = useState("");
  const [searched, setSearched] = useState("");
  const words = typed.toLowerCase().split(/\s+/);
  const found = documents
    .filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)))
    .sort((first, second) => first.title.localeCompare(second.title));
  const { inUse = [], outOfUse = [] } = Object.groupBy(found, (one) => (isInUse(one) ? "inUse" : "outOfUse"));
  return (
    <>
      <search>
        <form
          className="flex gap-2"
          autoComplete="off"
          onSubmit={(event) => {
            event.preventDefault();
            setSearched(typed.trim());
          }}
        >
          <input
            type="search"
            aria-label="Search the library"
            placeholder="Titles or passages"
            className="field"
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setSearched("");
            }}
          />
          <button type="submit" className="button">
            <Search />
            Search
          </button>
        </form>
      </search>
      {searched && <SearchResults text={searched} />}
      {inUse.length > 0 && <DocumentTable name="Documents in use" documents={inUse} />}
      {outOfUse.length > 0 && (
        <section className="space-y-2">
          <h2 className="eyebrow">Out of use</h2>
          <DocumentTable name="Documents out of use" documents={outOfUse} />
        </section>
      )}
      {found.length === 0 && !searched && (
        <p className="text-muted">
          {typed ? "No title has these words. Search to look in the passages." : "The library is empty."}
        </p>
      )}
    </>
  );
}

export function LibraryPage() {
  const documents = useRead<LibraryDocument[]>("/documents");
  const isAdmin = useRole("admin");
  const intake = useRead<Intake>("/library/intake", isAdmin).data;
  const samplesSetAside = useRead<Figures>("/figures").data?.samplesSetAside ?? 0;
  const all = documents.data?.filter(isInUse);
  const passages = all?.reduce((sum, document) => sum + document.passages, 0) ?? 0;
  return (
    <Page title="Library">
      <PageHeading title="Library">
        {all && `${counted(all.length, "document")}, ${counted(passages, "passage")}. Answers draw on nothing else.`}
      </PageHeading>
      {all?.some(({ sample }) => sample) && <SampleWarning />}
      <UnfinishedNotice />
      {samplesSetAside > 0 && (
        <Callout tone="accent" icon={Info}>
          The {counted(samplesSetAside, "sample document")} no longer answer, now that the library has its own. A case
          that only they covered is declined.
        </Callout>
      )}
      {all && intake && <NciFetch nci={intake.nci} isNeeded={all.every(({ sample }) => sample)} />}
      {intake && <Uploads intake={intake} />}
      <Touched />
      <Loaded query={documents}>{(list) => <Shelf documents={list} />}</Loaded>
    </Page>
  );
}
