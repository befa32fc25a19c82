/**
 * How these languages follow a rule to write one term for another. Another word may have another gender, and take other
 * endings and articles, so only another spelling of the same word is ever sure.
 */
import { hasCapital, isAcronym } from '../../text/fold';
import { withoutAccents } from '../../text/latin-spellings';
import type { ListCapitals, Place, Swap } from '../language';
import { isOtherWord, lacksNounsCapital } from './doubt';
import { isCapitalised, writtenAt, type Grammar } from './grammar';
import { isSureRespelling, respelt } from './respelling';
import { opensSentence } from './sentence';

const WORDS = /[\p{L}\p{M}\d]+/gu;

export function stemmedSwap(grammar: Grammar, term: string, name: string, capitals?: ListCapitals): Swap {
  const isRespelling = withoutAccents(grammar.skeletonOf(term)) === withoutAccents(grammar.skeletonOf(name));

  const wordsFor = (place: Place): { text: string; keepsEnding: boolean } => {
    const written = writtenAt(place);
    const inSentence = nameInSentence(grammar, { term, name, written, isRespelling }, capitals);
    const kept = isRespelling ? respelt(written, term, inSentence, grammar) : undefined;
    const text = kept ?? inNumberOf(written, term, inSentence, grammar);
    return { text: inCaseOf(place, term, text, grammar), keepsEnding: kept !== undefined };
  };

  return {
    forms: [],
    isEverSure: isRespelling,
    isRespelling,
    isMeantAt(place) {
      const written = writtenAt(place);
      if (isOtherWord(place, term, grammar)) return false;
      if (isRespelling) return wordsFor(place).text !== written;
      // In lower case, only what ends as a verb does is doubtful: comments in code are often written without capitals.
      return !(lacksNounsCapital(place, term, grammar) && mayBeVerb(written, term, grammar));
    },
    takesAffix: (affix) => /[^a-z]/.test(affix) || (grammar.description.affixes?.split(/\s+/).includes(affix) ?? false),
    replacementAt(place) {
      const { start, end } = place;
      const written = writtenAt(place);
      const { text, keepsEnding } = wordsFor(place);
      if (text === written) return undefined;
      const sure = keepsEnding && isSureRespelling(place, text, name, grammar);
      const standsAlone = place.text.trim().length === end - start && grammar.fold(written) === grammar.fold(term);
      return { words: { start, end, text }, agreements: [], sure, needsPerson: !sure && !standsAlone };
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

/** A heading or a cell gives any word a capital, which it loses in a sentence unless it is a name or a German noun. */
function nameInSentence(grammar: Grammar, rule: Rule, capitals: ListCapitals | undefined): string {
  const { term, name, written, isRespelling } = rule;
  const isAboutCase = grammar.lowerCase(term) === grammar.lowerCase(name);
  if (isAboutCase || capitals?.areKeptInProse || grammar.description.capitalisesNouns) return name;
  const words = name.match(WORDS) ?? [];
  const isPlain = (word: string): boolean => isCapitalised(word) || !hasCapital(word.slice(1));
  const mayBeProper = !isRespelling && (/\d/.test(term) || !looksNative(words, grammar));
  if (hasCapital(written) || mayBeProper) return name;
  const hasLaterCapital = words.slice(1).some(isCapitalised);
  if (hasLaterCapital && capitals?.habit !== 'each-word' && !isRespelling) return name;
  return name.replace(WORDS, (word) => (isPlain(word) ? grammar.lowerCase(word) : word));
}

/** "Kubernetes" and "Python" are no words of Spanish or Russian. Where the endings cannot tell, any word may be one. */
function looksNative(words: string[], grammar: Grammar): boolean {
  if (words.length > 1 || /[^\0-~]/.test(words[0] ?? '')) return true;
  const { inflectsOnlyForNumber, isCyrillic } = grammar.description;
  return inflectsOnlyForNumber ? grammar.nouns.pluralOf(words[0] ?? '') !== undefined : !isCyrillic;
}

/** The name's plural for the term's, where the language has a rule for it. Any other ending is left to a person. */
function inNumberOf(written: string, term: string, name: string, grammar: Grammar): string {
  const headOf = (words: string): string => grammar.fold(words.match(WORDS)?.[0] ?? '');
  const isPlural =
    grammar.nouns.singularsOf(headOf(written)).includes(headOf(term)) && headOf(written) !== headOf(term);
  if (!grammar.description.inflectsOnlyForNumber || !isPlural) return name;
  // In "bon de commande" only the first word changes. An adjective would have to agree.
  const [head = '', next] = name.split(' ');
  const isSimple = /^\p{L}\p{Ll}+$/u.test(head) && (next === undefined || grammar.functionWords.has(headOf(next)));
  const plural = isSimple ? grammar.nouns.pluralOf(head) : undefined;
  return plural ? plural + name.slice(head.length) : name;
}

/** The author's capitals stay, unless they are what the rule is about or the name has its own. */
function inCaseOf(place: Place, term: string, text: string, grammar: Grammar): string {
  const written = writtenAt(place);
  if (/^\S+\p{Lu}/u.test(text.replace(/-.*/, '')) || !hasCapital(written[0]!)) return text;
  const isAboutCase = grammar.lowerCase(written) === grammar.lowerCase(text);
  const isShouted = !/\p{Ll}/u.test(written) && written.length > 1 && /\p{Ll}/u.test(term);
  if (isShouted) return grammar.upperCase(text);
  const isListedSo = isAboutCase || isAcronym(term) || (grammar.description.capitalisesNouns && hasCapital(term));
  return !isListedSo || opensSentence(place) || place.isTitle ? grammar.capitalize(text) : text;
}
