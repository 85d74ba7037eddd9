# Lay and bedside wording, and the words that a guideline uses for it. The id is added to the query, after the match.
# Names of symptoms, drugs and cancers are in the vocabulary. Here are the descriptions that no list of names can hold.

- id: chemotherapy-induced peripheral neuropathy
  source: CTCAE 5, peripheral sensory neuropathy, and the drugs whose labels warn of it
  patterns:
    - '(?<=(?:chemo|platin|taxel|taxane|taxol|vincristine|bortezomib|folfox).{0,120})\b(?:(?:burning|tingling|numb(?:ness)?|pins and needles|shooting)\b[^.?]{0,30}\b(?:feet|toes|hands|finger\w*)|nerve (?:pain|damage))'
    - '\b(?:(?:burning|tingling|numb(?:ness)?|pins and needles|shooting)\b[^.?]{0,30}\b(?:feet|toes|hands|finger\w*)|nerve (?:pain|damage))(?=.{0,120}(?:chemo|platin|taxel|taxane|taxol|vincristine|bortezomib|folfox))'
  examples: [Numb fingers since paclitaxel, "After FOLFOX, pins and needles in both feet"]
  nearMisses: [Numb feet in diabetes]

- id: anticipatory nausea and vomiting
  source: PDQ, Nausea and Vomiting Related to Cancer Treatment, classifications
  patterns: ['\b(?:retch|vomit|nause|throw|gag|queas|sick)\w*\b[^.?]{0,40}\b(?:(?:before|ahead of) [^.?]{0,30}\b(?:chemo\w*|infusions?|cycles?)|(?:sight|smell|thought) of|on the way to)']
  examples: [She vomits the night before each infusion., nauseated at the smell of the clinic]
  nearMisses: [nausea three days after chemo]

- id: cognitive impairment
  source: PDQ, Cognitive Impairment in Adults With Cancer
  patterns: ['\b(?:chemo ?brain|(?:brain|mental) fog|foggy|forgetful\w*|memory(?! [BT]\b))']
  examples: [brain fog after treatment, to protect memory]
  nearMisses: [memory T cells]

- id: opioid-induced constipation
  source: PDQ, Gastrointestinal Complications
  patterns: ['(?<=(?:morphine|codone|fentanyl|morphone|opioid).{0,80})\b(?:no (?:bm|bowel movements?|stool)|bunged up|backed up|(?:not|n.t) (?:opened|moved) \w+ bowels)']
  examples: ["On oxycodone, no stool for five days"]

