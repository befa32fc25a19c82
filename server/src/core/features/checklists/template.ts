/** The rules that apply only to a checklist that was read from a pull request template. */
import { headingKey, lineKey } from '../../glossary/checklists';
import type { Checklist, ChecklistItem } from '../../glossary/concept';
import { isTemplateText, judgeAnswer, nameOf, type Question } from './answers';
import { isHeading, statementsOf, type Statement } from './statements';
import { NOT_MENTIONED, type Judgement } from './verdict';

/** A heading that was reworded is known by this share of its words, if it is long enough to tell. */
const KEPT_SHARE = 0.7;
const FEWEST_WORDS = 4;

/** The item whose heading a label repeats. An open pull request may have the wording of an earlier template. */
export function templateItemOf(
  { items, templateLines }: Checklist,
  label: string | undefined,
): ChecklistItem | undefined {
  const key = templateLines && label && headingKey(label);
  if (!key) return undefined;
  const same = items.find(({ id }) => id === key);
  if (same) return same;
  const reworded = items.find(({ id }) => isRewording(key, id));
  // A heading that the template itself has is an optional section, however much it resembles a required one.
  return reworded && !templateLines.some((line) => headingKey(line) === key) ? reworded : undefined;
}

function isRewording(key: string, id: string): boolean {
  const [written, asked] = [key.split('_'), id.split('_')];
  const kept = asked.filter((word) => written.includes(word));
  return asked.length >= FEWEST_WORDS && kept.length >= KEPT_SHARE * asked.length;
}

/** Writers often put their description above the template, or in its place. */
export function judgeOpening(question: Question): Judgement {
  const { analysis, checklist, item } = question;
  const statements = statementsOf(analysis);
  const isKept = (one: Statement): boolean =>
    templateItemOf(checklist, one.label) !== undefined || (isHeading(one) && isTemplateText(question, one));
  const end = statements.findIndex(isKept);
  const opening = judgeAnswer(question, end < 0 ? statements : statements.slice(0, end), nameOf(item), {
    start: 0,
    end: 0,
  });
  return opening.verdict === 'covered' ? opening : NOT_MENTIONED;
}

/** The choice that is left, if the writer picked from a template's list by deleting the others. */
export function chosenByDeleting({ analysis, item }: Question, answer: Statement[]): Statement | undefined {
  const choices = item.section?.choices ?? [];
  const blocks = answer.flatMap(({ block }) => (block ? lineKey(analysis.slice(block)) : []));
  const left = choices.filter((choice) => blocks.includes(choice));
  if (left.length === choices.length) return undefined;
  return answer.find(({ block }) => block && left.includes(lineKey(analysis.slice(block))));
}
