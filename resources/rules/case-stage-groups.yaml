# The stage group that T and N give without distant metastases. Every table that may apply is read, at every cell that
# the case leaves possible, and the stage is what they all agree on. Prostate cancer is in src/cases/staging/prostate.ts.
#
# cancers, except: vocabulary ids, each with its subtypes.
# basis: only for clinical (c) or pathological (p) categories. unless: a qualifier that rules the table out.
# nodes: the columns. tumours: a row for each T. "-" is a pairing that does not occur, and "?" one that is not settled.
# examples: a case, and its stage. They run as tests.

- id: breast
  source: AJCC 8th edition, anatomic groups
  cancers: [breast-cancer]
  nodes: N0 N1 N1mi N2 N3
  tumours:
    Tis: 0 - - - -
    T0: "- IIA IB IIIA IIIC"
    T1: IA IIA IB IIIA IIIC
    T2: IIA IIB IIB IIIA IIIC
    T3: IIB IIIA IIIA IIIA IIIC
    T4: IIIB IIIB IIIB IIIB IIIC
  examples:
    breast cancer, pT1c pN0(sn): IA
    breast cancer, pT1c pN1mi: IB
    TNBC, cT2N1M0: IIB
    inflammatory breast cancer, cT4d: III
    breast cancer, cT2: null
    breast cancer, cT3N1, then ypT1 ypN0: IIIA
    breast cancer, ypT1 ypN0: null

- id: lung
  source: AJCC 8th edition
  cancers: [lung-cancer]
  nodes: N0 N1 N2 N3
  tumours:
    Tis: 0 - - -
    T1mi: IA1 - - -
    T1a: IA1 IIB IIIA IIIB
    T1b: IA2 IIB IIIA IIIB
    T1c: IA3 IIB IIIA IIIB
    T2a: IB IIB IIIA IIIB
    T2b: IIA IIB IIIA IIIB
    T3: IIB IIIA IIIB IIIC
    T4: IIIA IIIA IIIB IIIC
  examples:
    NSCLC, cT1bN0M0: IA2
    NSCLC, T1N0: IA
    NSCLC, T2N0: null
    NSCLC, cT2 cN2 M0: IIIA
    SCLC, T4N3M0: IIIC
    NSCLC, T1N0M1b: IV

- id: colon-and-rectum
  source: AJCC 8th edition
  cancers: [colorectal-cancer]
  nodes: N0 N1 N2a N2b
  tumours:
    Tis: 0 - - -
    T1: I IIIA IIIA IIIB
    T2: I IIIA IIIB IIIB
    T3: IIA IIIB IIIB IIIC
    T4a: IIB IIIB IIIC IIIC
    T4b: IIC IIIC IIIC IIIC
  examples:
    colon cancer, pT3N1b: IIIB
    colon cancer, pT4N0: II
    rectal cancer, mrT3c N+: III
    colon cancer, pT3, 0/22 nodes: IIA
    colon cancer, resected, 3 of 18 lymph nodes positive: III
    colon cancer, pT3NX: null

- id: anus
  source: AJCC 8th edition
  cancers: [anal-cancer]
  nodes: N0 N1
  tumours:
    Tis: 0 -
    T1: I IIIA
    T2: IIA IIIA
    T3: IIB IIIC
    T4: IIIB IIIC
  examples:
    anal cancer, T2N0: IIA

- id: stomach-resected
  source: AJCC 8th edition, pathological groups
  cancers: [gastric-cancer]
  except: [gastroesophageal-junction-adenocarcinoma]
  basis: p
  nodes: N0 N1 N2 N3a N3b
  tumours:
    Tis: 0 - - - -
    T1: IA IB IIA IIB IIIB
    T2: IB IIA IIB IIIA IIIB
    T3: IIA IIB IIIA IIIB IIIC
    T4a: IIB IIIA IIIA IIIB IIIC
    T4b: IIIA IIIB IIIB IIIC IIIC
  examples:
    gastric cancer, pT3N1: IIB
    gastric cancer, pT3N3: III
    gastric cancer, T3N1: null

- id: stomach-clinical
  source: AJCC 8th edition, clinical groups. cT4b is IVA, which is left out because it is III once resected
  cancers: [gastric-cancer]
  except: [gastroesophageal-junction-adenocarcinoma]
  basis: c
  nodes: N0 N1 N2 N3
  tumours:
    T1: I IIA IIA IIA
    T2: I IIA IIA IIA
    T3: IIB III III III
    T4a: IIB III III III
    T4b: "? ? ? ?"
  examples:
    gastric cancer, cT3N1M0: III
    gastric cancer, cT4bN1: null

