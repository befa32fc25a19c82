import type { DocumentFormat } from '../format';
import { codeStructure, commentsAndStrings } from './read';
import { SYNTAXES, syntaxOf, type CodeSyntax } from './syntax';

const SHELL_NAME = /^(?:sh|bash|zsh|shellscript)$/;
const SHELL_SHEBANG = /\b(?:ba|z)?sh\b/;
const SNAKE_CASE_FILE = /\.(?:pyi?|rs|rb|exs?|sql|c|h|sh|lua)$/;
/** The keys of a YAML or TOML file belong to the tool that reads it. */
const SETTINGS_FILE = /\.(?:ya?ml|toml)$/i;

const SHELL_SCRIPT: DocumentFormat = {
  ...codeFormat(syntaxOf('sh')!),
  claims: ({ extension, languageId, shebang = '' }) =>
    SHELL_NAME.test(extension) || SHELL_NAME.test(languageId) || SHELL_SHEBANG.test(shebang),
  shellScriptsIn: ({ text }) => [{ text, offsetOf: (offset) => offset }],
};

/** One for each family of languages that write comments and strings alike. */
export const CODE_FORMATS: DocumentFormat[] = [SHELL_SCRIPT, ...SYNTAXES.map(codeFormat)];

function codeFormat(syntax: CodeSyntax): DocumentFormat {
  const [open, close] = syntax.comment;
  return {
    // The extension comes first: without a Svelte extension installed, VS Code calls a .svelte file plain text.
    claims: ({ extension, languageId }) => (syntaxOf(extension) ?? syntaxOf(languageId)) === syntax,
    read: (text) => codeStructure(text, syntax),
    comment: (words) => `${open} ${words} ${close}`.trim(),
    code: {
      commentsAndStrings: (text) => commentsAndStrings(text, syntax),
      kebabCase: syntax.kebabCase,
      separatorIn: (path) => (syntax.kebabCase ? '-' : SNAKE_CASE_FILE.test(path) ? '_' : ''),
      ownsNamesIn: (path) => !SETTINGS_FILE.test(path),
    },
  };
}
