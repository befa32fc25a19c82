/** The programming languages, each with what finds its comments and strings. */
import { lexC } from './lexers/c';
import type { ModeName } from './lexers/grammars';
import { htmlLexer } from './lexers/html';
import type { Lexer } from './lexers/lexer';
import { lezerLexer } from './lexers/lezer';
import { guessingLexer, type CommentMarks } from './lexers/marks';
import { lexPython, skimPython } from './lexers/python';
import { lexShell } from './lexers/shell';
import { SKIM } from './lexers/skim';
import { streamLexer } from './lexers/stream';
import { UNKNOWN_TO_MODES } from './lexers/unknown-to-modes';
import { lexYaml } from './lexers/yaml';

export interface CodeLanguage {
  /** Its file extensions, and what editors and GitHub's Linguist call it, in lower case. The first is its id. */
  names: string[];
  lexer: Lexer;
  marks: CommentMarks;
  /** Whether more than a line break can end a line comment, as `?>` and `</script>` do. */
  isEmbedded?: boolean;
  /** Whether names are written with hyphens. */
  kebabCase?: boolean;
  /** Whether it is a settings format, whose names are chosen by the tool that reads it. */
  isSettings?: boolean;
}

const C: CommentMarks = { line: ['//'], block: [['/*', '*/']] };
const NESTING_C: CommentMarks = { ...C, nests: true };
const HASH: CommentMarks = { line: ['#'], block: [] };
const HASKELL: CommentMarks = { line: ['--'], block: [['{-', '-}']], nests: true };
const MARKUP: CommentMarks = { line: C.line, block: [['<!--', '-->'], ...C.block] };
const DOCSTRINGS: CommentMarks = { line: ['#'], block: ['"""', "'''"].map((quote) => [quote, quote]) };
const TERRAFORM: CommentMarks = { line: ['#', '//'], block: C.block };
const hashAnd = (open: string, close: string): CommentMarks => ({ line: ['#'], block: [[open, close]], nests: true });

const script = (dialect: string, quotes?: RegExp): Lexer =>
  lezerLexer('javascript', { dialect, quotes, strings: ['String', 'TemplateString', 'RegExp', 'JSXAttributeValue'] });
