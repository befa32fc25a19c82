/**
 * Decides whether a file holds a secret. Redaction hides anything that might be one, since a hidden word costs little.
 * Here a whole file may be left out, so a suspect counts only if its value looks real, which `password: changeme` does
 * not.
 */
import { either } from './either';
import { valuesNearNames } from './nearby-secrets';
import { baseName } from './paths';
import { ENV_FILE, suspectsIn, type Suspect } from './secrets';

/**
 * Raise this when these rules, or those of `secrets.ts`, find more. Files that were accepted are then checked again.
 */
export const SECRET_RULES_VERSION = 1;

const SECRET_FILE_NAMES = new Set(
  '.netrc _netrc .pgpass .git-credentials .htpasswd .pypirc .s3cfg .dockercfg .vault-token id_rsa id_dsa id_ecdsa id_ed25519 .dev.vars .bash_history .zsh_history'.split(
    ' ',
  ),
);
const SECRET_FILE_ENDINGS = [
  '.key',
  '.ppk',
  '.tfstate',
  '.tfstate.backup',
  '/.aws/credentials',
  '/.kube/config',
  'kubeconfig',
];
/** A template such as `.env.example` only lists the variables, so it is judged by its content and not by its name. */
const TEMPLATE_NAME = /example|sample|template|\.dist$/;

