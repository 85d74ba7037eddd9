# Abbreviations with more than one meaning. The sense with the most evidence wins, and the first wins a tie.
#
# written: the forms, in their exact case.
# concept: a concept's id, or null for a meaning outside the vocabulary. Left out, it is what the vocabulary finds.
# before, after: the words that touch the abbreviation. words: any within 200 characters. All as in case-cues.yaml.
# concepts: a concept, or a kind of it, is named within 200 characters.
# kinds: a concept of such a semantic type stands next to it. capitals: the text around it is in capitals.
# examples: the concept of the word in «». They run as tests.

- id: mm
  source: Clinic and pathology shorthand
  written: [MM]
  senses:
    - concept: multiple-myeloma
      words: ["myeloma|plasma cells?|m[ -](?:spike|protein)|paraprotein|light chains?|iss|ig[ag]|marrow"]
    - concept: melanoma
      words: ["breslow|clark|sentinel|slnb|wle|mole|na?evus|braf|skin|cutaneous|melanoma"]
    - concept: null
      before: ["(?<![a-z]|(?:stage|iss|aged?) )(?:\\d{1,3}|\\d{0,3}\\.\\d{1,2}) ?", "(?:per|few|several) "]
      after: [" ?hg|/dd|/yy(?:yy)?"]
      capitals: true
  examples:
    70M with «MM», lytic lesions: multiple-myeloma
    IgG kappa, ISS 2 «MM»: multiple-myeloma
    «MM» of the back, Breslow 2.1: melanoma
    DEPTH OF INVASION 4 «MM»: null
    margin 0.5 «MM» from the melanoma: null

- id: all
  source: An everyday word, in a report that is typed in capitals
  written: [ALL]
  senses:
    - words: ["leuka?emia|lymphoblast\\w{0,2}|blasts|induction|remission|relapsed|mrd|marrow|philadelphia"]
    - concept: null
      after: [" (?:of|the|are|were|other|negative|free|\\d{1,2}|\\w{3,14} (?:are|were))"]
      capitals: true
  examples:
    6-year-old with «ALL»: acute-lymphoblastic-leukemia
    CHILD WITH RELAPSED «ALL»: acute-lymphoblastic-leukemia
    «ALL» RESECTION EDGES CLEAR: null
    we tried «ALL» of them: null

- id: everyday-words
  source: Names that are everyday words, in a text that is typed in capitals
  written: [NET, CUP, US, ICE, AIM, TIP, BEAM, FLAG, SMILE, MAID, CHOP, VIP, CROSS]
  senses:
    - before: ["(?:s/p|after|received|completed|cycles of|pancreatic|ileal|metastatic) "]
      after: [" ?(?:x ?\\d|chemo\\w{0,7}|regimen|conditioning|g[1-3]|grade)"]
    - concept: null
      capitals: true
  examples:
    relapsed, salvage with «TIP»: tip
    THE «TIP» OF THE APPENDIX: null
    RELAPSED AFTER «TIP» X4: tip

- id: cap-and-map
  source: Two regimens, against pneumonia, a pathology protocol and a blood pressure
  written: [CAP, MAP]
  senses:
    - concept: null
      after: [" (?:protocol|checklist|guidelines?|kinase|of \\d\\d|[<>]? ?\\d\\d)"]
      before: ["asco[/ -]"]
    - concepts: [thymic-epithelial-tumor, osteosarcoma, salivary-gland-cancer]
      after: [" ?(?:x ?\\d|chemo\\w{0,7}|regimen)"]
      before: ["cycles of "]
      kinds: [regimen]
  examples:
    osteosarcoma, had «MAP»: map
    septic, «MAP» 58: null
    lung cancer, admitted with «CAP»: null
    thymoma, progressed on «CAP»: pac

- id: aml
  source: Leukaemia, against the angiomyolipoma of the kidney
  written: [AML]
  senses:
    - words: ["leuka?emia|blasts|marrow|induction|flt3|npm1|cytogenetics|wbc|relapsed"]
    - concept: null
      before: ["(?:renal|kidney|hepatic|fat[ -]poor) "]
      words: ["angiomyolipomas?|tuberous sclerosis"]
  examples:
    new «AML», renal function normal: acute-myeloid-leukemia
    a 2 cm renal «AML»: null

