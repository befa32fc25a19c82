import { describe, expect, it } from 'vitest';
import { eventually } from '../support/editor';
import { inMemory } from '../support/memory-server';

const listing = (...glossaries) => ({ '.terraphim/config.json': JSON.stringify({ lens: { glossaries } }) });
const INI = 'StylesPath = styles\n\n[*.md]\nBasedOnStyles = Vale, House\n';
const rule = (swap, more = '') =>
  `extends: substitution\nmessage: "Use '%s', not '%s'."\n${more}\nswap:\n${swap.map((line) => `  ${line}\n`).join('')}`;
const vale = (swap, more = '', files = {}) =>
  inMemory({ ...listing('.vale.ini'), '.vale.ini': INI, 'styles/House/Terms.yml': rule(swap, more), ...files });
const flagged = async (editor, text, name = undefined) =>
  (await editor.diagnostics(text, 'avoided-term', name)).map((one) => one.text);
const messages = async (editor, text, name = undefined) =>
  (await editor.diagnostics(text, 'avoided-term', name)).map((one) => one.message);

describe('a Vale rule', () => {
  it('keeps its message, level, link and alternatives, and leads to its line', async () => {
    const more = 'level: error\nignorecase: true\nlink: https://example.com/terms';
    const editor = await vale(['e-mail: email', 'leverage: use|apply'], more);
    expect(await editor.diagnostics('Leverage it.')).toMatchObject([
      {
        code: 'avoided-term',
        severity: 1,
        message: "Use 'use' or 'apply', not 'Leverage'.",
        codeDescription: { href: 'https://example.com/terms' },
      },
    ]);
    const actions = await editor.actions('Lev$0erage it.');
    expect(actions).toMatchObject({ 'Replace with “Use”': 'Use it.', 'Replace with “Apply”': 'Apply it.' });
    expect(await flagged(editor, actions['Ignore here'])).toEqual([]);
    expect(await editor.hover('Lev$0erage it.')).toContain('[House.Terms](https://example.com/terms)');
    expect(await editor.ask('textDocument/definition', 'Lev$0erage it.')).toMatchObject([
      { uri: editor.uri('styles/House/Terms.yml'), range: { start: { line: 7 } } },
    ]);
    expect(await editor.linkAll('Leverage email.')).toBe('Leverage email.');
  });

  it('passes on no link but one to the web', async () => {
    const editor = await vale(['foo: bar'], 'link: command:workbench.action.quit');
    expect((await editor.diagnostics('A foo.'))[0].codeDescription).toBeUndefined();
    expect(await editor.hover('A f$0oo.')).not.toContain('command:');
  });

  it.each([
    ['utilize: use', '', 'We utilize, Utilize, utilizes, reutilize and `utilize`.', ['utilize']],
    ['colou?r(?:s|ed): hue', '', 'The colours, colored, colour.', ['colours', 'colored']],
    ["'(?<!Acme )Cloud(?! Run)': Sky", '', 'Acme Cloud, Acme\nCloud, **Acme** Cloud, Cloud Run, a Cloud.', ['Cloud']],
    ["'(?<!.*-)ops': operations", '', 'The dev-ops and ops.', ['ops']],
    ["'in\\s+order to': to", '', 'Run in   order\nto win.', ['in   order\nto']],
    ['github: GitHub', 'ignorecase: true', 'GitHub and Github.', ['Github']],
    ['(?i)wifi: Wi-Fi', '', 'On WIFI.', ['WIFI']],
    ["web ?site: '[Ww]ebsite'", 'ignorecase: true', 'A website, Website, web site.', ['web site']],
    ['Kernel: kernel', '', 'Kernel code is in the Kernel.', ['Kernel']],
    ['shell: shell prompt', '', 'At the shell prompt.', []],
    ['’: "\'"', 'nonword: true', 'It’s', ['’']],
    ['例えば: たとえば', 'nonword: true', 'これは例えばです。', ['例えば']],
    ['caf: cafe', '', 'A café.', []],
    ['ba[rz]: x', 'exceptions: [baz]', 'A bar, a baz.', ['bar']],
    ['foo|bar: x', 'scope: heading.h2', '# foo\n\n## bar\n\nfoo', ['bar']],
    ['foo|bar: x', 'scope: ~list & ~table', '- foo\n\n| foo |\n|-|\n\nbar', ['bar']],
    ["'see \\[': 'refer to ['", 'scope: raw', 'Then see [this](https://example.com).', ['see [']],
  ])('matches as Vale does: %s', async (swap, more, text, found) => {
    expect(await flagged(await vale([swap], more), text)).toEqual(found);
  });

  it('fills in groups, and lets the longest pattern speak', async () => {
    const editor = await vale(['back-end(s?): backend$1', 'end(?:s)?: stop']);
    expect(await messages(editor, 'Two back-ends.')).toEqual(["Use 'backends', not 'back-ends'."]);
  });

  it('offers no advice as a replacement', async () => {
    const files = {
      'styles/House/Terms.yml': "extends: substitution\nmessage: '%s'\nswap:\n  simply: Leave it out.\n",
    };
    const editor = await vale([], '', files);
    expect(await messages(editor, 'It is simply so.')).toEqual(['Leave it out.']);
    expect(Object.keys(await editor.actions('It is sim$0ply so.'))).toEqual(['Ignore here', 'Never match this word']);
  });

  it('obeys the comments in a page', async () => {
    const editor = await vale(['w[1-7]: x']);
    const text = [
      '<!-- vale off -->\nw1\n<!-- vale on -->',
      'w2',
      '<!-- vale House.Terms = NO -->\n\nw3\n\n<!-- vale House.Terms = YES -->',
      '<!-- vale House.Other = NO -->\n\nw4',
      '<!-- vale House.Terms["w5"] = NO -->\n\nw5 w6',
      '<!-- vale House = NO -->\n\nw7',
    ].join('\n\n');
    expect(await flagged(editor, text)).toEqual(['w2', 'w4', 'w6']);
    expect(await flagged(editor, '`<!-- vale off -->` w1')).toEqual(['w1']);
  });

  it('follows an edit of its file', async () => {
    const editor = await vale(['foo: x']);
    expect(await flagged(editor, 'foo bar')).toEqual(['foo']);
    editor.write({ 'styles/House/Terms.yml': rule(['bar: x']) });
    await eventually(() => flagged(editor, 'foo bar')).toEqual(['bar']);
  });

  it.each(['styles/House/Terms.yml', 'styles'])('is read with no config, as %s', async (source) => {
    const editor = await vale(['foo: x'], '', { ...listing(source), 'styles/data.yml': 'a: [' });
    expect(await editor.diagnostics('A foo.')).toMatchObject([{ text: 'foo', severity: 2 }]);
  });
});

