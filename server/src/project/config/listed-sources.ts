/** Turns the entries of `lens.glossaries` into places to read from. */
import { isUsableTemplate } from '../../core/glossary/link-template';
import { isLanguage } from '../../core/language/codes';
import { baseOfGlob, globTest, isGlob } from '../../core/text/globs';
import { pathFrom } from '../../core/text/paths';
import { pageIn, scopeOf } from '../../core/text/scope';
import { spelledAsStored, type Files } from '../../host/files';
import { isInside, isUrl, resolvePath } from '../../host/paths';
import type { ListedSource } from '../role';
import type { GlossarySetting, LensConfig } from './schema';
import type { ConfigValues } from './values';

const MODULES = 'node_modules/';
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

/** Undefined if the entry needs trust that the project lacks. `values` then records it. */
export function listedSource(
  entry: string | GlossarySetting,
  root: string,
  values: ConfigValues,
  files: Files,
): ListedSource | undefined {
  const { path, scope, language, link, conceptFiles }: GlossarySetting =
    typeof entry === 'string' ? { path: entry } : entry;
  const location = locationOf(path, root, values, files);
  const globs = [scope ?? []].flat().map((glob) => glob.replaceAll('\\', '/'));
  return (
    location && {
      ...location,
      scope: scopeOf(root, globs),
      language: language && isLanguage(language) ? language : undefined,
      link: link && isUsableTemplate(link) ? link : undefined,
      conceptFiles: conceptFiles ?? undefined,
    }
  );
}

/** What is wrong with a language or a link template. Each is then left out, and the rest is read. */
export function faultsOfSources({ language, glossaries }: LensConfig): string[] {
  const sources = (glossaries ?? []).filter((entry) => typeof entry !== 'string');
  const languages = [language, ...sources.map((source) => source.language)].filter((tag) => tag && !isLanguage(tag));
  const links = sources.filter(({ link }) => link && !isUsableTemplate(link));
  return [
    ...languages.map(
      (tag) => `names the language “${tag}”, which Lens does not know. Write a code, such as de or pt-BR`,
    ),
    ...links.map(
      ({ path }) =>
        `has a link for ${path} that is not a template. Write it on one line, with {text} once for the words and {id} for the term`,
    ),
  ];
}

/** Whether the source includes this file. */
export function takesIn({ path, glob }: ListedSource, file: string): boolean {
  return isInside(path, file) && (!glob || globTest(glob)(pathFrom(path, file)));
}

export function takesNewPageIn(source: ListedSource, folder: string): boolean {
  return takesIn(source, pageIn(folder));
}

type Location = Pick<ListedSource, 'path' | 'glob' | 'package'>;

function locationOf(written: string, root: string, values: ConfigValues, files: Files): Location | undefined {
  const text = values.text(written);
  if (isUrl(text)) {
    const url = values.address(written, `the glossary at ${URL.parse(text)?.host ?? 'a URL'}`);
    return url === undefined ? undefined : { path: url };
  }
  const relative = text.replaceAll('\\', '/').replace(/^\.\//, '');
  const isExplicit = relative.startsWith(MODULES);
  const inModules = isExplicit ? relative.slice(MODULES.length) : text.replaceAll('\\', '/');
  const name = inModules.split('/').includes('..') ? undefined : PACKAGE_NAME.exec(inModules)?.[0];
  // The project's own file or folder takes precedence over a package of the same name.
  if (name && (isExplicit || !files.info(resolvePath(root, name.split('/')[0]!)))) {
    const installed = installedPackage(name, root, files);
    if (installed || isExplicit || name.startsWith('@')) {
      const folder = installed ?? resolvePath(root, MODULES, name);
      if (installed && !isKeptByInstaller(installed, root, files) && !values.allowed(installed, written))
        return undefined;
      return {
        ...withGlob(resolvePath(folder, `.${inModules.slice(name.length)}`), folder, files),
        package: { name, folder },
      };
    }
  }
  const path = values.path(written);
  if (path === undefined) return undefined;
  const { path: base, glob } = withGlob(path, root, files);
  return { path: spelledAsStored(root, base, files), glob };
}

/** Splits a path into a folder and a glob. Glob characters in `known`, or in a path that exists, are plain text. */
function withGlob(path: string, known: string, files: Files): Location {
  let folder = known;
  while (!isInside(folder, path) && folder !== resolvePath(folder, '..')) folder = resolvePath(folder, '..');
  const rest = path.slice(isInside(folder, path) ? folder.length : 0).replace(/^\//, '');
  if (!isGlob(rest) || files.info(path)) return { path };
  const base = baseOfGlob(rest);
  const glob = rest.slice(base.length).replace(/^\//, '');
  return { path: path.slice(0, -glob.length - 1) || '/', glob };
}

/** Finds a package as Node does, and follows the link that pnpm or a workspace makes. */
function installedPackage(name: string, root: string, files: Files): string | undefined {
  const folder = moduleFolders(root)
    .map((modules) => `${modules}/${name}`)
    .find((candidate) => files.info(candidate)?.type === 'folder');
  if (!folder) return undefined;
  const [real, realRoot] = [files.realPath(folder), files.realPath(root)];
  return isInside(realRoot, real) ? root + real.slice(realRoot.length) : real;
}

/** Whether the real folder is in a `node_modules` at or above the root. A clone's link to anywhere else needs trust. */
function isKeptByInstaller(folder: string, root: string, files: Files): boolean {
  return moduleFolders(files.realPath(root)).some((modules) => isInside(modules, folder));
}

function moduleFolders(root: string): string[] {
  const parent = resolvePath(root, '..');
  return [resolvePath(root, MODULES), ...(parent === root ? [] : moduleFolders(parent))];
}
