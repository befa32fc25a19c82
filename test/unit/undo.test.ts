import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keptEdits, withEdits } from '../../client/src/edits/planned-edits';
import { takeBack } from '../../client/src/edits/take-back';
import { planUndo } from '../../client/src/edits/undo-plan';

describe('taking a change back', () => {
  const before = 'A screen reader.\n\nA bill, sent.\n';
  const after = 'A [screen reader](s.md).\n\nA [bill](i.md), sent.\n';

  test.each([
    ['nothing since', after, before, true],
    ['text added above', `Top.\n\n${after}`, `Top.\n\n${before}`, true],
    ['a word changed on the same line', after.replace('sent', 'paid'), before.replace('sent', 'paid'), true],
    ['one link removed by hand', after.replace('[bill](i.md)', 'bill'), before, true],
    ['one end of a link edited', after.replace('s.md', 't.md'), 'A [screen reader](t.md).\n\nA bill, sent.\n', false],
    ['all rewritten', 'Other.', 'Other.', false],
  ])('%s', (_, now, text, isWhole) => expect(takeBack(before, after, now)).toEqual({ text, isWhole }));

  test('a list in JSON stays valid when the user has added to it', () => {
    const list = (...terms) => JSON.stringify({ terms }, null, 2);
    expect(takeBack(list('a'), list('a', 'b'), list('a', 'b', 'c'))).toEqual({
      text: list('a', 'b', 'c'),
      isWhole: false,
    });
  });

  test('a new section stays whole once the user has written in it', () => {
    const now = '## A\n\n## B\n\nMine.\n\n## C\n';
    expect(takeBack('## A\n\n## C\n', '## A\n\n## B\n\nTo do.\n\n## C\n', now).text).toBe(now);
  });

  test('of edits to different paragraphs, ours go and theirs stay', () => {
    const paragraphs = fc.array(
      fc.tuple(fc.constantFrom('bill', 'à la carte', '請求書'), fc.constantFrom('ours', 'theirs', 'none')),
    );
    const property = fc.property(paragraphs, fc.constantFrom('\n', '\r\n'), (all, end) => {
      const edited = { ours: (term) => `[${term}](kg.md)`, theirs: (term) => `my own ${term}` };
      const page = (...who) =>
        all.map(([term, by], at) => `P${at} has ${who.includes(by) ? edited[by](term) : term} here.`).join(end + end);
      expect(takeBack(page(), page('ours'), page('ours', 'theirs'))).toEqual({ text: page('theirs'), isWhole: true });
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('what Undo does to a file', () => {
  const shown = (text) => text.replace('\uFEFF', '').replaceAll('\r\n', '\n');
  const saved = (text) => ({ bytes: Buffer.from(text), text: shown(text), isUnsaved: false });
  const unsaved = (disk, text) => ({ bytes: Buffer.from(disk), text, isUnsaved: true });
  const none = { text: '', isUnsaved: false };
  const odd = '\uFEFFà b c\r\nd\ne';

  test.each([
    [
      'restores every byte',
      saved(odd),
      saved('à [b] c\nd\ne\n'),
      saved('à [b] c\nd\ne\n'),
      { bytes: Buffer.from(odd) },
    ],
    [
      'keeps a later save',
      saved(odd),
      saved(odd.replace('b', '[b]')),
      saved(`${odd.replace('b', '[b]')} f`),
      { bytes: Buffer.from(`${odd} f`) },
    ],
    ['removes a new file', none, saved('# A'), saved('# A'), { bytes: null }],
    ['leaves a new file that is gone', none, saved('# A'), none, {}],
    ['keeps a new file that was written in', none, saved('# A'), saved('# A b'), { isWhole: false }],
    ['keeps a new file with unsaved work', none, saved('# A'), unsaved('# A', '# A b'), { isWhole: false }],
    ['brings back a file that was moved away', saved('a'), none, none, { bytes: Buffer.from('a') }],
    ['keeps another file in its place', saved('a'), none, saved('b'), { isWhole: false }],
    ['does not bring back what the user deleted', saved('a'), saved('[a]'), none, { isWhole: false }],
    ['keeps earlier unsaved work', unsaved('a', 'a b'), unsaved('a', '[a] b'), unsaved('a', '[a] b'), { text: 'a b' }],
    ['keeps it when auto save wrote it', unsaved('a', 'a b'), saved('[a] b'), saved('[a] b'), { text: 'a b' }],
    [
      'keeps later unsaved work',
      saved('a b'),
      saved('[a] b'),
      unsaved('[a] b', '[a] b c'),
      { bytes: Buffer.from('a b'), text: 'a b c' },
    ],
    [
      'finishes what the undo key began',
      saved('a'),
      saved('[a]'),
      unsaved('[a]', 'a'),
      { bytes: Buffer.from('a'), text: 'a' },
    ],
    ['clears an edit that could not be saved', saved('a'), unsaved('a', '[a]'), unsaved('a', '[a]'), { text: 'a' }],
  ])('%s', (_, before, after, now, plan) => expect(planUndo(before, after, now)).toEqual({ isWhole: true, ...plan }));
});

test('only the edits that stayed ticked are counted', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom('cart', 'basket case', 'bas'), fc.boolean()), { maxLength: 30 });
  const property = fc.property(edits, (all) => {
    const before = 'basket '.repeat(all.length);
    const at = (character) => ({ line: 0, character });
    const planned = all.map(([newText], index) => ({
      newText,
      range: { start: at(7 * index), end: at(7 * index + 6) },
    }));
    const ticked = planned.filter((_, index) => all[index][1]);
    expect(keptEdits(before, planned, withEdits(before, ticked))).toEqual(ticked);
  });
  fc.assert(property, { seed: 1 });
});
