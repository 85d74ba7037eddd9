import { type ExamFlags, examine } from "../../evaluation/exams/examine.js";
import { readExam } from "../../evaluation/exams/questions.js";
import { reporting, withOpenHome } from "../shell/open-agent.js";
import type { RunFlags } from "./options.js";
import { finishRun } from "./run.js";

export function exam(file: string, flags: RunFlags & ExamFlags): Promise<void> {
  return finishRun(flags, [file], async (reading) => {
    const questions = await readExam(file, reading);
    return withOpenHome((home) => examine(home, questions, flags, reporting()));
  });
}
