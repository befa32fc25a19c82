/**
 * Rules for replacing a term in the stemmed languages. A different word may have another gender, and take other endings
 * and articles, so only a respelling of the same word is ever an automatic fix.
 */
import { hasCapital, isAcronym } from '../../text/fold';
import { withoutAccents } from '../../text/latin-spellings';
import { lazy } from '../../text/lazy';
import type { Edit } from '../../text/span';
import type { ListCapitals, Place, Swap } from '../language';
import { standsAlone } from '../neutral';
import { inFormOf, suffixAfter, withSuffix } from './agreement';
import { articleBefore } from './articles';
import { isOtherWord, lacksNounsCapital } from './doubt';
import { isCapitalised, writtenAt, type Grammar } from './grammar';
import { isAboutStress, isSureRespelling, respelt } from './respelling';
import { opensSentence } from './sentence';

const WORDS = lazy(() => /[\p{L}\p{M}\d]+/gu);

export function stemmedSwap(grammar: Grammar, term: string, name: string, capitals?: ListCapitals): Swap {
  const isRespelling = withoutAccents(grammar.skeletonOf(term)) === withoutAccents(grammar.skeletonOf(name));

  const movesStress = isRespelling && isAboutStress(term, name, grammar);

  /** An ending that adds a syllable may move the stress, so a rule about stress does not apply to that form. */
  const mayBeRight = (written: string): boolean =>
    movesStress && ![term, `${term}s`].some((form) => grammar.skeletonOf(form) === grammar.skeletonOf(written));

  const wordsFor = (place: Place): { text: string; keepsEnding: boolean; suffix?: Edit } => {
    const written = writtenAt(place);
    const inSentence = nameInSentence(grammar, { term, name, written, isRespelling }, capitals);
    const kept = isRespelling ? respelt(written, term, inSentence, grammar) : undefined;
    const suffix = isRespelling ? undefined : suffixAfter(place, grammar);
    if (!suffix) {
      const text = kept ?? inFormOf(written, term, inSentence, grammar);
      return { text: inCaseOf(place, term, text, grammar), keepsEnding: kept !== undefined };
    }
    const whole = withSuffix(suffix.text, term, inSentence, grammar);
    const words = whole.startsWith(inSentence) ? inSentence : whole;
    const text = whole.slice(words.length);
    return {
      text: inCaseOf(place, term, words, grammar),
      keepsEnding: false,
      ...(text !== suffix.text && { suffix: { ...suffix, text } }),
    };
  };

  return {
    forms: [],
    isEverSure: isRespelling,
    isRespelling,
    isMeantAt(place) {
      const written = writtenAt(place);
      if (isOtherWord(place, term, grammar) || mayBeRight(written)) return false;
      if (isRespelling) return wordsFor(place).text !== written;
      // A noun in lower case is skipped only if it ends like a verb, since code comments often omit capitals.
      return !(lacksNounsCapital(place, term, grammar) && mayBeVerb(written, term, grammar));
    },
    takesAffix: (affix) => /[^a-z]/.test(affix) || (grammar.description.affixes?.split(/\s+/).includes(affix) ?? false),
    replacementAt(place) {
      const { start, end } = place;
      const written = writtenAt(place);
      const { text, keepsEnding, suffix } = wordsFor(place);
      if (text === written || mayBeRight(written)) return undefined;
      const sure = keepsEnding && isSureRespelling(place, text, term, name, grammar);
      const isBare = standsAlone(place) && grammar.fold(written) === grammar.fold(term);
      return {
        words: { start, end, text },
        agreements: sure ? [] : [...articleBefore(place, text, grammar), ...(suffix ? [suffix] : [])],
        sure,
        needsPerson: !sure && !isBare,
      };
    },
  };
}

function mayBeVerb(written: string, term: string, grammar: Grammar): boolean {
  const word = grammar.fold(written);
  return word !== grammar.fold(term) || grammar.verbs.pluralOf(word) !== undefined;
}

interface Rule {
  term: string;
  name: string;
  written: string;
  isRespelling: boolean;
}

/**
 * The name as a sentence would have it. It loses the capital that a heading or a cell gave it, unless it is a proper
 * name or a German noun.
 */
function nameInSentence(grammar: Grammar, rule: Rule, capitals: ListCapitals | undefined): string {
  const { term, name, written, isRespelling } = rule;
  const isAboutCase = grammar.lowerCase(term) === grammar.lowerCase(name);
  if (isAboutCase || capitals?.areKeptInProse || grammar.description.capitalisesNouns) return name;
  const words = name.match(WORDS()) ?? [];
  const isPlain = (word: string): boolean => isCapitalised(word) || !hasCapital(word.slice(1));
  const mayBeProper = !isRespelling && (/\d/.test(term) || !looksNative(words, grammar));
  if (hasCapital(written) || mayBeProper) return name;
  const hasLaterCapital = words.slice(1).some(isCapitalised);
  if (hasLaterCapital && capitals?.habit !== 'each-word' && !isRespelling) return name;
  return name.replace(WORDS(), (word) => (isPlain(word) ? grammar.lowerCase(word) : word));
}

/**
 * Whether the name may be an ordinary word of the language. "Kubernetes" and "Python" are not Spanish or Russian words.
 * It is true if the spelling gives no sign.
 */
function looksNative(words: string[], grammar: Grammar): boolean {
  if (words.length > 1 || /[^\0-~]/.test(words[0] ?? '')) return true;
  const { isRomance, isCyrillic } = grammar.description;
  return isRomance ? grammar.plainPlurals.pluralOf(words[0] ?? '') !== undefined : !isCyrillic;
}

/** The text with the author's capitals, unless the rule is about capitals or the name has its own. */
function inCaseOf(place: Place, term: string, text: string, grammar: Grammar): string {
  const written = writtenAt(place);
  if (/^\S+\p{Lu}/u.test(text.replace(/-.*/, '')) || !hasCapital(written[0]!)) return text;
  const isAboutCase = grammar.lowerCase(written) === grammar.lowerCase(text);
  const isShouted = !/\p{Ll}/u.test(written) && written.length > 1 && /\p{Ll}/u.test(term);
  if (isShouted) return grammar.upperCase(text);
  const isListedSo = isAboutCase || isAcronym(term) || (grammar.description.capitalisesNouns && hasCapital(term));
  return !isListedSo || opensSentence(place) || place.isTitle ? grammar.capitalize(text) : text;
}
