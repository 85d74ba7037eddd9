import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadVocabulary } from "./core-vocabulary.js";

const vocabulary = loadVocabulary();
const idsIn = (text: string) => vocabulary.find(text).map((mention) => mention.concept.id);

/** Each row is a text and the ids found in it, parted by spaces. */
const TABLES: Record<string, [string, string][]> = {
  "ways of writing one name": [
    ["NON–SMALL-CELL LUNG CARCINOMA", "non-small-cell-lung-cancer"],
    ["nonsmall cell lung ca", "non-small-cell-lung-cancer"],
    ["adenocarcinoma of the right upper lobe", "lung-adenocarcinoma"],
    ["lung adeno", "lung-adenocarcinoma"],
    ["cancer of the colon", "colon-cancer"],
    ["sigmoid adenocarcinoma", "colon-cancer"],
    ["carcinoma of the left breast", "breast-cancer"],
    ["Ca breast", "breast-cancer"],
    ["oesophageal tumours", "esophageal-cancer"],
    ["acute myeloid leukaemia", "acute-myeloid-leukemia"],
    ["Waldenström’s", "lymphoplasmacytic-lymphoma"],
    ["Central Nervous System (CNS) Germ Cell Tumors", "central-nervous-system-germ-cell-tumor"],
    ["Germline *BRCA1*", "germline brca1"],
    ["PDL1, PD L1, RCHOP, 5FU", "pd-l1 pd-l1 r-chop fluorouracil"],
    ["BCR::ABL1, Ph+ ALL", "abl1 abl1 acute-lymphoblastic-leukemia"],
    ["carbo/pemetrexed/pembro", "carboplatin pemetrexed pembrolizumab"],
    ["cáncer de pulmón no microcítico con metastasis oseas", "non-small-cell-lung-cancer bone-metastases"],
    ["患者非小细胞肺癌EGFR突变，脑转移，奥希替尼", "non-small-cell-lung-cancer egfr brain-metastases osimertinib"],
  ],
  "names inside longer names": [
    ["non-Hodgkin's lymphoma", "non-hodgkin-lymphoma"],
    ["non-\nHodgkin lymphoma", "non-hodgkin-lymphoma"],
    ["非霍奇金淋巴瘤", "non-hodgkin-lymphoma"],
    ["gall bladder cancer", "gallbladder-cancer"],
    ["non-platinum chemotherapy", "chemotherapy"],
    ["EGFR TKI, then an anti-EGFR antibody", "egfr-tyrosine-kinase-inhibitor anti-egfr-antibody"],
    ["trastuzumab deruxtecan", "trastuzumab-deruxtecan"],
    ["thymic carcinoma or a thymic tumor", "thymic-carcinoma thymic-epithelial-tumor"],
    ["neuroendocrine carcinoma", "neuroendocrine-carcinoma"],
    ["Cervical and Vaginal Cancer", "cervical-cancer vaginal-cancer"],
    ["BRAF/MEK inhibitors", "braf-inhibitor mek-inhibitor"],
  ],
  "abbreviations that are also words": [
    ["MET, RET and KIT in ALL", "met ret kit acute-lymphoblastic-leukemia"],
    ["we met all of the family, who gave us a kit and ice", ""],
    ["a 12 mm node; eGFR 45", ""],
    ["her 2 children", ""],
    ["HER-2 and her2", "her2 her2"],
    ["ER+/PR+, HR-positive", "er pr hr"],
    ["went to the ER; HR, 0.65; HR 88", ""],
    ["in the ER-positive group", "er"],
    ["Rai stage II", ""],
    ["ALL MARGINS NEGATIVE", ""],
  ],
  "sites that are not the primary": [
    ["pancreatic cancer with lung metastases", "pancreatic-cancer lung-metastases"],
    ["adenocarcinoma liver mets", "adenocarcinoma liver-metastases"],
    ["liver and bone mets", "liver-metastases bone-metastases"],
    ["SCC of cervical lymph nodes", "squamous"],
    ["metastatic brain tumors", "brain-metastases"],
    ["rectal bleeding, had a colonoscopy", "rectal-bleeding colonoscopy"],
    ["pancreas CA 19-9 1200", ""],
    ["no carcinoma\nLungs clear", ""],
    ["spread to the breast - cancer stable", ""],
  ],
  typos: [
    ["gallblader cancer", "gallbladder-cancer"],
    ["prostrate carcinmoa", "prostate-cancer"],
    ["a hematoma", ""],
    ["ureteral cancer, urethral cancer", "upper-tract-urothelial-carcinoma urethral-cancer"],
    ["osimertinab, pembrolizumib, zorbatinib", ""],
  ],
};

describe.each(Object.entries(TABLES))("find: %s", (_title, rows) => {
  it.each(rows)("%j", (text, expected) => {
    expect(idsIn(text).join(" ")).toBe(expected);
  });
});

describe("find", () => {
  it("counts offsets in UTF-16 units of the text as it was given", () => {
    const text = "🩺 İ ca\u0301ncer de mama, Hodgkin's";
    const found = vocabulary.find(text).map(({ start, end }) => text.slice(start, end));
    expect(found).toEqual(["ca\u0301ncer de mama", "Hodgkin's"]);
  });

  it("gives mentions in order, within the text and without overlaps, whatever the text", () => {
    const words = ["non", "small", "cell", "lung", "cancer", "of", "the", "(", ")", "MET", "肺", "癌", "-", " ", "\n"];
    const texts = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ unit: "binary", maxLength: 3 })));
    const property = fc.property(texts, fc.constantFrom("", " "), (pieces, joiner) => {
      const text = pieces.join(joiner);
      let reached = 0;
      for (const { start, end } of vocabulary.find(text)) {
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(end).toBeGreaterThan(start);
        reached = end;
      }
      expect(reached).toBeLessThanOrEqual(text.length);
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  it.each(["cancer of the ", "the ", "(", "a", "肺"])("finds a name after 200,000 characters of %j", (piece) => {
    const mentions = vocabulary.find(`${piece.repeat(200_000 / piece.length)}. cisplatin`);
    expect(mentions.at(-1)?.concept.id).toBe("cisplatin");
  });
});
