import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/support/programs.mjs';
import { tempFolder } from '../support/server';
import { assistant, role, SHOP, userConfig } from './support';

const THESAURUS = JSON.stringify({
  name: 'T',
  data: { k8s: { id: 1, nterm: 'kubernetes' }, kubernetes: { id: 1, nterm: 'kubernetes' } },
});
const PREVIEW = ['Preview of terms:', '• kubernetes -> kubernetes', '• k8s -> kubernetes'];
const BEGIN = '{"type":"begin","data":{"path":{"text":"a.md"}}}';

/** Each tool, with arguments and the items that it must give. */
const CALLS = [
  [
    'search',
    { query: 'post' },
    [
      '[auto-route] picked role "Default" (score=0, candidates=1); pass role parameter to override',
      'Found 1 documents matching your query.',
      expect.stringMatching(
        /^# Billing\n\nEach invoice is sent by post\.[^]*notes\/billing\.md\n\n\*\*Tags:\*\*\n- Invoice/,
      ),
    ],
  ],
  [
    'get_concept',
    { term: 'Baskets' },
    [
      "Found 1 concepts for 'Baskets' in role 'Default'",
      '# Shopping Cart\n\nWhat a customer means to buy.\n\n- Synonyms: trolley\n- Avoid: basket\n- Related: Invoice\n- Defined in: kg/shopping-cart.md:1',
    ],
  ],
  [
    'check_draft',
    { text: 'Fill the basket.' },
    [
      'The draft does not pass: 1 finding, 1 fixed, 0 left for you to settle.',
      expect.stringMatching(/^text:1:10: warning: .*\[avoided-term\]\n {2}Fixed in the corrected text\.$/),
      'Corrected text:',
      'Fill the Shopping Cart.',
    ],
  ],
  [
    'find_matches',
    { text: '😀 An invoice', return_positions: true },
    ["Found 1 term matches in text for role 'Default'", '• Invoice (pos: 6-13)'],
  ],
  [
    'validate_checklist',
    { text: 'Added tests and docs', checklist: 'code_review' },
    expect.arrayContaining(["Checklist 'code_review' failed: 2/5 items", '✓ tests (covered): Added tests and docs']),
  ],
  [
    'replace_matches',
    { text: 'One chargeback.', link_type: 'WikiLinks' },
    [
      "Replaced 1 term(s) for role 'Default' using WikiLinks format",
      expect.stringMatching(/^One \[\[Refund.*\]\]\.$/i),
    ],
  ],
  [
    'extract_paragraphs_from_automata',
    { text: 'The invoice is late.\n\nMore.' },
    [
      "Extracted 1 paragraphs containing matched terms for role 'Default'",
      'Match 1: Invoice',
      'Paragraph: invoice is late.',
      '---',
    ],
  ],
  [
    'is_all_terms_connected_by_path',
    { text: 'The invoice for a trolley' },
    [
      `Graph Connectivity Result for role 'Default':\n- Connected: true\n- Matched terms count: 2\n- Matched terms: ["Invoice", "Shopping Cart"]`,
      expect.stringContaining('Shopping Cart'),
    ],
  ],
  ['autocomplete_terms', { query: 'trol', limit: 2 }, ['Found 2 suggestions', 'trolley', 'Shopping Cart']],
  [
    'autocomplete_with_snippets',
    { query: 'inv', limit: 1 },
    ['Found 1 suggestions', 'Invoice — A request for payment.'],
  ],
  [
    'fuzzy_autocomplete_search',
    { query: 'inv', limit: 1 },
    ["Found 1 autocomplete suggestions for 'inv'", '• Invoice (score: 1.000)'],
  ],
  [
    'fuzzy_autocomplete_search_jaro_winkler',
    { query: 'Invocie', similarity: 0.9 },
    [
      "Found 1 Jaro-Winkler autocomplete suggestions for 'Invocie'",
      expect.stringMatching(/^• Invoice \(score: 0\.\d{3}\)$/),
    ],
  ],
  [
    'fuzzy_autocomplete_search_levenshtein',
    { query: 'refnd', max_edit_distance: 1 },
    ["Found 1 Levenshtein autocomplete suggestions for 'refnd'", '• Refund (score: 0.400)'],
  ],
  ['build_autocomplete_index', {}, ["Autocomplete index built successfully with 7 terms for role 'Default'"]],
  [
    'terraphim_find_files',
    { query: 'invoice', path: 'src' },
    ["Found 1 files matching 'invoice' (searched 2 files under 'src')", '  105  src/invoice.ts'],
  ],
  [
    'terraphim_grep',
    { query: 'TODO' },
    [
      "Found 1 matches across 1 files (searched 7 files under '.')",
      'src/invoice.ts:1:export const total = 1; // TODO round',
    ],
  ],
  [
    'terraphim_multi_grep',
    { patterns: ['todo', 'post'], constraints: '!notes/', output_mode: 'files' },
    [
      `Found 2 matches across 2 files for patterns ["todo", "post"] (searched 6 files under '.')`,
      'src/invoice.ts',
      'src/misc.ts',
    ],
  ],
  [
    'load_thesaurus',
    { automata_path: 't.json' },
    ["Successfully loaded thesaurus from 't.json' with 2 terms", ...PREVIEW],
  ],
  [
    'load_thesaurus_from_json',
    { json_str: THESAURUS },
    ['Successfully loaded thesaurus from JSON with 2 terms', ...PREVIEW],
  ],
  ['json_decode', { jsonlines: `${BEGIN}\r\n\r\n` }, ['Successfully parsed 1 Logseq messages', `Message 1: ${BEGIN}`]],
  [
    'update_config_tool',
    { config_str: JSON.stringify({ roles: { New: role('kg', 'src') } }) },
    ['Configuration updated successfully'],
  ],
];

