# Findings that make a cancer another than the one that the case names.
#
# from: the vocabulary ids that give way, without their subtypes. to: the id that takes their place.
# phrases, beside: words, as in case-cues.yaml, that the turn must both affirm. Without phrases, the finding is a
#   positive marker among the `targets` of `to`.
# confirms: the finding is itself proof of the diagnosis.
# examples, nearMisses: cases that are, and are not, read as `to`. They run as tests.

- id: promyelocytic-fusion
  source: WHO classification of haematolymphoid tumours, 5th edition
  from: [acute-myeloid-leukemia, leukemia]
  to: acute-promyelocytic-leukemia
  confirms: true
  examples: ["AML with t(15;17)", "Looks like AML. FISH: PML::RARA positive"]
  nearMisses:
    - AML, PML::RARA negative
    - AML, PML-RARA pending
    - AML, FISH for t(15;17) sent
    - AML, need to rule out t(15;17)
    - AML, no t(15;17)

- id: cyclin-d1-in-small-b-cells
  source: WHO classification of haematolymphoid tumours, 5th edition
  from: [chronic-lymphocytic-leukemia, lymphoma, non-hodgkin-lymphoma, b-cell-non-hodgkin-lymphoma, indolent-b-cell-non-hodgkin-lymphoma]
  to: mantle-cell-lymphoma
  phrases: ['t\(11;14\)|cyclin[ -]?d1(?:\+|[ -]pos(?:itive)?)|positive for cyclin[ -]?d1']
  confirms: true
  examples: ["Looks like CLL. CD5+ CD23-, FISH t(11;14)", "B-cell lymphoma, cyclin D1 positive"]
  nearMisses: ["myeloma with t(11;14)", "CLL, t(11;14) negative", "CLL, FISH negative for t(11;14)", "CLL, cyclin D1 negative"]

- id: seminoma-with-afp
  source: NCI's PDQ summary on testicular cancer. A seminoma makes no AFP, so one with a raised AFP is treated as a nonseminoma
  from: [seminoma]
  to: nonseminoma
  phrases:
    - '(?:elevated|raised|high) (?:serum )?afp|afp(?: is| was)? (?:elevated|raised|high)'
    - 'afp(?: is| was| of)?[ :=]{1,3}(?:[3-9]\d|[1-9]\d{2,5}|\d{1,3},\d{3})'
  examples: ["pure seminoma, but AFP is 450", "seminoma with an elevated AFP"]
  nearMisses: ["seminoma, AFP 4, hCG 450", "seminoma, AFP normal", "seminoma, no elevated AFP", "seminoma, AFP 12"]

- id: stromal-tumour-by-its-stains
  source: WHO classification of digestive system tumours, 5th edition
  from: [gastric-cancer, rectal-cancer, soft-tissue-sarcoma, leiomyosarcoma]
  to: gastrointestinal-stromal-tumor
  phrases: ['dog-?1(?:(?:/| and )(?:cd117|c-kit|kit))?(?:\+|[ -]pos(?:itive)?)|positive for (?:(?:cd117|c-kit|kit) and )?dog-?1']
  beside: [spindle|cd117|c-kit|kit]
  confirms: true
  examples: ["Referred as gastric cancer. Biopsy: spindle cells, CD117 and DOG1 positive"]
  nearMisses: ["leiomyosarcoma, spindle cells, CD117 and DOG1 negative"]

- id: melanoma-from-the-eye
  source: AJCC 8th edition stages melanoma of the uvea apart from that of the skin
  from: [melanoma]
  to: uveal-melanoma
  phrases:
    - '(?:primary|started|arose|began|original(?:ly)?)(?: \w{2,8}){0,2} in (?:the|his|her) (?:left |right )?(?:choroid|uvea|ciliary body|eye)'
    - '(?:choroidal|uveal|ocular) (?:primary|origin)|plaque (?:brachy|radio)therapy'
  examples: ["Melanoma with liver mets. The primary was in the choroid, treated in 2019"]
  nearMisses: ["melanoma of the back with a choroidal metastasis"]

- id: squamous-at-the-anus
  source: AJCC 8th edition stages a squamous cancer of the anal canal as anal cancer
  from: [rectal-cancer]
  to: anal-cancer
  phrases: [squamous cell (?:carcinoma|cancer)|scc]
  beside: [anal (?:verge|canal|margin)|dentate line|anorectal]
  examples: ['Sent as "rectal cancer". Mass at the anal verge, biopsy squamous cell carcinoma']
  nearMisses: ["rectal adenocarcinoma 4 cm from the anal verge", "rectal cancer at the anal verge, history of SCC of the scalp"]

- id: neuroendocrine-in-the-pancreas
  source: WHO classification of digestive system tumours, 5th edition
  from: [neuroendocrine-tumor]
  to: pancreatic-neuroendocrine-tumor
  phrases: ['pancreatic (?:(?:head|body|tail) )?(?:mass|primary)|mass in the (?:(?:head|body|tail) of the )?pancreas']
  examples: ["Pancreatic mass with liver mets. Biopsy: well-differentiated NET"]
  nearMisses: ["Well-differentiated NET in the liver, no pancreatic mass"]

- id: yolk-sac-in-the-ovary
  source: WHO classification of female genital tumours, 5th edition
  from: [ovarian-germ-cell-tumor]
  to: ovarian-yolk-sac-tumor
  phrases: [yolk sac|endodermal sinus|saco vitelino|seno endodermico]
  examples: ["ovarian germ cell tumor (yolk sac)", "Tumor de células germinales de ovario (seno endodérmico)"]
  nearMisses: ["ovarian germ cell tumor, no yolk sac elements"]

- id: kaposi-after-a-transplant
  source: The clinical forms in NCI's PDQ summary on Kaposi sarcoma
  from: [kaposi-sarcoma]
  to: transplant-related-kaposi-sarcoma
  phrases: ['(?:kidney|renal|liver|heart|cardiac|lung|organ) (?:transplant(?:ation)?|allograft)(?! (?:list|wait\w{0,4}|candidate))|transplant recipient|trasplante (?:renal|hepatico|cardiaco|pulmonar)']
  examples: ["Kidney transplant last year. Biopsy: Kaposi sarcoma, HIV negative"]
  nearMisses: ["Kaposi sarcoma, no organ transplant", "Kaposi sarcoma, on the kidney transplant list"]

- id: kaposi-with-hiv
  source: The clinical forms in NCI's PDQ summary on Kaposi sarcoma
  from: [kaposi-sarcoma]
  to: aids-associated-kaposi-sarcoma
  phrases: ['(?:hiv|vih)(?: ?\+|[ -]pos(?:itiv[eo])?| infection)|(?:with|has|known|untreated) (?:hiv|aids)']
  examples: ["Kaposi sarcoma, HIV positive", "man with HIV and Kaposi sarcoma"]
  nearMisses: ["Kaposi sarcoma, HIV negative", "Kaposi sarcoma, no HIV infection"]
