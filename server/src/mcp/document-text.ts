import { readTextFile, whyUnreadable } from '../host/files';
import { UserError } from '../host/user-error';
import type { FoundDocument } from './found-documents';
import type { Session } from './session';

/** A local file as it is now. Of a remote one there are only the lines that its service sent. */
export function bodyOf({ path, document }: FoundDocument, session: Session): string {
  if (document) return document.lines.map(({ text }) => text).join('\n');
  if (!session.reach.hasFile(path)) throw new UserError(`${session.nameOf(path)} is no longer in a haystack.`);
  try {
    return readTextFile(path);
  } catch (error) {
    throw new UserError(`${session.nameOf(path)} ${whyUnreadable(error)}.`);
  }
}

/** Terraphim's layout of a document. */
export function documentText({ title, concepts }: FoundDocument, body: string): string {
  const heading = `# ${title}`;
  const tags = concepts.length > 0 ? [['**Tags:**', ...concepts.map((name) => `- ${name}`)].join('\n')] : [];
  return [...(/^.*/.exec(body)![0].trim() === heading ? [] : [heading]), body.trimEnd(), ...tags].join('\n\n');
}
