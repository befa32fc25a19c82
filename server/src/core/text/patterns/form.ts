/** One of the texts that a finite pattern stands for, and how it is compared with a document. Nothing backtracks. */
import { CharacterClass, classAt, isSpaceAt } from '../characters';
import { scriptAt } from '../cjk';
import type { Span } from '../span';

export interface CharacterStep {
  kind: 'character';
  accepts: (character: string) => boolean;
  /** All the characters that it accepts, as the pattern writes them. Undefined for a wide class, such as `.`. */
  members?: string[];
  /** Set for `\s+`, which takes a whole run of spaces. */
  repeats?: boolean;
}

export type Step =
  | CharacterStep
  | { kind: 'edge' | 'no-edge' | 'line-start' | 'line-end' }
  | { kind: 'look'; direction: Direction; negated: boolean; forms: Form[] }
  | { kind: 'group-start' | 'group-end'; group: number };

export type Form = Step[];

type Direction = 1 | -1;

/** Some prose as a tool sees it. */
export interface Passage {
  text: string;
  /** Whether the character there belongs to a word, for `\b`. */
  isWordAt: (text: string, index: number) => boolean;
  /** A character that stands for markup, which a form reads across. */
  markup?: string;
}

export interface FormMatch extends Span {
  /** The span of each group, by its number. */
  groups: Span[];
}

/** A longer run of spaces is not a gap between words, and would be slow to walk from each of its positions. */
const MOST_SPACES = 100;

export function matchAt(form: Form, passage: Passage, start: number): FormMatch | undefined {
  const groups: Span[] = [];
  const end = walk(form, passage, start, 1, groups);
  return end > start ? { start, end, groups } : undefined;
}

/** The form in the letter case that is nearest to `text`, which it matches if case is ignored. */
export function respelled(form: Form, text: string): string | undefined {
  const steps = form.filter((step) => step.kind === 'character');
  const characters = [...text];
  if (steps.length !== characters.length) return undefined;
  const spelled = characters.map((one, at) => [one, one.toLowerCase(), one.toUpperCase()].find(steps[at]!.accepts));
  return spelled.includes(undefined) ? undefined : spelled.join('');
}

/** Where the form ends, or -1 if it does not match there. */
function walk(form: Form, passage: Passage, from: number, direction: Direction, groups: Span[]): number {
  let at = from;
  for (let count = 0; count < form.length && at >= 0; count++) {
    const step = form[direction > 0 ? count : form.length - 1 - count]!;
    if (step.kind === 'character') at = past(step, passage, at, direction);
    else if (step.kind === 'group-start') groups[step.group] = { start: at, end: at };
    else if (step.kind === 'group-end') groups[step.group]!.end = at;
    else if (!holds(step, passage, at)) return -1;
  }
  return at;
}

function holds(step: Step, passage: Passage, at: number): boolean {
  const { text, isWordAt } = passage;
  switch (step.kind) {
    case 'look':
      return step.forms.some((form) => walk(form, passage, at, step.direction, []) >= 0) !== step.negated;
    case 'line-start':
      return at === 0 || text[at - 1] === '\n';
    case 'line-end':
      return at === text.length || text[at] === '\n' || text[at] === '\r';
    default:
      return (isWordAt(text, at - 1) !== isWordAt(text, at)) === (step.kind === 'edge');
  }
}

function past(step: CharacterStep, { text, markup }: Passage, from: number, direction: Direction): number {
  const behind = direction > 0 ? 0 : 1;
  let at = from;
  while (markup && text[at - behind] === markup) at += direction;
  let character = text[at - behind];
  if (character === undefined) return -1;
  if (isSpaceAt(text, at - behind)) {
    let end = at;
    while (Math.abs(end - at) < MOST_SPACES && text[end - behind] && isSpaceAt(text, end - behind)) end += direction;
    const [left, right] = direction > 0 ? [at, end] : [end, at];
    if (step.repeats || (step.accepts(' ') && isWrap(text, left, right))) return end;
  } else if (character >= '\ud800' && character <= '\udfff')
    character = direction > 0 ? text.slice(at, at + 2) : text.slice(at - 2, at);
  return step.accepts(character) ? at + direction * character.length : -1;
}

/**
 * Whether these spaces are a wrapped line that a reader sees as one space. In a script without spaces a reader sees
 * none.
 */
export function isWrap(text: string, start: number, end: number): boolean {
  const isUnspaced = [start - 1, end].some(
    (index) => classAt(text, index) === CharacterClass.Unspaced && scriptAt(text, index) !== 'hangul',
  );
  return !isUnspaced && text.slice(start, end).includes('\n');
}
