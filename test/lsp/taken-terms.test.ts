import { describe, expect, it } from 'vitest';
import { CONFIG, CONTEXTS, listing } from '../support/contexts';
import { SHOP } from '../support/editor';
import { inMemory } from '../support/memory-server';

const FILES = {
  ...SHOP,
  'kg/ssr.md': '# Server-Side Rendering (SSR)\n',
  'kg/front-end.md': '# Front End\n',
  'kg/policies.md': '# Policies\n',
  'kg/vat.md': '# Sales Tax\n',
  'kg/order.md': '# Order\n\nsynonyms:: booking\navoid:: ticket\n',
};

const create = (editor, name, more = {}, place = 'a.md') =>
  editor.request('terraphim/createConcepts', { uri: editor.uri(place), concepts: [{ name }], ...more });
const addSynonym = (editor, id, term, more = {}) =>
  editor.request('terraphim/addSynonym', { uri: editor.uri('a.md'), id, term, ...more });
const rename = (editor, newName) => editor.ask('textDocument/rename', 'an or$0der', undefined, { newName });
const check = (editor, term, use = 'name') =>
  editor.request('terraphim/checkTerm', { uri: editor.uri('a.md'), term, use });

describe('a term that is taken', () => {
  it.each([
    ['INVOICE', 'has “Invoice” already', 'invoice'],
    ['invoices', '“invoices” is a form of it', 'invoice'],
    ['in\u00ADvoice\u200B', 'has “Invoice” already', 'invoice'],
    ['policy', 'has “Policies” already', 'policies'],
    ['credit_notes', 'has “Credit Note” already', 'credit-note'],
    ['frontend', 'has “Front End” already', 'front-end'],
    ['frontends', 'has “Front End” already', 'front-end'],
    ['CreditNote', 'has “Credit Note” already', 'credit-note'],
    ['bill', 'already a synonym of Invoice', 'invoice'],
    ['Refund-Slips', 'is a form of “refund slip”, which is already a synonym of Credit Note', 'credit-note'],
    ['ssr', 'already a synonym of Server-Side Rendering', 'ssr'],
    ['SSRs', 'already a synonym of Server-Side Rendering', 'ssr'],
    ['baskets', 'already avoided in favour of Shopping Cart', 'shopping-cart'],
    ['VAT', 'already the file name of Sales Tax', 'vat'],
  ])('%s is refused by every command, with its owner and its place', async (term, words, stem) => {
    const editor = await inMemory(FILES);
    const place = { uri: editor.uri(`kg/${stem}.md`), line: 0 };
    const objection = { message: expect.stringContaining(words), place };
    const asAlias = { concepts: [{ name: 'Levy', aliases: [term] }] };
    for (const send of [
      () => create(editor, term),
      () => create(editor, '', asAlias),
      () => addSynonym(editor, 'order', term),
      () => rename(editor, term),
    ])
      await expect(send()).rejects.toMatchObject({ message: objection.message, data: objection });
    for (const use of ['name', 'synonym']) expect(await check(editor, term, use)).toMatchObject({ objection });
  });

  it('is also found in a title’s bracket, in unsaved text, and in a second glossary', async () => {
    const editor = await inMemory({ ...FILES, 'glossary.md': '## Lead\n\nA prospect.\n' });
    await expect(create(editor, 'Static Site Render (SSR)')).rejects.toThrow('Server-Side Rendering');
    await expect(create(editor, 'leads')).rejects.toThrow('in glossary.md');
    await editor.open('kg/credit.md', '# Credit\n\nsynonyms:: goodwill\n');
    await expect(create(editor, 'goodwill')).rejects.toThrow('synonym of Credit');
  });

  it('may be one that a word list avoids', async () => {
    const editor = await inMemory({
      ...listing('prh.yml'),
      'prh.yml': 'version: 1\nrules:\n  - expected: allowlist\n    pattern: whitelist\n',
    });
    await expect(create(editor, 'whitelist')).rejects.toMatchObject({
      data: { place: { uri: editor.uri('prh.yml') } },
    });
    expect((await create(editor, 'allowlist')).names).toEqual(['allowlist']);
  });

  it.each([
    ['Rechnung', 'Rechnungen'],
    ['Rechnungen', 'Rechnung'],
    ['offener Posten', 'offenen Posten'],
  ])('follows the glossary’s language: %s and %s', async (listed, typed) => {
    const editor = await inMemory({ [CONFIG]: '{"lens":{"language":"de"}}', 'kg/a1.md': `# ${listed}\n` });
    await expect(create(editor, typed)).rejects.toThrow(`has “${listed}” already`);
  });

  it('is free for the concept that uses it, but not for one that avoids it', async () => {
    const editor = await inMemory(FILES);
    for (const name of ['Orders', 'Booking', 'ORDER']) expect(await rename(editor, name)).toBeTruthy();
    expect(await addSynonym(editor, 'front-end', 'frontend')).toBeTruthy();
    await expect(rename(editor, 'Ticket')).rejects.toThrow('avoided in favour of Order');
  });

  it('is not one that only holds a term, or has the same initials', async () => {
    const editor = await inMemory({ ...FILES, 'kg/a1.md': '# Cost of Goods Sold\n' });
    for (const name of ['Invoice Number', 'Billing', 'Note']) expect(await check(editor, name)).toEqual({});
    expect(await check(editor, 'COGS')).toEqual({ advice: expect.stringContaining('Cost of Goods Sold') });
    expect((await create(editor, 'COGS')).names).toEqual(['COGS']);
  });

  it('leaves the other suggestions to be made', async () => {
    const editor = await inMemory(FILES);
    const concepts = ['bills', 'ledger entry', 'it', 'ledger entries', 'levy'].map((name) => ({ name }));
    await expect(create(editor, '', { concepts })).rejects.toThrow('two concepts for one term');
    const { names, refused } = await create(editor, '', { concepts, skipsRefused: true });
    expect(names).toEqual(['ledger entry', 'levy']);
    expect(refused.map(({ message }) => /“(.+?)”/.exec(message)[1])).toEqual(['bills', 'it', 'ledger entries']);
  });
});

