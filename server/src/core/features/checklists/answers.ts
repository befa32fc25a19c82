/** Under an item's heading or label, any real answer covers it. */
import { lineKey } from '../../glossary/checklists';
import type { Checklist, ChecklistItem } from '../../glossary/concept';
import { isQuestion } from '../../language/checklist-structure';
import type { Analysis } from '../../match/analysis';
import { termKey } from '../../text/fold';
import { lineAround } from '../../text/lines';
import { contains, overlapping, type Span } from '../../text/span';
import { itemsIn } from './item-terms';
import { isInTableHeader } from './sections';
import { isBareLabel, isHeading, valueOf, type Statement } from './statements';
import { better, judged, type Judgement } from './verdict';

/** One item of a checklist, asked of one document. */
export interface Question {
  analysis: Analysis;
  checklist: Checklist;
  item: ChecklistItem;
}

/** A shorter sentence may be in an item's description by chance. */
const SHORTEST_PROMPT = 20;

/** `label` is the words that introduce the answer, and `place` is where an empty one is reported. */
export function judgeAnswer(question: Question, answer: Statement[], label: string, place: Span): Judgement {
  const { analysis, checklist, item } = question;
  const wording = analysis.language.checklists;
  const acceptsNone = item.section?.acceptsNone || [nameOf(item), label.replace(/:\s*$/, '')].some(wording.acceptsNone);
  let result = judged('section empty', place);
  let admission: Statement | undefined;
  for (const statement of answer) {
    const ticked = statement.block?.ticked;
    if (ticked || (ticked === false && wording.waives(statement.text))) return judged('covered', statement);
    if (ticked === false) result = better(result, judged('not ticked', place));
    if (ticked === false || isScaffolding(question, statement)) continue;

    const said = wordsThatAnswer(question, statement);
    const term = itemsIn(said.text, checklist, analysis.language).find(({ id }) => id === item.id);
    const kind = wording.kindOfAnswer(said.text, term);
    // What follows an admission in the same paragraph only excuses it: "Not tested. Staging is down."
    const isExcuse = admission && admission.block === said.block && !wording.outweighsAdmission(said.text);
    // A template asks the same of every change, so "not applicable" is a full answer to any of its sections.
    const isFullNone = acceptsNone || (item.section !== undefined && wording.waives(said.text));
    if (kind === 'answer' ? !isExcuse : kind === 'none' && isFullNone) return judged('covered', statement);
    if (kind === 'undone') admission = said;
    const saysNo = kind === 'none' && (term !== undefined || isQuestion(label));
    if (kind === 'undone' || saysNo) result = better(result, judged('denied', statement));
  }
  return result;
}

export function nameOf({ id }: ChecklistItem): string {
  return id.replaceAll('_', ' ');
}

/** Whether a template or the checklist wrote it, and not the document's author. */
export function isTemplateText({ analysis, checklist, item }: Question, statement: Statement): boolean {
  const { templateLines } = checklist;
  if (!templateLines) {
    return statement.text.length > SHORTEST_PROMPT && termKey(item.description).includes(termKey(statement.text));
  }
  const { text } = analysis;
  const lines = text.slice(lineAround(text, statement.start).start, lineAround(text, statement.end).end).split('\n');
  return lines.every((line) => templateLines.includes(lineKey(line)));
}

/**
 * Whether it only lays out the answer, as a prompt or a subheading does. A word in bold may be the answer itself, as
 * "**Low**" is for a risk.
 */
function isScaffolding(question: Question, statement: Statement): boolean {
  const { analysis } = question;
  if (isTemplateText(question, statement) || isInTableHeader(analysis, statement)) return true;
  if (isSetApart(analysis, statement) && analysis.language.checklists.mayBePrompt(statement.text)) return true;
  if (!isBareLabel(statement)) return false;
  return (
    isHeading(statement) || statement.text.endsWith(':') || analysis.language.checklists.namesAPart(statement.text)
  );
}

/** Whether the whole statement is in italics or in brackets. */
function isSetApart({ structure }: Analysis, statement: Statement): boolean {
  const italics = overlapping(structure.enclosures?.emphasis ?? [], statement);
  return italics.some((span) => contains(span, statement)) || /^\([^()]*\)$/.test(statement.text);
}

/** The part of a statement to judge: the value in "Unit: TBD", but all of "TODO: unit tests". */
function wordsThatAnswer({ analysis }: Question, statement: Statement): Statement {
  const { label } = statement;
  const isPart = label !== undefined && !isBareLabel(statement) && analysis.language.checklists.namesAPart(label);
  return isPart ? valueOf(statement) : statement;
}
