/** Each opioid has two entities: "Morphine Dose", as `[30, "mg"]`, and "Morphine Dose Per Day". */
function opioids(entities) {
  const names = Object.keys(entities).flatMap((key) => /^(.+) Dose$/.exec(key)?.[1] ?? []);
  return names
    .map((name) => `${name} ${entities[`${name} Dose`].join(" ")} ${entities[`${name} Dose Per Day`][0]} times a day`)
    .join("; ");
}

export default {
  "Morphine Milligram Equivalents (MME) Calculator": {
    calculator: "morphine-equivalents",
    typed: (entities) => ({ opioids: opioids(entities) }),
  },
};
