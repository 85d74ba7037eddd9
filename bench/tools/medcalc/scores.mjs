const UNITS = { "degrees c": "°C", "degrees f": "°F", "beats per": "", "breaths p": "" };

/** An entity as a person would type it. One that is left out stays unknown, and gives no points. */
function typed(entity) {
  if (!Array.isArray(entity)) return String(entity ?? "");
  const [number, unit] = entity;
  return `${number} ${UNITS[unit.slice(0, 9)] ?? unit}`;
}

const anyOf =
  (...names) =>
  (entities) =>
    names.some((name) => entities[name]);

/** `choices` gives a field's choice for each value that the benchmark words differently. */
const oneOf = (name, choices) => (entities) => choices[entities[name]] ?? entities[name];

/** `fields` gives each of the calculator's fields the name of its entity, or a function of them all. */
const from = (calculator, fields) => ({
  calculator,
  typed: (entities) =>
    Object.fromEntries(
      Object.entries(fields).map(([field, of]) => [field, typed(typeof of === "string" ? entities[of] : of(entities))]),
    ),
});

const heartFailure = "Congestive Heart Faliure";
const TIA = "Transient Ischemic Attacks History";
const pneumonia = {
  age: "age",
  ureaNitrogen: "Blood Urea Nitrogen (BUN)",
  respiratoryRate: "respiratory rate",
  systolic: "Systolic Blood Pressure",
};

export default {
  "Child-Pugh Score for Cirrhosis Mortality": from("child-pugh", {
    bilirubin: "Bilirubin",
    albumin: "Albumin",
    inr: "international normalized ratio",
    ascites: oneOf("Ascites", { absent: "none", slight: "mild" }),
    encephalopathy: oneOf("Encephalopathy", { "Grade 0": "none", "No Encephalopathy": "none" }),
  }),
  "CHA2DS2-VASc Score for Atrial Fibrillation Stroke Risk": from("cha2ds2-vasc", {
    age: "age",
    sex: "sex",
    heartFailure,
    hypertension: "Hypertension history",
    diabetes: "Diabetes history",
    stroke: anyOf("Stroke", TIA, "Thromboembolism history"),
    vascularDisease: "Vascular disease history",
  }),
  "Charlson Comorbidity Index (CCI)": from("charlson", {
    age: "age",
    myocardialInfarction: "Myocardial infarction",
    heartFailure,
    peripheralVascularDisease: "Peripheral vascular disease",
    stroke: anyOf("Cerebrovascular Accident", TIA),
    dementia: "Dementia",
    lungDisease: "Chronic Obstructive Pulmonary Disease",
    connectiveTissueDisease: "Connective tissue disease",
    pepticUlcer: "Peptic ulcer disease",
    liverDisease: oneOf("Liver disease severity", { Severe: "moderate", "Moderate to Severe": "moderate" }),
    diabetes: oneOf("Diabetes mellitus criteria for CCI rule", {
      "None or Diet-controlled": "none",
      "None or diet-controlled": "none",
      "End-organ damage": "with organ damage",
    }),
    hemiplegia: "Hemiplegia",
    kidneyDisease: anyOf("Moderate to severe Chronic Kidney Disease"),
    solidTumour: oneOf("Solid tumor", { false: "none", true: "localised", Localized: "localised" }),
    leukaemia: "Leukemia",
    lymphoma: "Lymphoma",
    aids: "AIDS",
  }),
  "CURB-65 Score for Pneumonia Severity": from("curb-65", {
    ...pneumonia,
    confusion: "Confusion",
    diastolic: "Diastolic Blood Pressure",
  }),
  "PSI Score: Pneumonia Severity Index for CAP": from("psi", {
    ...pneumonia,
    sex: "sex",
    cancer: "Neoplastic disease",
    liverDisease: "Liver disease severity",
    heartFailure,
    stroke: "Cerebrovascular disease history",
    kidneyDisease: "Renal disease",
    confusion: "Altered mental status",
    temperature: "Temperature",
    heartRate: "Heart Rate or Pulse",
    nursingHome: "Nursing home resident",
    ph: "pH",
    sodium: "Sodium",
    glucose: "Glucose",
    haematocrit: "Hematocrit",
    pleuralEffusion: "Pleural effusion on x-ray",
    oxygenPressure: "Partial pressure of oxygen (PaO₂) for Apache II",
  }),
};
