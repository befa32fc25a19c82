import { isLabel, withoutLabel } from '../language/page-labels';
import { isAcronym } from '../text/fold';

/** A number or an emoji before a name, and a colon after it. */
const DECORATION =
  /^(?:\d+(?:\.\d+)*[.)]|\p{Extended_Pictographic}[\p{Extended_Pictographic}\uFE0F\u200D]*)\s+|(?<=\p{L})[:：]$/gu;
/** The scripts whose writers put no space before a bracket. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
/** Of letters that are not Latin. One alone is a symbol, as in "Pi (π)". */
const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Greek}])\p{L}|\p{sc=Greek}{2}/u;
const KANA = /^[\p{scx=Hiragana}\p{scx=Katakana}]+$/u;
const LONGEST_TITLE = 300;

export interface Title {
  name: string;
  /** The first of `aliases`. */
  alias?: string;
  aliases: string[];
}

/**
 * The name in a heading or a glossary's label, and the other terms that it may give beside it. A translated page keeps
 * the `stem` of its original, which shows that the bracket of "Küme (Cluster)" is the original's name.
 */
export function readTitle(title: string, stem = ''): Title {
  const whole = title.replace(DECORATION, '') || title;
  const [name = whole, ...others] = whole.length > LONGEST_TITLE ? [] : termsIn(whole, stem);
  const aliases = [...new Set(others)].filter((other) => other !== name);
  return { name, alias: aliases[0], aliases };
}

/** The name comes first. */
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
  // With no space before it, it is part of the name: `printf(3)`.
  if (!bracket.standsApart) return [title];
  // The brackets of "Ledger (deprecated)" tell two concepts apart, and nobody writes them in a sentence.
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
  const isSpaced = before.length < at || title[at] === '（' || UNSPACED.test(before + inside);
  // Elsewhere a square bracket is an index or a type's parameter.
  if (title[at] === '[' && !(isSpaced && OTHER_SCRIPT.test(before))) return undefined;
  if (!isSpaced && !OTHER_SCRIPT.test(before) && !abbreviates(inside, before)) return undefined;
  return { before, inside, standsApart: isSpaced };
}

/** "Pull Request / PR" and 効果/作用 are two terms each. "CI / CD" is one. */
function alternatives(title: string): string[] {
  const [, first, second] = /^(.+) \/ (.+)$/.exec(title) ?? [];
  if (first && second && (abbreviates(first, second) || abbreviates(second, first))) return [first, second];
  const words = title.split(/\s*[/／]\s*/);
  return words.length > 1 && words.every((word) => word.length > 1 && UNSPACED.test(word))
    ? [title, ...words]
    : [title];
}

function namesTheSame(name: string, bracketed: string): boolean {
  if (isLabel('qualifier', bracketed) || !/\p{L}/u.test(bracketed)) return false;
  const isTranslation = bracketed.length > 1 && areInTwoScripts(name, bracketed);
  // A translation keeps the original's abbreviation, whose letters its own words lack: "Función como Servicio (FaaS)".
  const isShortForm = isAcronym(bracketed) || /^(?:\p{Ll}\p{Lu}{3,}|\p{Lu}+a{1,2}\p{Lu})$/u.test(bracketed);
  return isTranslation || isShortForm || abbreviates(name, bracketed) || abbreviates(bracketed, name);
}

/** Japanese gives a word in kanji, and beside it the loan word or the reading in kana. */
function areInTwoScripts(one: string, other: string): boolean {
  const isReading = (kana: string, word: string): boolean => KANA.test(kana) && /\p{sc=Han}/u.test(word);
  return OTHER_SCRIPT.test(one) !== OTHER_SCRIPT.test(other) || isReading(one, other) || isReading(other, one);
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
