# Qualifiers that follow from other facts. A qualifier that the case states outranks them.
#
# cancers: vocabulary ids, each with its subtypes; without it, any cancer.
# tnm, otherStage, stage: a regular expression that the fact must match. metastatic: what that fact must be.
# phrases, unless: words, as in case-cues.yaml, that the turn must, and must not, affirm.
#   <refuses> stands for "declines any", "says no to", "won't have" and the like.
# until: words that also take back what an earlier turn implied. womenFromAge: only for a woman at least this old.
# examples, nearMisses: cases that do, and do not, get the qualifier. They run as tests.

- id: involved-nodes
  source: The N category of AJCC's 8th edition
  qualifier: node-positive
  tnm: N[1-3+]
  metastatic: false
  examples: ["breast cancer, pT1N1"]
  nearMisses: ["breast cancer, pT1NX"]

- id: clear-nodes
  source: The N category of AJCC's 8th edition. After neoadjuvant therapy it no longer says how the nodes were
  qualifier: node-negative
  tnm: ^[cp]?T.*N0
  metastatic: false
  examples: ["breast cancer, pT1N0"]
  nearMisses: ["breast cancer, ypT1N0"]

- id: nodes-by-stage-group
  source: AJCC 8th edition. In the colon and rectum, stage III is any involved node without metastases
  qualifier: node-positive
  cancers: [colorectal-cancer]
  stage: ^III
  metastatic: false
  examples: [stage III colon cancer]
  nearMisses: [stage III ovarian cancer]

- id: no-nodes-by-stage-group
  source: AJCC 8th edition. In the colon and rectum, stages I and II have no involved node
  qualifier: node-negative
  cancers: [colorectal-cancer]
  stage: ^II?[A-C]?$
  metastatic: false
  examples: [stage IIA rectal cancer]
  nearMisses: [stage II breast cancer]

- id: into-the-bladder-muscle
  source: AJCC 8th edition. T2 is invasion of the muscularis propria
  qualifier: muscle-invasive
  cancers: [bladder-cancer]
  tnm: T[2-4]
  metastatic: false
  examples: ["bladder cancer, cT2N0"]
  nearMisses: ["colon cancer, cT2N0"]

- id: short-of-the-bladder-muscle
  source: AJCC 8th edition
  qualifier: non-muscle-invasive
  cancers: [bladder-cancer]
  tnm: ^[cp]?T(a|is|1)(N[0x]|M|$)
  metastatic: false
  examples: ["bladder cancer, high-grade T1"]
  nearMisses: ["bladder cancer, ypT1N0"]

- id: small-cell-beyond-the-chest
  source: The Veterans Administration's two stages, as the IASLC revised them
  qualifier: extensive-stage
  cancers: [small-cell-lung-cancer]
  metastatic: true
  examples: [SCLC with liver metastases]
  nearMisses: [NSCLC with liver metastases]

- id: small-cell-within-one-field
  source: The Veterans Administration's two stages. T3 and T4 may be too wide for one radiation field
  qualifier: limited-stage
  cancers: [small-cell-lung-cancer]
  tnm: T[12].*N[0-3]
  metastatic: false
  examples: ["SCLC, T2N2M0"]
  nearMisses: ["SCLC, T4N3M0"]

- id: early-liver-cancer
  source: Barcelona Clinic Liver Cancer staging (Reig et al., J Hepatol 2022)
  qualifier: localized
  otherStage: BCLC [0A]
  metastatic: false
  examples: ["HCC, BCLC A"]
  nearMisses: ["HCC, BCLC B"]

- id: advanced-liver-cancer
  source: Barcelona Clinic Liver Cancer staging (Reig et al., J Hepatol 2022)
  qualifier: locally-advanced
  otherStage: BCLC [BC]
  metastatic: false
  examples: ["HCC, BCLC stage C"]
  nearMisses: ["HCC, BCLC C, lung metastases"]

- id: localized-neuroblastoma
  source: The INRG staging system (Monclair et al., J Clin Oncol 2009)
  qualifier: localized
  otherStage: INRG L1
  metastatic: false
  examples: ["neuroblastoma, INRG stage L1"]
  nearMisses: ["neuroblastoma, INRG stage M"]

