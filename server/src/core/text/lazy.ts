/** Makes a value when it is first asked for. This is worthwhile even for a pattern, if it has Unicode classes. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
