/** The flags that every command takes, before or after its name. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { resolvePath } from '../../host/paths';
import { output, OUTPUT_FORMATS, type OutputFormat } from './output';

interface Globals {
  config?: string;
  robot?: boolean;
  json?: boolean;
}

let chosenFormat: OutputFormat | undefined;
/** A `--format` value that is not a global output format. It came before the subcommand that it is meant for. */
let commandFormat: string | undefined;

export function configPathOf(command: Command): string | undefined {
  const { config } = command.optsWithGlobals<Globals>();
  return config ? resolvePath(config) : undefined;
}

/** Adds the global flags to a command. If it has its own `--format`, the value decides which of the two is meant. */
export function addGlobalOptions(command: Command): void {
  const own = (flag: string): Option | undefined => command.options.find(({ long }) => long === flag);
  const add = (option: Option): unknown =>
    own(option.long!) ?? command.addOption(option.helpGroup(command.parent ? 'Global options:' : 'Options:'));
  add(new Option('--config <file>', "read roles from this file, instead of your config and the project's"));
  add(new Option('--json', 'print JSON, on one line'));
  add(new Option('--robot', 'print JSON, indented'));
  const format = own('--format');
  if (format) shareFormat(format);
  else {
    add(new Option('--format <format>', OUTPUT_FORMATS.join(', ')));
    command.on('option:format', (value: string) => takeFormat(value) || (commandFormat = value));
  }
}

/** Runs just before a command's action. */
export function applyGlobalOptions(command: Command): void {
  const { robot, json } = command.optsWithGlobals<Globals>();
  const machine = robot ? 'json' : json ? 'json-compact' : 'human';
  output.format = chosenFormat && chosenFormat !== 'human' ? chosenFormat : machine;
  if (commandFormat === undefined) return;
  const format = command.options.find(({ long }) => long === '--format');
  if (!format?.parseArg) command.error(`--format takes ${OUTPUT_FORMATS.join(', ')}, not '${commandFormat}'`);
  command.setOptionValue('format', format.parseArg(commandFormat, command.getOptionValue('format')));
}

/** Looks for a JSON flag in the raw arguments, so that an error in parsing them is also printed as JSON. */
export function guessFormat(args: string[]): void {
  const flags = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).map((arg, at) => {
    return arg === '--format' ? `${arg}=${args[at + 1]}` : arg;
  });
  if (flags.some((flag) => /^--(?:robot|json|format=json(?:-compact)?)$/.test(flag))) output.format = 'json-compact';
}

/** Parses the value of an option such as `--limit`. */
export function wholeNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value) || Number(value) < 1) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(value);
}

export function commaList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').flatMap((item) => item.trim() || [])];
}

function shareFormat(option: Option): void {
  const parseOwn = option.parseArg ?? (<T>(value: string): T => value as T);
  option.argParser((value, previous: unknown) =>
    takeFormat(value) && !option.argChoices?.includes(value) ? previous : parseOwn(value, previous),
  );
}

function takeFormat(value: string): boolean {
  const format = OUTPUT_FORMATS.find((known) => known === value);
  chosenFormat = format ?? chosenFormat;
  return format !== undefined;
}
