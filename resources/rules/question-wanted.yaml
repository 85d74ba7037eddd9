# What a factual question asks for (asks-*), and what the words of a source that give it look like (gives-*).
# A heading-* rule is for the headings under which such words usually stand.

- id: asks-dose
  source: A request for an amount of a drug or of radiation
  patterns: ['(?<!(?:high|low|full)[ -])\b(?:doses?|dosage|dosing|dosed)\b(?![ -]dense)', '\bwhat strength\b|\bhow many (?:mg|milligrams|gy|gray)\b|\btitrate\b']
  examples: [What dose was studied?, What strength of mouthwash?]
  nearMisses: [Does low-dose CT save lives?, Is dose-dense better?]

- id: gives-dose
  source: The units of a prescription
  patterns: ['\d[ -]?(?:[mµμ]?g|mcg|c?Gy|IU|units|[GM]Bq|mCi|grams?|milligrams?)\b(?!/d?L)', '\bAUC\b|\(mg(?:/d\w*)?\)']
  examples: [60 mg daily, 20 Gy, Starting dose (mg/day)]
  nearMisses: [in 60 patients, hemoglobin under 10 g/dL]

- id: asks-size
  source: A request for a length
  patterns: ['\b(?:size|diameter|margins?|how (?:big|large|thick|wide|deep))\b']
  examples: [What margin is needed?]

- id: gives-size
  source: The units of a pathology report
  patterns: ['\d[ -]?[cm]m\b']
  examples: [a 2-cm margin]

- id: asks-time
  source: A request for an age, an interval or a duration
  patterns: ['\b(?:how (?:long|often|early|soon|frequently)|what age|interval|duration|when (?:is|should|do|to))\b']
  examples: [At what age should it start?]

- id: gives-time
  source: The units of time
  patterns: ['\b(?:years?|months?|weeks?|days?|hours?|annual\w*)\b']
  examples: [every 2 years]

- id: asks-figure
  source: The end points of the FDA's guidance on cancer trials (2018), and the measures of a test
  patterns: ['\b(?:how (?:many|much|high|common|likely|well)|rates?|median|proportion|percent\w*|fraction|risk|survival|numbers?|ratio|show|find|results?|sensitivity|specificity|incidence|effect on)\b']
  examples: [What was the median?, How common is it?]

- id: gives-figure
  source: How a trial's report states a result
  patterns: ['\d\s?(?:%(?! (?:CI|confidence))|percent)|\b(?:was|were|of|versus|vs\.) [\d.]+ months|\b(?:HR|RR|OR|ratio)\b\W.{0,20}\d\.\d']
  examples: [was 73%, "HR, 0.76"]
  nearMisses: [900 patients were enrolled]

- id: asks-therapy
  source: A request for the name of a treatment
  patterns:
    - '\b(?:which|what|best|any|is there an?|first[- ](?:choice|line)|preferred)\b.{0,25}\b(?:drugs?|agents?|medications?|medicines?|treatments?|regimens?|pills?|remed(?:y|ies)|options|inhibitors?|antidepressants?|antiemetics?|opioids?)\b(?! (?:is|was|are) the)'
    - '\b(?:treated|managed)\?|\bwhat (?:else )?(?:do|can|should|would) (?:you|I|we) (?:give|use|go|try|add|offer|prescribe|do)\b|\bwhat (?:else )?(?:helps|works)\b'
    - '\bhow (?:do|should|can|would) (?:you|I|we) (?:treat|manage)\b|\banything (?:\w+ ){0,3}(?:helps?|works?)\b'
  examples: [Best drug for dyspnea?, What helps?, How is it treated?, Is there an oral drug for it?]
  nearMisses: [What was the median survival?]

- id: heading-therapy
  source: The headings of NCI's PDQ summaries on supportive care and genetics
  patterns: ['\b(?:treatments?|management|interventions?|therap(?:y|ies)|pharmacologic\w*|control)\b']
  examples: [Symptomatic management]
  nearMisses: [Pathophysiology and Etiology]

- id: heading-description
  source: The headings of the same summaries that describe a problem and do not treat it
  patterns: ['\b(?:overview|pathophysiology|etiology|causes|assessment|prevalence|incidence|risk factors|classification|future directions)\b']
  examples: [Pathophysiology and Etiology]
  nearMisses: [Symptomatic management]

- id: asks-harm
  source: A request for what a treatment does wrong
  patterns: ['adverse|toxic|side.effect|\bsafe|\bharm|\bdanger|poison|watch (?:out )?for|contraindicat']
  examples: [What toxicity should I watch for?]

- id: gives-harm
  source: The wording of a report of harms
  patterns: ['adverse|toxic|side.effect|\bsafe|\bharms?\b|poison|contraindicat']
  examples: [Grade 3 adverse events occurred.]

- id: study-design
  source: How a study was set up is no result of it, whatever figures that takes
  patterns: ['\b(?:eligible|enrolled|end ?points? w\w+|margin of|power)\b']
  examples: [The primary end point was survival.]

- id: gives-result
  source: A sentence on an end point that also states its result
  patterns: ['\b(?:HR|CI)\b|\bP ?[=<]']
  examples: ["The primary end point was met (HR, 0.7)."]

- id: asks-design
  source: A request for who was in a study
  patterns: ['\b(?:eligib\w+|inclusion|entry criteria|qualif\w+|enrol\w*|get in(?:to)?)\b']
  examples: [Who was eligible?]

- id: asks-drug
  source: A request for a medicine, and not for any kind of care
  patterns: ['\b(?:drugs?|agents?|medications?|medicines?|pills?|tablets?|prescribe|give)\b']
  examples: [Is there a pill for it?]
  nearMisses: [What helps?]

- id: helps
  source: How PDQ's summaries on supportive care say that a remedy works
  patterns: ['\b(?:effective|efficac|evidence|relie|help|recommended|approved|of choice|first-line|mainstay|improve|useful|benefit|reduce[sd]|response)']
  examples: [Haloperidol is the drug of choice.]

- id: fails
  source: How they say that it does not
  patterns: ['\b(?:failed to|ineffective|(?:no|not|n.t|insufficient) (?:\w+ ){0,3}(?:effective|benefit|evidence|difference|improve\w*|recommended)|recommends? against)\b']
  examples: [Gabapentin failed to provide a benefit.]
  nearMisses: [It is the only agent whose efficacy is evidence based.]

- id: lists-remedies
  source: A sentence that lists kinds of care, which the vocabulary may not know
  patterns: ['\b(?:interventions|treatments|therapies|options|approaches|measures|strategies)\b[^.]{0,60}\binclud']
  examples: ["These interventions include the following:"]
  nearMisses: [Risk factors include age.]
