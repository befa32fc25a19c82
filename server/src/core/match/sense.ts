/**
 * A link claims that these very words mean the concept, so it needs more than a clear mention. A use in a compound gets
 * no link, but is still counted, renamed and checked for capitals. Only the few mentions that are about to be linked
 * are judged.
 */
import type { Term } from '../glossary/concept';
import type { Language, Place } from '../language/language';
import { hasCapital, isAcronym } from '../text/fold';
import type { Analysis } from './analysis';
import { keepsItsCompany } from './company';
import { matcherOf } from './graph-matcher';
import type { Mention } from './mentions';
import { shownPlaceOf } from './shown-place';

const LAST_WORD = /(\p{L}+)\s+$/u;
const LONGEST_WORD = 40;

/** Whether a clear mention means its concept by itself. "Trace" in "stack trace" does not. */
export function hasOwnSense(mention: Mention, analysis: Analysis): boolean {
  if (!mention.block || mention.limit) return false;
  const { language } = analysis;
  const term = mention.terms[0]!;
  const written = analysis.slice(mention);
  // A bare number, such as -1, could be any quantity.
  if (/^[-+−]?[\d.,]+$/.test(written)) return false;
  if (isToldApartByBracketsAlone(mention)) return false;
  // A term of several words is unlikely to occur by accident.
  if (/[\s-]/.test(written)) return true;
  const place = shownPlaceOf(mention, mention.block, analysis);
  if (isHyphenated(place)) return false;
  const isName = isWrittenAsName(term, written, place, language);
  const { before, after } = language.usage.compoundAround(place);
  if (after && !(isName && staysItselfBefore(after, term, language))) return false;
  if (before && !staysItselfAfter(before, term, isName)) return false;
  if (isName) return true;
  if (followsOpeningTerm(place, analysis) || language.usage.mayBeOtherWord(place)) return false;
  return !language.usage.hasOtherSenses(term.key) || keepsItsCompany(mention, place, analysis);
}

/** "Stream" may be "stream (readable)" or "stream (writable)", and only the author knows which. */
function isToldApartByBracketsAlone({ terms }: Mention): boolean {
  return terms.length > 1 && terms.every(({ text, concept }) => concept.name.startsWith(`${text} (`));
}

/**
 * Whether a hyphen joins the word to another, even across markup or with the other half later: "**trace**-based",
 * "trace- or span-based".
 */
function isHyphenated({ text, start, end }: Place): boolean {
  return /[^\s-][-‐‑]$/.test(text.substring(start - 2, start)) || /^[-‐‑](?!-)/.test(text.slice(end, end + 2));
}

/**
 * Whether the word follows a term that opens the sentence, and so is in a compound. Grammar cannot tell "Span events"
 * from "List events", but the glossary knows that a span is a thing.
 */
function followsOpeningTerm(place: Place, { graph, language }: Analysis): boolean {
  const [spaced, word] = LAST_WORD.exec(place.text.substring(place.start - LONGEST_WORD, place.start)) ?? [];
  if (!spaced || !word) return false;
  const start = place.start - spaced.length;
  const key = language.lowerCase(word);
  return (
    language.singularOf(key) === key &&
    matcherOf(graph).whole(word) !== undefined &&
    language.usage.opensSentence({ ...place, start, end: start + word.length })
  );
}

function isWrittenAsName(term: Term, written: string, place: Place, language: Language): boolean {
  // `setup.py`, `i18n`, `C++`.
  if (/[^\p{L}\p{M}]/u.test(term.text)) return true;
  if (!hasCapital(term.text) || !hasCapital(written)) return false;
  return hasCapital(written.slice(1)) || !language.isDictionaryWord(term.key) || !language.usage.opensSentence(place);
}

/**
 * Whether a name keeps its meaning before a noun. A name does before any ordinary noun, as in "a Kubernetes cluster".
 * An acronym does in "a REST call", but not in "API gateway".
 */
function staysItselfBefore(noun: string, term: Term, language: Language): boolean {
  return !hasCapital(noun) && (!isAcronym(term.text) || language.discovery.isGeneric(language.singularOf(noun)));
}

/**
 * Whether a term keeps its meaning after a modifier. After a name it does if its definition uses that name:
 * "OpenTelemetry Collector", but not "Kubernetes API".
 */
function staysItselfAfter(modifier: string, term: Term, isName: boolean): boolean {
  if (!hasCapital(modifier)) return isName && !isAcronym(term.text);
  return term.concept.description.split(/[^\p{sc=Latin}\p{sc=Cyrillic}\d]+/u).includes(modifier);
}
