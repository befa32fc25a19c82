import { plainText } from '../../core/documents/formats/markdown/inline';
import { faultOfName, tidyName } from '../../core/features/authoring/names';
import { checklistKey } from '../../core/glossary/checklists';
import { quotedIfNeeded } from '../../core/glossary/directives';
import { sectionEntry } from '../../core/glossary/formats/markdown/entries';
import { addListItem } from '../../core/glossary/formats/markdown/lists';
import { outlineOf } from '../../core/glossary/formats/markdown/outline';
import { resolveConcepts } from '../../core/match/graph-matcher';
import { termKey } from '../../core/text/fold';
import { appendLines } from '../../core/text/lines';
import { readTextFile, statOf } from '../../host/disk';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { conceptFolderOf, planNewConcepts, planNewSynonym } from '../../services/authoring/new-terms';
import { findChecklist } from '../../services/validate';
import { newFile, proposal, refuseSecrets, type Proposal } from './proposal';

/** Proposes `term` as a synonym of the concept `name`. If the glossary lacks that concept, it is created. */
export function proposeSynonym(view: View, term: string, name: string): Proposal {
  refuseSecrets(term, name);
  const concepts = [...new Set(resolveConcepts(view.graph, name))];
  if (concepts.length > 1)
    throw new UserError(`“${name}” is a term of ${concepts.map((one) => one.name).join(' and ')}. Name one of them.`);
  const { files, notice } = concepts[0]
    ? planNewSynonym(view, concepts[0].id, term)
    : planNewConcepts(view, [{ name, aliases: [term] }]);
  return { ...proposal(files[0]!.path, files[0]!.edits), notice };
}

/**
 * Proposes a term for a checklist's item. For a built-in checklist, this creates a file of that name which extends it.
 */
export function proposeItemSynonym(view: View, written: string, itemName: string, name: string): Proposal {
  refuseSecrets(written);
  const term = tidyName(written);
  const fault = faultOfName(term);
  if (fault) throw new UserError(fault);
  const checklist = findChecklist(view.graph, name);
  const ids = checklist.items.map(({ id }) => id);
  const item = checklist.items.find(({ id }) => id === checklistKey(itemName));
  if (!item) throw new UserError(`${checklist.name} has no item “${itemName}”. It has: ${ids.join(', ')}.`);
  if (item.terms.some((known) => termKey(known) === termKey(term)))
    throw new UserError(`${item.id} already has the term “${term}”.`);

  const newSection = [`### ${item.id}`, '', `synonyms:: ${quotedIfNeeded(term)}`];
  if (!checklist.path) {
    const path = `${conceptFolderOf(view)}/checklists/${checklist.name}.md`;
    if (statOf(path)) throw new UserError(`${path} is not a checklist. Give it a checklist:: line, or move it.`);
    return newFile(path, [`# ${checklist.name}`, '', `checklist:: ${ids.join(', ')}`, '', ...newSection]);
  }
  const text = readTextFile(checklist.path);
  const section = outlineOf(text).find(
    ({ level, title }) => level > 1 && checklistKey(plainText(title.text)) === item.id,
  );
  const entry = section && sectionEntry(section, text);
  return proposal(checklist.path, [
    entry ? addListItem(text, entry, 'synonyms', term) : appendLines(text, ...newSection),
  ]);
}
