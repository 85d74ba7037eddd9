# The names under which a case gives each measurement. Units and valid ranges are in src/domain/case/quantities.ts.
#
# names: regular expressions over lower-case text without accents. The longest match at a place wins.
# alone: what a number must be followed by to be read without a name.
# notWritten: a look-alike that only its capitals tell apart, matched on the text as written.
# unitless: the magnitudes that show the unit of a bare number. One that fits two units is not read.
# slip: a unit that is often written by mistake, and in which no one has such a value. The magnitude then decides.
# pairedWith: the quantity after the stroke. massFactor: for a name of another molecule than the quantity's.
# inFluids: it is also measured in urine or a tap. keepsHighest: of several present values the highest counts.
# takesFigure: false for a look-alike that has no value of its own.
# examples, in the quantity's own unit, and nearMisses run as tests. A rule without a quantity lists look-alikes.

- id: look-alikes
  source: Names that hold the name of a measurement and mean something else
  names:
    - '(?:birth|ideal|adjusted|target|goal|molecular|specimen|fetal|lean|tumou?r|gland|prostate|spleen|uterine)(?: body)? weight|peso (?:ideal|al nacer)'
    - '(?:fundal|vertebral|sitting) height|pulse pressure|(?:pulmonary|artery|ventricular|pa) systolic(?: pressure)?'
    - '(?:glycated|glycosylated|corpuscular|cell|fetal) ha?emoglobin|(?:hb|hgb|ha?emoglobin) ?(?:a1c?|a2)|糖化血红蛋白'
    - (?:(?:in)?direct|(?:un)?conjugated|d|i)[ .-]{1,2}bili?(?:rubin)?|[直间]接胆红素
    - alk(?:aline)?\.? ?phos|(?:pre|micro)-albumin|前白蛋白|(?:vitamin|vit) k|(?:transferrin|iron|venous) sat(?:uration)?
    - (?:albumin|protein|calcium)(?:[ -]to[ -]|[/:-])creatinine|ca[ -]?(?:15[-/ ]3(?!\d)|19[-./ ]9|125|27[-./ ]29|72-4)|ca[ -]?15[.,]3(?=:? (?:de )?\d)
    - (?:room|storage) temp(?:erature)?|(?:fetal|foetal) heart rate|venous (?:ph|po2)
  nearMisses:
    - birth weight 3.2 kg
    - ideal body weight 60 kg
    - HbA1c 7.2, hemoglobin A1c 7.2
    - direct bilirubin 1.2 mg/dL
    - alk phos 12
    - CA 19-9 12, CA 15.3 45
    - CA 15-3 12, CA 15 3 12, ca 125, ca 125 12

- id: cancer
  source: Clinic shorthand, in which "ca" after an organ is a cancer
  names:
    - (?:breast|lung|colon|(?:colo)?rectal|prostate|ovar(?:y|ian)|gastric|stomach|bladder|renal|kidney|cell|pancrea(?:s|tic)|cervi(?:x|cal)|thyroid|endometrial|uterine|o?esophageal|anal|liver|bowel|skin|neck|tongue|tonsil|laryngeal|testicular|vulv?al|vulvar|urothelial|squamous|ductal|lobular|serous|adeno|metastatic) ca(?![ :]{1,2}\d\d?[.,]\d)
  takesFigure: false
  nearMisses: [breast ca 12 of 14 nodes, ovarian ca 14 months ago, ovarian ca 14.5 mths ago, anal ca 14, ovarian ca 125]

- id: weight
  quantity: weight
  source: Clinic shorthand. A bare number may be kilograms or pounds
  names: ["(?:body ?)?weight|weigh(?:s|ed|ing)|wt|bw|peso|pesa|体重"]
  alone: ["(?<=[2-9]\\d|[1-4]\\d\\d|\\d\\d[.,]\\d\\d?)[ -]?(?:kgs?|kilo(?:gram)?s|lbs?|pounds|公斤)(?!/m)"]
  examples: { wt 154 lb: 69.85, "67F, 58kg": 58, 65F ovarian ca 60 kg 165 cm: 60, "78F bladder ca, 121 lbs": 54.88, wt 70 kg (was 82 kg): 70, weighs 11 st 4 lb: 71.67, "peso 61,5 kg": 61.5, 体重60公斤: 60, "lost 8 kg, now weighs 52 kg": 52 }
  nearMisses: [weight 154, lost 30 lb, a 25 lb weight loss, weight down 8 kg, weight loss of about 22 kg, "RAS wt, 65", the mass weighed 2.5 kg, 体重下降5公斤]

