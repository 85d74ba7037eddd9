// What the pages say in the same words as the server and the command line.

export { gravestFirst } from "../../domain/alerts.js";
export { AUTHORITY_BY_KIND, authorityOf, isOld } from "../../domain/authority.js";
export { NOT_CHECKED, sourceChangeTexts } from "../../domain/cautions.js";
export { gradeText } from "../../domain/grade-text.js";
export { tokensOf } from "../../domain/model-call.js";
export { pageRange, pagesText } from "../../domain/pages.js";
export { trainingText } from "../../domain/policy-text.js";
export { alertHeading, reportedResult, SEVERITY_NAMES, valueText } from "../../domain/tool-text.js";