describe('.vale.ini', () => {
  it('decides by its place and its sections where a rule holds, and at what level', async () => {
    const ini = [
      'StylesPath = ../styles\nMinAlertLevel = warning\n[formats]\nmdx = md',
      '[*.{md,ts}]\nBasedOnStyles = House',
      '[api/*.md]\nHouse.Terms = error ; strict here',
      '[blog/**]\nHouse.Terms = NO',
      '[drafts/*]\nHouse.Terms = suggestion',
      '[old/*]\nBasedOnStyles =',
    ].join('\n');
    const editor = await vale(['foo: x'], '', { ...listing('site/.vale.ini'), 'site/.vale.ini': ini });
    const levels = {};
    const names = [
      'a/b.md',
      'b.mdx',
      'b.ts',
      'b.txt',
      'api/v1/b.md',
      'blog/b.md',
      'drafts/b.md',
      'old/b.md',
      '../b.md',
    ];
    for (const name of names)
      levels[name] = (await editor.diagnostics('// It is a foo.', 'avoided-term', `site/${name}`))[0]?.severity;
    expect(levels).toEqual({ 'a/b.md': 2, 'b.mdx': 2, 'b.ts': 2, 'api/v1/b.md': 1 });
  });

  it('holds for the project when it is put away in a hidden folder', async () => {
    const files = { ...listing('.github/vale.ini'), '.github/vale.ini': INI.replace('styles', '../styles') };
    expect(await flagged(await vale(['foo: x'], '', files), 'A foo.')).toEqual(['foo']);
  });

  it('makes rules of a vocabulary, whose words no other rule reports', async () => {
    const editor = await vale(['mutex: lock'], '', {
      '.vale.ini': `Vocab = Ours\n${INI}`,
      'styles/config/vocabularies/Ours/accept.txt': '# Names\nGitHub\n[Mm]utex\n(?i)yaml\n',
      'styles/config/vocabularies/Ours/reject.txt': '[Bb]lacklist\n',
    });
    expect(await messages(editor, 'GitHub, Github, a mutex, a MUTEX, YaMl, a blacklist.')).toEqual([
      "Use 'GitHub' instead of 'Github'.",
      "Use 'Mutex' instead of 'MUTEX'.",
      "Avoid using 'blacklist'.",
    ]);
  });

  it('passes over the tags that it skips', async () => {
    const editor = await vale(['w[1-3]: x'], '', {
      '.vale.ini': `SkippedScopes = blockquote\nIgnoredScopes = a\n${INI}`,
    });
    expect(await flagged(editor, '> w1\n\n[w2](https://example.com) w3')).toEqual(['w3']);
  });
});

