import type { Block } from '../../documents/structure';
import { newConcept, type Checklist, type ChecklistItem } from '../../glossary/concept';
import { termsOf } from '../../glossary/terms';
import type { ChecklistWording, Language } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { TermMatcher, type TermMatch } from '../../match/term-matcher';
import { termKey } from '../../text/fold';
import { lineAround } from '../../text/lines';
import { overlapping, type Span } from '../../text/span';

/** From worst to best; an item gets the best that any passage gives it. */
const VERDICTS = ['not mentioned', 'section empty', 'not ticked', 'denied', 'covered'] as const;

export type CoverageVerdict = (typeof VERDICTS)[number];

export interface Coverage {
  item: ChecklistItem;
  verdict: CoverageVerdict;
  /** The sentence that covers it, or the words that fail to. */
  evidence?: Span;
  hasSection: boolean;
}

type Passage = Pick<Coverage, 'verdict' | 'evidence'>;

interface Sentence extends Span {
  /** As long as the span, with markup blanked. */
  text: string;
}

/** Each match reads its whole sentence, so a text with no full stops is cut every 500 characters. */
const SENTENCE =
  /\S(?:[^]{0,500}?(?:[.!?]+(?=\s|$)|[。！？]+|(?=\r?\n\s*[\p{L} ]{1,24}:)|$)|[^]{0,500}(?=\s)|[^]{0,500})/gu;
