import { syntaxOf, type CodeSyntax } from './code-syntax';

export type DocumentKind =
  | { type: 'markdown'; mdx: boolean }
  | { type: 'text' }
  | { type: 'commit' }
  | { type: 'code'; syntax: CodeSyntax; commentsOnly?: boolean };

export const MARKDOWN: DocumentKind = { type: 'markdown', mdx: false };

/** Undefined for what holds neither prose nor names: data, logs, languages that we do not know. */
export function documentKind(path: string | undefined, languageId?: string): DocumentKind | undefined {
  const name = path?.slice(path.lastIndexOf('/') + 1) ?? '';
  const extension = /(?<=.)\.([^.]+)$/.exec(name)?.[1]?.toLowerCase();
  if (name === 'COMMIT_EDITMSG' || /^(?:git-?commit|scminput)$/.test(languageId ?? '')) return { type: 'commit' };
  if (extension === 'mdx' || languageId === 'mdx') return { type: 'markdown', mdx: true };
  if (/^(?:md|markdown|svx)$/.test(extension ?? '') || languageId === 'markdown') return MARKDOWN;
  // The extension comes first: without a Svelte extension installed, VS Code calls a .svelte file plain text.
  const syntax = syntaxOf(extension ?? '') ?? syntaxOf(languageId ?? '');
  if (syntax) return { type: 'code', syntax };
  const isText =
    extension === undefined
      ? /^(?:plain)?text$/.test(languageId ?? '') && !name.startsWith('.')
      : /^(?:txt|text)$/.test(extension);
  return isText ? { type: 'text' } : undefined;
}
