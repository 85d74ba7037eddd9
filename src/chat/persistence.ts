import { setTimeout as sleep } from "node:timers/promises";
import type { CircuitBreakerPolicy } from "cockatiel";
import { CHECK_SERVER, cancelled, EndpointFault } from "./faults.js";

const MOST_ATTEMPTS = 3;
const FIRST_DELAY_MILLISECONDS = 250;
const FAILED_CALLS_TO_BREAK = 3;
const BROKEN_SECONDS = 30;
/** A mistaken Retry-After must not take an endpoint out of use for the life of the process. */
const LONGEST_RETRY_AFTER_MILLISECONDS = 600_000;

/** Runs one call's attempts. It fails with an `EndpointFault`, or with `cancelled`. */
type Persist = <Result>(
  attempt: (signal: AbortSignal) => Promise<Result>,
  cancel: AbortSignal | undefined,
) => Promise<Result>;

const isDown = (error: unknown): error is EndpointFault => error instanceof EndpointFault && error.kind === "down";

/** The time limit, retries and circuit breaker of one endpoint. */
export function createPersist(timeoutSeconds: number): Persist {
  let breaker: CircuitBreakerPolicy | undefined;
  let lastFault = "";
  /** Retry-After binds every call, not only the one that was told. */
  let notBefore = 0;

  // cockatiel's retry policy sleeps through a signal, so only its back-off is used.
  const retried: Persist = async (attempt, cancel) => {
    const { ExponentialBackoff } = await import("cockatiel");
    const deadline = Date.now() + timeoutSeconds * 1000;
    const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const signal = cancel ? AbortSignal.any([cancel, timeout]) : timeout;
    let backoff = new ExponentialBackoff({ initialDelay: FIRST_DELAY_MILLISECONDS }).next();
    let start = notBefore;
    if (start >= deadline) throw new EndpointFault("unusable", "has asked for a pause", "Try again later");
    for (let attempts = 1; ; attempts++) {
      try {
        if (start > Date.now()) await sleep(start - Date.now(), undefined, { signal });
        return await attempt(signal);
      } catch (error) {
        if (cancel?.aborted) throw cancelled();
        if (timeout.aborted) {
          const mend = "Check the server's load, or raise timeoutSeconds";
          throw new EndpointFault("down", `did not answer within ${timeoutSeconds} s`, mend);
        }
        if (!isDown(error)) throw error;
        const pause = Math.min(error.retryAfterMilliseconds, LONGEST_RETRY_AFTER_MILLISECONDS);
        notBefore = Math.max(notBefore, Date.now() + pause);
        start = Math.max(notBefore, Date.now() + backoff.duration);
        if (attempts === MOST_ATTEMPTS || start >= deadline) throw error;
        backoff = backoff.next(undefined);
      }
    }
  };

  return async (attempt, cancel) => {
    const { CircuitState, ConsecutiveBreaker, circuitBreaker, handleWhen, isBrokenCircuitError } = await import(
      "cockatiel"
    );
    breaker ??= circuitBreaker(handleWhen(isDown), {
      breaker: new ConsecutiveBreaker(FAILED_CALLS_TO_BREAK),
      halfOpenAfter: BROKEN_SECONDS * 1000,
    });
    const broken = () =>
      new EndpointFault(
        "unusable",
        `keeps failing, and is left alone for ${BROKEN_SECONDS} s`,
        lastFault || CHECK_SERVER,
      );
    // Behind the trial call, this one would wait without its own time limit or signal.
    if (breaker.state === CircuitState.HalfOpen) throw broken();
    try {
      return await breaker.execute(() => retried(attempt, cancel));
    } catch (error) {
      if (isDown(error)) lastFault = `It ${error.message.slice(0, -1)}`;
      throw isBrokenCircuitError(error) ? broken() : error;
    }
  };
}