test.each(['stdio', 'sse', 'streamable'])("the SDK's client calls every tool over %s", async (over) => {
  const { tools, call, client } = await assistant({ ...SHOP, 't.json': THESAURUS }, { over });
  expect(tools.map(({ name }) => name)).toEqual(CALLS.map(([name]) => name));
  for (const [name, args, items] of CALLS) {
    const { text, data } = await call(name, args);
    expect.soft(text, name).toEqual(items);
    expect(data, name).toBeTypeOf('object');
  }
  expect((await call('build_autocomplete_index')).data.role).toBe('New');
  expect(client.getServerVersion().name).toBe('terraphim-mcp');
  // Zed shows no tools unless they are declared.
  expect(client.getServerCapabilities()).toMatchObject({ tools: {}, resources: {} });
});

test('annotations name the tools that change something or can leave the machine', async () => {
  const { tools } = await assistant();
  const having = (test) => tools.filter(({ annotations }) => test(annotations)).map(({ name }) => name);
  expect(having(({ readOnlyHint }) => !readOnlyHint)).toEqual(['update_config_tool']);
  expect(having(({ openWorldHint }) => openWorldHint)).toEqual(['search', 'load_thesaurus', 'update_config_tool']);
  for (const { inputSchema } of tools)
    for (const property of Object.values(inputSchema.properties)) expect(property).toHaveProperty('description');
});

test('bad arguments get one line, and the server carries on', async () => {
  const { refusal, call, client } = await assistant();
  expect(await refusal('search')).toBe('The argument query is missing.');
  expect(await refusal('search', { query: 'a', limit: 0 })).toMatch(/limit is wrong: .*>=1/);
  expect(await refusal('search', { query: 'a'.repeat(1001) })).toMatch(/query is wrong: .*1000/);
  expect(await refusal('find_matches', { text: 'a', role: 'Nobody' })).toMatch(/no role .Nobody.*Default/);
  expect(await refusal('find_matches')).toMatch(/text is missing/);
  expect(await refusal('find_matches', { path: 'gone.md' })).toMatch(/^gone\.md does not exist/);
  expect(await refusal('replace_matches', { text: 'a', link_type: 'rtf' })).toMatch(/plain, markdown, wiki, html/);
  expect(await refusal('validate_checklist', { text: 'a', checklist: 'x' })).toMatch(/code_review, security/);
  expect(await refusal('fuzzy_autocomplete_search_levenshtein', { query: 'a', max_edit_distance: 50 })).toMatch(/<=4/);
  expect(await refusal('json_decode', { jsonlines: `${BEGIN}\n{` })).toMatch(/^Line 2 /);
  expect(await refusal('load_thesaurus_from_json', { json_str: '{' })).toBe('json_str is not valid JSON.');
  expect(await refusal('update_config_tool', { config_str: '{"roles":' })).toMatch(/^config_str is not valid JSON/);
  expect(await refusal('update_config_tool', { config_str: '{}' })).toMatch(/has no roles/);
  await expect(client.callTool({ name: 'rlm_bash' })).rejects.toMatchObject({ code: -32602 });
  expect((await call('search', { query: 'post', role: null, limit: null })).data.results).toHaveLength(1);
});

