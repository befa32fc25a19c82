/**
 * The links to its glossary that a project's authors made are right answers. Each is replaced by its words, and is found
 * again if Go to Definition there leads to the same entry.
 */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { OUR_SERVER, withFolder, withServer } from './lsp';
import type { Row } from './measure';
import { linksOfSite, readSite, sphinxEntries, withoutLinks, type Files } from './site-links';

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
  const files = readSite(project);
  const linksOf = linksOfSite(files);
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
          const term = entries.get(entry);
          const leadsTo = (file: string, line: number) =>
            term ? file === term.file && line === term.line : file === entry;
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

function positionAt(text: string, offset: number): { line: number; character: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length - 1, character: lines.at(-1)!.length };
}
