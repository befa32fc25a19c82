/** The directives by which a concept says how it is enforced. */
import { plainText } from '../documents/formats/markdown/inline';
import type { Concept } from './concept';
import type { Directive } from './directives';

/** The values of those that take one of a few. */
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

/** The value that the text stands for, in whatever case, quotes or markup. */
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
 * The columns of a table that only share a rule's name. A table of alerts has a "Severity" and a "Fix" of its own, so
 * with no avoided terms a column counts only if all of it can be read.
 */
export function foreignColumns(cells: Directive[], avoidsTerms: boolean): Set<string> {
  return new Set(avoidsTerms ? [] : cells.filter(isUnreadable).map(({ name }) => name));
}

export function isUnreadable({ name, value, items }: Directive): boolean {
  if (!takesChoice(name) || items.length === 0) return false;
  // Only `fix::` can make both of its choices at once.
  return !choiceIn(name, value.text) && !(name === 'fix' && items.every(({ text }) => choiceIn(name, text)));
}

/** Completes "It takes …". */
export function goodValuesOf(name: ChoiceName): string {
  const choices = CHOICES[name].filter((choice) => choice !== 'info');
  return choices.length > 1 ? `one of ${choices.join(', ')}` : `only “${choices[0]}”`;
}

/** A value that is none of the choices counts for nothing, as other tools use these names too. */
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
