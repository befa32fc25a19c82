/**
 * What `adopt` learns, judged on pages whose links it has not seen. Every other page loses its links to the glossary,
 * and `check --link` then links those pages with the list and without it. A link is a page and an entry, wherever on the
 * page it stands.
 */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { OUR_SERVER, withFolder } from './lsp';
import type { Row } from './measure';
import { linksOfSite, readSite, sphinxEntries, withoutLinks, type Files } from './site-links';

const TARGET = { cut: 1 / 3, kept: 0.85 };

export async function benchNeverLinked(project: string): Promise<Row[]> {
  const files = readSite(project);
  const pages = [...files.keys()].filter((name) => /\.(?:md|rst)$/.test(name));
  const isSphinx = sphinxEntries(files).size > 0;
  const linksOf = linksOfSite(files);
  const rows: Row[] = [];
  for (const [parity, half] of ['odd', 'even'].entries()) {
    const held = pages.filter((_, at) => at % 2 === parity);
    const stripped = new Map(files);
    for (const name of held) stripped.set(name, withoutLinks(files.get(name)!, linksOf.get(name)!).text);
    const theirs = linksOn(held, files);
    const [without, withList] = (await linkedByUs(stripped)).map((linked) => linksOn(held, linked));
    const madeAmong = (ours: Set<string>) => [...theirs].filter((link) => ours.has(link)).length;
    const cut = 1 - withList!.size / without!.size;
    const kept = madeAmong(withList!) / madeAmong(without!);
    const percent = (share: number) => `${(100 * share).toFixed(0)}%`;
    rows.push({
      work: `links.never, ${path.basename(path.resolve(project))}, ${half} pages`,
      ours:
        `cuts ${percent(cut)} of ${without!.size}, keeps ${percent(kept)} of ${madeAmong(without!)} ` +
        `(${percent(madeAmong(withList!) / theirs.size)} of all ${theirs.size} authors' links)`,
      peer: '',
      ratio: '',
      target: isSphinx ? `cuts ${percent(TARGET.cut)}, keeps ${percent(TARGET.kept)}` : '',
      met: isSphinx ? cut >= TARGET.cut && kept >= TARGET.kept : undefined,
    });
  }
  return rows;
}

/** The files after `adopt` and `check --link`: without the list, and with it. */
function linkedByUs(files: Files): Promise<Files[]> {
  return withFolder(files, async (root) => {
    const env = { ...process.env, XDG_CONFIG_HOME: root };
    const run = (...args: string[]) =>
      spawnSync(process.execPath, [OUR_SERVER[1]!, ...args], { cwd: root, env, stdio: 'ignore' });
    run('adopt', '--yes');
    const config = path.join(root, '.terraphim/config.json');
    const { lens } = JSON.parse(fs.readFileSync(config, 'utf8'));
    return [{ ...lens, links: {} }, lens].map((settings) => {
      fs.writeFileSync(config, JSON.stringify({ lens: settings }));
      for (const [name, text] of files) fs.writeFileSync(path.join(root, name), text);
      run('check', '--link');
      return readSite(root);
    });
  });
}

function linksOn(pages: string[], files: Files): Set<string> {
  const [linksOf, entries] = [linksOfSite(files), sphinxEntries(files)];
  // An entry goes by its first term, since its line moves when links come and go.
  const firstTerms = new Map([...entries].reverse().map(([term, { file, line }]) => [`${file}:${line}`, term]));
  const nameOf = (entry: string) => {
    const start = entries.get(entry);
    return start ? firstTerms.get(`${start.file}:${start.line}`) : entry;
  };
  return new Set(pages.flatMap((page) => linksOf.get(page)!.map(({ entry }) => `${page}\n${nameOf(entry)}`)));
}
