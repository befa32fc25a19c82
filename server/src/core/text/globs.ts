import picomatch from 'picomatch/posix';

/** Tests paths relative to the project. As in .gitignore, a bare name matches at any depth, and a folder takes all in it. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.flatMap((written) => {
    const glob = written.replaceAll('\\', '/').replace(/\/$/, '');
    const rooted = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
    return rooted === '' ? [] : [rooted, `${rooted}/**`];
  });
  return patterns.length === 0 ? () => false : picomatch(patterns, { dot: true, nonegate: true });
}
