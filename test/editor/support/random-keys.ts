/** The keys of a writer who makes typos, goes back to mend them, pastes, and never presses Tab. */
import fc from 'fast-check';

/** Most leave a list open, since that is when a key can go wrong. */
const WORDS = [
  ...'the screen reader invoice scribble'.split(' '),
  ...'scr scre scree acc acce acessib accessib invioce inv invo invoi magnif'.split(' '),
  ...['screen re', 'screens rea', 'screen mag'],
];

/** Down moves in a list of several terms, so it comes only after a key that closes the list. */
const KEYS = [
  ...['Space', 'Space', ',', '.', '-', 'Enter', 'Enter', 'Enter', 'Shift+Enter', 'Shift+Enter', 'Enter Enter'],
  ...['ArrowLeft ArrowLeft i End Enter', 'ArrowLeft Enter', 'ArrowLeft ArrowRight Enter', 'ArrowUp', 'ArrowUp Enter'],
  ...['Home', 'End', 'Home End Enter', 'Home ArrowDown End', 'PageUp', 'PageDown', 'Control+ArrowLeft Enter'],
  ...['Backspace', 'Backspace Enter', 'Backspace Backspace Shift+Enter', 'Delete Enter', 'Control+Backspace'],
  ...['Control+v', 'Control+v Enter', 'Control+z Enter', 'Control+Enter', 'Alt+Enter', 'Shift+Tab', 'Shift+Home'],
];

/**
 * Each stroke is a word, a pause in milliseconds, and the keys after it. A list opens in the longer pauses. Each word
 * follows `lead` and a space, so that no line is indented into a block of code.
 */
export function randomStrokes(seed: number, count: number, lead: string) {
  const stroke = fc.record({
    word: fc.constantFrom(...WORDS).map((word) => `${lead} ${word}`),
    pause: fc.constantFrom(0, 20, 60, 150, 150, 150),
    keys: fc.constantFrom(...KEYS).map((keys) => keys.split(' ')),
  });
  return fc.sample(stroke, { seed, numRuns: count, unbiased: true });
}
