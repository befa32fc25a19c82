/** `git checkout NAME` switches to a branch, or throws away the changes to a file. This tells which. */
import { wordSet } from '../text/fold';
import type { ShellWord, SimpleCommand } from './command';

/** What a name is in the folder where the line starts. As in git, a branch or a tag comes before a path. */
export type CheckoutLookup = (name: string) => 'ref' | 'path' | undefined;

/** git allows no ref that starts with a dot or a slash, ends in a slash, or holds a glob, a space or a backslash. */
const NO_REF = /^[./:]|\/\.|\/$|[*?[\\ ]/;
const EXTENSIONS =
  wordSet(`ts tsx js jsx mjs cjs json jsonc md mdx rst adoc txt html css scss vue svelte py rb go rs java
  kt swift c h cc cpp hpp cs csproj sln php sh ps1 bat sql yml yaml toml ini cfg xml lock mod sum gradle tf csv svg png
  snap ipynb`);
/** A branch such as `renovate/chart.js` only looks like a file. */
const BRANCH_FOLDERS = wordSet('origin upstream feature feat fix bugfix hotfix chore release renovate dependabot');
const CHANGES_FOLDER = wordSet('cd chdir pushd sl set-location push-location');

/** A test for the operands of a line's commands. A name that is neither a ref nor on the disk goes by its extension. */
export function namesFiles(commands: SimpleCommand[], lookUp?: CheckoutLookup): (operand: ShellWord) => boolean {
  const movesAway = ({ program, words }: SimpleCommand): boolean =>
    CHANGES_FOLDER.has(program) || (program === 'git' && words.some(({ text }) => text === '-C'));
  return ({ text, literal }) => {
    if (!literal) return false;
    // `:/text` names a commit by its message, and `:/` alone is the whole work tree.
    if (NO_REF.test(text)) return !/^:\/.|@\{|^\.\.\./.test(text);
    const found = lookUp?.(text);
    if (found === 'ref') return false;
    if (found === 'path' && !commands.some(movesAway)) return true;
    return !BRANCH_FOLDERS.has(text.split('/')[0]!) && EXTENSIONS.has(/\.(\w+)$/.exec(text)?.[1] ?? '');
  };
}
