/** The links to its glossary that stand in a Hugo or Sphinx project. They are read here by patterns, and not by the product. */
import fs from 'node:fs';
import path from 'node:path';

export interface SiteLink {
  start: number;
  end: number;
  words: string;
  /** The translation that it stands in, if the site has several. */
  language?: string;
  /** A term's page, or a term of Sphinx in lower case. */
  entry: string;
}

/** Where each term's entry starts. */
type Entries = Map<string, { file: string; line: number }>;

export type Files = Map<string, string>;

/** Its pages and its config, in order of name. */
export function readSite(project: string): Files {
  const names = fs
    .readdirSync(project, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'));
  const wanted = names.filter((name) => /\.(?:md|rst|toml)$|conf\.py$/.test(name) && !/^\.|node_modules/.test(name));
  return new Map(wanted.sort().map((name) => [name, fs.readFileSync(path.join(project, name), 'utf8')]));
}

/** By the name of each file. */
export function linksOfSite(files: Files): Map<string, SiteLink[]> {
  const terms = sphinxEntries(files);
  return new Map(
    Array.from(files, ([name, text]) => [name, [...hugoLinks(name, text, files), ...termRoles(text, terms)]]),
  );
}

/** `[words](/fr/pod/)` in `content/fr/`, where `content/fr/pod.md` is a term's page. English has no prefix. */
function hugoLinks(name: string, text: string, files: Files): SiteLink[] {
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

function termRoles(text: string, entries: Entries): SiteLink[] {
  return [...text.matchAll(/(?::term:|\{term\})`([^`<]+?)(?:\s*<([^`]+)>)?`/g)].flatMap(
    ({ 0: whole, 1: words, 2: term = words, index: start }) => {
      const entry = term!.replace(/\s+/g, ' ').toLowerCase();
      return entries.has(entry) ? { start, end: start + whole.length, words: words!, entry } : [];
    },
  );
}

/** The terms of each `glossary` directive. Those on lines that follow each other are one entry. */
export function sphinxEntries(files: Files): Entries {
  const entries: Entries = new Map();
  for (const [name, text] of files) {
    let [outer, margin, first] = [-1, -1, 0];
    let fence: string | undefined;
    text.split('\n').forEach((line, number, lines) => {
      const indent = line.search(/\S/);
      if (fence ? line.trimEnd() === fence : indent >= 0 && indent <= outer) [outer, fence] = [-1, undefined];
      const opening = /^\s*\.\. glossary::|^(`{3,}|:{3,})\{glossary\}/.exec(line);
      if (opening) [outer, margin, fence] = [indent, -1, opening[1]];
      else if (outer >= 0 && indent >= 0 && !/^\s*(?::\w+:|\.\. )/.test(line)) {
        if (margin < 0) margin = indent;
        if (indent !== margin) return;
        const start = (first = lines[number - 1]!.search(/\S/) === margin ? first : number);
        const term = line.split(' : ')[0]!.replaceAll('``', '').trim().toLowerCase();
        entries.set(term, { file: name, line: start });
      }
    });
  }
  return entries;
}

export function withoutLinks(written: string, links: SiteLink[]): { text: string; starts: number[] } {
  let [text, done] = ['', 0];
  const starts = links.map(({ start, end, words }) => {
    text += written.slice(done, start) + words;
    done = end;
    return text.length - words.length;
  });
  return { text: text + written.slice(done), starts };
}
