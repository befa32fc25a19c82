/** The result of `read`, or undefined if it throws. It is for files that are skipped if they cannot be read. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
