/** What a concept's `severity::` and `reason::` do to a finding about it. */
import type { Concept } from '../../glossary/concept';
import type { DocumentContext, Severity } from '../../match/context';
import { severityOf, type FindingCode } from './codes';

const GRAVEST_FIRST: Severity[] = ['error', 'warning', 'information', 'hint'];

/** The highest severity that any of the concepts asks for. Undefined if all are off. */
export function levelOf(code: FindingCode, concepts: Concept[], { severities }: DocumentContext): Severity | undefined {
  const levels = concepts.map(({ severity }) => severity ?? severityOf(code, severities));
  return GRAVEST_FIRST.find((level) => levels.includes(level));
}

export function withReasons(message: string, concepts: Concept[]): string {
  return [message, ...new Set(concepts.flatMap(({ reason }) => reason || []))].join(' ');
}
