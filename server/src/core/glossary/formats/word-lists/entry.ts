/** Chooses the reader for a file. */
import { baseName, folderOf, stemOf } from '../../../text/paths';
import type { GraphFile, Neighbours, SourceKind } from '../format';
import { parseData } from './data';
import { isScript, isTextlintConfig, isValeConfig, isVocabulary } from './names';
import { isPrh, prhList, prhRules } from './prh';
import { Reading } from './reading';
import { readTextlintConfig } from './textlint';
import { readValeConfig } from './vale-config';
import { readValeRule, STANDING_ALONE } from './vale-rule';
import { readVocabulary } from './vale-vocabulary';

export { findWordLists } from './find';

export function readWordList(text: string, path = '', kind: SourceKind, neighbours: Neighbours): GraphFile {
  const reading = new Reading(path, neighbours);
  if (isScript(path)) throw new Error('is a program, which Lens never runs. Write the config in JSON or YAML');
  if (isValeConfig(path)) readValeConfig(text, reading);
  else if (isVocabulary(path)) readVocabulary([{ path, text }], STANDING_ALONE, reading);
  else if (isTextlintConfig(path)) readTextlintConfig(parseData(text, path), reading);
  else if (baseName(path) === 'package.json') readTextlintConfig(parseData(text, path).get('textlint'), reading);
  // A folder of glossaries may have other YAML too, which is skipped.
  else if (kind === 'glossary' || /^\W*(?:extends|rules|imports)\W*:/m.test(text)) readRuleFile(text, kind, reading);
  return reading.finish();
}

function readRuleFile(text: string, kind: SourceKind, reading: Reading): void {
  const { path } = reading;
  const data = parseData(text, path);
  const style = baseName(folderOf(path));
  if (data.get('extends').text) readValeRule(data, `${style}.${stemOf(path)}`, STANDING_ALONE, reading);
  else if (isPrh(data)) reading.add(prhList(prhRules([data], reading)));
  else if (kind === 'glossary')
    throw new Error('is not a word list: a Vale rule has "extends", and a prh file has a list of "rules"');
}
