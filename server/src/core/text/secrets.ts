/** Finds secrets by their shape or by the name that they are given. Every pattern runs in linear time. */
import { either } from './either';

export const REDACTED = '[REDACTED]';

/** A shorter known value, such as `true` or `ollama`, is not redacted, as that would hide ordinary words. */
const SHORTEST_KNOWN = 8;

/** `.env`, `.envrc`, `.env.local` or `prod.env`. */
const ENV_NAME = /\.env(?:rc|[._-][^/]*)?|[^/]*\.env/.source;
/** A path with such a file in it, in any letter case. Windows ignores dots and spaces at the end of a name. */
export const ENV_FILE = new RegExp(`(?:^|/)(?:${ENV_NAME})[. ]*(?:$|[/:])`, 'i');

const KEY_HEADER = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/.source;
/** Base64 and PEM's fields, perhaps with the escapes of a string, up to the dashes of the footer. */
const KEY_BODY = /(?:[\w\s+/=:,\\]|-(?!----))*/.source;
const PRIVATE_KEY = new RegExp(`${KEY_HEADER}${KEY_BODY}(?:-----END [A-Z ]{1,50}-----)?`, 'g');

const TOKEN_SHAPES = [
  /(?:AKIA|ASIA)[A-Z\d]{16}/,
  /sk-(?=[\w-]{0,60}[\dA-Z])[\w-]{16,}/,
  /[sr]k_(?:live|test)_\w{10,}/,
  /gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}/,
  /xox[a-z]-[\w-]{10,}|xapp-[\w-]{10,}/,
  /(?:npm|hf|gsk|whsec)_[A-Za-z\d]{24,}|pypi-[\w-]{40,}/,
  /(?:dop_v1|shpat|shpss|lin_api)_[A-Za-z\d]{32,}/,
  /(?:dckr_pat_|GOCSPX-|hvs\.|AGE-SECRET-KEY-)[\w-]{24,}/,
  /\d{8,10}:AA[\w-]{33}/,
  /AIza[\w-]{30,}|ya29\.[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]{16,}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
];
/** A token starts a word, or follows an escape that ends in a letter: `\n`, `%3D` or a terminal's colour code. */
const TOKEN = new RegExp(
  String.raw`(?<=^|[^\w-]|\\[nrt]|%[\dA-F]{2}|\[[\d;]{0,12}m)(?:${either(TOKEN_SHAPES).source})`,
  'g',
);

const VALUE = String.raw`\\"[^"\n]*\\"|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|["']?[^\s"'\x60]+`;
/** The `:` or `=` after a name, which may be in quotes. */
const IS_SET_TO = String.raw`\\?["']?[ \t]{0,9}[:=][ \t]{0,9}\\?["']?`;
const DATABASE_SCHEME = String.raw`\b(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?)://`;
/** Any other arguments of the same command, and the space before the next. */
const LATER_IN_COMMAND = String.raw`[^\n|;]{0,300}?\s`;
const PIPE_TO_LOGIN = String.raw` ?\|[^\n|;]{0,300}--(?:password-stdin|with-token)`;

