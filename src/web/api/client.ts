import type { Fault } from "./types.js";

export const API = "/api/v1";

/** A status of 0 means that no answer came. */
class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

async function request<Result>(path: string, options: RequestInit): Promise<Result> {
  const response = await fetch(`${API}${path}`, options).catch(() => {
    throw new ApiError(0, "The server cannot be reached. Try again in a moment.");
  });
  if (response.ok) return response.status === 204 ? (undefined as Result) : response.json();
  // A proxy in between may answer with a page of its own.
  const fault: Partial<Fault> | null = await response.json().catch(() => null);
  throw new ApiError(response.status, fault?.error?.message ?? `The server answered ${response.status}.`);
}

/** Reading never puts off the idle sign-out, since the page also reads by itself. */
export function read<Result>(path: string): Promise<Result> {
  return request(path, { headers: { "X-Background": "1" } });
}

export function send<Result = void>(method: string, path: string, body?: object): Promise<Result> {
  if (!body) return request(path, { method });
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  return request(path, { method, headers, body: isFile ? body : JSON.stringify(body) });
}

/** A path whose values stay one segment each: at`/patients/${id}`. */
export function at(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}
