import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { gitIn } from '../evaluate/project';
import { terminal } from '../support/cli';
import { UNREAD_LINE } from '../support/odd-text';
import { tempFolder } from '../support/server';

const config = (lens) => ({ '.terraphim/config.json': JSON.stringify({ lens }) });
const reportOf = async (files, ...args) => (await terminal(files).run(['report', '--json', ...args])).json();
const counts = (rows) => rows.map(({ text, count }) => `${text} ${count}`);

const SHOP = {
  'kg/allowlist.md': '# allowlist\n\navoid:: whitelist\n',
  'kg/invoice.md': '# Invoice\n',
  'kg/voucher.md': '# Voucher\n',
  'docs/a.md': 'An invoice goes to each address on the whitelist.\n',
  'docs/api/b.md': '# Access\n\nBoth whitelists are read.\n\nThe host was whitelisted.\n',
  'src/hosts.ts': '// Reads the whitelist.\nexport const hostWhitelist = [];\n',
};

const FRONT_END = {
  'docs/a.md': 'We build the frontend.\n\nThe frontend is small.\n\nUsers see the frontend.\n',
  'docs/b.md': 'The frontend is tested.\n',
  'docs/c.md': 'Open the front-end.\n\nThe front-end is slow.\n',
};

test('the JSON has four lists, with places that count from 1', async () => {
  const place = (path, line, column) => ({ path, line, column });
  expect(await reportOf(SHOP)).toEqual({
    variants: [],
    undefined: [],
    unused: ['Voucher'],
    avoided: [
      {
        text: 'whitelist',
        count: 5,
        instead: ['allowlist'],
        in_identifiers: 1,
        folders: [
          { path: 'docs/api', count: 2 },
          { path: 'src', count: 2 },
          { path: 'docs', count: 1 },
        ],
        places: [
          place('docs/a.md', 1, 40),
          place('docs/api/b.md', 3, 6),
          place('docs/api/b.md', 5, 14),
          place('src/hosts.ts', 1, 14),
          place('src/hosts.ts', 2, 18),
        ],
      },
    ],
  });
});

test('the terminal opens with what to do, and gives each row a place', async () => {
  const { stdout, stderr, code } = await terminal({ ...SHOP, '.git/HEAD': '' }).run(['report'], { cwd: 'docs' });
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
  expect(stdout.replace(/^.*\n/, '')).toBe(`Read 6 files, against 3 concepts.

First steps
  1. Replace “whitelist” with “allowlist”: 5 uses in 3 files, 1 of them in identifiers.
     \`terraphim-agent check --fix\` fixes 4, and \`terraphim-agent check\` lists the rest.

Spelling variants  No word was found in several spellings.

Avoided terms (1)  Terms that the team has dropped, and that are still in use.
  5  whitelist → allowlist  a.md:1
       ./ 3, ../src/ 2; 1 in identifiers

Undefined terms  No term in wide use lacks a definition.

Unused concepts (1)  Concepts that no page or comment mentions.
  Voucher  ../kg/voucher.md:1
`);
});

test.each(['human', 'markdown', 'html', 'json'])(
  '--format %s is the same for a copy of the project',
  async (format) => {
    const [first, second] = await Promise.all(
      ['C', 'sv_SE.UTF-8'].map((LC_ALL) => {
        const root = path.join(tempFolder(), 'shop');
        const files = { ...SHOP, ...FRONT_END, 'kg/a.md': '# Ärende\n', 'kg/z.md': '# Zone\n' };
        return terminal(files, { root, env: { LC_ALL } }).spawn(['report', '--format', format]);
      }),
    );
    expect(first.stdout).toContain('whitelist');
    expect(second.stdout).toBe(first.stdout);
  },
);

test.each([
  ['an empty folder', {}, 'There is no page or source file here that Lens reads.\n'],
  ['a clean project', { 'kg/invoice.md': '# Invoice\n', 'a.md': 'An invoice.\n' }, 'There is nothing to do.\n'],
])('%s says so', async (_, files, notice) => {
  for (const format of ['human', 'markdown'])
    expect(await terminal(files).run(['report', '--format', format])).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringContaining(notice),
    });
  expect(await reportOf(files)).toEqual({ variants: [], undefined: [], unused: [], avoided: [] });
});

