# What makes an emergency of a patient's chart. See docs/reference/clinical-rules.md.
#
# A sign is the id of a rule in a chart-*.yaml, of a level below, or one of `cancer`, `chemotherapy`,
# `metastases` and `bone-metastases`, which come from the case's facts. A level and a rule with one id are one sign.
# A criterion holds when each list under `needs` has a sign that is present (`count` of them in the first list)
# and none under `unless` is. The first that holds is reported. `endedBy` lists the signs whose denial in a later turn
# ends the alert. The examples run as tests.

# In the units of src/domain/case/quantities.ts. Calcium is corrected where the albumin is known.
levels:
  - { id: fever, quantity: temperature, from: 38, source: "NICE CG151; IDSA's sustained 38.0 °C" }
  - { id: neutropenia, quantity: neutrophils, upTo: 0.5, source: NICE CG151 }
  - { id: low-neutrophils, quantity: neutrophils, upTo: 0.99, source: "CTCAE 5.0, febrile neutropenia" }
  - { id: known-neutrophils, quantity: neutrophils, from: 0, source: Any present count }
  - { id: low-white-cells, quantity: whiteCells, upTo: 1, source: Neutrophils are a part of the white cells }
  - { id: ample-white-cells, quantity: whiteCells, from: 4, source: The usual lower limit of normal }
  - { id: severe-hypercalcaemia, quantity: correctedCalcium, from: 13.5, source: "CTCAE 5.0, grade 4" }
  - { id: severe-ionised-calcium, quantity: ionisedCalcium, from: 1.8, source: "CTCAE 5.0, grade 4" }
  - { id: moderate-calcium, quantity: correctedCalcium, from: 12, source: Endocrine Society 2023 }
  - { id: moderate-ionised-calcium, quantity: ionisedCalcium, from: 1.5, source: "CTCAE 5.0, grade 2" }
  - { id: known-calcium, quantity: correctedCalcium, from: 0, source: Any present level }
  - { id: high-urate, quantity: uricAcid, from: 8, source: Cairo and Bishop 2004 }
  - { id: high-potassium, quantity: potassium, from: 6, source: Cairo and Bishop 2004 }
  - { id: high-phosphate, quantity: phosphate, from: 4.5, inChildrenFrom: 6.5, source: Cairo and Bishop 2004 }
  - { id: low-calcium, quantity: correctedCalcium, upTo: 7, source: Cairo and Bishop 2004 }

