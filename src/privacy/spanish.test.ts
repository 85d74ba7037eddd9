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
