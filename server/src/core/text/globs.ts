import type picomatch from 'picomatch/posix';

const tests = new Map<string, (path: string) => boolean>();

/**
 * Tests paths relative to the project. As in .gitignore, a bare name matches at any depth, a folder matches everything
 * in it, and `!` excludes what earlier globs matched.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const rules = globs.flatMap((written) => {
    const glob = written.replaceAll('\\', '/').replace(/^!|\/$/g, '');
    const rooted = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
    if (rooted === '') return [];
    return [{ takesBack: written[0] === '!', test: globTest(rooted) }];
  });
  return (path) => rules.findLast(({ test }) => test(path))?.takesBack === false;
}

/** Tests relative paths against one glob, from their start. A folder matches everything in it. */
export function globTest(glob: string): (path: string) => boolean {
  let test = tests.get(glob);
  if (!test) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- The hook loads it only for a config with globs.
    const compile = require('picomatch/posix') as typeof picomatch;
    const matches = compile([glob, `${glob}/**`], { dot: true, nonegate: true });
    tests.set(glob, (test = (path) => matches(path)));
  }
  return test;
}

export function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

/** The part of a glob's path before the first segment with a wildcard. */
export function baseOfGlob(glob: string): string {
  const steps = glob.split('/');
  const first = steps.findIndex(isGlob);
  return steps.slice(0, first < 0 ? undefined : first).join('/');
}

/** Whether a folder is worth looking into for the glob's files. */
export function mayLeadToMatch(glob: string, folder: string): boolean {
  // With a slash inside braces, the glob cannot be split into segments.
  if (/\{[^}]*\//.test(glob)) return true;
  return globTest(glob.split('/', folder.split('/').length).join('/'))(folder);
}
