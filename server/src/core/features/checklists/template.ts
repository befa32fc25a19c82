/** What holds only for a checklist that was read from a pull request template. */
import { headingKey, lineKey } from '../../glossary/checklists';
import type { Checklist, ChecklistItem } from '../../glossary/concept';
import { isTemplateText, judgeAnswer, nameOf, type Question } from './answers';
import { isHeading, statementsOf, type Statement } from './statements';
import { NOT_MENTIONED, type Judgement } from './verdict';

/** The item whose heading a label repeats. */
export function templateItemOf(
  { items, templateLines }: Checklist,
  label: string | undefined,
): ChecklistItem | undefined {
  const key = templateLines && label && headingKey(label);
  return key ? items.find(({ id }) => id === key) : undefined;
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

/** What is left of a template's list of choices, if the writer deleted the others. */
export function chosenByDeleting({ analysis, item }: Question, answer: Statement[]): Statement | undefined {
  const choices = item.section?.choices ?? [];
  const blocks = answer.flatMap(({ block }) => (block ? lineKey(analysis.slice(block)) : []));
  const left = choices.filter((choice) => blocks.includes(choice));
  if (left.length === choices.length) return undefined;
  return answer.find(({ block }) => block && left.includes(lineKey(analysis.slice(block))));
}
