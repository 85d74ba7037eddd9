# How a sentence speaks of a therapy. No rule here names one.

- id: prefers
  source: The wording of a strong recommendation
  patterns:
    - '\b(?<!\b(?:or|with|versus|than|to|plus) (?:the )?)standard[- ]of[- ]care\b(?! (?:arm|group))'
    - '\b(?:is|are|remains?|became|become|considered|as|represents?|established|be) (?:[\w-]+ ){0,4}(?<!compared (?:to|with) |than )standard\b(?! (?:\w+ )?(?:arm|group|dose|deviation|risk))'
    - '^(?:\w+ )?(?:chemo)?therapy (?:typically|usually|generally) consists of\b|^treatment (?:for|of) .{3,80} is usually\b'
    - '^(?:the )?standard (?:[\w-]+ ){0,3}(?:treatment|therapy|regimen|approach|option|management|(?:procedure|operation)(?! was))s?\b'
    - '\b(?:is|are|becomes?) (?:\w+ )?(?:an? |the )?[“"](?:the )?recommended\b|\b(?:is|are) prioriti[sz]ed\b'
    - '\b(?:preferred|(?<!with the )(?:treatment|therapy|procedure|drug) of choice|mainstay|cornerstone|(?:is|are) the (?:main|foundation of) treatment|best option|most (?:widely|commonly) used (?:treatment|regimen)|(?:is|are|we|guidelines) (?:\w+ )?recommend(?:ed|s)?)\b'
    - '\bshould (?:\w+ )?(?:be (?:offered|given|treated|used|performed|started)|receive|undergo)\b'
  examples: [Osimertinib is the preferred choice., Surgery remains the standard treatment., Patients should receive cisplatin., It is the “Recommended regimen”.]
  nearMisses: [The standard deviation was 3., Patients were assigned to standard therapy.]

- id: approved
  source: A regulator's decision
  patterns: ['\b(?:FDA|Administration|EMA|Agency)\)? (?:has |have )?(?:\w+ ){0,2}approv(?:ed|al)\b(?! test)', '\b(?:is|are|was|were|been) (?:\w+[ -])?approved\b']
  examples: [The FDA approved osimertinib., Olaparib is approved for these patients.]
  nearMisses: [It was detected by an FDA-approved test.]

- id: allows
  source: The wording of a weak recommendation
  patterns:
    - '\b(?:may|can|could|should) (?:\w+ )?be (?:\w+ )?(?:considered|used|offered|treated|given|managed|cured|observed|curative|appropriate)\b'
    - '\b(?:is|are|remains?|represents?|as) (?:[\w-]+ ){0,4}(?:options?|alternatives?)\b'
    - '\b(?:is|are) (?:\w+ )?(?:indicated|effective|active|used (?:for|in(?! \w+ clinical trials)|as|to)|treated|offered|curative|appropriate|reasonable)\b'
    - '\b(?:may|can) (?:\w+ )?(?:resolve|cure|eradicate|(?:induce|produce|achieve|yield|provide|result in) (?:[\w-]+ ){0,3}(?:responses?|remissions?|cures?|control|survival|DFS))\b'
    - '\b(?:may|can) benefit\b|\bcandidates for\b|\b(?:data|trials|results) supports?\b(?! (?:a|the) (?:hypothesis|conclusion))|^consider\b|\boptions? (?:\w+ ){0,8}includes?\b'
    - '\b(?:is|are|as|we) (?:an? )?[“"]?(?:weakly|conditionally) recommend|\bwe suggest\b'
  examples: [Radiation may be considered., It is a first-line option., It can induce lasting remissions., Consider cisplatin.]
  nearMisses: [Patients were given placebo.]

- id: weakly
  source: GRADE's and MINDS's words for a weak recommendation, which lower the strong wording beside them
  patterns: ['\b(?:weakly|conditionally) recommend|\b(?:weak|conditional) recommendation\b|\b(?:strength of (?:the )?recommendation|recommendation strength|strength rating): ?(?:weak|conditional)']
  examples: [It is weakly recommended., It is recommended (weak recommendation).]
  nearMisses: [It is strongly recommended.]

- id: gives-advice
  source: A guideline's own advice, as against its account of a study or of practice
  patterns: ['\b(?:recommend|suggest\b|indicated|should|advised|considered|could be|standard)']
  examples: [It is indicated for these tumours., It should be offered.]
  nearMisses: [It was given for a year.]

- id: sets-no-condition
  source: The words of "for patients with…" that set no patients apart
  patterns:
    - '^(?:an?|the|of|or|and|with|to|in|for|on|at|by|who|that|have|has|had|all|most|many|some|such|this|these|those|their|either|both|its|as|well|up|least)$'
    - '^(?:patients?|people|adults?|women|men|individuals|cases?|tumou?rs?|cancers?|carcinomas?|lesions?|disease|treatments?|treating|therap\w+|management|use|setting|stage|clinical(?:ly)?|pathological(?:ly)?|histologically|proven|confirmed|diagnosed|positive|negative|potentially|curable|curative|intent|fit|eligible|suitable|good|general|condition|performance|status|days?|weeks?|months?|years?|cycles?|one|two|three|four|five|six|eight|[cp]N|node-positive)$'
  examples: [patients, months]
  nearMisses: [elderly, ascites]

