import type { Block } from '../documents/structure';
import type { Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { MARKUP, type Language } from '../language/language';
import { hasCapital, isAcronym } from '../text/fold';
import type { Span } from '../text/span';
import { isInCompound } from './cjk-edges';
import { matcherOf } from './graph-matcher';
import { placeOf } from './place';
import { swapOf } from './swaps';
import { isSingularOfName, type TermMatch } from './term-matcher';
import { isPieceOfToken, withJoinedWords } from './token-pieces';

/** A clear mention is shown unasked. A faint one is found only when the user asks at that spot. */
export type Strength = 'ignored' | 'faint' | 'clear';

/** How surely a match in prose means `term`. */
export function strengthOf(term: Term, match: TermMatch, text: string, block: Block, graph: Graph): Strength {
  const { language } = graph;
  const doubtful = language.isFunctionWord(term.key) ? 'ignored' : 'faint';
  if (term.kind === 'avoided') return isAvoidedUse(term, match, text, block, graph) ? 'clear' : doubtful;
  if (term.concept.isDiscouraged || isPieceOfToken(text, match, language)) return doubtful;
  if (isInCompound(text, block, match, language)) return doubtful;
  if (language.inflection?.isDoubtful(placeOf(text, block, match), term.text)) return 'faint';
  if (!isEverydayWord(term, language)) return 'clear';
  if (term.kind === 'topic' && !hasCapital(term.text)) return 'faint';
  if (hasCapital(term.text) && isWrittenAsListed(term, match, text)) {
    if (hasCapital(term.text.slice(1)) || !anyWordIsCapital(match, text, block, language)) return 'clear';
  }
  if (doubtful === 'ignored') return doubtful;
  if (term.kind === 'topic' || isAcronym(term.text) || !/\p{L}.|.\p{L}/u.test(term.key)) return 'faint';
  if (mayBeProperName(term, match, text, block, language)) return 'faint';
  const isPlural = match.inflected && !isSingularOfName(term, match, language);
  return language.usage.isVerbOrIdiom(placeOf(text, block, match), isPlural) ? 'faint' : 'clear';
}

function isAvoidedUse(term: Term, match: TermMatch, text: string, block: Block, graph: Graph): boolean {
  const { language } = graph;
  const swap = swapOf(term, language);
  const whole = withJoinedWords(
    text,
    match,
    (word, joint, side) =>
      (joint === '-' ? swap.takesAffix(word, side) : hasCapital(word) && hasCapital(text[match.start]!)) ||
      matcherOf(graph).whole(word)?.terms[0]!.kind === 'avoided',
  );
  if (isPieceOfToken(text, whole, language)) return false;
  if (text.slice(match.start, match.end).includes('_') && !term.text.includes('_')) return false;
  // "The rest" is not the acronym.
  if (isAcronym(term.text) && isEverydayWord(term, language) && !isWrittenAsListed(term, match, text)) return false;
  return swap.isMeantAt(placeOf(text, block, match));
}

function isWrittenAsListed(term: Term, { start, inflected }: TermMatch, text: string): boolean {
  return text.startsWith(term.text.slice(0, inflected ? -1 : undefined), start);
}

/** Whether the term, written as the graph writes it in the middle of a sentence, would be a clear mention. */
export function isClearAsWritten(term: Term, language: Language): boolean {
  if (term.concept.isDiscouraged) return false;
  if (!isEverydayWord(term, language)) return true;
  return (
    hasCapital(term.text) || (term.kind !== 'topic' && !language.isFunctionWord(term.key) && /\p{L}/u.test(term.key))
  );
}

const everydayWords = new WeakMap<Term, boolean>();

/**
 * Whether the term is one dictionary word, a number, or a letter or two. A text may have these without meaning the
 * concept.
 */
function isEverydayWord(term: Term, language: Language): boolean {
  let everyday = everydayWords.get(term);
  if (everyday === undefined) {
    everyday = /^(?:[a-z]{1,2}|[\d .]+)$/.test(term.key) || language.isDictionaryWord(term.key);
    everydayWords.set(term, everyday);
  }
  return everyday;
}

/**
 * Whether the word may be somebody's name: "we paid Bill", "Bill Gates paid" or "Bill said". "The Bill" is how
 * contracts write their terms.
 */
function mayBeProperName(term: Term, span: Span, text: string, block: Block, language: Language): boolean {
  if (hasCapital(term.text) || block.kind === 'heading') return false;
  if (!/^\p{Lu}\p{Ll}/u.test(text.slice(span.start, span.end))) return false;
  const place = placeOf(text, block, span);
  if (language.usage.followsDeterminer(place)) return false;
  // Drop the markup, since the next word may have become a link.
  const after = place.text.slice(place.end, place.end + 200).replaceAll(MARKUP, '');
  if (!anyWordIsCapital(span, text, block, language) || /^ \p{Lu}\p{Ll}/u.test(after)) return true;
  // "Customers asked" is a plural, and not a name.
  return span.end - span.start <= term.text.length && language.usage.actsAsPerson(place);
}

function anyWordIsCapital({ start }: Span, text: string, block: Block, language: Language): boolean {
  const before = text.slice(Math.max(block.start, start - 40), start);
  if (/(?:^|[.!?:;|—–•-]|["“‘(])[\s\p{P}\p{S}\p{M}]*$/u.test(before)) return true;
  // A title, whether or not it is marked up as one: "Acceptance Not Required".
  const [, previous] = /\p{L} (\p{Lu}\p{Ll}+) $/u.exec(before) ?? [];
  if (previous && language.isDictionaryWord(previous.toLowerCase())) return true;
  return block.kind === 'heading' && !/(?:^|\s)\p{Ll}{5}/u.test(text.slice(block.start, block.end));
}
