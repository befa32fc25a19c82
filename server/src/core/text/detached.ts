/** Copies a string that will be kept. A slice would hold its whole document in memory for as long as it lives. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
