/** Runs a real change with its writes held back, so that a preview cannot differ from the change itself. */
let held: Map<string, string> | undefined;

/** During a dry run, the text that each file would have by now. */
export function heldWrites(): Map<string, string> | undefined {
  return held;
}

/** `change` must not be asynchronous, as other work would have its writes held too. */
export function dryRun<T>(change: () => T): { result: T; writes: Map<string, string> } {
  const writes = (held = new Map<string, string>());
  try {
    return { result: change(), writes };
  } finally {
    held = undefined;
  }
}
