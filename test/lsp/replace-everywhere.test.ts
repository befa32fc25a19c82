import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver-protocol';
import { escapeRegExp } from '../../server/src/core/text/escapes';
import { caseCount } from '../support/case-count';
import { applyEdits, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';
import { afterPlan, boxesOf } from '../support/replacements';

const ISSUE = { 'kg/issue.md': '# issue\n\navoid:: ticket, bug\n' };
const OURS = { initializationOptions: { hasClientCommands: true } };
const config = (lens) => ({ '.terraphim/config.json': JSON.stringify({ lens: { version: 1, ...lens } }) });
const vale = (swaps) => ({
  ...config({ glossaries: ['.vale.ini'] }),
  '.vale.ini': 'StylesPath = styles\n[*.md]\nBasedOnStyles = House\n',
  'styles/House/Terms.yml': `extends: substitution\nmessage: Use '%s'.\nignorecase: true\nswap:\n${swaps}\n`,
});
const replace = (editor, term, instead = undefined) =>
  editor.request('terraphim/replaceEverywhere', { uri: editor.uri('.'), term, instead });

describe('Replace Everywhere', () => {
  it('gives each use of the one term a box, with the words that depend on it', async () => {
    const editor = await inMemory({
      ...ISSUE,
      'a.md': '# A ticket\n\nOpen a ticket for the bug.\r\nThe tickets are read.\n',
      'b.md': 'Use `ticket`.\n\n<!-- terraphim-ignore: ticket -->\nOpen a ticket.\n',
      'c.py': 'open_ticket = "a ticket"\n',
    });
    const plan = await replace(editor, 'Tickets');
    expect(boxesOf(editor, plan)).toEqual([
      'unsure: A ticket → An issue',
      'sure: a ticket → an issue',
      'sure: tickets → issues',
    ]);
    expect(plan).toMatchObject({ left: { inIdentifiers: 1, elsewhere: 0 }, alternatives: [] });
    expect(plan.ruleIn).toBeUndefined();
  });

  it('ticks nothing for a concept that says to ask', async () => {
    const editor = await inMemory({ 'kg/issue.md': `${ISSUE['kg/issue.md']}fix:: ask\n`, 'a.md': 'Open a ticket.' });
    expect(boxesOf(editor, await replace(editor, 'ticket'))).toEqual(['unsure: a ticket → an issue']);
  });

  it('mends capitals that are only a hint', async () => {
    const editor = await inMemory({ 'kg/github.md': '# GitHub\n', 'a.md': 'It is on Github, at github.com.' });
    expect(boxesOf(editor, await replace(editor, 'GitHub'))).toEqual(['sure: Github → GitHub']);
  });

  it('follows the rule of each scope, and passes over what is excluded', async () => {
    const editor = await inMemory({
      ...config({
        glossaries: ['help', 'dev'].map((name) => ({ path: `${name}/terms.md`, scope: `${name}/**` })),
        exclude: ['dev/old.md'],
      }),
      'help/terms.md': '## request\n\navoid:: ticket\n',
      'dev/terms.md': '## issue\n\navoid:: ticket\n',
      ...Object.fromEntries(['help/a.md', 'dev/a.md', 'dev/old.md', 'a.md'].map((name) => [name, 'Open a ticket.'])),
    });
    expect(afterPlan(editor, await replace(editor, 'ticket'))).toEqual({
      'dev/a.md': 'Open an issue.',
      'help/a.md': 'Open a request.',
    });
  });

  it.each([
    ['a word list', vale('  ticket: issue|request')],
    ['two concepts', { ...ISSUE, 'kg/request.md': '# request\n\navoid:: ticket\n' }],
  ])('asks which of the alternatives of %s to write', async (_, glossary) => {
    const editor = await inMemory({ ...glossary, 'a.md': 'Open a ticket. Ticket numbers grow.' });
    expect((await replace(editor, 'ticket')).alternatives).toEqual(['issue', 'request']);
    const plan = await replace(editor, 'ticket', 'issue');
    expect(afterPlan(editor, plan)).toEqual({});
    expect(afterPlan(editor, plan, true)).toEqual({ 'a.md': 'Open an issue. Issue numbers grow.' });
  });

  it('takes in the other forms that a word list has of the word', async () => {
    const swaps = '  utilizes: uses|employs\n  utilize: use|employ\n  leverage: use';
    const editor = await inMemory({ ...vale(swaps), 'a.md': 'It utilizes what we utilize and leverage.' });
    expect((await replace(editor, 'utilize')).alternatives).toEqual(['use', 'employ']);
    expect(afterPlan(editor, await replace(editor, 'utilize', 'use'), true)).toEqual({
      'a.md': 'It uses what we use and leverage.',
    });
  });

  it.each([
    ['two rules', vale('  repo: repository\n  repos: repositories')],
    [
      'one pattern',
      {
        ...config({ glossaries: ['prh.yml'] }),
        'prh.yml': 'version: 1\nrules:\n  - expected: repository$1\n    pattern: /\\brepo(s?)\\b/\n',
      },
    ],
  ])('takes all the uses of the report’s row, from %s', async (_, glossary) => {
    const editor = await inMemory({ ...glossary, 'a.md': 'Clone the repo.', 'b.md': 'Clone two repos.' });
    const { actions } = await editor.request('terraphim/report', { folder: editor.uri('.') });
    const terms = new Set(actions.flatMap(({ term }) => term ?? []));
    expect([...terms]).toEqual(['repo']);
    expect(Object.keys(afterPlan(editor, await replace(editor, 'repo'), true))).toEqual(['a.md', 'b.md']);
  });

  it('counts a use that has no fix', async () => {
    const editor = await inMemory({ ...vale('  web site: website'), 'a.md': 'The web site, and a web *site*.' });
    const plan = await replace(editor, 'web site');
    expect([boxesOf(editor, plan), plan.left.elsewhere]).toEqual([['sure: web site → website'], 1]);
  });

  it('makes one box of the fixes that share an underline or a cell', async () => {
    const cell = (words) => `+${'-'.repeat(40)}+\n| ${words.padEnd(39)}|\n+${'-'.repeat(40)}+\n`;
    const editor = await inMemory({
      'kg/a.md': '# behaviour\n\navoid:: behavior\n',
      'a.rst': `One behavior or that behavior\n${'='.repeat(29)}\n\n${cell('One behavior or that behavior.')}`,
    });
    const plan = await replace(editor, 'behavior');
    expect(afterPlan(editor, plan, true)).toEqual({
      'a.rst': `One behaviour or that behaviour\n${'='.repeat(31)}\n\n${cell('One behaviour or that behaviour.')}`,
    });
    expect(plan.edit.documentChanges[0].edits.map(({ uses }) => uses)).toEqual([2, 2]);
  });

  it('reads unsaved text, and has nothing to do once no use is left', async () => {
    const editor = await inMemory({ ...ISSUE, 'a.md': 'Open a ticket.' });
    await editor.open('a.md', 'New.\n\nOpen a ticket.');
    const [{ edits }] = (await replace(editor, 'ticket')).edit.documentChanges;
    await editor.open('a.md', applyEdits('New.\n\nOpen a ticket.', edits));
    expect(await replace(editor, 'ticket')).toMatchObject({
      edit: { documentChanges: [] },
      left: { inIdentifiers: 0, elsewhere: 0 },
    });
  });

  it('counts columns from after a BOM, and names a file that is not UTF-8', async () => {
    const editor = await startEditor({ ...ISSUE, 'a.md': '\uFEFFOpen a ticket.\r\n' });
    fs.writeFileSync(path.join(editor.root, 'b.md'), Buffer.from('Open a ticket at the café.', 'latin1'));
    const { edit, left } = await replace(editor, 'ticket');
    expect(edit.documentChanges.map(({ edits }) => applyEdits('Open a ticket.', edits))).toEqual(['Open an issue.']);
    expect(left.elsewhere).toBe(1);
    expect(editor.all('window/showMessage').at(-1).message).toMatch(/b\.md .*UTF-8/);
  });

  it('stops reading when it is cancelled', async () => {
    const source = new CancellationTokenSource();
    const pages = Array.from({ length: 2000 }, (_, index) => [`p${index}.md`, 'Open a ticket.']);
    const onRead = (file) => file.endsWith('p1.md') && source.cancel();
    const editor = await inMemory({ ...ISSUE, ...Object.fromEntries(pages) }, { onRead });
    const params = { uri: editor.uri('.'), term: 'ticket' };
    await expect(editor.request('terraphim/replaceEverywhere', params, source.token)).rejects.toThrow('Cancelled');
  });
});

describe('choosing the term', () => {
  it('is a quick fix after the single one, for a client that has the command', async () => {
    const editor = await inMemory(ISSUE, OURS);
    const actions = await editor.actions('Two tick$0ets.');
    expect(Object.keys(actions).slice(0, 2)).toEqual(['Replace with “issues”', 'Replace “ticket” everywhere…']);
    const { command, isPreferred } = actions['Replace “ticket” everywhere…'];
    expect([command.command, command.arguments, isPreferred]).toEqual([
      'terraphim.replaceEverywhere',
      [{ uri: editor.uri('notes/a.md'), term: 'ticket' }],
      undefined,
    ]);
    expect(Object.keys(await (await inMemory(ISSUE)).actions('Two tick$0ets.')).join()).not.toContain('everywhere');
  });

  it('takes the one at the cursor, or else lists them all', async () => {
    const editor = await inMemory({ ...ISSUE, 'kg/github.md': '# GitHub\n', ...vale('  web ?site: site') });
    const termsAt = async (marked) => {
      const { textDocument, position } = (await editor.at(marked)).params;
      return editor.request('terraphim/avoidedTerms', { uri: textDocument.uri, position });
    };
    expect((await termsAt('Two tick$0ets.')).atPosition).toBe('ticket');
    expect((await termsAt('T$0wo tickets.')).terms.map(({ term, advice }) => `${term} ${advice}`)).toEqual([
      'bug → issue',
      'GitHub where it has other capitals',
      'ticket → issue',
      'web site → site',
      'website → site',
    ]);
  });
});

describe('on random pages', () => {
  const RULES = [
    ['frontend', 'front-end'],
    ['issue', 'ticket'],
    ['DaemonSet', 'daemonset'],
    ['behavior', 'behaviour'],
  ];
  const PROSE = ['We like a W.', 'The W is slow.', 'Two Ws are here, and a W.', 'It is "W".', 'See *the W* now.'];
  /** Nothing between the marks is prose. */
  const FORMATS = {
    md: ['# On the W', '- P\n- P', '> P\n> P', 'P «`W`» P', '«```\na W\n```»', 'P [Go](«https://x.test/W») P'],
    rst: ['P «``W``» P', '.. note::\n\n   P', 'Run::\n\n«   a W»', 'P «https://x.test/W» P'],
    adoc: ['== On the W', 'P «`W`» P', '«----\na W\n----»', '* P'],
    html: ['<p>P «<code>W</code>» P</p>', '<p «class="W"»>P</p>', '«<script>f("a W")</script>»'],
    py: ['# P', '«name = "a W"»', '«def open_W(): pass»'],
  };

  it.each(Array.from({ length: caseCount({ sample: 8, inCi: 60 }) }, (_, index) => index + 1))(
    'the sure edits leave no sure finding, and change only prose: seed %i',
    async (seed) => {
      let state = seed * 7919;
      const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
      const [keep, dropped] = RULES[seed % RULES.length];
      const marked = Object.entries(FORMATS).map(([ending, blocks]) => {
        const text = Array.from({ length: 8 }, () => pick(ending === 'py' ? blocks : [...blocks, 'P P'])).join('\n\n');
        const page = text.replace(/\bP\b/g, () => pick(PROSE)).replace(/W(?!e)/g, dropped);
        return [`a.${ending}`, page.replaceAll('\n', pick(['\n', '\r\n']))];
      });
      const files = Object.fromEntries(marked.map(([name, text]) => [name, text.replace(/[«»]/g, '')]));
      const editor = await inMemory(files);
      const params = { uri: editor.uri('a.md'), keep, others: [dropped] };
      const plan = await editor.request('terraphim/settleSpelling', params);
      const boxes = boxesOf(editor, plan);
      expect(boxes).toContainEqual(expect.stringMatching(/^sure/));

      const all = { ...files, ...afterPlan(editor, plan, true) };
      for (const [name, text] of marked) {
        const guarded = (text.match(/(?<=«)[^»]*/g) ?? []).map((part) => escapeRegExp(part));
        expect(all[name]).toMatch(new RegExp(guarded.join('[^]*')));
      }
      const later = await inMemory({ ...files, ...afterPlan(editor, plan) });
      expect(boxesOf(later, await replace(later, dropped))).toEqual(boxes.filter((box) => box.startsWith('unsure')));
    },
  );
});
