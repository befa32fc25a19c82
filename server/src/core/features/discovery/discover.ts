import { isProgram, parseStructure } from '../../documents/formats/format';
import { documentFormatOf } from '../../documents/formats/index';
import { readFields } from '../../documents/front-matter';
import type { Structure, Unread } from '../../documents/structure';
import type { Graph } from '../../glossary/graph';
import { tallyNames } from './names';
import { tallyBlock } from './prose';
import { rankCandidates, type DiscoveredTerm } from './rank';
import { isMachineMade } from './sources';
import { Tally, type SourceFile } from './tally';
import { keyOf } from './words';

/**
 * The terms that a project uses and its graph lacks, best first. Paths are relative to the project.
 * It yields between small steps, so that the caller can let other work run, or give up.
 */
export function* discoverTerms(
  files: Iterable<SourceFile>,
  graph: Graph,
  limit: number,
  onUnread: (file: SourceFile, parts: Unread[]) => void,
): Generator<void, DiscoveredTerm[]> {
  const tally = new Tally(graph.language);
  for (const file of files) {
    yield;
    const format = documentFormatOf(file.path);
    if (isMachineMade(file.text, isProgram(format))) continue;
    const structure = parseStructure(file.text, format);
    if (structure.unread.length > 0) onUnread(file, structure.unread);
    for (const title of titlesOf(file, structure)) tally.titles.add(keyOf(tally.reader.wordsOfText(title)));
    for (const block of structure.blocks) yield tallyBlock(tally, file, structure, block);
    tallyNames(tally, file, structure.code);
  }
  return yield* rankCandidates(tally, graph, limit);
}

function titlesOf({ path, text }: SourceFile, { frontMatter, blocks }: Structure): string[] {
  const names = path.split('/').map((name) => name.replace(/^\d+[-_. ]*|(?:\.\w+)+$/g, ''));
  const stated = frontMatter ? readFields(text, frontMatter, /^title$/).flatMap(({ values }) => values) : [];
  const headings = blocks.filter(({ level }) => level === 1).map(({ start, end }) => text.slice(start, end));
  return [...names, ...stated, ...headings.map((heading) => heading.replaceAll('`', ''))];
}
