/** Prose is never reworded and must go on meaning the concept, so the terms that a rename drops become synonyms. */
import type { Concept } from '../../core/glossary/concept';
import { readTitle } from '../../core/glossary/title';
import { matcherOf } from '../../core/match/graph-matcher';
import { termKey } from '../../core/text/fold';
import { applyEdits, type Edit } from '../../core/text/span';
import type { View } from '../../project/view';
import { definitionOf, editing, type FileEdit } from './plan';

/** `lost` are the terms that the new title and file name no longer give, and `used` the keys of those that prose has. */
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
  if (!edit || others.length === 0) return edit && editing(path, text, edit);
  let result = applyEdits(text, [edit]);
  for (const term of others) {
    const now = authoring.readDetail(result, path).entries.find((one) => one.title.text === entry.title.text)!;
    result = applyEdits(result, [authoring.addSynonym(result, now, term)]);
  }
  return editing(path, text, difference(text, result));
}

function difference(before: string, after: string): Edit {
  let [start, kept] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + kept < Math.min(before.length, after.length) && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}
