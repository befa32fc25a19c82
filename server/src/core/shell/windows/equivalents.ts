/** What a Windows command would be in sh, so that a rule is written once: `rd /s /q src` is `rm -r -f src`. */
import { either } from '../../text/either';
import { impliedWord, programOf, type ShellWord, type SimpleCommand, type WrittenCommand } from '../command';
import { windowsCallOf, type WindowsCall } from './call';
import { bind } from './cmdlets';

/** Those that need no more than their name to tell. */
const PROGRAMS = {
  rm: 'remove-item del erase',
  rmdir: 'rd rmdir',
  cp: 'copy-item copy xcopy robocopy',
  mv: 'move-item rename-item move ren',
  ls: 'get-childitem dir',
  cat: 'get-content type',
  kill: 'stop-process taskkill',
  curl: 'invoke-webrequest invoke-restmethod',
  truncate: 'clear-content',
  chmod: 'set-acl',
  chown: 'takeown',
  mkfs: 'format-volume clear-disk remove-partition',
  fdisk: 'diskpart',
  sudo: 'runas',
  ssh: 'enter-pssession new-pssession',
};

const CHANGES_ACCESS = ['grant', 'deny', 'remove', 'reset', 'setowner', 'restore', 'inheritance', 'g', 'p', 'd', 'r'];
const TEMP_FOLDER = either(
  [/^(?:\$env:te?mp|\$\{env:te?mp\}|%te?mp%)\//, /^[a-z]:\/(?:users\/[^/]+\/appdata\/local|windows)\/temp\//],
  'i',
);
/** `(Join-Path $env:TEMP 'name')`. */
const JOINED_PATH = /^\(join-path +(\$env:\w+) +(['"]?)([^'",]+)\2\)$/i;

/** Undefined if sh has nothing like it, or if it only says what it would do. */
export function equivalentOf(command: SimpleCommand, call: WindowsCall): SimpleCommand | undefined {
  const program = programFor(command, call);
  const { options, operands, unknown } = call;
  if (!program || options.has('whatif') || options.has('?')) return undefined;
  const isUnnamed = operands.length === 0 || operands.some(({ literal }) => !literal);
  const isRecursive = recurses(call) || (program === 'rm' && isUnnamed && !command.openEnded && isFedTree(command));
  const isForced = ['force', 'f', 'q', 'y'].some((option) => options.has(option));
  const start = [program, ...(isRecursive ? ['-r'] : []), ...(isForced ? ['-f'] : [])];
  const words = [...start.map((text) => impliedWord(text)), ...unknown, ...operands.map(asPosixPath)];
  return { ...command, program, words, openEnded: command.openEnded || operands.length === 0 };
}

/** A call of .NET, which the PowerShell reader lists as the method's name and its arguments. */
export function equivalentOfMethod(command: SimpleCommand): SimpleCommand | undefined {
  const [name, args] = command.words;
  if (command.shell !== 'powershell' || !name || !args?.text.startsWith('(')) return undefined;
  if (/scriptblock\]::create$/i.test(name.text))
    return { ...command, program: 'eval', words: [impliedWord('eval'), args], runsUnseenScript: true };
  if (!/^(?:\.|\[(?:system\.)?io\.\w+\]::)delete$/i.test(name.text)) return undefined;
  const isRecursive = /\$true\s*\)$/i.test(args.text) || isFedTree(command);
  return { ...command, program: 'rm', words: [impliedWord('rm'), ...(isRecursive ? [impliedWord('-r')] : []), args] };
}

function programFor({ words, piped }: SimpleCommand, call: WindowsCall): string | undefined {
  const { name, options, operands } = call;
  const has = (...names: string[]): boolean => names.some((option) => options.has(option));
  switch (name) {
    case 'remove-item':
    case 'rd':
    case 'rmdir':
      return /^(?:rd|rmdir)$/.test(programOf(words[0]!.text)) && !recurses(call) ? 'rmdir' : 'rm';
    case 'invoke-expression':
      return piped ? 'sh' : 'eval';
    case 'invoke-command':
      return has('computername', 'session', 'hostname') ? 'ssh' : undefined;
    case 'start-process':
      return /^runas/i.test(bind(name, words.slice(1)).named.get('verb')?.[0]?.text ?? '') ? 'sudo' : undefined;
    case 'icacls':
    case 'cacls':
      return has(...CHANGES_ACCESS) ? 'chmod' : undefined;
    case 'format':
      return /^[a-z]:$/i.test(operands[0]?.text ?? '') ? 'mkfs' : undefined;
    case 'cipher':
      return has('w') ? 'shred' : undefined;
  }
  return Object.entries(PROGRAMS).find(([, names]) => names.split(' ').includes(name))?.[0];
}

function recurses({ name, options }: WindowsCall): boolean {
  return ['recurse', 'depth', name === 'for' ? 'r' : 's'].some((option) => options.has(option));
}

/** Whether it is given everything below a folder, as by `Get-ChildItem -Recurse |` or `for /r`. */
function isFedTree({ fedBy }: WrittenCommand): boolean {
  const sources = new Set(fedBy);
  for (const source of sources) {
    const call = windowsCallOf(source, true);
    if (call && ['get-childitem', 'dir', 'for', 'forfiles'].includes(call.name) && recurses(call)) return true;
    for (const earlier of source.fedBy) sources.add(earlier);
  }
  return false;
}

/** The temporary folder becomes `/tmp`, which is how the rules know it. */
function asPosixPath(word: ShellWord): ShellWord {
  const slashed = word.text.replace(JOINED_PATH, '$1/$3').replaceAll('\\', '/');
  const text = slashed.replace(TEMP_FOLDER, '/tmp/');
  return { ...word, text, literal: text === slashed ? word.literal : !/[$%!(]/.test(text) };
}
