// What the pages say in the same words as the server and the command line.

export { gravestFirst } from "../../domain/case/alerts.js";
export { NOT_CHECKED, sourceChangeTexts } from "../../domain/consultation/cautions.js";
export { pageRange, pagesText } from "../../domain/consultation/pages.js";
export { AUTHORITY_BY_KIND, authorityOf, isOld } from "../../domain/library/authority.js";
export { gradeText } from "../../domain/library/grade-text.js";
export { tokensOf } from "../../domain/models/model-call.js";
export { trainingText } from "../../domain/tools/policy-text.js";
export { alertHeading, reportedResult, SEVERITY_NAMES, valueText } from "../../domain/tools/tool-text.js";
