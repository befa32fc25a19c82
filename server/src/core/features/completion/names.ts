import type { OpenLink } from '../../documents/formats/format';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import type { NamedTarget } from '../../targets/target-kind';
import { termKey } from '../../text/fold';
import type { Completion } from './item';

/** The writer has asked for the list, so it may be longer than in prose. */
const MOST_NAMES = 200;
/** The rank of a name that is found only by another term of its concept. */
const BY_OTHER_TERM = 2;

/** In a link whose target is a name. Those that start with what was typed come first, then those with a word that does. */
export function completeName(analysis: Analysis, offset: number, link: OpenLink, names: NamedTarget[]): Completion[] {
  const { text, graph } = analysis;
  const { typed, label, closer } = link;
  const key = termKey(typed.trim());
  const meant = resolveConcepts(graph, key === '' ? (label ?? '') : typed);
  const rankOf = ({ target, concept }: NamedTarget): number => {
    const name = termKey(target);
    if (key === '') return meant.includes(concept) ? 0 : 1;
    if (name.startsWith(key)) return 0;
    const hasWord = (term: string): boolean => ` ${termKey(term).replace(/[("]/g, '')}`.includes(` ${key}`);
    if (hasWord(target)) return 1;
    return meant.includes(concept) || [concept.name, ...concept.trueSynonyms].some(hasWord) ? BY_OTHER_TERM : -1;
  };
  // An editor may have closed the link already, wholly or with its last mark.
  const closed = [closer, closer.slice(-1), ''].find((marks) => text.startsWith(marks, offset))!;
  const ranked = names.map((name) => ({ ...name, rank: rankOf(name) })).filter(({ rank }) => rank >= 0);
  const offered = new Set(ranked.flatMap(({ rank, concept }) => (rank < BY_OTHER_TERM ? concept : [])));
  return ranked
    .filter(({ rank, concept }) => rank < BY_OTHER_TERM || !offered.has(concept))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_NAMES)
    .map(({ target, concept }) => ({
      start: offset - typed.length,
      end: offset,
      kind: 'link',
      label: target,
      text: target + closer.slice(0, closer.length - closed.length),
      concept,
    }));
}
