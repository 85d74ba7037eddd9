# What a question is about. phrases: as in case-cues.yaml. Each example holds a phrase, and no near miss does.
#
# topic:
#   evidence   asks for a figure or a trial's result, whatever else it says
#   aside      asks about something beside the choice of treatment, unless it asks for that choice too
#   symptom    a complaint that needs care of its own
#   choice     asks which anticancer treatment to give
#   care       asks what to do, without saying about what
#   healthy    the note is about people without cancer
#   animal     the patient is not human

- id: trial-figures
  source: The end points of the FDA's guidance on cancer trials (2018)
  topic: evidence
  phrases:
    - median|hazard ratio|m?pfs|dfs|efs|orr|m?os(?= (?:benefit|in|with|was|for|data|at))|(?:response|survival|recurrence|cure|relapse|remission|mortality|control|pcr) rates?
    - (?:\d{1,2}|five|ten)[ -]?(?:years?|yrs?|y) (?:\w{2,12}[ -]){0,2}(?:survival|os|risk|rate)|(?:overall|free) survival|prognosis|life expectancy|how long (?:does|do|will) \w{2,8} (?:have|live|survive)
    - what (?:proportion|percent(?:age)?|fraction|share)|how (?:many (?!cycles)\w{2,12}|often|common|likely|much (?:benefit|does|did))|incidence|prevalence|numbers|figures|efficacy|chances of
    - what (?:did|was|were)|(?:results?|outcomes?|findings) (?:of|from|in)|(?:was|is) it positive|the (?:\w{2,12} ){0,2}(?:trial|rct|study)
    - (?:keynote|checkmate|impower|rtog|nsabp|gog|swog|destiny|monaleesa)[ -]?\w{1,10}
    - 'by how much|what(?: is|''s| are) the (?:\w{4,10} )?(?:risks?|odds|likelihood)|mortality|(?:absolute|relative|cumulative) (?:\w{3,12} ){0,2}risk|risk by age|quote|rates? of|number needed|effect size|odds ratio|sensitivity|specificity'
    - (?:cuts?|reduces?|lowers?|prevents?|decreases?|fewer) (?:[\w-]{2,12} ){0,4}deaths|saves? lives
    - what (?:\w{2,12} ){0,2}(?:count|level|clearance|threshold|cut-?off)s? (?:is|are|do|does|must|should|for)
    - mediana|supervivencia|tasa de|porcentaje|pronostico|ensayo|中位|生存率|生存期|缓解率|预后|试验|研究结果
  examples: ["What was the median PFS?", 5-year survival to quote, what proportion are teratoma, "Does that cut cancer deaths?", "What platelet count is needed?", 中位生存期是多少]
  nearMisses: ["What gives the best chance of cure?", no trial slot is open]

- id: doses-harms-and-prices
  source: The sections of a drug label, other than its indications
  topic: aside
  phrases:
    - dos(?:e|ed|es|ing|age)(?![ -]dense)(?<!(?:high|low)[ -]dose)|titrat\w{1,3}|mg|side[ -]effects?|adverse|(?<=(?:the|any|its) )contraindications|toxicit(?:y|ies)|interact\w{0,4}|monitor\w{0,3}|premedicat\w{1,3}|prophyla\w{3,4}(?! cranial)|half-life|mechanism|desensiti[sz]\w{1,5}|extravasat\w{1,3}|dilu\w{2,4}|infusion (?:rates?|times?)|storage|missed
    - safe(?:ty)?|price|costs?|insur\w{2,4}|billing|icd|compared?|as (?:good|effective) as|non-?inferior|how long (?:is|are|do|does)|difference between|criteria|limits|defin(?:e|ed|ition)|stand for|remind me|risk factors?|what causes|staged|classif\w{2,8}
    - (?:drop|reduce|cut|lower) (?:the|his|her) \w{4,20} (?:to|by)|how long (?:to|should i) (?:hold|stop|wait)
    - dosis|efectos (?:adversos|secundarios)|toxicidad|precio|剂量|副作用|不良反应|价格|多少钱
  examples: ["what dose adjustment?", "Price per vial?", side effects of olaparib]
  nearMisses: ["dose-dense AC or TC?", "high-dose chemotherapy next?"]

