/** Reads one of Vale's `substitution` rules. */
import { isLetterAt } from '../../../text/characters';
import { capitalize } from '../../../text/fold';
import { matchAt, respelled, type Form } from '../../../text/patterns/form';
import { FormIndex } from '../../../text/patterns/form-index';
import type { ListedDocument, ListLevel, WordList, WordRule } from '../../word-rules';
import type { Data } from './data';
import { withGroups, type Pattern, type Reading } from './reading';
import { isInScope, valeSwitch } from './vale-places';

export const LEVELS = new Map<string | undefined, ListLevel>([
  ['suggestion', 'information'],
  ['warning', 'warning'],
  ['error', 'error'],
]);

export const USE_INSTEAD = "Use '%s' instead of '%s'.";

/** What a config decides for all its rules. `own` is the level in a rule's file. */
export interface ValeSetup {
  /** The words of its vocabularies, which no rule reports. */
  accepted: Form[];
  allowed: Form[];
  /** HTML tags whose text is not checked. */
  skippedTags: string[];
  wordTemplate?: string;
  /** Why the rule is off everywhere, or undefined if it is on for some document. */
  whyOff: (rule: string, own: ListLevel) => string | undefined;
  levelFor: (rule: string, own: ListLevel, document: ListedDocument) => ListLevel | undefined;
}

/** The setup for a rule or a vocabulary that `lens.glossaries` lists directly, without a config. */
export const STANDING_ALONE: ValeSetup = {
  accepted: [],
  allowed: [],
  skippedTags: [],
  whyOff: () => undefined,
  levelFor: (_, own) => own,
};

export function readValeRule(rule: Data, name: string, setup: ValeSetup, reading: Reading): void {
  const type = rule.get('extends');
  const level = LEVELS.get(rule.get('level').text?.toLowerCase()) ?? 'warning';
  if (!type.text) return reading.fault(type, 'is not a Vale rule: it has no "extends"');
  const isSubstitution = type.text.toLowerCase() === 'substitution';
  const reason = isSubstitution
    ? setup.whyOff(name, level)
    : `Lens reads substitution rules, and its type is ${type.text}`;
  if (reason) return reading.leaveOut(type, name, reason);
  if (rule.get('pos').text) return reading.leaveOut(type, name, 'it depends on tags for parts of speech');

  const swap = rule.get('swap');
  const pairs = swap.isList ? swap.items.flatMap((item) => item.pairs) : swap.pairs;
  if (pairs.length === 0) return reading.fault(swap, 'has no entries under "swap"');
  const template = rule.get('nonword').flag ? '%s' : setup.wordTemplate;
  const ignoreCase = rule.get('ignorecase').flag ?? false;
  const judgeOf = judgesOf(rule, setup, reading);
  // Vale tries the longest pattern first.
  const rules = pairs
    .toSorted(([a], [b]) => b.length - a.length)
    .flatMap(([key, value]): WordRule[] => {
      const forms = reading.formsOf(value, key, valePattern(key, ignoreCase, template ?? WHOLE_WORDS));
      const wanted = value.isList ? value.texts.join('|') : (value.text ?? '');
      return forms ? [{ forms, judge: judgeOf(wanted), path: value.path, line: value.line }] : [];
    });
  reading.add({ ...valeList(name, level, setup, rule.get('scope').texts), link: rule.get('link').text, rules });
}

export function valeList(name: string, own: ListLevel, setup: ValeSetup, scopes: string[] = []): WordList {
  return {
    name,
    tool: 'Vale',
    rules: [],
    takesFirstMatch: true,
    reads: scopes.includes('raw') ? 'source' : 'block',
    isWordAt,
    allowed: setup.allowed,
    holdsFor(document) {
      const level = setup.levelFor(name, own, document);
      return level && { level };
    },
    checks: (surroundings) => isInScope(surroundings, scopes, setup.skippedTags),
    switchOf: (comment) => valeSwitch(comment, name),
  };
}

export const WHOLE_WORDS = '\\b%s\\b';

