import { describe, expect, it } from 'vitest';
import { rangeText, SHOP, textAt } from '../support/editor';
import { inMemory } from '../support/memory-server';

const concept = (name, directives = '') => ({
  [`kg/${name.toLowerCase().replace(/\W+/g, '-')}.md`]: `# ${name}\n\n${directives}\n`,
});
const FILLER = 'f1x, f2x, f3x, f4x, f5x, f6x, f7x, f8x, f9x';

/** Every stretch of a one-line text that answers a hover, as `words=Concept`. */
async function mentions(editor, text, name = undefined) {
  const { params } = await editor.at(text, name);
  const found = new Set();
  for (let character = 0; character < text.length; character++) {
    const hover = await editor.request('textDocument/hover', { ...params, position: { line: 0, character } });
    const names = hover?.contents.value.match(/(?<=\*\*\[).*?(?=\]\()/g);
    if (hover) found.add(`${textAt(text, hover.range)}=${names.join('+')}@${hover.range.start.character}`);
  }
  return [...found].map((mention) => mention.replace(/@\d+$/, ''));
}

describe('finding terms', () => {
  it.each([
    ["the invoice's total", ['invoice=Invoice']],
    ['Send a credit note today.', ['credit note=Credit Note']],
    ['Which bill? This bill; not a billboard.', ['bill=Invoice', 'bill=Invoice']],
    ['Two credit notes from a creditor.', ['credit notes=Credit Note']],
    ['a CREDIT-NOTE, a credit_note', ['CREDIT-NOTE=Credit Note', 'credit_note=Credit Note']],
    ['credit - note', ['credit=Credit']],
    ['<https://shop.test/a#invoice> https://shop.test/bill', []],
    ['⚠️bill and 🚚bill', ['bill=Invoice', 'bill=Invoice']],
  ])('in %j', async (text, expected) => {
    expect(await mentions(await inMemory(), text)).toEqual(expected);
  });

  it('shows one card for a possessive, with the description and synonyms', async () => {
    const hover = await (await inMemory()).ask('textDocument/hover', "the inv$0oice's total");
    expect(rangeText(hover.range)).toBe('0:4-11');
    expect(hover.contents.value.match(/\*\*\[Invoice/g)).toHaveLength(1);
    expect(hover.contents.value).toMatch(/A request for payment\.[^]*bill, 請求書/);
  });

  it('finds terms in a script without spaces, at the cursor only', async () => {
    const editor = await inMemory();
    expect(rangeText((await editor.ask('textDocument/hover', '本日の請$0求書を送る')).range)).toBe('0:3-6');
    expect(await editor.hover('本日の請求書を$0送る')).toBeUndefined();
  });

  it('joins a term across a soft line break, but never across blocks', async () => {
    const editor = await inMemory();
    for (const text of ['a cre$0dit\nnote', '> a cre$0dit\r\n> note'])
      expect(await editor.hover(text)).toContain('Credit Note');
    for (const text of ['a cre$0dit\n\nnote', '- cre$0dit\n- note', '# cre$0dit\nnote', 'a cre$0dit  \nnote']) {
      expect(await editor.hover(text)).not.toContain('Credit Note');
    }
  });

  it('folds case, normal form and plurals, but never shortens a term', async () => {
    const editor = await inMemory({
      ...concept('Goods'),
      ...concept('HTTP'),
      ...concept('TLS'),
      ...concept('Reçu'),
      ...concept('Policy', 'aliases:: bill of lading, index, person'),
      ...concept('Signs', 'aliases:: $state, +page.svelte, C++, --force'),
    });
    expect(await mentions(editor, 'good goods TL HTTPS https HTTPs')).toEqual(['goods=Goods', 'HTTPs=HTTP']);
    expect(await mentions(editor, 'RECU RE\u0043\u0327U')).toEqual(['RE\u0043\u0327U=Reçu']);
    expect(await mentions(editor, 'policies, bills of lading, indices, people')).toHaveLength(4);
    expect(await mentions(editor, 'x$state, +page.svelte, C++17, C + +, force, --force')).toEqual(
      ['$state', '+page.svelte', 'C++', '--force'].map((term) => `${term}=Signs`),
    );
  });

  it('takes an exact form over a folded one, and shows every concept of a shared term', async () => {
    const editor = await inMemory({
      ...concept('Good'),
      ...concept('Goods'),
      ...concept('Web API', 'synonyms:: REST, cache'),
      ...concept('Sleep', 'synonyms:: rest, cache'),
    });
    expect(await mentions(editor, 'goods REST rest cache')).toEqual([
      'goods=Goods',
      'REST=Web API',
      'rest=Sleep',
      'cache=Sleep+Web API',
    ]);
  });

  it('sees names, true synonyms and avoided terms inside identifiers, and no topic words', async () => {
    const editor = await inMemory({
      ...SHOP,
      ...concept('Styling', `aliases:: localStorage\nsynonyms:: flexbox, ${FILLER}`),
    });
    expect(
      await mentions(
        editor,
        'let oldBasketId, basketball, CREDIT_NOTE_ID, myLocalStorage, flexbox, s = "bill";',
        'a.ts',
      ),
    ).toEqual(['Basket=Shopping Cart', 'CREDIT_NOTE=Credit Note', 'LocalStorage=Styling']);
    expect(await editor.actions('let old$0Invoice;', 'a.ts')).toEqual({});
    expect(await editor.hover('run(); // uses flex$0box', 'a.ts')).toContain('Styling');
  });

  it('keeps the text of a concept file as text in a hover', async () => {
    const editor = await inMemory({
      'kg/x.md':
        '# Widget\n\nSee ![p](https://x.test/p.png) <img src=x> [run](command:evil) `<b>`.\n\nsynonyms:: a]b(c)\n',
    });
    const hover = await editor.hover('a wid$0get');
    expect(hover).toContain('run `<b>`.');
    expect(hover).toContain('a\\]b(c)');
    expect(hover).not.toMatch(/x\.test|command:|<img/);
  });
});

describe('the strength of a mention', () => {
  const GRAPH = {
    ...concept('Lead'),
    ...concept('Order'),
    ...concept('Invoice', 'synonyms:: bill'),
    ...concept('Helpdesk', 'synonyms:: IT'),
    ...concept('Web API', 'synonyms:: REST'),
    ...concept('Styling', `synonyms:: fallback, template, inline, flex, --, as, it, flexbox, box model, ${FILLER}`),
    ...concept('Typing', `synonyms:: Parameters, Pick, Svelte, Vite, ${FILLER}`),
  };

  it('is clear for names, true synonyms, phrases, jargon and own capitals', async () => {
    const editor = await inMemory(GRAPH);
    for (const text of [
      'a new lead',
      'Orders ship daily.',
      'add it to the bill',
      'attach to invoice',
      'ask IT',
      'a REST call',
      'use flexbox',
      'the box model',
      'built with Svelte',
      'Vite is fast',
    ]) {
      expect(await editor.diagnostics(text, 'unlinked-term'), text).toHaveLength(1);
    }
  });

  it('is faint for topic words, verbs, idioms, lower-case twins and pieces: they answer only when asked', async () => {
    const editor = await inMemory(GRAPH);
    for (const text of [
      'a fall$0back error page',
      'the page temp$0late',
      'an in$0line function',
      'Para$0meters are decoded.',
      'Done. Pi$0ck one.',
      '## Working With Para$0meters',
      '9. Reading Your Para$0meters Twice',
      'this can le$0ad to loss',
      'which le$0ads to loss',
      'in or$0der to pay',
      'we also bi$0ll monthly',
      'Bi$0ll the customer.',
      'how to inv$0oice',
      'the re$0st',
      'see vi$0te.config.js',
      'set flex$0box-basis',
      'call bi$0ll()',
    ]) {
      expect(await editor.diagnostics(text.replace('$0', '')), text).toEqual([]);
      expect(await editor.hover(text), text).toBeDefined();
      expect(Object.keys(await editor.actions(text))[0], text).toMatch(/^Link to/);
    }
  });

  it('is nothing for function words and punctuation, except in a code span', async () => {
    const editor = await inMemory(GRAPH);
    expect(await mentions(editor, 'It is as it was -- its own')).toEqual([]);
    expect(await editor.hover('the `i$0t` function')).toContain('Styling');
  });

  it('is nothing for a term in ignoreTerms, or inside an ignored phrase', async () => {
    const editor = await inMemory({
      ...SHOP,
      '.terraphim/config.json': '{ "lens": { "ignoreTerms": ["Bill", "credit card"] } }',
    });
    expect(await mentions(editor, 'bills, a credit card, credit')).toEqual(['credit=Credit']);
  });
});
