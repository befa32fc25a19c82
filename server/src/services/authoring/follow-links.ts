/** Goes through the project's files for what a rename or a move changes in them. */
import { isGeneratedPage } from '../../core/documents/formats/html/generated';
import { documentFormatOf } from '../../core/documents/formats/index';
import { newPath, relocationIn, type Relocation } from '../../core/features/authoring/relocation';
import { relocationEdits } from '../../core/features/authoring/relocation-edits';
import { staleAddressesOf } from '../../core/features/authoring/stale-addresses';
import type { Analysis } from '../../core/match/analysis';
import { termKey } from '../../core/text/fold';
import type { Span } from '../../core/text/span';
import { inSlices } from '../../host/pace';
import type { View } from '../../project/view';
import { omissionsAt, unreadable, unreadIn, type Omission } from '../omissions';
import { configFilesOf } from './config-paths';
import { linkingFiles } from './linking-files';
import { mayMention, readOnlyUses, termsInUse } from './old-name';
import type { FileEdit } from './plan';

export interface Followed {
  files: FileEdit[];
  /** The links that cannot be updated. */
  stranded: Omission[];
  /** What was not read, and the uses of an old name that no fix will change. */
  doubts: Omission[];
  /** The keys of the renamed concepts' terms that are still in use. */
  usedTerms: Set<string>;
}

export async function followInDocuments(view: View, relocation: Relocation, signal?: AbortSignal): Promise<Followed> {
  const followed: Followed = { files: [], stranded: [], doubts: [], usedTerms: new Set() };
  const stale = staleAddressesOf(view.graph, relocation, view.root);
  const configs = configFilesOf(view);
  await inSlices(await linkingFiles(view, signal), signal, ({ path, isUnchecked }) => {
    const info = configs.includes(path) ? undefined : view.files.info(path);
    const isPage = documentFormatOf(path)?.markup !== undefined;
    if (!info) return;
    let text: string;
    try {
      text = view.files.read(path, info);
    } catch {
      if (isPage && !isUnchecked) followed.doubts.push(...unreadable(view, path));
      return;
    }
    // A built page is made anew from its source.
    if (/\.x?html?$/i.test(path) && isGeneratedPage(text)) return;
    const mayLink = newPath(path, relocation) !== path || stale.mayBeIn(text);
    if (!mayLink && (isUnchecked || relocation.names.size === 0)) return;
    const analysis = view.analyse({ text, path, commentsOnly: true });
    const local = relocationIn(analysis.graph, relocation);
    const renamed = isUnchecked ? [] : [...local.names.keys()];
    if (!mayLink && !mayMention(analysis, renamed)) return;

    // For its words, code need only be parsed where it has a term.
    const prose = isPage ? analysis : view.analyse({ text, path, commentsOnly: true, sought: 'any' });
    const used = renamed.flatMap((concept) => termsInUse(prose, concept));
    for (const key of used) followed.usedTerms.add(key);
    const named = renamed.filter(({ name }) => used.includes(termKey(name)));
    for (const concept of named) followed.doubts.push(...readOnlyUses(view, prose, concept));
    if (isPage || named.length > 0) followed.doubts.push(...unreadIn(view, prose));
    const { edits, stranded } = relocationEdits(analysis, local);
    if (edits.length > 0) followed.files.push({ path, lines: analysis.lines, edits });
    followed.stranded.push(...strandedAt(view, analysis, stranded, relocation));
  });
  return followed;
}

/** Reports the links that were not updated, under the path that their file will have after the move. */
function strandedAt(view: View, analysis: Analysis, spans: Span[], relocation: Relocation): Omission[] {
  if (spans.length === 0) return [];
  const parts = spans.map((span) => ({ ...span, message: `“${analysis.slice(span)}” was not changed.` }));
  return omissionsAt(view, { path: newPath(analysis.path!, relocation), lines: analysis.lines }, parts);
}