- id: small-cell-in-plain-words
  source: The Veterans Administration's limited stage is disease that one radiation field can hold
  qualifier: limited-stage
  cancers: [small-cell-lung-cancer]
  phrases:
    - (?:one|single|a|tolerable) (?:radiation|radiotherapy|rt) (?:field|port)|(?:confined|limited) to (?:the |one )?(?:left |right )?(?:chest|(?:hemi)?thorax|lung)
    - (?:nothing|no disease) (?:outside|beyond) the (?:left |right )?(?:chest|(?:hemi)?thorax)|(?:limitad|confinad)[oa] al? (?:un )?(?:hemi)?torax|局限于一侧胸腔
  metastatic: false
  examples: ["SCLC, it all fits in one radiation field"]
  nearMisses: ["SCLC, does not fit in one radiation field"]

- id: small-cell-by-stage
  source: AJCC 8th edition. Stages I to III are limited, but for the widest T3 and T4
  qualifier: limited-stage
  cancers: [small-cell-lung-cancer]
  stage: ^(I|II|IIIA?)([AB]\d?)?$(?<!IIIB)
  metastatic: false
  examples: [stage IIB SCLC]
  nearMisses: [stage IIIC SCLC]

- id: liver-cancer-in-plain-words
  source: Barcelona Clinic Liver Cancer staging (Reig et al., J Hepatol 2022)
  qualifier: localized
  cancers: [hepatocellular-carcinoma]
  phrases: ["(?:no|without) (?:macro)?vascular invasion|within (?:the )?milan|solitary|single|sin invasion vascular|单发|无血管侵犯"]
  unless: ["multifocal|multinodular|(?:bclc)[ -]?(?:stage )?[bcd]|(?:beyond|outside) (?:the )?milan|(?:vein|vascular) (?:tumou?r )?(?:invasion|thromb\\w{2,4})|pvtt|多发"]
  metastatic: false
  examples: ["Two HCC nodules, no vascular invasion"]
  nearMisses: ["multifocal HCC, no vascular invasion", "single HCC with portal vein invasion"]

- id: few-metastases
  source: The ESTRO and EORTC consensus on oligometastatic disease (Guckenberger et al., Lancet Oncol 2020)
  qualifier: oligometastatic
  phrases:
    - '(?:solitary|single|isolated|lone|only one) (?:[\w.-]{1,12} ){0,4}(?:met|metastasis|mass|lesion|nodule|deposit)'
    - metastasis (?:\w{4,10} )?(?:unica|solitaria)|(?:unica|una sola) metastasis|(?:单发|孤立)\S{0,4}转移
  unless: ["multiple|widespread|numerous|innumerable|diffuse|bilateral|mets|multiples|多发"]
  metastatic: true
  examples: ["colon cancer with a solitary 2 cm liver metastasis", "cáncer de colon con una única metástasis hepática"]
  nearMisses: ["colon cancer, a single lung nodule and multiple liver metastases"]

- id: counted-metastases
  source: The ESTRO and EORTC consensus (Guckenberger et al., Lancet Oncol 2020). A count holds only where the rest is clear
  qualifier: oligometastatic
  phrases:
    - '(?:one|two|three|(?<![\d.]|(?:ecog|ps|grade|stage) )[1-3]) (?:(?:small|new|liver|hepatic|lung|pulmonary|bone|adrenal) ){0,3}(?:mets?|metastas[ie]s)(?= only|[^\n]{0,60}?(?:nothing (?:else(?:where)?|extra-?hepatic)|no (?:other|extra-?hepatic) (?:disease|sites?|mets|metastases|spread)|no disease elsewhere))'
  unless: ['multiple|widespread|numerous|innumerable|diffuse|carcinomatosis|(?:and|plus) (?:\w{3,10} ){1,2}(?:mets|metastases)']
  metastatic: true
  examples: ["colon cancer, two liver mets, 1.5 and 2 cm, nothing extrahepatic", "sarcoma with 3 lung metastases and no other disease"]
  nearMisses:
    - colon cancer, 12 liver mets, nothing extrahepatic
    - colon cancer, two liver mets and many lung mets, nothing else
    - lung cancer with two bone metastases

