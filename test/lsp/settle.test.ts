import { describe, expect, it } from 'vitest';
import { textAt } from '../support/editor';
import { inMemory } from '../support/memory-server';
import { afterPlan, boxesOf } from '../support/replacements';

const PAGE = 'docs/a.md';
const settle = (editor, keep, ...others) =>
  editor.request('terraphim/settleSpelling', { uri: editor.uri(PAGE), keep, others });
const config = (lens) => ({ '.terraphim/config.json': JSON.stringify({ lens: { version: 1, ...lens } }) });

/** The files that differ once every box is ticked. A new server on the result must warn of the old page alone. */
async function settled(files, keep, ...others) {
  const editor = await inMemory(files);
  const plan = await settle(editor, keep, ...others);
  const changed = afterPlan(editor, plan, true);
  const later = await inMemory({ ...files, ...changed });
  for (const [name, text] of Object.entries(changed)) {
    const findings = await later.diagnostics(text, undefined, name);
    expect(findings.filter(({ code }) => code !== 'unlinked-term').map(({ message }) => message)).toEqual([]);
  }
  const warnings = await later.diagnostics(files[PAGE], 'avoided-term', PAGE);
  expect(warnings.length).toBeGreaterThanOrEqual(others.length);
  for (const { message } of warnings) expect(message).toContain(`Use “${keep}”`);
  return changed;
}

describe('with no glossary', () => {
  it('creates one, in the same edit as the replacements', async () => {
    const editor = await inMemory({
      [PAGE]: 'The front-end is slow. Run `front-end`, or see https://x.test/front-end.\n\n## The front-end\n',
      'src/a.ts': 'const frontEnd = "front-end"; // Draws the front-end.\n',
    });
    const plan = await settle(editor, 'frontend', 'front-end');
    expect(afterPlan(editor, plan)).toEqual({
      'kg/frontend.md': '# frontend\n\navoid:: front-end\nlink:: never\n',
      [PAGE]: 'The frontend is slow. Run `front-end`, or see https://x.test/front-end.\n\n## The front-end\n',
      'src/a.ts': 'const frontEnd = "front-end"; // Draws the frontend.\n',
    });
    expect(boxesOf(editor, plan)).toContain('unsure: front-end → frontend');
    expect(plan).toMatchObject({ ruleIn: editor.uri('kg/frontend.md'), left: { elsewhere: 0 } });
  });

  it('starts no link hints', async () => {
    const changed = await settled({ [PAGE]: 'The front-end is slow.' }, 'frontend', 'front-end');
    expect(await (await inMemory(changed)).diagnostics('The frontend is slow.')).toEqual([]);
  });

  it.each([
    [
      'frontend',
      ['front-end', 'front end'],
      'Front-ends differ. A front end and the front-end are the frontend.',
      'Frontends differ. A frontend and the frontend are the frontend.',
    ],
    [
      'front-end',
      ['frontend', 'front end'],
      'Frontends differ. Front-ends do. Two front ends and the frontend are the front-end.',
      'Front-ends differ. Front-ends do. Two front-ends and the front-end are the front-end.',
    ],
    [
      'front end',
      ['front-end', 'frontend'],
      'Front-ends differ. Front ends do. We like the frontend, the front-end and the front end.',
      'Front ends differ. Front ends do. We like the front end, the front end and the front end.',
    ],
    [
      'DaemonSet',
      ['daemonset', 'Daemonset'],
      'Daemonsets run. A daemonset, a Daemonset and two DaemonSets do.',
      'DaemonSets run. A DaemonSet, a DaemonSet and two DaemonSets do.',
    ],
    [
      'daemonset',
      ['DaemonSet'],
      'Daemonsets run. A DaemonSet, two DaemonSets and a daemonset do.',
      'Daemonsets run. A daemonset, two daemonsets and a daemonset do.',
    ],
    ['YAML', ['yaml'], 'Write it in yaml, as YAML is read.', 'Write it in YAML, as YAML is read.'],
    ['yaml', ['YAML'], 'Write it in yaml, as YAML is read.', 'Write it in yaml, as yaml is read.'],
    ['Kubernetes', ['kubernetes'], 'Kubernetes runs on kubernetes.', 'Kubernetes runs on Kubernetes.'],
    ['internet', ['Internet'], 'Internet users like the Internet.', 'Internet users like the internet.'],
    ['kubernetes', ['Kubernetes'], 'It runs on Kubernetes or kubernetes.', 'It runs on kubernetes or kubernetes.'],
    [
      'kubernetes',
      ['Kubernetes'],
      'We know that Kubernetes runs it, and a Kubernetes is big.',
      'We know that kubernetes runs it, and a kubernetes is big.',
    ],
    ['url', ['URL'], 'We give it a URL to read.', 'We give it a url to read.'],
    ['e-mail', ['email'], 'We send multiple emails a day.', 'We send multiple e-mails a day.'],
    ['nodejs', ['Node.js'], 'We know that Node.js runs it.', 'We know that nodejs runs it.'],
    ['behavior', ['behaviour'], 'Behaviours vary, as a behaviour does.', 'Behaviors vary, as a behavior does.'],
    [
      'Node.js',
      ['NodeJS', 'nodejs'],
      'It runs on NodeJS, nodejs or Node.js.',
      'It runs on Node.js, Node.js or Node.js.',
    ],
    ['NodeJS', ['Node.js'], 'It runs on NodeJS or Node.js.', 'It runs on NodeJS or NodeJS.'],
    ['email', ['e-mail'], 'E-mails come. Send an e-mail.', 'Emails come. Send an email.'],
    [
      'E-Mail',
      ['Email', 'eMail'],
      'Die Email ist nicht da, und wir haben die Emails und eine eMail mit der E-Mail gesendet.',
      'Die E-Mail ist nicht da, und wir haben die E-Mails und eine E-Mail mit der E-Mail gesendet.',
    ],
    [
      'Potenzial',
      ['Potential'],
      'Das Potential ist nicht groß, und wir haben die Potentiale mit dem Potenzial verglichen.',
      'Das Potenzial ist nicht groß, und wir haben die Potenziale mit dem Potenzial verglichen.',
    ],
    ['サーバー', ['サーバ'], 'サーバを起動して、サーバーを止めます。', 'サーバーを起動して、サーバーを止めます。'],
    ['サーバ', ['サーバー'], 'サーバを起動して、サーバーを止めます。', 'サーバを起動して、サーバを止めます。'],
    ['frontend', ['front-end'], 'これは Front-end と front-end です。', 'これは Frontend と frontend です。'],
    ['issue', ['ticket'], 'Open a ticket. Tickets are read.', 'Open an issue. Issues are read.'],
  ])('keeps %s for %j', async (keep, others, before, after) => {
    expect((await settled({ [PAGE]: before }, keep, ...others))[PAGE]).toBe(after);
  });
});

