import { describe, expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { listing, martif, ROWS, TERMBASES, tig } from '../support/termbases';
import { workbook } from '../support/workbook';
import { assistant } from './support';

it.each([
  ['terms.csv', 'terms.csv:3'],
  ['terms.tsv', 'terms.tsv:3'],
  ['terms.xlsx', 'terms.xlsx (Terms):3'],
  ['terms.tbx', 'terms.tbx:4'],
  ['shop.glossary.yml', 'shop.glossary.yml:4'],
])('serves a concept of %s', async (name, place) => {
  const { call } = await assistant({ [name]: TERMBASES[name], ...listing(name) });
  expect((await call('get_concept', { term: 'sales slip' })).data.concepts).toMatchObject([
    { name: 'Invoice', description: 'A request for payment.', defined_in: [place] },
  ]);
});

describe('on the command line', () => {
  const project = (name, content) =>
    terminal({ [name]: content, 'a.md': 'Send a chit for the refund.\n', ...listing(name) });

  it.each(['terms.csv', 'terms.xlsx', 'terms.tbx'])(
    'check fixes prose from %s, and leaves that file alone',
    async (name) => {
      const shell = project(name, TERMBASES[name]);
      const before = shell.read(name);
      expect((await shell.spawn(['check'])).stdout).toContain('avoided-term');
      await shell.run(['check', '--fix', '--link']);
      expect(shell.read('a.md')).toMatch(/^Send an invoice for the refund\.\n$/i);
      expect(shell.read(name)).toBe(before);
    },
  );

  it('learn says where a synonym goes', async () => {
    const shell = project('terms.csv', TERMBASES['terms.csv']);
    const { stderr } = await shell.run(['learn', 'synonym', 'docket', 'Invoice', '--yes']);
    expect(stderr).toContain('Lens does not change terms.csv, so this goes in kg/invoice.md');
    expect(shell.read('kg/invoice.md')).toBe('# Invoice\n\naliases:: docket\n');
  });

  it('the hook takes no entry for a rewrite rule', async () => {
    const shell = terminal({
      'terms.csv': 'Term,Synonyms\nbun,npm\n',
      'terms.tbx': martif(`<langSet xml:lang="en">${tig('bun')}${tig('npm')}</langSet>`),
      ...listing('terms.csv', 'terms.tbx'),
    });
    const input = JSON.stringify({ tool_name: 'Bash', tool_input: { command: 'npm install' }, cwd: shell.root });
    const { stdout, stderr } = await shell.spawn(['hook', '--hook-type', 'pre-tool-use'], { input });
    expect(stdout + stderr).not.toMatch(/bun|error/i);
  });

  const bomb = workbook({ Terms: ROWS }, { parts: { 'xl/worksheets/sheet0.xml': new Uint8Array(51 * 2 ** 20) } });
  /** The same, with each size that it states for that part set to 100 bytes. */
  function understated(zip) {
    const [copy, size] = [Buffer.from(zip), Buffer.alloc(4)];
    size.writeUInt32LE(51 * 2 ** 20);
    for (let at = copy.indexOf(size); at >= 0; at = copy.indexOf(size)) copy.writeUInt32LE(100, at);
    return copy;
  }
  const withDoctype = (subset) =>
    martif(`<langSet xml:lang="en">${tig('&b;')}</langSet>`).replace('<martif', `<!DOCTYPE martif [${subset}]><martif`);
  const aliased = `a: &a {terms: [{name: x, definition: ${'x'.repeat(100_000)}}]}\ncontexts: [${'*a,'.repeat(400)}]`;

  it.each([
    ['unknown columns', 'terms.csv', 'foo,bar\n1,2\n', /starts with “foo”, “bar”.*Term, Definition, Synonyms/],
    ['UTF-16', 'terms.tsv', Buffer.from(`\uFEFF${TERMBASES['terms.tsv']}`, 'utf16le'), /save it as UTF-8/],
    [
      'Latin-1',
      'terms.csv',
      Buffer.from('Term,Definition\nCafé,A bar.\n', 'latin1'),
      /line 2 shows; save it as “CSV UTF-8”/,
    ],
    ['too many rows', 'terms.csv', `Term,Definition\n${'a,b\n'.repeat(100_100)}`, /more than 100,000 entries/],
    ['an old workbook', 'terms.xls', 'ÐÏ', /save it again as .xlsx or CSV/],
    ['half a workbook', 'terms.xlsx', TERMBASES['terms.xlsx'].subarray(0, 400), /damaged/],
    ['a zip bomb', 'terms.xlsx', bomb, /unpacks to more than 50 MiB/],
    ['a zip bomb that states false sizes', 'terms.xlsx', understated(bomb), /unpacks to more than 50 MiB/],
    ['nested entities', 'terms.tbx', withDoctype('<!ENTITY a "aa"><!ENTITY b "&a;&a;">'), /declares XML entities/],
    ['an entity for a file', 'terms.tbx', withDoctype('<!ENTITY b SYSTEM "a.md">'), /declares XML entities/],
    ['deep XML', 'terms.tbx', martif('<a>'.repeat(5000)), /nested too deeply/],
    ['other XML', 'terms.xml', '<project/>', /is not TBX/],
    ['other YAML', 'glossary.yml', '- term: a\n', /is not a Contextive glossary/],
    ['repeating aliases', 'a.glossary.yml', aliased, /repeats too much/],
  ])('refuses %s, and names the file and the cause', async (_, name, content, cause) => {
    const { stdout, stderr } = await project(name, content).run(['check']);
    expect(stdout + stderr).toContain(name);
    expect(stdout + stderr).toMatch(cause);
  });
});

it.each([
  ['Acronym,Full name,Description\nSLA,Service level agreement,A promise.', 'A promise.'],
  ['Abbreviation,Long form,Meaning\nSLA,Service level agreement,A promise.', 'A promise.'],
  ['Acronym,Expansion,Description\nSLA,Service level agreement,A promise.', 'A promise.'],
  ['Acronym,Stands for\nSLA,Service level agreement', 'Service level agreement'],
])('the full name in %j is a term too', async (csv, description) => {
  const { call } = await assistant({ ...listing('terms.csv'), 'terms.csv': csv });
  expect((await call('get_concept', { term: 'service level agreement' })).data.concepts).toMatchObject([
    { name: 'SLA', synonyms: ['Service level agreement'], description },
  ]);
});

it('Link is a rule or an address, and the Severity of a table of alerts is no rule', async () => {
  const csv = 'Term,Severity,Link\nOutage,error,never\nBrownout,P2,https://example.com/b\n';
  const { call } = await assistant({ ...listing('terms.csv'), 'terms.csv': csv });
  const card = async (term) => (await call('get_concept', { term })).data.concepts[0];
  const { link, severity } = await card('Outage');
  expect([link, severity, (await card('Brownout')).url]).toEqual(['never', undefined, 'https://example.com/b']);
});
