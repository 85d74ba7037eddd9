export interface Quantity {
  label: string;
  /** What a living patient can have, in the first unit. A value beyond it is a slip, or is in another unit. */
  range: readonly [number, number];
  /** What one of each unit is in the first, which the chart keeps it in. */
  units: Readonly<Record<string, number>>;
}

const COUNT = { "10⁹/L": 1, "/µL": 0.001, "10⁴/µL": 10 };
const SHARE = { "%": 1 };
const RATE = { "/min": 1 };
const PRESSURE = { mmHg: 1, kPa: 7.50062 };
const INTERVAL = { ms: 1, s: 1000 };
const ACTIVITY = { "U/L": 1, "µkat/L": 60 };
const SALT = { "mmol/L": 1, "mEq/L": 1 };
const CALCIUM = { "mg/dL": 1, "mmol/L": 4.008, "mEq/L": 2.004, "mg/L": 0.1 };
const FILTRATION = { "mL/min": 1, "mL/s": 60 };

/** What is measured of a patient. The factors between mass and amount follow from each substance's molar mass. */
export const QUANTITIES = {
  weight: { label: "Weight", range: [1, 400], units: { kg: 1, lb: 0.45359237, st: 6.35029318 } },
  height: { label: "Height", range: [40, 250], units: { cm: 1, m: 100, in: 2.54, ft: 30.48 } },
  bodyMassIndex: { label: "Body mass index", range: [8, 120], units: { "kg/m²": 1 } },
  temperature: { label: "Temperature", range: [24, 45], units: { "°C": 1, "°F": 5 / 9 } },
  heartRate: { label: "Heart rate", range: [20, 300], units: RATE },
  respiratoryRate: { label: "Respiratory rate", range: [4, 90], units: RATE },
  systolic: { label: "Systolic pressure", range: [40, 300], units: PRESSURE },
  diastolic: { label: "Diastolic pressure", range: [15, 200], units: PRESSURE },
  oxygenSaturation: { label: "Oxygen saturation", range: [30, 100], units: SHARE },
  qt: { label: "QT interval", range: [180, 800], units: INTERVAL },
  qtc: { label: "QTc", range: [250, 800], units: INTERVAL },
  whiteCells: { label: "White cells", range: [0, 900], units: COUNT },
  neutrophils: { label: "Neutrophils", range: [0, 200], units: COUNT },
  neutrophilShare: { label: "Neutrophil share", range: [0, 100], units: SHARE },
  bandShare: { label: "Band share", range: [0, 100], units: SHARE },
  haemoglobin: { label: "Haemoglobin", range: [1.5, 25], units: { "g/dL": 1, "g/L": 0.1, "mmol/L": 1.611 } },
  haematocrit: { label: "Haematocrit", range: [5, 80], units: { "%": 1, "L/L": 100 } },
  platelets: { label: "Platelets", range: [0, 4000], units: COUNT },
  creatinine: {
    label: "Creatinine",
    range: [0.1, 30],
    units: { "mg/dL": 1, "µmol/L": 1 / 88.4, "mmol/L": 1000 / 88.4, "mg/L": 0.1 },
  },
  creatinineClearance: { label: "Creatinine clearance", range: [1, 300], units: FILTRATION },
  egfr: { label: "eGFR", range: [1, 200], units: { "mL/min/1.73 m²": 1, ...FILTRATION } },
  ureaNitrogen: { label: "Urea nitrogen", range: [1, 350], units: { "mg/dL": 1, "mmol/L": 2.801, "g/L": 100 } },
  sodium: { label: "Sodium", range: [95, 200], units: SALT },
  potassium: { label: "Potassium", range: [1, 11], units: SALT },
  calcium: { label: "Calcium", range: [3, 25], units: CALCIUM },
  correctedCalcium: { label: "Corrected calcium", range: [3, 25], units: CALCIUM },
  ionisedCalcium: {
    label: "Ionised calcium",
    range: [0.3, 3.5],
    units: { "mmol/L": 1, "mg/dL": 1 / 4.008, "mEq/L": 0.5 },
  },
  phosphate: { label: "Phosphate", range: [0.3, 30], units: { "mg/dL": 1, "mmol/L": 3.097, "mg/L": 0.1 } },
  uricAcid: {
    label: "Uric acid",
    range: [0.1, 60],
    units: { "mg/dL": 1, "µmol/L": 1 / 59.48, "mmol/L": 1000 / 59.48, "mg/L": 0.1 },
  },
  glucose: { label: "Glucose", range: [10, 2500], units: { "mg/dL": 1, "mmol/L": 18.016, "g/L": 100 } },
  albumin: { label: "Albumin", range: [0.5, 7], units: { "g/dL": 1, "g/L": 0.1 } },
  bilirubin: { label: "Bilirubin", range: [0.05, 70], units: { "mg/dL": 1, "µmol/L": 1 / 17.1, "mg/L": 0.1 } },
  ast: { label: "AST", range: [1, 30_000], units: ACTIVITY },
  alt: { label: "ALT", range: [1, 30_000], units: ACTIVITY },
  inr: { label: "INR", range: [0.5, 20], units: { "": 1 } },
  ph: { label: "Arterial pH", range: [6.5, 7.9], units: { "": 1 } },
  oxygenPressure: { label: "PaO₂", range: [15, 700], units: PRESSURE },
  cReactiveProtein: { label: "C-reactive protein", range: [0, 800], units: { "mg/L": 1, "mg/dL": 10 } },
  procalcitonin: { label: "Procalcitonin", range: [0, 1000], units: { "ng/mL": 1 } },
  targetAuc: { label: "Target AUC", range: [1, 8], units: { "mg/mL·min": 1 } },
} as const satisfies Record<string, Quantity>;

/** A fever, in °C (NICE CG151). `emergencies.yaml` and the patient's guide state the same. */
export const FEVER = 38;

export type QuantityName = keyof typeof QUANTITIES;

/** The unit that the chart keeps a quantity in. */
export function unitOf({ units }: Quantity): string {
  return Object.keys(units)[0] ?? "";
}

export function isInRange(value: number, [least, most]: Quantity["range"]): boolean {
  return value >= least && value <= most;
}
