import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseCount } from '../support/case-count';
import { terminal } from '../support/cli';

const JAPANESE = 'これは設定の方法を説明するページです。';
const GERMAN = 'Das ist die Seite, auf der wir die Einrichtung für alle erklären.';
const PORTUGUESE = 'Esta é a página em que não há nada para você fazer com os dados.';

const page = (...paragraphs) => `${paragraphs.join('\n\n')}\n`;

async function variantsOf(files) {
  return (await terminal(files).run(['report', '--format', 'json'])).json().variants;
}

/** Each row as "frontend 2, front-end 1". */
async function rowsOf(files) {
  return (await variantsOf(files)).map(({ forms }) => forms.map(({ text, count }) => `${text} ${count}`).join(', '));
}

describe('one word in several spellings', () => {
  test.each([
    [
      'frontend 2, front end 1, front-end 1',
      'The frontend is slow. Frontends vary. We like front-ends. Open the front\nend.',
    ],
    ['front end 1, frontend 1', 'The frontend is slow. Open the front\rend.'],
    ['prerender 2, pre-render 1', 'We prerender it. It was prerendered. Pre-rendering is fast.'],
    ['setup 2, set-up 1', 'The setup is short. Our setup works. Check the set-up. Then set up the server.'],
    ['use case 2, use-case 1', 'This is a use case. We have a use case for it. Tell us your use-case.'],
    [
      'client-side 5, clientside 1',
      `${'It has client-side code. '.repeat(5)}It runs on the client side. We like clientside code.`,
    ],
    [
      'DaemonSet 2, Daemonset 1, daemonset 1',
      'Use a DaemonSet. DaemonSets run. Add a daemonset to it, or a Daemonset.',
    ],
    ['YAML 2, yaml 1', '## YAML\n\nWrite it in YAML. It is written in yaml.'],
    ['GitHub 2, Github 1', 'It is on GitHub. GitHub has it. Github is down.'],
    ['Kubernetes 4, kubernetes 1', `${'It runs on Kubernetes. '.repeat(3)}Kubernetes is big. We run it on kubernetes.`],
    ['Kubernetes 1, kubernetes 1', 'It runs on Kubernetes. We run it on kubernetes.'],
    ['plain text 2, plaintext 1', 'It is in plain text. We send plain text. It is saved as plaintext.'],
    ['read-only 2, readonly 1', 'It is read-only. Make it read-only. It is readonly in `cd readonly`.'],
    ['YAML 1, yaml 1', 'The YAML API is small. It is written in yaml.'],
    ['TypeScript 1, typescript 1', 'We use TypeScript here. It is written in typescript.'],
    ['npm 2, NPM 1', 'It is on npm. We publish to npm. Npm has it. Get it from NPM today.'],
    ['Node.js 2, NodeJS 1, nodejs 1', 'It needs Node.js. We use Node.js. It runs on NodeJS and on nodejs.'],
    ['VS Code 2, VSCode 1', 'Open it in VS Code. We use VS Code. It works in VSCode.'],
    ['UTF-8 2, utf8 1', 'It is in UTF-8. We write UTF-8. It is saved as utf8.'],
    ['behavior 2, behaviour 1', 'This behavior is new. Behaviors differ. The behaviour is old.'],
    ['serialise 2, serialize 1', 'We serialise it. It was serialised. They serialize it.'],
    ['canceled 1, cancelled 1', 'It was cancelled. It was canceled. You can cancel it.'],
    ['サーバー 2, サーバ 1', `${JAPANESE}サーバーを起動します。サーバーとサーバを止めます。`],
    ['E-Mail 2, Email 1', `${GERMAN} Die E-Mail ist da. Eine E-Mail fehlt. Die Email ist weg.`],
    ['GitHub 2, Github 1', `${PORTUGUESE} Está no GitHub. Veja o GitHub. Abra o Github. Use o github.`],
  ])('%s', async (row, text) => {
    expect(await rowsOf({ 'a.md': page(text) })).toEqual([row]);
  });

  test.each([
    ['a shouted word', 'NOTE: it is slow. Please note that. Add a note.'],
    ['an acronym that is a word', 'It is a REST service. We use REST. The rest is easy.'],
    ['a name that is a word', 'It is in Go. We use Go. We like Go. Now go home.'],
    ['a title and a label', '# The Webhook Guide\n\nAdd a webhook. Webhooks are fast. Click **Webhook** there.'],
    ['a capital for weight', 'We like observability. It has observability. We sell Observability here.'],
    ['a verb and its noun', 'It is a fallback. We fall back to it. The login fails. Please log in. Set up the setup.'],
    ['a hyphen before a noun', 'It has client-side code. It runs on the client side. Add client-side routing.'],
    ['other words', 'They resign. We re-sign it. It was re-signed. Maybe it may be so. Add a newline on a new line.'],
    [
      'other words that look British',
      'We have four for you. The filling is in the filing. Two analyses exist. She analyzes it.',
    ],
    ['a noun and a participle', 'The codebase is big. It is a code-based setup. The code-based way works.'],
    ['a verb and its object', 'Tick the checkbox. You can check boxes there.'],
    ['a class and its words', 'Add a data source. Each data source has one. It returns a DataSource for it.'],
    ['a variable and its class', 'It has an ActivitySource. Take the activitySource from it.'],
    [
      'a component and its words',
      'The load generator is slow. Stop the load generator. We restart loadgenerator daily.',
    ],
    [
      'a module and its words',
      'Add a unit test. Each unit test is short. We build on unittest for it: `import unittest`.',
    ],
    ['a term and a plain phrase', 'Mail is in plain text. The cipher hides the plaintext. '.repeat(3)],
    ['a method and its words', 'It is read-only. Make it read-only. It is a readonly record: `record.readonly`.'],
    ['a class and its standard', 'It uses SHA-256. We like SHA-256. The class is SHA256, as in `Digest::SHA256`.'],
    ['a speaker', `${'MIKKO VIITANEN: It works well. '.repeat(3)}We asked Mikko about it.`],
    ['a command', 'We like GraphQL. Run npm install graphql first. Pass -o graphql to it.'],
    ['a value', 'We like YAML. Set format=yaml there.\n\n- yaml\n\nImport the yaml module.'],
    ['a path', 'We like GitHub. See docs/github, github.com, .github and github-actions for it.'],
    ['files', 'Open App.js first. Then see the App.js again. Edit app.js too.'],
    ['code', 'We like GitHub. Use `Github` there.\n\n```\nGithub\n```'],
    ['a quotation', 'The frontend is slow. She said "the front-end is fine" to us.'],
    ['a word that is spoken of', 'The frontend (or front-end) is slow.'],
    ['a protocol and a plural', 'We use HTTP for it. We use HTTPS for it.'],
    ['a comment in a page', 'The frontend is slow.\n\n<!-- The front-end is slow. -->'],
    ['a short katakana word', `${JAPANESE}カードとカドは違います。`],
    ['a verb and its pronoun', `${PORTUGUESE} Pode ver-se que o verse não está.`],
    ['a shouted word in another language', `${PORTUGUESE} Veja a NOTA aqui. Leia a Nota aqui.`],
  ])('not %s', async (_what, text) => {
    expect(await rowsOf({ 'a.md': page(text) })).toEqual([]);
  });
});