describe('avoided terms', () => {
  test.each([
    ['a comment that silences one', { 'docs/a.md': 'The whitelist. <!-- terraphim-ignore: whitelist -->\n' }, 4],
    ['an excluded folder', config({ exclude: ['docs/api/**'] }), 3],
    ['identifiers that are not checked', config({ checkIdentifiers: false }), 4],
    ['a rule that is off', config({ severity: { 'avoided-term': 'off' } }), 0],
    ['a rule that is a hint', { 'kg/allowlist.md': '# allowlist\n\navoid:: whitelist\nseverity:: hint\n' }, 5],
    [
      'a scope',
      {
        'kg/allowlist.md': '# Host\n',
        'src/terms/a.md': SHOP['kg/allowlist.md'],
        ...config({ glossaries: [{ path: 'src/terms', scope: 'src/**' }] }),
      },
      2,
    ],
    [
      'an excluded page of the glossary',
      { 'kg/b.md': '# Host\n\nA whitelist.\n', ...config({ exclude: ['kg/**'] }) },
      5,
    ],
    ['a script in a page', { 'a.svelte': '<p>A whitelist.</p>\n<script>\nlet whitelist;\n</script>\n' }, 7],
  ])('are those of check --hints, with %s', async (_, files, count) => {
    const { run } = terminal({ ...SHOP, ...files });
    const { findings } = (await run(['check', '--hints', '--json'])).json();
    const checked = findings.filter(({ code }) => code === 'avoided-term');
    const { avoided } = (await run(['report', '--json'])).json();
    expect(counts(avoided)).toEqual(count > 0 ? [`whitelist ${count}`] : []);
    expect(checked).toMatchObject(avoided[0]?.places ?? []);
  });

  test('are still in use once a baseline covers them', async () => {
    const { run } = terminal(SHOP);
    await run(['check', '--update-baseline']);
    expect((await run(['check'])).code).toBe(0);
    expect(counts((await run(['report', '--json'])).json().avoided)).toEqual(['whitelist 5']);
  });

  test('ask for the synonym that they misspell', async () => {
    const files = {
      'kg/ui.md': '# User interface\n\nsynonyms:: frontend\navoid:: front-end\nfix:: respell\n',
      ...FRONT_END,
    };
    expect((await reportOf(files)).avoided).toMatchObject([{ text: 'front-end', instead: ['frontend'] }]);
  });

  test('include wrong capitals, in one row for each name', async () => {
    const page = 'It is on Github now.\n\nWe like Github a lot.\n\nWe moved to gitHub last year.\n';
    const { avoided } = await reportOf({ 'kg/github.md': '# GitHub\n', 'a.md': page });
    expect(avoided).toMatchObject([{ text: 'Github', count: 3, instead: ['GitHub'] }]);
  });

  test("fold a word list's forms of one word, and keep its other words apart", async () => {
    const { avoided } = await reportOf({
      ...config({ glossaries: ['.vale.ini'] }),
      '.vale.ini': 'StylesPath = styles\nVocab = Own\n[*.md]\nBasedOnStyles = Vale, House\n',
      'styles/House/Swap.yml':
        'extends: substitution\nignorecase: true\nswap:\n  repo: repository\n  repos: repositories\n',
      'styles/config/vocabularies/Own/reject.txt': 'general\ngenerally\n',
      'a.md': 'Repos hold code. Clone the repo. Each repo is general, generally.\n',
    });
    expect(counts(avoided)).toEqual(['repo 3', 'general 1', 'generally 1']);
    expect(avoided.map(({ instead }) => instead)).toEqual([['repository'], [], []]);
  });

  test('are counted in full, though only some places are listed', async () => {
    const { avoided } = await reportOf({ ...SHOP, 'docs/a.md': 'The whitelist.\n\n'.repeat(70) });
    expect([avoided[0].count, avoided[0].places.length]).toEqual([74, 50]);
  });
});

