import { expect, test } from 'vitest';
import { assistant } from '../mcp/support';
import { terminal } from '../support/cli';

const listing = (...glossaries) => ({ '.terraphim/config.json': JSON.stringify({ lens: { glossaries } }) });
const SWAP = ['Github: GitHub', 'e-mail: email', 'colour: color', 'leverage: use', 'am: AM', 'web site: website|site'];
const PROJECT = {
  ...listing('.vale.ini'),
  '.vale.ini': 'StylesPath = styles\n[*.md]\nBasedOnStyles = House\n',
  'styles/House/Terms.yml': `extends: substitution\nlink: https://example.com/a\nswap:\n  ${SWAP.join('\n  ')}\n`,
  'styles/House/Tips.yml': 'extends: substitution\nlevel: suggestion\nswap:\n  via: through\n',
};

test('check, SARIF and MCP name the rule, and a suggestion fails nothing', async () => {
  const { run, call } = await assistant({ ...PROJECT, 'a.md': 'It is on Github.\n', 'b.md': 'Go via it.\n' });
  const finding = { code: 'avoided-term', rule: 'House.Terms', link: 'https://example.com/a', fixable: true };
  const checked = await run(['check', '--json']);
  expect(checked.json()).toMatchObject({ passed: false, findings: [{ path: 'a.md', ...finding }] });
  expect(checked.stderr).not.toMatch(/no glossary/i);
  const [result] = (await run(['check', '--format', 'sarif'])).json().runs[0].results;
  expect(result).toMatchObject({ level: 'warning', properties: { rule: 'House.Terms' } });
  expect(await run(['check', '--hints', 'b.md'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('(House.Tips)'),
  });
  for (const args of [{ path: 'a.md' }, { text: 'It is on Github.' }])
    expect((await call('find_matches', args)).data.findings).toMatchObject([finding]);
});

test('--fix mends spelling alone, and only in plain prose', async () => {
  const kept = [
    'We leverage a web site, and I am glad.',
    '## Send an e-mail',
    'See `Github`, Github.com and my-Github-repo.',
  ].join('\n\n');
  const shell = terminal({
    ...PROJECT,
    ...listing('.vale.ini', 'prh.yml'),
    'prh.yml': 'rules:\n  - { expected: メモリー, pattern: メモリ }\n  - { expected: 計装, pattern: 導入 }\n',
    'a.md': `Send the e-mail to Github in that colour.\n\nメモリの導入とメモリアル。\n\n${kept}\n`,
  });
  await shell.run(['check', '--fix']);
  expect(shell.read('a.md')).toBe(
    `Send the email to GitHub in that color.\n\nメモリーの導入とメモリアル。\n\n${kept}\n`,
  );
});

test('--fix keeps a word that the page writes as a name', async () => {
  const text = 'Subversion came first. We left Subversion for a new subversion.\n';
  const shell = terminal({
    ...listing('prh.yml'),
    'prh.yml': 'rules:\n  - { expected: sub-version, pattern: /subversion/i }\n',
    'a.md': text,
  });
  await shell.run(['check', '--fix']);
  expect(shell.read('a.md')).toBe(text.replace('subversion', 'sub-version'));
});

test('files that were saved with a BOM and CRLF give the same findings', async () => {
  const files = { ...PROJECT, 'a.md': 'A web\nsite on Github.\n' };
  const saved = Object.entries(files).map(([name, text]) => [name, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  const said = async (given) =>
    (await terminal(given).run(['check', '--json'])).json().findings.map((one) => one.message);
  expect(await said(files)).toHaveLength(2);
  expect(await said(Object.fromEntries(saved))).toEqual(await said(files));
});

test.each([
  [{ '.vale.ini': `${PROJECT['.vale.ini']}House.Tips = eror\n` }, /\.vale\.ini:4:.*“eror”/],
  [
    { '.vale.ini': 'StylesPath = styles\nPackages = Acme\n[*]\nBasedOnStyles = Acme, House\n' },
    /\.vale\.ini:4:.*Acme.*`vale sync`/,
  ],
  [{ 'styles/House/Bad.yml': 'swap: [' }, /Bad\.yml is not valid YAML at line 1/],
  [
    { 'styles/House/Bad.yml': 'extends: substitution\nswap:\n  "a(": b\n' },
    /Bad\.yml:3:.*“a\(”: its pattern is not valid/,
  ],
  [{ ...listing('.vale.ini', 'a.yml'), 'a.yml': 'name: x\n' }, /a\.yml is not a word list/],
  [
    { ...listing('.vale.ini', '.textlintrc.js'), '.textlintrc.js': 'process.exit(9)' },
    /a program, which Lens never runs/,
  ],
])('what cannot be read is named, and the rest still holds: %#', async (files, message) => {
  const { code, stdout, stderr } = await terminal({ ...PROJECT, ...files, 'a.md': 'On Github.\n' }).run(['check']);
  expect(stdout + stderr).toMatch(message);
  expect(stdout).toContain("Use 'GitHub'");
  expect(code).not.toBe(0);
});
