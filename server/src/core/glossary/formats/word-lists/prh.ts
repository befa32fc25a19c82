/** Reads prh's rule files. */
import { isWordAt } from '../../../text/characters';
import { escapeRegExp } from '../../../text/escapes';
import { folderOf } from '../../../text/paths';
import type { WordList, WordRule } from '../../word-rules';
import type { Data } from './data';
import { pathIn, withGroups, type Pattern, type Reading } from './reading';
import { textlintSwitch } from './textlint-places';

/** From a letter or digit of ASCII to its full-width twin. */
const TO_FULL_WIDTH = 0xfee0;

export function isPrh(data: Data): boolean {
  const rules = data.get('rules').items;
  const hasVersion = data.get('version').text !== undefined;
  if (rules.some((rule) => rule.get('expected').text !== undefined)) return true;
  const imports = data.get('imports').items;
  const isNamed = hasVersion || /prh[^/]*(?:\/[^/]*)?$/i.test(data.path);
  return isNamed && rules.length + imports.length > 0 && rules.every(({ text }) => text !== undefined);
}

/** A word list that checks all that prh itself does. textlint's config overrides parts of it. */
export function prhList(rules: WordRule[]): WordList {
  return {
    name: 'prh',
    tool: 'prh',
    rules,
    takesFirstMatch: false,
    reads: 'run',
    isWordAt: (text, index) => isWordAt(text, index) || text[index] === '_',
    allowed: [],
    holdsFor: () => ({}),
    checks: () => true,
    switchOf: (comment) => textlintSwitch(comment, 'prh'),
  };
}

/** The rules of some files and of all that they import. */
export function prhRules(files: Data[], reading: Reading): WordRule[] {
  const seen = new Set(files.map(({ path }) => path));
  const entries = merged(
    files.map((file) => entriesOf(file, true, seen, reading)),
    reading,
  );
  return entries.flatMap((entry) => ruleOf(entry, reading) ?? []);
}

/** `/source/flags` is a regular expression, and all else is plain text. */
export function slashedPattern(written: string): Pattern {
  const [, source, flags = ''] = /^\/(.+)\/([gimsuy]*)$/s.exec(written) ?? [];
  return { source: source ?? escapeRegExp(written), ignoreCase: flags.includes('i') };
}

function entriesOf(file: Data, followsImports: boolean, seen: Set<string>, reading: Reading): Data[] {
  const targets = file.get('targets');
  if (targets.items.length > 0) reading.leaveOut(targets, 'targets', 'Lens finds the prose of a file by itself');
  const imported = (followsImports ? file.get('imports').items : []).map((spec) => {
    const path = pathIn(folderOf(file.path), spec.text ?? spec.get('path').text ?? '');
    if (seen.has(path)) return [];
    seen.add(path);
    const data = reading.dataOf(path, spec);
    const entries = data ? entriesOf(data, !spec.get('disableImports').flag, seen, reading) : [];
    const ignored = spec.get('ignoreRules').items;
    return entries.filter((entry) => {
      const isIgnored = ignored.some((ignore) => names(ignore, entry));
      if (isIgnored) reading.leaveOut(entry, expectedOf(entry) ?? '', 'the file that imports it ignores it');
      return !isIgnored;
    });
  });
  return merged([file.get('rules').items, ...imported], reading);
}

/** Joins the files' entries. If two files expect the same words, prh uses the first. */
function merged(files: Data[][], reading: Reading): Data[] {
  const taken = new Set<string | undefined>();
  return files.flatMap((entries) => {
    const own = entries.filter((entry) => {
      const expected = expectedOf(entry);
      if (expected === undefined || !taken.has(expected)) return true;
      reading.leaveOut(entry, expected, 'an earlier file has a rule for the same words');
      return false;
    });
    for (const entry of own) taken.add(expectedOf(entry));
    return own;
  });
}

function names(ignore: Data, entry: Data): boolean {
  const pattern = ignore.text ?? ignore.get('pattern').text;
  if (pattern === undefined) return ignore.get('expected').text === expectedOf(entry);
  const sources = patternsOf(entry).map(({ source }) => source);
  return [sources.join('|'), `(?:${sources.join('|')})`].includes(slashedPattern(pattern).source);
}

function expectedOf(entry: Data): string | undefined {
  return entry.text ?? entry.get('expected').text;
}

function patternsOf(entry: Data): Pattern[] {
  const written = [...entry.get('pattern').texts, ...entry.get('patterns').texts];
  if (written.length > 0) return written.map(slashedPattern);
  // An entry with no pattern matches its expected words, in any letter case and in half or full width.
  const eitherWidth = (letter: string): string =>
    `[${letter}${String.fromCharCode(letter.charCodeAt(0) + TO_FULL_WIDTH)}]`;
  return [{ source: escapeRegExp(expectedOf(entry) ?? '').replace(/[a-z\d]/gi, eitherWidth), ignoreCase: true }];
}

function ruleOf(entry: Data, reading: Reading): WordRule | undefined {
  const expected = expectedOf(entry);
  if (expected === undefined) return void reading.fault(entry, 'has a rule with no "expected"');
  const edge = entry.get('options').get('wordBoundary').flag ? '\\b' : '';
  const patterns = patternsOf(entry);
  // The patterns are joined into one, since prh numbers the groups through all of them.
  const parts = patterns.map(({ source, ignoreCase }) => `(?${ignoreCase ? 'i' : ''}:${source})`);
  const forms = reading.formsOf(entry, expected, { source: `${edge}(?:${parts.join('|')})${edge}`, ignoreCase: false });
  const mustBeEmpty = entry.get('regexpMustEmpty').text ?? '';
  const note = entry.get('prh').text?.trim();
  const judge: WordRule['judge'] = ({ text, groups }) => {
    const wanted = withGroups(expected, groups);
    if (wanted === text || withGroups(mustBeEmpty, groups) !== '') return undefined;
    return { message: [`${text} => ${wanted}`, note].filter(Boolean).join(': '), wanted: [wanted] };
  };
  return forms && { forms, judge, path: entry.path, line: entry.line };
}
