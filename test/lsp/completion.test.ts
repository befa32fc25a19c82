import { describe, expect, it } from 'vitest';
import { rangeText, SHOP, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

const GRAPH = {
  ...SHOP,
  'kg/a11y-notes.md':
    '# Accessibility\n\nUsable by *all*.\n\nsynonyms:: screen reader, theme token, fallback, tabindex, a1, a2, a3, a4, a5',
};

describe('completion in prose', () => {
  it.each([
    ['Raise a credit no$0', 'Credit Note', '0:8-17'],
    ['a refund s$0', 'refund slip', '0:2-10'],
    ['The invo$0 is late.', 'Invoice', '0:4-8'],
    ['with a screen re$0', 'screen reader', '0:7-16'],
    ['Screen re$0', 'Screen reader', '0:0-9'],
    ['- [ ] invo$0', 'Invoice', '0:6-10'],
    ['- [x] An invo$0', 'Invoice', '0:9-13'],
    ['a rea$0', 'screen reader', '0:2-5'],
    ['an invioce$0', 'Invoice', '0:3-10'],
    ['on acessib$0', 'Accessibility', '0:3-10'],
    ['a screen raeder$0', 'screen reader', '0:2-15'],
    ['**tabi$0**', 'tabindex', '0:2-6'],
    ['本日の請求$0', '請求書', '0:3-5'],
  ])('%j gives %s', async (marked, label, range) => {
    const { items, isIncomplete } = await (await inMemory(GRAPH)).ask('textDocument/completion', marked);
    expect([items[0].label, items[0].textEdit.newText, rangeText(items[0].textEdit.range), isIncomplete]).toEqual([
      label,
      label,
      range,
      true,
    ]);
    const { start, end } = items[0].textEdit.range;
    expect(items[0].filterText.startsWith(marked.slice(start.character, end.character))).toBe(true);
  });

  it('shows the concept and its description', async () => {
    const { items } = await (await inMemory(GRAPH)).ask('textDocument/completion', 'screen re$0');
    expect(items).toMatchObject([{ detail: 'Accessibility', documentation: { value: 'Usable by all.' } }]);
  });

  it('stays quiet', async () => {
    const editor = await inMemory(GRAPH);
    for (const marked of [
      'in$0',
      'the$0',
      'a fallb$0',
      'a bask$0',
      'an invoice$0',
      'invol$0',
      'a11y-no$0',
      'invo$0ice',
      '`invo$0`',
      '```\ninvo$0\n```',
      'https://x.test/invo$0',
      'src/invo$0',
      '---\na: invo$0\n---',
    ]) {
      expect(await editor.complete(marked), marked).toEqual([]);
    }
    expect(await (await inMemory({})).complete('invo$0')).toEqual([]);
  });

  it('works in text, commit messages and comments, but not in strings', async () => {
    const editor = await inMemory(GRAPH);
    expect(await editor.complete('an invo$0', 'a.txt')).toEqual(['an Invoice']);
    expect(await editor.complete('Fix invo$0', '.git/COMMIT_EDITMSG')).toEqual(['Fix Invoice']);
    expect(await editor.complete('f(); // credit no$0', 'a.ts')).toEqual(['f(); // Credit Note']);
    expect(await editor.complete('f("invo$0");', 'a.ts')).toEqual([]);
  });

  it('completes links after [[ and ](', async () => {
    const editor = await inMemory(GRAPH);
    expect(await editor.complete('[[refu$0')).toEqual(['[[credit-note]]']);
    expect(await editor.complete('[[$0]]')).toHaveLength(5);
    expect((await editor.complete('[two bills]($0)'))[0]).toBe('[two bills](../kg/invoice.md)');
    expect(await editor.complete('[x](../kg/inv$0')).toEqual(['[x](../kg/invoice.md)']);
    for (const marked of ['[x](https://inv$0', '![x]($0)', '[x](./img/inv$0', '`[[$0`'])
      expect(await editor.complete(marked), marked).toEqual([]);
  });
});

describe('a phrase that is partly written', () => {
  const INSURANCE = {
    'kg/a.md': '# claim adjuster',
    'kg/b.md': '# Actual Cash Value',
    'kg/c.md': '# policy holder',
    'kg/d.md': '# benefits schedule',
    'kg/e.md': '# child seat cover',
    'kg/f.md': '# loss subrogation',
  };

  it.each([
    ['The claims adj$0', 'The claim adjuster'],
    ['The claims a$0', 'The claim adjuster'],
    ['Claims adj$0', 'Claim adjuster'],
    ['The claim’s adj$0', 'The claim adjuster'],
    ['The claims-adj$0', 'The claim adjuster'],
    ['The claimed adj$0', 'The claim adjuster'],
    ['The claims ajdus$0', 'The claim adjuster'],
    ['All policies hol$0', 'All policy holder'],
    ['The benefit sch$0', 'The benefits schedule'],
    ['The children seats co$0', 'The child seat cover'],
    ['The cla$0 adjuster came.', 'The claim adjuster came.'],
    ['The claim\nadj$0', 'The claim\nadjuster'],
    ['The claims\nadj$0', 'The claim\nadjuster'],
    ['The claims \r\nadj$0', 'The claim \r\nadjuster'],
    ['> The claims\n> adj$0', '> The claim\n> adjuster'],
    ['- The actual\n  cash v$0', '- The Actual\n  Cash Value'],
    ['The cash\nval$0', 'The Actual Cash\nValue'],
    ['The claims\n\nadjuste$0', 'The claims\n\nclaim adjuster'],
    ['- The claims\n- adjuste$0', '- The claims\n- claim adjuster'],
    ['The claims.\nAdjuste$0', 'The claims.\nClaim adjuster'],
    ['// The claims\n// adj$0', '// The claim\n// adjuster', 'a.ts'],
    ['/**\n * The claims\n * adj$0\n */', '/**\n * The claim\n * adjuster\n */', 'a.ts'],
    ['# The claims\n# adj$0', '# The claim\n# adjuster', 'a.py'],
    ['The claims\nadj$0', 'The claim\nadjuster', 'a.rst'],
    ['The claims\nadj$0', 'The claim\nadjuster', 'a.adoc'],
    ['The claims\nadj$0', 'The claim\nadjuster', 'a.txt'],
    ['<p>The claims\n  adj$0</p>', '<p>The claim\n  adjuster</p>', 'a.html'],
  ])('%j becomes %j', async (marked, expected, name = undefined) => {
    expect(await (await inMemory(INSURANCE)).complete(marked, name)).toEqual([expected]);
  });

  it.each([
    ['# tarjeta roja directa', 'Vio dos tarjetas rojas dir$0', 'Vio dos tarjeta roja directa', 'es'],
    ['# страховой случай', 'После страхового слу$0', 'После страховой случай', 'ru'],
  ])('is found in other languages: %s', async (concept, marked, expected, language) => {
    const config = JSON.stringify({ lens: { language } });
    const editor = await inMemory({ 'kg/a.md': concept, '.terraphim/config.json': config });
    expect(await editor.complete(marked)).toEqual([expected]);
  });

  it.each([
    ['Pay in cash', 'nothing'],
    ['Pay in cash ', 'nothing'],
    ['Of some value', 'nothing'],
    ['The claims adjuster', 'nothing'],
    ['Pay in cas', 'quiet'],
    ['The claim', 'quiet'],
    ['The claim ', 'quiet'],
    ['The act', 'quiet'],
    ['The clai', 'opens'],
    ['The claim a', 'opens'],
    ['The cash val', 'opens'],
    ['A subrog', 'opens'],
  ])('%j offers %s', async (typed, expected) => {
    const { items } = await (await inMemory(INSURANCE)).ask('textDocument/completion', `${typed}$0`);
    expect(items.length === 0 ? 'nothing' : (items[0].data ?? 'opens')).toBe(expected);
  });
});

describe('completion in code', () => {
  it.each([
    ['creditNo', 'creditNote', 'a.ts'],
    ['CREDIT_N', 'CREDIT_NOTE', 'a.ts'],
    ['CreditN', 'CreditNote', 'a.ts'],
    ['credit_', 'credit_note', 'a.ts'],
    ['openRefundS', 'openRefundSlip', 'a.ts'],
    ['refu', 'refundSlip', 'a.ts'],
    ['refu', 'refund_slip', 'a.py'],
    ['shopping-c', 'shopping-cart', 'a.css'],
  ])('%s becomes %s in %s', async (typed, name, file) => {
    expect(await (await inMemory(GRAPH)).complete(`x = ${typed}$0;`, file)).toEqual([`x = ${name};`]);
  });

  it('leaves a finished word alone, since Enter would accept', async () => {
    const editor = await startEditor({ 'kg/a.md': '# TypeScript', 'kg/b.md': '# Build Tools\naliases:: tsc config' });
    for (const word of ['build', 'types', 'tsc', 'npm_run_build'])
      expect(await editor.complete(`x = ${word}$0`, 'a.py'), word).toEqual([]);
    expect(await editor.complete('x = tsc_$0', 'a.py')).toEqual(['x = tsc_config']);
  });

  it("offers no topic words, and sorts after the language's own", async () => {
    const editor = await inMemory(GRAPH);
    expect(await editor.complete('screenRe$0', 'a.ts')).toEqual([]);
    const { items } = await editor.ask('textDocument/completion', 'creditNo$0', 'a.ts');
    for (const theirs of ['11', 'zzz', '\uFFFF16']) expect(items[0].sortText > theirs).toBe(true);
  });
});

describe('completion in a concept file', () => {
  it('offers directives, and the names not yet related', async () => {
    const editor = await inMemory(GRAPH);
    expect(await editor.complete('# Invoice\n\nsyn$0', 'kg/invoice.md')).toEqual(['# Invoice\n\nsynonyms:: ']);
    expect(await editor.complete('# Invoice\nrelated:: Credit, cre$0', 'kg/invoice.md')).toEqual([
      '# Invoice\nrelated:: Credit, Credit Note',
    ]);
    expect(await editor.complete('syn$0')).toEqual([]);
  });
});
