/** Finds the glossaries and word lists that a project has. `adopt`, Set Up, the status item and `doctor` all use it. */
import type { Concept } from '../../core/glossary/concept';
import type { FoundSource, GraphFile } from '../../core/glossary/formats/format';
import { FORMATS } from '../../core/glossary/formats/index';
import { languageShownBy } from '../../core/glossary/glossary-language';
import { languageName, languageTagOf } from '../../core/language/codes';
import { DEFAULT_LANGUAGE } from '../../core/language/index';
import { compareText } from '../../core/text/fold';
import { joinPath, pathFrom } from '../../core/text/paths';
import { inSlices } from '../../host/pace';
import { isInside } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import { isHome } from '../../host/user-folders';
import type { GlossarySetting } from '../../project/config/schema';
import { loadCandidate } from '../../project/glossary/candidate';
import { NotedNeighbours } from '../../project/glossary/neighbours';
import type { View } from '../../project/view';
import { contentsOf, givesNothing, type Contents } from './contents';
import { contextsAmong } from './contexts';
import { idleListProblems } from './idle-lists';
import { sampleFolderOf, scopeOfFolder } from './layout';
import { linkTemplatesOf } from './link-style';
import { translationsAmong } from './translations';
import { unanchoredProblems } from './unanchored';

/**
 * `new` is worth adopting, `doubtful` only if a person says so, and `declined` was offered before and is not in the
 * config. `in-use` needs nothing more, and of `unusable` nothing could be read.
 */
export type SourceState = 'new' | 'doubtful' | 'declined' | 'in-use' | 'unusable';

export interface SurveyedSource extends Contents {
  /** What `lens.glossaries` would list. */
  setting: GlossarySetting & { scope?: string[] };
  state: SourceState;
  /** Why it is doubtful. */
  doubt?: string;
  /** Advice on making it more useful. Unlike `leftOut`, it is not about entries that were skipped. */
  advice: Problem[];
}

/** What `lens.glossaries` gets for it. */
export function entryOf({ setting: { path, scope, language, link } }: SurveyedSource): GlossarySetting | string {
  if (!scope?.length && !language && !link) return path;
  return { path, scope: scope?.length === 1 ? scope[0] : scope?.length ? scope : undefined, language, link };
}

/** A found source with its paths from the project's root. */
type Found = FoundSource & { format: string };

export async function survey(view: View, signal?: AbortSignal): Promise<SurveyedSource[]> {
  return describe(view, await filesOf(view, signal), { learnsLinks: true, signal });
}

/** The sources that `adopt --yes` would add. If all were adopted or offered before, it returns without reading any. */
export async function sourcesToAdopt(view: View, signal?: AbortSignal): Promise<SurveyedSource[]> {
  const paths = await filesOf(view, signal);
  const loaded = new Set(view.loaded.files.map(({ path }) => path));
  const unread = paths.filter((path) => !loaded.has(path));
  const found = await findSources(view, unread, signal);
  if (found.every(({ path }) => isListed(view, path) || wasOffered(view, path))) return [];
  return (await describe(view, paths, { learnsLinks: false, signal })).filter(({ state }) => state === 'new');
}

/** Whether these few files would make a survey find something. */
export function holdsSource({ files, confinement }: View, paths: string[]): boolean {
  const neighbours = new NotedNeighbours(files, confinement);
  return paths.length > 0 && FORMATS.some((format) => format.find?.(paths, neighbours).length);
}

async function filesOf({ root, files }: View, signal?: AbortSignal): Promise<string[]> {
  return isHome(root) ? [] : files.list(root, signal);
}

async function findSources(view: View, paths: string[], signal?: AbortSignal): Promise<Found[]> {
  const { root, files, confinement } = view;
  const neighbours = new NotedNeighbours(files, confinement);
  const relative = (path: string): string => pathFrom(root, path) || '.';
  const found = new Map<string, Found>();
  await inSlices(FORMATS, signal, (format) => {
    for (const { path, scope, language } of format.find?.(paths, neighbours) ?? []) {
      if (found.has(path) || !isInside(root, path) || view.isExcluded(path)) continue;
      found.set(path, { path: relative(path), scope: scope?.map(relative), language, format: format.name });
    }
  });
  return [...found.values()].sort((a, b) => compareText(a.path, b.path));
}

/** Reads a source, or reuses it if the role has loaded it already, since it may be large. */
function readSource(view: View, path: string, language?: string): { files: GraphFile[]; problems: Problem[] } {
  const absolute = joinPath(view.root, path);
  if (!isRolesOwn(view, absolute)) return loadCandidate({ path, language }, view.config, view.files);
  const isIn = (file: { path?: string }): boolean => file.path !== undefined && isInside(absolute, file.path);
  return { files: view.loaded.files.filter(isIn), problems: view.problems.filter(isIn) };
}