- id: height
  quantity: height
  source: Clinic shorthand
  names: ["(?:body )?height|ht|stature|talla|estatura|altura|mide|身高"]
  alone:
    - (?<=(?:1[3-9]|20)\d(?:\.\d)?|[12][.,]\d\d) ?c?m(?:(?<=(?:kg|kilo|lb|pound)[^.\n]{1,20}(?:\.\d\d? ?c?m)?)|(?=[^.\n]{1,24}(?:\.\d ?)?(?:kg|kilo|lb|pound|bmi)))
    - "[ -]?(?:c?m|in|inch(?:es)?|ft|feet)[ -](?:tall|in height)"
    - (?<=[4-6]) ?(?:['′]|ft|feet|foot) ?\d\d?(?!\d)
  unitless: { cm: [120, 220], m: [1.2, 2.2] }
  examples: { "5'7\"": 170.18, "ht 5 ft 7 in": 170.18, "170 cm, 70 kg": 170, "talla 1,62 m": 162, ht 165: 165, 身高158cm: 158, 66 inches tall: 167.64, a 160-cm tall woman: 160 }
  nearMisses: [150 cm of ileum was resected, height 66]

- id: body-mass-index
  quantity: bodyMassIndex
  source: Clinic shorthand
  names: ["bmi|body[ -]mass index|imc|体重指数"]
  unitless: { kg/m²: [10, 90] }
  examples: { body mass index (BMI) of 36.2 kg/m2: 36.2, BMI 19: 19 }

- id: temperature
  quantity: temperature
  source: Clinic shorthand. A fever counts though it has since come down (Freifeld et al., Clin Infect Dis 2011;52:e56)
  names:
    - temp(?:eratur[ea])?s?|t[ -]?max|tm|t(?![\d(])|t(?=\d\d\d?\.\d)|fevers?|febrile|afebrile|pyrexi(?:a|al)|spik(?:ed|ing|es?)|fiebre|febril|ta|体温|发热|发烧|高热
  alone: [" ?(?:[°º˚] ?[cf]|℃|℉|degrees [cf])", "(?<=\\d\\d[.,]\\d) ?[cf](?![a-z\\d/])"]
  unitless: { °C: [34, 43], °F: [93, 109] }
  keepsHighest: true
  examples: { T 38.6: 38.6, febrile to 101.5F: 38.61, "Tmax 39.1, T 37.2": 39.1, "fiebre de 38,5 ºC": 38.5, 体温39℃: 39, temp 38.5-39: 39, 38.4C at home: 38.4 }
  nearMisses: [100F with breast cancer, T3 N1, call if temp 38.3 or more, no fever above 38, fever for 36 hours, "Return precautions: fever > 100.4", HIPEC at 42 °C]

- id: heart-rate
  quantity: heartRate
  source: Clinic shorthand
  names: ["heart ?(?:rate|beat)|pulse(?: rate)?|ventricular rate|hr|p(?!\\d)|tachycardi[ac]|bradycardi[ac]|fc|frecuencia cardiaca|pulso|心率|脉搏"]
  alone: [" ?(?:bpm|lpm|beats)"]
  unitless: { /min: [25, 250] }
  examples: { HR 118: 118, pulse of 92 beats per minute: 92, AF at 140 bpm: 140, 心率96次/分: 96 }
  nearMisses: [HR 0.72, HR 90% positive, p53 mutated]

- id: respiratory-rate
  quantity: respiratoryRate
  source: Clinic shorthand
  names: ["resp(?:iratory|iration)?\\.? rate|resps?|respirations?|breathing rate|rr|tachypno?e(?:a|ic)|fr|frecuencia respiratoria|呼吸(?:频率)?"]
  alone: [" ?breaths"]
  unitless: { /min: [6, 70] }
  examples: { RR 32: 32, 24 breaths/min: 24, FR 22 rpm: 22 }
  nearMisses: [RR 45%, RR 1.4]

- id: blood-pressure
  quantity: systolic
  pairedWith: diastolic
  source: Clinic shorthand
  names: ["(?:systolic )?blood pressure|s?bp|systolic(?: bp| pressure)?|hypotensi(?:on|ve)|ta|pa|(?:tension|presion) arterial|血压|收缩压"]
  alone: [" ?/ ?\\d{2,3} ?mm ?hg"]
  unitless: { mmHg: [50, 280] }
  examples: { BP 88/50: 88, 132/84 mm Hg: 132, SBP 85: 85 }

- id: diastolic-pressure
  quantity: diastolic
  source: Clinic shorthand
  names: ["diastolic(?: blood pressure| bp| pressure)?|dbp|舒张压"]
  unitless: { mmHg: [15, 180] }
  examples: { BP 88/50: 50, 血压120/80mmHg: 80, diastolic pressure of 58: 58 }

- id: oxygen-saturation
  quantity: oxygenSaturation
  source: Clinic shorthand
  names: ["(?:(?:oxygen|o2) )?sat(?:s|urations?|urating|ting)?|s(?:p|a|at) ?[o0]2|pulse ox(?:imetry)?|saturacion(?: de oxigeno)?|血氧(?:饱和度)?"]
  alone: [" ?% (?:on )?(?:room air|ra\\b)"]
  unitless: { "%": [50, 100] }
  examples: { SpO2 89% on air: 89, sats 94: 94, 91% RA: 91 }

- id: qt
  quantity: qt
  source: The wording of an ECG report
  names: ["qt(?: interval)?|intervalo qt|qt间期"]
  unitless: { ms: [200, 750], s: [0.2, 0.75] }
  examples: { QT interval of 330 msec: 330, QT/QTc 400/452: 400, QT 0.44 s: 440 }
  nearMisses: [QTc 480, corrected QT interval 480 ms]

- id: qtc
  quantity: qtc
  source: The wording of an ECG report
  names: ["qtc[fb]?(?: interval|间期)?|corrected qt(?: interval)?|qt corregido"]
  unitless: { ms: [250, 750] }
  examples: { QTcF 492: 492, QT/QTc 400/452 ms: 452 }
  nearMisses: [hold for QTc > 500]

- id: white-cells
  quantity: whiteCells
  source: The wording of a blood count
  names: ["wbcs?|wcc|tlc|white(?:[ -]blood)?[ -](?:cells?|count)|white blood|leu[ck]ocyt(?:es?|osis)|leu[ck]openia|leucocitos|leucos|白细胞"]
  unitless: { 10⁹/L: [0, 499], /µL: [100, 900000] }
  inFluids: true
  examples: { "WBC 4.2 × 109/L": 4.2, "white blood cell (WBC) count, 12,300/mm3": 12.3, WCC 0.8: 0.8, leucocitos 1.200/mm3: 1.2, WBC 6.1 K/uL: 6.1 }
  nearMisses: [WBC 300, "CSF analysis showed protein 80 mg/dL, WBC 12", WBC 10/hpf]

- id: neutrophils
  quantity: neutrophils
  source: The wording of a blood count
  names: ["anc|absolute neutrophils?|neutrophils?,? (?:count|abs(?:olute)?)|neut#|ran|中性粒细胞(?:绝对值|计数)"]
  notWritten: "[Rr]an"
  unitless: { 10⁹/L: [0, 60], /µL: [10, 100000] }
  examples: { ANC 0.3: 0.3, ANC 400: 0.4, "ANC 1,200": 1.2, ANC <500: 0.49, ANC 0: 0, "nadir ANC 0.3 last cycle, today 2.1": 2.1 }
  nearMisses: [ANC 20, hold if ANC < 1.0, delay until ANC is 1.5, ran 5 km, the trial required ANC 1.5]

- id: neutrophils-or-share
  quantity: neutrophils
  source: The wording of a blood count. A bare number from 10 to 100 may be a share
  names: ["neutrophils?|neuts?|neutros?|neu|neutropeni[ac]|pmns?|polys|granulocytes?|neutrofilos|中性粒(?:细胞)?"]
  alone: ["(?<=\\d00) neutrofilos"]
  unitless: { 10⁹/L: [0, 9.99], /µL: [100, 100000] }
  examples: { neuts 0.4: 0.4, neutrophils 0.6 x10^9/L: 0.6, 300 neutrófilos: 0.3, 中性粒细胞0.4×10^9/L: 0.4 }
  nearMisses: [neutrophils 65, neutrophils 8%, neutropenia 3 weeks ago]

- id: neutrophil-share
  quantity: neutrophilShare
  source: The wording of a blood count
  names: ["neutrophils?(?: count)?|neuts?|neu|pmns?|polys|segs|segmented(?: neutrophils)?|neutrofilos|中性粒(?:细胞)?(?:百分比|比例)?"]
  alone: [" ?% (?:segmented )?(?:neutrophils|neuts|neutrofilos|segs|pmns?|polys)"]
  inFluids: true
  examples: { WBC 2.0 with 20% neutrophils: 20, "neutrophils, 81.5%": 81.5, "20% segs, 5% bands": 20 }

- id: band-share
  quantity: bandShare
  source: The wording of a blood count
  names: ["bands?(?: forms| neutrophils)?|cayados|杆状核"]
  alone: [" ?% (?:bands?|cayados)"]
  examples: { "20% segs, 5% bands": 5, "segs 20% bands 5%": 5 }

- id: haemoglobin
  quantity: haemoglobin
  source: The wording of a blood count
  names: ["ha?emoglobina?|hg?b|血红蛋白"]
  slip: mg/dL
  unitless: { g/dL: [2, 22], g/L: [30, 220] }
  examples: { Hb 9.1: 9.1, Hb 91: 9.1, 血红蛋白85g/L: 8.5 }
  nearMisses: [transfuse for Hb < 7]

- id: haematocrit
  quantity: haematocrit
  source: The wording of a blood count
  names: ["ha?ematocrito?|hct|hto|pcv|红细胞压积"]
  unitless: { "%": [10, 70], L/L: [0.1, 0.7] }
  examples: { Hct 28%: 28, haematocrit 0.31: 31 }

- id: platelets
  quantity: platelets
  source: The wording of a blood count
  names: ["platelets?|plts?|thrombocyt(?:es?|openia|osis)|plaquetas|血小板"]
  unitless: { 10⁹/L: [1, 2000], /µL: [3000, 3000000] }
  examples: { plt 45k: 45, "platelets 410,000": 410, plaquetas 150.000/mm3: 150, plt 88: 88 }
  nearMisses: [platelets 2 units]

- id: creatinine
  quantity: creatinine
  source: The wording of a chemistry panel. CR is also a complete remission
  names: ["creatinin[ea]?|creat|crea?|s?cr|肌酐"]
  notWritten: "CR ?\\d(?![.,]?\\d| ?mg)|CR (?:after|on|by|with|since|for|and)"
  unitless: { mg/dL: [0.2, 15], µmol/L: [30, 2000] }
  examples:
    { Cr doubled to 1.4: 1.4, creat 177: 2, "creatinina 1,2 mg/dl": 1.2, 肌酐88.4μmol/L: 1, "Cr 0.9 at baseline, now 2.4": 2.4, BUN/Cr 30/1.6: 1.6 }
  nearMisses: [AML in CR2, creatinine 20, urine creatinine 12 mg/dL, creatinine rose by 0.5, creatinine 1.5 x ULN, BUN/Cr 12]

- id: creatinine-clearance
  quantity: creatinineClearance
  source: Clinic shorthand
  names: ["creatinine clearance|cr ?cl|clcr|ccr(?!\\d)|(?:aclaramiento|depuracion)(?: de creatinina)?|肌酐清除率"]
  unitless: { mL/min: [3, 250] }
  examples: { CrCl by Cockcroft-Gault is 42: 42, creatinine clearance of 55 mL/min: 55, CrCl <30: 29.99 }

- id: egfr
  quantity: egfr
  source: The wording of a chemistry panel. EGFR is also a gene
  names: ["e?gfr|glomerular filtration rate|filtrado glomerular|tfge?|fge?|肾小球滤过率"]
  notWritten: "EGFR(?![ :=]{1,3}[\\d.]{1,5} ?m[lL])"
  unitless: { mL/min/1.73 m²: [3, 180] }
  examples: { eGFR 38: 38, GFR of 52 mL/min/1.73m2: 52, EGFR 45 mL/min: 45 }
  nearMisses: [EGFR 19, egfr 19 del, egfr 21 L858R]

- id: urea-nitrogen
  quantity: ureaNitrogen
  source: The wording of a chemistry panel
  names: ["bun|urea nitrogen|nitrogeno ureico|尿素氮"]
  unitless: { mg/dL: [3, 250] }
  examples: { BUN 34: 34, blood urea nitrogen (BUN) 10 mmol/L: 28.01 }

- id: urea
  quantity: ureaNitrogen
  source: Urea is 28 parts nitrogen in 60 by mass. A bare number over 15 may be in either unit
  names: ["urea|尿素"]
  massFactor: 0.4665
  unitless: { mmol/L: [1, 15] }
  examples: { urea 8: 22.41, urea 60 mg/dL: 27.99 }
  nearMisses: [urea 40]

- id: sodium
  quantity: sodium
  source: The wording of a chemistry panel
  names: ["sodium|na\\+?|hyponatra?emi[ac]|sodio|钠"]
  unitless: { mmol/L: [100, 180] }
  examples: { Na+ 128: 128, Na 138 K 4.1: 138 }
  nearMisses: [urine sodium 110 mmol/L]

- id: potassium
  quantity: potassium
  source: The wording of a chemistry panel
  names: ["potassium|(?<!\\d)k\\+?(?! ?/ ?[uμmc]|\\d(?![.,]\\d))|hy(?:per|po)kala?emi[ac]|potasio|钾"]
  unitless: { mmol/L: [1.5, 10] }
  examples: { K 6.4: 6.4, Na 138 K 4.1: 4.1, 血钾6.2mmol/L: 6.2 }
  nearMisses: [potassium 10 mEq daily, vitamin K 5]

- id: calcium
  quantity: calcium
  source: The wording of a chemistry panel. A bare number under 2 may be ionised
  names: ["(?:calcium|ca(?:2\\+|\\+\\+)?)(?![a-z]| [\\d.]{1,5}(?: m\\w{1,3}/d?l)? \\(?(?:corrected|adjusted)(?![a-z :]{1,16}\\d))|hy(?:per|po)calca?emi[ac]|calcio|calcemia|钙"]
  unitless: { mg/dL: [5.5, 22], mmol/L: [1.7, 5] }
  examples: { Ca 14.2: 14.2, calcium 3.5: 14.03, 血钙3.0mmol/L: 12.02 }
  nearMisses: [calcium 500 mg daily, calcium gluconate 2 g, corrected calcium 12, Ca 12.1 corrected, ionised calcium 1.9 mmol/L]

- id: corrected-calcium
  quantity: correctedCalcium
  source: The wording of a chemistry panel
  names:
    - '(?:corr(?:ected)?\.?|adj(?:usted)?\.?) (?:serum |total )?ca(?:lcium)?|cca|ca(?:lcium)?[, (]{1,2}(?:corr(?:ected)?|adj(?:usted)?)(?: for albumin)?\)?|calcio corregido|校正血?钙'
    - 'ca(?:lcium|2\+|\+\+)?(?= [\d.]{1,5}(?: m\w{1,3}/d?l)? \(?(?:corrected|adjusted)(?![a-z :]{1,16}\d))|(?<=ca(?:lcium)? [\d.]{1,5}(?: m\w{1,3}/d?l)?[ ,(]{1,2})correct(?:ed|s)'
  unitless: { mg/dL: [5.5, 22], mmol/L: [1.5, 5] }
  examples: { corrected Ca 14.6: 14.6, adjusted calcium 3.5 mmol/L: 14.03, calcium corrected for albumin 14.1: 14.1, Ca 12.1 corrected: 12.1, Ca2+ 3.6 corrected: 14.43, Ca 12.1 (corrected 13.4): 13.4 }

- id: ionised-calcium
  quantity: ionisedCalcium
  source: The wording of a chemistry panel
  names: ["(?:ioni[sz]ed|free) (?:serum )?ca(?:lcium)?|ical?|calcium[, (]{1,2}ioni[sz]ed\\)?|calcio ionico|离子钙|游离钙"]
  unitless: { mmol/L: [0.5, 2.6], mg/dL: [3.5, 11] }
  examples: { iCa 1.8: 1.8, ionized calcium 6.0 mg/dL: 1.5 }

- id: phosphate
  quantity: phosphate
  source: The wording of a chemistry panel. A bare number from 1.5 to 4.5 may be in either unit
  names: ["phosph(?:ate|orus|orous)|phos|po4|p(?= \\d\\d?[.,]\\d)|hyperphosphata?emia|fosf(?:oro|ato)|磷"]
  unitless: { mg/dL: [4.5, 25] }
  examples: { phos 7.2: 7.2, phosphate 2.1 mmol/L: 6.5 }
  nearMisses: [phosphate 2.1]

- id: uric-acid
  quantity: uricAcid
  source: The wording of a chemistry panel
  names: ["uric(?: acid)?|urate|ua|hyperurica?emia|acido urico|尿酸"]
  unitless: { mg/dL: [2, 40], µmol/L: [100, 2500], mmol/L: [0.1, 0.99] }
  examples: { uric acid 12.4: 12.4, urate 595: 10, 尿酸595μmol/L: 10 }

- id: glucose
  quantity: glucose
  source: The wording of a chemistry panel
  names: ["glucose|gluc?|blood sugar|bg|glucosa|glucemia|血糖"]
  unitless: { mg/dL: [50, 2000], mmol/L: [2, 19] }
  inFluids: true
  examples: { glucose 260: 260, blood sugar 15 mmol/L: 270.24 }
  nearMisses: [glucose 5%, glucose 30]

- id: albumin
  quantity: albumin
  source: The wording of a chemistry panel
  names: ["albumina?|alb|hypoalbumina?emia|白蛋白"]
  slip: mg/dL
  unitless: { g/dL: [1, 6], g/L: [10, 60] }
  inFluids: true
  examples: { alb 2.8: 2.8, albumin 28: 2.8, albumin 3.1 mg/dL: 3.1 }
  nearMisses: [albumin 25 g IV, "ascitic fluid: protein 2 g/dL, albumin 1.1 g/dL"]

- id: bilirubin
  quantity: bilirubin
  source: The wording of a chemistry panel. A bare whole number from 4 to 40 may be in either unit
  names: ["(?:total |t[ .-]{0,2})?bili?(?:rubin)?|hyperbilirubina?emia|bilirrubina|bt|胆红素"]
  unitless: { mg/dL: [0.1, 40], µmol/L: [4, 1000] }
  examples: { T bili 2.7: 2.7, bilirubin 85: 4.97, 总胆红素34.2μmol/L: 2, bili 6.4: 6.4 }
  nearMisses: [bilirubin 18, bilirubin 3x ULN]

- id: ast
  quantity: ast
  source: The wording of a chemistry panel
  names: ["ast|s?got|aspartate (?:amino ?transferase|transaminase)|谷草转氨酶"]
  notWritten: "[Gg]ot"
  unitless: { U/L: [5, 20000] }
  examples: { AST/ALT 120/95: 120, "AST and ALT were 120 and 95 U/L, respectively": 120 }
  nearMisses: [she got 12]

- id: alt
  quantity: alt
  source: The wording of a chemistry panel
  names: ["alt|s?gpt|alanine (?:amino ?transferase|transaminase)|谷丙转氨酶"]
  unitless: { U/L: [5, 20000] }
  examples: { AST/ALT 120/95: 95 }
  nearMisses: [ALT 5 times the upper limit]

- id: inr
  quantity: inr
  source: The wording of a clotting screen
  names: ["inr|international normali[sz]ed ratio|国际标准化比值"]
  unitless: { "": [0.7, 20] }
  examples: { INR 2.6: 2.6, "international normalized ratio (INR), 1.73": 1.73 }
  nearMisses: [target INR 2.5, INR 2-3, PT/INR 14.2/1.2]

- id: ph
  quantity: ph
  source: The wording of a blood gas
  names: [ph]
  unitless: { "": [6.6, 7.8] }
  inFluids: true
  examples: { pH 7.31: 7.31 }
  nearMisses: [urine pH 7.0]

- id: oxygen-pressure
  quantity: oxygenPressure
  source: The wording of a blood gas
  names: ["pa?[o0]2|partial pressure of (?:arterial )?oxygen|oxygen partial pressure|氧分压"]
  unitless: { mmHg: [35, 600], kPa: [3, 20] }
  examples: { PaO2 58 mmHg: 58, pO2 8 kPa: 60 }
  nearMisses: [PaO2/FiO2 180]

- id: c-reactive-protein
  quantity: cReactiveProtein
  source: The wording of a chemistry panel. A bare number under 60 may be in either unit
  names: ["crp|c[ -]reactive protein|proteina c reactiva|c-?反应蛋白"]
  unitless: { mg/L: [60, 700] }
  examples: { CRP 180: 180, CRP 12 mg/dL: 120 }
  nearMisses: [CRP 12]

- id: procalcitonin
  quantity: procalcitonin
  source: The wording of a chemistry panel
  names: ["procalcitonina?|pct|降钙素原"]
  unitless: { ng/mL: [0, 500] }
  examples: { PCT 2.4: 2.4 }

- id: target-auc
  quantity: targetAuc
  source: The wording of a carboplatin order
  names: ["(?:target )?auc"]
  unitless: { mg/mL·min: [1.5, 7.5] }
  examples: { carboplatin AUC5: 5, a target AUC of 6: 6, carboplatin AUC 5 dose?: 5, AUC 5 x 6 cycles: 5, AUC5/paclitaxel: 5 }
  nearMisses: [AUC 0.82, AUC 5-6, AUC 5 or 6]
