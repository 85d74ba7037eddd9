import { opening } from "../note/wording.js";

/** The kinds of word that a result is made of. The first that matches is taken. */
export const WORDS = [
  [
    "pending",
    opening(
      "pending|awaited|sent|ordered|requested|in (?:progress|process)|not (?:yet )?back|pendientes?|en curso|待回?报?|未回",
    ),
  ],
  [
    "unknown",
    opening(
      "unknown|not (?:yet )?(?:been )?(?:tested|done|known|assessed|available|checked)|untested|desconocido|不详|未知|未[测检做](?![出到测])",
      "inhibit\\w{2,4}|tkis?|directed|targeted|targeting|blockade|antibod\\w{1,3}|agents?|therap\\w{1,3}|vus|variant of (?:un\\w+) significance",
    ),
  ],
  ["low", opening("(?:ultra-?)?low|baj[oa]|低表达")],
  ["high", opening("high(?![ -](?:grade|risk))|alt[oa]|unstable")],
  ["normal", opening("normal|stable|retained|preserved|conservad[oa]s?|estable")],
  ["equivocal", opening("equivocal|borderline|indeterminate")],
  [
    "negative",
    opening(
      "neg(?:ative|ativ[oa]s?|ativity)?|wild[ -]?types?|wt|intact|absent|proficient|undetect\\w{2,4}|none",
      "(?:not|non|un|no)[ -]?(?:detected|identified|found|seen|present|mutated|mutant|amplified|rearranged|methylated|expressed|overexpressed|altered|mutad[oa]s?|amplificado|detectad[oa])",
      "(?:no|without|sin) (?:mutations?|alterations?|amplification|fusions?|rearrangements?|mutacion(?:es)?)(?! (?:in|of|en))|nativos?|salvaje|silvestre",
      "no (?:sobreexpresad|reordenad|translocad|amplificad)[oa]|sin (?:sobreexpresion|amplificacion|reordenamiento)(?! de)",
      "阴性|野生型?|(?:未见|未发现|没有|无|未)(?:突变|扩增|融合|重排|异常|表达)|未检出|未检测到",
    ),
  ],
  ["positive", opening("pos(?:itive|itiv[oa]s?|itivity)?|avid|deficient|阳性|高表达")],
  [
    "altered",
    opening(
      "(?:co-?)?mut(?:ations?|ated|ant|acion(?:es)?|ad[oa]s?)?|m|variants?|alterations?|altered|aberrations?|fusions?|fused|rearrange(?:d|ments?)|r",
      "translocat(?:ed|ions?)|amp(?:lified|lifications?|lificado)?|(?:over-?)?express(?:ed|ion|ing)|loss|lost|deleted|deletions?|deficiency|driven",
      "(?:hyper)?methylated|carriers?|associated|pathogenic|(?:germline|somatic)(?= ?(?:[,.;)]|$))|detected|present|identified|p190|p210|reordenad[oa]|reordenamiento|translocad[oa]|sobreexpresad[oa]|amplificada",
      "突变型?|融合|重排|扩增|过表达|缺失",
    ),
  ],
  ["test", opening("status|test(?:ing|s)?|results?|assay|analysis")],
  [
    "filler",
    opening(
      "is|are|was|were|both|all|also|still|now|actually|came back|comes back|returned|back|as|tested|show(?:s|ed)|reveal(?:s|ed)|an?|genes?|by|on|score|of",
      "receptors?|neu|protein|promoter|methylation|staining|strong(?:ly)?|weak(?:ly)?|diffuse(?:ly)?|germline|somatic|activating|sensiti[sz]ing|likely",
      "[fcsd]?ish|ihc|ihq|ngs|pcr|tumou?r proportion score|tps|22c3|sp142|sp263|twice|again",
      "es|son|ambos|fue|resulto|por|con(?= (?:cps|tps|mutacion|delecion|insercion))|de(?= \\d)|inmunohistoquimica",
      "基因|检测|均为?|为|呈|表达|敏感|强|弱|免疫组化|免疫组织化学|染色|蛋白|结果|显示|提示|示|评分|存在|有",
    ),
  ],
] as const;

export type WordKind = (typeof WORDS)[number][0];