function isRolesOwn({ role }: View, path: string): boolean {
  const { folders, glossaries } = role.graphSources;
  return [...folders, ...glossaries].some((own) => isInside(own, path));
}

/**
 * Describes each source. Learning how a glossary is linked reads every page, so that is done only with `learnsLinks`.
 */
async function describe(
  view: View,
  absolutePaths: string[],
  { learnsLinks, signal }: { learnsLinks: boolean; signal?: AbortSignal },
): Promise<SurveyedSource[]> {
  const found = await findSources(view, absolutePaths, signal);
  if (found.length === 0) return [];
  const start = view.root.replace(/\/$/, '').length + 1;
  const paths = absolutePaths.map((path) => path.slice(start));
  const translations = translationsAmong(pathsOf(found), paths);
  const read = new Map<Found, ReturnType<typeof readSource>>();
  await inSlices(found, signal, (source) => {
    read.set(source, readSource(view, source.path, source.language ?? translations.get(source.path)!.language));
  });

  const isOriginal = ({ path }: Found): boolean => (translations.get(path)!.scope ?? ['**'])[0] === '**';
  const hasConcepts = (source: Found): boolean => read.get(source)!.files.some((file) => file.concepts.length > 0);
  const contexts = contextsAmong(
    pathsOf(found.filter((source) => hasConcepts(source) && isOriginal(source) && !sampleFolderOf(source.path))),
  );
  const scopeFor = (source: Found): string[] | undefined => {
    const scope = source.scope ?? narrowed(translations.get(source.path)!.scope, contexts.get(source.path));
    return scope?.join() === '**' ? undefined : scope;
  };
  const conceptsOf = (source: Found): Concept[] => read.get(source)!.files.flatMap((file) => file.concepts);
  const glossaries = found
    .filter((source) => learnsLinks && hasConcepts(source))
    .map((source) => ({ path: source.path, scope: scopeFor(source), concepts: conceptsOf(source) }));
  const links = await linkTemplatesOf(glossaries, view, absolutePaths, signal);
  return found.map((source) => {
    const { path, format } = source;
    const language = source.language ?? translations.get(path)!.language ?? otherLanguageOf(conceptsOf(source));
    const setting = { path, scope: scopeFor(source), language, link: links.get(path) };
    const { files, problems } = read.get(source)!;
    const contents = contentsOf(format, files, [...problems, ...idleListProblems(view, files, paths)]);
    const doubt = doubtAbout(setting);
    const advice = unanchoredProblems(files);
    return { ...contents, setting, doubt, advice, state: stateOf(view, setting, files, contents, doubt) };
  });
}

/** The language of the concepts, unless it is English, which is the default. */
function otherLanguageOf(concepts: Concept[]): string | undefined {
  const language = languageShownBy(concepts);
  return language === DEFAULT_LANGUAGE ? undefined : languageTagOf(language.code);
}

function pathsOf(sources: Found[]): string[] {
  return sources.map(({ path }) => path);
}

function narrowed(scope: string[] | undefined, context: string | undefined): string[] | undefined {
  if (context === undefined) return scope;
  const exceptions = (scope ?? []).filter((glob) => glob.startsWith(`!${context}/`) || glob.startsWith('!*'));
  return [scopeOfFolder(context), ...exceptions];
}

function doubtAbout({ path, scope, language }: SurveyedSource['setting']): string | undefined {
  if (scope?.length === 0) return `no page in ${languageName(language!)} was found for it`;
  const samples = sampleFolderOf(path);
  const keepsToSamples = scope?.every((glob) => glob.startsWith(`${samples}/`));
  return samples && !keepsToSamples ? `it is in ${samples}, so it may be only a sample` : undefined;
}

function stateOf(
  view: View,
  setting: GlossarySetting,
  files: GraphFile[],
  contents: Contents,
  doubt: string | undefined,
): SourceState {
  if (isListed(view, setting.path)) return 'in-use';
  if (givesNothing(contents)) return 'unusable';
  const loaded = new Set(view.loaded.files.map(({ path }) => path));
  // A glossary that is read with no config still has to be listed, if it is to get a scope or a link.
  const isRead = files.every(({ path }) => loaded.has(path));
  if (isRead && !setting.link && (!setting.scope || view.config.lens.glossaries?.length)) return 'in-use';
  if (wasOffered(view, setting.path)) return 'declined';
  return doubt ? 'doubtful' : 'new';
}

function isListed({ config }: View, path: string): boolean {
  return (config.lens.glossaries ?? []).some((entry) =>
    isSamePath(typeof entry === 'string' ? entry : entry.path, path),
  );
}

function wasOffered({ config }: View, path: string): boolean {
  return (config.lens.offered ?? []).some((offered) => isSamePath(offered, path));
}

function isSamePath(written: string, path: string): boolean {
  return (pathFrom('', written.replaceAll('\\', '/')) || '.') === path;
}