describe('the boxes', () => {
  const SPANISH = 'También puedes implementar el agente como un Daemonset, que es la forma preferida para los nodos.';

  it.each([
    ['a heading that is a value', 'PEX', 'pex', { 'docs/b.md': '## pex\n' }],
    ['an item that is a value', 'CPU', 'cpu', { 'docs/b.md': '- cpu\n- disk\n' }],
    ['the log of changes', 'npm', 'NPM', { 'CHANGELOG.md': 'We ship it with NPM today.' }],
    ['another language', 'DaemonSet', 'Daemonset', { 'docs/b.md': SPANISH }],
    ['the start of a sentence', 'kubernetes', 'Kubernetes', { 'docs/b.md': 'Kubernetes runs it.' }],
    ['a title', 'daemonset', 'DaemonSet', { 'docs/b.md': '## Run a DaemonSet\n' }],
  ])('are not ticked for %s', async (_, keep, other, files) => {
    const editor = await inMemory({ [PAGE]: `We ship it with ${other} today.`, ...files });
    const changed = afterPlan(editor, await settle(editor, keep, other));
    expect(Object.keys(changed).filter((name) => !name.startsWith('kg/'))).toEqual([PAGE]);
  });
});

describe('the rule', () => {
  const USE = { [PAGE]: 'The front-end is slow.\n' };

  it.each([
    ['kg/a.md', '# frontend\n\nThe UI.\n', '# frontend\n\nThe UI.\n\navoid:: front-end\n'],
    ['kg/a.md', '# frontend\r\n\r\navoid:: FE\r\n', '# frontend\r\n\r\navoid:: FE, front-end\r\n'],
    ['kg/a.md', '# frontend\n\nsynonyms:: UI, Front-End\n', '# frontend\n\nsynonyms:: UI\navoid:: front-end\n'],
    ['kg/a.md', '# Frontend\n\nThe UI.\n', '# Frontend\n\nThe UI.\n\nsynonyms:: frontend\navoid:: front-end\n'],
    ['kg/front-end.md', '# front-end\n\nThe UI.\n', '# frontend\n\nThe UI.\n\navoid:: front-end\n'],
    ['kg/a.md', '# Front End\n', '# Frontend\n\nsynonyms:: frontend\navoid:: front-end\n'],
    ['kg/a.md', '# front-end\n\navoid:: frontend, FE\n', '# frontend\n\navoid:: FE, front-end\n'],
    [
      'kg/a.md',
      '# Client\n\nsynonyms:: front-end\n',
      '# Client\n\nsynonyms:: frontend\navoid:: front-end\nfix:: respell\n',
    ],
    [
      'kg/a.md',
      '---\naliases: [frontend, front-end]\n---\n# Client\n',
      '---\naliases: [frontend]\n---\n# Client\n\navoid:: front-end\nfix:: respell\n',
    ],
    [
      'kg/a.md',
      '# Client\n\nsynonyms:: a1, a2, a3, a4, front-end, a6, a7, a8, a9\n',
      '# Client\n\nsynonyms:: a1, a2, a3, a4, frontend, a6, a7, a8, a9\navoid:: front-end\nfix:: respell\n',
    ],
    [
      'glossary.md',
      '| Term | Meaning |\n|---|---|\n| Client | The UI. Also: frontend |\n',
      '| Term | Meaning | Avoid | Fix |\n|---|---| ----- | --- |\n| Client | The UI. Also: frontend | front-end | respell |\n',
    ],
    [
      'kg/a.md',
      '# Client\n\nsynonyms:: frontend\nfix:: ask\n',
      '# Client\n\nsynonyms:: frontend\nfix:: ask, respell\navoid:: front-end\n',
    ],
    [
      'glossary.md',
      '## Tax\n\nOn the front-end.\n',
      '## Tax\n\nOn the frontend.\n\n## frontend\n\navoid:: front-end\nlink:: never\n',
    ],
    [
      'glossary.md',
      '## frontend\n\nOnce front-end.\n\n## Tax\n\nOn the front-end.\n',
      '## frontend\n\nOnce front-end.\n\navoid:: front-end\n\n## Tax\n\nOn the frontend.\n',
    ],
    ['glossary.md', 'Tax\n: Money.\n', 'Tax\n: Money.\n\nfrontend\n: \navoid:: front-end\nlink:: never\n'],
    [
      'glossary.md',
      '- **Tax**: Money.\n',
      '- **Tax**: Money.\n\n- **frontend**: \n  avoid:: front-end\n  link:: never\n',
    ],
    [
      'glossary.md',
      '| Term | Avoid | Meaning |\n|---|---|---|\n| frontend | | The UI. |\n',
      '| Term | Avoid | Meaning |\n|---|---|---|\n| frontend | front-end | The UI. |\n',
    ],
    [
      'glossary.md',
      '| Term | Meaning |\n|---|---|\n| Tax | On the front-end, daily. |\n| frontend | The UI. Also: GUI |\n',
      '| Term | Meaning | Avoid |\n|---|---| ----- |\n| Tax | On the frontend, daily. |\n| frontend | The UI. Also: GUI | front-end |\n',
    ],
    [
      'glossary.md',
      'Term | Meaning\r\n---|---\r\nTax | Money.\r\n',
      'Term | Meaning | Avoid | Link\r\n---|--- | ----- | ----\r\nTax | Money.\r\nfrontend |  | front-end | never |\r\n',
    ],
  ])('goes into %s: %j', async (name, before, after) => {
    expect(await settled({ ...USE, [name]: before }, 'frontend', 'front-end')).toEqual({
      [name]: after,
      [PAGE]: 'The frontend is slow.\n',
    });
  });

  it('takes links and related concepts along to a new name', async () => {
    const files = {
      'glossary.md': '## front-end\n\nThe UI.\n\n## Tax\n\nMoney.\n\nrelated:: front-end\n',
      [PAGE]: 'See [the UI](../glossary.md#front-end), as the front-end is slow.\n',
    };
    expect(await settled(files, 'frontend', 'front-end')).toEqual({
      'glossary.md': '## frontend\n\nThe UI.\n\navoid:: front-end\n\n## Tax\n\nMoney.\n\nrelated:: frontend\n',
      [PAGE]: 'See [the UI](../glossary.md#frontend), as the frontend is slow.\n',
    });
  });

  it('is not written twice', async () => {
    const editor = await inMemory({ ...USE, 'kg/a.md': '# frontend\n\navoid:: front-end\n\n' });
    const plan = await settle(editor, 'frontend', 'front-end');
    expect([plan.ruleIn, afterPlan(editor, plan)]).toEqual([undefined, { [PAGE]: 'The frontend is slow.\n' }]);
  });

  it.each([
    ['frontend,The UI.', '# frontend\n\navoid:: front-end\n'],
    ['Tax,Money.', '# frontend\n\navoid:: front-end\nlink:: never\n'],
  ])('goes beside a glossary that is read-only: %s', async (row, rule) => {
    const files = { ...USE, ...config({ glossaries: ['terms.csv'] }), 'terms.csv': `Term,Definition\n${row}\n` };
    expect(await settled(files, 'frontend', 'front-end')).toEqual({
      'kg/frontend.md': rule,
      [PAGE]: 'The frontend is slow.\n',
    });
  });

  it('holds, and replaces, only in the scope of the glossary that the page reads', async () => {
    const files = {
      ...USE,
      ...config({ glossaries: [{ path: 'docs/terms.md', scope: 'docs/**' }] }),
      'docs/terms.md': '## Tax\n\nMoney.\n',
      'blog/b.md': USE[PAGE],
    };
    expect(Object.keys(await settled(files, 'frontend', 'front-end'))).toEqual(['docs/terms.md', PAGE]);
  });

  const csv = (text) => ({ ...config({ glossaries: ['terms.csv'] }), 'terms.csv': text });
  it.each([
    [csv('Term,Definition\nfront-end,The UI.\n'), 'front-end is defined in terms.csv, which Lens does not change'],
    [csv('Term,Synonyms\nfrontend,front-end\n'), '“front-end” is a term of frontend in a place that Lens does not'],
    [{ 'kg/a.md': '# frontend\n', 'kg/b.md': '# front-end\n' }, 'The glossary has “front-end” already, in kg/b.md'],
    [{ 'kg/a.md': '# frontend\n\nseverity:: off\n' }, 'frontend has its severity off'],
    [config({ severity: { 'avoided-term': 'off' } }), 'The config turns avoided-term off'],
    [config({ ignoreTerms: ['front end'] }), 'lens.ignoreTerms'],
    [{ 'kg/a.md': '# Client\n\navoid:: frontend, front-end\n' }, 'is already avoided in favour of Client'],
    [
      {
        ...config({ glossaries: ['prh.yml'] }),
        'prh.yml': 'version: 1\nrules:\n  - expected: UI\n    pattern: frontend\n',
      },
      '“frontend” is already avoided by',
    ],
  ])('is refused with the cause: %j', async (files, cause) => {
    await expect(settle(await inMemory({ ...USE, ...files }), 'frontend', 'front-end')).rejects.toThrow(cause);
  });

  it('is refused if its warning would ask for another word, or if there is nothing to drop', async () => {
    const editor = await inMemory();
    await expect(settle(editor, 'statement', 'bill')).rejects.toThrow('a warning would ask for “Invoice”');
    await expect(settle(editor, 'bill', 'bill')).rejects.toThrow('Name a form other than “bill”');
    await expect(settle(editor, '--', 'bill')).rejects.toThrow('letter or digit');
  });
});

it.each([
  [{}, 'kg/span.md'],
  [{ 'glossary.md': '| Term | Meaning |\n|---|---|\n| Tax | Money. |\n' }, 'glossary.md'],
])('says where a new concept’s description is, so that it can be selected: %j', async (files, name) => {
  const editor = await inMemory({ [PAGE]: 'Text.', ...files });
  const concepts = [{ name: 'span', aliases: ['spn'], description: 'A span is one *step*.' }];
  const { edit, described } = await editor.request('terraphim/createConcepts', { uri: editor.uri(PAGE), concepts });
  expect(textAt(editor.afterEdit(edit)[name], described)).toBe('A span is one \\*step\\*.');
});
