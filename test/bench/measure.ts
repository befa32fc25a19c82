export interface Row {
  work: string;
  ours: string;
  peer: string;
  ratio: string;
  target: string;
  /** Undefined when the peer is missing. */
  met: boolean | undefined;
}

/** For a cost, such as time or memory: ours must be `target` times smaller. */
export function compared(
  work: string,
  ours: number,
  peer: number | undefined,
  peerName: string,
  target: number,
  format: (value: number) => string,
  better = 'faster',
): Row {
  const row = { work, ours: format(ours), target: `${target}× ${better}` };
  if (peer === undefined) return { ...row, peer: `skipped: no ${peerName}`, ratio: '', met: undefined };
  return {
    ...row,
    peer: `${format(peer)} (${peerName})`,
    ratio: `${(peer / ours).toFixed(1)}× ${better}`,
    met: peer / ours >= target,
  };
}

export function limited(work: string, ours: number, limit: number, format: (value: number) => string): Row {
  return { work, ours: format(ours), peer: '', ratio: '', target: `at most ${format(limit)}`, met: ours <= limit };
}

/** A cost at ten times the input, beside the usual one. */
export function grown(work: string, usual: number, tenfold: number, format: (value: number) => string): Row {
  const ratio = `${(tenfold / usual).toFixed(1)}× as much`;
  return {
    work,
    ours: format(tenfold),
    peer: `${format(usual)} (1×)`,
    ratio,
    target: 'at most 10×',
    met: tenfold <= 10 * usual,
  };
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function seededRandom(seed = 1): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;
export const milliseconds = (ms: number) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
