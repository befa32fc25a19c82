/**
 * A pattern such as `git push -f|--force` names a shape: a program, flags in any order and spelling, and the first
 * operands. `|` separates alternatives, `*` is any text in a word, and `...` is any number of operands.
 */
import path from 'node:path';
import { fileNameOf, impliedWord, isFlag, type ShellWord, type SimpleCommand } from './command';
import { windowsCallOf, type WindowsCall } from './windows/call';
import { equivalentOf, equivalentOfMethod } from './windows/equivalents';
import { flagsIn } from './wrappers';

export interface Shape {
  /** The names of its program, in lower case. */
  names: string[];
  /** Each as written, and each letter of a cluster. */
  flags: string[];
  operands: Operand[];
  /** Whether it is given more operands than the line shows. */
  openEnded: boolean;
  runsUnseenScript: boolean;
  /** On Windows, letter case and the kind of slash make no difference to an operand. */
  onWindows: boolean;
  /** A cmdlet's flags are in lower case, are never clusters, and may be cut short. */
  isCmdlet: boolean;
}

interface Operand extends ShellWord {
  /** It may be that flag's value: `prod` in `kubectl -n prod delete`. */
  followsFlag: boolean;
}

/** Where a value might be taken for a flag or a subcommand of the built-in rules. */
const VALUED_FLAGS = new Map([
  ['git', ['-C', '-c', '--git-dir', '--work-tree']],
  ['git commit', ['-m', '-F', '-C', '-c', '-t', '--message', '--file']],
  ['git stash', ['-m', '--message']],
  ['git clean', ['-e', '--exclude']],
  ['git push', ['-o', '--push-option']],
  ['git checkout', ['-b', '-B', '--orphan', '--conflict']],
  ['git switch', ['-c', '-C']],
  ['git restore', ['-s', '--source']],
  ['find', ['-name', '-iname', '-path']],
]);

/** git takes the start of a long flag for all of it: `git reset --har`. */
const GIT_LONG_FLAGS = ['--hard', '--force', '--discard-changes', '--worktree', '--staged', '--delete', '--dry-run'];

/** A rule applies to a command if it fits any of these. A Windows command has its own shape and that of its twin in sh. */
export function shapesOf(command: SimpleCommand): Shape[] {
  const call = windowsCallOf(command);
  const equivalent = call ? equivalentOf(command, call) : equivalentOfMethod(command);
  const own = call ? windowsShapeOf(command, call) : shapeOf(command);
  return equivalent ? [own, { ...shapeOf(equivalent), onWindows: true }] : [own];
}

function windowsShapeOf(command: SimpleCommand, { name, isCmdlet, options, operands, unknown }: WindowsCall): Shape {
  // A rule that names `rm` or `rmdir` means the program, and is matched against the twin in sh.
  const names = [name, command.program].filter((known) => known !== 'rm' && known !== 'rmdir');
  const { openEnded, runsUnseenScript } = command;
  if (!isCmdlet) return { ...shapeOf(command), names, onWindows: true };
  return {
    names,
    flags: [...[...options].map((option) => `-${option}`), ...unknown.map(({ text }) => text.replace(/:.*/s, ''))],
    operands: operands.map((operand) => ({ ...operand, followsFlag: unknown.length > 0 })),
    openEnded: openEnded || command.piped,
    runsUnseenScript,
    onWindows: true,
    isCmdlet,
  };
}

function shapeOf({ program, words, shell, openEnded, runsUnseenScript }: SimpleCommand): Shape {
  const names = [program, fileNameOf(words[0]?.text ?? '')];
  const onWindows = shell !== 'sh';
  const shape: Shape = { names, flags: [], operands: [], openEnded, runsUnseenScript, onWindows, isCmdlet: false };
  let followsFlag = false;
  let flagsEnded = false;
  for (let index = 1; index < words.length; index++) {
    const word = words[index]!;
    if (flagsEnded || !isFlag(word.text)) {
      shape.operands.push({ ...word, followsFlag });
      followsFlag = false;
      continue;
    }
    // A last `--` ends nothing: `git checkout main --` only says that `main` is a branch.
    if (word.text === '--' && index === words.length - 1 && !openEnded) break;
    const [subcommand] = shape.operands;
    const valued = VALUED_FLAGS.get(subcommand && program === 'git' ? `git ${subcommand.text}` : program) ?? [];
    const { flags, takesNext } = flagsIn(program === 'git' ? gitFlag(word.text) : word.text, valued);
    for (const flag of [word.text, ...flags]) shape.flags.push(flag);
    flagsEnded = word.text === '--';
    const hasValue = takesNext || valued.includes(word.text);
    followsFlag = !flagsEnded && !hasValue && !word.text.includes('=');
    if (hasValue) index++;
  }
  // In `xargs git restore`, the paths come from the input.
  if (program === 'git' && openEnded && shape.operands.length === 1)
    shape.operands.push({ ...impliedWord('', false), followsFlag: false });
  return shape;
}

