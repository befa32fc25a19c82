/**
 * Finds mistakes in `severity::`, `reason::`, `fix::` and `link::`. Other tools use such names too, so these are only
 * hints.
 */
import type { Directive } from '../../glossary/directives';
import {
  choiceIn,
  CHOICES,
  goodValuesOf,
  isUnreadable,
  takesChoice,
  type ChoiceName,
} from '../../glossary/rule-directives';
import { editDistance, likelyMeant } from '../../text/distance';
import type { Fix, Flaw } from './finding';

/** In Logseq, `link::` holds an address or the name of a page. */
const ADDRESS = /[/:[<]|\w\.\w/;

export function badValue(directive: Directive): Flaw[] {
  const { name, value } = directive;
  if (!takesChoice(name) || !isUnreadable(directive)) return [];
  if (name === 'link' && ADDRESS.test(value.text)) return [];
  const choices = CHOICES[name].filter((choice) => choice !== 'info');
  const meant = likelyMeant(value.text.toLowerCase(), choices);
  const { start, end } = value;
  const fixes = (): Fix[] =>
    (meant ? [meant] : choices).map((text) => ({ title: `Change to “${text}”`, edits: [{ start, end, text }] }));
  const message = `“${value.text}” is not read: ${name}:: takes ${goodValuesOf(name)}.`;
  return [{ start, end, subject: name, severity: 'hint', message, fixes }];
}

/** Which of these directives an unknown one is a typo for, if its value or an `avoid::` beside it confirms that. */
export function ruleDirectiveMeantBy({ name, value }: Directive, beside: Directive[]): string | undefined {
  const fitting = (Object.keys(CHOICES) as ChoiceName[]).filter((known) => choiceIn(known, value.text));
  const isReason = editDistance(name, 'reason', 1) <= 1 && beside.some((other) => other.name === 'avoid');
  return isReason ? 'reason' : fitting.find((known) => editDistance(name, known, 2) <= 2);
}
