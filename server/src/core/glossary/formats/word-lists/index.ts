import { baseName } from '../../../text/paths';
import type { GlossaryFormat } from '../format';
import { findWordLists, readWordList } from './entry';
import { isTextlintConfig, isValeConfig, isVocabulary, isYaml } from './names';

/** One format for three tools, since only its content tells a Vale rule from a prh file. */
export const WORD_LIST: GlossaryFormat = {
  name: 'a word list',
  claims(path, kind) {
    const isConfig = isValeConfig(path) || isTextlintConfig(path) || baseName(path) === 'package.json';
    const isList = isYaml(path) || isVocabulary(path);
    return kind === 'glossary' ? isConfig || isList : kind === 'in-glossary' && isList;
  },
  read: (text, path, kind, neighbours) => ({ ...readWordList(text, path, kind, neighbours), format: WORD_LIST }),
  find: findWordLists,
};
