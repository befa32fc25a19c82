/** A name or an acronym in several letter cases, or with its parts joined in several ways. */
import { DEFAULT_LANGUAGE } from '../../language/index';
import type { VariantRules } from '../../language/variants/rules';
import { hasOrdinaryTwin, hasOwnCapitals } from '../../match/own-capitals';
import { capitalize, hasCapital } from '../../text/fold';
import { countOf, formsOf, type Form, type Spelling } from './forms';
import { lettersOf } from './words';

/** Two letters stand for too many things: "vs" and "VS". */
const SHORTEST = 3;
/** A longer name in two parts, such as "HTTP Client", is the words that a class is named after. "VS Code" is not. */
const LONGEST_IN_PARTS = 7;
/** The exception is a closed form that is this many times as common, as "OpenTelemetry" is beside "Open Telemetry". */
const CLOSED_LEAD = 20;
/** A spelling that may be another word is a slip only if the name is this many times as common. */
const CLEAR_LEAD = 3;
/** A first capital shows a name if it is this many times as common inside sentences as none, give or take one use. */
const CAPITAL_LEAD = 2;

const FIRST_HUMP = /^.\p{Ll}{3,}(?=\p{Lu})/u;
const CAMEL = /\p{Ll}\p{Lu}/u;

/** Undefined if the word is no name. */
export function nameForms(spellings: Spelling[], rules: VariantRules): Form[] | undefined {
  const name = nameAmong(spellings, rules);
  if (!name) return undefined;
  const inLowerCase = spellings.filter(({ text }) => text === name.text.toLowerCase());
  // A project that writes "npm" may open a sentence with "Npm".
  const opening = countOf(inLowerCase) > countOf(name.spellings) ? name.text.toLowerCase() : name.text;
  const isExplained = ({ text, hasFreeCase }: Spelling): boolean =>
    hasFreeCase && text !== name.text && (text === capitalize(opening) || !/\p{Ll}/u.test(text));
  const forms = formsOf(
    spellings.filter((spelling) => !isExplained(spelling)),
    ({ text }) => text,
  );
  return forms.filter((form) => form.text === name.text || isRival(form, name, rules));
}

/** The commonest spelling whose capitals can only be explained by its being a name. */
function nameAmong(spellings: Spelling[], rules: VariantRules): Form | undefined {
  const named = spellings.filter((spelling) => showsName(spelling, rules));
  const inLowerCase = spellings.filter(({ text }) => !hasCapital(text));
  // Writers give a capital to any word that they find important.
  const first = formsOf(named, ({ text }) => text).find(
    (form) =>
      hasOwnCapitals(form.text) ||
      form.text.includes('.') ||
      countOf(form.spellings) + 1 >= CAPITAL_LEAD * countOf(inLowerCase),
  );
  if (!first) return undefined;
  const own = spellings.filter(({ text }) => text === first.text);
  // Beside "data source" or "filename", "DataSource" and "FileName" are classes.
  const inParts = inLowerCase.filter(({ text }) => /[- ]/.test(text) && !/[- ]/.test(first.text));
  const isMostlyWord = DEFAULT_LANGUAGE.isDictionaryWord(lettersOf(first.text)) && countOf(inLowerCase) > countOf(own);
  return isMostlyWord || countOf(inParts) >= countOf(own) ? undefined : { text: first.text, spellings: own };
}

function showsName({ text, hasFreeCase }: Spelling, { isOrdinary, judgesLowerCase }: VariantRules): boolean {
  const { length } = lettersOf(text);
  if (length < SHORTEST || text.includes(' ') || (text.includes('-') && length > LONGEST_IN_PARTS)) return false;
  if (!hasOwnCapitals(text))
    return (
      judgesLowerCase &&
      hasCapital(text) &&
      !hasFreeCase &&
      (text.includes('.') || !text.toLowerCase().split('-').every(isOrdinary))
    );
  return !hasOrdinaryTwin(text, DEFAULT_LANGUAGE) && (!hasFreeCase || /\p{Ll}/u.test(text));
}

function isRival({ text, spellings }: Form, name: Form, { isOrdinary, judgesLowerCase }: VariantRules): boolean {
  const lead = countOf(name.spellings) / countOf(spellings);
  const { length } = lettersOf(text);
  const isJoinedAlike = text.replace(/[^- ]/g, '') === name.text.replace(/[^- ]/g, '');
  const opensWithWord = (one: string): boolean => isOrdinary(FIRST_HUMP.exec(one)?.[0].toLowerCase() ?? '');
  // "App.js" and "app.js" are two files.
  if (text.includes('.') && name.text.includes('.') && lead < CLEAR_LEAD) return false;
  // In lower case and joined differently, it is a slug or ordinary words, and no rival. "utf8" is still a rival of
  // "UTF-8".
  if (!hasCapital(text)) return judgesLowerCase && (isJoinedAlike || (/\d/.test(text) && !text.includes(' ')));
  if (!isJoinedAlike) {
    if (opensWithWord(name.text) && lead < CLOSED_LEAD) return false;
    const hasSameCapitals = text.replace(/[- ]/g, '').slice(1) === name.text.replace(/[- ]/g, '').slice(1);
    const isNamed = text.split(/[- ]/).every((part) => /^[\p{Lu}\d]/u.test(part));
    return isNamed && (lead >= CLOSED_LEAD || (length <= LONGEST_IN_PARTS && (hasSameCapitals || !text.includes(' '))));
  }
  // All in capitals, it is emphasis or a constant. "OTEL" is still a rival of "OTel".
  if (!/\p{Ll}/u.test(text) && !(hasOwnCapitals(text) && hasOwnCapitals(name.text))) return false;
  // Code has both "traceId" and "TraceID", and means two things by them.
  if (opensWithWord(text) && opensWithWord(name.text)) return false;
  // It may be a different word: "DoS" is not "DOS", and without a dictionary "Nota" may be an ordinary word beside
  // "NOTA".
  const mayBeAnother = judgesLowerCase ? length === SHORTEST : ![text, name.text].some((one) => CAMEL.test(one));
  return !mayBeAnother || lead >= CLEAR_LEAD;
}
