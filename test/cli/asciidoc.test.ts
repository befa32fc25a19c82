import fs from 'node:fs';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';

const CONFIG = { '.terraphim/config.json': JSON.stringify({ lens: { glossaries: ['glossary.adoc'] } }) };

test("--fix leaves the glossary's wrong forms, and --link leads no entry to itself", async () => {
  const terms = '[[fee]]\n== fee\n\nA fee is paid for the lorry.\n';
  const { run, read } = terminal({
    ...CONFIG,
    'kg/truck.md': '# truck\n\navoid:: lorry\n',
    'glossary.adoc': '= Glossary\n\ninclude::terms.adoc[]\n',
    'terms.adoc': terms,
    'a.adoc': 'A fee is paid for the lorry.\n',
  });
  await run(['check', '--fix', '--link']);
  expect(read('terms.adoc')).toBe(terms);
  expect(read('a.adoc')).toBe('A xref:glossary.adoc#fee[fee] is paid for the link:kg/truck.md[truck].\n');
});

test.skipIf(process.platform === 'win32')(
  '--link finds a book that includes its parts through symbolic links',
  async () => {
    const { root, run, read } = terminal({
      ...CONFIG,
      'glossary.adoc': '[[fee]]Fee:: What a customer pays.\n',
      'modules/a.adoc': 'Pay the fee.\n',
      'titles/shop/main.adoc': '= Shop\n\ninclude::top/modules/a.adoc[]\n\ninclude::top/glossary.adoc[]\n',
    });
    fs.symlinkSync('../..', `${root}/titles/shop/top`);
    await run(['check', '--link']);
    expect(read('modules/a.adoc')).toBe('Pay the xref:fee[fee].\n');
  },
);

test('--link leads to a Markdown concept only from a page that is built where it lies', async () => {
  const text = 'Take the truck.\n';
  const { run, read } = terminal({
    'kg/truck.md': '# truck\n',
    'docs/alone.adoc': text,
    'book.adoc': 'include::parts/one.adoc[]\n',
    'parts/one.adoc': text,
    'site/antora.yml': 'name: site\n',
    'site/modules/ROOT/pages/a.adoc': text,
  });
  await run(['check', '--link']);
  expect(read('docs/alone.adoc')).toBe('Take the link:../kg/truck.md[truck].\n');
  expect([read('parts/one.adoc'), read('site/modules/ROOT/pages/a.adoc')]).toEqual([text, text]);
});

test('adopt and doctor say how many entries have no anchor', async () => {
  const { run } = terminal({ 'glossary.adoc': '= Glossary\n\n[[fee]]Fee:: A price.\nTax:: A share.\nLevy:: A due.\n' });
  const line = '2 entries have no anchor, so they get no links. Write an id before the term, as in "[[fee]]Fee".';
  expect((await run(['adopt', '--yes'])).stdout).toContain(`glossary.adoc:4: ${line}`);
  expect((await run(['doctor'])).stdout).toContain(line);
});
