/**
 * The links to its glossary that a project's authors made are right answers. Each is replaced by its words, and is found
 * again if Go to Definition there leads to the same entry. The links are read here by patterns, and not by the product.
 */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { OUR_SERVER, withFolder, withServer } from './lsp';
import type { Row } from './measure';

interface AuthorsLink {
  start: number;
  end: number;
  words: string;
  /** The translation that it stands in, if the site has several. */
  language?: string;
  /** A term's page, or a term of Sphinx in lower case. */
  entry: string;
}

type Entries = Map<string, (file: string, line: number) => boolean>;

type Files = Map<string, string>;

/** By the folder's name and the language. */
const TARGETS = {
  'glossary, en': 72,
  'glossary, fr': 78,
  'glossary, ru': 75,
  'glossary, ja': 75,
  'glossary, ko': 66,
  'packaging.python.org': 80,
};
const FEWEST_LINKS = 10;

export async function benchAuthorsLinks(project: string, showsMisses: boolean): Promise<Row[]> {
  const names = fs
    .readdirSync(project, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'));
  const wanted = names.filter((name) => /\.(?:md|rst|toml)$|conf\.py$/.test(name) && !/^\.|node_modules/.test(name));
  const files: Files = new Map(wanted.sort().map((name) => [name, fs.readFileSync(path.join(project, name), 'utf8')]));
  const terms = sphinxEntries(files);
  const linksOf = new Map(
    Array.from(files, ([name, text]) => [name, [...hugoLinks(name, text, files), ...termRoles(text, terms)]]),
  );
  // A link may span lines, so the entries move once the links are gone.
  const unlinked: Files = new Map(
    Array.from(files, ([name, text]) => [name, withoutLinks(text, linksOf.get(name)!).text]),
  );
  const entries = sphinxEntries(unlinked);
  const tallies = new Map<string, { all: number; found: number }>();

  await withFolder(files, async (root) => {
    const env = { ...process.env, XDG_CONFIG_HOME: root };
    execFileSync(process.execPath, [OUR_SERVER[1]!, 'adopt', '--yes'], { cwd: root, env });
    for (const [name, text] of unlinked) fs.writeFileSync(path.join(root, name), text);
    await withServer(OUR_SERVER, root, async ({ connection, uri, type }) => {
      for (const [name, written] of files) {
        const links = linksOf.get(name)!;
        const { text, starts } = withoutLinks(written, links);
        if (links.length > 0) await type(name, text);
        for (const [index, { words, language, entry }] of links.entries()) {
          const leadsTo = entries.get(entry) ?? ((file: string) => file === entry);
          const position = positionAt(text, starts[index]! + Math.floor(words.length / 2));
          const places = await connection.sendRequest<Place[] | null>('textDocument/definition', {
            textDocument: { uri: uri(name) },
            position,
          });
          const fileOf = (place: Place) => path.relative(root, fileURLToPath(place.uri)).replaceAll('\\', '/');
          const isFound = (places ?? []).some((place) => leadsTo(fileOf(place), place.range.start.line));
          const group = [path.basename(path.resolve(project)), language].filter(Boolean).join(', ');
          const { all, found } = tallies.get(group) ?? { all: 0, found: 0 };
          tallies.set(group, { all: all + 1, found: found + Number(isFound) });
          if (showsMisses && !isFound) console.log(`${name}: ${written.slice(links[index]!.start, links[index]!.end)}`);
        }
      }
    });
  });

  return [...tallies]
    .filter(([, { all }]) => all >= FEWEST_LINKS)
    .map(([group, { all, found }]) => {
      const [share, target] = [(100 * found) / all, TARGETS[group]];
      return {
        work: `Authors' links found again, ${group}`,
        ours: `${share.toFixed(1)}% of ${all}`,
        peer: '',
        ratio: '',
        target: target ? `at least ${target}%` : '',
        met: target && share >= target,
      };
    });
}

interface Place {
  uri: string;
  range: { start: { line: number } };
}

/** `[words](/fr/pod/)` in `content/fr/`, where `content/fr/pod.md` is a term's page. English has no prefix. */
function hugoLinks(name: string, text: string, files: Files): AuthorsLink[] {
  const language = /^content\/([\w-]+)\//.exec(name)?.[1];
  if (!language) return [];
  const link = new RegExp(
    String.raw`(?<!!)\[([^[\]]+)\]\(/${language === 'en' ? '' : `${language}/`}([\w-]+)/?\)`,
    'g',
  );
  return [...text.matchAll(link)].flatMap(({ 0: whole, 1: words, 2: id, index: start }) => {
    const page = `content/${language}/${id}.md`;
    return files.has(page) ? { start, end: start + whole.length, words: words!, language, entry: page } : [];
  });
}

function termRoles(text: string, entries: Entries): AuthorsLink[] {
  return [...text.matchAll(/:term:`([^`<]+?)(?:\s*<([^`]+)>)?`/g)].flatMap(
    ({ 0: whole, 1: words, 2: term = words, index: start }) => {
      const entry = term!.replace(/\s+/g, ' ').toLowerCase();
      return entries.has(entry) ? { start, end: start + whole.length, words: words!, entry } : [];
    },
  );
}

/** The terms of each `glossary` directive. Those on lines that follow each other are one entry. */
function sphinxEntries(files: Files): Entries {
  const entries: Entries = new Map();
  for (const [name, text] of files) {
    let [outer, margin, first] = [-1, -1, 0];
    text.split('\n').forEach((line, number, lines) => {
      const indent = line.search(/\S/);
      if (indent >= 0 && indent <= outer) outer = -1;
      if (/^\s*\.\. glossary::/.test(line)) [outer, margin] = [indent, -1];
      else if (outer >= 0 && indent >= 0 && !/^\s*(?::\w+:|\.\. )/.test(line)) {
        if (margin < 0) margin = indent;
        if (indent !== margin) return;
        const start = (first = lines[number - 1]!.search(/\S/) === margin ? first : number);
        const term = line.split(' : ')[0]!.replaceAll('``', '').trim().toLowerCase();
        entries.set(term, (file, at) => file === name && at === start);
      }
    });
  }
  return entries;
}

function withoutLinks(written: string, links: AuthorsLink[]): { text: string; starts: number[] } {
  let [text, done] = ['', 0];
  const starts = links.map(({ start, end, words }) => {
    text += written.slice(done, start) + words;
    done = end;
    return text.length - words.length;
  });
  return { text: text + written.slice(done), starts };
}

function positionAt(text: string, offset: number): { line: number; character: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length - 1, character: lines.at(-1)!.length };
}