- id: esophagus-resected
  source: AJCC 8th edition, pathological groups, as far as they hold for every histology, grade and site
  cancers: [esophageal-cancer]
  basis: p
  nodes: N0 N1 N2 N3
  tumours:
    Tis: 0 - - -
    T1: I IIB IIIA IVA
    T2: "? IIIA IIIB IVA"
    T3: II IIIB IIIB IVA
    T4a: IIIB IIIB IVA IVA
    T4b: IVA IVA IVA IVA
  examples:
    esophageal cancer, pT3N1: IIIB
    esophageal cancer, pT2N0: null

- id: esophagus-squamous-clinical
  source: AJCC 8th edition, clinical groups. A clinical IVA that would be III once resected is left out
  cancers: [esophageal-cancer]
  except: [esophageal-adenocarcinoma]
  basis: c
  nodes: N0 N1 N2 N3
  tumours:
    T1: I I III IVA
    T2: II II III IVA
    T3: II III III IVA
    T4a: "? ? IVA IVA"
    T4b: IVA IVA IVA IVA
  examples:
    esophageal squamous cell carcinoma, cT3N0: II
    esophageal cancer, cT3N0: null

- id: esophagus-glandular-clinical
  source: AJCC 8th edition, clinical groups. A clinical IVA that would be III once resected is left out
  cancers: [esophageal-cancer]
  except: [esophageal-squamous-cell-carcinoma]
  basis: c
  nodes: N0 N1 N2 N3
  tumours:
    T1: I IIA ? IVA
    T2: IIB III ? IVA
    T3: III III ? IVA
    T4a: III III IVA IVA
    T4b: IVA IVA IVA IVA
  examples:
    esophageal adenocarcinoma, cT3N1M0: III
    GEJ adenocarcinoma, uT3N0: III

- id: pancreas
  source: AJCC 8th edition, exocrine pancreas
  cancers: [pancreatic-cancer]
  nodes: N0 N1 N2
  tumours:
    Tis: 0 - -
    T1: IA IIB III
    T2: IB IIB III
    T3: IIA IIB III
    T4: III III III
  examples:
    pancreatic cancer, pT2N1: IIB
    pancreatic cancer, cT4: III
    pancreatic neuroendocrine tumor, pT2N1: null

- id: liver
  source: AJCC 8th edition
  cancers: [hepatocellular-carcinoma]
  nodes: N0 N1
  tumours:
    T1a: IA IVA
    T1b: IB IVA
    T2: II IVA
    T3: IIIA IVA
    T4: IIIB IVA
  examples:
    HCC, T2N0M0: II

- id: gallbladder
  source: AJCC 8th edition
  cancers: [gallbladder-cancer]
  nodes: N0 N1 N2
  tumours:
    Tis: 0 - -
    T1: I IIIB IVB
    T2a: IIA IIIB IVB
    T2b: IIB IIIB IVB
    T3: IIIA IIIB IVB
    T4: IVA IVA IVB
  examples:
    gallbladder cancer, pT2N0: II

- id: kidney
  source: AJCC 8th edition
  cancers: [renal-cell-carcinoma]
  nodes: N0 N1
  tumours:
    T1: I III
    T2: II III
    T3: III III
    T4: IV IV
  examples:
    clear cell RCC, pT3a: III
    renal cell carcinoma, pT1bN0: I

- id: bladder
  source: AJCC 8th edition. The group of T4b with nodes is given without its letter
  cancers: [bladder-cancer]
  nodes: N0 N1 N2 N3
  tumours:
    Ta: 0 - - -
    Tis: 0 - - -
    T1: I IIIA IIIB IIIB
    T2: II IIIA IIIB IIIB
    T3: IIIA IIIA IIIB IIIB
    T4a: IIIA IIIA IIIB IIIB
    T4b: IVA IV IV IV
  examples:
    bladder cancer, cT2N0M0: II
    bladder cancer, low-grade Ta: "0"
    bladder cancer, T4N0: null

- id: melanoma
  source: AJCC 8th edition. Stage III has letters only after surgery, and T1b N0 is IA or IB by its basis
  cancers: [melanoma]
  except: [mucosal-melanoma]
  nodes: N0 N1 N2 N3
  tumours:
    Tis: 0 III III III
    T0: "- III III III"
    T1a: IA III III III
    T1b: I III III III
    T2a: IB III III III
    T2b: IIA III III III
    T3a: IIA III III III
    T3b: IIB III III III
    T4a: IIB III III III
    T4b: IIC III III III
  examples:
    melanoma, pT4b, SLNB negative: IIC
    melanoma, sentinel node positive: III
    uveal melanoma, T2aN0: null

- id: head-and-neck
  source: AJCC 8th edition, for the mouth, larynx, hypopharynx, sinuses and major salivary glands
  cancers:
    - oral-cavity-cancer
    - laryngeal-cancer
    - hypopharyngeal-cancer
    - paranasal-sinus-and-nasal-cavity-cancer
    - salivary-gland-cancer
  except: [esthesioneuroblastoma]
  nodes: N0 N1 N2 N3
  tumours: &headAndNeck
    Tis: 0 - - -
    T1: I III IVA IVB
    T2: II III IVA IVB
    T3: III III IVA IVB
    T4a: IVA IVA IVA IVB
    T4b: IVB IVB IVB IVB
  examples:
    glottic cancer, T1aN0M0: I
    laryngeal cancer, cT3N2bM0: IVA