describe('prh', () => {
  const prh = (rules, files = {}) => inMemory({ ...listing('prh.yml'), 'prh.yml': `version: 1\n${rules}`, ...files });

  it.each([
    ['{ expected: サーバー, pattern: /サーバ(?!ー)/ }', 'このサーバとサーバー。', ['サーバ => サーバー']],
    ['{ expected: サーバー, pattern: サーバ }', 'このサーバー。', []],
    ['{ expected: jQuery }', 'ＪＱＵＥＲＹとjqueryとjQuery', ['ＪＱＵＥＲＹ => jQuery', 'jquery => jQuery']],
    ['{ expected: 作$1, patterns: ["/つく([るれ])/"], prh: 漢字で }', 'つくる、つくし', ['つくる => 作る: 漢字で']],
    ['{ expected: JS, pattern: js, options: { wordBoundary: true } }', 'jsonとjsです', ['js => JS']],
    ['{ expected: ソフトウェア, pattern: /(日経)?ソフトウエア/, regexpMustEmpty: $1 }', '日経ソフトウエア', []],
    ['{ expected: b, pattern: a.c }', 'abc a.c', ['a.c => b']],
  ])('matches as prh does: %s', async (entry, text, said) => {
    expect(await messages(await prh(`rules:\n  - ${entry}\n`), text)).toEqual(said);
  });

  it('follows imports, even in a circle, less what they ignore or repeat', async () => {
    const editor = await prh(
      'imports:\n  - path: sub/more.yml\n    ignoreRules: [{ expected: C }]\nrules:\n  - { expected: A, pattern: w1 }\n',
      {
        'sub/more.yml':
          'imports: [../prh.yml]\nrules:\n  - { expected: A, pattern: w2 }\n  - { expected: B, pattern: w3 }\n  - { expected: C, pattern: w4 }\n',
      },
    );
    expect(await flagged(editor, 'w1 w2 w3 w4')).toEqual(['w1', 'w3']);
  });
});

describe('textlint', () => {
  const textlint = (config, files = {}) =>
    inMemory({ ...listing('.textlintrc'), '.textlintrc': `// Ours\n${JSON.stringify(config)}`, ...files });

  it('matches terminology as its rule does', async () => {
    const terms = ['JavaScript', 'C#', 'protobuf', ['back[- ]end(s)?', 'backend$1']];
    const editor = await textlint({ rules: { terminology: { terms, severity: 'error' } } });
    const text = 'Protobuf and javascript, javascript.js, x-javascript, two back ends.\n\n> javascript';
    expect(await editor.diagnostics(text)).toMatchObject([
      { message: 'Incorrect term: “javascript”, use “JavaScript” instead', severity: 1 },
      { message: 'Incorrect term: “back ends”, use “backends” instead' },
    ]);
    expect(await flagged(editor, '// It is javascript.', 'a.ts')).toEqual([]);
  });

  it('reads terms from a file and from the installed package, less those excluded', async () => {
    const editor = await textlint(
      { rules: { terminology: { terms: './terms.json', exclude: ['YAML'] } } },
      {
        'terms.json': '["GitHub"]',
        'node_modules/textlint-rule-terminology/terms.jsonc': '[\n// Brands\n"JSON", "YAML",\n]',
      },
    );
    expect(await flagged(editor, 'On github as json or yaml')).toEqual(['github', 'json']);
  });

  it('obeys its comments, its allowlist and .textlintignore', async () => {
    const editor = await textlint(
      { rules: { prh: { rulePaths: ['dict/a.yml'] } }, filters: { allowlist: { allow: ['my w5'] } } },
      { 'dict/a.yml': 'rules:\n  - { expected: x, pattern: "/w[1-6]/" }\n', '.textlintignore': 'old/\n' },
    );
    const text = [
      '<!-- textlint-disable -->\n\nw1\n\n<!-- textlint-enable -->',
      '<!-- textlint-disable other -->\n\nw2 [w3](https://example.com) *w4* my w5',
      '<!-- textlint-disable other, prh -->\n\nw6',
    ].join('\n\n');
    expect(await flagged(editor, text)).toEqual(['w2']);
    expect(await flagged(editor, 'w1', 'old/a.md')).toEqual([]);
  });

  it('reads the prh files of an installed preset, and runs none of it', async () => {
    const [own, base] = ['node_modules/textlint-rule-preset-ours', 'node_modules/textlint-rule-preset-base'];
    const dictionary = (pattern) => `rules:\n  - { expected: x, pattern: ${pattern} }\n`;
    const editor = await textlint(
      { rules: { 'preset-ours': { '1.2.長音': true } } },
      {
        [`${own}/package.json`]: '{ "main": "main.js", "dependencies": { "textlint-rule-preset-base": "1" } }',
        [`${own}/main.js`]: "throw new Error('prh.yml');",
        [`${own}/prh.yml`]: dictionary('w1'),
        [`${base}/dict/1.2.yml`]: dictionary('w2'),
        [`${base}/dict/1.3.yml`]: dictionary('w3'),
      },
    );
    expect(await flagged(editor, 'w1 w2 w3')).toEqual(['w1', 'w2']);
  });
});
