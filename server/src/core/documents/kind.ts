import { syntaxOf, type CodeSyntax } from './code-syntax';

export type DocumentKind =
  | { type: 'markdown'; mdx: boolean }
  | { type: 'text' }
  | { type: 'commit' }
  | { type: 'code'; syntax: CodeSyntax; commentsOnly?: boolean; commands?: 'shell' | 'package-scripts' };

export const MARKDOWN: DocumentKind = { type: 'markdown', mdx: false };

/** To all but the rewrite rules it is one long string. */
const PACKAGE_JSON: DocumentKind = {
  type: 'code',
  syntax: { commentOrString: /[^]+/g, comment: ['', ''], kebabCase: false },
  commands: 'package-scripts',
};

/** Undefined for what holds neither prose nor names: data, logs, languages that we do not know. */
export function documentKind(path: string | undefined, languageId?: string): DocumentKind | undefined {
  const name = path?.slice(path.lastIndexOf('/') + 1) ?? '';
  const extension = /(?<=.)\.([^.]+)$/.exec(name)?.[1]?.toLowerCase();
  if (name === 'COMMIT_EDITMSG' || /^(?:git-?commit|scminput)$/.test(languageId ?? '')) return { type: 'commit' };
  if (extension === 'mdx' || languageId === 'mdx') return { type: 'markdown', mdx: true };
  if (/^(?:md|markdown|svx)$/.test(extension ?? '') || languageId === 'markdown') return MARKDOWN;
  if (name === 'package.json') return PACKAGE_JSON;
  if (/^(?:sh|bash|zsh)$/.test(extension ?? '') || /^(?:shellscript|sh|bash|zsh)$/.test(languageId ?? ''))
    return { type: 'code', syntax: syntaxOf('sh')!, commands: 'shell' };
  // The extension comes first: without a Svelte extension installed, VS Code calls a .svelte file plain text.
  const syntax = syntaxOf(extension ?? '') ?? syntaxOf(languageId ?? '');
  if (syntax) return { type: 'code', syntax };
  const isText =
    extension === undefined
      ? /^(?:plain)?text$/.test(languageId ?? '') && !name.startsWith('.')
      : /^(?:txt|text)$/.test(extension);
  return isText ? { type: 'text' } : undefined;
}