describe('which files count', () => {
  const usual = { 'a.md': page('The frontend is on GitHub. The frontend is slow. We use a datastore.') };
  const slip = 'The front-end is slow.';

  test.each([
    ['b.rst', page(slip)],
    ['b.adoc', page(slip)],
    ['b.html', `<p>${slip}</p>`],
    ['b.txt', page(slip)],
    ['docs/test/b.md', page(slip)],
    ['src/b.ts', `// ${slip}\n// It is on Github.\nexport {};\n`],
  ])('%s does', async (file, text) => {
    expect(await rowsOf({ ...usual, [file]: text })).toEqual(['frontend 2, front-end 1']);
  });

  test.each([
    ['CHANGELOG.md', page(slip)],
    ['docs/release-notes/1.0.md', page(slip)],
    ['vendor/b.md', page(slip)],
    ['test/fixtures/b.md', page(slip)],
    ['playground/index.html', `<p>${slip}</p>`],
    ['b.md', page('<!-- This file is generated. Do not edit. -->', slip)],
    ['words.txt', `${'apple\n'.repeat(20)}github\nzebra\n`],
    ['b.ts', `// Copyright 2020 The front-end team\nexport {};\n`],
  ])('%s does not', async (file, text) => {
    expect(await rowsOf({ ...usual, [file]: text })).toEqual([]);
  });

  test('a comment that has a name of its code is not counted', async () => {
    const files = { 'a.md': page('It has an arg spec.'), 'b.py': '# Read the argspec first.\nx = 1\n' };
    expect(await rowsOf(files)).toEqual(['arg spec 1, argspec 1']);
    expect(await rowsOf({ ...files, 'b.py': '# Read the argspec first.\nargspec = 1\n' })).toEqual([]);
  });
});

