/**
 * Loads the glossary as a move would leave it. A file that would drop out of it is added to the config, or else
 * reported.
 */
import { newPath, type Relocation } from '../../core/features/authoring/relocation';
import type { GraphFile } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { LineIndex } from '../../core/text/lines';
import { pathFrom } from '../../core/text/paths';
import { parseObject } from '../../host/json-file';
import { isInside } from '../../host/paths';
import { findRole } from '../../project/choose-role';
import { takesIn } from '../../project/config/listed-sources';
import { ConfigLoader } from '../../project/config/project-config';
import type { GlossarySetting } from '../../project/config/schema';
import { userConfigPath } from '../../project/config/selection';
import { GlossaryLoader, type LoadedGlossary } from '../../project/glossary/loader';
import { projectConfigPath } from '../../project/locations';
import { conceptFoldersOf } from '../../project/role';
import type { View } from '../../project/view';
import type { Omission } from '../omissions';
import { asTermPage, configEdits } from './config-paths';
import { listingEdit } from './listing-edit';
import { filesAfter } from './moved-files';
import type { FileEdit } from './plan';

type Moves = Relocation['moves'];
type Entry = string | GlossarySetting;

/** The edits to the config files. `others` are those to the documents, which may include one another. */
export function keepGlossary(
  view: View,
  moves: Moves,
  others: FileEdit[],
): { files: FileEdit[]; omissions: Omission[] } {
  // A project that moves whole takes its config with it.
  if (newPath(view.root, { moves }) !== view.root) return { files: [], omissions: [] };
  const { omissions, ...followed } = configEdits(view, moves);
  let { files } = followed;
  const own = view.loaded.files.filter((file) => !file.origin && sizeOf(file) > 0);
  const moved = own.filter(({ path }) => newPath(path, { moves }) !== path);
  const movesConfig = newPath(projectConfigPath(view.root), { moves }) !== projectConfigPath(view.root);
  if (!movesConfig && moved.every(({ path }) => staysInItsFolder(path, newPath(path, { moves }), view)))
    return { files, omissions };

  let after = loadAfter(view, [...others, ...files], moves);
  const read = new Set(after.files.map(({ path }) => path));
  const lost = moved.filter(({ path }) => !read.has(newPath(path, { moves })));
  // If a person is asked to change a path, the file must not get a second entry as well.
  if (lost.length > 0 && omissions.length === 0 && !movesConfig) {
    files = withEntries(files, entriesFor(lost, moves, view), view);
    after = loadAfter(view, [...others, ...files], moves);
  }
  if (omissions.length === 0) omissions.push(...lossesIn(after, own, moves, view));
  return { files, omissions };
}

/** The common case, which needs no trial. */
function staysInItsFolder(from: string, to: string, { role }: View): boolean {
  const holds = (folder: string): boolean =>
    from !== folder && isInside(folder, from) && isInside(folder, to) && !to.slice(folder.length).includes('/.');
  return (
    conceptFoldersOf(role.graphSources).some(holds) &&
    glossaryFormatOf(from, 'in-folder') === glossaryFormatOf(to, 'in-folder')
  );
}

function loadAfter({ root, config, role, files: before }: View, edits: FileEdit[], moves: Moves): LoadedGlossary {
  const files = filesAfter(before, edits, moves);
  const configPath = config.userPath === userConfigPath(undefined) ? undefined : config.userPath;
  const loaded = new ConfigLoader(root, { files, configPath, trusted: config.trusted }).load();
  return new GlossaryLoader({ files }).load(loaded, findRole(loaded, role.name) ?? loaded.builtIn);
}

/**
 * The config entries for the lost files. Each keeps the scope, language and link of the entry that covered the file
 * before.
 */
function entriesFor(lost: GraphFile[], moves: Moves, view: View): Entry[] {
  const { root, role, config, confinement } = view;
  const { folders, glossaries, listed } = role.graphSources;
  const entries = new Map<string, Entry>();
  for (const { path, format } of lost) {
    const [from, to] = moves.find(([moved]) => isInside(moved, path))!;
    const listing = listed.find((source) => takesIn(source, path));
    const source = glossaries.find((one) => one === path) ?? folders.find((folder) => isInside(folder, path));
    const isWholeGlossary = from === path && format?.authoring?.addConcepts !== undefined;
    const conceptFiles =
      !isWholeGlossary && (listing ? listing.conceptFiles : source !== path || folders.includes(path));
    let place = to;
    if (source && isInside(from, source)) place = newPath(source, { moves });
    else if (from === path) place = conceptFiles || isWholeGlossary ? to : asTermPage(to);
    else if (listing?.glob) place = `${to}/${restOfGlob(listing.glob, pathFrom(listing.path, from))}`;
    const kind = conceptFiles ? 'in-folder' : source === path ? 'glossary' : 'in-glossary';
    if (!confinement.allows(to) || !glossaryFormatOf(newPath(path, { moves }), kind)) continue;
    const setting =
      listed.length === config.lens.glossaries?.length && config.lens.glossaries[listed.indexOf(listing!)];
    const written = pathFrom(root, place);
    const unlisted = conceptFiles ? { path: written, conceptFiles } : written;
    entries.set(written, typeof setting === 'object' ? { ...setting, path: written } : unlisted);
  }
  return [...entries.values()];
}

/** The part of a glob that applies below one of the folders that it passes through. */
function restOfGlob(glob: string, folder: string): string {
  const steps = glob.split('/');
  const depth = Math.min(folder.split('/').length, steps.includes('**') ? steps.indexOf('**') : steps.length);
  return steps.slice(depth).join('/');
}

/** A config that is not valid JSON is left alone. */
function withEntries(files: FileEdit[], entries: Entry[], view: View): FileEdit[] {
  const path = projectConfigPath(view.root);
  const isNew = !view.files.info(path);
  if (entries.length === 0 || view.confinement.problemWith(path)) return files;
  let text: string;
  try {
    text = isNew ? '' : view.read(path);
    parseObject(text);
  } catch {
    return files;
  }
  const edits = [...(files.find((file) => file.path === path)?.edits ?? []), listingEdit(text, entries)];
  return [{ path, lines: new LineIndex(text), edits, isNew }, ...files.filter((file) => file.path !== path)];
}

function lossesIn(after: LoadedGlossary, before: GraphFile[], moves: Moves, view: View): Omission[] {
  const now = new Map(after.files.map((file) => [file.path, file]));
  return before.flatMap((file) => {
    const path = newPath(file.path, { moves });
    const [name, kept] = [view.nameOf(path), now.get(path)];
    if (!kept || sizeOf(kept) < sizeOf(file))
      return { file: name, message: `The glossary will ${kept ? 'lose terms of' : 'no longer read'} ${name}.` };
    const isFrozen = file.format?.authoring && !kept.format?.authoring;
    return isFrozen
      ? { file: name, message: `Lens will read ${name} as ${kept.format?.name}, which it does not change.` }
      : [];
  });
}

function sizeOf({ concepts, wordLists = [], checklist }: GraphFile): number {
  return concepts.length + wordLists.length + (checklist ? 1 : 0);
}
