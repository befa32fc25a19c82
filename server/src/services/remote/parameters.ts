/** The numbers in a source's `extra_parameters`. */
import { MAX_WAIT_MS } from '../../host/http';
import type { Haystack } from '../../project/role';
import { RemoteFailure } from './replies';

export function positiveNumber({ service, parameters }: Haystack, name: string): number | undefined {
  const text = parameters[name]?.trim();
  if (!text) return undefined;
  if (Number(text) > 0) return Number(text);
  throw new RemoteFailure('failed', `${name} in the ${service} config must be a number above 0.`);
}

/** Starts the time limit that all the requests of one search share. Returns a function that gives what is left, in ms. */
export function startTimeLimit(haystack: Haystack): () => number {
  const seconds = positiveNumber(haystack, 'timeout_seconds') ?? Infinity;
  const deadline = performance.now() + Math.min(seconds * 1000, MAX_WAIT_MS);
  return () => Math.max(1, deadline - performance.now());
}
