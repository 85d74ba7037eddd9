import type { Said } from "../../domain/case/said.js";
import type { Note } from "../note/note.js";
import { closing, overlapping, type Span, words } from "../note/wording.js";
import { findAsking } from "../question/question.js";
import { isCued } from "./condition-cues.js";
import { withDosing } from "./dosing.js";
import { MedicineCues, type Sense } from "./medicine-cues.js";
import { findMedicineLists, type MedicineList } from "./medicine-lists.js";
import type { MedicineNames } from "./medicine-names.js";
import { findNamedMedicines, type Named } from "./named-medicines.js";
import { timeOfTreatment } from "./passing-treatments.js";
import { hasAnticancerStem } from "./unknown-medicines.js";

export interface Told extends Said {
  name: string;
  known: boolean;
  /** `named` is a treatment of cancer of which nothing is said. It is proposed, unless the thread says more of it. */
  sense: Sense | "relative" | "named";
  /** Its dose comes on top of an earlier turn's. */
  adds: boolean;
}

interface Surroundings {
  lists: readonly MedicineList[];
  cues: MedicineCues;
  asking: readonly Span[];
  names: MedicineNames;
}

const THEIR_OWN = closing("(?:his|her|their|my|su) ");
const WAS_ON = closing("(?:was|were|had been|years?|months?)(?: \\w{3,10})? on (?:\\w{3,11} )?");
const OF_REACTIONS_IN_GENERAL = words(
  "how (?:common|often|is|are|to|do)|risk of|rates? of|incidence|prevent\\w{0,3}|premedicat\\w{1,3}",
);
const GIVEN_WITH = closing("(?:with|to) ");
const ADDS = closing("(?:also|added|plus|addition)[^.;]{0,30}");

/** What one turn says of each medicine that it names. */
export function readTold(note: Note, turn: number, names: MedicineNames): Told[] {
  const lists = findMedicineLists(note);
  const named = findNamedMedicines(note, lists, names);
  const items = lists.flatMap((list) => (list.of === "taking" && !list.isProse ? list.items : []));
  const surroundings = { lists, cues: new MedicineCues(note, named, items), asking: findAsking(note), names };
  return named.flatMap((medicine) => {
    const sense = senseOf(note, medicine, surroundings);
    const { concept } = medicine;
    const isIngredient = concept && names.lineage(concept.id).includes("excipient");
    // "Chemotherapy" in passing names no drug, and "TC" may be a scan.
    const isVague = concept?.kind === "drugClass" && names.isAnticancer(concept.id);
    if (sense === "named" && /^[a-z]{2}$/.test(note.slice(medicine))) return [];
    if (!sense || (isIngredient && sense !== "allergy")) return [];
    if (isVague && ["named", "unused", "relative"].includes(sense)) return [];
    const { start, end } = withDosing(note, medicine);
    const said = {
      turn,
      words: note.text.slice(start, end),
      ...(isCued(note, medicine, "supposed-before") && { supposed: true as const }),
      sense,
      known: concept !== null,
      adds: ADDS.test(note.before(medicine, 80)),
    };
    const drugs = concept
      ? names.open(concept).map(({ name }) => name)
      : [note.text.slice(medicine.start, medicine.end)];
    return drugs.map((name) => ({ ...said, name: name.toLowerCase() }));
  });
}

function senseOf(note: Note, medicine: Named, surroundings: Surroundings): Told["sense"] | null {
  const { lists, cues, asking, names } = surroundings;
  const [list] = overlapping(lists, medicine);
  if (!note.concernsCase(medicine) && (!list || list.isProse)) return "relative";
  const cued = cues.senseOf(medicine);
  const before = note.before(medicine, 80);
  if (!cued) return list && !list.isProse ? list.of : uncuedSense(note, medicine, surroundings);
  if (cued === "taking" && isAnticancer(note, medicine, names) && WAS_ON.test(before)) return "unused";
  const isGeneral = overlapping(asking, medicine).length > 0 && OF_REACTIONS_IN_GENERAL.test(before);
  if (cued === "allergy" && isGeneral) return null;
  const isLeftOut = cued === "stopped" || cued === "unused";
  return isLeftOut && outrunsItsCue(note, medicine, surroundings) ? uncuedSense(note, medicine, surroundings) : cued;
}

/** "S/p FOLFOX, warfarin" and "progressed on imatinib, dasatinib from Monday" end their lists at the comma. */
function outrunsItsCue(note: Note, medicine: Named, { cues, names }: Surroundings): boolean {
  const passed = cues.passedOver(medicine);
  if (!passed || !note.slice(passed).includes(",")) return false;
  if (isAnticancer(note, medicine, names)) return timeOfTreatment(note, medicine) === "planned";
  const treatments = note.mentionsIn(passed, "drug", "drugClass", "regimen");
  return treatments.some((treatment) => isAnticancer(note, treatment, names));
}

/** A medicine counts as taken or proposed, unless the words say otherwise. */
function uncuedSense(note: Note, medicine: Named, { asking, names }: Surroundings): Told["sense"] {
  const treatsCancer = isAnticancer(note, medicine, names);
  const before = note.before(medicine, 8);
  if (THEIR_OWN.test(before) && !treatsCancer) return "taking";
  if (overlapping(asking, medicine).length > 0) {
    const isPast = note.context.has(medicine, "received", "progressed") && !GIVEN_WITH.test(before);
    return isPast && treatsCancer ? "unused" : "asked";
  }
  if (!treatsCancer || note.context.has(medicine, "otherDisease")) return "taking";
  return ({ past: "unused", present: "taking", planned: "asked", untold: "named" } as const)[
    timeOfTreatment(note, medicine)
  ];
}

function isAnticancer(note: Note, medicine: Named, names: MedicineNames): boolean {
  if (medicine.concept) return names.isAnticancer(medicine.concept.id);
  // The "pem" of "carbo/pem" is of its regimen.
  const joined = note.mentionsIn(note.around(medicine, 2), "drug", "regimen");
  return hasAnticancerStem(note.slice(medicine)) || joined.some(({ concept }) => names.isAnticancer(concept.id));
}