test('the places are those of the uses that count', async () => {
  const [{ forms }] = await variantsOf({
    'a.md': page('We like YAML. It is YAML.', '> Import the yaml module, and write\n> it in yaml.'),
  });
  expect(forms[1]).toMatchObject({ text: 'yaml', count: 1, places: [{ path: 'a.md', line: 4, column: 9 }] });
});

test('a rarer form in many files comes before one that a single page repeats', async () => {
  const usual = page('It is on GitHub. The frontend is slow. '.repeat(9));
  const spread = Object.fromEntries(['b', 'c', 'd'].map((name) => [`${name}.md`, page('The front-end is slow.')]));
  expect(await rowsOf({ 'a.md': usual, ...spread, 'e.md': page('It is on Github. '.repeat(4)) })).toEqual([
    'frontend 9, front-end 3',
    'GitHub 9, Github 4',
  ]);
});

test('languages do not mix, the main one comes first, and a translation repeats no row', async () => {
  const english = page(
    'It is on GitHub, and that is where we keep it. It is on GitHub. It is on Github. We send an email.',
  );
  expect(
    await rowsOf({
      'de/a.md': page(`${GERMAN} Die E-Mail ist auf GitHub. Sie ist auf Github.`),
      'en/a.md': english,
      'ja/a.md': page(`${JAPANESE}${'サーバーとサーバを止めます。'.repeat(3)}`),
    }),
  ).toEqual(['GitHub 2, Github 1', 'サーバ 3, サーバー 3']);
});

describe('a spelling that is ruled on', () => {
  const text = 'The frontend is on GitHub. The frontend is slow. The front-end is on Github.';

  test.each([
    ['an avoided term', { 'kg/frontend.md': '# frontend\n\navoid:: front-end\n' }, ['GitHub 1, Github 1']],
    ['a name with its own capitals', { 'kg/github.md': '# GitHub\n' }, ['frontend 2, front-end 1']],
    ['a comment', { 'a.md': page('<!-- terraphim-ignore-file: front-end -->', text) }, ['GitHub 1, Github 1']],
  ])('by %s is no variant', async (_what, files, rows) => {
    expect(await rowsOf({ 'a.md': page(text), ...files })).toEqual(rows);
  });
});

test('neither the order of the files nor their line ends change the rows', async () => {
  const sentence = fc.constantFrom(
    ...['frontend', 'front-end', 'front\nend', 'Front-ends', 'behaviour', 'behavior'].map(
      (word) => `We like the ${word}.`,
    ),
    ...['GitHub', 'Github', 'github', 'YAML', 'yaml', 'VS\nCode', 'VSCode'].map((word) => `It is in ${word}.`),
  );
  const pages = fc.array(fc.array(sentence, { minLength: 3, maxLength: 8 }), { minLength: 2, maxLength: 4 });
  const filesOf = (texts) => Object.fromEntries(texts.map((text, index) => [`${index}.md`, text]));
  await fc.assert(
    fc.asyncProperty(pages, async (sentences) => {
      const texts = sentences.map((some) => page(some.join('\n')));
      const saved = texts.map((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
      expect(await variantsOf(filesOf(saved))).toEqual(await variantsOf(filesOf(texts)));
      expect(await rowsOf(filesOf(texts.toReversed()))).toEqual(await rowsOf(filesOf(texts)));
    }),
    { seed: 18, numRuns: caseCount({ sample: 3, inCi: 12 }) },
  );
});
