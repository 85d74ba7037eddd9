import { expect, it } from "vitest";
import { factsOf, terminology, threadOf, vocabulary } from "../../../test/support/cases.js";
import { COLON, LUNG } from "../../../test/support/invented-patients.js";
import type { CaseFacts } from "../../domain/case/case-facts.js";
import type { Corrections } from "../../domain/case/corrections.js";
import type { RedactedText } from "../../domain/case/redacted-text.js";
import { correctedTurn } from "./corrected-turn.js";
import { namedCorrections } from "./correction-names.js";

const BREAST = "52F, metastatic triple-negative breast cancer. Which treatment?";
const TREATED = "60M, metastatic colon cancer, progressed on FOLFOX. Which treatment?";

async function corrected(text: string, given: Corrections, latest?: CaseFacts): Promise<CaseFacts> {
  const read = factsOf(text);
  const { values } = await namedCorrections(given, read, terminology);
  return correctedTurn({ text: text as RedactedText, read, latest: latest ?? read }, values, vocabulary);
}

it.each<[string, Corrections, object]>([
  [COLON, { stage: "iv" }, { stage: "IV", metastatic: true }],
  [COLON, { qualifiers: ["liver-metastases"] }, { stage: "IV", metastatic: true }],
  [COLON, { cancer: "rectal cancer" }, { cancer: { id: "rectal-cancer" }, stage: "III" }],
  [LUNG, { stage: "II" }, { metastatic: false, qualifiers: expect.not.arrayContaining(["bone-metastases"]) }],
  [
    LUNG.replace("First line", "Which treatment"),
    { therapies: [{ name: "Tagrisso", status: "progressed" }] },
    { priorTherapy: true, setting: "laterLine" },
  ],
  [
    LUNG,
    { therapies: [{ name: "osimertinib", status: "progressed" }] },
    { setting: "laterLine", question: { text: "Which treatment?" } },
  ],
  [LUNG, { performanceStatus: 2 }, { setting: "firstLine", question: { text: expect.stringContaining("First line") } }],
  [COLON, { stage: "IV" }, { setting: "firstLine", qualifiers: [] }],
  [COLON, { stage: "II" }, { setting: "adjuvant", qualifiers: ["node-negative"] }],
  [COLON, { stage: "II", qualifiers: ["node-positive", "high-risk"] }, { qualifiers: ["high-risk", "node-negative"] }],
  [COLON, { stage: "IIIC" }, { qualifiers: ["node-positive"] }],
  [`Node-positive. ${COLON}`, { stage: "IV" }, { qualifiers: ["node-positive"] }],
  [
    LUNG,
    { biomarkers: [{ name: "EGFR", status: "negative", variant: "exon 19 deletion" }] },
    { biomarkers: [expect.not.objectContaining({ variant: expect.anything() })] },
  ],
  [
    LUNG,
    { biomarkers: [{ name: "EGFR", status: "negative", variant: "T790M" }] },
    { biomarkers: [{ status: "negative", variant: "T790M" }] },
  ],
  [TREATED, { priorTherapy: false }, { therapies: [], recurrent: false, setting: "firstLine" }],
  [
    BREAST,
    { biomarkers: [{ name: "HER2", status: "positive" }] },
    { cancer: { id: expect.not.stringMatching(/triple/) } },
  ],
])("%s, corrected with %j, changes what follows", async (text, given, facts) => {
  expect(await corrected(text, given)).toMatchObject({ ...facts, turn: 2 });
});

it.each<Corrections>([
  { stage: "IV", metastatic: false },
  { priorTherapy: false, therapies: [{ name: "FOLFOX", status: "received" }] },
  { biomarkers: [{ name: "KRAS", status: "positive", variant: "Quillfeather" }] },
  { therapies: [{ name: "Quillfeather", status: "received" }] },
])("%j is refused without being repeated", async (given) => {
  await expect(corrected(COLON, given)).rejects.toMatchObject({
    code: "invalid_argument",
    message: expect.not.stringContaining("Quillfeather"),
  });
});

it("correcting an earlier turn keeps what later turns said", async () => {
  const latest = threadOf(COLON, "Now with liver metastases. First line?");
  expect(await corrected(COLON, { age: 68, stage: "II" }, latest)).toMatchObject({
    age: 68,
    stage: "II",
    actual: { age: 68, stage: "IV", metastatic: true },
  });
});
