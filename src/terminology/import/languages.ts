/** UMLS's names for languages (LAT), and their ISO 639-1 codes. */
const CODES = new Map(
  `ARA ar,BAQ eu,CHI zh,CZE cs,DAN da,DUT nl,ENG en,EST et,FIN fi,FRE fr,GER de,GRE el,HEB he,HUN hu,ITA it,JPN ja,KOR ko,
   LAV lv,NOR no,POL pl,POR pt,RUS ru,SCR hr,SPA es,SWE sv,TUR tr,UKR uk`
    .split(",")
    .map((pair) => pair.trim().split(" ") as [string, string]),
);

/** "es" for "SPA", "es" or "ES". */
export function languageCode(written: string): string {
  return CODES.get(written) ?? CODES.get(written.toUpperCase()) ?? written.toLowerCase();
}
