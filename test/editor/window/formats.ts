import { describe, expect, test } from 'vitest';
import { list, offered } from '../support/drafts';
import { editor, eventually, useFolder } from '../support/editor';

const SPHINX_GLOSSARY = `Glossary
========

.. glossary::

   Screen Reader
      Software that speaks a page.

   Skip Link
      A link that jumps over the menu.
`;

const ASCIIDOC_GLOSSARY = `= Glossary

[glossary]
[[pallet-jack]]Pallet Jack:: A cart that lifts a pallet.
[[picking-list]]Picking List:: What to fetch for an order.
`;

useFolder({
  files: {
    '.terraphim/config.json': JSON.stringify({
      lens: { glossaries: ['kg', 'sphinx/glossary.rst', 'manual/glossary.adoc'] },
    }),
    'kg/invoice.md': '# invoice\n\nWhat a customer owes.\n\navoid:: chit\n',
    'kg/ru.md': '# накладная\n',
    'kg/ja.md': '# 請求書番号\n',
    'kg/ko.md': '# 청구서번호\n',
    'sphinx/conf.py': '',
    'sphinx/glossary.rst': SPHINX_GLOSSARY,
    'manual/glossary.adoc': ASCIIDOC_GLOSSARY,
  },
});

/** Opens a new file, with the cursor at its end. */
async function openNew(name, text) {
  editor.write({ [name]: text });
  const lines = text.split('\n');
  await editor.open(name, `${lines.length}:${lines.at(-1).length + 1}`);
}

async function pictures(name) {
  if (!process.env.PICTURES) return;
  await editor.picture(`${name} light`);
  await editor.configure({ 'workbench.colorTheme': 'Dark Modern' });
  await editor.page.locator('.monaco-workbench.vs-dark').waitFor();
  await editor.picture(`${name} dark`);
  await editor.configure({ 'workbench.colorTheme': null });
  await editor.page.locator('.monaco-workbench.vs').waitFor();
}

test.each([
  ['sphinx/guide.rst', 'Guide\n=====\n\n', 'screen re', 'Screen Reader', ':term:`Screen Reader`'],
  ['manual/guide.adoc', '= Guide\n\n', 'pallet j', 'Pallet Jack', 'xref:glossary.adoc#pallet-jack[Pallet Jack]'],
])('in %s a term is completed and linked, and an avoided one is fixed', async (name, title, typed, term, link) => {
  const format = name.split('.')[1];
  const start = `${title}We send a chit each month.\n\nUse a `;
  await openNew(name, start);
  await editor.typeInStep(typed);
  await eventually(offered).toEqual([term]);
  await pictures(`${format} completion`);
  await editor.press('Tab');
  await editor.expectText(start + term);

  await editor.insert(' here.');
  await editor.active.locator('.squiggly-hint').waitFor();
  await editor.press('ControlOrMeta+ArrowLeft', 'ControlOrMeta+ArrowLeft', 'ControlOrMeta+ArrowLeft');
  await editor.quickFix(new RegExp(`Link to ${term}`));
  await editor.expectText(`${start}${link} here.`);
  // Diagnostics that came later would cancel the next request for fixes.
  const hints = ({ languages, window, DiagnosticSeverity }) =>
    languages
      .getDiagnostics(window.activeTextEditor.document.uri)
      .filter(({ severity }) => severity === DiagnosticSeverity.Hint).length;
  await eventually(() => editor.evaluate(hints)).toBe(0);
  await pictures(`${format} link`);

  await editor.open(name, `${title.split('\n').length}:12`);
  await editor.quickFix(/Replace with “invoice”/);
  await editor.expectText(`${start.replace('a chit', 'an invoice')}${link} here.`);
  await eventually(() => editor.warnings()).toBe(0);
});

describe('the list opens by itself', () => {
  test.each([
    ['sphinx/role.rst', ':term:`', ['Screen Reader', 'Skip Link'], 'sk', ':term:`Skip Link`'],
    ['sphinx/role.md', '{term}`', ['Screen Reader', 'Skip Link'], 'sk', '{term}`Skip Link`'],
    [
      'manual/macro.adoc',
      'xref:',
      ['Pallet Jack', 'Picking List'],
      'pi',
      'xref:glossary.adoc#picking-list[Picking List]',
    ],
    ['manual/angles.adoc', '<<', ['Pallet Jack', 'Picking List'], 'pi', '<<glossary.adoc#picking-list,Picking List>>'],
  ])('in %s after %s', async (name, opener, terms, typed, link) => {
    await openNew(name, 'See the');
    await editor.typeInStep(` ${opener}`);
    await eventually(offered).toEqual(terms);
    await pictures(name);
    await editor.typeInStep(typed);
    await eventually(offered).toEqual(terms.slice(1));
    await editor.press('Tab');
    await editor.expectText(`See the ${link}`);
  });

  test('inside the address of an HTML link', async () => {
    await openNew('page.html', '<p>See the <a');
    await editor.typeInStep(' href="inv');
    await eventually(offered).toEqual(['invoice']);
    await editor.press('Tab');
    await editor.expectText('<p>See the <a href="kg/invoice.md"');
  });

  // reStructuredText's words are of ASCII letters only, and VS Code asks again only inside a word.
  test('and stays open in Cyrillic text', async () => {
    await openNew('ru.rst', 'Вот ');
    await editor.typeInStep('нак');
    await eventually(offered).toEqual(['накладная']);
    await editor.typeInStep('лад');
    await eventually(offered).toEqual(['накладная']);
    await editor.press('Tab');
    await editor.expectText('Вот накладная');
  });

  test.each([
    ['ja.md', 'この', [['せ', 'せい', 'せいきゅう', '請求']], '請求書番号'],
    [
      'ko.adoc',
      '이 ',
      [
        ['ㅊ', '처', '청'],
        ['ㄱ', '구'],
        ['ㅅ', '서'],
      ],
      '청구서번호',
    ],
  ])('for what an input method writes in %s', async (name, start, compositions, term) => {
    await openNew(name, start);
    const browser = await editor.page.context().newCDPSession(editor.page);
    for (const steps of compositions) {
      for (const text of steps)
        await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await editor.insert(steps.at(-1));
    }
    await browser.detach();
    await eventually(offered).toEqual([term]);
    await editor.press('Tab');
    await editor.expectText(start + term);
    expect(await list().count()).toBe(0);
  });
});

test('the menu of an AsciiDoc file, which VS Code calls plain text, has Link Terms', async () => {
  await openNew('manual/menu.adoc', 'Take the picking list.');
  await editor.press('Shift+F10');
  await editor.page.getByRole('menuitem', { name: 'Terraphim' }).hover();
  await editor.menu('Link Terms');
  await editor.row('xref:glossary.adoc#picking-list').waitFor();
  await editor.accept();
  await editor.expectText('Take the xref:glossary.adoc#picking-list[picking list].');
});