test('a term with no description gets a line from a file, and one that is unknown gets near terms', async () => {
  const { call } = await assistant({
    ...SHOP,
    '.terraphim/config.json': JSON.stringify({ roles: { A: role('kg', 'notes') } }),
  });
  expect((await call('autocomplete_with_snippets', { query: 'refu', limit: 1 })).text[1]).toBe(
    'Refund — A refund takes a week.',
  );
  expect((await call('get_concept', { term: 'invocie' })).data).toMatchObject({
    concepts: [],
    near_terms: expect.arrayContaining(['Invoice']),
  });
});

test('concepts and found documents are resources', async () => {
  const many = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`kg/x${n}.md`, `# Item ${n}\n`]));
  const long = `# Long\n\n${'Some filler.\n'.repeat(400)}A walrus.\n`;
  const { client, call, write } = await assistant({
    ...many,
    'kg/c#.md': '# C#\n\nA language.\n',
    'a/b.md': long,
    'a-b.md': 'walrus',
  });
  const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
  const { data, text } = await call('search', { query: 'walrus', role: 'Default' });
  const uriOf = (path) => data.results.find((result) => result.path === path).uri;
  expect(text).toContain('# Long\n\n403: A walrus.\n\nPassages of: a/b.md');
  expect(await read(uriOf('a/b.md'))).toBe(long.trimEnd());
  write({ 'a-b.md': 'A newer walrus' });
  expect(await read(uriOf('a-b.md'))).toContain('A newer walrus');

  const first = await client.listResources();
  const second = await client.listResources({ cursor: first.nextCursor });
  expect([first.resources.length, second.resources.length, second.nextCursor]).toEqual([100, 23, undefined]);
  expect(await read(first.resources.find(({ name }) => name === 'C#').uri)).toContain('A language.');
  for (const uri of ['terraphim://concept/none', 'terraphim://fff_kg_x1_md', 'file:///a/b.md'])
    await expect(read(uri)).rejects.toMatchObject({ code: -32002 });

  const [{ uriTemplate }] = (await client.listResourceTemplates()).resourceTemplates;
  const { completion } = await client.complete({
    ref: { type: 'ref/resource', uri: uriTemplate },
    argument: { name: 'id', value: 'x119' },
  });
  expect(completion.values).toEqual(['x119']);
});

test("a client config that was written for Terraphim AI's server works, with the front-end graph", async () => {
  const project = tempFolder({ 'button.md': 'An accessible Svelte component has a label.\n' });
  const home = tempFolder(
    userConfig({ Default: role(null, '.'), 'Front-End Developer': role(`${ROOT}/templates/frontend/kg`, '.') }),
  );
  const args = ['--profile', 'server', '--config-dir', project, '--agent-data-dir', home];
  const env = { RUST_LOG: 'error', TERRAPHIM_DATA_PATH: '~/.terraphim' };
  const { call } = await assistant({}, { home, args, env });
  const { text, data } = await call('search', { query: 'accessible Svelte component' });
  expect(text[0]).toContain('[auto-route] picked role "Front-End Developer"');
  expect(data.results.map(({ path }) => path)).toEqual(['button.md']);
  const inRole = async (tool, more) => (await call(tool, { ...more, role: data.role })).text;
  expect(await inRole('autocomplete_terms', { query: 'a11y' })).toEqual(
    expect.arrayContaining(['Accessibility', 'WCAG']),
  );
  expect((await inRole('replace_matches', { text: 'ARIA and a11y', link_type: 'md' }))[1]).toBe(
    '[ARIA](kg:accessibility) and [Accessibility](kg:accessibility)',
  );
});

