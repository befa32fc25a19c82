/** Reads the options of textlint's `terminology` rule. */
import { folderOf } from '../../../text/paths';
import type { WordRule } from '../../word-rules';
import type { Data } from './data';
import { installedFolder } from './packages';
import { pathIn, withGroups, type Reading } from './reading';

const PACKAGE = 'textlint-rule-terminology';
const MARK = '[.,;:!?\'"’”)]';
/** The rule's own idea of a whole word, which leaves file names and joined words alone. */
const BEFORE = '(?<![-\\w.])\\b';
const AFTER = `\\b(?= |$|${MARK}(?: |$|${MARK}))`;

/**
 * The `words` are searched together, and only the first that matches is reported. Each of the `pairs` is searched
 * separately.
 */
export function terminologyRules(options: Data, reading: Reading): Record<'words' | 'pairs', WordRule[]> {
  const excluded = options.get('exclude').texts;
  const rules = { words: [] as WordRule[], pairs: [] as WordRule[] };
  for (const entry of [...ownTerms(options.get('terms'), reading), ...defaultTerms(options, reading)]) {
    const [pattern, replacement = entry.isList ? undefined : pattern] = entry.texts;
    if (pattern === undefined || replacement === undefined) {
      reading.fault(entry, 'has a term that is neither a word nor a pair of a pattern and its replacement');
    } else if (excluded.includes(pattern)) {
      reading.leaveOut(entry, pattern, 'the config excludes it');
    } else {
      const rule = ruleOf(entry, pattern, replacement, reading);
      if (rule) rules[entry.isList ? 'pairs' : 'words'].push(rule);
    }
  }
  return rules;
}

function ruleOf(entry: Data, pattern: string, replacement: string, reading: Reading): WordRule | undefined {
  const hasOwnEdges = entry.isList && /^\(\?<|\(\?[=!]/.test(pattern);
  // A single word must equal what it finds, so its signs are escaped.
  const words = entry.isList
    ? `(?:${pattern})`
    : pattern.replace(/[^\p{L}\d\s]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`);
  const forms = reading.formsOf(entry, pattern, {
    source: hasOwnEdges ? words : BEFORE + words + AFTER,
    ignoreCase: true,
  });
  const judge: WordRule['judge'] = ({ text, groups }) => {
    const wanted = withGroups(replacement, groups);
    if (wanted === text) return undefined;
    return { message: `Incorrect term: “${text.trim()}”, use “${wanted.trim()}” instead`, wanted: [wanted] };
  };
  return forms && { forms, judge, path: entry.path, line: entry.line };
}

/** The entries of the `terms` option, which is a list, or the name of a JSON file or of a package that has one. */
function ownTerms(terms: Data, reading: Reading): Data[] {
  const name = terms.text;
  if (!name) return terms.items;
  const beside = pathIn(folderOf(terms.path), name);
  const isBeside = /^[./]/.test(name) || reading.filesIn(folderOf(beside)).includes(beside);
  const path = isBeside ? beside : fileInPackage(name, terms, reading);
  if (path && /\.jsonc?$/i.test(path)) return reading.dataOf(path, terms)?.items ?? [];
  reading.fault(
    terms,
    `takes its terms from ${name}, which is ${path ? 'not a JSON file' : 'not there. Install it, or correct the path'}`,
  );
  return [];
}

function fileInPackage(name: string, at: Data, reading: Reading): string | undefined {
  const parts = name.split('/');
  const inside = parts.splice(name.startsWith('@') ? 2 : 1).join('/');
  const folder = installedFolder(parts.join('/'), reading);
  if (!folder) return undefined;
  return pathIn(folder, inside || (reading.dataOf(`${folder}/package.json`, at)?.get('main').text ?? 'index.json'));
}

function defaultTerms(options: Data, reading: Reading): Data[] {
  const setting = options.get('defaultTerms');
  if (setting.flag === false) return [];
  const folder = installedFolder(PACKAGE, reading);
  const path = folder && reading.filesIn(folder).find((file) => /\/terms\.jsonc?$/.test(file));
  if (path) return reading.dataOf(path, setting)?.items ?? [];
  reading.leaveOut(setting, 'defaultTerms', `they are in ${PACKAGE}, which is not installed`);
  return [];
}