const JAVASCRIPT = script('jsx');
const TYPESCRIPT = script('ts', /["'`/]/);
const TSX = script('ts jsx');
const GO = lezerLexer('go', { strings: ['String', 'Rune'], quotes: /["'`]/ });
const RUST = lezerLexer('rust', { strings: ['String', 'RawString', 'Char'], quotes: /"/ });
const JAVA = lezerLexer('java', { strings: ['StringLiteral', 'TextBlock', 'CharacterLiteral'], quotes: /"/ });
const STYLE = { strings: ['StringLiteral'], quotes: /["']/ };
const CSS = lezerLexer('css', STYLE);
const SASS = lezerLexer('sass', STYLE);
/** The grammar takes the slashes in `url(//host)` for a comment. */
const SCSS: Lexer = (text, earlier) => SASS(text.replaceAll('url(//', 'url(__'), earlier);
const LESS = streamLexer('less', [], guessingLexer(C));

export const IN_HTML = {
  ...{ script: JAVASCRIPT, module: JAVASCRIPT, javascript: JAVASCRIPT, js: JAVASCRIPT, jsx: JAVASCRIPT },
  ...{ babel: JAVASCRIPT, ts: TYPESCRIPT, typescript: TYPESCRIPT, tsx: TSX },
  ...{ style: CSS, css: CSS, postcss: SCSS, scss: SCSS, less: LESS },
  expression: guessingLexer(C),
};

const STYLE_SHEET = { kebabCase: true };
const EMBEDDED = { isEmbedded: true };
const SETTINGS = { isSettings: true };

/** The comments and scripts of HTML. A page has a format of its own, which reads them by these rules. */
export const HTML_CODE = language('html htm svelte vue', MARKUP, htmlLexer(IN_HTML), EMBEDDED);

/** A quicker lexer for each slow one, used where terms are only counted. */
export const SKIMMERS = new Map<Lexer, Lexer>([
  [JAVASCRIPT, SKIM.script],
  [TYPESCRIPT, SKIM.script],
  [TSX, SKIM.script],
  [lexPython, skimPython],
  [GO, SKIM.go],
  [RUST, SKIM.rust],
  [JAVA, SKIM.java],
  [lexC, SKIM.c],
  [CSS, SKIM.css],
]);
const SKIMMED_IN_HTML = Object.entries(IN_HTML).map(([name, lexer]) => [name, SKIMMERS.get(lexer) ?? lexer] as const);
SKIMMERS.set(HTML_CODE.lexer, htmlLexer(Object.fromEntries(SKIMMED_IN_HTML)));

export const SHELL = language('shell sh bash zsh shellscript', HASH, lexShell);

/** An unknown tool's file, in which we assume that `#` opens a comment. */
export const TOOL_FILE = language('pip-requirements', HASH, guessingLexer(HASH, []), SETTINGS);

export const CODE_LANGUAGES: CodeLanguage[] = [
  language('javascript js jsx mjs cjs javascriptreact', C, JAVASCRIPT),
  language('typescript ts mts cts', C, TYPESCRIPT),
  language('tsx typescriptreact', C, TSX),
  language('python py pyi starlark', DOCSTRINGS, lexPython),
  language('go', C, GO),
  language('rust rs', NESTING_C, RUST),
  language('java', C, JAVA),
  language('c h cc cpp cxx hpp', C, lexC),
  language('php', { ...C, line: ['//', '#'] }, lezerLexer('php', { strings: ['String', 'HeredocString'] }), EMBEDDED),
  language('css', { ...C, line: [] }, CSS, STYLE_SHEET),
  language('scss', C, SCSS, STYLE_SHEET),
  language('less', C, LESS, STYLE_SHEET),
  HTML_CODE,
  language('astro', MARKUP, htmlLexer({ ...IN_HTML, script: TYPESCRIPT, frontMatter: TYPESCRIPT }), EMBEDDED),
  language('yaml yml', HASH, lexYaml, SETTINGS),
  SHELL,

  tokenized('csharp', 'csharp cs', C),
  tokenized('dart', 'dart', NESTING_C),
  tokenized('dockerFile', 'dockerfile', HASH),
  tokenized('elm', 'elm', HASKELL),
  tokenized('groovy', 'groovy gradle', C),
  tokenized('haskell', 'haskell hs', HASKELL),
  tokenized('julia', 'julia jl', hashAnd('#=', '=#')),
  tokenized('kotlin', 'kotlin kt kts', NESTING_C),
  tokenized('lua', 'lua', { line: ['--'], block: [['--[', ']]']], nests: true }),
  tokenized('objectiveC', 'objective-c', C),
  tokenized('perl', 'perl pl', hashAnd('\n=', '\n=cut')),
  tokenized('powerShell', 'powershell ps1', hashAnd('<#', '#>')),
  tokenized('protobuf', 'proto', C),
  tokenized('r', 'r', HASH),
  tokenized('ruby', 'ruby rb', hashAnd('=begin', '\n=end')),
  tokenized('scala', 'scala', NESTING_C),
  tokenized('standardSQL', 'sql', { ...NESTING_C, line: ['--'] }),
  tokenized('swift', 'swift', NESTING_C),
  { ...tokenized('toml', 'toml', HASH), ...SETTINGS },

  guessed('elixir ex exs', DOCSTRINGS),
  guessed('graphql gql', DOCSTRINGS),
  guessed('makefile', HASH),
  guessed('terraform tf', TERRAFORM),
  guessed('zig', { ...C, block: [] }),
  TOOL_FILE,
];

function language(names: string, marks: CommentMarks, lexer: Lexer, more?: Partial<CodeLanguage>): CodeLanguage {
  return { names: names.split(' '), marks, lexer, ...more };
}

function tokenized(mode: ModeName, names: string, marks: CommentMarks): CodeLanguage {
  const lexer: Lexer = (text) => streamLexer(mode, UNKNOWN_TO_MODES[mode] ?? [], guessingLexer(marks))(text);
  return language(names, marks, lexer);
}

function guessed(names: string, marks: CommentMarks): CodeLanguage {
  return language(names, marks, guessingLexer(marks));
}
