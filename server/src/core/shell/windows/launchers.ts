/** The Windows programs that run another command, and where among their arguments it is. */
import { impliedWord, type ShellWord, type SimpleCommand, type Wrapped } from '../command';
import { bind } from './cmdlets';

/** The flags of powershell.exe and pwsh that take a value. Each may be cut short. */
const POWERSHELL_VALUED = `executionpolicy ep windowstyle workingdirectory wd inputformat if outputformat of version
  configurationname psconsolefile settingsfile custompipename`;
const WSL_VALUED = ['-d', '--distribution', '-u', '--user', '--cd', '--shell-type'];

export function launchedOnWindows(command: SimpleCommand): Wrapped | undefined {
  const args = command.words.slice(1);
  switch (command.program) {
    case 'cmd':
    case '%comspec%':
    case '$env:comspec':
      return cmdScript(args, command.shell === 'cmd');
    case 'powershell':
    case 'pwsh':
      return powerShellScript(args, command.program);
    case 'wsl':
      return wslCommand(args);
    case 'iex':
    case 'invoke-expression': {
      const { named, positional } = bind('invoke-expression', args);
      const script = named.get('command') ?? positional;
      return { shell: 'powershell', script, readsInput: script.length === 0 };
    }
    case 'start':
      return args.some(({ text }) => /^-[a-z]{2}/i.test(text)) && command.shell !== 'cmd'
        ? startedProcess(args)
        : startedByCmd(args, command.shell === 'cmd');
    case 'saps':
    case 'start-process':
      return startedProcess(args);
    case 'call':
      return { commands: args.length > 0 ? [args] : [] };
    case 'forfiles':
      return { shell: 'cmd', script: scriptOfForfiles(args) };
    case 'runas':
      return { shell: 'cmd', script: args.filter(({ text }) => !text.startsWith('/')).map(unplaced) };
  }
  return undefined;
}

