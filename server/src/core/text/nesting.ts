export const DEEPEST = 200;
const STACKED_MARKERS = new RegExp(`^(?:[ \\t]*(?:>|[-*+?][ \\t]|\\d{1,9}[.)][ \\t])){${DEEPEST}}`, 'm');

/** The end of a message that starts with a file's name. */
export const TOO_DEEP = 'is nested too deeply to be read; flatten it';

/** Call this before parsing YAML. When the YAML parser runs out of stack, it can crash the process. */
export function isDeepYaml(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > DEEPEST) return true;
  }
  return STACKED_MARKERS.test(text);
}

/** A parser throws this when its input is nested too deeply. */
export class TooDeep extends Error {}

export function isTooDeep(error: unknown): boolean {
  return error instanceof TooDeep || (error instanceof RangeError && error.message.includes('call stack'));
}

/** Undefined if the parser gave up, or ran out of stack. */
export function unlessTooDeep<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch (error) {
    if (isTooDeep(error)) return undefined;
    throw error;
  }
}
