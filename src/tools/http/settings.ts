import { isAbsolute } from "node:path";
import { z } from "zod";
import { QUANTITIES, type QuantityName } from "../../domain/case/quantities.js";
import { serviceSchema } from "../../models/settings.js";
import { antibiogramSchema } from "../antibiogram/settings.js";

const slug = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, "must be lower-case letters, digits and hyphens");

export const INPUT_NAMES = ["age", "sex", "performanceStatus", ...(Object.keys(QUANTITIES) as QuantityName[])] as const;

const serviceFields = {
  ...serviceSchema.shape,
  name: slug,
  title: z.string().min(1).max(100).optional(),
  timeoutSeconds: z.number().positive().max(60).default(5),
};

const patientFields = {
  ...serviceFields,
  group: slug.default("site"),
  /** All that it is sent of a patient. */
  inputs: z.array(z.enum(INPUT_NAMES)).min(1),
  /** It runs where the case has one of these phrases. Without any, it runs where the case gives every input. */
  when: z.array(z.string().trim().min(1)).default([]),
};

const httpToolSchema = z.discriminatedUnion("returns", [
  z.strictObject({
    ...patientFields,
    returns: z.literal("number"),
    unit: z.string().max(40).optional(),
    /** A value outside it is a failure. */
    range: z.tuple([z.number(), z.number()]).refine(([least, most]) => least < most, "must rise"),
  }),
  z.strictObject({ ...patientFields, returns: z.literal("probabilities"), classes: z.array(z.string().min(1)).min(2) }),
  z.strictObject({ ...serviceFields, returns: z.literal("findings") }),
]);

const panelSchema = z.strictObject({
  name: slug.refine((name) => name !== "retrievers", "is the name of another group of tools"),
  title: serviceFields.title,
  /** The names of `probabilities` tools of `http`. */
  tools: z.array(slug).min(2, "must name at least two tools"),
  /** A file that `fusion train` wrote. */
  policy: z.string().refine(isAbsolute, "must be the file's full path").optional(),
  /** Without any, it runs where one of its tools would. */
  when: patientFields.when,
});

const imagingSchema = serviceSchema.extend({ timeoutSeconds: serviceFields.timeoutSeconds });

/** Why these tools cannot form a panel, if so. */
function panelFault(names: readonly string[], http: readonly z.infer<typeof httpToolSchema>[]): string | null {
  const classLists = new Set<string>();
  for (const [place, name] of names.entries()) {
    const service = http.find((candidate) => candidate.name === name);
    if (!service) return `${name} is not a tool of tools.http`;
    if (service.returns !== "probabilities") return `${name} returns ${service.returns}, and must return probabilities`;
    if (names.indexOf(name) < place) return `${name} is named twice`;
    if (new Set(service.classes).size < service.classes.length) return `${name} names a class twice`;
    classLists.add(service.classes.toSorted().join(", "));
  }
  return classLists.size > 1 ? `they must have the same classes, but have (${[...classLists].join(") and (")})` : null;
}

export const toolSettingsSchema = z
  .strictObject({
    http: z.array(httpToolSchema).max(50).default([]),
    pneumonia: z
      .strictObject({ imaging: imagingSchema.optional(), antibiogram: antibiogramSchema.optional() })
      .optional(),
    panels: z.array(panelSchema).max(20).optional(),
  })
  .superRefine(({ http, panels = [] }, context) => {
    for (const [place, { tools }] of panels.entries()) {
      const message = panelFault(tools, http);
      if (message) context.addIssue({ code: "custom", path: ["panels", place, "tools"], message });
    }
  });

export type ToolSettings = z.infer<typeof toolSettingsSchema>;
export type HttpTool<Returns = string> = Extract<ToolSettings["http"][number], { returns: Returns }>;
export type PanelSettings = z.infer<typeof panelSchema>;
export type ImagingService = z.infer<typeof imagingSchema>;
