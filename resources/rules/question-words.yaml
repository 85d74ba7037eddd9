# Words of a question that say nothing of its subject.
filler: >-
  a about actually after again all also am an and another any anyone anything are as ask asking at be been before being
  best between both but by can could data did do does doing done dr during each else for from get gets give given go
  going good got had has have having he her here him his how i if in into is it its just know like long many may me
  might mine more most much my need needs next no not now of off on once one only or other our out over patient patients
  please pt quote really remind right s said same say says she should show showed so some someone something still
  such t tell than thanks that the their them then there these they thing think this those to too turn up us use used
  versus very vs want wants was way we were what whats when where whether which while who whom why will with within
  without would yo you your big find found number numbers figure figures name date id

# Clinic shorthand, and the words that a guideline uses for it. Drugs and cancers are in the vocabulary.
shorthand:
  os: overall survival
  pfs: progression-free survival
  dfs: disease-free survival
  efs: event-free survival
  rfs: recurrence-free survival
  orr: objective response rate
  pcr: pathological complete response
  rct: randomized trial
  ae: adverse event
  aes: adverse events
  qol: quality of life
  tx: treatment
  rx: treatment
  dx: diagnosis
  bx: biopsy
  hx: history
  mets: metastases
  yr: year
  yrs: years
  mo: months
  ppx: prophylaxis
  cinv: chemotherapy-induced nausea and vomiting
  cipn: chemotherapy-induced peripheral neuropathy
  sob: dyspnea
  breathlessness: dyspnea
  itch: pruritus
  itching: pruritus
  tiredness: fatigue
  sleeplessness: insomnia
  flushes: flashes
  ldct: low-dose computed tomography
  onj: osteonecrosis of the jaw
  kids: children
  bm: bowel movement
  newborn: infant

# A summary spells these out once and then abbreviates them, so a factual query holds both forms.
abbreviations:
  overall survival: OS
  progression-free survival: PFS
  disease-free survival: DFS
  event-free survival: EFS
  recurrence-free survival: RFS
  metastasis-free survival: MFS
  pathological complete response: pCR
  hazard ratio: HR
  relative risk: RR
