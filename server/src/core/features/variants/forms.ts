/** Groups the sightings of one key into the forms between which a team can choose. */
import type { Language } from '../../language/language';
import { variantRulesOf } from '../../language/variants/index';
import type { VariantRules } from '../../language/variants/rules';
import { compareText } from '../../text/fold';
import { groupedBy } from '../../text/groups';
import type { Sighting } from './sightings';
import { lettersOf } from './words';

/** A closed form is the usual one if it is this many times as common as those with a hyphen or a space. */
const CLOSED_LEAD = 2;

/** A sighting whose text is the uninflected word, if the project also uses that. */
export type Spelling = Sighting;

export interface Form {
  text: string;
  spellings: Spelling[];
}

export function countOf(spellings: Spelling[]): number {
  return spellings.reduce((sum, { spots }) => sum + spots.length / 3, 0);
}

/** The commonest first. */
export function formsOf(spellings: Spelling[], textOf: (spelling: Spelling) => string): Form[] {
  return [...groupedBy(spellings, textOf)]
    .map(([text, own]) => ({ text, spellings: own }))
    .sort((a, b) => countOf(b.spellings) - countOf(a.spellings) || compareText(a.text, b.text));
}

/** Splits the sightings of one key into distinct words, each with its spellings. */
export function wordsAmong(sightings: Sighting[], language: Language): Spelling[][] {
  const rules = variantRulesOf(language);
  const wordOf = (text: string): string => rules.commonSpellingOf(lettersOf(text));
  const present = new Set(sightings.map(({ text }) => wordOf(text)));
  const isRegional = (text: string): boolean => wordOf(text) !== lettersOf(text);
  // The "s" of "https" or "nodejs" is not a plural if the project also has "HTTPS" or "NodeJS". "Cancelled" keeps its
  // ending too, since only that is regional.
  const keepsEnding = ({ text }: Sighting): boolean =>
    /^\S{1,6}\p{Lu}S$/u.test(text) || (isRegional(text) && !basesOf(text, rules).some(isRegional));
  const uninflected = new Set(sightings.filter(keepsEnding).map(({ text }) => wordOf(text)));
  const spellings = sightings.map((sighting): Spelling => {
    const written = sighting.text;
    const isInflected = !uninflected.has(wordOf(written)) || /\p{Lu}s$/u.test(written);
    const base = isInflected
      ? basesOf(written, rules).find((one) => present.has(wordOf(one)) && inflects(one, written, language))
      : undefined;
    return { ...sighting, text: base ?? written };
  });
  return [...groupedBy(spellings, ({ text }) => wordOf(text)).values()].map(withoutMembers);
}

/**
 * Drops "readonly" where the code has it as a member, since code cannot write "read-only". It stays if it is the usual
 * form.
 */
function withoutMembers(spellings: Spelling[]): Spelling[] {
  const jointed = countOf(spellings.filter(({ text }) => /[- ]/.test(text)));
  const isMostlyClosed = countOf(spellings) - jointed > CLOSED_LEAD * jointed;
  return isMostlyClosed ? spellings : spellings.filter(({ isMember }) => !isMember);
}

/** The uninflected forms of a word, with the capitals, hyphens and spaces that it was written with. */
function basesOf(written: string, rules: VariantRules): string[] {
  const last = /[^- ]*$/.exec(written)!;
  const lower = last[0].toLowerCase();
  return rules.basesOf(lower, written.substring(0, last.index - 1).toLowerCase()).map((base) => {
    let shared = 0;
    while (shared < base.length && base[shared] === lower[shared]) shared++;
    return written.slice(0, last.index + shared) + base.slice(shared);
  });
}

/** Whether a rule that avoids `base` would also match the written form. */
function inflects(base: string, written: string, language: Language): boolean {
  const [term, form] = [base.toLowerCase(), written.toLowerCase()];
  return language.pluralsOf(term).includes(form) || language.swap(term, term).forms.includes(form);
}