- id: pci
  source: Radiotherapy, cardiology and the peritoneal cancer index
  written: [PCI]
  senses:
    - concept: prophylactic-cranial-irradiation
      concepts: [small-cell-lung-cancer]
    - concept: null
      before: ["(?:cad|mi|n?stemi|acs)[ ,(]{1,2}(?:(?:s/p|post|with|and) )?"]
      after: [" (?:to|of) (?:the )?(?:lad|rca|lcx)| (?:score|index|of \\d{1,2}|\\d{1,2}(?! ?gy))| (?:with|and) stents?"]
      words: ["stents?|coronary|cad|n?stemi|angina|peritoneal|hipec"]
  examples:
    SCLC in remission. «PCI»?: prophylactic-cranial-irradiation
    SCLC. CAD s/p «PCI»: null
    peritoneal disease, «PCI» 12: null

- id: crs
  source: A toxicity and an operation
  written: [CRS]
  senses:
    - concept: cytokine-release-syndrome
      before: ["grade [1-5] "]
      kinds: [finding]
    - concept: cytoreductive-surgery
      words: ["hipec|peritoneal|pseudomyxoma|interval|debulking"]
      kinds: [procedure]
  examples:
    fever and «CRS» on day 3: cytokine-release-syndrome
    «CRS» and HIPEC in May: cytoreductive-surgery

- id: tbi
  source: Conditioning, against a head injury
  written: [TBI]
  senses:
    - words: ["conditioning|transplant|gy|h?sct"]
      kinds: [drug]
    - concept: null
      words: ["falls?|trauma|accident|mva|concussion|subdural|pmhx?"]
  examples:
    cyclophosphamide and «TBI»: total-body-irradiation
    «TBI» after a fall: null

- id: ac
  source: A regimen, against anticoagulation and the abdomen's or shoulder's shorthand
  written: [AC]
  senses:
    - after: [" ?(?:x ?\\d|chemo\\w{0,7}|regimen|then|followed)"]
      concepts: [breast-cancer]
      kinds: [drug, regimen]
    - concept: null
      before: ["(?:af|afib|dvt|pe|vte|fibrillation|embolism),? \\(?(?:not )?on ", "(?:therapeutic|hold|holding) "]
      after: [" (?:joint|for (?:af|afib|dvt|pe|vte))"]
      words: ["anticoagula\\w{3,4}|afib|dvt|inr"]
  examples:
    breast cancer, had «AC» x4: ac
    breast cancer. AFib on «AC»: null

- id: gc
  source: A regimen and a cancer
  written: [GC]
  senses:
    - concept: gemcis
      concepts: [bladder-cancer, bile-duct-cancer, nasopharyngeal-carcinoma]
      kinds: [drug, regimen]
      after: [" ?(?:x ?\\d|chemo\\w{0,7}|regimen)"]
    - concept: gastric-cancer
      before: ["(?:metastatic|advanced|early|diffuse|stage \\w{1,4}) "]
      after: ["/gej"]
      words: ["gastrectomy|gej|stomach|antrum|signet|linitis"]
      kinds: [biomarker]
  examples:
    bladder cancer, progressed on «GC»: gemcis
    metastatic «GC», HER2 positive: gastric-cancer

- id: ec
  source: A regimen and two cancers
  written: [EC]
  senses:
    - concepts: [breast-cancer]
      after: [" ?(?:x ?\\d|chemo\\w{0,7}|regimen|then|followed)"]
      kinds: [drug, regimen]
    - concept: endometrial-cancer
      words: ["endometri\\w{2,4}|hysterectomy|myometri\\w{2}|figo|tah|tlh|pole"]
    - concept: esophageal-cancer
      words: ["dysphagia|o?esophag\\w{2,6}|barrett'?s?"]
    - concept: null
      after: [" (?:iv|i{1,3})[a-c]?| ?(?:aspirin|asa)"]
  examples:
    breast cancer, «EC» x4: ec
    FIGO IB «EC» after hysterectomy: endometrial-cancer
    cáncer de mama «EC» IIIA: null

- id: bc
  source: Two cancers, against blood cultures and a province
  written: [BC]
  senses:
    - concept: null
      words: ["cultures?|febrile|fever|vancouver"]
      after: [" cancer"]
    - concept: breast-cancer
      words: ["her-?2|er ?[+-]|hr ?[+-]|mastectomy|lumpectomy|triple[ -]negative|tamoxifen|axilla(?:ry)?"]
    - concept: bladder-cancer
      words: ["turbt|bcg|cystectomy|cystoscopy|urothelial|muscle[ -]invasive"]
  examples:
    HER2+ «BC» after lumpectomy: breast-cancer
    «BC», TURBT in May: bladder-cancer
    febrile, «BC» drawn: null

