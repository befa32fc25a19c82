import { languageName } from '../../core/language/codes';
import { counted, listed } from '../../core/text/counted';
import type { Contents } from './contents';
import type { SurveyedSource } from './survey';

const GAINS = { concepts: 'concept', rules: 'rule', checklists: 'checklist' } as const;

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

/** Why it is not adopted unless a person asks for it. */
export function reservationOf({ state, doubt }: SurveyedSource): string | undefined {
  return state === 'declined' ? 'it was offered before, and the config does not list it' : doubt;
}

function placesOf(scope: string[]): string {
  const places = scope.filter((glob) => !glob.startsWith('!')).map((glob) => glob.replace(/\/\*\*$/, '/'));
  const where = places.includes('**') ? 'everything' : places.join(' and ');
  return places.length < scope.length ? `${where} but the translations` : where;
}
