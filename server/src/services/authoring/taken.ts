/** The one rule for a term that is taken, and its wording. */
import { rivalsOf } from '../../core/features/authoring/rivals';
import type { Concept, Term } from '../../core/glossary/concept';
import { isListed } from '../../core/glossary/terms';
import { readTitle } from '../../core/glossary/title';
import { matcherOf } from '../../core/match/graph-matcher';
import { wantedFor } from '../../core/match/swaps';
import type { View } from '../../project/view';
import { placeOfConcept, Refusal } from './refusal';

/**
 * Why a term cannot be given to `owner`, or to a new concept, at this place. `owner`'s own terms are not in the way.
 */
export function whyTaken(view: View, term: string, owner?: Concept): Refusal | undefined {
  const { graph } = view;
  // A concept may avoid one spelling of a word and use another, so the matcher judges its own terms.
  const isInTheWay = (rival: Term): boolean =>
    rival.concept.id !== owner?.id ||
    (rival.kind === 'avoided' && !!matcherOf(graph).whole(term)?.terms.includes(rival));
  const rival = rivalsOf(term, graph).find(isInTheWay);
  if (!rival) return whyListed(view, term);
  return new Refusal(wordsFor(term, rival, view), placeOfConcept(rival.concept), rival.concept.id !== owner?.id);
}

/** A title such as "Value Added Tax (VAT)" takes each of its terms. */
export function termsOfTitle(title: string): string[] {
  const { name, aliases } = readTitle(title);
  return [name, ...aliases];
}

export function wordsFor(term: string, rival: Term, view: View): string {
  const { concept, kind, text } = rival;
  const [source] = concept.sources;
  const where = source ? `, in ${view.nameOf(source.path)}` : '';
  const isSame = text.toLowerCase() === term.toLowerCase();
  if (kind === 'name')
    return `The glossary has “${concept.name}” already${where}.${isSame ? '' : ` “${term}” is a form of it.`}`;
  const subject = isSame ? `“${term}”` : `“${term}” is a form of “${text}”, which`;
  if (kind === 'avoided')
    return `${subject} is already avoided in favour of ${wantedFor(rival, view.graph.language)}${where}.`;
  const role = !isListed(rival) ? 'the file name' : kind === 'topic' ? 'in the topic list' : 'a synonym';
  return `${subject} is already ${role} of ${concept.name}${where}.`;
}

/** Refuses a term that a word list avoids, since every use of it would get a warning. */
export function whyListed(view: View, term: string): Refusal | undefined {
  if (view.graph.wordLists.length === 0) return undefined;
  const hit = view.analyse({ text: term }).listedWords.find(({ start, end }) => end - start === term.length);
  if (!hit) return undefined;
  const { list, rule, message } = hit;
  const place = { label: list.name, path: rule.path, line: rule.line };
  return new Refusal(
    `“${term}” is already avoided by ${list.name}, in ${view.nameOf(rule.path)}: ${message}`,
    place,
    true,
  );
}
