#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { exitStatus, faultOf } from "./shell/faults.js";
import { printError } from "./shell/terminal.js";
import { isHelpShown, wrongCall } from "./shell/wrong-call.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has what it wants.
  if (error.code !== "EPIPE") printError(`oncoagent: ${faultOf(error).message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (isHelpShown(error)) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const fault = error instanceof CommanderError ? wrongCall(error, process.argv[2]) : faultOf(error);
    printError(`oncoagent: ${fault.message}`);
    process.exitCode = exitStatus(fault);
  }
}
