/** Which prose the team wrote itself, and has no rule on its spelling yet. */
import { isProgram } from '../../documents/formats/format';
import { isGenerated } from '../../documents/generated';
import type { Block } from '../../documents/structure';
import type { Analysis } from '../../match/analysis';
import { isAvoided, type Mention } from '../../match/mentions';
import { recased } from '../../match/own-capitals';
import { pathFrom } from '../../text/paths';
import { subtract, type Span } from '../../text/span';
import { isTestFile } from '../../text/test-files';
import { isMachineMade, isSideFile } from '../discovery/sources';
import { isSuppressed } from '../suppression';
import type { Prose } from './kept-prose';
import { wordSpansIn } from './words';

/** Pages that tests run on. Elsewhere, a folder named `spec` or `test` may be a chapter of the manual. */
const TEST_DATA = /(?:^|\/)(?:playgrounds?|__tests__|e2e|\w+-tests?)\/.*\.(?:html?|txt)$/;
const MANUAL = /(?:^|\/)(?:docs?|documentation|content)\/|(?:^|\/)spec[./]/;
const LEGAL_WORDS = /\b(?:Copyright|License)\b/;

/** A document's own prose, or undefined if it has none. */
export function ownProseOf(analysis: Analysis): Prose | undefined {
  if (!isOwnFile(analysis)) return undefined;
  const { format, structure } = analysis;
  // A page's comments are mostly deleted text, and a comment in code that mentions a licence was not written by the
  // team.
  const blocks = structure.blocks.filter(
    (block) => !block.isComment || (!format?.markup && !LEGAL_WORDS.test(analysis.slice(block))),
  );
  if (blocks.length === 0) return undefined;
  const ruled = [
    ...analysis.mentions.filter((mention) => isRuledOn(mention, analysis)),
    ...analysis.listedWords,
    ...silencedIn(blocks, analysis),
  ];
  const whole = { start: 0, end: analysis.text.length };
  // Subtracting twice sorts them, and joins those that overlap.
  return { text: analysis.prose, blocks, ruled: subtract(whole, subtract(whole, ruled)) };
}

function isOwnFile(analysis: Analysis): boolean {
  const { path, context, text, format, isCode } = analysis;
  if (path === undefined) return false;
  const relative = pathFrom(context.root, path);
  if (isSideFile(analysis) || TEST_DATA.test(relative)) return false;
  if (isTestFile(relative) && (isCode || !MANUAL.test(relative))) return false;
  return !isGenerated(text) && !isMachineMade(text, isProgram(format));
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
