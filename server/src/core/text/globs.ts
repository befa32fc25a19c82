import picomatch from 'picomatch/posix';

/**
 * Tests paths relative to the project. As in .gitignore, a bare name matches at any depth, a folder takes all in it,
 * and `!` takes back what the globs before it matched.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const rules = globs.flatMap((written) => {
    const glob = written.replaceAll('\\', '/').replace(/^!|\/$/g, '');
    const rooted = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
    if (rooted === '') return [];
    return [
      { takesBack: written[0] === '!', test: picomatch([rooted, `${rooted}/**`], { dot: true, nonegate: true }) },
    ];
  });
  return (path) => rules.findLast(({ test }) => test(path))?.takesBack === false;
}