- id: oropharynx-p16-negative
  source: AJCC 8th edition
  cancers: [oropharyngeal-cancer]
  unless: hpv-positive
  nodes: N0 N1 N2 N3
  tumours: *headAndNeck
  examples:
    p16 negative tonsil cancer, cT2N1: III
    tonsil cancer, cT2N1: null

- id: oropharynx-p16-positive-clinical
  source: AJCC 8th edition, clinical groups
  cancers: [oropharyngeal-cancer]
  unless: hpv-negative
  basis: c
  nodes: N0 N1 N2 N3
  tumours:
    T0: "- I II III"
    T1: I I II III
    T2: I I II III
    T3: II II II III
    T4: III III III III
  examples:
    p16+ tonsil cancer, cT2N1: I
    HPV-positive oropharyngeal cancer, T4N2M0: III

- id: oropharynx-p16-positive-resected
  source: AJCC 8th edition, pathological groups
  cancers: [oropharyngeal-cancer]
  unless: hpv-negative
  basis: p
  nodes: N0 N1 N2 N3
  tumours:
    T0: "- I II -"
    T1: I I II -
    T2: I I II -
    T3: II II III -
    T4: II II III -
  examples:
    p16+ tonsil cancer, pT3N2: III

- id: nasopharynx
  source: AJCC 8th edition
  cancers: [nasopharyngeal-carcinoma]
  nodes: N0 N1 N2 N3
  tumours:
    T0: "- II III IVA"
    T1: I II III IVA
    T2: II II III IVA
    T3: III III III IVA
    T4: IVA IVA IVA IVA
  examples:
    nasopharyngeal carcinoma, T3N2M0: III

- id: thyroid-under-55
  source: AJCC 8th edition
  cancers: [differentiated-thyroid-cancer]
  ages: [0, 54]
  nodes: N0 N1
  tumours: { T1: I I, T2: I I, T3: I I, T4: I I }
  examples:
    34F, papillary thyroid cancer, pT3N1b: I
    papillary thyroid cancer, pT3N1b: null

- id: thyroid-from-55
  source: AJCC 8th edition
  cancers: [differentiated-thyroid-cancer]
  ages: [55, 120]
  nodes: N0 N1
  tumours: { T1: I II, T2: I II, T3: II II, T4a: III III, T4b: IVA IVA }
  examples:
    55F, papillary thyroid cancer, pT3N1b: II

- id: thyroid-medullary
  source: AJCC 8th edition
  cancers: [medullary-thyroid-cancer]
  nodes: N0 N1a N1b
  tumours: { T1: I III IVA, T2: II III IVA, T3: II III IVA, T4a: IVA IVA IVA, T4b: IVB IVB IVB }
  examples:
    medullary thyroid cancer, pT2N1a: III

- id: endometrium
  source: AJCC 8th edition, which is FIGO 2009
  cancers: [endometrial-cancer]
  nodes: N0 N1 N2
  tumours:
    T1a: IA IIIC1 IIIC2
    T1b: IB IIIC1 IIIC2
    T2: II IIIC1 IIIC2
    T3a: IIIA IIIC1 IIIC2
    T3b: IIIB IIIC1 IIIC2
    T4: IVA IVA IVA
  examples:
    endometrial cancer, pT1bN0: IB
    endometrial cancer, pT2N1: IIIC1

- id: cervix
  source: FIGO 2018, in which involved nodes make stage IIIC. Sizes within IB changed then, so its digit is left out
  cancers: [cervical-cancer]
  nodes: N0 N1 N2
  tumours:
    T1a: IA IIIC IIIC
    T1b: IB IIIC IIIC
    T2a: IIA IIIC IIIC
    T2b: IIB IIIC IIIC
    T3a: IIIA IIIC IIIC
    T3b: IIIB IIIC IIIC
    T4: IVA IVA IVA
  examples:
    cervical cancer, pT1b1 N0: IB
    cervical cancer, cT2bN1: IIIC

- id: ovary
  source: AJCC 8th edition, which is FIGO 2014
  cancers: [ovarian-neoplasm]
  nodes: N0 N1
  tumours:
    T1a: IA IIIA1
    T1b: IB IIIA1
    T1c: IC IIIA1
    T2a: IIA IIIA1
    T2b: IIB IIIA1
    T3a: IIIA2 IIIA2
    T3b: IIIB IIIB
    T3c: IIIC IIIC
  examples:
    ovarian cancer, pT3c: IIIC
    ovarian cancer, pT1cN0: IC
