import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { queryOf, vocabulary } from "../../../test/support/medicines.js";
import { readPatternRules } from "../../domain/rules.js";
import { Note } from "../note/note.js";
import { MedicineCues } from "./medicine-cues.js";
import { MedicineNames } from "./medicine-names.js";

/** Turns are parted by " || ". A name that is not known ends in "?". */
function read(thread: string): string {
  const { medicines, allergies, genotypes } = queryOf(thread.split(" || ")).patient.chart;
  return [
    ...medicines.map(
      ({ name, known, status }) => `${status === "taking" ? "" : `${status} `}${name}${known ? "" : "?"}`,
    ),
    ...allergies.map(({ name }) => `allergy ${name}`),
    ...genotypes.map(({ gene, phenotype }) => `${gene} ${phenotype}`),
  ].join(", ");
}

function senseIn(example: string) {
  const note = new Note(example.replace(/[«»]/g, ""), vocabulary);
  const cues = new MedicineCues(note, new MedicineNames(vocabulary).find(note.text));
  return cues.senseOf({ start: example.indexOf("«"), end: example.indexOf("»") - 1 });
}

describe.each(readPatternRules("medicine-cues.yaml"))("the cue $id", ({ id, examples, nearMisses }) => {
  const [sense] = id.split("-");
  it.each(examples)("governs %j", (example) => expect(senseIn(example)).toBe(sense));
  it.each(nearMisses)("spares %j", (example) => expect(senseIn(example)).not.toBe(sense));
});

it.each([
  ["Stage III colon cancer, on Coumadin for AF.", "warfarin"],
  ["PMH: AF (warfarin), GERD (Nexium), DM2 on metformin/glipizide.", "warfarin, esomeprazole, metformin, glipizide"],
  [
    "Meds: metoprolol succinate 50 mg daily, Zorblax 10 mg, potassium, ASA. ECOG 1.",
    "metoprolol, zorblax?, potassium supplement, aspirin",
  ],
  ["Current medications:\n- Lipitor 40 mg\n- Jinshuibao\nAllergies: NKDA\nLives alone", "atorvastatin, jinshuibao?"],
  ["Medications\r\nwarfarin 5 mg\r\nquuxamide 3 mg\r\n\r\nFeels well", "warfarin, quuxamide?"],
  ["Meds: warfarin (held), aspirin (stopped)", "warfarin, stopped aspirin"],
  ["Meds: none. Allergies: none known.", ""],
  ["Takes warfarin, Brandex and lisinopril for blood pressure, ECOG 1, lives alone.", "warfarin, brandex?, lisinopril"],
  ["She is taking part in a trial and takes care of her son. Potassium 4.1, calcium 9.", ""],
  ["On warfrin for AF.", "warfrin?"],
  [
    "She takes a PPI and St. John's wort. Her mother is on warfarin.",
    "proton pump inhibitor, st john's wort, relative warfarin",
  ],
  ["Anticoagulated: on a DOAC, apixaban.", "apixaban"],
  ["Insulin-like growth factor is raised. A grapefruit-sized mass.", ""],
  ["Toma Sintrom y omeprazol. Alérgica a la penicilina.", "acenocoumarol, omeprazole, allergy penicillin"],
  ["长期口服华法林、奥美拉唑和金水宝。对紫杉醇过敏。", "warfarin, omeprazole, 金水宝?, allergy paclitaxel"],
  ["On warfarin, with no warfarin-related bleeding.", "warfarin"],
  [
    "Had docetaxel in 2020. She was on capecitabine too. Now on tamoxifen.",
    "unused docetaxel, unused capecitabine, tamoxifen",
  ],
  ["On osimertinib. Can she take omeprazole?", "osimertinib, asked omeprazole"],
  ["After docetaxel, what next?", "unused docetaxel"],
  ["On warfarin. || She has stopped the warfarin and started rivaroxaban.", "stopped warfarin, rivaroxaban"],
  ["On warfarin. || Should we stop warfarin? Can she take ibuprofen? || And the dose?", "warfarin, asked ibuprofen"],
  ["On warfarin. || What if she stopped warfarin?", "stopped warfarin"],
  ["On warfarin. || What if she stopped warfarin? || And the dose?", "warfarin"],
  [
    "Allergies: PCN (rash), latex, Cremophor, flurbo.",
    "allergy penicillin, allergy polyoxyl 35 castor oil, allergy flurbo",
  ],
  ["No known drug allergies. No penicillin allergy. Not allergic to sulfa.", ""],
  ["Allergic to paclitaxel. || In fact she is not allergic to paclitaxel.", ""],
  ["How common is anaphylaxis with paclitaxel?", ""],
  ["DPYD *1/*2A. UGT1A1*28/*28. TPMT and NUDT15 normal.", "DPYD intermediate, UGT1A1 poor, TPMT normal, NUDT15 normal"],
  ["DPYD c.1905+1G>A homozygous; UGT1A1 6/7", "DPYD poor, UGT1A1 intermediate"],
  ["DPYD: heterozygous c.2846A>T, RAS wild type", "DPYD intermediate"],
  ["DPYD *2A heterozygous (normal UGT1A1)", "DPYD intermediate, UGT1A1 normal"],
  ["DPYD wild-type (*2A, *13 and c.2846A>T not detected)", "DPYD normal"],
  ["Partial DPD deficiency. Gilbert's syndrome. TPMT *3A/*3C", "DPYD intermediate, UGT1A1 poor, TPMT poor"],
  ["DPYD activity score 0.5", "DPYD poor"],
  ["DPYD pending, KRAS wild type. || DPYD is back: no variants.", "DPYD normal"],
  ["DPYD not tested, MSI normal. Should we test for TPMT deficiency?", ""],
  ["Her sister has DPD deficiency.", ""],
])("reads %j", (thread, expected) => expect(read(thread)).toBe(expected));

