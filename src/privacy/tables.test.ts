import { describe } from "vitest";
import { itRedacts } from "../../test/support/redactors.js";

describe("a pasted table", () =>
  itRedacts([
    [
      "Name\tDOB\tDx\nVexley, Orrin\t1961-07-22\tAML\nPell, Tamsin\t1975-01-30",
      "Name\tDOB\tDx\n[NAME]\t[age 63]\tAML\n[NAME 2]\t[age 50]",
    ],
    [
      "| Patient | MRN | Age |\n|---|---|---|\n| Little | 44812 | 93 |\n| n/a | - | 61 |",
      "| Patient | MRN | Age |\n|---|---|---|\n| [NAME] | [ID] | [age 90 or older] |\n| n/a | - | 61 |",
    ],
    [
      'full_name,sex,regimen\n"vexley, orrin",m,FOLFOX\nfit, so treat',
      'full_name,sex,regimen\n"[NAME]",m,FOLFOX\nfit, so treat',
    ],
    ["姓名\t性别\t诊断\n白雪\t女\t乳腺癌", "姓名\t性别\t诊断\n[NAME]\t女\t乳腺癌"],
    "Name\tDose\nZofran\t8 mg",
    "Name\tStage\nosimertinib\tIV",
    "Patient\tAge\tDx\n1\t61\tAML",
  ]));
