/**
 * Which items a text covers. A tick box, a heading, a label or a row is judged by its structure, and only running prose
 * by its wording.
 */
import type { Checklist, ChecklistItem } from '../../glossary/concept';
import { isQuestion } from '../../language/checklist-structure';
import type { Analysis } from '../../match/analysis';
import { groupedBy } from '../../text/groups';
import { shifted, type Span } from '../../text/span';
import { isTemplateText, judgeAnswer, nameOf, type Question } from './answers';
import { itemsIn, type ItemMention } from './item-terms';
import { answerTo, labelsAbove } from './sections';
import { isHeading, statementsOf, type Statement } from './statements';
import { chosenByDeleting, judgeOpening, templateItemOf } from './template';
import { better, judged, NOT_MENTIONED, type Judgement } from './verdict';

export interface Coverage extends Judgement {
  item: ChecklistItem;
  hasSection: boolean;
}

/** A statement that names an item. `term` counts from the statement's start. */
interface Naming {
  statement: Statement;
  index: number;
  term: ItemMention;
  isTemplateHeading: boolean;
  /** The heading or label that it stands under. */
  above?: Statement;
}

export function checklistCoverage(analysis: Analysis, checklist: Checklist): Coverage[] {
  const byItem = groupedBy(namingsIn(analysis, checklist), ({ term }) => term.id);
  return checklist.items.map((item) => {
    const namings = byItem.get(item.id) ?? [];
    const hasSection = namings.some((one) => one.isTemplateHeading || (one.statement.block?.level ?? 0) > 1);
    return { ...judgeItem({ analysis, checklist, item }, namings), item, hasSection };
  });
}

function namingsIn(analysis: Analysis, checklist: Checklist): Naming[] {
  const statements = statementsOf(analysis);
  const labels = labelsAbove(statements);
  return statements.flatMap((statement, index) => {
    const own = templateItemOf(checklist, statement.label);
    const terms = own
      ? [{ id: own.id, start: 0, end: statement.label!.length }]
      : itemsIn(statement.text, checklist, analysis.language);
    return terms.map((term) => ({ statement, index, term, above: labels[index], isTemplateHeading: !!own }));
  });
}

function judgeItem(question: Question, namings: Naming[]): Judgement {
  // A template's headings are everyday words. So if the writer kept the heading, only the text under it can cover the
  // item.
  const kept = namings.filter(({ isTemplateHeading }) => isTemplateHeading);
  const headings = new Set(
    namings.map(({ statement }) => statement).filter((one) => isHeading(one) && !isTitle(question, one)),
  );
  // What stands under the item's own heading is judged as its answer, and not again as prose.
  const outside = namings.filter(({ above }) => !above || !headings.has(above));
  let result = NOT_MENTIONED;
  for (const naming of kept.length > 0 ? kept : outside) {
    result = better(result, judgeNaming(question, naming));
    if (result.verdict === 'covered') return result;
  }
  return question.item.section?.isOpening ? better(result, judgeOpening(question)) : result;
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

function judgeProse(question: Question, { statement, index, term, above }: Naming): Judgement {
  const wording = question.analysis.language.checklists;
  const place = shifted(term, statement.start);
  // A list under "TODO" or "Still to do" names what is missing.
  const isOwed = above && wording.listsWhatIsOwed(above.text) && !wording.outweighsAdmission(statement.text);
  if (isTemplateText(question, statement) || isQuestion(statement.text)) return NOT_MENTIONED;
  const name = nameOf(question.item);
  if (wording.hasOtherSense(statement.text, term, name)) return NOT_MENTIONED;
  if (isOwed || (wording.denies(statement.text, term, name) && !isJustified(question, index)))
    return judged('denied', place);
  return wording.kindOfAnswer(statement.text) === 'blank' ? NOT_MENTIONED : judged('covered', statement);
}

/**
 * Whether the next sentence gives a reason for a denial: "No tests. Only a comment changed." A sentence that names an
 * item is about that item, and does not count.
 */
function isJustified({ analysis, checklist }: Question, index: number): boolean {
  const [denial, next] = statementsOf(analysis).slice(index, index + 2);
  if (!next || next.block !== denial!.block || itemsIn(next.text, checklist, analysis.language).length > 0)
    return false;
  return analysis.language.checklists.justifies(denial!.text, next.text);
}

/** "# Add tests for retries" is a sentence, and not the heading of an answer. */
function isTitle({ item }: Question, { block, text }: Statement): boolean {
  return block?.level === 1 && !item.section && !isQuestion(text) && text.split(/\s+/).length > 2;
}

function isStruckOut({ text }: Analysis, statement: Statement, term: Span): boolean {
  return text.slice(Math.max(0, statement.start - 2), term.start).split('~~').length === 2;
}
