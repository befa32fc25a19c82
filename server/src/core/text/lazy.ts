/** Makes a value when it is first asked for. A pattern with Unicode classes is slow enough to make to be worth it. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