- id: pc
  source: Two cancers, against the presenting complaint
  written: [PC]
  senses:
    - concept: null
      after: [" ?:(?: ?\\w{1,20})?"]
    - concept: prostate-cancer
      words: ["psa|gleason|prostatectomy|adt|psma"]
    - concept: pancreatic-cancer
      words: ["whipple|ca ?19-9|folfirinox"]
  examples:
    «PC», Gleason 4+4: prostate-cancer
    "«PC»: fatigue. PSA 4": null

- id: uc
  source: A cancer and a colitis
  written: [UC]
  senses:
    - concept: ulcerative-colitis
      concepts: [colorectal-cancer]
      words: ["colitis|ibd|flare|mesala[mz]ine|colonoscopy"]
    - concept: bladder-cancer
      before: ["(?:metastatic|advanced|invasive|high[ -]grade) "]
      words: ["bladder|turbt|cystectomy|bcg|fgfr3?"]
  examples:
    colon cancer, long-standing «UC»: ulcerative-colitis
    metastatic «UC», FGFR3 mutated: bladder-cancer

- id: fl
  source: A lymphoma, against a state and the unit of cell volume
  written: [FL]
  senses:
    - concept: null
      before: ["mcv \\d{2,3} ?"]
    - concept: follicular-lymphoma
      before: ["(?:relapsed|refractory|r/r|transformed|stage \\w{1,4}|grade [1-3][ab]?) "]
      words: ["flipi|lymphoma|gelf|pod24|ezh2|g1-2|r-chop|rituximab|obinutuzumab|bendamustine"]
  examples:
    grade 2 «FL», FLIPI 3: follicular-lymphoma
    moved from Tampa, «FL»: null

- id: mf
  source: Two cancers
  written: [MF]
  senses:
    - concept: null
    - concept: primary-myelofibrosis
      words: ["jak2|calr|dipss|mipss\\w{0,3}|spleen|splenomegaly|ruxolitinib"]
    - concept: mycosis-fungoides
      words: ["patch(?:es)?|plaques?|sezary|ctcl|bsa|phototherapy"]
  examples:
    «MF», JAK2 V617F, big spleen: primary-myelofibrosis
    «MF» with patches and plaques: mycosis-fungoides

- id: et
  source: A cancer and a treatment, against a tube and a time zone
  written: [ET]
  senses:
    - concept: null
      after: [" (?:tube|al)"]
    - concept: essential-thrombocythemia
      words: ["jak2|calr|platelets?|plts?|hydroxyurea|anagrelide"]
    - concept: endocrine-therapy
      concepts: [breast-cancer]
  examples:
    «ET», CALR mutated, platelets 1100: essential-thrombocythemia
    breast cancer, progressed on «ET»: endocrine-therapy
    breast cancer, «ET» tube in place: null

- id: acc
  source: Two cancers, against a college
  written: [ACC]
  senses:
    - concept: null
    - concept: adrenocortical-carcinoma
      words: ["adrenal\\w{0,6}|mitotane|cortisol|ensat|cushing\\w{0,3}"]
    - concept: salivary-gland-cancer
      words: ["parotid|salivary|submandibular|palate|cribriform"]
  examples:
    «ACC» after adrenalectomy: adrenocortical-carcinoma
    «ACC» of the parotid: salivary-gland-cancer

- id: adc
  source: A class of drug, a histology and a measure of diffusion
  written: [ADC]
  senses:
    - kinds: [drug, drugClass]
    - concept: adenocarcinoma
      before: ["(?:lung|gastric|colon|pancreatic|biopsy:?|shows) "]
      after: [" de (?:pulmon|colon|pancreas|prostata)"]
    - concept: null
      after: [" (?:map|values?)"]
      words: ["diffusion|dwi"]
  examples:
    is an «ADC» an option?: antibody-drug-conjugate
    low «ADC» values on MRI: null

- id: mcl
  source: A lymphoma and a ligament
  written: [MCL]
  senses:
    - words: ["lymphoma|cyclin|mipi|blastoid"]
    - concept: null
      after: [" (?:tear|sprain|repair|injury)"]
      words: ["knee|acl|meniscus"]
  examples:
    relapsed «MCL»: mantle-cell-lymphoma
    old «MCL» tear: null

- id: ptc
  source: A cancer and a biliary procedure
  written: [PTC]
  senses:
    - words: ["thyroid\\w{0,6}|rai|thyroglobulin"]
    - concept: null
      after: [" (?:drain|tube)"]
      words: ["jaundice|biliary|ercp|bilirubin|cholangio\\w{0,9}"]
  examples:
    «PTC» after lobectomy: papillary-thyroid-cancer
    jaundice, failed ERCP, «PTC» placed: null

