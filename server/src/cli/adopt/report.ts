import { NEVER_SETTING } from '../../core/features/links/never-linked';
import { groupedBy } from '../../core/text/groups';
import type { View } from '../../project/view';
import type { LearnedTerm } from '../../services/adopt/never-linked';
import type { SourceState, SurveyedSource } from '../../services/adopt/survey';
import { lessonOf, reservationOf, summaryOf } from '../../services/adopt/wording';
import type { LeftOut } from '../../services/left-out';
import { oneLine, paint } from '../support/output';

/** A large word list can have hundreds of unusable rules, and listing every reason would bury the sources. */
const MOST_REASONS = 8;

const MARKS = {
  new: ['green', '+'],
  doubtful: ['yellow', '?'],
  declined: ['yellow', '-'],
  'in-use': ['green', '✓'],
  unusable: ['red', '✗'],
} as const satisfies Record<SourceState, unknown>;

export function surveyLines(view: View, sources: SurveyedSource[]): string[] {
  return sources.flatMap((source) => {
    const [colour, mark] = MARKS[source.state];
    const details = [...stateLines(source), ...leftOutLines(view, [...source.leftOut, ...source.advice])];
    return [`${paint(colour, mark)} ${oneLine(source.setting.path)}`, ...details.map((line) => `  ${oneLine(line)}`)];
  });
}

export function lessonLines(terms: LearnedTerm[]): string[] {
  return terms.length > 0 ? [`${paint(...MARKS.new)} ${NEVER_SETTING}`, `  ${oneLine(lessonOf(terms))}.`] : [];
}

function stateLines(source: SurveyedSource): string[] {
  if (source.state === 'unusable') return [`Nothing could be read from ${source.format}.`];
  if (source.state === 'in-use') return [`Already in use: ${summaryOf({ ...source, setting: { path: '' } })}.`];
  const reservation = reservationOf(source);
  return [`${summaryOf(source)}.`, ...(reservation ? [`Skipped: ${reservation}.`] : [])];
}

/** One line for each reason, with the first entry that it applies to. */
function leftOutLines(view: View, leftOut: LeftOut[]): string[] {
  const groups = [...groupedBy(leftOut, ({ reason, message }) => reason ?? message).values()];
  const lines = groups.slice(0, MOST_REASONS).map(([first, ...alike]) => {
    const line = placedMessage(view, first!);
    return alike.length > 0 ? `${line} (And ${alike.length} more like it.)` : line;
  });
  const more = groups.slice(MOST_REASONS).flat().length;
  if (more > 0) lines.push(`--json lists ${more} more.`);
  return lines.map((line) => `  ${line}`);
}

function placedMessage(view: View, { path, line, message }: LeftOut): string {
  const name = path === undefined ? '' : view.nameOf(path);
  if (line === undefined) return message.startsWith(name) ? message : `${name}: ${message}`;
  return `${name}:${line + 1}: ${message.startsWith(`${name} `) ? `It${message.slice(name.length)}` : message}`;
}

/** A source as `--json` prints it, with lines counted from 1. */
export function sourceJson(view: View, source: SurveyedSource, isChosen: boolean): unknown {
  const { setting, format, concepts, rules, checklists, leftOut, advice } = source;
  const placed = ({ path, line, message }: LeftOut): unknown => ({
    path: path && view.nameOf(path),
    line: line === undefined ? undefined : line + 1,
    message,
  });
  return {
    ...setting,
    format,
    state: isChosen ? 'adopted' : source.state,
    reason: isChosen || source.state === 'in-use' ? undefined : reservationOf(source),
    concepts,
    rules,
    checklists,
    left_out: leftOut.map(placed),
    advice: advice.map(placed),
  };
}
