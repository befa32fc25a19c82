import { languageName } from '../../core/language/codes';
import { counted, listed } from '../../core/text/counted';
import type { Contents } from './contents';
import type { LearnedTerm } from './never-linked';
import type { SurveyedSource } from './survey';

const GAINS = { concepts: 'concept', rules: 'rule', checklists: 'checklist' } as const;

const REASONS = {
  'seldom-linked': 'many pages mention them and your authors seldom link them',
  'on-most-pages': 'most pages mention them',
} as const satisfies Record<LearnedTerm['reason'], string>;

const MOST_NAMED = 5;

/** "12 concepts and 300 rules". */
export function gainOf(sources: readonly Pick<Contents, keyof typeof GAINS>[]): string {
  const gains = Object.entries(GAINS).flatMap(([key, noun]) => {
    const count = sources.reduce((sum, source) => sum + source[key as keyof typeof GAINS], 0);
    return count > 0 ? counted(count, noun) : [];
  });
  return gains.length > 0 ? listed(gains) : counted(0, 'concept');
}

/** "90 concepts from a page for each term, in French, for content/fr". */
export function summaryOf(source: SurveyedSource): string {
  const { language, scope, link } = source.setting;
  return [
    `${gainOf([source])} from ${source.format}`,
    ...(language ? [`in ${languageName(language)}`] : []),
    ...(scope?.length ? [`for ${placesOf(scope)}`] : []),
    ...(link ? [`linked as ${link}`] : []),
  ].join(', ');
}

/** "9 terms not to suggest for linking, as most pages mention them: Pod, …". */
export function lessonOf(terms: LearnedTerm[]): string {
  const reasons = [...new Set(terms.map(({ reason }) => REASONS[reason]))].join(', or ');
  const names = [...new Set(terms.map(({ name }) => name))].slice(0, MOST_NAMED);
  const more = terms.filter(({ name }) => !names.includes(name)).length;
  if (more > 0) names.push(`${more} more`);
  const why = terms.length > 1 ? reasons : reasons.replaceAll('them', 'it');
  return `${neverLinkedGainOf(terms)}, as ${why}: ${listed(names)}`;
}

export function neverLinkedGainOf(terms: LearnedTerm[]): string {
  return `${counted(terms.length, 'term')} not to suggest for linking`;
}

/** Why it is not adopted unless a person asks for it. */
export function reservationOf({ state, doubt }: SurveyedSource): string | undefined {
  return state === 'declined' ? 'it was offered before, and the config does not list it' : doubt;
}

function placesOf(scope: string[]): string {
  const places = scope.filter((glob) => !glob.startsWith('!')).map((glob) => glob.replace(/\/\*\*$/, '/'));
  const where = places.includes('**') ? 'everything' : places.join(' and ');
  return places.length < scope.length ? `${where} except the translations` : where;
}