/** Converts a Go pattern to JavaScript, which writes inline flags and named groups differently. */
export function valePattern(written: string, ignoreCase: boolean, template = '%s'): Pattern {
  const [head = '', ...rest] = written.replaceAll('(?P<', '(?<').split(/\(\?(-?[ims]+)\)/);
  const flagged = rest.map((part, index) => (index % 2 === 0 ? `(?${part}:` : part)).join('');
  const source = `(?:${head}${flagged}${')'.repeat(rest.length / 2)})`;
  return { source: template.replace('%s', () => source), ignoreCase };
}

/** Vale fills a message as Go's `Sprintf` does, and drops the values that it has no place for. */
export function valeMessage(template: string, ...values: string[]): string {
  let next = 0;
  return template.replace(/%%|%(?:\[(\d)\])?[svq]/g, (verb, place?: string) => {
    if (place) next = Number(place) - 1;
    return verb === '%%' ? '%' : (values[next++] ?? '');
  });
}

export function isWholly(forms: Form[], text: string): boolean {
  return forms.some((form) => matchAt(form, { text, isWordAt }, 0)?.end === text.length);
}

function isWordAt(text: string, index: number): boolean {
  return isLetterAt(text, index) || text[index] === '_';
}

function judgesOf(rule: Data, setup: ValeSetup, reading: Reading): (wanted: string) => WordRule['judge'] {
  const message = rule.get('message').text?.trim() || USE_INSTEAD;
  const action = rule.get('action').get('name').text;
  const exceptions = rule.get('exceptions');
  const patterns = exceptions.texts.map((text) => valePattern(text, false, WHOLE_WORDS));
  const excepted = reading.allowed(exceptions, 'exceptions', patterns);
  const forms = rule.get('vocab').flag === false ? excepted : excepted.concat(setup.accepted);
  const keepsCapital = rule.get('capitalize').flag;
  let index: FormIndex<{ forms: Form[] }> | undefined;

  return (written) => {
    // With `message: '%s'` and no action, each value is a sentence for the writer.
    const isAdvice = action !== 'replace' && !/\p{L}/u.test(valeMessage(message, '', ''));
    // A value may be a pattern too, such as `[Ww]ebsite`, to say which spellings are right.
    const isPattern = !isAdvice && /\[\p{L}{2}\]|\(\?/u.test(written);
    const right = (isPattern && reading.formsIfFinite(valePattern(written, false))) || [];
    return ({ text, groups }) => {
      const found = text.trim();
      const value = withGroups(written, groups);
      const choices = right.length > 0 ? spellingsOf(right, found) : value.split('|');
      if (choices.includes(found) || isWholly(right, found)) return undefined;
      if ((index ??= new FormIndex([{ forms }])).find({ text: found, isWordAt }).length > 0) return undefined;
      if (isAdvice) return { message: valeMessage(message, value, found), wanted: [] };
      const cased = keepsCapital && found === capitalize(found) ? choices.map(capitalize) : choices;
      if (cased.includes(found)) return undefined;
      // Spaces that the pattern matched around the words are kept.
      const wanted = cased.filter(Boolean).map((choice) => text.replace(found, () => choice));
      return { message: valeMessage(message, listed(cased, message), found), wanted };
    };
  };
}

/** The right spellings that differ from `found` in letter case alone. */
export function respellingsOf(right: Form[], found: string): string[] {
  return [...new Set(right.flatMap((form) => respelled(form, found) ?? []))];
}

/** What to write for `found`, by a pattern of the right spellings. */
function spellingsOf(right: Form[], found: string): string[] {
  const nearest = respellingsOf(right, found);
  const first = (form: Form): string => form.map((step) => ('members' in step && step.members?.[0]) || '').join('');
  return nearest.length > 0 ? nearest : [...new Set(right.map(first))];
}

/** The choices in quotes, joined with "or". The outermost quotes are omitted if the message supplies them. */
function listed(choices: string[], message: string): string {
  const [, quote] = /(['"`]?)%(?:\[1\])?s/.exec(message) ?? [];
  const quoted = choices.map((choice) => `${quote || "'"}${choice}${quote || "'"}`);
  const all = [quoted.slice(0, -1).join(', '), quoted.at(-1)].filter(Boolean).join(' or ');
  return quote || choices.length === 1 ? all.slice(1, -1) : all;
}
