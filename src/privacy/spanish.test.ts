import { describe } from "vitest";
import { itRedacts } from "../../test/support/redactors.js";

describe("Spanish", () =>
  itRedacts([
    ["Paciente: Inés del Valle Ñandú. La Sra. Ñandú acude.", "Paciente: [NAME]. La Sra. [NAME] acude."],
    ["Lo valoró la Dra. Seoane ECOG 1 en la consulta", "Lo valoró la Dra. [NAME] ECOG 1 en la consulta"],
    ["Vive en la Calle de los Tilos 27, 3.º B con su hija", "Vive en la [ADDRESS] con su hija"],
    ["Ingresa en el Hospital Virgen del Tilo por fiebre", "Ingresa en el [FACILITY] por fiebre"],
    ["Domicilio: Los Tilos 27, 3.º B. Mujer con melanoma.", "Domicilio: [ADDRESS]. Mujer con melanoma."],
    ["NHC: 4470001", "NHC: [ID]"],
    "Paciente con linfoma de Hodgkin y síndrome de Lynch, en tratamiento con heparina 25000 UI",
  ]));

describe("Spanish prose beside an identifier", () =>
  itRedacts([
    [
      "Vive en Calle Tilos 45, 28014 Madrid. Ingresó el 4 de marzo de 2024 por disnea.",
      "Vive en [ADDRESS], [ADDRESS]. Ingresó el [DATE] por disnea.",
    ],
    ["Paciente de la zona de 31620 Gorraiz. Navarra. Fumadora.", "Paciente de la zona de [ADDRESS]. Fumadora."],
    [
      "la sra. dolores vega refiere dolores óseos y la hija de dolores la trae desde getafe",
      "la sra. [NAME] refiere dolores óseos y la hija de [NAME] la trae desde [ADDRESS]",
    ],
    [
      "PACIENTE DE 70 AÑOS, NATURAL DE AREQUIPA. INGRESA EN HOSPITAL LOS TILOS POR ICTERICIA",
      "PACIENTE DE 70 AÑOS, NATURAL DE [ADDRESS]. INGRESA EN [FACILITY] POR ICTERICIA",
    ],
    ["Nº Hª: 448120", "Nº Hª: [ID]"],
    "PACIENTE PROCEDENTE DE URGENCIAS, CON FIEBRE DESDE ANOCHE. HISTORIA NATURAL DE ENFERMEDAD.",
  ]));