- id: insomnia
  source: CTCAE 5
  patterns: ['\b(?:(?:can.?t|cannot|unable to|trouble|difficulty) (?:get to |fall\w* a|stay\w* a)?sleep\w*|lies? awake|not sleeping)']
  examples: [He can't sleep., trouble falling asleep]

- id: anorexia, weight loss
  source: CTCAE 5
  patterns: ['\b(?:losing weight|wasting away|(?:not|won.t|barely|stopped) eat(?:ing|s)?|off (?:his|her|their) food)\b']
  examples: [She is barely eating.]

- id: fatigue
  source: CTCAE 5
  patterns: ['\b(?:wiped out|worn out|no energy|exhausted|tired)\b(?! (?:all|her|his|the) )']
  examples: [He is wiped out.]
  nearMisses: [She has exhausted all options.]

- id: dyspnea
  source: CTCAE 5
  patterns: ['\b(?:(?:can.?t|cannot) (?:catch|get) \w+ breath|out of breath|gasping|winded)\b']
  examples: [gasping at rest]

- id: delirium
  source: PDQ, Delirium
  patterns: ['\b(?:confused and (?:agitated|restless)|(?:agitated|restless) and confused|seeing things|pulling at \w+ lines)\b']
  examples: [confused and agitated at night]

- id: death rattle
  source: PDQ, Last Days of Life
  patterns: ['\b(?:gurgl\w+|noisy (?:breathing|secretions)|rattly)']
  examples: [noisy breathing in the last hours]

- id: myoclonus
  source: PDQ, Cancer Pain, adverse effects of opioids
  patterns: ['\b(?:twitch\w*|jerking|jerks)\b']
  examples: [twitching on morphine]

- id: lymphedema
  source: PDQ, Lymphedema
  patterns: ['\b(?:swollen (?:arm|leg)|(?:arm|leg) (?:swelling|is swollen|swells))\b(?=.{0,80}(?:node|axill|mastectomy|dissection))']
  examples: [arm swelling after axillary surgery]

- id: dysgeusia
  source: CTCAE 5
  patterns: ['\b(?:metallic taste|tastes? (?:like|of) \w+|(?:lost|loss of) (?:\w+ ){0,3}taste)\b']
  examples: [Everything tastes like metal.]

- id: trismus
  source: CTCAE 5
  patterns: ['\b(?:can.?t|cannot|barely) open \w+ (?:mouth|jaw)\b']
  examples: [He can barely open his mouth.]

- id: xerostomia
  source: CTCAE 5, dry mouth
  patterns: ['\bmouth (?:\w+ ){1,3}dry\b|\bno (?:saliva|spit)\b']
  examples: [Her mouth is always dry.]

- id: hot flashes
  source: PDQ, Hot Flashes and Night Sweats
  patterns: ['\b(?:drenched in sweat|drenching sweats|sweats|flushing)\b(?=.{0,120}(?:tamoxifen|trozole|menopaus|androgen|\bADT))', '(?<=(?:tamoxifen|trozole|menopaus|androgen|\bADT).{0,120})\b(?:sweat\w*|flushing)\b']
  examples: ["On tamoxifen, and sweating all day"]
  nearMisses: [night sweats in lymphoma]

- id: sedation
  source: PDQ, Cancer Pain, adverse effects of opioids
  patterns: ['\b(?:sleepiness|sleepy|drowsy|groggy|nodding off)\b']
  examples: [too drowsy on morphine]

- id: pleural effusion
  source: PDQ, Cardiopulmonary Syndromes
  patterns: ['\bfluid (?:\w+ ){0,4}(?:around|on) (?:the|his|her) lungs?\b']
  examples: [fluid around the lung]

- id: ascites
  source: NCI's Dictionary of Cancer Terms
  patterns: ['\bfluid (?:\w+ ){0,4}in (?:the|his|her) (?:belly|abdomen)\b']
  examples: [fluid building up in her belly]

- id: exercise
  source: PDQ, Lymphedema and Fatigue
  patterns: ['\b(?:lift(?:ing)? weights|work(?:ing)? out at|the gym)\b']
  examples: [Can she lift weights?]

- id: false-positive
  source: PDQ, Cancer Screening Overview
  patterns: ['\bfalse alarms?\b']
  examples: [How many were false alarms?]

- id: overdiagnosis
  source: PDQ, Cancer Screening Overview
  patterns: ['\bnever have (?:caused|harmed|mattered|bothered)\b']
  examples: [cancers that would never have caused harm]

- id: reduced mortality
  source: PDQ, Cancer Screening Overview
  patterns: ['\b(?:saves? lives|(?:cuts?|lowers?|reduces?|prevents?|fewer) (?:\w+ ){0,3}deaths)\b']
  examples: [Does it cut lung cancer deaths?]

- id: pack-years
  source: PDQ, Lung Cancer Screening
  patterns: ['\b(?:heavy|much) (?:of )?(?:a )?smok(?:er|ing)\b']
  examples: [How heavy a smoker?]

- id: overall survival
  source: The FDA's guidance on end points (2018)
  patterns: ['\bliv(?:e|ed|ing) (?:any )?longer\b']
  examples: [Did they live longer?]

- id: response
  source: RECIST 1.1
  patterns: ['\b(?:shrinks?|shrank|shrunk|shrinkage)\b']
  examples: [Does it shrink the tumour?]

- id: recurrence
  source: NCI's Dictionary of Cancer Terms
  patterns: ['\b(?:cancer|tumou?r|disease|it) (?:com(?:es?|ing)|came) back\b']
  examples: [How often does it come back?]
  nearMisses: [The biopsy came back benign.]

- id: adverse effects
  source: The headings of PDQ's summaries on integrative therapies
  patterns: ['\b(?:poisoning|(?:toxicity|harms?|dangers?) should \w+ (?:watch|look|worry|warn))']
  examples: [What poisoning can it cause?]

- id: prophylactic surgery
  source: PDQ's summaries on genetics
  patterns: ['\b(?:thyroid|ovaries|tubes|stomach|colon|breasts|uterus) (?:come out|(?:be )?taken out)\b']
  examples: [When should her ovaries come out?]
