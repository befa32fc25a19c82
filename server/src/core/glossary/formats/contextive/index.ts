/** Contextive's glossaries: contexts with their terms, and imports of other such files. */
import { slug } from 'github-slugger';
import { isMap, type Node } from 'yaml';
import { baseName, folderOf, joinPath } from '../../../text/paths';
import { DataFile, onOneLine, refuseOtherEncoding, type Place } from '../data/entries';
import { isWebAddress, mayBeDataFile } from '../data/places';
import type { FoundSource, GlossaryFormat, GraphFile, Neighbours } from '../format';
import { unlessUnreadable } from '../unreadable';
import { globsOfPaths, homeOf, OLD_FOLDER } from './scope';
import { YamlTree } from './yaml-tree';

const MOST_IMPORTS = 100;

export const CONTEXTIVE: GlossaryFormat = {
  name: 'a Contextive glossary',
  claims: (path, kind) =>
    mayBeDataFile(path, kind) && (/\.glossary\.ya?ml$/i.test(path) || (kind === 'glossary' && hasOlderName(path))),
  read: (text, path, _, neighbours) => read(text, path, neighbours),
  find,
};

/** The state while a glossary and its imports are read. */
interface Reading {
  file: DataFile;
  neighbours: Neighbours;
  /** The folder that the glossary applies to. Imported contexts apply there too. */
  home: string | undefined;
  met: Set<string | undefined>;
}

function hasOlderName(path: string): boolean {
  const isYaml = /\.ya?ml$/i.test(path);
  return isYaml && (/(?:glossary|definitions|contextive)\.\w+$/i.test(path) || baseName(folderOf(path)) === OLD_FOLDER);
}

function read(text: string, path: string | undefined, neighbours: Neighbours): GraphFile {
  const local = path === undefined || isWebAddress(path) ? undefined : path;
  const file = new DataFile(CONTEXTIVE, path);
  readFile(text, local, { file, neighbours, home: local && homeOf(local), met: new Set([local]) });
  return file.done();
}

/** `path` is undefined for a download. */
function readFile(text: string, path: string | undefined, reading: Reading): void {
  refuseOtherEncoding(text, 'save it as UTF-8');
  const tree = new YamlTree(text);
  const top = tree.fields(tree.root);
  if (tree.items(tree.root).length > 0 && tree.errors.length === 0 && !top.has('contexts') && !top.has('imports'))
    throw new Error('is not a Contextive glossary, which lists its terms under "contexts"');
  const inFile = path === reading.file.path ? undefined : path;
  const placeOf = (node: Node): Place => ({ ...tree.placeOf(node), path: inFile });
  for (const { offset, message } of tree.errors)
    reading.file.fault(
      'is not valid YAML',
      { ...tree.placeAt(offset), path: inFile },
      message.replace(/^./, (first) => first.toLowerCase()),
    );
  for (const context of tree.items(top.get('contexts'))) readContext(context, tree, placeOf, reading);
  for (const item of tree.items(top.get('imports'))) readImport(tree.text(item), path, placeOf(item), reading);
}

function readContext(context: Node, tree: YamlTree, placeOf: (node: Node) => Place, { file, home }: Reading): void {
  if (!isMap(context)) return file.fault('has a context with no "terms"', placeOf(context));
  const fields = tree.fields(context);
  const title = onOneLine(tree.text(fields.get('name')));
  const contextName = slug(title);
  const paths = tree.texts(fields.get('paths'));
  const scope = paths.length > 0 ? globsOfPaths(paths, home) : undefined;
  for (const term of tree.items(fields.get('terms'))) {
    if (tree.hasErrorIn(term)) continue;
    const own = tree.fields(term);
    const name = onOneLine(tree.text(own.get('name')));
    if (!name) {
      file.fault('has a term with no "name"', placeOf(term));
      continue;
    }
    const place = placeOf(own.get('name')!);
    const terms = [name, ...tree.texts(own.get('aliases')).map(onOneLine)].map((text) => ({ text, ...place }));
    const paragraphs = [
      tree.text(own.get('definition')),
      ...tree.texts(own.get('examples')).map((example) => `“${example}”`),
      ...tree.pairs(own.get('meta')).map(([key, value]) => `${key} ${tree.text(value)}`),
    ];
    const concept = file.add(
      { terms, description: paragraphs.filter(Boolean).join('\n\n') },
      contextName && `${contextName}-`,
    );
    if (!concept) continue;
    concept.scope = scope;
    if (concept.description) concept.definitions = [{ context: title, description: concept.description }];
  }
}

function readImport(written: string, from: string | undefined, place: Place, reading: Reading): void {
  const { file, neighbours, met } = reading;
  if (from === undefined || isWebAddress(written))
    return file.leaveOut(written, 'an import is not downloaded; list its URL in lens.glossaries', place);
  const target = written.replaceAll('\\', '/');
  const path = /^(?:[a-z]:)?\//i.test(target) ? target : joinPath(folderOf(from), target);
  if (met.has(path)) return;
  if (met.size > MOST_IMPORTS) return file.fault(`has more than ${MOST_IMPORTS} imports, counting the one`, place);
  met.add(path);
  try {
    readFile(neighbours.text(path), path, reading);
  } catch (error) {
    file.fault(`cannot import ${written}`, place, `that file ${(error as Error).message}`);
  }
}

function find(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  const hasContexts = (path: string): boolean =>
    /^["']?(?:contexts|imports)["']?\s*:/im.test(unlessUnreadable(() => neighbours.text(path)) ?? '');
  return paths
    .filter((path) => CONTEXTIVE.claims(path, 'glossary') && hasContexts(path))
    .map((path) => ({ path, scope: [joinPath(homeOf(path), '**')] }));
}
