# The organs that a note names apart from the cancer, as in "mass in the tail of the pancreas; biopsy: adenocarcinoma".
#
# id: the word that goes before a histology to name a cancer of this site, and before "metastases" to name its spread.
# cancer: a name of the site's own cancer in the vocabulary. Null where a tumour here is seldom a primary.
# distant: a common site of distant metastases. phrases: as in case-cues.yaml.

- id: lung
  source: ICD-O-3 topography, and the SEER fields for metastases at diagnosis
  cancer: lung cancer
  distant: true
  phrases: ["lungs?|pulmonary|bronch(?:us|ial|ogenic)|[rl][uml]l|(?:upper|lower|middle) lobe|pulmon(?:ar|es|ares)?|肺"]
  examples: [RUL]

- id: liver
  source: ICD-O-3 topography, and the SEER fields for metastases at diagnosis
  cancer: liver cancer
  distant: true
  phrases: ["liver|hepatic|segment (?:[iv]{1,4}|[1-8])|higado|hepatic[oa]s?|肝"]
  examples: [segment VI]

- id: bone
  source: ICD-O-3 topography, and the SEER fields for metastases at diagnosis
  cancer: null
  distant: true
  phrases:
    ["bones?|bony|osseous|skelet(?:al|on)|spine|spinal|vertebra[le]?|ribs?|femur|sacrum|huesos?|ose[oa]s?|骨(?!髓)"]
  examples: [vertebral]

- id: brain
  source: ICD-O-3 topography, and the SEER fields for metastases at diagnosis
  cancer: null
  distant: true
  phrases: ['brain|cerebral(?:es)?|cerebell(?:ar|um)|intracranial|cns|leptomening\w{2,4}|cerebro|脑']
  examples: [cerebellar]

- id: peritoneum
  source: ICD-O-3 topography, and the SEER fields for metastases at diagnosis
  cancer: null
  distant: true
  phrases: ["peritone(?:al|um|o|ales)|oment(?:al|um)|腹膜(?!后)"]
  examples: [omental]

- id: pleura
  source: ICD-O-3 topography, and the SEER fields for metastases at diagnosis
  cancer: null
  distant: true
  phrases: ["pleura(?:l|les)?|胸膜"]
  examples: [pleural]

- id: adrenal
  source: ICD-O-3 topography, and the SEER fields for metastases at diagnosis
  cancer: null
  distant: true
  phrases: ["adrenals?|suprarrenal(?:es)?|肾上腺"]
  examples: [adrenal]

- id: breast
  source: ICD-O-3 topography
  cancer: breast cancer
  distant: false
  phrases: ["breasts?|mammary|lumpectomy|mastectomy|mama|乳腺|[左右]乳"]
  examples: [mama]

- id: prostate
  source: ICD-O-3 topography
  cancer: prostate cancer
  distant: false
  phrases: ["prostat(?:e|ic|a)|gleason|pi-?rads|前列腺"]
  examples: [prostatic]

- id: colon
  source: ICD-O-3 topography
  cancer: colon cancer
  distant: false
  phrases: ["colon(?:ic)?|(?:hemi)?colectomy|sigmoid|ca?ec(?:um|al)|(?:hepatic|splenic) flexure|sigma|ciego|结肠"]
  examples: [caecal]

- id: rectal
  source: ICD-O-3 topography
  cancer: rectal cancer
  distant: false
  phrases: ["rect(?:um|al|o)|直肠"]
  examples: [rectum]

- id: anal
  source: ICD-O-3 topography
  cancer: anal cancer
  distant: false
  phrases: ["anal(?! verge)|anus|肛管"]
  examples: [anal canal]

- id: gastric
  source: ICD-O-3 topography
  cancer: gastric cancer
  distant: false
  phrases: ["stomach|gastric[oa]?|antrum|antral|estomago|胃"]
  examples: [antrum]

- id: esophageal
  source: ICD-O-3 topography
  cancer: esophageal cancer
  distant: false
  phrases: ["o?esophag(?:us|eal)|o?esoph|esofag(?:o|ico)|食管|食道"]
  examples: [oesophagus]

- id: pancreatic
  source: ICD-O-3 topography
  cancer: pancreatic cancer
  distant: false
  phrases: ["pancrea(?:s|tic[oa]?)|panc|uncinate|hop(?= mass)|whipple|胰腺|胰头|胰体|胰尾"]
  examples: [pancreas]

- id: gallbladder
  source: ICD-O-3 topography
  cancer: gallbladder cancer
  distant: false
  phrases: ["gall ?bladder|vesicula|胆囊"]
  examples: [gall bladder]

