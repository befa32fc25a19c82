import type { CodeRules, DocumentFormat, FileTraits } from '../format';
import { codeLanguageOf } from './file-names';
import { CODE_LANGUAGES, SHELL, type CodeLanguage } from './languages';
import { marginPattern, possibleComments } from './lexers/marks';
import { codeStructure, lex, skimmerOf } from './read';

const SNAKE_CASE_FILE = /\.(?:pyi?|rs|rb|exs?|sql|c|h|sh|lua)$/;

/** One format for each programming language. */
export const CODE_FORMATS: DocumentFormat[] = CODE_LANGUAGES.map(codeFormat);

/** The last answer is kept, since every format asks about the same file in turn. */
let lastAsked: { file: FileTraits; language: CodeLanguage | undefined } | undefined;

function languageOf(file: FileTraits): CodeLanguage | undefined {
  if (lastAsked?.file !== file) lastAsked = { file, language: codeLanguageOf(file) };
  return lastAsked.language;
}

function codeFormat(language: CodeLanguage): DocumentFormat {
  const { marks, kebabCase } = language;
  const isMarkup = marks.block[0]?.[0] === '<!--';
  const [open, close] = isMarkup || kebabCase ? marks.block[0]! : [marks.line[0], ''];
  return {
    claims: (file) => languageOf(file) === language,
    read: (text, previous, needed) => codeStructure(text, language, previous, needed),
    skim: skimmerOf(language),
    comment: (words) => `${open} ${words} ${close}`.trim(),
    shellScriptsIn: language === SHELL ? ({ text }) => [{ text, offsetOf: (offset) => offset }] : undefined,
    code: codeRulesOf(language),
  };
}

export function codeRulesOf(language: CodeLanguage): CodeRules {
  const { marks, kebabCase = false, isSettings } = language;
  return {
    commentsAndStrings: (text) => lex(text, language).lexemes,
    possibleComments: (text) => ({ spans: possibleComments(text, marks), margin: marginPattern(marks) }),
    kebabCase,
    separatorIn: (path) => (kebabCase ? '-' : SNAKE_CASE_FILE.test(path) ? '_' : ''),
    ownsNamesIn: () => !isSettings,
  };
}
