/**
 * Reads a concept's files as a rename would leave them, to see whether the new name is read correctly and what else
 * changes.
 */
import { slug } from 'github-slugger';
import { plainText } from '../../core/documents/formats/markdown/inline';
import { newPath, type AnchorChange, type Relocation } from '../../core/features/authoring/relocation';
import { retitling } from '../../core/features/authoring/retitling';
import type { Concept } from '../../core/glossary/concept';
import type { GraphFileDetail } from '../../core/glossary/formats/format';
import { termsOf } from '../../core/glossary/terms';
import { readTitle } from '../../core/glossary/title';
import { anchorOnSite } from '../../core/targets/sites';
import { termKey } from '../../core/text/fold';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { refuseTakenName } from './plan';
import { misreading, refuseUnrecognised } from './read-back';

export interface NewName {
  anchors: AnchorChange[];
  /** The terms that only the old title or the old name of its file gave, and that no other concept has. */
  lostTerms: string[];
}

/** Throws if the name is taken, would not be read as it was written, or would change the file's other concepts. */
export function tryNewName(view: View, concept: Concept, title: string, moves: Relocation['moves']): NewName {
  const home = view.homeOf(concept);
  refuseTakenName(home, title, concept);
  const { name, aliases } = readTitle(title);
  const tried: NewName = { anchors: [], lostTerms: [] };
  for (const path of new Set(concept.sources.map((source) => source.path))) {
    const authoring = view.whole.graph.file(path)?.format?.authoring;
    if (!authoring) continue;
    const text = view.read(path);
    const before = authoring.readDetail(text, path);
    const index = before.concepts.findIndex((one) => termKey(one.name) === termKey(concept.name));
    const [old, entry] = [before.concepts[index], before.entries[index]];
    if (!old || !entry) throw new UserError(`${view.nameOf(path)} has just changed. Try again.`);
    const { after } = retitling({ text, authoring, entry, oldName: old.name }, title, newPath(path, { moves }));
    const now = after.concepts.length === before.concepts.length ? after.concepts[index] : undefined;
    if (now?.name !== name || (name !== title && aliases.length === 0)) throw misreading(view.nameOf(path), title, now);
    refuseUnrecognised(name, now, home.graph);
    const keys = new Set(termsOf(now).map(({ key }) => key));
    const isShared = (term: string): boolean => home.graph.meanings(term).some(({ id }) => id !== concept.id);
    tried.lostTerms.push(
      ...termsOf(old).flatMap((term) => (keys.has(term.key) || isShared(term.text) ? [] : term.text)),
    );
    tried.anchors.push(...anchorChanges(view, before, after, title));
  }
  return tried;
}

/**
 * The anchors that a rename changes. Headings with the same text are numbered, so those of other headings may change
 * too.
 */
function anchorChanges(
  { context }: View,
  before: GraphFileDetail,
  after: GraphFileDetail,
  title: string,
): AnchorChange[] {
  const { path } = before;
  const ofEntries = before.concepts.flatMap(({ name, sources: [old] }, index): AnchorChange[] => {
    const { name: newName, sources } = after.concepts[index]!;
    const now = sources[0]!;
    // The entry of a whole file has no anchor of its own, but its heading has one.
    const anchorOf = (file: GraphFileDetail): string =>
      file.concepts[index]!.sources[0]!.anchor ?? slug(plainText(file.entries[index]!.title.text));
    const [from, to] = [anchorOf(before), anchorOf(after)];
    if (!from || old!.hasFixedAnchor || (from === to && name === newName)) return [];
    const change = { path, from, to, withCapitals: slug(title) === to ? slug(title, true) : undefined };
    // An HTML id of that name stays where it is, and so do the links to it.
    const stays = before.anchors?.some((anchor, at) => anchor === from && after.anchors?.[at] === from);
    if (stays && from !== to) return [{ path, from, to: from, isOnlyInLinks: true }, change];
    const onSite = { path, from: anchorOnSite(old!, context) || from, to: anchorOnSite(now, context) || to };
    return onSite.from === from && onSite.to === to ? [change] : [{ ...onSite, isOnlyInLinks: true }, change];
  });
  const ofHeadings = (before.anchors ?? []).map((from, index) => ({ path, from, to: after.anchors?.[index] ?? from }));
  return [...ofEntries, ...ofHeadings.filter(({ from, to }) => from !== to)];
}
