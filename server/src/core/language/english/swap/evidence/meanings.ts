/** How likely a term is to mean something else than the team had in mind. */
import { singularOf } from '../../grammar';
import { entryOf } from '../../lexicon';
import type { Sentence } from '../../sentence';
import { NAMED_THINGS } from '../../words/usage';
import type { PhraseClass } from '../profile';
import type { Rule } from '../rule';

/** A word with more meanings than this is too often used in another than the team's: "hit the limit". */
export const MOST_MEANINGS = 10;
/** One with no more than this keeps its meaning in a compound. */
const FEW_MEANINGS = 2;

/** "The kill command" is called `kill`, whatever the team calls the act. */
export function namesNextWord(sentence: Sentence, { term }: Rule): boolean {
  const isToken = !term.isProper && !sentence.written.includes(' ');
  return isToken && NAMED_THINGS.has(singularOf(sentence.at(1).word));
}

/** Jargon, a phrase, an abbreviation or a word with hardly another meaning. */
export function isPlainlyOneThing(rule: Rule): boolean {
  const { term, name } = rule;
  const isClipped = name.words[0]!.startsWith(term.words[0]!);
  return !term.isEveryday || isClipped || (rule.mainClass === 'noun' && meaningsOf(rule, 'noun') <= FEW_MEANINGS);
}

export function meaningsOf({ term }: Rule, wordClass: PhraseClass): number {
  const meanings: Partial<Record<PhraseClass, number>> = (term.isEveryday && entryOf(term.words[0]!)?.meanings) || {};
  return meanings[wordClass] ?? 0;
}
