/** All that a glossary and its word lists object to, for a list to pick from. */
import type { Graph } from '../../glossary/graph';
import type { WordRule } from '../../glossary/word-rules';
import { wantedFor } from '../../match/swaps';
import { compareText, termKey } from '../../text/fold';
import type { Form } from '../../text/patterns/form';
import { setsCapitals } from './term-case';

export interface AvoidedTerm {
  term: string;
  advice: string;
}

/** By their letters. Terms that fold alike are replaced together, and so come once. */
export function avoidedTermsOf(graph: Graph): AvoidedTerm[] {
  const all: AvoidedTerm[] = [
    ...graph.terms.flatMap((term) =>
      term.kind === 'avoided' ? { term: term.text, advice: `→ ${wantedFor(term, graph.language)}` } : [],
    ),
    ...graph.wordLists.flatMap(({ rules }) => rules.flatMap(listedBy)),
    ...graph.terms.filter(setsCapitals).map(({ text }) => ({ term: text, advice: 'where it has other capitals' })),
  ];
  const byKey = new Map(all.toReversed().map((one) => [termKey(one.term), one]));
  return [...byKey].sort(([one], [other]) => compareText(one, other)).map(([, one]) => one);
}

function listedBy({ forms, judge }: WordRule): AvoidedTerm[] {
  return forms.flatMap((form) => {
    const term = wordsOf(form)?.trim();
    if (!term) return [];
    // What a group took is not known here, so such a rule's replacement is not shown.
    const hasGroups = form.some(({ kind }) => kind === 'group-start');
    const wanted = judge({ text: term, groups: [term] })?.wanted;
    if (wanted?.length === 0) return [];
    return { term, advice: wanted && !hasGroups ? `→ ${wanted.join(', ') || 'nothing'}` : 'in a word list' };
  });
}

/** Undefined if the form has a wide class, such as `.`. */
function wordsOf(form: Form): string | undefined {
  const characters = form.flatMap((step) =>
    step.kind === 'character' ? [step.accepts(' ') && !step.accepts('x') ? ' ' : step.members?.[0]] : [],
  );
  return characters.includes(undefined) ? undefined : characters.join('');
}
