/** PowerShell's aliases, and how it binds a cmdlet's arguments to parameters. */
import { impliedWord, type ShellWord } from '../command';

interface Cmdlet {
  aliases?: string;
  /** Its parameters. One that takes a value ends in `=`. */
  parameters?: string;
}

export interface Bound {
  /** The values of each parameter that is given, by its full name in lower case. A switch has none. */
  named: Map<string, ShellWord[]>;
  positional: ShellWord[];
  /** The flags that are no parameter of the cmdlet, or the start of several. */
  unknown: ShellWord[];
}

const PATHS = 'path= literalpath= filter= include= exclude= force';
const COMMON = `whatif confirm verbose debug erroraction= errorvariable= warningaction= warningvariable=
  informationaction= informationvariable= progressaction= outvariable= outbuffer= pipelinevariable=`;
const PARAMETER_ALIASES = new Map(
  Object.entries({
    wi: 'whatif',
    cf: 'confirm',
    vb: 'verbose',
    ea: 'erroraction',
    ev: 'errorvariable',
    wa: 'warningaction',
    lp: 'literalpath',
    pspath: 'literalpath',
    s: 'recurse',
    args: 'argumentlist',
    cn: 'computername',
  }),
);

const CMDLETS: Record<string, Cmdlet> = {
  'remove-item': { aliases: 'ri rm del erase rd rmdir', parameters: `${PATHS} recurse credential= stream=` },
  'get-childitem': { aliases: 'gci ls dir', parameters: `${PATHS} recurse depth= name file directory hidden` },
  'copy-item': { aliases: 'cpi cp copy', parameters: `${PATHS} recurse destination= container passthru` },
  'move-item': { aliases: 'mi mv move', parameters: `${PATHS} destination= passthru` },
  'rename-item': { aliases: 'rni ren', parameters: 'path= literalpath= newname= force passthru' },
  'get-content': { aliases: 'gc cat type', parameters: `${PATHS} raw tail= totalcount= encoding= wait` },
  'clear-content': { aliases: 'clc', parameters: PATHS },
  'stop-process': { aliases: 'spps kill', parameters: 'id= name= force passthru' },
  'start-process': {
    aliases: 'saps start',
    parameters: `filepath= argumentlist= verb= workingdirectory= windowstyle= credential= wait nonewwindow passthru
        redirectstandardinput= redirectstandardoutput= redirectstandarderror=`,
  },
  'invoke-expression': { aliases: 'iex', parameters: 'command=' },
  'invoke-command': { aliases: 'icm', parameters: 'computername= session= hostname= scriptblock= credential=' },
  'invoke-webrequest': { aliases: 'iwr', parameters: 'uri= outfile= method= headers= body= usebasicparsing' },
  'invoke-restmethod': { aliases: 'irm', parameters: 'uri= outfile= method= headers= body= usebasicparsing' },
  'enter-pssession': { aliases: 'etsn' },
  'new-pssession': { aliases: 'nsn' },
  'set-acl': {},
  'format-volume': {},
  'clear-disk': {},
  'remove-partition': {},
  'new-item': { aliases: 'ni' },
  'get-item': { aliases: 'gi' },
  'get-process': { aliases: 'gps ps' },
  'set-location': { aliases: 'sl cd chdir' },
  'select-string': { aliases: 'sls' },
  'foreach-object': { aliases: '% foreach' },
  'where-object': { aliases: '? where' },
  'sort-object': { aliases: 'sort' },
  'tee-object': { aliases: 'tee' },
  'compare-object': { aliases: 'compare diff' },
  'write-output': { aliases: 'echo write' },
};

const VERB_AND_NOUN = new RegExp(
  '^(?:add|clear|compare|compress|convertfrom|convertto|copy|disable|enable|enter|expand|export|foreach|format|get|' +
    'import|initialize|install|invoke|join|measure|move|new|out|pop|push|remove|rename|resolve|restart|select|set|' +
    'sort|split|start|stop|tee|test|uninstall|update|wait|where|write)-[a-z\\d]+$',
  'i',
);

/** The cmdlet that a name in lower case stands for in PowerShell. */
export function cmdletNamed(name: string): string | undefined {
  if (name.includes('-')) return VERB_AND_NOUN.test(name) ? name : undefined;
  return Object.keys(CMDLETS).find((cmdlet) => CMDLETS[cmdlet]!.aliases?.split(' ').includes(name));
}

export function isKnownCmdlet(name: string): boolean {
  return Object.hasOwn(CMDLETS, name);
}

/** A parameter may be written in any letter case, as any start that fits no other, and as `-Name:value`. */
export function bind(cmdlet: string, args: ShellWord[]): Bound {
  const bound: Bound = { named: new Map(), positional: [], unknown: [] };
  for (let index = 0; index < args.length; index++) {
    const word = args[index]!;
    const [, given, attached] = parameterIn(word) ?? [];
    const parameter = given && parameterOf(cmdlet, given.toLowerCase());
    if (!parameter) {
      (given ? bound.unknown : bound.positional).push(word);
      continue;
    }
    const takesValue = parameter.endsWith('=');
    const values = attached ? attached.split(',').map((text) => impliedWord(text, word.literal)) : [];
    const following = args[index + 1];
    if ((attached === '' || (takesValue && !attached)) && following && !parameterIn(following))
      values.push(args[++index]!);
    const isOff = !takesValue && /^(?:\$false|0)$/i.test(values[0]?.text ?? '');
    if (!isOff) bound.named.set(parameter.replace('=', ''), takesValue ? values : []);
  }
  return bound;
}

/** A quoted word is a value, whatever it starts with. PowerShell takes a typographic dash for a hyphen. */
function parameterIn({ text, written }: ShellWord): RegExpExecArray | null {
  return /^['"]/.test(written) ? null : /^[-–—―]([a-z-][^:]*)(?::(.*))?$/is.exec(text);
}

function parameterOf(cmdlet: string, given: string): string | undefined {
  const own = listed(CMDLETS[cmdlet]?.parameters);
  const all = [...own, ...listed(COMMON)];
  const exact = all.find((name) => [given, PARAMETER_ALIASES.get(given)].includes(name.replace('=', '')));
  // The cmdlet's own parameters come before the common ones.
  const fitting = [own, all].map((names) => names.filter((name) => name.startsWith(given))).find((found) => found[0]);
  return exact ?? (fitting?.length === 1 ? fitting[0] : undefined);
}

function listed(names = ''): string[] {
  return names.match(/\S+/g) ?? [];
}
