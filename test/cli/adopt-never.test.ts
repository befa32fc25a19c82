import { once } from 'node:events';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';

const CONFIG = '.terraphim/config.json';
const config = (lens) => ({ [CONFIG]: JSON.stringify({ lens }) });
const KG = {
  'kg/kubelet.md': '# Kubelet\n\nsynonyms:: node agent\n',
  'kg/sidecar.md': '# Sidecar\n',
  'kg/ingress.md': '# Ingress\n',
  'kg/etcd.md': '# etcd\n',
};
const glossary = (...names) =>
  `# Glossary\n\n${names.map((name) => `## ${name}\n\nIt is explained here.\n`).join('\n')}`;

/** Pages that are one folder down. A term with a star is linked to its concept file. */
function pages(folder, count, ...terms) {
  const sentence = (term) => `See the ${term.replace(/^\*(.*)/, '[$1](../kg/$1.md)')} for more.`;
  const text = `${['A page.', ...terms.map(sentence)].join('\n\n')}\n`;
  return Object.fromEntries(Array.from({ length: count }, (_, at) => [`${folder}${at}.md`, text]));
}

const concepts = (...names) => Object.fromEntries(names.map((name) => [`kg/${name}.md`, `# ${name}\n`]));

const SITE = { ...KG, ...pages('docs/a', 6, 'kubelet', '*sidecar'), ...pages('docs/b', 6, 'kubelet') };

async function learned(files) {
  const { run } = terminal(files);
  return (await run(['adopt', '--json'])).json().never_linked.map(({ term }) => term);
}

describe('lens.links.never', () => {
  const TEXT = 'A kubelet has a sidecar.';
  const LINKED = 'A kubelet has a [sidecar](../kg/sidecar.md).';

  test.each(['Kubelet', 'KUBELET', 'Node Agent', ' node-agent ', 'kubelets'])(
    '“%s” keeps its concept unlinked',
    async (term) => {
      const editor = await inMemory({ ...KG, ...config({ links: { never: [term, 'no such term'] } }) });
      expect(await editor.linkAll(TEXT)).toBe(LINKED);
      expect(await editor.diagnostics(TEXT, 'unlinked-term')).toMatchObject([{ text: 'sidecar' }]);
    },
  );

  test('leaves hover, completion and the quick fix, and hover says why', async () => {
    const editor = await inMemory({
      ...KG,
      'kg/ingress.md': '# Ingress\n\nlink:: never\n',
      ...config({ links: { never: ['kubelet'] } }),
    });
    expect(await editor.hover('A kube$0let.')).toContain('not suggested, because of `lens.links.never`');
    expect(await editor.hover('An ing$0ress.')).toContain('not suggested, because of `link:: never`');
    expect(await editor.hover('A side$0car.')).not.toContain('not suggested');
    expect((await editor.complete('A kubel$0'))[0]).toMatch(/kubelet/i);
    expect(await editor.actions('A kube$0let.')).toMatchObject({ 'Link to Kubelet': 'A [kubelet](../kg/kubelet.md).' });
  });

  test('a name does not take along a concept that has it as a synonym', async () => {
    const files = { ...KG, 'kg/sidecar.md': '# Sidecar\n\nsynonyms:: kubelet\n' };
    const editor = await inMemory({ ...files, ...config({ links: { never: ['Kubelet'] } }) });
    expect(await editor.linkAll('A node agent, and a sidecar.')).toBe(
      'A node agent, and a [sidecar](../kg/sidecar.md).',
    );
  });

  test('a term takes its translations along, and adopt lists it once', async () => {
    const { run, read } = terminal({
      'en/glossary.md': glossary('Kubelet', 'Sidecar'),
      'es/glossary.md': glossary('Cubeleta {#kubelet}', 'Acompañante {#sidecar}'),
      ...config({
        glossaries: ['en', 'es'].map((language) => ({ path: `${language}/glossary.md`, scope: language, language })),
      }),
      ...pages('en/a', 6, 'kubelet'),
      ...pages('es/a', 1, 'cubeleta', 'acompañante'),
    });
    await run(['adopt', '--yes']);
    expect(JSON.parse(read(CONFIG)).lens.links.never).toEqual(['Kubelet']);
    await run(['check', '--link']);
    expect(read('es/a0.md').match(/\[.+?\]/g)).toEqual(['[acompañante]']);
  });

  test.each([['kubelet'], [{ kubelet: true }]])('%j is refused, and loses no other setting', async (never) => {
    const files = { ...SITE, 'a.md': TEXT, ...config({ links: { format: 'wiki', never } }) };
    const { run, read } = terminal(files);
    expect((await run(['check', '--link', 'a.md'])).stderr).toContain(
      'wrong value at lens.links.never: expected array',
    );
    expect(read('a.md')).toContain('[[');
    expect((await run(['adopt', '--yes'])).stderr).toContain(`lens.links.never in ${CONFIG} is not a list`);
    expect(read(CONFIG)).toBe(files[CONFIG]);
  });
});

