/** Runs the manual's examples as they are printed. The guides and the set-ups of other editors have their own tests. */
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { gitIn, MANIFEST, packageJson, repository } from '../evaluate/project';
import { terminal } from '../support/cli';
import { calls, say, startModel } from '../support/scripted-model';
import { AGENT, tempFolder } from '../support/server';

const ROOT = path.resolve(import.meta.dirname, '../..');
const PAGES = [
  'README.md',
  'SECURITY.md',
  'CHANGELOG.md',
  ...['docs', 'docs/guides'].flatMap((folder) =>
    fs.readdirSync(`${ROOT}/${folder}`).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : [])),
  ),
];
const textOf = (page) => fs.readFileSync(`${ROOT}/${page}`, 'utf8').replaceAll('\r', '');
const blocksOf = (page, language) =>
  Array.from(textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm')), ([, block]) => block);

const withCommands = PAGES.filter((page) => blocksOf(page, 'sh').some((block) => /^terraphim/m.test(block)));

test.skipIf(process.platform === 'win32').each(withCommands)('the commands in %s succeed', async (page) => {
  const model = await startModel(() =>
    say('It has tests, documentation and error handling. Security and performance are fine.'),
  );
  const home = tempFolder({
    '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n',
    ...(page.endsWith('code.md') && {
      '.config/terraphim/embedded_config.json': blocksOf(page, 'json')[0].replace(
        '"llm_provider": "ollama"',
        `"llm_base_url": "${model.url}"`,
      ),
    }),
  });
  const root = tempFolder(page.endsWith('evaluate.md') ? { 'package.json': packageJson(), 'a.test.js': '' } : {});
  if (!page.endsWith('evaluate.md')) fs.cpSync(`${ROOT}/examples`, root, { recursive: true });
  for (const args of [
    ['init', '--quiet', '--initial-branch=main'],
    ['add', '--all'],
    ['commit', '--quiet', '-m', 'Start'],
  ])
    gitIn(root)(...args);
  fs.symlinkSync(AGENT, `${home}/terraphim-agent`);
  fs.symlinkSync(path.join(AGENT, '../terraphim-grep.js'), `${home}/terraphim-grep`);

  const script = blocksOf(page, 'sh')
    .filter((block) => /terraphim-agent /.test(block))
    .join('')
    .replace(/http:\/\/127\.0\.0\.1:11434/g, model.url)
    .replaceAll('3f9a1c2e', '$(terraphim-agent learn list | grep -oE "[0-9a-f]{8}" | head -1)');
  const env = { HOME: home, PATH: `${home}${path.delimiter}${process.env.PATH}` };
  const running = promisify(execFile)('bash', ['-e', '-c', script], { cwd: root, env });
  running.child.stdin.end();
  const { stdout, stderr } = await running;
  expect(stderr).not.toMatch(/^(?:Error|Warning)/m);
  expect(stdout).not.toBe('');
});

test.each([
  ['README.md', 'markdown', 0, 'kg/invoice.md', ['replace', 'a chit'], 'an Invoice'],
  ['docs/concepts.md', 'markdown', 0, 'kg/cart.md', ['replace', 'my basket'], 'my shopping cart'],
  ['docs/concepts.md', 'markdown', 1, 'glossary.md', ['validate', 'Our ARR'], 'ARR → Annual Recurring Revenue'],
  ['docs/concepts.md', 'markdown', 2, 'glossary.md', ['validate', 'Our churn'], '→ Churn'],
  ['docs/concepts.md', 'markdown', 3, 'glossary.md', ['validate', 'A seat'], '→ Seat'],
  ['docs/concepts.md', 'markdown', 4, 'glossary.md', ['validate', 'A prospect'], 'prospect → Lead'],
  ['docs/glossary-pages.md', 'markdown', 1, 'glossary.md', ['validate', 'A charge'], 'Charge → Fee'],
  [
    'docs/checklists.md',
    'markdown',
    0,
    'kg/release.md',
    ['validate', '--checklist', 'release', 'We can revert it.'],
    '1/2',
  ],
  ['docs/gate.md', 'markdown', 0, '.terraphim/rewrite/bun.md', ['replace', 'npm i -D zod'], 'bun add -D zod'],
  ['docs/gate.md', 'json', 0, '.terraphim/guard.json', ['guard', '--json', 'tofu destroy'], 'no_destroy'],
  ['docs/settings.md', 'json', 0, '.terraphim/config.json', ['config', 'validate', '--json'], '"valid":true'],
  ['docs/settings.md', 'json', 1, '.terraphim/config.json', ['config', 'validate', '--json'], '"valid":true'],
  ['docs/remote-sources.md', 'json', 0, '.terraphim/config.json', ['config', 'show'], 'GrepApp'],
])('the example in %s (%s %d) does what it says', async (page, language, at, file, args, printed) => {
  const { run } = terminal({
    'docs/terms.md': '**Lead**: A buyer.',
    'docs/frontend/a.md': '# A',
    [file]: blocksOf(page, language)[at],
  });
  await run(['trust']);
  const { stdout, stderr } = await run(args);
  expect(stderr).toBe('');
  expect(stdout).toMatch(printed);
});

test('the source in search.md limits the search', async () => {
  const config = `{ "roles": { "Dev": { "haystacks": [${blocksOf('docs/search.md', 'json')[0]}] } } }`;
  const { run } = terminal({
    '.terraphim/config.json': config,
    'src/a.ts': 'zebra',
    'src/b.js': 'zebra',
    'c.ts': 'zebra',
  });
  expect((await run(['search', 'zebra', '--json'])).json().data.results).toMatchObject([{ title: 'a.ts' }]);
});

test('the policy in code.md denies what it says', async () => {
  const model = await startModel([calls(['read', { path: 'private/plan.md' }]), say('No.')]);
  const { run } = terminal({
    '.terraphim/policy.json': blocksOf('docs/code.md', 'jsonc')[0],
    'private/plan.md': 'Plan',
  });
  await run(['code', 'run', 'Read the plan'], { env: { TERRAPHIM_CODE_BASE_URL: model.url } });
  expect(model.results()[0]).toContain('denied-file');
});

test('the manifest and the role in evaluate.md load', async () => {
  const [manifest, role] = blocksOf('docs/evaluate.md', 'yaml');
  // An npm that fails at once ends the set-up, so nothing is fetched.
  const failingNpm = tempFolder({ npm: '#!/bin/sh\nexit 1\n', 'npm.cmd': '@exit /b 1\r\n' });
  fs.chmodSync(`${failingNpm}/npm`, 0o755);
  const { judge } = repository(
    { [MANIFEST]: manifest, 'terraphim_settings/roles/m.yaml': role, 'kg/invoice.md': '# Invoice' },
    { PATH: `${failingNpm}${path.delimiter}${process.env.PATH}` },
  );
  const report = await judge({ 'a.js': 'legacyFetch(url);' });
  expect(report.metrics.map(({ metric_id }) => metric_id)).toEqual(['tests', 'lint', 'size', 'todos', 'lines']);
  expect(report).toMatchObject({ notes: [], rationale: expect.stringContaining('[migration/old-client] 0 → 1') });
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const broken = PAGES.flatMap((page) => {
    const prose = textOf(page).replace(/^```[^]*?^```|`.*?`/gm, '');
    return Array.from(prose.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)).flatMap(([link, file, anchor]) => {
      const target = file ? path.posix.join(path.posix.dirname(page), file) : page;
      const slugs = () =>
        textOf(target)
          .match(/(?<=^#+ ).*/gm)
          .map((heading) =>
            heading
              .toLowerCase()
              .replace(/[^\w -]/g, '')
              .replaceAll(' ', '-'),
          );
      return fs.existsSync(`${ROOT}/${target}`) && (!anchor || slugs().includes(anchor)) ? [] : `${page} ${link}`;
    });
  });
  expect(broken).toEqual([]);
});

test('the manual’s contents list every page', () => {
  const pages = PAGES.filter((page) => page.startsWith('docs/') && page !== 'docs/README.md');
  expect(pages.filter((page) => !textOf('docs/README.md').includes(`(${page.slice('docs/'.length)})`))).toEqual([]);
});
