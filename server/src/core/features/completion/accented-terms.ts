/** People leave out accents as they type: "even" starts "événement", and "groe" starts "Größe". */
import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { termKey } from '../../text/fold';
import { groupedBy } from '../../text/groups';
import { isAscii, plainLetters, plainSpellingsOf } from '../../text/plain-letters';

/** Terms are indexed by their first three letters, since completion starts at three. */
const HEAD = 3;

const indexes = new WeakMap<Graph, Map<string, { plain: string; term: Term }[]>>();

export function accentedTermsFrom(graph: Graph, typed: string): Term[] {
  const keyOf = (text: string): string => termKey(graph.language.lowerCase(text.normalize()));
  let index = indexes.get(graph);
  if (!index) {
    const spellings = graph.terms
      .filter(({ kind, text }) => kind !== 'avoided' && !isAscii(text))
      .flatMap((term) => plainSpellingsOf(keyOf(term.text)).map((plain) => ({ plain, term })));
    indexes.set(graph, (index = groupedBy(spellings, ({ plain }) => plain.slice(0, HEAD))));
  }
  const start = plainLetters(keyOf(typed));
  return (index.get(start.slice(0, HEAD)) ?? []).flatMap(({ plain, term }) => (plain.startsWith(start) ? term : []));
}