it.each([
  [
    "Meds: lisinopril, aspirin (stopped), warfarin. Can I start capecitabine?",
    "lisinopril, stopped aspirin, warfarin, asked capecitabine",
  ],
  ["Meds: warfarin (stopped aspirin), metformin. Adjuvant?", "warfarin, stopped aspirin, metformin"],
  [
    "17M osteosarcoma, HD-MTX tomorrow. on Bactrim MWF, Protonix, naproxen prn. any interactions?",
    "asked methotrexate, trimethoprim-sulfamethoxazole, pantoprazole, naproxen",
  ],
  ["Methotrexate tomorrow. Meds: Bactrim, naproxen", "asked methotrexate, trimethoprim-sulfamethoxazole, naproxen"],
  ["CLL 74M AF on Xarelto, dilt, vfend. ibrutinib?", "rivaroxaban, diltiazem, voriconazole, asked ibrutinib"],
  ["CLL 74M AF on Xarelto, zorb, vfend. ibrutinib?", "rivaroxaban, zorb?, voriconazole, asked ibrutinib"],
  ["55M CML chronic phase, no meds. dasatinib? || GI put him on Nexium 40 daily", "asked dasatinib, esomeprazole"],
  ["ibrutinib for relapsed CLL. now on vori", "asked ibrutinib, voriconazole"],
  ["Osimertinib. PD-L1 5%, Cr 0.9. Tegretol", "asked osimertinib, carbamazepine"],
  ["Meds: Zorblax 40, coumadin 5, creatinine 210", "zorblax?, warfarin"],
  ["Meds: warfarin, ECOG 1, Hb 9, plt 150, age 70", "warfarin"],
  ["Meds: warfarin. Stopped: aspirin, plavix", "warfarin, stopped aspirin, stopped clopidogrel"],
  ["Meds: warfarin, stopped aspirin and plavix", "warfarin, stopped aspirin, stopped clopidogrel"],
  ["denies aspirin, NSAIDs or warfarin", "unused aspirin, unused nonsteroidal anti-inflammatory drug, unused warfarin"],
  ["no aspirin, warfarin only", "unused aspirin, warfarin"],
  ["stopped aspirin, warfarin continues", "stopped aspirin, warfarin"],
  ["stopped aspirin, still warfarin", "stopped aspirin, warfarin"],
  ["d/c'd coumadin, eliquis instead", "stopped warfarin, apixaban"],
  [
    "s/p FOLFOX, FOLFIRI, regorafenib. next?",
    "unused fluorouracil, unused leucovorin, unused oxaliplatin, unused irinotecan, unused regorafenib",
  ],
  ["cisplatin in 2019. CrCl 30. || cisplatin again?", "asked cisplatin"],
  ["cisplatin neuropathy. CrCl 30. options?", "unused cisplatin"],
  ["hearing loss from cisplatin, CrCl 30. options?", "unused cisplatin"],
  ["doxorubicin-induced cardiomyopathy, bili 3", "unused doxorubicin"],
  ["post-op capecitabine, on warfarin", "asked capecitabine, warfarin"],
  ["HTN on lisinopril, CAD, PVD, former smoker, retired", "lisinopril"],
  ["on warfarin and doing well", "warfarin"],
  ["on omeprazole, bloods normal, ambulatory, vegan", "omeprazole"],
  ["on letrozole, arthralgia, insomnia", "letrozole"],
  ["on carbo/pem, takes Advil", "carboplatin, pem?, ibuprofen"],
  ["PD after carbo/pem", "unused carboplatin, unused pem?"],
  ["s/p CABG, plavix, ASA", "clopidogrel, aspirin"],
  ["Takes metformin, ASA 3", "metformin"],
  ["after surgery capecitabine, on coumadin", "asked capecitabine, warfarin"],
  ["ibrutinib since 2021. needs vori", "ibrutinib, asked voriconazole"],
  ["off ibrutinib since 2021", "stopped ibrutinib"],
  ["imatinib x 3 yrs, ongoing. warfarin new", "imatinib, warfarin"],
  ["tolerating palbo well. Biaxin for CAP", "palbociclib, clarithromycin"],
  ["getting HD-MTX, Protonix", "methotrexate, pantoprazole"],
  ["on warfarin/zorbix", "warfarin, zorbix?"],
  ["dasatinib? || stopped dasatinib, on Nexium", "stopped dasatinib, esomeprazole"],
  ["on warfarin. cape ok? || what if we use FOLFOX? || Cr 1.0", "warfarin, asked capecitabine"],
  ["Rx: FOLFOX x12, bev. next?", "unused fluorouracil, unused leucovorin, unused oxaliplatin, unused bevacizumab"],
  ["Meds: aspirin stopped, warfarin, metformin", "stopped aspirin, warfarin, metformin"],
  ["meds: off aspirin, eliquis, atorva", "stopped aspirin, apixaban, atorvastatin"],
  ["Meds: warfarin (no aspirin), metformin", "warfarin, unused aspirin, metformin"],
  ["on eliquis (prev warfarin), omeprazole", "apixaban, unused warfarin, omeprazole"],
  ["on warfarin stopped atenolol", "warfarin, stopped atenolol"],
  [
    "s/p FOLFOX, warfarin, metformin. next?",
    "unused fluorouracil, unused leucovorin, unused oxaliplatin, warfarin, metformin",
  ],
  ["wife takes warfarin, he takes Paxil", "relative warfarin, paroxetine"],
  ["took ibuprofen this am, pemetrexed tmrw", "ibuprofen, asked pemetrexed"],
  ["was given clarithro by GP yesterday, on palbo", "clarithromycin, palbociclib"],
  ["cisplatin next week. CrCl 40", "asked cisplatin"],
  ["C1D1 irinotecan Monday", "asked irinotecan"],
  ["ibrutinib 420 daily. new AF, cards wants amio", "asked ibrutinib, asked amiodarone"],
  ["AML, ven + aza, posa ppx", "asked venetoclax, asked azacitidine, posaconazole"],
  ["on dig, amio and zorbix.", "digoxin, amiodarone, zorbix?"],
  ["on levo, vanc, fluc", "levo?, vancomycin, fluconazole"],
  ["on warfarin, afebrile, comfortable", "warfarin"],
  ["on metformin, nonsmoker, ECOG 1", "metformin"],
  ["on tacro/MMF/pred s/p renal tx", "tacrolimus, mycophenolate, prednisone"],
  ["not on warfarin anymore, eliquis now", "stopped warfarin, apixaban"],
  ["no, warfarin", "warfarin"],
  ["allergic to sulfa, warfarin for AF", "warfarin, allergy sulfonamide antibiotic"],
  ["Allergies: PCN. warfarin, lasix", "warfarin, furosemide, allergy penicillin"],
  ["NKDA, warfarin, dilt", "warfarin, diltiazem"],
  ["can't stop warfarin (mech valve)", "warfarin"],
  ["warfarin on hold for port", "warfarin"],
  ["finished Paxlovid, simvastatin restarted", "stopped nirmatrelvir-ritonavir, simvastatin"],
  ["put on warfarin 3 months ago", "warfarin"],
  ["switched to apixaban 2 years ago", "apixaban"],
  ["failed omeprazole, now Dexilant", "stopped omeprazole, dexlansoprazole"],
  [
    "FOLFOX x12 2021, now liver mets. on warfarin",
    "unused fluorouracil, unused leucovorin, unused oxaliplatin, warfarin",
  ],
  ["adj capecitabine 2019. on coumadin. options?", "unused capecitabine, warfarin"],
  ["tumor board recommends capecitabine. INR 2.4 on coumadin", "asked capecitabine, warfarin"],
  ["erlotinib script sent. uses Tums + Pepcid prn", "asked erlotinib, antacid, famotidine"],
  ["had surgery, capecitabine to follow. on warfarin", "asked capecitabine, warfarin"],
  ["s/p colectomy, CAPOX next week, on warfarin", "asked capecitabine, asked oxaliplatin, warfarin"],
  ["progressed on imatinib, dasatinib from Monday, on Nexium", "stopped imatinib, asked dasatinib, esomeprazole"],
  ["Rx: Biaxin, Blorp 40, Zofran prn", "clarithromycin, blorp?, ondansetron"],
  ["on ASA, plavix, metop", "aspirin, clopidogrel, metoprolol"],
  ["on quuxo and warfarin", "quuxo?, warfarin"],
  ["PMH AF, HTN, warfarin, lisinopril", "warfarin, lisinopril"],
  ["6-MP + MTX maintenance, gout flare, allopurinol?", "asked mercaptopurine, asked methotrexate, asked allopurinol"],
  ["dasatinib? || can he take Nexium?", "asked dasatinib, asked esomeprazole"],
  ["dasatinib? || what about imatinib?", "asked imatinib"],
  ["dasatinib? || he declined dasatinib. on Nexium", "unused dasatinib, esomeprazole"],
  ["plan to start cape || Cr 1.0 || now on warfarin", "asked capecitabine, warfarin"],
  ["on warfarin || wife stopped her warfarin", "warfarin"],
  ["Meds: warfarin [stopped], keppra", "stopped warfarin, levetiracetam"],
  ["Meds: Tegretol (allergic to phenytoin), Zoloft", "carbamazepine, sertraline, allergy phenytoin"],
  [
    "Toma Sintrom (suspendido), omeprazol. Capecitabina mañana",
    "stopped acenocoumarol, omeprazole, asked capecitabine",
  ],
])("loses no medicine of %j", (thread, expected) =>
  expect(read(thread).split(", ").sort()).toEqual(expected.split(", ").sort()),
);

it("keeps every item of a list, and quotes only the note", () => {
  const item = fc.constantFrom(
    "warfarin",
    "Lipitor 40 mg",
    "zorblax",
    "quux 5 mg bid",
    "HCTZ",
    "fish oil",
    "sertraline (for mood)",
  );
  const layout = fc.constantFrom(", ", "; ", "\n- ", "\n", " and ");
  const property = fc.property(fc.uniqueArray(item, { minLength: 1 }), layout, (items, between) => {
    const text = `Medications:${between.startsWith("\n") ? between : " "}${items.join(between)}`;
    const { medicines } = queryOf([text]).patient.chart;
    expect(medicines.filter(({ status, words }) => status === "taking" && text.includes(words))).toHaveLength(
      items.length,
    );
  });
  fc.assert(property, { seed: 9, numRuns: 60 });
});
