/** Of all the places that have a term, those that tell a reader most about it. */
import type { Language } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { pathFrom } from '../../text/paths';
import { SpreadSample } from '../../text/spread-sample';
import { isDated, isSideFile, isTest } from './sources';

/** The kinds of place, best first. */
const STANDINGS = ['page', 'post', 'comment', 'translation', 'name', 'aside'] as const;

type Standing = (typeof STANDINGS)[number];

/** Cached, since every term in a document asks for it. */
const standings = new WeakMap<Analysis, Standing>();

export class BestPlaces<Place> {
  readonly #samples: Map<Standing, SpreadSample<Place>>;
  /** The first use in the page that has the most. */
  #lead: { place: Place; uses: number } | undefined;

  /** `language` is the term's own. */
  constructor(
    private readonly language: Language,
    private readonly most: number,
  ) {
    this.#samples = new Map(STANDINGS.map((standing) => [standing, new SpreadSample<Place>(most)]));
  }

  /** Takes all of one document's uses of one kind. A place is made only if it is kept. */
  add<Use>(analysis: Analysis, kind: 'prose' | 'name', uses: Use[], placeOf: (use: Use) => Place): void {
    if (this.most === 0 || uses.length === 0) return;
    const standing = this.#standingOf(analysis, kind);
    const leads = standing === 'page' && uses.length > (this.#lead?.uses ?? 0);
    const first = leads ? placeOf(uses[0]!) : undefined;
    if (first) this.#lead = { place: first, uses: uses.length };
    const sample = this.#samples.get(standing)!;
    for (const [at, use] of uses.entries()) sample.offer(analysis.path, () => (at === 0 && first) || placeOf(use));
  }

  /** The best first. */
  get places(): Place[] {
    const others = [...this.#samples.values()].flatMap(({ items }) => items);
    return [...new Set([...(this.#lead ? [this.#lead.place] : []), ...others])].slice(0, this.most);
  }

  #standingOf(analysis: Analysis, kind: 'prose' | 'name'): Standing {
    if (!standings.has(analysis)) standings.set(analysis, standingOfFile(analysis));
    const ofFile = standings.get(analysis)!;
    if (ofFile === 'aside') return ofFile;
    return kind === 'name' ? 'name' : analysis.language === this.language ? ofFile : 'translation';
  }
}

function standingOfFile(analysis: Analysis): Standing {
  const path = pathFrom(analysis.context.root, analysis.path!);
  if (isSideFile(analysis) || isTest(path, analysis.format)) return 'aside';
  return analysis.isCode ? 'comment' : isDated(path) ? 'post' : 'page';
}
