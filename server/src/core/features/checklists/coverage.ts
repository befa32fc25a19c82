/** What a text addresses. Structure comes first: a box, a heading, a label or a row. Only running prose is left to wording. */
import { headingKey, lineKey } from '../../glossary/checklists';
import type { Checklist, ChecklistItem } from '../../glossary/concept';
import { isQuestion } from '../../language/checklist-structure';
import type { Analysis } from '../../match/analysis';
import { groupedBy } from '../../text/groups';
import { shifted, type Span } from '../../text/span';
import { isTemplateText, judgeAnswer, nameOf, type Question } from './answers';
import { itemsIn } from './item-terms';
import { answerTo, labelsAbove } from './sections';
import { isHeading, statementsOf, type Statement } from './statements';
import { better, judged, NOT_MENTIONED, type Judgement } from './verdict';

export interface Coverage extends Judgement {
  item: ChecklistItem;
  hasSection: boolean;
}

/** A statement that names an item. `term` counts from the statement's start. */
interface Naming {
  statement: Statement;
  index: number;
  term: Span;
  /** The heading or label that it stands under. */
  above?: Statement;
}

export function checklistCoverage(analysis: Analysis, checklist: Checklist): Coverage[] {
  const statements = statementsOf(analysis);
  const labels = labelsAbove(statements);
  const namings = statements.flatMap((statement, index) => {
    const own = templateItemOf(checklist, statement.label);
    const terms = own
      ? [{ id: own.id, start: 0, end: statement.label!.length }]
      : itemsIn(statement.text, checklist, analysis.language);
    return terms.map((term) => ({ statement, index, term, above: labels[index], isTemplateHeading: own !== undefined }));
  });
  const byItem = groupedBy(namings, ({ term }) => term.id);
  return checklist.items.map((item) => {
    const question = { analysis, checklist, item };
    const all = byItem.get(item.id) ?? [];
    // A template's headings are everyday words, so where one was kept, a mention elsewhere does not fill its section.
    const kept = all.filter(({ isTemplateHeading }) => isTemplateHeading);
    let result = NOT_MENTIONED;
    for (const naming of kept.length > 0 ? kept : all) {
      if (result.verdict !== 'covered') result = better(result, judgeNaming(question, naming));
    }
    if (item.section?.isOpening) result = better(result, judgeOpening(question));
    const hasSection = kept.length > 0 || all.some(({ statement }) => (statement.block?.level ?? 0) > 1);
    return { ...result, item, hasSection };
  });
}

function templateItemOf({ items, templateLines }: Checklist, label: string | undefined): ChecklistItem | undefined {
  const key = templateLines && label && headingKey(label);
  return key ? items.find(({ id }) => id === key) : undefined;
}

function judgeNaming(question: Question, naming: Naming): Judgement {
  const { analysis, checklist, item } = question;
  const { statement, index, term } = naming;
  const wording = analysis.language.checklists;
  const place = shifted(term, statement.start);
  const ticked = statement.block?.ticked;
  if (ticked || (ticked === false && wording.waives(statement.text))) return judged('covered', statement);
  if (ticked === false) return judged('not ticked', place);
  if (isStruckOut(analysis, statement, place)) return judged('denied', place);

  const namesItem = (label: string): boolean =>
    templateItemOf(checklist, label) !== undefined ||
    itemsIn(label, checklist, analysis.language).some(({ id, start }) => id !== item.id && start === 0);
  const answer = isTitle(question, statement) ? undefined : answerTo(analysis, index, term, namesItem);
  if (!answer) return judgeProse(question, naming);
  const label = statement.label ?? statement.text;
  // A heading may say it all: "No tests yet".
  if (!isQuestion(label) && !item.section && wording.denies(label, term, nameOf(item)) && label === statement.text)
    return judged('denied', place);
  const choice = chosenByDeleting(question, answer);
  return choice ? judged('covered', choice) : judgeAnswer(question, answer, label, place);
}

function judgeProse(question: Question, { statement, term, above }: Naming): Judgement {
  const wording = question.analysis.language.checklists;
  const place = shifted(term, statement.start);
  // A list under "TODO" or "Still to do" names what is missing.
  const isOwed = above && !isQuestion(above.text) && wording.kindOfAnswer(above.text) !== 'answer';
  if (isTemplateText(question, statement) || isQuestion(statement.text)) return NOT_MENTIONED;
  if (isOwed || wording.denies(statement.text, term, nameOf(question.item))) return judged('denied', place);
  return wording.kindOfAnswer(statement.text) === 'blank' ? NOT_MENTIONED : judged('covered', statement);
}

/** Writers often put their description above the template, or in its place. */
function judgeOpening(question: Question): Judgement {
  const { analysis, checklist, item } = question;
  const statements = statementsOf(analysis);
  const isKept = (one: Statement): boolean =>
    templateItemOf(checklist, one.label) !== undefined || (isHeading(one) && isTemplateText(question, one));
  const end = statements.findIndex(isKept);
  const opening = judgeAnswer(question, end < 0 ? statements : statements.slice(0, end), nameOf(item), NOWHERE);
  return opening.verdict === 'covered' ? opening : NOT_MENTIONED;
}

const NOWHERE: Span = { start: 0, end: 0 };

/** What is left of a template's list of choices, if the writer deleted the others. */
function chosenByDeleting({ analysis, item }: Question, answer: Statement[]): Statement | undefined {
  const choices = item.section?.choices ?? [];
  const blocks = answer.flatMap(({ block }) => (block ? lineKey(analysis.slice(block)) : []));
  const left = choices.filter((choice) => blocks.includes(choice));
  if (left.length === choices.length) return undefined;
  return answer.find(({ block }) => block && left.includes(lineKey(analysis.slice(block))));
}

/** "# Add tests for retries" is a sentence, and not the heading of an answer. */
function isTitle({ item }: Question, { block, text }: Statement): boolean {
  return block?.level === 1 && !item.section && !isQuestion(text) && text.split(/\s+/).length > 2;
}

function isStruckOut({ text }: Analysis, statement: Statement, term: Span): boolean {
  return text.slice(Math.max(0, statement.start - 2), term.start).split('~~').length === 2;
}