describe('unused concepts', () => {
  test.each([
    ['a plural', { 'a.md': 'Two vouchers.\n' }, []],
    ['a comment', { 'a.ts': '// Prints the voucher.\n' }, []],
    ['a link', { 'a.md': 'See [this](kg/voucher.md).\n' }, []],
    ['related::', { 'kg/invoice.md': '# Invoice\n\nrelated:: Voucher\n' }, []],
    ['its own text', { 'kg/voucher.md': '# Voucher\n\nA voucher is a coupon.\n' }, ['Voucher']],
    ['an identifier', { 'a.ts': 'const voucher = 1;\n' }, ['Voucher']],
  ])('with %s', async (_, files, unused) => {
    expect((await reportOf({ ...SHOP, ...files })).unused).toEqual(unused);
  });

  test('have the original before its translation, and say which meaning of a name they are', async () => {
    const files = {
      ...config({
        glossaries: [
          { path: 'en/terms.md', scope: ['**', '!de/**'] },
          { path: 'de/terms.md', scope: 'de/**', language: 'de' },
        ],
      }),
      'en/terms.md': '# Terms\n\n## Cluster\n\nMany hosts.\n\n## Zone\n\nA region.\n',
      'de/terms.md': '# Begriffe\n\n## Cluster\n\nViele Rechner.\n\n## Anfrage\n\nEine Bitte.\n',
      'en/a.md': 'Hello.\n',
    };
    expect((await reportOf(files)).unused).toEqual(['Cluster', 'Zone', 'Anfrage', 'Cluster (de)']);
    expect((await reportOf(files, 'en')).unused).toEqual(['Cluster', 'Zone']);
  });

  test('of a large glossary are cut in the terminal and in Markdown, with how to see all', async () => {
    const entries = Array.from({ length: 1000 }, (_, at) => `## Gadget${at}\n\nA thing.\n`);
    const { run } = terminal({ 'glossary.md': `# Glossary\n\n${entries.join('\n')}` });
    for (const [format, rest] of Object.entries({ human: 995, markdown: 980 })) {
      const { stdout } = await run(['report', '--format', format]);
      expect(stdout).toMatch(new RegExp(`Unused concepts \\(1,000\\)[^]*… and ${rest} more[^]*--format html`));
      expect(stdout.split('\n').length).toBeLessThan(50);
    }
    expect((await run(['report', '--json'])).json().unused).toHaveLength(1000);
  });
});

