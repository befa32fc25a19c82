/** Lists every term that a glossary and its word lists object to, for a user to pick from. */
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

/** The terms in alphabetical order. Terms with the same key are replaced together, and so are listed once. */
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
    // A replacement that uses groups depends on the matched text, so it is not shown.
    const hasGroups = form.some(({ kind }) => kind === 'group-start');
    const wanted = judge({ text: term, groups: [term] })?.wanted;
    if (wanted?.length === 0) return [];
    return { term, advice: wanted && !hasGroups ? `→ ${wanted.join(', ') || 'nothing'}` : 'in a word list' };
  });
}

/** A sample of the words that a form matches. Undefined if the form has a wide class, such as `.`. */
function wordsOf(form: Form): string | undefined {
  const characters = form.flatMap((step) =>
    step.kind === 'character' ? [step.accepts(' ') && !step.accepts('x') ? ' ' : step.members?.[0]] : [],
  );
  return characters.includes(undefined) ? undefined : characters.join('');
}