- id: no-indication-to-treat
  source: The indications for treatment of iwCLL (Hallek et al., Blood 2018) and of GELF
  qualifier: asymptomatic
  cancers: [chronic-lymphocytic-leukemia, indolent-b-cell-non-hodgkin-lymphoma, mantle-cell-lymphoma, hairy-cell-leukemia]
  phrases:
    - (?:no|without|denies) (?:b[ -]symptoms|symptoms|complaints|fevers?|(?:night )?sweats)|feels? (?:\w{4,10} )?(?:well|fine|great)|symptom-free|incidental(?:ly)?|sin sintomas|无不适|无b症状
  unless: ["bulky|sweats|weight loss|fatigue|ana?emi[ac]|\\w{0,7}cytopeni[ac]s?|massive|pain(?:ful)?|obstruct\\w{1,3}|hydronephrosis|effusions?|progress\\w{2,3}|relaps\\w{1,3}"]
  examples: ["CLL, no fevers, no sweats", "follicular lymphoma, feels entirely well"]
  nearMisses: ["CLL, no fever but drenching sweats", "colon cancer, feels well"]

- id: iodine-no-longer-taken-up
  source: The American Thyroid Association's guideline (Haugen et al., Thyroid 2016), recommendation 91
  qualifier: radioiodine-refractory
  cancers: [differentiated-thyroid-cancer]
  phrases:
    - (?:no|lost|without) (?:\w{3,11} )?uptake|(?:non|not|no longer)[ -](?:(?:rai|iodine|radioiodine)[ -])?avid|no longer (?:takes? up|concentrates?)|no capta\w{0,4}|不摄碘
    - (?:progress\w{2,3}|growing) (?:\w{2,9} ){0,3}(?:after|despite) (?:\w{1,9} ){0,3}(?:rai|radioiodine|radioactive iodine|i-?131)
  metastatic: true
  examples: ["papillary thyroid cancer, lung mets, no uptake after radioiodine"]
  nearMisses: ["papillary thyroid cancer, iodine-avid lung mets"]

- id: ipss-category
  source: IPSS-R (Greenberg et al., Blood 2012)
  qualifier: high-risk
  cancers: [myelodysplastic-syndrome]
  phrases: ["ipss(?:-[rm])?:? (?:is )?(?:very )?high"]
  examples: ["MDS, IPSS-R very high"]
  nearMisses: ["MDS, IPSS-R low"]