- id: pv
  source: A cancer, the portal vein and "per vaginam"
  written: [PV]
  senses:
    - words: ["jak2|ha?ematocrit|hct|phlebotom\\w{1,3}|venesections?"]
    - concept: null
      before: ["(?:main|left|right|smv[/ -]|bleeding|the) ?"]
      after: ["[ /-](?:bleed\\w{0,3}|discharge|thromb\\w{2,4}|invasion|involvement|patent|smv|confluence|encase\\w{1,4})"]
      words: ["portal|smv|sma|cirrhosis"]
  examples:
    «PV», JAK2 positive: polycythemia-vera
    HCC with «PV» thrombus: null
    postmenopausal «PV» bleeding: null

- id: antiphospholipid
  source: Antiphospholipid antibodies differ from the leukaemia by their case alone
  written: [aPL]
  senses:
    - concept: null
    - words: ["leuka?emia|atra|pml"]
  examples:
    DVT, «aPL» positive: null

- id: mtx
  source: A drug, and Spanish shorthand for metastases
  written: [MTX]
  senses:
    - kinds: [drug]
    - concept: null
      after: [" (?:hepaticas?|oseas?|pulmonar(?:es)?|cerebral(?:es)?|peritoneal(?:es)?)"]
  examples:
    high-dose «MTX»: methotrexate
    con «MTX» hepáticas: null

- id: rt
  source: Radiotherapy, against "right"
  written: [RT]
  senses:
    - after: [" (?:to|for|alone)"]
    - concept: null
      after: [" (?:breast|lung|kidney|ovary|lobe|upper|lower|side|sided|colon|hemicolectomy|mastectomy|nephrectomy|axilla|neck)"]
  examples:
    had «RT» to the breast: radiation-therapy
    mass in «RT» breast: null

- id: pe
  source: An embolism, against the physical examination
  written: [PE]
  senses:
    - concept: null
      after: [" ?:(?: ?\\w{1,20})?"]
    - concept: pulmonary-embolism
      before: ["(?:dvt[/ ]|(?:sub)?segmental |saddle |incidental |bilateral |acute )"]
      words: ["ctpa|anticoagula\\w{3,4}|apixaban|enoxaparin|lmwh|dvt"]
  examples:
    incidental «PE» on staging: pulmonary-embolism
    "«PE»: no nodes": null

- id: wm
  source: Waldenström macroglobulinemia, against white matter
  written: [WM, wm]
  senses:
    - concept: null
    - concept: lymphoplasmacytic-lymphoma
      words: ["igm|myd88|(?:hyper)?viscosity|rituximab|btki?"]
  examples:
    65M «WM», IgM 5200: lymphoplasmacytic-lymphoma
    periventricular «WM» changes: null

- id: ks
  source: Kaposi sarcoma, against initials
  written: [KS, ks]
  senses:
    - concept: null
    - concept: kaposi-sarcoma
      words: ["hiv|cd4|hhv-?8|aids|violaceous"]
  examples:
    HIV, widespread «KS»: kaposi-sarcoma
    seen by Dr «KS»: null

- id: tam
  source: Transient abnormal myelopoiesis, against other uses
  written: [TAM]
  senses:
    - concept: null
    - concept: transient-abnormal-myelopoiesis
      words: ["down|trisomy|gata1"]
  examples:
    Down syndrome with «TAM»: transient-abnormal-myelopoiesis
    a «TAM» receptor: null

- id: nb
  source: Neuroblastoma, against nota bene
  written: [NB, nb]
  senses:
    - concept: null
    - concept: neuroblastoma
      words: ["mycn|mibg|inrg|inss|dinutuximab"]
  examples:
    high-risk «NB», MYCN amplified: neuroblastoma
    «NB» allergic to penicillin: null

- id: rp
  source: Urology shorthand for a radical prostatectomy, and radiology's for the retroperitoneum
  written: [RP, RRP]
  senses:
    - concept: null
      after: [" (?:lymph|nodes?|nodal|lns?|lad|adenopathy|lymphadenopathy|mass|disease|mets?|fibrosis)"]
    - concept: prostatectomy
      words: ["prostate|psa|gleason"]
  examples:
    prostate cancer, «RP» 2019: prostatectomy
    prostate cancer with «RP» nodes: null
    seminoma, bulky «RP»: null
