import { isLabel, partedBy, withoutLabel } from '../language/page-labels';
import { isAcronym } from '../text/fold';

/** Most titles are like this, and have nothing to take apart. */
const PLAIN_TITLE = /^[a-z][a-z\d -]*$/i;
const LONGEST_TITLE = 300;

export interface Title {
  name: string;
  aliases: string[];
}

/**
 * The name in a heading or a glossary's label, and the other terms that it may give beside it. A translated page keeps
 * the `stem` of its original, which shows that the bracket of "Küme (Cluster)" is the original's name.
 */
export function readTitle(title: string, stem = ''): Title {
  if (PLAIN_TITLE.test(title)) return { name: title, aliases: [] };
  const whole = withoutDecoration(title) || title;
  const [name = whole, ...others] = whole.length > LONGEST_TITLE ? [] : termsIn(whole, stem);
  const aliases = [...new Set(others)].filter((other) => other !== name);
  return { name, aliases };
}

/**
 * Splits an entry's title into its name and the other forms that it lists, and drops a trailing emoji. "control-flow
 * graph, CFG" is two forms of one term, but "Make or buy" is one name.
 */
export function formsOf(title: string): [string, ...string[]] {
  if (title.length > LONGEST_TITLE) return [title];
  const whole = withoutTrailingMark(title);
  const [first = '', ...others] = partedBy('alternative', whole);
  const isList = whole.includes(',');
  const isForm = (other: string): boolean => shortens(other, first, isList) || shortens(first, other, isList);
  return others.length > 0 && !/[()]/.test(whole) && others.every(isForm) ? [first, ...others] : [whole];
}

/**
 * Whether `short` is a short form of `long`. Between commas a prefix is enough, as in "repository, repo". After "or" it
 * is not, since "Port or portal" may be two things.
 */
function shortens(short: string, long: string, isList: boolean): boolean {
  const [few, many] = [short, long].map((form) => form.toLowerCase().split(/[\s_-]+/)) as [string[], string[]];
  const [letters, all] = [few.join(''), many.join('')];
  if (letters.length < 2) return false;
  if (letters === all || abbreviates(short, long)) return true;
  const initials = many.map((word) => word[0]).join('');
  if (many.length > 1 && letters.startsWith(initials) && all.endsWith(letters.slice(initials.length))) return true;
  const startsEachWord = few.every((word, index) => many[index]?.startsWith(word));
  return startsEachWord && (isList ? all.length > letters.length + 2 : few.length > 1 && few.length === many.length);
}

/** The terms in a title, with the name first. */
function termsIn(title: string, stem = ''): string[] {
  const bracket = lastBracket(title);
  if (!bracket) return alternatives(title);
  const outside = termsIn(bracket.before, stem);
  const inside = withoutLabel('otherName', bracket.inside);
  const items = inside.split(/[,;，、；]| [-–] /).flatMap((item) => termsIn(unquoted(item)));
  const isOtherName =
    inside !== bracket.inside ||
    (startsAlike(inside, stem) && !startsAlike(bracket.before, stem)) ||
    items.some((item) => outside.some((term) => namesTheSame(term, item)));
  if (isOtherName) return [...outside, ...items.filter((item) => item !== '' && !isLabel('qualifier', item))];
  // A bracket with no space before it is part of the name: `printf(3)`.
  if (!bracket.standsApart) return [title];
  // A bracket such as "Ledger (deprecated)" stays in the name, but the bare word must match too.
  return [title, ...outside];
}

function lastBracket(title: string): { before: string; inside: string; standsApart: boolean } | undefined {
  let depth = 0;
  let at = title.length;
  do {
    at--;
    if (')）]'.includes(title[at] ?? ' ')) depth++;
    else if ('(（['.includes(title[at] ?? ' ')) depth--;
  } while (depth > 0 && at > 0);
  const [before, inside] = [title.slice(0, Math.max(0, at)).trimEnd(), title.slice(at + 1, -1).trim()];
  if (depth !== 0 || before === '' || inside === '') return undefined;
  const isSpaced = before.length < at || title[at] === '（' || isUnspaced(before + inside);
  // Square brackets count only after a non-Latin name. Otherwise they are an index or a type's parameter.
  if (title[at] === '[' && !(isSpaced && hasOtherScript(before))) return undefined;
  if (!isSpaced && !hasOtherScript(before) && !abbreviates(inside, before)) return undefined;
  return { before, inside, standsApart: isSpaced };
}

