/** What can be wrong in the graph's own files. */
import { posix } from 'node:path';
import type { Concept } from '../../glossary/concept';
import { DIRECTIVES, isKnownDirective, splitList, type Directive, type Value } from '../../glossary/directives';
import { addListItem, removeListItem } from '../../glossary/edit-file';
import type { GlossaryEntry } from '../../glossary/entries';
import type { Line } from '../../glossary/outline';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { editDistance } from '../../text/distance';
import { termKey } from '../../text/fold';
import { listedTermAt } from '../hover/listed-term';
import type { Finding, Fix } from './finding';

/** Other tools read these, and they are close to ours by chance. */
const OTHER_TOOLS_DIRECTIVES = ['type', 'route', 'routing', 'action', 'base', 'uri', 'created', 'updated', 'planned'];

export function conceptFileFindings(analysis: Analysis): Finding[] {
  const file = analysis.graphFile;
  if (!file) return [];
  return [
    ...file.outline.flatMap((section) => section.directives).flatMap(misspeltDirective),
    ...file.outline.flatMap((section) => section.body).flatMap(lackingColon),
    ...file.entries.flatMap((entry, index) => {
      const concept = analysis.graph.named(file.concepts[index]!.name);
      if (!concept) return [];
      return [
        ...duplicateName(entry, concept, analysis),
        ...conflictingTerms(entry, concept, analysis),
        ...unknownRelated(entry, analysis),
      ];
    }),
  ];
}

/** At a synonym in a topic list: make it a true synonym. */
export function conceptFileFixesAt(analysis: Analysis, offset: number): Fix[] {
  const listed = listedTermAt(analysis, offset);
  if (listed?.term.kind !== 'topic') return [];
  const { entry, directive, item } = listed;
  const edits = [
    removeListItem(analysis.text, directive, item),
    addListItem(analysis.text, entry, 'aliases', item.text),
  ];
  return [{ title: `Make “${item.text}” an alias`, edits }];
}

function misspeltDirective({ name, nameSpan }: Directive): Finding[] {
  if (isKnownDirective(name) || OTHER_TOOLS_DIRECTIVES.includes(name)) return [];
  const meant = nearest(name, [...Object.keys(DIRECTIVES), 'alias'], (known) => (known.length > 5 ? 2 : 1));
  if (!meant) return [];
  const fixes = (): Fix[] => [{ title: `Change to “${meant}::”`, edits: [{ ...nameSpan, text: meant }], sure: true }];
  return [
    {
      ...nameSpan,
      code: 'kg-misspelt-directive',
      subject: name,
      message: `“${name}::” is not read. Did you mean “${meant}::”?`,
      fixes,
    },
  ];
}

const ONE_COLON = /^(\s*(?:[-*+]\s+)?)[*_]*(synonyms|alias(?:es)?|avoid)[*_]*:[*_]*(?=\s)/i;
const LONGEST_LIKELY_TERM = 3;

/** "Avoid: calling it in a loop" is a sentence, and "Avoid: suspect" a list. */
function lackingColon(line: Line): Finding[] {
  const [head, lead = '', written = ''] = ONE_COLON.exec(line.text) ?? [];
  const name = written.toLowerCase();
  const items = head ? splitList(line.text.slice(head.length), 0, name) : [];
  if (items.length === 0 || items.some(({ text }) => text.split(' ').length > LONGEST_LIKELY_TERM)) return [];
  const span = { start: line.start + lead.length, end: line.start + head!.length };
  const fixes = (): Fix[] => [{ title: `Change to “${name}::”`, edits: [{ ...span, text: `${name}::` }] }];
  const message = `“${written}:” is not read with one colon. Did you mean “${name}::”?`;
  return [{ ...span, code: 'kg-misspelt-directive', subject: name, message, fixes }];
}

function duplicateName({ title }: GlossaryEntry, concept: Concept, { path, context }: Analysis): Finding[] {
  const others = concept.sources.filter((source) => source.path !== path && source.layout !== 'thesaurus');
  if (others.length === 0) return [];
  const files = others.map((source) => posix.relative(`/${context.root}`, `/${source.path}`)).join(', ');
  const message = `“${concept.name}” is also defined in ${files}. They are read as one concept.`;
  const qualified = `${title.text} (${posix.basename(posix.dirname(path!))})`;
  const fixes = (): Fix[] =>
    title.text
      ? [{ title: `Name this one “${qualified}”`, edits: [{ start: title.start, end: title.end, text: qualified }] }]
      : [];
  return [{ start: title.start, end: title.end, code: 'kg-duplicate-name', subject: concept.name, message, fixes }];
}

function conflictingTerms(entry: GlossaryEntry, concept: Concept, analysis: Analysis): Finding[] {
  const avoided = listed(entry, 'avoid');
  return avoided.flatMap(([directive, item]): Finding[] => {
    // `Github` beside `GitHub` is a spelling to avoid, and no conflict.
    const preferred = analysis.graph.termsByKey.get(termKey(item.text))?.filter((term) => term.kind !== 'avoided');
    const rival = preferred?.find(
      (term) =>
        term.text === item.text ||
        (term.concept !== concept && term.kind === 'name' && term.text.toLowerCase() === item.text),
    );
    if (!rival) return [];
    const own = [...listed(entry, 'synonyms'), ...listed(entry, 'aliases')].find(
      ([, other]) => other.text === item.text,
    );
    const fixes = (): Fix[] => [
      ...(own
        ? [{ title: `Remove “${item.text}” from ${own[0].name}`, edits: [removeListItem(analysis.text, ...own)] }]
        : []),
      { title: `Stop avoiding “${item.text}”`, edits: [removeListItem(analysis.text, directive, item)] },
    ];
    const message = `“${item.text}” is avoided here, but it is also ${rival.kind === 'name' ? 'the name' : 'a synonym'} of ${rival.concept.name}.`;
    return [{ start: item.start, end: item.end, code: 'kg-conflicting-term', subject: item.text, message, fixes }];
  });
}

function unknownRelated(entry: GlossaryEntry, { graph, text }: Analysis): Finding[] {
  return listed(entry, 'related').flatMap(([directive, item]): Finding[] => {
    if (resolveConcepts(graph, item.text).length > 0) return [];
    const fixes = (): Fix[] => {
      const names = graph.concepts.map((concept) => termKey(concept.name));
      const meant = graph.named(nearest(termKey(item.text), names, (name) => (name.length > 5 ? 2 : 1)) ?? '');
      return [
        ...(meant
          ? [{ title: `Change to “${meant.name}”`, edits: [{ start: item.start, end: item.end, text: meant.name }] }]
          : []),
        { title: `Remove “${item.text}”`, edits: [removeListItem(text, directive, item)] },
      ];
    };
    return [
      {
        start: item.start,
        end: item.end,
        code: 'kg-unknown-related',
        subject: item.text,
        message: `The glossary has no “${item.text}”.`,
        fixes,
      },
    ];
  });
}

function listed(entry: GlossaryEntry, name: string): [Directive, Value][] {
  return entry.directives
    .filter((directive) => directive.name === name)
    .flatMap((directive) => directive.items.map((item): [Directive, Value] => [directive, item]));
}

function nearest(word: string, candidates: string[], limitFor: (candidate: string) => number): string | undefined {
  for (const limit of [1, 2]) {
    const found = candidates.find(
      (candidate) => limit <= limitFor(candidate) && editDistance(word, candidate, limit) <= limit,
    );
    if (found) return found;
  }
  return undefined;
}
