/**
 * A rename never rewords prose, and the prose must still mean the concept. So the terms that a rename drops become
 * synonyms.
 */
import type { Concept } from '../../core/glossary/concept';
import { readTitle } from '../../core/glossary/title';
import { matcherOf } from '../../core/match/graph-matcher';
import { followedBy } from '../../core/text/edits';
import { termKey } from '../../core/text/fold';
import { applyEdits } from '../../core/text/span';
import type { View } from '../../project/view';
import { definitionOf, editing, type FileEdit } from './plan';

/**
 * `lost` are the terms that the new title and file name no longer give, and `used` are the keys of the terms that prose
 * uses.
 */
export function keptTermsEdit(
  view: View,
  concept: Concept,
  title: string,
  lost: string[],
  used: Set<string>,
): FileEdit | undefined {
  const { name, aliases } = readTitle(title);
  const newKeys = [
    matcherOf(view.homeOf(concept).graph).whole(title)?.terms[0]?.key,
    ...[name, ...aliases].map(termKey),
  ];
  const old = [concept.name, ...lost];
  const [first, ...others] = old.filter((term, index) => {
    const key = termKey(term);
    const isRepeated = old.slice(0, index).some((earlier) => termKey(earlier) === key);
    return used.has(key) && !isRepeated && !(index === 0 ? newKeys : [termKey(name)]).includes(key);
  });
  const { path, text, entry, authoring } = definitionOf(view, concept);
  const edit = authoring.synonymsAfterRename(text, entry, name, first);
  if (!edit) return undefined;
  let edits = [edit];
  for (const term of others) {
    const result = applyEdits(text, edits);
    const now = authoring.readDetail(result, path).entries.find((one) => one.title.text === entry.title.text)!;
    edits = followedBy(text, edits, [authoring.addSynonym(result, now, term)]);
  }
  return { ...editing(path, text, edit), edits };
}