- id: advises-against
  source: The wording of a recommendation against
  patterns:
    - '\b(?:is|are) (?:\w+ )?(?:not (?:\w+ )?(?:recommended|indicated|warranted|required|necessary|needed|appropriate|advised)|contraindicated|unnecessary)\b'
    - '\b(?:should|must) (?:(?:not|never) (?:\w+ )?(?:be (?:used|given|offered|treated)|receive)|be avoided)\b'
    - '\b(?:do|does) not support\b|\bno (?:\w+ )?role\b|^(?:do not|avoid|never)\b'
    - '\b(?:recommend(?:ed|s)?|advised?|suggest(?:ed|s)?) (?:not to|against)\b|^not (?:perform|us|giv|add)ing\b(?=.*\brecommended)|\bcannot be recommended\b(?! because)|\bshould not (?:\w+ )?be (?:performed|done)\b'
  examples:
    - Adjuvant therapy is not indicated for most patients.
    - Do not give cisplatin.
    - It is strongly recommended not to perform splenectomy.
    - We recommend against it.
    - Not using platinum is weakly recommended.
  nearMisses: [The median was not reached., It is active against it.]

- id: no-benefit
  source: How a report words a negative result
  patterns:
    - '\b(?:no|without|neither|not any) (?:[\w()-]+ ){0,5}(?:differences?|benefits?|improvements?|advantages?|evidence|effect|impact|responses)\b'
    - '\b(?:not|never|nor|neither|n.t) (?:\w+ ){0,3}(?:appear|improv|prolong|differ|superior|better|significan|show|demonstrat|meet|met\b|increas|result|extend|confirm|translat|establish|effective|benefit|reduc|standard|preferred|approved|proven|confer|reach statistical)'
    - '\b(?:fail(?:ed|s)? to|yet to|non-?(?:statistically )?significant|futility|withdr[ae]wn?\b|ineffective|controversial|unproven|inconsistent|unclear|uncertain|no longer|not (?:yet )?known|(?:is|are) mixed|do(?:es)? not recommend|(?:rarely|seldom) (?:indicated|used)|misleading|falsely|no (?:\w+ )?(?:consensus|recommendations?)|recommendations? cannot|been denied|poor (?:\w+ )?control)'
    - '\b(?:was|were|is|are) (?:\w+ )?(?:similar|comparable|the same|equivalent(?! (?:\w+ )?alternative))\b'
  examples: [There was no significant difference in OS., It did not improve survival., Rates were similar., This is not yet known.]
  nearMisses: [The median OS was not reached., Survival was significantly longer.]

- id: better
  source: How a report words a positive result
  patterns: ['\b(?:improv\w+|longer|extended(?= (?:\w+ )?(?:survival|OS|PFS))|significantly (?:higher|greater|increased)|prolong\w*|superior|better|benefit\w*|advantage|favou?r(?:ed|ing|s)?|non-?inferior(?:ity)?|(?:reduc|decreas|lower)\w* (?:\w+ ){0,3}(?:risk|recurrence|mortality|relapse|death)|fewer (?:\w+ ){0,3}(?:events|recurrences|deaths))\b']
  examples: [PFS was longer with it., It reduced the risk of death.]
  nearMisses: [The dose was reduced.]

- id: worse
  source: How a report words a harmful result
  patterns: ['(?<!non-?|not )\b(?:inferior|worse|shorter|poorer|detrimental|(?:higher|increased) risk of death|(?:decreased|reduced|lower) (?:\w+ )?(?:survival|OS|PFS))\b']
  examples: [Survival was inferior with it.]
  nearMisses: [It was non-inferior., It was noninferior.]

- id: good-outcome
  source: End points of which more is better
  patterns: ['\b(?:r?PFS|OS|i?DFS|EFS|RFS|MFS|FFS|ORR|pCR|CRs?|survivals?|responses?|remissions?|(?:local|locoregional|disease) control|cure[ds]?|time to (?:\w+ )?progression|(?<=(?:better|superior) )efficacy)\b']
  examples: [The median OS was 12 months., response rate]
  nearMisses: [Grade 3 neutropenia occurred in 40%.]

- id: bad-outcome
  source: End points of which less is better
  patterns: ['\b(?:(?:recurrence|relapse|failure|mortality|death) rates?|(?:risk|rates?|incidence) of (?:\w+ ){0,2}(?:recurrence|relapse|death|progression)|cancer events|(?:reduced|lowers?) (?:[\w-]+ ){0,3}(?:recurrences?|deaths|mortality|treatment failure))\b']
  examples: [The local recurrence rate was 5%., It reduced 10-year mortality.]
  nearMisses: [recurrence-free survival]

