import { isDerivation } from '../derivations';
import { singularOf } from '../grammar';
import { entryOf } from '../lexicon';
import { conjugate } from '../verbs';
import { plainForms } from './words';

/**
 * The forms of a term besides its plural, which the matcher knows: the singular, and verb forms such as "rolled back"
 * for "roll back". A single word is treated as a verb even if the lexicon lacks it, as it lacks "backfill".
 */
export function formsOf(term: string): string[] {
  const words = term.toLowerCase().split(' ');
  const singular = [...words.slice(0, -1), singularOf(words.at(-1)!)].join(' ');
  const [first = '', ...rest] = words;
  const verbForms = plainForms(first)
    .filter((verb) => isVerb(verb) || verb === singular)
    .flatMap(conjugations);
  const derived = rest.length === 0 ? verbsOfNoun(first) : [];
  return [singular, ...verbForms.map((form) => [form, ...rest].join(' ')), ...derived];
}

function isVerb(word: string): boolean {
  return (entryOf(word)?.weights.verb ?? 0) > 0;
}

function conjugations(verb: string): string[] {
  return [verb, ...(['s', 'past', 'participle', 'ing'] as const).flatMap((form) => conjugate(verb, form))];
}

/** The forms of the verb that a noun comes from: "migrated" for "migration". */
function verbsOfNoun(noun: string): string[] {
  const stem = singularOf(noun).replace(/ion$/, '');
  return [stem, `${stem}e`].flatMap(conjugations).filter((form) => isDerivation(form, noun, () => []));
}
