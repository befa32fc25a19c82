/** What some built-in rules of the guard require of a command, beyond what a pattern can say. */
import { namesFiles, type CheckoutLookup } from './checkout-target';
import { programOf, type ShellWord, type SimpleCommand, type WrittenCommand } from './command';
import { comparable, isAmong, type Shape } from './shape';
import { windowsCallOf } from './windows/call';

/** The line that is being judged. */
export interface Line {
  text: string;
  commands: SimpleCommand[];
  lookUp?: CheckoutLookup;
}

/** A command that fits a rule's pattern. */
export interface Match {
  line: Line;
  command: SimpleCommand;
  shape: Shape;
  /** The operands that the pattern does not name. */
  operands: ShellWord[];
}

/** On macOS, `/tmp` and `/var` are links into `/private`, and each user has a temporary folder in `/var/folders`. */
export const INSIDE_TEMP = ['/tmp/*', '/var/tmp/*', '/var/folders/*/T/*'].flatMap((path) => [path, `/private${path}`]);

const EVERY_FILE = ['*', '*.*'].flatMap((glob) => [glob, `./${glob}`, `~/${glob}`]);

export function runsUnseenScript({ shape }: Match): boolean {
  return shape.runsUnseenScript;
}

/** Whether an operand is a file or a folder, and not a branch. */
export function takesFiles({ line, operands }: Match): boolean {
  return operands.some(namesFiles(line.commands, line.lookUp));
}

/** Whether it is given every file in the working folder or the home folder, as in `rm *`. */
export function takesEveryFile({ command, shape, operands }: Match): boolean {
  if (!operands.some(({ text }) => EVERY_FILE.includes(comparable(text, shape)))) return false;
  const options = windowsCallOf(command)?.options;
  return !options?.has('include') && !options?.has('filter');
}

/** Whether `xargs` gives it files from a whole tree, as in `find . | xargs rm`. */
export function takesListedTree({ command, shape }: Match): boolean {
  if (!command.piped || !command.openEnded) return false;
  const sources = new Set(command.fedBy);
  for (const source of sources) {
    const [program = '', subcommand] = source.words.map(({ text }) => text);
    if (programOf(program) === 'find') return !startsInsideTemp(source, shape);
    if (programOf(program) === 'git' && subcommand === 'ls-files') return true;
    for (const earlier of source.fedBy) sources.add(earlier);
  }
  return false;
}

/** For `robocopy`, whose `/L` only lists what it would do. */
export function changesFiles({ command }: Match): boolean {
  return !windowsCallOf(command)?.options.has('l');
}

/** For `find`. */
export function searchesOnlyTemp({ command, shape }: Match): boolean {
  return !command.openEnded && startsInsideTemp(command, shape);
}

/** The folders that `find` searches come before its first flag. With none, it searches the working folder. */
function startsInsideTemp({ words }: WrittenCommand, shape: Shape): boolean {
  const firstTest = words.findIndex(({ text }) => /^[-(!]/.test(text));
  const folders = words.slice(1, firstTest < 0 ? undefined : firstTest);
  return folders.length > 0 && folders.every((folder) => folder.literal && isAmong(folder, INSIDE_TEMP, shape));
}

/** Whether each operand is a variable that the line has set to a new temporary file, as in `d=$(mktemp -d); rm -r "$d"`. */
export function takesOnlyNewTemp({ line, command, shape, operands }: Match): boolean {
  const earlier = line.commands.slice(0, line.commands.indexOf(command));
  const isNewTemp = ({ text }: ShellWord): boolean => {
    const name = /^\$\{?(\w+)\}?$/.exec(text)?.[1];
    if (!name || !earlier.some(({ words, assignments }) => words.length === 0 && assignments.includes(name)))
      return false;
    // Any other use of the bare name may set the variable again, as `for d in` and `read d` do.
    const [, afterName = '', ...others] = line.text.split(new RegExp(`(?<![\\w$/.{-])${name}\\b`));
    return others.length === 0 && /^="?\$\(mktemp\b[^;&|()\n]*\)"?(?:[\s;&]|$)/.test(afterName);
  };
  return !shape.openEnded && operands.length > 0 && operands.every(isNewTemp);
}
