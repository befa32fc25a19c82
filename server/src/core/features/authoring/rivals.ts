/** Which of a glossary's terms a new one would compete with. */
import { newConcept, type Concept, type Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { termsOf } from '../../glossary/terms';
import type { Language } from '../../language/language';
import { matcherOf } from '../../match/graph-matcher';
import { TermMatcher } from '../../match/term-matcher';
import { isAcronym, termKey } from '../../text/fold';
import { groupedBy } from '../../text/groups';
import { initialsOf } from '../discovery/acronyms';

/** Two initials fit too many names to mean anything. */
const FEWEST_INITIALS = 3;

const byInitial = new WeakMap<Graph, Map<string, Term[]>>();

/**
 * The terms that a reader would take for the same word, the closest first: those that the text is a form of, those that
 * are a form of it, and those that differ from it only in case, hyphens and spaces.
 */
export function rivalsOf(text: string, graph: Graph): Term[] {
  const { language } = graph;
  const key = termKey(text);
  const own = new TermMatcher(termsOf(newConcept('', text, [])), [], language);
  const isAlike = (term: Term): boolean =>
    joined(term.key) === joined(key) ||
    own.whole(term.text) !== undefined ||
    differsInJoints(term.key, key, language) ||
    differsInJoints(key, term.key, language);
  const met = matcherOf(graph).whole(text)?.terms ?? [];
  return [...new Set([...met, ...termsStartingLike(key, graph).filter(isAlike)])];
}

/**
 * Whether a file name means something else than the concept. It counts as a term, so the concept `$state` in `state.md`
 * would match every "state".
 */
export function isOtherWord(stem: string, name: string, graph: Graph): boolean {
  const key = termKey(stem);
  return key !== termKey(name) && (graph.language.isDictionaryWord(key) || rivalsOf(stem, graph).length > 0);
}

/**
 * The concept whose name is the text's acronym or long form, as with "SSR" and Server-Side Rendering. That may be
 * chance, so it gives advice and no refusal.
 */
export function namesakeByInitials(text: string, graph: Graph): Concept | undefined {
  const abbreviates = (short: string, long: string): boolean =>
    short.length >= FEWEST_INITIALS &&
    isAcronym(short) &&
    initialsOf(termKey(long).split(' '), graph.language).includes(short.toLowerCase());
  return termsStartingLike(termKey(text), graph).find(
    (term) => term.kind === 'name' && (abbreviates(text, term.text) || abbreviates(term.text, text)),
  )?.concept;
}

/** Whether one is a plural of the other with different spaces, as with "frontends" and "front end". */
function differsInJoints(plural: string, singular: string, language: Language): boolean {
  const [one, other] = [joined(plural), joined(singular)];
  const isRespaced = plural.split(' ').length !== singular.split(' ').length;
  return (
    isRespaced &&
    one.startsWith(other.slice(0, -2)) &&
    language.pluralsOf(singular).some((form) => joined(form) === one)
  );
}

function joined(key: string): string {
  return key.replaceAll(' ', '');
}

/** The terms with the same first letter, accents aside. No inflection changes that letter. */
function termsStartingLike(key: string, graph: Graph): Term[] {
  const initialOf = (text: string): string => text.slice(0, 1).normalize('NFD').slice(0, 1);
  let index = byInitial.get(graph);
  if (!index) byInitial.set(graph, (index = groupedBy(graph.terms, (term) => initialOf(term.key))));
  return index.get(initialOf(key)) ?? [];
}