- id: calculations
  source: The calculators of docs/tools.md
  topic: aside
  phrases:
    - calculat\w{1,3}|work out|morphine (?:milligram )?equivalents?
    - "(?:what(?: is|'s| are)(?: (?:his|her|their|the|my|patient's)){1,2}|^ *)(?: (?:corrected|estimated|absolute|ideal|adjusted))? ?(?:bsa|body (?:surface|weight)|crcl|(?:creatinine )?clearance|e?gfr|anc|neutrophil count|calcium|qtc|child-pugh|mascc|khorana|charlson|cha2ds2|curb|psi|mme)(?=[^.,;]{0,25}\\?)"
  examples: ["What is her BSA?", "what's the corrected calcium?", Calculate the MASCC score]
  nearMisses: ["Child-Pugh A, what is the best option?", "CrCl 40, so which regimen?"]

- id: thresholds
  source: The wording of a question about a rule, and not about a patient
  topic: aside
  phrases:
    - '(?:above|below|over|under|beyond|at|from|up to) (?:what|which) (?:\w{3,10} )?(?:size|diameter|depth|thickness|age|level|score|count|value)|what(?: is|''s) the (?:\w{3,10} )?(?:cut-?off|threshold)'
    - a partir de que (?:tamano|edad)
  examples: ["above what size do they need a colectomy?", "what's the size cutoff?"]
  nearMisses: ["it is above the size for ablation, what now?"]

- id: risk-of-a-cancer
  source: What NCI's PDQ prevention summaries are about
  topic: aside
  phrases:
    - (?:lower|reduc|rais|increas|decreas|cut|affect)\w{0,3} (?:the |his |her |their |my )?risk (?:of|for) (?:\w{3,12} ){0,3}(?:cancer|\w{3,12}oma|leuka?emia)(?! (?:recurr|relaps|coming|returning|spread))
  examples: ["Does coffee lower the risk of liver cancer?"]
  nearMisses: ["Would chemo lower the risk of recurrence?", "What reduces the risk of the cancer coming back?"]

- id: drug-by-its-target
  source: The mechanism of action, a section of a drug label
  topic: aside
  phrases:
    - (?:which|what) (?:drug|agent|antibody|medicine)s? (?:\w{4,10}ly )?(?:blocks?|inhibits?|antagoni[sz]es?|binds?)(?! (?:it|this|that|his|her)\b)
  examples: ["Which drug blocks the GH receptor?"]
  nearMisses: ["Which drug next?", "Which drug inhibits this mutation?"]

- id: people-at-average-risk
  source: Whom NCI's PDQ screening summaries are about
  topic: healthy
  phrases:
    - (?:average|normal)[ -]risk,? (?:(?:healthy|asymptomatic|older|(?:pre|post)-?menopausal) ){0,2}(?:patients|people|women|men|adults)|(?:people|women|men|adults) at average risk
  examples: [average-risk postmenopausal patients, men at average risk]
  nearMisses: [average-risk medulloblastoma patients]

- id: screening-and-genetics
  source: NCI's PDQ collections on screening, prevention, genetics and complementary medicine
  topic: aside
  phrases:
    - screen\w{0,3}|prevent(?:s|ion)?(?! (?:\w{3,8} )?(?:recurrence|relapse))|protects?|vaccin\w{1,6}|genetic|hereditary|inherit\w{0,4}|carriers?(?! status)|unaffected|mammograms?|(?:lower|reduc|rais|increas)\w{0,3} (?:\w{3,12} ){0,2}cancer risk|lifetime risk|risk[ -]reducing|relatives|fertility
    - diet|vitamins?|supplements?|herbal|acupuncture|cannabis|cribado|tamizaje|筛查|遗传
  examples: ["When should screening start?", "Do vitamin E capsules protect men?"]
  nearMisses: ["anything to prevent recurrence?"]

