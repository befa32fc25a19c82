/** The part of a project that something applies to. */
import { baseOfGlob, globTest, isGlob } from './globs';
import { isUnderFolder, joinPath, pathFrom } from './paths';

/** Plain data, so that it can cross to another thread. */
export interface Scope {
  /** Its globs, for display. Two scopes with the same name apply to the same files. */
  name: string;
  root: string;
  /** Lists of globs from `root`. A file must match one of the lists, and in a list the last glob that matches decides. */
  anyOf: string[][];
  /** A further list of globs that a file must also match. */
  also?: string[];
}

/** How specific a scope is. The numbers are compared in order, and a greater one means narrower. */
export type Narrowness = number[];

export const WIDEST: Narrowness = [0, 0, 0, 0, 0];

/** The path that is assumed for a text that has no file, so that it gets the scopes of its folder. */
export function pageIn(folder: string): string {
  return joinPath(folder, 'untitled.md');
}

/** The scope of some globs, or undefined if they match everything. */
export function scopeOf(root: string, globs: readonly string[]): Scope | undefined {
  const list = tidied(globs);
  return list.every((glob) => glob === '**') ? undefined : { name: list.join(', '), root, anyOf: [list] };
}

/** The union of some scopes. Undefined means the whole project, both as an argument and as the result. */
export function unionOf(scopes: readonly (Scope | undefined)[]): Scope | undefined {
  const named = new Map<string, Scope>();
  for (const scope of scopes) {
    if (!scope) return undefined;
    named.set(scope.name, scope);
  }
  const all = [...named.values()];
  return all[0] && { name: [...named.keys()].join('; '), root: all[0].root, anyOf: all.flatMap(({ anyOf }) => anyOf) };
}

/** The part of a scope that some absolute globs match. */
export function partOf(scope: Scope | undefined, root: string, globs: readonly string[]): Scope | undefined {
  const relative = globs.map((glob) => glob.replace(/(?<=^!?)[^!].*/, (absolute) => fromRoot(root, absolute)));
  const own = scopeOf(root, relative);
  return scope && own ? { ...scope, name: `${own.name} in ${scope.name}`, also: own.anyOf[0] } : (own ?? scope);
}

/**
 * A scope's name without its exclusions, for a title. A site's original language may exclude dozens of translations.
 */
export function shortNameOf({ name, anyOf, also }: Scope): string {
  if (also) return name;
  const included = anyOf.flat().filter((glob) => !glob.startsWith('!'));
  return included.length === 0 || included.includes('**') ? 'elsewhere' : included.join(', ');
}

export function holdsAt(scope: Scope | undefined, path: string): boolean {
  return !scope || narrownessAt(scope, path) !== undefined;
}

/** How specifically a scope matches a file, or undefined if it does not apply to it. */
export function narrownessAt({ root, anyOf, also }: Scope, path: string): Narrowness | undefined {
  if (!isUnderFolder(root, path)) return undefined;
  const relative = path.slice(root.length).replace(/^\//, '');
  const [closest] = anyOf.flatMap((list) => listNarrowness(list, relative)).sort(narrowerFirst);
  if (!closest || !also) return closest;
  const [own] = listNarrowness(also, relative);
  // A part of a scope is narrower than the whole scope, even if its own globs are less specific.
  return own && [...[closest, own].sort(narrowerFirst)[0]!, 1];
}

export function narrowerFirst(a: Narrowness, b: Narrowness): number {
  for (let at = 0; at < Math.max(a.length, b.length); at++) if (a[at] !== b[at]) return (b[at] ?? 0) - (a[at] ?? 0);
  return 0;
}

/** The folders and files that a scope's globs start from. */
export function basesOf({ root, anyOf, also }: Scope): string[] {
  const included = (also ?? anyOf.flat()).filter((glob) => !glob.startsWith('!'));
  return included.map((glob) => joinPath(root, baseOfGlob(glob)));
}

/** A scope's globs for `globMatcher`. A bare name gets a leading slash, or it would match at any depth there. */
export function globsOf({ anyOf, also }: Scope): string[] {
  const list = also ?? anyOf.flat();
  const rooted = list.map((glob) => (/^!|\//.test(glob) || isGlob(glob) ? glob : `/${glob}`));
  return list.every((glob) => glob.startsWith('!')) ? ['**', ...rooted] : rooted;
}

/**
 * The narrowness of each glob that matches, or none if the list rejects the path. A list with only exclusions matches
 * everything else.
 */
function listNarrowness(list: string[], path: string): Narrowness[] {
  const included = list.filter((glob) => !glob.startsWith('!'));
  const matching = (included.length > 0 ? list : ['**', ...list]).filter((glob) => matches(glob, path));
  if (matching.at(-1)?.startsWith('!') !== false) return [];
  const others = [Math.min(0, 1 - included.length), list.length - included.length];
  return matching.flatMap((glob) => (glob.startsWith('!') ? [] : [[...narrownessOf(glob), ...others]]));
}

/** A glob's literal segments, then its segments other than `**`, then its characters other than stars. */
function narrownessOf(glob: string): Narrowness {
  const steps = glob.split('/').filter((step) => step !== '**');
  return [steps.filter((step) => !isGlob(step)).length, steps.length, steps.join('').replaceAll('*', '').length];
}

/**
 * `billing` means the folder at the root. A bare pattern, such as `*.fr.md`, or a bare exclusion matches at any depth.
 */
function matches(written: string, path: string): boolean {
  const glob = written.replace(/^!/, '');
  const isAnywhere = !glob.includes('/') && (glob !== written || isGlob(glob));
  // A folder's own name may look like a glob, as `(shop)` and `[id]` do.
  const plain = glob.replace(/^\.\//, '');
  return path === plain || isUnderFolder(plain, path) || globTest(isAnywhere ? `**/${glob}` : plain)(path);
}

/** Normalises globs, since `billing`, `/billing/` and `billing/**` are one scope, and must get one name. */
function tidied(globs: readonly string[]): string[] {
  const list = globs.map((written) => {
    const [, not = '', start, rest = ''] = /^(!?)(\.?\/|\.$)?(.*)$/s.exec(written.trim())!;
    const glob = rest.replace(/\/(?:\*\*(?:\/\*)?)?$/, '');
    if (glob === '' || glob === '**') return `${not}**`;
    if (/^\*\*\/[^/]+$/.test(glob) && isGlob(glob.slice(3))) return not + glob.slice(3);
    const isRooted = start !== undefined || rest.replace(/\/$/, '').includes('/');
    const wouldFloat = !glob.includes('/') && (not !== '' || isGlob(glob));
    return not + (isRooted && wouldFloat ? './' : '') + glob;
  });
  return [...new Set(list)];
}

/** Makes an absolute glob relative to the root, whose own name may be escaped in the glob. */
function fromRoot(root: string, glob: string): string {
  const steps = glob.split('/');
  const depth = root.replace(/\/$/, '').split('/').length;
  const start = steps.slice(0, depth).join('/').replaceAll('\\', '');
  if (start === root.replace(/\/$/, '')) return `/${steps.slice(depth).join('/')}`;
  return glob.startsWith('*') ? glob : pathFrom(root, glob);
}
