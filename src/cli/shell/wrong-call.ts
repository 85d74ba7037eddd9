import { CommanderError } from "commander";
import { OncoAgentError } from "../../domain/errors.js";

const HELP_CODES = ["commander.help", "commander.helpDisplayed", "commander.version"];

/** Commander words these from our own definitions alone. */
const SAFE_CODES = [
  "commander.missingArgument",
  "commander.optionMissingArgument",
  "commander.conflictingOption",
  "commander.missingMandatoryOptionValue",
];

const TAKE_TEXT = ["ask", "search", "redact", "check"];

const PROBLEMS: Record<string, string> = {
  "commander.unknownCommand": "There is no such command",
  "commander.unknownOption": "There is no such option",
  "commander.excessArguments": "There are too many arguments",
};

/** `(Did you mean --json?)`, on the last line. Commander closes its quotation of the argument before that. */
const SUGGESTION = /\n\((Did you mean [a-z, -]+\?)\)$/;

/** The option that opens the message, and the choices that close it. The argument stands between them. */
const CHOICES = /^error: option '(--[a-z-]+) .* Allowed choices are ([a-z\d, ]+)\.$/s;

function choiceProblem(message: string): string | undefined {
  const [, option, choices] = CHOICES.exec(message) ?? [];
  return choices && `${option} takes ${choices.replace(/, (?!.*, )/, " or ")}`;
}

export function isHelpShown(error: unknown): error is CommanderError {
  return error instanceof CommanderError && HELP_CODES.includes(error.code);
}

/** Says what is wrong with a call without repeating any of it, since a misplaced argument may name a patient. */
export function wrongCall({ code, message }: CommanderError, command = ""): OncoAgentError {
  const problem = SAFE_CODES.includes(code)
    ? message.replace(/^error: /, "Wrong call: ")
    : (PROBLEMS[code] ?? choiceProblem(message) ?? "The call is wrong");
  const hint =
    code === "commander.unknownOption" && TAKE_TEXT.includes(command)
      ? " Put -- before a case that starts with a dash."
      : "";
  const mend = SUGGESTION.exec(message)?.[1] ?? "For the usage, add --help";
  return new OncoAgentError("invalid_argument", `${problem}.${hint} ${mend}`);
}
