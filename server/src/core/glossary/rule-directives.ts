/** The directives by which a concept says how it is enforced. */
import { plainText } from '../documents/formats/markdown/inline';
import type { Concept } from './concept';
import type { Directive } from './directives';

/** The allowed values of the directives that take a fixed set. */
export const CHOICES = {
  severity: ['error', 'warning', 'information', 'info', 'hint', 'off'],
  fix: ['ask', 'respell'],
  link: ['never'],
} as const;

export type ChoiceName = keyof typeof CHOICES;

export type ConceptRules = Pick<Concept, 'severity' | 'reason' | 'fixAsks' | 'fixRespells' | 'neverLinked'>;

export function takesChoice(name: string): name is ChoiceName {
  return Object.hasOwn(CHOICES, name);
}

export function isRuleDirective(name: string): boolean {
  return name === 'reason' || takesChoice(name);
}

/** The choice that the text spells, ignoring letter case, quotes and markup. */
export function choiceIn<Name extends ChoiceName>(
  name: Name,
  text: string,
): (typeof CHOICES)[Name][number] | undefined {
  const word = plainText(text)
    .replace(/^["'“]|["'”]?\.?$/g, '')
    .toLowerCase();
  return CHOICES[name].find((choice) => choice === word);
}

/**
 * The columns that have a rule's name but mean something else, as "Severity" and "Fix" do in a table of alerts. If a
 * table avoids no terms, a column is a rule only when all its values are valid.
 */
export function foreignColumns(cells: Directive[], avoidsTerms: boolean): Set<string> {
  return new Set(avoidsTerms ? [] : cells.filter(isUnreadable).map(({ name }) => name));
}

export function isUnreadable({ name, value, items }: Directive): boolean {
  if (!takesChoice(name) || items.length === 0) return false;
  // Only `fix::` may list more than one choice.
  return !choiceIn(name, value.text) && !(name === 'fix' && items.every(({ text }) => choiceIn(name, text)));
}

/** Completes "It takes …". */
export function goodValuesOf(name: ChoiceName): string {
  const choices = CHOICES[name].filter((choice) => choice !== 'info');
  return choices.length > 1 ? `one of ${choices.join(', ')}` : `only “${choices[0]}”`;
}

/** The rules that these directives set. An unknown value is ignored, since other tools use these names too. */
export function rulesIn(directives: Directive[]): ConceptRules {
  const rules: ConceptRules = {};
  for (const { name, value, items } of directives) {
    if (items.length === 0) continue;
    if (name === 'reason') rules.reason ??= plainText(value.text);
    else if (name === 'fix') {
      const choices = [value, ...items].map(({ text }) => choiceIn(name, text));
      if (choices.includes('ask')) rules.fixAsks = true;
      if (choices.includes('respell')) rules.fixRespells = true;
    } else if (name === 'link' && choiceIn(name, value.text)) rules.neverLinked = true;
    else if (name === 'severity') {
      const level = choiceIn(name, value.text);
      rules.severity ??= level === 'info' ? 'information' : level;
    }
  }
  return rules;
}