- id: side-issue
  source: Sentences about harms, design or history, which neither recommend nor report a benefit
  patterns:
    - '^(?:clinical )?trial options\b|\bcandidates for clinical trials\b'
    - '^similar to\b|\bis defined as\b|\bwere excluded because\b'
    - '\b(?:prophylaxis|monitoring|testing|contraception|premedication|caution) (?:is|are) (?:\w+ )?(?:recommended|indicated)'
    - '^(?:both|two|three|several) (?!trials|studies|random|phase|large|(?:years|months|(?:[\w-]+ )?cycles) of)'
    - '^(?:[\w()–-]+,? ){0,7}(?:adverse (?:events?|effects?|reactions?)|toxic(?:ity|ities| effects)|side effects|safety|grades? (?:[3-5]|≥))'
    - '\b(?:end ?points? (?:\w+ ){0,4}(?:was|were|included) (?!met\b|significantly|longer|\d)|powered|aimed to|designed to|to (?:determine|evaluate|assess|test)\b|further study|(?:study|trial) began|prognos\w+|longer-term|received either|immature|respectively\.(?<!(?:improv|longer|superior).*)|dose reductions?|discontinu\w+|(?:primary|secondary) (?:objective|aim)|(?:was|were) (?:\w+ ){0,3}standard(?![\w-]* (?:\w+ )?(?:arm|group))|for many years|displaced|(?:replaced|superseded) by|historically|previously (?:been )?considered|in the past|crossover|cross(?:ed)? over)'
  examples: [The most common grade 3 adverse events were rash., "It causes clots, and prophylaxis is recommended.", The primary end point was OS., Trial options include cemiplimab.]
  nearMisses: [The primary end point of PFS was significantly longer with it., Two years of it improved OS.]

- id: harm
  source: How a report gives the rate of an adverse event
  patterns: ['\b(?:adverse (?:events?|effects?|reactions?)|toxic(?:ity|ities| effects)|side effects|caused|(?<!(?:recurrence|relapse|progression|response)s? )occurred in)\b.*\d%', '\d% .*\badverse (?:events?|effects?)']
  examples: [Rash occurred in 40% of patients., It caused retinopathy in 17%.]
  nearMisses: [Relapse occurred in 12% of patients.]

- id: study
  source: The opening of a report of a study
  patterns: ['\b(?:trials?|stud(?:y|ies)|meta-analys[ie]s|randomly|randomi[sz]ed|cohort|series|retrospective|NCT\d{8})\b']
  examples: [A phase III trial compared them.]

- id: options-lead-in
  source: What introduces a list of treatments
  patterns: ['\b(?:options?|treatments?|therap(?:y|ies)|regimens?|agents|combinations|approaches)\b.{0,250}:$']
  examples: ["Treatment options for stage II colon cancer include:"]
  nearMisses: [Treatment depends on stage.]

- id: regimen-lead-in
  source: What introduces the drugs of one regimen
  patterns: ['\bconsists? of the following (?:drugs|agents)\b.*:$']
  examples: ["Induction typically consists of the following drugs:"]
  nearMisses: ["Options include the following drugs:"]

- id: not-options-lead-in
  source: What introduces a list of something other than treatments, though it speaks of them
  patterns: ['^evidence\b|\b(?:assigned|randomi[sz]ed)\b|\b(?:factors|features|risks?|criteria|complications|effects|contraindications|conclusions|results|observed|showed|reported|displaced|replaced|superseded|no longer|not (?:recommended|indicated)|avoid(?:ed)?)\b(?<!-risk)']
  examples: ["Evidence (adjuvant therapy):", "Treatment decisions rest on these factors:"]
  nearMisses: ["Treatment options for high-risk disease include:"]

- id: subgroup
  source: A result that the study was not designed to test
  patterns: ['\b(?:sub-?groups?|subsets?|post[- ]hoc|exploratory|when selected|unplanned)\b']
  examples: [In a post hoc analysis survival was longer.]
  nearMisses: [In the overall population survival was longer.]

- id: withdrawn
  source: An approval that no longer stands
  patterns: ['\b(?:approval|indication)\b[^.]{0,120}\bwithdr[ae]wn?\b|\bwithdr[ae]wn?\b[^.]{0,60}\b(?:approval|indication|market)\b']
  examples: [The maker withdrew the indication., Its approval was later withdrawn.]
  nearMisses: [Ten patients withdrew consent.]

- id: forbids
  source: The wording of a prohibition
  patterns: ['\b(?:do not (?:use|give|offer|combine)|(?:must|should) (?:not|never) be (?:used|given|combined)|(?:is|are) contraindicated|should be avoided)\b|(?:^|: )avoid\b']
  examples: [Do not use ramucirumab if there is active bleeding., "Notes: Avoid pembrolizumab in autoimmune disease"]
  nearMisses: [Surgery may help to avoid a stoma.]
