/** Distinguishes a line of English from a command, a setting or a list entry, where there is no markup to go by. */
import { wordSet } from '../text/fold';

/** Sentences are full of these words, and code has few. */
const FUNCTION_WORDS = wordSet('a an and are be for if in is it of or that the this to we when with');

/**
 * Any one of these words makes a line a phrase. Words that are common in commands and queries, such as "from" and
 * "all", are left out.
 */
const PHRASE_WORDS = wordSet(`
  about already also an are because been before but can cannot could does doesn't don't each every has have here how
  is isn't it its just may might must need needs of only our per should since so some than that the their there these
  they this those was we were what which will without would you your
`);

/** These words count only before another word, and not as the value of an option. */
const LINKING_WORDS = wordSet('a after and as at be by for if in no not on or to when with');

/** Before a colon, these open a remark for a person. */
const REMARKS = wordSet(`
  attention bug caution caveat deprecated fixme hack hint idea important info invariant nb note optimize perf ps
  question reason remark return returns review safety security tip todo warn warning why workaround xxx
`);

/** Before a colon, these open what a program prints or a test expects. */
const RESULTS = wordSet('error expect expected output outputs print prints result stderr stdout');

const BULLET = /^(?:[-*+•]|\d+[.)])\s+/;
const FIELD = /^([a-z][\w-]*(?: [a-z][\w-]*){0,2})(?:\([^()]*\))?:\s+(?=\S)/i;
const CAPITALISED = /^\p{Lu}\p{Ll}*(?:'\p{Ll}+)?,? +\S/u;
const FULL_STOP = /[^\s.][.?!]["')]?(?: |$)/;
/** A shorter line was not wrapped for lack of room. */
const SHORTEST_WRAPPED = 40;

/** Whether a line has too few function words to be sure that it is a sentence. */
export function isTerse(line: string[]): boolean {
  return line.filter((word) => FUNCTION_WORDS.has(word.toLowerCase())).length < 2;
}

/** Whether a line shows itself to be a sentence or a part of one. `above` is the line before it, if that was prose. */
export function readsAsProse(line: string, above = ''): boolean {
  const text = line.replace(BULLET, '');
  const isWrapped = above.length >= SHORTEST_WRAPPED && !/[.:]$/.test(above) && text === line;
  const [field, key] = FIELD.exec(text) ?? [];
  if (key === undefined) return isWrapped || isPhrase(text);
  return isWrapped && !/^[A-Z]/.test(key) ? true : isRemark(key, text.slice(field!.length));
}

/**
 * Whether `key: value` is a remark such as `Note: it is late`, and not a tool's field such as `CHECK: it is late` or
 * `Text Domain: shop`.
 */
function isRemark(key: string, value: string): boolean {
  if (REMARKS.has(key.toLowerCase())) return true;
  if (RESULTS.has(key.split(/[ -]/)[0]!.toLowerCase()) || /^[A-Z][A-Z\d_-]+$/.test(key)) return false;
  const isHeader = key.split(' ').every((word) => /^[A-Z]/.test(word));
  return isHeader ? FULL_STOP.test(value) || !isTerse(value.split(/\s+/)) : isPhrase(value) || hasPhraseWord(key);
}

function isPhrase(text: string): boolean {
  return CAPITALISED.test(text) || FULL_STOP.test(text) || hasPhraseWord(text);
}

function hasPhraseWord(text: string): boolean {
  const line = text.split(/\s+/).map((word) => word.replace(/^\(|[,:)]$/g, ''));
  const isPlain = (word = ''): boolean => /^[\p{L}·]/u.test(word);
  return line.some(
    (word, at) =>
      PHRASE_WORDS.has(word) || (LINKING_WORDS.has(word) && isPlain(line[at + 1]) && !line[at - 1]?.startsWith('-')),
  );
}