function cmdScript(args: ShellWord[], calledFromCmd: boolean): Wrapped {
  // Git Bash needs the slash doubled, and the command may follow with no space: `/d/c"dir"`.
  const runs = /^(?:\/+\w(?::\w+)?)*?\/+[ckr]/i;
  const at = args.findIndex(({ text }) => runs.test(text));
  if (at < 0) return { shell: 'cmd', readsInput: true };
  const attached = args[at]!.text.replace(runs, '');
  const words = [...(attached ? [impliedWord(attached, args[at]!.literal)] : []), ...args.slice(at + 1)];
  const isProgramPath = /^(?:[a-z]:|%\w+%)\\[^&|/]*\.\w{3}$/i.test(words[0]?.text ?? '');
  if (!calledFromCmd)
    return { shell: 'cmd', script: words.map((word, index) => (index > 0 || isProgramPath ? requoted(word) : word)) };

  // One cmd hands its quotes on to the next, which drops the first and the last if the script starts with one.
  const script = words.map((word) => ({ ...word, text: word.written.replace(/("[^"]*")|\^(.)/g, '$1$2') }));
  const last = script.findLast(({ text }) => text.includes('"'));
  if (last && script[0]!.text.startsWith('"') && (!isProgramPath || script[0]!.text.startsWith('""'))) {
    script[0]!.text = script[0]!.text.slice(1);
    last.text = last.text.replace(/"([^"]*)$/, '$1');
  }
  return { shell: 'cmd', script };
}

/** A shell that starts a Windows program puts quotes around each argument that holds a space. */
function requoted(word: ShellWord): ShellWord {
  return /\s/.test(word.text) ? impliedWord(`"${word.text}"`, word.literal) : word;
}

function powerShellScript(args: ShellWord[], program: string): Wrapped {
  const shell = 'powershell';
  const scriptFrom = (index: number): Wrapped =>
    args[index]?.text === '-' ? { shell, readsInput: true } : { shell, script: args.slice(index) };
  for (let index = 0; index < args.length; index++) {
    const flag = /^(?:--?|\/)([a-z]+)$/i.exec(args[index]!.text)?.[1]?.toLowerCase();
    const value = args[index + 1];
    // With no flag, Windows PowerShell takes a command and pwsh a file.
    if (!flag)
      return program === 'pwsh' && !/^[-{]/.test(args[index]!.text) ? { file: args[index] } : scriptFrom(index);
    if ('command'.startsWith(flag)) return scriptFrom(index + 1);
    if (flag === 'cwa' || flag === 'commandwithargs') return { shell, script: args.slice(index + 1, index + 2) };
    if (flag === 'ec' || 'encodedcommand'.startsWith(flag)) return value ? decoded(value) : {};
    if ('file'.startsWith(flag)) return value?.text === '-' ? scriptFrom(index + 1) : { file: value };
    if (POWERSHELL_VALUED.split(/\s+/).some((name) => name.startsWith(flag))) index++;
  }
  return { shell, readsInput: true };
}

/** An encoded command is UTF-16 in Base64. */
function decoded(word: ShellWord): Wrapped {
  if (!word.literal) return { shell: 'powershell', script: [unplaced(word)] };
  const bytes = Buffer.from(word.text, 'base64');
  const isUtf16 = /^[\w+/\s]+=*$/.test(word.text) && bytes.length % 2 === 0 && bytes.includes(0);
  return isUtf16 ? { shell: 'powershell', script: [impliedWord(bytes.toString('utf16le'))] } : { unreadable: true };
}

/** The words lose their places, so that nothing is rewritten: Linux has other tools installed than Windows. */
function wslCommand(args: ShellWord[]): Wrapped | undefined {
  let index = args[0]?.text === '~' ? 1 : 0;
  while (WSL_VALUED.includes(args[index]?.text ?? '')) index += 2;
  const flag = args[index]?.text.startsWith('-') ? args[index++]!.text : '--';
  const words = args.slice(index).map(unplaced);
  if (flag === '-e' || flag === '--exec') return { shell: 'sh', commands: [words] };
  // Any other flag manages the distributions, and runs nothing.
  if (flag !== '--') return undefined;
  return { script: words.length > 1 ? words.map(requoted) : words, readsInput: words.length === 0 };
}

/** `Start-Process` joins its arguments with spaces, and the program splits them again as it would under cmd. */
function startedProcess(args: ShellWord[]): Wrapped {
  const { named, positional } = bind('start-process', args);
  const [file, ...rest] = [...(named.get('filepath') ?? []), ...positional];
  if (!file) return {};
  // The name is quoted so that it counts as one word, and `Start-Process $url` as no script that a variable supplies.
  const program = impliedWord(`"${file.text}"`);
  return { shell: 'cmd', script: [program, ...(named.get('argumentlist') ?? []), ...rest].map(unplaced) };
}

/** In cmd, a first argument in quotes is the window's title. */
function startedByCmd(args: ShellWord[], inCmd: boolean): Wrapped {
  let index = 0;
  let mayBeTitle = inCmd || args[0]?.text === '';
  for (; index < args.length; index++) {
    const { text, written } = args[index]!;
    if (/^\/d$/i.test(text)) index++;
    else if (mayBeTitle && written.startsWith('"')) mayBeTitle = false;
    else if (!/^\/+\w+$/.test(text)) break;
  }
  const words = args.slice(index).map(unplaced);
  return inCmd ? { commands: words.length > 0 ? [words] : [] } : startedProcess(words.map(asValue));
}

/** `@file` and `@path` stand for each file that it finds, as a variable would. */
function scriptOfForfiles(args: ShellWord[]): ShellWord[] {
  const command = args.find((_, index) => /^[/-]c$/i.test(args[index - 1]?.text ?? ''));
  return command ? [impliedWord(command.text.replace(/@(\w+)/g, '%$1%'))] : [];
}

/** So that a flag of the program is not taken for a parameter of `Start-Process`. */
function asValue(word: ShellWord): ShellWord {
  return { ...word, written: `"${word.text}"` };
}

function unplaced(word: ShellWord): ShellWord {
  return { ...word, span: undefined };
}