- id: symptoms
  source: NCI's PDQ collection on supportive and palliative care, and CTCAE 5
  topic: symptom
  phrases:
    - pain|analgesi\w{1,2}|opioids?|nausea|vomiting|(?:anti-?)?eme(?:sis|tics?)|cinv|constipat\w{2,3}|laxatives?|diarrho?ea|mucositis|stomatitis|xerostomia|dry mouth
    - fatigue|insomnia|depress\w{2,3}|anxiety|delirium|appetite|anorexia|cachexia|hot fl[au]sh(?:es)?|dyspno?ea|breathless\w{0,4}|air hunger|hiccups|pruritus|itch\w{0,3}|lympho?edema
    - neuropathy|rash|hand-foot|colitis|pneumonitis|hepatitis|myocarditis|neutropeni[ac]|fever|febrile|ana?emia|thrombocytopenia|hypercalca?emia|tumou?r lysis|extravasation|crs|icans|alopecia|hair loss|arthralgias?|dvt|anticoagula\w{2,4}
    - (?:loose|watery) stools|throwing up|peeling|blister(?:s|ing)|temp(?:erature)? (?:of )?(?:3[89]|40|10[0-5])|abx|antibiotics?|mouth (?:sores|ulcers)|tingling|numb(?:ness)?|short(?:ness)? of breath|can'?t sleep|not eating|exhaust(?:ed|ion)|(?:joint|muscle) aches|transaminitis|hypothyroid\w{0,3}|hypophysitis|ototoxicity|hearing loss
    - fiebre|disnea|cansancio|astenia|insomnio|sofocos|ansiedad|发热|乏力|失眠|麻木|口腔溃疡|呼吸困难|肺炎
    - dolor|nauseas|vomitos|diarrea|estrenimiento|neuropatia|疼痛|癌痛|恶心|呕吐|止吐|腹泻|便秘|皮疹
  examples: ["Best drug for the breathlessness?", grade 3 colitis, 癌痛怎么处理]
  nearMisses: [painless jaundice]

- id: choice-of-treatment
  source: The headings of NCI's PDQ treatment summaries
  topic: choice
  phrases:
    - (?:first|second|third|fourth|1st|2nd|3rd|next|front|later)[ -]?line|[1-4]l|(?:neo-?)?adjuvant|maintenance|salvage|consolidation|induction|curative|definitive
    - '(?:which|what|best|preferred|recommended|initial|standard)(?: (?:is|the|would|be|best|preferred|recommended|standard|other)){0,4} (?:systemic|targeted|chemo\w{0,7}|immunotherapy|(?<!antiemetic )regimens?|operation|surgery|tki|local)'
    - 'what(?: is|''s) (?:there|left)(?! for)|(?:additional|further|more) (?:drug|systemic) (?:treatment|therapy)|alternative (?:cytoreduction|regimen|tki|chemo\w{0,7})|time for chemo\w{0,7}'
    - (?:treatment|therapy|systemic|targeted) options?|standard of care|soc|best options?(?= for (?:this|his|her) (?:[\w-]{2,12} ){0,4}(?:ca|cancer|\w{3,12}oma)\b)
    - (?:primera|segunda|tercera) linea|(?:neo)?adyuvan(?:te|cia)|[一二三]线|辅助
  examples: ["2nd line?", "Best option for this ovarian ca?", what targeted option is there, "Which systemic therapy?"]
  nearMisses: ["Which antiemetic?", "what dose?", "Best option for her nausea?"]

- id: what-to-do
  source: The wording of a request for advice
  topic: care
  phrases:
    - treat(?:s|ed|ing|ments?)?|therap(?:y|ies)|tx|rx|manag\w{1,5}|mgmt|options?|alternativ(?:es?|as?)|next|recommend\w{0,6}|suggest\w{0,4}|advi[cs]e|approach|plan|standard|offer|start|give|add|use|follows|choice|switch|drugs?|agents?|regimens?(?= ?\?)|thoughts
    - what (?:now|else|then|to do|(?:should|would|do|can) (?:i|we|you))|now what|what'?s left|what (?:if|about)|anything|needs?|role
    - trat\w{2,9}|manejo|opcion(?:es)?|recomiend\w{1,2}|que (?:hago|hacer|sigue|(?:le )?(?:dar|doy))|siguiente|治疗|方案|怎么|如何|下一步|处理|用药
  examples: ["How is it treated?", "anything after that?", "Alternative?", "¿Opciones?", "¿Qué le doy?"]
  nearMisses: ["Who discovered it?"]

- id: animals
  source: The common species and breeds of veterinary oncology
  topic: animal
  phrases:
    - (?<!(?:walks?|walking|walked|has|with) (?:the|his|her|a) )(?:dog|cat(?! scan)|horse|ferret|rabbit(?! atg))|canine|feline|equine|puppy|kitten|veterinar\w{1,3}|spayed|neutered
    - retriever|labrador|spaniel|terrier|beagle|rottweiler|bulldog|poodle|german shepherd|perro|gato
  examples: [9-year-old golden retriever, my cat has lymphoma]
  nearMisses: [still walks the dog, CAT scan]
