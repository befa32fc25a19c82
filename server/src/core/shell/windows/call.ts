/** Tells whether a command is a PowerShell cmdlet or one of Windows' own commands, and sorts its arguments. */
import { wordSet } from '../../text/fold';
import { impliedWord, programOf, type ShellWord, type WrittenCommand } from '../command';
import { bind, cmdletNamed, isKnownCmdlet } from './cmdlets';

export interface WindowsCall {
  /** The cmdlet's full name, or the command's, in lower case. */
  name: string;
  isCmdlet: boolean;
  /** In lower case: a cmdlet's parameters by their full names, or switches such as `s` for `/S`. */
  options: Set<string>;
  /** Its other arguments, and the values of the parameters that name what it acts on. */
  operands: ShellWord[];
  /** A cmdlet's flags that are none of its parameters. */
  unknown: ShellWord[];
}

/** cmd's own commands, and the programs of Windows that take switches in the same way. */
const SWITCHED = wordSet(`rd rmdir del erase dir copy move ren type for forfiles xcopy robocopy taskkill icacls cacls
  takeown format diskpart cipher runas reg`);
/** In sh these are programs of their own, whatever they stand for in PowerShell or cmd. */
const ALSO_IN_SH = wordSet('rm rmdir ls dir cp mv cat type kill ps cd sort tee diff echo write compare where');
const SUBJECTS = ['path', 'literalpath', 'destination', 'newname', 'uri', 'id', 'name'];
/** `/s`, `/S/Q`, `/a:h` and `/grant`. Git Bash needs the slash doubled. */
const SWITCHES = /^(?:(?:\/+[a-z?])+|\/+[a-z]+:.*)$/i;
const LONG_SWITCH = /^\/+[a-z]+(?::.*)?$/i;
/** `rm` in PowerShell on Linux and macOS is the program, so its own flags keep their meaning. */
const FLAGS_OF_RM = /^-(?:[dfiIrRv]+|-.*)$/;

/** `inPowerShell` reads a name such as `ls` as an alias, even in a line that was read as sh. */
export function windowsCallOf(command: WrittenCommand, inPowerShell = false): WindowsCall | undefined {
  const [first, ...args] = command.words;
  if (!first) return undefined;
  const name = programOf(first.text);
  const isAlias = name === first.text.toLowerCase();
  const cmdlet = isAlias || isKnownCmdlet(name) ? cmdletNamed(name) : undefined;
  if (SWITCHED.has(name) && (!cmdlet || command.shell === 'cmd' || args.some(({ text }) => SWITCHES.test(text))))
    return switchedCall(name, args, cmdlet !== undefined);
  if (!cmdlet) return undefined;
  // A script may well be called `update-deps`, so a name that is not known needs the capitals of `Update-Help`.
  const mayBeProgram = ALSO_IN_SH.has(name) || (!isKnownCmdlet(cmdlet) && !/^[A-Z]\w+-[A-Z]/.test(first.text));
  const isProgram = mayBeProgram && command.shell !== 'powershell' && !inPowerShell;
  return isProgram && !isRemoveItem(name, args, command) ? undefined : cmdletCall(cmdlet, name, args);
}

/** sh's `rm` refuses `-Force`, and takes nothing from a pipe, so with either it can only be meant for PowerShell. */
function isRemoveItem(name: string, args: ShellWord[], { piped }: WrittenCommand): boolean {
  if (name !== 'rm' && name !== 'rmdir') return false;
  const foreign = args.filter(({ text }) => !FLAGS_OF_RM.test(text));
  if (foreign.length === 0) return piped;
  const long = foreign.filter(({ text }) => /^-\w\w/.test(text));
  return long.length > 0 && bind('remove-item', long).named.size > 0;
}

function cmdletCall(cmdlet: string, name: string, args: ShellWord[]): WindowsCall {
  const isOfRm = ({ text }: ShellWord): boolean => name === 'rm' && FLAGS_OF_RM.test(text) && !/^-r$/i.test(text);
  const { named, positional, unknown } = bind(
    cmdlet,
    args.filter((word) => !isOfRm(word)),
  );
  const [paths = [], ...others] = SUBJECTS.map((parameter) => named.get(parameter) ?? []);
  return {
    name: cmdlet,
    isCmdlet: true,
    options: new Set(named.keys()),
    operands: [...paths, ...positional, ...others.flat()],
    unknown: [...unknown, ...args.filter(isOfRm)],
  };
}

/** The switches of a command that is built into cmd are single letters, and a comma or semicolon separates its paths. */
function switchedCall(name: string, args: ShellWord[], isBuiltIn: boolean): WindowsCall {
  const isSwitch = ({ text }: ShellWord): boolean => SWITCHES.test(text) || (!isBuiltIn && LONG_SWITCH.test(text));
  const switches = args.filter(isSwitch).flatMap(({ text }) => text.toLowerCase().replace(/:.*/, '').split('/'));
  const split = (word: ShellWord): ShellWord[] =>
    isBuiltIn && !word.written.includes('"')
      ? (word.text.match(/[^,;]+/g) ?? []).map((text) => impliedWord(text, word.literal))
      : [word];
  const operands = args.filter((word) => !isSwitch(word)).flatMap(split);
  return { name, isCmdlet: false, options: new Set(switches.filter(Boolean)), operands, unknown: [] };
}
