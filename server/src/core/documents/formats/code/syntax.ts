/** Just enough of a language to tell its comments and strings from its names. */
export interface CodeSyntax {
  /** Matches a comment (as group 1) or a string. */
  commentOrString: RegExp;
  /** How to write a comment at the end of the file. */
  comment: [open: string, close: string];
  /** Whether names are written with hyphens. */
  kebabCase: boolean;
}

const SLASHES = String.raw`(?<![:\\])//.*`;
const BLOCK = String.raw`/\*[^]*?(?:\*/|$)`;
const HASH = String.raw`(?<!\S)#.*`;
const DASHES = '--.*';
const MARKUP = '<!--[^]*?(?:-->|$)';
const DOCSTRING = `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;

const DOUBLE = String.raw`"(?:[^"\\\n]|\\.)*"`;
const SINGLE = String.raw`'(?:[^'\\\n]|\\.)*'`;
const CHARACTER = String.raw`'(?:[^'\\\n]|\\.)'`;
const BACKTICK = String.raw`\x60(?:[^\x60\\]|\\[^])*\x60`;
const TRIPLE = '"""[^]*?"""';

function syntax(comments: string[], strings: string[], comment: [string, string], kebabCase = false): CodeSyntax {
  return { commentOrString: new RegExp(`(${comments.join('|')})|${strings.join('|')}`, 'g'), comment, kebabCase };
}

/** By file extension and by language id. */
const LANGUAGES: [string, CodeSyntax][] = [
  [
    'js jsx mjs cjs ts tsx mts cts go javascript javascriptreact typescript typescriptreact',
    syntax([SLASHES, BLOCK], [DOUBLE, SINGLE, BACKTICK], ['//', '']),
  ],
  [
    'c h cc cpp cxx hpp cs csharp java kt kts kotlin rs rust swift scala zig proto objective-c',
    syntax([SLASHES, BLOCK], [TRIPLE, DOUBLE, CHARACTER], ['//', '']),
  ],
  ['dart groovy gradle php', syntax([SLASHES, BLOCK], [TRIPLE, DOUBLE, SINGLE], ['//', ''])],
  ['css scss less', syntax([SLASHES, BLOCK], [DOUBLE, SINGLE], ['/*', '*/'], true)],
  ['svelte vue astro html htm', syntax([MARKUP, SLASHES, BLOCK], [DOUBLE, SINGLE], ['<!--', '-->'])],
  ['py pyi python ex exs elixir graphql gql', syntax([HASH, DOCSTRING], [DOUBLE, SINGLE], ['#', ''])],
  [
    'rb ruby sh bash zsh shellscript ps1 powershell pl perl r jl julia tf terraform yml yaml toml dockerfile makefile',
    syntax([HASH], [DOUBLE, SINGLE], ['#', '']),
  ],
  ['sql lua hs haskell elm', syntax([DASHES, BLOCK], [DOUBLE, SINGLE], ['--', ''])],
];

const BY_NAME = new Map(LANGUAGES.flatMap(([names, found]) => names.split(' ').map((name) => [name, found] as const)));

export const SYNTAXES: readonly CodeSyntax[] = LANGUAGES.map(([, found]) => found);

export function syntaxOf(extensionOrLanguage: string): CodeSyntax | undefined {
  return BY_NAME.get(extensionOrLanguage);
}
