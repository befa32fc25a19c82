import { either } from '../../../text/either';
import { blanked, contains, overlapping, spanAt, type Span } from '../../../text/span';
import { findFrontMatter, shownValues } from '../../front-matter';
import { Journal, type Entries } from '../../journal';
import { showsWords, type Block, type Structure } from '../../structure';
import type { Sweep } from '../markdown/regions';
import { entitiesIn } from './entities';
import { isGeneratedPage } from './generated';
import { PageReader } from './page-reader';
import { codeOfPage, type CodeState } from './programs';
import { readRunningText, wordAround } from './running-text';
import { readTemplateBodies } from './template-bodies';
import { templateTagsOf, type TemplateTag } from './template-tags';
import { tokenize } from './tokens';

/** The tags with which a template includes other pages, or is included in one. */
const LAYOUT_TAG = either([
  /^\{%-?\s*(?:extends|block|macro)\b/, // Jinja, Django and Twig
  /^\{\{[-{]?\s*(?:define|block|content|\.Content|body)\b/, // Go, Liquid and Handlebars
  /^<%/, // Any tag of ERB or EJS
]);

export class PageState {
  constructor(
    readonly code: CodeState,
    readonly entries: Entries | undefined,
    /** Whether it is shown at another address than its file's, so that its relative links start there. */
    readonly isPartial: boolean,
  ) {}
}

export function htmlStructure(text: string, isXml: boolean, previous?: Structure, needed?: Span[]): Partial<Structure> {
  if (isGeneratedPage(text)) return {};
  const frontMatter = findFrontMatter(text);
  const start = frontMatter?.end ?? 0;
  const body = ' '.repeat(start) + text.slice(start);
  const whole = { start: 0, end: body.length };
  const { tags, unclosed } = templateTagsOf(body);
  // Template tags become letters, which are valid wherever a tag can be: in a value, among attributes, or as an
  // element's name.
  const source = blanked(body, whole, tags, 'x');
  const earlier = previous?.parserState instanceof PageState ? previous.parserState : undefined;
  const journal = new Journal(earlier && blanked(body, whole, tags, '\0'), earlier !== undefined, earlier?.entries);
  const page = new PageReader(source, tags, isXml, journal);
  for (const value of frontMatter ? shownValues(text, frontMatter) : []) {
    page.blocks.push({ start: value.start, end: value.end, kind: 'field', level: Number(value.isTitle), runs: [] });
    page.regions.add(value, /[<{&]/.test(text.slice(value.start, value.end)) ? 'read-only' : 'words-only');
    for (const escape of value.escapes) page.regions.add(escape, 'not-prose');
  }
  tokenize(source, isXml, page);
  page.finish();
  const entries = journal.finish();

  const { regions } = page;
  for (const tag of tags) {
    regions.add(tag, 'not-prose');
    // `lorry{{ n|pluralize }}` is one word to a reader, so it is not edited. A `{% block %}` tag splits no word.
    const word = wordAround(tag, text);
    if (!contains(tag, word) && !isEdgeOfBlock(tag, text)) regions.add(word, 'read-only');
  }
  for (const offset of unclosed)
    regions.add({ start: offset, end: spanAt(page.blocks, offset)?.end ?? offset }, 'read-only');
  readTemplateBodies(body, tags, regions);
  readRunningText(source, page.texts, regions);
  const { margins, escapedWords } = entitiesIn(source, page.texts);
  const active = tags.filter((tag) => tag.kind === 'code' && !isInListing(tag, page));
  const isTemplate = active.length > 0 || page.hasDirectives;
  // Text outside every element may end up in an attribute, a script or a plain message of another template.
  if (isTemplate && !frontMatter) for (const bare of page.bareTexts) regions.add(bare, 'read-only');

  const code = codeOfPage(text, page, tags, earlier?.code, needed);
  const isLayout = active.some(({ start }) => LAYOUT_TAG.test(text.slice(start, start + 40)));
  const isPartial = page.hasBase || isLayout || (isTemplate && !page.isWholePage && !frontMatter);
  const sweep = regions.sweep();
  return {
    blocks: inOrder(page.blocks, code.blocks)
      .map((block) => withRuns(block, sweep))
      .filter((block) => block.isComment || showsWords(block, text)),
    links: page.links.sort((a, b) => a.start - b.start),
    images: page.images,
    codeBlocks: page.listings,
    comments: code.comments,
    code: code.code,
    margins: inOrder(margins, code.margins),
    escapedWords,
    frontMatter,
    enclosures: page.enclosures,
    parserState: new PageState(code.state, entries, isPartial),
  };
}

function isEdgeOfBlock({ start }: TemplateTag, text: string): boolean {
  return /^\{%-?\s*(?:end)?block\b/.test(text.slice(start, start + 20));
}

function isInListing(tag: Span, { listings, programs, comments }: PageReader): boolean {
  return [listings, programs, comments].some((spans) => overlapping(spans, tag).length > 0);
}

/**
 * Gives a block its runs. A comment already has them, but becomes read-only in read-only text, such as a message to
 * translate.
 */
function withRuns(block: Block, sweep: Sweep): Block {
  const runs = sweep.runsOf(block);
  if (!block.isComment) {
    block.runs = runs;
    return block;
  }
  const isFree = runs.length > 0 && runs.every(({ limit }) => limit !== 'read-only');
  return isFree ? block : readOnly(block);
}

export function readOnly(block: Block): Block {
  return { ...block, runs: block.runs.map((run) => ({ ...run, limit: 'read-only' })) };
}

function inOrder<T extends Span>(some: T[], others: T[]): T[] {
  return others.length === 0 ? some : some.concat(others).sort((a, b) => a.start - b.start);
}