const PATH_BEFORE = /(?:[/\\]|\w[._])$/;
/** A page that is named after an item speaks for it: "Updated CHANGELOG.md". */
const PATH_AFTER = /^(?!\.(?:md|rst|txt)\b)(?:[/\\(]|[._]\w)/;

const matchers = new WeakMap<Checklist, Map<Language, TermMatcher>>();

/** What the text addresses. It cannot know what the code does. */
export function checklistCoverage(analysis: Analysis, checklist: Checklist): Coverage[] {
  const matcher = itemMatcherOf(checklist, analysis.language);
  const results = new Map(
    checklist.items.map((item): [string, Coverage] => [item.id, { item, verdict: 'not mentioned', hasSection: false }]),
  );
  const { blocks } = analysis.structure;
  blocks.forEach((block, index) => {
    // A page's title names its subject, and answers nothing.
    if (block.kind === 'field' || matcher.find(analysis.text, block.start, block.end).length === 0) return;
    for (const sentence of sentencesOf(analysis, block)) {
      for (const match of matcher.find(sentence.text)) {
        if (isInPath(sentence.text, match)) continue;
        for (const { concept } of match.terms) {
          const result = results.get(concept.id)!;
          result.hasSection ||= block.kind === 'heading' && block.level > 1;
          if (result.verdict === 'covered') continue;
          const passage = judge(analysis, index, sentence, match, result.item, matcher);
          if (VERDICTS.indexOf(passage.verdict) > VERDICTS.indexOf(result.verdict)) Object.assign(result, passage);
        }
      }
    }
  });
  return [...results.values()];
}

function judge(
  analysis: Analysis,
  index: number,
  sentence: Sentence,
  match: TermMatch,
  item: ChecklistItem,
  matcher: TermMatcher,
): Passage {
  const block = analysis.structure.blocks[index]!;
  const wording = analysis.language.checklists;
  const term = { start: sentence.start + match.start, end: sentence.start + match.end };
  if (block.ticked === false) return { verdict: 'not ticked', evidence: term };
  const isStruckOut =
    analysis.text.slice(Math.max(block.start, sentence.start - 2), term.start).split('~~').length === 2;
  if (isStruckOut) return { verdict: 'denied', evidence: term };
  const content = contentLabelledBy(analysis, index, sentence, match);
  if (content) {
    if (block.kind === 'heading' && !wording.isPrompt(sentence.text) && wording.denies(sentence.text, match, item.id))
      return { verdict: 'denied', evidence: term };
    return judgeContent(content, item, matcher, wording) ?? { verdict: 'section empty', evidence: term };
  }
  if (wording.isPrompt(sentence.text) || isOwnPrompt(sentence, item)) return { verdict: 'not mentioned' };
  return wording.denies(sentence.text, match, item.id)
    ? { verdict: 'denied', evidence: term }
    : { verdict: 'covered', evidence: sentence };
}

function judgeContent(
  content: Sentence[],
  item: ChecklistItem,
  matcher: TermMatcher,
  wording: ChecklistWording,
): Passage | undefined {
  // The first thing said decides: "No tests. Sorry!" stays a denial.
  const answers = (text: string): boolean =>
    wording.saysSomething(text) || (wording.namesAnEffect(item.id) && wording.saysNone(text));
  const sentence = content.find((said) => answers(said.text) && !isOwnPrompt(said, item));
  if (!sentence) return undefined;
  const own = matcher.find(sentence.text).find((match) => match.terms.some(({ concept }) => concept.id === item.id));
  if (!own || !wording.denies(sentence.text, own, item.id)) return { verdict: 'covered', evidence: sentence };
  return { verdict: 'denied', evidence: { start: sentence.start + own.start, end: sentence.start + own.end } };
}

/** If the term is a heading, a `Label:` or a table's first cell: the sentences that it introduces. */
function contentLabelledBy(
  analysis: Analysis,
  index: number,
  sentence: Sentence,
  match: TermMatch,
): Sentence[] | undefined {
  const { text, structure } = analysis;
  const block = structure.blocks[index]!;
  const following = (ends: (next: Block) => boolean): Sentence[] => {
    let last = index + 1;
    while (structure.blocks[last] && !ends(structure.blocks[last]!)) last++;
    const code = overlapping(structure.codeBlocks, {
      start: block.end,
      end: structure.blocks[last]?.start ?? text.length,
    });
    const prose = structure.blocks
      .slice(index + 1, last)
      .filter((next) => next.kind !== 'heading' && next.ticked !== false);
    const listings = code.map((span) => ({ ...span, text: analysis.slice(span).replace(/^\s*(?:```|~~~).*/gm, '') }));
    return [...prose.flatMap((next) => sentencesOf(analysis, next)), ...listings];
  };
  const isTitle = block.level === 1 && sentence.text.trim().split(/\s+/).length > 2;
  if (block.kind === 'heading' && !isTitle)
    return following((next) => next.kind === 'heading' && next.level <= block.level);
  if (block.ticked || /[\p{L}\d]/u.test(sentence.text.slice(0, match.start))) return undefined;

  const rest = sentence.text.slice(match.end);
  if (block.kind === 'cell' && rest.trim() === '')
    return following((next) => next.start > (block.rowEnd ?? lineAround(text, block.start).end));
  const colon = /^(?: \w+)?\s*[:：]/.exec(rest)?.[0];
  const isBold = rest.trim() === '' && /^(?:\*\*|__)/.test(analysis.slice(block));
  if (colon === undefined && !isBold) return undefined;
  const start = match.end + (colon?.length ?? 0);
  const value = { start: sentence.start + start, end: sentence.end, text: sentence.text.slice(start) };
  if (value.text.trim() !== '' || sentence.end < block.end - 2) return [value];
  return following((next) => next.kind === 'heading' || /^(?:\*\*|__|[\p{L} ]{1,24}:)/u.test(analysis.slice(next)));
}

/** A block's sentences as a reader sees them: link labels stay, and code and addresses become a meaningless word. */
function sentencesOf(analysis: Analysis, block: Block): Sentence[] {
  if (block.isComment && analysis.format?.markup) return [];
  const { links, comments } = analysis.structure;
  // Other labels are placeholders, as in "[describe the tests]", or belong to pictures.
  const shown = [
    ...block.runs.filter(({ isLabel }) => !isLabel),
    ...overlapping(links, block).map((link) => link.label),
  ].sort((a, b) => a.start - b.start);
  let text = '';
  const hideUpTo = (end: number): void => {
    const hidden = { start: block.start + text.length, end };
    const source = analysis.slice(hidden);
    const isWord = /`|:\/\/|!\[/.test(source) && !source.startsWith('](') && overlapping(comments, hidden).length === 0;
    text += (isWord ? ' 0 ' : '').padEnd(source.length).slice(0, source.length);
  };
  for (const span of shown) {
    if (span.start < block.start + text.length || span.end > block.end) continue;
    hideUpTo(span.start);
    text += analysis.slice(span);
  }
  hideUpTo(block.end);
  return Array.from(text.matchAll(SENTENCE), ({ 0: found, index }) => ({
    text: found.trimEnd(),
    start: block.start + index,
    end: block.start + index + found.length,
  }));
}

function isInPath(sentence: string, { start, end }: Span): boolean {
  return (
    PATH_BEFORE.test(sentence.slice(Math.max(0, start - 2), start)) || PATH_AFTER.test(sentence.slice(end, end + 5))
  );
}

function isOwnPrompt(sentence: Sentence, item: ChecklistItem): boolean {
  const text = termKey(sentence.text.trim());
  return text.length > 20 && termKey(item.description).includes(text);
}

function itemMatcherOf(checklist: Checklist, language: Language): TermMatcher {
  if (!matchers.has(checklist)) matchers.set(checklist, new Map());
  const byLanguage = matchers.get(checklist)!;
  let matcher = byLanguage.get(language);
  if (!matcher) {
    const concepts = checklist.items.map((item) => ({ ...newConcept(item.id, item.id, []), trueSynonyms: item.terms }));
    byLanguage.set(language, (matcher = new TermMatcher(concepts.flatMap(termsOf), [], language)));
  }
  return matcher;
}