describe('first steps', () => {
  const stepsOf = async (files) => /^First steps\n([^]*?)\n\n/m.exec((await terminal(files).run(['report'])).stdout)[1];

  /** Does as the first step says, to the letter. */
  function follow(step, { read, write }) {
    const codes = (words) => Array.from(words.matchAll(/`(.*?)`/g), ([, code]) => code);
    const [, how, command] = /^ {5}(.*), then run `terraphim-agent (.*)`/m.exec(step);
    const [, file, below] = /(\S+\.md)(?::(\d+))?/.exec(how);
    const [old, fresh] = how.startsWith('In ') ? how.split(' with ').map(codes) : [[], codes(how)];
    const lines = how.startsWith('Create') ? [] : read(file).split('\n');
    const at = old.length > 0 ? lines.indexOf(old[0]) : Number(below ?? lines.length);
    write({ [file]: `${lines.toSpliced(at, old.length, ...fresh).join('\n')}\n` });
    return command.split(' ');
  }

  test.each([
    ['no glossary', {}],
    ['headings', { 'glossary.md': '# Glossary\n\n## Invoice\n\nA bill.\n' }],
    ['a list', { 'glossary.md': '# Glossary\n\n- **Invoice**: A bill.\n- **Voucher**: A coupon.\n' }],
    ['a table', { 'glossary.md': '| Term | Definition |\n|-|-|\n| Invoice | A bill. |\n' }],
    [
      'a glossary that is not changed',
      { 'g.csv': 'term,definition\nInvoice,A bill.\n', ...config({ glossaries: ['g.csv'] }) },
    ],
    ['a concept whose heading has a capital', { 'kg/frontend.md': '# Frontend\n\nWhat users see.\n' }],
    ['a concept that lists the rarer form', { 'kg/frontend.md': '# Frontend\n\nsynonyms:: front-end\n' }],
  ])('a spelling is settled by doing as the step says, with %s', async (_, glossary) => {
    const project = terminal({ ...FRONT_END, ...glossary });
    const { run, read } = project;
    const { stdout } = await run(['report']);
    expect(stdout).toMatch(/1\. Settle on “frontend”: \d uses, against 2 for “front-end”\./);
    expect(await run(follow(stdout, project))).toMatchObject({ code: 0, stdout: '' });
    expect(read('docs/c.md')).toBe('Open the frontend.\n\nThe frontend is slow.\n');
    expect((await run(['report'])).stdout).toContain('There is nothing to do.');
  });

  test('a concept that is only a rule is not linked', async () => {
    expect(await stepsOf(FRONT_END)).toContain('`# frontend`, `avoid:: front-end` and `link:: never`, then run');
  });

  test('a rule that would not hold is not offered', async () => {
    const steps = await stepsOf({ ...FRONT_END, ...config({ severity: { 'avoided-term': 'off' } }) });
    expect(steps).toMatch(/cannot be added to the glossary yet: .*turns avoided-term off/);
  });

  test.each([
    ['YAML', 'It is in YAML. It is in yaml. We like yaml.'],
    ['npm', `It is on NPM. ${'It is on npm. '.repeat(3)}`],
    ['NumPy', `It is in NumPy. We like NumPy. It is in Numpy. ${'It is in numpy. '.repeat(7)}`],
    ['backend', 'The back end is up. The back-end is up. The backend is up.'],
  ])('the form to keep is %s', async (form, text) => {
    expect(await stepsOf({ 'a.md': text })).toContain(`1. Settle on “${form}”`);
  });

  test('are not led by hidden folders and lists of words', async () => {
    const files = {
      ...SHOP,
      'kg/truck.md': '# truck\n\navoid:: lorry\n',
      '.tools/a.md': `The whitelist.\n\n${'See the lorry.\n\n'.repeat(9)}`,
      'a-words.txt': `${'apple\n'.repeat(20)}whitelist\n`,
    };
    expect(await stepsOf(files)).toContain('1. Replace “whitelist”');
    const { avoided } = await reportOf(files);
    expect(counts(avoided)).toEqual(['lorry 9', 'whitelist 7']);
    expect(avoided[1].places[0].path).toBe('docs/a.md');
  });

  test('adopt comes first, until it has been run', async () => {
    const { run } = terminal({ ...FRONT_END, 'packages/shop/kg/invoice.md': '# Invoice\n' });
    expect((await run(['report'])).stdout).toContain('1. Adopt packages/shop/kg: 1 concept, not in use yet.');
    await run(['adopt', '--yes']);
    expect((await run(['report'])).stdout).toContain('1. Settle on');
  });

  test('are two of a kind at most, and leave room for each list', async () => {
    const dropped = ['lorry', 'pram', 'nappy', 'petrol', 'biscuit', 'trolley'];
    const { run } = terminal({
      ...FRONT_END,
      ...Object.fromEntries(dropped.map((term, at) => [`kg/${at}.md`, `# thing${at}\n\navoid:: ${term}\n`])),
      'a.md': dropped.map((term) => `See the ${term}.\n\n`.repeat(3)).join(''),
    });
    expect((await run(['report'])).stdout.match(/(?<=^ {2}\d\. )\w+/gm).join()).toBe('Replace,Settle,Replace');
  });
});

