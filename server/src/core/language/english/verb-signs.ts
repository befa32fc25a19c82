/** Recognises verbs by the function words around them, without the lexicon. */
import type { Sentence, Token } from './sentence';
import {
  FORMS_OF_DO,
  MODALS,
  NEUTRAL_DETERMINERS,
  OBJECT_PRONOUNS,
  PLURAL_SUBJECTS,
  SINGULAR_SUBJECTS,
} from './words/classes';
import {
  ADVERBS,
  BEFORE_BARE_VERB,
  BEFORE_INFINITIVE,
  NOT_ADVERBS,
  OBJECT_OPENERS,
  VERBS_OF_GIVING,
} from './words/usage';

/** Whether a word in its plain form or in -s is plainly a verb. */
export function isPlainlyVerb(sentence: Sentence, endsInS: boolean): boolean {
  const distance = beforeAdverbs(sentence);
  const { word, kind } = sentence.at(distance);
  const earlier = sentence.at(distance - 1).word;
  const hasObject = opensObject(sentence.at(1));
  if (endsInS) return SINGULAR_SUBJECTS.has(word) || word === 'who' || (/^(?:which|this)$/.test(word) && hasObject);
  if (kind === 'edge' || kind === 'mark') return hasObject;
  if (word === 'to') return hasObject || BEFORE_INFINITIVE.has(earlier);
  if (FORMS_OF_DO.has(word)) return word.endsWith("n't") || sentence.at(distance + 1 || 1).word === 'not';
  return MODALS.has(word) || BEFORE_BARE_VERB.has(word) || (PLURAL_SUBJECTS.has(word) && !VERBS_OF_GIVING.has(earlier));
}

/** The distance to the nearest token before the place that is not an adverb. */
export function beforeAdverbs(sentence: Sentence): number {
  return sentence.past(-1, isAdverb);
}

export function isAdverb({ word }: Token): boolean {
  return ADVERBS.has(word) || (word.length > 3 && word.endsWith('ly') && !NOT_ADVERBS.has(word));
}

export function opensObject({ word }: Token): boolean {
  return NEUTRAL_DETERMINERS.has(word) || OBJECT_PRONOUNS.has(word) || OBJECT_OPENERS.has(word);
}
