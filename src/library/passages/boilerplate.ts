import { patternRules } from "../../domain/rules.js";

export const boilerplate = patternRules<
  "reference-heading" | "boilerplate-heading" | "boilerplate-sentence" | "title-branding"
>("library-boilerplate.yaml");
