import { YEARS_OLD } from "../dates/ages.js";
import { RECORD_LABEL } from "../numbers/record-numbers.js";
import { anyOf, pattern } from "../recogniser.js";

const TITLES = anyOf(
  "Mr, Mrs, Ms, Mx, Miss, Dr, Drs, Dra, Prof, Professor, Doctor, Rev, Sr, Sra, Srta, Dña, Lic, Ing, Enf, Doña, Sir, Dame, Señora?",
);
/** "Mr. ", written as only a title is. */
export const TITLE = pattern()`(?<![\w-])${TITLES}(?:\. {0,2}| {1,2})`;
/** "mrs ", "DR. ". Not "MR spectroscopy", "HLA-DR" or "438 ms", and "MS" is multiple sclerosis. */
export const LOOSE_TITLE = pattern(
  "i",
)`(?<![\w-]|\d )${anyOf("mr, mrs, ms, dr, dra, prof, sra?, doctora, señora?")}\.? `;

/** Titles that mean nothing else in any case, unlike those of "MR HEAD" and "HLA DR LOW". */
export const SURE_TITLE = /(?<![\w-]|hla |\d )(?:(?:dra?|mrs|prof)\.?|(?:mr|sra?)\.) /i;

/** "Drs. ", "Attendees: ". */
export const LIST_OF_PEOPLE = /\b(?:(?:Drs|Dres|Doctors|Messrs)\.?|(?:Attendees|In attendance|Apologies|Asistentes):) /;

const CLINICIAN = anyOf(`attending, surgeon, physician, consultant, fellow, resident, nurse, navigator, dietitian,
  pharmacist, (?:onc|path|radi|ur)ologist, provider, pcp, gp, colleague, chaplain, therapist, coordinator, case manager, landlord, director, social worker, enfermer[ao], m[eé]dic[ao]`);
const KIN =
  anyOf(`wife, gf, bf, husband, spouse, partner, (?:grand|step)?(?:son|daughter|mother|father), mom, mum, dad, sister,
  brother, aunt, uncle, niece, nephew, cousin, friend, fianc[eé]e?, (?:girl|boy)friend, guardian, (?:son|daughter|sister|brother|mother|father)-in-law, interpreter, neighbou?r, caregiver, carer, proxy, espos[ao], su mujer, marido, hij[ao],
  madre, padre, herman[ao], sobrin[ao], niet[ao], pareja, t[ií][ao], nuera, yerno, cuñad[ao], cuidadora?, vecin[ao]`);
/** "Name: ", "her name is ". What follows is a name in any case. */
export const NAME_LABEL =
  /(?<!(?:drug|brand|trial|study|test|gene|generic|trade) )\b(?:(?:name|nombre|apellidos)[ \t]?:[ \t]{0,8}|name is |name['’]s |goes by |known to (?:family|friends) as )/i;
/** "Patient: ", "Surgeon: ", "signed by ". */
export const LABEL = pattern(
  "i",
)`\b(?:(?:patient|pt|paciente|re|pte|req|assistant|an(?:a)?esthesia|scribe|proband|counsell?or|firma|pat[oó]log[oa]|radi[oó]log[oa]|cirujan[oa]|enfermer[ao] de [a-z]{3,12}|cc|cop(?:y|ies) to|(?<=^|\n)(?:from|to)|present|attn|caller|ordering|ordered by|referring|referrer|sign(?:ed)?[ -]?out|pac\.?|firmado|solicita|acompañante|author|contact|signed|fdo\.?|next of kin|${CLINICIAN}):[ \t]{0,8}|(?:signed|dictated|reported|referred|seen|reviewed|read|interpreted|verified|scribed|transcribed|grossed) by )`;
/** "his wife, ", "nurse ", "a 54-year-old man, ". */
export const PERSON = pattern(
  "i",
)`\b(?:(?:${KIN}|${CLINICIAN}|patient|pt|paciente|pte|proband)(?: [("“]|[,:]? )|(?:named?|dear|signed|don|estimad[oa]|querid[oa]),? )`;
/** "FELLOW ", "RN ". PCP is also a pneumonia. */
export const ROLE = pattern("i")`(?<!, )\b(?:rn|np|sw|aprn|registrar|intern) |\b(?!pcp)${CLINICIAN} `;
export const IS_TOLD = /^ (?:notified|informed|paged|aware)\b/i;
/** "hey its ", "hola, soy ". */
export const SELF = /\b(?:hi|hey|hello|hola|buenas),? (?:it['’]?s|this is|soy) /i;
/** What follows the second of two people: "Dr. Wu and anand agree". */
export const BOTH_ACT =
  /^ (?:both|agree|concur|think|feel|say|suggest|recommend|prefer|want|saw|(?:are|were) aware|agreed|discussed|reviewed)\b/i;
export const RELATIVE = pattern("i")`\b${KIN},? `;
/** Relatives who come along. After "mother" or "sister", an unknown word is more often a shorthand for their cancer. */
export const COMPANION =
  /\b(?:wife|husband|partner|(?:grand)?(?:son|daughter)|niece|nephew|friend|neighbou?r|carer|caregiver),? /i;
/** What only a person does to a patient. */
export const DONE_BY = pattern("i")`\b${anyOf("seen, signed, dictated, referred, staffed, consented")} (?:by|with) `;
/** Only a full name counts after these: "a man, Chidi Okafor", "I am referring Chidi Okafor". */
export const INTRODUCTION = pattern(
  "i",
)`(?:\b(?:(?:fe)?male|(?:wo)?man|boy|girl)|${YEARS_OLD}), |\b(?:referring|regarding|re) `;
/** A letter's close, after which even one word is a name. */
export const CLOSE =
  /\b(?:regards|sincerely|yours|thanks|thank you|wishes|best|cheers|atentamente|saludos?|abrazo),\s{1,4}|\batte\.:? /i;

/** ", 63M", " is a 63-year-old", ", 81.", " (63)". "Tc 99m" is an isotope. */
export const AGE_FOLLOWS = pattern(
  "i",
)`(?<!\btc)(?:,? | \()(?:is )?(?:an? |de )?(?:\d{1,3}(?:${YEARS_OLD}| ?[mf]\b)|\d\d ?a[,.]|aged? \d)|(?:, | \()\d\d(?:[,;)]|\.(?!\d))`;
/** ", MRN", " (DOB". */
export const RECORD_FOLLOWS = pattern(
  "i",
)`[ ,(\t]{1,8}(?:${RECORD_LABEL}|dob|d\.o\.b|born|date of birth|(?:record|hosp) no)\b`;
/** ", MD". With a postcode after it, MD is Maryland. */
export const DEGREE_FOLLOWS =
  /\.?(?:,? (?:MD|M\.D|PhD|RN|BSN|LCSW|APRN|CRNP|MRCP|FRCR|FRCPath|PharmD|MBBS|FRCP|FRCS|PA-C)|, (?:NP|DO))\b(?! \d{5}| Anderson)/;

/** "'s daughter", " (niece)". */
export const KIN_FOLLOWS = pattern()`['’]s ${KIN}\b| \((?:pt['’]s |su )?${KIN}\)`;
