# Words by which a heading or a sentence says whom it is about, and what kind of section it heads.

- id: child
  source: How guidelines title their paediatric editions
  patterns: ['\b(?:childhood|children|pa?ediatric|infants?|prepubertal)\b']
  examples: [Childhood Melanoma Treatment, Malignant tumors in prepubertal males]
  nearMisses: [Child-Pugh class A]

- id: male
  source: How guidelines title an edition for men with a mostly female cancer
  patterns: ['^male\b']
  examples: [Male Breast Cancer Treatment]
  nearMisses: [Female genital tumors]

- id: metastatic
  source: AJCC M1
  patterns: ['(?<!non-?|not |without |no )\b(?:metastatic|disseminated)\b', '\bpalliative (?:pathway|intent|setting)\b', '\bm(?:CRPC|HSPC|CSPC|CRC|RCC)\b']
  examples: [Metastatic Breast Cancer, patients with mCRPC, Palliative pathway]
  nearMisses: [Nonmetastatic Nasopharyngeal Carcinoma, non-metastatic disease]

- id: advanced
  source: Guidelines use "advanced" for stage III or IV, or for disease that cannot be cured locally
  patterns: ['(?<!locally |locoregionally |regionally )\badvanced\b(?! age)']
  examples: [Advanced-Stage Ovarian Cancer]
  nearMisses: [Locally Advanced Pancreatic Cancer, patients of advanced age]

- id: locally-advanced
  source: Beyond the organ, without distant spread
  patterns: ['\b(?:locally|locoregionally|regionally) advanced\b']
  examples: [Locally Advanced Pancreatic Cancer]

- id: early
  source: Stage I or II
  patterns: ['\bearly(?:[- ]stage|(?= (?:un)?favorable| breast| (?:\w+ ){1,2}(?:cancer|carcinoma)| (?:and|or) (?:locally |advanced|metastatic)))']
  examples: [Early-Stage Ovarian Cancer, Early Favorable Classic HL]
  nearMisses: [Early relapse]

- id: localized
  source: Without distant spread
  patterns: ['\b(?:locali[sz]ed(?! \w*(?:therap|radiat|treat))|non-?metastatic)\b', '^(?!.*M1).*\bM0 (?:disease|lesions)\b']
  examples: [Localized Primary Liver Cancer, "patients with T4b, N0, M0 disease"]
  nearMisses: [Localized chemotherapy, patients with M1 or M0 disease]

- id: resectable
  source: Surgical status
  patterns: ['(?<!non-?)\b(?:resectable|operable|resected)\b']
  examples: [Resectable Stage III Melanoma]
  nearMisses: [Unresectable disease, Inoperable tumors]

- id: unresectable
  source: Surgical status
  patterns: ['\b(?:(?:un|non-?|ir)resectable|inoperable|(?:not fit|unfit) for surgery)\b']
  examples: [Unresectable Stage III, medically inoperable patients]

- id: unresectable-advanced
  source: Two words for one kind of disease, where "unresectable or advanced" names two
  patterns: ['\b(?:(?:unresectable|inoperable),? advanced|(?<!locally )advanced,? (?:unresectable|inoperable))\b']
  examples: [unresectable advanced or recurrent gastric cancer]
  nearMisses: [unresectable or advanced disease, locally advanced unresectable disease]

- id: recurrent
  source: Disease that has come back or has not yielded
  patterns: ['\b(?:recurrent|recurring|relapsed|relapsing|(?<!iodine-)refractory)\b(?! metastatic)']
  examples: [Relapsed or Refractory Myeloma]
  nearMisses: [Factors Associated With Recurrence, radioiodine-refractory disease, men with recurrent metastatic cancer]

- id: local-recurrence
  source: A recurrence without distant spread
  patterns: ['\b(?:locoregional(?:ly)?|local(?:ly)?) recurren(?:t|ce)\b']
  examples: [Locoregional Recurrent Breast Cancer]

- id: firstLine
  source: Lines of therapy
  patterns:
    - '(?<!\b(?:on|to|prior) (?:a |the )?|\b(?:after|following|during|failed|completed) (?:\w+ ){0,5})\b(?:first|1st|front)[- ]?line\b(?! (?:or|and) (?:second|later|subsequent))'
    - '\b(?:newly diagnosed|untreated|(?:treatment|therapy)[-– ]na[iï]ve|(?<!after |following |post-?)induction (?:chemo)?therapy|(?<!after |following )initial (?:\w+ )?(?:therapy|treatment))\b'
    - '\b(?:not|never) (?:previously )?(?:received|had) (?:any )?(?:prior |previous )?(?:systemic )?(?:therapy|treatment|chemotherapy)'
    - '\bno (?:prior|previous) (?:\w+ )?(?:therapy|treatment|chemotherapy)'
  examples: [First-line systemic therapy, previously untreated patients, who had not received prior systemic therapy]
  nearMisses: [Maintenance after first-line chemotherapy, progressed on first-line therapy]

