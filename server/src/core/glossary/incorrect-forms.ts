/**
 * A style guide's "Incorrect forms" are wrong only where their own entry is meant, as "engine" is for "inference
 * engine". We cannot know what a writer means, so only the forms that can mean nothing else become avoided terms.
 */
import type { Language } from '../language/language';
import { editDistance } from '../text/distance';
import { termKey } from '../text/fold';
import type { Concept, Term } from './concept';
import { termsOf } from './terms';

/** The concepts must be the graph's own copies, as their `avoided` is replaced. */
export function avoidIncorrectForms(concepts: readonly Concept[], language: Language): void {
  const listing = concepts.filter(({ incorrectForms, isDiscouraged }) => incorrectForms?.length && !isDiscouraged);
  if (listing.length === 0) return;
  const inUse = concepts.filter(({ isDiscouraged }) => !isDiscouraged);
  const owners = new Map<string, Concept[]>();
  for (const { key, kind, concept } of inUse.flatMap(termsOf))
    if (kind !== 'avoided') owners.set(key, [...(owners.get(key) ?? []), concept]);
  const prose = new GuideProse(inUse);

  for (const concept of listing) {
    const spellings = [concept.name, ...concept.trueSynonyms].map((term) => term.toLowerCase());
    const isSafe = (form: string): boolean => {
      const numbers = [form, language.singularOfName(form) ?? form];
      if (/[()]/.test(form) || numbers.some((one) => spellings.includes(one.toLowerCase()))) return false;
      if (numbers.some((one) => owners.get(termKey(one))?.some((owner) => owner !== concept))) return false;
      return !hasOtherMeanings(form, concept.name, language) && !prose.usesElsewhere(form, concept);
    };
    concept.avoided = [...new Set([...concept.avoided, ...concept.incorrectForms!.filter(isSafe)])];
  }
}

/** Drops a discouraged concept's terms if another concept avoids them, since that one knows what to write instead. */
export function withoutReplacedTerms(terms: Term[]): Term[] {
  if (!terms.some(({ concept }) => concept.isDiscouraged)) return terms;
  const avoided = new Set(terms.flatMap(({ kind, key }) => (kind === 'avoided' ? key : [])));
  return terms.filter(({ concept, key }) => !concept.isDiscouraged || !avoided.has(key));
}

function hasOtherMeanings(form: string, name: string, language: Language): boolean {
  const [key, nameKey] = [termKey(form), termKey(name)];
  const words = form.toLowerCase().split(' ');
  // "The director", the verb in "roll out" and "app." are parts of ordinary sentences.
  if (/^[^.]+\.$/.test(form)) return true;
  if (language.isFunctionWord(words[0]!) || language.isFunctionWord(words.at(-1)!)) return true;
  if (editDistance(key.replaceAll(' ', ''), nameKey.replaceAll(' ', ''), 1) <= 1) return false;
  const isShortened = ` ${nameKey} `.includes(` ${key} `);
  // A product that is named after a word, such as "Ignite", would also match that ordinary word.
  const isNamedAfterWord = form !== form.toLowerCase() && language.isDictionaryWord(key);
  return isShortened || isNamedAfterWord || key.length <= 2 || language.wordRarity(key) === 10;
}

/** The guide's own descriptions. If it uses a form itself, that form is right in some other sense. */
class GuideProse {
  readonly #textsByWord = new Map<string, { concept: Concept; text: string }[]>();

  constructor(concepts: readonly Concept[]) {
    for (const concept of concepts) {
      // A word in quotes or in code is being discussed, which is not a use of it.
      const words = wordsIn(`${concept.name}. ${concept.description.replace(/["“`][^"”`]*["”`]/g, '')}`);
      const entry = { concept, text: ` ${words.join(' ')} ` };
      for (const word of new Set(words)) {
        const texts = this.#textsByWord.get(word);
        if (texts) texts.push(entry);
        else this.#textsByWord.set(word, [entry]);
      }
    }
  }

  usesElsewhere(form: string, own: Concept): boolean {
    const words = wordsIn(form);
    const texts = this.#textsByWord.get(words[0] ?? '') ?? [];
    return texts.some(
      ({ concept, text }) =>
        concept !== own && !concept.incorrectForms?.includes(form) && text.includes(` ${words.join(' ')} `),
    );
  }
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\d]+(?:[-./][\p{L}\d]+)*/gu) ?? [];
}