describe('a second sense', () => {
  it('is made when it is meant, or has a bracket', async () => {
    const editor = await inMemory(FILES);
    await expect(create(editor, 'Bill')).rejects.toMatchObject({ data: { mayBeMeant: true } });
    expect((await create(editor, 'Bill', { isMeant: true })).files).toEqual([editor.uri('kg/bill.md')]);
    expect((await create(editor, 'Invoice (customs)')).names).toEqual(['Invoice (customs)']);
    expect(await addSynonym(editor, 'order', 'bill', { isMeant: true })).toBeTruthy();
  });

  it('is not offered where the two would be merged', async () => {
    const editor = await inMemory(FILES);
    await expect(create(editor, 'invoice')).rejects.toMatchObject({ data: { mayBeMeant: false } });
    await expect(create(editor, 'invoice', { isMeant: true })).rejects.toThrow('add a bracket');
  });

  it('needs no word in another context, and one in a narrower context', async () => {
    const editor = await inMemory(CONTEXTS);
    expect((await create(editor, 'Invoice', {}, 'cargo/a.md')).files).toEqual([editor.uri('cargo/kg/invoice.md')]);
    await expect(create(editor, 'Customer', {}, 'billing/a.md')).rejects.toMatchObject({ data: { mayBeMeant: true } });
    const { files } = await create(editor, 'Customer', { isMeant: true }, 'billing/a.md');
    expect(files).toEqual([editor.uri('billing/glossary.md')]);
  });
});

it('a glossary that Lens does not change gives the place to edit by hand', async () => {
  const text = 'contexts:\n  - paths: [billing]\n    terms:\n      - name: Policy\n';
  const editor = await inMemory({ 'a.glossary.yml': text, ...listing('a.glossary.yml') });
  const [{ id }] = await editor.request('terraphim/concepts', {});
  await expect(addSynonym(editor, id, 'rule')).rejects.toMatchObject({
    data: { place: { uri: editor.uri('a.glossary.yml'), line: 3 } },
  });
});