- id: refuses-surgery
  source: A treatment that the patient has turned down is no option for them
  qualifier: surgery-ineligible
  phrases:
    - (?:declin|refus)\w{2,3} (?:any |further |to have )?(?:surgery|resection|an operation)|(?:does not|doesn't) want (?:any )?(?:surgery|an operation)
    - <refuses>(?:\w{3,12} n?or )?(?:surgery|an operation|cutting|excision)
    - no quiere operarse|rechaza (?:la )?cirugia|(?:拒绝|不愿|不想)手术
  unless: [bladder|vejiga|膀胱]
  examples: ["prostate cancer, declines surgery", "VIN 3, won't have any cutting or laser"]
  nearMisses: ["prostate cancer, has not refused surgery", "bladder cancer, declines surgery"]

- id: keeps-the-bladder
  source: A treatment that the patient has turned down is no option for them
  qualifier: cystectomy-ineligible
  cancers: [urothelial-carcinoma]
  phrases:
    - (?:declin|refus)\w{2,3} (?:a )?(?:radical )?(?:cystectomy|surgery)|(?:wants|wishes|keen|determined) to keep (?:his|her) bladder
    - rechaza (?:la )?(?:cistectomia|cirugia)|拒绝(?:根治性)?膀胱(?:全)?切
  examples: ["bladder cancer, refuses cystectomy"]
  nearMisses: ["bladder cancer, had a cystectomy"]

- id: refuses-radiation
  source: A treatment that the patient has turned down is no option for them
  qualifier: radiation-therapy-ineligible
  phrases: ['<refuses>(?:radiation|radiotherapy|x?rt)|rechaza (?:la )?radioterapia|拒绝放疗']
  examples: ["breast cancer, refuses radiation"]
  nearMisses: ["breast cancer, refuses chemo but accepts radiation"]

- id: no-chemotherapy
  source: A treatment that the patient has turned down, or could not bear, is no option for them
  qualifier: chemotherapy-ineligible
  phrases:
    - (?:(?:declines|refuses|declining|refusing|(?:has|have) (?:declined|refused)|(?:does not|doesn't) want) (?:any |to have )?(?:further |more )?|(?:declined|refused) (?:any more|any|further|more) )(?:cytotoxic )?chemo(?:therapy)?(?![ -](?:radi|rt|immuno))
    - <refuses>chemo(?:therapy)?(?![ -](?:radi|rt|immuno))
    - (?:not (?:fit|a candidate|eligible|suitable)|unfit|ineligible|too frail) (?:enough )?for (?:any |further |more |cytotoxic )?chemo(?:therapy)?(?![ -](?:radi|rt|immuno))|chemo(?:therapy)?[ -](?:ineligible|unfit)
    - (?:rechaza|no quiere|no (?:es )?(?:candidat|apt)[oa] (?:a|para)) (?:la |mas )?quimio(?:terapia)?|(?:拒绝|不愿意?|不想|不适合)(?:再|继续|接受|做){0,2}化疗
  until:
    - (?:agrees?|agreed|willing|consents?|consented) to (?:have |try )?chemo(?:therapy)?|accepts? chemo(?:therapy)?|now fit (?:enough )?for chemo(?:therapy)?|acepta (?:la )?quimio(?:terapia)?|同意化疗
  examples: ["mCRPC. He refuses further chemo", "gastric cancer, not fit for chemo", "NSCLC, says no to chemo", 肺癌，拒绝化疗]
  nearMisses:
    - AML, unfit for intensive chemotherapy
    - breast cancer, declined chemo in 2019
    - rectal cancer, refuses chemo-radiation
    - lung cancer, has not refused chemo

- id: no-local-treatment
  source: How the trials of hedgehog and PD-1 inhibitors in skin cancer define locally advanced disease (ERIVANCE, EMPOWER-CSCC-1)
  qualifier: locally-advanced
  phrases:
    - (?:cannot|can't|can not) be treated (?:locally|(?:with|by) (?:local|surgery or radi\w{5,9}))|no (?:further )?local (?:treatment |therapy )?options?|beyond local (?:treatment|therapy)
    - not amenable to (?:\w{5,9} )?(?:local|(?:surgery|resection) n?or (?:\w{5,10} )?(?:radi\w{5,9}|x?rt)|radi\w{5,9} n?or surgery)
    - no (?:es )?(?:susceptible|subsidiari[oa]) de (?:cirugia ni radioterapia|tratamiento local)|(?:无法|不能|不适合)局部治疗
  metastatic: false
  examples: ["basal cell carcinoma, not amenable to surgery or radiation", "BCC that cannot be treated locally"]
  nearMisses: ["basal cell carcinoma that can be treated locally", "stage I NSCLC, not amenable to surgery"]

- id: past-the-menopause
  source: NCCN's definition of menopause in breast cancer, which an age of 60 meets
  qualifier: postmenopausal
  cancers: [breast-cancer]
  womenFromAge: 60
  examples: ["60F with breast cancer"]
  nearMisses: ["59F with breast cancer", "70M with breast cancer", "70F with colon cancer"]

- id: right-colon
  source: The sides of the pooled analysis of EGFR antibodies (Arnold et al., Ann Oncol 2017), which meet at the splenic flexure
  qualifier: right-sided
  cancers: [colorectal-cancer]
  phrases:
    - (?<!(?:to|reached) (?:the )?)ca?ec(?:um|al)(?! intubation)|(?:ascending|transverse|right) colon|hepatic flexure|right hemi-?colectomy|right[ -]sided(?= ?(?:[,.;)]|$))
    - ciego|colon (?:ascendente|derecho|transverso)|盲肠|升结肠|横结肠|右半结肠
  unless: ["(?:rectal|sigmoid) (?:cancer|adenocarcinoma|carcinoma|primary)"]
  examples: [adenocarcinoma of the caecum, "mCRC, right-sided, RAS wild-type"]
  nearMisses: ["colon cancer with right-sided pain", "colon cancer, scope passed to the caecum", "rectal cancer, caecal polyp"]

- id: left-colon
  source: The sides of the pooled analysis of EGFR antibodies (Arnold et al., Ann Oncol 2017), which meet at the splenic flexure
  qualifier: left-sided
  cancers: [colorectal-cancer]
  phrases:
    - (?:recto-?)?sigmoid(?:ectomy)?|(?:descending|left) colon|splenic flexure|left hemi-?colectomy|left[ -]sided(?= ?(?:[,.;)]|$))
    - sigma|colon (?:descendente|izquierdo|sigmoide)|乙状结肠|降结肠|左半结肠
  unless: ["(?:ca?ecal|(?:ascending|transverse|right) colon) (?:cancer|adenocarcinoma|carcinoma|primary)"]
  examples: [sigmoid adenocarcinoma, cancer of the descending colon]
  nearMisses: ["colon cancer with a left-sided effusion", "caecal cancer, sigmoid diverticula"]

- id: rectum-counts-as-left
  source: Arnold et al., Ann Oncol 2017. The side bears only on the choice of drugs for metastases
  qualifier: left-sided
  cancers: [rectal-cancer]
  metastatic: true
  examples: [rectal cancer with liver metastases]
  nearMisses: [stage II rectal cancer]

- id: low-trophoblastic-score
  source: The WHO score as FIGO modified it in 2000. Up to 6 is low risk
  qualifier: low-risk
  cancers: [gestational-trophoblastic-disease]
  phrases: ['(?:(?:who|figo|risk|prognostic) score|puntuacion(?: de riesgo| figo)?|评分)(?: of| is| de|为)?[ :=]{0,3}[0-6]']
  examples: ["GTN, WHO score 6"]
  nearMisses: ["GTN, WHO score 10", "GTN, FIGO stage 3"]

- id: high-trophoblastic-score
  source: The WHO score as FIGO modified it in 2000. From 7 is high risk
  qualifier: high-risk
  cancers: [gestational-trophoblastic-disease]
  phrases: ['(?:(?:who|figo|risk|prognostic) score|puntuacion(?: de riesgo| figo)?|评分)(?: of| is| de|为)?[ :=≥]{0,3}(?:[7-9]|[12]\d)']
  examples: ["GTN, FIGO score of 7", "choriocarcinoma, risk score 10"]
  nearMisses: ["GTN, risk score 2"]

- id: back-despite-bcg
  source: The FDA's guidance on BCG-unresponsive bladder cancer (2018), without its time limits
  qualifier: bcg-unresponsive
  cancers: [bladder-cancer]
  phrases: ['(?:recurr\w{2,4}|persist\w{1,3}|relaps\w{1,3}|back)(?: [\w-]{1,10}){0,4} (?:after|despite|on) (?:\w{3,10} ){0,2}bcg|failed bcg|bcg fail\w{2,3}']
  metastatic: false
  examples: ["T1 bladder cancer, recurred 6 months after BCG"]
  nearMisses: ["T1 bladder cancer, clear after BCG"]

- id: local-treatment-exhausted
  source: How the trials of hedgehog and PD-1 inhibitors in skin cancer define locally advanced disease (ERIVANCE, EMPOWER-CSCC-1)
  qualifier: locally-advanced
  phrases:
    - '(?:(?:surgeons?|surgery|ent|mohs)(?: and | & |/)(?:the )?rad[\w -]{2,20}?|rad[\w -]{2,20}?(?: and | & |/)(?:the )?(?:surgeons?|surgery))(?: [\w'']{1,8}){0,5}? (?:(?:cannot|can''t|can not) (?:do|offer) (?:any(?:thing)? )?(?:more|further|else)|nothing (?:more|further|else|left) to (?:offer|do))'
    - too (?:large|big|extensive|advanced|deep) for (?:(?:surgery|resection|excision|mohs) (?:or|and) (?:radi\w{5,9}|x?rt)|(?:radi\w{5,9}|x?rt) or surgery)
    - (?:exhausted|out of|no more) (?:all )?local (?:treatment |therapy )?options|local (?:options|therapy|treatments?) (?:are |is )?exhausted|neither (?:surgery nor radi\w{5,9}|radi\w{5,9} nor surgery) is
  metastatic: false
  examples:
    - BCC, and the surgeons and rad onc say they can't do anything more
    - cutaneous SCC, too large for surgery or radiation
  nearMisses: ["BCC, not too large for surgery or radiation", "BCC, the surgeons and rad onc say they can do more"]

- id: ipss-low
  source: IPSS (Greenberg et al., Blood 1997) and IPSS-R. Low and intermediate-1 are the lower risks
  qualifier: low-risk
  cancers: [myelodysplastic-syndrome]
  phrases: ["ipss(?:-[rm])?:? (?:is )?(?:(?:very )?low|int(?:ermediate)?[ -]?1(?![.\\d]\\d))|low ipss"]
  examples: ["MDS, IPSS low", "MDS, IPSS-R very low", "MDS, IPSS int-1"]
  nearMisses: ["MDS, IPSS-R high", "prostate cancer, IPSS low"]

- id: cannot-have-cisplatin
  source: A treatment that the patient could not bear is no option for them
  qualifier: cisplatin-ineligible
  phrases:
    - (?:cannot|can't|can not|unable to) (?:get|have|take|receive|tolerate|give|use) cisplatin|cisplatin (?:is )?(?:contraindicated|not an option)|too frail for cisplatin
  examples: ["urothelial carcinoma, can't get cisplatin", "larynx cancer, cisplatin is contraindicated"]
  nearMisses: ["urothelial carcinoma, can get cisplatin"]

- id: kidneys-too-weak-for-cisplatin
  source: The consensus of Galsky et al. (Lancet Oncol 2011) sets 60 mL/min. From 50 a split dose is often given, so that is left open
  qualifier: cisplatin-ineligible
  cancers: [urothelial-carcinoma, bladder-cancer]
  phrases: ['(?:crcl|e?gfr|creatinine clearance)(?: is| of| only){0,2}[ :=~]{1,3}[1-4]\d']
  until: ['(?:crcl|e?gfr|creatinine clearance)(?: [\w-]{1,10}){0,4}[ :=~]{1,3}(?:[6-9]\d|1\d\d)']
  examples: ["muscle-invasive bladder cancer, CrCl 38"]
  nearMisses: ["bladder cancer, CrCl 75", "bladder cancer, CrCl 110", "bladder cancer, GFR 35, after the stent GFR is 70", "colon cancer, CrCl 38"]

- id: turned-down-for-transplant
  source: A treatment that the patient has turned down, or could not bear, is no option for them
  qualifier: transplant-ineligible
  phrases:
    - '(?:transplant|bmt)(?: team| service)? (?:has )?turned (?:him|her) down|(?:turned (?:him |her )?down|too (?:frail|old|sick)) for (?:an? )?(?:transplant|asct|auto)|(?:declines|refuses) (?:an? )?(?:transplant|asct)'
  examples: ["Myeloma. Transplant team turned him down", "myeloma, too frail for ASCT"]
  nearMisses: ["myeloma, not too old for transplant"]

- id: no-systemic-therapy
  source: A treatment that the patient has turned down is no option for them
  qualifier: systemic-therapy-ineligible
  phrases:
    - <refuses>(?:systemic|drug) (?:therapy|treatment|tx)
    - rechaza (?:el |todo |cualquier )?tratamiento sistemico|拒绝(?:全身|系统)治疗
  until:
    - (?:agrees?|agreed|willing|consents?|consented) to (?:have |try )?(?:systemic|chemo\w{0,7}|immunotherapy)
  examples:
    - gastric cancer, has declined any systemic therapy
  nearMisses:
    - gastric cancer, declined systemic therapy in 2019
    - gastric cancer, has not declined any systemic therapy

- id: no-infused-chemotherapy
  source: A treatment that the patient has turned down is no option for them
  qualifier: chemotherapy-ineligible
  phrases:
    - <refuses>(?:infusions?|drips?|(?:iv|intravenous) (?:therapy|treatments?|drugs))
  until:
    - (?:agrees?|agreed|willing|consents?|consented) to (?:have |try )?(?:an )?infusions?
  examples:
    - endometrial cancer, says no to any infusions
  nearMisses:
    - endometrial cancer, refuses iron infusions

- id: no-checkpoint-inhibitor
  source: A treatment that the patient has turned down is no option for them
  qualifier: checkpoint-inhibitor-ineligible
  phrases:
    - <refuses>(?:(?:infusions?|drips?|(?:iv|intravenous) (?:therapy|treatments?|drugs))|immunotherapy|checkpoint inhibitors?)
  until:
    - (?:agrees?|agreed|willing|consents?|consented) to (?:have |try )?(?:an )?(?:infusions?|immunotherapy)
  examples:
    - endometrial cancer, won't have infusions
    - melanoma, refuses immunotherapy
  nearMisses:
    - melanoma, no reaction to infusions

- id: refuses-laser
  source: A treatment that the patient has turned down is no option for them
  qualifier: laser-therapy-ineligible
  phrases:
    - <refuses>(?:\w{3,10} n?or )?laser
  examples:
    - VIN 3, won't have any cutting or laser
  nearMisses:
    - VIN 3, refuses surgery but accepts laser

- id: small-choroidal-melanoma
  source: The apical heights of the Collaborative Ocular Melanoma Study's size classes, as NCI's summary gives them
  qualifier: small-size
  cancers: [choroidal-melanoma]
  phrases:
    - '(?<![\d.])(?:[12](?:\.\d)?|3(?:\.0)?) ?mm (?:thick|high|in (?:apical )?(?:height|thickness))|(?:thickness|height):? (?:of )?(?:[12](?:\.\d)?|3(?:\.0)?) ?mm'
  examples: ["choroidal melanoma, 2.5 mm thick", "choroidal melanoma, apical height 2.5 mm"]
  nearMisses: ["choroidal melanoma, 12.5 mm thick", "melanoma of the back, 2.5 mm thick"]

- id: medium-choroidal-melanoma
  source: The apical heights of the Collaborative Ocular Melanoma Study's size classes, as NCI's summary gives them
  qualifier: medium-size
  cancers: [choroidal-melanoma]
  phrases:
    - '(?<![\d.])(?:3\.[1-9]|[4-7](?:\.\d)?|8(?:\.0)?) ?mm (?:thick|high|in (?:apical )?(?:height|thickness))|(?:thickness|height):? (?:of )?(?:3\.[1-9]|[4-7](?:\.\d)?|8(?:\.0)?) ?mm'
  examples: ["choroidal melanoma, 5.5 mm thick", "choroidal melanoma, apical height 5.5 mm"]
  nearMisses: ["choroidal melanoma, 2.5 mm thick", "melanoma of the back, 5.5 mm thick"]

- id: large-choroidal-melanoma
  source: The apical heights of the Collaborative Ocular Melanoma Study's size classes, as NCI's summary gives them
  qualifier: large-size
  cancers: [choroidal-melanoma]
  phrases:
    - '(?<![\d.])(?:8\.[1-9]|(?:9|1\d)(?:\.\d)?) ?mm (?:thick|high|in (?:apical )?(?:height|thickness))|(?:thickness|height):? (?:of )?(?:8\.[1-9]|(?:9|1\d)(?:\.\d)?) ?mm'
  examples: ["choroidal melanoma, 11 mm thick", "choroidal melanoma, apical height 11 mm"]
  nearMisses: ["choroidal melanoma, 5.5 mm thick", "melanoma of the back, 11 mm thick"]

- id: pathologic-complete-response
  source: The FDA's guidance on pathological complete response (2020), which allows disease in situ
  qualifier: no-residual-disease
  phrases:
    - '(?:with|achieved|had|showed|shows|path:?|pathology:?) (?:an? )?(?:pcr(?! (?:test|for|pos|neg))|(?:pathologic(?:al)? complete|complete pathologic(?:al)?) response)'
    - 'ypt(?:0|is)(?:/is)? ?(?:yp)?n0|respuesta (?:patologica completa|completa patologica)|病理完全缓解'
  metastatic: false
  examples: ["breast cancer, TCHP then lumpectomy with pCR", "breast cancer, ypT0 ypN0"]
  nearMisses: ["breast cancer, has not achieved pCR", "breast cancer, ypT1c ypN0", "CML, followed with PCR testing"]