emergencies:
  - id: fever-with-neutropenia
    name: fever with neutropenia
    danger: Infection can become life-threatening within hours when neutrophils are low.
    source: NICE CG151, Neutropenic sepsis; IDSA (Freifeld et al., Clin Infect Dis 2011); CTCAE 5.0
    endedBy: [fever, neutropenia, febrile-neutropenia]
    criteria:
      - found: The case names it
        needs: [[febrile-neutropenia]]
        examples: [In the emergency department with neutropenic sepsis.]
      - found: Fever with neutropenia
        needs: [[fever], [neutropenia]]
        examples: ["T 38.6, ANC 0.2.", "Febrile and neutropenic."]
      - found: Fever or rigors with a low count
        possible: true
        needs: [[fever, rigors], [neutropenia, low-neutrophils]]
        examples: ["Temperature 38.4, neutrophils 0.8."]
      - found: Fever with very few white cells, and no neutrophil count
        possible: true
        needs: [[fever, rigors], [low-white-cells]]
        examples: ["Fever, WBC 0.6."]
      - found: Fever or rigors during or soon after chemotherapy, with no neutrophil count
        possible: true
        needs: [[fever, rigors], [recent-chemotherapy]]
        unless: [known-neutrophils]
        examples: ["Dad had chemo on Monday and has a fever.", "Relapsed ovarian cancer on carboplatin. Temp 38.8."]
      - found: Fever or rigors soon after a dose of chemotherapy, with no neutrophil count
        possible: true
        needs: [[fever, rigors], [chemotherapy], [recent-dose]]
        unless: [known-neutrophils]
        examples: ["Colon cancer resected 2 years ago, C3D12 of FOLFIRI. Fever since last night."]
      - found: Fever after chemotherapy that may be recent, with no neutrophil count
        possible: true
        needs: [[fever], [chemotherapy]]
        unless: [known-neutrophils, ample-white-cells, distant-dose]
        examples: ["Breast cancer, after docetaxel. She has a fever."]
    nearMisses:
      - ANC 0.2, afebrile.
      - In neutropenic patients with fever, which antibiotic comes first?
      - Is a temperature of 38.3 with an ANC under 0.5 the definition of febrile neutropenia?
      - Breast cancer on docetaxel. Fever, ANC 5.1.
      - Breast cancer, had docetaxel 4 years ago. She has a fever.

  - id: cord-compression
    name: spinal cord or cauda equina compression
    danger: Delay can leave lasting paralysis, or loss of bladder and bowel control.
    source: NICE NG234, Spinal metastases and metastatic spinal cord compression
    endedBy: [cord-compression]
    criteria:
      - found: The case names it
        needs: [[cord-compression]]
        examples: [MRI shows cord compression at T6.]
      - found: A sign that points to the cord or the cauda equina
        possible: true
        needs: [[cord-signs]]
        examples: [New saddle anaesthesia.]
      - found: Weak legs with back pain, disease in the bones, or another neurological sign
        possible: true
        needs: [[leg-weakness], [back-pain, spinal-disease, bone-metastases, sphincter-change, leg-numbness]]
        examples: ["Back pain and weakness in both legs."]
      - found: A neurological sign with back pain or disease in the spine
        possible: true
        needs: [[gait-change, leg-numbness, long-tract-signs], [back-pain, spinal-disease], [cancer, metastases]]
        examples: ["Myeloma. Back pain, and now unable to walk."]
      - found: A change in bladder or bowel control with disease in the spine
        possible: true
        needs: [[sphincter-change], [spinal-disease]]
        examples: ["Spinal metastases, new urinary retention."]
      - found: A change in bladder or bowel control with back pain, in a cancer that has spread
        possible: true
        needs: [[sphincter-change], [back-pain], [metastases]]
        examples: ["Breast cancer with bone metastases. Back pain and urinary retention."]
      - found: Back pain, with a worry about the cord
        possible: true
        needs: [[cord-compression-feared], [back-pain]]
        examples: ["Worsening back pain, and I'm worried about cord compression."]
      - found: Weakness of both legs in a patient with cancer
        possible: true
        needs: [[both-legs-weak], [cancer]]
        examples: ["Lung cancer, new paraparesis."]
    nearMisses:
      - Prostate cancer with bone metastases and back pain.
      - Spinal metastases, no leg weakness or urinary retention.

  - id: hypercalcaemia
    name: severe hypercalcaemia
    danger: It can cause kidney failure, a disturbed heart rhythm and coma.
    source: CTCAE 5.0; Endocrine Society (El-Hajj Fuleihan et al., J Clin Endocrinol Metab 2023)
    endedBy: [hypercalcaemia]
    criteria:
      - found: A very high calcium
        needs: [[severe-hypercalcaemia, severe-ionised-calcium]]
        examples: [Calcium 14.4 mg/dL., "Calcium 12.6, albumin 2.0.", Severe hypercalcaemia on admission today.]
      - found: A high calcium with symptoms
        needs: [[moderate-calcium, moderate-ionised-calcium], [confusion, drowsiness, dehydration, calcium-symptoms]]
        examples: ["Calcium 12.5 mg/dL and vomiting."]
      - found: A high calcium of unstated level, with confusion or drowsiness
        possible: true
        needs: [[hypercalcaemia], [confusion, drowsiness]]
        unless: [known-calcium]
        examples: ["Hypercalcaemic and drowsy."]
    nearMisses: [Calcium 12.5 mg/dL., "Calcium 10.9, nausea."]

  - id: tumour-lysis
    name: tumour lysis syndrome
    danger: It can cause kidney failure, seizures and a fatal heart rhythm.
    source: Cairo and Bishop, Br J Haematol 2004; Howard et al., N Engl J Med 2011
    endedBy: [tumour-lysis]
    criteria:
      - found: The case names it
        needs: [[tumour-lysis]]
        examples: [She has developed tumour lysis.]
      - found: Two or more of the laboratory signs, during treatment or in a blood cancer
        possible: true
        count: 2
        needs: [[high-urate, high-potassium, high-phosphate, low-calcium], [chemotherapy, recent-chemotherapy, leukaemia, lymphoma]]
        unless: [dialysis]
        examples: ["Burkitt lymphoma. Uric acid 11 mg/dL, potassium 6.4."]
      - found: A high urate and another of the laboratory signs
        possible: true
        needs: [[high-urate], [high-potassium, high-phosphate, low-calcium], [cancer, recent-dose]]
        unless: [dialysis]
        examples: ["Small cell lung cancer. Uric acid 14 mg/dL, potassium 6.4."]
    nearMisses:
      - Lymphoma. Uric acid 9 mg/dL, potassium 4.2.
      - Lymphoma at high risk of tumour lysis.
      - Thyroid cancer, after thyroidectomy. Calcium 6.1, phosphate 6.3.

  - id: superior-vena-cava
    name: superior vena cava syndrome
    danger: Swelling can close the airway or affect the brain.
    source: Wilson et al., N Engl J Med 2007; Yu et al., J Thorac Oncol 2008
    endedBy: [vena-cava-obstruction]
    criteria:
      - found: The case names it
        needs: [[vena-cava-obstruction]]
        examples: [Lung cancer with SVC obstruction.]
      - found: A swollen face with distended veins
        possible: true
        needs: [[face-swelling], [swollen-veins]]
        examples: [Facial swelling and distended neck veins.]
      - found: A narrowed vena cava with signs of congestion
        possible: true
        needs: [[vena-cava-narrowing], [face-swelling, swollen-veins, upper-body-congestion]]
        examples: ["A mass compresses the SVC, and both arms are swollen."]
      - found: A swollen face with breathlessness or a swollen neck or arm, and a tumour in the chest
        possible: true
        needs: [[face-swelling], [upper-body-congestion], [chest-tumour]]
        examples: ["Mediastinal mass, facial oedema and dyspnoea."]
    nearMisses: [Lung cancer and short of breath., A puffy face on dexamethasone.]