describe('adopt learns', () => {
  test.each([
    ['what the authors seldom link', SITE, ['Kubelet']],
    ['from six pages', { ...KG, ...pages('docs/a', 5, 'kubelet', '*sidecar'), ...pages('docs/b', 1) }, ['Kubelet']],
    [
      'from eight pages with one link',
      { ...KG, ...pages('docs/a', 5, 'kubelet', 'etcd'), ...pages('docs/b', 2), ...pages('docs/c', 1, '*sidecar') },
      ['Kubelet', 'etcd'],
    ],
    [
      'from eight pages with no links',
      { ...KG, ...pages('docs/a', 5, 'kubelet'), ...pages('docs/b', 3, 'etcd') },
      ['Kubelet'],
    ],
    ['nothing from four pages', { ...KG, ...pages('docs/a', 4, 'kubelet', '*sidecar') }, []],
    [
      'what falls well short of the usual rate, though it is not on most pages',
      { ...KG, ...pages('docs/a', 6, 'kubelet', '*sidecar'), ...pages('docs/b', 20) },
      ['Kubelet'],
    ],
    [
      'nothing of a term that is often linked, if less than the others',
      { ...KG, ...pages('docs/a', 9, 'kubelet', '*sidecar'), ...pages('docs/b', 3, '*kubelet', '*sidecar') },
      [],
    ],
    ['nothing of a term on few pages', { ...SITE, ...pages('docs/c', 4, 'etcd') }, ['Kubelet']],
    ['nothing of a term with link:: never', { ...SITE, 'kg/kubelet.md': '# Kubelet\n\nlink:: never\n' }, []],
    ['nothing that the team has listed', { ...SITE, ...config({ links: { never: ['node agent'] } }) }, []],
    [
      'with no links, what is on most pages',
      { ...KG, ...pages('docs/a', 8, 'kubelet', 'sidecar'), ...pages('docs/b', 12, 'kubelet') },
      ['Kubelet'],
    ],
    [
      'nothing of a term that is on most pages, and linked more than is usual',
      { ...SITE, ...pages('news/a', 40, 'kubelet', 'sidecar') },
      ['Kubelet'],
    ],
    [
      'where the authors hardly link, what is frequent or has an everyday name',
      {
        ...KG,
        ...concepts('Event', 'Data source', 'Transaction', 'Status'),
        ...pages('docs/a', 1, '*ingress'),
        ...pages('docs/b', 35, 'kubelet'),
        ...pages('docs/c', 6, 'sidecar', 'event', 'data source', 'transaction'),
        ...pages('docs/d', 4, 'status'),
        ...pages('docs/e', 40),
      },
      ['Kubelet', 'Data source', 'Event', 'Transaction'],
    ],
    [
      'nothing from the links between the entries of a glossary page',
      {
        'glossary.md': `${glossary('Event', 'Sidecar')}\n## Kubelet\n\nSee [Sidecar](#sidecar).\n`,
        ...pages('docs/a', 6, 'event'),
        ...pages('docs/b', 10),
      },
      [],
    ],
    [
      'nothing where the team links all terms on most pages',
      { ...KG, ...pages('docs/a', 20, '*kubelet', '*sidecar', '*etcd'), ...pages('docs/b', 12, 'kubelet') },
      [],
    ],
    [
      'nothing where the authors link every term sparingly',
      {
        ...KG,
        ...pages('docs/a', 20, 'kubelet', 'sidecar'),
        ...pages('docs/b', 2, '*kubelet'),
        ...pages('docs/c', 4, '*sidecar'),
        ...pages('docs/d', 30),
      },
      [],
    ],
  ])('%s', async (_, files, terms) => expect(await learned(files)).toEqual(terms));

  test('each glossary from its own pages, and tells the meanings of a name apart', async () => {
    const { run, read } = terminal({
      'billing/glossary.md': glossary('Kubelet', 'Sidecar'),
      'cargo/glossary.md': glossary('Kubelet', 'Sidecar'),
      ...pages('billing/a', 12, 'kubelet', 'sidecar'),
      ...pages('cargo/a', 2, 'kubelet', 'sidecar'),
      ...pages('cargo/b', 10, 'sidecar'),
    });
    await run(['adopt', '--yes']);
    expect(JSON.parse(read(CONFIG)).lens.links.never).toEqual([expect.stringMatching(/^Kubelet \(billing/), 'Sidecar']);
    await run(['check', '--link']);
    expect([read('billing/a0.md'), read('cargo/a0.md')].map((text) => text.match(/\[\w+\]/g))).toEqual([
      null,
      ['[kubelet]'],
    ]);
  });

  test('the meaning of a name that holds outside all scopes', async () => {
    const { run, read } = terminal({
      ...KG,
      'cargo/glossary.md': glossary('Kubelet', 'Sidecar'),
      ...config({ glossaries: [{ path: 'cargo/glossary.md', scope: 'cargo' }] }),
      ...pages('docs/a', 12, 'kubelet'),
      ...pages('cargo/a', 1, 'kubelet'),
    });
    await run(['adopt', '--yes']);
    expect(JSON.parse(read(CONFIG)).lens.links.never).toEqual(['Kubelet (elsewhere)']);
    await run(['check', '--link']);
    expect([read('docs/a0.md'), read('cargo/a0.md')].map((text) => text.includes('['))).toEqual([false, true]);
  });
});

describe('adopt', () => {
  test('says what it learned and why, and writes it only when told to', async () => {
    const { run, read, root } = terminal(SITE);
    expect((await run(['adopt'])).stdout).toContain(
      '+ lens.links.never\n  1 term not to suggest for linking, as many pages mention it and your authors seldom link it: Kubelet.',
    );
    expect(fs.existsSync(`${root}/.terraphim`)).toBe(false);
    expect((await run(['adopt', '--yes', '--json'])).json().never_linked).toEqual([
      { term: 'Kubelet', pages: 12, linked: 0, reason: 'seldom-linked', state: 'adopted' },
    ]);
    expect(JSON.parse(read(CONFIG))).toEqual({
      lens: { version: 1, links: { never: ['Kubelet'], offered: ['Kubelet'] } },
    });
  });

  test('keeps the team’s edits, and later adds only a term that is on most pages', async () => {
    const { run, read, write } = terminal({ ...SITE, ...config({ links: null }) });
    await run(['adopt', '--yes']);
    const edited = '{"lens":{"links":{\n// Ours.\n"never":["ingress"],"offered":["Kubelet"]}}}';
    write({ [CONFIG]: edited, ...pages('docs/c', 10, 'etcd') });
    expect((await run(['adopt', '--yes'])).stdout).not.toContain('lens.links.never');
    expect(read(CONFIG)).toBe(edited);
    write(pages('docs/d', 10, 'etcd'));
    await run(['adopt', '--yes']);
    expect(read(CONFIG).replace(/\s/g, '')).toContain('//Ours."never":["ingress","etcd"],"offered":["Kubelet","etcd"]');
  });

  test.each([
    [['n'], undefined],
    [['y'], { never: ['Kubelet'], offered: ['Kubelet'] }],
    [['c', 'n'], { offered: ['Kubelet'] }],
  ])('at a terminal, the answers %j decide', async (answers, links) => {
    const tty = {
      'tty.cjs': 'process.stdin.isTTY = process.stderr.isTTY = true; process.stderr.clearLine = () => {};',
    };
    const { start, read, root } = terminal({ ...SITE, ...tty, ...config({}) });
    const child = start(['adopt'], { env: { NODE_OPTIONS: `--require ${root}/tty.cjs` } });
    const left = [...answers];
    child.stderr.on('data', (text) => {
      if (/\]o?: $/.test(text)) child.stdin[left.length > 1 ? 'write' : 'end'](`${left.shift()}\n`);
    });
    await once(child, 'close');
    expect([left, JSON.parse(read(CONFIG)).lens.links]).toEqual([[], links]);
  });

  test('in Set Up, offers the terms beside the glossary that they belong to', async () => {
    const editor = await inMemory({
      'site/glossary.md': glossary('Kubelet', 'Sidecar'),
      ...pages('site/a', 12, 'kubelet'),
    });
    expect(await editor.request('terraphim/survey', {})).toMatchObject([
      { path: 'site/glossary.md' },
      { path: 'lens.links.never', summary: expect.stringContaining('most pages mention it: Kubelet') },
    ]);
    const linksAfter = async (...paths) => {
      const { writes } = await editor.request('terraphim/adopt', { paths, isDryRun: true });
      return JSON.parse(writes[0].text).lens.links;
    };
    expect(await linksAfter('site/glossary.md', 'lens.links.never')).toMatchObject({ never: ['Kubelet'] });
    expect(await linksAfter('site/glossary.md')).toEqual({ offered: ['Kubelet'] });
    expect(await linksAfter('lens.links.never')).toBeUndefined();
  });
});
