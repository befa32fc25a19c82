/** How likely a term is to mean something other than what the team had in mind. */
import { singularOf } from '../../grammar';
import { entryOf } from '../../lexicon';
import type { Sentence } from '../../sentence';
import { NAMED_THINGS } from '../../words/usage';
import type { PhraseClass } from '../profile';
import type { Rule } from '../rule';

/** A word with more meanings than this is too often used in a sense other than the team's: "hit the limit". */
export const MOST_MEANINGS = 10;
/** A word with at most this many meanings keeps its meaning in a compound. */
const FEW_MEANINGS = 2;

/**
 * Whether the term is the name of the next word's thing: "the kill command" is called `kill`, whatever the team calls
 * the act.
 */
export function namesNextWord(sentence: Sentence, { term }: Rule): boolean {
  const isToken = !term.isProper && !sentence.written.includes(' ');
  return isToken && NAMED_THINGS.has(singularOf(sentence.at(1).word));
}

/** Whether the term is unambiguous: jargon, a phrase, an abbreviation or a word with few meanings. */
export function isPlainlyOneThing(rule: Rule): boolean {
  const { term, name } = rule;
  const isClipped = name.words[0]!.startsWith(term.words[0]!);
  return !term.isEveryday || isClipped || (rule.mainClass === 'noun' && meaningsOf(rule, 'noun') <= FEW_MEANINGS);
}

export function meaningsOf({ term }: Rule, wordClass: PhraseClass): number {
  const meanings: Partial<Record<PhraseClass, number>> = (term.isEveryday && entryOf(term.words[0]!)?.meanings) || {};
  return meanings[wordClass] ?? 0;
}
