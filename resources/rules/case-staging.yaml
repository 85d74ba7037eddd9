# Cancers in which distant metastases and stage IV are not the same thing. The first rule that fits a cancer holds.
#
# cancers: vocabulary ids, each with its subtypes.
# under: the rule holds only below this age.
# ownStage: the stage that the diagnosis itself implies.
# spreadStage: the stage that distant metastases imply, or null where they imply none.
# spreadStages: stages below IV that the cancer can have with metastases, which are then left as stated.
# localStages: stages within IV that need no distant metastasis.
# regionalSites: organs whose involvement is no distant metastasis.

- id: testis
  source: AJCC 8th edition, chapter 59. Stage III is the highest
  cancers: [testicular-cancer]
  spreadStage: III
  spreadStages: [III]
  examples:
    - { text: nonseminoma with lung metastases, stage: III, metastatic: true }

- id: not-staged-by-spread
  source: Leukemias and brain tumours have no TNM stage, and myeloma is staged by blood tests (R-ISS, Palumbo 2015)
  cancers:
    [
      leukemia,
      plasma-cell-neoplasm,
      myelodysplastic-syndrome,
      myeloproliferative-neoplasm,
      central-nervous-system-tumor,
    ]
  spreadStage: null
  localStages: [IV]
  examples:
    - { text: "CLL, Rai IV", stage: IV, metastatic: false }
    - { text: "myeloma, R-ISS II", stage: II, metastatic: false }
    - { text: myeloma with lytic bone lesions, stage: null, metastatic: false }
    - { text: medulloblastoma with spinal metastases, stage: null, metastatic: true }

- id: in-situ
  source: AJCC 8th edition. Tis N0 is stage 0
  cancers: [ductal-carcinoma-in-situ]
  ownStage: "0"
  examples:
    - { text: high-grade DCIS, stage: "0", metastatic: false }

- id: anaplastic-thyroid
  source: AJCC 8th edition, chapter 73. Every anaplastic cancer is stage IV, and only IVC is M1
  cancers: [anaplastic-thyroid-cancer]
  ownStage: IV
  localStages: [IV, IVA, IVB]
  examples:
    - { text: anaplastic thyroid cancer, stage: IV, metastatic: false }

- id: young-differentiated-thyroid
  source: AJCC 8th edition, chapter 73. Under 55 years, M1 is stage II
  cancers: [differentiated-thyroid-cancer]
  under: 55
  spreadStage: II
  spreadStages: [II]
  examples:
    - { text: "30F papillary thyroid cancer, lung mets", stage: II, metastatic: true }
    - { text: "60F papillary thyroid cancer, lung mets", stage: IV, metastatic: true }

- id: differentiated-thyroid
  source: AJCC 8th edition, chapter 73. A stated stage II with metastases is that of a young patient
  cancers: [differentiated-thyroid-cancer]
  spreadStages: [II]
  localStages: [IVA]
  examples:
    - { text: "stage II papillary thyroid cancer, lung mets", stage: II, metastatic: true }

- id: trophoblastic
  source: FIGO 2000. Lung metastases are stage III
  cancers: [gestational-trophoblastic-disease]
  spreadStage: null
  examples:
    - { text: "gestational trophoblastic neoplasia, FIGO III, lung metastases", stage: III, metastatic: true }

- id: ovary
  source: FIGO 2014. Peritoneal spread is stage III
  cancers: [ovarian-neoplasm]
  regionalSites: [peritoneum]
  examples:
    - { text: "stage IIIC ovarian cancer with peritoneal carcinomatosis", stage: IIIC, metastatic: false }
    - { text: "ovarian cancer with liver metastases", stage: IV, metastatic: true }

- id: head-and-neck
  source: AJCC 8th edition, part II. Only IVC is M1
  cancers: [head-and-neck-cancer, medullary-thyroid-cancer]
  localStages: [IVA, IVB]
  examples:
    - { text: stage IVA laryngeal cancer, stage: IVA, metastatic: false }

- id: locally-advanced-iva
  source: AJCC 8th edition and FIGO. In these, IVA is invasion of the neighbouring organs or regional nodes
  cancers:
    [
      cervical-cancer,
      vaginal-cancer,
      vulvar-cancer,
      endometrial-cancer,
      esophageal-cancer,
      hepatocellular-carcinoma,
      prostate-cancer,
    ]
  localStages: [IVA]
  examples:
    - { text: FIGO IVA cervical cancer, stage: IVA, metastatic: false }
    - { text: FIGO IVB cervical cancer, stage: IVB, metastatic: true }
