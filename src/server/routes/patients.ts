import { z } from "zod";
import { ROLES } from "../../domain/access/access.js";
import type { Api } from "../api.js";
import { figuresSchema, patientSchema, threadSchema } from "../schemas/threads.js";
import { THREAD_READERS } from "./consultations.js";

export function addPatientRoutes(api: Api): void {
  api.add(
    {
      name: "getFigures",
      route: "GET /api/v1/figures",
      summary: "Key figures of one's threads and the library",
      access: ROLES,
      reply: figuresSchema,
    },
    ({ desk }) => desk.figures(),
  );
  api.add(
    {
      name: "listPatients",
      route: "GET /api/v1/patients",
      summary: "The threads that one owns or was given",
      access: ROLES,
      reply: z.array(patientSchema),
    },
    ({ desk }) => desk.patients(),
  );
  api.add(
    {
      name: "getThread",
      route: "GET /api/v1/patients/{id}",
      summary: "A thread with every turn",
      access: THREAD_READERS,
      reply: threadSchema,
    },
    ({ desk, params }) => desk.thread(params.id),
  );
  api.add(
    {
      name: "deletePatient",
      route: "DELETE /api/v1/patients/{id}",
      summary: "Delete one's own thread for good",
      access: ["clinician"],
    },
    ({ desk, params }) => desk.deletePatient(params.id),
  );
  api.add(
    {
      name: "share",
      route: "PUT /api/v1/patients/{id}/shares/{account}",
      summary: "Share one's own thread",
      access: ["clinician"],
    },
    ({ desk, params }) => desk.share(params.id, params.account),
  );
  api.add(
    {
      name: "unshare",
      route: "DELETE /api/v1/patients/{id}/shares/{account}",
      summary: "Stop sharing a thread",
      access: ["clinician"],
    },
    ({ desk, params }) => desk.unshare(params.id, params.account),
  );
}
