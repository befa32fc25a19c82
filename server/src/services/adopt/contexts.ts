/** Which part of a project each of several glossaries is for. Paths are from the project's root. */
import { folderOf, stemOf } from '../../core/text/paths';
import { ownerOf } from './layout';

/**
 * The folder that each glossary applies to, if it is not the whole project. `billing/glossary.md` and
 * `cargo/docs/terms.csv` each apply to their own folder, and so do `docs/billing/glossary.md` and
 * `docs/cargo/glossary.md`. If there is only one glossary, it applies everywhere.
 */
export function contextsAmong(sources: readonly string[]): Map<string, string> {
  const hasSeveralOwners = new Set(sources.map(ownerOf)).size > 1;
  const contexts = new Map<string, string>();
  for (const source of sources) {
    const owner = ownerOf(source);
    const namesakes = sources.filter(
      (other) => ownerOf(other) === owner && folderOf(other) !== folderOf(source) && areNamedAlike(other, source),
    );
    const context = partingFolder(source, namesakes) ?? (hasSeveralOwners ? owner : '');
    if (context) contexts.set(source, context);
  }
  return contexts;
}

function areNamedAlike(a: string, b: string): boolean {
  return stemOf(a).toLowerCase() === stemOf(b).toLowerCase();
}

/** The outermost folder that holds this source and none of the others. */
function partingFolder(source: string, others: string[]): string | undefined {
  if (others.length === 0) return undefined;
  const names = source.split('/');
  for (let end = 1; end < names.length; end++) {
    const folder = names.slice(0, end).join('/');
    if (others.some((other) => other.startsWith(`${folder}/`))) continue;
    // `docs/glossary.md` beside `glossary.md` is no context of its own.
    return ownerOf(`${folder}/`) === ownerOf(source) && end === depthOf(ownerOf(source)) + 1 ? undefined : folder;
  }
  return undefined;
}

function depthOf(folder: string): number {
  return folder === '' ? 0 : folder.split('/').length;
}
