import { baseName } from '../../../text/paths';
import type { GlossaryFormat } from '../format';
import { findWordLists, readWordList } from './entry';
import { isTextlintConfig, isValeConfig, isVocabulary, isYaml } from './names';

/** One format serves Vale, prh and textlint, since only the content distinguishes a Vale rule from a prh file. */
export const WORD_LIST: GlossaryFormat = {
  name: 'a word list',
  claims(path, kind) {
    if (kind !== 'glossary' && kind !== 'in-glossary') return false;
    if (isYaml(path) || isVocabulary(path)) return true;
    return kind === 'glossary' && (isValeConfig(path) || isTextlintConfig(path) || baseName(path) === 'package.json');
  },
  read: (text, path, kind, neighbours) => ({ ...readWordList(text, path, kind, neighbours), format: WORD_LIST }),
  find: findWordLists,
};