- id: bile duct
  source: ICD-O-3 topography
  cancer: bile duct cancer
  distant: false
  phrases: ["bile ducts?|biliary|胆管"]
  examples: [bile duct]

- id: small intestine
  source: ICD-O-3 topography
  cancer: small intestine cancer
  distant: false
  phrases: ["small (?:bowel|intestine)|duoden(?:um|al)|jejun(?:um|al)|ile(?:um|al)"]
  examples: [ileal]

- id: kidney
  source: ICD-O-3 topography
  cancer: kidney cancer
  distant: false
  phrases: ["kidneys?|renal(?! (?:function|failure|impairment|pelvis))|rinon|肾"]
  examples: [renal]

- id: bladder
  source: ICD-O-3 topography
  cancer: bladder cancer
  distant: false
  phrases: ["bladder|turbt|vejiga|膀胱"]
  examples: [TURBT]

- id: testicular
  source: ICD-O-3 topography
  cancer: testicular cancer
  distant: false
  phrases: ["test(?:is|icle|icular|iculo)|orchi(?:d)?ectomy|睾丸"]
  examples: [testis]

- id: penile
  source: ICD-O-3 topography
  cancer: penile cancer
  distant: false
  phrases: ["pen(?:is|ile)|glans"]
  examples: [glans]

- id: ovarian
  source: ICD-O-3 topography
  cancer: ovarian cancer
  distant: false
  phrases: ["ovar(?:y|ies|ian|io)|adnexal?|卵巢"]
  examples: [adnexal]

- id: endometrial
  source: ICD-O-3 topography
  cancer: endometrial cancer
  distant: false
  phrases: ["endometri(?:um|al|o)|uter(?:us|ine|o)(?! cervix)|子宫内膜"]
  examples: [uterus]

- id: cervical
  source: ICD-O-3 topography
  cancer: cervical cancer
  distant: false
  phrases: ["cervix|cervical(?! (?:lymph|nod|spin|aden(?:op)|chain|lad|o?esoph))|cuello uterino|宫颈"]
  examples: [cervix]

- id: vulvar
  source: ICD-O-3 topography
  cancer: vulvar cancer
  distant: false
  phrases: ["vulva[rl]?|labi(?:a|um)"]
  examples: [vulva]

- id: vaginal
  source: ICD-O-3 topography
  cancer: vaginal cancer
  distant: false
  phrases: ["vagina|vaginal(?! (?:bleed|disch|brachy|cuff))"]
  examples: [vagina]

- id: thyroid
  source: ICD-O-3 topography
  cancer: thyroid cancer
  distant: false
  phrases: ["thyroid|tiroides|甲状腺"]
  examples: [thyroid]

- id: oropharyngeal
  source: ICD-O-3 topography
  cancer: oropharyngeal cancer
  distant: false
  phrases: ["oropharyn(?:x|geal)|tonsil(?:s|lar)?|base of (?:the )?tongue|tongue base|soft palate|orofaringe|口咽"]
  examples: [base of tongue]

- id: oral cavity
  source: ICD-O-3 topography
  cancer: oral cavity cancer
  distant: false
  phrases: ["oral cavity|tongue|(?:hemi)?glossectomy|floor of (?:the )?mouth|buccal|gingiva|lip|lengua|舌"]
  examples: [floor of mouth]

- id: laryngeal
  source: ICD-O-3 topography
  cancer: laryngeal cancer
  distant: false
  phrases: ["laryn(?:x|geal)|(?:supra|sub)?glotti[cs]|vocal (?:cord|fold)s?|laringe|喉|声门"]
  examples: [vocal cord]

- id: hypopharyngeal
  source: ICD-O-3 topography
  cancer: hypopharyngeal cancer
  distant: false
  phrases: ["hypopharyn(?:x|geal)|p[iy]riform|下咽"]
  examples: [pyriform sinus]

- id: nasopharyngeal
  source: ICD-O-3 topography
  cancer: nasopharyngeal cancer
  distant: false
  phrases: ["nasopharyn(?:x|geal)|nasofaringe|cavum|鼻咽"]
  examples: [nasopharynx]

- id: salivary gland
  source: ICD-O-3 topography
  cancer: salivary gland cancer
  distant: false
  phrases: ["salivary|parotid|submandibular gland"]
  examples: [parotid]

- id: cutaneous
  source: ICD-O-3 topography
  cancer: skin cancer
  distant: false
  phrases: ["skin|cutaneous|scalp|cheek|forehead|temple|ear|nose|forearm|piel|皮肤"]
  examples: [scalp]