/** Secrets that are known by their position. In each pattern, group 1 is kept and the rest of the match is hidden. */
const BY_PLACE = [
  // `://user:password@`, `://token@`, and the connection strings of Go's MySQL driver and of Oracle
  /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/g,
  /(:\/\/)[\w-]{20,200}(?=@)/g,
  /(\w:)[^\s:@"']{1,200}(?=@tcp\()/g,
  /(\bjdbc:oracle:\w{1,9}:\w{1,100}\/)[^\s@]{1,200}(?=@)/g,
  // Webhook URLs
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
  /(\.office\.com\/webhookb2\/)[\w/@-]+/g,
  // HTTP headers
  new RegExp(String.raw`(\bauthorization${IS_SET_TO}(?:bearer|basic|token|digest)[ \t]{1,9})[^\s"'\\]+`, 'gi'),
  /(\bbearer[ \t]{1,9})(?=[\w.~+/-]{0,60}\d)[\w.~+/=-]{12,}/gi,
  /(\b(?:set-)?cookie:[ \t]{0,9})(?=[\w.-]{1,100}=)[^\n"']+/gi,
  // Options of commands
  new RegExp(String.raw`(\bcurl\b${LATER_IN_COMMAND}(?:-u|--user)[ =]?["']?[^\s:"']{0,100}:)[^\s"']+`, 'g'),
  new RegExp(String.raw`(\b(?:mysql\w{0,9}|mariadb)\b${LATER_IN_COMMAND}-p)(?:${VALUE})`, 'g'),
  new RegExp(String.raw`(\b(?:sshpass|mongosh|(?:docker|podman) login)\b${LATER_IN_COMMAND}-p ?)(?:${VALUE})`, 'g'),
  new RegExp(String.raw`(\bgh secret set\b${LATER_IN_COMMAND}(?:--body|-b)[ =])(?:${VALUE})`, 'g'),
  new RegExp(String.raw`(\b(?:echo|printf) )(?:"[^"\n]{0,500}"|[^\s|"]{1,500})(?=${PIPE_TO_LOGIN})`, 'g'),
  // SQL
  /(\b(?:PASSWORD|IDENTIFIED BY) )'[^'\n]{0,500}'/gi,
  // In a database's URL, the password may contain a slash.
  new RegExp(String.raw`(${DATABASE_SCHEME}[^\s:/@]{0,200}:)\S{1,500}(?=@)`, 'g'),
  // `redis-cli -a password`
  new RegExp(String.raw`(\bredis-cli\b${LATER_IN_COMMAND}-a )(?:${VALUE})`, 'g'),
];

const WAYS_TO_NAME = either([
  // `NAME=` and `"name": `
  /([\w.-]{1,100})\\?["']?[ \t]{0,40}(?::=|=>|=(?!=)|:(?!:))[ \t]{0,40}/,
  // `--name `
  /(--[\w-]{1,100})[ \t]+(?!-)/,
  // `config set name `
  /(?<=\bset (?:\/\/\S{1,200}:)?)([\w.-]{1,100}) +(?!-)/,
]);
const NAMING = new RegExp(String.raw`(?<![\w.-])(?:${WAYS_TO_NAME.source})`, 'g');
const NAMED_VALUE = new RegExp(VALUE, 'y');

const SECRET_WORDS = either([
  /secret|token|passw(?:or)?d|passphrase|credentials?|authorization/,
  /(?:api|access|private|secret|signing)_?key(?:_base)?/,
  /(?:encryption|license|account|master)_?key(?:_base)?/,
  // These also end harmless names, such as "bypass", so they count only as whole words.
  /(?:^|_)(?:pass|auth|sig|signature)|_pwd|_pat/,
]);
/** A name that ends in one of `SECRET_WORDS`, perhaps followed by a number. */
const SECRET_NAME = new RegExp(String.raw`(?:${SECRET_WORDS.source})(?:_?\d+)?$`);
/** How a type, a call, a variable, an opening bracket and a small number start. */
const CODE_VALUE = either([
  /^(?:str|string|number|boolean|await|new)\b/,
  /^[A-Za-z_.]+\(|^process\.env/,
  /^[{[(<]+$|^\d{1,3}$/,
]);

/** `known` are values to hide whatever their shape, such as those of `secretsIn`. Redacting twice changes nothing. */
export function redactSecrets(text: string, known: readonly string[] = []): string {
  let redacted = text;
  for (const value of known.toSorted((a, b) => b.length - a.length))
    if (value.length >= SHORTEST_KNOWN) redacted = redacted.replaceAll(value, REDACTED);
  redacted = redacted.replace(PRIVATE_KEY, REDACTED).replace(TOKEN, REDACTED);
  for (const pattern of BY_PLACE)
    redacted = redacted.replace(pattern, (whole, lead: string) => lead + hidden(whole.slice(lead.length)));
  return redactNamedValues(redacted);
}

/** A piece of text that `redactSecrets` would hide. `by` is the kind of rule that found it. */
export interface Suspect {
  by: 'key-header' | 'shape' | 'place' | 'name';
  start: number;
  value: string;
  /** The name or the words before the value. */
  lead: string;
}

export function* suspectsIn(text: string): Iterable<Suspect> {
  for (const { index, 0: value } of text.matchAll(PRIVATE_KEY))
    yield { by: 'key-header', start: index, value, lead: '' };
  for (const { index, 0: value } of text.matchAll(TOKEN)) yield { by: 'shape', start: index, value, lead: '' };
  for (const pattern of BY_PLACE)
    for (const { index, 0: whole, 1: lead = '' } of text.matchAll(pattern))
      yield { by: 'place', start: index + lead.length, value: whole.slice(lead.length), lead };
  yield* namedValues(text);
}

/** The values of the variables whose names say that they are secret. */
export function secretsIn(environment: Record<string, string | undefined>): string[] {
  return Object.entries(environment).flatMap(([name, value]) => (value && isSecretName(name) ? [value] : []));
}

export function isSecretName(name: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[.-]+/g, '_').toLowerCase();
  return SECRET_NAME.test(words) || /^[A-Z\d_]+_KEY$|(?:^|_)(?:SECRET|PASSWORD)_/.test(name);
}

function redactNamedValues(text: string): string {
  let redacted = '';
  let done = 0;
  for (const { start, value } of namedValues(text)) {
    redacted += text.slice(done, start) + hidden(value);
    done = start + value.length;
  }
  return redacted + text.slice(done);
}

function* namedValues(text: string): Iterable<Suspect> {
  let done = 0;
  for (const naming of text.matchAll(NAMING)) {
    const start = naming.index + naming[0].length;
    if (start < done || !isSecretName(naming[1] ?? naming[2] ?? naming[3]!)) continue;
    NAMED_VALUE.lastIndex = start;
    const value = NAMED_VALUE.exec(text)?.[0].replace(/(?<=.)[,;]$|&(?:&|[\w-]+=).*/, '');
    if (!value || isNoSecret(naming[0], value)) continue;
    yield { by: 'name', start, value, lead: naming[0] };
    done = start + value.length;
  }
}

/**
 * Whether the value is a keyword, a type, a call or a count, as in `token: string`, `token = next()` and `pass: 12`.
 */
function isNoSecret(naming: string, value: string): boolean {
  if (/^(?:true|false|null|none|undefined|bearer|basic|token|digest)$/i.test(value)) return true;
  const isProperty = /^(?:[a-z]\w*\.)+\w+$/.test(value) && isSecretName(value);
  return /\s$/.test(naming) && (CODE_VALUE.test(value) || isProperty);
}

/** The redacted value, in its quotes. A reference to a variable is kept, since it shows what a command meant. */
function hidden(value: string): string {
  const [, quote = '', inner = value] = /^(\\?"|')(.*)\1$/s.exec(value) ?? [];
  return /^(?:\$[A-Z_][A-Z\d_]*|\$\{\w+\}|)$/.test(inner) ? value : quote + REDACTED + quote;
}
