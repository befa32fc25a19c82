import { expect, test } from 'vitest';
import { CONTEXTS } from '../support/contexts';
import { assistant } from './support';

test.each(['.', 'billing', 'cargo/kg'])('a path decides what a term means, for a server started in %s', async (cwd) => {
  const { call, client } = await assistant(CONTEXTS, { cwd });
  const meanings = async (path) => (await call('get_concept', { term: 'policy', path })).data.concepts;
  expect(await meanings('billing/new.md')).toMatchObject([
    { description: 'When an invoice falls due.', scope: 'billing' },
  ]);
  expect(await meanings('cargo')).toMatchObject([{ description: 'The insurance of a load.', scope: 'cargo' }]);

  const all = await meanings(undefined);
  expect([all.length, all[0].scope]).toEqual([3, { billing: 'billing', 'cargo/kg': 'cargo' }[cwd]]);
  for (const { uri, description } of all)
    expect((await client.readResource({ uri })).contents[0].text).toContain(description);

  const { findings } = (await call('find_matches', { path: 'cargo/notes.md' })).data;
  const avoided = findings.filter(({ code }) => code === 'avoided-term');
  expect(avoided.map(({ message }) => /.*“(.*?)”/.exec(message)[1])).toEqual(['warranty', 'client']);
});

test("a text with no path is read in the server's working folder, and hears of the others", async () => {
  const { call } = await assistant(CONTEXTS, { cwd: 'billing' });
  const replaced = async (path) =>
    (await call('replace_matches', { text: 'the scheme, the warranty', link_type: 'plain', path })).data;
  expect(await replaced(undefined)).toMatchObject({
    result: expect.stringMatching(/^the policy, the warranty$/i),
    notices: [expect.stringContaining('“cargo”')],
  });
  expect((await replaced('cargo')).result).toMatch(/^the scheme, the policy$/i);
  const suggested = async (path) => (await call('autocomplete_terms', { query: 'consig', path })).data.suggestions;
  expect((await suggested('cargo'))[0].term).toBe('Consignor');
  expect((await suggested(undefined)).map(({ term }) => term)).not.toContain('Consignor');
});

test("one scope's synonym is found beside another's name", async () => {
  const { call } = await assistant({ ...CONTEXTS, 'cargo/kg/waybill.md': '# Waybill\n\nsynonyms:: invoice\n' });
  const { concepts } = (await call('get_concept', { term: 'Invoice' })).data;
  expect(concepts.map(({ name, scope }) => `${name} in ${scope}`)).toEqual(['Invoice in billing', 'Waybill in cargo']);
});

test('a relative path may start at the working folder, and one in doubt says where it was taken', async () => {
  const { call } = await assistant({ ...CONTEXTS, 'billing/d/a.md': 'The scheme.' }, { cwd: 'billing' });
  const { findings } = (await call('find_matches', { path: 'd/a.md' })).data;
  expect(findings).toMatchObject([{ path: 'billing/d/a.md', code: 'avoided-term' }]);
  const at = async (path) => {
    const { concepts, notices = [] } = (await call('get_concept', { term: 'policy', path })).data;
    return [concepts[0].scope, notices.join()];
  };
  expect(await at('d/a.md')).toEqual(['billing', '']);
  expect(await at('../cargo/notes.md')).toEqual(['cargo', '']);
  expect(await at('d/new.md')).toEqual(['billing', expect.stringMatching(/taken as \S*billing\/d\/new\.md/)]);
  expect(await at('new.md')).toEqual([undefined, expect.stringMatching(/does not exist.*meant \S*billing\/new\.md/)]);
  expect(await at('notes.md')).toEqual([undefined, expect.stringContaining('exists from both')]);
});
