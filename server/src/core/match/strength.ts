import type { Block } from '../documents/structure';
import type { Term } from '../glossary/concept';
import type { Language } from '../language/language';
import { CharacterClass, classAt, isWordAt } from '../text/characters';
import { hasCapital, isAcronym } from '../text/fold';
import type { Span } from '../text/span';
import type { TermMatch } from './term-matcher';

/** A clear mention is volunteered. A faint one answers only when the user asks at that spot. */
export type Strength = 'ignored' | 'faint' | 'clear';

/** How surely a match in prose means `term`. */
export function strengthOf(term: Term, match: TermMatch, text: string, block: Block, language: Language): Strength {
  if (isPieceOfToken(text, match, language)) return language.isFunctionWord(term.key) ? 'ignored' : 'faint';
  if (!isEverydayWord(term, language)) return 'clear';
  if (term.kind === 'topic' && !hasCapital(term.text)) return 'faint';
  const written = text.slice(match.start, match.end);
  const [before, after] = wordsAround(match, text, block);
  if (hasCapital(term.text) && written.startsWith(term.text.slice(0, match.plural ? -1 : undefined))) {
    if (hasCapital(term.text.slice(1)) || !anyWordIsCapital(before, text, block, language)) return 'clear';
  }
  if (language.isFunctionWord(term.key)) return 'ignored';
  if (term.kind === 'topic' || isAcronym(term.text) || !/\p{L}.|.\p{L}/u.test(term.key)) return 'faint';
  // "Click Basket" may be a label that the team wants to hear of.
  if (term.kind !== 'avoided' && mayBeProperName(term, match, text, block, language)) return 'faint';
  if (term.kind === 'avoided' && language.usage.isOnlyVerb(term.key)) return 'clear';
  return language.usage.isVerbOrIdiom(before, written, after, match.plural) ? 'faint' : 'clear';
}

/** Whether the term, written as the graph writes it in the middle of a sentence, would be a clear mention. */
export function isClearAsWritten(term: Term, language: Language): boolean {
  if (!isEverydayWord(term, language)) return true;
  return (
    hasCapital(term.text) || (term.kind !== 'topic' && !language.isFunctionWord(term.key) && /\p{L}/u.test(term.key))
  );
}

const everydayWords = new WeakMap<Term, boolean>();

/** One dictionary word, a number, or a letter or two: text holds these without meaning the concept. */
function isEverydayWord(term: Term, language: Language): boolean {
  let everyday = everydayWords.get(term);
  if (everyday === undefined) {
    everyday = /^(?:[a-z]{1,2}|[\d .]+)$/.test(term.key) || language.isDictionaryWord(term.key);
    everydayWords.set(term, everyday);
  }
  return everyday;
}

const GLUE = /[-_./\\@=&*~+]/;
const SIGIL = /[$@#%]/;

/** As in `vite.config.js`, `flex-basis`, `#bill`, `--bill`, `bill()`, `bill/` or "won't". */
function isPieceOfToken(text: string, { start, end }: Span, { usage }: Language): boolean {
  if (classAt(text, start - 1) === CharacterClass.Word && classAt(text, start) !== CharacterClass.Unspaced) return true;
  if (isWordAt(text, start)) {
    const sign = text[start - 1] ?? ' ';
    if (sign !== ' ' && gluesOnLeft(text, start, sign)) return true;
  }
  if (!isWordAt(text, end - 1) || text[end] === ' ') return false;
  const after = text.slice(end, end + 4);
  if (after[0] === '(' && !usage.hasOptionalPlural(after)) return true;
  if (/^(?:::|\/(?:\s|$)|\+\+|#)/.test(after) || usage.isContracted(after)) return true;
  const glueLength = /^(?:\*+|~+|_+|.)/.exec(after)?.[0].length ?? 0;
  return isWordAt(text, end) || (GLUE.test(after[0] ?? '') && isWordAt(text, end + glueLength));
}

function gluesOnLeft(text: string, start: number, sign: string): boolean {
  if (SIGIL.test(sign) || sign === '/' || sign === '\\') return true;
  const before = text.slice(Math.max(0, start - 4), start);
  if (/(?:(?:^|[\s(])(?:-|\.)|(?:^|[\s(,|'"[])--|::)$/.test(before)) return true;
  const glueLength = /(?:\*+|~+|_+|.)$/.exec(before)?.[0].length ?? 0;
  return GLUE.test(sign) && isWordAt(text, start - glueLength - 1);
}

/** "We paid Bill", "Bill Gates paid" and "Bill said", but not "the Bill", as contracts write their terms. */
export function mayBeProperName(term: Term, span: Span, text: string, block: Block, language: Language): boolean {
  if (!isEverydayWord(term, language) || hasCapital(term.text) || block.kind === 'heading') return false;
  if (!/^\p{Lu}\p{Ll}/u.test(text.slice(span.start, span.end))) return false;
  const [before, after] = wordsAround(span, text, block);
  if (language.usage.followsDeterminer(before)) return false;
  if (!anyWordIsCapital(before, text, block, language) || /^ \p{Lu}\p{Ll}/u.test(after)) return true;
  // "Customers asked" is a plural, and no name.
  return span.end - span.start === term.text.length && language.usage.actsAsPerson(after);
}

function wordsAround({ start, end }: Span, text: string, block: Block): [before: string, after: string] {
  return [text.slice(Math.max(block.start, start - 40), start), text.slice(end, Math.min(block.end, end + 40))];
}

function anyWordIsCapital(before: string, text: string, block: Block, language: Language): boolean {
  if (/(?:^|[.!?:;|—–•-]|["“‘(])[\s\p{P}\p{S}\p{M}]*$/u.test(before)) return true;
  // A title, whether or not it is marked up as one: "Acceptance Not Required".
  const [, previous] = /\p{L} (\p{Lu}\p{Ll}+) $/u.exec(before) ?? [];
  if (previous && language.isDictionaryWord(previous.toLowerCase())) return true;
  return block.kind === 'heading' && !/(?:^|\s)\p{Ll}{5}/u.test(text.slice(block.start, block.end));
}
