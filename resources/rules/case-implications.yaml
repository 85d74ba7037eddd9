# Qualifiers that follow from other facts. A qualifier that the case states outranks them.
#
# cancers: vocabulary ids, each with its subtypes; without it, any cancer.
# tnm, otherStage: a regular expression that the fact must match. metastatic: what that fact must be.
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
