import { DIRECTIVES, LIST_SEPARATOR, parseDirectiveLine, quotedIfNeeded, type Value } from '../../glossary/directives';
import { CHOICES, takesChoice, type ChoiceName } from '../../glossary/rule-directives';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { lineAround } from '../../text/lines';
import type { Completion } from './item';
import { conceptsMatching } from './links';

/** In a glossary file, completes a directive at the start of a line, or its value. Undefined elsewhere. */
export function completeDirective(analysis: Analysis, offset: number): Completion[] | undefined {
  if (!analysis.graphFile) return undefined;
  const line = lineAround(analysis.text, offset);
  const before = analysis.text.slice(line.start, offset);
  const directive = parseDirectiveLine(before, line.start);
  if (directive && takesChoice(directive.name)) return choices(directive.name, directive.value);
  if (directive) return directive.name === 'related' ? relatedNames(analysis, offset, directive.value.start) : [];

  const typed = offset === line.end ? /^\s*(?:[-*+]\s+)?([a-z][a-z-]+|)$/.exec(before)?.[1] : undefined;
  const names = Object.entries(DIRECTIVES).filter(([name]) => typed !== undefined && name.startsWith(typed));
  if (names.length === 0) return undefined;
  return names.map(([name, detail]) => ({
    start: offset - typed!.length,
    end: offset,
    kind: 'directive',
    label: `${name}::`,
    text: `${name}:: `,
    detail,
  }));
}

function choices(name: ChoiceName, { text: typed, start, end }: Value): Completion[] {
  return CHOICES[name]
    .filter((text) => text !== 'info' && text !== typed && text.startsWith(typed.toLowerCase()))
    .map((text) => ({ start, end, kind: 'directive', label: text, text }));
}

function relatedNames(analysis: Analysis, offset: number, listStart: number): Completion[] {
  const items = analysis.text.slice(listStart, offset).split(LIST_SEPARATOR);
  const typed = items.pop()!.trimStart();
  const taken = [analysis.definedAt(offset), ...items.flatMap((item) => resolveConcepts(analysis.graph, item.trim()))];
  return conceptsMatching(analysis.graph, typed)
    .filter(({ concept }) => !taken.includes(concept) && concept.name !== typed)
    .map(({ concept }) => {
      const text = quotedIfNeeded(concept.name);
      return { start: offset - typed.length, end: offset, kind: 'term', label: concept.name, text, concept };
    });
}
