import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { caseCount } from '../support/case-count';
import { SuggestWindow } from '../support/suggest-window';

const OFFERS = {
  none: { kind: 'terms', count: 0, isQuiet: true },
  term: { kind: 'terms', count: 1, isQuiet: false },
  terms: { kind: 'terms', count: 2, isQuiet: false },
  quiet: { kind: 'terms', count: 1, isQuiet: true },
  links: { kind: 'links', count: 2, isQuiet: false },
  name: { kind: 'names', count: 1, isQuiet: false },
};

/** Presses each `key:offer`, lets all messages arrive, and says who opened the list, what it holds and how it is guarded. */
function after(keys, hasQuickSuggestions, window = new SuggestWindow(hasQuickSuggestions)) {
  for (const [key, offer = 'none'] of keys.split(' ').map((step) => step.split(':'))) {
    window.press(key);
    window.settle(OFFERS[offer]);
  }
  const { rows } = window;
  return rows ? `${rows.by}, ${rows.hasOurs ? 'our items' : 'other items'}, ${rows.guard}` : 'closed';
}

describe('the list, one key at a time', () => {
  it.each([
    ['letter', 'closed'],
    ['letter:term', 'us, our items, up'],
    ['letter:terms', 'us, our items, several'],
    ['letter:terms down', 'us, our items, down'],
    ['letter:terms down letter:term', 'us, our items, up'],
    ['letter:quiet', 'closed'],
    ['letter:term letter:quiet', 'us, our items, up'],
    ['letter:term letter:quiet space:quiet letter:term', 'space, our items, up'],
    ['letter:term letter', 'closed'],
    ['letter:term letter letter:term', 'us, our items, up'],
    ['letter:term backspace:term', 'us, our items, up'],
    ['letter:term backspace', 'closed'],
    ['letter:term left:term', 'closed'],
    ['letter:term space', 'closed'],
    ['letter:term space letter:term', 'us, our items, up'],
    ['letter:term enter letter:term', 'us, our items, up'],
    ['letter:term escape letter:term', 'closed'],
    ['bracket letter:term', 'us, our items, up'],
    ['letter:name', 'closed'],
    ['letter:term escape ctrl+space:term', 'writer, our items, down'],
    ['letter:quiet ctrl+space:quiet', 'writer, our items, down'],
    ['letter:term left ctrl+space', 'writer, other items, down'],
    ['ctrl+space:term letter:term backspace:term', 'writer, our items, down'],
    ['letter:term bracket:links letter:links backspace:links', 'editor, our items, several'],
    ['bracket:links', 'editor, our items, several'],
    ['bracket:links down', 'editor, our items, down'],
    ['bracket:links slash letter', 'editor, other items, down'],
    ['bracket:links escape ctrl+space:links', 'writer, our items, down'],
  ])('in Markdown, %s: %s', (keys, expected) => expect(after(keys, false)).toBe(expected));

  it.each([
    ['letter', 'editor, other items, down'],
    ['letter:quiet', 'editor, other items, down'],
    ['letter:term', 'editor, our items, several'],
    ['letter letter:term', 'editor, our items, several'],
    ['letter letter:name', 'editor, our items, several'],
    ['letter escape letter:term', 'editor, our items, several'],
    ['letter:term letter letter', 'editor, other items, down'],
    ['letter:term space letter', 'editor, other items, down'],
    ['letter:term escape ctrl+space:term', 'writer, our items, down'],
  ])('with quick suggestions, %s: %s', (keys, expected) => expect(after(keys, true)).toBe(expected));
});

describe('whatever the order in which keys and messages arrive', () => {
  const key = fc.constantFrom(
    ...'letter letter letter space bracket slash backspace left enter escape ctrl+space down'.split(' '),
  );
  const message = fc.constantFrom(...'extension extension window window server draw timer'.split(' '));
  const messages = fc.array(message, { maxLength: 60, size: 'max' });
  const step = fc.record({ key, offer: fc.constantFrom(...Object.keys(OFFERS)), messages });
  const setUp = fc.tuple(fc.boolean(), fc.boolean());
  const options = {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? caseCount({ sample: 1500, inCi: 10_000 })),
  };

  it('Enter is never left to write a row of ours, and the list works afterwards', () => {
    const property = fc.property(setUp, fc.array(step, { maxLength: 12 }), ([hasQuickSuggestions, hasWords], steps) => {
      const window = new SuggestWindow(hasQuickSuggestions, hasWords);
      for (const { key, offer, messages } of steps) {
        window.press(key);
        for (const message of messages) {
          window.advance(message, OFFERS[offer]);
          if (window.isUnsafe) return false;
        }
      }
      window.settle(OFFERS.none);
      expect(after('enter letter:term', hasQuickSuggestions, window)).toMatch(/our items, (?:up|several)/);
      expect(after('escape ctrl+space:term', hasQuickSuggestions, window)).toBe('writer, our items, down');
    });
    fc.assert(property, options);
  });

  it('the letter that makes a term shows it, though the letters before it had none', () => {
    const property = fc.property(
      setUp,
      fc.array(messages, { maxLength: 3 }),
      ([hasQuickSuggestions, hasWords], pauses) => {
        const window = new SuggestWindow(hasQuickSuggestions, hasWords);
        for (const pause of pauses) {
          window.press('letter');
          for (const message of pause) window.advance(message, OFFERS.none);
        }
        expect(after('letter:term', hasQuickSuggestions, window)).toMatch(/our items, (?:up|several)/);
      },
    );
    fc.assert(property, options);
  });
});
