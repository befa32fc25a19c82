import type { FoundDocument } from './found-documents';
import type { McpSession } from './session';

/** A local file as it is now. Of a remote one there are only the lines that its service sent. */
export function bodyOf({ path, document }: FoundDocument, session: McpSession): string {
  return document ? document.lines.map(({ text }) => text).join('\n') : session.readFound(path);
}

/** Terraphim's layout of a document. */
export function documentText({ title, concepts }: FoundDocument, body: string): string {
  const heading = `# ${title}`;
  const tags = concepts.length > 0 ? [['**Tags:**', ...concepts.map((name) => `- ${name}`)].join('\n')] : [];
  return [...(/^.*/.exec(body)![0].trim() === heading ? [] : [heading]), body.trimEnd(), ...tags].join('\n\n');
}
