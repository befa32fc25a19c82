import { isSameTerm } from '../documents/formats/rst/roles';
import type { Concept } from '../glossary/concept';
import { editDistance } from '../text/distance';
import { termKey } from '../text/fold';
import { extensionOf } from '../text/paths';
import { builds, isShown } from './sphinx/site';
import { termsAround, termsOfAllSites, type SiteTerm, type SiteTerms } from './sphinx/terms';
import type { LinkOrigin, NamedTarget, TargetKind } from './target-kind';

const MOST_NEAREST = 3;

/** Sphinx's `:term:` and MyST's `{term}`, which name a term of a `glossary` directive. */
export const TERM: TargetKind = {
  conceptsAt(target, origin) {
    // A page outside the project may be included in one of its pages, or refer to it through intersphinx.
    const around = termsAround(origin);
    const term = (around ? [around] : termsOfAllSites(origin))
      .map((terms) => terms.named(target) ?? terms.named(unescaped(target)))
      .find(Boolean);
    return term ? [term.concept] : [];
  },
  targetOf,
  missingAt(target, origin) {
    const terms = termsAround(origin);
    const namesOtherProject = terms?.site.hasIntersphinx && /^[\w.-]+:\S/.test(target);
    if (!terms || namesOtherProject || terms.isDeclared(target) || terms.isDeclared(unescaped(target)))
      return undefined;
    return unescaped(target).replace(/\s+/g, ' ');
  },
  mayLeadElsewhere(missing, origin) {
    const terms = termsAround(origin)!;
    return terms.site.hasIntersphinx && nearest(missing, terms, origin).length === 0;
  },
  nearestTo: (missing, origin) => nearest(missing, termsAround(origin)!, origin).map(asTarget),
  allTargets(origin) {
    const around = termsAround(origin);
    return (around ? [around] : termsOfAllSites(origin)).flatMap(({ all }) => all.filter(canBeWritten).map(asTarget));
  },
  labelled: (label, target) => (isSameTerm(label, target) ? label : `${label} <${target}>`),
  movedTarget: (target) => target,
};

/** `:any:` may name a term, or much else. */
export const ANY: TargetKind = { conceptsAt: TERM.conceptsAt, targetOf: () => undefined, movedTarget: () => undefined };

/** Text in single backticks, which is whatever `default_role` makes it. */
export const DEFAULT_ROLE: TargetKind = {
  ...TERM,
  conceptsAt: (target, origin) => defaultKindIn(origin)?.conceptsAt(target, origin) ?? [],
  missingAt: (target, origin) => defaultKindIn(origin)?.missingAt?.(target, origin),
};

function defaultKindIn(origin: LinkOrigin): TargetKind | undefined {
  if (!termsOfAllSites(origin).some(({ site }) => site.defaultRole)) return undefined;
  const role = termsAround(origin)?.site.defaultRole?.replace(/^std:/, '');
  return role === 'term' ? TERM : role === 'any' ? ANY : undefined;
}

/** In reStructuredText, an escaped space stands for nothing at all. */
function unescaped(target: string): string {
  return target.replace(/\\(?:\s|(.))/g, '$1');
}

/** The concept's term that the label spells, so that the short form of the role can be used. Else its first term. */
function targetOf(concept: Concept, origin: LinkOrigin, label = ''): string | undefined {
  const terms = concept.sources.some(({ sphinxTerms }) => sphinxTerms) ? termsAround(origin) : undefined;
  const { path = '', context } = origin;
  if (!terms || !builds(terms.site, path, context) || isShown(terms.site, path, context)) return undefined;
  // Other readers of Markdown have no roles.
  if (extensionOf(path) === '.md' && !terms.site.hasMyst) return undefined;
  const own = terms.of(concept).filter((term) => canBeWritten(term) && terms.named(term.text)?.concept === concept);
  // Two entries may differ in case alone, and are one concept here.
  const same = own.filter(({ text }) => isSameTerm(label, text));
  const key = termKey(label);
  return (same[0] ?? own.findLast(({ text }) => key.startsWith(termKey(text))) ?? own[0])?.text;
}

function canBeWritten({ text }: SiteTerm): boolean {
  return !/^!|[`<>\\]/.test(text);
}

/** The terms that differ from it only by a typo, a hyphen or a plural. */
function nearest(missing: string, { all }: SiteTerms, { graph }: LinkOrigin): SiteTerm[] {
  const key = termKey(missing);
  const limit = key.length > 8 ? 2 : key.length > 3 ? 1 : 0;
  const distanceTo = ({ text }: SiteTerm): number =>
    Math.min(...[text, ...graph.language.pluralsOf(text)].map((form) => editDistance(key, termKey(form), limit)));
  return all
    .filter(canBeWritten)
    .map((term) => ({ term, distance: distanceTo(term) }))
    .filter(({ distance }) => distance <= limit)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_NEAREST)
    .map(({ term }) => term);
}

function asTarget({ text, concept }: SiteTerm): NamedTarget {
  return { target: text, concept };
}
