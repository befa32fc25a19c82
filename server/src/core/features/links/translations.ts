/** Which entries of a translated glossary stand for which English ones. */
import type { Concept } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { siteIdOf } from '../../glossary/link-template';
import { baseLanguageOf } from '../../language/codes';
import { groupedBy } from '../../text/groups';
import { folderOf } from '../../text/paths';

/** The concepts in other languages that have the anchor, or the page's name, of these English ones and of no other. */
export function translationsOf(ids: ReadonlySet<string>, whole: Graph): Concept[] {
  const isEnglish = (concept: Concept): boolean => baseLanguageOf(languageOfEntry(concept, whole)) === 'en';
  const foreign = whole.concepts.filter((concept) => !isEnglish(concept));
  if (foreign.length === 0) return [];
  const english = groupedBy(whole.concepts.filter(isEnglish), addressOf);
  return foreign.filter((concept) => english.get(addressOf(concept))?.every(({ id }) => ids.has(id)));
}

export function languageOfEntry({ sources: [source] }: Concept, whole: Graph): string {
  return (source && whole.file(source.path)?.language) ?? whole.language.code;
}

function addressOf(concept: Concept): string {
  return siteIdOf(concept, folderOf(concept.sources[0]?.path ?? ''));
}
