/** An entity, `[70, "kg"]` or `"Male"`, as a person would type it. */
const typed = (entity) => [entity].flat().join(" ");

/** `fields` gives each of the calculator's fields the name of its entity. */
const from = (calculator, fields) => ({
  calculator,
  typed: (entities) =>
    Object.fromEntries(Object.entries(fields).map(([field, name]) => [field, typed(entities[name])])),
});
const named = (...names) => Object.fromEntries(names.map((name) => [name, name]));

export default {
  "Body Surface Area Calculator": from("bsa", named("weight", "height")),
  "Ideal Body Weight": from("ideal-weight", named("sex", "height")),
  "Adjusted Body Weight": from("adjusted-weight", named("sex", "height", "weight")),
  "Creatinine Clearance (Cockcroft-Gault Equation)": from(
    "cockcroft-gault",
    named("age", "sex", "weight", "height", "creatinine"),
  ),
  "CKD-EPI Equations for Glomerular Filtration Rate": from("ckd-epi", named("age", "sex", "creatinine")),
  "Calcium Correction for Hypoalbuminemia": from("corrected-calcium", { calcium: "Calcium", albumin: "Albumin" }),
  "QTc Fridericia Calculator": from("qtc", { qt: "QT interval", heartRate: "Heart Rate or Pulse" }),
};
