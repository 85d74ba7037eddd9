import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";

/**
 * With any of these set, LangChain posts the state to a cloud service, or prints it. It reads them at each step and
 * has no setting that overrules them all.
 */
const TRACING_VARIABLE = /^LANG(?:SMITH|CHAIN)_(?:TRACING|VERBOSE)/;

/**
 * Runs a graph where no tracer sees it. Called from inside another program's LangChain run, it would otherwise
 * inherit that run's tracers and checkpointer.
 */
export function untraced<Result>(run: () => Promise<Result>): Promise<Result> {
  for (const name of Object.keys(process.env)) {
    if (TRACING_VARIABLE.test(name)) delete process.env[name];
  }
  return AsyncLocalStorageProviderSingleton.getInstance().run(undefined, run);
}