/** "Pull Request / PR" and 効果/作用 are two terms each. "CI / CD" is one. */
function alternatives(title: string): string[] {
  const [, first, second] = /^(.+) \/ (.+)$/.exec(title) ?? [];
  if (first && second && (abbreviates(first, second) || abbreviates(second, first))) return [first, second];
  const words = title.split(/\s*[/／]\s*/);
  return words.length > 1 && words.every((word) => word.length > 1 && isUnspaced(word)) ? [title, ...words] : [title];
}

function namesTheSame(name: string, bracketed: string): boolean {
  if (isLabel('qualifier', bracketed) || !/\p{L}/u.test(bracketed)) return false;
  const isTranslation = bracketed.length > 1 && areInTwoScripts(name, bracketed);
  // An acronym need not match the name's letters, since a translation keeps the original's: "Función como Servicio
  // (FaaS)".
  const isShortForm = isAcronym(bracketed) || /^(?:\p{Ll}\p{Lu}{3,}|\p{Lu}+a{1,2}\p{Lu})$/u.test(bracketed);
  return isTranslation || isShortForm || abbreviates(name, bracketed) || abbreviates(bracketed, name);
}

/**
 * Whether the two are in different scripts. Kanji and kana count as different, since Japanese pairs a word with its
 * reading.
 */
function areInTwoScripts(one: string, other: string): boolean {
  const isReading = (kana: string, word: string): boolean => isKana(kana) && /\p{sc=Han}/u.test(word);
  return hasOtherScript(one) !== hasOtherScript(other) || isReading(one, other) || isReading(other, one);
}

function startsAlike(words: string, stem: string): boolean {
  const start = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[\s_-]/g, '')
      .slice(0, 8);
  return stem !== '' && start(words) === start(stem);
}

/** Whether `short` is made of letters of `long`, in order and from its first. */
function abbreviates(short: string, long: string): boolean {
  if (!/^\p{Lu}\p{L}*\p{Lu}s?\d*$/u.test(short) || long.length <= short.length) return false;
  const letters = long.toLowerCase();
  let next = 0;
  return (
    letters.startsWith(short[0]!.toLowerCase()) &&
    [...short.toLowerCase()].every((letter) => (next = letters.indexOf(letter, next) + 1) > 0)
  );
}

function unquoted(item: string): string {
  return item.trim().replace(/^["“「](.+)["”」]$/, '$1');
}

// A pattern with Unicode properties is slow to create, and the hook loads this file for every command. So the patterns
// below are inside functions, where they are created only when they are used.

/** Takes off a number or an emoji before a name, and a colon after it. */
function withoutDecoration(title: string): string {
  const [lead = ''] =
    /^\d+(?:\.\d+)*[.)]\s+/.exec(title) ?? /^\p{ExtPict}[\p{ExtPict}\uFE0F\u200D]*\s+/u.exec(title) ?? [];
  return title.slice(lead.length).replace(/(?<=\p{L})[:：]$/u, '');
}

/** Takes off the emoji after a name, with their skin tones and joiners. */
function withoutTrailingMark(title: string): string {
  return title.replace(/(?<=\S)(?: \p{ExtPict}[\p{ExtPict}\p{EMod}\uFE0F\u200D]*)+$/u, '');
}

/** Whether it has a script whose writers put no space before a bracket. */
function isUnspaced(text: string): boolean {
  return /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u.test(text);
}

/** Whether it has letters that are not Latin. One Greek letter alone is a symbol, as in "Pi (π)". */
function hasOtherScript(text: string): boolean {
  return /(?![\p{sc=Latin}\p{sc=Greek}])\p{L}|\p{sc=Greek}{2}/u.test(text);
}

function isKana(text: string): boolean {
  return /^[\p{scx=Hiragana}\p{scx=Katakana}]+$/u.test(text);
}
