/** What follows from a term and its replacement alone, before any sentence is seen. */
import { hasCapital, termKey } from '../../../text/fold';
import { isDictionaryWord } from '../dictionary';
import { pluralsOf } from '../grammar';
import { compare, conjugate, type VerbForm } from '../verbs';
import { sharesOf } from '../word-class';
import { PLAIN_PARTICLES } from '../words/classes';
import { REGIONAL_SPELLINGS } from '../words/grammar';
import { profileOf, type PhraseClass, type Profile } from './profile';

export type Inflection = 'plain' | 'plural' | VerbForm | 'er' | 'est';

export interface Rule {
  term: Profile;
  name: Profile;
  /** What the two differ in. */
  change: 'case' | 'spelling' | 'word';
  /** The word class in which both are most used, which we take to be the one that the team had in mind. */
  mainClass: PhraseClass | undefined;
  /** Each inflected form of the term, with its inflection. One spelling may come twice. */
  forms: Form[];
  /** The inflections of each form by its `termKey`, including the plain form. */
  inflections: Map<string, Inflection[]>;
}

type Form = [text: string, Inflection];

export const INNER_OBJECTS = ['it', 'them'];

const VERB_FORMS: VerbForm[] = ['s', 'past', 'participle', 'ing'];

export function ruleOf(termText: string, nameText: string): Rule {
  const term = profileOf(termText);
  // "Mercurial" is a proper name if it replaces "Hg".
  const name = profileOf(nameText, term.isProper && !sharesOf(nameText.toLowerCase()).noun && hasCapital(nameText));
  const isCase = termText.toLowerCase() === nameText.toLowerCase();
  const change = isCase ? 'case' : lettersOf(termText) === lettersOf(nameText) ? 'spelling' : 'word';
  const shared = (wordClass: PhraseClass): number => (term.shares[wordClass] ?? 0) * (name.shares[wordClass] ?? 0);
  const [mainClass] = (Object.keys(term.shares) as PhraseClass[]).filter(shared).sort((a, b) => shared(b) - shared(a));

  const inflections: Inflection[] = [];
  if (term.shares.noun) inflections.push('plural');
  if (isAboutVerb(term, name)) inflections.push(...VERB_FORMS);
  if (mainClass === 'adjective' && term.isEveryday) inflections.push('er', 'est');
  const forms = inflections.flatMap((inflection) =>
    inflect(term, inflection)
      // "Cased" is no form of the jargon "cas".
      .filter((form) => inflection === 'plural' || term.isEveryday || !isDictionaryWord(form) || form.length > 8)
      .map((form): Form => [form, inflection]),
  );
  // "Fill it out" is a form of "fill out".
  if (mainClass === 'verb' && term.startsWithVerb && PLAIN_PARTICLES.has(term.particle ?? '')) {
    const verbs = [[termText, 'plain'] satisfies Form, ...forms.filter(([, inflection]) => inflection !== 'plural')];
    for (const [form, inflection] of verbs)
      for (const object of INNER_OBJECTS) forms.push([withObject(form, object), inflection]);
  }
  const byKey = new Map<string, Inflection[]>([[termKey(termText), ['plain']]]);
  for (const [form, inflection] of forms) byKey.set(termKey(form), [...(byKey.get(termKey(form)) ?? []), inflection]);
  return { term, name, change, mainClass, forms, inflections: byKey };
}

/**
 * Whether the rule covers the term as a verb. A team that writes "software" for "program" has nothing against
 * "programming".
 */
function isAboutVerb(term: Profile, name: Profile): boolean {
  if (!term.shares.verb || term.number === 'many') return false;
  return Boolean(name.shares.verb) || term.shares.verb > 0.8;
}

/** The spellings of one inflected form, the preferred one first. Empty if the phrase has no such form. */
export function inflect({ text, startsWithVerb }: Profile, inflection: Inflection): string[] {
  if (inflection === 'plain') return [text];
  if (inflection === 'plural') return pluralsOf(text);
  const { 0: word = '', index = 0 } = (startsWithVerb ? /^[a-z]+/i : /[a-z]{2,}$/i).exec(text) ?? {};
  if (!word) return [];
  const lower = word.toLowerCase();
  const forms = inflection === 'er' || inflection === 'est' ? compare(lower, inflection) : conjugate(lower, inflection);
  const inOwnCase = (form: string): string => (word === lower ? form : form[0]!.toUpperCase() + form.slice(1));
  return forms.map((form) => text.slice(0, index) + inOwnCase(form) + text.slice(index + word.length));
}

/** Puts a pronoun straight after its verb: "turn it off", "complete it". */
export function withObject(verb: string, pronoun: string): string {
  return verb.replace(/[\s-]|$/, ` ${pronoun} `).trimEnd();
}

/** Every inflection that the written words can be. "Hit" is both the plain form and the past. */
export function inflectionsOf({ inflections }: Rule, written: string): Inflection[] {
  // A form that the rule lacks is a plural that the matcher made.
  return inflections.get(termKey(written)) ?? ['plural'];
}

function lettersOf(text: string): string {
  const letters = text.toLowerCase().replace(/[\s._-]/g, '');
  return REGIONAL_SPELLINGS.reduce((spelt, [british, american]) => spelt.replaceAll(british, american), letters);
}
