/**
 * A pattern such as `git push -f|--force` names a shape: a program, flags in any order and spelling, and the first
 * operands. `|` parts alternatives, `*` is any text in a word, and `...` is any number of operands.
 */
import { isFlag, programOf, type ShellWord, type SimpleCommand } from './command';
import { flagsIn } from './wrappers';

export interface Shape {
  program: string;
  /** Each as written, and each letter of a cluster. */
  flags: string[];
  operands: Operand[];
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
  ['git checkout', ['-b', '-B']],
  ['git switch', ['-c', '-C']],
  ['git restore', ['-s', '--source']],
  ['find', ['-name', '-iname', '-path']],
]);

export function shapeOf({ program, words }: SimpleCommand): Shape {
  const shape: Shape = { program: program.toLowerCase(), flags: [], operands: [] };
  let followsFlag = false;
  let flagsEnded = false;
  for (let index = 1; index < words.length; index++) {
    const word = words[index]!;
    if (flagsEnded || !isFlag(word.text)) {
      shape.operands.push({ ...word, followsFlag });
      followsFlag = false;
      continue;
    }
    const [subcommand] = shape.operands;
    const valued = VALUED_FLAGS.get(subcommand && program === 'git' ? `git ${subcommand.text}` : program) ?? [];
    // `-uno` is the value of git's -u, which takes one only when it is attached.
    const { flags, takesNext } = flagsIn(
      program === 'git' ? word.text.replace(/^-u(no|normal)$/, '-u') : word.text,
      valued,
    );
    for (const flag of [word.text, ...flags]) shape.flags.push(flag);
    flagsEnded = word.text === '--';
    const hasValue = takesNext || valued.includes(word.text);
    followsFlag = !flagsEnded && !hasValue && !word.text.includes('=');
    if (hasValue) index++;
  }
  return shape;
}

/** The operands that the pattern does not name, or undefined if the shape is another. `exact` takes no operand for a flag's value. */
export function matchShape(pattern: string, shape: Shape, exact = false): ShellWord[] | undefined {
  const [program = '', ...words] = pattern.trim().split(/\s+/);
  if (!matchesWord(program.toLowerCase().split('|').map(programOf).join('|'), shape.program)) return undefined;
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
      if (operand && matchesWord(word, operand.text)) break;
      if (!operand || !(skipsAny || (operand.followsFlag && !exact))) return undefined;
      unnamed.push(operand);
    }
    index++;
    skipsAny = false;
  }
  return unnamed.concat(shape.operands.slice(index));
}

export function hasFlag(alternatives: string, { flags }: Shape): boolean {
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
