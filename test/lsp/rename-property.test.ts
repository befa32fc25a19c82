/** Random renames and moves on real files, judged by a resolver that shares nothing with the server's. */
import fs from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { expect, test } from 'vitest';
import { caseCount } from '../support/case-count';
import { WITH_FILE_EVENTS } from '../support/capabilities';
import { applyEdits, eventually, startEditor } from '../support/editor';

const FIRST_SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? caseCount({ sample: 2, inCi: 20 }));
const STEPS = 8;
const WORDS = ['Amber', 'Birch', 'Cedar', 'Delta', 'Ember', 'Fjord', 'Größe', 'Heron', 'Inlet', 'Jetty'];

/** Each writes link number `n`. `to` has the concept's relative address, its path from the root, and its id. */
const MARKDOWN = [
  (n, to) => `[L${n}](${to.relative})`,
  (n, to) => `[L${n}](/${to.rooted} "Title")`,
  (n, to) => `[words][L${n}]\n\n[L${n}]: <${to.relative}>`,
  (n, to) => `L${n} [[${to.id}|words]]`,
  (n, to) => `[L${n}](kg:${to.id})`,
  (n, to) => `<a id="L${n}" href="${to.relative}">words</a>`,
];
const IN_COMMENTS = [MARKDOWN[0], MARKDOWN[3], MARKDOWN[4], (n, to) => `See L${n}: ${to.rooted}.`];
const commented = (open, close = '') => IN_COMMENTS.map((link) => (n, to) => open + link(n, to) + close);
const PAGES = {
  'README.md': [...MARKDOWN, ...commented('<!-- ', ' -->')],
  'docs/guide.mdx': MARKDOWN,
  'docs/how/to.rst': [(n, to) => `\`L${n} <${to.relative}>\`_`, (n, to) => `.. _L${n}: ${to.relative}`],
  'docs/book.adoc': [(n, to) => `link:${to.relative}[L${n}]`, ...commented('// ')],
  'web/index.html': [MARKDOWN[5]],
  'src/pay.ts': [...commented('// '), ...commented('/** ', ' */')],
  'src/pay.py': commented('# '),
  'notes.txt': [IN_COMMENTS[3]],
  'vendor/excluded.md': MARKDOWN,
  'drafts/ignored.md': MARKDOWN,
};
const LINKS = [
  /\[(?<label>L\d+)\]\((?<target>[^\s)]+)/g,
  /\[(?<label>L\d+)\]: <(?<target>[^>]+)>/g,
  /(?<label>L\d+) \[\[(?<target>[^|]+)\|/g,
  /id="(?<label>L\d+)" href="(?<target>[^"]+)"/g,
  /See (?<label>L\d+): (?<target>\S+)\.(?=\s)/g,
  /`(?<label>L\d+) <(?<target>[^>]+)>`_/g,
  /\.\. _(?<label>L\d+): (?<target>\S+)/g,
  /link:(?<target>[^[]+)\[(?<label>L\d+)\]/g,
];

function randomOf(seed) {
  let state = seed * 7919;
  const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  return { below, pick: (items) => items[below(items.length)] };
}

const slugOf = (name) => name.toLowerCase().replaceAll(' ', '-');

/** Each concept's description is its mark, such as `C3`, which no rename changes. */
function generate({ below, pick }) {
  const folder = pick(['kg', 'docs/kg']);
  const concepts = WORDS.slice(0, 6).map((name, index) => {
    const [path, anchor] =
      index < 4
        ? [`${folder}/${index < 2 ? '' : 'sub/'}${slugOf(name)}.md`, '']
        : ['docs/glossary.md', `#${slugOf(name)}`];
    return { name, mark: `C${index}`, path, anchor, id: posix.basename(path, '.md') + anchor };
  });
  const meant = {};
  const links = (page, forms) =>
    Array.from({ length: 2 * forms.length }, (_, index) => {
      const [n, { path, anchor, id, mark }] = [Object.keys(meant).length, pick(concepts)];
      meant[`L${n}`] = mark;
      return forms[index % forms.length](n, {
        id,
        rooted: path + anchor,
        relative: posix.relative(posix.dirname(page), path) + anchor,
      });
    }).join('\n\n');
  const files = Object.fromEntries(Object.entries(PAGES).map(([page, forms]) => [page, `${links(page, forms)}\n`]));
  for (const { name, mark, path, anchor } of concepts)
    files[path] =
      `${files[path] ?? ''}${anchor ? '##' : '#'} ${name}\n\n${mark}.\n\n${links(path, MARKDOWN.slice(0, 2))}\n\n`;
  for (const name of Object.keys(files))
    files[name] = pick(['', '', '\uFEFF']) + files[name].replaceAll('\n', pick(['\n', '\r\n']));
  const listed = folder === 'kg' && below(2) ? '' : `, "glossaries": ["${folder}"]`;
  files['.terraphim/config.json'] = `// Ours.\n{ "lens": { "exclude": ["vendor"]${listed} } }\n`;
  return { files: { ...files, '.gitignore': 'drafts\n' }, meant };
}

function filesIn(root) {
  const names = fs.readdirSync(root, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  const files = names.filter((name) => fs.statSync(`${root}/${name}`).isFile()).sort();
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(`${root}/${name}`, 'utf8')]));
}

