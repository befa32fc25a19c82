/** Reads a thesaurus that a client names or sends, without putting it to use. */
import { parseThesaurus } from '../../core/glossary/formats/thesaurus';
import { termsOf } from '../../core/glossary/terms';
import { readTextFile } from '../../host/disk';
import { whyUnreadable } from '../../host/files';
import { fetchText } from '../../host/http';
import { isUrl } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { ASK_FOR_LEAVE } from './served-config';
import type { ServedProject } from './served-project';

export interface ThesaurusTerm {
  term: string;
  nterm: string;
}

/** `location` is a path or a URL within the server's reach. */
export async function termsAt(served: ServedProject, location: string, signal: AbortSignal): Promise<ThesaurusTerm[]> {
  if (!isUrl(location)) {
    const path = served.resolve(location);
    if (!served.reach.hasGraphSource(path)) served.confine(location);
    return termsOfThesaurus(location, () => readTextFile(path));
  }
  if (!served.config.allowNewSources && !served.reach.hasGraphSource(location))
    throw new UserError(`No role has ${location} as its thesaurus, so it was not fetched. ${ASK_FOR_LEAVE}`);
  const { status, text } = await fetchText(location, { headers: { accept: 'application/json' }, signal });
  if (status !== 200) throw new UserError(`${location} gave the reply ${status}.`);
  return termsOfThesaurus(location, () => text);
}

/** `name` identifies the thesaurus in an error. */
export function termsOfThesaurus(name: string, read: () => string): ThesaurusTerm[] {
  try {
    return parseThesaurus(read()).concepts.flatMap((concept) =>
      termsOf(concept).map(({ text }) => ({ term: text, nterm: concept.id })),
    );
  } catch (error) {
    throw new UserError(`${name} ${whyUnreadable(error)}.`);
  }
}
