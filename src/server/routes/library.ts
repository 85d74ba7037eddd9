import { z } from "zod";
import { ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import { departureOf } from "../context.js";
import {
  conceptSchema,
  documentChangesSchema,
  documentSchema,
  documentViewSchema,
  evidenceSchema,
  revisionSchema,
  touchedSchema,
} from "../schemas/library.js";
import { pageSchema } from "../schemas/server.js";
import type { Services } from "../services.js";

export function addLibraryRoutes(api: Api, { workload }: Services): void {
  api.add(
    {
      name: "listDocuments",
      route: "GET /api/v1/documents",
      summary: "The documents that answer, and the superseded and withdrawn files",
      access: ROLES,
      reply: z.array(documentSchema),
    },
    ({ desk }) => desk.documents(),
  );
  api.add(
    {
      name: "getDocument",
      route: "GET /api/v1/documents/{id}",
      summary: "A document with its versions and passages",
      access: ROLES,
      reply: documentViewSchema,
    },
    ({ desk, params }) => desk.document(params.id),
  );
  api.add(
    { name: "removeDocument", route: "DELETE /api/v1/documents/{id}", summary: "Remove a document", access: ["admin"] },
    ({ actor, params }) => workload.run(actor, "removeDocument", [params.id]),
  );
  api.add(
    {
      name: "setDocument",
      route: "PATCH /api/v1/documents/{id}",
      summary: "Set what is known of a document, or the version that it supersedes. Null takes a setting back",
      access: ["admin"],
      body: documentChangesSchema,
      reply: revisionSchema,
    },
    ({ actor, params, body }) => workload.run(actor, "setDocument", [params.id, body]),
  );
  api.add(
    {
      name: "withdrawDocument",
      route: "POST /api/v1/documents/{id}/withdraw",
      summary: "Take a document out of use, and keep it",
      access: ["admin"],
      reply: revisionSchema,
    },
    ({ actor, params }) => workload.run(actor, "withdrawDocument", [params.id]),
  );
  api.add(
    {
      name: "restoreDocument",
      route: "POST /api/v1/documents/{id}/restore",
      summary: "Put a withdrawn or superseded document back in use",
      access: ["admin"],
      reply: revisionSchema,
    },
    ({ actor, params }) => workload.run(actor, "restoreDocument", [params.id]),
  );
  api.add(
    {
      name: "listTouched",
      route: "GET /api/v1/library/touched",
      summary: "The consultations that cited text which has since changed. Other people's have their id and date alone",
      access: ROLES,
      query: pageSchema.extend({ document: z.string().max(256).optional() }),
      reply: touchedSchema,
    },
    ({ context, actor, query }) => workload.run(actor, "touched", [query], { signal: departureOf(context) }),
  );
  api.add(
    {
      name: "search",
      route: "POST /api/v1/search",
      summary: "The best passages for a text",
      access: ROLES,
      body: z.strictObject({ text: z.string() }),
      reply: z.array(evidenceSchema),
    },
    ({ context, actor, body }) => workload.run(actor, "search", [body.text], { signal: departureOf(context) }),
  );
  api.add(
    {
      name: "findConcepts",
      route: "GET /api/v1/concepts",
      summary: "The concepts with an id, code or name, the likeliest first",
      access: ROLES,
      query: z.object({ term: z.string().min(1).max(200) }),
      reply: z.array(conceptSchema),
    },
    ({ context, actor, query }) => workload.run(actor, "concepts", [query.term], { signal: departureOf(context) }),
  );
}