function gitFlag(written: string): string {
  // `-uno` is the value of git's -u, which takes one only when it is attached.
  if (/^-u(?:no|normal)$/.test(written)) return '-u';
  return (written.length > 3 && GIT_LONG_FLAGS.find((flag) => flag.startsWith(written))) || written;
}

/** The operands that the pattern does not name, or undefined if the shape is another. `exact` takes no operand for a flag's value. */
export function matchShape(pattern: string, shape: Shape, exact = false): ShellWord[] | undefined {
  if (!mayBeFor(pattern, shape)) return undefined;
  const [program = '', ...words] = pattern.trim().split(/\s+/);
  if (!namesProgram(program, shape)) return undefined;
  if (!words.filter(isFlag).every((flag) => hasFlag(flag, shape))) return undefined;
  const unnamed: Operand[] = [];
  let index = 0;
  let skipsAny = false;
  for (const word of words.filter((candidate) => !isFlag(candidate))) {
    if (word === '...') {
      skipsAny = true;
      continue;
    }
    for (; ; index++) {
      const operand = shape.operands[index];
      if (operand && matchesWord(comparable(word, shape), comparable(operand.text, shape))) break;
      if (!operand || !(skipsAny || (operand.followsFlag && !exact))) return undefined;
      unnamed.push(operand);
    }
    index++;
    skipsAny = false;
  }
  return unnamed.concat(shape.operands.slice(index));
}

/** Most patterns are for other programs, which this tells without taking them apart. */
function mayBeFor(pattern: string, { names }: Shape): boolean {
  const folded = pattern.toLowerCase();
  for (const name of names) if (folded.includes(name)) return true;
  return folded.includes('*');
}

function namesProgram(alternatives: string, { names }: Shape): boolean {
  if (names.includes(alternatives)) return true;
  // `git.exe` in a pattern is `git`, but `*.exe` is not every program.
  const programs = alternatives.split('|').map((name) => fileNameOf(name).replace(/^([^*]+)\.exe$/, '$1'));
  return names.some((name) => matchesWord(programs.join('|'), name));
}

/** An operand or a path, or a pattern for one, as it is compared for this shape. */
export function comparable(text: string, { onWindows }: Shape): string {
  return onWindows ? text.toLowerCase().replaceAll('\\', '/') : text;
}

/** A glob stands for any name, so it counts as the folder that it starts in: `/tmp/*` is `/tmp`, not something in it. */
export function isAmong({ text }: ShellWord, paths: string[], shape: Shape): boolean {
  const normal = path.posix.normalize(comparable(text, shape));
  const fixed = normal.replace(/(?:^|\/)\.?[*?[].*/s, '').replace(/(?<=.)\/$/, '');
  const leaves = fixed.startsWith('..');
  return paths.some(
    (pattern) =>
      leaves === pattern.startsWith('..') && matchesWord(comparable(pattern, shape).replace(/^\.\/|\/$/g, ''), fixed),
  );
}

export function hasFlag(alternatives: string, { flags, isCmdlet }: Shape): boolean {
  if (isCmdlet) {
    const wanted = alternatives.toLowerCase().split('|');
    const fit = (flag: string, given: string): boolean => flag.startsWith(given) || matchesWord(`${flag}*`, given);
    return wanted.some((flag) => flags.some((given) => fit(flag, given.toLowerCase())));
  }
  return alternatives.split('|').some(
    (flag) =>
      flags.some((given) => matchesWord(flag, given)) ||
      // `-rf` is a cluster, in any order; `-delete` is one flag.
      (/^-[a-z]{2,3}$/i.test(flag) && flagsIn(flag, []).flags.every((letter) => flags.includes(letter))),
  );
}

/** Not a regular expression, so that no project's pattern can make the guard too slow to answer. */
export function matchesWord(alternatives: string, word: string): boolean {
  return alternatives.split('|').some((pattern) => {
    const [first = '', ...pieces] = pattern.split('*');
    const last = pieces.pop();
    if (last === undefined || !word.startsWith(first)) return word === pattern;
    let at = first.length;
    for (const piece of pieces) {
      at = word.indexOf(piece, at);
      if (at < 0) return false;
      at += piece.length;
    }
    return word.length - last.length >= at && word.endsWith(last);
  });
}
