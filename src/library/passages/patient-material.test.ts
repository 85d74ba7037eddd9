import { expect, it } from "vitest";
import { fixture, linesIn, read, refusal } from "../../../test/fixtures/library/read.js";

const LEAFLET = "Take the tablets after food. You may feel sick at first. Ring your nurse if you have a fever.";
const LABEL =
  "# Exampla\n## 2 Dosage\nGive 8 mg/kg.\n## 17 Patient Counseling Information\nAdvise patients to report a cough.\n";

it.each([
  ["patient", "a leaflet", LEAFLET],
  ["patient", "a leaflet under its usual title", `# Patient information\nCapecitabine\n## Taking it\n${LEAFLET}`],
  [
    "patient",
    "a leaflet for parents",
    "Your child will stay for two nights. Your child's doctor will explain the scan.",
  ],
  ["patient", "a Spanish leaflet", "Tome las pastillas con comida. Si usted tiene fiebre, llame a su médico."],
  [
    "patient",
    "a lay page in the third person",
    "It is for renal cell carcinoma (a type of kidney cancer) that has spread to other parts of the body or got worse. It kills cancer cells.",
  ],
  [
    "guideline",
    "a protocol that speaks to staff",
    "If you suspect sepsis, take cultures. You must record your findings, and tell your consultant.",
  ],
  [
    "guideline",
    "words for a clinician to say",
    'Ask "How is your appetite?" and "Has your doctor explained your treatment?" at each visit.',
  ],
  [
    "guideline",
    "a protocol in plain words",
    "Offer patients FOLFOX if the cancer has come back, or has spread to other parts of the body.",
  ],
  ["guideline", "a Spanish protocol", "Se recomienda en pacientes con estadio III. Su tratamiento dura seis meses."],
  [
    "guideline",
    "a guideline whose front matter says otherwise",
    `---\naudience: patient\nkind: patient\n---\n${fixture("guideline.txt")}`,
  ],
])("gives the kind %s to %s", (kind, _what, text) => {
  expect(read("patient-leaflet.md", text).about.kind).toBe(kind);
});

it.each([
  [
    "a heading",
    `## Medication Guide\n### What is it?\nIt treats cancer.\n### Side effects\n${LEAFLET}\n### What is in it?\nWater.`,
  ],
  [
    "a line, with headings as high as the label's",
    `\nPATIENT INFORMATION\n## What is it?\nIt treats cancer.\n## Side effects\n${LEAFLET}`,
  ],
])("leaves out a label's leaflet under %s, and keeps what follows", (_how, leaflet) => {
  const document = read("label.md", `${LABEL}${leaflet}\n## Appendix\nWithhold it for grade 3 or 4 rash.`);
  expect(document).toMatchObject({
    about: { kind: "guideline" },
    note: expect.stringMatching(/for patients was left out/),
  });
  expect(linesIn(document).filter((line) => !line.startsWith("["))).toEqual([
    "Give 8 mg/kg.",
    "Advise patients to report a cough.",
    "Withhold it for grade 3 or 4 rash.",
  ]);
});

it("keeps a section that tells staff what information to give", () => {
  const document = read("a.md", `${LABEL}## Patient information\nHand out the leaflet, and say that you will ring.`);
  expect(linesIn(document).at(-1)).toMatch(/^Hand out/);
});

it.each([
  ["its address", "---\nurl: https://www.cancer.gov/publications/pdq/information-summaries/genetics\n---\nA list."],
  ["its links", "- Colon Cancer: patient | health professional\n".repeat(5)],
])("knows an index of NCI's by %s", (_sign, text) => {
  expect(() => read("a.md", text)).toThrow(refusal(/an index of NCI's pages/));
});