function conceptsIn(files) {
  return Object.entries(files).flatMap(([path, text]) =>
    Array.from(text.matchAll(/(#+) (.+)\s+(C\d)\./g), ([, hashes, name, mark]) => {
      const anchor = hashes === '##' ? `#${slugOf(name)}` : '';
      return { name, mark, path, anchor, id: posix.basename(path, '.md').toLowerCase() + anchor };
    }),
  );
}

/** The mark that each link leads to. */
function resolveAll(files) {
  const concepts = conceptsIn(files);
  const resolve = (page, target, written) => {
    if (target.startsWith('kg:') || written.includes('[['))
      return concepts.find(({ id }) => id === target.replace('kg:', '').toLowerCase());
    const start = target.startsWith('/') || written.startsWith('See') ? '.' : posix.dirname(page);
    const address = target.startsWith('#') ? page + target : posix.join(start, target);
    return concepts.find(({ path, anchor }) => path + anchor === address);
  };
  return Object.fromEntries(
    Object.entries(files).flatMap(([page, text]) =>
      LINKS.flatMap((pattern) => [...text.matchAll(pattern)]).map(({ 0: written, groups: { label, target } }) => [
        label,
        resolve(page, decodeURIComponent(target), written)?.mark ?? `${page}: ${written}`,
      ]),
    ),
  );
}

/** As an editor, it keeps only the reverse of each step, and no copy of a file. So edits that overlap cannot be undone. */
function apply(changes, undo) {
  for (const change of changes) {
    if (change.kind === 'rename') {
      const [from, to] = [change.oldUri, change.newUri].map((uri) => fileURLToPath(uri));
      fs.mkdirSync(posix.dirname(to), { recursive: true });
      fs.renameSync(from, to);
      undo.unshift({ kind: 'rename', oldUri: change.newUri, newUri: change.oldUri });
      continue;
    }
    const file = fileURLToPath(change.textDocument.uri);
    const [, mark, text] = /^(\uFEFF?)(.*)$/s.exec(fs.readFileSync(file, 'utf8'));
    const [before, after] = [text, applyEdits(text, change.edits)].map((one) => TextDocument.create('', '', 0, one));
    let growth = 0;
    const reversed = change.edits
      .toSorted((a, b) => before.offsetAt(a.range.start) - before.offsetAt(b.range.start))
      .map(({ range, newText }) => {
        const [start, oldText] = [before.offsetAt(range.start) + growth, before.getText(range)];
        growth += newText.length - oldText.length;
        return {
          range: { start: after.positionAt(start), end: after.positionAt(start + newText.length) },
          newText: oldText,
        };
      });
    fs.writeFileSync(file, mark + after.getText());
    undo.unshift({ ...change, edits: reversed });
  }
}

async function randomChanges(editor, files, { below, pick }, step) {
  const { path, name } = pick(conceptsIn(files));
  const newName = `${pick(WORDS)} ${WORDS[step]}`;
  if (below(3) === 0) {
    const marked = files[path].replace('\uFEFF', '').replace(new RegExp(`# (?=${name}\\r?\\n)`), '# $$0');
    const { documentChanges } = await editor.ask('textDocument/rename', marked, path, { newName });
    await editor.close(path);
    return documentChanges;
  }
  const [folder, file] = [posix.dirname(path), posix.basename(path)];
  const above = folder
    .split('/')
    .slice(0, 1 + below(2))
    .join('/');
  const [from, to] = pick(
    [
      [path, `${folder}/${slugOf(newName)}.md`],
      [path, `${folder}/in${step}/${file}`],
      [path, `out${step}/${file}`],
      [path, `${folder}/${file[0].toUpperCase()}${file.slice(1)}`],
      [above, `${above}${step}`],
      [above, `under${step}/${above}`],
    ].filter(([from, to]) => from !== to),
  );
  const uris = { oldUri: editor.uri(from), newUri: editor.uri(to) };
  const edit = await editor.request('workspace/willRenameFiles', { files: [uris] });
  return [...(edit?.documentChanges ?? []), { kind: 'rename', ...uris }];
}

test.each(Array.from({ length: RUNS }, (_, run) => FIRST_SEED + run))(
  'no link breaks, and undo restores every byte, with seed %i',
  async (seed) => {
    const random = randomOf(seed);
    const { files: original, meant } = generate(random);
    const editor = await startEditor(original, { capabilities: WITH_FILE_EVENTS });
    const undo = [];
    const places = async () =>
      (await editor.request('terraphim/concepts', {})).map(({ name, location }) => `${name} ${location.uri}`).sort();
    for (let step = 0; step < STEPS; step++) {
      apply(await randomChanges(editor, filesIn(editor.root), random, step), undo);
      const files = filesIn(editor.root);
      expect(resolveAll(files)).toEqual(meant);
      await editor.notify('workspace/didChangeWatchedFiles', {
        changes: [{ uri: editor.uri('.terraphim/config.json'), type: 2 }],
      });
      await eventually(places).toEqual(
        conceptsIn(files)
          .map(({ name, path }) => `${name} ${editor.uri(path)}`)
          .sort(),
      );
    }
    expect(editor.all('window/showMessage')).toEqual([]);
    apply(undo, []);
    expect(filesIn(editor.root)).toEqual(original);
  },
);
