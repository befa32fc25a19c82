import type { Sentence } from '../../sentence';
import { sharesOf } from '../../word-class';
import { CONJUNCTIONS } from '../../words/classes';
import { beforeModifiers, describesNext, isDeterminer, isFiniteVerb, isNoun, isPlural } from '../../noun-phrase';
import type { Rule } from '../rule';
import type { Use } from '../use';

/**
 * Whether the words of a compound noun belong together here. Its first word may be a verb ("proxies merge request
 * headers"), and so may its last ("small batches help work flow", "when the work flows").
 */
export function holdsTogether(sentence: Sentence, { term }: Rule, { inflection, wordClass }: Use): boolean {
  if (wordClass !== 'noun' || term.isProper || term.startsWithVerb || !sentence.written.includes(' ')) return true;
  const previous = sentence.at(-1);
  if (sharesOf(term.words[0]!).verb >= 0.2 && isNoun(previous) && isPlural(previous)) return false;
  if (sharesOf(term.words.at(-1)!).verb < 0.1 || isFiniteVerb(sentence.at(1))) return true;

  const distance = beforeModifiers(sentence);
  const hasDeterminer = isDeterminer(sentence.at(distance));
  if (inflection === 'plain') return hasDeterminer || term.number !== 'one' || describesNext(sentence);
  const { kind, word } = sentence.at(hasDeterminer ? distance - 1 : distance);
  const mayBeSubject = kind !== 'word' || CONJUNCTIONS.has(word);
  return !mayBeSubject || (!hasDeterminer && term.number === 'one') || sentence.at(1).kind === 'edge';
}
