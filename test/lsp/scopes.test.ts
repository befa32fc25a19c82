import http from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CONFIG, CONTEXTS, listing } from '../support/contexts';
import { eventually, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

const TRUSTED = { initializationOptions: { trusted: true } };
const page = (name, description, more = '') => `# ${name}\n\n${description}\n\n${more}\n`;
const avoided = async (editor, text, name) =>
  (await editor.diagnostics(text, 'avoided-term', name)).map(({ text }) => text);

describe('a term with a meaning for each folder', () => {
  it.each([
    ['billing/a.md', 'falls due', 'billing/glossary.md'],
    ['cargo/deep/a.md', 'insurance', 'cargo/kg/policy.md'],
    ['a.md', 'rule of the company', 'kg/policy.md'],
    ['other/billing/a.md', 'rule of the company', 'kg/policy.md'],
  ])('has one hover and one definition in %s', async (name, meaning, file) => {
    const editor = await inMemory(CONTEXTS);
    const hover = await editor.hover('The pol$0icy holds.', name);
    expect(hover).toContain(meaning);
    expect(hover).not.toContain('---');
    expect(await editor.ask('textDocument/definition', 'The pol$0icy.', name)).toMatchObject([
      { uri: editor.uri(file) },
    ]);
  });

  it('completes and links only what holds at the document', async () => {
    const editor = await inMemory(CONTEXTS);
    expect(await editor.complete('The consi$0', 'cargo/a.md')).toEqual(['The Consignor']);
    expect(await editor.complete('The consi$0', 'billing/a.md')).toEqual([]);
    expect(await editor.linkAll('The policy.', 'cargo/a.md')).toBe('The [policy](kg/policy.md).');
    expect(await editor.linkAll('The policy.', 'billing/a.md')).toBe('The [policy](glossary.md#policy).');
    expect(await editor.hover('See [th$0is](kg:policy).', 'cargo/b.md')).toContain('insurance');
  });

  it('is no duplicate and no conflict in the glossaries', async () => {
    const editor = await inMemory(CONTEXTS);
    for (const name of Object.keys(CONTEXTS).filter((name) => /kg\/|glossary/.test(name))) {
      const found = await editor.diagnostics(CONTEXTS[name], undefined, name);
      expect(
        found.filter(({ code }) => code !== 'unlinked-term'),
        name,
      ).toEqual([]);
    }
  });

  it('has references and a rename of its own, which follow a link from outside', async () => {
    const editor = await inMemory({ ...CONTEXTS, 'billing/link.md': 'See [theirs](../cargo/kg/policy.md).' });
    const references = await editor.ask('textDocument/references', 'A pol$0icy.', 'cargo/notes.md');
    expect(references.map(({ uri }) => uri).sort()).toEqual(
      ['billing/link.md', 'cargo/kg/consignor.md', 'cargo/notes.md'].map(editor.uri),
    );
    const changed = editor.afterEdit(
      await editor.ask('textDocument/rename', 'A pol$0icy.', 'cargo/notes.md', { newName: 'Invoice' }),
    );
    expect(changed).toEqual({
      'billing/link.md': 'See [theirs](../cargo/kg/invoice.md).',
      'cargo/kg/consignor.md': expect.stringContaining('related:: Invoice, Customer'),
      'cargo/kg/invoice.md': expect.stringMatching(/^# Invoice[^]*Policy/),
      'cargo/kg/policy.md': null,
    });
  });

  it('is listed once for each meaning in the tree and the graph', async () => {
    const editor = await inMemory(CONTEXTS);
    const folder = editor.uri('.');
    await editor.open('cargo/a.md', 'The policy.');
    const all = await editor.request('terraphim/concepts', { document: editor.uri('cargo/a.md'), everywhere: true });
    const policies = all.filter(({ name }) => name.startsWith('Policy'));
    expect(policies.map(({ name, inDocument }) => [name, inDocument])).toEqual([
      ['Policy (cargo)', true],
      ['Policy', false],
      ['Policy (billing)', false],
    ]);
    const { related, avoided } = await editor.request('terraphim/conceptDetails', { folder, id: policies[0].id });
    expect([related.map(({ name }) => name), avoided]).toEqual([['Consignor'], ['warranty']]);
    const { nodes } = await editor.request('terraphim/graph', { folder, focus: [], limit: 50 });
    expect(nodes.map(({ name }) => name)).toEqual(expect.arrayContaining(policies.map(({ name }) => name)));
  });

  it.each([
    ['billing/a.md', 'billing/glossary.md'],
    ['cargo/a.md', 'cargo/kg/levy.md'],
    ['a.md', 'kg/levy.md'],
  ])('a concept made in %s goes to %s', async (name, file) => {
    const editor = await inMemory(CONTEXTS);
    const { files } = await editor.request('terraphim/createConcepts', {
      uri: editor.uri(name),
      concepts: [{ name: 'Levy' }],
    });
    expect(files).toEqual([editor.uri(file)]);
  });
});

describe('the narrower scope', () => {
  const WIDE = { 'kg/rule.md': page('Rule', 'Wide.', 'synonyms:: policy\navoid:: edict, covers') };
  const narrow = (text) => ({ ...WIDE, ...listing({ path: 'terms', scope: 'a/' }), 'terms/x.md': text });

  it('takes a synonym, and leaves the wider concept its other terms', async () => {
    const editor = await inMemory(narrow(page('Cover', 'Narrow.', 'synonyms:: policy')));
    expect(await editor.hover('The pol$0icy.', 'a/a.md')).not.toContain('Wide');
    expect(await editor.hover('The ru$0le.', 'a/a.md')).toContain('Wide');
    expect(await avoided(editor, 'The edict and the covers.', 'a/a.md')).toEqual(['edict']);
    expect(await avoided(editor, 'The edict and the covers.', 'b.md')).toEqual(['edict', 'covers']);
  });

  it('may avoid what the wider one defines', async () => {
    const editor = await inMemory(narrow(page('Cover', 'Narrow.', 'avoid:: rule')));
    expect(await avoided(editor, 'The rule.', 'a/a.md')).toEqual(['rule']);
    expect(await avoided(editor, 'The rule.', 'b.md')).toEqual([]);
  });

  it.each([
    ['docs', 'docs/api', 'docs/api/a.md'],
    ['docs/**', 'docs/**/*.md', 'docs/a.md'],
    ['apps/*', './apps/shop/', 'apps/shop/a.md'],
    [['a', 'b'], 'a', 'a/a.md'],
    ['**', '*.fr.md', 'docs/a.fr.md'],
    ['app', 'app\\(shop)\\[id]', 'app/(shop)/[id]/a.md'],
  ])('of %j and %j is the second, in either order', async (wide, narrow, name) => {
    const sources = [
      { path: 'w/glossary.md', scope: wide },
      { path: 'n/glossary.md', scope: narrow },
    ];
    const files = { 'w/glossary.md': '**Policy**: Wide.', 'n/glossary.md': '**Policy**: Narrow.' };
    for (const listed of [sources, sources.toReversed()]) {
      const editor = await inMemory({ ...files, ...listing(...listed) });
      expect(await editor.hover('The pol$0icy.', name)).toMatch(/^[^W]*Narrow\.$/m);
      expect(await editor.hover('The pol$0icy.', name)).not.toContain('Wide');
    }
  });
});

describe('a scope', () => {
  const TRUCK = page('Truck', 'A vehicle.', 'avoid:: lorry');

  it.each([
    [['docs', '!old'], { 'docs/a.md': 1, 'docs/old/a.md': 0, 'a.md': 0 }],
    [['!docs/gb/**'], { 'docs/a.md': 1, 'docs/gb/a.md': 0, 'a.md': 1 }],
    ['/*.md', { 'a.md': 1, 'docs/a.md': 0 }],
    [[], { 'a.md': 1 }],
  ])('of %j holds for a default folder too', async (scope, counts) => {
    const editor = await inMemory({ 'kg/truck.md': TRUCK, ...listing({ path: 'kg', scope }) });
    for (const [name, count] of Object.entries(counts))
      expect(await avoided(editor, 'A lorry.', name), name).toHaveLength(count);
    expect(await avoided(editor, `${TRUCK}\n`, 'kg/truck.md')).toEqual([]);
    expect(await editor.ask('textDocument/definition', '# Tr$0uck', 'kg/truck.md')).toHaveLength(1);
  });

  it('follows the config, and a glob follows new files', async () => {
    const editor = await inMemory({ 'a/kg/x.md': page('Van', 'Small.'), ...listing({ path: '*/kg', scope: 'a' }) });
    editor.write({ 'b/kg/truck.md': TRUCK, 'b/other.md': page('Other', 'No concept.') });
    await eventually(() => editor.status()[0].concepts).toBe(2);
    expect(await avoided(editor, 'A lorry.', 'c.md')).toEqual([]);
    editor.write(listing('*/kg'));
    await eventually(() => avoided(editor, 'A lorry.', 'c.md')).toEqual(['lorry']);
  });
});

describe('a folder of the repository that is opened alone', () => {
  it("reads the repository's config once it is trusted", async () => {
    const editor = await startEditor(CONTEXTS, { folders: ['cargo'], ...TRUSTED });
    expect(await avoided(editor, CONTEXTS['cargo/notes.md'], 'cargo/notes.md')).toEqual(['warranty', 'client']);
    const command = { command: 'terraphim.ignoreTerm', arguments: [editor.uri('cargo/notes.md'), 'client'] };
    await editor.request('workspace/executeCommand', command);
    expect(editor.read(CONFIG)).toContain('ignoreTerms');
  });

  it('reads only its own files until then', async () => {
    const editor = await startEditor(CONTEXTS, { folders: ['cargo'] });
    expect(await avoided(editor, CONTEXTS['cargo/notes.md'], 'cargo/notes.md')).toEqual(['warranty']);
    await eventually(() => JSON.stringify(editor.status())).toMatch(/is not read.*not trusted.*terraphim-agent trust/);
  });
});

describe('a glossary from elsewhere', () => {
  it('in a package is read, and never written or linked to', async () => {
    const editor = await inMemory({
      ...listing('node_modules/@acme/terms/glossary.md'),
      'node_modules/@acme/terms/glossary.md': '**Truck**: A vehicle.',
    });
    expect(await editor.hover('A tru$0ck.')).toContain('A vehicle');
    expect(await editor.linkAll('A truck.')).not.toContain('node_modules');
    await expect(editor.ask('textDocument/prepareRename', 'A tru$0ck.')).rejects.toThrow('@acme/terms');
    const made = await editor.request('terraphim/createConcepts', {
      uri: editor.uri('a.md'),
      concepts: [{ name: 'Van' }],
    });
    expect(made.files).toEqual([editor.uri('kg/van.md')]);
  });

  it('at a URL keeps nothing waiting, and is defined in its kept copy', async () => {
    let answer;
    const server = http.createServer(
      (_, response) => (answer = () => response.end('# Terms\n\n**Truck**: A vehicle.')),
    );
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close().closeAllConnections());
    const editor = await startEditor(listing(`http://127.0.0.1:${server.address().port}/terms.md`), TRUSTED);
    expect(await editor.hover('A tru$0ck.')).toBeUndefined();
    await eventually(() => answer).toBeDefined();
    answer();
    await eventually(() => editor.hover('A tru$0ck.')).toContain('A vehicle');
    const [{ uri, range }] = await editor.ask('textDocument/definition', 'A tru$0ck.');
    expect([uri.startsWith(editor.uri(editor.home)), range.start.line]).toEqual([true, 2]);
    await expect(editor.ask('textDocument/prepareRename', 'A tru$0ck.')).rejects.toThrow('/terms.md');
  });
});