/** The comments with which gitleaks and detect-secrets allow a line. A team may have marked its examples already. */
const MARKED_HARMLESS = /gitleaks:allow|pragma: allowlist secret/;
const PLACEHOLDER = either(
  [/example|sample|dummy|fake|placeholder|redacted|change_?me|your/, /x{4}|\*{3}|\.{3}|…/],
  'i',
);
const NAMES_ITSELF = /secret|p[a@]ssw|token/i;
/** Values that are not secrets, even in quotes: a phrase, a variable or a template's slot. */
const SLOT = /\s|[$#%]\{|\{\{|\$\(|%\(|^[<{[].*[>}\]]$|^[$%][\w.:]+%?$/;
/** Values that are code, unless they are in quotes: an expression, a reference or a number. */
const CODE = /^[$%@#:&*!]|[<>{}()[\]\\]|^0x[\da-f]{1,8}$/i;
/** Signatures and CSRF tokens verify a message or a form, and give no access. */
const PROOF_NAME = /signature|authenticity|[cx]srf/i;
const HOST = /^@([\w-]+(?:\.[\w-]+)+)/;
const MADE_UP_HOST = /example|localhost|^127\.|\.(?:test|invalid)$/i;
const KEY_MATERIAL = /[A-Za-z\d+/]{40}/;
/** How far the first line of a key may be from its header, past quotes, indentation and PEM's own fields. */
const KEY_REACH = 300;
/** Kubernetes stores a key's whole file in base64. This matches the start of any PEM file in that encoding. */
const ENCODED_HEADER = /LS0tLS1CRUdJTi[A-Za-z\d+/]{46}/g;
/** Every value in a Kubernetes Secret is secret, whatever its name. */
const SECRET_MANIFEST = /^kind: ["']?Secret["']?\r?$/m;
const ENCODED_VALUE = /(^ +[\w.-]+: ["']?)([A-Za-z\d+/]{12,}=*)["']?\r?$/gm;
/** Patterns for a whole word up to a space or a quote, and then for each part of one, such as a segment of a URL. */
const WORDS = [/[^\s"'`]{10,}/g, /[\w+-]{10,}/g];
const BLANK = '*';
const LINE_REACH = 4000;
const SHORTEST_PASSWORD = 10;
const FEWEST_RUNS = 5;
const MOST_IN_WORDS = 0.6;

const KINDS: Record<Suspect['by'], string> = {
  'key-header': 'a private key',
  shape: 'an access token',
  place: 'a credential in an address, a header or a command',
  name: 'the value of a password, a key or a token',
};

export function isSecretFile(path: string): boolean {
  const folded = `/${path.toLowerCase()}`;
  const name = baseName(folded);
  if (ENV_FILE.test(name)) return !TEMPLATE_NAME.test(name);
  return SECRET_FILE_NAMES.has(name) || SECRET_FILE_ENDINGS.some((ending) => folded.endsWith(ending));
}

export interface Secret {
  kind: string;
  /** Counted from 1. */
  line: number;
  /** A key runs over many lines, so it cannot be blanked. */
  isKey: boolean;
}

/** The file's first secret, with private keys before other kinds. The result never includes the secret's value. */
export function findSecret(text: string): Secret | undefined {
  for (const { by, start } of realSecretsIn(text))
    return { kind: KINDS[by], line: text.slice(0, start).split('\n').length, isKey: by === 'key-header' };
  return undefined;
}

/**
 * Overwrites each secret with stars, wherever it is repeated. The rest of its line goes too, since its end is a guess.
 * One secret suggests more, so everything else that looks random is also overwritten. Lines and columns do not move.
 */
export function blankSecrets(text: string): string {
  const characters = Buffer.from(text, 'utf16le');
  const blank = (start: number, { length }: string): void =>
    void characters.fill(BLANK, 2 * start, 2 * (start + length), 'utf16le');
  for (const { start, value } of realSecretsIn(text)) {
    const bare = unquoted(value);
    blank(start, text.slice(start).split(/[\r\n]/, 1)[0]!);
    for (let at = text.indexOf(bare); at >= 0; at = text.indexOf(bare, at + bare.length)) blank(at, bare);
  }
  for (const pattern of WORDS)
    for (const { index, 0: word } of text.matchAll(pattern)) if (looksRandom(word)) blank(index, word);
  return characters.toString('utf16le');
}

/** Private keys come first. */
function* realSecretsIn(text: string): Iterable<Suspect> {
  for (const suspects of [encodedKeysIn(text), suspectsIn(text), valuesNearNames(text), manifestValuesIn(text)])
    for (const suspect of suspects)
      if (looksReal(suspect, text) && !MARKED_HARMLESS.test(restOfLine(text, suspect.start))) yield suspect;
}

function* encodedKeysIn(text: string): Iterable<Suspect> {
  for (const { index, 0: value } of text.matchAll(ENCODED_HEADER))
    if (Buffer.from(value, 'base64').includes('PRIVATE KEY')) yield { by: 'key-header', start: index, value, lead: '' };
}

function* manifestValuesIn(text: string): Iterable<Suspect> {
  if (!SECRET_MANIFEST.test(text)) return;
  for (const { index, 1: lead = '', 2: value = '' } of text.matchAll(ENCODED_VALUE))
    yield { by: 'name', start: index + lead.length, value, lead };
}

function unquoted(value: string): string {
  return value.replace(/^\\?["']|\\?["']$/g, '');
}

function looksReal({ by, start, value, lead }: Suspect, text: string): boolean {
  if (by === 'key-header') return KEY_MATERIAL.test(text.slice(start, start + KEY_REACH));
  const bare = unquoted(value);
  if (PLACEHOLDER.test(bare)) return false;
  // An issuer's prefix is evidence enough, unless it starts a name such as `sk-spinner-3-dots`.
  if (by === 'shape') return /[A-Za-z\d]{16}/.test(bare) || looksRandom(bare);
  if (PROOF_NAME.test(lead) || SLOT.test(bare) || (!/^\\?["']/.test(value) && CODE.test(bare))) return false;

  const password = /basic\s+$/i.test(lead) ? passwordOfBasic(bare) : bare;
  if (password.length < SHORTEST_PASSWORD) return false;
  // Before a real host in an address, a password with a digit counts even if it does not look random.
  const host = HOST.exec(restOfLine(text, start + value.length))?.[1];
  if (host && !MADE_UP_HOST.test(host) && /\d/.test(password)) return true;
  return !NAMES_ITSELF.test(password) && looksRandom(password);
}

function passwordOfBasic(encoded: string): string {
  return Buffer.from(encoded, 'base64')
    .toString()
    .replace(/^[^:]*:/, '');
}

/** Names and phrases are mostly words that can be spoken. In a generated value, case and digits keep changing. */
function looksRandom(value: string): boolean {
  if (/^(?=.*[a-f])[\da-f-]{20,}$/i.test(value)) return true;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const words = runs.filter((run) => run.length > 2 && /[aeiouy]/i.test(run) && !/[^aeiouy]{4}/i.test(run));
  return runs.length >= FEWEST_RUNS && words.join('').length < runs.join('').length * MOST_IN_WORDS;
}

function restOfLine(text: string, start: number): string {
  return text.slice(start, start + LINE_REACH).split('\n', 1)[0]!;
}
