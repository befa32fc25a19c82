/** Which prose is the team's own, and is still open to a choice of spelling. */
import { isGenerated } from '../../documents/generated';
import type { Block } from '../../documents/structure';
import type { Analysis } from '../../match/analysis';
import { isAvoided, type Mention } from '../../match/mentions';
import { recased } from '../../match/own-capitals';
import { pathFrom } from '../../text/paths';
import { overlapping, subtract, type Span } from '../../text/span';
import { isTestFile } from '../../text/test-files';
import { isMachineMade, isSourcePath } from '../discovery/sources';
import { isSuppressed } from '../suppression';
import { wordSpansIn } from './words';

/** What they say of old releases stays as it was written. */
const HISTORY =
  /(?:^|[/_-])(?:change-?logs?|release[-_]?notes)(?:[/._-])|(?:^|\/)(?:history|news|changes)(?:\.\w+$|\/)/i;

/** Its blocks, without the words on which the glossary, a word list or a `terraphim-ignore` has ruled. */
export function openBlocksOf(analysis: Analysis): Block[] {
  if (!isOwnPage(analysis)) return [];
  const blocks = analysis.structure.blocks.filter(({ isComment }) => !isComment);
  const ruled = [
    ...analysis.mentions.filter((mention) => isRuledOn(mention, analysis)),
    ...analysis.listedWords,
    ...silencedIn(blocks, analysis),
  ];
  if (ruled.length === 0) return blocks;
  const open = subtract({ start: 0, end: analysis.text.length }, ruled);
  const openPartsOf = (run: Span): Span[] =>
    overlapping(open, run).map(({ start, end }) => ({
      start: Math.max(start, run.start),
      end: Math.min(end, run.end),
    }));
  return blocks.map((block) => ({ ...block, runs: block.runs.flatMap(openPartsOf) }));
}

function isOwnPage({ path, context, text, format, isCode }: Analysis): boolean {
  if (path === undefined || (isCode && !format?.markup)) return false;
  const relative = pathFrom(context.root, path);
  if (!isSourcePath(relative) || isTestFile(relative) || HISTORY.test(relative)) return false;
  return !isGenerated(text) && !isMachineMade(text.slice(0, 1000), false);
}

function isRuledOn(mention: Mention, analysis: Analysis): boolean {
  const written = analysis.slice(mention);
  return isAvoided(mention) || recased(written, mention.terms[0]!.text) !== written;
}

function silencedIn(blocks: Block[], analysis: Analysis): Span[] {
  if (!analysis.text.includes('terraphim-ignore')) return [];
  const words = blocks.flatMap(({ runs }) => runs.flatMap((run) => wordSpansIn(analysis.prose, run)));
  const pairs = words.slice(1).map(({ end }, index) => ({ start: words[index]!.start, end }));
  return [...words, ...pairs].filter((span) =>
    isSuppressed(analysis, { ...span, code: 'avoided-term', subject: analysis.slice(span) }),
  );
}