- id: laterLine
  source: Lines of therapy
  patterns:
    - '\b(?:second|third|2nd|3rd|later|subsequent)[- ]lines?\b'
    - '(?<!not (?:been )?)\b(?:salvage|re-?treatment|re-?challenge|previously (?:been )?treated|pretreated|after prior)\b'
    - '(?<!not |without |no |no disease )\b(?:progress(?:ed|ion|ing)|relapsed?) (?:\w+ ){0,2}(?:on|after|during|following|despite)\b'
    - '\bafter (?:disease )?progression\b'
    - '(?<!up to |more than )\b(?:one|two|three|four) (?:or more |to \w+ |or \w+ )?(?:prior|previous) (?:[\w–-]+ ){0,2}(?:lines?|therap|regimen|chemo|treatment)'
    - '\b(?:received|after|failed) (?:at least \w+|\w+ or more|multiple) (?:[\w–-]+ ){0,3}(?:lines?|therapies|regimens?)\b'
    - '\b(?:refractory|resistant) to\b|(?:nib|mab)-(?:resistant|refractory)\b'
    - '\b(?:had|have) (?:previously received|received (?:prior|previous|at least))'
  examples: [Second-line immunotherapy, whose disease progressed on or after platinum, at least two prior lines, Re-treatment]
  nearMisses: [progression-free survival, previously untreated patients]

- id: neoadjuvant
  source: Before surgery
  patterns: ['(?<!\b(?:after|following|received|completed|prior|undergone|without|been treated with) (?:\w+ ){0,3})\b(?:neo-?adjuvant|pre-?operative|peri-?operative)\b']
  examples: [Preoperative therapy, Perioperative Chemotherapy]
  nearMisses: [who had received neoadjuvant chemoradiation]

- id: adjuvant
  source: After surgery
  patterns: ['(?<!neo-)\b(?:adjuvant|post-?operative)\b', '^[\d. ]*after (?:curative |radical )?(?:surgery|resection)$']
  examples: [Postoperative therapy, Adjuvant chemotherapy, 1. After curative surgery]
  nearMisses: [Neoadjuvant therapy, neo-adjuvant therapy]

- id: maintenance
  source: After a response to the main treatment
  patterns: ['(?<!followed by )\b(?:maintenance|consolidation|in remission|postremission)\b|\bnot progressed (?:on|during|after)\b']
  examples: [Maintenance Therapy, Treatment of AML in Remission]

- id: other-purpose
  source: Titles of documents that are about a cancer, but not about treating it
  patterns: ['^(?!.*\b(?:treatment|management)\b).*\b(?:screening|prevention|genetics|genomics|hereditary|familial|supplements|syndrome)\b', '\bpatient version\b']
  examples: [Breast Cancer Screening, Genetics of Prostate Cancer]
  nearMisses: [Breast Cancer Treatment, "Screening, diagnosis and treatment of anal cancer"]

- id: protocol
  source: How hospitals title their own guidelines
  patterns: ['\b(?:handbook|guidelines?|protocols?|pathways?|algorithms?|SACT)\b']
  examples: [Colorectal SACT handbook]
  nearMisses: [Oral Complications]

- id: treatment-section
  source: The usual headings of a guideline
  patterns: ['treatment|therap|management|recommendation']
  examples: [Treatment of Stage II Colon Cancer, Systemic therapy]

- id: background-section
  source: The usual headings of a guideline
  patterns:
    - '^(?:general information|incidence|epidemiology|anatomy|risk factors|protective factors|screening|prevention)'
    - '^(?!.*(?:treatment|therap)).*\b(?:classification|prognos|histopatholog|pathology|staging|stage information|genomic|molecular features|diagnos(?:is|tic)\b(?<!at diagnosis)|clinical (?:presentation|features)|work-?up)'
    - '\b(?:toxic(?:ity|ities| effects)|adverse (?:effects|sequelae)|late effects|side effects|follow-up|survivorship|posttherapy)\b|^(?:comparison of )?complications'
  examples: [General Information About Melanoma, Stage Information for Colon Cancer, Toxicity of Endocrine Therapy]
  nearMisses: [Treatment of Stage II Colon Cancer, Metastatic Disease at Diagnosis, "Staging, Treatment and Outcome"]

- id: diagnosis-section
  source: The usual headings of a guideline
  patterns: ['\b(?:diagnos(?:is|tic)|work-?up|evaluation|biopsy|staging tests)\b(?<!clinical evaluation|at diagnosis)']
  examples: [Diagnostic Evaluation, Transrectal biopsy]
  nearMisses: [Treatment options under clinical evaluation]

- id: experimental
  source: What a guideline marks as not yet standard
  patterns: ['under (?:clinical )?(?:evaluation|investigation)|\binvestigational\b|not yet approved|being (?:evaluated|studied|investigated|tested)|(?:in|on|into|for) (?:a )?clinical trials? (?:that|of|evaluating|involving)|^clinical trials? (?:of|\w+ing)']
  examples: [Adjuvant chemotherapy (under clinical evaluation)]
  nearMisses: [Clinical Evaluation and Follow-Up]

- id: describes-patients
  source: The sentences of a study's opening that say who was in it
  patterns: ['^(?!.*\b(?:stratif|exclu|ineligible|not eligible|regardless|allowed|permitted|subgroup|subset)|.*\d%).*\b(?:patients|women|men|participants|children|adults)\b']
  examples: [The study enrolled women whose disease had progressed after platinum.]
  nearMisses: [Patients were stratified by MMR status., Patients with EGFR variants were excluded., Of the patients 31% had BRAF variants.]

- id: adult
  source: How a guideline for children heads its sections on adults
  patterns: ['^(?!.*(?:child|adolescent|young)).*\badults?\b']
  examples: [Treatment of adults with Wilms tumor]
  nearMisses: [Children and young adults]