describe('paths', () => {
  test('narrow the report', async () => {
    const { run } = terminal({ ...SHOP, 'logo.png': 'x' });
    const { json, stderr } = await run(['report', 'docs/api', 'src/hosts.ts', 'logo.png', '--json']);
    expect([counts(json().avoided), json().unused]).toEqual([['whitelist 4'], ['Invoice', 'Voucher']]);
    expect(stderr).toBe('Warning: logo.png is not checked: Lens reads no prose in this type of file.\n');
    expect((await run(['report', 'docs'])).stdout).toContain('Read 2 files in docs, against 3 concepts.');
  });

  test('may name a folder elsewhere, but not two projects', async () => {
    const [one, other] = [terminal(FRONT_END).root, terminal(SHOP).root];
    const { run } = terminal(SHOP);
    expect((await run(['report', one, '--json'])).json().variants[0].forms[1].places[0].path).toBe('docs/c.md');
    expect(await run(['report', one, other])).toMatchObject({ code: 2, stderr: expect.stringMatching(/one project/) });
    expect(await run(['report', 'nowhere'])).toMatchObject({ code: 2, stdout: '' });
  });
});

test('--role picks the glossary', async () => {
  const role = (path) => ({ kg: { knowledge_graph_local: { path } } });
  const files = {
    ...SHOP,
    '.terraphim/config.json': JSON.stringify({ roles: { Shop: role('kg'), Fleet: role('fleet') } }),
    'fleet/truck.md': '# Truck\n',
  };
  expect((await reportOf(files, '--role', 'Fleet')).unused).toEqual(['Truck']);
});

test('what cannot be read is named, and stops nothing', async () => {
  const { run, root } = terminal({ ...SHOP, 'odd.md': UNREAD_LINE, '.terraphim/config.json': '{' });
  fs.writeFileSync(`${root}/docs/binary.md`, Buffer.from([0, 1, 2, 0]));
  const { code, stderr, json } = await run(['report', '--json']);
  expect([code, counts(json().avoided)]).toEqual([0, ['whitelist 5']]);
  for (const name of ['config.json', 'docs/binary.md', 'odd.md:1']) expect(stderr).toContain(name);
});

test("a terminal is given none of a glossary's control characters, and wide letters keep the columns", async () => {
  const { stdout } = await terminal({ 'kg/a.md': '# A\u001b[2J\u202eb\n', 'kg/b.md': '# 請求書\n' }).run(['report']);
  expect(stdout).toContain('  A\uFFFD[2J\uFFFDb  kg/a.md:1\n  請求書   kg/b.md:1\n');
});

test('a place in Markdown links to the repository, at the commit once that is pushed', async () => {
  const { run, root } = terminal(SHOP);
  const git = gitIn(root);
  const link = async () =>
    /\[`docs\/a\.md:1`\]\((.*?)\)/.exec((await run(['report', '--format', 'markdown'])).stdout)[1];
  expect(await link()).toBe('docs/a.md#L1');
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '-m', 'Start');
  git('remote', 'add', 'origin', 'https://token@github.com/acme/shop.git');
  expect(await link()).toBe('https://github.com/acme/shop/blob/HEAD/docs/a.md?plain=1#L1');
  git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  expect(await link()).toMatch(/\/shop\/blob\/[\da-f]{40}\/docs\/a\.md\?plain=1#L1$/);
});

test.skipIf(process.platform === 'win32')('a terminal is shown progress, and Ctrl+C leaves no output', async () => {
  // The clock runs fast, so that every file is slow, and the signal comes as the bar is first drawn.
  const hurry = `
    let now = 0;
    performance.now = () => (now += 1000);
    process.stderr.isTTY = true;
    const write = process.stderr.write.bind(process.stderr);
    process.stderr.write = (text) => (/ 0% /.test(text) && process.kill(process.pid, 'SIGINT'), write(text));`;
  const env = { NODE_OPTIONS: `--require ${path.join(tempFolder({ 'hurry.cjs': hurry }), 'hurry.cjs')}` };
  const { code, stdout, stderr } = await terminal(SHOP).spawn(['report'], { env });
  expect({ code, stdout }).toEqual({ code: 130, stdout: '' });
  expect(stderr).toMatch(/ 0% done\r[^]*Interrupted\. There is no report\.\n$/);
  expect(stderr).not.toContain('99%');
});