describe("Terraphim AI's faults are not repeated", () => {
  const home = () =>
    tempFolder({
      ...userConfig({ A: role('~/a', '.'), B: { ...role('~/b', '.'), shortname: 'bee' }, Bare: role(null, '.') }),
      'a/feline.md': '# Feline\n\nsynonyms:: cat\n',
      'a/tea.md': '# Tea\n\nsynonyms:: oolong, , chai,\n',
      'a/one.md': '# Storage\n\nsynonyms:: memcache\n',
      'a/two.md': '# Speed\n\nsynonyms:: memcache\n',
      'a/bun.md': '# bun\n\nsynonyms:: npm\n',
      'b/ownership.md': '# Ownership\n\nsynonyms:: borrow checker\n',
    });

  test('in replacing and matching', async () => {
    const { call, home: at } = await assistant({}, { home: home() });
    const replace = async (text) => (await call('replace_matches', { text, link_type: 'plain' })).data;
    expect((await replace('concatenate the cat')).result).toMatch(/^concatenate the feline$/i);
    expect(await replace('hello')).toMatchObject({ result: 'hello', replacements: 0, changed: false });
    expect(await replace('npm a; npm b')).toMatchObject({ result: 'bun a; bun b', replacements: 2 });
    expect(await replace('a cat; the cat')).toMatchObject({ replacements: 2, changed: true });
    expect((await call('find_matches', { text: 'memcache' })).data.matches[0].concepts).toEqual(['Storage', 'Speed']);
    expect((await call('get_concept', { term: 'memcache' })).data.concepts).toHaveLength(2);
    expect(
      (await call('validate_checklist', { text: 'Added tests and docs', checklist: 'code_review' })).data.satisfied,
    ).toEqual(['tests', 'documentation']);
    fs.appendFileSync(`${at}/a/feline.md`, 'aliases:: moggy\n');
    await expect.poll(async () => (await replace('my moggy')).result, { timeout: 20_000 }).toMatch(/^my feline$/i);
  });

  test('in roles', async () => {
    const { call, client, root, run } = await assistant({}, { home: home() });
    expect((await call('search', { query: 'borrow checker' })).text[0]).toMatch(
      /^\[auto-route\] picked role "B" \(score=1,/,
    );
    const tools = ['autocomplete_terms', 'autocomplete_with_snippets', 'fuzzy_autocomplete_search'];
    await call('build_autocomplete_index', { role: 'A' });
    for (const tool of tools) {
      const answers = await Promise.all(['B', 'A', 'BEE'].map((role) => call(tool, { query: 'borrow', role })));
      expect(answers.map(({ data }) => data.suggestions[0]?.term === 'borrow checker')).toEqual([true, false, true]);
    }
    const [{ uri }] = (await call('get_concept', { term: 'ownership', role: 'B' })).data.concepts;
    expect((await client.readResource({ uri })).contents[0].text).toMatch(/^# Ownership/);
    expect((await call('find_matches', { text: 'cat', role: 'Bare' })).data).toMatchObject({
      matches: [],
      notices: [expect.stringMatching(/has no glossary.*: A, B\.$/)],
    });
    expect(fs.readdirSync(root)).toEqual([]);
    expect((await run(['roles', 'select', 'B'])).code).toBe(0);
    await expect.poll(async () => (await call('build_autocomplete_index')).data.role, { timeout: 20_000 }).toBe('B');
  });

  test('in searching', async () => {
    const cut = [0, 1].map((pad) => [
      `cut${pad}.txt`,
      `${'😀'.repeat(200)}${'é'.repeat(pad)}walrus${'é'.repeat(pad)}${'😀'.repeat(200)}`,
    ]);
    const { call } = await assistant({ 'a.md': 'red blue', 'b.md': 'red blue', ...Object.fromEntries(cut) });
    const { results } = (await call('search', { query: 'red' })).data;
    expect(results.map(({ path }) => path)).toEqual(['a.md', 'b.md']);
    expect(results[0].score).toBe(results[1].score);
    expect((await call('search', { query: 'red' })).data.results).toEqual(results);
    expect((await call('search', { query: 'red', skip: 1 })).data.results).toEqual([results[1]]);
    const found = (await call('search', { query: '/walrus/' })).data.results.flatMap(({ passages }) => passages);
    const grepped = (await call('terraphim_grep', { query: 'walrus' })).data.matches;
    expect([...found, ...grepped].map(({ text }) => text.length < 300 && text.isWellFormed())).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});

test('search names the translations of a page', async () => {
  const { call } = await assistant({ 'en/a.md': 'Pod', 'de/a.md': 'Pod' });
  expect((await call('search', { query: 'pod' })).data.results).toMatchObject([
    { path: 'en/a.md', translations: [{ language: 'de', path: 'de/a.md' }] },
  ]);
});
