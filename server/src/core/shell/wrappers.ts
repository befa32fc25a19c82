/** Programs that run another command, and where among their arguments it is. */
import { programOf, type ShellWord, type SimpleCommand, type Wrapped } from './command';
import { launchedOnWindows } from './windows/launchers';

interface Options {
  /** The flags that take the next word as their value. */
  valued?: string;
  /** The flags with which it runs nothing. */
  inert?: string;
  /** How many operands of its own come before the command. */
  operands?: number;
}

export const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ksh', 'ash', 'fish'];

const PREFIXES = new Map<string, Options>(
  Object.entries({
    sudo: { valued: '-u -g -p -C -D -R -T -U --user --group --prompt --chdir', inert: '-l -e -v --list --edit' },
    gsudo: { valued: '-u -i --user --integrity' },
    doas: { valued: '-u -C' },
    env: { valued: '-u -C -P --unset --chdir' },
    'cross-env': {},
    xargs: { valued: '-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars' },
    command: { inert: '-v -V' },
    builtin: {},
    busybox: {},
    exec: { valued: '-a' },
    nohup: {},
    setsid: {},
    time: { valued: '-f -o --format --output' },
    nice: { valued: '-n --adjustment' },
    ionice: { valued: '-c -n --class --classdata' },
    stdbuf: { valued: '-i -o -e' },
    timeout: { valued: '-k -s --kill-after --signal', operands: 1 },
  }),
);

export function wrappedBy(wrapper: SimpleCommand): Wrapped | undefined {
  const { program, words } = wrapper;
  const args = words.slice(1);
  if (SHELLS.includes(program)) return shellScript(args);
  switch (program) {
    case 'eval':
      return { script: args };
    case 'watch':
      return { script: splitOptions(args, '-n --interval').rest };
    case 'trap':
      return { script: splitOptions(args).rest.slice(0, -1).slice(0, 1) };
    case 'su':
      return { script: valueAfter(args, /^(?:-[a-z]*c|--command)$/) };
    case 'source':
    case '.':
      return { file: args[0] };
    case 'find':
      return { commands: findActions(args), openEnded: true };
    case 'git':
      return scriptOfSubmodules(args);
  }
  const options = PREFIXES.get(program);
  if (!options) return launchedOnWindows(wrapper);
  const { flags, rest } = splitOptions(args, options.valued);
  if (options.inert?.split(' ').some((flag) => flags.includes(flag))) return undefined;
  if (program === 'env' && flags.some((flag) => flag === '-S' || flag === '--split-string')) return { script: rest };
  const names = rest.map(({ text }) => /^(\w+)=/.exec(text)?.[1]);
  const assignments = names.slice(0, [...names, undefined].indexOf(undefined)) as string[];
  const command = rest.slice(assignments.length + (options.operands ?? 0));
  return { commands: command.length > 0 ? [command] : [], assignments, openEnded: program === 'xargs' };
}

/** Programs that run a package's command, each with the subcommands that do so. `npx` needs none. */
const RUNNERS = new Map(
  Object.entries({
    'npx bunx pnpx uvx': '',
    'npm pnpm yarn bundle': 'exec dlx x',
    bun: 'x',
    'uv poetry pipx pdm': 'run',
  }).flatMap(([programs, subcommands]) => programs.split(' ').map((program) => [program, subcommands])),
);

/**
 * The command, and what it launches as a package runner or as a shell that is given a file. The guard looks at both;
 * a rewrite does not, or `pytest` would become `uv run pytest` inside `uv run`.
 */
export function withLaunched(command: SimpleCommand): SimpleCommand[] {
  const { program, words } = command;
  const file = [...SHELLS, 'powershell', 'pwsh'].includes(program) ? wrappedBy(command)?.file : undefined;
  const launched = file ? words.slice(words.indexOf(file)) : runByPackageRunner(command);
  if (!launched[0]) return [command];
  return [command, { ...command, words: launched, program: programOf(launched[0].text).replace(/(?<=.)@.*/, '') }];
}

function runByPackageRunner({ program, words }: SimpleCommand): ShellWord[] {
  const subcommands = RUNNERS.get(program);
  if (subcommands === undefined) return [];
  const valued = '-p -C -F --package --with --from --python --filter --dir --prefix --cwd --workspace --directory';
  const { rest } = splitOptions(words.slice(1), valued);
  if (subcommands === '') return rest;
  return subcommands.split(' ').includes(rest[0]?.text ?? '') ? splitOptions(rest.slice(1), valued).rest : [];
}

/** `git submodule foreach` runs one argument as a script, and several as a command. */
function scriptOfSubmodules(args: ShellWord[]): Wrapped | undefined {
  const [subcommand, ...after] = splitOptions(args, '-C -c').rest;
  if (subcommand?.text !== 'submodule') return undefined;
  const [action, ...operands] = splitOptions(after).rest;
  const { rest } = splitOptions(operands);
  if (action?.text !== 'foreach') return undefined;
  return rest.length > 1 ? { shell: 'sh', commands: [rest] } : { script: rest };
}

function shellScript(args: ShellWord[]): Wrapped {
  const { flags, rest } = splitOptions(args, '-o -O --rcfile --init-file');
  if (flags.includes('-n') || flags.includes('--version')) return {};
  if (flags.includes('-c')) return { script: rest.slice(0, 1) };
  return rest.length === 0 || flags.includes('-s') ? { readsInput: true } : { file: rest[0] };
}

/** Reads the leading options as getopt would. */
function splitOptions(args: ShellWord[], valuedFlags = ''): { flags: string[]; rest: ShellWord[] } {
  const valued = valuedFlags.split(' ');
  const flags: string[] = [];
  let index = 0;
  while (args[index]?.text.startsWith('-')) {
    const { text } = args[index++]!;
    if (text === '--') break;
    const read = flagsIn(text, valued);
    flags.push(...read.flags);
    if (read.takesNext) index++;
  }
  return { flags, rest: args.slice(index) };
}

/** The flags that one word sets: `-rf` is `-r` and `-f`, and `--user=me` is `--user`. */
export function flagsIn(word: string, valued: readonly string[]): { flags: string[]; takesNext: boolean } {
  if (word.startsWith('--')) return { flags: [word.replace(/=.*/s, '')], takesNext: valued.includes(word) };
  const letters = [...word.slice(1)].map((letter) => `-${letter}`);
  const last = letters.findIndex((flag) => valued.includes(flag));
  return last < 0
    ? { flags: letters, takesNext: false }
    : { flags: letters.slice(0, last + 1), takesNext: last === letters.length - 1 };
}

function valueAfter(args: ShellWord[], flag: RegExp): ShellWord[] {
  return args.filter((_, index) => flag.test(args[index - 1]?.text ?? '')).slice(0, 1);
}

function findActions(args: ShellWord[]): ShellWord[][] {
  const actions: ShellWord[][] = [];
  let open: ShellWord[] | undefined;
  for (const word of args) {
    if (open && (word.text === ';' || (word.text === '+' && open.at(-1)?.text === '{}'))) open = undefined;
    else if (open) open.push(word);
    else if (/^-(?:exec|ok)(?:dir)?$/.test(word.text)) actions.push((open = []));
  }
  return actions.filter((action) => action.length > 0);
}
