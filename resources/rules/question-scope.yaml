- id: oncology
  source: Words that place a question in cancer care, though it names no cancer or drug of the vocabulary
  patterns:
    - 'cancer|tumou?r|oncolog|malignan|carcino|sarcoma|neoplas|metasta|chemo|radiother|radiation|leuka?emi|lymphoma|myeloma'
    - '\b(?:mets|palliative|hospice|germline|lynch|mammogra\w+|survivors?|lymphedema|lymphoedema|mucositis|cachexia|neutropeni\w+|cord compression|extravasation|CINV|CIPN|GVHD|hereditary|(?:prophylactic|risk-reducing) [\w-]+ectomy)\b'
  examples: [Best drug for breathlessness in end-stage cancer?, Colonoscopy interval in Lynch syndrome?, When is a prophylactic gastrectomy done?]
  nearMisses: [Which inhaler for asthma?]

- id: animal
  source: The library is about people
  patterns:
    - '\b(?:my|our|old|this|a|an) (?:[\w-]+ )?(?:dog|cat|puppy|kitten|horse|mare|ferret|rabbit|parrot)\b(?! (?:scan|bite|scratch|owner|allerg|hair|model))(?<!(?:walks?|walking|has|owns|with) (?:\w+ ){1,2}\w+)'
    - '\b(?:canine|feline|equine)\b(?! (?:tooth|teeth|fossa|estrogen))|\b(?:veterinar\w+|neutered|spayed|retriever|terrier|spaniel|labrador|shorthair)\b'
  examples: [My cat has lymphoma., 9-year-old retriever with a mast cell tumour]
  nearMisses: [He still walks the dog daily., She had a CAT scan., She lives with a dog., conjugated equine estrogen]

- id: cost
  source: Prices and cover are a payer's, and guidelines give none
  patterns: ['\b(?:price|self-pay|out[- ]of[- ]pocket|co-?pay|billing code|prior auth\w*|reimburse\w*)\b|\bhow much does .{1,60} cost\b|\bcost (?:per|of a)\b']
  examples: [Price per vial?, How much does a cycle cost?]
  nearMisses: [Is there a gain at the cost of toxicity?]

- id: drug-like
  source: WHO stems of international nonproprietary names. Such a word counts only where the library lacks it
  patterns: ['\b[a-z]{3,}(?:mab|nib|ciclib|lisib|parib|rasib|degib|tecan|platin|taxel|rubicin|lutamide|estrant|leucel|zomib|clax|stat|menib|sertib|domide|fusp|tamig|dotin|tug|bart|tide|ase|ilant|cept|cel|vec|rsen|siran|imod|limus|mustine|bine|trexed|tant|zole|mycin|cillin|vir|gliflozin|xaban|ertib|tatug)\b']
  examples: [How does zanvotinib compare?]
  nearMisses: [Which tablet is best?]

- id: subject
  source: The ending of a procedure's name, or the place of a question's subject. Such a word counts only where the library lacks it
  patterns:
    - '\b[a-z]{3,}(?:tripsy|pheresis|plasty|poration|ablation|embolization)\b'
    - '(?<=\b(?:how (?:well|effective|good|accurate) (?:does|is)|(?:dose|dosing|role|efficacy) of|(?:data|evidence) (?:for|on)) )[a-z]{8,}\b'
  examples: [Is histotripsy of use?, What is the role of fenbendazol?]
  nearMisses: [Which therapy is best?]
